"""A challenge's stars and conditions, and its medal on the campaign's map."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt

from ptx_desktop.controller.challenge import ChapterSheet
from ptx_desktop.look.art.easel import radial
from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.places import PLACES
from ptx_desktop.look.canvas import RIGHT, Canvas, inset, square, text_width
from ptx_desktop.look.faces.ending import RADIUS
from ptx_desktop.look.theme import colour

_MARKS: Final = {"met": ("check", "accent"), "holds": ("", "text"), "open": ("", "text"), "missed": ("close", "danger")}
_CHAPTER_SHARE: Final = 0.17  # of a strip's width, for its words


class TermLine(NamedTuple):
    """A condition, with its progress at the right. One that begins a star's conditions has its `icon`."""

    text: str
    status: str
    progress: str
    size: int
    icon: str | None = None

    def words_width(self, width: float) -> float:
        return width - 2 * (self.size + 6) - text_width(self.progress, self.size, True) - 6

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        (mark, role), side, y = _MARKS[self.status], self.size + 6, rect.center().y()
        if self.icon:
            canvas.icon(self.icon, QPointF(rect.x() + side / 2 - 3, y), self.size + 3, "coach")
        words = QRectF(rect.x() + side, rect.y(), self.words_width(rect.width()), rect.height())
        canvas.paragraph(words, self.text, self.size, "text", align=Qt.AlignmentFlag.AlignVCenter, linked=False)
        canvas.text(rect.adjusted(0, 0, -side, 0), self.progress, self.size, role, True, RIGHT)
        if mark:
            canvas.icon(mark, QPointF(rect.right() - side / 2 + 3, y), self.size + 2, role)


@dataclass(frozen=True)
class GreatStar:
    lit: bool

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side, middle = min(rect.width(), rect.height()), rect.center()
        if self.lit:
            glow = radial((middle.x(), middle.y()), side / 2, ((0, colour("gold", 0.55)), (1, colour("gold", 0))))
            canvas.painter.fillRect(rect, glow)
            canvas.icon("star", middle + QPointF(0, side / 60), side * 0.8, "night", 0.5)
        canvas.icon("star" if self.lit else "star-outline", middle, side * 0.76, "gold" if self.lit else "disabled")


@dataclass(frozen=True)
class StoryBanner:
    """A title and a few lines, on a picture whose emblem stands at the right."""

    kicker: str
    title: str
    text: str
    illustration: Illustration
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side = min(rect.height() * 0.7, rect.width() * 0.18)
        focus = square(QPointF(rect.right() - side * 0.62, rect.center().y()), side)
        self.illustration.paint(canvas, rect, RADIUS, focus=focus)
        canvas.wash(rect, ((0, "night", 0.6), (0.7, "night", 0.55), (0.86, "night", 0)), RADIUS, across=True)
        canvas.box(rect, None, RADIUS, "white", 1, opacity=0.2)
        words = QRectF(rect.x() + 28, rect.y() + 14, focus.left() - rect.x() - 50, rect.height() - 24)
        canvas.text(QRectF(words.x(), words.y(), words.width(), 28), self.kicker.upper(), 17, "cream", bold=True)
        canvas.text(QRectF(words.x(), words.y() + 26, words.width(), 58), self.title, 46, "cream", bold=True)
        canvas.paragraph(words.adjusted(0, 88, 0, 0), self.text, self.size, "cream", linked=False)


class Medal(NamedTuple):
    """A round picture over its stars and its title, for a dark ground. A star won only with aid is an outline."""

    title: str
    illustration: Illustration
    stars: int
    unaided: int
    ring: str | None  # a colour's role, while it is chosen or pointed at
    size: int

    @staticmethod
    def disc_in(rect: QRectF) -> QRectF:
        side = min(rect.width() * 0.66, rect.height() * 0.54)
        return square(QPointF(rect.center().x(), rect.y() + 7 + side / 2), side)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        disc = self.disc_in(rect)
        radius = disc.width() / 2
        self.illustration.paint(canvas, disc, radius, focus=inset(disc, radius * 0.24), vivid=True)
        canvas.disc(inset(disc, -2), None, "gold" if self.stars else "cream", 3 if self.stars else 1.5)
        if self.ring:
            canvas.disc(inset(disc, -7), None, self.ring, 3.5)
        star = max(16, radius * 0.5)
        plate = QRectF(disc.center().x() - star * 1.75, disc.bottom() - star * 0.6, star * 3.5, star * 1.25)
        canvas.disc(plate, "night")
        for index in range(3):
            icon = "star" if index < self.stars else "circle-small"
            place = plate.center() + QPointF((index - 1) * star, 0)
            canvas.icon(
                icon, place, star if index < self.unaided else star * 0.8, "gold" if index < self.unaided else "cream"
            )
        words = QRectF(rect.x(), plate.bottom() + 1, rect.width(), rect.bottom() - plate.bottom() - 1)
        align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        canvas.paragraph(words, self.title, self.size, "cream", True, align, linked=False)


class Scenery(NamedTuple):
    """A card's picture, of any shape. No text may lie on it."""

    illustration: Illustration

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.illustration.paint(canvas, rect, 10, focus=square(rect.center(), rect.height() * 0.76), vivid=True)


class ChapterStrip(NamedTuple):
    """A chapter's name and its medals in a row, on its sphere's scenery."""

    chapter: ChapterSheet
    least_size: int  # of its words, which grow with it

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        chapter, size = self.chapter, max(self.least_size, int(min(rect.height() / 8, rect.width() / 80)))
        PLACES[chapter.sphere].paint(canvas, rect, 12, emblem=False, focus=QRectF())
        canvas.box(rect, "night", 12, opacity=0.45)
        head = QRectF(rect.x() + 14, rect.y() + 8, rect.width() * _CHAPTER_SHARE - 18, rect.height() - 16)
        canvas.paragraph(head, chapter.title, size + 3, "cream", True, linked=False)
        head.setTop(head.bottom() - 1.5 * size)
        canvas.text(head, chapter.total, size, "cream")
        left = rect.x() + rect.width() * _CHAPTER_SHARE
        width = (rect.right() - left - 6) / len(chapter.stops)
        for index, (title, picture, best) in enumerate(chapter.stops):
            medal = Medal(title, illustration_of(picture), best.stars, best.unaided, None, size)
            medal.paint(canvas, QRectF(left + index * width, rect.y() + 2, width, rect.height() - 2))
