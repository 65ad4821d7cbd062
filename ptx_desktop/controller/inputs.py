"""What the table reports of a player's hand and keys."""

from dataclasses import dataclass

from ptx_desktop.controller.commands import Begin, CoachCommand, Play, ReadFor, ShowMoment, TableCommand
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.window_commands import GameCommand, PlayCommand, WindowCommand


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


@dataclass(frozen=True)
class OpenLog:
    """A click on a line of the log."""

    entry: int  # of the match's history


@dataclass(frozen=True)
class CitedRule:
    """A click on a refusal that cites a rule."""

    rule: str


GameInput = Drop | Tap | ScrollLog | Play | Begin | ShowMoment | ReadFor | TableCommand | CoachCommand | PlayCommand
Input = GameInput | OpenLog | CitedRule | WindowCommand | GameCommand
