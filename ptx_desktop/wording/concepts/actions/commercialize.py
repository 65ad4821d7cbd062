"""Commercializing."""

from ptx_desktop.rules.actions.commercialize import Commercialize, Commercialized
from ptx_desktop.wording.forms import LOG_LINES, TITLES
from ptx_desktop.wording.language import N_

TITLES[Commercialize] = N_("Commercialize {card}")

LOG_LINES[Commercialized] = N_("{name} commercializes {card} {for_price}.")
