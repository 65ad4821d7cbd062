"""Where a paragraph's terms lie, and how they are marked."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple, cast

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextLine, QTransform

Span = tuple[int, int, str]  # a term's start and end in a text, and its id
_DOT: Final = 0.075  # of a line's height
_ABOVE_FOOT: Final = 0.07  # likewise


class Link(NamedTuple):
    rect: QRectF
    term: str


def _utf16_length(text: str) -> int:
    """Qt counts an emoji as two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def link_rects(
    rect: QRectF, text: str, terms: Iterable[Span], font: QFont, align: Qt.AlignmentFlag, share: float = 1
) -> list[Link]:
    """As `QPainter.drawText` wraps the text, at a `share` of its width."""
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    option = layout.textOption()
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setAlignment(align & Qt.AlignmentFlag.AlignHorizontal_Mask)
    layout.setTextOption(option)
    leading, lines = QFontMetricsF(font).leading(), []
    height = -leading
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(rect.width() / share)
        line.setPosition(QPointF(0, ceil(height + leading)))
        lines.append(line)
        height = line.y() + line.ascent() + line.descent()
    layout.endLayout()
    y = rect.center().y() - height / 2 if align & Qt.AlignmentFlag.AlignVCenter else rect.y()
    placing = QTransform(share, 0, 0, 1, rect.x(), y)
    uncut = [span for span in terms if span[1] <= len(text.removesuffix("…"))]
    return [Link(placing.mapRect(link.rect), link.term) for link in line_links(text, uncut, lines)]


def line_links(text: str, terms: Iterable[Span], lines: Sequence[QTextLine]) -> Iterator[Link]:
    """A term that is broken over two lines has a link on each."""
    for start, end, term in terms:
        start, end = _utf16_length(text[:start]), _utf16_length(text[:end])
        for line in lines:
            first, last = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
            if first < last:
                left, right = (min(_x_of(line, at), line.naturalTextRect().right()) for at in (first, last))
                yield Link(QRectF(left, line.y(), right - left, line.height()), term)


def _x_of(line: QTextLine, position: int) -> float:
    return cast("tuple[float, int]", line.cursorToX(position))[0]


def underline(painter: QPainter, links: Iterable[Link], ink: QColor) -> None:
    """Dotted, and fainter than the words."""
    faint = QColor(ink)
    faint.setAlphaF(0.6)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for rect, _term in links:
        pen = QPen(faint, max(1.0, rect.height() * _DOT), c=Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([1, 2])
        painter.setPen(pen)
        y = rect.bottom() - rect.height() * _ABOVE_FOOT
        painter.drawLine(QLineF(rect.left(), y, rect.right(), y))
