"""One seat's board: its portrait, its finances and what it holds."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import FUNDRAISE, ReadFor, TableCommand
from ptx_desktop.look.canvas import LEGIBLE, NARROWEST, RIGHT, inset, square, text_width
from ptx_desktop.look.faces.board import BoardFace, FinanceBoxFace, Portrait
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.plain import Chip, Label, Slot, colour_chip
from ptx_desktop.look.faces.splay import CardStrip
from ptx_desktop.rules.components import COLOUR_OF, CUBES, DISKS, Sphere
from ptx_desktop.rules.state import SOLO_SEAT
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import Block, height_of, stack
from ptx_desktop.table.layout.context import Context, cube_row, flow, share
from ptx_desktop.wording.language import _, ngettext, pack_text
from ptx_desktop.wording.names import card_name, sphere_name

_PAD: Final = 8
_PAD_Y: Final = 7
_GAP: Final = 3
_CHIP: Final = 23
_STRIP: Final = 24
_BUTTON: Final = 29
_LABEL_WIDTH: Final = 72
_LARGEST_CUBE: Final = 31
_LARGEST_EXOGLOBAL: Final = 52  # portrait
_DISK: Final = 21
_DISKS_WIDTH: Final = 70


class Density(NamedTuple):
    """How closely the seats are laid."""

    portrait: int
    box: int  # the height of each of the viewer's finance boxes
    rival_box: int
    whole_think_tank: bool = False  # its top card, and not only that card's name
    paired_buttons: bool = False
    chip_rows: int | None = None  # to fit in so few rows, holdings narrow and at last shrink to icons
    rivals_in_a_row: bool = False  # a rival's three boxes lie side by side
    whole_cards: bool = True  # the Exoglobals'
    rivals_folded: bool = False  # what they hold is put away, until the coach has finished a very long text


def board(context: Context, seat: int, density: Density) -> Block:
    rows, put_away = list(_rows(context, seat, density)), list[Block]()
    if density.rivals_folded and seat != context.display.viewer:
        shown = 1 if context.state.players[seat].exoglobal else 2
        rows, put_away = rows[:shown], rows[shown:]
    return Block(height_of(rows, _GAP) + 2 * _PAD_Y, partial(_lay, context, seat, rows, put_away))


def _rows(context: Context, seat: int, density: Density) -> Iterator[Block]:
    display, player = context.display, context.state.players[seat]
    own = seat == display.viewer
    if player.exoglobal:
        yield Block(min(density.portrait, _LARGEST_EXOGLOBAL), partial(_head, context, seat))
        if seat in display.figures.next_company_wins:
            alarm = Chip(_("One more company and it wins"), "hazard", "ink", "alert", bold=True)
            yield Block(_CHIP, lambda rect: context.table.put(("alarm", seat), rect, alarm))
    else:
        yield Block(density.portrait, partial(_head, context, seat))
        yield from _finances(context, seat, density)
        if own and not context.state.result:
            yield from _buttons(context, seat, density.paired_buttons)
        if player.think_tank and density.whole_think_tank:
            yield Block(_STRIP, partial(_think_tank_heading, context, seat))
            yield Block(CARD.height(), partial(_think_tank, context, seat))
        elif own or player.think_tank:
            yield Block(CARD.height() if density.whole_think_tank else _STRIP, partial(_think_tank, context, seat))
    yield from _holdings(context, seat, density.chip_rows)
    if own and any(isinstance(piece, spots.Chit) for piece in display.tray.pieces):
        yield Block(
            _STRIP, lambda rect: context.table.put("pile", rect, Slot(_("Your pile"), "cream", "placard-light"))
        )


def _lay(context: Context, seat: int, rows: list[Block], put_away: list[Block], rect: QRectF) -> None:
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
    stack(rows, inset(rect, _PAD, _PAD_Y), _GAP)
    items, zones = len(table.items), len(table.zones)
    stack(put_away, inset(rect, _PAD, _PAD_Y), _GAP)
    del table.zones[zones:]
    for item in table.items[items:]:
        item.hidden = True
    if think_tank := table.zone_of(spots.ThinkTank(seat)):
        think_tank.reach = rect


def _head(context: Context, seat: int, rect: QRectF) -> None:
    table, display = context.table, context.display
    player, side = context.state.players[seat], rect.height()
    portrait = QRectF(rect.x(), rect.y(), side, side)
    readable = ReadFor(seat) in display.enabled
    computer = bool(display.levels and display.levels[seat])
    face = Portrait(player.colour, player.exoglobal, computer, ringed=display.checklist_for == seat)
    table.put(("portrait", seat), inset(portrait, 1), face, spot=spots.Button(ReadFor(seat)) if readable else None)

    pitch = min(26.0, side / 2)
    upper = QRectF(portrait.right() + 8, rect.center().y() - pitch, rect.width() - side - 8, pitch)
    size = min(context.text_size(21), int(pitch) - 2)
    name = Label(display.names[seat], size, "cream-muted" if player.resigned else "cream", bold=True)
    table.put(("seat-name", seat), upper.adjusted(0, 0, -_DISKS_WIDTH - 2, 0), name)
    disks = upper.adjusted(upper.width() - _DISKS_WIDTH, 0, 0, 0)
    in_tray = display.tray.pieces.count(spots.NewDisk(seat))
    for index in range(DISKS - len(context.state.companies_of(seat)) - in_tray):
        context.disk(seat, square(QPointF(disks.right() - _DISK / 2 - index * 16, disks.center().y()), _DISK), None)
    table.zone(spots.SpareDisks(seat), disks)

    lower = upper.translated(0, pitch)
    if player.exoglobal:
        _exoglobal(context, seat, lower, portrait)
    else:
        _funds(context, seat, lower)


def _funds(context: Context, seat: int, row: QRectF) -> None:
    """What the seat can raise. Its role or a computer's level goes first, if that fits and is not its name."""
    table, state, display = context.table, context.state, context.display
    from_board, from_patents = display.figures.funds[seat]
    text = _("Can raise {money}").format(money=f"{from_board} (+{from_patents})" if from_patents else from_board)
    own, size = seat == display.viewer, min(context.text_size(LEGIBLE), max(LEGIBLE, int(row.height()) - 4))
    level = display.levels[seat] if display.levels else ""
    role = level or pack_text(state.pack, state.pack.board[state.players[seat].colour].title)
    width, role_width = text_width(text, size, own) + 1, text_width(role, size)
    if role not in display.names[seat] and role_width * NARROWEST + width + 10 <= row.width():
        table.put(("role", seat), row.adjusted(0, 0, -width - 10, 0), Label(role, size, "cream-muted"))
        row = row.adjusted(row.width() - width, 0, 0, 0)
    row.setWidth(min(row.width(), width))
    table.areas[spots.Funds(seat)] = inset(row, -3, 0)
    table.put(("funds", seat), row, Label(text, size, "cream", bold=own))


