"""Saved games as a grid of cards."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage

from ptx_desktop.app.screens.library.thumbnails import Thumbnails
from ptx_desktop.app.screens.library.words import mode_name, occasion_name, players_text, state_text
from ptx_desktop.look.art.portraits import paint_portrait
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.canvas import Canvas, Face, inset, square, text_width
from ptx_desktop.look.views import FaceGrid, Tile
from ptx_desktop.look.widgets import time_text
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.autosave import is_autosave, list_autosaves
from ptx_desktop.storage.saves.summary import Summary, read_summary
from ptx_desktop.wording.language import _

PAGE: Final = 40  # autosaves read at first; reaching the end of the list reads as many more
_TEXT_SIZE: Final = 14
_LEAST_WIDTH: Final = 20  # of a card, in heights of its text
_TEXT_HEIGHT: Final = 6.1  # of a card's four lines together, in the same unit
_PICTURE_SHAPE: Final = QSizeF(16, 9)
_PAD: Final = 10
_PORTRAIT: Final = 2.7  # in heights of the text


def _lines(game: Summary) -> tuple[str, str, str, str, str]:
    """The last says where it is kept: one game may be here both as a file and as its autosave."""
    title = occasion_name(game) or mode_name(game.mode, game.beginner)
    kept = _("Autosave") if is_autosave(game.path) else game.path.name
    return title, players_text(game), state_text(game), time_text(game.saved.timestamp()), kept


class Shelf(FaceGrid):
    def __init__(self, settings: Settings) -> None:
        self._text_size = round(_TEXT_SIZE * settings.text_scale)
        super().__init__(_("Saved games"), _PICTURE_SHAPE, _LEAST_WIDTH * self._text_size)
        self.games: list[Summary] = []
        self.thumbnails = Thumbnails(settings.theme, self)
        self._settings, self._limit = settings, PAGE
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")
        self.thumbnails.drawn.connect(self.viewport().update)
        self.verticalScrollBar().valueChanged.connect(self._read_more)
        self.read()

    def grow(self, growth: float) -> None:
        self._text_size = round(_TEXT_SIZE * self._settings.text_scale * growth)
        self.least = _LEAST_WIDTH * self._text_size
        self.fit_tiles()

    def tile_height(self, width: int) -> float:
        return super().tile_height(width - 2 * _PAD) + _TEXT_HEIGHT * self._text_size + 3 * _PAD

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
        tiles = [Tile(row, ". ".join(_lines(game)), partial(self._face, game)) for row, game in enumerate(self.games)]
        self.show_tiles(tiles, max(0, self.currentRow()))

    def _face(self, game: Summary) -> Face:
        return _GameFace(game, self.thumbnails.get(game), self._text_size)

    def _read_more(self, position: int) -> None:
        if self._more and position == self.verticalScrollBar().maximum():
            self._limit += PAGE
            self.read()


class _GameFace(NamedTuple):
    game: Summary
    picture: QImage | None
    text_size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        game, size, body = self.game, self.text_size, inset(rect, _PAD)
        picture = QRectF(body.topLeft(), _PICTURE_SHAPE * (body.width() / _PICTURE_SHAPE.width()))
        canvas.box(rect, "panel", 9, "line")
        self._paint_picture(canvas, picture)
        title, players, state, when, kept = _lines(game)
        side = size * _PORTRAIT
        for place, seat in enumerate(reversed(game.seats)):
            centre = QPointF(picture.right() - side * (0.6 + 0.85 * place), picture.bottom() - side * 0.3)
            paint_portrait(canvas, square(centre, side), seat.colour, seat.exoglobal)
        row = QRectF(body.x(), picture.bottom() + 6, body.width(), size * 1.75)
        canvas.text(row, title, size + 2, "text", bold=True)
        for text, role in ((players, "text"), (state, "muted" if game.finished else "accent"), (when, "muted")):
            row = QRectF(row.x(), row.bottom(), row.width(), size * 1.45)
            canvas.text(row, text, size, role)
        self._paint_tag(canvas, row.adjusted(text_width(when, size) + _PAD, 0, 0, 0), kept)

    def _paint_tag(self, canvas: Canvas, room: QRectF, text: str) -> None:
        """A file has a gold tag with its name, and an autosave a plain one."""
        size, automatic = self.text_size, is_autosave(self.game.path)
        icon, ground, ink = ("autorenew", "raised", "text") if automatic else ("content-save", "gold", "on-gold")
        tag = room.adjusted(max(0, room.width() - text_width(text, size) - size * 2.4), 0, 0, 1)
        canvas.box(tag, ground, tag.height() / 2)
        canvas.icon(icon, QPointF(tag.x() + size * 0.95, tag.center().y()), size * 1.1, ink)
        canvas.text(tag.adjusted(size * 1.7, 0, -size * 0.5, 0), text, size, ink)

    def _paint_picture(self, canvas: Canvas, rect: QRectF) -> None:
        picture = self.picture
        if picture is None:  # it is still being drawn
            TopicPicture(self.game.ending or "opening").paint(canvas, rect)
        elif picture.isNull():
            canvas.box(rect, "table", 6)
            canvas.icon("image-off-outline", rect.center(), 44, "disabled")
        else:
            canvas.picture(picture, rect, 6)
