"""Where a card's words go. They are set first, and the emblem takes the largest square that they leave."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF

from ptx_desktop.look.canvas import ENLARGED, LEGIBLE, NARROWEST, common_size, condensing, halves, text_width

EDGE: Final = 28  # the width of each coloured edge
ICON_WIDTH: Final = 19  # before an impact's label
SURGE_WIDTH: Final = 32
_SYMBOL_WIDTH: Final = 16  # of the sphere's symbol after a label
_PAD: Final = 6
_NARROW: Final = 0.93  # a card's type is always a little condensed, which leaves the picture more room
_LARGEST: Final = 20  # any more, and a card of few words would shout down its neighbours
_LEADING: Final = 1.25
_TIGHT_LEADING: Final = 1.15
_CLEARANCE: Final = 3  # between the last line and a band
_LEAST_EMBLEM: Final = 24  # with less room than this, a card has none
_FAIR_EMBLEM: Final = 36  # type is not enlarged into this
_MOST_EMBLEM: Final = 0.68  # of the card's height


class CardWords(NamedTuple):
    name: str
    surge: bool
    labels: tuple[tuple[str, bool], ...]  # each with whether a sphere's symbol follows it
    ability: str
    marked: bool
    photograph: float = 0  # the width over the height of a whole face, which stands in for the emblem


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


def _share(lines: list[tuple[str, float]], size: int, bold: bool, widest: float) -> float:
    """How far lines that belong together are all condensed, so that each fits its width."""
    shares = (condensing(text_width(text, size, bold), width) or NARROWEST for text, width in lines)
    return min((widest, *shares))


def _line(text: str, room: QRectF, size: int, share: float, bold: bool = False) -> Line:
    width = min(room.width(), text_width(text, size, bold) * share)
    return Line(text, QRectF(room.x(), room.y(), width, room.height()), size)


def _title_width(words: CardWords, width: float) -> float:
    return _body_width(width) - (SURGE_WIDTH + 2 if words.surge else 0)


def _body_width(width: float) -> float:
    return width - 2 * EDGE - _PAD - 4


def _labels(words: CardWords, width: float) -> list[tuple[str, float]]:
    """Each impact's label, with the width that it may take."""
    return [(label, _body_width(width) - ICON_WIDTH - _SYMBOL_WIDTH * symbol) for label, symbol in words.labels]


@lru_cache(maxsize=256)
def set_type(words: CardWords, width: float, height: float, text_scale: float) -> Setting:
    """A card's lines have one size: as large as was asked for, if they all fit and leave the emblem its room."""
    title_width = _title_width(words, width)
    too_long = text_width(words.name, LEGIBLE, True) * NARROWEST > title_width
    names = halves(words.name, LEGIBLE, True) if too_long else (words.name,)
    count = len(names) + len(words.labels) + bool(words.ability) + words.marked
    room = (height - 2 - _CLEARANCE) / count
    largest = max(LEGIBLE, min(round(LEGIBLE * text_scale), _LARGEST, int(room / _TIGHT_LEADING)))
    largest = common_size([*_labels(words, width), (words.ability, _body_width(width))], largest, share=ENLARGED)
    largest = common_size(((name, title_width) for name in names), largest, True, ENLARGED)
    if words.photograph:
        return _set(words, names, width, height, largest, room, ENLARGED)
    for size in range(largest, LEGIBLE - 1, -1):
        setting = _set(words, names, width, height, size, room, _NARROW)
        if setting.emblem.width() >= _FAIR_EMBLEM:
            return setting
        narrower = _set(words, names, width, height, size, room, ENLARGED)
        if narrower.emblem.width() >= _FAIR_EMBLEM:
            return narrower
    return narrower if setting.emblem.isEmpty() and not narrower.emblem.isEmpty() else setting


def _set(
    words: CardWords, names: tuple[str, ...], width: float, height: float, size: int, room: float, widest: float
) -> Setting:
    """At one size, with `room` for the height of each line, and no line wider than the share `widest`."""
    left, right, title_width = EDGE + _PAD, EDGE + _PAD + _body_width(width), _title_width(words, width)
    pitch = min(size * _LEADING, room)
    air = min(2.0, room - pitch)  # above and below the title

    titles = [(name, title_width) for name in names]
    title_size = max(size, common_size(titles, size + 1, True, _NARROW))
    share = _share(titles, title_size, True, widest)
    title = tuple(
        _line(name, QRectF(left, 1 + air + index * pitch, title_width, pitch), title_size, share, True)
        for index, name in enumerate(names)
    )
    rows = [
        line.rect.adjusted(0, -1 - air if line is title[0] else 0, 0, air if line is title[-1] else 0) for line in title
    ]
    impacts, labels = [], _labels(words, width)
    share = _share(labels, size, False, widest)
    for (label, most), (_label, has_symbol) in zip(labels, words.labels, strict=True):
        impacts.append(_line(label, QRectF(left + ICON_WIDTH, rows[-1].bottom(), most, pitch), size, share))
        rows.append(impacts[-1].rect.adjusted(-ICON_WIDTH, 0, _SYMBOL_WIDTH * has_symbol, 0))

    foot, band, mark, ability = height, None, None, tuple[Line, ...]()
    if words.ability:
        spare = height - rows[-1].bottom() - pitch * words.marked - _CLEARANCE - 1
        too_wide = text_width(words.ability, size) * NARROWEST > right - left
        texts = halves(words.ability, size) if too_wide and spare >= 2 * pitch else (words.ability,)
        foot -= len(texts) * pitch + 1
        band = QRectF(EDGE, foot, width - 2 * EDGE, height - foot)
        share = _share([(text, right - left) for text in texts], size, False, _NARROW)
        ability = tuple(
            _line(text, QRectF(left, foot + index * pitch, right - left, pitch), size, share)
            for index, text in enumerate(texts)
        )
    if words.marked:
        mark = QRectF(EDGE, foot - pitch, width - 2 * EDGE, pitch)
        foot -= pitch
    taken = [*rows, QRectF(left, 0, right - left, 24)] if words.surge else rows
    area, most = QRectF(left, 4, right + 2 - left, foot - 6), height if words.photograph else height * _MOST_EMBLEM
    emblem = _largest_room(area, taken, most, words.photograph or 1)
    return Setting(size, title, tuple(impacts), tuple(rows), band, ability, mark, emblem)


def _largest_room(area: QRectF, rows: list[QRectF], most: float, shape: float) -> QRectF:
    """At the right of an area whose `rows` start from its left. Of equals, the lowest is taken."""
    best, edges = QRectF(), [(row.top(), row.bottom(), row.right() + 3) for row in rows]
    for bottom in (area.bottom(), *(upper for upper, _lower, _right in reversed(edges))):
        for top in (area.top(), *(lower for _upper, lower, _right in edges)):
            beside = [right for upper, lower, right in edges if lower > top and upper < bottom]
            side = min(most, bottom - top - 1, (area.right() - max(beside, default=area.left())) / shape)
            if side >= _LEAST_EMBLEM and side > best.height():
                slack = min(6.0, (bottom - top - side) / 2)
                best = QRectF(area.right() - side * shape, bottom - side - slack, side * shape, side)
    return best
