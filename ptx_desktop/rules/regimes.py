"""The cutting edge and the regime that it sets (H)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ptx_desktop.rules.components import SPHERE_OF, Colour, Regime, Sphere
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.state import State

CUTTING_EDGE: Final = 3
REGIME_OF: Final[dict[Colour, Regime]] = {
    "gold": "transbiology",
    "green": "group-dynamics",
    "blue": "computing",
    "orange": "assembly",
}
DOMINANT_SPHERE: Final[dict[Regime, Sphere]] = {regime: SPHERE_OF[colour] for colour, regime in REGIME_OF.items()}


@dataclass(frozen=True)
class RegimeChanged(Event):
    kind = "regime-changed"
    rule = "H2"
    headline = True
    regime: Regime


def regime_of(colours: Sequence[Colour]) -> Regime:
    """Among the newest three colours, two alike set their regime and three a paradigm shift (H2)."""
    edge = colours[-CUTTING_EDGE:]
    for colour in edge:
        if edge.count(colour) == CUTTING_EDGE:
            return "paradigm-shift"
        if edge.count(colour) == 2:
            return REGIME_OF[colour]
    return "globalization"


def update(state: State, seat: int) -> None:
    """Call after any change to the Splay."""
    regime = regime_of([entry.colour for entry in state.splay])
    if regime != state.regime:
        state.regime = regime
        state.emit(RegimeChanged, seat, regime)
