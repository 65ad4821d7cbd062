"""Why a drop is illegal: the move that the player seems to have meant, and the rules' refusal of it."""

from typing import NamedTuple

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Objection
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.spots import Area, Spot
from ptx_desktop.rules import engine, prices, work
from ptx_desktop.rules.actions.commercialize import Commercialize, why_not_ready
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import ClaimThinkTank, Research, TakePatent
from ptx_desktop.rules.actions.syndicate import Surge, SurgeChoice, Syndicate
from ptx_desktop.rules.components import UNEMPLOYMENT, Sphere, Work
from ptx_desktop.rules.impacts.company import LoseCompany, StartCompany
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.impacts.resilience import Calm
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, State, row_of, sphere_at
from ptx_desktop.rules.turn import Turn
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere
from ptx_desktop.wording.prompts import prompt_text
from ptx_desktop.wording.refusals import refusal_text


class _Route(NamedTuple):
    """In this order, the better of two routes is the lesser."""

    blocked: bool
    price: int
    source: str
    target: str


def objection(state: State, names: tuple[str, ...], offer: Offer, piece: Spot, target: Spot | None) -> Objection:
    if offer.narrowed:
        return unfinished(state, names, offer)
    if state.to_move is not None and not offer.lines:
        return Objection(_("{name} is still thinking.").format(name=names[state.to_move]))
    step = engine.question(state)
    if step is None:
        return _refused(state, names, Refusal("game-over", "I1"), None)
    meant = _at_turn(state, names, piece, target) if isinstance(step, Turn) else _in_step(state, piece, target)
    if isinstance(meant, Objection):
        return meant
    if meant and (refusal := engine.refusal(state, meant)) and refusal.reason != "not-now":
        return _refused(state, names, refusal, meant)
    if isinstance(step, Turn):
        return _use_of(state, piece)
    return unfinished(state, names, offer)


def unfinished(state: State, names: tuple[str, ...], offer: Offer) -> Objection:
    """Why nothing else can be done in the middle of an action."""
    step = engine.question(state)
    if offer.narrowed or step is None:
        return Objection(_("Choose one of the lit places, or press Esc to cancel."))
    return Objection(_("First finish this step. {prompt}").format(prompt=prompt_text(state, names)), step.rule)


def _refused(state: State, names: tuple[str, ...], refusal: Refusal, move: Move | None) -> Objection:
    return Objection(refusal_text(refusal, state, move, names), refusal.rule)


def _at_turn(state: State, names: tuple[str, ...], piece: Spot, target: Spot | None) -> Move | Objection | None:
    seat = state.turn
    owner = spots.owner(piece)
    usable = isinstance(piece, spots.Employee) and work.worker(state, seat, piece.space) == owner
    put_to_work = usable and target is not None and not isinstance(target, spots.Board)
    if owner is not None and owner != seat and not put_to_work:
        text = _("That piece is {owner}'s, and it is {name}'s turn. (D)")
        return Objection(text.format(owner=names[owner], name=names[seat]), "D")
    if target is None:
        return None
    own_board = target == spots.Board(seat)
    if isinstance(piece, spots.Patent) and not (state.players[seat].cubes or own_board):
        piece = spots.Cube(seat)  # it stands for the cube that its sale would bring home
    match piece, target:
        case spots.Cube(), spots.Card(number):
            return Syndicate(number)
        case spots.Cube(), spots.Space(space):
            return Hire(space)
        case spots.Unemployed(sphere), spots.Space(space) if state.pack.space[space].sphere == sphere:
            return Rehire(space)
        case spots.Heat(card=number, shade=shade), _ if own_board and state.slot_of(number) is not None:
            return Placate(number, shade)
        case spots.Syndication() | spots.Employee() | spots.Unemployed() | spots.Patent(), _ if own_board:
            return Fundraise()
        case spots.Employee(source), (spots.Space() | spots.Unemployment()) as head:
            return _along_arrow(state, names, source, head)
        case spots.Card(number), _ if state.slot_of(number) is not None:
            return _with_idea(state, names, number, target)
    return None


def _along_arrow(
    state: State, names: tuple[str, ...], source: str, target: spots.Space | spots.Unemployment
) -> Move | Objection:
    space = state.pack.space[source]
    if isinstance(target, spots.Space):
        to, wanted = target.space, None
    else:
        to, wanted = UNEMPLOYMENT if target.sphere == space.sphere else target.sphere, target.work
    kinds = [arrow.work for arrow in space.arrows if arrow.to == to]
    research = Research(space.sphere, source, to)
    if ("maker" not in kinds and wanted != "maker") or wanted == "thinker":
        return research
    if refusal := work.why_not_work(state, state.turn, space.sphere, "maker", source, to):
        return _refused(state, names, refusal, None)
    ideas = [idea for slot in COLUMN[space.sphere] if (idea := state.market[slot])]
    ready = [idea for idea in ideas if why_not_ready(state, state.turn, idea) is None]
    if held := ready or [idea for idea in ideas if state.turn in idea.syndications]:
        return Commercialize(held[0].card.number, source, to)
    if state.options.beginner:
        text = _("A maker arrow commercializes an idea, and none {in_sphere} is viable for you. (F3a)")
    else:
        text = _("A maker arrow commercializes an idea, and you have syndicated none {in_sphere}. (F3a)")
    return Objection(text.format(in_sphere=in_sphere(space.sphere)), "F3a")


