import csv
import io
from dataclasses import replace

import pytest

from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.sheet import export_cards, import_cards, import_into
from ptx_desktop.wording.faults import fault_text
from tests.storage.packs.samples import FIXTURE, SMALL, contents, faults_of, reasons, small_folder

ROWS = list(csv.reader(io.StringIO((FIXTURE / "cards.csv").read_text("utf-8-sig"))))


@pytest.fixture
def sheet(tmp_path):
    def write(rows, encoding="utf-8", **dialect):
        path = tmp_path / "sheet.csv"
        with path.open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
        return path

    return write


def one_card(column, cell):
    card = {"name": "Idea", "colours": "gold/gold", column: cell}
    return [list(card), list(card.values())]


def test_the_first_release_s_export_still_imports():
    assert import_cards(FIXTURE / "cards.csv", SMALL) == SMALL


def test_the_bundled_deck_survives_a_round_trip(tmp_path):
    export_cards(bundled_pack(), tmp_path / "deck.csv")
    assert import_cards(tmp_path / "deck.csv", bundled_pack()) == bundled_pack()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_files_as_spreadsheets_save_them(sheet, encoding, delimiter):
    header = [f" {heading.upper().replace('COLOUR', 'COLOR')} " for heading in ROWS[0]]
    rows = [["My deck; second draft, by name"], [], ["Notes", *header[::-1]], [""] * 13]
    rows += [["check this", *row[::-1], ""] for row in ROWS[1:]]
    assert import_cards(sheet(rows, encoding, delimiter=delimiter), SMALL) == SMALL


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("number", "#7", 7),
        ("number", "7.0", 7),
        ("colours", "Gold/Blue", ["gold", "blue"]),
        ("colours", "yellow green", ["gold", "green"]),
        ("colours", "YB", ["gold", "blue"]),
        ("colours", "Transbiology + Group Dynamics", ["gold", "green"]),
        ("colours", "o-g", ["orange", "green"]),
        ("surge", "Y", "gold"),
        ("surge", "none", None),
        ("white_heat", "2", ["", ""]),
        ("white_heat", "0", None),
        ("white_heat", "Luddites, Unions", ["Luddites", "Unions"]),
        ("white_heat", "Bread, not bots\nUnions", ["Bread, not bots", "Unions"]),
        ("black_heat", "Gray Goo x2", ["Gray Goo"] * 2),
        ("black_heat", "1 black", [""]),
        ("impacts", "resilience x3", ["social resilience"] * 3),
        ("impacts", "2x growth; Social Resilience twice", ["growth"] * 2 + ["social resilience"] * 2),
        ("impacts", "wild problem\r\nRECESSION + growth (2)", ["any problem", "recession", "growth", "growth"]),
        ("impacts", "famine or slums, then growth", ["Famine or Slums", "growth"]),
        ("impacts", "disruption and Aging", ["disruption", "Aging"]),
        ("impacts", "-", None),
        ("ability", "Wild Patents G", "wild patents green"),
        ("emblem", "Head Cog, broom", ["head-cog", "broom"]),
        ("story", "None", "None"),
    ],
)
def test_cells_as_people_type_them(sheet, column, cell, value):
    pack = import_cards(sheet(one_card(column, cell)), SMALL)
    assert pack_to_data(pack)["card"][0].get(column) == value


@pytest.mark.parametrize(
    ("column", "cell", "reason"),
    [
        ("number", "1.000", "not-a-number"),
        ("colours", "gold", "two-colours"),
        ("white heat", "1.5", "not-a-number"),
        ("white heat", "999999999", "too-much-heat"),
        ("impacts", "Famine, Slums or Aging", "ambiguous-comma"),
        ("impacts", "growth x99", "too-many"),
        ("impacts", "groth x3", "unknown-impact"),
        ("ability", "You may fly.", "unknown-ability"),
    ],
)
def test_a_bad_cell_is_named(sheet, column, cell, reason):
    (fault,) = faults_of(import_cards, sheet(one_card(column, cell)), SMALL)
    assert (fault.row, fault.column, fault.reason) == (2, column, reason)


def test_a_column_for_each_colour(sheet):
    rows = [["Name", "Color 2", "Color 1"], ["Idea", "blue", "Y"]]
    assert import_cards(sheet(rows), SMALL).cards[0].colours == ("gold", "blue")


def test_ideas_alone_borrow_the_endings_and_get_free_numbers(sheet):
    rows = [["#", "Name", "Colors"], ["", "A", "Y/Y"], ["1", "B", "G/G"], ["11", "C", "B/B"]]
    pack = import_cards(sheet(rows), SMALL)
    assert pack.numbers("idea") == [2, 1, 11]
    assert pack.numbers("tipping-point") == [3, 12, 13, 14]
    assert pack.card[15] == SMALL.card[15]


