"""Saving off the UI thread, after every move and on request, and finding those saves again.

An autosave is named `<game>.<writer>.ptxsave`, and the one before it `<game>.<writer>.previous`. Each running copy,
and each opening of a save, is a writer of its own, so none overwrites another's file. A writer takes over a game's
older file only if it has all of that file's moves. So a game has one file, unless it has really gone two ways.
"""

from __future__ import annotations

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import TYPE_CHECKING, Final, NamedTuple
from uuid import uuid4

from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.saves.summary import SUFFIX, Summary, read_summary

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match
    from ptx_desktop.storage.saves.file import SaveWriter

_PREVIOUS: Final = ".previous"
_NEXT: Final = ".next"
_STALE_SECONDS: Final = 24 * 60 * 60


class Outcome(NamedTuple):
    """How a write went: every `explicit` one, and an autosave when it starts to fail or works again."""

    path: Path
    error: StorageError | None
    explicit: bool


def autosave_folder() -> Path:
    return user_folder() / "autosaves"


class Autosaver:
    """One thread that writes saves. Outcomes go to `report`, on that thread, or else wait for `poll`."""

    def __init__(self, report: Callable[[Outcome], object] | None = None) -> None:
        self._folder = autosave_folder()
        self._names: defaultdict[str, str] = defaultdict(lambda: uuid4().hex[:12])  # of the writer, for each game
        self._outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self._report = report or self._outcomes.put
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._lock = Lock()
        self._waiting: dict[Path, Match] = {}
        # Only the thread touches these.
        self._failed: dict[Path, Match] = {}
        self._known: set[Path] = set()

    def path_of(self, match: Match) -> Path:
        return self._folder / f"{match.id}.{self._names[match.id]}{SUFFIX}"

    def opened(self, match: Match, path: Path) -> None:
        """A game opened from any file but its autosave may be behind that autosave, so it gets a new writer."""
        if path.with_suffix(SUFFIX) != self.path_of(match):
            del self._names[match.id]

    def autosave(self, match: Match) -> None:
        """Call after every change. Changes that come faster than the disk are written as one."""
        snapshot, path = match.snapshot(), self.path_of(match)
        with self._lock:
            queued = path in self._waiting
            self._waiting[path] = snapshot
        if not queued:
            self._thread.submit(self._write_waiting, path)

    def save(self, match: Match, path: Path) -> None:
        """Save the match as it is now to a file of the player's choice."""
        self._thread.submit(self._save, match.snapshot(), path)

    def poll(self) -> list[Outcome]:
        """The outcomes since the last call."""
        return [self._outcomes.get() for _ in range(self._outcomes.qsize())]

    def flush(self) -> bool:
        """Wait for every write, trying failed autosaves once more. False if some game is still not autosaved."""
        return self._thread.submit(self._retry).result()

    def close(self) -> bool:
        """`flush`, and stop the thread. Closing again does nothing more."""
        with suppress(RuntimeError):  # the executor's refusal of work once it is shut down
            self.flush()
        self._thread.shutdown()
        return not self._failed

    @cached_property
    def _writer(self) -> SaveWriter:
        from ptx_desktop.storage.saves.file import (
            SaveWriter,  # brings pydantic, which the start screen must not wait for
        )

        return SaveWriter()

    def _save(self, match: Match, path: Path) -> None:
        self._report(Outcome(path, _attempt(lambda: self._writer.overwrite(match, path), path), explicit=True))

    def _write_waiting(self, path: Path) -> None:
        with self._lock:
            match = self._waiting.pop(path)
        self._autosave(match, path)

    def _retry(self) -> bool:
        for path, match in list(self._failed.items()):
            self._autosave(match, path)
        return not self._failed

    def _autosave(self, match: Match, path: Path) -> None:
        error = _attempt(lambda: self._rotate(match, path), path)
        was_failing = self._failed.pop(path, None) is not None
        if error:
            self._failed[path] = match
        elif path not in self._known:
            self._known.add(path)
            self._take_over(match, path)
        if bool(error) != was_failing:
            self._report(Outcome(path, error, explicit=False))

    def _rotate(self, match: Match, path: Path) -> None:
        """The new file is whole on the disk before either old one is touched."""
        self._writer.overwrite(match, path.with_suffix(_NEXT))
        with suppress(FileNotFoundError):
            path.replace(path.with_suffix(_PREVIOUS))
        path.with_suffix(_NEXT).replace(path)

    def _take_over(self, match: Match, own: Path) -> None:
        """Make this game's older autosave the fall-back, and sweep up after copies that were killed."""
        from ptx_desktop.rules.notation import move_text  # the start screen need not wait for it

        moves = [move_text(entry.move) for entry in match.entries]
        for path in reversed(_autosaves(self._folder)):
            if path != own and path.name.startswith(f"{match.id}."):
                with suppress(OSError):
                    _absorb(path, moves, own.with_suffix(_PREVIOUS))
        with suppress(OSError):
            for path in [*self._folder.glob(".draft-*"), *self._folder.glob(f"*{_NEXT}")]:
                if path.stat().st_mtime < time.time() - _STALE_SECONDS:
                    path.unlink()


