"""A card, whole or tucked into the Splay or a think tank."""

from dataclasses import dataclass
from pathlib import Path
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage

from ptx_desktop.look.canvas import Canvas, inset, square, text_width
from ptx_desktop.look.faces.pieces import paint_square
from ptx_desktop.look.faces.printed import printed
from ptx_desktop.look.pictures import PictureFile, load_picture
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import COLOUR_OF, Card, Colour, Pack, Shade
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.cards import FaceLine, face_lines
from ptx_desktop.wording.language import pack_text

CARD: Final = QSizeF(276, 116)
LEFT_EDGE: Final = 32
RIGHT_EDGE: Final = 30


def heat_rect(card: QRectF, index: int, count: int) -> QRectF:
    """Where a market card's heat square lies."""
    pitch = 28 if count < 4 else 21.5
    return square(QPointF(card.x() + LEFT_EDGE / 2, card.y() + 29 + pitch * (index + 0.5)), pitch - 2)


def syndication_rect(card: QRectF, index: int, count: int) -> QRectF:
    """Syndications stand on the right edge, as heat does on the left, and so hide no text."""
    place = heat_rect(card, index, count)
    place.moveCenter(QPointF(card.right() - RIGHT_EDGE / 2 - 0.5, place.center().y()))
    return inset(place, 0.5)


def shock_rect(strip: QRectF, index: int, count: int) -> QRectF:
    """Where a Splay card's heat square lies."""
    side = min(26.0, strip.height() - 2)
    return square(QPointF(strip.right() - 4 - (side + 2) * (count - index - 0.5), strip.center().y()), side)


@dataclass(frozen=True)
class CardFace:
    """Drawn at the size `CARD` and scaled to any other."""

    name: str
    colours: tuple[Colour, ...]
    squares: tuple[Shade, ...]
    lines: tuple[FaceLine, ...]
    ability: str
    surge: Colour | None
    emblem: tuple[str, ...]
    picture: str
    ends_game: bool
    viable: bool = False
    active_line: int | None = None
    spent: frozenset[str] = frozenset()  # its problems that nobody can solve any more

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.fitting(CARD, rect) as rect:
            canvas.box(rect.translated(0, 2), "shadow", 9)
            self._stock(canvas, rect)
            body = rect.adjusted(LEFT_EDGE + 7, 0, -RIGHT_EDGE - 4, 0)
            self._art(canvas, body)
            self._title(canvas, body)
            self._impacts(canvas, body)
            if self.ability:
                band = QRectF(body.x() - 3, 93, body.width() + 3, 20)
                canvas.box(band, "ability-wash", 5)
                canvas.text(band.adjusted(5, 0, -3, 0), self.ability, 15, "ability-ink")
            for index, shade in enumerate(self.squares):
                paint_square(canvas, heat_rect(rect, index, len(self.squares)), shade)

    @property
    def _paper(self) -> str:
        return "ending-paper" if self.ends_game else "paper"

    def _stock(self, canvas: Canvas, rect: QRectF) -> None:
        """The paper and its two coloured edges."""
        left, right = self.colours or ("neutral", "neutral")
        canvas.box(QRectF(0, 0, 60, rect.height()), left, 9)
        canvas.box(QRectF(rect.width() - 60, 0, 60, rect.height()), right, 9)
        canvas.box(rect.adjusted(LEFT_EDGE, 0, -RIGHT_EDGE, 0), self._paper, 0)
        for colour, x in zip(self.colours, (LEFT_EDGE / 2, rect.width() - RIGHT_EDGE / 2), strict=False):
            canvas.icon(COLOUR_ICON[colour], QPointF(x, 15), 20, f"on-{colour}")

    def _art(self, canvas: Canvas, body: QRectF) -> None:
        if self.picture and isinstance(image := load_picture(PictureFile.at(Path(self.picture))), QImage):
            area = body.adjusted(-7, 0, 4, 0)
            part = QRectF(QPointF(), area.size().scaled(QSizeF(image.size()), Qt.AspectRatioMode.KeepAspectRatio))
            part.moveCenter(QRectF(image.rect()).center())
            canvas.painter.drawImage(area, image, part)
            canvas.box(area, "paper", 0, opacity=0.72)
            return
        left, right = (f"{colour}-ink" for colour in self.colours) if self.colours else ("neutral", "neutral")
        centre = QPointF(body.right() - 36, 60 if self.ability else 70)
        if self.emblem:
            canvas.icon(self.emblem[0], centre, 68, left, opacity=0.17)
        if len(self.emblem) > 1:
            corner = centre + QPointF(22, 19)
            canvas.disc(square(corner, 30), self._paper)
            canvas.icon(self.emblem[1], corner, 28, right, opacity=0.34)

    def _title(self, canvas: Canvas, body: QRectF) -> None:
        right, ink = body.right(), "hazard" if self.ends_game else "ink"
        if self.ends_game:
            canvas.box(QRectF(LEFT_EDGE, 0, CARD.width() - LEFT_EDGE - RIGHT_EDGE, 28), "black", 0)
            canvas.box(QRectF(QPointF(), CARD), None, 9, "hazard", 2.5)
        if self.viable:
            canvas.icon("check-circle", QPointF(right - 9, 15), 21, "white" if self.ends_game else "tick")
            right -= 21
        if self.surge:
            canvas.box(QRectF(right - 35, 4, 35, 22), self.surge, 6)
            canvas.icon("arrow-up-bold", QPointF(right - 26, 15), 19, f"on-{self.surge}")
            canvas.icon(COLOUR_ICON[self.surge], QPointF(right - 10, 15), 15, f"on-{self.surge}")
            right -= 37
        canvas.text(QRectF(body.x(), 2, right - body.x(), 26), self.name, 18, ink, bold=True)

    def _impacts(self, canvas: Canvas, body: QRectF) -> None:
        pitch = min(21.0, (64 if self.ability else 85) / max(1, len(self.lines)))
        size = min(16, int(pitch) - 1)
        for index, line in enumerate(self.lines):
            row = QRectF(body.x(), 28 + index * pitch, body.width(), pitch)
            if self.active_line is not None and self.active_line in line.lines:
                canvas.box(row.adjusted(-4, 0, 0, 0), "hazard", 4, opacity=0.6)
            spent = bool(line.problems) and self.spent.issuperset(line.problems)
            colour = COLOUR_OF[line.sphere] if line.sphere else None
            ink = f"{colour}-ink" if colour else "ink"
            role = "faint-ink" if spent else ink
            centre = QPointF(row.x() + 8, row.center().y())
            canvas.icon("puzzle-remove-outline" if spent else line.icon, centre, size + 2, role)
            # The sphere's symbol follows the label, so that colour is not the only cue.
            label = row.adjusted(21, 0, -18 if colour else 0, 0)
            canvas.text(label, line.label, size, "faint-ink" if spent else "ink")
            if colour:
                x = label.x() + min(label.width(), text_width(line.label, size)) + 11
                canvas.icon(COLOUR_ICON[colour], QPointF(x, centre.y()), size - 1, role)


