"""Checking a pack that is being edited, quickly enough to do at every key."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Literal, NamedTuple

from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs.card_text import CardText, checked_card, is_blank
from ptx_desktop.storage.packs.checks import check_deck
from ptx_desktop.storage.packs.entries import FORMAT, CheckedEntry
from ptx_desktop.storage.packs.phrases import PackNames
from ptx_desktop.storage.packs.schema import sketch_card, sketch_from_data

Part = Literal["board", "problem", "space", "card"]
Tables = dict[Part, list[dict[str, Any]]]

PARTS: Final[tuple[Part, ...]] = ("board", "problem", "space", "card")
REFUSED_NAME: Final = "refused_name"  # beside an entry's last good name, which is the one that others refer to


class RefusedName(NamedTuple):
    part: Part
    at: int
    name: str


@dataclass(frozen=True)
class PackVerdict:
    """A draft as far as it can be drawn, with `cards` in step with its entries, and its faults."""

    pack: Pack
    cards: tuple[Card | None, ...]  # None for a blank card, which is no part of the pack
    faults: tuple[Fault, ...]

    def faults_of(self, part: Part, entry: int | None) -> list[Fault]:
        return [fault for fault in self.faults if (fault.table, fault.entry) == (part, entry)]


class Checker:
    """Remembers each card until the other components change, so that a key typed has only one card read again."""

    def __init__(self, translations: Mapping[str, Mapping[str, str]]) -> None:
        self._translations = translations
        self._data: dict[str, Any] = {}
        self._components = Pack("", (), (), (), ())
        self._faults: list[Fault] = []  # of the components
        self._cards: dict[Hashable, CheckedEntry] = {}

    def components(self, pack_name: str, tables: Tables) -> Pack:
        """The pack without its cards."""
        data = _without_cards(pack_name, tables)
        if data != self._data:
            pack, faults = sketch_from_data(data)
            self._data, self._components = data, replace(pack, translations=self._translations)
            self._faults = [fault for fault in faults if fault.table != "card"]
            self._cards.clear()
        return self._components

    def verdict(self, pack_name: str, tables: Tables, fill: bool) -> PackVerdict:
        components = self.components(pack_name, tables)
        faults = list(self._faults)
        for part, at, name in refused_names(tables):
            faults += name_faults(pack_name, tables, part, at, name)
        deck, names = {}, PackNames.of(components)
        for at, text in enumerate(tables["card"]):
            if not is_blank(text):
                card = self._checked_card(text, names)
                faults += [replace(fault, entry=at) for fault in card.faults]
                deck[at] = CheckedEntry(replace(card.place, entry=at), [], card.fields, set(card.failed))
        check_deck(list(deck.values()), faults, fill=fill)
        faults += [fault for card in deck.values() for fault in card.faults]
        cards = {at: sketch_card(card, at + 1 if faults else card.fields["number"]) for at, card in deck.items()}
        return PackVerdict(
            replace(components, cards=tuple(cards.values()), fill=fill),
            tuple(cards.get(at) for at in range(len(tables["card"]))),
            tuple(faults),
        )

    def _checked_card(self, text: CardText, names: PackNames) -> CheckedEntry:
        key = tuple(text.items())
        if key not in self._cards:
            self._cards[key] = checked_card(text, names)
        return self._cards[key]


def refused_names(tables: Tables) -> list[RefusedName]:
    return [
        RefusedName(part, at, entry[REFUSED_NAME])
        for part in PARTS
        for at, entry in enumerate(tables[part])
        if REFUSED_NAME in entry
    ]


def name_faults(pack_name: str, tables: Tables, part: Part, at: int, name: str) -> list[Fault]:
    """What would be wrong with this name for a problem or space."""
    entries = list(tables[part])
    label = entries[at]["name"]
    entries[at] = entries[at] | {"name": name}
    faults = sketch_from_data(_without_cards(pack_name, tables | {part: entries}))[1]
    return [
        replace(fault, table=part, entry=at, label=label) for fault in faults if fault.table and fault.field == "name"
    ]


def _without_cards(pack_name: str, tables: Tables) -> dict[str, Any]:
    parts: dict[str, Any] = {
        part: [{field: value for field, value in entry.items() if field != REFUSED_NAME} for entry in entries]
        for part, entries in tables.items()
        if part != "card"
    }
    return {"format": FORMAT, "name": pack_name, **parts, "card": []}
