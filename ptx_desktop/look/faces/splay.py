"""Cards that are tucked under others, in the Splay or a think tank, and the marks on the Splay."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.canvas import LEFT, LEGIBLE, NARROWEST, Canvas, inset, square, text_height, text_width
from ptx_desktop.look.faces.photograph import face_size, paint_face, paint_photograph
from ptx_desktop.look.faces.pieces import paint_square
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import Colour, Shade

HEAD: Final = 30  # the most that a Splay card's coloured head takes of it
SYMBOL_WIDTH: Final = 24
_SQUARE_PITCH: Final = 24
_RADIUS: Final = 8
_LEAST_PICTURE: Final = 28  # under the head
_LEAST_NAME: Final = 52  # a narrower card shows its colour and its cubes alone
_TUCK: Final = 4  # how far a card reaches under the next


def _head(card: QRectF) -> QRectF:
    height = card.height() if card.height() < HEAD + _LEAST_PICTURE else HEAD
    return QRectF(card.x(), card.y(), card.width(), height)


def _paint_small_face(canvas: Canvas, room: QRectF, picture: str) -> bool:
    """A whole face in the middle of the room, if the picture is one."""
    if size := face_size(picture, room.size()):
        face = QRectF(QPointF(), size)
        face.moveCenter(room.center())
        paint_face(canvas, face, picture)
    return bool(size)


def shock_rect(card: QRectF, index: int, count: int) -> QRectF:
    """Where a Splay card's heat square lies."""
    head = _head(card)
    side = min(_SQUARE_PITCH - 1, head.height() - 3)
    pitch = min(side + 1, max(side / 2, (head.width() - side - SYMBOL_WIDTH) / max(1, count - 1)))
    return square(QPointF(head.right() - 3 - side / 2 - pitch * (count - 1 - index), head.center().y()), side)


@value
class SplayStrip:
    """What shows of a card in the Splay: its head in the colour that counts, and whatever there is room for."""

    name: str
    colour: Colour
    squares: tuple[Shade, ...]
    locked: bool
    illustration: Illustration
    picture: str = ""
    story: str = ""
    tucked: bool = False  # the next card lies over its foot
    size: int = 17

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        head = _head(rect)
        radius = min(_RADIUS, head.height() / 4)
        with canvas.within(rect.adjusted(-2, -3, 2, _TUCK if self.tucked else 3)):
            whole = rect.adjusted(0, 0, 0, _TUCK + radius if self.tucked else 0)
            canvas.box(whole.adjusted(-1, -2, 1, 2), "shadow", radius + 1)
            canvas.box(whole, self.colour, radius)
            if head != rect:
                self._picture(canvas, rect.adjusted(3, HEAD, -3, 0 if self.tucked else -3))
            else:
                self._glimpse(canvas, whole, head, radius)
            canvas.box(whole, None, radius, "white", 1, opacity=0.3)
        self._words(canvas, head)

    def _name_rect(self, head: QRectF) -> QRectF:
        right = shock_rect(head, 0, len(self.squares)).x() if self.squares else head.right()
        return head.adjusted(SYMBOL_WIDTH + 1, 0, right - head.right() - (20 if self.locked else 2), 0)

    def _glimpse(self, canvas: Canvas, whole: QRectF, head: QRectF, radius: float) -> None:
        """Beyond the name, the colour gives way to the card's picture."""
        name = self._name_rect(head)
        start = max(name.x() + text_width(self.name, self.size, True) + 6, head.center().x())
        if name.right() - start < 2 * head.height():
            return
        area = QRectF(start, whole.y(), whole.right() - start, whole.height())
        emblem = square(QPointF(name.right() - head.height() / 2 - 4, head.center().y()), head.height() - 2)
        if _paint_small_face(canvas, inset(emblem, -6, 0), self.picture):
            return
        if not paint_photograph(canvas, inset(area, 2, 1), self.picture):
            self.illustration.paint(canvas, area, radius, focus=emblem)
        fade = QRectF(start - 1, area.y(), emblem.x() - start, area.height())
        canvas.wash(fade, ((0, self.colour, 1), (0.15, self.colour, 1), (1, self.colour, 0)), across=True)

    def _picture(self, canvas: Canvas, area: QRectF) -> None:
        whole = face_size(self.picture, area.size())
        if not whole and paint_photograph(canvas, area, self.picture):
            return
        side = min(area.height() - 4, 80.0)
        emblem = square(QPointF(area.right() - side / 2 - 4, area.center().y()), side)
        words = QRectF(area.x() + 9, area.y() + 1, emblem.x() - area.x() - 12, area.height() - 2)
        told = bool(self.story) and text_height(self.story, words.width() / NARROWEST, LEGIBLE) <= words.height()
        if whole:
            canvas.box(area, f"{self.colour}-deep", 5)
            _paint_small_face(canvas, emblem if told else inset(area, 1), self.picture)
        else:
            self.illustration.paint(canvas, area, 5, focus=emblem, vivid=not told)
        if told:
            shade = QRectF(area.x(), area.y(), emblem.x() - area.x() + 8, area.height())
            canvas.wash(shade, ((0, "night", 0.62), (0.85, "night", 0.55), (1, "night", 0)), 5, across=True)
            canvas.paragraph(words, self.story, max(LEGIBLE, self.size - 1), "cream", align=LEFT)

    def _words(self, canvas: Canvas, head: QRectF) -> None:
        ink, name = f"on-{self.colour}", self._name_rect(head)
        named = name.width() >= _LEAST_NAME
        x = head.x() + SYMBOL_WIDTH / 2 + 1 if named or self.squares else head.center().x()
        canvas.icon(COLOUR_ICON[self.colour], QPointF(x, head.center().y()), 18, ink)
        if named:
            canvas.text(name, self.name, min(self.size, max(LEGIBLE, int(head.height()) - 6)), ink, bold=True)
        if named and self.locked:
            lock = square(QPointF(name.right() + 9, head.center().y()), 19)
            canvas.disc(lock, self.colour)
            canvas.icon("lock", lock.center(), 15, ink)
        for index, shade in enumerate(self.squares):
            paint_square(canvas, shock_rect(head, index, len(self.squares)), shade)


