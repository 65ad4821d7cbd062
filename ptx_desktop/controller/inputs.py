"""What the table reports of a player's hand and keys."""

from ptx_desktop.controller.commands import Begin, CoachCommand, Play, ReadFor, ShowMoment, TableCommand
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.values import value
from ptx_desktop.controller.window_commands import GameCommand, PlayCommand, WindowCommand


@value
class Drop:
    """A piece let go over a place, or over nothing."""

    piece: Spot
    target: Spot | None


@value
class Tap:
    """A click on one of the spots that are lit for choosing."""

    spot: Spot


@value
class ScrollLog:
    lines: int  # toward the past


@value
class OpenLog:
    """A click on a line of the log."""

    entry: int  # of the match's history


@value
class CitedRule:
    """A click on a refusal that cites a rule."""

    rule: str


GameInput = Drop | Tap | ScrollLog | Play | Begin | ShowMoment | ReadFor | TableCommand | CoachCommand | PlayCommand
Input = GameInput | OpenLog | CitedRule | WindowCommand | GameCommand
