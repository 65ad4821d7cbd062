"""A seat's means: its employees, and the pairs of colours that it can make viable."""

from functools import cache
from typing import Final, NamedTuple

from ptx_desktop.analysis.features.numbers import Viable
from ptx_desktop.analysis.needs import Pair, ViablePairs
from ptx_desktop.rules import work
from ptx_desktop.rules.components import SPHERES, Card, Sphere, Work
from ptx_desktop.rules.prices import barrier_cost, hire_costs, work_cost
from ptx_desktop.rules.state import State

_NEVER: Final = Viable()
_viable = cache(Viable)  # there are few, and they are slow to make


class Route(NamedTuple):
    """The prices of work in one sphere, by each way that a seat has of getting it."""

    maker: int | None
    by_import: int | None
    by_hiring: int
    hire_is_free: bool  # it takes no action
    thinker: int | None


class Staff:
    """What a seat's employees can do, and at what price."""

    def __init__(self, state: State, seat: int) -> None:
        self.makers: dict[Sphere, int] = {}  # the cheapest price of such work
        self.thinkers: dict[Sphere, int] = {}
        prices_of: dict[Work, dict[Sphere, int]] = {"maker": self.makers, "thinker": self.thinkers}
        staffed = work.staffed(state, seat)
        for space in staffed:
            for kind, prices in prices_of.items():
                if any(work.is_clear(state, seat, space, place) for place in work.targets(state, seat, space, kind)):
                    for sphere in work.reach(state, seat, space):
                        price = work_cost(state, seat, sphere, kind, space)
                        prices[sphere] = min(price, prices.get(sphere, price))
        self.top = sum([space.tier == "top" for space in staffed])
        self.middle = len(staffed) - self.top
        self.hires = hire_costs(state, seat)
        self.barriers = {sphere: barrier_cost(state, sphere) for sphere in SPHERES}
        empty = [state.pack.space[name] for name in state.companies_of(seat) if name not in state.employees]
        self.empty_companies = len(empty)
        self._routes: dict[tuple[bool, ...], list[Route]] = {}
        self._free_hires = {space.sphere for space in empty if space.targets["maker"]}

    def routes(self, open_columns: tuple[bool, ...]) -> list[Route]:
        """For each sphere, given whether each has a gap."""
        if open_columns not in self._routes:
            has_gap = dict(zip(SPHERES, open_columns, strict=True))
            by_import = min([price for sphere, price in self.makers.items() if has_gap[sphere]], default=None)
            self._routes[open_columns] = [
                Route(
                    self.makers.get(sphere),
                    by_import,
                    self.hires[sphere] + self.barriers[sphere],
                    sphere in self._free_hires,
                    self.thinkers.get(sphere),
                )
                for sphere in SPHERES
            ]
        return self._routes[open_columns]


class Researchable(NamedTuple):
    """A column's lowest idea, and whether the seat has a thinker there."""

    card: Card
    staffed: bool


class Viabilities:
    """The `Viable` of each idea for one seat, by the card's number, worked out when first asked for."""

    def __init__(self, state: State, seat: int, pairs: ViablePairs, lowest: list[Researchable]) -> None:
        self._cards, self._pairs = state.pack.card, pairs
        self._known: dict[int, Viable] = {}
        self._patents = state.players[seat].patents.copy()
        owned = [colour for colour, count in self._patents.items() if count]
        self._opened_by: dict[Pair, list[Researchable]] = {}
        for source in lowest:
            with_patents = [frozenset((one, other)) for one in owned for other in source.card.colours]
            for pair in {source.card.pair, *with_patents}:
                self._opened_by.setdefault(pair, []).append(source)

    def __getitem__(self, number: int) -> Viable:
        viable = self._known.get(number)
        if viable is None:
            card = self._cards.get(number)
            viable = self._known[number] = self._viable(card) if card and card.colours else _NEVER
        return viable

    def _viable(self, card: Card) -> Viable:
        left, right = card.colours
        patents = self._patents
        held = min(2, patents[left]) if left == right else bool(patents[left]) + bool(patents[right])
        if card.pair in self._pairs.every:
            return _viable(1, card.pair in self._pairs.free, 0, 0, held)
        staffed = [source.staffed for source in self._opened_by.get(card.pair, ()) if source.card is not card]
        return _viable(0, 0, any(staffed), bool(staffed), held)
