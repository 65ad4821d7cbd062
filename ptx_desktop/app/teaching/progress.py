"""Keeps what the player has learned, and says what comes next."""

from collections.abc import Container

from PySide6.QtWidgets import QWidget

from ptx_desktop.app.files import report
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.progress import Kind, forget, load_progress, mark_done
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.first_game import FIRST_GAME
from ptx_desktop.teaching.lessons import Lesson, lessons
from ptx_desktop.wording.language import _


def next_lesson(done: Container[str]) -> Lesson | None:
    """The later lessons wait until the first game has been played, and after it they come first."""
    return next(
        (lesson for lesson in lessons() if lesson.id not in done and lesson.basic != (FIRST_GAME in done)), None
    )


def finish_first_game(parent: QWidget) -> str | None:
    """Tick it, and return what to tell the player the first time."""
    done = load_progress().lessons
    if FIRST_GAME in done or not keep_progress(parent, "lessons", FIRST_GAME):
        return None
    lesson = next_lesson(done | {FIRST_GAME})
    text = _("That was your first game! A good next lesson is “{title}”, under Learn to play.")
    return text.format(title=_(lesson.title)) if lesson else None


def show_every_tip(parent: QWidget, settings: Settings) -> None:
    try:
        forget("tips")
    except StorageError as error:
        report(parent, _("Your progress could not be saved"), error)
    settings.tips = True


def keep_progress(parent: QWidget, kind: Kind, name: str) -> bool:
    """Says whether it could be written."""
    try:
        mark_done(kind, name)
    except StorageError as error:
        report(parent, _("Your progress could not be saved"), error)
        return False
    return True
