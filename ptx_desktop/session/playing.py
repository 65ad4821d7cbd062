"""What one gesture of a person's does to a match."""

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller.gestures import Line
from ptx_desktop.match.challenge import rests_on_impacts
from ptx_desktop.match.match import Match, Rewind
from ptx_desktop.rules import engine
from ptx_desktop.rules.by_hand import cards_in_words
from ptx_desktop.rules.impacts.resilience import Resilience
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.session import defaults
from ptx_desktop.storage.challenges.terms import challenge_of


def play_line(match: Match, line: Line, hinted: Line = ()) -> None:
    """Play a gesture's moves, and the answers that go without saying. Undo takes them all back at once.

    A question is left to the player if the `hinted` moves, which they are following, answer it another way.
    """
    asked, first = engine.question(match.state), match.cursor
    match.play(line[0])
    for move in line[1:]:
        match.play(move, automatic=True)
    # Declining one social resilience declines the rest, which would ask the very same question.
    while isinstance(asked, Resilience) and line == (Done(),) and engine.question(match.state) == asked:
        match.play(Done(), automatic=True)
    while match.state.to_move in match.people and (answer := defaults.default_answer(match.state)):
        advised = _next_hinted(hinted, tuple(entry.move for entry in match.played[first:]))
        if advised is not None and advised != answer:
            break
        match.play(answer, automatic=True)
    finish_for_tycoon(match)


def finish_for_tycoon(match: Match) -> None:
    """Nothing that is left of its card can undo a fifth company (I1d), so people are asked only for a star's sake."""
    if match.state.tycoon is None or ((challenge := challenge_of(match)) and rests_on_impacts(challenge)):
        return
    while match.state.to_move in match.people:
        answers = engine.legal_moves(match.state)
        match.play(Done() if Done() in answers else answers[0], automatic=True)


def _next_hinted(hinted: Line, made: Line) -> Move | None:
    """None if the hint has no more to say, or has not been followed."""
    return hinted[len(made)] if len(hinted) > len(made) and hinted[: len(made)] == made else None


def nothing_left(match: Match) -> bool:
    """A turn is not over while its last price could be paid another way, or an ability applied by hand."""
    spent = match.state.to_move in match.people and engine.legal_moves(match.state) == [EndTurn()]
    return spent and not cards_in_words(match.state, match.state.turn) and not any(defaults.revisions(match))


def start_of_action(match: Match) -> Rewind | None:
    """The way back to before the action under way, if a person took it."""
    for index in reversed(range(match.cursor)):
        entry = match.entries[index]
        if entry.before and between_actions(entry.before):
            own = entry.seat in match.people and not isinstance(entry.move, EndTurn)
            return match.way_back(index) if own else None
    return None


def earliest_in_turn(match: Match) -> State | None:
    """The earliest point between this turn's actions that undo reaches without a question, if there is one."""
    earliest, now = None, match.state
    for index in reversed(range(match.cursor)):
        before, rewind = match.entries[index].before, match.way_back(index)
        if not before or not rewind or rewind.sensitive or (before.round, before.turn) != (now.round, now.turn):
            break
        if between_actions(before):
            earliest = before
    return earliest
