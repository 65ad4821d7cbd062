"""The window's speed and memory, each beside a peer or baseline in the same run.

    xvfb-run -s "-screen 0 1920x1080x24 -noreset" dbus-run-session python -m tests.benchmarks.window_speed \\
        --released FOLDER

It needs xdotool and KPatience (Debian's kpat), and an otherwise idle machine.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsScene, QGraphicsView

import ptx_desktop
from installer.filming import Camera
from installer.showcase import great_moment
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.app.lean import make_lean
from ptx_desktop.app.soundtrack import AMBIENCE_SECONDS
from ptx_desktop.bots.levels import choose
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.jobs.child import Child
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.match.coaching import set_coached
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.sound import orders
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import save_match
from tests.app.windows import idle, put_on_table
from tests.benchmarks.unheard import play_unheard
from tests.table.driver import LEFT, Driver

ROOT = Path(ptx_desktop.__file__).parents[1]
PTX = [sys.executable, "-m", "ptx_desktop"]
KPAT = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")
STARTS = 7
FRAME_MS = 1000 / 60
PATH = [QPoint(200 + 6 * step, 150 + 3 * step) for step in range(220)]
# Seconds from asking for a save to its painted table, after three seconds on the start screen. It suits either build.
OPENING = """
import sys, time
from contextlib import suppress
from pathlib import Path
with suppress(ImportError):
    from ptx_desktop.app.lean import make_lean
    make_lean()
from PySide6.QtCore import QCoreApplication, QTimer
from ptx_desktop.app.main import run
from ptx_desktop.app.window import MainWindow
def open_game(window):
    began = time.perf_counter()
    window.open_file(Path(sys.argv[1]))
    QCoreApplication.processEvents()
    print(time.perf_counter() - began)
    window.close()
show = MainWindow.show
MainWindow.show = lambda window: (show(window), QTimer.singleShot(3000, lambda: open_game(window)))
run()
"""
# Opens a save, and plays its person's seat at random and at a person's pace, so that the coach and the guard have work.
PLAYING = """
import sys
from pathlib import Path
from random import Random
from ptx_desktop.app.lean import make_lean
make_lean()
from PySide6.QtCore import QTimer
from ptx_desktop.app.main import run
from ptx_desktop.app.window import MainWindow
def play(window, chance=Random(0)):
    from ptx_desktop.bots.chance import random_move
    from ptx_desktop.controller.commands import Play, TableCommand
    screen = window.game_screen
    if not screen.table.playing and (moves := screen.table.display.offer.moves):
        screen.perform(Play(random_move(list(moves), chance)))
    if screen.table.display.sheet:
        screen.perform(TableCommand.CONFIRM)
    QTimer.singleShot(2000, lambda: play(window))
show = MainWindow.show
MainWindow.show = lambda window: (show(window), QTimer.singleShot(3000, lambda: play(window)))
run(Path(sys.argv[1]))
"""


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


def against_masters(match):
    """The same game with one person in it, who is coached, and whose turn is next."""
    person = (match.state.turn + 1) % len(match.seats)
    seats = tuple(Seat() if seat == person else Seat(bot="master") for seat in range(len(match.seats)))
    set_coached(game := replace(match.snapshot(), seats=seats), person)
    return game


@contextmanager
def running(command, window_class, folder=None):
    """The process, and the seconds until its window was mapped and until its main thread first rested."""
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)
    try:
        search = ["xdotool", "search", "--onlyvisible", "--class", f"^{window_class}$"]
        while subprocess.run(search, capture_output=True).returncode:
            assert time.perf_counter() - began < 30, f"{command} showed no window"
            time.sleep(0.01)
        mapped = busy = time.perf_counter()
        while time.perf_counter() - busy < 0.3 and time.perf_counter() - began < 30:
            time.sleep(0.003)
            busy = busy if status(process.pid)["State"].split()[0] == "S" else time.perf_counter()
        yield process, mapped - began, busy - began
    finally:
        process.kill()
        process.wait()


def start(command, window_class, folder=None):
    with running(command, window_class, folder) as (_process, mapped, ready):
        return mapped, ready


def status(pid):
    return dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())


def resident(pid):
    return int(status(pid).get("VmRSS", "0").split()[0]) / 1024


def resident_together(pids):
    """MiB. A page of a file, such as Python's own library, is in memory once however many of them have it mapped."""
    own, files = 0, Counter()
    for pid in pids:
        mapped = Counter()
        for line in Path(f"/proc/{pid}/smaps").read_text().splitlines():
            name, *values = line.split()
            if not name.endswith(":"):
                _modes, offset, device, inode = values[:4]
            elif name == "Rss:":
                held = int(values[0])
            elif name == "Anonymous:":
                own += int(values[0])
                mapped[device, inode, offset] += held - int(values[0])
        files |= mapped
    return (own + files.total()) / 1024


