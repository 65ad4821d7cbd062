"""The app as it really starts, each time in a process of its own."""

import subprocess
import sys

import pytest

from ptx_desktop.storage.saves.file import save_match
from tests.match.games import played

SCRIPT = """
import gc, linecache, sys
from pathlib import Path
from ptx_desktop.app import main
def report(shown):
    from PySide6.QtWidgets import QApplication, QStackedWidget
    from ptx_desktop.storage.packs.folder import bundled_pack
    screen = type(shown.findChild(QStackedWidget).currentWidget()).__name__
    if sys.modules["ptx_desktop.app.faults"].__file__ in linecache.cache:
        screen = "PySide-kept-our-source"
    print(screen, bool(QApplication.activeModalWidget()), bundled_pack.cache_info().currsize, gc.isenabled())
    QApplication.exit()
def make_lean_and_watch(make_lean=main.make_lean):
    make_lean()
    from PySide6.QtCore import QTimer
    from ptx_desktop.app import preload, window
    preload._MS_BETWEEN_PARTS = 0
    show = window.MainWindow.show
    def show_and_report(shown):
        show(shown)
        QTimer.singleShot(0, lambda: QTimer.singleShot(50, lambda: report(shown)))
    window.MainWindow.show = show_and_report
main.make_lean = make_lean_and_watch
main.run(*map(Path, sys.argv[1:]))
"""


def started(*save):
    """The screen, whether a message is over it, and whether the cards have been read."""
    done = subprocess.run([sys.executable, "-c", SCRIPT, *save], capture_output=True, text=True, check=True, timeout=60)
    assert "Traceback" not in done.stderr
    screen, message, cards, collecting = done.stdout.split()
    assert collecting == "True"
    return screen, message == "True", cards == "1"


def test_a_game_is_made_ready_behind_the_start_screen():
    assert started() == ("StartScreen", False, True)


@pytest.mark.parametrize(("damaged", "shown"), [(False, ("GameScreen", False)), (True, ("StartScreen", True))])
def test_a_named_save_opens_or_is_explained_over_the_start_screen(tmp_path, damaged, shown):
    save_match(played(moves=20), save := tmp_path / "game.ptxsave")
    if damaged:
        save.write_bytes(save.read_bytes()[:500])
    assert started(save)[:2] == shown
