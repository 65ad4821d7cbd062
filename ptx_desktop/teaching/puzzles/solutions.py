"""What solves a puzzle, by the exact tactics. The solver is the seat whose turn it is at the start."""

from collections.abc import Iterable
from typing import Final, Literal

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.analysis.tactics.ways import Scorer
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.puzzles.rival import rival_move

Kind = Literal["win", "stop"]
WORK: Final = 20_000  # for one exact question, as in a review


def is_certain_win(state: State, seat: int) -> bool:
    """Whether the game is over, and `seat` would have won it alone whatever its rivals had hidden."""
    if not state.result:
        return False
    seen = state.copy()
    for other, player in enumerate(seen.players):
        if other != seat:
            player.hidden_sphere = None
    return Scorer(seen, seat).way(seen, None).certain


def is_safe(state: State, seat: int) -> bool:
    """Whether no rival has a certain win in its next turn."""
    if state.result:
        return is_certain_win(state, seat)
    return state.turn == seat and sure_loss(view(state, seat), seat, Budget(WORK)) is False


def stops_the_win(start: State, line: Iterable[Move], end: State) -> bool:
    """A sound block counts even if a card that it happened to draw gives the rival another win."""
    seat = start.turn
    if is_safe(end, seat):
        return True
    drew = end.deck != start.deck and end.turn == seat and not end.result
    return drew and sure_loss(after_line(view(start, seat), line), seat, Budget(WORK)) is False


def winning_line(start: State) -> list[Move]:
    """Every move of a certain win, with the answers that a puzzle's rival gives. It is empty if none is found."""
    seat, state, line = start.turn, start, []
    plan: tuple[Move, ...] = ()
    while not state.result:
        if state.to_move != seat:
            move, plan = rival_move(state), ()
        else:
            if not plan and (tactics := sure_win(view(state, seat), Budget(WORK))).sure:
                plan = tactics.ways[0].moves
            if not plan:
                return []
            move, plan = plan[0], plan[1:]
        line.append(move)
        state = after(state, move)
    return line


def shortened(start: State, line: list[Move], kind: Kind) -> list[Move]:
    """A search's line may hold moves that it does not need. Each stretch is left out, or declined, if it can be."""
    for size in range(len(line) - 1, 0, -1):
        for first in range(len(line) - size + 1):
            for instead in ([], [Done()]):
                shorter = [*line[:first], *instead, *line[first + size :]]
                if _effort(shorter) < _effort(line) and _solves(start, shorter, kind):
                    return shortened(start, shorter, kind)
    return line


def _effort(line: list[Move]) -> int:
    return sum(move != Done() for move in line)


def _solves(start: State, line: list[Move], kind: Kind) -> bool:
    state = start
    for move in line:
        if engine.refusal(state, move) or (state.to_move != start.turn and move != rival_move(state)):
            return False
        state = after(state, move)
    if kind == "win":
        return is_certain_win(state, start.turn)
    return between_actions(state) and is_safe(state, start.turn)


def own_moves(start: State, line: Iterable[Move]) -> tuple[str, ...]:
    """A line as an `exact` step lists it: without the rivals' answers."""
    state, texts = start, []
    for move in line:
        if state.to_move == start.turn:
            texts.append(move_text(move))
        state = after(state, move)
    return tuple(texts)
