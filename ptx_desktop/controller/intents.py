"""Why a drop is illegal: the move that the player seems to have meant, and the rules' refusal of it."""

from typing import NamedTuple, cast

from ptx_desktop.controller.spots import Spot
from ptx_desktop.rules import engine, work
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.commercialize import why_not_ready
from ptx_desktop.rules.components import ROWS, UNEMPLOYMENT, Colour, Shade, Sphere, Work
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, State, sphere_at
from ptx_desktop.rules.turn import Turn
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere
from ptx_desktop.wording.prompts import prompt_text
from ptx_desktop.wording.refusals import refusal_text


class Objection(NamedTuple):
    """A sentence for the player, and the rule that it cites, if any."""

    text: str
    rule: str | None = None
    legal: bool = False  # the rules allow the move, but a lesson is not ready for it


def objection(state: State, names: tuple[str, ...], piece: Spot, target: Spot | None) -> Objection:
    step = engine.question(state)
    if step is None:
        return _refused(state, names, Refusal("game-over", "I1"), None)
    if isinstance(step, Turn):
        meant = _at_turn(state, names, piece, target)
    else:
        meant = _in_step(state, step.name, piece, target)
    if isinstance(meant, Objection):
        return meant
    if meant and (refusal := engine.refusal(state, meant)) and refusal.reason != "not-now":
        return _refused(state, names, refusal, meant)
    if isinstance(step, Turn):
        return _use_of(state, piece)
    return Objection(_("First finish this step. {prompt}").format(prompt=prompt_text(state, names)), step.rule)


def _refused(state: State, names: tuple[str, ...], refusal: Refusal, move: m.Move | None) -> Objection:
    return Objection(refusal_text(refusal, state, move, names), refusal.rule)


def _at_turn(state: State, names: tuple[str, ...], piece: Spot, target: Spot | None) -> m.Move | Objection | None:
    seat = state.turn
    usable = piece.kind == "employee" and work.worker(state, seat, str(piece.key)) == piece.seat
    if piece.seat not in (None, seat) and not (usable and target and target.kind != "board"):
        text = _("That piece is {owner}'s, and it is {name}'s turn. (D)")
        return Objection(text.format(owner=names[piece.seat or 0], name=names[seat]), "D")
    if target is None:
        return None
    match piece.kind, target.kind:
        case "cube", "card":
            return m.Syndicate(int(target.key))
        case "cube", "space":
            return m.Hire(str(target.key))
        case "unemployed", "space" if state.pack.space[str(target.key)].sphere == piece.key:
            return m.Rehire(str(target.key))
        case "heat", "board" if target.seat == seat and state.slot_of(int(piece.key)) is not None:
            return m.Placate(int(piece.key), cast(Shade, piece.part))
        case "syndication" | "employee" | "unemployed" | "patent", "board" if target.seat == seat:
            return m.Fundraise()
        case "employee", "space" | "unemployment":
            return _along_arrow(state, names, str(piece.key), target)
        case "card", _ if state.slot_of(int(piece.key)) is not None:
            return _with_idea(state, names, int(piece.key), target)
    return None


def _along_arrow(state: State, names: tuple[str, ...], source: str, target: Spot) -> m.Move | Objection:
    space = state.pack.space[source]
    to = UNEMPLOYMENT if target.kind == "unemployment" and target.key == space.sphere else str(target.key)
    kinds = [arrow.work for arrow in space.arrows if arrow.to == to]
    research = m.Research(space.sphere, source, to)
    if ("maker" not in kinds and target.part != "maker") or target.part == "thinker":
        return research
    if refusal := work.why_not_work(state, state.turn, space.sphere, "maker", source, to):
        return _refused(state, names, refusal, None)
    ideas = [idea for slot in COLUMN[space.sphere] if (idea := state.market[slot])]
    ready = [idea for idea in ideas if why_not_ready(state, state.turn, idea) is None]
    if held := ready or [idea for idea in ideas if state.turn in idea.syndications]:
        return m.Commercialize(held[0].card.number, source, to)
    if state.options.beginner:
        text = _("A maker arrow commercializes an idea, and none {in_sphere} is viable for you. (F3a)")
    else:
        text = _("A maker arrow commercializes an idea, and you have syndicated none {in_sphere}. (F3a)")
    return Objection(text.format(in_sphere=in_sphere(space.sphere)), "F3a")


