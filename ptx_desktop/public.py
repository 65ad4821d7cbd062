"""The interface for people who write bots, which `ptx_desktop` exports. Moves go in and out as text."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import randbits
from typing import Any, NamedTuple

from ptx_desktop.bots.levels import LEVELS, choose
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules import view as views
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.notation import MalformedMoveError, move_text, parse_move
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.state import State
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.saves.events import event_values
from ptx_desktop.storage.saves.file import load_match, save_match
from ptx_desktop.storage.saves.options import options_from_data

__all__ = [
    "IllegalMoveError",
    "MalformedMoveError",
    "SaveError",
    "bot_move",
    "legal_moves",
    "load",
    "new_game",
    "play",
    "save",
    "view",
]


class SaveError(ValueError):
    """A game that cannot be set up, read or written. The message gives the reason, the file and the field."""


class EventRecord(NamedTuple):
    """An event with the fields that a save gives it. The rules' own classes of event are internal and may change."""

    kind: str
    rule: str
    seat: int
    card: int | None = None
    amount: int = 0
    what: str | None = None
    source: str | None = None
    target: str | None = None
    sphere: str | None = None
    colour: str | None = None
    other: int | None = None


def _record_of(event: Event) -> EventRecord:
    values = event_values(event)
    return EventRecord(seat=values.pop("player"), **values)


@contextmanager
def _raising_save_error() -> Iterator[None]:
    """Faults are internal and may change, so a script gets only their message."""
    try:
        yield
    except StorageError as error:
        raise SaveError(str(error)) from error


@_raising_save_error()
def new_game(*, seed: int | None = None, pack: str | Path | None = None, **options: Any) -> Match:
    """Deal a game. `pack` is a folder.

    The options are `players`, `solo`, `solo_colour`, `beginner` and `edition`, and for the house rules `ladder`,
    `changes`, `team` and `colours`.
    """
    variant = options_from_data(options)
    cards = read_pack(Path(pack)) if pack else bundled_pack()
    game = Match.new(cards, variant, randbits(31) if seed is None else seed)
    if type(game.seed) is not int:  # Python also deals from text or a fraction, which a save cannot record
        game.seed = None
    return game


def legal_moves(game: Match | State) -> list[str]:
    """The moves of the seat that must decide, in a game or in that seat's view. None are left once it is over."""
    return [move_text(move) for move in engine.legal_moves(game.state if isinstance(game, Match) else game)]


def play(game: Match, move: str) -> tuple[EventRecord, ...]:
    """Play a move and say what happened, or raise `MalformedMoveError` or `IllegalMoveError` and change nothing."""
    return tuple(map(_record_of, game.play(parse_move(move)).events))


def bot_move(view: State, level: str, seed: int) -> str:
    """The move that a computer player would make, given the view of the seat that must decide."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    if view.to_move is None:
        raise ValueError("The game is over.")
    player = view.players[view.to_move]
    if player.hidden_sphere is None and not player.offered:
        raise ValueError(f"This is not the view of seat {view.to_move}, which must decide.")
    return move_text(choose(level, view, seed))


def view(game: Match, seat: int | None = None) -> State:
    """A copy of the position with only what `seat`, or a spectator, may know."""
    return views.view(game.state, seat)


@_raising_save_error()
def save(game: Match, path: str | Path) -> Path | None:
    """Write a save that the app opens, or raise a `SaveError`.

    Any file at `path` but an earlier save of this game is kept beside it. Its new path is logged and returned.
    """
    kept = save_match(game, Path(path))
    if kept:
        logging.getLogger("ptx_desktop").warning("The file that was at %s has been kept as %s.", path, kept)
    return kept


@_raising_save_error()
def load(path: str | Path) -> Match:
    """Open a save or a hand-written position, or raise a `SaveError`."""
    return load_match(Path(path))
