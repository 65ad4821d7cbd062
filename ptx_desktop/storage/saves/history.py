"""A match's moves and their events, to and from plain data."""

from typing import Annotated, Any, Final

from pydantic import Field, SerializerFunctionWrapHandler, WrapSerializer

from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.catalogue import MOVE_TYPES
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import MalformedMoveError, move_text, parse_move
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.storage.faults import Fault, RefusedMove, StorageError, near_miss, shown, within
from ptx_desktop.storage.saves.events import SavedEvent
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import Listed, SeatIndex, Shape, Stored, Text
from ptx_desktop.storage.validation import validated

_EVENTS: Final = 10_000  # of one move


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


_Move = Annotated[Move, Stored(Text, lambda _names, text: move_from_text(text), lambda _names, move: move_text(move))]


class _EntryShape(Shape):
    player: SeatIndex
    move: _Move
    automatic: bool = False
    events: Annotated[tuple[SavedEvent, ...], Field(max_length=_EVENTS, fail_fast=True), Listed] = ()


def _read(_names: References, shape: _EntryShape) -> Entry:
    """An entry as it was recorded, without the position that it was played in."""
    values = dict(shape)
    return Entry(seat=values.pop("player"), before=None, **values)


def _write(_names: References, entry: Entry) -> _EntryShape:
    return _EntryShape.of(entry, player=entry.seat)


def _without_false(shape: _EntryShape, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
    return {key: value for key, value in write(shape).items() if value is not False}


SavedEntry = Annotated[Entry, Stored(Annotated[_EntryShape, WrapSerializer(_without_false)], _read, _write)]
_History = Annotated[list[SavedEntry], Field(fail_fast=True)]


def read_history(history: list[dict[str, Any]], names: References) -> list[Entry]:
    with within("history"):
        entries: list[Entry] = validated(_History, history, names)
    return entries
