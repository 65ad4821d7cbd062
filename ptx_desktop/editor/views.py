"""Widgets that show the table's faces: one alone, or many in a grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ptx_desktop.look.canvas import CENTRE, Canvas, inset, square

Index = QModelIndex | QPersistentModelIndex
_GAP: Final = 6


class Face(Protocol):
    def paint(self, canvas: Canvas, rect: QRectF) -> None: ...


@dataclass(frozen=True)
class IconFace:
    name: str
    role: str = "text"
    ground: str | None = None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.ground:
            canvas.box(rect, self.ground, rect.height() / 5)
        canvas.icon(self.name, rect.center(), rect.height() * (0.75 if self.ground else 1), self.role)


def icon_of(face: Face) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        face.paint(Canvas(painter), QRectF(pixmap.rect()))
    return QIcon(pixmap)


def paint_fault_mark(canvas: Canvas, centre: QPointF) -> None:
    canvas.disc(square(centre, 22), "barrier-line", "white")
    canvas.icon("exclamation-thick", centre, 16, "white")


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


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


class _Tiles(QAbstractListModel):
    tiles: Sequence[Tile] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.tiles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        named = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.tiles[index.row()].name if named else None


class _TilePainter(QStyledItemDelegate):
    def __init__(self, model: _Tiles) -> None:
        super().__init__(model)
        self.model, self.size = model, QSize(1, 1)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, rect = self.model.tiles[index.row()], inset(QRectF(option.rect), _GAP)
        painter.save()
        canvas = Canvas(painter)
        tile.face().paint(canvas, rect)
        if option.state & QStyle.StateFlag.State_Selected:
            canvas.box(
                inset(rect, -5), None, 11, "accent", 4 if option.state & QStyle.StateFlag.State_HasFocus else 2.5
            )
        if tile.faulty:
            paint_fault_mark(canvas, rect.bottomRight() - QPointF(8, 8))
        painter.restore()


class FaceGrid(QListView):
    """Tiles that fill the width, each at least `least` pixels wide."""

    chosen = Signal(int)  # by the user, with the tile's key

    def __init__(self, name: str, shape: QSizeF, least: int, empty_text: str = "") -> None:
        super().__init__()
        self.shape, self.least, self.empty_text = shape, least, empty_text
        self._model = _Tiles(self)
        self._painter = _TilePainter(self._model)
        self._showing = False
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(self._painter)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(30)
        self.setMinimumWidth(least + 40)
        self.selectionModel().currentChanged.connect(self._moved)

    @property
    def tiles(self) -> Sequence[Tile]:
        return self._model.tiles

    def show_tiles(self, tiles: Sequence[Tile], current: int | None) -> None:
        keys = [tile.key for tile in tiles]
        self._showing = True
        if keys == [tile.key for tile in self.tiles]:
            self._model.tiles = tiles
        else:
            self._model.beginResetModel()
            self._model.tiles = tiles
            self._model.endResetModel()
        self.setCurrentIndex(self._model.index(keys.index(current)) if current in keys else QModelIndex())
        self._showing = False
        self.viewport().update()

    def _moved(self, index: QModelIndex) -> None:
        if index.isValid() and not self._showing:
            self.chosen.emit(self.tiles[index.row()].key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        width = room // max(1, room // (self.least + 2 * _GAP))
        height = round((width - 2 * _GAP) * self.shape.height() / self.shape.width()) + 2 * _GAP
        self._painter.size = QSize(width, height)
        self.setGridSize(self._painter.size)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.tiles:
            with QPainter(self.viewport()) as painter:
                area = inset(QRectF(self.viewport().rect()), 24)
                Canvas(painter).paragraph(area, self.empty_text, self.fontInfo().pixelSize() + 1, "muted", align=CENTRE)
