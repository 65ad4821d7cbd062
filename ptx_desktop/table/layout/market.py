"""The middle of the table: four placards above the market."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import inset, square
from ptx_desktop.look.faces.card import CARD, heat_rect, syndication_rect
from ptx_desktop.look.faces.placard import PLACARD, LitArrow, PlacardPlan, placard_face
from ptx_desktop.look.faces.plain import Chip, Slot
from ptx_desktop.look.theme import WORK_ICON
from ptx_desktop.rules.components import ROWS, SPHERES, Sphere
from ptx_desktop.rules.state import Idea, row_of, sphere_at
from ptx_desktop.table.arrangement import TOP, Layer
from ptx_desktop.table.layout.context import Context, cube_row
from ptx_desktop.wording.language import _

LEFT: Final = 368
COLUMN_PITCH: Final = 286
ROW_PITCH: Final = 126
TOP_ROW_Y: Final = 322
TWO_COLUMNS: Final = COLUMN_PITCH + CARD.width()  # the width of a panel that lies over the market
MARKET: Final = QRectF(LEFT, TOP, 3 * COLUMN_PITCH + CARD.width(), 1000)


def slot_rect(slot: int) -> QRectF:
    column, row = SPHERES.index(sphere_at(slot)), row_of(slot)
    return QRectF(QPointF(LEFT + column * COLUMN_PITCH, TOP_ROW_Y + (ROWS - 1 - row) * ROW_PITCH), CARD)


def lay_market(context: Context) -> None:
    table = context.table
    for row in range(ROWS):
        marker = square(QPointF(LEFT - 22, slot_rect(row).center().y()), 32)
        face = Chip(str(row), size=18, bold=True, radius=16)
        table.put(("row", row), marker, face, spot=spots.RowCost(row))
        table.extend(Region.ROWS, marker)
    for column, sphere in enumerate(SPHERES):
        _placard(context, sphere, QRectF(QPointF(LEFT + column * COLUMN_PITCH, TOP), PLACARD))
    table.extend(Region.MARKET, table.areas[Region.ROWS])
    for slot, idea in enumerate(context.state.market):
        table.extend(spots.Column(sphere_at(slot)), slot_rect(slot))
        table.extend(Region.MARKET, slot_rect(slot))
        table.put(("slot", slot), slot_rect(slot), Slot(), Layer.PANEL, None if idea else spots.Gap(slot))
        if idea:
            _idea(context, idea, slot_rect(slot))


def _warning(display: Display, card: int) -> str | None:
    if display.alarm and display.alarm.card == card:
        return _("{name} can win").format(name=display.names[display.alarm.seat])
    if (rival := display.figures.threats.get(card)) is not None:
        return _("Open to {name}").format(name=display.names[rival])
    return None


def _idea(context: Context, idea: Idea, rect: QRectF) -> None:
    number = idea.card.number
    context.card(number, rect)
    if warning := _warning(context.display, number):
        alarm = Chip(warning, "barrier-line", "white", "alert", bold=True)
        band = QRectF(rect.x() + 36, rect.bottom() - 24, rect.width() - 70, 20)
        context.table.put(("threat", number), band, alarm, Layer.GLOW).rides_on = spots.Card(number)
    for index, seat in enumerate(idea.syndications):
        place = syndication_rect(rect, index, len(idea.syndications))
        context.cube(seat, place, spots.Syndication(number, seat), on_card=number)
    for index, (shade, owner) in enumerate(zip(idea.card.squares, idea.heat, strict=True)):
        if owner is not None:
            place = inset(heat_rect(rect, index, len(idea.heat)), 2)
            context.cube(owner, place, spots.Heat(number, owner, shade), on_card=number)


def _placard(context: Context, sphere: Sphere, rect: QRectF) -> None:
    table, state, corner = context.table, context.state, rect.topLeft()
    face = placard_face(state.pack, sphere)
    plan = face.plan
    table.put(("placard", sphere), rect, face, Layer.PANEL)
    table.areas[spots.Placard(sphere)] = rect
    table.extend(Region.MARKET, rect)
    low, high = context.display.figures.work[sphere]
    text = _("work {cost}").format(cost=low if low == high else f"{low}–{high}")
    price = QRectF(rect.right() - 96, rect.y() + 4, 91, 22)
    chip = Chip(text, "black", "white", bold=True, radius=11)
    table.put(("work", sphere), price, chip, spot=spots.WorkCost(sphere))
    for work in WORK_ICON:
        bar = plan.bar(work).translated(corner)
        table.zone(spots.Unemployment(sphere, work), bar, bar.adjusted(0, -12, 0, 8), 6)
    for space in plan.spaces:
        place = plan.rect(space).translated(corner)
        radius = 4 if space.kind == "utility" else 15
        table.zone(spots.Space(space.id), place, inset(place, -6), radius)
        table.areas[spots.Space(space.id)] = plan.label(space).translated(corner)  # or a spotlight would cover it
        if (owner := state.companies.get(space.id)) is not None:
            context.disk(owner, place, spots.Company(space.id, owner), space.id in state.employees)
        for seat in state.employees.get(space.id, ()):
            seat_rect = square(place.center() - QPointF(0, 3), 24) if owner is not None else square(place.center(), 27)
            if space.kind == "utility":
                seat_rect = plan.quadrant(space, state.players[seat].colour).translated(corner)
            context.cube(seat, seat_rect, spots.Employee(space.id, seat))
    idle = [seat for seat, player in enumerate(state.players) for _cube in range(player.unemployed[sphere])]
    # They fill the bar from its middle, and cover its label only when they must.
    overflow = min(104, max(0, len(idle) - 4) * 25)
    bench = plan.bar("maker").translated(corner).adjusted(4 - overflow, 0, -26, 0)
    for seat, place in zip(idle, cube_row(bench, len(idle), 23, 2), strict=True):
        context.cube(seat, place, spots.Unemployed(sphere, seat))
    _lit_arrows(context, plan, rect)


def _lit_arrows(context: Context, plan: PlacardPlan, rect: QRectF) -> None:
    """The arrows that could do the work being chosen, each with its price at its head."""
    for space in plan.spaces:
        for arrow in {arrow.to: arrow for arrow in space.arrows}.values():
            spot = spots.Arrow(space.id, arrow.to)
            if spot in context.display.taps:
                line = plan.arrow(space, arrow)
                context.table.put((spot, "line"), rect, LitArrow(line), Layer.GLOW)
                chip = Chip(
                    context.display.taps[spot], "accent", "on-accent", size=17, bold=True, line="ink", radius=14
                )
                tag = QRectF(0, 0, max(30, chip.width), 28)
                tag.moveCenter(rect.topLeft() + line.p2() + QPointF(0, 13))
                while any(
                    isinstance(zone.spot, spots.Arrow) and zone.rect.intersects(tag) for zone in context.table.zones
                ):
                    tag.translate(8 if line.dx() <= 0 else -8, 0)
                context.table.put(spot, tag, chip, Layer.LABEL, spot)
