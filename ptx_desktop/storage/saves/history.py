"""A match's moves and their events, to and from plain data."""

from typing import Annotated, Any, Final

from pydantic import Field

from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.catalogue import MOVE_TYPES
from ptx_desktop.rules.components import PlayerColour
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import MalformedMoveError, move_text, parse_move
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.storage.faults import Fault, RefusedMove, StorageError, near_miss, shown, within
from ptx_desktop.storage.saves.events import event_from_data, event_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import Owner, Shape, Text

_EVENTS: Final = 10_000  # of one move


class EntryShape(Shape):
    player: Owner
    move: Text
    automatic: bool = False
    events: Annotated[list[Any], Field(max_length=_EVENTS)] = Field(default_factory=list)  # read only if need be


def move_from_text(text: str) -> Move:
    """A move, or a `StorageError` that gives the verb's right form."""
    try:
        return parse_move(text)
    except MalformedMoveError as error:
        verb = next(iter(shown(text).split()), "")
        usage, suggestion = ((error.usage,), "") if error.usage else ((), near_miss(verb, MOVE_TYPES))
        raise StorageError(Fault("malformed-move", shown(text), suggestion=suggestion, choices=usage)) from None


def play_text(match: Match, text: str) -> None:
    """Play a move given as text, or raise a `StorageError` and change nothing. A bot's counts as automatic."""
    move = move_from_text(text)
    try:
        match.play(move, automatic=match.state.to_move not in match.people)
    except IllegalMoveError as error:
        raise StorageError(
            Fault("illegal-move", shown(text), refused=RefusedMove(error.refusal, move, match))
        ) from None


def entry_to_data(entry: Entry, colours: list[PlayerColour]) -> dict[str, Any]:
    events = [event_to_data(event, colours) for event in entry.events]
    automatic = {"automatic": True} if entry.automatic else {}
    return {"player": colours[entry.seat], "move": move_text(entry.move), **automatic, "events": events}


def entry_from(shape: EntryShape, names: References) -> Entry:
    """An entry as it was recorded, without the position that it was played in."""
    events = []
    for index, event in enumerate(shape.events):
        with within("events", index):
            events.append(event_from_data(event, names))
    return Entry(names.seat(shape.player), move_from_text(shape.move), tuple(events), shape.automatic, None)
