"""A good action for the seat that must decide, worked out and put into words from that seat's view alone."""

from itertools import takewhile
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import Rehearsal, between_actions, inner_question, rehearse
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.analysis.tactics.positions import after_line, card_of
from ptx_desktop.analysis.tactics.turns import Threat, sure_loss, sure_threat
from ptx_desktop.bots.answers import rivals_answers
from ptx_desktop.bots.judgement import WORK, known_chance
from ptx_desktop.bots.planning import RankedAction
from ptx_desktop.bots.vigilance import as_action, winning_way
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.syndicate import Surge
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.impacts.resilience import Calm
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.money import Pay, Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.viability import UseSplay
from ptx_desktop.teaching.aims import Change as OldChange
from ptx_desktop.teaching.aims import goal
from ptx_desktop.teaching.course import NOISE as NOISE
from ptx_desktop.teaching.course import Role, choose_course, with_best_prizes
from ptx_desktop.teaching.plans import Change, Plan, follow, led_by, new_plan, revised
from ptx_desktop.teaching.reasons import percent, reasons
from ptx_desktop.teaching.warnings import warning_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description, move_title
from ptx_desktop.wording.names import Names, ending_name

MOST_REASONS: Final = 3
MOST_WORDS: Final = 30  # in a brief hint
_ROUTINE: Final = (Pay, UseSplay, Done)  # answers that go without saying


class Advice(NamedTuple):
    """The seat's moves to the end of one action, its chance of winning after them, and the action to follow."""

    moves: tuple[Move, ...]
    chance: float
    then: Move | None = None
    ending: Ending | None = None  # the one that the rest of the turn brings about
    wins: bool = False  # for certain, by that ending
    threat: Threat | None = None  # a rival's certain win in its next turn, as the table stands
    stops: bool = False  # whether these moves take that win away
    stops_later: bool = False  # or the rest of the turn does
    plan: Plan | None = None
    role: Role = "other"
    aside: Plan | None = None  # another goal that the moves serve
    against_odds: bool = False  # they serve a pinned goal, and others are clearly better


class Hint(NamedTuple):
    """Advice in words."""

    action: str
    details: str  # the choices inside the action, if there are any
    reason: str
    goal: str  # what it is all for, if the action does not show it


def advise(seen: State, plan: Plan | None = None) -> Advice:
    """`seen` is the view of the seat to move, and `plan` its last. This is the slow part, and holds no words."""
    plan = plan and follow(seen, plan)
    if win := winning_advice(seen):
        return _with_winning_plan(seen, win, plan) if between_actions(seen) else win._replace(plan=plan)
    action, plan, role, aside, against_odds = choose_course(seen, plan, threatened=_threat(seen) is not None)
    return with_sequel(seen, action)._replace(plan=plan, role=role, aside=aside, against_odds=against_odds)


def winning_advice(seen: State) -> Advice | None:
    """The first action of a certain win in this turn, if there is one."""
    if not (way := winning_way(seen, WORK)):
        return None
    moves, later, chance = as_action(seen, way.moves, chance=1.0)
    if not later and (richer := with_best_prizes(seen, moves)) != moves and known_chance(seen, richer) == 1:
        moves = richer
    then = later[0] if later and later[0] != EndTurn() and _goes_on(seen, moves) else None
    return Advice(moves, chance, then, way.ending, wins=True)


def _with_winning_plan(seen: State, win: Advice, old: Plan | None) -> Advice:
    """The win becomes the plan. One by passing, or by Easy's card, has no steps to show."""
    actions, state = [win.moves], after_line(seen, win.moves)
    while between_actions(state) and (more := winning_advice(state)) and more.moves != (EndTurn(),):
        actions.append(more.moves)
        state = after_line(state, more.moves)
    route = None if win.moves == (EndTurn(),) else replayed(seen, seen.turn, tuple(actions))
    card = card_of(route.legs[-1].before, actions[-1][0]) if route and route.end.result else None
    if not route or not card or seen.slot_of(card) is None:
        return win
    if old and old.card == card:
        return win._replace(plan=led_by(revised(seen, old, route), route))
    plan = new_plan(seen, seen.turn, seen.pack.card[card], route)
    return win._replace(plan=plan._replace(change=old and Change(old.card, old.status)))


def with_sequel(seen: State, action: RankedAction) -> Advice:
    """Advice that also tells of the turn's later moves, unless they rest on a card not yet drawn."""
    moves, later, chance = action
    rehearsal, advice = rehearsed(seen, moves), Advice(moves, chance)
    if threat := _threat(seen):
        stops, stops_later = _is_safe_after(seen, moves), _is_safe_after(seen, moves + later)
        advice = advice._replace(threat=threat, stops=stops, stops_later=stops_later)
    if not later or isinstance(then := later[0], EndTurn) or not _goes_on(seen, moves):
        return advice
    known = isinstance(then, Commercialize) and seen.slot_of(then.card) is not None
    if engine.refusal(rehearsal.after, then) or (any(event.reveals for event in rehearsal.events) and not known):
        return advice
    result = rehearsed(seen, moves + later).after.result
    return advice._replace(then=then, ending=result.ending if result else None)


