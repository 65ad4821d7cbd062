"""The window onto the table: fits it, zooms it, and passes on the mouse and the keys."""

from typing import Final

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ptx_desktop.controller.spots import Region
from ptx_desktop.table.arrangement import TABLE
from ptx_desktop.table.hand import Hand
from ptx_desktop.table.keys import Keys
from ptx_desktop.table.layout.top_bar import BAR
from ptx_desktop.table.pinned_bar import PinnedBar
from ptx_desktop.table.table import Table

DRAG_PIXELS: Final = 4
MOST_ZOOM: Final = 3.0
ZOOM_STEP: Final = 1.2


class TableView(QGraphicsView):
    def __init__(self, table: Table, parent: QWidget | None = None) -> None:
        super().__init__(table.stage, parent)
        table.setParent(self)
        self.table = table
        self.hand = Hand(table)
        self.keys = Keys(self.hand)
        self.zoom = 1.0
        self.bar = PinnedBar(self.hand, self)
        self._cursor = Qt.CursorShape.ArrowCursor
        self._pressed_at: QPointF | None = None
        self._panning_from: QPointF | None = None
        table.visible = self.visible
        self.keys.focus_moved.connect(self._follow_focus)
        table.rested.connect(self._show_sheet)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setMouseTracking(True)

    def to_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def visible(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def set_zoom(self, zoom: float, around: QPointF | None = None) -> None:
        """1 fits the whole table. The point of the viewport `around` stays where it is."""
        around = QRectF(self.viewport().rect()).center() if around is None else around
        anchor = self.to_scene(around)
        self.zoom = 1.0 if zoom < 1.01 else min(zoom, MOST_ZOOM)
        zoomed = self.zoom > 1
        self.bar.fit(self.width())
        self.bar.setVisible(zoomed)
        self.setSceneRect(TABLE.adjusted(0, BAR.height() * zoomed, 0, 0))
        self.setViewportMargins(0, self.bar.height() * zoomed, 0, 0)
        viewport = QRectF(self.viewport().rect())
        scale = self.zoom * min(self.width() / TABLE.width(), self.height() / TABLE.height())
        self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(anchor + (viewport.center() - around) / scale)
        self.table.show_popup(None)

    def _pan(self, shift: QPointF) -> None:
        for bar, pixels in ((self.horizontalScrollBar(), shift.x()), (self.verticalScrollBar(), shift.y())):
            bar.setValue(bar.value() - round(pixels))

    def _follow_focus(self) -> None:
        if self.keys.focus and (rect := self.table.arrangement.rect_of(self.keys.focus)):
            self.ensureVisible(rect, 20, 20)

    def _show_sheet(self) -> None:
        """A question must not wait outside a zoomed view."""
        if self.zoom > 1 and (rect := self.table.arrangement.rect_of(Region.SHEET)):
            self.ensureVisible(rect, 10, 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_zoom(self.zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.zoom * ZOOM_STEP**notches, event.position())
        elif self.table.arrangement.log.contains(self.to_scene(event.position())) and not self.hand.piece:
            self.table.scroll_log((notches > 0) - (notches < 0))
        else:
            self._pan(QPointF(event.angleDelta()) / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keys.put_away()
        point = self.to_scene(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position()
            self.hand.press(point)
        elif event.button() == Qt.MouseButton.RightButton:
            self.hand.inspect(point)
        elif event.button() == Qt.MouseButton.MiddleButton:
            self._panning_from = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None:
            self._pan(event.position() - self._panning_from)
            self._panning_from = event.position()
            return
        far = self._pressed_at is not None and (event.position() - self._pressed_at).manhattanLength() >= DRAG_PIXELS
        self.hand.move(self.to_scene(event.position()), far)
        self._show_cursor()

    def _show_cursor(self) -> None:
        if self._cursor != (cursor := self.hand.cursor):
            self._cursor = cursor
            self.viewport().setCursor(cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = None
            self.hand.release(self.to_scene(event.position()))
            self._show_cursor()
        elif event.button() == Qt.MouseButton.MiddleButton:
            self._panning_from = None

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hand.dragging:
            self.hand.point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """A dialog or another window may take the release of the button with it."""
        if self.hand.dragging:
            self.hand.release_piece()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab moves within the table."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        backward = event.key() == Qt.Key.Key_Tab and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not (plain and self.keys.key(Qt.Key.Key_Backtab if backward else event.key(), event.isAutoRepeat())):
            event.ignore()
