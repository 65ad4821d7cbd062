"""Widgets that show the table's faces: one alone, or many in a grid."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import (
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ptx_desktop.look.canvas import CENTRE, Canvas, Face, inset, square
from ptx_desktop.look.widgets import Index

_GAP: Final = 6


def paint_fault_mark(canvas: Canvas, centre: QPointF) -> None:
    canvas.disc(square(centre, 22), "barrier-line", "white")
    canvas.icon("exclamation-thick", centre, 16, "white")


class FaceView(QWidget):
    """One face, as large as fits in its own proportions."""

    def __init__(self, shape: QSizeF, face: Face | None = None) -> None:
        super().__init__()
        self.shape, self.face = shape, face
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_face(self, face: Face | None) -> None:
        self.face = face
        self.update()

    def heightForWidth(self, width: int) -> int:
        return round(width * self.shape.height() / self.shape.width()) + 3

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face:
            size = self.shape.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
            with QPainter(self) as painter:
                self.face.paint(Canvas(painter), QRectF(QPointF(), size))


class Tile(NamedTuple):
    """`face` is called only when the tile is in view. `name` is for screen readers and for typing ahead."""

    key: int
    name: str
    face: Callable[[], Face]
    faulty: bool = False


class _TilePainter(QStyledItemDelegate):
    def __init__(self, grid: "FaceGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, rect = self._grid.tiles[index.row()], inset(QRectF(option.rect), _GAP)
        painter.save()
        canvas = Canvas(painter)
        tile.face().paint(canvas, rect)
        if option.state & QStyle.StateFlag.State_Selected:
            canvas.box(
                inset(rect, -5), None, 11, "accent", 4 if option.state & QStyle.StateFlag.State_HasFocus else 2.5
            )
        elif option.state & QStyle.StateFlag.State_MouseOver:
            canvas.box(inset(rect, -3), None, 11, "muted")
        if tile.faulty:
            paint_fault_mark(canvas, rect.bottomRight() - QPointF(8, 8))
        painter.restore()


class FaceGrid(QListWidget):
    """Tiles that fill the width, each at least `least` pixels wide."""

    chosen = Signal(int)  # by the user, with the tile's key

    def __init__(self, name: str, shape: QSizeF, least: int, empty_text: str = "") -> None:
        super().__init__()
        self.shape, self.least, self.empty_text = shape, least, empty_text
        self.tiles: Sequence[Tile] = ()
        self.setAccessibleName(name)
        self.setItemDelegate(_TilePainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(30)
        self.setMinimumWidth(least + 40)
        self.currentRowChanged.connect(self._moved)

    def show_tiles(self, tiles: Sequence[Tile], current: int | None) -> None:
        """A row keeps its item, so that the view and a screen reader keep their places."""
        keys = [tile.key for tile in tiles]
        with QSignalBlocker(self):
            self.model().removeRows(len(tiles), self.count() - len(tiles))
            self.tiles = tiles
            self.addItems([tile.name for tile in tiles[self.count() :]])
            for row, tile in enumerate(tiles):
                self.item(row).setText(tile.name)
            self.setCurrentRow(keys.index(current) if current in keys else -1)
        self.viewport().update()

    def _moved(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.tiles[row].key)

    def tile_height(self, width: int) -> float:
        return width * self.shape.height() / self.shape.width()

    def fit_tiles(self) -> None:
        room = self.viewport().width() - 2
        width = room // max(1, room // (self.least + 2 * _GAP))
        self.setGridSize(QSize(width, round(self.tile_height(width - 2 * _GAP)) + 2 * _GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_tiles()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.tiles:
            with QPainter(self.viewport()) as painter:
                area = inset(QRectF(self.viewport().rect()), 24)
                Canvas(painter).paragraph(area, self.empty_text, self.fontInfo().pixelSize() + 1, "muted", align=CENTRE)
