"""The tray: the places to pay and discard, and whatever the current step needs."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import DONE, Button
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.look.canvas import LEGIBLE, inset, square, text_height
from ptx_desktop.look.faces.plain import Label, Panel, Text
from ptx_desktop.look.faces.tray import Well
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import Block, height_of, stack
from ptx_desktop.table.layout.context import PAD, Context, face_of, flow
from ptx_desktop.wording.language import _

_SLOTS: Final = 46
_PRICED_SLOTS: Final = 60  # while the price has three lines to say
_PILE_WIDTH: Final = 76
_GAP: Final = 6
_BUTTON: Final = 34
_PAD_Y: Final = 7
_MOST_CHIT_ROWS: Final = 7
SLOTS_ONLY: Final = _SLOTS + 2 * _PAD_Y


def tray(context: Context, width: float) -> Block:
    wanted, width = context.display.tray, width - 2 * PAD
    slots = Block(_PRICED_SLOTS if wanted.price else _SLOTS, partial(_slots, context))
    skips = [button for button in wanted.buttons if button.command == DONE and not button.primary]
    others = [button for button in wanted.buttons if button.command != DONE]  # Confirm is beside the prompt
    rows = [slots, *_notes(context, width), *_pieces(context, width), *_buttons(context, others, width)]
    if skips and height_of(rows[1:], _GAP) < _BUTTON:
        # The first row is where Pay has just been, so a click that was meant for it must give nothing up.
        caption = Label(_("Choose on the table, or:"), LEGIBLE, "muted")
        rows.append(Block(_BUTTON, lambda row: context.table.put("tray-or", row, caption)))
    rows += _buttons(context, skips, width)
    busy = wanted.pieces or wanted.card is not None or any(button.primary for button in wanted.buttons)

    def lay(rect: QRectF) -> None:
        context.table.put("tray", rect, Panel(line="accent" if busy else "line"), Layer.PANEL)
        context.table.areas[Region.TRAY] = rect
        stack(rows, inset(rect, PAD, _PAD_Y), _GAP)

    return Block(height_of(rows, _GAP) + 2 * _PAD_Y, lay)


def _slots(context: Context, row: QRectF) -> None:
    table, wanted = context.table, context.display.tray
    pool = row.adjusted(row.width() - _PILE_WIDTH, 0, 0, 0)
    discard = pool.translated(-_PILE_WIDTH - _GAP, 0)
    price = row.adjusted(0, 0, -2 * (_PILE_WIDTH + _GAP), 0)
    live = Well(wanted.price) if wanted.price else Well(_("No price to pay"), "cash")
    table.put("price", price, live, spot=Area.PRICE)
    table.put("discard", discard, Well(_("Discard"), "cards-outline"))
    table.zone(Area.DISCARD, discard, inset(discard, -3, -14))
    table.put("pool", pool, Well(_("Pool"), "cube-outline"))
    table.zone(Area.POOL, pool, inset(pool, -3, -14))
    table.discard = discard.center()
    for seat, player in enumerate(context.state.players):
        offered = wanted.pieces.count(spots.PoolCube(seat))
        for _cube in range(0 if player.exoglobal else player.pool - offered):
            context.cube(seat, square(pool.center(), 24), None, "pool").hidden = True


def _notes(context: Context, width: float) -> Iterator[Block]:
    if text := "\n".join(context.display.tray.notes):
        words = Text(text, context.text_size(LEGIBLE))
        yield Block(text_height(text, width, words.size), lambda row: context.table.put("tray-notes", row, words))


def _pieces(context: Context, width: float) -> Iterator[Block]:
    wanted = context.display.tray
    if wanted.card is not None:
        size = QSizeF(min(width, context.frame.card.width()), min(context.frame.card.height(), width * 0.36))
        yield Block(size.height(), partial(_card, context, wanted.card, size))
    if chits := [piece.problem for piece in wanted.pieces if isinstance(piece, spots.Chit)]:
        yield _chits(context, chits, width)
    for piece in wanted.pieces:
        if isinstance(piece, spots.NewDisk | spots.PoolCube):
            yield Block(44, partial(_token, context, piece))


def _card(context: Context, number: int, size: QSizeF, row: QRectF) -> None:
    context.card(number, QRectF(QPointF(row.center().x() - size.width() / 2, row.y()), size))


def _chits(context: Context, chits: list[str], width: float) -> Block:
    height = 34 if len(chits) < 5 else 23
    rects = flow((context.chit_face(problem).width for problem in chits), QPointF(), width, height, 3)
    if rects[-1].y() >= _MOST_CHIT_ROWS * (height + 3):
        across = math.ceil(len(chits) / _MOST_CHIT_ROWS)
        rects = flow([width / across - 3] * len(chits), QPointF(), width, height, 3)

    def lay(area: QRectF) -> None:
        for problem, rect in zip(chits, rects, strict=True):
            context.chit(problem, rect.translated(area.topLeft()), spots.Chit(problem))

    return Block(rects[-1].bottom(), lay)


def _token(context: Context, piece: spots.NewDisk | spots.PoolCube, row: QRectF) -> None:
    centre = QPointF(row.x() + 26, row.center().y())
    if isinstance(piece, spots.NewDisk):
        context.disk(piece.seat, square(centre, 42), piece)
        hint = _("Drag this disk to a lit barrier")
    else:
        context.cube(piece.seat, square(centre, 30), piece)
        hint = _("Drag this cube to a black square")
    context.table.put("tray-hint", row.adjusted(58, 0, 0, 0), Label(hint, 17))


def _buttons(context: Context, buttons: list[Button], width: float) -> Iterator[Block]:
    widths = [max(110, face_of(button).width + 8) for button in buttons]
    rects = flow(widths, QPointF(), width, _BUTTON if len(buttons) < 4 else 25, 5)

    def lay(area: QRectF) -> None:
        for button, rect in zip(buttons, rects, strict=True):
            context.button(button.command, rect.translated(area.topLeft()), face_of(button))

    if rects:
        yield Block(rects[-1].bottom(), lay)
