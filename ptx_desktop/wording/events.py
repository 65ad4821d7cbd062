"""The log: each event as a sentence in the present tense."""

import ptx_desktop.wording.concepts  # noqa: F401
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.state import State
from ptx_desktop.wording.forms import Say, log_line
from ptx_desktop.wording.names import Names


def event_text(event: Event, state: State, names: Names) -> str | None:
    """None for what the log leaves out. Any position of the same game will do for `state`."""
    return log_line(event, Say(event, state, names, event.seat))
