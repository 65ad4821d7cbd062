"""Commercializing."""

from ptx_desktop.rules.actions.commercialize import Commercialize, Commercialized
from ptx_desktop.wording.forms import (
    Say,
    log_line,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: Commercialize, say: Say) -> str:
    return say(_("Commercialize {card}"))


@log_line.register
def _log_line(event: Commercialized, say: Say) -> str:
    return say(_("{name} commercializes {card} {for_price}."))
