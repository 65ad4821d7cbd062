"""The window's speed and memory, each beside a peer or baseline in the same run.

    xvfb-run -s "-screen 0 1920x1080x24 -noreset" dbus-run-session python -m tests.benchmarks.window_speed

It needs xdotool and KPatience (Debian's kpat), and an otherwise idle machine.
"""

import compileall
import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsScene, QGraphicsView

import ptx_desktop
from ptx_desktop.app.main import OBJECTS_BETWEEN_COLLECTIONS
from ptx_desktop.bots.levels import choose
from ptx_desktop.controller import spots
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.match.match import Match
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import save_match
from tests.app.windows import idle, put_on_table
from tests.table.driver import LEFT, Driver

STARTS = 7
FRAME_MS = 1000 / 60
PATH = [QPoint(200 + 6 * step, 150 + 3 * step) for step in range(220)]


def midgame(length=0):
    """Four players in round 6; then turns that only fundraise, until `length` moves have been made."""
    for seed in count():
        match = Match.new(bundled_pack(), Options(4), seed)
        while not match.state.result and (match.state.round < 6 or match.state.pending[-1].name != "turn"):
            match.play(choose("novice", view(match.state, match.state.to_move), match.cursor))
        if not match.state.result:
            break
    for _ in range(max(1, length // 16)):
        for _seat in range(4):
            match.play(Fundraise())
            while match.state.pending[-1].name != "turn":
                match.play(match.state.pending[-1].moves(match.state)[-1])
            match.play(EndTurn())
    return match


def start(command, window_class):
    """Seconds until the window is mapped and until its main thread first rests, and the MiB that it then holds."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        search = ["xdotool", "search", "--onlyvisible", "--class", f"^{window_class}$"]
        while subprocess.run(search, capture_output=True).returncode:
            assert time.perf_counter() - began < 30, f"{command} showed no window"
            time.sleep(0.01)
        mapped = busy = time.perf_counter()
        while time.perf_counter() - busy < 0.3 and time.perf_counter() - began < 30:
            time.sleep(0.003)
            busy = busy if status(process)["State"].split()[0] == "S" else time.perf_counter()
        time.sleep(1)
        return mapped - began, busy - began, int(status(process)["VmRSS"].split()[0]) / 1024
    finally:
        process.kill()
        process.wait()


def status(process):
    return dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())


def starts(folder):
    compileall.compile_dir(Path(ptx_desktop.__file__).parent, quiet=1)  # as installing does
    save_match(midgame(), folder / "game.ptxsave")
    ptx = [sys.executable, "-m", "ptx_desktop"]
    kpat = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")
    runs = [(*start(ptx, "ptx"), *start([kpat], "kpat")) for _ in range(STARTS)]
    mapped, ready, _, their_mapped, their_ready, their_memory = map(median, zip(*runs, strict=True))
    print(f"Window shown: {mapped:.2f} s; KPatience {their_mapped:.2f} s; ratio {mapped / their_mapped:.2f}")
    print(f"Painted and idle: {ready:.2f} s; KPatience {their_ready:.2f} s; ratio {ready / their_ready:.2f}")
    print(f"Ours painted and idle, to KPatience's window shown: ratio {ready / their_mapped:.2f}")
    memory = start([*ptx, str(folder / "game.ptxsave")], "ptx")[2]
    print(f"Memory in a game: {memory:.0f} MiB; KPatience {their_memory:.0f} MiB; ratio {memory / their_memory:.2f}")


def timed(act):
    """Milliseconds to act and paint the result."""
    began = time.perf_counter()
    act()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def drag_frame(widget, start_at):
    QTest.mousePress(widget.viewport(), LEFT, pos=start_at)
    frames = [timed(lambda point=point: QTest.mouseMove(widget.viewport(), point)) for point in PATH]
    QTest.mouseMove(widget.viewport(), start_at)
    QTest.mouseRelease(widget.viewport(), LEFT, pos=start_at)
    QApplication.processEvents()
    return sum(frames[1:]) / len(frames[1:])


def bare_scene(table):
    """Plain cached rectangles where the table's items are, and one that Qt itself drags."""
    scene = QGraphicsScene(QRectF(0, 0, 1916, 1076))
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    for rect in (*(placed.rect for placed in table.arrangement.items), QRectF(100, 100, 35, 35)):
        item = scene.addRect(rect, brush=QColor("teal"))
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
    widget = QGraphicsView(scene)
    scene.setParent(widget)
    return widget


def shown(widget):
    widget.resize(1920, 1080)
    widget.show()
    QTest.qWaitForWindowExposed(widget)
    idle(300)
    return widget


def drags(window):
    driver = Driver(None, put_on_table(window, midgame()).view)
    idle(300)
    cube = driver.point(spots.Cube(driver.state.turn), as_piece=True)
    ours = median(drag_frame(driver.view, cube) for _ in range(5))
    pool = Pool()
    pool.submit(think_on, view(driver.state, driver.state.to_move))
    idle(1500)
    thinking = median(drag_frame(driver.view, cube) for _ in range(5))
    pool.close()
    bare = shown(bare_scene(driver.table))
    baseline = median(drag_frame(bare, QPoint(115, 115)) for _ in range(5))
    bare.close()
    print(f"Drag frame: {ours:.2f} ms; bare scene {baseline:.2f} ms; ratio {ours / baseline:.1f}")
    print(f"Drag frame while Master thinks: {thinking:.2f} ms; ratio to the idle one {thinking / ours:.2f}")


def think_on(seen):
    for seed in range(10_000):
        choose("master", seen, seed)


def gestures(window, match):
    """Median milliseconds to pick up a cube, drop it and undo that, each up to its first painted frame."""
    driver = Driver(None, put_on_table(window, match).view)
    idle(300)
    viewport, cube = driver.view.viewport(), spots.Cube(driver.state.turn)
    hire = next(move for move in driver.table.display.offer.moves if isinstance(move, Hire))
    start_at, end = driver.point(cube, as_piece=True), driver.point(spots.Space(hire.space))
    rounds = []
    for _ in range(25):
        QTest.mousePress(viewport, LEFT, pos=start_at)
        lift = timed(lambda: QTest.mouseMove(viewport, start_at + QPoint(4, 4)))
        timed(lambda: QTest.mouseMove(viewport, end))
        drop = timed(lambda: QTest.mouseRelease(viewport, LEFT, pos=end))
        driver.table.skip()
        idle(150)
        rounds.append((lift, drop, timed(lambda: window.request(PlayCommand.UNDO))))
        driver.table.skip()
        idle(150)
    return [median(times) for times in zip(*rounds, strict=True)]


def main():
    from ptx_desktop.app.window import MainWindow
    from ptx_desktop.look.style import apply_style
    from ptx_desktop.storage.profile.settings import Settings

    with tempfile.TemporaryDirectory() as folder:
        os.environ["PTX_HOME"] = folder
        if "--no-start" not in sys.argv:
            starts(Path(folder))
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the app does
        apply_style(QApplication([]))
        window = MainWindow(Settings(tips=False))
        window.showNormal()
        shown(window)
        drags(window)
        usual, long = midgame(), midgame(3000)
        times = zip(("Pick up", "Drop", "Undo"), gestures(window, usual), gestures(window, long), strict=True)
        for name, short_ms, long_ms in times:
            print(
                f"{name}: {short_ms:.0f} ms, {short_ms / FRAME_MS:.1f} frames at 60 Hz, after {usual.cursor} moves;"
                f" ratio after {long.cursor} moves {long_ms / short_ms:.2f}"
            )
        window.close()
        window.files.saver.close()


if __name__ == "__main__":
    main()
