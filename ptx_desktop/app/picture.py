"""The table as a picture file."""

import os
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem

from ptx_desktop.app.card_pictures import look_for
from ptx_desktop.match.match import Match
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.table.arrangement import TABLE
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.table.stage import Stage


def table_image(match: Match, width: int, height: int) -> QImage:
    """The table as a spectator sees it, with no Hidden Sphere until the game is over."""
    stage = Stage()
    stage.show(arrange(spectators_display(match), look_for(match)))
    for item in stage.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    source = QRectF(
        TABLE.topLeft(), QSizeF(width, height).scaled(TABLE.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )
    source.moveCenter(TABLE.center())
    with QPainter(image) as painter:
        stage.render(painter, QRectF(image.rect()), source, Qt.AspectRatioMode.IgnoreAspectRatio)
    return image


def table_png(match: Match, width: int, height: int) -> bytes:
    buffer = QBuffer()
    table_image(match, width, height).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def draw_picture(match: Match, out: Path, width: int, height: int) -> Path | None:
    """Write a PNG, and say where any other file at `out` was kept. It needs no display."""
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])
    return write_bytes(out, table_png(match, width, height), keep_old=True)
