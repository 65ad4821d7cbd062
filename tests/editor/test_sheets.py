"""Spreadsheets in the editor, and the test of a pack."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import Qt

from ptx_desktop.jobs import pack_trial
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.storage.packs.folder import read_pack
from tests.editor.desk import click, file_named, press, push, type_keys, typing, words
from tests.storage.packs.samples import contents


@pytest.fixture(autouse=True)
def _thread_for_a_worker(monkeypatch):
    """Starting a process for each dialog would take a second."""
    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(Pool, "submit", lambda _pool, job: thread.submit(job))
        yield


@pytest.fixture
def importing(qtbot, tmp_path):
    def begin(desk, text, *steps, then=()):
        def look_over(dialog):
            for step in steps:
                qtbot.waitUntil(lambda: not dialog.busy)
                step(dialog)

        if text:
            (tmp_path / "Loft.csv").write_text(text, "utf-8")
        desk.press("Ctrl+I", file_named(tmp_path / ("Loft.csv" if text else "Loft.xlsx")), look_over, *then)

    return begin


def notes(dialog):
    return [dialog.notes.item(row).text() for row in range(dialog.notes.count())]


def replace_cards(dialog):
    dialog.mode.setFocus()
    press("Down")


def test_an_export_keeps_the_file_that_was_there_and_comes_back(desk, mine, importing, tmp_path):
    def read(dialog):
        assert "Loft.old-1.xlsx" in words(dialog)
        push("Close")(dialog)

    (tmp_path / "Loft.xlsx").write_text("my edits")
    desk.press("Ctrl+E", file_named(tmp_path / "Loft"), read)
    assert (tmp_path / "Loft.old-1.xlsx").read_text() == "my edits"
    importing(desk, "", push("Import"))
    assert read_pack(mine.folder) == mine.pack


def test_an_import_from_the_bundled_pack_makes_a_playable_new_one(open_editor, importing):
    desk = open_editor()
    importing(desk, "Name;Colors\nKites;YB\n", push("Import"), then=[typing("\n")])
    pack = desk.window.bench.installed.pack
    assert (pack.name, pack.card[1].name, len(pack.borrowed)) == ("Loft", "Kites", 115)


def test_replacing_says_what_goes_and_can_be_undone(desk, mine, importing):
    def agree(dialog):
        assert "Ideas now: 2. Ideas afterwards: 1." in words(dialog)
        assert [line.split(",")[0] for line in notes(dialog)] == ["Column C", "Row 2"]
        push("Import")(dialog)

    importing(desk, "Name,Colours,Sleeved\n,,50%\nKelp,YG,x\n", replace_cards, agree)
    assert read_pack(mine.folder).card[1].name == "Kelp"
    assert "Kites" in (mine.folder / "backups/1/cards.toml").read_text("utf-8")
    desk.click(desk.window.header.undo_button)
    assert desk.saved() == mine.pack


def test_each_fault_is_in_its_cell_and_nothing_is_written(desk, mine, importing):
    def read(dialog):
        cells, role = dialog.table.model(), Qt.ItemDataRole.AccessibleDescriptionRole
        marked = [(row, at) for row in range(3) for at in range(3) if cells.index(row, at).data(role)]
        assert marked == [(1, 1), (2, 0), (2, 2)]
        push("Import")(dialog)
        push("Cancel")(dialog)

    before = contents(mine.folder)
    importing(desk, "name,colours,impacts\nKites,gold/pink,growth\n,YB,grwth\n", read)
    assert contents(mine.folder) == before


def test_a_sheet_is_put_right_on_the_spot_and_added(desk, mine, importing):
    def name_the_column(dialog):
        dialog.table.choices[0].setFocus()
        type_keys("na")

    def retype(dialog):
        dialog.table.setFocus()
        type_keys("YG\n")

    def add(dialog):
        click(dialog.add_button)

    text = "Karte,Colours,Impacts\nKelp,pink,Rust\nMoss,BB,maker company in space brash on Moon Dust\n"
    importing(desk, text, name_the_column, retype, lambda _: desk.qtbot.wait(1), add, add, push("Import"))
    pack = read_pack(mine.folder)
    assert {pack.card[number].name for number in pack.numbers("idea")} == {"Farms", "Kites", "Kelp", "Moss"}
    assert (pack.problems[-1].name, pack.spaces[-1].name, pack.spaces[-1].sphere) == ("Rust", "Moon Dust", "space")


def test_the_test_of_a_pack_plays_games_and_leads_to_a_slip(desk, qtbot, monkeypatch):
    def go(dialog):
        qtbot.waitUntil(lambda: "Games played to their end: 1 of 1. 1 thing looks" in words(dialog), timeout=30_000)
        push("Go there")(dialog)

    monkeypatch.setattr(pack_trial, "_GAMES", 1)
    desk.click(desk.window.footer.fill)
    desk.press("Ctrl+T", go)
    assert desk.cards.form.inputs["name"].text() == "Kites"
    assert desk.cards.form.inputs["impacts"].hasFocus()


def test_a_dismissed_slip_stays_away_until_it_is_brought_back(desk, monkeypatch):
    counts = []

    def pressing(name):
        def act(dialog):
            counts.append(dialog.list.count())
            push(name)(dialog)
            counts.append(dialog.list.count())
            dialog.reject()

        return act

    monkeypatch.setattr(pack_trial, "_GAMES", 0)
    desk.click(desk.window.footer.fill)
    desk.press("Ctrl+T", pressing("Dismiss"))
    desk.press("Ctrl+T", pressing("Bring back the dismissed (1)"))
    assert counts == [1, 0, 0, 1]
