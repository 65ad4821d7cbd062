"""The hints that a game's players were shown, kept in its notes so that a review never faults one."""

from zlib import crc32

from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import move_text


def note_hint(match: Match, moves: tuple[Move, ...]) -> None:
    """These moves have been advised in the match's present position."""
    match.notes[_note(match.cursor, moves)] = move_text(moves[0])


def was_hinted(match: Match, cursor: int, moves: tuple[Move, ...]) -> bool:
    """A hint may stop short of its action's end, where a rival is asked something."""
    return any(_note(cursor, moves[:length]) in match.notes for length in range(1, len(moves) + 1))


def was_begun_as_hinted(match: Match, cursor: int, first: Move) -> bool:
    return any(key.startswith(f"hint-{cursor}-") and move == move_text(first) for key, move in match.notes.items())


def _note(cursor: int, moves: tuple[Move, ...]) -> str:
    checksum = crc32(",".join(map(move_text, moves)).encode())
    return f"hint-{cursor}-{checksum:08x}"
