"""Reads and writes the player's files, and tells them when that fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ptx_desktop.look.widgets import FilePicker, show_message
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.storage.packs import ARCHIVE_SUFFIX
from ptx_desktop.storage.profile.settings import Settings, save_settings
from ptx_desktop.storage.profile.store import take_untold_damage
from ptx_desktop.storage.saver import Autosaved, Saved, Saver
from ptx_desktop.storage.saves.autosave import is_autosave
from ptx_desktop.storage.saves.summary import SUFFIX, read_summary
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match
    from ptx_desktop.session.navigation import PlayGame


def report(parent: QWidget, title: str, error: StorageError | OSError, advice: str = "") -> None:
    from ptx_desktop.wording.faults import error_summary  # the start screen must not wait for it

    show_message(parent, title, f"{error_summary(error)}\n\n{advice}".strip())


@contextmanager
def reporting(parent: QWidget, title: str, advice: str = "") -> Iterator[None]:
    """A `StorageError` ends the block, and is told."""
    try:
        yield
    except StorageError as error:
        report(parent, title, error, advice)


class Files(QObject):
    saved = Signal(Path, object)  # and the open game, if that is what was written
    _written = Signal(object)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._saving: dict[Path, Match] = {}
        self._written.connect(self._on_written)
        self._last_autosave = Autosaved(None, None)
        self.saver = Saver(self._written.emit)
        QTimer.singleShot(0, self, self.tell_of_damage)

    def pick(self, title: str, kinds: str, name: str | None = None) -> Path | None:
        """Ask for a file to open or, given a `name` to suggest, for one to write."""
        recent = self._settings.recent_files
        return FilePicker(self._window, Path(recent[0]).parent if recent else None).pick(title, kinds, name)

    def pick_game(self) -> Path | None:
        games, anything = _("Saved games, challenges, positions and packs"), _("All files")
        return self.pick(_("Open a game"), f"{games} (*{SUFFIX} *.toml *.json *{ARCHIVE_SUFFIX});;{anything} (*)")

    def read(self, path: Path) -> Match | None:
        """The game in a file, to be looked at, or None after saying why not."""
        return self._load(self.saver.read, path)

    def open(self, path: Path) -> PlayGame | None:
        """The game in a file, to be played on, or None after saying why not."""
        from ptx_desktop.app.picture import missing_pictures_notice
        from ptx_desktop.session.navigation import PlayGame

        match = self._load(self.saver.open, path)
        if match is None:
            return None
        self._brief_challenge(match)
        if is_autosave(path):
            own_file = self._saved_before(match)
        else:
            self._remember(path)
            own_file = path if path.suffix == SUFFIX else None
        return PlayGame(match, own_file, notice=missing_pictures_notice(match.state.pack))

    def _brief_challenge(self, match: Match) -> None:
        """One that is opened at its start tells its story, as the campaign's map does."""
        from ptx_desktop.storage.challenges.terms import challenge_of
        from ptx_desktop.storage.profile.stars import Best, load_stars
        from ptx_desktop.wording.challenges import best_text, briefing_text, words_of

        if not match.entries and (challenge := challenge_of(match)):
            best = best_text(*load_stars().get(challenge.id, Best()))
            show_message(self._window, words_of(challenge).title, f"{briefing_text(challenge, match)}\n{best}")

    def _saved_before(self, match: Match) -> Path | None:
        """The file that a game was last saved to or opened from, if it is among the recent ones."""
        saves = (path for path in map(Path, self._settings.recent_files) if path.suffix == SUFFIX)
        for path in saves:
            with suppress(StorageError):
                if read_summary(path).id == match.id:
                    return path
        return None

    def _load(self, load: Callable[[Path], Match], path: Path) -> Match | None:
        with reporting(self._window, _("The game could not be opened")):
            match = load(path)
            if match.resumed:
                text = _("This game goes on from its saved position. Its earlier moves can be read, but not undone.")
                show_message(self._window, _("Opened"), text)
            return match
        return None

    def save(self, match: Match, path: Path | None, *, ask: bool) -> None:
        """Save the open game to its `path`, or to a file that the player picks if it has none or they `ask` to."""
        picked = ask or path is None
        if picked:
            name = path.name if path else f"pax-transhumanity{SUFFIX}"
            path = self.pick(_("Save the game"), _("Saved games") + f" (*{SUFFIX})", name)
        if path:
            self._saving[path] = match
            self.saver.save(match, path, replace=picked)  # the dialog has asked about any file that is there

    def export(self, match: Match, path: Path) -> None:
        """Write a game to a picked file that later saves will not go to."""
        self._saving.pop(path, None)
        self.saver.save(match, path, replace=True)

    def write(self, path: Path, content: bytes) -> bool:
        """Write a picked file that is no game, and say whether that worked."""
        with reporting(self._window, _("The file could not be written"), _("Choose another folder or name.")):
            write_bytes(path, content)
            self.saved.emit(path, None)
            return True
        return False

    def save_settings(self) -> None:
        with reporting(self._window, _("The settings could not be saved")):
            save_settings(self._settings)

    def _remember(self, path: Path) -> None:
        self._settings.remember_file(path)
        self.save_settings()

    def tell_of_damage(self) -> None:
        """Say which files of the profile have been found damaged, if the player does not know yet."""
        if kept := take_untold_damage():
            text = _("All that was whole in it has been recovered. The damaged file has been kept as {file}.")
            show_message(
                self._window,
                _("A file with your settings, progress or record was damaged"),
                "\n\n".join(text.format(file=path) for path in kept),
            )

    def _on_written(self, result: Saved | Autosaved) -> None:
        match result:
            case Saved():
                self._on_saved(result)
            case Autosaved():
                self._on_autosaved(result)
            case _:
                assert_never(result)

    def _on_saved(self, saved: Saved) -> None:
        from ptx_desktop.wording.faults import kept_text

        if saved.error:
            report(self._window, _("The game could not be saved"), saved.error, _("The open game is unharmed."))
            return
        if game := self._saving.pop(saved.path, None):
            self._remember(saved.path)
        self.saved.emit(saved.path, game)
        if saved.kept:
            cause = _("Another window or program had changed this file since you opened or saved it.")
            show_message(self._window, _("Both games have been kept"), f"{cause}\n\n{kept_text(saved.kept)}")

    def _on_autosaved(self, now: Autosaved) -> None:
        """A failure is told once, until writing has worked again."""
        before, self._last_autosave = self._last_autosave, now
        if now.error and not before.error:
            advice = _("You can play on. Use Save as to keep the game somewhere else.")
            report(self._window, _("The game could not be autosaved"), now.error, advice)
        elif now.record_error and not (now.error or before.record_error):
            advice = _("You can play on. It will be tried again after each move, and when you quit.")
            report(self._window, _("Your record could not be brought up to date"), now.record_error, advice)
        self.tell_of_damage()
