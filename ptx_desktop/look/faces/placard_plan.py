"""Where things lie on a placard whose corner is the origin."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from ptx_desktop.look.canvas import LEGIBLE, square, text_width
from ptx_desktop.rules.components import PLAYER_COLOURS, UNEMPLOYMENT, Arrow, PlayerColour, Space, Work

HEAD: Final = 28
_BAR: Final = 27
_NARROWEST: Final = 0.8  # names that would be condensed further alternate between two lines
_LEAST_HALF: Final = 0.4  # of the bar
_SPACE: Final = 44
_LARGEST_SPACE: Final = 54
_MARGIN: Final = 4
_LABEL_GAP: Final = 10  # the least that parts two names in a line
_LEAST_ARROW: Final = 25  # between the tiers
_LAST_ARROW: Final = 11  # the least between the lower names and the bar


class _Names(NamedTuple):
    """A tier's names, in one line or alternating between two."""

    rects: dict[str, QRectF]  # from the tier's own top
    height: float


class _Places(NamedTuple):
    size: int
    spaces: dict[str, QRectF]
    labels: dict[str, QRectF]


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


@dataclass(frozen=True)
class PlacardPlan:
    spaces: tuple[Space, ...]
    names: tuple[str, ...]
    width: float
    height: float
    wanted_size: int = LEGIBLE  # of the names, if there is room

    def _tier(self, tier: str) -> list[Space]:
        return [space for space in self.spaces if space.tier == tier]

    def _middle(self, space: Space) -> float:
        tier = self._tier(space.tier)
        return _MARGIN + (self.width - 2 * _MARGIN) * (tier.index(space) + 0.5) / len(tier)

    def _names(self, tier: str, size: int) -> _Names:
        spaces, pitch = self._tier(tier), size + 2
        widths = {space.id: text_width(self.names[self.spaces.index(space)], size) for space in spaces}
        needed = sum(widths.values()) * _NARROWEST + _LABEL_GAP * (len(spaces) - 1) + 2 * _MARGIN
        lines = [spaces] if needed <= self.width else [spaces[::2], spaces[1::2]]
        rects = {}
        for row, line in enumerate(lines):
            places = _spread([self._middle(one) for one in line], [widths[one.id] for one in line], self.width)
            for space, (left, width) in zip(line, places, strict=True):
                rects[space.id] = QRectF(left, 1 + row * pitch, width, pitch)
        return _Names(rects, len(lines) * pitch + 1)

    @cached_property
    def _places(self) -> _Places:
        """Spare height goes to larger names, then to larger spaces and longer arrows."""
        for size in range(self.wanted_size, LEGIBLE - 1, -1):
            upper, lower = self._names("top", size), self._names("middle", size)
            room = self.height - HEAD - _BAR - upper.height - lower.height - _LAST_ARROW - 2
            if room >= 2 * _SPACE + _LEAST_ARROW:
                break
        widest = max(1, len(self._tier("top")), len(self._tier("middle")))
        side = min(_LARGEST_SPACE, self.width / widest - 16, (room - _LEAST_ARROW) / 2, _SPACE * self.height / 236)
        spare = max(0.0, room - 2 * side - _LEAST_ARROW)
        top = HEAD + 2 + spare * 0.1
        tops = {"top": top + upper.height, "middle": top + upper.height + side + _LEAST_ARROW + spare * 0.55}
        spaces = {one.id: square(QPointF(self._middle(one), tops[one.tier] + side / 2), side) for one in self.spaces}
        labels = {key: rect.translated(0, top - 1) for key, rect in upper.rects.items()}
        labels |= {key: rect.translated(0, tops["middle"] + side) for key, rect in lower.rects.items()}
        return _Places(size, spaces, labels)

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

    def bar(self, work: Work) -> QRectF:
        """It is divided under the lower dual space, so that the arrows to it run straight down."""
        dual = [self._middle(space) for space in self._tier("middle") if space.side == "dual"]
        split = min(max(dual[0], self.width * _LEAST_HALF), self.width * (1 - _LEAST_HALF)) if dual else self.width / 2
        left, right = (0.0, split) if work == "thinker" else (split, self.width)
        return QRectF(left, self.height - _BAR, right - left, _BAR)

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
