"""How this could end: how near each ending is, who would win it, and any rival who is about to."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Alarm, Outlook
from ptx_desktop.controller.outlooks import tie_break_note
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import CENTRE, ENLARGED, LEGIBLE, RIGHT, common_size, inset, square, text_height
from ptx_desktop.look.faces.gauges import EndingMeter, Notice
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, heading
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.frame import USUAL_FRAME
from ptx_desktop.table.layout.blocks import Block, height_of, stack
from ptx_desktop.table.layout.context import HEADING, PAD, Context, cube_row, share
from ptx_desktop.wording.language import _

_GAP: Final = 3
_CELL: Final = 36
_CELLS: Final = 116  # the most that all the seats' take together
_WINNER: Final = 54  # the width of the last column
_CUBE: Final = 19
_MOST_CUBES: Final = 2  # that the last column has room for, side by side
_DOUBT: Final = 11  # the width of a question mark
_LARGEST: Final = 19  # type that its columns have room for


def alarm_height(context: Context) -> float:
    """The room that a warning takes, or else the note on ties, if there is either."""
    if not (alarm := context.display.alarm):
        return _GAP + _size(context) + 4 if _note(context) else 0
    width = context.frame.record.width() - 2 * PAD - Notice.MARGINS
    return _GAP + 8 + text_height(alarm.text, width, _size(context), True)


def _note(context: Context) -> str:
    return tie_break_note(context.state, context.display.figures.outlooks)


def _size(context: Context) -> int:
    return min(context.text_size(LEGIBLE), _LARGEST)


def race(context: Context) -> Block:
    display, frame, size = context.display, context.frame, _size(context)
    roomy = frame.wide or frame.height > USUAL_FRAME.height
    rows = [Block(HEADING, partial(_heading, context))]
    rows += [Block(size + (18 if roomy else 12), partial(_row, context, one, size)) for one in display.figures.outlooks]
    table_rows = rows.copy()
    if display.alarm:
        rows.append(Block(alarm_height(context) - _GAP, partial(_alarm, context, display.alarm)))
    elif note := _note(context):
        label = Label(note, size, "muted", align=RIGHT)
        rows.append(Block(alarm_height(context) - _GAP, lambda row: context.table.put("tie-break", row, label)))

    def lay(rect: QRectF) -> None:
        context.table.put("standings", rect, Panel(), Layer.PANEL)
        context.table.areas[Region.STANDINGS] = rect
        column = QRectF(rect.right() - _WINNER - PAD / 2, rect.y() + 4, _WINNER, height_of(table_rows, _GAP) + 4)
        context.table.put("winners", column, Chip("", "raised", radius=8), Layer.PRINT)
        _words, cells, _winner = _split(context, QRectF(rect.x() + PAD, column.y(), rect.width() - 2 * PAD, 1))
        for side in context.state.sides():
            rule = QRectF(cells[side[0]].x() - 0.6, column.y() + 3, 1.2, column.height() - 6)
            context.table.put(("standing-rule", side[0]), rule, Panel("line", None, 0))
        stack(rows, inset(rect, PAD, 4), _GAP)

    return Block(height_of(rows, _GAP) + 12, lay)


def _split(context: Context, row: QRectF) -> tuple[QRectF, list[QRectF], QRectF]:
    """A row's words, a cell for each seat, and the winner's."""
    seats = len(context.state.players)
    winner = QRectF(row.right() + PAD / 2 - _WINNER, row.y(), _WINNER, row.height())
    width = min(_CELLS, _CELL * seats)
    cells = QRectF(winner.x() - 2 - width, row.y(), width, row.height())
    return QRectF(row.x(), row.y(), cells.x() - 4 - row.x(), row.height()), share(cells, seats, 0), winner


def _heading(context: Context, row: QRectF) -> None:
    table, (words, cells, winner) = context.table, _split(context, row)
    table.put("standings-title", words, heading(_("How this could end")), spot=Region.STANDINGS)
    for seat, *partners in context.state.sides():
        if partners:
            label = Label(_("Team"), LEGIBLE, "text", True, CENTRE)
            table.put(("standing", seat), cells[seat].united(cells[partners[-1]]), label)
        else:
            table.put(("standing", seat), square(cells[seat].center(), _CUBE), Cube(context.state.players[seat].colour))
    table.put("winners-title", inset(winner, 2, 0), Label(_("Winner"), LEGIBLE, "text", False, CENTRE), Layer.LABEL)


def _row(context: Context, outlook: Outlook, size: int, row: QRectF) -> None:
    table, (words, cells, winner) = context.table, _split(context, row)
    role = outlook.colour or ("danger" if outlook.lit >= outlook.pips - 1 else "coach")
    meter = EndingMeter(
        outlook.label, outlook.nearness, outlook.lit, outlook.pips, role, _meter_size(context, words.width())
    )
    table.put(("standing", outlook.ending), words, meter)
    table.zone(spots.Standing(outlook.ending), inset(row, -5, -1), radius=4)
    for side in context.state.sides():
        seat, value, cell = side[0], outlook.values[side[0]], cells[side[0]].united(cells[side[-1]])
        points = Label(value, size, "muted" if value == "0" else "text", value != "0", CENTRE)
        table.put(("standing", outlook.ending, seat), inset(_on_baseline(cell), 2, 0), points)
    _winner(context, outlook, size, inset(_on_baseline(winner), 3, 0))


def _meter_size(context: Context, width: float) -> int:
    """The one at which every row's words fit."""
    rows = context.display.figures.outlooks
    return common_size(((f"{row.label} {row.nearness}", width) for row in rows), _size(context), True, ENLARGED)


