"""The table's size and its main regions, which follow the shape of the window."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from PySide6.QtCore import QRectF, QSizeF

from ptx_desktop.rules.components import ROWS, SPHERES, Sphere
from ptx_desktop.rules.state import row_of, sphere_at

GAP: Final = 8
BAR_HEIGHT: Final = 56

_USUAL: Final = QSizeF(1920, 1080)
_LEAST: Final = QSizeF(1800, 1020)  # a small window gets a tighter table, so that its text is larger
_MOST: Final = QSizeF(2800, 1500)  # beyond 21:9 and 5:4, only the backdrop and the bar grow
_READABLE_SCALE: Final = 0.69  # pixels to a unit, at which the smallest text is 11 pixels high
_WIDE: Final = 2280  # from this width on, the race, the log and the coach have a column of their own
_SEATS_WIDTH: Final = 316
_PROGRESS_WIDTH: Final = 388
_GUTTER: Final = 38  # for the rows' prices
_PLACARD_HEIGHT: Final = 236
_LARGE_PLACARD_HEIGHT: Final = 266  # for larger names, which need a zigzag in both tiers
_PROBLEMS_HEIGHT: Final = 44
_LARGE_PROBLEMS_HEIGHT: Final = 66  # for a third line, unless the table is tight
_ROW_GAP: Final = 6
# The shares of any spare width or height.
_SEATS_SHARE: Final = 0.16
_PROGRESS_SHARE: Final = 0.1
_PLACARD_SHARE: Final = 0.22
_PROBLEMS_SHARE: Final = 0.08


@dataclass(frozen=True)
class Frame:
    """Sizes are in the table's own units, of which a 16:9 window has 1920 by 1080."""

    width: float
    height: float
    magnify: float = 1.0  # how much larger text must be to be read in this window
    large_text: bool = False  # the player has asked for it, so the placards and problems take room from the cards

    @classmethod
    def filling(cls, width: int, height: int) -> "Frame":
        """The table that exactly fills a window of so many pixels."""
        width, height = max(1, width), max(1, height)
        usual = min(width / _USUAL.width(), height / _USUAL.height())
        largest = min(width / _LEAST.width(), height / _LEAST.height())
        scale = max(usual, min(largest, _READABLE_SCALE))
        return cls(round(width / scale), round(height / scale), max(1.0, round(_READABLE_SCALE / scale, 2)))

    def for_text(self, scale: float) -> "Frame":
        return replace(self, large_text=True) if scale > 1 else self

    @cached_property
    def table(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @cached_property
    def bar(self) -> QRectF:
        return QRectF(0, 0, self.width, BAR_HEIGHT)

    @cached_property
    def content(self) -> QRectF:
        """All that lies under the bar, less the margins."""
        width, height = min(self.width, _MOST.width()), min(self.height, _MOST.height())
        return QRectF((self.width - width) // 2, BAR_HEIGHT, width, height - BAR_HEIGHT).adjusted(GAP, GAP, -GAP, -GAP)

    @property
    def wide(self) -> bool:
        return self.width >= _WIDE

    @property
    def _spare(self) -> QSizeF:
        """What there is beyond the usual table's needs. It is negative on a tight one."""
        width = min(self.width, _MOST.width()) - _USUAL.width() - (_PROGRESS_WIDTH + GAP if self.wide else 0)
        return QSizeF(width, min(self.height, _MOST.height()) - _USUAL.height())

    @cached_property
    def seats(self) -> QRectF:
        """The left column."""
        width = round(_SEATS_WIDTH + _SEATS_SHARE * self._spare.width())
        return QRectF(self.content.topLeft(), QSizeF(width, self.content.height()))

    @cached_property
    def record(self) -> QRectF:
        """The last column, which has the race and the log."""
        width = round(_PROGRESS_WIDTH + _PROGRESS_SHARE * self._spare.width())
        return self.content.adjusted(self.content.width() - width, 0, 0, 0)

    @cached_property
    def progress(self) -> QRectF:
        """The column with the regime, the Splay and the tray. Only on a wide table is it not the last."""
        return self.record.translated(-self.record.width() - GAP, 0) if self.wide else self.record

    @property
    def coach_column(self) -> QRectF:
        """The column whose foot is the coach's place."""
        return self.record if self.wide else self.seats

    @cached_property
    def market(self) -> QRectF:
        """The four columns, each with a placard, six slots and its unsolved problems."""
        left = self.seats.right() + _GUTTER
        return QRectF(left, self.content.y(), self.progress.x() - GAP - left, self.content.height())

    def column(self, sphere: Sphere) -> QRectF:
        pitch = (self.market.width() + GAP) // len(SPHERES)
        return QRectF(
            self.market.x() + SPHERES.index(sphere) * pitch, self.market.y(), pitch - GAP, self.market.height()
        )

    def placard(self, sphere: Sphere) -> QRectF:
        column = self.column(sphere)
        height = round(_PLACARD_HEIGHT + _PLACARD_SHARE * max(0.0, self._spare.height()))
        height = max(height, _LARGE_PLACARD_HEIGHT if self.large_text else 0)
        return QRectF(column.topLeft(), QSizeF(column.width(), height))

    def problems(self, sphere: Sphere) -> QRectF:
        column = self.column(sphere)
        height = round(_PROBLEMS_HEIGHT + _PROBLEMS_SHARE * max(0.0, self._spare.height()))
        height = max(height, _LARGE_PROBLEMS_HEIGHT if self.large_text and self._spare.height() >= 0 else 0)
        return column.adjusted(0, column.height() - height, 0, 0)

    @cached_property
    def _slots(self) -> list[QRectF]:
        top = self.placard(SPHERES[0]).bottom() + _ROW_GAP
        pitch = (self.problems(SPHERES[0]).top() - top) / ROWS
        columns = [self.column(sphere_at(slot)) for slot in range(ROWS * len(SPHERES))]
        return [
            QRectF(column.x(), round(top + (ROWS - 1 - row_of(slot)) * pitch), column.width(), round(pitch) - _ROW_GAP)
            for slot, column in enumerate(columns)
        ]

    def slot(self, slot: int) -> QRectF:
        return QRectF(self._slots[slot])

    @property
    def card(self) -> QSizeF:
        return self._slots[0].size()


USUAL_FRAME: Final = Frame(_USUAL.width(), _USUAL.height())
