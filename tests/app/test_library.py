from pathlib import Path

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel, QMessageBox

from ptx_desktop.app.screens.game import PICTURE_SIZE
from ptx_desktop.app.screens.library import shelf
from ptx_desktop.app.screens.library.thumbnails import SIZE, Thumbnails
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.turn import Resign
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.storage.saves.file import load_match, save_match
from ptx_desktop.wording.report import log_lines
from tests.app.windows import answer, click, key, main_window, put_on_table, screen_of
from tests.match.games import played


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


@pytest.fixture
def no_thumbnails(monkeypatch):
    monkeypatch.setattr(Thumbnails, "get", lambda _self, _game: None)


def library(window, *matches):
    for match in matches:
        window.files.saver.autosave(match)
    window.request(WindowCommand.LIBRARY)
    return screen_of(window)


def cells(table):
    return [
        [table.item(row, column).text() for column in range(table.columnCount())] for row in range(table.rowCount())
    ]


def test_an_empty_library_says_so(window):
    texts = [label.text() for label in library(window).findChildren(QLabel)]
    assert any("No games yet" in text for text in texts)
    key(window, "Escape")
    assert WindowCommand.LIBRARY in screen_of(window).buttons


@pytest.mark.usefixtures("no_thumbnails")
def test_autosaves_and_recent_files_open_replay_and_deal_again(window, tmp_path):
    filed, autosaved = played("solo-easy"), played(seed=2, seats=(Seat("Ana"), Seat("Bo")))
    save_match(filed, tmp_path / "kept.ptxsave")
    (tmp_path / "broken.ptxsave").write_text("{")
    window.settings.recent_files = [str(tmp_path / f"{name}.ptxsave") for name in ("kept", "broken", "gone")]
    screen = library(window, autosaved)
    assert [game.id for game in screen.shelf.games] == [autosaved.id, filed.id]
    assert "Ana, Bo" in screen.shelf.item(0).text()
    key(window, "Right")
    click(screen.buttons["replay"])
    assert (screen_of(window).moments.match.id, window.game_screen) == (filed.id, None)
    key(window, "Escape")
    key(window, "Return")
    assert (window.game_screen.match.state, window.game_screen.path.name) == (filed.state, "kept.ptxsave")
    click(library(window).buttons["same-deal"])
    again = window.game_screen.match
    assert (again.state, again.seats, again.cursor) == (autosaved.start, autosaved.seats, 0)
    assert again.id != autosaved.id


@pytest.mark.usefixtures("no_thumbnails")
def test_deleting_asks_first_and_closes_the_open_game(window):
    other, match = played(), played(seed=2)
    put_on_table(window, match)
    library(window, other, match)
    answer("Cancel")
    key(window, "Delete")
    assert len(list_autosaves()) == 2
    answer("Delete")
    click(screen_of(window).buttons["delete"])
    assert [game.id for game in list_autosaves()] == [game.id for game in screen_of(window).shelf.games] == [other.id]
    assert window.game_screen is None
    click(screen_of(window).back)
    assert WindowCommand.CONTINUE in screen_of(window).buttons


@pytest.mark.usefixtures("no_thumbnails")
def test_older_games_are_read_on_reaching_the_end(window, monkeypatch, qtbot):
    monkeypatch.setattr(shelf, "PAGE", 13)
    screen = library(window, *(played(moves=2, seed=seed) for seed in range(15)))
    assert screen.shelf.count() == 13
    qtbot.waitUntil(lambda: screen.shelf.verticalScrollBar().maximum() > 0)
    key(window, "End")
    assert screen.shelf.count() == 15


def test_a_thumbnail_is_drawn_elsewhere_and_kept(window, qtbot):
    screen = library(window, played())
    game, thumbnails = screen.shelf.game, screen.shelf.thumbnails
    assert thumbnails.get(game) is None
    qtbot.waitUntil(lambda: thumbnails.get(game) is not None, timeout=60_000)
    assert Thumbnails("dark", screen).get(game).size().toTuple() == SIZE


@pytest.mark.usefixtures("no_thumbnails")
def test_the_record_counts_wins_and_notes_rewinds_and_hints(window):
    for seed, (hints, rewinds, bot) in enumerate(((0, 0, "adept"), (2, 0, "adept"), (0, 3, "adept"), (0, 0, None))):
        match = played(moves=2, seed=seed)
        match.play(Resign())
        match.seats = tuple(Seat(bot=None if seat in match.state.result.winners else bot) for seat in range(2))
        match.hints, match.rewinds = hints, rewinds
        window.files.saver.autosave(match)
    screen = library(window)
    click(screen.tabs[1])
    record = screen.pages.currentWidget()
    assert record.isVisible()
    assert [row[:5] for row in cells(record.by_mode)] == [
        ["Two players", "Adept", "3", "3", "1"],
        ["Two players", "People", "1", "–", "–"],
    ]
    assert [row[1:] for row in cells(record.by_ending)] == [["4", "3", "1"]]
    assert [row[6:8] for row in cells(record.each_game)] == [["0", "0"], ["3", "0"], ["0", "2"], ["0", "0"]]


@pytest.mark.usefixtures("no_thumbnails")
def test_the_collection_has_the_ideas_that_people_commercialized(window):
    match = load_match(Path(__file__).parents[1] / "fixtures" / "tactics" / "won-solo-game.ptxsave")
    window.files.saver.autosave(match)
    screen = library(window)
    click(screen.tabs[1])
    own = {match.state.pack.card[number].name for number in (24, 41, 48, 84, 95)}  # the Exoglobals' were 21, 35 and 52
    assert set(screen.pages.currentWidget().collection.counts) == own


def test_exports_show_what_a_spectator_sees(window, tmp_path, monkeypatch):
    match = played("solo-easy", seats=(Seat("Íñigo"),))
    put_on_table(window, match)
    monkeypatch.setattr(window.files, "pick", lambda _title, _kinds, name: tmp_path / name)
    window.request(GameCommand.EXPORT_LOG)
    window.request(GameCommand.EXPORT_PICTURE)
    text = (tmp_path / "pax-transhumanity.txt").read_text(encoding="utf-8")
    assert all(line in text for line in log_lines(match))
    assert "Hidden Sphere:" not in text
    assert QImage(tmp_path / "pax-transhumanity.png").size().toTuple() == PICTURE_SIZE


def test_an_export_that_fails_names_the_file_and_the_cause(window, tmp_path, monkeypatch):
    put_on_table(window, played())
    monkeypatch.setattr(window.files, "pick", lambda *_args: tmp_path)
    window.request(GameCommand.EXPORT_LOG)
    assert f"{tmp_path}: This is a folder" in window.findChild(QMessageBox).text()


@pytest.mark.usefixtures("no_thumbnails")
def test_a_saved_file_is_told_from_the_autosave_of_the_same_game(window, tmp_path):
    match = played()
    save_match(match, tmp_path / "kept.ptxsave")
    window.settings.recent_files = [str(tmp_path / "kept.ptxsave")]
    games = library(window, match).shelf
    assert {games.item(row).text().split(". ")[-1] for row in range(games.count())} == {"Autosave", "kept.ptxsave"}
