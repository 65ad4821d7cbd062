"""A spreadsheet's rows as a pack's cards."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any, Final

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError, about, shown
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.cells import read_cell, says_nothing, whole_number
from ptx_desktop.storage.packs.columns import HEADINGS, Columns, SheetColumn, letter, read_columns
from ptx_desktop.storage.packs.fill import emptied
from ptx_desktop.storage.packs.folder import bundled_pack, holds_pack, read_entered
from ptx_desktop.storage.packs.grid import Grid, are_colours, read_grid
from ptx_desktop.storage.packs.phrases import PackNames
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.tabs import Cell
from ptx_desktop.storage.packs.words import CARD_KIND, plain

CardData = dict[str, Any]
Row = dict[SheetColumn, str]

# What a row of totals holds: marks, counts, formulas and their label.
_FIGURE: Final = re.compile(r"[\W\d]*$|[=\d]|(totals?|totales|sum|suma|count)\W*$", re.IGNORECASE)


@dataclass
class Reading:
    """What was understood of a sheet. `pack` has its cards only if there are no `faults`."""

    pack: Pack
    columns: Columns
    other_tabs: list[str]
    guessed_words: tuple[str, ...]
    ignored_rows: dict[int, str]  # what each one says, by its number
    cell_faults: dict[Cell, Fault]
    faults: list[Fault]  # one that repeats down a column is listed once
    cards: int = 0


def base_pack(folder: Path, *, fill: bool = False) -> Pack:
    """What an import into `folder` starts from: the pack that is there, or the bundled one under the folder's name."""
    if holds_pack(folder):
        pack = read_entered(folder)
        return replace(pack, fill=fill or pack.fill)
    pack = emptied(bundled_pack()) if fill else bundled_pack()
    return replace(pack, name=" ".join(shown(folder.resolve().name).split()) or pack.name)


def import_cards(path: Path, base: Pack, *, add: bool = False, tab: str = "") -> Reading:
    """A file's reading, or a `StorageError` with every fault."""
    reading = understand(read_grid(path, tab), base, {}, add=add)
    if reading.faults:
        with about(path):
            raise StorageError(*reading.faults)
    return reading


def understand(grid: Grid, base: Pack, meanings: Mapping[int, str], *, add: bool) -> Reading:
    """`base` with the sheet's cards added to its own, or in their place. `meanings` overrule the headings."""
    below = {number: cells for number, cells in grid.rows.items() if number > grid.header_row}
    columns = read_columns(grid.header, below.values(), meanings)
    reading = Reading(base, columns, [tab for tab in grid.tabs if tab != grid.tab], grid.guessed_words, {}, {}, [])
    if not columns.known:
        reading.faults = [Fault("no-header", limit=limits.HEADER_ROW)]
    elif columns.faults:
        reading.faults = [replace(fault, row=grid.header_row or None) for fault in columns.faults]
    elif not (rows := _card_rows(grid, reading)):
        reading.faults = [Fault("no-cards")]
    elif len(rows) > limits.CARDS:
        reading.faults = [Fault("too-many-cards", limit=limits.CARDS, row=list(rows)[limits.CARDS])]
    else:
        _read_cards(grid, rows, reading, add)
    return reading


def _card_rows(grid: Grid, reading: Reading) -> dict[int, Row]:
    """The other rows go to the reading's ignored ones."""
    rows = {}
    for number, cells in grid.rows.items():
        row = {column: "".join(cells[column.at : column.at + 1]).strip() for column in reading.columns.known}
        if _is_card(row) if number > grid.header_row else _has_colours(row):
            rows[number] = row
        elif said := [cell.strip() for cell in cells if not says_nothing(cell)]:
            reading.ignored_rows[number] = shown(", ".join(said))
        elif any((number, column.at) in grid.doubts for column in row):
            rows[number] = row
    return rows


def _read_cards(grid: Grid, rows: dict[int, Row], reading: Reading, add: bool) -> None:
    names, faults = PackNames.of(reading.pack), []
    for number in rows:
        faults += _overflow(grid.rows[number], len(grid.header), number)
    cards = [_read_card(grid, row, number, names, faults) for number, row in rows.items()]
    data = pack_to_data(reading.pack)
    fields = {column.field for column in reading.columns.known}
    data["card"] = _merged(cards, data["card"], fields, add)
    try:
        reading.pack = pack_from_data(data)
    except StorageError as error:
        known = {(fault.row, fault.field) for fault in faults}
        placed = (_in_sheet(fault, rows) for fault in error.faults)
        faults += [fault for fault in placed if (fault.row, fault.field) not in known]
    reading.cards, reading.faults = len(rows), _each_once(faults)
    for fault in faults:
        if fault.row and (column := _column_of(fault, rows[fault.row])):
            reading.cell_faults.setdefault((fault.row, column.at), fault)


