"""Opens a lesson or a puzzle, with the ways from it to the next."""

from collections.abc import Sequence

from ptx_desktop.app.navigation import PlayGame, Request, TakeLesson
from ptx_desktop.app.session import Session
from ptx_desktop.app.teaching.progress import keep_progress
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.session.tutor import Exit, Tutor
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import Lesson, lessons, puzzles
from ptx_desktop.wording.language import _


def lesson_session(request: TakeLesson, settings: Settings) -> Session:
    lesson, attempt = request.lesson, Attempt(request.lesson)
    is_puzzle = lesson not in lessons()

    def way(label: str, to: Request) -> Exit:
        return Exit(label, lambda: session.requested.emit(to))

    def finished() -> None:
        """A puzzle is not ticked when its solution was only followed."""
        if not (is_puzzle and attempt.led):
            keep_progress(session.view, "puzzles" if is_puzzle else "lessons", lesson.id)

    following = _after(lesson, puzzles() if is_puzzle else lessons())
    if request.back_to:
        leave, onward = way(_("Back to my game"), request.back_to), None
    elif is_puzzle:
        leave = way(_("All puzzles"), WindowCommand.PUZZLES)
        onward = way(_("Next puzzle"), TakeLesson(following)) if following else None
    else:
        leave = way(_("All lessons"), WindowCommand.LESSONS)
        onward = way(_("Next lesson"), TakeLesson(following)) if following else None
        if lesson.basic and not (following and following.basic):
            onward = way(_("Play your first game"), WindowCommand.FIRST_GAME)
    session = Session(PlayGame(attempt.match, kept=False), settings, None, Tutor(attempt, leave, onward, finished))
    return session


def _after(lesson: Lesson, series: Sequence[Lesson]) -> Lesson | None:
    return next(iter(series[series.index(lesson) + 1 :]), None)
