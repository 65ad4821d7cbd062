"""The few actions of a game that are worth a player's attention."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Final, Literal, NamedTuple

from ptx_desktop.analysis.scores import score
from ptx_desktop.bots.judgement import known_chance
from ptx_desktop.bots.levels import OPPONENTS
from ptx_desktop.bots.planning import Planner, RankedAction
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.hints import NOISE, Advice, rehearsed, with_sequel
from ptx_desktop.teaching.plans import pin
from ptx_desktop.teaching.review.grades import (
    Grade,
    PlayedAction,
    TurnToJudge,
    Verdict,
    grade_of,
    grades_of,
    lasting_gap,
)
from ptx_desktop.teaching.review.lines import Action, Kind, Outcome, differences, play_out

MOST_TURNING_POINTS: Final = 3
DECIDED: Final = 0.1  # a game is as good as over for a seat whose chance is this near to 0 or 1
_GLANCE: Final = OPPONENTS["novice"].style._replace(whim=0, followed=1)
_FINDS_CHECKED: Final = 3
_UNTEMPTING: Final = (EndTurn, Import, Placate)
_LEAST_GAIN: Final = 0.015  # so that the two figures differ
_PASS: Final = (EndTurn(),)

Merit = Literal["block", "win", "points"]


class Mistake(NamedTuple):
    """An action that cost something, with both lines played out."""

    seen: State
    grade: Grade
    played: Outcome
    better: Outcome
    advice: Advice  # the better action, with the goal that it serves

    @property
    def differences(self) -> list[Kind]:
        return differences(self.grade, self.played, self.better)

    @property
    def kind(self) -> Kind | None:
        return next(iter(self.differences), None)


class Find(NamedTuple):
    """An action to be proud of, and the `tempting` one that it beats by `gain`. That may be to do nothing."""

    seen: State
    grade: Grade
    advice: Advice  # the action itself
    outcome: Outcome
    tempting: Action
    gain: float
    hinted: bool
    merit: Merit


class Study(NamedTuple):
    """One seat's review."""

    seat: int
    turning_points: tuple[Mistake, ...]
    find: Find | None

    @property
    def moments(self) -> list[Mistake | Find]:
        return [*self.turning_points, *([self.find] if self.find else [])]

    @property
    def kinds(self) -> list[Kind]:
        return [mistake.kind for mistake in self.turning_points if mistake.kind]


@dataclass
class Findings:
    """A review's work so far, and where its reader is, so that it can be left and taken up again."""

    verdicts: list[Verdict] = field(default_factory=list)
    studies: list[Study] = field(default_factory=list)
    player: int = 0
    moment: int = 0
    revealed: set[int] = field(default_factory=set)  # the cursors of mistakes whose answers have been asked for


def costliest(grades: Iterable[Grade], seat: int) -> list[Grade]:
    """A seat's mistakes while the game was open, worst first. None is worse than throwing away a certain win."""
    mattered = [grade for grade in grades if grade.seat == seat and _mattered(grade)]
    return sorted(mattered, key=lambda grade: (not grade.threw_a_win, -grade.loss))


def _mattered(grade: Grade) -> bool:
    is_open = grade.best.chance > DECIDED and grade.chance < 1 - DECIDED
    return grade.threw_a_win or (grade.is_mistake and is_open)


def study(to_judge: Sequence[TurnToJudge], verdicts: Sequence[Verdict], seat: int) -> Study:
    """Slow, and wordless."""
    actions = {action.cursor: action for turn in to_judge for action in turn.choices}
    grades = [grade for grade in grades_of(verdicts) if grade.seat == seat]
    by_round: dict[int, Mistake] = {}
    for grade in costliest(grades, seat):
        if grade.round not in by_round and len(by_round) < MOST_TURNING_POINTS:
            mistake = _played_out(actions[grade.cursor].seen, grade)
            # A gap with no plain cause teaches nothing.
            # If even the better line leaves a rival a certain win, the game was lost already.
            if grade.threw_a_win or (mistake.kind and not mistake.better.threat):
                by_round[grade.round] = mistake
    has_won = any(verdict.chances[seat : seat + 1] == (1,) for verdict in verdicts[-1:])
    find = _best_find([(actions[grade.cursor], grade) for grade in grades], has_won)
    return Study(seat, tuple(by_round.values()), find)


def mistake_in(action: PlayedAction) -> Mistake | None:
    """None for any action within the noise of the best."""
    grade = grade_of(action)
    return _played_out(action.seen, grade) if grade.is_mistake else None


def _played_out(seen: State, grade: Grade) -> Mistake:
    better = play_out(seen, grade.best.moves)
    return Mistake(seen, grade, play_out(seen, grade.moves), better, _with_goal(seen, grade.best, better))


def _with_goal(seen: State, advice: Advice, outcome: Outcome) -> Advice:
    """Its reason can then name the idea that its line goes on to commercialize, or else to syndicate."""
    moves = [action[0] for action in outcome.actions]
    cards = [move.card for move in moves if isinstance(move, Commercialize)]
    cards += [move.card for move in moves if isinstance(move, Syndicate) and move.card in outcome.syndicated]
    is_itself = isinstance(moves[0], Commercialize)
    return advice._replace(aside=pin(seen, seen.turn, cards[0])) if cards and not is_itself else advice


