"""Kills the app in mid-game, and checks what it offers back. `python -m tests.app.kills COUNT` is the long form."""

import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from random import Random

from PySide6.QtWidgets import QApplication

from ptx_desktop.app.window import MainWindow
from ptx_desktop.bots.levels import choose
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.autosave import AutosaveFile, list_autosaves, load_autosave
from tests.app.windows import idle, put_on_table
from tests.table.driver import Driver

PAUSE_MS = 100  # between moves: faster than any person


def play(seed, pipe, saving):
    """Continue the autosaved game or start one, and report the number of moves made after each gesture."""
    write = AutosaveFile.write

    def watched(*args, **options):
        saving.value = True
        write(*args, **options)
        saving.value = False

    AutosaveFile.write = watched
    _app = QApplication([])
    window = MainWindow(Settings(animation_speed=0, tips=False))
    window.show()
    window.request(WindowCommand.CONTINUE)
    options = Random(seed).choice((Options(1, "easy"), Options(3)))
    driver = Driver(None, (window.game_screen or put_on_table(window, Match.new(bundled_pack(), options, seed))).view)
    driver.screen.changed.connect(lambda: pipe.send((driver.match.id, driver.match.cursor)))
    pipe.send((driver.match.id, driver.match.cursor))
    while True:
        if not driver.state.result:
            driver.play(choose("random", view(driver.state, driver.state.to_move), seed + driver.match.cursor))
        idle(PAUSE_MS)


def kill_once(seed):
    """How many gestures behind the offered game is, and whether the kill came during a save."""
    generator, context = Random(seed), multiprocessing.get_context("fork")
    (ours, theirs), saving = context.Pipe(), context.RawValue("b", False)
    process = context.Process(target=play, args=(seed, theirs, saving))
    process.start()
    reports = []
    while len(reports) < 3 and ours.poll(20 if len(reports) < 2 else 2):
        reports.append(ours.recv())
    if generator.random() < 0.5:
        deadline = time.monotonic() + 0.2
        while not saving.value and time.monotonic() < deadline:
            time.sleep(0.0002)
    else:
        time.sleep(generator.uniform(0, 0.2))
    process.kill()
    process.join()
    while ours.poll():
        reports.append(ours.recv())
    offered = load_autosave(list_autosaves(1)[0].path)
    return reports[::-1].index((offered.id, offered.cursor)), bool(saving.value)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    bundled_pack()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PTX_HOME"] = folder
        kills = [kill_once(seed) for seed in range(int(sys.argv[1]))]
    behind = Counter(steps for steps, _ in kills)
    print("kills:", len(kills), "during a save:", sum(saving for _, saving in kills), "moves behind:", dict(behind))
    sys.exit(max(behind) > 1)
