"""Cubes going onto cards and coming off them."""

from typing import assert_never

from ptx_desktop.rules.market import Cover, FutureShockReturned, HeatReturned, SyndicationReturned
from ptx_desktop.wording.forms import (
    Say,
    log_line,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: Cover, say: Say) -> str:
    return say(_("Cover a black square on {card}"))


@log_line.register
def _log_line(event: SyndicationReturned | HeatReturned | FutureShockReturned, say: Say) -> str:
    match event:
        case SyndicationReturned():
            return say(_("{name} gets back the syndication on {card}."))
        case HeatReturned():
            return say(_("{name} gets back a heat cube from {card}."))
        case FutureShockReturned():
            return say(_("{name} gets back a future shock cube from {card}."))
        case _:
            assert_never(event)
