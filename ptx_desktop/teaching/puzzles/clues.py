"""A puzzle's clues, in three stages: what to aim at, what stands in the way, and where to look."""

from typing import Final

from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.tactics.turns import Threat
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.rearranging import SwapSplay, TurnSplay
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.viability import means
from ptx_desktop.rules.work import routes_by_sphere
from ptx_desktop.teaching.puzzles.explanations import singular_colour, steps_text
from ptx_desktop.teaching.puzzles.setbacks import Setback, setback_of
from ptx_desktop.teaching.puzzles.themes import Action, Key, Theme, key_to_stop, key_to_win, route_of
from ptx_desktop.wording.language import N_, _
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, colour_name, in_sphere, pair_name, regime_name

_WHERE_TO_LOOK: Final[dict[Theme, str]] = {
    "turn": N_("The ability of {source} turns Splay cards over. Look at {card}."),
    "swap": N_("The ability of {source} reorders the Splay. Look at {card}."),
    "sphere": N_("An ability can change your Hidden Sphere."),
    "take": N_("Could you commercialize {card} first?"),
    "disruption": N_("{card} brings a disruption. Which Splay card should go?"),
    "regime": N_("{card} could change the regime to {regime}."),
    "viable": N_("{card} could give you the colours that you lack."),
    "surge": N_("Look at where a surge from {card} could go."),
    "company": N_("{card} starts a company. Where would one help?"),
    "placate": N_("Your heat on {card} is a cube that you could have back."),
    "remove": N_("Research takes a card out of the market. Could you reach {card}?"),
    "research": N_("Think what research {in_sphere} would take, and what it would give."),
    "commercialize": N_("Think what commercializing {card} would change."),
    "import": N_("{card} need not stay where it is."),
    "fundraise": N_("A fundraiser moves cubes up to capital, and can take some back first."),
    "hire": N_("Think where a new employee could stand {in_sphere}."),
    "syndicate": N_("Think what a cube of yours on {card} would change."),
    "direct": N_("You need no preparation."),
}


def clues_to_win(start: State, actions: list[Action]) -> tuple[str, ...]:
    last, key = actions[-1], key_to_win(actions)
    where = _where_to_look(key)
    if key.theme == "syndicate" and key.action.card == last.card:  # the obstacle says as much, so money is the doubt
        first, second = (engine.price(action.before, action.moves[0]) for action in (key.action, last))
        where = _("Syndicating it costs {first}, and the work then costs {second}. You can raise both.")
        where = where.format(first=first, second=second)
    return (_aim(last.after), *filter(None, [_obstacle(start, last)]), where)


def clues_to_stop(start: State, actions: list[Action], threat: Threat, names: Names) -> tuple[str, ...]:
    route, where = route_of(threat, start), _where_to_look(key_to_stop(actions, threat))
    plan = _("{name}'s plan: {steps}.").format(name=names[threat.seat], steps=steps_text(route, names))
    return plan, _weak_link(setback_of(threat, route, actions[-1].after, start.turn), names), where


def _aim(end: State) -> str:
    assert end.result
    match end.result.ending:
        case "tycoon":
            return _("Count your companies: a fifth wins outright.")
        case "singularity":
            colour = colour_name(singular_colour(end))
            return _("Aim for a singularity: five {colour} cards in a row.").format(colour=colour)
        case "tipping-point":
            return _("Aim for a tipping point in {regime}.").format(regime=regime_name(end.regime))
        case "plurality":
            return _("Aim to research the plurality card. Research takes the lowest card of a column.")
        case _:
            return _("The game can end without an action of yours.")


def _obstacle(start: State, last: Action) -> str:
    """What keeps the winning action from being taken at once."""
    move, seat = last.moves[0], start.turn
    if last.card is None or last.before is start:
        return ""
    card, slot, refusal = start.pack.card[last.card], start.slot_of(last.card), engine.refusal(start, move)
    if start.splay_index(last.card) is not None:
        form = _("The last step moves or turns {card}, but that alone is not enough.")
    elif slot is None:
        form = _("The last step is {card}, which is not in the market yet.")
    elif any(type(one) is type(move) and card_of(start, one) == last.card for one in engine.legal_moves(start)):
        form = _("You could use {card} at once, but you would not be sure to win.")
    elif not (refusal and isinstance(move, Commercialize)):
        form = _("The last step is {card}, which you cannot reach yet.")
    elif refusal.reason == "not-syndicated":
        form = _("The last step is {card}, which you have not syndicated.")
    elif not means(start, seat, card):
        form = _("The last step is {card}, but you lack its {pair} pair.")
    elif sphere_at(slot) not in routes_by_sphere(start, seat, "maker"):
        form = _("The last step is {card}, but you have no maker free {in_sphere}.")
    elif refusal.reason == "cannot-afford":
        form = _("The last step is {card}, but you cannot pay for that work yet.")
    else:
        form = _("The last step is {card}, which you cannot reach yet.")
    sphere = "" if slot is None else in_sphere(sphere_at(slot))
    return form.format(card=card_name(start.pack, last.card), pair=pair_name(card.colours), in_sphere=sphere)


def _weak_link(setback: Setback, names: Names) -> str:
    action, reason = setback.action, setback.refusal and setback.refusal.reason
    if setback.state.result:
        return _("You need not prevent that ending. Change who would win it.")
    if not setback.move:
        return _("Let those moves be made, but see to it that they no longer end the game.")
    if reason in ("cannot-afford", "too-few-cubes") or (setback.rise and reason in ("not-viable", "pair-locked")):
        form = _("{name} has little to spare. Make a step dearer.")
    elif reason in ("space-taken", "wrong-sphere"):
        form = _("“{step}” needs a worker in the right place, with room to move.")
    elif reason in ("not-viable", "pair-locked"):
        form = _("“{step}” needs a pair of colours. Where does it come from?")
    elif reason == "no-ability":
        form = _("“{step}” needs an ability. Where does it come from?")
    elif reason == "not-in-market":
        form = _("“{step}” needs that card to be in the market still.")
    else:
        form = _("The weak link is “{step}”.")
    move = action.moves[0] if reason == "patent-not-on-card" else setback.move
    return form.format(name=names[action.before.turn], step=move_title(action.before, move, names))


def _where_to_look(key: Key) -> str:
    before, (move, *_choices), end = key.action
    card = "" if key.action.card is None else card_name(end.pack, key.action.card)
    sphere = ""
    if isinstance(move, Hire | Rehire):
        sphere = in_sphere(before.pack.space[move.space].sphere)
    elif isinstance(move, Research):
        sphere = in_sphere(move.sphere)
    kind = TurnSplay if key.theme == "turn" else SwapSplay
    held = before.players[before.turn].abilities.held
    source = next((card_name(end.pack, one.card) for one in held if isinstance(one.ability, kind)), "")
    form = _(_WHERE_TO_LOOK[key.theme])
    return form.format(card=card, source=source, regime=regime_name(end.regime), in_sphere=sphere)
