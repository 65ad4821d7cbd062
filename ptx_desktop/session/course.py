"""The order of the lessons and puzzles, and the ways from one to the next."""

from collections.abc import Container
from typing import NamedTuple

from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.session.navigation import Request, TakeLesson
from ptx_desktop.teaching.first_game import FIRST_GAME
from ptx_desktop.teaching.lessons import Lesson, lessons, puzzles
from ptx_desktop.wording.language import _


class Exit(NamedTuple):
    """A way off a lesson's table."""

    label: str
    request: Request


def way_out(taken: TakeLesson) -> Exit:
    """It is offered at every step."""
    if taken.back_to:
        return Exit(_("Back to my game"), taken.back_to)
    if taken.lesson in lessons():
        return Exit(_("All lessons"), WindowCommand.LESSONS)
    return Exit(_("All puzzles"), WindowCommand.PUZZLES)


def way_on(taken: TakeLesson) -> Exit | None:
    """It is offered at the end, unless the lesson was a detour from a game."""
    if taken.back_to:
        return None
    lesson = taken.lesson
    series, label = (lessons(), _("Next lesson")) if lesson in lessons() else (puzzles(), _("Next puzzle"))
    following = next(iter(series[series.index(lesson) + 1 :]), None)
    if lesson.basic and not (following and following.basic):
        return Exit(_("Play your first game"), WindowCommand.FIRST_GAME)
    return Exit(label, TakeLesson(following)) if following else None


def next_lesson(done: Container[str]) -> Lesson | None:
    """The later lessons wait until the first game has been played, and after it they come first."""
    return next(
        (lesson for lesson in lessons() if lesson.id not in done and lesson.basic != (FIRST_GAME in done)), None
    )
