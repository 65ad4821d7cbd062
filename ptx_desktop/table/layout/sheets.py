"""What lies over the table: a question, or a private look."""

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Button, Play
from ptx_desktop.controller.display import Sheet
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.canvas import Face, inset, square, text_height
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Label, Panel, Text
from ptx_desktop.rules.components import ROWS
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.frame import GAP
from ptx_desktop.table.layout.context import Context, face_of, share

PAD = 24
_QUESTION_WIDTH = 620
_CHOICE_WIDTH = 340
_LARGEST_TEXT = 25


def print_on_sheet(context: Context, key: object, rect: QRectF, face: Face) -> None:
    context.table.put(("sheet", key), rect, face, Layer.SHEET_PRINT)


def shut_out_moves(table: Arrangement) -> None:
    """Of all that has been laid so far, only the top bar's tools and the coach's buttons can still be pressed."""
    panel = table.rect_of(Region.COACH) or QRectF()
    tools = [
        zone
        for zone in table.zones
        if isinstance(zone.spot, spots.Button)
        and not isinstance(zone.spot.command, Play)
        and (table.frame.bar.contains(zone.rect) or panel.contains(zone.rect))
    ]
    table.modal_from = len(table.zones)
    table.zones += tools


def open_sheet(context: Context, rect: QRectF, veiled: bool) -> None:
    table = context.table
    house_rules = table.zone_of(spots.Button(WindowCommand.HOUSE_RULES))
    shut_out_moves(table)
    if house_rules and not veiled:  # a game opens on such a sheet
        table.zones.append(house_rules)
    if veiled:
        below_bar = context.frame.table.adjusted(0, context.frame.bar.height(), 0, 0)
        table.put("veil", below_bar, Panel("veil", None, 0), Layer.VEIL, Region.VEIL)
    table.put("sheet", rect, Panel("panel", "accent", 16, 2), Layer.SHEET, Region.SHEET)


def sheet_buttons(context: Context, buttons: tuple[Button, ...], row: QRectF) -> None:
    for button, rect in zip(buttons, share(row, len(buttons), 12), strict=True):
        context.button(button.command, rect, face_of(button, 18), Layer.SHEET_PRINT)


def lay_sheet(context: Context, sheet: Sheet) -> None:
    """A sheet that is `aside` lies over the Cloud and Space, whose columns start nearly empty."""
    beside = context.frame.column("cloud").united(context.frame.column("space"))
    width = beside.width() if sheet.aside else _QUESTION_WIDTH
    size, text_width = min(context.text_size(19), _LARGEST_TEXT), width - 2 * PAD
    text = text_height(sheet.text, text_width, size)
    across = 1 if sheet.cards else 2  # side by side, each button would seem to belong to the card above it
    button_rows = [sheet.buttons[index : index + across] for index in range(0, len(sheet.buttons), across)]
    cards = CARD.height() + 12 if sheet.cards else 0
    rect = QRectF(0, 0, width, PAD + 44 + text + 16 + cards + 58 * len(button_rows) + PAD - 10)
    middle = context.frame.table.center()
    rect.moveCenter(QPointF(beside.center().x(), context.frame.slot(2).top()) if sheet.aside else middle)
    if sheet.aside:  # it leaves the top row in view, if it can
        rect.moveTop(min(max(rect.top(), context.frame.slot(ROWS - 2).top()), beside.bottom() - rect.height()))
    open_sheet(context, rect, veiled=not sheet.aside)

    x, y = rect.x() + PAD, rect.y() + PAD
    indent = 0
    if sheet.seat is not None:
        print_on_sheet(
            context, "cube", square(QPointF(x + 15, y + 17), 30), Cube(context.state.players[sheet.seat].colour)
        )
        indent = 42
    print_on_sheet(context, "title", QRectF(x + indent, y, text_width - indent, 34), Label(sheet.title, 25, bold=True))
    y += 44
    print_on_sheet(context, "text", QRectF(x, y + cards, text_width, text), Text(sheet.text, size, "muted"))
    row = QRectF(0, y, min(text_width + PAD, len(sheet.cards) * (CARD.width() + GAP) - GAP), CARD.height())
    row.moveLeft(rect.center().x() - row.width() / 2)
    for number, place in zip(sheet.cards, share(row, len(sheet.cards)), strict=True):
        context.table.put(("sheet", number), place, context.card_copy(number), Layer.SHEET_PRINT, spots.Card(number))
    for index, buttons in enumerate(button_rows):
        row = QRectF(x, y + cards + text + 16 + 58 * index, text_width, 48)
        sheet_buttons(context, buttons, inset(row, (text_width - _CHOICE_WIDTH) / 2, 0) if sheet.cards else row)
