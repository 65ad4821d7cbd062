"""What `ptx pack` says it ignored, kept and cannot draw."""

import json
from pathlib import Path

import pytest

from ptx_desktop.cli import main
from tests.storage.packs.samples import small_folder


@pytest.fixture
def ptx(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(["pack", *line.split()]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line else out + err

    return run


def test_an_import_lists_what_it_ignored_and_where_the_old_cards_are(ptx):
    Path("box.csv").write_text("Name,Colours,Sleeved\n,,50%\nKelp Towns,gold/green,x\n")
    result = ptx("import box.csv mine --json")
    assert (result["ideas"], result["ignored_columns"], result["ignored_rows"]) == (1, ["Sleeved"], [2])
    assert result["kept"] is None
    Path("box.csv").write_text("Name,Colours,Sleeved\n,,50%\nKites,gold/green,x\n")
    assert ptx("import box.csv mine").splitlines()[2:] == [
        "Column C, “Sleeved”, was ignored.",
        "Row 2, “50%”, was ignored: it is not a card with colours.",
        f"The files that were replaced are in {Path('mine/backups/1')}.",
    ]
    assert "Kelp Towns" in Path("mine/backups/1/cards.toml").read_text("utf-8")


def test_an_export_keeps_an_edited_sheet_but_not_its_own_twin(ptx):
    Path("cards.csv").write_text("my edits")
    assert "cards.old-1.csv" in ptx("export cards.csv")
    assert Path("cards.old-1.csv").read_text() == "my edits"
    assert ptx("export cards.csv --json")["kept"] is None


def test_a_check_refuses_a_picture_that_cannot_be_drawn_and_names_an_absent_one(ptx, tmp_path):
    picture = small_folder(tmp_path) / "pictures" / "dot.png"
    assert ptx("check small --json")["missing_pictures"] == []
    picture.write_text("no picture")
    assert "dot.png: This is not a PNG" in ptx("check small", status=2)
    picture.unlink()
    assert "The pack has no picture “dot.png”" in ptx("check small")


def test_a_filled_pack_grows_by_adding_and_exports_only_its_own_cards(ptx):
    Path("one.csv").write_text("Name,Colours\nKites,YG\n")
    Path("two.csv").write_text("Name,Colours\nKelp,BB\n")
    assert ptx("import one.csv mine --fill --json")["borrowed"] == 115
    assert ptx("import two.csv mine --add --json")["borrowed"] == 114
    ptx("export out.csv --pack mine")
    assert len(Path("out.csv").read_text("utf-8").splitlines()) == 3
