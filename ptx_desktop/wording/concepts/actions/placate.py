"""Placating."""

from ptx_desktop.rules.actions.placate import Placate, Placated
from ptx_desktop.wording.forms import (
    Say,
    log_line,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: Placate, say: Say) -> str:
    return say(_("Placate white heat on {card}") if move.shade == "white" else _("Placate black heat on {card}"))


@log_line.register
def _log_line(event: Placated, say: Say) -> str:
    return say(_("{name} placates, taking back a heat cube from {card}."))
