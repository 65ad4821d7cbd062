"""What a controller is told of the game, and what it may ask of it. No secret of another seat's is here."""

from dataclasses import dataclass
from typing import NamedTuple

from ptx_desktop.controller.gestures import Line
from ptx_desktop.match.match import Rewind
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State


class Revision(NamedTuple):
    """Another answer to a question that was answered for the player, and the way back to that question."""

    rewind: Rewind
    position: State  # as a spectator saw it
    move: Move


@dataclass(frozen=True)
class Briefing:
    seat: int  # the person who must decide, or else the one whose turn comes soonest
    seen: State  # that seat's view
    names: tuple[str, ...]
    moves: tuple[Move, ...] = ()  # the legal ones; none while a bot decides
    revisions: tuple[Revision, ...] = ()
    people: tuple[int, ...] = ()  # the seats played at this screen
    levels: tuple[str, ...] = ()
    can_undo: bool = False
    can_redo: bool = False
    practice: bool = False  # a lesson or a puzzle
    muted: bool = False
    shuffle: str = ""  # seeds the order of buttons whose places must tell an onlooker nothing

    @property
    def shared(self) -> bool:
        """Whether the people have secrets from each other, as partners have not."""
        return len(self.people) > 1 and not self.seen.options.team


@dataclass(frozen=True)
class MakeMoves:
    line: Line


@dataclass(frozen=True)
class GoBack:
    """Rewind, and perhaps play otherwise."""

    rewind: Rewind
    then: Line = ()


@dataclass(frozen=True)
class AbandonAction:
    """Take back as much of the action under way as has been played."""


Order = MakeMoves | GoBack | AbandonAction
