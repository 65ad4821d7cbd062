"""Draws a table without its words, and notes where each would have been."""

from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem

from ptx_desktop.look import canvas, theme
from ptx_desktop.table.stage import Stage


class Words(NamedTuple):
    text: str
    pixels: float  # the size of its type on the screen
    area: QRectF  # on the screen
    role: str


class Proof(NamedTuple):
    ground: QImage
    words: list[Words]
    cuts: set[str]


def proof(arrangement, width, height):
    words, cuts = [], set()

    def note(self, rect, text, font, role, flags, share):
        bounds = QFontMetricsF(font).boundingRect(QRectF(0, 0, rect.width() / share, rect.height()), flags, text)
        area = QRectF(rect.x() + bounds.x() * share, rect.y() + bounds.y(), bounds.width() * share, bounds.height())
        leading = font.pixelSize() * 0.2
        to_screen = self.painter.worldTransform()
        if text.strip():
            area = to_screen.mapRect(area.adjusted(1, leading, -1, -leading))
            words.append(Words(text, font.pixelSize() * to_screen.m22(), area, role))

    stage = Stage()
    stage.show(arrangement)
    for item in stage.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    ground = QImage(width, height, QImage.Format.Format_RGB32)
    with (
        patch.object(canvas.Canvas, "write", note),
        patch.object(canvas, "cut_short", lambda text, *_measures: cuts.add(text) or text[:1]),
        QPainter(ground) as painter,
    ):
        stage.render(painter, QRectF(ground.rect()), arrangement.frame.table)
    return Proof(ground, words, cuts)


def luminance(value):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(value).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def least_contrast(ground, words):
    """Between some words and the pixel under them that is most like them."""
    under = ground.copy(words.area.toRect().intersected(ground.rect()))
    return min(contrast(theme.colour(words.role), QColor(pixel)) for pixel in set(under.constBits().cast("I")))
