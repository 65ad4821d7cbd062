"""Grades a game's actions by the chance of winning that each gave up, judged by what its player could know."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.bots.judgement import chances, compare, known_chance
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import Advice, winning_advice, with_sequel

COSTLIEST: Final = 3
NOTICEABLE: Final = 0.01  # a smaller loss is within the judgement's own error
_TRACE: Final = 1e-9  # so that rivals with no chance at all can still be compared


class PlayedAction(NamedTuple):
    """An action as it was played: from history entry `cursor` on, in the position that it is judged by."""

    cursor: int
    seen: State
    moves: tuple[Move, ...]
    line: tuple[Move, ...]  # the same, with the rivals' answers among them


class TurnToJudge(NamedTuple):
    """One piece of a review's work: a spectator's view as a turn began, and the actions to grade in it."""

    cursor: int
    seen: State
    choices: list[PlayedAction]


class Grade(NamedTuple):
    cursor: int
    round: int
    seat: int
    moves: tuple[Move, ...]
    loss: float  # the chance of winning given up, from 0 to 1
    best: Advice

    @property
    def threw_a_win(self) -> bool:
        return self.best.wins and self.loss > 0

    @property
    def chance(self) -> float:
        """The chance of winning that was left after the action played."""
        return max(0.0, self.best.chance - self.loss)


class Point(NamedTuple):
    """Each seat's chance at one moment of the chart."""

    cursor: int
    round: int
    chances: tuple[float, ...]


class Verdict(NamedTuple):
    """Each seat's chance as a turn began, and that turn's grades."""

    cursor: int
    round: int
    chances: tuple[float, ...]
    grades: tuple[Grade, ...]


def judged_view(match: Match, cursor: int) -> State:
    """The mover's own view once the game is over. Until then a spectator's, or grades would betray Hidden Spheres."""
    entry = match.entries[cursor]
    assert entry.before
    return view(entry.before, entry.seat if match.state.result else None)


def turns(match: Match, seats: Collection[int] | None = None) -> list[TurnToJudge]:
    """Every turn whose position is known, then the last position. Only the actions of `seats` are to be graded."""
    found: list[TurnToJudge] = []
    played = match.played
    for cursor, entry in enumerate(played):
        state = entry.before
        if state is None or not _opens_action(entry):
            continue
        if not found or (found[-1].seen.round, found[-1].seen.turn) != (state.round, state.turn):
            found.append(TurnToJudge(cursor, view(state, None), []))
        if (seats is None or entry.seat in seats) and _gradable(entry, match):
            inside = takewhile(lambda later: not _opens_action(later), played[cursor + 1 :])
            entries = [entry] if isinstance(entry.move, EndTurn) else [entry, *inside]
            moves = tuple(one.move for one in entries if one.seat == entry.seat)
            line = tuple(one.move for one in entries)
            found[-1].choices.append(PlayedAction(cursor, judged_view(match, cursor), moves, line))
    return [*found, TurnToJudge(match.cursor, view(match.state, None), [])] if found else []


def _opens_action(entry: Entry) -> bool:
    return entry.before is not None and between_actions(entry.before)


def _gradable(entry: Entry, match: Match) -> bool:
    """Ending a spent turn is no choice, leaving the game is no move, and a changed Hidden Sphere is a secret."""
    assert entry.before
    if isinstance(entry.move, EndTurn):
        return entry.before.actions > 0
    if isinstance(entry.move, HideSphere):
        return match.state.result is not None
    return not isinstance(entry.move, Resign | AgreeStalemate)


def judge(turn: TurnToJudge) -> Verdict:
    """The slow part. The same turn always gets the same verdict."""
    return Verdict(turn.cursor, turn.seen.round, chances(turn.seen), tuple(map(_grade, turn.choices)))


def _grade(action: PlayedAction) -> Grade:
    cursor, seen, moves, line = action
    win = winning_advice(seen)
    if win and known_chance(seen, line) == 1:
        return Grade(cursor, seen.round, seen.turn, moves, 0.0, win)
    played, likeliest = compare(seen, moves, line)
    best = win or with_sequel(seen, likeliest)
    return Grade(cursor, seen.round, seen.turn, moves, round(best.chance - played.chance, 4), best)


def course(verdicts: Sequence[Verdict], seat: int) -> list[Point]:
    """The chances before each graded action of a seat's, by the grades' own figures. Rivals share what it lacks."""
    points = []
    for verdict in verdicts:
        rivals = [share + _TRACE for share in verdict.chances]
        for grade in verdict.grades:
            if grade.seat == seat:
                scale = (1 - grade.best.chance) / (sum(rivals) - rivals[seat])
                shares = (grade.best.chance if other == seat else share * scale for other, share in enumerate(rivals))
                points.append(Point(grade.cursor, grade.round, tuple(shares)))
    return points


def grades_of(verdicts: Iterable[Verdict]) -> list[Grade]:
    return [grade for verdict in verdicts for grade in verdict.grades]


def costliest(grades: Iterable[Grade], seat: int) -> list[Grade]:
    """A seat's worst few actions, worst first. None is worse than throwing away a certain win."""
    costly = [grade for grade in grades if grade.seat == seat and grade.loss >= NOTICEABLE]
    return sorted(costly, key=lambda grade: (not grade.threw_a_win, -grade.loss))[:COSTLIEST]
