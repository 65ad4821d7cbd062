"""Where the log's panel offers "Why?": at its foot for what has just happened, and later beside a line."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.why import Why
from ptx_desktop.look.canvas import LEGIBLE, square
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.plain import Chip, Label
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import Block
from ptx_desktop.table.layout.context import Context
from ptx_desktop.wording.language import _

_MARK: Final = 20
_MOST_ROWS: Final = 3
_GAP: Final = 2
_LARGEST_TEXT: Final = 18


def mark_width(whys: tuple[Why, ...]) -> float:
    return _MARK + _GAP if whys else 0


def lay_mark(context: Context, key: tuple[str, int], whys: tuple[Why, ...], row: QRectF) -> None:
    if whys:
        place = square(QPointF(row.right() - _MARK / 2, row.y() + _MARK / 2), _MARK)
        face = IconFace("help", "accent", "raised")
        context.table.put((key, "why"), place, face, spot=spots.Whys(key, whys))


def surprises(context: Context, spare: float) -> Block:
    """A row for each as far as `spare` allows. The last names the most pressing or newest, and counts the rest."""
    table, display, whys = context.table, context.display, context.display.recap.surprises
    size = min(context.text_size(LEGIBLE), _LARGEST_TEXT)
    pitch = size + 8 + _GAP
    count = min(len(whys), _MOST_ROWS, max(1, int(spare // pitch)))

    def lay(area: QRectF) -> None:
        for index in range(count):
            shown = whys[index:] if index == count - 1 else whys[index : index + 1]
            row = QRectF(area.x() - 4, area.y() + _GAP + index * pitch, area.width() + 8, pitch - _GAP)
            more = f" +{len(shown) - 1}" if shown[1:] else ""
            ask = Chip(_("Why?") + more, None, "accent", size=size, bold=True)
            named = max(reversed(shown), key=lambda why: why.pressing)
            words = Label(named.heading(display.names, display.viewer), size)
            table.put(("why", index), row, Chip("", "raised"), spot=spots.Whys(("latest", index), shown))
            table.put(("why", index, "title"), row.adjusted(8, 0, -ask.width, 0), words, Layer.LABEL)
            table.put(("why", index, "ask"), row.adjusted(row.width() - ask.width, 0, 0, 0), ask, Layer.LABEL)

    return Block(count * pitch, lay)
