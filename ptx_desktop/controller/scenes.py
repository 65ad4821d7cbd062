"""An event as the table shows it, on the way from one position to the next."""

from typing import NamedTuple

from ptx_desktop.controller.display import Display
from ptx_desktop.controller.spots import Spot


class Banner(NamedTuple):
    """Words across the market. `role` is their colour's."""

    text: str
    icon: str
    role: str


class Tag(NamedTuple):
    """Words beside a seat's finance board."""

    seat: int
    text: str


class Cue(NamedTuple):
    """What marks an event on the table."""

    rings: tuple[Spot, ...] = ()
    ring_role: str = "warning"
    banner: Banner | None = None
    tag: Tag | None = None


class Scene(NamedTuple):
    """The table just after an event."""

    display: Display
    cue: Cue
    pause: int  # in milliseconds, at normal speed
