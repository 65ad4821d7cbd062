import csv
import io
from dataclasses import replace

import pytest

from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.export import export_cards
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack, write_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.sheet import base_pack, import_cards
from ptx_desktop.wording.faults import fault_text
from ptx_desktop.wording.sheets import remarks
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


def import_into(path, folder):
    return write_pack(import_cards(path, base_pack(folder)).pack, folder)


@pytest.fixture
def read(tmp_path):
    """Import a file with these contents."""

    def imported(content):
        (tmp_path / "cards.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_cards(tmp_path / "cards.csv", SMALL)

    return imported


def ideas(sheet):
    return [card for card in pack_to_data(sheet.pack)["card"] if "kind" not in card]


def one_card(column, cell):
    card = {"name": "Idea", "colours": "gold/gold", column: cell}
    return [list(card), list(card.values())]


def test_the_first_release_s_export_still_imports():
    assert import_cards(FIXTURE / "cards.csv", SMALL).pack == SMALL


def test_the_bundled_deck_survives_a_round_trip(tmp_path):
    export_cards(bundled_pack(), tmp_path / "deck.csv")
    assert import_cards(tmp_path / "deck.csv", bundled_pack()).pack == bundled_pack()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_files_as_spreadsheets_save_them(sheet, encoding, delimiter):
    header = [f" {heading.upper().replace('COLOUR', 'COLOR')} " for heading in ROWS[0]]
    rows = [["My deck; second draft, by name"], [], ["Notes", *header[::-1]], [""] * 13]
    rows += [["check this", *row[::-1], ""] for row in ROWS[1:]]
    assert import_cards(sheet(rows, encoding, delimiter=delimiter), SMALL).pack == SMALL


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("number", "#7", 7),
        ("number", "7.0", 7),
        ("number", "1.20E+01", 12),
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
        *(("white_heat", cell, None) for cell in ("FALSE", "N", "no", "FALSO", "n/a", "☐")),
        *(("black_heat", cell, [""]) for cell in ("TRUE", "Y", "yes", "Sí", "x", "✓")),
        ("surge", "FALSE", None),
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
    pack = import_cards(sheet(one_card(column, cell)), SMALL).pack
    assert pack_to_data(pack)["card"][0].get(column) == value


@pytest.mark.parametrize(
    ("column", "cell", "reason"),
    [
        ("number", "1.000", "not-a-number"),
        ("colours", "gold", "two-colours"),
        *(("white heat", cell, "not-a-number") for cell in ("1.5", "1-2", "2?", "#REF!")),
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
    assert import_cards(sheet(rows), SMALL).pack.cards[0].colours == ("gold", "blue")


def test_ideas_alone_borrow_the_endings_and_get_free_numbers(sheet):
    rows = [["#", "Name", "Colors"], ["", "A", "Y/Y"], ["1", "B", "G/G"], ["11", "C", "B/B"]]
    pack = import_cards(sheet(rows), SMALL).pack
    assert pack.numbers("idea") == [2, 1, 11]
    assert pack.numbers("tipping-point") == [3, 12, 13, 14]
    assert pack.card[15] == SMALL.card[15]


def test_some_tipping_points_are_not_topped_up(sheet):
    assert reasons(import_cards, sheet(ROWS[:6]), SMALL) == ["tipping-point-count"]


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "+A",
        "-A",
        "@A",
        "'Tis",
        "'=A",
        "''",
        "2",
        "none",
        "-",
        "N",
        "TRUE",
        "?",
        'a "b"; c',
        "A x2",
        "🚀 <b>مرحبا</b>",
    ],
)
def test_text_stays_text(tmp_path, text):
    data = pack_to_data(SMALL)
    data["card"][0] |= {"name": text, "story": f"{text}\n{text}", "ability": f"text: {text}"}
    data["card"][0] |= {"white_heat": [text], "black_heat": [text, "", text]}
    pack, path = pack_from_data(data), tmp_path / "out.csv"
    export_cards(pack, path)
    cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert import_cards(path, SMALL).pack == pack


def test_awkward_problem_names_survive(tmp_path):
    data = pack_to_data(SMALL)
    names = ["R+D; A/B, etc", "Rock and Roll", "=Area 51", "Aging x2", "None", "0"]
    data["problem"] += [{"name": name, "sphere": "cloud"} for name in names]
    data["card"][0]["impacts"] = [*names, "Rock and Roll or Aging"]
    data["card"][1]["impacts"] = ["None"]
    export_cards(pack := pack_from_data(data), tmp_path / "out.csv")
    assert import_cards(tmp_path / "out.csv", pack).pack == pack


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
        (3, "White", "too-much-heat"),
        (3, "Colors", "unknown-word"),
        (5, "F", "stray-cell"),
        (5, "Name", "missing"),
        (5, "Impacts", "unknown-impact"),
    ]
    assert fault_text(faults[1]) == (
        f"{path}, row 3, column “Colors”: “bleu” is not one of: gold, green, blue, orange. Did you mean “blue”?"
    )
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "cut-short"),
        (b"A,YG\n", "no-header"),
        (b"name,colours\n", "no-cards"),
        (b"name,story\nA,B\nC,D\n", "missing-column"),
        (b"name,colurs\nA,YY\n", "unknown-column"),
        (b'name,colours\n"A,YY\nB,GG\n', "bad-quotes"),
        (b"PK\x03\x04name,colours", "not-a-sheet"),
        (b"name,colours\n" + b"A,YY\n" * (limits.CARDS + 1), "too-many-cards"),
        (b"name,colours\n" + b"A\n" * (limits.SHEET_ROWS + 1), "too-many-rows"),
        (b"name,colours" + b",note" * 99 + b"\nA,YG\n", "too-many-columns"),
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
    assert reasons(export_cards, SMALL, tmp_path / "out" / "taken") == ["not-a-file"]
    assert not contents(tmp_path / "out")


