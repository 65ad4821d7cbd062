"""Colours and symbols. Faces name a role, such as "panel" or "gold", and the theme in use gives its colour."""

from typing import Final

from PySide6.QtGui import QColor

from ptx_desktop.rules.components import Colour, PlayerColour, Work

# Printed pieces look the same in both themes. "on-x" is the text that goes on x.
_PIECES: Final = {
    "gold": "#e0ac1c",
    "on-gold": "#251b00",
    "gold-ink": "#8a6400",
    "green": "#1f7f4a",
    "on-green": "#ffffff",
    "green-ink": "#1f7f4a",
    "blue": "#2570cf",
    "on-blue": "#ffffff",
    "blue-ink": "#2067c0",
    "orange": "#c84a10",
    "on-orange": "#ffffff",
    "orange-ink": "#b9430d",
    "neutral": "#5d6675",
    "on-neutral": "#ffffff",
    "player-blue": "#2457f0",
    "player-black": "#23252d",
    "player-pink": "#f58bc4",
    "player-red": "#d92632",
    "paper": "#f8f4ea",
    "ending-paper": "#fdeccb",
    "ink": "#1b2230",
    "faint-ink": "#596273",
    "placard": "#e4e8f0",
    "barrier": "#f6dcd9",
    "barrier-line": "#b3261e",
    "thinker": "#6a45c2",
    "thinker-wash": "#d9d0ee",
    "maker": "#087584",
    "maker-wash": "#c3e0e1",
    "ability-wash": "#e3dcf6",
    "ability-ink": "#33246b",
    "capital": "#dcefe2",
    "wealth": "#f2efdc",
    "debt": "#f3dddd",
    "white": "#ffffff",
    "black": "#101217",
    "hazard": "#f3c431",
    "tick": "#0b7a5c",
    "placard-light": "#00a878",
    "shadow": "#50000000",
}
THEMES: Final[dict[str, dict[str, str]]] = {
    "dark": {
        **_PIECES,
        "table": "#101823",
        "bar": "#1b2432",
        "panel": "#1d2634",
        "raised": "#2d394d",
        "line": "#38465c",
        "popup": "#0a0f17",
        "veil": "#b4080c13",
        "text": "#f1f4f9",
        "muted": "#a9b4c6",
        "disabled": "#66738a",
        "accent": "#5ff0c6",
        "on-accent": "#06251d",
        "good": "#5ff0c6",
        "warning": "#ffc466",
        "on-warning": "#2b1c00",
        "danger": "#ff8a80",
        "ability": "#cbbcff",
    },
    "light": {
        **_PIECES,
        "table": "#c9d1de",
        "bar": "#f6f8fb",
        "panel": "#f1f4f9",
        "raised": "#dce2ec",
        "line": "#9ca8bb",
        "popup": "#ffffff",
        "veil": "#a0303a4a",
        "text": "#161d29",
        "muted": "#49546a",
        "disabled": "#939eb1",
        "accent": "#006b56",
        "on-accent": "#ffffff",
        "good": "#006b56",
        "warning": "#8a4b00",
        "on-warning": "#ffffff",
        "danger": "#b3261e",
        "ability": "#4d33a6",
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


use_theme("dark")
