"""Cubes going onto cards and coming off them."""

from ptx_desktop.rules.market import Cover, FutureShockReturned, HeatReturned, SyndicationReturned
from ptx_desktop.wording.forms import LOG_LINES, TITLES
from ptx_desktop.wording.language import N_

TITLES[Cover] = N_("Cover a black square on {card}")

LOG_LINES[SyndicationReturned] = N_("{name} gets back the syndication on {card}.")
LOG_LINES[HeatReturned] = N_("{name} gets back a heat cube from {card}.")
LOG_LINES[FutureShockReturned] = N_("{name} gets back a future shock cube from {card}.")
