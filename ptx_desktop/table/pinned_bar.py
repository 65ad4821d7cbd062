"""Keeps the top bar in sight while the table is zoomed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ptx_desktop.controller import spots
from ptx_desktop.table.hand import Hand
from ptx_desktop.table.layout.top_bar import BAR


class PinnedBar(QGraphicsView):
    """A second view of the same scene, which shows the bar alone and presses its buttons."""

    def __init__(self, hand: Hand, parent: QWidget) -> None:
        super().__init__(hand.table.stage, parent)
        self._hand = hand
        self.setSceneRect(BAR)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def fit(self, width: int) -> None:
        scale = width / BAR.width()
        self.setGeometry(0, 0, width, round(BAR.height() * scale))
        self.setTransform(QTransform.fromScale(scale, scale))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = self.mapToScene(event.position().toPoint())
        for zone in self._hand.table.arrangement.pressable():
            if (
                isinstance(zone.spot, spots.Button)
                and zone.rect.contains(point)
                and event.button() == Qt.MouseButton.LeftButton
            ):
                self._hand.activate(zone.spot)
                return
