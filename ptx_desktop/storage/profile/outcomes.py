"""A glance at the record, for the start screen, which cannot wait for pydantic. It never mends or writes the file."""

from typing import NamedTuple

from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.folders import user_folder


class Outcome(NamedTuple):
    """A few fields of a `GameRecord`."""

    id: str
    mode: str
    won: bool
    beginner: bool = False
    resigned: bool = False


def load_outcomes() -> list[Outcome]:
    """Never fails: while the record cannot be read, no game counts as played."""
    try:
        games = documents.read_table(user_folder() / "record.json")["games"]
        return [
            Outcome(str(game["id"]), str(game["mode"]), game["won"], game["beginner"], game["ending"] == "resignation")
            for game in games
        ]
    except (StorageError, KeyError, TypeError):
        return []
