"""What has happened: the others' moves since the viewer's last turn, and the log."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Recap, RecapLine
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import GameCommand
from ptx_desktop.look.canvas import LEGIBLE, square, text_height
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Panel, Text, heading
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import top_of
from ptx_desktop.table.layout.context import HEADING, PAD, Context
from ptx_desktop.wording.language import _

LEAST_LOG: Final = 76  # its heading and two lines
_INDENT: Final = 23
_LEADING: Final = 2
_CONDENSED: Final = 0.86  # a line of the smallest type is narrowed this much to save it a row


def lay_history(context: Context, rect: QRectF) -> None:
    """The recap takes what it needs, but for the log's newest line. With no room for both, the log has it all."""
    table, recap = context.table, context.display.recap
    table.put("log", rect, Panel(), Layer.PANEL)
    body = rect.adjusted(PAD, 3, -PAD, -5)
    newest = max((_height(context, line.text, body.width()) for line in context.display.log[:1]), default=0)
    room = body.height() - HEADING - (0 if recap.shown else HEADING + newest + 2 * _LEADING)
    if lines := _weightiest(context, recap, body.width(), room):
        body.setTop(_recap(context, recap, lines, body) + 2)
    table.log = QRectF(rect.x(), body.y(), rect.width(), rect.bottom() - body.y())
    if body.height() >= HEADING:
        _log(context, body)


def _height(context: Context, text: str, width: float) -> float:
    size = context.text_size(LEGIBLE)
    return text_height(text, (width - _INDENT) / (_CONDENSED if size == LEGIBLE else 1), size)


def _weightiest(context: Context, recap: Recap, width: float, room: float) -> list[RecapLine]:
    """As many lines as fit. The one whose moment is on show is kept before all."""
    kept = set()
    newest_first = recap.lines[::-1]
    for line in sorted(newest_first, key=lambda line: (line.moment != recap.shown, -line.weight)):
        height = _height(context, line.text, width) + _LEADING
        if height <= room:
            kept.add(line)
            room -= height
    return [line for line in recap.lines if line in kept]


def _line(context: Context, key: tuple[str, object], row: QRectF, text: str, role: str, seat: int | None) -> None:
    size = context.text_size(LEGIBLE)
    context.table.put(key, row.adjusted(_INDENT, 0, 0, 0), Text(text, size, role))
    if seat is not None:
        mark = square(QPointF(row.x() + 8, row.y() + size * 0.62), 17)
        context.table.put((key, "mark"), mark, Cube(context.state.players[seat].colour))


def _recap(context: Context, recap: Recap, lines: list[RecapLine], body: QRectF) -> float:
    table, y = context.table, body.y() + HEADING
    table.put("recap-title", top_of(body, HEADING), heading(recap.title), spot=Region.RECAP)
    for index, line in enumerate(lines):
        row = QRectF(body.x(), y, body.width(), _height(context, line.text, body.width()))
        opens = index == 0 or lines[index - 1].seat != line.seat
        place = row.adjusted(-5, -1, 5, 1)
        if line.moment == recap.shown:
            table.put(("recap-shown", line.moment), place, Panel(None, "warning", 5, 2))
        _line(context, ("recap", index), row, line.text, "text", line.seat if opens else None)
        if not opens:
            mark = square(QPointF(row.x() + 8, row.y() + context.text_size(LEGIBLE) * 0.62), 24)
            table.put((("recap", index), "next"), mark, IconFace("chevron-right", "muted"))
        if line.moment in context.display.enabled:
            table.zone(spots.Button(line.moment), place, radius=4)
        y = row.bottom() + _LEADING
    return y


def _log(context: Context, body: QRectF) -> None:
    """The newest line is at the bottom. If even that is too long for the room, it is cut short."""
    table, log, head = context.table, context.display.log, top_of(body, HEADING)
    if context.live:
        full = Chip(_("Full log"), None, "accent", "history")
        head.setRight(head.right() - full.width)
        context.button(GameCommand.REPLAY, QRectF(head.right() + 4, head.y(), full.width, head.height()), full)
    table.put("log-title", head, heading(_("Log")))
    room, heights = body.height() - HEADING, list[float]()
    for line in log:
        height = _height(context, line.text, body.width())
        if height > room + 1 and (heights or room < LEGIBLE):
            break
        heights.append(min(height, room + 1))
        room -= height + _LEADING
    y = head.bottom() + sum(heights) + _LEADING * len(heights)
    for index, (line, height) in enumerate(zip(log, heights, strict=False)):
        y -= height + _LEADING
        row = QRectF(body.x(), y, body.width(), height)
        role, seat = ("text", line.seat) if line.headline else ("muted", None)
        _line(context, ("log", index), row, line.text, role, seat)
        table.zone(spots.LogRow(line.entry), row.adjusted(0, 0, 0, _LEADING), radius=4)
