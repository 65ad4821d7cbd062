import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QApplication, QWidget

from ptx_desktop.app import accessibility
from ptx_desktop.bots.levels import choose
from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.inputs import Drop
from ptx_desktop.controller.spots import Area
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.wording.moves import move_description
from ptx_desktop.wording.names import sphere_name
from ptx_desktop.wording.report import log_lines
from tests.match.games import ROOT, played
from tests.table.driver import Driver, Typist, open_table


@pytest.fixture
def announced(monkeypatch):
    """A screen reader is listening, and these are the announcements."""
    said, announce = [], accessibility.announce

    def overhear(widget, text, urgent=False):
        said.append(text)
        announce(widget, text, urgent)

    monkeypatch.setattr(accessibility, "listening", lambda: True)
    monkeypatch.setattr(accessibility, "announce", overhear)
    return said


def exposed(qtbot, match, speed=0):
    driver = open_table(qtbot, match, speed=speed, driver=Typist)
    driver.view.activateWindow()
    qtbot.waitUntil(driver.view.hasFocus)
    return driver


def name(interface):
    return interface.text(QAccessible.Text.Name)


def children(interface):
    return [interface.child(index) for index in range(interface.childCount())]


def groups(driver):
    """What Qt's accessibility interface offers under the table: each group's name, and its rows."""
    viewport = QAccessible.queryAccessibleInterface(driver.view).child(0)
    return {name(g): children(g) for g in children(viewport) if g.role() == QAccessible.Role.Grouping}


def texts(driver):
    return {title: list(map(name, rows)) for title, rows in groups(driver).items()}


def focus():
    interface = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert interface.state().focused
    return name(interface), interface.text(QAccessible.Text.Description)


def test_nothing_is_built_until_a_screen_reader_listens(qtbot, monkeypatch):
    driver = exposed(qtbot, played(moves=2))
    driver.play(Fundraise())
    assert driver.view.viewport().findChildren(QWidget) == []
    monkeypatch.setattr(accessibility, "listening", lambda: True)
    driver.key(Qt.Key.Key_Tab)
    assert {"Prompt", "Moves", "Position"} < texts(driver).keys()


def test_prompt_moves_position_and_log_can_be_read_and_a_move_pressed(qtbot, announced):
    match = played(moves=2)
    driver = exposed(qtbot, match)
    found = texts(driver)
    assert driver.table.display.prompt.text in found["Prompt"][0]
    assert found["Log, newest first"] == [line.strip() for line in reversed(log_lines(match))]
    assert any(line.startswith("Row 5: ") for line in found["First World"])
    assert "End turn" in found["Moves"]
    moves = [move for move in engine.legal_moves(match.state) if move != EndTurn()]
    titles = {move: move_description(match.state, move, driver.table.display.names) for move in moves}
    assert all(any(text.startswith(title) for text in found["Moves"]) for title in titles.values())

    move = next(move for move in moves if isinstance(move, Hire))
    row = next(row for row in groups(driver)["Moves"] if name(row).startswith(titles[move]))
    row.actionInterface().doAction(QAccessibleActionInterface.pressAction())
    qtbot.waitUntil(lambda: match.cursor > 2)
    assert match.entries[2].move == move
    assert any("hires at" in text for text in announced)


def test_the_ending_is_read_line_by_line(qtbot, announced):
    read = texts(exposed(qtbot, load_match(ROOT / "tests/fixtures/saves-1/2-players-finished.ptxsave")))["Prompt"]
    assert read[0] == "Ada wins."
    assert {"The future you built: The Unwritten Page.", "Hidden Sphere: Space."} <= set(read)


def test_the_focus_is_named_and_says_what_a_drop_would_do(qtbot, announced):
    match = played(moves=2)
    driver = exposed(qtbot, match)
    move = next(move for move in engine.legal_moves(match.state) if isinstance(move, Syndicate))
    driver.focus(spots.Cube(0))
    assert focus()[0] == "Blogger's cube on the finance board"
    driver.key(Qt.Key.Key_Return)
    driver.focus(spots.Card(move.card))
    assert focus()[0].startswith(f"Syndicate {match.state.pack.card[move.card].name} for ")


@pytest.mark.parametrize("speed", [0, 1])
def test_news_undoing_and_refusals_are_announced_once(qtbot, announced, speed):
    driver = exposed(qtbot, played(moves=2), speed)
    driver.play(next(move for move in engine.legal_moves(driver.state) if isinstance(move, Hire)))
    driver.table.skip()
    assert sum("hires at" in text for text in announced) == 1
    driver.press("undo")
    assert "Taken back." in announced
    driver.table.enter(Drop(spots.Cube(1), Area.SPLAY))
    assert driver.refusal in announced


def test_a_shared_screen_gives_away_no_secret(qtbot, announced):
    match = played(moves=0)
    driver = exposed(qtbot, match)
    offered = [match.state.pack.card[number].name for number in match.state.players[0].offered]
    assert "headphones" in announced[-1]
    assert not any(title in str(texts(driver)) for title in offered)
    driver.press("lift-curtain")
    assert all(title in texts(driver)["Prompt"][0] for title in offered)
    for _ in range(2):
        driver.play(engine.legal_moves(match.state)[0])
    driver.press("peek")
    secret = f"Hidden Sphere: {sphere_name(match.state.players[0].hidden_sphere)}"
    assert secret not in str(texts(driver))
    driver.press("lift-curtain")
    assert secret in texts(driver)["Prompt"][0]
    assert secret in focus()[1]
    Driver(qtbot, driver.view).press("cancel")
    assert not any(secret in widget.accessibleDescription() for widget in driver.view.findChildren(QWidget))
    driver.table.show(replace(driver.table.display, coach=Coach("Hint", "Hidden Sphere: it scores."), private=True))
    assert "Hint. To hear this" in announced[-1]
    driver.screen.play()
    assert not any(text in str([announced, texts(driver)]) for text in (*offered, "Hidden Sphere: "))


def test_a_game_by_keyboard_names_everything_that_takes_the_focus(qtbot, announced):
    driver, chance = exposed(qtbot, played("solo-easy", moves=0)), Random(3)
    names = set()
    driver.view.keys.focus_moved.connect(lambda: driver.view.keys.focus and names.add(focus()[0]))
    while not driver.state.result and driver.match.cursor < 25:
        driver.play(choose("novice", view(driver.state, driver.state.to_move), chance.getrandbits(32)))
    assert len(names) > 12
    assert not names & {"", "Game table"}


def test_the_app_exits_cleanly_while_a_screen_reader_holds_the_table():
    script = """
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget
from ptx_desktop.app import accessibility
from ptx_desktop.session.navigation import PlayGame
from ptx_desktop.app.screens.game import GameScreen
from ptx_desktop.storage.profile.settings import Settings
from tests.match.games import played
app = QApplication([])
accessibility.listening = lambda: True
session = GameScreen(PlayGame(played(), kept=False), Settings(), None)
held = [QAccessible.queryAccessibleInterface(widget) for widget in session.view.findChildren(QWidget)]
print(len(held))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=os.environ, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert int(done.stdout) > 50
