"""The pack that is open in the editor, and the keeping of its unsaved changes."""

from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.library import InstalledPack, delete_pack, installed_packs
from ptx_desktop.storage.packs.recovery import (
    DraftFile,
    LeftDraft,
    discard_left_drafts,
    has_left_draft,
    take_left_draft,
)

_KEEP_WITHIN_MS: Final = 1000


class Workbench(QObject):
    opened = Signal()  # another pack, or the same one afresh
    listed = Signal()  # the packs' names may have changed
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.packs: list[InstalledPack] = []
        self.at = 0
        self.draft: Draft | None = None
        self.file_faults: tuple[Fault, ...] = ()  # why there is no draft
        self.left: LeftDraft | None = None  # on offer
        self.keeping_error: StorageError | None = None
        self._file: DraftFile | None = None
        self._keeping = QTimer(self, singleShot=True, interval=_KEEP_WITHIN_MS)
        self._keeping.timeout.connect(self._keep)

    @property
    def installed(self) -> InstalledPack:
        return self.packs[self.at]

    @property
    def editable(self) -> bool:
        return self.draft is not None and not self.installed.bundled

    @property
    def unsaved(self) -> bool:
        return self.draft is not None and self.draft.changed

    def open(self, folder: Path | None = None, name: str = "") -> None:
        """Open the pack in this folder; or else one with changes left behind, the one so named, or the bundled one.

        Unsaved changes to the pack that was open are discarded.
        """
        self.close()
        self._list(installed_packs(), folder, name)
        try:
            self.draft = Draft(self.installed.folder)
        except StorageError as error:
            self.draft, self.file_faults = None, (self.installed.error or error).faults
        else:
            self.draft.on_change = self._edited
        if self.editable:
            self._file = DraftFile.new(self.installed.folder)
            self.left = take_left_draft(self.installed.folder)
        self.opened.emit()

    def close(self) -> None:
        """Discard unsaved changes. Those on offer stay for another time."""
        self._keeping.stop()
        if self._file:
            self._file.discard()
        if self.left:
            self.left.file.release()
        self._file = self.left = self.keeping_error = None

    def _list(self, packs: list[InstalledPack], folder: Path | None, name: str = "") -> None:
        self.packs = packs
        own = [installed.folder for installed in self.packs if not installed.bundled]
        named = (installed.folder for installed in self.packs if installed.name == name)
        folder = folder or next(filter(has_left_draft, own), None) or next(named, None)
        self.at = next((at for at, installed in enumerate(self.packs) if installed.folder == folder), 0)
        self.listed.emit()

    def write(self, *, back_up_all: bool) -> tuple[Path | None, list[InstalledPack]]:
        """On any thread. Returns the folder of backups, if any, and the packs for `written`. Raises `StorageError`."""
        assert self.draft
        return self.draft.save(back_up_all=back_up_all), installed_packs()

    def written(self, packs: list[InstalledPack]) -> None:
        self._list(packs, self.installed.folder)
        self._keep()

    def delete(self) -> None:
        """Raises `StorageError`."""
        delete_pack(self.installed.folder)
        self.close()
        discard_left_drafts(self.installed.folder)
        self.open()

    def _edited(self) -> None:
        if not self._keeping.isActive():
            self._keeping.start()
        self.changed.emit()

    def _keep(self) -> None:
        if not self.draft or not self._file:
            return
        self.keeping_error = None
        try:
            if self.draft.changed:
                self._file.write(self.draft.edits())
            else:
                self._file.discard()
        except StorageError as error:
            self.keeping_error = error
        self.changed.emit()

    def restore_left(self) -> None:
        """Take up the changes on offer, with their file."""
        if self.draft and self._file and self.left:
            self._file.discard()
            self._file = self.left.file
            self.draft.restore(self.left.edits)
            self.left = take_left_draft(self.installed.folder)
            self.opened.emit()

    def discard_left(self) -> None:
        if self.left:
            self.left.file.discard()
            self.left = take_left_draft(self.installed.folder)
            self.changed.emit()
