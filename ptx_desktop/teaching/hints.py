"""A good action for the seat that must decide, worked out and put into words from that seat's view alone."""

from random import Random
from typing import Final, NamedTuple

from ptx_desktop.bots.candidates import answers
from ptx_desktop.bots.judgement import rank_actions
from ptx_desktop.bots.search import inner_question
from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.teaching.reasons import Change, reasons
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description, move_title
from ptx_desktop.wording.names import Names

MOST_REASONS: Final = 3
_ROUTINE: Final = (m.Pay, m.UseSplay, m.Done)  # answers that go without saying


class Advice(NamedTuple):
    """The seat's moves to the end of one action, its chance of winning after them, and the action to follow."""

    moves: tuple[m.Move, ...]
    chance: float
    then: m.Move | None = None


class Hint(NamedTuple):
    """Advice in words."""

    action: str
    details: str  # the choices inside the action, if there are any
    reason: str


def advise(seen: State, seed: int) -> Advice:
    """`seen` is the view of the seat to move. This is the slow part, and holds no words, so it can run anywhere."""
    best = rank_actions(seen, seed)[0]
    change, _steps = _rehearse(seen, best.moves)
    after = change.after
    # What follows a card not yet drawn would be a guess.
    known = not any(event.reveals for event in change.events) and seen.pending[-1].name != "hidden-sphere"
    if known and best.moves != (m.EndTurn(),) and after.actions and _between_actions(after, change.seat):
        then = rank_actions(view(after, change.seat), seed)[0].moves[0]
        return Advice(best.moves, best.chance, None if isinstance(then, m.EndTurn) else then)
    return Advice(best.moves, best.chance)


def explain(seen: State, names: Names, advice: Advice) -> Hint:
    change, steps = _rehearse(seen, advice.moves)
    sentences = list(dict.fromkeys(reasons(change, names, advice.chance, advice.then)))[:MOST_REASONS]
    if advice.then:
        sentences.append(_("Next action: {action}.").format(action=move_title(change.after, advice.then, names)))
    return Hint(*_words(steps, names), " ".join(sentences))


def describe(seen: State, names: Names, moves: tuple[m.Move, ...]) -> str:
    """One action and the choices inside it, as sentences."""
    return " ".join(filter(None, _words(_rehearse(seen, moves)[1], names)))


def _words(steps: list[tuple[State, m.Move]], names: Names) -> tuple[str, str]:
    (state, move), *rest = steps
    action, price = move_description(state, move, names), engine.price(state, move)
    form = _("{action}.") if price is None else _("{action}, for {price}.") if price else _("{action}, for free.")
    choices = [
        _("{action}.").format(action=move_title(position, answer, names))
        for position, answer in rest
        if not isinstance(answer, _ROUTINE)
    ]
    details = _("Then: {choices}").format(choices=" ".join(choices)) if choices else ""
    return form.format(action=action, price=price), details


def _between_actions(state: State, seat: int) -> bool:
    return state.to_move == seat and state.pending[-1].name == "turn"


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