def _exoglobal(context: Context, seat: int, row: QRectF, portrait: QRectF) -> None:
    table, state = context.table, context.state
    in_play = CUBES - state.players[seat].pool
    text = ngettext("{count} cube in play", "{count} cubes in play", in_play).format(count=in_play)
    if seat == context.display.figures.next_exoglobal and state.turn == SOLO_SEAT:
        turn = Label(_("acts next"), LEGIBLE, "placard-light", True, RIGHT)
        width = min(row.width() * 0.45, text_width(turn.text, LEGIBLE, True))
        table.put("acts-next", row.adjusted(row.width() - width, 0, 0, 0), turn)
        row = row.adjusted(0, 0, -width - 6, 0)
    table.put(("in-play", seat), row, Label(text, LEGIBLE, "cream-muted"))
    for _cube in range(state.players[seat].pool):
        context.cube(seat, square(portrait.center(), 22), None, "pool").hidden = True


def _finances(context: Context, seat: int, density: Density) -> Iterator[Block]:
    player, own = context.state.players[seat], seat == context.display.viewer
    boxes = [
        partial(_box, context, seat, "capital", _("Capital"), player.capital),
        partial(_box, context, seat, "wealth", _("Wealth"), player.wealth),
        partial(_box, context, seat, "debt", _("Debt"), player.debt),
    ]
    if own or not density.rivals_in_a_row:
        yield from (Block(density.box if own else density.rival_box, box) for box in boxes)
        return

    def side_by_side(row: QRectF) -> None:
        for box, rect in zip(boxes, share(row, len(boxes), _GAP), strict=True):
            box(rect)

    yield Block(density.rival_box, side_by_side)


def _box(context: Context, seat: int, box: spots.BoxName, label: str, count: int, rect: QRectF) -> None:
    table, side = context.table, min(_LARGEST_CUBE, rect.height() - 3)
    size = max(LEGIBLE, min(context.text_size(LEGIBLE), int(rect.height()) - 7))
    label_width = min(_LABEL_WIDTH * size / LEGIBLE, rect.width() * 0.62)
    table.put(("box", seat, box), rect, FinanceBoxFace(label, box, label_width, size))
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


