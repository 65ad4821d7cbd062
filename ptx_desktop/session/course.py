"""The ways off a lesson's or a puzzle's table."""

from typing import NamedTuple

from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.session.navigation import Request, TakeLesson
from ptx_desktop.teaching.lessons import lessons
from ptx_desktop.wording.language import _


class Exit(NamedTuple):
    label: str
    request: Request


def way_out(taken: TakeLesson) -> Exit:
    """It is offered at every step."""
    if taken.back_to:
        return Exit(_("Back to my game"), taken.back_to)
    if taken.lesson in lessons():
        return Exit(_("All lessons"), WindowCommand.LESSONS)
    return Exit(_("All puzzles"), WindowCommand.PUZZLES)
