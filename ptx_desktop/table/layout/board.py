"""One seat's board: its portrait, its finances and what it holds."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import FUNDRAISE, ReadFor, TableCommand
from ptx_desktop.look.canvas import ENLARGED, LEGIBLE, NARROWEST, RIGHT, common_size, inset, square, text_width
from ptx_desktop.look.faces.board import BoardFace, FinanceBoxFace, Portrait
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.plain import Chip, Label, Slot
from ptx_desktop.look.faces.splay import CardStrip
from ptx_desktop.look.pictures import is_whole_face
from ptx_desktop.rules.components import CUBES
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import Block, height_of, stack
from ptx_desktop.table.layout.context import Context, cube_row, share
from ptx_desktop.table.layout.holdings import holdings, sphere_chip
from ptx_desktop.wording.language import _, ngettext, pack_text
from ptx_desktop.wording.names import card_name

_PAD: Final = 8
_PAD_Y: Final = 7
_GAP: Final = 3
_AROUND_TEXT: Final = 7  # what a chip or a box is taller than its type
_STRIP: Final = 24
_BUTTON: Final = 30
_THINK_TANK: Final = 42  # the viewer's, which is a target
_SLIM_PAD_Y: Final = 4
_LABEL_WIDTH: Final = 72
_LARGEST_CUBE: Final = 31
_LARGEST_EXOGLOBAL: Final = 52  # portrait
_DISK: Final = 21
_DISKS_WIDTH: Final = 70


class Density(NamedTuple):
    """How closely a seat is laid."""

    portrait: int
    box: int  # the height of each finance box
    size: int = LEGIBLE  # of its text
    whole_think_tank: bool = False  # its top card, and not only that card's name
    in_a_row: bool = False  # the three boxes lie side by side, and an Exoglobal's head is one line
    whole_cards: int = 2  # of the Exoglobals' deck

    @property
    def line(self) -> int:
        return self.size + _AROUND_TEXT


def board(context: Context, seat: int, density: Density, chip_rows: int | None) -> Block:
    rows, margin = list(_rows(context, seat, density, chip_rows)), _SLIM_PAD_Y if density.in_a_row else _PAD_Y
    return Block(height_of(rows, _GAP) + 2 * margin, partial(_lay, context, seat, rows, margin))


def _rows(context: Context, seat: int, density: Density, chip_rows: int | None) -> Iterator[Block]:
    """All that comes and goes is last, so that it moves no control."""
    display, player = context.display, context.state.players[seat]
    own, size = seat == display.viewer, density.size
    portrait = max(density.portrait, 2 * (size + 3))
    if player.exoglobal:
        if density.in_a_row:
            yield Block(_STRIP + 2, partial(_slim_head, context, seat))
        else:
            yield Block(min(portrait, _LARGEST_EXOGLOBAL), partial(_head, context, seat, size))
        if seat in display.figures.next_company_wins:
            alarm = Chip(_("One more company and it wins"), "hazard", "ink", "alert", size, bold=True)
            yield Block(density.line, lambda rect: context.table.put(("alarm", seat), rect, alarm))
    else:
        yield Block(portrait, partial(_head, context, seat, size))
        yield from _finances(context, seat, density)
        if own and not context.state.result:
            yield Block(_BUTTON, partial(_buttons, context, seat, size))
        think_tank = partial(_think_tank, context, seat, size)
        if player.think_tank and density.whole_think_tank:
            yield Block(_STRIP, partial(_think_tank_heading, context, seat, size))
            yield Block(CARD.height(), think_tank)
        elif own:
            yield Block(_STRIP + _GAP + CARD.height() if density.whole_think_tank else _THINK_TANK, think_tank)
        elif player.think_tank:
            yield Block(density.line + 1, think_tank)
    row = QRectF(0, 0, context.frame.seats.width() - 2 * _PAD, density.line)
    if chips := holdings(context, seat, row, size, chip_rows):
        yield chips
    if own and any(isinstance(piece, spots.Chit) for piece in display.tray.pieces):
        yield Block(_STRIP, partial(_pile, context, seat))


def _pile(context: Context, seat: int, rect: QRectF) -> None:
    """Lights and arrows go to the strip, though the whole board takes the drop."""
    context.table.put("pile", rect, Slot(_("Your pile"), "cream", "placard-light"))
    if zone := context.table.zone_of(spots.Pile(seat)):
        zone.rect = rect


def _lay(context: Context, seat: int, rows: list[Block], margin: int, rect: QRectF) -> None:
    table, state = context.table, context.state
    player = state.players[seat]
    alarm = player.exoglobal and seat in context.display.figures.next_company_wins
    active = seat == context.display.prompt.seat and not state.result
    table.put(
        ("seat", seat),
        rect,
        BoardFace(player.colour, "barrier-light" if alarm else "placard-light" if active else None),
        Layer.PANEL,
    )
    # The whole board takes any drop meant for a part of it.
    table.zone(spots.Pile(seat), rect, radius=12)
    table.zone(spots.Board(seat), rect, radius=12)
    stack(rows, inset(rect, _PAD, margin), _GAP)
    if think_tank := table.zone_of(spots.ThinkTank(seat)):
        think_tank.reach = rect


def _portrait(context: Context, seat: int, row: QRectF) -> QRectF:
    display, player = context.display, context.state.players[seat]
    rect = QRectF(row.x(), row.y(), row.height(), row.height())
    computer = bool(display.levels and display.levels[seat])
    face = Portrait(player.colour, player.exoglobal, computer, ringed=display.checklist_for == seat)
    spot = spots.Button(ReadFor(seat)) if ReadFor(seat) in display.enabled else None
    context.table.put(("portrait", seat), inset(rect, 1), face, spot=spot)
    if player.exoglobal:
        for _cube in range(player.pool):
            context.cube(seat, square(rect.center(), 22), None, "pool").hidden = True
    return rect


def _name(context: Context, seat: int, row: QRectF, size: int) -> None:
    ink = "cream-muted" if context.state.players[seat].resigned else "cream"
    context.table.put(("seat-name", seat), row, Label(context.display.names[seat], size, ink, bold=True))


def _spare_disks(context: Context, seat: int, row: QRectF) -> None:
    """A team's are drawn once, on the viewer's board."""
    disks, viewer = row.adjusted(row.width() - _DISKS_WIDTH, 0, 0, 0), context.display.viewer
    context.table.zone(spots.SpareDisks(seat), disks)
    if seat != viewer and seat in context.state.options.side_of(viewer):
        context.table.put("partner", disks, Label(_("Partner"), LEGIBLE, "cream", align=RIGHT))
        return
    in_tray = context.display.tray.pieces.count(spots.NewDisk(seat))
    for index in range(context.state.disks_left(seat) - in_tray):
        context.disk(seat, square(QPointF(disks.right() - _DISK / 2 - index * 16, disks.center().y()), _DISK), None)


def _head(context: Context, seat: int, size: int, rect: QRectF) -> None:
    portrait, pitch = _portrait(context, seat, rect), min(26.0, rect.height() / 2)
    upper = QRectF(portrait.right() + 8, rect.center().y() - pitch, rect.width() - rect.height() - 8, pitch)
    _name(context, seat, upper.adjusted(0, 0, -_DISKS_WIDTH - 2, 0), min(size + 5, int(pitch) - 2))
    _spare_disks(context, seat, upper)
    under_name = _exoglobal if context.state.players[seat].exoglobal else _funds
    under_name(context, seat, upper.translated(0, pitch), size)


def _slim_head(context: Context, seat: int, row: QRectF) -> None:
    """An Exoglobal in one line. Its cubes in play are a number by a cube, lit if it acts next."""
    fill, ink = ("placard-light", "ink") if _acts_next(context, seat) else ("night", "cream")
    chip = Chip(str(CUBES - context.state.players[seat].pool), fill, ink, "cube-outline", bold=True)
    width = math.ceil(chip.width)
    count = QRectF(row.right() - _DISKS_WIDTH - width - 4, row.y() + 2, width, row.height() - 4)
    left = _portrait(context, seat, row).right() + 6
    _name(context, seat, QRectF(left, row.y(), count.x() - left - 4, row.height()), LEGIBLE)
    context.table.put(("in-play", seat), count, chip)
    _spare_disks(context, seat, row)


def _funds(context: Context, seat: int, row: QRectF, size: int) -> None:
    """What the seat can raise. Its role or a computer's level goes first, if that fits and is not its name."""
    table, state, display = context.table, context.state, context.display
    from_board, from_patents = display.figures.funds[seat]
    form = _("Can raise {money} with patents") if from_patents else _("Can raise {money}")
    text = form.format(money=from_board + from_patents)
    own = seat == display.viewer
    level = display.levels[seat] if display.levels else ""
    role = level or pack_text(state.pack, state.pack.board[state.players[seat].colour].title)
    width, role_width = text_width(text, size, own) + 1, text_width(role, size)
    if role not in display.names[seat] and (role_width + width) * NARROWEST + 10 <= row.width():
        width = min(width, row.width() - 10 - role_width * NARROWEST)
        table.put(("role", seat), row.adjusted(0, 0, -width - 10, 0), Label(role, size, "cream-muted"))
        row = row.adjusted(row.width() - width, 0, 0, 0)
    row.setWidth(min(row.width(), width))
    table.areas[spots.Funds(seat)] = inset(row, -3, 0)
    table.put(("funds", seat), row, Label(text, size, "cream", bold=own))


