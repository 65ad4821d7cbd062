"""The left of the table: each seat's finance board and holdings, the Exoglobals, and the unsolved problems."""

import math
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import FUNDRAISE, TableCommand
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import RIGHT, square
from ptx_desktop.look.faces.card import CARD, ThinkTankStrip
from ptx_desktop.look.faces.gauges import FinanceBoxFace
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Slot, colour_chip, heading
from ptx_desktop.rules.components import COLOUR_OF, CUBES, DISKS, SPHERES, Sphere
from ptx_desktop.rules.state import SOLO_SEAT, UNSEEN
from ptx_desktop.table.arrangement import BOTTOM, GAP, SEATS_RIGHT, TOP, Layer
from ptx_desktop.table.layout.context import Context, cube_row, flow, share
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.language import _, ngettext, pgettext
from ptx_desktop.wording.names import card_name, sphere_name

LEFT: Final = 12
WIDTH: Final = SEATS_RIGHT - LEFT
INNER: Final = QRectF(LEFT + 9, 0, WIDTH - 18, 0)
CHIP_HEIGHT: Final = 23
UNSOLVED_HEIGHT: Final = 66
BOX_HEIGHTS: Final = {1: 34, 2: 42, 3: 35, 4: 27}  # of a finance board's boxes, by how many boards there are
ROOMY: Final = 99  # rows of chips that a seat may take before anything is squeezed


def _row(y: float, height: float) -> QRectF:
    return QRectF(INNER.x(), y, INNER.width(), height)


def lay_seats(context: Context) -> None:
    """When the column is full, finance boards flatten, then chips lie side by side and at last shrink to icons."""
    items, zones = len(context.table.items), len(context.table.zones)
    counts = context.counts.copy()
    for rows in (ROOMY, 6, 3, 2, 1):
        del context.table.items[items:], context.table.zones[zones:]
        context.counts = counts.copy()
        y: float = TOP
        for seat, player in enumerate(context.state.players):
            if player.exoglobal and seat == SOLO_SEAT + 1:
                y = _exoglobal_deck(context, y) + GAP
            y = _seat(context, seat, y, rows) + GAP
        if y <= BOTTOM - UNSOLVED_HEIGHT:
            break
    _unsolved(context, BOTTOM - UNSOLVED_HEIGHT)


def _seat(context: Context, seat: int, top: float, rows: int) -> float:
    table, state = context.table, context.state
    player = state.players[seat]
    first_zone = len(table.zones)
    table.put(("seat-cube", seat), square(QPointF(INNER.x() + 12, top + 19), 22), Cube(player.colour))
    name = Label(context.display.names[seat], 18, "disabled" if player.resigned else "text", bold=True)
    table.put(("seat-name", seat), QRectF(INNER.x() + 30, top + 5, 194, 28), name)
    _spare_disks(context, seat, QRectF(INNER.right() - 70, top + 7, 70, 24))
    y = (
        _exoglobal(context, seat, top + 34)
        if player.exoglobal
        else _finances(context, seat, top + 36, tight=rows < ROOMY)
    )
    y = _holdings(context, seat, y, rows)
    if seat == context.display.viewer and any(isinstance(piece, spots.Chit) for piece in context.display.tray.pieces):
        table.put("pile", _row(y, 25), Slot(_("Your pile"), "text", "accent"))
        y += 29
    rect = QRectF(LEFT, top, WIDTH, y + 5 - top)
    alarm = player.exoglobal and seat in context.display.figures.next_company_wins
    active = seat == context.display.prompt.seat and not state.result
    line = "danger" if alarm else "accent" if active else "line"
    table.put(("seat", seat), rect, Panel(line=line, width=2 if line != "line" else 1.5), Layer.PANEL)
    # The whole panel takes any drop meant for a part of it.
    table.zone(spots.Pile(seat), rect, radius=12)
    table.zone(spots.Board(seat), rect, radius=12)
    table.zones[first_zone:] = [*table.zones[-2:], *table.zones[first_zone:-2]]
    if think_tank := table.zone_of(spots.ThinkTank(seat)):
        think_tank.reach = rect
    return rect.bottom()


