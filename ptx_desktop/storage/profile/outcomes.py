"""A glance at the record, for the start screen, which cannot wait for pydantic. It never mends or writes the file."""

from contextlib import suppress
from typing import Any, NamedTuple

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


def _latest() -> Any:
    """From the record's small file of sums, if that is up to date, so that a long record costs no more."""
    record = user_folder() / "record.json"
    with suppress(StorageError, OSError, KeyError):
        sums, status = documents.read_table(record.with_name("record-totals.json")), record.stat()
        if sums["version"] == [status.st_size, status.st_mtime_ns]:
            return sums["latest"]
    return documents.read_table(record)["games"]


def load_outcomes() -> list[Outcome]:
    """The latest hundred at least. Never fails: while the record cannot be read, no game counts as played."""
    try:
        return [
            Outcome(str(game["id"]), str(game["mode"]), game["won"], game["beginner"], game["ending"] == "resignation")
            for game in _latest()
        ]
    except (StorageError, KeyError, TypeError):
        return []
