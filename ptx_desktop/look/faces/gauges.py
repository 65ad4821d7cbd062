"""The faces that show where a game stands: actions, finances, the regime, patents and viable pairs."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.look.canvas import RIGHT, Canvas, square
from ptx_desktop.look.faces.plain import Panel
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import Colour


@dataclass(frozen=True)
class ActionPips:
    left: int
    total: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        for index in range(self.total):
            pip = square(QPointF(11 + index * 24, rect.center().y()), 18)
            canvas.disc(pip, "accent" if index < self.left else None, "accent", 2)


@dataclass(frozen=True)
class FinanceBoxFace:
    label: str
    fill: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.fill, 7)
        canvas.text(QRectF(8, 0, 62, rect.height()), self.label, 15, "ink", bold=True)


@dataclass(frozen=True)
class RegimeFace:
    name: str
    effect: str
    colour: str
    icon: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        Panel().paint(canvas, rect)
        badge = QRectF(11, 12, 56, 56)
        canvas.box(badge, self.colour, 10)
        canvas.icon(self.icon, badge.center(), 36, f"on-{self.colour}")
        canvas.text(QRectF(78, 7, rect.width() - 86, 26), self.name, 19, "text", bold=True)
        canvas.paragraph(QRectF(78, 33, rect.width() - 84, 42), self.effect, 15, "muted")


@dataclass(frozen=True)
class PatentFace:
    colour: Colour
    worth: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.colour, 7)
        canvas.icon(COLOUR_ICON[self.colour], QPointF(13, 13), 17, f"on-{self.colour}")
        canvas.text(QRectF(24, 2, rect.width() - 28, 22), self.worth, 15, f"on-{self.colour}", True, RIGHT)


@dataclass(frozen=True)
class PairFace:
    """Two colours, with a badge for whatever using them gives up."""

    colours: tuple[Colour, Colour]
    badge: str | None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        width = rect.width() / 2
        for index, colour in enumerate(self.colours):
            half = QRectF(rect.x() + index * width, rect.y(), width, rect.height())
            canvas.box(half, colour, 4)
            canvas.icon(COLOUR_ICON[colour], half.center(), min(19, width - 2), f"on-{colour}")
        if self.badge:
            place = square(QPointF(rect.center().x(), rect.bottom() - 2), 19)
            canvas.disc(place, "white", "ink", 1)
            canvas.icon(self.badge, place.center(), 14, "ink")
