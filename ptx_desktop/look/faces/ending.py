"""The parts of the ending's page."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.places import paint_place
from ptx_desktop.look.art.portraits import paint_portrait
from ptx_desktop.look.art.regimes import table_brush
from ptx_desktop.look.canvas import CENTRE, LEGIBLE, RIGHT, Canvas, inset, square, text_height
from ptx_desktop.look.faces.photograph import paint_photograph
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import COLOUR_OF, Colour, PlayerColour, Regime, Sphere
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import sphere_name

RADIUS: Final = 14
CHAPTER_PAD: Final = 14
_LEAST_PICTURE: Final = 40  # a chapter's picture gives way to its words, and below this height is left out


class Picture(NamedTuple):
    """A card's: the owner's own file, if there is one that can be read."""

    illustration: Illustration
    photograph: str = ""

    def paint(self, canvas: Canvas, rect: QRectF, radius: float) -> None:
        if not paint_photograph(canvas, rect, self.photograph):
            focus = square(rect.center(), min(rect.width() * 0.56, rect.height() * 0.72))
            self.illustration.paint(canvas, rect, radius, focus=focus, vivid=True)


@value
class Sky:
    """The table's light, with nothing on it."""

    regime: Regime

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.painter.fillRect(rect, table_brush(self.regime, rect))


@value
class Portrait:
    player: PlayerColour
    exoglobal: bool
    crowned: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_portrait(canvas, rect, self.player, self.exoglobal)
        if self.crowned:
            side = max(28, rect.height() * 0.3)
            medal = QRectF(rect.x(), rect.bottom() - side, side, side)
            canvas.disc(medal, "gold", "night", side / 18)
            canvas.icon("trophy", medal.center(), side * 0.62, "on-gold")


@value
class SphereCard:
    """A Hidden Sphere, which with None lies face down."""

    sphere: Sphere | None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour = COLOUR_OF[self.sphere] if self.sphere else None
        if self.sphere:
            paint_place(canvas, rect, self.sphere, RADIUS)
        else:
            canvas.wash(rect, ((0, "ability-band", 1), (1, "neutral-deep", 1)), RADIUS)
        canvas.box(rect, None, RADIUS, colour or "thinker", 4)
        medal = square(QPointF(rect.x() + rect.height() / 2, rect.center().y()), rect.height() * 0.6)
        canvas.disc(medal, colour or "thinker")
        canvas.icon(
            COLOUR_ICON[colour] if colour else "help", medal.center(), medal.width() * 0.62, f"on-{colour or 'neutral'}"
        )
        words = QRectF(medal.right() + 14, rect.center().y() - 30, rect.right() - medal.right() - 26, 60)
        if self.sphere:
            canvas.text(words.adjusted(0, 0, 0, -36), _("Hidden Sphere"), 17, "cream")
            canvas.text(words.adjusted(0, 22, 0, 0), sphere_name(self.sphere), 28, "cream", bold=True)
        else:
            canvas.text(words, _("Hidden Sphere"), 26, "cream", bold=True)


@value
class Points:
    count: int
    role: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        unit = max(LEGIBLE, round(rect.height() / 6))
        figure = rect.adjusted(0, 0, 0, -unit - 4)
        canvas.text(figure, str(self.count), round(figure.height() * 0.9), self.role, True, CENTRE)
        words = ngettext("point", "points", self.count)
        canvas.text(rect.adjusted(0, figure.height() - 2, 0, 0), words, unit, "muted", align=CENTRE)


@value
class ScoreLine:
    text: str
    worth: int
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(rect.adjusted(0, 0, -34, 0), self.text, self.size, "text" if self.worth else "muted")
        if self.worth:
            canvas.text(rect, f"+{self.worth}", self.size, "accent", True, RIGHT)


@value
class Vista:
    """The future's name and lines on its picture, with the colours that spell it."""

    name: str
    text: str
    colours: tuple[Colour, ...]
    illustration: Illustration
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side = min(rect.height() * 0.8, rect.width() * 0.26)
        focus = square(QPointF(rect.right() - side * 0.62, rect.center().y() + 4), side)
        self.illustration.paint(canvas, rect, RADIUS, focus=focus)
        canvas.wash(rect, ((0, "night", 0.55), (0.6, "night", 0.5), (0.82, "night", 0)), RADIUS, across=True)
        canvas.box(rect, None, RADIUS, "white", 1, opacity=0.2)
        words = QRectF(rect.x() + 28, rect.y() + 16, focus.left() - rect.x() - 60, rect.height() - 26)
        for index, colour in enumerate(self.colours):
            chip = QRectF(words.x() + 34 * index, words.y(), 30, 30)
            canvas.box(chip, colour, 7)
            canvas.icon(COLOUR_ICON[colour], chip.center(), 20, f"on-{colour}")
        kicker = QRectF(words.x(), words.y(), words.width(), 30).adjusted(36 * len(self.colours), 0, 0, 0)
        canvas.text(kicker, _("The future you built").upper(), 17, "cream", bold=True)
        canvas.text(QRectF(words.x(), words.y() + 34, words.width(), 68), self.name, 54, "cream", bold=True)
        canvas.paragraph(words.adjusted(0, 106, 0, 0), self.text, self.size, "cream")


def chapter_words_height(text: str, width: float, size: int) -> float:
    return text_height(text, width - 2 * CHAPTER_PAD, size) + 2 * CHAPTER_PAD


@value
class ChapterFace:
    """Up to four pictures, over their words."""

    text: str
    size: int
    pictures: tuple[Picture, ...]
    words_height: float

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "glass", RADIUS, "line", 1)
        top = rect.adjusted(0, 0, 0, -self.words_height)
        if top.height() < _LEAST_PICTURE:
            top.setHeight(0)
        else:
            for picture, place in zip(
                self.pictures, _tiles(inset(top, 4).translated(0, 2), len(self.pictures)), strict=True
            ):
                picture.paint(canvas, inset(place, 2), RADIUS - 5)
        words = rect.adjusted(CHAPTER_PAD, top.height() + CHAPTER_PAD - 4, -CHAPTER_PAD, -4)
        canvas.paragraph(words, self.text, self.size, "text")


def _tiles(area: QRectF, count: int) -> list[QRectF]:
    """In two rows, unless the area is too low for that."""
    rows = (count // 2, count - count // 2) if count > 1 and area.height() > area.width() / 2 else (count,)
    height = area.height() / len(rows)
    return [
        QRectF(area.x() + index * area.width() / across, area.y() + row * height, area.width() / across, height)
        for row, across in enumerate(rows)
        for index in range(across)
    ]
