"""Hiring."""

from typing import assert_never

from ptx_desktop.rules.actions.hire import Hire, Hired, Rehire
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.wording.forms import (
    Say,
    log_line,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: Hire | Rehire, say: Say) -> str:
    match move:
        case Hire():
            return say(_("Hire at {space}"))
        case Rehire():
            return say(_("Hire your unemployed cube at {space}"))
        case _:
            assert_never(move)


@log_line.register
def _log_line(event: Hired, say: Say) -> str:
    if event.origin == UNEMPLOYMENT:
        return say(_("{name} hires an unemployed cube at {space} {for_price}."))
    return say(_("{name} hires at {space} {for_price}."))