def _spare_disks(context: Context, seat: int, area: QRectF) -> None:
    in_tray = context.display.tray.pieces.count(spots.NewDisk(seat))
    for index in range(DISKS - len(context.state.companies_of(seat)) - in_tray):
        context.disk(seat, square(QPointF(area.right() - 10 - index * 16, area.center().y()), 20), None)
    context.table.zone(spots.SpareDisks(seat), area)


def _finances(context: Context, seat: int, y: float, tight: bool) -> float:
    table, state, display = context.table, context.state, context.display
    player = state.players[seat]
    boards = len([other for other in state.players if not other.exoglobal])
    height = BOX_HEIGHTS[boards]
    if tight:
        height = 27 if seat == display.viewer else 22
    boxes: tuple[tuple[spots.BoxName, str, int], ...] = (
        ("capital", _("Capital"), player.capital),
        ("wealth", _("Wealth"), player.wealth),
        ("debt", _("Debt"), player.debt),
    )
    for box, label, count in boxes:
        rect = _row(y, height)
        table.put(("box", seat, box), rect, FinanceBoxFace(label, box))
        table.areas[spots.FinanceBox(seat, box)] = rect
        row, side = rect.adjusted(72, 0, -5, 0), min(28, height - 3)
        if count * side > row.width():  # they overlap, and are hard to count
            table.put(("count", seat, box), row, Label(str(count), 16, "ink", True, RIGHT), Layer.LABEL)
            row = row.adjusted(0, 0, -22, 0)
        for place in cube_row(row, count, side, 3):
            context.cube(seat, place, spots.Cube(seat), box)
        y += height + 3
    from_board, from_patents = display.figures.funds[seat]
    funds = _("Can raise {money}").format(money=f"{from_board} (+{from_patents})" if from_patents else from_board)
    if seat != display.viewer or state.result:
        table.areas[spots.Funds(seat)] = text = _row(y - 1, 20)
        table.put(("funds", seat), text, Label(funds, 15, "muted"))
        return _think_tank(context, seat, y + 21)
    text, fundraise = share(_row(y + 2, 32), 2)
    table.areas[spots.Funds(seat)] = text
    table.put(("funds", seat), text, Label(funds, 16, "text", bold=True))
    context.standing_button(FUNDRAISE, fundraise, _("Fundraise"))
    return _think_tank(context, seat, _hidden_sphere(context, seat, y + 39))


def hidden_sphere_chip(sphere: Sphere) -> Chip:
    return colour_chip(_("Hidden Sphere: {sphere}").format(sphere=sphere_name(sphere)), COLOUR_OF[sphere])


def _hidden_sphere(context: Context, seat: int, y: float) -> float:
    if sphere := context.state.players[seat].hidden_sphere:
        context.table.put(("hidden", seat), _row(y, 26), hidden_sphere_chip(sphere), spot=spots.HiddenSphere(seat))
    else:
        context.standing_button(TableCommand.PEEK, _row(y, 26), _("Hidden Sphere"), icon="eye-outline")
    return y + 30


def _think_tank(context: Context, seat: int, y: float) -> float:
    table, state = context.table, context.state
    stack, rect = state.players[seat].think_tank, _row(y, 25)
    if not stack and seat != context.display.viewer:
        return y
    table.zone(spots.ThinkTank(seat), rect, radius=6)
    if not stack:
        table.put(("no-think-tank", seat), rect, Slot(_("No think tank")))
        return y + 29
    name = card_name(state.pack, stack[-1]) + (f" (+{len(stack) - 1})" if len(stack) > 1 else "")
    face = ThinkTankStrip(_("Think tank: {name}").format(name=name), state.pack.card[stack[-1]].colours)
    for covered in stack[:-1]:
        table.put(spots.Card(covered), rect, face, Layer.PRINT).hidden = True
    table.put(spots.Card(stack[-1]), rect, face, Layer.CARD, spots.Card(stack[-1]))
    return y + 29


