"""What is played is what was shown, whatever interrupts a press."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent, QNativeGestureEvent, QPixmapCache, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import FUNDRAISE
from ptx_desktop.rules.actions.syndicate import Syndicate
from tests.rules.game import Game
from tests.table.driver import Typist, assert_in_step, open_table, overlaid
from tests.table.scripted import CUBE, sit

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
NO_BUTTON = Qt.MouseButton.NoButton
PLAIN, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


class Mouse:
    """A pointer that keeps its place on the screen while the table moves under it."""

    def __init__(self, driver):
        self.driver, self.view, self.table = driver, driver.view, driver.table
        self.at, self.buttons = QPointF(), NO_BUTTON

    @property
    def local(self):
        return self.view.viewport().mapFromGlobal(self.at)

    def _send(self, kind, button):
        QApplication.sendEvent(
            self.view.viewport(), QMouseEvent(kind, self.local, self.at, button, self.buttons, PLAIN)
        )

    def move(self, point):
        self.at = self.view.viewport().mapToGlobal(QPointF(point))
        self._send(QEvent.Type.MouseMove, NO_BUTTON)

    def nudge(self):
        self.move(self.local + QPointF(4, 3))

    def press(self, button=LEFT):
        self.buttons |= button
        self._send(QEvent.Type.MouseButtonPress, button)

    def release(self, button=LEFT):
        self.buttons &= ~button
        self._send(QEvent.Type.MouseButtonRelease, button)

    def wheel(self, delta, modifier=PLAIN):
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(self.local, self.at, QPoint(), QPoint(0, delta), self.buttons, modifier, phase, False)
        QApplication.sendEvent(self.view.viewport(), event)

    def pinch(self, growth):
        kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
        event = QNativeGestureEvent(kind, device, 2, self.local, self.local, self.at, growth, QPointF())
        QApplication.sendEvent(self.view.viewport(), event)

    def press_cube(self):
        self.move(self.driver.point(CUBE, as_piece=True))
        self.press()

    def hold_cube_over(self, number):
        self.press_cube()
        self.nudge()
        self.move(self.driver.point(spots.Card(number)))

    def second_button(self, button):
        self.press(button)
        self.nudge()
        self.release(button)

    def lose_release(self):
        self.buttons = NO_BUTTON
        self.nudge()

    def lose_focus(self):
        QApplication.sendEvent(self.view, QFocusEvent(QEvent.Type.FocusOut, Qt.FocusReason.PopupFocusReason))


FOLLOWED = {
    "wheel down": lambda mouse: mouse.wheel(-360),
    "wheel up": lambda mouse: mouse.wheel(240),
    "ctrl wheel": lambda mouse: mouse.wheel(120, CONTROL),
    "pinch": lambda mouse: mouse.pinch(-0.2),
    "zoom in": lambda mouse: mouse.view.set_zoom(mouse.view.zoom * 1.2**2),
    "fit": lambda mouse: mouse.view.set_zoom(1),
    "tab": lambda mouse: mouse.driver.key(Qt.Key.Key_Tab),
}
SENT_HOME = {
    "resize": lambda mouse: mouse.view.resize(1000 if mouse.view.width() > 1000 else 1366, 700),
    "focus lost": Mouse.lose_focus,
    "window left": lambda mouse: QApplication.sendEvent(mouse.view, QEvent(QEvent.Type.WindowDeactivate)),
    "release lost": Mouse.lose_release,
    "right button": lambda mouse: mouse.second_button(RIGHT),
    "middle button": lambda mouse: mouse.second_button(MIDDLE),
    "escape": lambda mouse: mouse.driver.key(Qt.Key.Key_Escape),
    "redraw": lambda mouse: mouse.table.show(mouse.table.display),
}


def full_column(qtbot, zoom=1):
    game = Game(board="4/3/0")
    ideas = [game.idea(row=row) for row in range(6)]
    mouse = Mouse(sit(qtbot, game))
    mouse.view.set_zoom(zoom)
    return mouse, ideas


def played(mouse):
    match = mouse.driver.match
    return match.entries[0].move if match.cursor else None


def previewed_card(mouse):
    """The card that is ringed as the target, which must lie at the pointer, with the piece and a preview."""
    if not mouse.view.hand.dragging:
        return None
    point = mouse.view.to_scene(mouse.local)
    assert (mouse.table.stage.carried.center() - point).manhattanLength() < 4
    rings = overlaid(mouse.table, "hover")
    target = mouse.view.hand.previewed
    if not isinstance(target, spots.Card):
        return None
    assert rings[0].rect.intersects(mouse.table.stage.carried)
    assert mouse.driver.state.pack.card[target.number].name in mouse.driver.popup
    assert mouse.view.visible().intersects(overlaid(mouse.table, "popup")[0].rect)
    return target.number


def test_the_wheel_brings_another_card_under_the_cube_and_previews_it(qtbot):
    mouse, ideas = full_column(qtbot, zoom=2)
    mouse.hold_cube_over(ideas[3])
    mouse.wheel(-360)
    assert previewed_card(mouse) == ideas[2]
    mouse.release()
    assert played(mouse) == Syndicate(ideas[2])


@pytest.mark.parametrize("interruption", FOLLOWED)
def test_a_piece_stays_under_the_pointer_when_the_table_moves(qtbot, interruption):
    mouse, ideas = full_column(qtbot, zoom=1.5)
    mouse.hold_cube_over(ideas[3])
    FOLLOWED[interruption](mouse)
    assert mouse.view.hand.dragging
    shown = previewed_card(mouse)
    mouse.release()
    assert played(mouse) == (shown and Syndicate(shown))


@pytest.mark.parametrize("lifted", [True, False])
@pytest.mark.parametrize("interruption", SENT_HOME)
def test_an_interrupted_press_sends_the_piece_home_and_the_next_click_plays_nothing(qtbot, interruption, lifted):
    mouse, ideas = full_column(qtbot)
    if lifted:
        mouse.hold_cube_over(ideas[3])
    else:
        mouse.press_cube()
    SENT_HOME[interruption](mouse)
    mouse.move(mouse.driver.point(spots.Card(ideas[3])))
    assert mouse.view.hand.piece is None
    assert_in_step(mouse.table)
    mouse.press()
    mouse.release()
    assert played(mouse) is None


def test_after_any_interruptions_what_is_played_is_what_was_shown(qtbot):
    mouse, ideas = full_column(qtbot)
    interruptions = [*FOLLOWED.values(), Mouse.nudge] * 4 + [*SENT_HOME.values()]
    plays = 0
    for seed in range(60):
        random = Random(seed)
        mouse.view.set_zoom(random.choice((1, 1.5, 2.5)))
        mouse.hold_cube_over(random.choice(ideas))
        for interrupt in random.choices(interruptions, k=random.randint(1, 4)):
            interrupt(mouse)
            shown = previewed_card(mouse)
        target = mouse.view.hand.previewed
        mouse.release()
        assert played(mouse) == (shown and Syndicate(shown)) or isinstance(target, spots.Space), seed
        assert_in_step(mouse.table)
        if played(mouse):
            plays += 1
            mouse.driver.view.set_zoom(1)
            mouse.driver.press("undo")
    assert plays > 15


def test_a_card_hidden_beyond_the_edge_of_the_view_takes_no_drop(qtbot):
    mouse, ideas = full_column(qtbot, zoom=3)
    mouse.hold_cube_over(ideas[0])
    hidden = mouse.view.mapFromScene(mouse.table.arrangement.rect_of(spots.Card(ideas[4])).center())
    assert hidden.y() < 0
    mouse.move(hidden)
    mouse.release()
    assert played(mouse) is None


def test_enter_plays_nothing_while_the_pointer_previews_another_card(qtbot):
    mouse, ideas = full_column(qtbot)
    typist = Typist(qtbot, mouse.view)
    typist.click(CUBE)
    typist.focus(spots.Card(ideas[1]))
    mouse.move(typist.point(spots.Card(ideas[2])))
    typist.key(Qt.Key.Key_Return)
    assert (played(mouse), mouse.view.hand.previewed) == (None, spots.Card(ideas[1]))
    typist.key(Qt.Key.Key_Return)
    assert played(mouse) == Syndicate(ideas[1])


def test_a_press_that_slides_along_the_pinned_bar_presses_nothing(qtbot):
    mouse, _ideas = full_column(qtbot, zoom=2)
    bar = mouse.view.bar
    end = bar.mapFromScene(mouse.table.arrangement.rect_of(spots.Region.ACTIONS).center())
    qtbot.mousePress(bar.viewport(), LEFT, pos=end)
    qtbot.mouseRelease(bar.viewport(), LEFT, pos=QPoint(bar.width() - 40, end.y()))
    assert mouse.table.display.sheet is None


@pytest.mark.parametrize("delta", [120, 8, 1])
def test_a_notchs_worth_of_small_deltas_zooms_and_pans_as_one_notch(qtbot, delta):
    mouse, ideas = full_column(qtbot)
    mouse.move(mouse.driver.point(spots.Card(ideas[3])))
    for _ in range(120 // delta):
        mouse.wheel(delta, CONTROL)
    assert mouse.view.zoom == pytest.approx(1.2)
    bar = mouse.view.verticalScrollBar()
    bar.setValue(bar.minimum())
    for _ in range(120 // delta):
        mouse.wheel(-delta)
    assert bar.value() - bar.minimum() == 60


@pytest.mark.parametrize(("deltas", "lines"), [([120], 1), ([8] * 15, 1), ([240], 2), ([8] * 14, 0), ([110, -120], 0)])
def test_the_log_scrolls_a_line_for_each_notchs_worth(qtbot, deltas, lines):
    mouse, ideas = full_column(qtbot)
    for number in ideas[:2]:
        mouse.driver.drag(CUBE, spots.Card(number))
    mouse.driver.press("end")
    log = mouse.table.display.log
    mouse.move(mouse.view.mapFromScene(mouse.table.arrangement.log.center()))
    for delta in deltas:
        mouse.wheel(delta)
    assert mouse.table.display.log == log[lines:]
    mouse.wheel(120 * 50)
    assert mouse.table.display.log == log[-1:]


def test_a_pinch_zooms_around_the_fingers(qtbot):
    mouse, ideas = full_column(qtbot)
    mouse.move(mouse.driver.point(spots.Card(ideas[3])))
    before = mouse.view.to_scene(mouse.local)
    mouse.pinch(0.5)
    assert mouse.view.zoom == 1.5
    assert (mouse.view.to_scene(mouse.local) - before).manhattanLength() < 3


@pytest.mark.parametrize("zoom_during_the_move", [1, 2])
def test_no_view_keeps_an_old_picture_of_what_changed_at_another_zoom(qtbot, zoom_during_the_move):
    driver = open_table(qtbot, {"seed": 1})
    other_zoom = 3 - zoom_during_the_move
    for zoom in (other_zoom, zoom_during_the_move):
        driver.view.set_zoom(zoom)
        driver.view.grab()
    driver.screen.perform(FUNDRAISE)
    driver.view.grab()
    driver.view.set_zoom(other_zoom)
    tray = driver.table.arrangement.rect_of(spots.Region.TRAY)
    # What is under the tray has only moved, so it rightly keeps pictures that lie a fraction of a pixel from new ones.
    changed = QRect(0, 0, driver.view.width(), driver.view.mapFromScene(tray.bottomLeft()).y())
    shown = driver.view.grab(changed).toImage()
    QPixmapCache.clear()
    assert shown == driver.view.grab(changed).toImage()
