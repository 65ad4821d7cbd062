"""An event as the table shows it, on the way from one position to the next."""

from enum import Enum, auto
from typing import NamedTuple

from ptx_desktop.controller.display import Display
from ptx_desktop.controller.spots import Spot
from ptx_desktop.sound.orders import Sound


class Motion(Enum):
    """What moves, besides the pieces going to their places. `table/motions/` says how."""

    # An idea is commercialized
    RISE = auto()
    IMPACT = auto()
    SLIDE = auto()
    # Great events
    FOUND = auto()
    SOLVE = auto()
    QUAKE = auto()
    SLUMP = auto()
    BLAST = auto()
    DAWN = auto()
    CRUMBLE = auto()
    # The ending
    CURTAIN = auto()
    TURN_OVER = auto()
    COUNT = auto()
    CROWN = auto()
    TELL = auto()


class Banner(NamedTuple):
    """Words across the market. `role` is their colour's."""

    text: str
    icon: str
    role: str
    detail: str = ""


class Tag(NamedTuple):
    """Words beside a seat's finance board."""

    seat: int
    text: str


class Cue(NamedTuple):
    """What marks an event on the table. The motion is aimed at the first ring."""

    rings: tuple[Spot, ...] = ()
    ring_role: str = "warning"
    banner: Banner | None = None
    tag: Tag | None = None
    motion: Motion | None = None
    sound: Sound | None = None


class Scene(NamedTuple):
    """The table just after an event."""

    display: Display
    cue: Cue
    pause: int  # in milliseconds, at normal speed
