"""A picture for each lesson, puzzle, part of the rules and group of settings."""

from typing import Final, NamedTuple

from PySide6.QtCore import QRectF

from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.canvas import Canvas, square
from ptx_desktop.rules.components import Card, Colour

# By the ids of lessons, puzzles, endings and sections of the reference.
_SUBJECTS: Final[dict[tuple[Colour, str], str]] = {
    ("gold", "lightbulb-on"): "first-idea overview commercialize",
    ("gold", "seal-variant"): "patents",
    ("gold", "flag-checkered"): "endings scoring plurality",
    ("gold", "office-building"): "fifth-office companies tycoon",
    ("gold", "head-sync"): "second-thoughts advice",
    ("gold", "calendar-star"): "daily",
    ("gold", "trophy"): "hard house-rules",
    ("gold", "timer-sand"): "finishing",
    ("gold", "dna"): "cards viability abilities",
    ("green", "hand-coin"): "money fundraise syndicate",
    ("green", "bank"): "regimes",
    ("green", "chess-knight"): "first-game turn gestures beginner",
    ("green", "weather-windy"): "change-of-climate",
    ("green", "sprout"): "opening",
    ("blue", "ship-wheel"): "steering",
    ("orange", "chess-king"): "first-solo",
    ("green", "account-multiple"): "team",
    ("green", "medal"): "easy",
    ("green", "home"): "shelter resilience-and-defusal",
    ("green", "bullhorn"): "groundswell placate",
    ("blue", "flask"): "research",
    ("blue", "ferry"): "imports import",
    ("blue", "robot"): "exoglobals solo exoglobal-turn exoglobal-icons",
    ("blue", "waves"): "still-waters surge",
    ("blue", "link-variant"): "missing-link",
    ("blue", "earth"): "hidden-sphere",
    ("blue", "chart-line"): "recession",
    ("orange", "hammer-wrench"): "work hire",
    ("orange", "shield"): "blocking",
    ("orange", "fire"): "heat",
    ("orange", "meteor"): "impacts disruption",
    ("orange", "briefcase"): "hostile-takeover",
    ("orange", "radioactive"): "fallout nuclear-exchange",
    ("orange", "cube"): "pieces setup",
    ("blue", "infinity"): "singularity",
    ("orange", "scale-unbalanced"): "tipping-point",
    ("blue", "palette"): "display",
    ("orange", "music"): "sound",
}
_SUBJECT_OF: Final = {name: subject for subject, names in _SUBJECTS.items() for name in names.split()}
_OTHERWISE: Final[tuple[Colour, str]] = ("blue", "book-open-variant")


class TopicPicture(NamedTuple):
    """Of any shape, with its emblem in the middle. No text may lie on it."""

    name: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour, emblem = _SUBJECT_OF.get(self.name, _OTHERWISE)
        illustration = illustration_of(Card(0, self.name, colours=(colour, colour), emblem=(emblem,)))
        illustration.paint(canvas, rect, 9, focus=square(rect.center(), rect.height() * 0.8), vivid=True)
