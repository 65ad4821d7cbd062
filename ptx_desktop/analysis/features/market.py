"""The slots of the market as numbers, apart from how far each idea is from a seat's reach."""

from collections.abc import Hashable
from typing import Final

from ptx_desktop.analysis.features.numbers import Finale, OnTable, Prize, Vocabulary, counts, packed
from ptx_desktop.analysis.features.reach import Claim
from ptx_desktop.analysis.features.standings import Standings
from ptx_desktop.analysis.needs import has_claim
from ptx_desktop.rules.actions.syndicate import surge_colours, white_heat_due
from ptx_desktop.rules.components import ROWS, Sphere
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.state import COLUMN, UNSEEN, Idea, State

Powers = tuple[int, ...]  # the cards whose abilities a seat holds

_NO_OUTCOME: Final = packed(Prize()) + packed(Finale())


class Column:
    """One arrangement of a column. Equal ones are the same object, which makes it a quick key."""

    def __init__(self, sphere: Sphere, ideas: list[Idea | None], guessed: frozenset[int]) -> None:
        self.sphere, self.ideas = sphere, ideas
        self.cards = [idea.card.number if idea and idea.card.number not in guessed else UNSEEN for idea in ideas]
        self.gaps = ideas.count(None)
        lowest = next(filter(None, ideas), None)
        self.lowest = lowest.card if lowest and lowest.card.number not in guessed else None
        self.syndications = [seat for idea in ideas if idea for seat in idea.syndications]
        self.heat = [seat for idea in ideas if idea for seat in idea.heat]


Slot = tuple[int, bytes, Claim | None]  # its card, its numbers and what it asks; a plain tuple is quicker to make


class Market:
    """Remembers the columns that positions in a search share."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._kinds = vocabulary.impacts
        self._columns: dict[Hashable, Column] = {}
        self._slots: dict[Hashable, list[Slot]] = {}
        self._placed: dict[Hashable, Slot] = {}
        self._impacts: dict[int, bytes] = {}
        nothing = counts(self._kinds, []) + _NO_OUTCOME
        self._gaps = [(UNSEEN, packed(OnTable(row)) + nothing, None) for row in range(ROWS)]
        self._unseen = [(UNSEEN, packed(OnTable(row, unseen=1)) + nothing, None) for row in range(ROWS)]

    def column(self, state: State, sphere: Sphere, guessed: frozenset[int]) -> Column:
        ideas = state.market[COLUMN[sphere].start : COLUMN[sphere].stop]
        key = (
            sphere,
            *[one and (one.card.number in guessed or (one.card.number, one.syndications, one.heat)) for one in ideas],
        )
        column = self._columns.get(key)
        if column is None:
            column = self._columns[key] = Column(sphere, ideas, guessed)
        return column

    def slots(self, state: State, seat: int, powers: Powers, standings: Standings, column: Column) -> list[Slot]:
        slots = self._slots.get((standings, seat, powers, column))
        if slots is not None:
            return slots
        slots, below = [], 0
        for row, (idea, number) in enumerate(zip(column.ideas, column.cards, strict=True)):
            if idea is None or number == UNSEEN:
                slots.append(self._unseen[row] if idea else self._gaps[row])
            else:
                key = (
                    seat,
                    powers,
                    state.regime,
                    below,
                    idea.syndications,
                    idea.heat,
                    column.sphere,
                    *column.cards[row:],
                )
                placed = self._placed.get(key)
                if placed is None:
                    placed = self._placed[key] = self._place(idea, _on_table(state, seat, column, row, below))
                slots.append((number, placed[1] + standings.outcome(state, seat, idea), placed[2]))
            below += idea is not None
        self._slots[standings, seat, powers, column] = slots
        return slots

    def _place(self, idea: Idea, numbers: OnTable) -> Slot:
        card = idea.card
        if card.number not in self._impacts:
            self._impacts[card.number] = counts(self._kinds, [impact.kind for line in card.impacts for impact in line])
        if numbers.plurality:
            claim = Claim(False, price=0, cubes=0, pinned=False, beneath_plurality=numbers.ideas_below)
        else:
            cubes = 0 if numbers.claimed else 1 + numbers.white_heat_due
            pinned = bool(numbers.rival_syndications or numbers.rival_heat)
            claim = Claim(not numbers.claimed, numbers.syndication_price, cubes, pinned)
        return card.number, packed(numbers) + self._impacts[card.number], claim


def exoglobal_steps(seat: int, columns: list[Column]) -> dict[int, int]:
    """For the ideas that an Exoglobal is near to, by number: the lucky draws that must come before it takes each."""
    seen = [idea for column in columns for idea, card in zip(column.ideas, column.cards, strict=True) if idea and card]
    seen.sort(key=lambda idea: idea.card.kind != "tipping-point")  # the order in which it chooses (K3)
    held = [idea.card for idea in seen if seat in idea.syndications]
    steps = {card.number: place for place, card in enumerate(held)}
    matched = {idea.card.pair: idea.card for idea in reversed(seen) if seat not in idea.syndications}
    return steps | {card.number: 1 if card.kind == "tipping-point" else 2 for card in matched.values() if card.colours}


def _on_table(state: State, seat: int, column: Column, row: int, below: int) -> OnTable:
    idea = column.ideas[row]
    assert idea
    card, claimed = idea.card, has_claim(state, seat, idea)
    empty, own_heat = idea.heat.count(None), idea.heat.count(seat)
    colours = set() if claimed else surge_colours(state, seat, card)
    above = [column.ideas[higher] for higher in range(row + 1, ROWS) if column.cards[higher]] if colours else []
    return OnTable(
        row=row,
        seen=1,
        lowest=below == 0,
        ideas_below=below,
        tipping_point=card.kind == "tipping-point",
        plurality=card.kind == "plurality",
        one_colour=len(card.pair) == 1,
        has_ability=card.ability is not None and not state.options.beginner,
        claimed=claimed,
        rival_syndications=len(idea.syndications) - idea.syndications.count(seat),
        own_heat=own_heat,
        rival_heat=len(idea.heat) - empty - own_heat,
        white_heat_due=white_heat_due(state.players[seat], idea) if empty and not claimed else 0,
        empty_squares=empty,
        syndication_price=0 if claimed else syndication_cost(state, seat, COLUMN[column.sphere][row], idea),
        surges=sum([one is not None and not colours.isdisjoint(one.card.colours) for one in above]),
    )
