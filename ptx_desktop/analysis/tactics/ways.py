"""A way to end the game, and under which Hidden Spheres it wins."""

from collections.abc import Hashable, Iterable
from itertools import product
from typing import NamedTuple

from ptx_desktop.analysis.scores import points
from ptx_desktop.rules.components import SPHERES, Ending, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.state import State

Spheres = tuple[Sphere, ...]  # a Hidden Sphere for each seat


class Way(NamedTuple):
    """An ending that `seat` can bring about whatever its rivals answer, by an action on `card` or by a pass.

    `moves` can be played as they stand. Where a rival is asked something they hold one of its answers, and after
    another the rest may differ. The sets hold every deal of the Hidden Spheres that fits the view.
    """

    seat: int
    ending: Ending
    card: int | None
    moves: tuple[Move, ...]
    wins: frozenset[Spheres]  # alone, or with a partner
    shares: frozenset[Spheres]  # alone or with others
    possible: frozenset[Spheres]

    @property
    def certain(self) -> bool:
        return len(self.wins) == len(self.possible)

    @property
    def loses(self) -> bool:
        return not self.shares

    @property
    def chance(self) -> float:
        """With every deal alike, and a shared win counted as half."""
        return (len(self.wins) + len(self.shares)) / (2 * len(self.possible))

    def covers(self, other: "Way") -> bool:
        """Whether it is the same ending by the same card, and never does worse."""
        is_alike = self.ending == other.ending and self.card == other.card
        return is_alike and self.wins >= other.wins and self.shares >= other.shares

    def sure_with(self) -> set[Sphere]:
        """The seat's own Hidden Spheres with which it wins for certain. Unlike a rival, it knows which it has."""
        own = {spheres[self.seat] for spheres in self.wins}
        return own - {spheres[self.seat] for spheres in self.possible - self.wins}


def best(ways: Iterable[Way]) -> list[Way]:
    """Those that no other covers. Of two that are as good, the shorter stays."""
    kept: list[Way] = []
    for way in sorted(ways, key=lambda way: (-way.chance, len(way.moves))):
        if not any(other.covers(way) for other in kept):
            kept.append(way)
    return kept


def whichever(one: Way, other: Way) -> Way:
    """What can be counted on, if a rival's answer decides between two ways."""
    named = min(one, other, key=lambda way: (way.ending, way.card or 0))
    return named._replace(wins=one.wins & other.wins, shares=one.shares & other.shares)


def is_sure(ways: list[Way]) -> bool:
    """Whether their seat has a certain win among them, whichever Hidden Sphere is its own."""
    if not ways:
        return False
    own = {spheres[ways[0].seat] for spheres in ways[0].possible}
    return own == set().union(*(way.sure_with() for way in ways))


class Scorer:
    """Scores finished games for one seat, under every deal of the Hidden Spheres that fits a view."""

    def __init__(self, seen: State, seat: int) -> None:
        self._seat = seat
        self._choices = [(player.hidden_sphere,) if player.hidden_sphere else SPHERES for player in seen.players]
        self._possible = frozenset(product(*self._choices))
        self._known: dict[Hashable, tuple[frozenset[Spheres], frozenset[Spheres]]] = {}

    def way(self, state: State, card: int | None) -> Way:
        assert state.result
        ending = state.result.ending
        scores = tuple(
            tuple(points(state, seat, ending, player.hidden_sphere or sphere) for sphere in self._choices[seat])
            for seat, player in enumerate(state.players)
        )
        key = (scores, state.tycoon, tuple((player.capital, player.wealth) for player in state.players))
        if key not in self._known:
            self._known[key] = self._outcome(state, ending, scores)
        return Way(self._seat, ending, card, (), *self._known[key], self._possible)

    def _outcome(
        self, state: State, ending: Ending, scores: tuple[tuple[int, ...], ...]
    ) -> tuple[frozenset[Spheres], frozenset[Spheres]]:
        """The rules are asked once for each table of points."""
        supposed = state.copy()
        winners: dict[tuple[int, ...], tuple[int, ...]] = {}
        wins, shares = [], []
        for spheres, table in zip(product(*self._choices), product(*scores), strict=True):
            if table not in winners:
                for player, known, sphere in zip(supposed.players, state.players, spheres, strict=True):
                    player.hidden_sphere = known.hidden_sphere or sphere
                winners[table] = result_of(supposed, ending).winners
            if self._seat in winners[table]:
                shares.append(spheres)
                if winners[table] == state.options.side_of(self._seat):
                    wins.append(spheres)
        return frozenset(wins), frozenset(shares)
