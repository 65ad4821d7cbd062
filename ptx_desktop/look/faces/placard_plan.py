"""Where things lie on a placard whose corner is the origin."""

from functools import cached_property
from itertools import accumulate
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from ptx_desktop.controller.values import value
from ptx_desktop.look.canvas import LEGIBLE, NARROWEST, text_width
from ptx_desktop.rules.components import PLAYER_COLOURS, UNEMPLOYMENT, Arrow, PlayerColour, Space, Work

HEAD: Final = 28
IDLE_CUBE: Final = 21
_BAR: Final = 27
_NARROW: Final = 0.93  # names are always a little condensed, as on the cards
_NARROWEST: Final = 0.8  # a tier whose names would be condensed further is laid as a zigzag
_LEAST_HALF: Final = 0.4  # of the bar
_SPACE: Final = 42
_LARGEST_SPACE: Final = 54
_MARGIN: Final = 4
_LABEL_GAP: Final = 10  # the least that parts two names in a line
_LEAST_ARROW: Final = 25  # between the tiers
_LAST_ARROW: Final = 11  # the least between the lower names and the bar


class _Tier(NamedTuple):
    """A row of spaces. In a zigzag every second one is a line further out, and so each stays next to its name."""

    middles: dict[str, float]
    names: dict[str, tuple[float, float]]  # the left and the width of each
    stepped: frozenset[str]


class _Places(NamedTuple):
    size: int
    spaces: dict[str, QRectF]
    labels: dict[str, QRectF]
    stepped: frozenset[str]


def _spread(middles: list[float], widths: list[float], room: float) -> list[tuple[float, float]]:
    """The left and the width of each name in a line: as near its middle as it can be without touching another."""
    share = min(1.0, (room - 2 * _MARGIN - _LABEL_GAP * (len(widths) - 1)) / max(1.0, sum(widths)))
    widths = [width * share for width in widths]
    lefts: list[float] = []
    edge: float = _MARGIN
    for middle, width in zip(middles, widths, strict=True):
        lefts.append(max(edge, middle - width / 2))
        edge = lefts[-1] + width + _LABEL_GAP
    edge = room - _MARGIN
    for index in reversed(range(len(lefts))):
        lefts[index] = min(lefts[index], edge - widths[index])
        edge = lefts[index] - _LABEL_GAP
    return list(zip(lefts, widths, strict=True))


