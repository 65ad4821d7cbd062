"""The picture behind the start screens: a double helix of the four disciplines."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QWidget

from ptx_desktop.look.canvas import Canvas, square
from ptx_desktop.look.theme import COLOUR_ICON, colour
from ptx_desktop.rules.components import COLOURS

_RUNGS = 21
_TILT_DEGREES = 14
_TWIST = 0.42  # from one rung to the next, in radians


def paint_backdrop(widget: QWidget, across: float) -> None:
    """`across` is where the helix stands, as a share of the width."""
    rect = QRectF(widget.rect())
    centre = QPointF(rect.width() * across, rect.height() / 2)
    with QPainter(widget) as painter:
        light = QRadialGradient(centre, rect.height() * 0.9)
        light.setColorAt(0, colour("raised"))
        light.setColorAt(1, colour("table"))
        painter.fillRect(rect, light)
        painter.translate(centre)
        painter.rotate(_TILT_DEGREES)
        _helix(Canvas(painter), rect.height())


def _helix(canvas: Canvas, height: float) -> None:
    pitch, reach = height * 1.2 / _RUNGS, height * 0.2
    beads = []
    for rung in range(_RUNGS):
        angle, y = rung * _TWIST + 0.5, (rung - _RUNGS / 2 + 0.5) * pitch
        for strand, discipline in ((1, COLOURS[rung * 3 % 4]), (-1, COLOURS[(rung * rung + rung // 2 + 1) % 4])):
            end = QPointF(strand * reach * math.sin(angle), y)
            canvas.style(None, discipline, pitch * 0.13, opacity=0.4)
            canvas.painter.drawLine(QLineF(QPointF(0, y), end))
            beads.append((strand * math.cos(angle), end, discipline))
    for depth, place, discipline in sorted(beads, key=lambda bead: bead[0]):
        side, opacity = pitch * (0.78 + 0.26 * depth), 0.68 + 0.32 * depth
        canvas.box(square(place, side), "table", side * 0.24)
        canvas.box(square(place, side), discipline, side * 0.24, opacity=opacity)
        canvas.icon(COLOUR_ICON[discipline], place, side * 0.68, f"on-{discipline}", opacity)