def _with_idea(state: State, names: tuple[str, ...], number: int, target: Spot) -> Move | Objection | None:
    slot, idea = state.find(number)
    sphere = sphere_at(slot)
    if isinstance(target, spots.Gap):
        return Import(number, sphere_at(target.slot), row_of(target.slot))
    if isinstance(target, spots.Card) and (taken := state.slot_of(target.number)) is not None:
        return Import(number, sphere_at(taken), row_of(taken))
    if target == Area.SPLAY or (isinstance(target, spots.Card) and state.splay_index(target.number) is not None):
        if refusal := why_not_ready(state, state.turn, idea):
            return _refused(state, names, refusal, None)
        if route := _best_route(state, sphere, "maker"):
            return Commercialize(number, *route)
        text = _("Commercializing takes maker work, and you have no employee on a maker arrow {in_sphere}. (F3d)")
        return Objection(text.format(in_sphere=in_sphere(sphere)), "F3d")
    if target in (Area.DISCARD, spots.ThinkTank(state.turn), spots.Board(state.turn)):
        route = _best_route(state, sphere, "thinker")
        if route or idea != state.lowest(sphere):
            return Research(sphere, *(route or ("", "")), None if idea == state.lowest(sphere) else number)
        text = _("Research takes thinker work, and you have no employee on a thinker arrow {in_sphere}. (F5c)")
        return Objection(text.format(in_sphere=in_sphere(sphere)), "F5c")
    return None


def _best_route(state: State, sphere: Sphere, kind: Work) -> tuple[str, str] | None:
    """The route that comes nearest to doing this work: the cheapest clear one, or else a blocked one."""
    candidates = []
    for space, target in work.routes(state, state.turn):
        refusal = work.why_not_work(state, state.turn, sphere, kind, space.id, target)
        if refusal is None or refusal.reason not in ("wrong-sphere", "needs-maker", "needs-thinker"):
            price = prices.work_cost(state, state.turn, sphere, kind, space)
            candidates.append(_Route(refusal is not None, price, space.id, target))
    best = min(candidates, default=None)
    return (best.source, best.target) if best else None


def _in_step(state: State, piece: Spot, target: Spot | None) -> Move | None:
    mine = spots.owner(piece) == state.to_move
    match piece, target:
        case spots.Cube(), spots.Card(number) if mine and isinstance(engine.question(state), SurgeChoice):
            return Surge(number)
        case spots.PoolCube(), spots.Card(number):
            return Cover(number)
        case spots.Cube(), spots.PatentSlot(colour) if mine:
            return TakePatent(colour)
        case spots.Card(number), spots.ThinkTank() | spots.Board() if state.slot_of(number) is None:
            return ClaimThinkTank()
        case spots.Card(number), Area.DISCARD:
            return Disrupt(number)
        case spots.NewDisk(), spots.Space(space):
            return StartCompany(space)
        case spots.Heat(number, owner, shade), spots.Board():
            return Calm(number, shade, state.players[owner].colour)
        case spots.Company(space), Area.POOL:
            return LoseCompany(space)
    return None


def _use_of(state: State, piece: Spot) -> Objection:
    """What this kind of piece is for, when a drop suggests no move at all."""
    match piece:
        case spots.Cube():
            return Objection(_("Drop this cube on an idea to syndicate it, or on a placard space to hire. (D)"), "D")
        case spots.Employee():
            return Objection(_("An employee works by moving along one of its arrows. (E5)"), "E5")
        case spots.Unemployed():
            return Objection(
                _("An unemployed cube is rehired in its own sphere, or goes back to your board. (F4)"), "F4"
            )
        case spots.Syndication():
            return Objection(_("A syndication can only go back to your board, which begins a fundraiser. (F1a)"), "F1a")
        case spots.Patent():
            return Objection(
                _("A patent is sold toward a price, so take the action first and then sell it. (E2)"), "E2"
            )
        case spots.Heat(number) if state.slot_of(number) is not None:
            return Objection(_("Drop your heat on your own finance board to placate it. (F6)"), "F6")
        case spots.Heat():
            return Objection(_("Future shock leaves the Splay only by social resilience or disruption. (F6)"), "F6")
        case spots.Card(number) if state.slot_of(number) is not None:
            text = _(
                "Drop an idea on the Splay to commercialize it, on a gap to import it, "
                "or on your think tank or Discard to research it."
            )
            return Objection(text, "D")
        case spots.Card():
            return Objection(_("That card is not in the market, so no action moves it. (D)"), "D")
    return Objection(_("Companies and solved problems stay where they are unless an impact removes them. (G)"), "G")
