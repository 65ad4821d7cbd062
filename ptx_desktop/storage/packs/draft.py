"""A pack being edited: it may be at fault at any moment, and is written only when sound."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, Final, Literal

from ptx_desktop.rules.components import UNEMPLOYMENT, Card, Pack, Sphere, slug
from ptx_desktop.storage.faults import FaultReason, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.card_text import card_text, is_blank, named_by, renamed_impacts
from ptx_desktop.storage.packs.folder import read_data, write_pack
from ptx_desktop.storage.packs.phrases import PackNames
from ptx_desktop.storage.packs.schema import pack_to_data, sketch_from_data
from ptx_desktop.storage.packs.verdict import (
    PARTS,
    REFUSED_NAME,
    Checker,
    PackVerdict,
    Part,
    Tables,
    name_faults,
    refused_names,
)
from ptx_desktop.storage.packs.words import WORK, spaced

_UNDO_STEPS: Final = 100
# A card with one of these faults cannot be put into fields without losing some of what the file says.
_MISSHAPEN: Final[tuple[FaultReason, ...]] = (
    "missing",
    "unknown-field",
    "unknown-word",
    "not-a-table",
    "not-a-list",
    "not-a-number",
    "not-text",
    "too-many",
    "too-long",
    "control-character",
)


@dataclass(frozen=True)
class Edits:
    """A draft's contents, faults and all, and the fingerprint of the files that it started from."""

    name: str
    tables: Tables
    base: str
    fill: bool = False


def _fingerprint(data: dict[str, Any]) -> str:
    return sha256(ascii(data).encode()).hexdigest()


