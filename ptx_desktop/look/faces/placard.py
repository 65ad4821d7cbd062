"""A sphere's placard: its spaces, arrows and unemployment bar."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF

from ptx_desktop.look.canvas import CENTRE, Canvas, inset, square, text_width
from ptx_desktop.look.faces.printed import printed
from ptx_desktop.look.theme import COLOUR_ICON, WORK_ICON
from ptx_desktop.rules.components import (
    COLOUR_OF,
    PLAYER_COLOURS,
    UNEMPLOYMENT,
    Arrow,
    Pack,
    PlayerColour,
    Space,
    Sphere,
    Work,
)
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import sphere_name

PLACARD: Final = QSizeF(276, 240)
SPACE: Final = 48
_TIER_Y: Final = {"top": 75, "middle": 147}
_BAR_Y: Final = 208
_NAME_SIZE: Final = 14


@dataclass(frozen=True)
class PlacardPlan:
    """Where things lie on a placard whose corner is the origin."""

    spaces: tuple[Space, ...]
    names: tuple[str, ...]

    @cached_property
    def _cells(self) -> dict[str, QRectF]:
        return {space.id: self._cell(space) for space in self.spaces}

    def cell(self, space: Space) -> QRectF:
        return self._cells[space.id]

    def _cell(self, space: Space) -> QRectF:
        """A space's share of its tier, wider for a longer name."""
        tier = [other for other in self.spaces if other.tier == space.tier]
        names = [self.names[self.spaces.index(other)] for other in tier]
        widths = [max(SPACE + 12, min(110, text_width(name, _NAME_SIZE) + 6)) for name in names]
        scale = (PLACARD.width() - 4) / sum(widths)
        index = tier.index(space)
        return QRectF(2 + sum(widths[:index]) * scale, _TIER_Y[space.tier] - 35, widths[index] * scale, 70)

    @cached_property
    def staggered(self) -> bool:
        """Whether the middle tier's names are too long for one line, and so alternate between two."""
        names = [name for space, name in zip(self.spaces, self.names, strict=True) if space.tier == "middle"]
        return sum(text_width(name, _NAME_SIZE) + 4 for name in names) > PLACARD.width() + 4

    def label(self, space: Space) -> QRectF:
        cell = self.cell(space)
        if space.tier == "top" or not self.staggered:
            return QRectF(cell.x() + 2, 32 if space.tier == "top" else 172, cell.width() - 4, 18)
        index = [other for other in self.spaces if other.tier == "middle"].index(space)
        width = min(text_width(self.names[self.spaces.index(space)], _NAME_SIZE) + 1, 1.7 * cell.width())
        left = min(max(2, cell.center().x() - width / 2), PLACARD.width() - 2 - width)
        return QRectF(left, 169 if index % 2 == 0 else 183, width, 16)

    def rect(self, space: Space) -> QRectF:
        cell = self.cell(space)
        return square(cell.center(), min(SPACE, cell.width() - 4))

    def quadrant(self, space: Space, player: PlayerColour) -> QRectF:
        """A colour's corner of a utility."""
        rect, index = self.rect(space), PLAYER_COLOURS.index(player)
        half = rect.width() / 2
        row, column = divmod(index, 2)
        return QRectF(rect.x() + column * half, rect.y() + row * half, half, half)

    @staticmethod
    def bar(work: Work) -> QRectF:
        half = PLACARD.width() / 2 - 7
        return QRectF(6 if work == "thinker" else half + 8, _BAR_Y, half, 27)

    def arrow(self, space: Space, arrow: Arrow) -> QLineF:
        """Two arrows between the same places run side by side, the thinker's on the left."""
        start = self.rect(space).center()
        twins = sum(other.to == arrow.to for other in space.arrows) > 1
        aside = QPointF(-7 if arrow.work == "thinker" else 7, 0) if twins else QPointF()
        if arrow.to == UNEMPLOYMENT:
            bar = self.bar(arrow.work)
            end = QPointF(min(max(start.x() + aside.x(), bar.left() + 10), bar.right() - 10), bar.top())
            return QLineF(QPointF(start.x() + aside.x(), 198 if self.staggered else 190), end)
        end = self.rect(next(other for other in self.spaces if other.id == arrow.to)).center()
        lean = QPointF(max(-12.0, min(12.0, (end.x() - start.x()) / 5)), 0)
        return QLineF(start + QPointF(0, 24) + lean + aside, end - QPointF(0, 25) - lean + aside)


