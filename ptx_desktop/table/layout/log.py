"""What has happened: the others' moves since the viewer's last turn, and the log."""

from itertools import dropwhile, takewhile
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import LogLine, Recap, RecapLine
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import GameCommand
from ptx_desktop.look.canvas import CENTRE, LEGIBLE, square, text_height
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Text, heading
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import foot_of, top_of
from ptx_desktop.table.layout.context import HEADING, PAD, Context
from ptx_desktop.table.layout.whys import lay_mark, mark_width, surprises
from ptx_desktop.wording.language import _, ngettext

LEAST_LOG: Final = 96  # its heading and a line for each of three rivals
_INDENT: Final = 23
_LEADING: Final = 2
_MOST_TURN_GAP: Final = 7  # between one seat's turn and the next, where there is room
_BADGE: Final = 40  # the width of the count of a turn's lines that are left out
_CONDENSED: Final = 0.86  # a line of the smallest type is narrowed this much to save it a row

_Rows = dict[RecapLine, float]  # the lines that are shown, with their heights


def lay_history(context: Context, rect: QRectF) -> None:
    """Surprises take at most half of the spare room. They are laid last, so that Shift+Tab finds them first."""
    context.table.put("log", rect, Panel(), Layer.PANEL)
    context.table.log, body = rect, rect.adjusted(PAD, 3, -PAD, -5)
    latest = surprises(context, (rect.height() - LEAST_LOG) / 2)
    _history(context, body.adjusted(0, 0, 0, -latest.height))
    latest.lay(foot_of(body, latest.height))


def _history(context: Context, body: QRectF) -> None:
    """Each turn of the recap has a line, and then the newest action. The rest of the recap comes before the log."""
    table, recap, log = context.table, context.display.recap, context.display.log
    head, body = top_of(body, HEADING), body.adjusted(0, HEADING, 0, 0)
    if not recap.lines:
        table.put("log-title", _beside_full_log(context, head), heading(_("Log")))
        _log(context, log, body)
        if not log:
            table.put("log-empty", body, Text(_("Each move will be told here."), role="muted", align=CENTRE))
        return
    since = (line for line in log if line.entry > recap.lines[-1].moment.entry)
    later = tuple(line for line in since if line.headline or line.notable or line.whys)
    room, (size, rows) = body, _fitted(recap, body, context.text_size(LEGIBLE))
    if newest := next((line for line in later if line.notable), None):
        kept = _height(newest, body.width(), context.text_size(LEGIBLE)) + _MOST_TURN_GAP + 2 * _LEADING
        rest = body.adjusted(0, 0, 0, -kept)
        smaller, fewer = _fitted(recap, rest, context.text_size(LEGIBLE))
        if len(fewer) >= len(recap.turns):
            room, size, rows = rest, smaller, fewer
    unmarked = sum(len(turn) for turn in recap.turns if rows.keys().isdisjoint(turn))
    table.put("recap-title", _beside_full_log(context, head, unmarked), heading(recap.title), spot=Region.RECAP)
    body.setTop(_recap(context, rows, room, size))
    if sum(_height(line, body.width(), context.text_size(LEGIBLE)) for line in later) > body.height() - HEADING:
        later = tuple(line for line in later if line.headline or line.notable)  # an action before its details
    if newest and body.height() < _height(later[0], body.width(), context.text_size(LEGIBLE)):
        later = later[later.index(newest) :]  # the line that room was kept for
    if not later:  # the room goes to what the viewer did before those turns
        _before(context, log, body)
    elif body.height() >= HEADING + _height(later[0], body.width(), context.text_size(LEGIBLE)):
        table.put("log-title", top_of(body, HEADING), heading(_("After that")))
        _log(context, later, body.adjusted(0, HEADING, 0, 0))
    elif body.height() >= _height(later[0], body.width(), context.text_size(LEGIBLE)):
        _log(context, later, body)


def _before(context: Context, log: tuple[LogLine, ...], body: QRectF) -> None:
    first, viewer = context.display.recap.lines[0].moment.entry, context.display.viewer
    earlier = dropwhile(lambda line: line.seat != viewer, (line for line in log if line.entry < first))
    turn = takewhile(lambda line: line.seat == viewer or not line.headline, earlier)
    own = tuple(line for line in turn if line.seat == viewer and line.notable)
    if own and body.height() >= HEADING + _height(own[0], body.width(), context.text_size(LEGIBLE)):
        context.table.put("log-title", top_of(body, HEADING), heading(_("Before that")))
        _log(context, own, body.adjusted(0, HEADING, 0, 0))


def _beside_full_log(context: Context, head: QRectF, left_out: int = 0) -> QRectF:
    """Lays the way to the full log at a heading's end, and gives the room that is left."""
    if not (context.live or left_out):
        return head
    text = ngettext("{count} more", "{count} more", left_out).format(count=left_out) if left_out else _("Full log")
    chip = Chip(text, None, "accent", "history")
    place = head.adjusted(head.width() - chip.width + 4, 0, 4, 0)
    context.button(GameCommand.REPLAY, place, chip, enabled=context.live)
    return head.adjusted(0, 0, -chip.width, 0)


