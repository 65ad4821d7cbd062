"""What the table reports of a player's hand and keys."""

from dataclasses import dataclass

from ptx_desktop.controller.commands import Command
from ptx_desktop.controller.spots import Spot


@dataclass(frozen=True)
class Drop:
    """A piece let go over a place, or over nothing."""

    piece: Spot
    target: Spot | None


@dataclass(frozen=True)
class Tap:
    """A click on one of the spots that are lit for choosing."""

    spot: Spot


@dataclass(frozen=True)
class ScrollLog:
    lines: int  # toward the past


Input = Drop | Tap | ScrollLog | Command
