"""Keeps the top bar in sight while the table is zoomed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ptx_desktop.controller import spots
from ptx_desktop.table.stage import Stage


class PinnedBar(QGraphicsView):
    """A second view of the same scene, which shows the bar alone and presses its buttons."""

    pressed = Signal(object)  # a button's spot

    def __init__(self, stage: Stage, parent: QWidget) -> None:
        super().__init__(stage, parent)
        self._stage = stage
        self._held: spots.Button | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def fit(self, width: int) -> None:
        bar = self._stage.arrangement.frame.bar
        scale = width / bar.width()
        self.setSceneRect(bar)
        self.setGeometry(0, 0, width, round(bar.height() * scale))
        self.setTransform(QTransform.fromScale(scale, scale))

    def _button_at(self, event: QMouseEvent) -> spots.Button | None:
        zone = self._stage.arrangement.pressable_at(self.mapToScene(event.position().toPoint()))
        return zone.spot if zone and isinstance(zone.spot, spots.Button) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._button_at(event) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        if held and held == self._button_at(event):
            self.pressed.emit(held)
