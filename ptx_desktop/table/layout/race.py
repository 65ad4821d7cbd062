"""How this could end: how near each ending is, who would win it, and any rival who is about to."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Alarm, Outlook
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import LEGIBLE, inset, square, text_height
from ptx_desktop.look.faces.gauges import EndingMeter, Notice, Points
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Panel, heading
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.frame import USUAL_FRAME
from ptx_desktop.table.layout.blocks import Block, height_of, stack
from ptx_desktop.table.layout.context import HEADING, PAD, Context, share
from ptx_desktop.wording.language import _

_GAP: Final = 3
_CELL: Final = 31
_LARGEST: Final = 19  # type that its columns have room for


def alarm_height(context: Context) -> float:
    """The room that a warning takes, if there is one."""
    if not (alarm := context.display.alarm):
        return 0
    width = context.frame.record.width() - 2 * PAD - Notice.MARGINS
    return _GAP + 8 + text_height(alarm.text, width, _size(context), True)


def _size(context: Context) -> int:
    return min(context.text_size(LEGIBLE), _LARGEST)


def race(context: Context) -> Block:
    display, frame, size = context.display, context.frame, _size(context)
    roomy = frame.wide or frame.height > USUAL_FRAME.height
    rows = [Block(HEADING, partial(_heading, context))]
    rows += [Block(size + (18 if roomy else 10), partial(_row, context, one, size)) for one in display.figures.outlooks]
    if display.alarm:
        rows.append(Block(alarm_height(context) - _GAP, partial(_alarm, context, display.alarm)))

    def lay(rect: QRectF) -> None:
        context.table.put("standings", rect, Panel(), Layer.PANEL)
        context.table.areas[Region.STANDINGS] = rect
        stack(rows, inset(rect, PAD, 4), _GAP)

    return Block(height_of(rows, _GAP) + 12, lay)


def _split(context: Context, row: QRectF) -> tuple[QRectF, list[QRectF]]:
    """A row's words, and a cell for each seat."""
    seats = len(context.state.players)
    cells = row.adjusted(row.width() - _CELL * seats, 0, 0, 0)
    return row.adjusted(0, 0, -cells.width() - 8, 0), share(cells, seats, 0)


def _heading(context: Context, row: QRectF) -> None:
    words, cells = _split(context, row)
    context.table.put("standings-title", words, heading(_("How this could end")), spot=Region.STANDINGS)
    for seat, (player, cell) in enumerate(zip(context.state.players, cells, strict=True)):
        context.table.put(("standing", seat), square(cell.center(), 20), Cube(player.colour))


def _row(context: Context, outlook: Outlook, size: int, row: QRectF) -> None:
    table, (words, cells) = context.table, _split(context, row)
    role = outlook.colour or ("danger" if outlook.lit >= outlook.pips - 1 else "coach")
    meter = EndingMeter(outlook.label, outlook.nearness, outlook.lit, outlook.pips, role, size)
    table.put(("standing", outlook.ending), words, meter)
    table.zone(spots.Standing(outlook.ending), inset(row, -5, -1), radius=4)
    for seat, (value, cell) in enumerate(zip(outlook.values, cells, strict=True)):
        points = Points(value, seat in outlook.leaders, outlook.settled, size)
        table.put(("standing", outlook.ending, seat), cell, points)


def _alarm(context: Context, alarm: Alarm, row: QRectF) -> None:
    face = Notice(alarm.text, "danger" if alarm.sure else "warning", _size(context))
    context.table.put("alarm", row.translated(0, 2), face, spot=Region.ALARM)