def remainder(advice: Advice, made: tuple[Move, ...]) -> Advice | None:
    """What is left of the advice after its first moves have been made, if anything is."""
    rest = advice.moves[len(made) :]
    return advice._replace(moves=rest) if made and rest and advice.moves[: len(made)] == made else None


def rehearsed(seen: State, moves: tuple[Move, ...]) -> Rehearsal:
    """Rivals answer as bots would. The end of the turn is left unplayed: what follows is not the seat's doing."""
    actions = takewhile(lambda move: not isinstance(move, EndTurn), moves)
    return rehearse(seen, actions, rivals_answers(seen.to_move))


def _threat(seen: State) -> Threat | None:
    found = sure_threat(seen, seen.turn, Budget(WORK)).found if seen.to_move == seen.turn else ()
    return found[0] if found else None


def _is_safe_after(seen: State, moves: tuple[Move, ...]) -> bool:
    state = after_line(seen, moves)
    return not state.result and sure_loss(state, seen.turn, Budget(WORK)) is False


def explain(seen: State, names: Names, advice: Advice) -> Hint:
    change = _change(seen, advice.moves)
    if advice.wins and advice.ending == "tycoon":
        aim = _("You can win this turn, with a fifth company.")
    elif advice.wins and advice.ending:
        aim = _("You can win this turn ({ending}).").format(ending=ending_name(advice.ending))
    elif advice.threat and not advice.ending and not change.after.result:
        aim = warning_text(seen, names, advice.threat)
        if advice.stops:
            aim += " " + _("This action stops it.")
        elif advice.stops_later:
            aim += " " + _("You can stop it, starting with this action.")
    elif advice.ending:
        aim = _("You can end the game this turn ({ending}), with about a {chance}% chance of winning.")
        aim = aim.format(ending=ending_name(advice.ending), chance=percent(advice.chance))
    else:
        aim = goal(change, names, advice.then)
    room = MOST_REASONS - 1 if aim else MOST_REASONS
    sentences = list(dict.fromkeys(reasons(change, names, advice.chance, advice.then)))[:room]
    if advice.wins and isinstance(advice.moves[0], EndTurn):
        sentences = [_("Ending your turn now ends the game, and you win.")]
    if advice.then:
        sentences.append(_("Next action: {action}.").format(action=move_title(change.after, advice.then, names)))
    return Hint(*_words(seen, names, advice.moves), " ".join(sentences), aim)


def in_brief(seen: State, names: Names, advice: Advice) -> str:
    """The point of a hint and its action, and then its choices and its reason if there is room."""
    hint = explain(seen, names, advice)
    ends_game = _change(seen, advice.moves).after.result is not None
    point = hint.goal or (hint.reason if ends_game else "")
    fullest = (hint.goal, hint.action, hint.details, hint.reason)
    for parts in (fullest, (point, hint.action, hint.details), (point, hint.action), (point or hint.action,)):
        words = " ".join(parts).split()
        if len(words) <= MOST_WORDS:
            break
    return " ".join(words[:MOST_WORDS])


def describe(seen: State, names: Names, moves: tuple[Move, ...]) -> str:
    """One action and the choices inside it, as sentences."""
    return " ".join(filter(None, _words(seen, names, moves)))


def _words(seen: State, names: Names, moves: tuple[Move, ...]) -> tuple[str, str]:
    """A sentence for the action, and the choices inside it."""
    action, price = move_description(seen, moves[0], names), engine.price(seen, moves[0])
    if price is None:
        form = _("{action}.")
    elif price:
        form = _("{action}, for {price}.")
    else:
        form = _("{action}, for free.")
    rest = rehearsed(seen, moves).played[1:]
    choices = []
    for index, (position, answer) in enumerate(rest):
        if not isinstance(answer, _ROUTINE):
            form_of_choice = _choice_form(position, answer, [earlier for _position, earlier in rest[:index]])
            choices.append(form_of_choice.format(action=move_title(position, answer, names)))
    if len(choices) > 1:
        choices = [f"({number}) {choice}" for number, choice in enumerate(choices, 1)]
    details = _("Then: {choices}").format(choices=" ".join(choices)) if choices else ""
    return form.format(action=action, price=price), details


def _choice_form(position: State, answer: Move, earlier: list[Move]) -> str:
    """Some choices would puzzle a newcomer without a word of explanation."""
    if isinstance(answer, Sell) and not patent_value(position, position.to_move, answer.colour):
        return _("{action}, which brings its cube home.")
    if isinstance(answer, Surge):
        return _("{action}, which syndicates it too, for free.")
    if isinstance(answer, Calm) and Cover(answer.card) in earlier:
        return _("{action}, which moves the new cube from your pool to your board.")
    return _("{action}.")


def _goes_on(seen: State, moves: tuple[Move, ...]) -> bool:
    """Whether the seat has another action to take in this turn."""
    if isinstance(moves[0], EndTurn) or not (between_actions(seen) or inner_question(seen)):
        return False
    later = rehearsed(seen, moves).after
    return later.actions > 0 and later.to_move == seen.to_move and between_actions(later)


def _change(seen: State, moves: tuple[Move, ...]) -> OldChange:
    assert seen.to_move is not None
    rehearsal = rehearsed(seen, moves)
    return OldChange(seen.to_move, moves[0], seen, rehearsal.after, rehearsal.events)