def _height(line: LogLine | RecapLine, width: float, size: int) -> float:
    width -= _INDENT + mark_width(line.whys)
    return text_height(line.text, width / (_CONDENSED if size == LEGIBLE else 1), size)


def _fitted(recap: Recap, body: QRectF, size: int) -> tuple[int, _Rows]:
    """Every turn has a line before any has a second. To that end the type shrinks, and then lines are cut short."""
    room, turns = body.height() + _LEADING, recap.turns

    def fits(rows: _Rows) -> bool:
        return sum(rows.values()) + _LEADING * len(rows) <= room

    def measured(lines: list[RecapLine], size: int) -> _Rows:
        moments = {line.moment for line in lines}  # which are far quicker to compare than the lines
        parts = (([one.moment for one in turn if one.moment in moments], turn) for turn in turns)
        badged = {kept[-1] for kept, turn in parts if 0 < len(kept) < len(turn)}
        return {line: _height(line, body.width() - (_BADGE if line.moment in badged else 0), size) for line in lines}

    ranked, least = recap.ranked, len(turns)
    for smaller in range(size, LEGIBLE - 1, -1):
        for count in range(min(len(ranked), int(room // smaller)), least - 1, -1):
            if fits(rows := measured(ranked[:count], smaller)):
                return smaller, rows
    single = text_height("x", body.width(), LEGIBLE)
    return LEGIBLE, dict.fromkeys(ranked[: min(least, max(0, int(room // (single + _LEADING))))], single)


def _mark(context: Context, key: tuple[str, int], row: QRectF, size: int, seat: int) -> None:
    place = square(QPointF(row.x() + 8, row.y() + size * 0.62), 17)
    context.table.put((key, "mark"), place, Cube(context.state.players[seat].colour))


def _recap(context: Context, rows: _Rows, body: QRectF, size: int) -> float:
    """A turn that is not whole ends in the count of its other lines, which leads to them. Gives where it ends."""
    table, recap, y = context.table, context.display.recap, body.y()
    spare = body.height() - sum(rows.values()) - _LEADING * len(rows)
    gap = int(max(0, min(_MOST_TURN_GAP, spare / len(recap.turns))))
    for turn in recap.turns:
        kept, others = [line for line in turn if line in rows], [line for line in turn if line not in rows]
        for line in kept:
            row = QRectF(body.x(), y, body.width(), rows[line])
            if others and line == kept[-1]:
                row.setRight(row.right() - _BADGE)
                badge = QRectF(row.right() + 6, y, _BADGE - 4, size + 4)
                following = next((one for one in others if one.moment > line.moment), others[0]).moment
                count = Chip(f"…{len(others)}", "raised", "accent", bold=True)
                context.button(following, badge, count, enabled=following in context.display.enabled)
            _recap_line(context, line, row, size)
            if line == kept[0]:
                _mark(context, ("recap", recap.lines.index(line)), row, size, line.turn)
            if line.moment == recap.shown:
                table.put("recap-shown", row.adjusted(-5, -1, 5, 1), Panel(None, "warning", 5, 2))
            y = row.bottom() + _LEADING
        y += gap if kept else 0
    return y


def _recap_line(context: Context, line: RecapLine, row: QRectF, size: int) -> None:
    whole = _height(line, row.width(), size) <= row.height()
    key = ("recap", context.display.recap.lines.index(line))
    context.table.put(
        key, row.adjusted(_INDENT, 0, -mark_width(line.whys), 0), (Text if whole else Label)(line.text, size)
    )
    if line.moment in context.display.enabled:
        context.table.zone(spots.Button(line.moment), row.adjusted(-5, -1, 5, 1), radius=4)
    lay_mark(context, key, line.whys, row)


def _log(context: Context, log: tuple[LogLine, ...], body: QRectF) -> None:
    """The newest line is at the bottom. If even that is too long for the room, it is cut short."""
    table, size = context.table, context.text_size(LEGIBLE)
    room, heights = body.height(), list[float]()
    for line in log:
        height = _height(line, body.width(), size)
        if height > room + 1 and (heights or room < LEGIBLE):
            break
        heights.append(min(height, room + 1))
        room -= height + _LEADING
    y = body.y() + sum(heights) + _LEADING * len(heights)
    for index, (line, height) in enumerate(zip(log, heights, strict=False)):
        y -= height + _LEADING
        row = QRectF(body.x(), y, body.width(), height)
        words = Text(line.text, size, "text" if line.headline else "muted")
        table.put(("log", index), row.adjusted(_INDENT, 0, -mark_width(line.whys), 0), words)
        if line.headline or index == len(heights) - 1:  # or the top line would seem to go on from a turn above it
            _mark(context, ("log", index), row, size, line.seat)
        table.zone(spots.LogRow(line.entry), row.adjusted(0, 0, 0, _LEADING), radius=4)
        lay_mark(context, ("log", index), line.whys, row)
