"""Panels, labels, buttons and other furniture."""

from functools import cached_property
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from ptx_desktop.controller.values import value
from ptx_desktop.look.canvas import CENTRE, LEFT, LEGIBLE, TOP, Canvas, inset, text_width
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import Colour

_NARROWEST_TEXT: Final = 72  # a chip squeezed below this width shows only its signs
_SIGN: Final = 19


@value
class Panel:
    fill: str | None = "glass"
    line: str | None = "line"
    radius: float = 12
    width: float = 1.2

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.fill, self.radius, self.line, self.width)


@value
class Label:
    text: str
    size: int = 16
    role: str = "text"
    bold: bool = False
    align: Qt.AlignmentFlag = LEFT

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(rect, self.text, self.size, self.role, self.bold, self.align)


def heading(text: str) -> Label:
    return Label(text.upper(), LEGIBLE, "muted", bold=True)


@value
class Text:
    """Wrapped text."""

    text: str
    size: int = 16
    role: str = "text"
    bold: bool = False
    align: Qt.AlignmentFlag = TOP

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.paragraph(rect, self.text, self.size, self.role, self.bold, self.align)


@value
class Slot:
    """A dashed outline where something may be dropped."""

    text: str = ""
    role: str = "muted"
    line: str = "line"
    icon: str | None = None
    size: int = LEGIBLE

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, None, 9, self.line, 1.3, dashed=True)
        if self.icon:
            canvas.icon(self.icon, rect.center() - QPointF(0, 10), 20, self.role)
            canvas.text(
                QRectF(3, rect.center().y() + 1, rect.width() - 6, 20), self.text, LEGIBLE, self.role, align=CENTRE
            )
        elif self.text:
            canvas.paragraph(inset(rect, 8, 2), self.text, self.size, self.role, align=CENTRE)


@value
class EmptySlot:
    """A place in the market: a faint hollow, which leaves the eye to the cards."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "glass", 9, opacity=0.22)
        canvas.box(rect, None, 9, "text", 1, opacity=0.09)


@value
class Beads:
    """A dotted line along the longer side of its rectangle, which nobody takes for a card's outline."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side, length = sorted((rect.width(), rect.height()))
        steps = max(1, round((length - side) / (1.7 * side)))
        step = QPointF(rect.width() - side, rect.height() - side) / steps
        for index in range(steps + 1):
            canvas.disc(QRectF(rect.topLeft() + step * index, QSizeF(side, side)), "hazard", "ink", 0.8)


@value
class Bar:
    """The ground of the top bar, underlined in the regime's colour."""

    light: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(inset(rect, -2, 0).adjusted(0, -2, 0, 0), "bar", 0)
        line = rect.adjusted(0, rect.height() - 2, 0, 0)
        canvas.wash(line, ((0, self.light, 0.15), (0.5, self.light, 0.9), (1, self.light, 0.15)), across=True)


class Sign(NamedTuple):
    icon: str
    role: str


@value
class Chip:
    """A rounded label, perhaps with an icon. With no room for its text, it shows its `signs`, or else the icon."""

    text: str
    fill: str | None = "raised"
    role: str = "text"
    icon: str | None = None
    size: int = LEGIBLE
    bold: bool = False
    line: str | None = None
    radius: float = 7
    signs: tuple[Sign, ...] = ()

    @property
    def brief_width(self) -> float:
        return 8 + _SIGN * max(1, len(self.signs))

    @cached_property
    def width(self) -> float:
        text = text_width(self.text, self.size, self.bold) + 8 if self.text else 0
        return text + 10 + (self.size + 7 if self.icon else 0)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.fill, min(self.radius, rect.height() / 2), self.line)
        middle = rect.center()
        if self.icon and (not self.text or rect.width() < min(self.width, _NARROWEST_TEXT)):
            signs = self.signs[: max(1, int((rect.width() - 4) // _SIGN))] or (Sign(self.icon, self.role),)
            for index, sign in enumerate(signs):  # the first is the one that matters most
                place = middle + QPointF((index - (len(signs) - 1) / 2) * _SIGN, 0)
                canvas.icon(sign.icon, place, _SIGN - 5 if index else self.size + 4, sign.role)
            return
        if not self.icon:
            canvas.text(inset(rect, 4, 0), self.text, self.size, self.role, self.bold, CENTRE)
            return
        words = rect.adjusted(self.size + 15, 0, -3, 0)
        size = canvas.enlarged(words, self.text, self.size, self.bold)
        left = max(0.0, words.width() - 7 - text_width(self.text, size, self.bold)) / 2
        canvas.icon(self.icon, QPointF(rect.x() + left + self.size / 2 + 8, middle.y()), self.size + 3, self.role)
        canvas.text(words.adjusted(left, 0, 0, 0), self.text, size, self.role, self.bold)


def colour_chip(text: str, colour: Colour, size: int = LEGIBLE, bold: bool = True, radius: float = 7) -> Chip:
    """In a discipline's colour, and with its symbol."""
    return Chip(text, colour, f"on-{colour}", COLOUR_ICON[colour], size, bold, radius=radius)


def button_face(
    text: str, enabled: bool = True, primary: bool = False, icon: str | None = None, size: int = 17
) -> Chip:
    if not enabled:
        return Chip(text, None, "disabled", icon, size, bold=True, line="line", radius=9)
    fill, role = ("accent", "on-accent") if primary else ("raised", "text")
    return Chip(text, fill, role, icon, size, bold=True, radius=9)


@value
class Glow:
    """A ring around a target. The rectangle is the target's, grown by `SPREAD`."""

    SPREAD = 8
    radius: float = 10
    strong: bool = False
    role: str = "accent"
    dashed: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        target = inset(rect, self.SPREAD)
        if not self.dashed:
            for spread, opacity in ((7.5, 0.12), (5.5, 0.25)):
                halo = 2 * opacity if self.strong else opacity
                canvas.box(inset(target, -spread), None, self.radius + spread, self.role, spread, opacity=halo)
        width = 4.5 if self.strong else 2 if self.dashed else 3
        if self.dashed:  # its gaps are filled, so that it shows between dark cards on a pale table too
            canvas.box(inset(target, -width), None, self.radius + 2, "popup", width)
        canvas.box(inset(target, -width), None, self.radius + 2, self.role, width, self.dashed)
        if self.strong:
            canvas.box(target, self.role, self.radius, opacity=0.14)


@value
class Darkening:
    """Darkens an idea that cannot be chosen."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "veil", 9, opacity=0.55)


@value
class LiftShadow:
    """The soft shadow under a piece in the hand."""

    radius: float

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        for step in range(4):
            canvas.box(inset(rect, 2 * step), "shadow", self.radius + 6 - 2 * step, opacity=0.35)


@value
class FocusRing:
    """Black and white, so that it shows on anything."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, None, 11, "black", 6)
        canvas.box(inset(rect, 1.5), None, 10, "white", 3)
