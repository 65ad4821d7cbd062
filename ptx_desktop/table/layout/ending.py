"""The page shown at the end of a game."""

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.final_score import FinalScore, ScoreColumn
from ptx_desktop.look.canvas import CENTRE, RIGHT, inset, square, text_height
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Text, heading
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.board import hidden_sphere_chip
from ptx_desktop.table.layout.context import Context, share
from ptx_desktop.table.layout.sheets import PAD, open_sheet, print_on_sheet, sheet_buttons
from ptx_desktop.wording.language import _, ngettext

_FINAL_SCORE_WIDTH = 1320


def lay_summary(context: Context, summary: FinalScore) -> None:
    width, size = _FINAL_SCORE_WIDTH, context.text_size(18)
    inner = width - 4 * PAD
    story = [text_height(paragraph, inner, size) + 8 for paragraph in summary.story]
    lines = max(2, *(len(column.items) for column in summary.columns))
    columns = 136 + min(300, 27 * lines)
    rect = QRectF(0, 0, width, min(990, 296 + columns + sum(story)))
    rect.moveCenter(context.frame.table.center() + QPointF(0, 28))
    open_sheet(context, rect, veiled=True)

    x, y = rect.x() + 2 * PAD, rect.y() + PAD
    print_on_sheet(context, "headline", QRectF(x, y, inner, 54), Label(summary.headline, 42, "accent", True, CENTRE))
    print_on_sheet(context, "ending", QRectF(x, y + 56, inner, 50), Text(summary.ending, 19, "text", align=CENTRE))
    y += 112
    for column, place in zip(
        summary.columns, share(QRectF(x, y, inner, columns), len(summary.columns), 12), strict=True
    ):
        _score_column(context, column, place)
    y += columns + 6
    if summary.tie_break:
        print_on_sheet(context, "tie", QRectF(x, y, inner, 28), Label(summary.tie_break, 19, "warning", True, CENTRE))
    y += 32
    print_on_sheet(context, "story", QRectF(x, y, inner, 22), heading(_("The future you built")))
    y += 28
    for index, (paragraph, height) in enumerate(zip(summary.story, story, strict=True)):
        if y + height < rect.bottom() - 70:
            print_on_sheet(context, ("story", index), QRectF(x, y, inner, height), Text(paragraph, size, "muted"))
            y += height
    sheet_buttons(context, summary.buttons, QRectF(x, rect.bottom() - PAD - 48, inner, 48))


def _score_column(context: Context, column: ScoreColumn, rect: QRectF) -> None:
    seat, body = column.seat, inset(rect, 14, 10)
    panel = Panel("raised", "accent" if column.winner else None, 12, 2)
    context.table.put(("sheet", "column", seat), rect, panel, Layer.SHEET_PANEL)
    print_on_sheet(
        context, ("cube", seat), square(body.topLeft() + QPointF(13, 16), 26), Cube(context.state.players[seat].colour)
    )
    name = Label(context.display.names[seat], 21, bold=True)
    print_on_sheet(context, ("name", seat), QRectF(body.x() + 36, body.y(), body.width() - 72, 32), name)
    if column.winner:
        print_on_sheet(
            context, ("cup", seat), QRectF(body.right() - 34, body.y(), 34, 32), Chip("", None, "accent", "trophy", 24)
        )
    points = ngettext("{count} point", "{count} points", column.points).format(count=column.points)
    print_on_sheet(
        context, ("points", seat), QRectF(body.x(), body.y() + 36, body.width(), 38), Label(points, 30, bold=True)
    )
    if column.hidden_sphere:
        chip = hidden_sphere_chip(column.hidden_sphere)
        print_on_sheet(
            context, ("hidden", seat), QRectF(body.x(), body.y() + 80, min(body.width(), chip.width + 4), 28), chip
        )
    pitch = min(27.0, (body.height() - 116) / max(1, len(column.items)))
    size = min(17, int(pitch) - 2)
    for index, (item, worth) in enumerate(column.items or ((_("Nothing scored"), 0),)):
        row = QRectF(body.x(), body.y() + 116 + index * pitch, body.width(), pitch)
        print_on_sheet(
            context, ("item", seat, index), row.adjusted(0, 0, -20, 0), Label(item, size, "text" if worth else "muted")
        )
        print_on_sheet(context, ("worth", seat, index), row, Label(str(worth or ""), size, "accent", True, RIGHT))
