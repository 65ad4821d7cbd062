"""What lies over the table: a question, a private look, or the end screen."""

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.controller.display import Button, Sheet
from ptx_desktop.controller.final_score import FinalScore, ScoreColumn
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import CENTRE, RIGHT, Face, inset, square, text_height
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Text, heading
from ptx_desktop.rules.state import COLUMN
from ptx_desktop.table.arrangement import TABLE, Layer
from ptx_desktop.table.layout.context import Context, share
from ptx_desktop.table.layout.market import TWO_COLUMNS, slot_rect
from ptx_desktop.table.layout.seats import hidden_sphere_chip
from ptx_desktop.table.layout.top_bar import BAR
from ptx_desktop.table.layout.tray import face_of
from ptx_desktop.wording.language import _, ngettext

PAD = 24
_QUESTION_WIDTH = 620
_FINAL_SCORE_WIDTH = 1320


def _print(context: Context, key: object, rect: QRectF, face: Face) -> None:
    context.table.put(("sheet", key), rect, face, Layer.SHEET_PRINT)


def _open(context: Context, rect: QRectF, veiled: bool) -> None:
    """From here on, only the sheet and the buttons of the top bar can be pressed."""
    table = context.table
    bar = [
        zone
        for zone in table.zones
        if isinstance(zone.spot, spots.Button) and not isinstance(zone.spot.command, Play) and BAR.contains(zone.rect)
    ]
    table.modal_from = len(table.zones)
    if veiled:
        below_bar = TABLE.adjusted(-2000, BAR.height(), 2000, 2000)
        table.put("veil", below_bar, Panel("veil", None, 0), Layer.VEIL, Region.VEIL)
    table.zones += bar
    table.put("sheet", rect, Panel("panel", "accent", 16, 2), Layer.SHEET, Region.SHEET)


def _buttons(context: Context, buttons: tuple[Button, ...], row: QRectF) -> None:
    for button, rect in zip(buttons, share(row, len(buttons), 12), strict=True):
        context.button(button.command, rect, face_of(button, 18), Layer.SHEET_PRINT)


def lay_sheet(context: Context, sheet: Sheet) -> None:
    """A sheet that is `aside` lies over the Cloud and Space, whose columns start nearly empty."""
    width = TWO_COLUMNS if sheet.aside else _QUESTION_WIDTH
    size, text_width = context.text_size(19), width - 2 * PAD
    text = text_height(sheet.text, text_width, size)
    button_rows = [sheet.buttons[index : index + 2] for index in range(0, len(sheet.buttons), 2)]
    cards = CARD.height() + 12 if sheet.cards else 0
    rect = QRectF(0, 0, width, PAD + 44 + text + 16 + cards + 58 * len(button_rows) + PAD - 10)
    rect.moveCenter(QPointF(slot_rect(COLUMN["cloud"][0]).x() + width / 2, 700) if sheet.aside else TABLE.center())
    _open(context, rect, veiled=not sheet.aside)

    x, y = rect.x() + PAD, rect.y() + PAD
    indent = 0
    if sheet.seat is not None:
        _print(context, "cube", square(QPointF(x + 15, y + 17), 30), Cube(context.state.players[sheet.seat].colour))
        indent = 42
    _print(context, "title", QRectF(x + indent, y, text_width - indent, 34), Label(sheet.title, 25, bold=True))
    _print(context, "text", QRectF(x, y + 44, text_width, text), Text(sheet.text, size, "muted"))
    y += 44 + text + 16
    for number, place in zip(sheet.cards, share(QRectF(x, y, text_width, 105), 2, 12), strict=False):
        context.table.put(("sheet", number), place, context.card_face(number), Layer.SHEET_PRINT, spots.Card(number))
    for index, buttons in enumerate(button_rows):
        _buttons(context, buttons, QRectF(x, y + cards + 58 * index, text_width, 48))


def lay_summary(context: Context, summary: FinalScore) -> None:
    width, size = _FINAL_SCORE_WIDTH, context.text_size(18)
    inner = width - 4 * PAD
    story = [text_height(paragraph, inner, size) + 8 for paragraph in summary.story]
    lines = max(2, *(len(column.items) for column in summary.columns))
    columns = 136 + min(300, 27 * lines)
    rect = QRectF(0, 0, width, min(990, 296 + columns + sum(story)))
    rect.moveCenter(TABLE.center() + QPointF(0, 28))
    _open(context, rect, veiled=True)

    x, y = rect.x() + 2 * PAD, rect.y() + PAD
    _print(context, "headline", QRectF(x, y, inner, 54), Label(summary.headline, 42, "accent", True, CENTRE))
    _print(context, "ending", QRectF(x, y + 56, inner, 50), Text(summary.ending, 19, "text", align=CENTRE))
    y += 112
    for column, place in zip(
        summary.columns, share(QRectF(x, y, inner, columns), len(summary.columns), 12), strict=True
    ):
        _score_column(context, column, place)
    y += columns + 6
    if summary.tie_break:
        _print(context, "tie", QRectF(x, y, inner, 28), Label(summary.tie_break, 19, "warning", True, CENTRE))
    y += 32
    _print(context, "story", QRectF(x, y, inner, 22), heading(_("The future you built")))
    y += 28
    for index, (paragraph, height) in enumerate(zip(summary.story, story, strict=True)):
        if y + height < rect.bottom() - 70:
            _print(context, ("story", index), QRectF(x, y, inner, height), Text(paragraph, size, "muted"))
            y += height
    _buttons(context, summary.buttons, QRectF(x, rect.bottom() - PAD - 48, inner, 48))


def _score_column(context: Context, column: ScoreColumn, rect: QRectF) -> None:
    seat, body = column.seat, inset(rect, 14, 10)
    panel = Panel("raised", "accent" if column.winner else None, 12, 2)
    context.table.put(("sheet", "column", seat), rect, panel, Layer.SHEET_PANEL)
    _print(
        context, ("cube", seat), square(body.topLeft() + QPointF(13, 16), 26), Cube(context.state.players[seat].colour)
    )
    name = Label(context.display.names[seat], 21, bold=True)
    _print(context, ("name", seat), QRectF(body.x() + 36, body.y(), body.width() - 72, 32), name)
    if column.winner:
        _print(
            context, ("cup", seat), QRectF(body.right() - 34, body.y(), 34, 32), Chip("", None, "accent", "trophy", 24)
        )
    points = ngettext("{count} point", "{count} points", column.points).format(count=column.points)
    _print(context, ("points", seat), QRectF(body.x(), body.y() + 36, body.width(), 38), Label(points, 30, bold=True))
    if column.hidden_sphere:
        chip = hidden_sphere_chip(column.hidden_sphere)
        _print(context, ("hidden", seat), QRectF(body.x(), body.y() + 80, min(body.width(), chip.width + 4), 28), chip)
    pitch = min(27.0, (body.height() - 116) / max(1, len(column.items)))
    size = min(17, int(pitch) - 2)
    for index, (item, worth) in enumerate(column.items or ((_("Nothing scored"), 0),)):
        row = QRectF(body.x(), body.y() + 116 + index * pitch, body.width(), pitch)
        _print(
            context, ("item", seat, index), row.adjusted(0, 0, -20, 0), Label(item, size, "text" if worth else "muted")
        )
        _print(context, ("worth", seat, index), row, Label(str(worth or ""), size, "accent", True, RIGHT))
