"""What the great events are drawn with. They are lights, so they look the same in both themes."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainterPath, QRadialGradient

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.illustration import Illustration, emblem_rect
from ptx_desktop.look.art.palettes import WHITE, faded, mix
from ptx_desktop.look.art.regimes import table_brush
from ptx_desktop.look.canvas import CENTRE, Canvas, inset, square, text_width
from ptx_desktop.rules.components import Regime

_RAYS: Final = 18
_SHADE_STEPS: Final = 8


def _radiant(rect: QRectF, *stops: tuple[float, QColor]) -> QRadialGradient:
    gradient = QRadialGradient(rect.center(), rect.width() / 2)
    gradient.setStops(stops)
    return gradient


@value
class Light:
    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        stops = ((0, self.tint), (0.3, faded(self.tint, 0.6)), (0.65, faded(self.tint, 0.16)), (1, faded(self.tint, 0)))
        canvas.painter.fillRect(rect, _radiant(rect, *stops))


@value
class Wave:
    """A ring with a bright front and a wake."""

    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        clear, front = faded(self.tint, 0), mix(self.tint, WHITE, 0.5)
        stops = ((0.55, clear), (0.85, faded(self.tint, 0.3)), (0.95, front), (1, clear))
        canvas.painter.fillRect(rect, _radiant(rect, *stops))


@value
class Rays:
    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        fan = QPainterPath()
        for ray in range(_RAYS):
            fan.moveTo(rect.center())
            fan.arcTo(rect, 360 * ray / _RAYS, 9 if ray % 2 else 5)
        stops = ((0.2, faded(self.tint, 0.8)), (0.6, faded(self.tint, 0.25)), (1, faded(self.tint, 0)))
        canvas.painter.fillPath(fan, _radiant(rect, *stops))


@value
class Spark:
    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        Light(faded(self.tint, 0.7)).paint(canvas, rect)
        middle, reach = rect.center(), rect.width() * 0.45
        star = QPainterPath(middle + QPointF(reach, 0))
        for x, y in ((0, 1), (-1, 0), (0, -1), (1, 0)):
            star.quadTo(middle, middle + QPointF(x, y) * reach)
        canvas.painter.fillPath(star, mix(self.tint, WHITE, 0.7))


@value
class Medal:
    """An icon on a shining disc."""

    icon: str
    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        Light(self.tint).paint(canvas, rect)
        disc = inset(rect, rect.width() / 4)
        canvas.disc(disc, "night", "cream", disc.width() / 18)
        canvas.icon(self.icon, rect.center(), disc.width() * 0.62, "cream")


@value
class Streak:
    """A glowing line along the middle of its rectangle."""

    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        for share, tint in ((0, faded(self.tint, 0.14)), (0.18, faded(self.tint, 0.25)), (0.36, self.tint)):
            line = inset(rect, share * rect.height())
            canvas.painter.setBrush(tint)
            canvas.painter.drawRoundedRect(line, line.height() / 2, line.height() / 2)


@value
class Sheen:
    """An upright band of light."""

    tint: QColor

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        gradient = QLinearGradient(rect.topLeft(), rect.topRight())
        gradient.setStops(((0, faded(self.tint, 0)), (0.5, self.tint), (1, faded(self.tint, 0))))
        canvas.painter.fillRect(rect, gradient)


@value
class Fill:
    brush: QBrush

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.painter.fillRect(rect, self.brush)


@value
class TableLight:
    regime: Regime

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.painter.fillRect(rect, table_brush(self.regime, rect))


@value
class Dusk:
    """Darkens the market, and leaves a glow behind the card that has risen over it."""

    tint: QColor
    card: QRectF  # from this face's own corner

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "night", 12, opacity=0.84)
        canvas.painter.setBrush(
            _radiant(square(self.card.center(), rect.width()), (0, faded(self.tint, 0.5)), (1, faded(self.tint, 0)))
        )
        canvas.painter.drawRoundedRect(rect, 12, 12)
        for step in range(_SHADE_STEPS):
            canvas.box(inset(self.card.translated(0, 10), -3 * step), "night", 22 + 3 * step, opacity=0.12)


@value
class Caption:
    """Words on a dark plate."""

    text: str
    size: int
    bold: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "night", 14, opacity=0.88)
        canvas.paragraph(inset(rect, 20, 4), self.text, self.size, "cream", self.bold, CENTRE)


@value
class Ribbon:
    """A great event's name, on a band that fades away at both ends."""

    text: str
    icon: str
    role: str
    detail: str = ""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        dark = ((0, "night", 0), (0.1, "night", 0.95), (0.9, "night", 0.95), (1, "night", 0))
        canvas.wash(rect, dark, across=True)
        for y in (rect.top(), rect.bottom() - 2):
            rule = ((0, self.role, 0), (0.5, self.role, 1), (1, self.role, 0))
            canvas.wash(QRectF(rect.x(), y, rect.width(), 2), rule, across=True)
        body = inset(rect, rect.width() * 0.1, 8)
        title = body.adjusted(0, 0, 0, -34 if self.detail else 0)
        title = inset(title, max(0.0, (title.width() - text_width(self.text, 44, True) - 68) / 2), 0)
        canvas.icon(self.icon, QPointF(title.x() + 25, title.center().y()), 52, self.role)
        canvas.text(title.adjusted(66, 0, 0, 0), self.text, 44, self.role, bold=True)
        canvas.text(QRectF(body.x(), title.bottom(), body.width(), 30), self.detail, 22, "cream", align=CENTRE)


@value
class Panorama:
    """A new regime's name, on its picture."""

    text: str
    detail: str
    picture: Illustration

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.picture.paint(canvas, rect, 18)
        canvas.box(rect, None, 18, "cream", 2, opacity=0.6)
        words = inset(rect.adjusted(0, 0, emblem_rect(rect).left() - rect.right(), 0), 36, 28)
        canvas.text(QRectF(words.x(), words.y(), words.width(), 64), self.text, 48, "cream", bold=True)
        canvas.paragraph(words.adjusted(0, 72, 0, 0), self.detail, 26, "cream")


Soft = Light | Wave | Rays | Sheen | Fill | TableLight  # these lose nothing by being drawn small and stretched
