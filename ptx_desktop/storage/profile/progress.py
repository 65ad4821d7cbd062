"""Which lessons and puzzles the player has done, and which tips and terms they have seen."""

from typing import Final, Literal, NamedTuple

from ptx_desktop.storage.profile.fields import fits
from ptx_desktop.storage.profile.store import JsonTable, Store

Kind = Literal["lessons", "puzzles", "tips", "terms", "ideas"]


class Progress(NamedTuple):
    lessons: frozenset[str]
    puzzles: frozenset[str]
    tips: frozenset[str]
    terms: frozenset[str]  # looked up, or explained by the coach
    ideas: frozenset[str]  # commercialized in a challenge that was passed; the record has those of games


def _mend(table: JsonTable) -> JsonTable:
    return {key: value for key, value in table.items() if key not in Progress._fields or fits(value, list[str])}


_STORE: Final = Store("progress", _mend)


def load_progress() -> Progress:
    """Never fails: while the file cannot be read, nothing counts as done."""
    table = _STORE.read_or_empty()
    return Progress(*(frozenset(table.get(kind, ())) for kind in Progress._fields))


def mark_done(kind: Kind, *names: str) -> None:
    """Note a lesson or puzzle as done or a tip or term as seen, or raise a `StorageError`."""
    _STORE.update(lambda table: {kind: sorted({*table.get(kind, ()), *names})})


def forget(kind: Kind) -> None:
    """Start one kind afresh, as when the tips are to be shown again, or raise a `StorageError`."""
    _STORE.update(lambda _table: {kind: []})
