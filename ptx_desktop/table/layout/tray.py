"""The lower right of the table: the tray, and the log in whatever room it leaves."""

import math

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Button
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.look.canvas import inset, square, text_height
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Slot, Text, button_face, colour_chip, heading
from ptx_desktop.table.arrangement import BOTTOM, GAP, Layer
from ptx_desktop.table.layout.context import Context, flow
from ptx_desktop.table.layout.progress import LEFT, WIDTH, inner
from ptx_desktop.wording.language import _

_LEAST_LOG_HEIGHT = 70


def face_of(button: Button, size: int = 16) -> Chip:
    if button.colour:
        return colour_chip(button.label, button.colour, size, radius=9)
    return button_face(button.label, primary=button.primary, size=size)


def lay_tray(context: Context, top: float) -> None:
    table, tray = context.table, context.display.tray
    slots = inner(top + 10, 54)
    price, discard, pool = slots.adjusted(0, 0, -172, 0), slots.adjusted(206, 0, -86, 0), slots.adjusted(292, 0, 0, 0)
    live = Slot(tray.price, "text", "accent") if tray.price else Slot(_("The price"))
    table.put("price", price, live, spot=Area.PRICE)
    table.put("discard", discard, Slot(_("Discard"), icon="cards-outline"))
    table.zone(Area.DISCARD, discard, inset(discard, -3, -14))
    table.put("pool", pool, Slot(_("Pool"), icon="cube-outline"))
    table.zone(Area.POOL, pool, inset(pool, -3, -14))
    table.discard = discard.center()
    for seat, player in enumerate(context.state.players):
        offered = tray.pieces.count(spots.PoolCube(seat))
        for _cube in range(0 if player.exoglobal else player.pool - offered):
            context.cube(seat, square(pool.center(), 24), None, "pool").hidden = True

    y = _buttons(context, _pieces(context, slots.bottom() + GAP))
    rect = QRectF(LEFT, top, WIDTH, y + 2 - top)
    busy = tray.pieces or tray.card is not None or any(button.primary for button in tray.buttons)
    table.put("tray", rect, Panel(line="accent" if busy else "line"), Layer.PANEL)
    table.areas[Region.TRAY] = rect
    if BOTTOM - rect.bottom() > _LEAST_LOG_HEIGHT:
        _log(context, QRectF(LEFT, rect.bottom() + GAP, WIDTH, BOTTOM - rect.bottom() - GAP))


def _pieces(context: Context, y: float) -> float:
    tray = context.display.tray
    if tray.card is not None:
        context.card(tray.card, QRectF(QPointF(LEFT + (WIDTH - CARD.width()) / 2, y), CARD))
        y += CARD.height() + GAP
    chits = [piece.problem for piece in tray.pieces if isinstance(piece, spots.Chit)]
    widths = [context.chit_face(problem).width + 4 for problem in chits]
    rects = flow(widths, inner(y, 0).topLeft(), inner(0, 0).width(), 34 if len(chits) < 5 else 26)
    if rects and rects[-1].bottom() > BOTTOM - GAP:
        across = math.ceil(len(chits) / ((BOTTOM - GAP - y) // 30))
        rects = flow([inner(0, 0).width() / across - 4] * len(chits), inner(y, 0).topLeft(), inner(0, 0).width(), 26)
    for problem, rect in zip(chits, rects, strict=True):
        context.chit(problem, rect, spots.Chit(problem))
        y = rect.bottom() + GAP
    for piece in tray.pieces:
        if isinstance(piece, spots.NewDisk | spots.PoolCube):
            row = inner(y, 48)
            if isinstance(piece, spots.NewDisk):
                context.disk(piece.seat, square(QPointF(row.x() + 26, row.center().y()), 44), piece)
                hint = _("Drag this disk to a lit barrier")
            else:
                context.cube(piece.seat, square(QPointF(row.x() + 26, row.center().y()), 30), piece)
                hint = _("Drag this cube to a black square")
            context.table.put("tray-hint", row.adjusted(62, 0, 0, 0), Label(hint, 17))
            y = row.bottom() + GAP
    return y


def _buttons(context: Context, y: float) -> float:
    buttons, row = context.display.tray.buttons, inner(y, 0)
    widths = [max(120, face_of(button).width + 14) for button in buttons]
    rects = flow(widths, row.topLeft(), row.width(), 36 if len(buttons) < 5 else 25, 6)
    for button, rect in zip(buttons, rects, strict=True):
        context.button(button.command, rect, face_of(button))
    return rects[-1].bottom() + GAP if rects else y


def _log(context: Context, rect: QRectF) -> None:
    """The newest line is at the bottom."""
    table, size = context.table, context.text_size(15)
    table.put("log", rect, Panel(), Layer.PANEL)
    table.put("log-title", inner(rect.y() + 5, 22), heading(_("Log")))
    table.log = rect
    width, room = WIDTH - 46, rect.height() - 33
    heights = [text_height(line.text, width, size) for line in context.display.log]
    y = rect.y() + 26 + min(room, sum(heights) + 3 * len(heights))
    for index, (line, height) in enumerate(zip(context.display.log, heights, strict=True)):
        y -= height + 3
        if y < rect.y() + 25:
            break
        table.put(
            ("log", index),
            QRectF(LEFT + 36, y, width, height),
            Text(line.text, size, "text" if line.headline else "muted"),
        )
        table.zone(spots.LogRow(line.entry), inner(y, height + 2), radius=4)
        if line.headline:
            mark = square(QPointF(LEFT + 20, y + size * 0.65), 17)
            table.put(("log-mark", index), mark, Cube(context.state.players[line.seat].colour))
