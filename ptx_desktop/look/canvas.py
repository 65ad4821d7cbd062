"""Drawing with the bundled font and icons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Final, Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRawFont,
)

from ptx_desktop.bundled import bundled, icon_codes
from ptx_desktop.look.links import Link, Span, link_rects, underline
from ptx_desktop.look.theme import colour

LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE: Final = Qt.AlignmentFlag.AlignCenter
RIGHT: Final = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

LEGIBLE: Final = 16  # no text shrinks below this size, which on the table is 11 pixels at 1366 by 768
NARROWEST: Final = 0.77  # text is condensed to this share of its width before it is cut short
ENLARGED: Final = 0.81  # type is enlarged only while no line must be narrower than this
_LEADING: Final = 1.08  # a line is enlarged only within this many times its size
_SMALLEST: Final = 0.72  # larger text shrinks to this share of its size before it is condensed
_CONDENSED: Final = (1.0, 0.93, 0.86, 0.81, NARROWEST)  # few steps, since Qt draws the glyphs anew for each
_ICON_EM: Final = 96  # the size at which outlines are taken from the icon font
_LINE_FILL: Final = 0.85  # the share of a line that wrapped words are sure to fill
ONE_LINE: Final = Qt.TextFlag.TextSingleLine.value | Qt.TextFlag.TextDontClip.value
_HINTS: Final = (
    QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing | QPainter.RenderHint.SmoothPixmapTransform
)

Stop = tuple[float, str, float]  # of a gradient: how far along it lies, its role and its opacity


@cache
def font_family() -> str:
    fonts = [
        QFontDatabase.addApplicationFont(str(path)) for path in sorted((bundled("resources") / "fonts").glob("*.otf"))
    ]
    return QFontDatabase.applicationFontFamilies(fonts[0])[0]


@cache
def font(size: int, bold: bool = False) -> QFont:
    """Unhinted, so that text keeps its measured width at every zoom."""
    result = QFont(font_family())
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def text_height(text: str, width: float, size: int, bold: bool = False) -> float:
    """The height of a paragraph wrapped to this width."""
    bounds = QFontMetricsF(font(size, bold)).boundingRect(
        QRectF(0, 0, width, 1e4), TOP | Qt.TextFlag.TextWordWrap, text
    )
    return bounds.height()


def cut_short(text: str, width: float, size: int, bold: bool) -> str:
    return QFontMetricsF(font(size, bold)).elidedText(text, Qt.TextElideMode.ElideRight, width)


def _sizes(size: int) -> range:
    """The sizes that a text may take, from the one asked for downward."""
    return range(size, max(round(size * _SMALLEST), min(size, LEGIBLE)) - 1, -1)


def fitting_size(text: str, width: float, size: int, bold: bool = False) -> int:
    """The largest size at which a line fits, or else the smallest that it may take."""
    sizes = _sizes(size)
    return next((one for one in sizes if text_width(text, one, bold) <= width), sizes[-1])


def common_size(lines: Iterable[tuple[str, float]], size: int, bold: bool = False, share: float = NARROWEST) -> int:
    """The largest size at which each line, narrowed to a `share`, fits its width. It is never below `LEGIBLE`."""
    for text, width in lines:
        while size > LEGIBLE and text_width(text, size, bold) * share > width:
            size -= 1
    return size


def condensing(width: float, room: float) -> float | None:
    """The share of its width at which a line fits, if there is one."""
    return next((share for share in _CONDENSED if width * share <= room + 1), None)


def halves(text: str, size: int, bold: bool = False) -> tuple[str, ...]:
    """A line broken as evenly as its words allow. A single word stays whole."""
    breaks: list[tuple[str, ...]] = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == " "]
    return min(breaks, key=lambda parts: max(text_width(part, size, bold) for part in parts), default=(text,))


@cache
def _icon_font() -> QRawFont:
    path = bundled("resources") / "icons" / "material-design-icons.ttf"
    return QRawFont(str(path), _ICON_EM, QFont.HintingPreference.PreferNoHinting)


@cache
def icon_path(name: str) -> QPainterPath:
    """An icon's outline, centred on the origin. A save may name an icon that this release lacks."""
    code = icon_codes().get(name) or icon_codes()["lightbulb"]
    path = _icon_font().pathForGlyph(_icon_font().glyphIndexesForString(chr(code))[0])
    return path.translated(-path.boundingRect().center())


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


