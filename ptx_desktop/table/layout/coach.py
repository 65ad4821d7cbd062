"""A lesson, tip or hint on the table: its panel, its spotlights, and the drag that it suggests."""

from functools import reduce

from PySide6.QtCore import QLineF, QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Button, Coach
from ptx_desktop.controller.spots import Region, Spot
from ptx_desktop.look.canvas import RIGHT, inset, square, text_height
from ptx_desktop.look.faces.coaching import Dimmer, DragArrow, Spotlight
from ptx_desktop.look.faces.plain import Label, Panel, Text
from ptx_desktop.rules.components import ROWS
from ptx_desktop.table.arrangement import TABLE, Arrangement, Layer
from ptx_desktop.table.layout.context import Context
from ptx_desktop.table.layout.market import MARKET, TWO_COLUMNS, slot_rect
from ptx_desktop.table.layout.top_bar import BAR
from ptx_desktop.table.layout.tray import face_of

PAD = 20
SHORTEST_ARROW = 40
ARROW_SAMPLES = 40  # how many points along an arrow the panel keeps clear of


def lay_coach(context: Context, coach: Coach) -> None:
    table = context.table
    lit = {spot: rect for spot in (*coach.spotlight, *(coach.drag or ())) if (rect := _extent(context, spot))}
    if coach.dim:
        shown = [*lit.values(), *(rect for spot in coach.undimmed if (rect := _extent(context, spot)))]
        prompt = QRectF() if Region.PROMPT in coach.undimmed else table.areas[Region.PROMPT]
        below_bar, holes = TABLE.adjusted(0, BAR.height(), 0, 0), tuple(inset(rect, -6) for rect in shown)
        table.put("dimmer", TABLE, Dimmer(below_bar, holes, prompt), Layer.DIMMER)
    for spot, rect in lit.items():
        table.put(("spotlight", spot), inset(rect, -9), Spotlight(), Layer.SPOTLIGHT)
    avoid = list(lit.values())
    if coach.drag and (start := table.rect_of(coach.drag.piece)) and (end := table.rect_of(coach.drag.target)):
        line = QLineF(_edge(start, end.center()), _edge(end, start.center()))
        if line.length() < SHORTEST_ARROW:
            line = QLineF(start.center(), end.center())
        area = inset(QRectF(line.p1(), line.p2()).normalized(), -20)
        table.put(("drag", coach.drag), area, DragArrow(line.translated(-area.topLeft())), Layer.COACH_ARROW)
        avoid += [square(line.pointAt(sample / ARROW_SAMPLES), 16) for sample in range(ARROW_SAMPLES + 1)]
    if coach.text:
        _panel(context, coach, avoid)


def _edge(rect: QRectF, toward: QPointF) -> QPointF:
    """Where a line from a rectangle's centre nears its edge, so that an arrow hides little of what it joins."""
    way = toward - rect.center()
    reach = max(abs(way.x()) / max(1.0, rect.width() / 2 - 8), abs(way.y()) / max(1.0, rect.height() / 2 - 8), 1.0)
    return rect.center() + way / reach


def _extent(context: Context, spot: Spot) -> QRectF | None:
    """A place, a region, or all the pieces that share a spot."""
    table = context.table
    if isinstance(spot, spots.Button):  # one command may have buttons far apart
        return next((zone.rect for zone in reversed(table.zones) if zone.spot == spot), None)
    pieces = [item.rect for item in table.items if item.spot == spot and not item.hidden]
    parts = [rect for rect in (table.rect_of(spot), table.areas.get(spot), *pieces) if rect]
    return reduce(QRectF.united, parts) if parts else None


def _panel(context: Context, coach: Coach, lit: list[QRectF]) -> None:
    table, size = context.table, context.text_size(23)
    text = text_height(coach.text, TWO_COLUMNS - 2 * PAD, size)
    rect = _clearest(table, QRectF(0, 0, TWO_COLUMNS, 2 * PAD + 32 + text + (58 if coach.buttons else 0)), lit)
    body = inset(rect, PAD)
    table.cover = rect
    table.put("coach", rect, Panel("popup", "hazard", 14, 2.5), Layer.COACH, Region.COACH)
    head = QRectF(body.x(), body.y() - 4, body.width(), 28)
    ink = Layer.COACH_PRINT
    table.put("coach-title", head.adjusted(0, 0, -80, 0), Label(coach.title, 20, "warning", bold=True), ink)
    table.put("coach-progress", head, Label(coach.progress, 16, "muted", align=RIGHT), ink)
    table.put("coach-text", QRectF(body.x(), body.y() + 32, body.width(), text), Text(coach.text, size), ink)
    _buttons(context, coach.buttons, QRectF(body.x(), body.bottom() - 44, body.width(), 44))


def _buttons(context: Context, buttons: tuple[Button, ...], row: QRectF) -> None:
    """The primary button keeps the right end to itself, so that one click too many on it presses no other."""
    faces = [face_of(button, 17) for button in buttons]
    widths = [max(face.width + 14, 130 if button.primary else 0) for button, face in zip(buttons, faces, strict=True)]
    squeeze = min(1.0, (row.width() - 8 * (len(buttons) - 1)) / max(1.0, sum(widths)))
    x = row.x()
    for button, face, wanted in zip(buttons, faces, widths, strict=True):
        width = wanted * squeeze
        left = row.right() - width if button.primary and button == buttons[-1] else x
        context.button(button.command, QRectF(left, row.y(), width, row.height()), face, Layer.COACH_PRINT)
        x += width + 8


def _clearest(table: Arrangement, panel: QRectF, lit: list[QRectF]) -> QRectF:
    """The place in the market that hides least: no spotlight if it can be helped, and then the fewest cards.

    It stands on a row's lower edge, so its buttons stay under the pointer from one step to the next.
    """
    cards = [item.rect for item in table.items if item.layer == Layer.CARD]

    def hidden(rect: QRectF, things: list[QRectF]) -> int:
        return sum(round((overlap := rect.intersected(thing)).width() * overlap.height()) for thing in things)

    places = [
        panel.translated(QPointF(slot.x(), max(slot.bottom() - panel.height(), MARKET.top())))
        for column in (2, 1, 0)
        for slot in (slot_rect(column * ROWS + row) for row in range(ROWS))
    ]
    return min(places, key=lambda rect: (hidden(rect, lit), hidden(rect, cards)))
