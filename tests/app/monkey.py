"""Random mouse and key events on the real window. `python -m tests.app.monkey EVENTS SEED` is the long form."""

import sys
from collections import Counter
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from ptx_desktop.app.window import MainWindow
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import TableCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.state import Options
from ptx_desktop.session.navigation import ShowTable
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.settings import Settings
from tests.app.windows import put_on_table
from tests.table.driver import assert_in_step, button

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
KEYS = [
    *(
        (getattr(Qt.Key, f"Key_{name}"), PLAIN)
        for name in ["Escape", "Tab", "Backtab", "Return", "Space", "Left", "Right", "Up", "Down", "I", "E", "F", "D"]
    ),
    *((getattr(Qt.Key, f"Key_{name}"), CONTROL) for name in ["Z", "Y", "Y", "Minus", "Equal", "0"]),
]
GAMES = [
    (Options(1, "easy"), ()),
    (Options(1, "hard", "pink", beginner=True), ()),
    (Options(4, edition="february"), ()),
    (Options(3, beginner=True), (Seat(), Seat(bot="novice"), Seat())),
    (Options(2), (Seat(bot="adept"), Seat())),
]
WEIGHTS = {spots.Button: 4, spots.Area.SPLAY: 60, spots.Area.DISCARD: 20, spots.Employee: 10, spots.Cube: 10}


def without_buttons(stops, *commands):
    return [stop for stop in stops if stop not in map(button, commands)]


class Monkey:
    """Half of what it does is aimed at something usable, so that games go on; the rest is noise."""

    def __init__(self, window, seed):
        self.window, self.random, self.counts = window, Random(seed), Counter()
        self.down = False
        self.new_game()

    @property
    def view(self):
        return self.window.game_screen.view

    def new_game(self):
        options, seats = self.random.choice(GAMES)
        self.window.settings.animation_speed = self.random.choice((0, 1, 4))
        self.window.settings.end_turn_automatically = self.random.random() < 0.3
        put_on_table(
            self.window,
            Match.new(bundled_pack(), options, self.random.randrange(999), seats, self.random.random() < 0.2),
        )
        self.down = False

    def reload(self):
        saver, match = self.window.files.saver, self.window.game_screen.match
        saver.autosave(match)
        self.window.open_file(saver.path_of(match))
        assert self.window.game_screen.match is not match
        assert self.window.game_screen.match.state == match.state
        self.down = False

    def point(self, spot=None):
        rect = spot and self.view.table.arrangement.rect_of(spot)
        if rect:
            return self.view.mapFromScene(rect.center())
        return QPoint(
            self.random.randint(-80, self.view.width() + 80), self.random.randint(-80, self.view.height() + 80)
        )

    def send(self, function, *args, **options):
        self.counts["events"] += 1
        function(self.view.viewport(), *args, **options)

    def mouse(self, point):
        """Move there, then press if the button is up and release if it is down."""
        self.send(QTest.mouseMove, point)
        self.down = not self.down
        self.send(QTest.mousePress if self.down else QTest.mouseRelease, LEFT, pos=point)

    def aim(self):
        table, hand = self.view.table, self.view.hand
        if self.down:
            self.send(QTest.mouseMove, self.point())
        held = hand.piece.spot if hand.piece else None
        stops = table.display.offer.targets(held) if held else self.view.keys.stops()
        stops = without_buttons(stops, "menu", "rules", "rematch", "next-step", "review", "tip-lesson", "tip-rule")
        weights = [WEIGHTS.get(stop) or WEIGHTS.get(type(stop), 1) for stop in stops]
        spot = self.random.choices(stops, weights)[0] if stops else None
        point = self.point(spot)
        self.mouse(point)
        if (
            self.down
            and spot
            and (isinstance(spot, spots.Button) or spot in table.display.taps)
            and self.window.playing
        ):
            self.mouse(point)

    def key(self):
        self.counts["events"] += 1
        QTest.keyClick(self.view, *self.random.choice(KEYS))

    def wheel(self):
        place, turn = QPointF(self.point()), QPoint(0, self.random.choice((-120, 120)))
        modifier = self.random.choice((PLAIN, PLAIN, CONTROL))
        event = QWheelEvent(
            place, place, QPoint(), turn, Qt.MouseButton.NoButton, modifier, Qt.ScrollPhase.NoScrollPhase, False
        )
        self.send(QApplication.sendEvent, event)

    def resize(self):
        self.window.resize(self.random.randint(960, 1500), self.random.randint(540, 900))

    def check(self):
        """With the hand emptied, the table is the position, and someone can act."""
        session = self.window.game_screen
        session.view.hand.release_piece()
        if session.game.looking_back:
            session.game.receive(TableCommand.CANCEL)
        assert_in_step(session.table)
        assert violations(session.match.state) == []
        if session.game.controller.deciding:
            assert without_buttons(session.view.keys.stops(), "menu", "rules", "hint", "undo", "redo")

    def step(self):
        acts = {
            self.aim: 520,
            lambda: self.mouse(self.point()): 70,
            lambda: self.send(QTest.mouseMove, self.point()): 100,
            lambda: self.send(QTest.mouseClick, self.random.choice((RIGHT, MIDDLE)), pos=self.point()): 20,
            self.key: 120,
            self.wheel: 15,
            self.check: 30,
            self.resize: 2,
            self.reload: 2,
            self.new_game: 0.3,
        }
        session, made = self.window.game_screen, self.window.game_screen.match.cursor
        self.random.choices(list(acts), list(acts.values()))[0]()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.counts["moves"] += max(0, session.match.cursor - made)
        close_strays()
        if self.window.game_screen.match.state.result:
            self.counts["games"] += 1
        if self.window.game_screen.match.state.result or not self.window.game_screen.kept:
            self.new_game()
        elif not self.window.playing:
            self.window.request(ShowTable())
            self.down = False

    def run(self, events):
        watchdog = QTimer(interval=200, timeout=close_strays)
        watchdog.start()
        while self.counts["events"] < events:
            self.step()
        self.check()
        return self.counts


def close_strays():
    """Menus and dialogs that a stray click opened."""
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, QDialog | QMenu) and widget.isVisible():
            widget.close()


if __name__ == "__main__":
    app, errors = QApplication([]), []
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    main = MainWindow(Settings())
    main.showNormal()
    main.activateWindow()
    print(dict(Monkey(main, int(sys.argv[2])).run(int(sys.argv[1]))), "errors:", len(errors))
    main.close()
    sys.exit(bool(errors))