class Canvas:
    """A painter that takes colours by role. Text is always plain, and never spills out of its rectangle.

    Given a way to `find_terms`, it underlines the first use of each in its paragraphs, and notes where in `links`.
    Text that is smaller than `small_print` grows toward that size, as far as its rectangle allows.
    """

    def __init__(
        self, painter: QPainter, find_terms: Callable[[str], Sequence[Span]] | None = None, small_print: int = 0
    ) -> None:
        self.painter, self.small_print = painter, small_print
        self.links: list[Link] = []
        self._find_terms = find_terms
        self._to_origin = painter.worldTransform().inverted()[0]
        painter.setRenderHints(_HINTS)
        # A sentence that begins with a right-to-left name still reads from the left.
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def style(
        self, fill: str | None, line: str | None = None, width: float = 1.5, dashed: bool = False, opacity: float = 1.0
    ) -> None:
        self.painter.setBrush(colour(fill, opacity) if fill else Qt.BrushStyle.NoBrush)
        if line is None:
            self.painter.setPen(Qt.PenStyle.NoPen)
            return
        pen = QPen(colour(line, opacity), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.painter.setPen(pen)

    def box(
        self,
        rect: QRectF,
        fill: str | None,
        radius: float = 8,
        line: str | None = None,
        width: float = 1.5,
        dashed: bool = False,
        opacity: float = 1.0,
    ) -> None:
        self.style(fill, line, width, dashed, opacity)
        self.painter.drawRoundedRect(inset(rect, width / 2) if line else rect, radius, radius)

    def disc(self, rect: QRectF, fill: str | None, line: str | None = None, width: float = 1.5) -> None:
        self.box(rect, fill, rect.height() / 2, line, width)

    def icon(self, name: str, centre: QPointF, size: float, role: str, opacity: float = 1.0) -> None:
        self.painter.save()
        self.painter.translate(centre)
        self.painter.scale(size / _ICON_EM, size / _ICON_EM)
        self.painter.fillPath(icon_path(name), colour(role, opacity))
        self.painter.restore()

    def wash(self, rect: QRectF, stops: Sequence[Stop], radius: float = 0, across: bool = False) -> None:
        """A gradient from the top down, or `across` from the left."""
        gradient = QLinearGradient(rect.topLeft(), rect.topRight() if across else rect.bottomLeft())
        for place, role, opacity in stops:
            gradient.setColorAt(place, colour(role, opacity))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(gradient)
        self.painter.drawRoundedRect(rect, radius, radius)

    def text(
        self, rect: QRectF, text: str, size: int, role: str, bold: bool = False, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        """One line. If it does not fit it is shrunk, then condensed, then broken in two, and at last cut short."""
        size = self.enlarged(rect, text, fitting_size(text, rect.width(), size, bold), bold)
        lines: tuple[str, ...] = (text,)
        if text_width(text, size, bold) * NARROWEST > rect.width() and rect.height() >= 2 * size:
            lines = halves(text, size, bold)
        size = common_size(((line, rect.width()) for line in lines), size, bold)
        pitch = min(size * 1.15, rect.height() / len(lines))
        for index, line in enumerate(lines):
            y = rect.center().y() + (index - len(lines) / 2) * pitch
            self.condensed(
                rect if line == text else QRectF(rect.x(), y, rect.width(), pitch), line, size, role, bold, align
            )

    def enlarged(self, rect: QRectF, text: str, size: int, bold: bool = False) -> int:
        """The size that a line grows to."""
        larger = range(min(self.small_print, int(rect.height() / _LEADING)), size, -1)
        return next((one for one in larger if text_width(text, one, bold) * ENLARGED <= rect.width()), size)

    def condensed(
        self, rect: QRectF, text: str, size: int, role: str, bold: bool = False, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        """One line at exactly this size, narrowed to fit."""
        share = condensing(text_width(text, size, bold), rect.width())
        if share is None:
            text, share = cut_short(text, rect.width() / NARROWEST, size, bold), NARROWEST
        self.write(rect, text, font(size, bold), role, align.value | ONE_LINE, share)

    def paragraph(
        self,
        rect: QRectF,
        text: str,
        size: int,
        role: str,
        bold: bool = False,
        align: Qt.AlignmentFlag = TOP,
        linked: bool = True,
    ) -> None:
        """Wrapped lines. If they are too many they are shrunk, then condensed, and at last cut short."""
        found = self._find_terms(text) if linked and self._find_terms else ()
        terms = [(start, end, term) for start, end, term in found if all(term != link.term for link in self.links)]
        larger, sizes = range(self.small_print, size, -1), _sizes(size)
        for size, share in (
            *((one, 1.0) for one in (*larger, *sizes)),
            *((sizes[-1], share) for share in _CONDENSED),
            *((one, NARROWEST) for one in range(sizes[-1] - 1, LEGIBLE - 1, -1)),
        ):
            if text_height(text, rect.width() / share, size, bold) <= rect.height() + 1:
                break
        else:
            lines = max(1, int(rect.height() // text_height("", rect.width(), size, bold)))
            text = cut_short(text, rect.width() / share * lines * _LINE_FILL, size, bold)
        self.write(rect, text, font(size, bold), role, align | Qt.TextFlag.TextWordWrap, share)
        if terms:
            links = link_rects(rect, text, terms, font(size, bold), align, share)
            underline(self.painter, links, colour(role))
            placing = self.painter.worldTransform() * self._to_origin
            self.links += [Link(placing.mapRect(link.rect), link.term) for link in links]

    def write(self, rect: QRectF, text: str, face: QFont, role: str, flags: int, share: float) -> None:
        """All text is drawn here, at a `share` of its natural width."""
        painter = self.painter
        painter.setFont(face)
        painter.setPen(colour(role))
        if share == 1:
            painter.drawText(rect, flags, text)
            return
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(share, 1)
        painter.drawText(QRectF(0, 0, rect.width() / share, rect.height()), flags, text)
        painter.restore()

    @contextmanager
    def within(self, rect: QRectF) -> Iterator[None]:
        """Draw nothing outside `rect`."""
        self.painter.save()
        self.painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        yield
        self.painter.restore()

    @contextmanager
    def fitting(self, size: QSizeF, rect: QRectF) -> Iterator[QRectF]:
        """Draw at a face's own size, from the origin, and have that fill `rect`."""
        self.painter.save()
        self.painter.translate(rect.topLeft())
        self.painter.scale(rect.width() / size.width(), rect.height() / size.height())
        yield QRectF(QPointF(), size)
        self.painter.restore()

    def picture(self, image: QImage, rect: QRectF, radius: float, shown: QRectF | None = None) -> None:
        """A smoothly scaled picture that fills `rect`, cut to the part `shown` and with rounded corners."""
        pixels = (rect.size() * self.painter.device().devicePixelRatioF()).toSize()
        outline = QPainterPath()
        outline.addRoundedRect(shown or rect, radius, radius)
        self.painter.save()
        self.painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        self.painter.drawImage(rect, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
        self.painter.restore()


class Face(Protocol):
    """A value that can draw itself. Equal faces look alike, so an item is repainted only when its face changes."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None: ...


def image_of(face: Face, size: QSizeF, scale: float = 1) -> QImage:
    """A face by itself, on a clear ground."""
    image = QImage((size * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        face.paint(Canvas(painter), QRectF(QPointF(), size))
    return image
