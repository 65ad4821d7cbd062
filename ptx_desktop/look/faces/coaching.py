"""What a lesson, a tip or a hint draws over the table."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.regimes import regime_illustration
from ptx_desktop.look.canvas import Canvas, inset, square, text_height
from ptx_desktop.look.faces.plain import Panel
from ptx_desktop.look.theme import colour, is_dark
from ptx_desktop.rules.components import Regime

_LEAST_COMPASS: Final = 44
_ARROW_HEAD: Final = 21


@value
class Dimmer:
    """Shades an area but for its holes, and blanks a prompt that would compete with the coach."""

    area: QRectF
    holes: tuple[QRectF, ...]
    prompt: QRectF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        shade = QPainterPath()
        shade.addRect(self.area)
        for hole in self.holes:
            light = QPainterPath()
            light.addRoundedRect(hole, 9, 9)
            shade = shade.subtracted(light)
        canvas.painter.fillPath(shade, colour("veil"))
        canvas.painter.fillRect(self.prompt, colour("bar"))


@value
class Spotlight:
    """A bright ring edged in black, so that it shows on anything. All of it lies within its rectangle."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        radius = min(11.0, rect.height() / 4)
        canvas.box(rect, "hazard", radius, opacity=0.08)
        canvas.box(rect, None, radius, "black", 4.6)
        canvas.box(inset(rect, 0.6), None, radius, "hazard", 3.4)


@value
class DragArrow:
    """A bright arrow edged in black, from its first corner to its last."""

    corners: tuple[QPointF, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        *shaft, tip = self.corners
        along = QLineF(shaft[-1], tip).unitVector()
        step = QPointF(along.dx(), along.dy()) * _ARROW_HEAD
        neck, across = tip - step, QPointF(-step.y(), step.x()) * 0.6
        for role, width in (("black", 8.5), ("hazard", 4.5)):
            canvas.style(None, role, width)
            canvas.painter.drawPolyline([*shaft, neck])
            canvas.disc(square(shaft[0], width + 8), role)
        canvas.style("hazard", "black", 2.2)
        canvas.painter.drawPolygon([tip, neck + across, neck - across])


@value
class IdleCoach:
    """The coach's place while it is silent: a compass over the regime's horizon. Its `foot` is left for a button."""

    regime: Regime
    title: str
    text: str
    foot: float
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        words = QRectF(rect.x() + 12, rect.y() + 35, rect.width() - 24, 0)
        words.setHeight(text_height(self.text, words.width(), self.size))
        free = rect.bottom() - self.foot - words.bottom() - 12
        side = min(free, 96.0)
        centre = QPointF(rect.right() - side / 2 - 30, rect.bottom() - self.foot - side / 2 - 8)
        scene = replace(regime_illustration(self.regime), emblem=("compass-rose",))
        title, ink = ("gold-light", "cream") if is_dark() else ("coach", "text")
        if not is_dark():
            Panel().paint(canvas, rect)
            if side >= _LEAST_COMPASS:
                view = QRectF(words.x(), words.bottom() + 8, words.width(), free - 2)
                scene.paint(canvas, view, 9, focus=square(view.center(), min(side, view.height() * 0.8)), vivid=True)
        else:
            if side >= _LEAST_COMPASS:
                scene.paint(canvas, rect, 12, focus=square(centre, side))
                canvas.wash(rect, ((0, "night", 0.75), (0.45, "night", 0.4), (0.7, "night", 0)), 12)
            else:
                canvas.box(rect, "placard", 12)
            canvas.box(rect, None, 12, "white", 1, opacity=0.16)
        canvas.icon("school", rect.topLeft() + QPointF(22, 21), 22, title)
        canvas.text(QRectF(rect.x() + 40, rect.y() + 9, rect.width() - 52, 24), self.title, 18, title, bold=True)
        if free >= -12:
            canvas.paragraph(words, self.text, self.size, ink)


@value
class Sepia:
    """Tints and frames a table that shows an earlier moment."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "gold-light", 14, opacity=0.1)
        canvas.box(rect, None, 14, "warning", 4, dashed=True)
