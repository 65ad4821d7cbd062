"""Hiring."""

from ptx_desktop.rules.actions.hire import Hire, Hired, Rehire
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.wording.forms import TITLES, Say, log_line
from ptx_desktop.wording.language import N_, _

TITLES[Hire] = N_("Hire at {space}")
TITLES[Rehire] = N_("Hire your unemployed cube at {space}")


@log_line.register
def _log_line(event: Hired, say: Say) -> str:
    if event.origin == UNEMPLOYMENT:
        return say(_("{name} hires an unemployed cube at {space} {for_price}."))
    return say(_("{name} hires at {space} {for_price}."))
