"""What a button or a key can ask for."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, NamedTuple

from ptx_desktop.controller.values import value
from ptx_desktop.controller.window_commands import MenuCommand
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.components import Colour
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.turn import EndTurn


@value
class Play:
    """Make this move, after whatever confirmation it needs."""

    move: Move


@value
class Begin:
    """Narrow the table to one kind of move, which is then chosen on it."""

    kind: type[Move]
    start: str = ""  # of a cube that is moved by hand


@dataclass(frozen=True, order=True)
class ShowMoment:
    """Show the table as it was just after an event."""

    entry: int  # of the match's history
    order: int  # of the event within its move


@value
class ReadFor:
    """Show this seat's checklist on every idea."""

    seat: int


class TableCommand(Enum):
    """What the controller does without making a move. Each value is its name in a lesson."""

    CANCEL = "cancel"
    CONFIRM = "confirm"
    LIFT_CURTAIN = "lift-curtain"
    PEEK = "peek"
    SEE_DECK = "see-deck"
    CHANGE_SPHERE = "change-sphere"
    SUMMARY = "summary"


class CoachCommand(Enum):
    """The buttons of the coach's panel, which go to whoever is speaking there."""

    NEXT = "next"
    BACK = "back"
    CLUE = "clue"
    SHOW = "show"
    AGAIN = "again"
    LEAVE = "leave"
    NEXT_PUZZLE = "next-puzzle"
    ONWARD = "onward"
    SHOW_HINT = "show-hint"
    MORE = "more"
    TURN_PAGE = "turn-page"  # which the table answers by itself
    UNPIN = "unpin"
    TAKE_BACK = "take-back"
    TIP_OFF = "tip-off"
    TIP_RULE = "tip-rule"
    TIP_LESSON = "tip-lesson"
    TIP_CLOSE = "tip-close"


Command = Play | Begin | ShowMoment | ReadFor | TableCommand | CoachCommand | MenuCommand

END_TURN: Final = Play(EndTurn())
FUNDRAISE: Final = Play(Fundraise())
DONE: Final = Play(Done())


class Button(NamedTuple):
    command: Command
    label: str
    primary: bool = False
    colour: Colour | None = None
    icon: str | None = None
