"""The open game as a picture or as text. Both show what a spectator sees."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from ptx_desktop.app.files import report
from ptx_desktop.app.picture import table_png
from ptx_desktop.match.match import Match
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.wording.language import _
from ptx_desktop.wording.report import report_text

if TYPE_CHECKING:
    from ptx_desktop.app.window import MainWindow

PICTURE_SIZE: Final = (2560, 1440)


def export_picture(window: "MainWindow") -> None:
    _export(window, _("Export the table as a picture"), _("PNG pictures"), ".png", _picture)


def export_log(window: "MainWindow") -> None:
    _export(window, _("Export the log as text"), _("Text files"), ".txt", _text)


def _picture(match: Match) -> bytes:
    return table_png(match, *PICTURE_SIZE)


def _text(match: Match) -> bytes:
    return f"{report_text(match, None)}\n".encode(errors="replace")


def _export(window: "MainWindow", title: str, kind: str, suffix: str, content: Callable[[Match], bytes]) -> None:
    """Bots may move while a file is chosen, so the game is taken as it was when asked for."""
    if (session := window.session) is None:
        return
    match = session.match.snapshot()
    if path := window.files.pick(title, f"{kind} (*{suffix})", f"pax-transhumanity{suffix}"):
        try:
            write_bytes(path, content(match))
        except StorageError as error:
            report(window, _("The file could not be written"), error, _("Choose another folder or name."))
        else:
            session.table.notify(_("Saved as {file}").format(file=path.name))