@value
class Link:
    """Joins two neighbours in the Splay. An `open` link is a pair that the viewer may use."""

    open: bool

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.disc(rect, "accent" if self.open else "raised", "panel", 1.5)
        icon, ink = ("link-variant", "on-accent") if self.open else ("lock", "muted")
        canvas.icon(icon, rect.center(), rect.height() * 0.68, ink)


@value
class EdgeBracket:
    """Takes in the cutting edge, from the right."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.within(rect.adjusted(0, -1, 1, 1)):
            canvas.box(rect.adjusted(-20, 0, 0, 0), None, 7, "accent", 3)


@value
class CardStrip:
    """A card's name between its two colours."""

    MARGIN = 26
    text: str
    colours: tuple[Colour, ...]
    icon: str | None = None
    size: int = LEGIBLE
    picture: str = ""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        left, right = self.colours or ("neutral", "neutral")
        for colour, x in ((left, rect.x()), (right, rect.right() - 40)):
            canvas.box(QRectF(x, rect.y(), 40, rect.height()), colour, 6)
        canvas.wash(inset(rect, 22, 0), ((0, f"{left}-deep", 1), (1, f"{right}-deep", 1)), across=True)
        for colour, x in zip(self.colours, (rect.x() + 11, rect.right() - 11), strict=False):
            canvas.icon(COLOUR_ICON[colour], QPointF(x, rect.center().y()), 16, f"on-{colour}")
        words = inset(rect, self.MARGIN, 0)
        if _paint_small_face(canvas, QRectF(words.x() - 3, rect.y() + 1, 22, rect.height() - 2), self.picture):
            words.adjust(22, 0, 0, 0)
        elif self.icon:
            canvas.icon(self.icon, QPointF(words.x() + 7, words.center().y()), 16, "cream")
            words.adjust(18, 0, 0, 0)
        canvas.text(words, self.text, self.size, "cream")