@pytest.mark.parametrize("cell", ["+".join(["zork and zork"] * 8), "wild x99", "company " + "q " * 400])
def test_a_rambling_cell_is_one_fault(tmp_path, cell):
    (tmp_path / "long.csv").write_text(f"name,colours,impacts\nKites,YB,{cell}\n")
    assert len(reasons(import_cards, tmp_path / "long.csv", SMALL)) == 1


def test_the_list_of_faults_has_an_end(read):
    rows = "".join(f"Kites,YB,{heat},{heat}\n" for heat in range(10, 610))
    assert reasons(read, f"name,colours,white,black\n{rows}") == ["too-much-heat"] * 1000 + ["too-many-faults"]


def test_a_fault_that_repeats_is_reported_once_with_its_rows(read):
    rows = "".join(f"Kites,YB,{impact}\n" for impact in ("groth", "groth", "groth", "famin", "growth", "groth"))
    first, second = faults_of(read, f"name,colours,impacts\n{rows}")
    assert "rows 2–4, 7, column “impacts”: “groth”" in fault_text(first)
    assert "row 5, column “impacts”: “famin”" in fault_text(second)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Educación", "Niño", "Neuralink™"]),
        ("mac-roman", ["Educación", "Niño"]),
        ("cp1252", ["Women’s Health – now"]),
        ("cp1252", ["Neuralink™"]),
        ("cp1250", ["Łódź przyszłości"]),
        ("cp1251", ["Привет мир"]),
    ],
)
def test_text_without_a_byte_order_mark(read, encoding, names):
    text = "name,colours\n" + "".join(f"{name},YG\n" for name in names)
    sheet = read(text.encode(encoding))
    assert [card["name"] for card in ideas(sheet)] == names
    assert any("accents were guessed" in line for line in remarks(sheet)) == (encoding != "utf-8")


def test_the_only_accent_may_come_late_in_a_long_file(read):
    text = "name,colours,notes\n" + f"Kites,YG,{'la ' * 30_000}\n" * 3 + "Niño,YG\n"
    assert ideas(read(text))[-1]["name"] == "Niño"


