"""Opens a lesson or a puzzle, with the ways from it to the next."""

from collections.abc import Sequence

from ptx_desktop.app.navigation import PlayGame, TakeLesson
from ptx_desktop.app.session import Session
from ptx_desktop.app.teaching.coaching import game_session
from ptx_desktop.app.teaching.progress import keep_progress
from ptx_desktop.app.teaching.tutor import Exit, Tutor
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import Lesson, lessons, puzzles
from ptx_desktop.wording.language import _


def lesson_session(request: TakeLesson, settings: Settings) -> Session:
    """A puzzle is not ticked when its solution was only followed."""
    lesson, attempt = request.lesson, Attempt(request.lesson)
    session = game_session(PlayGame(attempt.match, kept=False), settings, None)
    if lesson in lessons():
        tutor = Tutor(session, attempt, *_lesson_exits(request))
        tutor.finished.connect(lambda: keep_progress(session.view, "lessons", lesson.id))
    else:
        following = _after(lesson, puzzles())
        onward = [Exit(_("Next puzzle"), TakeLesson(following))] if following else []
        tutor = Tutor(session, attempt, Exit(_("All puzzles"), WindowCommand.PUZZLES), onward)
        tutor.finished.connect(lambda: attempt.led or keep_progress(session.view, "puzzles", lesson.id))
    return session


def _lesson_exits(request: TakeLesson) -> tuple[Exit, list[Exit]]:
    """The way out at every step, and the ways onward at the end."""
    if request.back_to:
        return Exit(_("Back to my game"), request.back_to), []
    leave, following = Exit(_("All lessons"), WindowCommand.LESSONS), _after(request.lesson, lessons())
    if request.lesson.basic and not (following and following.basic):
        return leave, [Exit(_("Play your first game"), WindowCommand.FIRST_GAME)]
    return leave, [Exit(_("Next lesson"), TakeLesson(following))] if following else []


def _after(lesson: Lesson, series: Sequence[Lesson]) -> Lesson | None:
    return next(iter(series[series.index(lesson) + 1 :]), None)