def _holdings(context: Context, seat: int, y: float, rows: int) -> float:
    """Live abilities, then solved problems."""
    state = context.state
    player = state.players[seat]
    held = sorted(player.abilities.held, key=lambda one: one.card)
    chips = [Chip(ability_label(one.ability), "ability-wash", "ability-ink", "star-four-points") for one in held]
    faces = chips + [context.chit_face(problem) for problem in player.problems]
    rects = flow((face.width for face in faces), QPointF(INNER.x(), y), INNER.width(), CHIP_HEIGHT)
    if rects and rects[-1].y() >= y + rows * (CHIP_HEIGHT + 4):
        across = math.ceil(len(faces) / rows)
        narrow = (INNER.width() - 4 * (across - 1)) / across - 0.01
        rects = flow([narrow] * len(faces), QPointF(INNER.x(), y), INNER.width(), CHIP_HEIGHT)
    for one, chip, rect in zip(held, chips, rects, strict=False):
        context.table.put(("ability", seat, one.card), rect, chip, spot=spots.Ability(seat, one.card))
    for problem, rect in zip(player.problems, rects[len(chips) :], strict=True):
        context.chit(problem, rect, spots.Chit(problem, seat))
    return rects[-1].bottom() + 4 if rects else y


def _exoglobal(context: Context, seat: int, y: float) -> float:
    table, state = context.table, context.state
    in_play = CUBES - state.players[seat].pool
    text = ngettext("{count} cube in play", "{count} cubes in play", in_play).format(count=in_play)
    table.put(("in-play", seat), QRectF(INNER.x(), y, 150, 22), Label(text, 15, "muted"))
    if seat == context.display.figures.next_exoglobal and state.turn == SOLO_SEAT:
        table.put("acts-next", _row(y, 22), Label(_("acts next"), 15, "accent", True, RIGHT))
    for _cube in range(state.players[seat].pool):
        context.cube(seat, square(QPointF(INNER.x() + 12, y - 15), 22), None, "pool").hidden = True
    if seat in context.display.figures.next_company_wins:
        y += 24
        alarm = Chip(_("One more company and it wins"), "warning", "on-warning", "alert", bold=True)
        table.put(("alarm", seat), _row(y, 22), alarm)
    return y + 25


def _exoglobal_deck(context: Context, top: float) -> float:
    """The card drawn last, and in an Easy game the one that comes next."""
    table, state = context.table, context.state
    count = len(state.exoglobal_deck)
    table.put("exoglobal-title", _row(top + 5, 22), heading(_("Exoglobal card")))
    text = ngettext("{count} card left", "{count} cards left", count).format(count=count)
    table.put(
        "exoglobal-count",
        _row(top + 5, 22),
        Label(text, 15, "muted", align=RIGHT),
        spot=Region.EXOGLOBAL_DECK,
    )
    place = QRectF(QPointF(LEFT + (WIDTH - CARD.width()) / 2, top + 30), CARD)
    table.put("exoglobal-slot", place, Slot(_("After your turn, an Exoglobal draws a card and plays it here.")))
    if state.exoglobal_card is not None:
        context.card(state.exoglobal_card, place)
    if state.exoglobal_deck and state.exoglobal_deck[0] != UNSEEN:
        table.put("exoglobal-next", _row(place.bottom() + 4, 22), heading(pgettext("Exoglobal card", "Next")))
        place = place.translated(0, CARD.height() + 28)
        context.card(state.exoglobal_deck[0], place)
    if state.players[state.turn].exoglobal:
        table.deck = place.center()
    rect = QRectF(LEFT, top, WIDTH, place.bottom() + 10 - top)
    table.put("exoglobal-panel", rect, Panel(), Layer.PANEL)
    table.areas[Region.EXOGLOBALS] = rect
    return rect.bottom()


def _unsolved(context: Context, top: float) -> None:
    table, state = context.table, context.state
    table.put("unsolved", QRectF(LEFT + 2, top, WIDTH, 22), heading(_("Unsolved problems")))
    for sphere, rect in zip(SPHERES, share(QRectF(LEFT, top + 24, WIDTH, UNSOLVED_HEIGHT - 24), 4, 6), strict=True):
        problems = [problem.id for problem in state.pack.problems if problem.sphere == sphere]
        count = sum(state.problems[problem] for problem in problems)
        tile = colour_chip(str(count), COLOUR_OF[sphere], 20)
        table.put(("unsolved", sphere), rect, tile, spot=spots.UnsolvedProblems(sphere))
        for problem in problems:
            in_tray = context.display.tray.pieces.count(spots.Chit(problem))
            for _copy in range(state.problems[problem] - in_tray):
                context.chit(problem, rect, None).hidden = True