def _is_card(row: Row) -> bool:
    """Whether a row sets out to be a card, sound or not. Totals, notes and subheadings do not."""
    worded = {column.field for column, cell in row.items() if not says_nothing(cell) and not _FIGURE.match(cell)}
    numbered = any(column.field == "number" and whole_number(cell) for column, cell in row.items())
    if worded & {"colours", "impacts", "ability"}:
        return True
    return "name" in worded and (numbered or bool(worded - {"name", "number"}))


def _has_colours(row: Row) -> bool:
    """Above the headings a row is a title, unless sorting has put a card there."""
    return are_colours(cell for column, cell in row.items() if column.field == "colours")


def _overflow(cells: list[str], width: int, number: int) -> list[Fault]:
    """A spreadsheet program makes its rows equally long, so a longer one has a separator in some text."""
    strays = [at for at in range(width, len(cells)) if cells[at].strip()]
    return [Fault("stray-cell", row=number, column=letter(at)) for at in strays[:1]]


def _read_card(grid: Grid, row: Row, number: int, names: PackNames, faults: list[Fault]) -> CardData:
    card: CardData = {}
    for column, cell in row.items():
        try:
            if doubt := grid.doubts.get((number, column.at)):
                raise StorageError(Fault(doubt, cell))
            value = read_cell(column.field, cell, names)
        except StorageError as error:
            fault = Fault(error.fault.reason, shown(error.fault.value), limit=error.fault.limit)
            faults.append(replace(fault, field=column.field, row=number, column=column.heading))
            continue
        if isinstance(value, list):
            card.setdefault(column.field, []).extend(value)
        elif value is not None:
            card[column.field] = value
    return card


def _merged(cards: list[CardData], old_cards: list[CardData], fields: set[str], add: bool) -> list[CardData]:
    """The sheet's cards, then the old ones that stay: when adding, all but namesakes; otherwise endings that it lacks.

    Of the `fields` that the sheet has no column for, a card takes over its namesake's picture, and when adding all.
    """
    namesakes = {plain(card["name"]): card for card in old_cards}
    inherited = (HEADINGS.keys() if add else {"picture"}) - fields
    updated = set()
    for card in cards:
        if old := namesakes.pop(plain(card.get("name", "")), None):
            updated.add(old["number"])
            card |= {field: old[field] for field in old.keys() & inherited}
    gone = set() if add else {"idea", *map(_kind, cards)}
    kept = [card for card in old_cards if _kind(card) not in gone and not (add and card["number"] in updated)]
    return _numbered(cards, kept)


def _kind(card: CardData) -> str | None:
    return CARD_KIND.find(card.get("kind", "idea"))


def _numbered(cards: list[CardData], kept: list[CardData]) -> list[CardData]:
    """All the cards. Those without a number, and kept ones whose number is taken, get the lowest free."""
    taken = {card.get("number") for card in cards}
    for card in kept:
        if card["number"] in taken:
            card["number"] = None
        taken.add(card["number"])
    free = (number for number in range(1, limits.CARD_NUMBER + 1) if number not in taken)
    for card in cards + kept:
        if card.get("number") is None:
            card["number"] = next(free)
    return cards + kept


def _in_sheet(fault: Fault, rows: dict[int, Row]) -> Fault:
    """A card's fault, placed in its cell."""
    if fault.table != "card" or fault.entry is None or fault.entry >= len(rows):
        return fault
    number = list(rows)[fault.entry]
    column = _column_of(fault, rows[number])
    return replace(fault, row=number, column=column.heading if column else HEADINGS[fault.field][0])


def _column_of(fault: Fault, row: Row) -> SheetColumn | None:
    """Of a field's several columns, the one with the value at fault."""
    columns = [column for column in row if column.field == fault.field and fault.column in ("", column.heading)]
    holding = [column for column in columns if plain(fault.value) in plain(row[column])]
    return next(iter(holding + columns), None)


def _each_once(faults: list[Fault]) -> list[Fault]:
    """In the order of the rows. A fault that repeats down a column stands at its first row, and names the others."""
    repeats: dict[tuple[str, str, str], list[Fault]] = {}
    for fault in sorted(faults, key=lambda fault: fault.row or inf):
        repeats.setdefault((fault.reason, fault.column, fault.value), []).append(fault)
    once = [
        replace(first, more_rows=tuple(sorted({fault.row for fault in rest if fault.row and fault.row != first.row})))
        for first, *rest in repeats.values()
    ]
    if len(once) > limits.FAULTS:
        return [*once[: limits.FAULTS], Fault("too-many-faults", limit=limits.FAULTS)]
    return once