class Draft:
    """Cards are held as the texts of their fields, and the other parts as plain data.

    An entry is never changed in place, so that an undo step is a shallow copy.
    """

    def __init__(self, folder: Path) -> None:
        """Raises `StorageError` unless the pack is sound, or faulty only in ways that a card's fields can mend."""
        self.folder = folder
        on_disk = read_data(folder)
        pack, faults = sketch_from_data(on_disk)
        if any(fault.table != "card" or fault.reason in _MISSHAPEN for fault in faults):
            raise StorageError(*faults)
        data = pack_to_data(pack)
        data["card"] = [card_text(card) for card in (on_disk if faults else data)["card"]]
        self.name, self.fill = pack.name, pack.fill
        self._checker = Checker(pack.translations)
        self.tables: Tables = {part: data[part] for part in PARTS}
        self.on_change: Callable[[], object] = lambda: None
        self._base, self._saved = _fingerprint(on_disk), self._content()
        self._past: list[Tables] = []
        self._future: list[Tables] = []
        self._last_edit: Hashable = None
        self._verdict: PackVerdict | None = None

    # Checking and saving

    @property
    def verdict(self) -> PackVerdict:
        if self._verdict is None:
            self._verdict = self._checker.verdict(self.name, self.tables, self.fill)
        return self._verdict

    @property
    def changed(self) -> bool:
        return self._content() != self._saved

    def sound_pack(self) -> Pack:
        if self.verdict.faults:
            raise StorageError(*self.verdict.faults)
        return self.verdict.pack

    def changed_elsewhere(self) -> bool:
        """Whether the pack's files are no longer those that the draft started from."""
        try:
            return _fingerprint(read_data(self.folder)) != self._base
        except StorageError:
            return True

    def save(self, *, back_up_all: bool = False) -> Path | None:
        """Files that were written by hand, or changed elsewhere, go to a folder of backups, which is returned."""
        backup = write_pack(self.sound_pack(), self.folder, back_up_all=back_up_all or self.changed_elsewhere())
        self._base, self._saved = _fingerprint(read_data(self.folder)), self._content()
        self._last_edit = None
        return backup

    def edits(self) -> Edits:
        return Edits(self.name, self._copy(), self._base, self.fill)

    def restore(self, edits: Edits) -> None:
        with self._edit():
            self.name, self.tables, self._base = edits.name, self.tables | edits.tables, edits.base
            self.fill = edits.fill

    def _content(self) -> tuple[str, bool, Tables]:
        cards = [card for card in self.tables["card"] if not is_blank(card)]
        return self.name, self.fill, self._copy() | {"card": cards}

    def _copy(self) -> Tables:
        return {part: list(entries) for part, entries in self.tables.items()}

    @property
    def components(self) -> Pack:
        """The pack without its cards, which is quick to come by."""
        return self._checker.components(self.name, self.tables)

    # Undo

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Tables], other: list[Tables]) -> None:
        other.append(self.tables)
        self.tables, self._last_edit = source.pop(), None
        self._touched()

    @contextmanager
    def _edit(self, field: Hashable = None) -> Iterator[None]:
        """A run of edits to one field is one step."""
        if field is None or field != self._last_edit:
            self._past = [*self._past[1 - _UNDO_STEPS :], self._copy()]
        self._future, self._last_edit = [], field
        yield
        for part, at, name in refused_names(self.tables):  # the edit may have set such a name free
            self._rename(part, at, name)
        self._touched()

    def _touched(self) -> None:
        self._verdict = None
        self.on_change()

    # Editing

    def rename_pack(self, name: str) -> None:
        self.name = name
        self._touched()

    def set_fill(self, fill: bool) -> None:
        self.fill = fill
        self._touched()

    def entry(self, part: Part, at: int) -> dict[str, Any]:
        """An entry's fields as they were entered."""
        entry = self.tables[part][at]
        return entry | {"name": entry[REFUSED_NAME]} if REFUSED_NAME in entry else entry

    def set(self, part: Part, at: int, field: str, value: Any) -> None:
        """Change one field, and with it whatever depends on that field."""
        if self.entry(part, at).get(field, "") == value:
            return
        with self._edit((part, at, field)):
            if field == "name" and part != "card":
                self._rename(part, at, value)
                return
            self._put(part, at, field, value)
            if part == "space" and field in ("tier", "side"):
                self._fit_arrows(at)

    def _put(self, part: Part, at: int, field: str, value: object) -> None:
        entry = self.tables[part][at] | {field: value}
        if value is None or value == [] or (value == "" and field != REFUSED_NAME):
            del entry[field]
        self.tables[part][at] = entry

    def _rename(self, part: Part, at: int, name: str) -> None:
        """Cards and arrows follow a good name. A refused one leaves them on the name before."""
        if name_faults(self.name, self.tables, part, at, name):
            self._put(part, at, REFUSED_NAME, name)
            return
        old, before = slug(self.tables[part][at]["name"]), PackNames.of(self.components)
        self._put(part, at, REFUSED_NAME, None)
        self._put(part, at, "name", name)
        self._redirect_arrows(old, [name])
        after = PackNames.of(self.components)
        (new,) = ({*after.problems, *after.spaces} - {*before.problems, *before.spaces}) or {old}
        for place, card in enumerate(self.tables["card"]):
            if "impacts" in card:
                self._put("card", place, "impacts", renamed_impacts(card["impacts"], before, after, old, new))

    def _redirect_arrows(self, old: str, new: list[str]) -> None:
        for at, space in enumerate(self.tables["space"]):
            for field in (f"{work}_to" for work in WORK.synonyms):
                targets = [name for to in space.get(field, ()) for name in (new if slug(to) == old else [to])]
                self._put("space", at, field, targets)

    def arrow_targets(self, at: int) -> list[str]:
        """Where this space's arrows may lead (B4a)."""
        space = self.tables["space"][at]
        if space["tier"] == "middle":
            return [UNEMPLOYMENT]
        return [s["name"] for s in self.tables["space"] if (s["sphere"], s["tier"]) == (space["sphere"], "middle")]

    def _fit_arrows(self, at: int) -> None:
        """Drop the arrows that a space's tier and side rule out. A middle space's lead to unemployment."""
        space = self.tables["space"][at]
        for work in WORK.synonyms:
            kept = [to for to in space.get(f"{work}_to", ()) if to != UNEMPLOYMENT]
            targets = [UNEMPLOYMENT] if space["tier"] == "middle" else kept
            self._put("space", at, f"{work}_to", targets if space["side"] in (work, "dual") else [])
        if space["tier"] == "top":
            self._redirect_arrows(slug(space["name"]), [])

    def add_card(self, like: int | None = None) -> int:
        """A blank idea, or a copy of a card, with the lowest free number. Returns its place."""
        cards = self.tables["card"]
        if like is None and cards and is_blank(cards[-1]):
            return len(cards) - 1
        taken = {card.get("number", "").strip() for card in cards}
        number = next(text for text in map(str, count(1)) if text not in taken)
        with self._edit():
            cards.append(({"kind": "idea"} if like is None else cards[like]) | {"number": number})
        return len(cards) - 1

    def take(self, pack: Pack) -> None:
        """Take another pack's cards and other components in place of all these, as one step."""
        data = pack_to_data(pack)
        with self._edit():
            self.tables |= {
                "card": list(map(card_text, data["card"])),
                "problem": data["problem"],
                "space": data["space"],
            }

    def add_problem(self, name: str, sphere: Sphere) -> int:
        with self._edit():
            self.tables["problem"].append({"name": self._free(name), "sphere": spaced(sphere), "copies": 1})
        return len(self.tables["problem"]) - 1

    def add_space(self, name: str, sphere: Sphere) -> int:
        """A dual barrier at the right of the top tier, or of the middle one if that is full."""
        spaces = self.tables["space"]
        top = [space for space in spaces if space["sphere"] == spaced(sphere) and space["tier"] == "top"]
        tier = "top" if len(top) < limits.SPACES_IN_TIER else "middle"
        with self._edit():
            place = {"sphere": spaced(sphere), "tier": tier}
            spaces.append({"name": self._free(name), **place, "kind": "barrier", "side": "dual"})
            self._fit_arrows(len(spaces) - 1)
        return len(spaces) - 1

    def _free(self, name: str) -> str:
        taken = {slug(entry["name"]) for entry in self.tables["problem"] + self.tables["space"]}
        options = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(option for option in options if slug(option) not in taken)

    def neighbour(self, at: int, step: Literal[-1, 1]) -> int | None:
        """The space to the left or right of this one in its tier."""
        spaces = self.tables["space"]
        others = range(at + step, len(spaces) if step > 0 else -1, step)
        return next((o for o in others if all(spaces[o][key] == spaces[at][key] for key in ("sphere", "tier"))), None)

    def swap_spaces(self, first: int, second: int) -> None:
        spaces = self.tables["space"]
        with self._edit():
            spaces[first], spaces[second] = spaces[second], spaces[first]

    def delete(self, part: Part, at: int) -> None:
        """Arrows to a space go with it. Cards that name it, or a problem, are left to show their fault."""
        with self._edit():
            entry = self.tables[part].pop(at)
            if part == "space":
                self._redirect_arrows(slug(entry["name"]), [])

    def cards_naming(self, part: Part, at: int) -> list[Card]:
        """The cards whose impacts name this problem or space."""
        key = slug(self.tables[part][at]["name"])
        cards = self.verdict.pack.cards
        return [card for card in cards if any(key in map(named_by, entry) for entry in card.impacts)]
