"""Why an action had an unusual price, took none of the turn's two, or was allowed at all."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.analysis.rehearsal import Played
from ptx_desktop.analysis.stages import Stage
from ptx_desktop.controller.why import Why
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.hire import Hire, Hired, Rehire
from ptx_desktop.rules.actions.imports import Imported
from ptx_desktop.rules.actions.placate import Placated
from ptx_desktop.rules.actions.research import Research, Researched, TakePatent
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate, Syndicated
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Note
from ptx_desktop.rules.state import Abilities, Held, State
from ptx_desktop.rules.viability import UsePatents
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name, regime_name, space_name
from ptx_desktop.wording.prices import price_lines

_ACTIONS: Final = (Syndicated, Hired, Researched, Commercialized, Placated, Imported)
_REGIME_RULE: Final = {"globalization": "H3a", "group-dynamics": "H3c", "computing": "H3d", "assembly": "H3e"}
_SAID_ELSEWHERE: Final = ("no-actions", "cannot-afford", "too-few-cubes")  # by the action's price, cost or heat


def by_ability(state: State, card: int) -> str:
    ability = state.pack.card[card].ability
    assert ability
    return _("The ability of {card}: {label}.").format(card=card_name(state.pack, card), label=ability_label(ability))


def without_each_ability(state: State, seat: int) -> Iterator[tuple[Held, State]]:
    """The position as it would be without one ability, so that the engine can say what that one changed."""
    held = state.players[seat].abilities.held
    for one in held:
        supposed = state.copy()
        supposed.players[seat].abilities = Abilities.of([other for other in held if other != one])
        yield one, supposed


def of_action(action: Played, event: Event, names: Names) -> Iterator[Why]:
    """Nothing unless `event` is the one that tells of the action."""
    state, move = action
    if not isinstance(event, _ACTIONS) or event.seat != state.turn:
        return
    if not engine.takes_action(state, move):
        yield Why(state.turn, _("No action used"), *_why_free(state, move))
    yield from _price(state, move, names)
    yield from _allowed(state, state.turn, move)


def of_answer(stage: Stage) -> Iterator[Why]:
    state, seat, move = stage.before, stage.step.seat, stage.move
    if isinstance(move, Surge | TakePatent | UsePatents):
        yield from _allowed(state, seat, move)
    if isinstance(move, Surge):
        supposed = state.copy()
        supposed.regime = "globalization"
        if engine.refusal(supposed, move):
            cause = _("In the {regime} regime, every idea surges to both of its colours.")
            yield Why(seat, _("A surge with no arrow"), cause.format(regime=regime_name(state.regime)), "H3b")


def _allowed(state: State, seat: int, move: Move) -> Iterator[Why]:
    for held, supposed in without_each_ability(state, seat):
        if (refusal := engine.refusal(supposed, move)) and refusal.reason not in _SAID_ELSEWHERE:
            yield Why(seat, _("Allowed by an ability"), by_ability(state, held.card), refusal.rule)


def _why_free(state: State, move: Move) -> tuple[str, str]:
    for held in state.players[state.turn].abilities.using(type(move)):
        if held.ability.is_free(state, move):
            return by_ability(state, held.card), "B3c"
    if isinstance(move, Hire | Rehire):
        cause = _("{space} is the player's own company, and a hire there takes no action.")
        return cause.format(space=space_name(state.pack, move.space)), "F4c"
    return _("Research takes no action in the {regime} regime.").format(regime=regime_name(state.regime)), "H3d"


def _price(state: State, move: Move, names: Names) -> Iterator[Why]:
    """One for each step of the sum but its first, which is the printed price."""
    notes: list[Note] = []
    price = engine.price(state, move, notes)
    rule = "F2a" if isinstance(move, Syndicate) else "F5b" if isinstance(move, Research) else "F3c"
    lines = price_lines(notes, state, names)
    for note, line in zip(notes, lines, strict=True):
        match note.kind:
            case "regime-free":
                yield Why(state.turn, _("Nothing to pay"), line, _REGIME_RULE.get(state.regime, "H3f"))
            case "barriers" if not note.amount:
                yield Why(state.turn, _("Nothing to pay"), _("Every barrier of that sphere is covered."), rule)
            case "rival" | "unsubsidized" if note.amount:
                yield Why(
                    state.turn, _("Price doubled to {price}").format(price=note.amount), f"{lines[0]} {line}", rule
                )
            case "company" | "utility" | "regime-subsidy" | "ability-subsidy" | "ability-undoubled" if note.amount:
                cited = _REGIME_RULE[state.regime] if note.kind == "regime-subsidy" else rule
                yield Why(state.turn, _("Price not doubled"), f"{lines[0]} {line}", cited)
            case "ability-lowered" | "ability-raised":
                yield Why(state.turn, _("Price changed to {price}").format(price=price), line, "B3c")
