"""What an idea is worth to the seat that commercializes it, and the choices that make the most of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Set
from typing import Final, NamedTuple

from ptx_desktop.analysis.beliefs import beliefs_of
from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import companies, contenders, newest_run
from ptx_desktop.analysis.rehearsal import after, distinct_answers, inner_question
from ptx_desktop.analysis.scores import for_sides, lead, points, win_chances
from ptx_desktop.rules.components import Ending, Regime, Sphere
from ptx_desktop.rules.impacts import Choose
from ptx_desktop.rules.impacts.company import StartCompany
from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.regimes import CUTTING_EDGE
from ptx_desktop.rules.scoring import score_items, side_points
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import ScoreItem, State

Policy = Callable[[State, list[Move]], list[Move]]  # of a question's answers, those to follow

_WORK: Final = 80  # moves tried to finish one action


class Line(NamedTuple):
    """One seat's moves, and the position that they lead to."""

    moves: tuple[Move, ...]
    state: State


class Worth(NamedTuple):
    """What a seat has gained between two positions, and how its side's score at a tipping point has changed."""

    problems: tuple[str, ...]
    companies: tuple[Sphere, ...]
    future_shock: int
    cubes: int
    regime: Regime  # in the second
    rival_swing: int  # what that regime alone adds to the best rival's known score
    open_points: int
    hidden_points: int  # those that Hidden Spheres add, which are a secret
    swing: int  # those of the open points that the change of regime alone brings
    company_count: int  # its side's, in the second
    run: int  # the `leading_run`, if it has grown
    items: tuple[ScoreItem, ...] = ()  # they add up to both kinds of points; what no longer scores so is negative

    @property
    def points(self) -> int:
        return self.open_points + self.hidden_points


def worth(before: State, later: State, seat: int) -> Worth:
    had, has = before.players[seat], later.players[seat]
    problems = tuple((Counter(has.problems) - Counter(had.problems)).elements())
    sites = [site for site in later.companies_of(seat) if before.companies.get(site) != seat]
    added = [entry for entry in later.splay if before.splay_index(entry.card.number) is None]
    old, new = (Counter(side_items(state, seat, "tipping-point")) for state in (before, later))
    items = (*(new - old).elements(), *(item._replace(points=-item.points) for item in (old - new).elements()))
    swung = before.copy()
    swung.regime = later.regime
    open_before, open_swung, open_later = (_open_points(state) for state in (before, swung, later))
    in_the_open = open_later[seat] - open_before[seat]
    rivals = [other for other in range(len(before.players)) if other not in before.options.side_of(seat)]
    return Worth(
        problems,
        tuple(later.pack.space[site].sphere for site in sites),
        sum(entry.future_shock.count(seat) for entry in added),
        max(0, had.pool - has.pool),
        later.regime,
        rival_swing=max(open_swung[rival] for rival in rivals) - max(open_before[rival] for rival in rivals),
        open_points=in_the_open,
        hidden_points=sum(item.points for item in items) - in_the_open,
        swing=open_swung[seat] - open_before[seat],
        company_count=companies(later)[seat],
        run=leading_run(later, seat) if newest_run(later).length > newest_run(before).length else 0,
        items=items,
    )


def _open_points(state: State) -> list[int]:
    return side_points(state, [points(state, seat, "tipping-point", None) for seat in range(len(state.players))])


def side_items(state: State, seat: int, ending: Ending) -> list[ScoreItem]:
    """What a seat and its partner score, with the Hidden Spheres that the state shows."""
    side = state.options.side_of(seat)
    return [item for ally in side for item in score_items(state, ally, ending, state.players[ally].hidden_sphere)]


def standing(state: State, seat: int) -> int:
    """The side's score at a tipping point, as the table shows it."""
    return sum(item.points for item in side_items(state, seat, "tipping-point"))


def standing_under(state: State, seat: int, regime: Regime) -> int:
    supposed = state.copy()
    supposed.regime = regime
    return standing(supposed, seat)


def margin(state: State, seat: int) -> int:
    """The side's `standing`, less the best of its rivals'."""
    rivals = (other for other in range(len(state.players)) if other not in state.options.side_of(seat))
    return standing(state, seat) - max(standing(state, rival) for rival in rivals)


def possessions(state: State, seat: int) -> tuple[int, int, int]:
    """The side's problems and companies, its lead in future shock, and its patents: what may count later."""
    allies = [state.players[ally] for ally in state.options.side_of(seat)]
    holdings = sum(len(ally.problems) for ally in allies) + companies(state)[seat]
    shock = [points(state, other, "singularity", None) for other in range(len(state.players))]
    return holdings, lead(state, seat, shock), sum(sum(ally.patents.values()) for ally in allies)


def leading_run(state: State, seat: int) -> int:
    """How many cards alike end the Splay, if they fill the cutting edge and the seat would win their singularity."""
    length = newest_run(state).length
    return length if length >= CUTTING_EDGE and seat in contenders(state, "singularity").sure else 0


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
    """The best way to finish: `policy` answers all but the choices of prize, colour and site.

    A `shunned` problem is solved only if there is no other way. Among equals, the `liked` choices stay.
    """

    def choices(state: State, moves: list[Move]) -> list[Move]:
        if sites := [move for move in moves if isinstance(move, StartCompany)]:  # they differ in whom they evict
            return list(reversed({state.companies.get(move.space): move for move in reversed(sites)}.values()))
        is_scoring = isinstance(moves[0], Solve | Choose | Orient)
        moves = [move for move in moves if not (isinstance(move, Solve) and move.problem in shunned)] or moves
        if not is_scoring:
            return policy(state, moves)
        return list(dict.fromkeys([*(move for move in moves if move in liked), *distinct_answers(state, moves)]))

    def rank(way: Line) -> tuple[bool, _Rank]:
        return shunned.isdisjoint(worth(line.state, way.state, seat).problems), _rank(way.state, seat)

    return max(finished(line, seat, choices), key=rank)


class _Rank(NamedTuple):
    """The weightiest first."""

    chance: float  # even, if the game goes on
    lead: int
    run: int
    possessions: tuple[int, int, int]


def _rank(state: State, seat: int) -> _Rank:
    return _Rank(
        chance_at_end(state, seat) if state.result else 0.5,
        lead(state, seat, [own_points(state, other) for other in range(len(state.players))]),
        leading_run(state, seat),
        possessions(state, seat),
    )
