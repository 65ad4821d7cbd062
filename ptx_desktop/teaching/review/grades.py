"""Grades a game's actions by the chance of winning that each gave up, judged by what its player could know."""

from collections.abc import Collection, Iterable
from itertools import takewhile
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.bots.judgement import chances, compare, known_chance, most_left
from ptx_desktop.bots.levels import CHAMPION
from ptx_desktop.bots.planning import Planner
from ptx_desktop.match.hinted import was_begun_as_hinted, was_hinted
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.by_hand import ByHand
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import NOISE, Advice, winning_advice, with_sequel

OTHER_GUESSES: Final = (1, 2, 3)  # seeds; the first look, like a hint, has 0


class PlayedAction(NamedTuple):
    """An action as it was played: from history entry `cursor` on, in the position that it is judged by."""

    cursor: int
    seen: State
    moves: tuple[Move, ...]
    line: tuple[Move, ...]  # the same, with the rivals' answers among them
    hinted: bool = False
    begun_as_hinted: bool = False  # then only the choices inside it can be faulted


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
    def is_mistake(self) -> bool:
        return self.threw_a_win or self.loss >= NOISE

    @property
    def chance(self) -> float:
        """The chance of winning that was left after the action played."""
        return max(0.0, self.best.chance - self.loss)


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
    for cursor, entry in enumerate(match.played):
        state = entry.before
        if state is None or not _opens_action(entry):
            continue
        if not found or (found[-1].seen.round, found[-1].seen.turn) != (state.round, state.turn):
            found.append(TurnToJudge(cursor, view(state, None), []))
        if (seats is None or entry.seat in seats) and _gradable(entry, match):
            found[-1].choices.append(action_at(match, cursor, judged_view(match, cursor)))
    return [*found, TurnToJudge(match.cursor, view(match.state, None), [])] if found else []


def action_at(match: Match, cursor: int, seen: State) -> PlayedAction:
    """The action that a history entry begins."""
    entry, *later = match.played[cursor:]
    inside = [] if isinstance(entry.move, EndTurn) else takewhile(lambda one: not _opens_action(one), later)
    entries = [entry, *inside]
    moves = tuple(one.move for one in entries if one.seat == entry.seat)
    hinted = was_hinted(match, cursor, moves), was_begun_as_hinted(match, cursor, entry.move)
    return PlayedAction(cursor, seen, moves, tuple(one.move for one in entries), *hinted)


def _opens_action(entry: Entry) -> bool:
    return entry.before is not None and between_actions(entry.before)


def _gradable(entry: Entry, match: Match) -> bool:
    """Ending a spent turn is no choice, leaving the game is no move, and a changed Hidden Sphere is a secret."""
    assert entry.before
    if isinstance(entry.move, EndTurn):
        return entry.before.actions > 0
    if isinstance(entry.move, HideSphere):
        return match.state.result is not None
    return not isinstance(entry.move, Resign | AgreeStalemate | ByHand)


def judge(turn: TurnToJudge) -> Verdict:
    """The slow part. The same turn always gets the same verdict."""
    return Verdict(turn.cursor, turn.seen.round, chances(turn.seen), tuple(map(grade_of, turn.choices)))


def grade_of(action: PlayedAction) -> Grade:
    """One look, and more only where that shows an estimated loss beyond the noise."""
    cursor, seen, moves, line, hinted, begun_as_hinted = action
    win = winning_advice(seen)
    if win and known_chance(seen, line) == 1:
        return Grade(cursor, seen.round, seen.turn, moves, 0.0, win)
    played, likeliest = compare(seen, moves, line, same_start=begun_as_hinted)
    if hinted:
        return Grade(cursor, seen.round, seen.turn, moves, 0.0, with_sequel(seen, played))
    best = win or with_sequel(seen, likeliest)
    loss = best.chance - played.chance
    is_exact = win or played.chance == 0
    if loss >= NOISE and not is_exact:
        risked = best.chance - most_left(seen, line, played.later)
        loss = min(best.chance, max(risked, lasting_gap(seen, best.moves, moves)))
    return Grade(cursor, seen.round, seen.turn, moves, round(loss, 4), best)


def gap(seen: State, better: tuple[Move, ...], worse: tuple[Move, ...], seed: int) -> float:
    """How much more chance one action has than another, with one guess at what is hidden."""
    planner = Planner(seen, CHAMPION, Random(seed))
    planner.ranked()  # which settles how many replies an action must meet
    return planner.weigh(better).chance - planner.weigh(worse).chance


def lasting_gap(seen: State, better: tuple[Move, ...], worse: tuple[Move, ...]) -> float:
    """The mean gap in other guesses, or 0 if any reverses it. The guess that singled it out would overstate it."""
    gaps = []
    for seed in OTHER_GUESSES:
        gaps.append(gap(seen, better, worse, seed))
        if gaps[-1] <= 0:
            return 0.0
    return fmean(gaps)


def grades_of(verdicts: Iterable[Verdict]) -> list[Grade]:
    return [grade for verdict in verdicts for grade in verdict.grades]