def _on_baseline(cell: QRectF) -> QRectF:
    """Level with the row's name, which stands above its meter."""
    return cell.adjusted(0, -2, 0, -EndingMeter.BAR)


def _winner(context: Context, outlook: Outlook, size: int, cell: QRectF) -> None:
    """Your side, or the cubes of the winners, with a question mark if they only might. A crowd gets a word."""
    table, display, key = context.table, context.display, ("winner", outlook.ending)
    if not outlook.leaders:
        table.put(key, cell, Label("–", size, "text", align=CENTRE), Layer.LABEL)
        return
    side = () if display.you is None or display.shared else context.state.options.side_of(display.you)
    if outlook.leaders == set(side):
        word = _("You") if len(side) == 1 else _("Team")
        table.put(key, inset(cell, -2, 0), Chip(word, "accent", "on-accent", size=size, bold=True), Layer.LABEL)
        return
    count = len(outlook.leaders)
    doubt = 0 if outlook.settled else _DOUBT
    if count > _MOST_CUBES:
        lost = side and outlook.leaders.isdisjoint(side)
        word = _("Rivals") if lost else "?" if doubt else _("Tie")
        table.put(key, inset(cell, -2, 0), Label(word, LEGIBLE, "text", align=CENTRE), Layer.LABEL)
        return
    width = min(_CUBE, int((cell.width() - doubt) / count) - 1)
    cubes = inset(cell, max(0.0, cell.width() - doubt - count * (width + 1)) / 2, 0).adjusted(0, 0, -doubt, 0)
    for seat, place in zip(sorted(outlook.leaders), cube_row(cubes, count, width, 1), strict=True):
        table.put((key, seat), place, Cube(context.state.players[seat].colour), Layer.LABEL)
    if doubt:
        place = QRectF(cubes.right(), cell.y(), doubt + 2, cell.height())
        table.put(key, place, Label("?", size, "text", True, CENTRE), Layer.LABEL)


def _alarm(context: Context, alarm: Alarm, row: QRectF) -> None:
    face = Notice(alarm.text, "danger" if alarm.sure else "warning", _size(context))
    context.table.put("alarm", row.translated(0, 2), face, spot=Region.ALARM)
