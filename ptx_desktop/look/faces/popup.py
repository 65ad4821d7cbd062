"""Previews, explanations and a card's enlarged view."""

from dataclasses import replace
from math import inf
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ptx_desktop.controller.display import Paragraph
from ptx_desktop.controller.values import value
from ptx_desktop.look.canvas import LEGIBLE, RIGHT, Canvas, text_height, text_width
from ptx_desktop.look.faces.card import CARD, CardFace
from ptx_desktop.look.faces.photograph import face_size
from ptx_desktop.wording.language import _

_PAD: Final = 16
_SPACING: Final = 7
_RULE: Final = 8  # the further room that a line between two paragraphs takes
_FOOTNOTE: Final = 20
# Widths, as multiples of the text's size.
_CARD_EMS: Final = 30
_PHOTOGRAPH_EMS: Final = 30
_LEAST_PHOTOGRAPH_EMS: Final = 8
_WIDER_EMS: Final = (36, 44, 56)
_WIDEST_TEXT_EMS: Final = 22


class _Row(NamedTuple):
    rect: QRectF
    paragraph: Paragraph
    ruled: bool  # it begins a part of a card's text, under a line


@value
class PopupFace:
    title: str
    paragraphs: tuple[Paragraph, ...]
    card: CardFace | None = None
    story: str = ""
    line: str = "accent"
    text_size: int = 18
    card_text_ems: int = _CARD_EMS
    footnote: str = ""
    widest: float = inf  # a photograph shrinks to keep within this

    def fitted(self, height: float) -> "PopupFace":
        """With smaller type, and then with longer lines, until it is no taller than this."""
        smaller = [replace(self, text_size=size) for size in range(self.text_size, LEGIBLE - 1, -1)]
        wider = [replace(smaller[-1], card_text_ems=ems) for ems in _WIDER_EMS]
        return next((face for face in (*smaller, *wider) if face.size.height() <= height), wider[-1])

    @property
    def size(self) -> QSizeF:
        rows = self._rows()
        foot = _FOOTNOTE if self.footnote else 0
        size = QSizeF(self._width + 2 * _PAD, (rows[-1].rect.bottom() if rows else self._head) + foot + _PAD)
        if photograph := self._photograph:
            return QSizeF(
                size.width() + photograph.right(), max(size.height(), photograph.bottom() + 2 * _FOOTNOTE + _PAD)
            )
        return size

    @property
    def _photograph(self) -> QRectF | None:
        """A whole face stands at the left, and the readable one with its explanations beside it."""
        side = self.text_size * _PHOTOGRAPH_EMS
        width = min(side, max(self.text_size * _LEAST_PHOTOGRAPH_EMS, self.widest - self._width - 3 * _PAD))
        size = face_size(self.card.picture, QSizeF(width, side)) if self.card else None
        return QRectF(QPointF(_PAD, _PAD), size) if size else None

    @property
    def _width(self) -> float:
        if self.card:
            return self.text_size * self.card_text_ems
        lines = [text_width(line.text, self.text_size) + self.text_size + 10 for line in self.paragraphs]
        lines.append(text_width(self.footnote, LEGIBLE))
        return min(
            self.text_size * _WIDEST_TEXT_EMS, max([text_width(self.title, self.text_size + 2, True), *lines]) + 2
        )

    @property
    def _card_rect(self) -> QRectF:
        width = self.text_size * _CARD_EMS
        return QRectF(QPointF(_PAD + (self._width - width) / 2, _PAD), CARD * (width / CARD.width()))

    @property
    def _head(self) -> float:
        if self.card:
            return self._card_rect.bottom() + 4
        return _PAD + text_height(self.title, self._width, self.text_size + 2, True)

    def _rows(self) -> list[_Row]:
        rows, y = [], self._head
        story = [Paragraph(self.story)] if self.story else []
        for index, paragraph in enumerate((*story, *self.paragraphs)):
            ruled = bool(self.card and index) and (index == len(story) or not paragraph.icon)
            indent, y = self.text_size + 10 if paragraph.icon else 0, y + (_RULE if ruled else 0)
            height = text_height(paragraph.text, self._width - indent, self.text_size)
            rows.append(_Row(QRectF(_PAD + indent, y + _SPACING, self._width - indent, height), paragraph, ruled))
            y += height + _SPACING
        return rows

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "popup", 12, self.line, 2)
        left = 0.0
        if self.card and (photograph := self._photograph):
            left = photograph.right()
            self.card.paint_enlarged(canvas, photograph)
            below = QRectF(_PAD, photograph.bottom() + 4, photograph.width(), 2 * _FOOTNOTE)
            canvas.paragraph(below, _("V: photographs on or off"), LEGIBLE, "muted", linked=False)
            replace(self.card, picture="").paint(canvas, self._card_rect.translated(left, 0))
        elif self.card:
            self.card.paint(canvas, self._card_rect)
        else:
            canvas.paragraph(
                QRectF(_PAD, _PAD, self._width, self._head - _PAD),
                self.title,
                self.text_size + 2,
                "text",
                True,
                linked=False,
            )
        for row, paragraph, ruled in self._rows():
            if ruled:
                canvas.box(QRectF(left + _PAD, row.y() - _RULE, self._width, 1.2), "line", 0)
            if paragraph.icon:
                centre = QPointF(left + _PAD + self.text_size / 2 + 1, row.y() + self.text_size * 0.62)
                canvas.icon(paragraph.icon, centre, self.text_size + 2, paragraph.tone)
            canvas.paragraph(row.translated(left, 0), paragraph.text, self.text_size, paragraph.tone)
        if self.footnote:
            foot = QRectF(left + _PAD, rect.bottom() - _FOOTNOTE - _PAD / 2, self._width, _FOOTNOTE)
            canvas.text(foot, self.footnote, LEGIBLE, "muted", align=RIGHT)
