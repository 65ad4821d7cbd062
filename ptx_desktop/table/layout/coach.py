"""A lesson, tip or hint on the table: its panel, its spotlights, and the drag that it suggests."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.spots import Spot
from ptx_desktop.table.arrangement import TABLE, Arrangement, Layer
from ptx_desktop.table.canvas import RIGHT, Canvas, inset, text_height
from ptx_desktop.table.faces.placard import paint_arrow
from ptx_desktop.table.faces.plain import Glow, Label, Panel, Text
from ptx_desktop.table.layout.context import Context, share
from ptx_desktop.table.layout.market import MARKET, slot_rect
from ptx_desktop.table.layout.top_bar import BAR
from ptx_desktop.table.layout.tray import face_of
from ptx_desktop.table.theme import colour

WIDTH = 562
PAD = 20
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Dimmer:
    holes: tuple[Box, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        shade = QPainterPath()
        shade.addRect(rect.adjusted(0, BAR.height(), 0, 0))
        for hole in self.holes:
            light = QPainterPath()
            light.addRoundedRect(QRectF(*hole), 12, 12)
            shade = shade.subtracted(light)
        canvas.painter.fillPath(shade, colour("veil"))


@dataclass(frozen=True)
class DragArrow:
    line: Box

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_arrow(canvas, QLineF(*self.line), "black", 8)
        shorter = QLineF(*self.line)
        shorter.setLength(max(1.0, shorter.length() - 3.5))
        paint_arrow(canvas, shorter, "hazard", 4.5)


def lay_coach(context: Context, coach: Coach) -> None:
    table = context.table
    lit = {spot: rect for spot in (*coach.spotlight, *(coach.drag or ())) if (rect := _extent(table, spot))}
    if coach.dim:
        shown = [*lit.values(), *(rect for spot in coach.undimmed if (rect := _extent(table, spot)))]
        holes = tuple((r.x(), r.y(), r.width(), r.height()) for r in (inset(rect, -7) for rect in shown))
        table.put("dimmer", TABLE, Dimmer(holes), Layer.DIMMER)
    for spot, rect in lit.items():
        table.put(("spotlight", spot), inset(rect, -Glow.SPREAD), Glow(8, role="hazard"), Layer.DIMMER + 0.5)
    avoid = list(lit.values())
    if coach.drag and (start := table.rect_of(coach.drag[0])) and (end := table.rect_of(coach.drag[1])):
        line = QLineF(start.center(), end.center())
        area = inset(QRectF(line.p1(), line.p2()).normalized(), -20)
        margin = min(0.3, 16 / max(1.0, line.length()))
        tail, head = line.pointAt(margin) - area.topLeft(), line.pointAt(1 - margin / 2) - area.topLeft()
        table.put(("drag", coach.drag), area, DragArrow((tail.x(), tail.y(), head.x(), head.y())), Layer.DIMMER + 1)
    _panel(context, coach, avoid)


def _extent(table: Arrangement, spot: Spot) -> QRectF | None:
    """A place, or all the pieces that share a spot."""
    pieces = [item.rect for item in table.items if item.spot == spot and not item.hidden]
    extent = table.rect_of(spot)
    for rect in pieces:
        extent = rect.united(extent or rect)
    return extent


def _panel(context: Context, coach: Coach, lit: list[QRectF]) -> None:
    table, size = context.table, context.text_size(21)
    text = text_height(coach.text, WIDTH - 2 * PAD, size)
    rect = _clearest(table, QRectF(0, 0, WIDTH, 2 * PAD + 32 + text + (56 if coach.buttons else 0)), lit)
    body = inset(rect, PAD)
    table.cover = rect
    table.put("coach", rect, Panel("popup", "hazard", 14, 2.5), Layer.COACH, Spot("figure", "coach"))
    head = QRectF(body.x(), body.y() - 4, body.width(), 28)
    ink = Layer.COACH + 0.5
    table.put("coach-title", head.adjusted(0, 0, -80, 0), Label(coach.title, 20, "warning", bold=True), ink)
    table.put("coach-progress", head, Label(coach.progress, 16, "muted", align=RIGHT), ink)
    table.put("coach-text", QRectF(body.x(), body.y() + 32, body.width(), text), Text(coach.text, size), ink)
    places = share(QRectF(body.x(), body.bottom() - 42, body.width(), 42), max(2, len(coach.buttons)), 10)
    for button, place in zip(reversed(coach.buttons), reversed(places), strict=False):
        context.button(button.command, place, face_of(button, 17), ink)


def _clearest(table: Arrangement, panel: QRectF, lit: list[QRectF]) -> QRectF:
    """The place in the market that hides least: no spotlight if it can be helped, and then the fewest cards."""
    cards = [item.rect for item in table.items if item.layer == Layer.CARD]

    def hidden(rect: QRectF, things: list[QRectF]) -> float:
        return sum((overlap := rect.intersected(thing)).width() * overlap.height() for thing in things)

    places = [
        panel.translated(QPointF(corner.x(), min(corner.y(), MARKET.bottom() - panel.height())))
        for column in (12, 6, 0)
        for corner in (slot_rect(column + row).topLeft() for row in (2, 3, 1, 0, 4, 5))
    ]
    return min(places, key=lambda rect: (hidden(inset(rect, -8), lit), hidden(rect, cards)))
