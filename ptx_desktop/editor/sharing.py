"""A whole pack in and out of the editor, as one file."""

from contextlib import ExitStack
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ptx_desktop.editor import dialogs
from ptx_desktop.editor.commands import PackCommands
from ptx_desktop.editor.progress import wait_for
from ptx_desktop.editor.workbench import Workbench
from ptx_desktop.look.widgets import FilePicker, show_message
from ptx_desktop.rules.components import slug
from ptx_desktop.storage.packs import ARCHIVE_SUFFIX
from ptx_desktop.storage.packs.archive import export_archive, unpacked
from ptx_desktop.storage.packs.library import copy_pack, installed_packs
from ptx_desktop.wording.faults import kept_text
from ptx_desktop.wording.language import _


class Sharing:
    def __init__(self, window: QWidget, bench: Workbench, commands: PackCommands, files: FilePicker) -> None:
        self._window, self._bench, self._commands = window, bench, commands
        self._files = files
        self._kinds = _("Packs ({patterns})").format(patterns=f"*{ARCHIVE_SUFFIX}")

    def export_pack(self) -> None:
        """As it is being edited, saved or not."""
        draft, title = self._bench.draft, _("Export the pack as one file")
        if not draft or draft.verdict.faults:
            self._commands.show_faults()
            return
        pack = draft.sound_pack()
        if path := self._files.pick(title, self._kinds, (slug(pack.name) or "pack") + ARCHIVE_SUFFIX, keeps_old=True):
            with dialogs.listing_faults(self._window, _("Nothing was exported")):
                kept = wait_for(self._window, title, lambda: export_archive(pack, draft.folder, path))
                done = _("Exported to {file}").format(file=path)
                self._commands.reported.emit(done)
                if kept:
                    show_message(self._window, done, kept_text(kept))

    def choose_pack(self) -> None:
        if path := self._files.pick(_("Import a pack file"), self._kinds):
            self.import_pack(path)

    def import_pack(self, path: Path) -> None:
        """Always as a new pack, which needs another name if its own is taken."""
        if not self._commands.settle():
            return
        window, title = self._window, _("Import a pack file")
        with dialogs.listing_faults(window, _("Nothing was imported")), ExitStack() as stack:
            pack, source = wait_for(window, title, lambda: stack.enter_context(unpacked(path)))
            if name := self._free_name(pack.name):
                self._bench.open(wait_for(window, title, lambda: copy_pack(pack, name, source)).folder)
                self._commands.reported.emit(_("“{name}” is now one of your packs.").format(name=name))

    def _free_name(self, name: str) -> str | None:
        taken = {installed.name.casefold() for installed in installed_packs()}
        if name.casefold() not in taken:
            return name
        free = next(other for number in count(2) if (other := f"{name} {number}").casefold() not in taken)
        answer = dialogs.ask_name(self._window, _("You have a pack of this name. Name the new one"), free, taken)
        return answer.name if answer else None
