"""A whole position as numbers: for each seat, a row for every slot of the market and a row of its own."""

from collections.abc import Hashable
from typing import Final, NamedTuple

from ptx_desktop.analysis.features.economy import Researchable, Staff, Viabilities
from ptx_desktop.analysis.features.market import Column, Market, Powers, exoglobal_steps
from ptx_desktop.analysis.features.numbers import Means, Table, Tempo, Vocabulary, counts, packed
from ptx_desktop.analysis.features.reach import Wallet, exoglobal_reach, reach
from ptx_desktop.analysis.features.standings import Standings, signature
from ptx_desktop.analysis.needs import ViablePairs, fundraised, viable_pairs
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.exoglobals import phasing_exoglobal
from ptx_desktop.rules.money import board_money, patent_money
from ptx_desktop.rules.setup import LOWER_IDEAS
from ptx_desktop.rules.state import ACTIONS_PER_TURN, Player, State

_LOWER_DECK: Final = LOWER_IDEAS + 5  # with the four tipping points and the plurality card
_AMPLE_FUNDS: Final = 16  # more are described as this
_COMFORT: Final = 6  # capital cubes
_MOST_ROWS: Final = 400  # that are remembered; a long search would otherwise hold 10 MiB
_NO_MEANS: Final = Means._make([0] * len(Means._fields))


class Description(NamedTuple):
    """Two tables of packed rows, seat after seat."""

    slots: bytes
    seats: bytes


