"""A small picture for each lesson and puzzle."""

from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.canvas import Canvas, square
from ptx_desktop.look.views import FaceView
from ptx_desktop.rules.components import Card, Colour
from ptx_desktop.teaching.first_game import FIRST_GAME

_SIZE: Final = QSizeF(96, 60)
_SUBJECTS: Final[dict[str, tuple[Colour, str]]] = {
    "first-idea": ("gold", "lightbulb-on"),
    "money": ("green", "hand-coin"),
    "work": ("orange", "hammer-wrench"),
    "research": ("blue", "flask"),
    "heat": ("orange", "fire"),
    "patents": ("gold", "seal-variant"),
    "imports": ("blue", "ferry"),
    "impacts": ("orange", "meteor"),
    "regimes": ("green", "bank"),
    "endings": ("gold", "flag-checkered"),
    "exoglobals": ("blue", "robot"),
    FIRST_GAME: ("green", "chess-knight"),
    "change-of-climate": ("green", "weather-windy"),
    "fifth-office": ("gold", "office-building"),
    "last-page": ("blue", "book-open-variant"),
    "hostile-takeover": ("orange", "briefcase"),
    "still-waters": ("blue", "waves"),
}


class _Vignette(NamedTuple):
    illustration: Illustration

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.illustration.paint(canvas, rect, 9, focus=square(rect.center(), rect.height() * 0.8), vivid=True)


def course_picture(name: str) -> FaceView:
    """`name` is the lesson's or the puzzle's id."""
    colour, emblem = _SUBJECTS.get(name, ("blue", "puzzle"))
    view = FaceView(_SIZE, _Vignette(illustration_of(Card(0, name, colours=(colour, colour), emblem=(emblem,)))))
    view.setFixedSize(_SIZE.toSize())
    return view