def _zigzag(widths: list[float], room: float) -> tuple[list[float], list[tuple[float, float]]]:
    """The middles of a zigzag's spaces, and their names. An inner name lies between two outer spaces."""
    slots = [max(width, _SPACE * 1.5) if index % 2 == 0 else 0 for index, width in enumerate(widths)]
    outer, end = _SPACE + _LABEL_GAP - 1, 0 if len(widths) % 2 else _MARGIN
    share = (room - 2 * _MARGIN - outer * (len(widths) // 2) - end) / sum(slots)
    slots = [slot * share or outer for slot in slots]
    middles = [_MARGIN + edge - slot / 2 for edge, slot in zip(accumulate(slots), slots, strict=True)]
    names = [
        (middle - min(slot, width) / 2, min(slot, width))
        for middle, slot, width in zip(middles, slots, widths, strict=True)
    ]
    names[1::2] = _spread(middles[1::2], widths[1::2], room)
    return middles, names


@value
class PlacardPlan:
    spaces: tuple[Space, ...]
    names: tuple[str, ...]
    width: float
    height: float
    wanted_size: int = LEGIBLE  # of the names, if there is room

    def _tier(self, tier: str) -> list[Space]:
        return [space for space in self.spaces if space.tier == tier]

    def _lay_tier(self, tier: str, size: int) -> _Tier:
        ids = [space.id for space in self._tier(tier)]
        widths = [text_width(self.names[self.spaces.index(space)], size) * _NARROW for space in self._tier(tier)]
        room = self.width - 2 * _MARGIN
        zigzag = len(ids) > 1 and sum(widths) * _NARROWEST / _NARROW + _LABEL_GAP * (len(ids) - 1) > room
        if zigzag:
            middles, names = _zigzag(widths, self.width)
        else:
            middles = [_MARGIN + room * (index + 0.5) / len(ids) for index in range(len(ids))]
            names = _spread(middles, widths, self.width)
        stepped = frozenset(ids[1::2] if zigzag else ())
        return _Tier(dict(zip(ids, middles, strict=True)), dict(zip(ids, names, strict=True)), stepped)

    def _holds(self, tier: _Tier, size: int) -> bool:
        names = {space.id: name for space, name in zip(self.spaces, self.names, strict=True)}
        return all(text_width(names[key], size) * NARROWEST <= width for key, (_left, width) in tier.names.items())

    @cached_property
    def _places(self) -> _Places:
        """Spare room goes to larger names, and then to larger spaces and longer arrows."""
        for size in range(self.wanted_size, LEGIBLE - 1, -1):
            upper, lower, pitch = self._lay_tier("top", size), self._lay_tier("middle", size), size + 3
            above, below = (pitch * (2 if tier.stepped else 1) for tier in (upper, lower))
            room = self.height - HEAD - _BAR - above - below - _LAST_ARROW - 2
            if room >= 2 * _SPACE + _LEAST_ARROW and self._holds(upper, size) and self._holds(lower, size):
                break
        widest = max(1, len(upper.middles), len(lower.middles))
        most = _SPACE if upper.stepped or lower.stepped else _LARGEST_SPACE
        side = min(most, self.width / widest - 16, (room - _LEAST_ARROW) / 2, _SPACE * self.height / 236)
        spare = max(0.0, room - 2 * side - _LEAST_ARROW)
        top = HEAD + 2 + above
        spaces, labels = {}, {}
        for tier, y, outward in ((upper, top, -1), (lower, top + side + _LEAST_ARROW + spare * 0.7, 1)):
            for key, (left, width) in tier.names.items():
                edge = y + outward * pitch * (key in tier.stepped)
                spaces[key] = QRectF(tier.middles[key] - side / 2, edge, side, side)
                labels[key] = QRectF(left, edge + side + 1 if outward > 0 else edge - pitch - 1, width, pitch)
        return _Places(size, spaces, labels, upper.stepped | lower.stepped)

    @property
    def name_size(self) -> int:
        return self._places.size

    def rect(self, space: Space) -> QRectF:
        return self._places.spaces[space.id]

    def label(self, space: Space) -> QRectF:
        return self._places.labels[space.id]

    def quadrant(self, space: Space, player: PlayerColour) -> QRectF:
        """A colour's corner of a utility."""
        rect, index = self.rect(space), PLAYER_COLOURS.index(player)
        half = rect.width() / 2
        row, column = divmod(index, 2)
        return QRectF(rect.x() + column * half, rect.y() + row * half, half, half)

    def badge(self, space: Space, work: Work) -> QPointF:
        """On a barrier's cut corners, or beside a utility, whose corners are for cubes. It avoids a zigzag's names."""
        rect = self.rect(space)
        out, up = (0.68, 0.0) if space.kind == "utility" else (0.54, 0.24)
        if space.id in self._places.stepped:
            up = -0.3 if space.tier == "top" else 0.24
        return rect.center() + QPointF(-out if work == "thinker" else out, -up) * rect.width()

    def bar(self, work: Work) -> QRectF:
        """It is divided under the lower dual space, so that the arrows to it run straight down."""
        dual = [self.rect(space).center().x() for space in self._tier("middle") if space.side == "dual"]
        split = min(max(dual[0], self.width * _LEAST_HALF), self.width * (1 - _LEAST_HALF)) if dual else self.width / 2
        left, right = (0.0, split) if work == "thinker" else (split, self.width)
        return QRectF(left, self.height - _BAR, right - left, _BAR)

    def bench(self, cubes: int) -> QRectF:
        """The unemployed are neither thinkers nor makers, so they stand astride the bar's division."""
        left, right = self.bar("thinker"), self.bar("maker")
        half = min(cubes * (IDLE_CUBE + 2) / 2 + 4, min(left.width(), right.width()) - _BAR)
        return QRectF(right.x() - half, right.y() + 0.5, 2 * half, _BAR - 1)

    def arrow(self, space: Space, arrow: Arrow) -> QLineF:
        """Two arrows between the same places run side by side, the thinker's on the left."""
        start = self.rect(space)
        twins = sum(other.to == arrow.to for other in space.arrows) > 1
        aside = QPointF(-8 if arrow.work == "thinker" else 8, 0) if twins else QPointF()
        if arrow.to == UNEMPLOYMENT:
            bar, x = self.bar(arrow.work), start.center().x() + aside.x()
            below = max(self.label(other).bottom() for other in self._tier(space.tier)) + 1
            end = min(max(x, bar.left() + 8), bar.right() - 8)
            return QLineF(end, below, end, bar.top() + 1)
        target = self._places.spaces[arrow.to]
        lean = QPointF(max(-12.0, min(12.0, (target.x() - start.x()) / 5)), 0)
        down = QPointF(0, start.height() / 2 + 1)
        return QLineF(start.center() + down + lean + aside, target.center() - down - lean + aside)
