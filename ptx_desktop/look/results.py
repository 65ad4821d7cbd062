"""The marks of results, which differ in shape as well as in colour."""

from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QHBoxLayout

from ptx_desktop.look.canvas import Canvas, square
from ptx_desktop.look.layouts import Stretch, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import label
from ptx_desktop.wording.language import _

Mark = Literal["unaided", "aided", "lost"]
_LOOKS: Final[dict[Mark, tuple[str, str]]] = {
    "unaided": ("trophy", "coach"),
    "aided": ("check-circle", "accent"),
    "lost": ("close", "muted"),
}


def mark_of(won: bool, unaided: bool) -> Mark:
    if not won:
        return "lost"
    return "unaided" if unaided else "aided"


def mark_names() -> dict[Mark, str]:
    return {"unaided": _("Won unaided"), "aided": _("Won with help"), "lost": _("Lost")}


class ResultMark(NamedTuple):
    mark: Mark

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        icon, role = _LOOKS[self.mark]
        canvas.icon(icon, rect.center(), rect.height(), role)


class Run(NamedTuple):
    """Results from the oldest, on a line. Only the latest are shown if there is no room for all."""

    marks: tuple[Mark, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        pitch = rect.height()
        canvas.box(rect, "popup", pitch / 2)
        for index, mark in enumerate(self.marks[-max(1, int(rect.width() / pitch - 0.3)) :]):
            centre = QPointF(rect.x() + (index + 0.65) * pitch, rect.center().y())
            ResultMark(mark).paint(canvas, square(centre, pitch * 0.78))


class Shares(NamedTuple):
    """A bar of unaided wins, other wins and losses, out of the `most` that any bar beside it has."""

    counts: tuple[int, int, int]
    most: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        x = rect.x()
        canvas.box(rect, "line", 4, opacity=0.4)
        for count, (_icon, role) in zip(self.counts, _LOOKS.values(), strict=True):
            width = rect.width() * count / self.most
            if count:
                canvas.box(QRectF(x, rect.y(), max(2, width - 2), rect.height()), role, 4)
            x += width


def legend() -> QHBoxLayout:
    keys = (
        row(Plate(ResultMark(mark), 20, 20), label(name, "muted", wraps=False), spacing=4)
        for mark, name in mark_names().items()
    )
    return row(*keys, Stretch(), spacing=14)
