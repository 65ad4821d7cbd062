"""Opening and saving games, as the player asks for it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from ptx_desktop.look.widgets import show_message
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.autosave import Autosaver, Outcome, load_autosave
from ptx_desktop.storage.saves.summary import SUFFIX
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.session import Session
    from ptx_desktop.match.match import Match


def report(parent: QWidget, title: str, error: StorageError | OSError, advice: str = "") -> None:
    from ptx_desktop.wording.faults import error_summary  # brings pydantic

    show_message(parent, title, f"{error_summary(error)}\n\n{advice}".strip())


class Files(QObject):
    saved = Signal(Path, object)  # and the open game, if that is what was written
    _written = Signal(object)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._saving: dict[Path, Match] = {}
        self._written.connect(self._on_written)
        self.saver = Autosaver(self._written.emit)

    def pick(self, title: str, kinds: str, name: str | None = None) -> Path | None:
        """Ask for a file to open or, given a `name` to suggest, for one to write."""
        recent = self._settings.recent_files
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self._window, title, str(Path(recent[0]).parent) if recent else documents, kinds)
        dialog.resize(900, 540)
        dialog.setViewMode(QFileDialog.ViewMode.List)  # Qt's own dialog cuts its detail columns short
        if name:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(name).suffix)
            dialog.selectFile(name)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        return Path(chosen[0]) if chosen else None

    def pick_game(self) -> Path | None:
        return self.pick(
            _("Open a game"), f"{_('Saved games and positions')} (*{SUFFIX} *.toml *.json);;{_('All files')} (*)"
        )

    def load(self, path: Path) -> Match | None:
        """The game in a file, or None after saying why not."""
        self.saver.flush()
        try:
            match = load_autosave(path)
        except StorageError as error:
            report(self._window, _("The game could not be opened"), error)
            return None
        if match.resumed:
            text = _("This game goes on from its saved position. Its earlier moves can be read, but not undone.")
            show_message(self._window, _("Opened"), text)
        return match

    def save(self, session: Session, ask: bool = False) -> None:
        path = None if ask else session.path
        name = session.path.name if session.path else f"pax-transhumanity{SUFFIX}"
        path = path or self.pick(_("Save the game"), f"{_('Saved games')} (*{SUFFIX})", name)
        if path:
            self._saving[path] = session.match
            self.saver.save(session.match, path)

    def export(self, match: Match, path: Path) -> None:
        """Write a game to a file that later saves will not go to."""
        self._saving.pop(path, None)
        self.saver.save(match, path)

    def _on_written(self, outcome: Outcome) -> None:
        if outcome.error and outcome.explicit:
            report(self._window, _("The game could not be saved"), outcome.error, _("The open game is unharmed."))
        elif outcome.error:
            advice = _("You can play on. Use Save as to keep the game somewhere else.")
            report(self._window, _("The game could not be autosaved"), outcome.error, advice)
        elif outcome.explicit:
            self.saved.emit(outcome.path, self._saving.pop(outcome.path, None))
