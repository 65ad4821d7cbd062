"""Looking up what a position names: cards, spaces, problems and players."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from ptx_desktop.rules.components import Card, Pack, PlayerColour, slug
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.faults import Fault, FaultReason, StorageError, near_miss, shown
from ptx_desktop.storage.packs.limits import NAME_LENGTH
from ptx_desktop.storage.packs.words import plain

_LONGEST: Final = 4 * NAME_LENGTH  # more than any spelling of a real name


@dataclass(frozen=True)
class References:
    """The names in use in one game, and how many moves were played before the position that is being read."""

    pack: Pack
    options: Options
    moves: int = 0

    @cached_property
    def colours(self) -> Sequence[PlayerColour]:
        """The players', in turn order."""
        return seat_colours(self.options)

    @cached_property
    def _cards_by_name(self) -> dict[str, list[Card]]:
        cards: dict[str, list[Card]] = {}
        for card in self.pack.cards:
            cards.setdefault(plain(card.name), []).append(card)
        return cards

    def card(self, name: int | str) -> Card:
        """A card by its number or by its name."""
        if isinstance(name, int):
            found = [self.pack.card[name]] if name in self.pack.card else []
        else:
            found = self._cards_by_name.get(plain(name[:_LONGEST]), [])
            if not found and name.isascii() and (digits := name.removeprefix("#")[:_LONGEST]).isdecimal():
                return self.card(int(digits))
        if not found:
            raise _unknown("unknown-card", name, (card.name for card in self.pack.cards))
        if len(found) > 1:
            raise StorageError(Fault("ambiguous-card", shown(name)))
        return found[0]

    def space(self, name: str) -> str:
        return _id("unknown-space", name, self.pack.space)

    def problem(self, name: str) -> str:
        return _id("unknown-problem", name, self.pack.problem)

    def seat(self, colour: str) -> int:
        if colour not in self.colours:
            raise StorageError(Fault("not-playing", shown(colour), choices=tuple(self.colours)))
        return self.colours.index(colour)

    def colour(self, seat: int) -> PlayerColour:
        return self.colours[seat]


def _id(reason: FaultReason, name: str, known: Collection[str]) -> str:
    spelt = slug(name[:_LONGEST])
    if spelt not in known:
        raise _unknown(reason, name, known)
    return spelt


def _unknown(reason: FaultReason, name: int | str, known: Iterable[str]) -> StorageError:
    return StorageError(Fault(reason, shown(name), suggestion=near_miss(shown(name), known)))
