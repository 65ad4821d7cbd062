"""The faces that show where a game stands: actions, the regime, patents, viable pairs, problems and endings."""

from itertools import combinations, pairwise
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.regimes import regime_illustration
from ptx_desktop.look.canvas import (
    ENLARGED,
    LEFT,
    LEGIBLE,
    RIGHT,
    Canvas,
    common_size,
    condensing,
    square,
    text_height,
    text_width,
)
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import Colour, Regime

_CHIT_ICON: Final = 16
_HEADING_CONDENSED: Final = 0.86
_BANNER_EMBLEM: Final = 74
_BANNER_CONDENSED: Final = 0.86  # its text narrows this much to save a line


@value
class ActionPips:
    left: int
    total: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        for index in range(self.total):
            pip = square(QPointF(11 + index * 24, rect.center().y()), 18)
            canvas.disc(pip, "accent" if index < self.left else None, "accent", 2)


@value
class RegimeFace:
    """The regime's banner. With no `effect` it is a single line."""

    regime: Regime
    name: str
    effect: str
    size: int = LEGIBLE

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side = min(_BANNER_EMBLEM, rect.height() - 6)
        emblem = square(QPointF(rect.right() - side / 2 - 5, rect.center().y()), side)
        canvas.box(rect.translated(0, 2), "shadow", 12)
        regime_illustration(self.regime).paint(canvas, rect, 12, focus=emblem)
        shade = QRectF(rect.x(), rect.y(), emblem.x() - rect.x() + 14, rect.height())
        canvas.wash(shade, ((0, "night", 0.72), (0.9, "night", 0.62), (1, "night", 0)), 12, across=True)
        canvas.box(rect, None, 12, "white", 1, opacity=0.16)
        words = QRectF(rect.x() + 12, rect.y(), emblem.x() - rect.x() - 14, rect.height())
        if not self.effect:
            canvas.text(words, self.name, self.size + 7, "cream", bold=True)
            return
        for size in range(self.size, LEGIBLE - 1, -1):
            effect = words.adjusted(0, size + 20, 0, -3)
            fewest = text_height(self.effect, effect.width() / _BANNER_CONDENSED, size)
            if fewest <= effect.height():
                effect.setHeight(fewest)
                break
        canvas.text(QRectF(words.x(), words.y() + 7, words.width(), size + 13), self.name, size + 7, "cream", bold=True)
        canvas.paragraph(effect, self.effect, size, "cream")


@value
class PatentFace:
    colour: Colour
    worth: str
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.colour, 7)
        canvas.box(rect.adjusted(3, self.size + 7, -3, -3), "night", 5, opacity=0.4)
        words = QRectF(21, 1, rect.width() - 25, self.size + 6)
        canvas.icon(COLOUR_ICON[self.colour], QPointF(12, words.center().y()), 16, f"on-{self.colour}")
        size = common_size([(self.worth, words.width())], self.size, True)
        canvas.condensed(words, self.worth, size, f"on-{self.colour}", True, RIGHT)


@value
class PairFace:
    """Two colours, with a badge for whatever using them gives up."""

    colours: tuple[Colour, Colour]
    badge: str | None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        width = rect.width() / 2
        for index, colour in enumerate(self.colours):
            half = QRectF(rect.x() + index * width, rect.y(), width, rect.height())
            with canvas.within(half):
                canvas.box(rect, colour, 6)
            canvas.icon(COLOUR_ICON[colour], half.center(), min(17, width - 2), f"on-{colour}")
        if self.badge:
            place = square(QPointF(rect.center().x(), rect.bottom() - 4), 16)
            canvas.disc(place, "white", "ink", 1)
            canvas.icon(self.badge, place.center(), 12, "ink")


@value
class ProblemsFace:
    """A sphere's unsolved problems: how many chits are left, and their names in the lines that are most even."""

    colour: Colour
    count: int
    names: tuple[str, ...]
    rows: int
    size: int
    heading: str  # the count in words, for which the bare number stands if room is short

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, f"{self.colour}-deep", 9, self.colour, 1.2)
        tag_size = max(LEGIBLE, self.size - 2)
        for heading, icon in ((self.heading, _CHIT_ICON), (self.heading, 0), (str(self.count), _CHIT_ICON)):
            indent = icon + text_width(heading, tag_size, True) * _HEADING_CONDENSED + 13
            lines = self._lines(indent)
            widths = [(line, rect.width() - 8 - (0 if index else indent)) for index, line in enumerate(lines)]
            if all(condensing(text_width(line, LEGIBLE), width) for line, width in widths):
                break
        size = common_size(widths, self.size, share=ENLARGED)
        pitch = min(self.size + 4.0, (rect.height() - 4) / len(lines))
        row = QRectF(rect.x() + 5, rect.center().y() - pitch * len(lines) / 2, rect.width() - 8, pitch)
        tag = QRectF(row.x() - 1, row.y() + 1, indent - 4, pitch - 2)
        canvas.box(tag, self.colour, 5)
        if icon:
            canvas.icon("puzzle", QPointF(tag.x() + 11, tag.center().y()), 15, f"on-{self.colour}")
        canvas.condensed(tag.adjusted(icon + 5, 0, -4, 0), heading, tag_size, f"on-{self.colour}", bold=True)
        for index, line in enumerate(lines):
            place = row.adjusted(0 if index else indent, 0, 0, 0).translated(0, index * pitch)
            canvas.condensed(place, line, size, "cream")

    def _lines(self, indent: float) -> list[str]:
        names = sorted(self.names, key=lambda name: -text_width(name, self.size))

        def widest(lines: list[str]) -> float:
            return max(text_width(line, self.size) + (0 if index else indent) for index, line in enumerate(lines))

        breaks = combinations(range(1, len(names)), max(0, min(self.rows, len(names)) - 1))
        ways = (
            [" · ".join(order[start:end]) for start, end in pairwise((0, *at, len(names)))]
            for at in breaks
            for order in (names, names[::-1])
        )
        return min(ways, key=widest)


@value
class EndingMeter:
    """An ending's name and nearness, over a bar that fills as it comes closer."""

    BAR = 6
    label: str
    nearness: str
    lit: int
    pips: int
    role: str
    size: int = LEGIBLE

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        words = rect.adjusted(0, -2, 0, -self.BAR)
        label, nearness = text_width(self.label, self.size, True), text_width(self.nearness, self.size)
        split = (words.width() - 8) * label / (label + nearness)
        canvas.condensed(QRectF(words.x(), words.y(), split, words.height()), self.label, self.size, "text", bold=True)
        imminent = self.lit >= self.pips - 1
        ink = "danger" if imminent else "muted"
        canvas.condensed(words.adjusted(split + 8, 0, 0, 0), self.nearness, self.size, ink, align=RIGHT)
        pitch = (rect.width() + 3) / self.pips
        for index in range(self.pips):
            pip = QRectF(rect.x() + index * pitch, rect.bottom() - 5, pitch - 3, 4)
            canvas.box(pip, self.role if index < self.lit else "line", 2, opacity=1 if index < self.lit else 0.6)


@value
class Notice:
    """A warning in a box."""

    MARGINS = 37
    text: str
    role: str
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "popup", 8, self.role, 1.5)
        canvas.icon("alert", QPointF(rect.x() + 16, rect.center().y()), 19, self.role)
        canvas.paragraph(rect.adjusted(self.MARGINS - 6, 0, -6, 0), self.text, self.size, self.role, True, LEFT)
