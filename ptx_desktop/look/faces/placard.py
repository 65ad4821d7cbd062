"""A sphere's placard: its place, with its spaces, arrows and unemployment bar."""

import math
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QPolygonF

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.places import paint_place
from ptx_desktop.look.canvas import CENTRE, LEGIBLE, NARROWEST, Canvas, inset, text_width
from ptx_desktop.look.faces.placard_plan import HEAD, PlacardPlan
from ptx_desktop.look.faces.printed import printed
from ptx_desktop.look.theme import COLOUR_ICON, WORK_ICON
from ptx_desktop.rules.components import COLOUR_OF, Pack, Space, Sphere, Work
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import sphere_name

PLACARD: Final = QSizeF(276, 236)
TITLE_LEFT: Final = 29
_RADIUS: Final = 10
_SHADE: Final = 0.42


def placard_plan(pack: Pack, sphere: Sphere, size: QSizeF = PLACARD, name_size: int = LEGIBLE) -> PlacardPlan:
    spaces = tuple(space for space in pack.spaces if space.sphere == sphere)
    names = tuple(pack_text(pack, space.name) for space in spaces)
    return PlacardPlan(spaces, names, size.width(), size.height(), name_size)


@value
class PlacardFace:
    sphere: Sphere
    title: str
    plan: PlacardPlan
    unemployed: str
    price_width: float = 0  # kept clear at the right of its title
    idle: int = 0  # how many cubes are unemployed

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        plan, colour = self.plan, COLOUR_OF[self.sphere]
        with canvas.fitting(QSizeF(plan.width, plan.height), rect) as whole:
            canvas.box(whole.translated(0, 2), "shadow", _RADIUS)
            canvas.box(QRectF(0, 0, plan.width, 2 * HEAD), colour, _RADIUS)
            self._bar(canvas)
            self._place(canvas)
            canvas.box(whole, None, _RADIUS, "white", 1, opacity=0.16)
            canvas.icon(COLOUR_ICON[colour], QPointF(15, HEAD / 2), 19, f"on-{colour}")
            title = QRectF(TITLE_LEFT, 0, plan.width - TITLE_LEFT - self.price_width - 6, HEAD)
            canvas.text(title, self.title, 17, f"on-{colour}", bold=True)
            for space in plan.spaces:
                for arrow in space.arrows:
                    line = plan.arrow(space, arrow)
                    paint_arrow(canvas, line, f"{arrow.work}-light", 2.2, dashed=arrow.work == "thinker")
            for space, name in zip(plan.spaces, plan.names, strict=True):
                self._space(canvas, space)
                canvas.condensed(plan.label(space), name, plan.name_size, "cream", align=CENTRE)

    def _place(self, canvas: Canvas) -> None:
        """It is bright between the tiers' names, and shaded under them."""
        plan = self.plan
        area = QRectF(0, HEAD, plan.width, plan.bar("maker").top() - HEAD)
        paint_place(canvas, area, self.sphere, bright=True)
        upper = max((plan.label(one).bottom() for one in plan.spaces if one.tier == "top"), default=area.top())
        lower = min((plan.label(one).top() for one in plan.spaces if one.tier != "top"), default=area.bottom())
        start, end = ((y - HEAD) / area.height() for y in (upper, lower))
        fade = (end - start) / 6
        stops = ((start, _SHADE), (start + fade, 0), (end - fade, 0), (end, _SHADE))
        canvas.wash(area, [(place, "night", opacity) for place, opacity in stops])

    def _bar(self, canvas: Canvas) -> None:
        for work, icon in WORK_ICON.items():
            half = self.plan.bar(work)
            with canvas.within(half):
                canvas.box(QRectF(0, half.y() - _RADIUS, self.plan.width, half.height() + _RADIUS), work, _RADIUS)
            x = half.left() + 15 if work == "thinker" else half.right() - 15
            canvas.icon(icon, QPointF(x, half.center().y()), 18, "white")
        left, right = self.plan.bar("thinker").adjusted(27, 0, -3, 0), self.plan.bar("maker").adjusted(5, 0, -27, 0)
        if self.idle:
            bench = self.plan.bench(self.idle)
            canvas.box(bench, "neutral", 6, "cream", 1)
            left.setRight(bench.left() - 3)
            right.setLeft(bench.right() + 4)
        least = text_width(self.unemployed, LEGIBLE) * NARROWEST
        if room := next((room for room in (left, right) if room.width() >= least), None):
            canvas.text(room, self.unemployed, LEGIBLE, "white")

    def _space(self, canvas: Canvas, space: Space) -> None:
        """It is coloured by its kind of work, and a dual space half by each."""
        rect, works = self.plan.rect(space), works_of(space)
        outline = QPainterPath()
        if space.kind == "utility":
            outline.addRoundedRect(inset(rect, -1), 6, 6)
        else:
            outline.addPolygon(_octagon(rect.center(), rect.width() / 2 / math.cos(math.pi / 8)))
            outline.closeSubpath()
        for index, work in enumerate(works):
            width = (rect.width() + 2) / len(works)
            part = QRectF(rect.x() - 1 + index * width, rect.y() - 1, width, rect.height() + 2)
            with canvas.within(part):
                canvas.style(f"{work}-deep")
                canvas.painter.drawPath(outline)
            middle = (part.center() * 5 + rect.center()) / 6
            canvas.icon(WORK_ICON[work], middle, rect.width() * (0.52 if len(works) == 1 else 0.4), f"{work}-light")
        if space.kind == "utility":  # notches mark off a corner for each colour
            canvas.style(None, "cream", 1.4, opacity=0.7)
            for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                reach = way * rect.width() / 2
                canvas.painter.drawLine(rect.center() + reach, rect.center() + reach * 0.8)
        canvas.style(None, *(("cream", 1.6) if space.kind == "utility" else ("barrier-light", 2.2)))
        canvas.painter.drawPath(outline)


