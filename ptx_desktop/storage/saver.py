"""The thread that keeps games safe: their autosaves, their place in the record, and saves to the player's own files."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from queue import SimpleQueue
from threading import Event
from typing import TYPE_CHECKING, Final, NamedTuple

from ptx_desktop.storage import documents, files
from ptx_desktop.storage.faults import Fault, StorageError, about
from ptx_desktop.storage.saves.autosave import AutosaveFile, latest_autosave, load_autosave

# The start screen makes a saver, so whatever brings pydantic or the engine is imported when first used.
if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

    from ptx_desktop.match.match import Match
    from ptx_desktop.storage.profile.seen import Checkpoint
    from ptx_desktop.storage.saves.file import SaveWriter

# Python runs one thread at a time, so an autosave that began at once would delay the frame that shows its move.
_DRAWING_SECONDS: Final = 0.04


class Saved(NamedTuple):
    """How a save that the player asked for went. `kept` is where another writer's file at `path` has been put."""

    path: Path
    error: StorageError | None = None
    kept: Path | None = None


class Autosaved(NamedTuple):
    """What went wrong, if anything, in writing an autosave and in bringing the record up to date."""

    error: StorageError | None
    record_error: StorageError | None


@dataclass(eq=False)
class _OpenGame:
    """One game, from when it is dealt or opened."""

    file: AutosaveFile
    noted: Checkpoint  # where the record last saw it
    opened: Match | None = None  # as its file had it, until older autosaves have been taken over
    taken_over: bool = False
    changes: SimpleQueue[Match] = field(default_factory=SimpleQueue)  # all else is for the saver's thread alone
    unnoted: list[Match] = field(default_factory=list)
    unwritten: Match | None = None


class Saver:
    """Writes on a thread of its own, and calls `report` there after each write."""

    def __init__(self, report: Callable[[Saved | Autosaved], object]) -> None:
        self._report = report
        self._awaited = Event()  # set while `flush` waits
        self._games: dict[str, _OpenGame] = {}  # by id
        self._behind: set[_OpenGame] = set()  # those whose last write failed
        self._contents: dict[Path, bytes | None] = {}  # a digest of each file as it was opened or saved here

    @cached_property
    def _thread(self) -> ThreadPoolExecutor:
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1, "saver")

    def read(self, path: Path) -> Match:
        """The game in a file, to be looked at, or a `StorageError`."""
        self.flush()
        match = load_autosave(path)
        self._thread.submit(_attempt, partial(_note_file, match.snapshot()))
        return match

    def open(self, path: Path) -> Match:
        """The game in a file, to be played on, or a `StorageError`. Its autosave may be ahead, so it gets another."""
        from ptx_desktop.storage.profile.seen import checkpoint

        self.flush()
        content = _digest_of(path)
        match = self.read(path)
        self._contents[path] = content
        self._games[match.id] = _OpenGame(AutosaveFile(match.id), checkpoint(match), match.snapshot())
        return match

    def path_of(self, match: Match) -> Path:
        """Where a game is autosaved."""
        return self._game(match).file.path

    def autosave(self, match: Match) -> None:
        """Call after every move, undo, redo and hint. Changes that come faster than the disk are written as one."""
        game = self._game(match)
        game.changes.put(match.snapshot())
        self._thread.submit(self._catch_up_after_drawing, game)

    def save(self, match: Match, path: Path, *, replace: bool = False) -> None:
        """Save to a file of the player's. Unless they chose to `replace` it, another writer's work is kept."""
        self._thread.submit(self._save, match.snapshot(), path, replace)

    def flush(self) -> bool:
        """Wait for every write, trying failed autosaves once more. False if some game is still not autosaved."""
        self._awaited.set()
        try:
            return self._thread.submit(self._retry).result()
        finally:
            self._awaited.clear()

    def close(self) -> None:
        """`flush`, and stop the thread. Closing again does nothing more."""
        with suppress(RuntimeError):  # the executor's refusal of work once it is shut down
            self.flush()
        self._thread.shutdown()

    def _game(self, match: Match) -> _OpenGame:
        from ptx_desktop.storage.profile.seen import Checkpoint

        if match.id not in self._games:
            self._games[match.id] = _OpenGame(AutosaveFile(match.id), Checkpoint())
        return self._games[match.id]

    # On the thread

    @cached_property
    def _writer(self) -> SaveWriter:
        from ptx_desktop.storage.saves.file import SaveWriter

        return SaveWriter()

    def _save(self, match: Match, path: Path, replace: bool) -> None:
        from ptx_desktop.storage.saves.file import is_earlier_save

        def write() -> None:
            with about(path):
                content = self._writer.content(match)
            as_we_left_it = path in self._contents and _digest_of(path) == self._contents[path]
            expendable = replace or as_we_left_it or is_earlier_save(path, match)
            kept = documents.write_json(path, content, keep_old=not expendable)
            self._contents[path] = _digest(content)
            self._report(Saved(path, kept=kept))

        if error := _attempt(write):
            self._report(Saved(path, error))

    def _retry(self) -> bool:
        for game in list(self._behind):
            self._catch_up(game)
        return not any(game.unwritten for game in self._behind)

    def _catch_up_after_drawing(self, game: _OpenGame) -> None:
        if game.taken_over and not game.changes.empty():  # a game's first write is slow, and must not wait
            self._awaited.wait(_DRAWING_SECONDS)
        self._catch_up(game)

    def _catch_up(self, game: _OpenGame) -> None:
        while not game.changes.empty():
            game.unwritten = game.changes.get()
            # The record must see a result even if it is taken back at once.
            game.unnoted = [*(match for match in game.unnoted if match.decided), game.unwritten]
        if not (game.unwritten or game.unnoted):
            return
        # The record comes first, so that after a crash it never knows less than the autosave.
        record_error = _attempt(partial(_note_changes, game))
        error = _attempt(partial(self._write, game))
        if error or record_error:
            self._behind.add(game)
        else:
            self._behind.discard(game)
        self._report(Autosaved(error, record_error))

    def _write(self, game: _OpenGame) -> None:
        if match := game.unwritten:
            with about(game.file.path):
                game.file.write(self._writer.content(match), finished=match.state.result is not None)
            if not game.taken_over:
                game.file.take_over(match, game.opened or match)
            game.unwritten, game.opened, game.taken_over = None, None, True


