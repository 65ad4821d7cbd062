"""A pack's cards to and from a spreadsheet, one row a card."""

import csv
import io
from dataclasses import replace
from pathlib import Path
from typing import Any

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError, shown
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.cells import read_cell, write_cell
from ptx_desktop.storage.packs.folder import bundled_pack, holds_pack, read_pack, write_pack
from ptx_desktop.storage.packs.grid import HALVES, HEADINGS, Grid, read_grid
from ptx_desktop.storage.packs.phrases import Names
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.words import CARD_KIND, PhraseError


def export_cards(pack: Pack, path: Path) -> None:
    """Write comma-separated UTF-8, with the byte-order mark that Excel needs to read it as such."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(headings[0] for headings in HEADINGS.values())
    for card in pack_to_data(pack)["card"]:
        card.setdefault("kind", "idea")
        writer.writerow(write_cell(field, card[field]) if field in card else "" for field in HEADINGS)
    write_bytes(path, text.getvalue().encode("utf-8-sig"))


def import_cards(path: Path, base: Pack) -> Pack:
    """`base` with the sheet's cards in place of its own, or a `StorageError` with every fault.

    A sheet with no tipping points, or with no plurality card, keeps those of `base`.
    """
    try:
        return _import(read_grid(path), base)
    except StorageError as error:
        faults = sorted(error.faults, key=lambda fault: (fault.row is None, fault.row))
        if len(faults) > limits.FAULTS:
            faults = [*faults[: limits.FAULTS], Fault("too-many-faults", limit=limits.FAULTS)]
        raise StorageError(*(replace(fault, file=str(path)) for fault in faults)) from None


def import_into(path: Path, folder: Path) -> Pack:
    """Import a sheet and write the pack to `folder`; a fault writes nothing.

    A pack that is already there keeps everything but its cards, which go to its backups. Otherwise the
    other components are the bundled pack's, and the pack is named after the folder.
    """
    if holds_pack(folder):
        base = read_pack(folder)
    else:
        name = " ".join(shown(folder.resolve().name).split())
        base = replace(bundled_pack(), name=name or bundled_pack().name)
    pack = import_cards(path, base)
    write_pack(pack, folder)
    return pack


def _import(grid: Grid, base: Pack) -> Pack:
    faults = list(grid.faults)
    absent = _absent_columns(grid)
    blamed = {fault.suggestion for fault in faults}
    faults += [Fault("missing-column", field, row=grid.header_row) for field in absent if field not in blamed]
    if not grid.rows:
        raise StorageError(*faults, Fault("no-cards"))
    names = Names.of(base)
    cards = [_read_card(grid, row, names, faults) for row in grid.rows]
    data = pack_to_data(base)
    data["card"] = _numbered(cards, _borrowed(cards, data["card"]))
    try:
        pack = pack_from_data(data)
    except StorageError as error:
        known = {(fault.row, fault.field) for fault in faults}
        placed = (_in_sheet(fault, grid) for fault in error.faults if fault.field not in absent)
        raise StorageError(*faults + [f for f in placed if (f.row, f.field) not in known]) from None
    if faults:
        raise StorageError(*faults)
    return pack


def _absent_columns(grid: Grid) -> list[str]:
    """Of the columns that no deck can do without."""
    present = set(grid.headings) | ({"colours"} if HALVES.keys() <= grid.headings.keys() else set())
    return [field for field in ("name", "colours") if field not in present]


def _read_card(grid: Grid, row: int, names: Names, faults: list[Fault]) -> dict[str, Any]:
    card: dict[str, Any] = {}
    for field, text in grid.rows[row].items():
        try:
            card[field] = read_cell(field, text, names)
        except PhraseError as error:
            column = grid.headings[field]
            faults.append(
                Fault(error.reason, shown(error.value), limit=error.limit, field=field, row=row, column=column)
            )
    if halves := [colour for half in HALVES if (colour := card.pop(half, None))]:
        card["colours"] = (card.get("colours") or []) + halves
    return card


def _borrowed(cards: list[dict[str, Any]], base_cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The base pack's cards of each ending kind that the sheet lacks."""
    kinds = {"idea"} | {CARD_KIND.find(card.get("kind") or "idea") for card in cards}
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


def _in_sheet(fault: Fault, grid: Grid) -> Fault:
    if fault.table != "card" or fault.entry is None or fault.entry >= len(grid.rows):
        return fault
    column = grid.headings.get(fault.field) or HEADINGS[fault.field][0]
    return replace(fault, row=list(grid.rows)[fault.entry], column=column)