def threads(pid):
    return list(Path(f"/proc/{pid}/task").iterdir())


def family(pid):
    """The window's process, and those that it has started."""
    return [pid, *(int(child) for thread in threads(pid) for child in (thread / "children").read_text().split())]


def processor_ms(pids):
    return sum(int((thread / "schedstat").read_text().split()[0]) for pid in pids for thread in threads(pid)) / 1e6


def starts(repeats):
    runs = [(*start(PTX, "ptx"), *start([KPAT], "kpat")) for _ in range(repeats)]
    mapped, ready, their_mapped, their_ready = map(median, zip(*runs, strict=True))
    print(f"Window shown: {mapped:.2f} s; KPatience {their_mapped:.2f} s; ratio {mapped / their_mapped:.2f}")
    print(f"Painted and idle: {ready:.2f} s; KPatience {their_ready:.2f} s; ratio {ready / their_ready:.2f}")
    print(f"Ours painted and idle, to KPatience's window shown: ratio {ready / their_mapped:.2f}")


def memory(save, repeats, seconds):
    """Each has a game open in a window that fills the screen. KPatience's solver takes more for some deals."""

    def theirs(*arguments):
        with running([KPAT, *arguments], "kpat") as (process, _mapped, _ready):
            time.sleep(4)
            return resident_together(family(process.pid))

    samples = []
    with running([sys.executable, "-c", PLAYING, save], "ptx") as (process, _mapped, _ready), mixing() as mixer:
        for _ in range(seconds * 4):
            time.sleep(0.25)
            with suppress(OSError):  # a process has just left
                pids = [*family(process.pid), mixer]
                samples.append((resident_together(pids), [resident(pid) for pid in pids]))
    ours, (peak, each) = median(together for together, _each in samples), max(samples)
    at_menu = theirs()
    games = [theirs("--gametype", "klondike", "--qwindowgeometry", "1920x1080+0+0") for _ in range(repeats)]
    print(
        f"Memory of the window, its worker and sound, over {seconds} s of a coached game against Masters:"
        f" {ours:.0f} MiB, and {peak:.0f} at most; KPatience in a game {median(games):.0f} MiB, from {min(games):.0f}"
        f" to {max(games):.0f}; ratios {ours / median(games):.2f} and {peak / median(games):.2f}"
    )
    print(
        f"At most, with shared pages counted in each: {' + '.join(f'{held:.0f}' for held in each)} = {sum(each):.0f}"
        f" MiB. KPatience at its menu, in its own smaller window: {at_menu:.0f} MiB"
    )


def openings(save, released, repeats):
    """Each build runs in its own folder, turn about."""

    def from_command_line(build):
        return start([*PTX, str(save)], "ptx", build)[1]

    def from_start_screen(build):
        return float(subprocess.check_output([sys.executable, "-c", OPENING, save], cwd=build))

    for name, measure in (("the command line", from_command_line), ("the start screen", from_start_screen)):
        runs = [(measure(ROOT), measure(released)) for _ in range(repeats)]
        ours, theirs = map(median, zip(*runs, strict=True))
        print(f"Opening a game from {name}: {ours:.3f} s; released {theirs:.3f} s; ratio {ours / theirs:.2f}")


def idle_table(save, wait, seconds):
    """A piece is taken and put back, and the table is left alone until its ambience has ended."""
    with running([*PTX, str(save)], "ptx") as (process, _mapped, _ready):
        subprocess.run(["xdotool", "mousemove", "900", "900", "click", "1", "key", "Tab", "Return", "Escape"])
        time.sleep(wait)
        pids = family(process.pid)
        before = processor_ms(pids)
        time.sleep(seconds)
        used = processor_ms(pids) - before
    print(f"Idle table: {used:.1f} ms of processor time in {seconds} s, over {len(pids)} processes")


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
    bare, pairs = bare_scene(driver.table), []
    for _ in range(STARTS):  # turn about, since the machine's speed drifts
        own = drag_frame(driver.view, cube)
        pairs.append((own, drag_frame(shown(bare), QPoint(115, 115))))
        bare.hide()
        idle(300)
    ours, baseline = map(median, zip(*pairs, strict=True))
    pool = Pool()
    for seed in range(1000):
        pool.submit(choose, "champion", view(driver.state, driver.state.to_move), seed)
    idle(1500)
    thinking = median(drag_frame(driver.view, cube) for _ in range(5))
    pool.close()
    with mixing() as mixer:
        before, began = processor_ms([mixer]), time.perf_counter()
        sounding = median(drag_frame(driver.view, cube) for _ in range(5))
        share = (processor_ms([mixer]) - before) / (time.perf_counter() - began) / 1000
        held = resident(mixer)
    print(f"Drag frame: {ours:.2f} ms; bare scene {baseline:.2f} ms; ratio {ours / baseline:.1f}")
    print(f"Drag frame while Champion thinks: {thinking:.2f} ms; ratio to the idle one {thinking / ours:.2f}")
    print(f"Drag frame while sound is mixed: {sounding:.2f} ms; ratio to the idle one {sounding / ours:.2f}")
    print(f"The sound process meanwhile: {share:.1%} of a core, and {held:.0f} MiB")


