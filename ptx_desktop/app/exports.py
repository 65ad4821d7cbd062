"""The open game as a picture or as text. Both show what a spectator sees."""

from pathlib import Path
from typing import Final

from PySide6.QtWidgets import QWidget

from ptx_desktop.app.files import Files, report
from ptx_desktop.app.picture import table_png
from ptx_desktop.match.match import Match
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.wording.language import _
from ptx_desktop.wording.report import report_text

PICTURE_SIZE: Final = (2560, 1440)


def export_picture(parent: QWidget, files: Files, match: Match) -> Path | None:
    """Ask where to, and return the file if one was written. Bots may move meanwhile, so the game is copied first."""
    game = match.snapshot()
    path = files.pick(_("Export the table as a picture"), f"{_('PNG pictures')} (*.png)", "pax-transhumanity.png")
    return _write(parent, path, table_png(game, *PICTURE_SIZE)) if path else None


def export_log(parent: QWidget, files: Files, match: Match) -> Path | None:
    """Ask where to, and return the file if one was written."""
    text = f"{report_text(match, None)}\n"
    path = files.pick(_("Export the log as text"), f"{_('Text files')} (*.txt)", "pax-transhumanity.txt")
    return _write(parent, path, text.encode(errors="replace")) if path else None


def _write(parent: QWidget, path: Path, content: bytes) -> Path | None:
    try:
        write_bytes(path, content)
    except StorageError as error:
        report(parent, _("The file could not be written"), error, _("Choose another folder or name."))
        return None
    return path
