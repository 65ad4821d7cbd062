"""The page that covers the table when the game is over. The count is laid on it, and then the summary."""

from collections.abc import Hashable
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import Face, inset
from ptx_desktop.look.faces.ending import RADIUS, Portrait, Sky
from ptx_desktop.look.faces.plain import Panel
from ptx_desktop.table.arrangement import Layer, Placed
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.context import Context
from ptx_desktop.table.layout.sheets import shut_out_moves

_PAGE: Final = "page"
_WIDEST: Final = 2100
_TALLEST: Final = 1200


def page_rect(frame: Frame) -> QRectF:
    return frame.table.adjusted(0, frame.bar.height(), 0, 0)


def is_on_page(placed: Placed) -> bool:
    return isinstance(placed.key, tuple) and placed.key[0] == _PAGE


def print_on_page(context: Context, key: Hashable, rect: QRectF, face: Face, layer: Layer = Layer.SHEET_PRINT) -> None:
    context.table.put((_PAGE, key), rect, face, layer)


def open_page(context: Context) -> QRectF:
    """Gives the room within its margins."""
    page = page_rect(context.frame)
    shut_out_moves(context.table)
    context.table.zone(Region.SHEET, page)
    print_on_page(context, "sky", page, Sky(context.state.regime), Layer.SHEET)
    return inset(page, max(20, (page.width() - _WIDEST) / 2), max(12, (page.height() - _TALLEST) / 2))


def portrait_of(context: Context, seat: int, crowned: bool) -> Portrait:
    player = context.state.players[seat]
    return Portrait(player.colour, player.exoglobal, crowned)


def score_panel(won: bool) -> Panel:
    return Panel("glass", "coach", RADIUS, 3) if won else Panel("glass", "line", RADIUS, 1)
