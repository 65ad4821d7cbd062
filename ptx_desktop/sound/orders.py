"""The sounds that there are, and what the mixer can be told to do with them."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from ptx_desktop.bundled import bundled

if TYPE_CHECKING:  # the sound process is 2 MiB smaller without the rules
    from ptx_desktop.rules.components import Regime

RATE: Final = 32_000  # frames a second
CHANNELS: Final = 2


class Sound(Enum):
    """Each value is the name of its file."""

    # Routine
    PICK_UP = "pick-up"
    PLACE = "place"
    CARD = "card"
    PAY = "pay"
    REFUSE = "refuse"
    TAKE_BACK = "take-back"
    YOUR_TURN = "your-turn"
    # Great events
    COMMERCIALIZE = "commercialize"
    IMPACT = "impact"
    SPLAY = "splay"
    REGIME = "regime"
    COMPANY = "company"
    SOLVED = "solved"
    DISRUPTION = "disruption"
    RECESSION = "recession"
    NUCLEAR = "nuclear"
    LOSS = "loss"
    # The ending
    ENDING = "ending"
    POINT = "point"
    WINNER = "winner"


class Play(NamedTuple):
    sound: Sound


class Ambience(NamedTuple):
    """Fade to a regime's loop, or with None to silence. It fades out by itself unless this is said again in time."""

    regime: Regime | None
    seconds: float = 0


class Volumes(NamedTuple):
    """From 0 to 1, as the settings give them."""

    effects: float
    ambience: float


Order = Play | Ambience | Volumes


def file_of(source: Sound | Regime) -> Path:
    name = source.value if isinstance(source, Sound) else f"ambience-{source}"
    return bundled("resources") / "sounds" / f"{name}.ogg"
