"""A lesson, tip or hint on the table: its spotlights, and the drag that it suggests."""

from functools import reduce

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPolygonF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach, Display
from ptx_desktop.controller.spots import Region, Spot
from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.coaching import Dimmer, DragArrow, Spotlight
from ptx_desktop.look.faces.plain import Glow, Panel
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.layout.context import Context
from ptx_desktop.table.layout.route import route

_ROW_HEIGHT = 46  # anything lower, and long, is a row among others


def lay_coach(context: Context, coach: Coach) -> None:
    table, coach = context.table, _beside_a_choice(coach, context.display)
    lit = {spot: rect for spot in (*coach.spotlight, *(coach.drag or ())) if (rect := _extent(table, spot))}
    if coach.dim:
        shown = [*lit.values(), *(rect for spot in coach.undimmed if (rect := _extent(table, spot)))]
        prompt = QRectF() if Region.PROMPT in coach.undimmed else table.areas[Region.PROMPT]
        whole = context.frame.table
        below_bar, holes = whole.adjusted(0, context.frame.bar.height(), 0, 0), tuple(map(_ring, shown))
        table.put("dimmer", whole, Dimmer(below_bar, holes, prompt), Layer.DIMMER)
    for spot, rect in lit.items():
        table.put(("spotlight", spot), _ring(rect), Spotlight(), Layer.SPOTLIGHT)
    if coach.drag and (start := table.rect_of(coach.drag.piece)) and (end := table.rect_of(coach.drag.target)):
        alike = [item.rect for item in table.pieces() if item.spot == coach.drag.piece]
        if isinstance(coach.drag.piece, spots.Cube):  # the highest box's are the ones used
            alike = [rect for rect in alike if rect.y() == min(other.y() for other in alike)]
        start = min(alike, key=lambda rect: QLineF(rect.center(), end.center()).length(), default=start)
        corners = QPolygonF(route(context.frame, start, end))
        area = inset(corners.boundingRect(), -20)
        arrow = DragArrow(tuple(corner - area.topLeft() for corner in corners.toList()))
        table.put(("drag", coach.drag), area, arrow, Layer.COACH_ARROW)


def step_lights(table: Arrangement, display: Display, step: spots.PlanStep) -> list[Placed]:
    """A step of the plan is ringed, and its places glow."""
    places = display.coach.steps[step.index].places if display.coach else ()
    glow = Glow(strong=True, role="hazard")
    lights = [
        Placed(("step", spot), inset(rect, -Glow.SPREAD), glow, Layer.SPOTLIGHT)
        for spot in places
        if (rect := _extent(table, spot))
    ]
    row = table.rect_of(step)
    return [*lights, Placed("step", inset(row, -5, 0), Panel(None, "coach", 7, 2), Layer.FOCUS)] if row else lights


def _beside_a_choice(coach: Coach, display: Display) -> Coach:
    """While the table asks for one of its lit cards, the coach points at no other card but the one being played."""
    if not any(isinstance(spot, spots.Card) for spot in display.taps):
        return coach

    def misleads(spot: Spot) -> bool:
        return isinstance(spot, spots.Card) and spot not in display.taps and spot.number != display.active_card

    return coach._replace(
        spotlight=tuple(spot for spot in coach.spotlight if not misleads(spot)),
        drag=None if any(map(misleads, coach.drag or ())) else coach.drag,
    )


def _ring(rect: QRectF) -> QRectF:
    """A ring stays in the gap around its subject. Rows have none above or below."""
    is_row = rect.height() < _ROW_HEIGHT and rect.width() > 2 * rect.height()
    return inset(rect, -4, -1.5 if is_row else -4)


def _extent(table: Arrangement, spot: Spot) -> QRectF | None:
    """A place, a region, or all the pieces that share a spot."""
    if isinstance(spot, spots.Button):  # one command may have buttons far apart
        return next((zone.rect for zone in reversed(table.zones) if zone.spot == spot), None)
    pieces = [item.rect for item in table.items if item.spot == spot and not item.hidden]
    parts = [rect for rect in (table.rect_of(spot), table.areas.get(spot), *pieces) if rect]
    return reduce(QRectF.united, parts) if parts else None