def test_some_tipping_points_are_not_topped_up(sheet):
    assert reasons(import_cards, sheet(ROWS[:6]), SMALL) == ["tipping-point-count"]


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+A", "-A", "@A", "'Tis", "'=A", "''", "2", "none", "-", 'a "b"; c', "A x2", "🚀 <b>مرحبا</b>"],
)
def test_text_stays_text(tmp_path, text):
    data = pack_to_data(SMALL)
    data["card"][0] |= {"name": text, "story": f"{text}\n{text}", "ability": f"text: {text}"}
    data["card"][0] |= {"white_heat": [text], "black_heat": [text, "", text]}
    pack, path = pack_from_data(data), tmp_path / "out.csv"
    export_cards(pack, path)
    cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert import_cards(path, SMALL) == pack


def test_awkward_problem_names_survive(tmp_path):
    data = pack_to_data(SMALL)
    names = ["R+D; A/B, etc", "Rock and Roll", "=Area 51", "Aging x2", "None", "0"]
    data["problem"] += [{"name": name, "sphere": "cloud"} for name in names]
    data["card"][0]["impacts"] = [*names, "Rock and Roll or Aging"]
    data["card"][1]["impacts"] = ["None"]
    export_cards(pack := pack_from_data(data), tmp_path / "out.csv")
    assert import_cards(tmp_path / "out.csv", pack) == pack


def test_every_fault_is_listed_and_nothing_is_written(sheet, tmp_path):
    path = sheet(
        [
            ["My cards"],
            ["Name", "Colors", "White", "Impacts", "Storey"],
            ["A", "gold/bleu", "9", "growth"],
            [],
            ["", "Y/Y", "", "Famin", "", "spilt"],
        ]
    )
    faults = faults_of(import_into, path, tmp_path / "new")
    assert [(fault.row, fault.column, fault.reason) for fault in faults] == [
        (2, "E", "unknown-column"),
        (3, "White", "too-much-heat"),
        (3, "Colors", "unknown-word"),
        (5, "F", "stray-cell"),
        (5, "Name", "missing"),
        (5, "Impacts", "unknown-impact"),
    ]
    assert fault_text(faults[2]) == (
        f"{path}, row 3, column “Colors”: “bleu” is not one of: gold, green, blue, orange. Did you mean “blue”?"
    )
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "no-header"),
        (b"name,colours\n", "no-cards"),
        (b"name,story\nA,B\nC,D\n", "missing-column"),
        (b"name,colours,heat\nA,YY,2\n", "unknown-column"),
        (b"name,colours,colors\nA,YY,BB\n", "repeated-column"),
        (b'name,colours\n"A,YY\nB,GG\n', "bad-quotes"),
        (b"PK\x03\x04name,colours", "not-a-sheet"),
        (b"name,colours\n" + b"A,YY\n" * (limits.CARDS + 1), "too-many-rows"),
        (b"name,colours\n" + b"A," * 200, "too-many-columns"),
        (b"name,colours\n" + b"A" * 200_000, "too-long"),
        (b"A" * (limits.TEXT_BYTES + 1), "too-large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_gives_its_cause(tmp_path, content, reason):
    (tmp_path / "bad.csv").write_bytes(content)
    assert reasons(import_cards, tmp_path / "bad.csv", SMALL) == [reason]


def test_importing_into_a_folder_of_other_files(sheet, tmp_path):
    folder = tmp_path / "My Box"
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    (folder / "cards.toml").write_text("also mine")
    import_into(sheet(one_card("story", "")), folder)
    pack = read_pack(folder)
    assert (pack.name, pack.spaces, len(pack.cards)) == ("My Box", bundled_pack().spaces, 6)
    assert contents(folder).items() >= {("notes.txt", b"mine"), ("backups/1/cards.toml", b"also mine")}


def test_importing_into_a_pack_replaces_only_its_cards(sheet, tmp_path):
    folder = small_folder(tmp_path)
    before = contents(folder)
    import_into(sheet(one_card("story", "")), folder)
    pack, after = read_pack(folder), contents(folder)
    assert pack.cards[0].name == "Idea"
    assert replace(pack, cards=SMALL.cards) == SMALL
    assert after.pop("backups/1/cards.toml") == before.pop("cards.toml")
    assert after.items() > before.items()


def test_an_export_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "out" / "taken").mkdir(parents=True)
    assert reasons(export_cards, SMALL, tmp_path / "out" / "taken") == ["unwritable"]
    assert not contents(tmp_path / "out")


@pytest.mark.parametrize("cell", ["+".join(["zork and zork"] * 8), "wild x99", "company " + "q " * 400])
def test_a_rambling_cell_is_one_fault(tmp_path, cell):
    (tmp_path / "long.csv").write_text(f"name,colours,impacts\nKites,YB,{cell}\n")
    assert len(reasons(import_cards, tmp_path / "long.csv", SMALL)) == 1


def test_the_list_of_faults_has_an_end(tmp_path):
    (tmp_path / "hot.csv").write_text("name,colours,white,black\n" + "Kites,YB,9,9\n" * 600)
    assert reasons(import_cards, tmp_path / "hot.csv", SMALL) == ["too-much-heat"] * 1000 + ["too-many-faults"]