def _note_changes(game: _OpenGame) -> None:
    """A challenge earns stars, and has no place among the record's games."""
    from ptx_desktop.match.challenge import is_aided, standings
    from ptx_desktop.storage.challenges.terms import challenge_of
    from ptx_desktop.storage.profile.progress import mark_done
    from ptx_desktop.storage.profile.seen import own_ideas, remember_change
    from ptx_desktop.storage.profile.stars import note_stars

    while game.unnoted:
        match = game.unnoted[0]
        if not (challenge := challenge_of(match)):
            game.noted = remember_change(game.noted, match)
        elif stars := standings(challenge, match).earned:
            note_stars(challenge.id, stars, is_aided(match))
            mark_done("ideas", *own_ideas(match))
        del game.unnoted[0]


def _note_file(match: Match) -> None:
    """A game with an autosave but no notes was played here under version 0.1, which took none."""
    from ptx_desktop.storage.profile.seen import remember_file, was_begun

    remember_file(match)
    if not was_begun(match) and (own := latest_autosave(match.id)):
        remember_file(load_autosave(own.path), played_here=True)


def _digest(content: bytes) -> bytes:
    from hashlib import sha256  # the start screen must not wait for OpenSSL

    return sha256(content).digest()


def _digest_of(path: Path) -> bytes | None:
    try:
        return _digest(files.read_bytes(path, documents.BYTES))
    except StorageError:
        return None


def _attempt(write: Callable[[], None]) -> StorageError | None:
    try:
        write()
    except StorageError as error:
        return error
    except Exception as error:  # a fault of ours: the player must still learn that the game is not safe
        logging.getLogger(__name__).exception("Saving failed")
        return StorageError(Fault("unwritable", type(error).__name__))
    return None