class _Candidate(NamedTuple):
    is_subtle: bool  # a glance prefers the tempting action
    gain: float
    action: PlayedAction
    grade: Grade
    tempting: Action


_Graded = list[tuple[PlayedAction, Grade]]


def _best_find(graded: _Graded, has_won: bool) -> Find | None:
    """A block, or else the win, or else a score that stood out. One that was hinted is the coach's, and comes last."""
    hinted = None
    for find in _finds(graded, has_won):
        if not find.hinted:
            return find
        hinted = hinted or find
    return hinted


def _finds(graded: _Graded, has_won: bool) -> Iterator[Find]:
    played = [(action, grade) for action, grade in graded if grade.moves != _PASS]
    for action, grade in reversed(played):
        is_threatened = grade.best.threat and grade.best.threat.sure and not grade.is_mistake and grade.chance > 0
        if is_threatened and with_sequel(action.seen, RankedAction(grade.moves, (), grade.chance)).stops:
            yield _find(action, grade, "block", _PASS, grade.chance)
    if has_won and played:
        yield from _win([(action, grade) for action, grade in played if grade.round == graded[-1][1].round])
    scores = [(action, grade) for action, grade in played if _is_sound(grade) and _scores(action)]
    for hinted in (False, True):
        yield from _standing_out([(action, grade) for action, grade in scores if action.hinted == hinted], "points")


def _win(turn: _Graded) -> Iterator[Find]:
    """Of the last turn's actions, one without which the win would have gone, or else the one that ended the game."""
    needed = [(action, grade) for action, grade in turn[:-1] if grade.best.wins and grade.best.then]
    if not any(grade.is_mistake for _action, grade in turn):
        yield from _standing_out(needed, "win")
    for action, grade in turn[-1:]:
        if not grade.is_mistake and (grade.best.wins or rehearsed(action.seen, grade.moves).after.result):
            passing = Planner(action.seen, _GLANCE, Random(0)).weigh(_PASS).chance
            yield _find(action, grade, "win", _PASS, grade.chance - passing)


def _standing_out(graded: _Graded, merit: Merit) -> Iterator[Find]:
    """Those that most surpass a tempting action."""
    candidates = filter(None, (_candidate(action, grade) for action, grade in graded))
    ranked = sorted(candidates, key=lambda one: (one.gain >= NOISE, one.is_subtle, one.gain), reverse=True)
    for _is_subtle, gain, action, grade, tempting in ranked[:_FINDS_CHECKED]:
        lasting = gain if grade.best.wins else min(grade.chance, lasting_gap(action.seen, grade.moves, tempting))
        if _is_clear(lasting, grade.chance):
            yield _find(action, grade, merit, tempting, lasting)
            return


def _find(action: PlayedAction, grade: Grade, merit: Merit, tempting: Action, gain: float) -> Find:
    seen = action.seen
    outcome = play_out(seen, grade.moves)
    later = tuple(move for moves in outcome.actions[1:] for move in moves)
    advice = with_sequel(seen, RankedAction(grade.moves, later, grade.chance))
    if grade.best.wins:
        advice = advice._replace(wins=True, ending=outcome.ending or grade.best.ending)
    return Find(seen, grade, _with_goal(seen, advice, outcome), outcome, tempting, gain, action.hinted, merit)


def points_across(seen: State, moves: Action) -> tuple[int, int]:
    """The mover's, at a tipping point, before and after an action."""
    before, after = (score(state, seen.turn, "tipping-point").known for state in (seen, rehearsed(seen, moves).after))
    return before, after


def _scores(action: PlayedAction) -> bool:
    """Choosing the Hidden Sphere that one's points lie in is no feat."""
    before, after = points_across(action.seen, action.moves)
    return after > before and not isinstance(action.moves[0], HideSphere)


def _is_sound(grade: Grade) -> bool:
    """A move that the coach would have bettered is not praised."""
    return grade.loss < _LEAST_GAIN and not grade.threw_a_win and grade.chance > DECIDED


def _is_clear(gain: float, chance: float) -> bool:
    """Near a win no move can gain much, so there it is enough to halve the risk of losing."""
    return gain >= NOISE or gain >= max(_LEAST_GAIN, 1 - chance)


def _candidate(action: PlayedAction, grade: Grade) -> _Candidate | None:
    """The first of the few actions that a beginner thinks of, which is clearly worse."""
    planner = Planner(action.seen, _GLANCE, Random(0))
    glanced = [ranked.moves for ranked in planner.ranked() if not isinstance(ranked.moves[0], _UNTEMPTING)]
    own = 1.0 if grade.best.wins else planner.weigh(grade.moves).chance
    for place, other in enumerate(glanced):
        if other[0] == grade.moves[0] or not _is_clear(gain := own - planner.weigh(other).chance, own):
            continue
        if not (grade.best.wins and known_chance(action.seen, other) == 1):
            return _Candidate(place == 0, gain, action, grade, other)
    return None