def _attempt(write: Callable[[], None], path: Path) -> StorageError | None:
    try:
        write()
    except StorageError as error:
        return StorageError(replace(error.fault, file=str(path)))
    except OSError as error:
        return StorageError(Fault("unwritable", error.strerror or str(error), file=str(path)))
    except Exception as error:  # a fault of ours: the player must still learn that the game is not safe
        logging.getLogger(__name__).exception("Saving failed")
        return StorageError(Fault("unwritable", type(error).__name__, file=str(path)))
    return None


def _absorb(path: Path, moves: list[str], fall_back: Path) -> None:
    """A file is moved away before it is judged for good, since its writer may still be running."""
    for candidate in (path.with_suffix(_PREVIOUS), path):
        if _leads_to(candidate, moves):
            claimed = candidate.rename(path.with_name(f"{path.name.partition('.')[0]}.{uuid4().hex[:12]}{SUFFIX}"))
            if _leads_to(claimed, moves):
                claimed.replace(fall_back)
                if candidate == path:
                    path.with_suffix(_PREVIOUS).unlink(missing_ok=True)


def _leads_to(path: Path, moves: list[str]) -> bool:
    """Whether the moves played in a save are the first of these."""
    try:
        data = documents.read_table(path)
        played = [entry["move"] for entry in data["history"][: data["played"]]]
    except (StorageError, LookupError, TypeError):
        return False
    return played == moves[: len(played)]


def _autosaves(folder: Path) -> list[Path]:
    """The latest file of each autosave, which may be missing, newest first."""
    times: dict[Path, int] = {}
    with suppress(OSError):
        for path in folder.iterdir():
            if path.suffix in (SUFFIX, _PREVIOUS):
                latest = path.with_suffix(SUFFIX)
                with suppress(OSError):
                    times[latest] = max(times.get(latest, 0), path.stat().st_mtime_ns)
    return sorted(times, key=times.__getitem__, reverse=True)


def list_autosaves(limit: int | None = None, *, unfinished: bool = False) -> list[Summary]:
    """The autosaved games, newest first. Only as many files are read as `limit` needs."""
    summaries: list[Summary] = []
    for path in _autosaves(autosave_folder()):
        if len(summaries) == limit:
            break
        for candidate in (path, path.with_suffix(_PREVIOUS)):
            with suppress(StorageError):
                summary = read_summary(candidate)
                summaries += [] if unfinished and summary.finished else [summary]
                break
    return sorted(summaries, key=lambda summary: summary.saved, reverse=True)


def load_autosave(path: Path) -> Match:
    """Open an autosave or, if it is damaged, the one before it. Any other file opens as with `load_match`."""
    from ptx_desktop.storage.saves.file import load_match

    try:
        return load_match(path)
    except StorageError:
        if path.parent == autosave_folder():
            with suppress(StorageError):
                return load_match(path.with_suffix(_PREVIOUS))
        raise


def delete_autosave(path: Path) -> None:
    """Remove a listed autosave and its fall-back, or raise an `OSError`."""
    for suffix in (_PREVIOUS, SUFFIX):
        path.with_suffix(suffix).unlink(missing_ok=True)
