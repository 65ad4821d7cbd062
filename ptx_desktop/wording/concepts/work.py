"""An employee at work."""

from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.work import Worked
from ptx_desktop.wording.forms import Say, log_line
from ptx_desktop.wording.language import _


@log_line.register
def _log_line(event: Worked, say: Say) -> str:
    own = event.owner == event.seat
    if event.target == UNEMPLOYMENT and own:
        form = _("{name}'s employee at {source} does the work and becomes unemployed.")
    elif event.target == UNEMPLOYMENT:
        form = _("{other}'s employee works for {name}'s company at {source} and becomes unemployed.")
    elif own:
        form = _("{name}'s employee at {source} does the work and moves to {target}.")
    else:
        form = _("{other}'s employee works for {name}'s company at {source} and moves to {target}.")
    return say(form, other=say.names[event.owner])
