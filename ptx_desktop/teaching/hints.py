"""A good action for the seat that must decide, worked out and put into words from that seat's view alone."""

from random import Random
from typing import Final, NamedTuple

from ptx_desktop.bots.candidates import answers
from ptx_desktop.bots.judgement import rank_actions
from ptx_desktop.bots.search import inner_question
from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.state import Ending, State
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.teaching.aims import Change, goal
from ptx_desktop.teaching.reasons import reasons
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description, move_title
from ptx_desktop.wording.names import Names, ending_name

MOST_REASONS: Final = 3
_ROUTINE: Final = (m.Pay, m.UseSplay, m.Done)  # answers that go without saying


class Advice(NamedTuple):
    """The seat's moves to the end of one action, its chance of winning after them, and the action to follow."""

    moves: tuple[m.Move, ...]
    chance: float
    then: m.Move | None = None
    ending: Ending | None = None  # the one that the rest of the turn brings about


class Hint(NamedTuple):
    """Advice in words."""

    action: str
    details: str  # the choices inside the action, if there are any
    reason: str
    goal: str  # what it is all for, if the action does not show it


def advise(seen: State, seed: int) -> Advice:
    """`seen` is the view of the seat to move. This is the slow part, and holds no words, so it can run anywhere."""
    best = rank_actions(seen, seed)[0]
    change, _steps = _rehearse(seen, best.moves)
    if not _goes_on(change):
        return Advice(best.moves, best.chance)
    return with_sequel(seen, best.moves, best.chance, rank_actions(view(change.after, change.seat), seed)[0].moves)


def with_sequel(seen: State, moves: tuple[m.Move, ...], chance: float, later: tuple[m.Move, ...]) -> Advice:
    """Advice that also tells of the turn's `later` moves, unless they rest on a card not yet drawn."""
    change, _steps = _rehearse(seen, moves)
    if not later or isinstance(then := later[0], m.EndTurn) or not _goes_on(change):
        return Advice(moves, chance)
    known = isinstance(then, m.Commercialize) and then.card in change.ideas
    if engine.refusal(change.after, then) or (any(event.reveals for event in change.events) and not known):
        return Advice(moves, chance)
    result = _rehearse(seen, moves + later)[0].after.result
    return Advice(moves, chance, then, result.ending if result else None)


def explain(seen: State, names: Names, advice: Advice) -> Hint:
    change, steps = _rehearse(seen, advice.moves)
    if advice.ending == "tycoon":
        aim = _("You can win this turn, with a fifth company.")
    elif advice.ending:
        aim = _("You can end the game this turn ({ending}), with about a {chance}% chance of winning.")
        aim = aim.format(ending=ending_name(advice.ending), chance=min(99, round(100 * advice.chance)))
    else:
        aim = goal(change, names, advice.then)
    sentences = list(dict.fromkeys(reasons(change, names, advice.chance, advice.then)))[: MOST_REASONS - bool(aim)]
    if advice.then:
        sentences.append(_("Next action: {action}.").format(action=move_title(change.after, advice.then, names)))
    return Hint(*_words(steps, names), " ".join(sentences), aim)


def describe(seen: State, names: Names, moves: tuple[m.Move, ...]) -> str:
    """One action and the choices inside it, as sentences."""
    return " ".join(filter(None, _words(_rehearse(seen, moves)[1], names)))


def _words(steps: list[tuple[State, m.Move]], names: Names) -> tuple[str, str]:
    (state, move), *rest = steps
    action, price = move_description(state, move, names), engine.price(state, move)
    form = _("{action}.") if price is None else _("{action}, for {price}.") if price else _("{action}, for free.")
    choices = []
    for index, (position, answer) in enumerate(rest):
        if not isinstance(answer, _ROUTINE):
            form_of_choice = _choice_form(position, answer, [earlier for _position, earlier in rest[:index]])
            choices.append(form_of_choice.format(action=move_title(position, answer, names)))
    if len(choices) > 1:
        choices = [f"({number}) {choice}" for number, choice in enumerate(choices, 1)]
    details = _("Then: {choices}").format(choices=" ".join(choices)) if choices else ""
    return form.format(action=action, price=price), details


def _choice_form(position: State, answer: m.Move, earlier: list[m.Move]) -> str:
    """Some choices would puzzle a newcomer without a word of explanation."""
    if isinstance(answer, m.Sell) and not patent_value(position, position.to_move, answer.colour):
        return _("{action}, which brings its cube home.")
    if isinstance(answer, m.Surge):
        return _("{action}, which syndicates it too, for free.")
    if isinstance(answer, m.Calm) and m.Cover(answer.card) in earlier:
        return _("{action}, which moves the new cube from your pool to your board.")
    return _("{action}.")


def _goes_on(change: Change) -> bool:
    """Whether the seat has another action to take in this turn."""
    seat, move, before, after, _events = change
    if isinstance(move, m.EndTurn) or before.pending[-1].name == "hidden-sphere":
        return False
    return after.actions > 0 and after.to_move == seat and after.pending[-1].name == "turn"


def _rehearse(seen: State, moves: tuple[m.Move, ...]) -> tuple[Change, list[tuple[State, m.Move]]]:
    """Play the moves on a guess at the deck, with rivals answering as bots would. Each comes with its position."""
    seat = seen.to_move
    assert seat is not None
    state = deal_unseen(seen, Random(0))
    for player, known in zip(state.players, seen.players, strict=True):
        player.hidden_sphere = known.hidden_sphere
    events: list[Event] = []
    steps = []
    for move in moves:
        if state.to_move != seat or engine.refusal(state, move):
            break
        steps.append((state.copy(), move))
        if isinstance(move, m.EndTurn):
            break
        events += engine.play(state, move)
        while (step := inner_question(state)) and step.seat != seat:
            events += engine.play(state, answers(state, step, False)[0])
    return Change(seat, moves[0], seen, state, tuple(events)), steps