def _acts_next(context: Context, seat: int) -> bool:
    return seat == context.display.figures.next_exoglobal and not context.state.players[context.state.turn].exoglobal


def _exoglobal(context: Context, seat: int, row: QRectF, size: int) -> None:
    in_play = CUBES - context.state.players[seat].pool
    text = ngettext("{count} cube in play", "{count} cubes in play", in_play).format(count=in_play)
    if _acts_next(context, seat):
        turn = Label(_("acts next"), size, "placard-light", True, RIGHT)
        width = min(row.width() * 0.45, text_width(turn.text, size, True))
        context.table.put("acts-next", row.adjusted(row.width() - width, 0, 0, 0), turn)
        row = row.adjusted(0, 0, -width - 6, 0)
    context.table.put(("in-play", seat), row, Label(text, size, "cream-muted"))


def _finances(context: Context, seat: int, density: Density) -> Iterator[Block]:
    player, height = context.state.players[seat], max(density.box, density.line - 1)
    boxes = [
        partial(_box, context, seat, "capital", player.capital, density.size),
        partial(_box, context, seat, "wealth", player.wealth, density.size),
        partial(_box, context, seat, "debt", player.debt, density.size),
    ]
    if not density.in_a_row:
        yield from (Block(height, box) for box in boxes)
        return

    def side_by_side(row: QRectF) -> None:
        for box, rect in zip(boxes, share(row, len(boxes), _GAP), strict=True):
            box(rect)

    yield Block(height, side_by_side)


