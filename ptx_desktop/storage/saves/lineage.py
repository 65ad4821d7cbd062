"""Whether saving a game over a file would lose anything."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from ptx_desktop.match.match import Match
from ptx_desktop.rules.notation import move_text
from ptx_desktop.storage.documents import read_table
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.saves.position import position_to_data
from ptx_desktop.storage.saves.summary import FORMAT


def is_earlier_save(path: Path, match: Match) -> bool:
    """Whether the file is a save of this game that holds nothing which the match lacks.

    Opening a position or dealing from a seed makes a new id each time, so a save that differs only in its id counts.
    """
    try:
        save = read_table(path)
        moves = [entry["move"] for entry in save["history"]]
        as_far = (len(moves), save["played"]) == (len(match.entries), match.cursor)
        return (save["id"] == match.id or as_far) and _leads_to(save, moves, match) and _same_setup(save, match)
    except (StorageError, AttributeError, LookupError, TypeError):  # it is some other kind of file
        return False


def _leads_to(save: dict[str, Any], moves: list[str], match: Match) -> bool:
    """Moves that could be redone count, and so does a position that was edited by hand."""
    if moves != [move_text(entry.move) for entry in match.entries[: len(moves)]]:
        return False
    if save["hints"] > match.hints or save["rewinds"] > match.rewinds:
        return False
    if save["played"] == len(match.entries) > match.cursor:
        return True  # the match has undone its way back from there, and no longer holds that position
    position = match.state if save["played"] == match.cursor else match.entries[save["played"]].before
    return position is not None and _same_position(save["position"], position_to_data(position))


def _same_position(saved: dict[str, Any], current: dict[str, Any]) -> bool:
    """Saves of earlier versions list fewer abilities as `used`."""
    return saved | {"used": current["used"]} == current


def _same_setup(save: dict[str, Any], match: Match) -> bool:
    return bool(
        save["format"] == FORMAT
        and save["options"] == asdict(match.state.options)
        and save["strict"] == match.strict
        and list(save["seats"].values()) == [seat._asdict() for seat in match.seats]
        and save["start"] == position_to_data(match.start)
        and save["pack"] == pack_to_data(match.state.pack)
    )
