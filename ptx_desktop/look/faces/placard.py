"""A sphere's placard: its place, with its spaces, arrows and unemployment bar."""

import math
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF

from ptx_desktop.look.art.places import paint_place
from ptx_desktop.look.canvas import CENTRE, LEGIBLE, Canvas, inset, square
from ptx_desktop.look.faces.placard_plan import HEAD, PlacardPlan
from ptx_desktop.look.faces.printed import printed
from ptx_desktop.look.theme import COLOUR_ICON, WORK_ICON
from ptx_desktop.rules.components import COLOUR_OF, PLAYER_COLOURS, Pack, Space, Sphere
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import sphere_name

PLACARD: Final = QSizeF(276, 236)
TITLE_LEFT: Final = 29
_RADIUS: Final = 10
_BADGE: Final = 19


def placard_plan(pack: Pack, sphere: Sphere, size: QSizeF = PLACARD, name_size: int = LEGIBLE) -> PlacardPlan:
    spaces = tuple(space for space in pack.spaces if space.sphere == sphere)
    names = tuple(pack_text(pack, space.name) for space in spaces)
    return PlacardPlan(spaces, names, size.width(), size.height(), name_size)


@dataclass(frozen=True)
class PlacardFace:
    sphere: Sphere
    title: str
    plan: PlacardPlan
    unemployed: str
    price_width: float = 0  # kept clear at the right of its title

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        plan, colour = self.plan, COLOUR_OF[self.sphere]
        with canvas.fitting(QSizeF(plan.width, plan.height), rect) as whole:
            canvas.box(whole.translated(0, 2), "shadow", _RADIUS)
            canvas.box(QRectF(0, 0, plan.width, 2 * HEAD), colour, _RADIUS)
            self._bar(canvas)
            paint_place(canvas, QRectF(0, HEAD, plan.width, plan.bar("maker").top() - HEAD), self.sphere)
            canvas.box(whole, None, _RADIUS, "white", 1, opacity=0.16)
            canvas.icon(COLOUR_ICON[colour], QPointF(15, HEAD / 2), 19, f"on-{colour}")
            title = QRectF(TITLE_LEFT, 0, plan.width - TITLE_LEFT - self.price_width - 6, HEAD)
            canvas.text(title, self.title, 17, f"on-{colour}", bold=True)
            for space in plan.spaces:
                for arrow in space.arrows:
                    line = plan.arrow(space, arrow)
                    paint_arrow(canvas, line, f"{arrow.work}-light", 2.8, dashed=arrow.work == "thinker")
            for space, name in zip(plan.spaces, plan.names, strict=True):
                self._space(canvas, space)
                canvas.condensed(plan.label(space), name, plan.name_size, "cream", align=CENTRE)

    def _bar(self, canvas: Canvas) -> None:
        for work, icon in WORK_ICON.items():
            half = self.plan.bar(work)
            with canvas.within(half):
                canvas.box(QRectF(0, half.y() - _RADIUS, self.plan.width, half.height() + _RADIUS), work, _RADIUS)
            x = half.left() + 15 if work == "thinker" else half.right() - 15
            canvas.icon(icon, QPointF(x, half.center().y()), 18, "white")
        canvas.text(self.plan.bar("thinker").adjusted(28, 0, -3, 0), self.unemployed, LEGIBLE, "white")

    def _space(self, canvas: Canvas, space: Space) -> None:
        """Its kinds of work are badges beside it, which no piece covers: the thinker's left, the maker's right."""
        rect = self.plan.rect(space)
        if space.kind == "utility":
            canvas.box(inset(rect, -1), "night", 6, opacity=0.6)
            for player in PLAYER_COLOURS:
                corner = inset(self.plan.quadrant(space, player), 2.5)
                canvas.box(corner, "neutral-light" if player == "black" else f"player-{player}", 3, opacity=0.26)
            canvas.box(inset(rect, -1), None, 6, "cream-muted", 1.8)
        else:
            paint_barrier(canvas, rect.center(), rect.width() / 2 / math.cos(math.pi / 8))
        for work, side in (("thinker", -1), ("maker", 1)):
            if space.side in (work, "dual"):
                centre = rect.center() + QPointF(side * (rect.width() / 2 + 4), 0)
                centre.setX(min(max(centre.x(), _BADGE / 2 + 1), self.plan.width - _BADGE / 2 - 1))
                canvas.disc(square(centre, _BADGE), f"{work}-light", "night", 1.2)
                canvas.icon(WORK_ICON[work], centre, 13, "night")


def paint_barrier(canvas: Canvas, centre: QPointF, radius: float) -> None:
    """An octagon, like a stop sign."""
    corners = (math.pi * (2 * corner + 1) / 8 for corner in range(8))
    canvas.style("barrier", "barrier-light", 2.5)
    canvas.painter.drawPolygon(QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius for a in corners]))


def paint_arrow(canvas: Canvas, line: QLineF, role: str, width: float, dashed: bool = False) -> None:
    along = line.unitVector()
    head = 4 + 2.2 * width
    step = QPointF(along.dx(), along.dy()) * head
    across = QPointF(-step.y(), step.x()) * 0.55
    if line.length() > head + width:
        canvas.style(None, role, width)
        if dashed:
            pen = canvas.painter.pen()
            pen.setDashPattern([0.7, 2])
            canvas.painter.setPen(pen)
        canvas.painter.drawLine(line.p1(), line.p2() - step)
    canvas.style(role)
    canvas.painter.drawPolygon(QPolygonF([line.p2(), line.p2() - step + across, line.p2() - step - across]))


def placard_face(pack: Pack, sphere: Sphere, size: QSizeF = PLACARD, name_size: int = LEGIBLE) -> PlacardFace:
    def make() -> PlacardFace:
        return PlacardFace(sphere, sphere_name(sphere), placard_plan(pack, sphere, size, name_size), _("Unemployed"))

    return printed(pack, (sphere, size.width(), size.height(), name_size), make)


@dataclass(frozen=True)
class LitArrow:
    """An arrow that can be chosen. Its item covers the whole placard."""

    line: QLineF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_arrow(canvas, self.line, "white", 4.5)