def placard_plan(pack: Pack, sphere: Sphere) -> PlacardPlan:
    spaces = tuple(space for space in pack.spaces if space.sphere == sphere)
    return PlacardPlan(spaces, tuple(pack_text(pack, space.name) for space in spaces))


@dataclass(frozen=True)
class PlacardFace:
    sphere: Sphere
    title: str
    plan: PlacardPlan
    unemployed: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour = COLOUR_OF[self.sphere]
        with canvas.fitting(PLACARD, rect):
            canvas.box(QRectF(0, 0, PLACARD.width(), 60), colour, 9)
            canvas.box(QRectF(0, 60, PLACARD.width(), PLACARD.height() - 60), "placard", 9)
            canvas.box(QRectF(0, 30, PLACARD.width(), 60), "placard", 0)
            canvas.icon(COLOUR_ICON[colour], QPointF(17, 15), 20, f"on-{colour}")
            canvas.text(QRectF(32, 0, 146, 30), self.title, 17, f"on-{colour}", bold=True)
            for work, icon in WORK_ICON.items():
                bar = self.plan.bar(work)
                canvas.box(bar, f"{work}-wash", 6)
                canvas.icon(
                    icon,
                    QPointF(bar.left() + 14 if work == "thinker" else bar.right() - 14, bar.center().y()),
                    19,
                    work,
                )
            canvas.text(self.plan.bar("thinker").adjusted(28, 0, -2, 0), self.unemployed, 14, "ability-ink")
            for space, name in zip(self.plan.spaces, self.plan.names, strict=True):
                self._space(canvas, space)
                canvas.text(self.plan.label(space), name, _NAME_SIZE, "ink", align=CENTRE)
                for arrow in space.arrows:
                    paint_arrow(canvas, self.plan.arrow(space, arrow), arrow.work, 2, dashed=arrow.work == "thinker")

    def _space(self, canvas: Canvas, space: Space) -> None:
        rect = self.plan.rect(space)
        if space.kind == "utility":
            for player in PLAYER_COLOURS:
                corner = inset(self.plan.quadrant(space, player), 0.5)
                canvas.box(corner, "white", 3)
                canvas.box(corner, f"player-{player}", 3, opacity=0.2)
                canvas.box(corner, None, 3, "faint-ink", 1, opacity=0.6)
            return
        paint_barrier(canvas, rect.center(), rect.width() / 2 / math.cos(math.pi / 8) - 1)
        kinds = [kind for kind in WORK_ICON if space.side in (kind, "dual")]
        for index, kind in enumerate(kinds):
            offset = QPointF((index - (len(kinds) - 1) / 2) * 18, 0)
            canvas.icon(WORK_ICON[kind], rect.center() + offset, 18, kind, 0.55)


def paint_barrier(canvas: Canvas, centre: QPointF, radius: float) -> None:
    """An octagon, like a stop sign."""
    corners = (math.pi * (2 * corner + 1) / 8 for corner in range(8))
    canvas.style("barrier", "barrier-line", 2.5)
    canvas.painter.drawPolygon(QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius for a in corners]))


def paint_arrow(canvas: Canvas, line: QLineF, role: str, width: float, dashed: bool = False) -> None:
    along = line.unitVector()
    step = QPointF(along.dx(), along.dy()) * (4 + 2.2 * width)
    across = QPointF(-step.y(), step.x()) * 0.55
    canvas.style(None, role, width, dashed)
    canvas.painter.drawLine(line.p1(), line.p2() - step)
    canvas.style(role)
    canvas.painter.drawPolygon(QPolygonF([line.p2(), line.p2() - step + across, line.p2() - step - across]))


def placard_face(pack: Pack, sphere: Sphere) -> PlacardFace:
    return printed(
        pack, sphere, lambda: PlacardFace(sphere, sphere_name(sphere), placard_plan(pack, sphere), _("Unemployed"))
    )


@dataclass(frozen=True)
class LitArrow:
    """An arrow that can be chosen. Its item covers the whole placard."""

    line: QLineF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_arrow(canvas, self.line, "tick", 4.5)
