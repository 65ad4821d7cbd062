"""Works out the numbers shown on the table."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple, get_args

from ptx_desktop.analysis import endings
from ptx_desktop.analysis.needs import workers
from ptx_desktop.controller.display import Figures, Funds, Pair, PriceRange, Unsolved
from ptx_desktop.controller.forecast import forecast_of
from ptx_desktop.controller.outlooks import outlooks
from ptx_desktop.rules import money, prices, viability
from ptx_desktop.rules.components import COLOURS, SPHERES, Card, Colour, Space, Sphere, Work
from ptx_desktop.rules.endings import SINGULARITY_RUN, longest_run
from ptx_desktop.rules.exoglobals import phasing_exoglobal
from ptx_desktop.rules.prices import Note
from ptx_desktop.rules.regimes import CUTTING_EDGE, DOMINANT_SPHERE
from ptx_desktop.rules.state import COLUMN, Idea, State
from ptx_desktop.rules.viability import UseSplay, UseThinkTank
from ptx_desktop.wording.names import Names, problem_name


def figures_of(seen: State, names: Names, viewer: int) -> Figures:
    """`seen` is a view, so the outlooks count only the Hidden Spheres that are on show."""
    seats = range(len(seen.players))
    return Figures(
        funds=tuple(Funds(money.board_money(seen.players[seat]), money.patent_money(seen, seat)) for seat in seats),
        work={sphere: _work_range(seen, viewer, sphere) for sphere in SPHERES},
        patent_values={colour: prices.patent_value(seen, viewer, colour) for colour in COLOURS},
        pairs=tuple(sorted(_pairs(seen, viewer), key=lambda pair: pair.spends or "")),
        locked=frozenset(card.number for card in viability.locked_cards(seen, viewer)),
        threats=_threats(seen, viewer),
        next_company_wins=frozenset(seat for seat in seats if endings.next_company_wins(seen, seat)),
        viable=frozenset(idea.card.number for _slot, idea in seen.ideas() if viability.means(seen, viewer, idea.card)),
        cutting_edge=tuple(entry.card.number for entry in seen.splay[-CUTTING_EDGE:]),
        abilities_count=not seen.options.beginner,
        dominant=DOMINANT_SPHERE.get(seen.regime),
        next_exoglobal=phasing_exoglobal(seen) if seen.options.solo and not (seen.result or seen.in_truce) else None,
        outlooks=outlooks(seen, names),
        unsolved={sphere: tuple(_unsolved(seen, sphere)) for sphere in SPHERES},
        forecast=forecast_of(seen, names),
    )


def _threats(seen: State, viewer: int) -> dict[int, int]:
    """Once an ending has been reached, every idea would seem to bring it."""
    if seen.result or seen.tycoon is not None or longest_run(one.colour for one in seen.splay) >= SINGULARITY_RUN:
        return {}
    return {threat.card: threat.seat for threat in endings.open_ideas(seen, viewer, only_viable=True)}


def _unsolved(seen: State, sphere: Sphere) -> Iterator[Unsolved]:
    for problem in seen.pack.problems:
        if problem.sphere == sphere and (copies := seen.problems[problem.id]):
            yield Unsolved(problem.id, problem_name(seen.pack, problem.id), copies)


def _pairs(seen: State, viewer: int) -> Iterator[Pair]:
    for colours in combinations_with_replacement(COLOURS, 2):
        match viability.means(seen, viewer, Card(0, "", colours=colours)):
            case [UseSplay(), *_others]:
                yield Pair(colours, None)
            case [*_others, UseThinkTank()]:
                yield Pair(colours, "think-tank")
            case [_patents, *_others]:
                yield Pair(colours, "patents")


def ordered(pair: frozenset[Colour]) -> tuple[Colour, Colour]:
    colours = [colour for colour in COLOURS if colour in pair]
    return colours[0], colours[-1]


class WorkPrice(NamedTuple):
    price: int
    space: str
    work: Work
    notes: list[Note]


def work_price(state: State, seat: int, space: Space, work: Work) -> WorkPrice:
    """What work from a space would cost with a worker on it, who covers that barrier."""
    staffed, notes = state.copy(), list[Note]()
    staffed.employees.setdefault(space.id, (seat,))
    return WorkPrice(prices.work_cost(staffed, seat, space.sphere, work, space, notes), space.id, work, notes)


def work_prices(state: State, seat: int, sphere: Sphere) -> list[WorkPrice]:
    """For each kind of work that each space of the sphere gives, and for any that an ability brings from another."""
    spaces = (space for space in state.pack.spaces if space.sphere == sphere)
    offers = [work_price(state, seat, space, work) for space in spaces for work in {one.work for one in space.arrows}]
    for work in get_args(Work) if state.players[seat].abilities.held else ():
        for price, space in workers(state, seat, sphere, work):
            if space.sphere != sphere:
                prices.work_cost(state, seat, sphere, work, space, notes := list[Note]())
                offers.append(WorkPrice(price, space.id, work, notes))
    return offers


def _work_range(state: State, seat: int, sphere: Sphere) -> PriceRange:
    offers = work_prices(state, seat, sphere)
    return PriceRange(min(offers).price, max(offers).price)


def row_price(state: State, seat: int, row: int) -> list[Note]:
    """The steps to the price of an idea that nobody has syndicated, in the column where it is dearest."""
    by_column: list[list[Note]] = [[] for _sphere in SPHERES]
    for sphere, notes in zip(SPHERES, by_column, strict=True):
        prices.syndication_cost(state, seat, COLUMN[sphere][row], Idea.bare(Card(0, "")), notes)
    return max(by_column, key=lambda notes: notes[-1].amount)