@contextmanager
def mixing():
    """The id of a sound process that plays an ambience into miniaudio's null device, which every machine has."""
    with closing(Child(play_unheard)) as child:
        for order in (*map(orders.Play, orders.Sound), orders.Ambience("assembly", 600)):
            child.send(order)
        time.sleep(2)
        yield child.process.pid


def gestures(window, match, repeats):
    """Median milliseconds to pick up a cube, drop it and undo that, each up to its first painted frame."""
    driver = Driver(None, put_on_table(window, match).view)
    idle(300)
    viewport, cube = driver.view.viewport(), spots.Cube(driver.state.turn)
    hire = next(move for move in driver.table.display.offer.moves if isinstance(move, Hire))
    start_at, end = driver.point(cube, as_piece=True), driver.point(spots.Space(hire.space))
    rounds = []
    for _ in range(repeats):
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


def commercializing(window):
    """The drop's first frame, and then every frame until the card lies in the Splay."""
    match, idea = great_moment()
    drops, frames = [], []
    for _ in range(STARTS):
        driver = Driver(None, put_on_table(window, match.snapshot(), kept=False).view)
        idle(300)
        camera = Camera(driver.view, FRAME_MS)
        driver.pick_up(spots.Card(idea))
        end = driver.move_to(spots.Area.SPLAY)
        QApplication.processEvents()
        drops.append(timed(partial(QTest.mouseRelease, driver.view.viewport(), LEFT, pos=end)))
    while driver.table.busy or not between_actions(driver.state) or driver.table.display.offer.narrowed:
        if not driver.table.busy:
            driver.screen.perform(Play(driver.table.display.offer.moves[0]))
        frames.append(timed(camera.step))
    slow = quantiles(frames, n=20)[-1]
    print(f"Dropping an idea on the Splay: {median(drops):.0f} ms, {median(drops) / FRAME_MS:.1f} frames at 60 Hz")
    print(f"Its {len(frames)} frames: median {median(frames):.1f} ms, 95% within {slow:.0f}, all in {max(frames):.0f}")


def main():
    from ptx_desktop.app.window import MainWindow
    from ptx_desktop.look.style import apply_style
    from ptx_desktop.storage.profile.settings import Settings

    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("--released", type=Path, help="the source of the released build, to time opening a game beside")
    parser.add_argument("--no-start", action="store_true", help="leave out all that starts the program")
    parser.add_argument("--brief", action="store_true", help="repeat little, only to see that it works")
    options = parser.parse_args()
    repeats = 1 if options.brief else STARTS
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PTX_HOME"] = folder
        usual = midgame()
        if not options.no_start:
            for build in filter(None, (ROOT, options.released)):
                compileall.compile_dir(build / "ptx_desktop", quiet=1)  # as installing does
            save_match(usual, save := Path(folder) / "game.ptxsave")
            save_match(against_masters(usual), bots_save := Path(folder) / "bots.ptxsave")
            starts(repeats)
            memory(bots_save, min(3, repeats), 3 if options.brief else 60)
            if options.released:
                openings(save, options.released, repeats)
            idle_table(save, *((5, 2) if options.brief else (AMBIENCE_SECONDS + 15, 20)))
        make_lean()  # as the app does
        apply_style(QApplication([]))
        window = MainWindow(Settings(tips=False))
        window.showNormal()
        shown(window)
        drags(window)
        long = midgame(100 if options.brief else 3000)
        rounds = 3 if options.brief else 25
        times = gestures(window, usual, rounds), gestures(window, long, rounds)
        for name, short_ms, long_ms in zip(("Pick up", "Drop", "Undo"), *times, strict=True):
            print(
                f"{name}: {short_ms:.0f} ms, {short_ms / FRAME_MS:.1f} frames at 60 Hz, after {usual.cursor} moves;"
                f" ratio after {long.cursor} moves {long_ms / short_ms:.2f}"
            )
        commercializing(window)
        window.close()
        window.files.saver.close()


if __name__ == "__main__":
    main()
