"""The middle of the table: for each sphere a placard, a column of the market and its unsolved problems."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.figures import row_price
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import LEGIBLE, NARROWEST, inset, square, text_width
from ptx_desktop.look.faces.card import heat_cube_rect, syndication_rect
from ptx_desktop.look.faces.gauges import ProblemsFace
from ptx_desktop.look.faces.placard import TITLE_LEFT, LitArrow, WorkBadge, placard_face, works_of
from ptx_desktop.look.faces.placard_plan import IDLE_CUBE, PlacardPlan
from ptx_desktop.look.faces.plain import Chip, EmptySlot
from ptx_desktop.look.theme import WORK_ICON
from ptx_desktop.rules.components import COLOUR_OF, ROWS, SPHERES, Sphere
from ptx_desktop.rules.state import Idea, sphere_at
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.context import Context, cube_row
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import sphere_name

_MARKER: Final = 27
_BADGE: Final = 22
_LARGEST_NAME: Final = 19  # of a space
# Pieces, as shares of their space. A disk leaves the space's outline in view.
_DISK: Final = 0.84
_CUBE: Final = 0.62
_CUBE_ON_DISK: Final = 0.46


def lay_market(context: Context) -> None:
    table, frame = context.table, context.frame
    for row in range(ROWS):
        marker = square(QPointF(frame.market.x() - _MARKER / 2 - 5, frame.slot(row).center().y()), _MARKER)
        price = row_price(context.state, context.display.viewer, row)[-1].amount
        face = Chip(str(price), "bar", size=17, bold=True, line="line", radius=_MARKER)
        table.put(("row", row), marker, face, spot=spots.RowCost(row))
        table.extend(Region.ROWS, marker)
    worded = _prices_are_worded(context)
    for sphere in SPHERES:
        _placard(context, sphere, frame.placard(sphere), worded)
        _unsolved(context, sphere, frame.problems(sphere))
    table.extend(Region.MARKET, table.areas[Region.ROWS])
    for slot, idea in enumerate(context.state.market):
        rect, sphere = frame.slot(slot), sphere_at(slot)
        table.extend(spots.Column(sphere), rect)
        table.extend(Region.MARKET, rect)
        if idea:
            _idea(context, idea, rect)
        else:
            table.put(("slot", slot), rect, EmptySlot(), Layer.PANEL, spots.Gap(slot))


def _idea(context: Context, idea: Idea, rect: QRectF) -> None:
    number = idea.card.number
    context.card(number, rect)
    for index, seat in enumerate(idea.syndications):
        place = syndication_rect(rect, index, len(idea.syndications))
        context.cube(seat, place, spots.Syndication(number, seat), on_card=number)
    for index, (shade, owner) in enumerate(zip(idea.card.squares, idea.heat, strict=True)):
        if owner is not None:
            place = heat_cube_rect(rect, index, len(idea.heat))
            context.cube(owner, place, spots.Heat(number, owner, shade), on_card=number)


def _price(least: int, most: int, worded: bool) -> Chip:
    cost = str(least) if least == most else f"{least}–{most}"
    if worded:
        return Chip(_("work {cost}").format(cost=cost), "night", "cream", radius=11)
    return Chip(cost, "night", "cream", "wrench", radius=11)


def _price_width(context: Context, sphere: Sphere, worded: bool) -> float:
    """Enough for the dearest work, so that a new price does not repaint its placard."""
    barriers = len(context.state.pack.barriers[sphere])
    return round(_price(barriers, 2 * barriers, worded).width * (0.9 if worded else 1))


def _prices_are_worded(context: Context) -> bool:
    """An icon stands for the word if any placard's name leaves no room for it."""
    room = context.frame.card.width() - TITLE_LEFT - 10
    return all(
        text_width(sphere_name(sphere), LEGIBLE, True) * NARROWEST + _price_width(context, sphere, True) <= room
        for sphere in SPHERES
    )


def _placard(context: Context, sphere: Sphere, rect: QRectF, worded: bool) -> None:
    table, state, corner = context.table, context.state, rect.topLeft()
    face = placard_face(state.pack, sphere, rect.size(), min(context.text_size(LEGIBLE), _LARGEST_NAME))
    plan, width = face.plan, _price_width(context, sphere, worded)
    idle = [seat for seat, player in enumerate(state.players) for _cube in range(player.unemployed[sphere])]
    table.put(("placard", sphere), rect, replace(face, price_width=width + 4, idle=len(idle)), Layer.PANEL)
    table.areas[spots.Placard(sphere)] = rect
    table.extend(Region.MARKET, rect)
    price = _price(*context.display.figures.work[sphere], worded)
    table.put(
        ("work", sphere), QRectF(rect.right() - width - 4, rect.y() + 3, width, 22), price, spot=spots.WorkCost(sphere)
    )
    for work in WORK_ICON:
        bar = plan.bar(work).translated(corner)
        table.zone(spots.Unemployment(sphere, work), inset(bar, 2, 1), bar.adjusted(0, -12, 0, 4), 6)
    for space in plan.spaces:
        place = plan.rect(space).translated(corner)
        side, middle = place.width(), place.center()
        table.zone(spots.Space(space.id), place, inset(place, -6), 4 if space.kind == "utility" else 15)
        table.areas[spots.Space(space.id)] = inset(plan.label(space).translated(corner), -2, 0)  # for a spotlight
        if (owner := state.companies.get(space.id)) is not None:
            staff = next(iter(state.employees.get(space.id, ())), None)
            context.disk(owner, square(middle, side * _DISK), spots.Company(space.id, owner), staff)
        for seat in state.employees.get(space.id, ()):
            if space.kind == "utility":
                cube = plan.quadrant(space, state.players[seat].colour).translated(corner)
            elif owner is None:
                cube = square(middle, side * _CUBE)
            else:
                cube = square(middle - QPointF(0, side * 0.06), side * _CUBE_ON_DISK)
            context.cube(seat, cube, spots.Employee(space.id, seat))
        if owner is not None or space.id in state.employees:
            for work in works_of(space):
                badge = square(plan.badge(space, work) + corner, _BADGE)
                table.put(("badge", space.id, work), badge, WorkBadge(work), Layer.LABEL)
    bench = inset(plan.bench(len(idle)).translated(corner), 5, 0)
    for seat, place in zip(idle, cube_row(bench, len(idle), IDLE_CUBE, 2), strict=True):
        context.cube(seat, place, spots.Unemployed(sphere, seat))
    _lit_arrows(context, plan, rect)


def _unsolved(context: Context, sphere: Sphere, rect: QRectF) -> None:
    unsolved = context.display.figures.unsolved[sphere]
    names = tuple(one.name if one.copies == 1 else f"{one.name} ×{one.copies}" for one in unsolved)
    count = sum(one.copies for one in unsolved)
    rows = 3 if rect.height() >= 3 * (LEGIBLE + 4) else 2
    size = max(LEGIBLE, min(context.text_size(LEGIBLE), int(rect.height() / rows) - 3))
    heading = ngettext("{count} unsolved", "{count} unsolved", count).format(count=count) if count else "0"
    face = ProblemsFace(COLOUR_OF[sphere], count, names or (_("All solved"),), rows, size, heading)
    context.table.put(("unsolved", sphere), rect, face, spot=spots.UnsolvedProblems(sphere))
    for one in unsolved:
        in_tray = context.display.tray.pieces.count(spots.Chit(one.problem))
        for _copy in range(one.copies - in_tray):
            context.chit(one.problem, inset(rect, rect.width() / 4, rect.height() / 4), None).hidden = True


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
