"""The window onto the table: fits it, zooms it, and passes on the mouse and the keys.

Nothing leaves a piece behind the pointer. When the table moves under it, the hand follows. When the button's release
may never arrive, the press is abandoned and the piece goes home.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ptx_desktop.controller.spots import Region
from ptx_desktop.look.keyboard import latin_key
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.hand import Hand
from ptx_desktop.table.keys import Keys
from ptx_desktop.table.links import Links
from ptx_desktop.table.pinned_bar import PinnedBar
from ptx_desktop.table.table import Table
from ptx_desktop.wording.glossary import Term

_ZOOM_STEP: Final = 1.2  # for a key, or a notch of the wheel
_MOST_ZOOM: Final = 3.0
_LEAST_ZOOM_SHOWN: Final = 1.01  # any less is not worth pinning the bar for
_DRAG_PIXELS: Final = 4  # a press that moves less is a click
_NOTCH: Final = 120  # in Qt's eighths of a degree; a trackpad sends many smaller steps
_PAN_PIXELS_A_NOTCH: Final = 60
_MOST_PIXELS_STRETCHED: Final = 2_500_000  # stretching the backdrop over more takes over 4 ms, so it is then kept
_INTERRUPTIONS: Final = frozenset(
    {QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate, QEvent.Type.Hide, QEvent.Type.Resize}
)


class _Steps:
    """Turns a wheel's deltas into whole steps, and keeps what is left over for the next delta."""

    def __init__(self, steps_a_notch: int) -> None:
        self._steps_a_notch = steps_a_notch
        self._left_over = 0

    def take(self, delta: int) -> int:
        turned_back = delta * self._left_over < 0
        total = delta * self._steps_a_notch + (0 if turned_back else self._left_over)
        steps = int(total / _NOTCH)
        self._left_over = total - steps * _NOTCH
        return steps


