"""Colours and symbols. Faces name a role, such as "panel" or "gold", and the theme in use gives its colour."""

from typing import Final

from PySide6.QtGui import QColor

from ptx_desktop.rules.components import Colour, PlayerColour, Work

# Printed pieces look the same in both themes. "on-x" is the text that goes on x, "x-light" shows on a dark picture,
# and "x-deep" is a dark ground.
_PIECES: Final = {
    "gold": "#e6b01e",
    "on-gold": "#251b00",
    "gold-light": "#ffd666",
    "gold-deep": "#3d2c08",
    "green": "#1a8450",
    "on-green": "#ffffff",
    "green-light": "#86e6a8",
    "green-deep": "#0b3023",
    "blue": "#2470d8",
    "on-blue": "#ffffff",
    "blue-light": "#8fcbff",
    "blue-deep": "#0d2550",
    "orange": "#cc4a10",
    "on-orange": "#ffffff",
    "orange-light": "#ffab78",
    "orange-deep": "#42170c",
    "neutral": "#5d6675",
    "on-neutral": "#ffffff",
    "neutral-light": "#c9d1e0",
    "neutral-deep": "#1c2130",
    "player-blue": "#2457f0",
    "player-black": "#23252d",
    "player-pink": "#f58bc4",
    "player-red": "#d92632",
    "night": "#0a0c1a",
    "cream": "#fff8ea",
    "cream-muted": "#cdd0e0",
    "paper": "#f8f4ea",
    "ink": "#1b2230",
    "faint-ink": "#596273",
    "placard": "#161b30",
    "barrier": "#3c1019",
    "barrier-line": "#c22a26",
    "barrier-light": "#ff7d73",
    "thinker": "#6a45c2",
    "thinker-light": "#c9b0ff",
    "thinker-deep": "#35226e",
    "maker": "#087584",
    "maker-light": "#5fe3ee",
    "maker-deep": "#06434d",
    "ability-band": "#35247a",
    "on-ability-band": "#f0eaff",
    "white": "#ffffff",
    "black": "#101217",
    "hazard": "#f3c431",
    "tick": "#0b7a5c",
    "placard-light": "#5ff0c6",
    "shadow": "#50000000",
}
THEMES: Final[dict[str, dict[str, str]]] = {
    "dark": {
        **_PIECES,
        "table": "#0d0f1f",
        "bar": "#0b0d1a",
        "panel": "#161a2e",
        "glass": "#e0111427",
        "raised": "#2b3350",
        "line": "#39415f",
        "popup": "#090b16",
        "veil": "#b4060812",
        "text": "#f5f4f8",
        "muted": "#b2b9d0",
        "disabled": "#69718f",
        "accent": "#5ff0c6",
        "on-accent": "#06251d",
        "good": "#5ff0c6",
        "warning": "#ffc466",
        "on-warning": "#2b1c00",
        "danger": "#ff8a80",
        "ability": "#cbbcff",
        "coach": "#ffc85c",
    },
    "light": {
        **_PIECES,
        "table": "#ded8cf",
        "bar": "#fbf8f2",
        "panel": "#f8f4ec",
        "glass": "#e8fcf9f3",
        "raised": "#e6dfd2",
        "line": "#aaa295",
        "popup": "#fffdf8",
        "veil": "#a0262636",
        "text": "#1a1b2b",
        "muted": "#4b4d63",
        "disabled": "#9b978f",
        "accent": "#006653",
        "on-accent": "#ffffff",
        "good": "#006653",
        "warning": "#854700",
        "on-warning": "#ffffff",
        "danger": "#ad221b",
        "ability": "#4d33a6",
        "coach": "#854700",
    },
}

COLOUR_ICON: Final[dict[Colour, str]] = {"gold": "dna", "green": "account-group", "blue": "cloud", "orange": "cog"}
PLAYER_ICON: Final[dict[PlayerColour, str]] = {
    "blue": "circle",
    "black": "star",
    "pink": "rhombus",
    "red": "plus-thick",
}
WORK_ICON: Final[dict[Work, str]] = {"thinker": "lightbulb-on", "maker": "hand-back-right"}

_palette: dict[str, QColor] = {}


def use_theme(name: str) -> None:
    _palette.update({role: QColor(value) for role, value in THEMES[name].items()})


def colour(role: str, opacity: float = 1.0) -> QColor:
    """Not to be changed in place."""
    if opacity == 1:
        return _palette[role]
    result = QColor(_palette[role])
    result.setAlphaF(result.alphaF() * opacity)
    return result


def is_dark() -> bool:
    return _palette["table"].lightnessF() < 0.5


use_theme("dark")