def _with_idea(state: State, names: tuple[str, ...], number: int, target: Spot) -> m.Move | Objection | None:
    slot, idea = state.find(number)
    sphere = sphere_at(slot)
    if target.kind == "gap":
        return m.Import(number, sphere_at(int(target.key)), int(target.key) % ROWS)
    if target.kind == "card" and (taken := state.slot_of(int(target.key))) is not None:
        return m.Import(number, sphere_at(taken), taken % ROWS)
    if target.kind == "splay" or (target.kind == "card" and state.splay_index(int(target.key)) is not None):
        if refusal := why_not_ready(state, state.turn, idea):
            return _refused(state, names, refusal, None)
        if route := _best_route(state, sphere, "maker"):
            return m.Commercialize(number, *route)
        text = _("Commercializing takes maker work, and you have no employee on a maker arrow {in_sphere}. (F3d)")
        return Objection(text.format(in_sphere=in_sphere(sphere)), "F3d")
    if target.kind == "discard":
        route = _best_route(state, sphere, "thinker")
        if route or idea != state.lowest(sphere):
            return m.Research(sphere, *(route or ("", "")), None if idea == state.lowest(sphere) else number)
        text = _("Research takes thinker work, and you have no employee on a thinker arrow {in_sphere}. (F5c)")
        return Objection(text.format(in_sphere=in_sphere(sphere)), "F5c")
    return None


def _best_route(state: State, sphere: Sphere, kind: Work) -> tuple[str, str] | None:
    """The route that comes nearest to doing this work: a clear one, subsidized if possible, or else a blocked one."""
    ranked = []
    for space, target in work.routes(state, state.turn):
        refusal = work.why_not_work(state, state.turn, sphere, kind, space.id, target)
        if refusal is None or refusal.reason not in ("wrong-sphere", "needs-maker", "needs-thinker"):
            bare = space.kind == "barrier" and space.id not in state.companies
            ranked.append((refusal is not None, bare, space.id, target))
    return min(ranked)[2:] if ranked else None


def _in_step(state: State, step: str, piece: Spot, target: Spot | None) -> m.Move | None:
    if target is None:
        return None
    mine = piece.seat == state.to_move
    match piece.kind, target.kind:
        case "cube", "card" if mine and step == "surge":
            return m.Surge(int(target.key))
        case "pool-cube", "card":
            return m.Cover(int(target.key))
        case "cube", "patent-slot" if mine:
            return m.TakePatent(cast(Colour, target.key))
        case "card", "think-tank" | "board" if state.slot_of(int(piece.key)) is None:
            return m.ClaimThinkTank()
        case "card", "discard":
            return m.Disrupt(int(piece.key))
        case "new-disk", "space":
            return m.StartCompany(str(target.key))
        case "heat", "board" if piece.seat is not None:
            return m.Calm(int(piece.key), cast(Shade, piece.part), state.players[piece.seat].colour)
        case "company", "pool":
            return m.LoseCompany(str(piece.key))
    return None


def _use_of(state: State, piece: Spot) -> Objection:
    """What this kind of piece is for, when a drop suggests no move at all."""
    in_market = isinstance(piece.key, int) and state.slot_of(piece.key) is not None
    match piece.kind:
        case "cube":
            return Objection(_("Drop this cube on an idea to syndicate it, or on a placard space to hire. (D)"), "D")
        case "employee":
            return Objection(_("An employee works by moving along one of its arrows. (E5)"), "E5")
        case "unemployed":
            return Objection(
                _("An unemployed cube is rehired in its own sphere, or goes back to your board. (F4)"), "F4"
            )
        case "syndication":
            return Objection(_("A syndication can only go back to your board, which begins a fundraiser. (F1a)"), "F1a")
        case "patent":
            return Objection(
                _("A patent is sold toward a price, so take the action first and then sell it. (E2)"), "E2"
            )
        case "heat" if in_market:
            return Objection(_("Drop your heat on your own finance board to placate it. (F6)"), "F6")
        case "heat":
            return Objection(_("Future shock leaves the Splay only by social resilience or disruption. (F6)"), "F6")
        case "card" if in_market:
            text = _("Drop an idea on the Splay to commercialize, on a gap to import, or on Discard to research. (D)")
            return Objection(text, "D")
        case "card":
            return Objection(_("That card is not in the market, so no action moves it. (D)"), "D")
    return Objection(_("Companies and solved problems stay where they are unless an impact removes them. (G)"), "G")
