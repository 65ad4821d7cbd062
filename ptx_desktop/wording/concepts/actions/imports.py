"""Importing."""

from ptx_desktop.rules.actions.imports import Import, Imported
from ptx_desktop.wording.forms import (
    Say,
    log_line,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: Import, say: Say) -> str:
    return say(_("Import {card} to row {row} {in_sphere}"))


@log_line.register
def _log_line(event: Imported, say: Say) -> str:
    return say(_("{name} imports {card} from {origin} to row {row} {in_sphere}."))
