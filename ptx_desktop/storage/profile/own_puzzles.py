"""The player's own puzzles. Each is a save in the user's folder, and its name there is its id."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from ptx_desktop.match.match import Match
from ptx_desktop.storage import files
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.saves.file import save_match
from ptx_desktop.storage.saves.summary import SUFFIX, Summary, read_summary

_REMOVED: Final = ".removed"  # such a file keeps another review from bringing the puzzle back


def _folder() -> Path:
    return user_folder() / "puzzles"


def add_own_puzzle(name: str, start: Match) -> None:
    """Does nothing if it is there already or was removed. May raise a `StorageError`."""
    path = _folder() / f"{name}{SUFFIX}"
    if not (path.exists() or path.with_suffix(_REMOVED).exists()):
        save_match(start, path)


def list_own_puzzles() -> list[Summary]:
    """The newest first, without any that cannot be read."""
    found = []
    for path in _folder().glob(f"*{SUFFIX}"):
        with suppress(StorageError):
            found.append(read_summary(path))
    return sorted(found, key=lambda puzzle: puzzle.saved, reverse=True)


def remove_own_puzzle(path: Path) -> None:
    """May raise a `StorageError`."""
    files.rename(path, path.with_suffix(_REMOVED))