class TableView(QGraphicsView):
    def __init__(self, table: Table, parent: QWidget | None = None) -> None:
        super().__init__(table.stage, parent)
        self.setViewport(QWidget())  # to identify the one that Qt makes, PySide would load every class of widget
        self.setAcceptDrops(False)  # or the scene would swallow a file that is dropped on the window
        table.setParent(self)
        self.table = table
        self.hand = Hand(table)
        self.keys = Keys(table, self.hand)
        self.links = Links(self, table, self.hand)
        self.zoom = 1.0
        self.bar = PinnedBar(table.stage, self)
        self._cursor = Qt.CursorShape.ArrowCursor
        # These two are kept, since every frame of a drag needs them.
        self._viewport_area = QRectF()
        self._viewport_to_scene = QTransform()
        # These are on the screen, since zooming moves the viewport within the window.
        self._pointer: QPointF | None = None
        self._pressed_at = QPointF()
        self._panning_from: QPointF | None = None
        self._log_lines = _Steps(1)
        self._pan_x, self._pan_y = _Steps(_PAN_PIXELS_A_NOTCH), _Steps(_PAN_PIXELS_A_NOTCH)
        table.rested.connect(self._show_sheet)
        self.bar.pressed.connect(self.hand.activate)
        self.keys.focus_moved.connect(self._follow_focus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setMouseTracking(True)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """The backdrop is a small picture. The view's own hints do not reach the painter of its cache."""
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        super().drawBackground(painter, rect)

    # What is in view

    def to_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def visible(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    @property
    def _zoomed(self) -> bool:
        return self.zoom >= _LEAST_ZOOM_SHOWN

    def set_zoom(self, zoom: float, around: QPointF | None = None) -> None:
        """1 fits the whole table. The point of the screen `around` stays where it is."""
        viewport = self.viewport()
        if around is None:
            around = viewport.mapToGlobal(QRectF(viewport.rect()).center())
        anchor = self.to_scene(viewport.mapFromGlobal(around))
        self.zoom = max(1.0, min(zoom, _MOST_ZOOM))
        scale = min(self.width() / self.table.frame.width, self.height() / self.table.frame.height)
        if self._zoomed:
            scale *= self.zoom
        self._pin_bar()
        self._viewport_area = QRectF(viewport.rect())
        self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(anchor + (self._viewport_area.center() - viewport.mapFromGlobal(around)) / scale)
        self._table_moved()

    def zoom_by(self, steps: float, around: QPointF | None = None) -> None:
        self.set_zoom(self.zoom * _ZOOM_STEP**steps, around)

    def _pin_bar(self) -> None:
        self.bar.fit(self.width())
        self.bar.setVisible(self._zoomed)
        frame = self.table.frame
        self.setSceneRect(frame.table.adjusted(0, frame.bar.height() if self._zoomed else 0, 0, 0))
        self.setViewportMargins(0, self.bar.height() if self._zoomed else 0, 0, 0)

    def _pan(self, x: int, y: int) -> None:
        for bar, pixels in ((self.horizontalScrollBar(), x), (self.verticalScrollBar(), y)):
            bar.setValue(bar.value() - pixels)

    def _follow_focus(self) -> None:
        self._pointer = None  # the keyboard has taken over
        if self.keys.focus and (rect := self.table.arrangement.rect_of(self.keys.focus)):
            self.ensureVisible(rect, 20, 20)

    def _show_sheet(self) -> None:
        """A question must not wait outside a zoomed view."""
        if self._zoomed and (rect := self.table.arrangement.rect_of(Region.SHEET)):
            self.ensureVisible(rect, 10, 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_large = self.width() * self.height() * self.devicePixelRatioF() ** 2 > _MOST_PIXELS_STRETCHED
        self.setCacheMode(self.CacheModeFlag.CacheBackground if is_large else self.CacheModeFlag.CacheNone)
        self.table.reframe(Frame.filling(self.width(), self.height()))
        self.set_zoom(self.zoom)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._table_moved()

    def _table_moved(self) -> None:
        self._viewport_to_scene = self.viewportTransform().inverted()[0]
        self.table.set_visible(self.visible())
        self._aim()
        self.hand.show_again()

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """The table is redrawn unasked. The focus stays where it is, and so does whatever is being read."""
        focus, reading, was_pointing = self.keys.focus, self.hand.reading, self.hand.pointing
        yield
        self.keys.return_to(focus)
        if was_pointing:
            self._aim()
        self.hand.read(reading)

    # The pointer

    def _aim(self) -> None:
        """Bring the hand to whatever is under the pointer now."""
        if self._pointer is None:
            return
        position = self.viewport().mapFromGlobal(self._pointer)
        far = (self._pointer - self._pressed_at).manhattanLength() >= _DRAG_PIXELS
        point = self._viewport_to_scene.map(position)
        self.hand.move(point, far, in_view=self._viewport_area.contains(position))
        if not self.hand.piece:
            self.links.point_at(point)
        self._show_cursor()

    def _show_cursor(self) -> None:
        cursor = Qt.CursorShape.WhatsThisCursor if self.links.takes_click else self.hand.cursor
        if self._cursor != cursor:
            self._cursor = cursor
            self.viewport().setCursor(cursor)

    def _abandon_press(self) -> None:
        self._panning_from = None
        if self.hand.pressing:
            self.hand.release_piece()
            self._show_cursor()

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self._pointer = None
            self._abandon_press()
            self.links.point_at(None)
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.set_zoom(self.zoom * (1 + event.value()), event.globalPosition())
            event.accept()
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Windows sends a trackpad's pinch as the wheel with Ctrl."""
        self._pointer, delta = event.globalPosition(), event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(delta.y() / _NOTCH, self._pointer)
        elif self.hand.piece or not self.table.arrangement.log.contains(self.to_scene(event.position())):
            self._pan(self._pan_x.take(delta.x()), self._pan_y.take(delta.y()))
        elif lines := self._log_lines.take(delta.y()):
            self.table.scroll_log(lines)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keys.put_away()
        self._pointer = event.globalPosition()
        second_button = self.hand.pressing and event.button() != Qt.MouseButton.LeftButton
        self._abandon_press()
        if second_button or self._press_link(event):
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = self._pointer
            self.hand.press(self.to_scene(event.position()))
        elif event.button() == Qt.MouseButton.RightButton:
            self.table.skip()
            self.hand.inspect(self.to_scene(event.position()))
        elif event.button() == Qt.MouseButton.MiddleButton:
            self._panning_from = self._pointer

    def _press_link(self, event: QMouseEvent) -> bool:
        right = event.button() == Qt.MouseButton.RightButton
        opens = right or event.button() == Qt.MouseButton.LeftButton
        return opens and self.links.press(self.to_scene(event.position()), right)

    def terms_on_show(self) -> list[Term]:
        return self.links.terms_on_show()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """After a click that skipped, it would press whatever has only just appeared."""
        if not self.hand.only_skipped:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.globalPosition()
        if self._panning_from is not None and Qt.MouseButton.MiddleButton in event.buttons():
            shift = (self._pointer - self._panning_from).toPoint()
            self._panning_from += QPointF(shift)
            self._pan(shift.x(), shift.y())
            return
        if Qt.MouseButton.LeftButton not in event.buttons():
            self._abandon_press()
        self._aim()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.hand.release(self.to_scene(event.position()))
            self._show_cursor()

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hand.dragging:
            self._pointer = None
            self.hand.point_at(None)
            self.links.point_at(None)

    # The keyboard

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab moves within the table."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.links.point_at(None)
        key, modifiers = latin_key(event), event.modifiers()
        if key == Qt.Key.Key_Tab and modifiers & Qt.KeyboardModifier.ShiftModifier:
            key = Qt.Key.Key_Backtab
        is_shortcut = modifiers & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if is_shortcut or not self.keys.key(key, event.isAutoRepeat()):
            if event.text() and not is_shortcut:
                self.table.skip()
            event.ignore()
        self._show_cursor()