def hidden_sphere_chip(sphere: Sphere) -> Chip:
    return colour_chip(_("Hidden Sphere: {sphere}").format(sphere=sphere_name(sphere)), COLOUR_OF[sphere])


def _buttons(context: Context, seat: int, paired: bool) -> Iterator[Block]:
    """A Hidden Sphere that is on show has a row to itself, unless room is short."""
    sphere = context.state.players[seat].hidden_sphere

    def fundraise(rect: QRectF) -> None:
        context.standing_button(FUNDRAISE, rect, _("Fundraise"))

    def hidden(rect: QRectF) -> None:
        if not sphere:
            context.standing_button(TableCommand.PEEK, rect, _("Hidden Sphere"), icon="eye-outline")
            return
        short = Chip(sphere_name(sphere), COLOUR_OF[sphere], f"on-{COLOUR_OF[sphere]}", "eye-outline", bold=True)
        face = short if paired else hidden_sphere_chip(sphere)
        context.table.put(("hidden", seat), rect, face, spot=spots.HiddenSphere(seat))

    def both(row: QRectF) -> None:
        split = row.width() * 0.41
        fundraise(row.adjusted(0, 0, split - row.width() - 4, 0))
        hidden(row.adjusted(split, 0, 0, 0))

    if sphere and not paired:
        yield from (Block(_BUTTON, fundraise), Block(_STRIP, hidden))
    else:
        yield Block(_BUTTON, both)


def _think_tank_name(context: Context, seat: int) -> str:
    cards = context.state.players[seat].think_tank
    return card_name(context.state.pack, cards[-1]) + (f" (+{len(cards) - 1})" if len(cards) > 1 else "")


def _think_tank_heading(context: Context, seat: int, row: QRectF) -> None:
    text = _("Think tank: {name}").format(name=_think_tank_name(context, seat))
    context.table.put(("think-tank", seat), inset(row, 2, 0), Label(text, LEGIBLE, "cream-muted"))


def _think_tank(context: Context, seat: int, rect: QRectF) -> None:
    table, state = context.table, context.state
    cards = state.players[seat].think_tank
    table.zone(spots.ThinkTank(seat), rect, radius=6)
    if not cards:
        table.put(("no-think-tank", seat), rect, Slot(_("No think tank"), "cream-muted", "neutral"))
        return
    name = _think_tank_name(context, seat)
    text = _("Think tank: {name}").format(name=name)
    fits = text_width(text, LEGIBLE) * NARROWEST <= rect.width() - 2 * CardStrip.MARGIN
    face = CardStrip(text if fits else name, state.pack.card[cards[-1]].colours, None if fits else "flask")
    for covered in cards[:-1]:
        table.put(spots.Card(covered), rect, face, Layer.PRINT).hidden = True
    top = context.card_face(cards[-1]) if rect.height() > _STRIP else face
    table.put(spots.Card(cards[-1]), rect, top, Layer.CARD, spots.Card(cards[-1]))


@lru_cache(maxsize=64)
def _ability_chip(label: str) -> Chip:
    return Chip(label, "ability-band", "on-ability-band", "star-four-points")


def _holdings(context: Context, seat: int, rows: int | None) -> Iterator[Block]:
    """Live abilities, then solved problems."""
    player, width = context.state.players[seat], context.frame.seats.width() - 2 * _PAD
    held = sorted(player.abilities.held, key=lambda one: one.card)
    chips = [_ability_chip(context.printed_card(one.card).ability) for one in held]
    faces = chips + [context.chit_face(problem) for problem in player.problems]
    if not faces:
        return
    rects = flow((face.width for face in faces), QPointF(), width, _CHIP, _GAP)
    if rows and rects[-1].y() >= rows * (_CHIP + _GAP):
        across = math.ceil(len(faces) / rows)
        rects = flow([(width - _GAP * (across - 1)) / across - 0.01] * len(faces), QPointF(), width, _CHIP, _GAP)

    def lay(area: QRectF) -> None:
        places = [rect.translated(area.topLeft()) for rect in rects]
        for one, chip, rect in zip(held, chips, places, strict=False):
            context.table.put(("ability", seat, one.card), rect, chip, spot=spots.Ability(seat, one.card))
        for problem, rect in zip(player.problems, places[len(chips) :], strict=True):
            context.chit(problem, rect, spots.Chit(problem, seat))

    yield Block(rects[-1].bottom(), lay)
