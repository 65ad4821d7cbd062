"""A scene with an emblem standing in its light, and the parts of it that are left calm for text."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.cache import paint_kept
from ptx_desktop.look.art.easel import HEIGHT, Easel, Exposure, Layer, linear
from ptx_desktop.look.art.palettes import WHITE, Hour, Hue, Palette, calmed, faded, mix, palette_of
from ptx_desktop.look.canvas import Canvas, icon_path

_FOCUS_OF_HEIGHT: Final = 0.66
_FOCUS_OF_WIDTH: Final = 0.32
_FOCUS_LEVEL: Final = 0.63
_ICON_SPAN: Final = 96  # an icon's outline is drawn in a square of this side
_EMBLEM_SPAN: Final = 126  # and with its badge it fills one of this


def emblem_rect(rect: QRectF) -> QRectF:
    """The square that holds the emblem and the light behind it."""
    side = min(rect.height() * _FOCUS_OF_HEIGHT, rect.width() * _FOCUS_OF_WIDTH)
    return QRectF(rect.right() - side * 1.05, rect.y() + rect.height() * _FOCUS_LEVEL - side / 2, side, side)


@value
class Illustration:
    """Dark in both themes. Near-white text can be read anywhere to the left of its light, or above it."""

    hues: tuple[Hue, Hue]  # of the sky, and of what shines on the ground
    hour: Hour
    sky: Layer
    light: Layer
    ground: Layer
    emblem: tuple[str, ...] = ()

    @property
    def palette(self) -> Palette:
        return palette_of(self.hues[0], self.hour, self.hues[1])

    def paint(
        self,
        canvas: Canvas,
        rect: QRectF,
        radius: float = 0,
        emblem: bool = True,
        focus: QRectF | None = None,
        vivid: bool = False,
    ) -> None:
        """`focus` moves the light and the emblem, or leaves both out if it is empty. `vivid` is too bright for text."""
        square = emblem_rect(rect) if focus is None or focus.isEmpty() else focus
        lit = focus is None or not focus.isEmpty()
        if rect.isEmpty():
            return
        middle = square.center() - rect.topLeft()
        shares = (middle.x() / rect.width(), middle.y() / rect.height(), square.width() / rect.height())
        across, down, side = (round(share, 3) for share in shares)

        def draw(painter: QPainter, size: QSize) -> None:
            pixels = QRectF(0, 0, side * size.height(), side * size.height())
            pixels.moveCenter(QPointF(across * size.width(), down * size.height()))
            painter.save()
            self.paint_scene(painter, size, pixels, "vivid" if vivid else "calm" if lit else "unlit")
            painter.restore()
            if emblem and lit:
                paint_emblem(Canvas(painter), pixels, self)

        paint_kept(canvas, rect, radius, (self, emblem, across, down, side, lit, vivid), draw)

    def paint_scene(self, painter: QPainter, size: QSize, focus: QRectF, exposure: Exposure) -> Easel:
        """Without the emblem, and with the light in the square `focus`."""
        palette = self.palette
        easel = Easel(painter, size, palette, " ".join((*self.emblem, *self.hues)), focus, exposure)
        stops = ((0, palette.zenith), (0.45, palette.sky), (0.85, mix(palette.sky, palette.haze, 0.85)))
        easel.wash(linear((0, 0), (0, HEIGHT), stops))
        easel.glow(easel.sun, easel.radius * 2 + 30, palette.blaze if exposure == "vivid" else palette.haze, 1)
        self.sky(easel)
        if exposure != "vivid":
            _dim_the_sky(easel)
        if exposure != "unlit":
            self.light(easel)
        self.ground(easel)
        if exposure != "vivid":
            mist = mix(palette.zenith, palette.sky, 0.55)
            shade = ((0, faded(mist, 0.6)), (0.7, faded(mist, 0.4)), (1, faded(mist, 0)))
            easel.wash(linear((0, 0), (easel.sun[0] - easel.radius, 0), shade))
        return easel


def _dim_the_sky(easel: Easel) -> None:
    """Hold each channel under a ceiling, so that nothing drawn so far is too bright for text."""
    haze, sky = easel.palette.haze, easel.palette.sky
    ceiling = QColor(max(haze.red(), sky.red()), max(haze.green(), sky.green()), max(haze.blue(), sky.blue() + 20))
    easel.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
    easel.wash(calmed(ceiling, 0.153))
    easel.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def paint_emblem(canvas: Canvas, square: QRectF, illustration: Illustration) -> None:
    """The emblem as a raised ivory token, and its badge on a medal."""
    if not illustration.emblem:
        return
    painter, palette = canvas.painter, illustration.palette
    main, *badges = illustration.emblem
    painter.save()
    painter.translate(square.center())
    painter.scale(square.width() / _EMBLEM_SPAN, square.width() / _EMBLEM_SPAN)
    outline = icon_path(main)
    edge = QPen(palette.land, 7, j=Qt.PenJoinStyle.RoundJoin)
    painter.fillPath(outline.translated(3, 6), palette.land)
    painter.strokePath(outline, edge)
    painter.fillPath(outline, linear((0, -20), (0, 48), ((0, WHITE), (1, mix(WHITE, palette.sun, 0.6)))))
    for badge in badges[:1]:
        painter.translate(37, 37)
        painter.setPen(QPen(palette.gleam, 2.5))
        painter.setBrush(palette.land)
        painter.drawEllipse(QPointF(), 22, 22)
        painter.scale(32 / _ICON_SPAN, 32 / _ICON_SPAN)
        painter.fillPath(icon_path(badge), palette.gleam)
    painter.restore()