def card_face(pack: Pack, card: Card, picture: str = "") -> CardFace:
    """The card as printed. `picture` is the path of its picture file, if it has one."""
    return printed(pack, (card.number, picture), lambda: _card_face(pack, card, picture))


def _card_face(pack: Pack, card: Card, picture: str) -> CardFace:
    return CardFace(
        pack_text(pack, card.name),
        card.colours,
        card.squares,
        tuple(face_lines(pack, card)),
        ability_label(card.ability) if card.ability else "",
        card.surge,
        card.emblem,
        picture,
        card.kind != "idea",
    )


@dataclass(frozen=True)
class SplayStrip:
    """The one edge of a card that shows in the Splay."""

    name: str
    colour: Colour
    squares: tuple[Shade, ...]
    locked: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.colour, min(6.0, rect.height() / 4))
        size = int(min(17, rect.height() - 3))
        canvas.icon(COLOUR_ICON[self.colour], QPointF(rect.x() + 15, rect.center().y()), size + 2, f"on-{self.colour}")
        squares = [shock_rect(rect, index, len(self.squares)) for index in range(len(self.squares))]
        text = rect.adjusted(30, 0, -4, 0)
        text.setRight(min([text.right(), *(place.x() - 3 for place in squares)]))
        if self.locked:
            canvas.icon("lock", QPointF(text.right() - size / 2, rect.center().y()), size, f"on-{self.colour}")
            text.setRight(text.right() - size)
        canvas.text(text, self.name, size, f"on-{self.colour}", bold=True)
        for place, shade in zip(squares, self.squares, strict=True):
            paint_square(canvas, place, shade)


@dataclass(frozen=True)
class ThinkTankStrip:
    text: str
    colours: tuple[Colour, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        for colour, x in zip(self.colours, (rect.x(), rect.right() - 40), strict=True):
            canvas.box(QRectF(x, rect.y(), 40, rect.height()), colour, 6)
        canvas.box(rect.adjusted(24, 0, -24, 0), "paper", 0)
        for colour, x in zip(self.colours, (rect.x() + 12, rect.right() - 12), strict=True):
            canvas.icon(COLOUR_ICON[colour], QPointF(x, rect.center().y()), 16, f"on-{colour}")
        canvas.text(rect.adjusted(30, 0, -28, 0), self.text, 15, "ink", bold=True)
