"""An unexpected error loses nothing, and can be replayed from its report."""

import logging
import sys

import pytest
from PySide6.QtWidgets import QApplication

from ptx_desktop.app import faults
from ptx_desktop.match.match import Match
from ptx_desktop.rules.actions.hire import Hiring
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.storage.saves.file import load_match, match_from_data
from tests.app.windows import answer, main_window, put_on_table
from tests.table.driver import Driver, assert_in_step
from tests.table.scripted import CUBE, play, space


def test_an_error_in_a_move_is_logged_saved_and_reported(qtbot, home, tmp_path, monkeypatch):
    def broken(_step, _state):
        raise RuntimeError("a fault of ours")

    monkeypatch.setattr(logging.root, "handlers", [])
    faults.start_log()
    with main_window(qtbot) as window:
        excepthook = faults.FaultHandler(window, window.files, lambda: window.game_screen)
        monkeypatch.setattr(window.files, "pick", lambda *_question: tmp_path / "report.ptxsave")
        driver = Driver(
            qtbot, put_on_table(window, match_from_data({"players": {"blue": {"patents": []}, "red": {}}})).view
        )
        play(driver, "fundraise")
        monkeypatch.setattr(Hiring, "run", broken)
        real_ask = faults.ask
        asked = []
        monkeypatch.setattr(
            faults, "ask", lambda *question: (asked.append(answer("Save a report…")), real_ask(*question))[1]
        )
        with pytest.raises(RuntimeError) as raised:
            driver.drag(CUBE, space("bioethics"))
        excepthook(raised.type, raised.value, raised.tb)
        QApplication.processEvents()
        qtbot.waitUntil((tmp_path / "report.ptxsave").exists)
        assert "Your game is saved." in asked[0][0]
        assert load_match(window.files.saver.path_of(driver.match)).state == driver.state
        assert window.game_screen.path is None
        assert_in_step(driver.table)
    assert "a fault of ours" in (home / faults.LOG_NAME).read_text(encoding="utf-8")
    report = load_match(tmp_path / "report.ptxsave")
    move = next(note for note in report.notes.values() if note.startswith("While playing: "))
    with pytest.raises(RuntimeError, match="a fault of ours"):
        report.play(parse_move(move.removeprefix("While playing: ")))


def test_the_game_is_taken_up_again_after_an_error_that_came_during_the_question(qtbot, monkeypatch):
    with main_window(qtbot) as window:
        excepthook = faults.FaultHandler(window, window.files, lambda: window.game_screen)
        session, happened = put_on_table(window, match_from_data({})), []
        monkeypatch.setattr(session, "refresh", lambda: happened.append("recovered"))

        def fail():
            happened.append("failed")
            excepthook(RuntimeError, RuntimeError("a fault of ours"), None)

        monkeypatch.setattr(faults, "ask", lambda *_question: fail())
        fail()
        qtbot.waitUntil(lambda: len(happened) == 4)
        assert happened == ["failed", "recovered", "failed", "recovered"]


def test_a_bot_plays_on_after_an_error_in_its_move(qtbot, monkeypatch):
    real_play, asked = Match.play, []

    def fail_once(match, *move, **how):
        if match.state.to_move == 1 and not asked:
            raise RuntimeError("a fault of ours")
        return real_play(match, *move, **how)

    with main_window(qtbot) as window, monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", faults.FaultHandler(window, window.files, lambda: window.game_screen))
        patch.setattr(faults, "ask", lambda *question: asked.append(question))
        patch.setattr(Match, "play", fail_once)
        position = match_from_data({"players": {"blue": {}, "red": {"bot": "novice"}}})
        driver = Driver(qtbot, put_on_table(window, position).view)
        play(driver, "end")
        qtbot.waitUntil(lambda: driver.state.round == 2, timeout=60_000)
        assert len(asked) == 1