def _box_labels() -> dict[spots.BoxName, str]:
    return {"capital": _("Capital"), "wealth": _("Wealth"), "debt": _("Debt")}


def _box(context: Context, seat: int, box: spots.BoxName, count: int, size: int, rect: QRectF) -> None:
    table, side = context.table, min(_LARGEST_CUBE, rect.height() - 3)
    label_width = min(_LABEL_WIDTH * size / LEGIBLE, rect.width() * 0.62)
    labels = ((text, label_width - 8) for text in _box_labels().values())
    size = common_size(labels, min(context.text_size(LEGIBLE), size + 3), share=ENLARGED)
    table.put(("box", seat, box), rect, FinanceBoxFace(_box_labels()[box], box, label_width, size))
    table.areas[spots.FinanceBox(seat, box)] = rect
    row = rect.adjusted(label_width, 0, -4, 0)
    if count * side > row.width():  # they overlap, and are hard to count
        figure = text_width(str(count), LEGIBLE, True) + 1
        place = row.adjusted(row.width() - figure, 0, 0, 0)
        table.put(("count", seat, box), place, Label(str(count), LEGIBLE, "cream", True, RIGHT), Layer.LABEL)
        row = row.adjusted(0, 0, -figure - 1, 0)
        side = min(side, row.width())
    for place in cube_row(row, count, side, 3):
        context.cube(seat, place, spots.Cube(seat), box)


def _buttons(context: Context, seat: int, size: int, row: QRectF) -> None:
    split = row.width() * 0.41
    context.standing_button(FUNDRAISE, row.adjusted(0, 0, split - row.width() - 4, 0), _("Fundraise"), size=size)
    rect = row.adjusted(split, 0, 0, 0)
    if sphere := context.state.players[seat].hidden_sphere:
        context.table.put(("hidden", seat), rect, sphere_chip(sphere, size), spot=spots.HiddenSphere(seat))
    else:
        context.standing_button(TableCommand.PEEK, rect, _("Hidden Sphere"), icon="eye-outline", size=size)


def _think_tank_name(context: Context, seat: int) -> str:
    cards = context.state.players[seat].think_tank
    return card_name(context.state.pack, cards[-1]) + (f" (+{len(cards) - 1})" if len(cards) > 1 else "")


def _think_tank_heading(context: Context, seat: int, size: int, row: QRectF) -> None:
    text = _("Think tank: {name}").format(name=_think_tank_name(context, seat))
    context.table.put(("think-tank", seat), inset(row, 2, 0), Label(text, size, "cream-muted"))


def _think_tank(context: Context, seat: int, size: int, rect: QRectF) -> None:
    table, state = context.table, context.state
    cards = state.players[seat].think_tank
    table.zone(spots.ThinkTank(seat), rect, radius=6)
    if not cards:
        table.put(("no-think-tank", seat), rect, Slot(_("No think tank"), "cream-muted", "neutral", size=size))
        return
    name = _think_tank_name(context, seat)
    text = _("Think tank: {name}").format(name=name)
    printed = context.printed_card(cards[-1])
    margins = (3 if is_whole_face(printed.picture) else 2) * CardStrip.MARGIN
    fits = text_width(text, size) * NARROWEST <= rect.width() - margins
    face = CardStrip(text if fits else name, printed.colours, None if fits else "flask", size, printed.picture)
    for covered in cards[:-1]:
        table.put(spots.Card(covered), rect, face, Layer.PRINT).hidden = True
    top = context.card_face(cards[-1]) if rect.height() > _THINK_TANK else face
    table.put(spots.Card(cards[-1]), rect, top, Layer.CARD, spots.Card(cards[-1]))