def works_of(space: Space) -> tuple[Work, ...]:
    return tuple(work for work in WORK_ICON if space.side in (work, "dual"))


@value
class WorkBadge:
    """Repeats a space's kind of work at its corner, while a piece covers its middle."""

    work: Work

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.disc(rect, f"{self.work}-light", "night", 1.2)
        canvas.icon(WORK_ICON[self.work], rect.center(), rect.width() * 0.74, "night")


def _octagon(centre: QPointF, radius: float) -> QPolygonF:
    corners = (math.pi * (2 * corner + 1) / 8 for corner in range(8))
    return QPolygonF([centre + QPointF(math.cos(angle), math.sin(angle)) * radius for angle in corners])


def paint_barrier(canvas: Canvas, centre: QPointF, radius: float) -> None:
    """An octagon, like a stop sign."""
    canvas.style("barrier", "barrier-light", 2.5)
    canvas.painter.drawPolygon(_octagon(centre, radius))


def paint_arrow(canvas: Canvas, line: QLineF, role: str, width: float, dashed: bool = False) -> None:
    along = line.unitVector()
    head = 4 + 2.2 * width
    step = QPointF(along.dx(), along.dy()) * head
    across = QPointF(-step.y(), step.x()) * 0.55
    if line.length() > head + width:
        canvas.style(None, role, width)
        if dashed:
            pen = canvas.painter.pen()
            pen.setDashPattern([2.2, 2])
            canvas.painter.setPen(pen)
        canvas.painter.drawLine(line.p1(), line.p2() - step)
    canvas.style(role)
    canvas.painter.drawPolygon(QPolygonF([line.p2(), line.p2() - step + across, line.p2() - step - across]))


def placard_face(pack: Pack, sphere: Sphere, size: QSizeF = PLACARD, name_size: int = LEGIBLE) -> PlacardFace:
    def make() -> PlacardFace:
        return PlacardFace(sphere, sphere_name(sphere), placard_plan(pack, sphere, size, name_size), _("Unemployed"))

    return printed(pack, (sphere, size.width(), size.height(), name_size), make)


@value
class LitArrow:
    """An arrow that can be chosen. Its item covers the whole placard."""

    line: QLineF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_arrow(canvas, self.line, "white", 4.5)
