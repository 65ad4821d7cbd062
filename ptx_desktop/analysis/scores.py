"""What each seat has scored, and who would win an ending, though some Hidden Spheres are unknown."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from ptx_desktop.rules.components import SPHERES, Ending, Sphere
from ptx_desktop.rules.scoring import result_of, score_items, side_points
from ptx_desktop.rules.state import Result, State

Belief = Mapping[Sphere, float]  # the chance of each sphere being a seat's hidden one


class Score(NamedTuple):
    """The points that can be seen, and the most that an unknown Hidden Sphere could make them."""

    known: int
    most: int


def points(state: State, seat: int, ending: Ending, hidden: Sphere | None) -> int:
    return sum(item.points for item in score_items(state, seat, ending, hidden))


def score(seen: State, seat: int, ending: Ending) -> Score:
    """What a seat would have if the game ended this way now."""
    hidden = seen.players[seat].hidden_sphere
    known = points(seen, seat, ending, hidden)
    return Score(known, known if hidden else max(points(seen, seat, ending, sphere) for sphere in SPHERES))


def side_score(seen: State, seat: int, ending: Ending) -> Score:
    """What a seat competes with: its own `score`, and a partner's besides."""
    parts = [score(seen, ally, ending) for ally in seen.options.side_of(seat)]
    return Score(sum(part.known for part in parts), sum(part.most for part in parts))


def lead(state: State, seat: int, points: Sequence[int]) -> int:
    """Of a seat's side over the best of the others, given each seat's own points."""
    totals, side = side_points(state, points), state.options.side_of(seat)
    return totals[seat] - max(total for other, total in enumerate(totals) if other not in side)


def holdings(state: State) -> list[dict[Sphere, int]]:
    """Each seat's companies and problems, counted by sphere."""
    counts = [dict.fromkeys(SPHERES, 0) for _ in state.players]
    for space, owner in state.companies.items():
        counts[owner][state.pack.space[space].sphere] += 1
    for seat, player in enumerate(state.players):
        for problem in player.problems:
            counts[seat][state.pack.problem[problem].sphere] += 1
    return counts


def for_sides(state: State, chances: Sequence[float]) -> list[float]:
    """Shares of a win as the seats feel them: each partner has the whole of the team's."""
    return [sum(chances[ally] for ally in state.options.side_of(seat)) for seat in range(len(chances))]


def shares(result: Result) -> list[float]:
    """Each seat's share of the win. They add up to 1, so partners have half of theirs each."""
    return [1 / len(result.winners) if seat in result.winners else 0.0 for seat in range(len(result.items))]


def win_chances(seen: State, ending: Ending, beliefs: Sequence[Belief] | None = None) -> list[float]:
    """Each seat's chance of winning if the game ended this way now, with ties broken by the rules.

    Without `beliefs`, the Hidden Spheres on show are used, and an unknown one is any of the four alike.
    """
    if beliefs is None:
        even = dict.fromkeys(SPHERES, 1 / len(SPHERES))
        beliefs = [{player.hidden_sphere: 1.0} if player.hidden_sphere else even for player in seen.players]
    supposed = seen.copy()
    chances = [0.0] * len(seen.players)
    for spheres in product(*(_distinct(seen, seat, ending, belief).items() for seat, belief in enumerate(beliefs))):
        for player, (sphere, _chance) in zip(supposed.players, spheres, strict=True):
            player.hidden_sphere = sphere
        likelihood = prod(chance for _sphere, chance in spheres)
        for seat, share in enumerate(shares(result_of(supposed, ending))):
            chances[seat] += likelihood * share
    return chances


def _distinct(state: State, seat: int, ending: Ending, belief: Belief) -> Belief:
    """The same belief, with one sphere standing for all that give the seat the same score."""
    by_points: dict[int, Sphere] = {}
    merged: dict[Sphere, float] = {}
    for sphere, chance in belief.items():
        first = by_points.setdefault(points(state, seat, ending, sphere), sphere)
        merged[first] = merged.get(first, 0.0) + chance
    return merged
