"""A pack's cards to and from a spreadsheet, one row a card."""

import csv
import io
import re
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any, Final

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError, about, shown
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.cells import read_cell, says_nothing, split_colours, whole_number, write_cell
from ptx_desktop.storage.packs.columns import HEADINGS, IgnoredColumn, SheetColumn, letter, read_columns
from ptx_desktop.storage.packs.folder import bundled_pack, holds_pack, read_pack
from ptx_desktop.storage.packs.grid import Grid, read_grid
from ptx_desktop.storage.packs.phrases import PackNames
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.words import CARD_KIND, COLOUR, plain

Row = dict[SheetColumn, str]

# What a row of totals holds: marks, counts, formulas and their label.
_FIGURE: Final = re.compile(r"[\W\d]*$|[=\d]|(totals?|totales|sum|suma|count)\W*$", re.IGNORECASE)


@dataclass(frozen=True)
class ImportedSheet:
    """A pack with a sheet's cards, and all that the sheet holds besides."""

    pack: Pack
    ignored_columns: list[IgnoredColumn]
    ignored_rows: dict[int, str]  # what each one says, by its number


def export_cards(pack: Pack, path: Path) -> Path | None:
    """Write comma-separated UTF-8, with the byte-order mark that Excel needs to read it as such.

    Returns where the file that was at `path` now is, if it held anything else.
    """
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(headings[0] for headings in HEADINGS.values())
    for card in pack_to_data(pack)["card"]:
        card.setdefault("kind", "idea")
        writer.writerow(write_cell(field, card[field]) if field in card else "" for field in HEADINGS)
    return write_bytes(path, text.getvalue().encode("utf-8-sig"), keep_old=True)


def base_pack(folder: Path) -> Pack:
    """What an import into `folder` starts from: the pack that is there, or the bundled one under the folder's name."""
    if holds_pack(folder):
        return read_pack(folder)
    name = " ".join(shown(folder.resolve().name).split())
    return replace(bundled_pack(), name=name or bundled_pack().name)


def import_cards(path: Path, base: Pack) -> ImportedSheet:
    """`base` with the sheet's cards in place of its own, or a `StorageError` with every fault.

    A sheet with no tipping points, or with no plurality card, keeps those of `base`.
    """
    with about(path):
        return _import(read_grid(path), base)


def _import(grid: Grid, base: Pack) -> ImportedSheet:
    below = {number: cells for number, cells in grid.rows.items() if number > grid.header_row}
    columns = read_columns(grid.header, below.values())
    if columns.faults:
        raise StorageError(*(replace(fault, row=grid.header_row) for fault in columns.faults))
    rows, ignored, faults = {}, {}, []
    for number, cells in grid.rows.items():
        row = {column: cells[column.at].strip() for column in columns.known if column.at < len(cells)}
        if _is_card(row) if number in below else _has_colours(row):
            rows[number] = row
            faults += _overflow(cells, len(grid.header), number)
        elif said := [cell.strip() for cell in cells if not says_nothing(cell)]:
            ignored[number] = shown(", ".join(said))
    if not rows:
        raise StorageError(Fault("no-cards"))
    if len(rows) > limits.CARDS:
        raise StorageError(Fault("too-many-cards", limit=limits.CARDS, row=list(rows)[limits.CARDS]))
    names = PackNames.of(base)
    cards = [_read_card(row, number, names, faults) for number, row in rows.items()]
    data = pack_to_data(base)
    data["card"] = _numbered(cards, _borrowed(cards, data["card"]))
    try:
        pack = pack_from_data(data)
    except StorageError as error:
        known = {(fault.row, fault.field) for fault in faults}
        placed = (_in_sheet(fault, rows) for fault in error.faults)
        faults += [fault for fault in placed if (fault.row, fault.field) not in known]
    if faults:
        raise StorageError(*_each_once(faults))
    return ImportedSheet(pack, columns.ignored, ignored)


def _is_card(row: Row) -> bool:
    """Whether a row sets out to be a card, sound or not. Totals, notes and subheadings do not."""
    worded = {column.field for column, cell in row.items() if not says_nothing(cell) and not _FIGURE.match(cell)}
    numbered = any(column.field == "number" and whole_number(cell) for column, cell in row.items())
    if worded & {"colours", "impacts", "ability"}:
        return True
    return "name" in worded and (numbered or bool(worded - {"name", "number"}))


def _has_colours(row: Row) -> bool:
    """Above the headings a row is a title, unless sorting has put a card there."""
    colours = [colour for column, cell in row.items() if column.field == "colours" for colour in split_colours(cell)]
    return len(colours) == 2 and all(map(COLOUR.find, colours))


def _overflow(cells: list[str], width: int, number: int) -> list[Fault]:
    """A spreadsheet program makes its rows equally long, so a longer one has a separator in some text."""
    strays = [at for at in range(width, len(cells)) if cells[at].strip()]
    return [Fault("stray-cell", row=number, column=letter(at)) for at in strays[:1]]


def _read_card(row: Row, number: int, names: PackNames, faults: list[Fault]) -> dict[str, Any]:
    card: dict[str, Any] = {}
    for column, cell in row.items():
        try:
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


def _borrowed(cards: list[dict[str, Any]], base_cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The base pack's cards of each ending kind that the sheet lacks."""
    kinds = {"idea"} | {CARD_KIND.find(card.get("kind", "idea")) for card in cards}
    return [card for card in base_cards if CARD_KIND.find(card.get("kind", "idea")) not in kinds]


def _numbered(cards: list[dict[str, Any]], borrowed: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """All the cards. Those without a number, and borrowed ones whose number is taken, get the lowest free."""
    taken = {card.get("number") for card in cards}
    for card in borrowed:
        if card["number"] in taken:
            card["number"] = None
        taken.add(card["number"])
    free = (number for number in range(1, limits.CARD_NUMBER + 1) if number not in taken)
    for card in cards + borrowed:
        if card.get("number") is None:
            card["number"] = next(free)
    return cards + borrowed


def _in_sheet(fault: Fault, rows: dict[int, Row]) -> Fault:
    """A card's fault, placed in its cell. Of a field's several columns, that is the one with the value at fault."""
    if fault.table != "card" or fault.entry is None or fault.entry >= len(rows):
        return fault
    number = list(rows)[fault.entry]
    cells = {column: cell for column, cell in rows[number].items() if column.field == fault.field}
    holding = [column for column, cell in cells.items() if plain(fault.value) in plain(cell)]
    heading = next((column.heading for column in (*holding, *cells)), HEADINGS[fault.field][0])
    return replace(fault, row=number, column=heading)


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