class Describer:
    """Describes positions as `viewer` knows them, and remembers the parts that positions in a search share.

    The `guessed` cards were dealt by guesswork, and are described only as unseen.
    """

    def __init__(self, vocabulary: Vocabulary, viewer: int | None) -> None:
        self.guessed: frozenset[int] = frozenset()
        self._vocabulary, self._viewer = vocabulary, viewer
        self._standings: dict[Hashable, Standings] = {}
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._market = Market(self._vocabulary)
        self._staffs: dict[Hashable, Staff] = {}
        self._pairs: dict[Hashable, ViablePairs] = {}
        self._viabilities: dict[Hashable, Viabilities] = {}
        self._fundraisers: dict[Hashable, Player] = {}
        self._rows: dict[Hashable, bytes] = {}
        self._abilities: dict[Powers, bytes] = {}

    def describe(self, state: State) -> Description:
        if len(self._rows) > _MOST_ROWS:
            self._start_afresh()
        standings = self._standings_of(state)
        columns = [self._market.column(state, sphere, self.guessed) for sphere in SPHERES]
        table = packed(_table(state, standings))
        slots: list[bytes] = []
        seats: list[bytes] = []
        for seat, waits in enumerate(_turns_to_wait(state)):
            describe = self._describe_exoglobal if state.players[seat].exoglobal else self._describe_player
            seats += (describe(state, seat, waits, standings, columns, slots), standings.scored[seat], table)
        return Description(b"".join(slots), b"".join(seats))

    def _describe_exoglobal(
        self, state: State, seat: int, waits: int, standings: Standings, columns: list[Column], slots: list[bytes]
    ) -> bytes:
        """Add the seat's rows to `slots`, and return the numbers of its economy."""
        key = (standings, seat, waits <= 1, *columns)
        if key not in self._rows:
            steps = exoglobal_steps(seat, columns)
            self._rows[key] = b"".join(
                [
                    numbers + exoglobal_reach(steps.get(card), acts_next=waits <= 1)
                    for column in columns
                    for card, numbers, _claim in self._market.slots(state, seat, (), standings, column)
                ]
            )
        slots.append(self._rows[key])
        syndications = sum([column.syndications.count(seat) for column in columns])
        means = _NO_MEANS._replace(pool=state.players[seat].pool, syndications=syndications, turns_to_wait=waits)
        return packed(Tempo(1, waits == 0, waits == 1, 0, 0, 0)) + packed(means) + self._ability_counts(state, ())

    def _describe_player(
        self, state: State, seat: int, waits: int, standings: Standings, columns: list[Column], slots: list[bytes]
    ) -> bytes:
        player = state.players[seat]
        powers = tuple([held.card for held in player.abilities.held])
        staff_key = (standings, seat, powers, *state.employees.items())
        staff = self._staffs.get(staff_key)
        if staff is None:
            staff = self._staffs[staff_key] = Staff(state, seat)
        pairs_key = (standings, seat, powers, player.think_tank, *player.patents.values())
        pairs = self._pairs.get(pairs_key)
        if pairs is None:
            pairs = self._pairs[pairs_key] = viable_pairs(state, seat)
        viabilities = self._viabilities_of(state, seat, pairs_key, staff, columns)

        from_patents, rebuilt = patent_money(state, seat), self._after_fundraiser(state, seat, powers)
        funds = min(_AMPLE_FUNDS, board_money(player) + from_patents)
        actions = (state.actions or ACTIONS_PER_TURN) if waits == 0 else 0
        wallet = Wallet(funds, min(_AMPLE_FUNDS, board_money(rebuilt) + from_patents), actions)
        gaps = {column.sphere: column.gaps for column in columns}
        routes = staff.routes(tuple([count > 0 for count in gaps.values()]))
        for column, route in zip(columns, routes, strict=True):
            key = (viabilities, column, route, wallet)  # the first stands for the seat, its powers and the standings
            rows = self._rows.get(key)
            if rows is None:
                rows = self._rows[key] = b"".join(
                    [
                        numbers + reach(claim, viabilities[card], route, wallet)
                        for card, numbers, claim in self._market.slots(state, seat, powers, standings, column)
                    ]
                )
            slots.append(rows)

        unemployed = sum(player.unemployed.values())
        means = Means(
            capital=player.capital,
            wealth=player.wealth,
            debt=player.debt,
            pool=player.pool,
            capital_after_fundraiser=rebuilt.capital,
            poverty=max(0, _COMFORT - rebuilt.capital - unemployed),
            patents=sum(player.patents.values()),
            patent_colours=sum(map(bool, player.patents.values())),
            patent_money=min(_AMPLE_FUNDS, from_patents),
            think_tanks=len(player.think_tank),
            unemployed=unemployed,
            top_employees=staff.top,
            middle_employees=staff.middle,
            maker_spheres=len(staff.makers),
            thinker_spheres=len(staff.thinkers),
            cheapest_maker=min(staff.makers.values(), default=0),
            cheapest_thinker=min(staff.thinkers.values(), default=0),
            empty_companies=staff.empty_companies,
            research_draws=min(len(state.deck), max([gaps[sphere] + 1 for sphere in staff.thinkers], default=0)),
            syndications=sum([column.syndications.count(seat) for column in columns]),
            heat=sum([column.heat.count(seat) for column in columns]),
            free_pairs=len(pairs.free),
            viable_pairs=len(pairs.every),
            abilities=len(powers),
            turns_to_wait=waits,
            cheapest_start=min([route.by_hiring for route in routes]),
        )
        tempo = Tempo(0, waits == 0, waits == 1, actions, funds, player.cubes)
        return packed(tempo) + packed(means) + self._ability_counts(state, powers)

    def _standings_of(self, state: State) -> Standings:
        side = () if self._viewer is None else state.options.side_of(self._viewer)
        key = (signature(state), *[state.players[seat].hidden_sphere for seat in side])
        standings = self._standings.get(key)
        if standings is None:
            standings = self._standings[key] = Standings(state, self._viewer)
        return standings

    def _viabilities_of(
        self, state: State, seat: int, pairs_key: Hashable, staff: Staff, columns: list[Column]
    ) -> Viabilities:
        key = (pairs_key, *[column.lowest and column.lowest.number for column in columns], *staff.thinkers)
        viabilities = self._viabilities.get(key)
        if viabilities is None:
            lowest = [Researchable(one.lowest, one.sphere in staff.thinkers) for one in columns if one.lowest]
            viabilities = self._viabilities[key] = Viabilities(state, seat, self._pairs[pairs_key], lowest)
        return viabilities

    def _after_fundraiser(self, state: State, seat: int, powers: Powers) -> Player:
        """Only its finance board is to be read."""
        player = state.players[seat]
        key = (player.capital, player.wealth, player.debt, powers)
        if key not in self._fundraisers:
            self._fundraisers[key] = fundraised(state, seat).players[seat]
        return self._fundraisers[key]

    def _ability_counts(self, state: State, powers: Powers) -> bytes:
        if powers not in self._abilities:
            kinds = [ability.kind for card in dict.fromkeys(powers) for ability in state.pack.card[card].abilities]
            self._abilities[powers] = counts(self._vocabulary.abilities, kinds)
        return self._abilities[powers]


def _seats(state: State) -> int:
    """A team is judged one partner at a time."""
    return len(state.players) - 1 if state.options.team else len(state.players)


def _table(state: State, standings: Standings) -> Table:
    options = state.options
    return Table(
        seats=_seats(state),
        easy=options.solo == "easy" and not options.team,
        hard=options.solo == "hard" or options.team,  # which has two Exoglobals at either level
        beginner=options.beginner,
        february=options.edition == "february",
        deck=len(state.deck),
        deck_is_low=len(state.deck) <= _LOWER_DECK,
        deck_is_empty=not state.deck,
        passes=0 if state.acted or options.solo else state.passes,
        splay=len(state.splay),
        run=standings.run,
        unsolved=standings.unsolved,
    )


def _turns_to_wait(state: State) -> list[int]:
    """For each seat. A turn whose actions are spent counts as over."""
    count = len(state.players)
    if not state.options.solo:
        first = state.turn if state.actions else state.turn + 1
        return [(seat - first) % count for seat in range(count)]
    waits = [_seats(state)] * count
    waits[: state.options.players] = [1] * state.options.players  # a partner is as one whose turn is over
    order = [state.challenger, phasing_exoglobal(state)]
    for wait, seat in enumerate(order if state.actions else reversed(order)):
        waits[seat] = wait
    return waits
