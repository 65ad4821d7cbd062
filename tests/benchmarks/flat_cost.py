"""What ten times as many finished games cost, as ratios of processor time in one run.

    python -m tests.benchmarks.flat_cost [RUNS]

Each run is a fresh process without a display, and the two profiles take turns. The figures are medians.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median

from ptx_desktop.controller.window_commands import PlayCommand
from tests.app.windows import screen_of

USUAL, LARGE = 200, 2000
REPEATS = 9
LIMIT = 1.3


def fill(home, finished):
    """A profile as version 0.1 left it, with a few unfinished games among the finished ones."""
    from ptx_desktop.storage.saves.file import SaveWriter
    from tests.match.games import played
    from tests.storage.profile.results import write_record

    os.environ["PTX_HOME"] = str(home)
    write_record(finished)
    folder = home / "autosaves"
    folder.mkdir()
    for seed in range(3):
        (folder / f"going-{seed}.{seed:012x}.ptxsave").write_bytes(SaveWriter().content(played(seed=seed)))
    over = SaveWriter().content(played("solo-easy", 5000))
    for number in range(finished):
        path = folder / f"{number:032x}.{number:012x}.ptxsave"
        path.write_bytes(over)
        os.link(path, path.with_suffix(".previous"))


def measure():
    """Milliseconds of processor time, the saving thread's included, for each thing that a player waits for."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from ptx_desktop.app.window import MainWindow
    from ptx_desktop.look.style import apply_style
    from ptx_desktop.storage.profile.settings import load_settings

    app = QApplication([])
    apply_style(app)
    window = MainWindow(load_settings())
    window.show()
    app.processEvents()
    costs = {"Start-up": time.process_time() * 1000}

    from ptx_desktop.app.deals import daily_request
    from ptx_desktop.app.menus import RecentGames
    from ptx_desktop.app.screens.library.thumbnails import Thumbnails
    from ptx_desktop.controller.window_commands import WindowCommand
    from ptx_desktop.rules.notation import parse_move
    from ptx_desktop.session.navigation import PlayGame
    from tests.match.games import played
    from tests.table.driver import Driver

    Thumbnails.get = lambda _self, _game: None  # they are drawn by another process, and only for the cards in view
    window.settings.animation_speed, window.settings.tips = 0, False

    def cost(act):
        times = []
        for _ in range(REPEATS):
            began = time.process_time()
            act()
            app.processEvents()
            window.files.saver.flush()
            times.append((time.process_time() - began) * 1000)
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return median(times)

    def menu():
        window.request(WindowCommand.MENU)
        recent = window.findChildren(RecentGames)[-1]
        recent.popup(window.pos())
        app.processEvents()
        recent.close()
        recent.parent().close()

    def library():
        window.request(WindowCommand.LIBRARY)
        app.processEvents()
        screen_of(window).back.click()

    costs["The menu, with its recent games"] = cost(menu)
    costs["The library"] = cost(library)
    costs["Beginning the deal of the day"] = cost(
        lambda: window.request(daily_request(window.files, None, date.today()))
    )
    window.request(PlayGame(played(moves=2)))
    driver = Driver(None, window.game_screen.view)

    def move():
        driver.play(parse_move("fundraise"))
        assert driver.match.cursor == 3
        window.request(PlayCommand.UNDO)

    costs["A move and its undo"] = cost(move)
    finished = [played("solo-easy", 5000, seed) for seed in range(REPEATS)]
    costs["Recording a result, on the saving thread"] = cost(lambda: window.files.saver.autosave(finished.pop()))
    window.close()
    window.files.saver.close()
    print(json.dumps(costs))


def run(home):
    environment = os.environ | {"PTX_HOME": str(home), "QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "*=false"}
    command = [sys.executable, "-m", "tests.benchmarks.flat_cost", "--measure"]
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def main(runs):
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder) / str(size) for size in (USUAL, LARGE)]
        for home in homes:
            fill(home, int(home.name))
        first = [run(home)["Start-up"] for home in homes]
        usual, large = zip(*([run(home) for home in homes] for _ in range(runs)), strict=True)
    print(f"The first start after version 0.1, once: {first[0]:.0f} ms and {first[1]:.0f} ms")
    ratios = []
    for name in usual[0]:
        few, many = (median(costs[name] for costs in side) for side in (usual, large))
        ratios.append(many / few)
        print(f"{name}: {few:.0f} ms with {USUAL} games, {many:.0f} ms with {LARGE}; ratio {many / few:.2f}")
    return max(ratios) <= LIMIT


if __name__ == "__main__":
    if "--measure" in sys.argv:
        measure()
    else:
        sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else 5) else 1)
