"""The folder of autosaves: their names, writing one, and finding them again.

An autosave is named `GAME.WRITER.ptxsave`, and the one before it `GAME.WRITER.previous`. Each running copy, and each
opening of a save, is a writer of its own, so none overwrites another's file. A finished game has `.over-TIME` before
the suffix, so that however many there are, they can be skipped or put in order without touching them.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Final

from ptx_desktop.storage import documents, files
from ptx_desktop.storage.faults import StorageError, file_faults
from ptx_desktop.storage.folders import locked, user_folder
from ptx_desktop.storage.saves.summary import SUFFIX, Summary, read_summary

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match

_PREVIOUS: Final = ".previous"
_NEXT: Final = ".next"
_OVER: Final = ".over-"
_STALE_SECONDS: Final = 24 * 60 * 60


def autosave_folder() -> Path:
    return user_folder() / "autosaves"


def is_autosave(path: Path) -> bool:
    return path.parent == autosave_folder()


class AutosaveFile:
    """One writer's autosave of one game."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self._stem = f"{game_id}.{os.urandom(6).hex()}"
        self.path = autosave_folder() / f"{self._stem}{SUFFIX}"

    def write(self, content: bytes, *, finished: bool) -> None:
        """The new file is whole on the disk before either old one is touched. A failure is a `StorageError`."""
        plain = self.path.with_name(f"{self._stem}{SUFFIX}")
        path = _finished_name(plain, time.time_ns()) if finished else plain
        documents.write_json(plain.with_suffix(_NEXT), content)
        with locked("autosaves"), file_faults("unwritable", path):
            if path == self.path:
                _retire(path, path)
            files.rename(plain.with_suffix(_NEXT), path)
            old, self.path = self.path, path
            if path != old:
                _retire(old, path)

    def take_over(self, *matches: Match) -> None:
        """Make a fall-back of each other autosave of this game that holds nothing which one of `matches` lacks.

        So a game has one file, unless it has really gone two ways. Any file that cannot be judged is left alone.
        """
        from ptx_desktop.storage.saves.file import is_earlier_save  # the start screen must not wait for the engine

        with suppress(StorageError, OSError), locked("autosaves"):
            names = _names()
            others = [path for path in _newest_first(_names_of(self._game_id, names)) if path != self.path]
            for path in reversed(others):
                latest = path if path.exists() else path.with_suffix(_PREVIOUS)
                if any(is_earlier_save(latest, match) for match in matches):
                    _retire(path, self.path)
            _sweep(names)


def _retire(old: Path, successor: Path) -> None:
    """Make one autosave the fall-back of the next."""
    if old.exists():
        files.rename(old, successor.with_suffix(_PREVIOUS))
    if old != successor:
        files.remove(old.with_suffix(_PREVIOUS))


def _sweep(names: list[str]) -> None:
    """Remove the half-written files of copies that were killed."""
    for name in names:
        if name.startswith(".draft-") or name.endswith(_NEXT):
            path = autosave_folder() / name
            if path.stat().st_mtime < time.time() - _STALE_SECONDS:
                files.remove(path)


def _time_text(nanoseconds: int) -> str:
    """Of a fixed length, so that it sorts as text."""
    return f"{nanoseconds:019}"


def _finished_name(path: Path, nanoseconds: int) -> Path:
    return path.with_stem(f"{path.stem}{_OVER}{_time_text(nanoseconds)}")


def _names() -> list[str]:
    try:
        return os.listdir(autosave_folder())  # noqa: PTH208 - making a Path of each name costs ten times the listing
    except OSError:
        return []


def _names_of(stem: str, names: list[str]) -> list[str]:
    """The files of a game, given its id, or of one of its writers, given `GAME.WRITER`."""
    prefix = f"{stem}."
    return [name for name in names if name.startswith(prefix)]


def _newest_first(names: list[str]) -> Iterator[Path]:
    """The latest file of each autosave among these, newest first. It may be missing, if its fall-back is there."""
    folder = autosave_folder()
    times = {name: name.partition(_OVER)[2] for name in names if _OVER in name and name.endswith(SUFFIX)}
    for path in (folder / name for name in names if _OVER not in name and name.endswith((SUFFIX, _PREVIOUS))):
        latest = f"{path.stem}{SUFFIX}"
        with suppress(OSError):
            times[latest] = max(times.get(latest, ""), _time_text(path.stat().st_mtime_ns))
    return (folder / name for name in sorted(times, key=times.__getitem__, reverse=True))


def _summaries(names: list[str]) -> Iterator[Summary]:
    for path in _newest_first(names):
        for candidate in (path, path.with_suffix(_PREVIOUS)):
            with suppress(StorageError):
                yield _marked_if_finished(read_summary(candidate))
                break


def _marked_if_finished(game: Summary) -> Summary:
    """Give a finished game its mark if it lacks it, as those of version 0.1 do."""
    if game.finished and _OVER not in game.path.name and game.path.suffix == SUFFIX:
        with suppress(OSError, StorageError):
            marked = _finished_name(game.path, game.path.stat().st_mtime_ns)
            files.rename(game.path, marked)
            with suppress(StorageError):
                files.rename(game.path.with_suffix(_PREVIOUS), marked.with_suffix(_PREVIOUS))
            return game._replace(path=marked)
    return game


def list_autosaves(limit: int | None = None, *, unfinished: bool = False) -> list[Summary]:
    """The autosaved games, newest first. Only as many files are read as `limit` needs."""
    games: Iterator[Summary]
    if unfinished:
        unmarked = [name for name in _names() if _OVER not in name]
        games = (game for game in _summaries(unmarked) if not game.finished)
    else:
        games = _summaries(_names())
    return sorted(islice(games, limit), key=lambda game: game.saved, reverse=True)


def latest_autosave(game_id: str) -> Summary | None:
    return next(_summaries(_names_of(game_id, _names())), None)


def latest_autosave_among(id_prefix: str) -> Summary | None:
    return next(_summaries([name for name in _names() if name.startswith(id_prefix)]), None)


def load_autosave(path: Path) -> Match:
    """Open an autosave or, if it is damaged, the one before it. Any other file opens as with `load_match`."""
    from ptx_desktop.storage.saves.file import load_match  # brings pydantic, which the start screen must not wait for

    try:
        return load_match(path)
    except StorageError:
        if is_autosave(path):
            renamed_since = [other for other in _newest_first(_names_of(path.stem, _names())) if other != path]
            for stand_in in (*renamed_since, path.with_suffix(_PREVIOUS)):
                with suppress(StorageError):
                    return load_match(stand_in)
        raise


def delete_autosave(path: Path) -> None:
    """Remove a listed autosave and its fall-back, or raise a `StorageError`."""
    for suffix in (_PREVIOUS, SUFFIX):
        files.remove(path.with_suffix(suffix))
