"""Placating."""

from ptx_desktop.rules.actions.placate import Placate, Placated
from ptx_desktop.wording.forms import LOG_LINES, Say, title
from ptx_desktop.wording.language import N_, _

LOG_LINES[Placated] = N_("{name} placates, taking back a heat cube from {card}.")


@title.register
def _title(move: Placate, say: Say) -> str:
    return say(_("Placate white heat on {card}") if move.shade == "white" else _("Placate black heat on {card}"))