@pytest.mark.parametrize(
    ("headings", "cells", "fields"),
    [
        ("impact,impact 2", "Famine,growth", {"impacts": ["Famine", "growth"]}),
        ("Impact #2,Impact #1", "Famine,growth", {"impacts": ["growth", "Famine"]}),
        ("first effect,2nd effect", "Famine,growth", {"impacts": ["Famine", "growth"]}),
        ("impact,impact,impact", "Famine,-,growth", {"impacts": ["Famine", "growth"]}),
        ("white heat 1,white heat 2", "Unions,x", {"white_heat": ["Unions", ""]}),
        (
            "habilidad,calor blanco,historia",
            "free import,1,Hola",
            {"ability": "free import", "white_heat": [""], "story": "Hola"},
        ),
        ("Numero,Calor negro,Impacto 1", "7,2,growth", {"number": 7, "black_heat": ["", ""], "impacts": ["growth"]}),
    ],
)
def test_headings_as_people_write_them(read, headings, cells, fields):
    sheet = read(f"name,colours,{headings}\nA,YG,{cells}\n")
    assert ideas(sheet) == [{"number": 1, "name": "A", "colours": ["gold", "green"], **fields}]
    assert not sheet.columns.ignored


def test_a_fault_names_the_right_one_of_several_columns(read):
    (fault,) = faults_of(read, "name,colours,impact,impact 2\nA,YG,Famine,groth\n")
    assert fault.column == "impact 2"


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("Sleeved", "x", "Column A, “Sleeved”, was ignored."),
        ("Storey", "Once", "Column A, “Storey”, was ignored. Did you mean “story”?"),
        ("Title", "Dr", "Column A, “Title”, was ignored."),
        ("Nombre", "Algas", "Column A, “Nombre”, was ignored."),
        ("Type", "promo", "Column A, “Type”, was ignored."),
        ("ID", "PT-7", "Column A, “ID”, was ignored."),
        ("", "bent", "Column A was ignored: it has no heading."),
    ],
)
def test_an_owners_column_is_listed_and_blocks_nothing(read, heading, cell, said):
    sheet = read(f"{heading},Name,Colours\n{cell},Kelp,YG\n")
    assert ideas(sheet) == [{"number": 1, "name": "Kelp", "colours": ["gold", "green"]}]
    assert remarks(sheet) == [said]


@pytest.mark.parametrize(
    "row",
    [
        ",,,50%",
        ",Total,54,",
        "Total,54,54,",
        "111,Total,,",
        ",,Count:,4",
        ",First World,,",
        "55,,,",
        ",Sum,=B9,,,spilt",
    ],
)
def test_an_owners_row_is_listed_and_blocks_nothing(read, row):
    sheet = read(f"#,Name,Colours,Sleeved\n{row}\n,Kelp Towns,gold/green,x\n,,FALSE,FALSE\n")
    assert [card["name"] for card in ideas(sheet)] == ["Kelp Towns"]
    assert list(sheet.ignored_rows) == [2]
    assert remarks(sheet)[-1].startswith("Row 2, “")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("7,Kites,,", "two-colours"),
        (",Kites,,Aloft", "two-colours"),
        (",,YG,", "missing"),
        (",A,YG,Up, up", "stray-cell"),
    ],
)
def test_an_unfinished_card_is_refused(read, row, reason):
    assert reasons(read, f"#,Name,Colours,Story\n{row}\n,Kelp,YG,\n") == [reason]


def test_a_card_sorted_above_the_headings_is_still_a_card(read):
    sheet = read("My box, first draft\nKelp,YG\nName,Colours\nSky Farms,BB\n")
    assert [card["name"] for card in ideas(sheet)] == ["Kelp", "Sky Farms"]
    assert sheet.ignored_rows == {1: "My box, first draft"}


def test_a_second_column_for_one_field_is_listed_and_blocks_nothing(read):
    sheet = read("name,colours,description,description\nKelp,YG,Tall,bent corner\n")
    assert ideas(sheet)[0]["story"] == "Tall"
    assert remarks(sheet) == ["Column D, “description”, was ignored."]


@pytest.mark.parametrize(
    ("cells", "squares"),
    [
        (["F", "No.", "N.A.", "ninguno", "nein", "✗", "❌", "=FALSE()"], 0),
        (["T", "ja", "×", "✅", "✔\ufe0f", "=TRUE()"], 1),
        (["xx", "X X", "✓✓", "2x", "x2", "dos"], 2),
    ],
)
def test_a_mark_or_a_count_never_becomes_the_name_of_a_square(read, cells, squares):
    sheet = read("name,colours,white heat\n" + "".join(f"Kelp,YG,{cell}\n" for cell in cells))
    assert [card.get("white_heat", []) for card in ideas(sheet)] == [[""] * squares] * len(cells)
