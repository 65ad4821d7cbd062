"""Workbooks, and adding a sheet's cards to a pack."""

from dataclasses import replace
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from ptx_desktop.rules.components import Card
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.export import export_cards
from ptx_desktop.storage.packs.fill import emptied
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.grid import read_grid
from ptx_desktop.storage.packs.sheet import import_cards, understand

EMPTY = emptied(bundled_pack())
KITES = [["Name", "Colours"], ["Kites", "YG"]]


@pytest.fixture
def book(tmp_path):
    def write(merged=(), **sheets):
        workbook = Workbook()
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for cells in merged:
                sheet.merge_cells(cells)
        workbook.save(tmp_path / "box.xlsx")
        return tmp_path / "box.xlsx"

    return write


def rewrite(path, old, new):
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content.replace(old, new))


def faults(path):
    with pytest.raises(StorageError) as error:
        import_cards(path, EMPTY)
    return [(fault.reason, fault.row) for fault in error.value.faults]


def test_an_export_has_lists_and_no_formulas_and_comes_back_the_same(tmp_path):
    texts = ["=1+1", "+a", "-b", "@c", "'d", "'=e", "1-2", "007", "#REF!"]
    odd = [Card(200 + at, text, colours=("gold", "blue"), story=text) for at, text in enumerate(texts)]
    pack = replace(bundled_pack(), cards=(*bundled_pack().cards, *odd))
    export_cards(pack, tmp_path / "box.xlsx")
    assert import_cards(tmp_path / "box.xlsx", bundled_pack()).pack == pack
    cards, phrases = load_workbook(tmp_path / "box.xlsx")
    assert {cell.data_type for row in cards for cell in row} == {"s", "n"}
    offers = {str(offer.sqref)[0]: offer.formula1 for offer in cards.data_validations.dataValidation}
    assert (cards["E1"].value, offers["E"]) == ("surge", "Phrases!$C$2:$C$5")
    assert [cell.value for cell in phrases["C"][:5]] == ["surge", "gold", "green", "blue", "orange"]


def test_a_title_gaps_and_merged_cells(book):
    rows = [
        ["My box"],
        [],
        ["No", "Name", "Colours", "Surge", "Impacts"],
        [7.0, "Kelp", "YG", "blue", "growth", "Famine"],
    ]
    path = book(["A1:F1", "E3:F3", "D4:D6"], Box=[*rows, [], [" 8", "Kites", "BB"]])
    cards = import_cards(path, EMPTY).pack.cards
    assert [(card.number, card.surge, len(card.impacts)) for card in cards] == [(7, "blue", 2), (8, "blue", 0)]


def test_a_formula_gives_its_stored_result_and_is_refused_without_one(book):
    path = book(Box=[["Name", "Colours", "White heat"], ["Kites", "YG", "=1+1"]])
    assert faults(path) == [("formula-without-value", 2)]
    rewrite(path, b"</f><v />", b"</f><v>2</v>")
    assert import_cards(path, EMPTY).pack.cards[0].white_heat == ("", "")


def test_dates_and_errors_are_faults_only_in_a_card_s_columns(book):
    day = datetime(2020, 1, 2)
    rows = [["Name", "Colours", "White heat", "Bought"], ["A", "YG", day], ["#N/A", "YG"], ["C", "YG", 1, day]]
    assert faults(book(Box=rows)) == [("date-cell", 2), ("formula-error", 3)]


def test_of_several_sheets_the_first_with_cards_is_read(book):
    path = book(Notes=[["Name", "Price"]], Ideas=KITES, More=[KITES[0], ["Kelp", "BB"]])
    first, other = import_cards(path, EMPTY), import_cards(path, EMPTY, tab="More")
    assert (first.pack.cards[0].name, first.other_tabs, other.pack.cards[0].name) == (
        "Kites",
        ["Notes", "More"],
        "Kelp",
    )


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"</sheetData>", b" " * limits.UNPACKED_WORKBOOK_BYTES, "unpacks-too-large"),
        (b"</sheetData>", b"<", "not-a-sheet"),
        (b'r="B2"', b'r="XFD2"', "too-many-columns"),
    ],
    ids=["large", "damaged", "wide"],
)
def test_a_bad_workbook_gives_its_cause(book, old, new, reason):
    path = book(Box=KITES)
    rewrite(path, old, new)
    assert faults(path)[0][0] == reason


def test_adding_updates_namesakes_and_loses_no_card(book):
    kites = Card(1, "Kites", colours=("blue", "blue"), story="Up.", picture="kites.jpg")
    base = replace(EMPTY, cards=(kites, Card(2, "Kelp", colours=("blue", "blue"))))
    path = book(Box=[["No", "Name", "Colours"], [2, "Kites", "YG"]])
    added = import_cards(path, base, add=True).pack
    assert added.cards == (replace(kites, number=2, colours=("gold", "green")), replace(base.cards[1], number=1))
    assert [(card.story, card.picture) for card in import_cards(path, base).pack.cards] == [("", "kites.jpg")]


@pytest.mark.parametrize("rows", [[["Karte", "Farben"], KITES[1]], KITES[1:]])
def test_meanings_can_be_given_to_unknown_headings_or_to_none(book, rows):
    reading = understand(read_grid(book(Box=rows)), EMPTY, {0: "name", 1: "colours"}, add=False)
    assert reading.pack.cards == (Card(1, "Kites", colours=("gold", "green")),)
