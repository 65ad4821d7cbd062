"""Saved games as a grid of cards."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ptx_desktop.app.deals import DAILY_ID
from ptx_desktop.app.screens.library.thumbnails import Thumbnails
from ptx_desktop.app.screens.library.words import mode_name, moment_text, players_text, state_text
from ptx_desktop.look.canvas import Canvas, inset, square
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.autosave import is_autosave, list_autosaves
from ptx_desktop.storage.saves.summary import Summary, read_summary
from ptx_desktop.wording.language import _

Index = QModelIndex | QPersistentModelIndex
PAGE: Final = 40  # autosaves read at first; reaching the end of the list reads as many more
_LEAST_WIDTH: Final = 21  # of a card, in heights of its text
_TEXT_HEIGHT: Final = 6.1  # of a card's four lines together, in the same unit
_PICTURE_SHAPE: Final = 9 / 16
_PAD: Final = 10
_CUBE_STEP: Final = 19


def _lines(game: Summary) -> tuple[str, str, str, str]:
    title = _("Deal of the day") if game.id.startswith(DAILY_ID) else mode_name(game.mode, game.beginner)
    when = moment_text(game.saved)
    return title, players_text(game), state_text(game), when if is_autosave(game.path) else f"{when} · {game.path.name}"


class Shelf(QListWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.games: list[Summary] = []
        self.text_size = round(14 * settings.text_scale)
        self.thumbnails = Thumbnails(settings.theme, self)
        self._settings, self._limit = settings, PAGE
        self.setAccessibleName(_("Saved games"))
        self.setItemDelegate(_Card(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.thumbnails.drawn.connect(self.viewport().update)
        self.verticalScrollBar().valueChanged.connect(self._read_more)
        self.read()

    @property
    def game(self) -> Summary | None:
        return self.games[self.currentRow()] if 0 <= self.currentRow() < len(self.games) else None

    def read(self) -> None:
        """List the autosaves, and those recent files that still are saves, newest first."""
        games = list_autosaves(self._limit)
        self._more = len(games) == self._limit
        for name in self._settings.recent_files:
            with suppress(StorageError):
                games.append(read_summary(Path(name)))
        self.games = sorted({game.path: game for game in games}.values(), key=lambda game: game.saved, reverse=True)
        while self.count() > len(self.games):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self.games) - self.count()))
        for row, game in enumerate(self.games):
            self.item(row).setText(". ".join(_lines(game)))
        if self.currentRow() < 0:
            self.setCurrentRow(0)

    def _read_more(self, position: int) -> None:
        if self._more and position == self.verticalScrollBar().maximum():
            self._limit += PAGE
            self.read()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        width = room // max(1, room // (_LEAST_WIDTH * self.text_size))
        height = (width - 2 * _PAD) * _PICTURE_SHAPE + _TEXT_HEIGHT * self.text_size + 4 * _PAD
        self.setGridSize(QSize(width, round(height)))
        super().resizeEvent(event)


class _Card(QStyledItemDelegate):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shelf = self._shelf
        game, size = shelf.games[index.row()], shelf.text_size
        current, hovered = index.row() == shelf.currentRow(), option.state & QStyle.StateFlag.State_MouseOver
        rect = inset(QRectF(option.rect), 5)
        body = inset(rect, _PAD)
        picture = QRectF(body.x(), body.y(), body.width(), body.width() * _PICTURE_SHAPE)
        painter.save()
        canvas = Canvas(painter)
        ring = "accent" if current else "muted" if hovered else "line"
        canvas.box(rect, "panel", 12, ring, 3 if current and shelf.hasFocus() else 1.5)
        self._picture(canvas, picture, game)

        title, players, state, when = _lines(game)
        row = QRectF(body.x(), picture.bottom() + 6, body.width(), size * 1.75)
        for place, seat in enumerate(reversed(game.seats)):
            centre = QPointF(row.right() - (place + 0.5) * _CUBE_STEP, row.center().y())
            Cube(seat.colour).paint(canvas, square(centre, 16))
        canvas.text(row.adjusted(0, 0, -_CUBE_STEP * len(game.seats) - 4, 0), title, size + 2, "text", bold=True)
        for text, role in ((players, "text"), (state, "muted" if game.finished else "accent"), (when, "muted")):
            row = QRectF(row.x(), row.bottom(), row.width(), size * 1.45)
            canvas.text(row, text, size, role)
        painter.restore()

    def _picture(self, canvas: Canvas, rect: QRectF, game: Summary) -> None:
        picture = self._shelf.thumbnails.get(game)
        if picture is None or picture.isNull():
            canvas.box(rect, "table", 6)
            canvas.icon("image-outline" if picture is None else "image-off-outline", rect.center(), 44, "disabled")
            return
        size = (rect.size() * self._shelf.devicePixelRatioF()).toSize()
        fitted = picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        canvas.painter.save()
        canvas.clip(rect, 6)
        canvas.painter.drawPixmap(rect, fitted, QRectF(fitted.rect()))
        canvas.painter.restore()
