"""Finds a sure win that a person let go by, and keeps it as a puzzle of theirs."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.turns import sure_win
from ptx_desktop.match.branch import CHALLENGE_NOTE
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.view import view
from ptx_desktop.storage.profile.own_puzzles import add_own_puzzle
from ptx_desktop.wording.names import seat_names

# The window waits for this search. So little work finds 26 of the 30 bundled wins.
_GLANCE: Final = 150
_TURNS: Final = 10


def last_missed_win(game: Match) -> int | None:
    """In a finished game: the entry that began a person's latest turn with a sure win, in which they did not win."""
    end = game.state
    assert end.result
    turns = [
        (cursor, state)
        for cursor, entry in enumerate(game.played)
        if (state := entry.before) and entry.seat in game.people and between_actions(state) and not state.acted
    ]
    for cursor, state in reversed(turns[-_TURNS:]):
        won_then = state.turn in end.result.winners and state.round == end.round
        if not won_then and sure_win(view(state, state.turn), Budget(_GLANCE)).sure:
            return cursor
    return None


def alone_at(game: Match, cursor: int) -> Match:
    """A match from the position before an entry. Other people become computer players, so that none is waited for."""
    entry = game.entries[cursor]
    assert entry.before
    seats = [
        Seat(name, "novice" if index in game.people else seat.bot)
        for index, (name, seat) in enumerate(zip(seat_names(game), game.seats, strict=True))
    ]
    seats[entry.seat] = seats[entry.seat]._replace(bot=None)
    return Match.begin(entry.before, tuple(seats))


def keep_as_puzzle(game: Match, cursor: int) -> None:
    """A turn gives one at most, and a challenge none, since a star may call for waiting. May raise `StorageError`."""
    if CHALLENGE_NOTE in game.notes:
        return
    start = alone_at(game, cursor)
    add_own_puzzle(f"own-{game.id}-{start.state.round}-{start.state.turn}", start)
