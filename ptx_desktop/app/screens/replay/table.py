"""A table that can be read but not played on."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGraphicsView

from ptx_desktop.controller import spots
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import Match
from ptx_desktop.table.arrangement import Placed
from ptx_desktop.table.layout.context import Look
from ptx_desktop.table.layout.top_bar import BAR
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.table.table import Table
from ptx_desktop.table.view import TableView

_READING_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_I)
_ROUND_MARGIN = 12


class _Onlooker(Controller):
    @property
    def asking(self) -> bool:
        return False


class StillTable(Table):
    """Shows whatever display it is given. Of the top bar's buttons it keeps only the menu."""

    def __init__(self, match: Match, look: Look, display: Display) -> None:
        self.display = display
        super().__init__(_Onlooker(match), look)

    def show(self, display: Display, travel: bool) -> None:
        self.display = display
        self.refresh(travel)

    def refresh(self, travel: bool = True) -> None:
        arrangement = arrange(self.display, self.look)
        items = [placed for placed in arrangement.items if not _is_bar_button(placed)]
        arrangement.items = [_without_buttons(placed) for placed in items]
        self.stage.overlay("popup")
        self.stage.show(arrangement, self.director.travel if travel else 0)
        self.redrawn.emit()
        self.light()
        self.rested.emit()

    def scroll_log(self, lines: int) -> None:
        """The full log is beside the table."""


def _is_bar_button(placed: Placed) -> bool:
    spot = placed.key[0] if isinstance(placed.key, tuple) else None
    return (
        isinstance(spot, Spot)
        and isinstance(spot, spots.Button)
        and spot != spots.Button("menu")
        and BAR.contains(placed.rect)
    )


def _without_buttons(placed: Placed) -> Placed:
    """The round and the caption move into the room that the buttons leave."""
    rect = placed.rect
    if placed.key == "round":
        return replace(placed, rect=rect.translated(BAR.right() - _ROUND_MARGIN - rect.right(), 0))
    if placed.key == "prompt":
        return replace(placed, rect=rect.adjusted(0, 0, BAR.right() - 140 - rect.right(), 0))
    return placed


class StillView(TableView):
    """A click explains a thing, and while the table has the keyboard the arrow keys visit what can be explained."""

    def __init__(self, table: StillTable) -> None:
        super().__init__(table)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _is_pressable(self, point: QPointF) -> bool:
        zone = self.table.arrangement.zone_at(point)
        return zone is not None and isinstance(zone.spot, spots.Button | spots.LogRow)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        if event.button() == Qt.MouseButton.LeftButton and not self._is_pressable(point):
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
        on_button = self.keys.in_use and self.keys.focus == spots.Button("menu")
        if event.key() in _READING_KEYS or (on_button and event.key() == Qt.Key.Key_Return):
            super().keyPressEvent(event)
        else:
            event.ignore()
