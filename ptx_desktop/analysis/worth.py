"""What an idea is worth to the seat that commercializes it, and the choices that make the most of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Set
from typing import Final, NamedTuple

from ptx_desktop.analysis.beliefs import beliefs_of
from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, distinct_answers, inner_question
from ptx_desktop.analysis.scores import for_sides, lead, points, win_chances
from ptx_desktop.rules.components import Ending, Regime, Sphere
from ptx_desktop.rules.impacts import Choose
from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.scoring import score_items
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import ScoreItem, State

Policy = Callable[[State, list[Move]], list[Move]]  # of a question's answers, those to follow

_WORK: Final = 80  # moves tried to finish one action


class Line(NamedTuple):
    """One seat's moves, and the position that they lead to."""

    moves: tuple[Move, ...]
    state: State


class Worth(NamedTuple):
    """What a seat has gained between two positions, and how its score at a tipping point has changed."""

    problems: tuple[str, ...]
    companies: tuple[Sphere, ...]
    future_shock: int
    cubes: int
    regime: Regime  # in the second
    undercuts: bool  # that regime alone lowers the best rival's known score
    open_points: int
    hidden_points: int  # those that its Hidden Sphere adds, which are a secret
    items: tuple[ScoreItem, ...] = ()  # they add up to both kinds of points; what no longer scores so is negative


def worth(before: State, later: State, seat: int) -> Worth:
    had, has = before.players[seat], later.players[seat]
    problems = tuple((Counter(has.problems) - Counter(had.problems)).elements())
    sites = [site for site in later.companies_of(seat) if before.companies.get(site) != seat]
    added = [entry for entry in later.splay if before.splay_index(entry.card.number) is None]
    in_the_open, with_secret = (
        points(later, seat, "tipping-point", hidden) - points(before, seat, "tipping-point", hidden)
        for hidden in (None, has.hidden_sphere)
    )
    old, new = (Counter(score_items(state, seat, "tipping-point", has.hidden_sphere)) for state in (before, later))
    return Worth(
        problems,
        tuple(later.pack.space[site].sphere for site in sites),
        sum(entry.future_shock.count(seat) for entry in added),
        max(0, had.pool - has.pool),
        later.regime,
        _best_rival(before, seat, later.regime) < _best_rival(before, seat, before.regime),
        in_the_open,
        with_secret - in_the_open,
        (*(new - old).elements(), *(item._replace(points=-item.points) for item in (old - new).elements())),
    )


def _best_rival(state: State, seat: int, regime: Regime) -> int:
    supposed = state.copy()
    supposed.regime = regime
    rivals = (other for other in range(len(state.players)) if other not in state.options.side_of(seat))
    return max(points(supposed, rival, "tipping-point", None) for rival in rivals)


def own_points(state: State, seat: int) -> int:
    """In the ending that has come, or else at a tipping point."""
    ending: Ending = state.result.ending if state.result else "tipping-point"
    return points(state, seat, ending, state.players[seat].hidden_sphere)


def chance_at_end(state: State, seat: int) -> float:
    """For a finished game, by what the seat can guess of the Hidden Spheres."""
    assert state.result
    return for_sides(state, win_chances(state, state.result.ending, beliefs_of(state, seat)))[seat]


def finished(line: Line, seat: int, policy: Policy) -> Iterator[Line]:
    """The ways to finish the action under way. Rivals give their first answer, and one way is always finished."""
    budget, untried, found = Budget(_WORK), [line], False
    while untried and not (found and budget.spent):
        moves, state = untried.pop()
        if not (step := inner_question(state)):
            found = True
            yield Line(moves, state)
            continue
        own = step.seat == seat
        for move in reversed(policy(state, step.moves(state)) if own else step.moves(state)[:1]):
            budget.charge()
            untried.append(Line((*moves, move) if own else moves, after(state, move)))


def richest(
    line: Line, seat: int, policy: Policy, shunned: Set[str] = frozenset(), liked: tuple[Move, ...] = ()
) -> Line:
    """The best way to finish: `policy` answers all but the choices of prize and colour.

    A `shunned` problem is solved only if there is no other way. Among equals, the `liked` choices stay.
    """

    def choices(state: State, moves: list[Move]) -> list[Move]:
        is_scoring = isinstance(moves[0], Solve | Choose | Orient)
        moves = [move for move in moves if not (isinstance(move, Solve) and move.problem in shunned)] or moves
        if not is_scoring:
            return policy(state, moves)
        return list(dict.fromkeys([*(move for move in moves if move in liked), *distinct_answers(state, moves)]))

    def rank(way: Line) -> tuple[bool, _Standing]:
        return shunned.isdisjoint(worth(line.state, way.state, seat).problems), _standing(way.state, seat)

    return max(finished(line, seat, choices), key=rank)


class _Standing(NamedTuple):
    """The weightiest first."""

    chance: float  # even, if the game goes on
    lead: int
    holdings: int


def _standing(state: State, seat: int) -> _Standing:
    return _Standing(
        chance_at_end(state, seat) if state.result else 0.5,
        lead(state, seat, [own_points(state, other) for other in range(len(state.players))]),
        len(state.players[seat].problems) + len(state.companies_of(seat)),
    )
