"""Parts of a column whose heights are known before they are laid, so that the column can be fitted first."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF


class Block(NamedTuple):
    height: float
    lay: Callable[[QRectF], object]


def height_of(blocks: Sequence[Block], gap: float) -> float:
    return sum(block.height for block in blocks) + gap * max(0, len(blocks) - 1)


def stack(blocks: Iterable[Block], area: QRectF, gap: float) -> None:
    """Lay blocks from the top of an area down."""
    y = area.y()
    for block in blocks:
        block.lay(QRectF(area.x(), y, area.width(), block.height))
        y += block.height + gap


def top_of(area: QRectF, height: float) -> QRectF:
    return QRectF(area.x(), area.y(), area.width(), height)


def foot_of(area: QRectF, height: float) -> QRectF:
    return QRectF(area.x(), area.bottom() - height, area.width(), height)
