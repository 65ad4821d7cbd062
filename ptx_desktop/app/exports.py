"""The open game as a picture or as text. Both show what a spectator sees."""

from typing import Final

from ptx_desktop.app.files import Files
from ptx_desktop.app.picture import table_png
from ptx_desktop.match.match import Match
from ptx_desktop.wording.language import _
from ptx_desktop.wording.report import report_text

PICTURE_SIZE: Final = (2560, 1440)


def export_picture(files: Files, match: Match) -> None:
    """Bots may move while the player picks a file, so the game is copied first."""
    game = match.snapshot()
    if path := files.pick(_("Export the table as a picture"), f"{_('PNG pictures')} (*.png)", "pax-transhumanity.png"):
        files.write(path, table_png(game, *PICTURE_SIZE))


def export_log(files: Files, match: Match) -> None:
    text = f"{report_text(match, None)}\n"
    if path := files.pick(_("Export the log as text"), f"{_('Text files')} (*.txt)", "pax-transhumanity.txt"):
        files.write(path, text.encode(errors="replace"))
