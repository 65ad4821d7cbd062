"""A view of a table that can be read but not played on."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGraphicsView

from ptx_desktop.controller import spots
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.keyboard import latin_key
from ptx_desktop.table.table import Table
from ptx_desktop.table.view import TableView

_READING_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_I)


class ReadingView(TableView):
    """A click explains a thing, and while the table has the keyboard the arrow keys visit what can be explained."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _is_pressable(self, point: QPointF) -> bool:
        zone = self.table.arrangement.zone_at(point)
        return zone is not None and isinstance(zone.spot, spots.Button | spots.LogRow)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        if event.button() == Qt.MouseButton.LeftButton and not self._is_pressable(point):
            if not self._press_link(event):
                self.hand.inspect(point)
        else:
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._is_pressable(self.to_scene(event.position())):
            super().mouseReleaseEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.keys.put_away()
        self.hand.point_at(None)
        return QGraphicsView.focusNextPrevChild(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_button = self.keys.in_use and self.keys.focus == spots.Button(WindowCommand.MENU)
        if latin_key(event) in _READING_KEYS or (on_button and event.key() == Qt.Key.Key_Return):
            super().keyPressEvent(event)
        else:
            event.ignore()
