"""Where a card's words go. They are set first, and the emblem takes the largest square that they leave."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF

from ptx_desktop.look.canvas import LEGIBLE, NARROWEST, condensing, fitting_size, halves, text_width

EDGE: Final = 28  # the width of each coloured edge
ICON_WIDTH: Final = 19  # before an impact's label
SURGE_WIDTH: Final = 32
_SYMBOL_WIDTH: Final = 16  # of the sphere's symbol after a label
_PAD: Final = 6
_NARROW: Final = 0.93  # a card's type is always a little condensed, which leaves the picture more room
_LEADING: Final = 1.25
_TIGHT_LEADING: Final = 1.1
_LEAST_EMBLEM: Final = 30  # with less room than this, a card has none
_MOST_EMBLEM: Final = 0.68  # of the card's height


class CardWords(NamedTuple):
    name: str
    surge: bool
    labels: tuple[tuple[str, bool], ...]  # each with whether a sphere's symbol follows it
    ability: str
    marked: bool


class Line(NamedTuple):
    text: str
    rect: QRectF  # exactly as wide as it is drawn
    size: int


class Setting(NamedTuple):
    size: int
    title: tuple[Line, ...]
    impacts: tuple[Line, ...]
    rows: tuple[QRectF, ...]  # all that each of those takes, with its icons
    band: QRectF | None  # the ability's
    ability: tuple[Line, ...]
    mark: QRectF | None
    emblem: QRectF  # empty if there is no room


def _line(text: str, room: QRectF, size: int, bold: bool = False) -> Line:
    size = fitting_size(text, room.width() / _NARROW, size, bold)
    natural = text_width(text, size, bold)
    width = min(room.width(), natural * (condensing(natural, min(room.width(), natural * _NARROW)) or NARROWEST))
    return Line(text, QRectF(room.x(), room.y(), width, room.height()), size)


@lru_cache(maxsize=256)
def set_type(words: CardWords, width: float, height: float, text_scale: float) -> Setting:
    """The type is as large as was asked for, if the card's lines allow."""
    left, right = EDGE + _PAD, width - EDGE - 4
    title_width = right - left - (SURGE_WIDTH + 2 if words.surge else 0)
    too_long = text_width(words.name, LEGIBLE, True) * NARROWEST > title_width
    names = halves(words.name, LEGIBLE, True) if too_long else (words.name,)
    count = len(names) + len(words.labels) + bool(words.ability) + words.marked
    room = (height - _PAD) / count
    size = max(LEGIBLE, min(round(LEGIBLE * text_scale), int(room / _TIGHT_LEADING)))
    pitch = min(size * _LEADING, room)

    title = tuple(
        _line(name, QRectF(left, 3 + index * pitch, title_width, pitch), size + 1, True)
        for index, name in enumerate(names)
    )
    rows = [line.rect.adjusted(0, -3 if line is title[0] else 0, 0, 2 if line is title[-1] else 0) for line in title]
    impacts = []
    for label, has_symbol in words.labels:
        symbol = _SYMBOL_WIDTH if has_symbol else 0
        line = _line(
            label, QRectF(left + ICON_WIDTH, rows[-1].bottom(), right - left - ICON_WIDTH - symbol, pitch), size
        )
        impacts.append(line)
        rows.append(line.rect.adjusted(-ICON_WIDTH, 0, symbol, 0))

    foot, band, mark, ability = height, None, None, tuple[Line, ...]()
    if words.ability:
        spare = height - rows[-1].bottom() - pitch * words.marked
        too_wide = text_width(words.ability, max(LEGIBLE, size - 2)) * NARROWEST > right - left
        texts = halves(words.ability, size) if too_wide and spare >= 2 * pitch else (words.ability,)
        foot -= len(texts) * pitch + 1
        band = QRectF(EDGE, foot, width - 2 * EDGE, height - foot)
        ability = tuple(
            _line(text, QRectF(left, foot + index * pitch, right - left, pitch), size)
            for index, text in enumerate(texts)
        )
    if words.marked:
        mark = QRectF(EDGE, foot - pitch, width - 2 * EDGE, pitch)
        foot -= pitch
    taken = [*rows, QRectF(left, 0, right - left, 24)] if words.surge else rows
    emblem = _largest_square(QRectF(left, 4, right + 2 - left, foot - 6), taken, height * _MOST_EMBLEM)
    return Setting(size, title, tuple(impacts), tuple(rows), band, ability, mark, emblem)


def _largest_square(area: QRectF, rows: list[QRectF], most: float) -> QRectF:
    """At the right of an area whose `rows` start from its left. Of equals, the lowest is taken."""
    best, edges = QRectF(), [(row.top(), row.bottom(), row.right() + 3) for row in rows]
    for bottom in (area.bottom(), *(upper for upper, _lower, _right in reversed(edges))):
        for top in (area.top(), *(lower for _upper, lower, _right in edges)):
            beside = [right for upper, lower, right in edges if lower > top and upper < bottom]
            side = min(most, bottom - top - 1, area.right() - max(beside, default=area.left()))
            if side >= _LEAST_EMBLEM and side > best.width():
                slack = min(6.0, (bottom - top - side) / 2)
                best = QRectF(area.right() - side, bottom - side - slack, side, side)
    return best
