"""What tips need of the profile and the window."""

from collections.abc import Callable

from ptx_desktop.app.navigation import PlayGame, ReadRule, Request, SaveSettings, TakeLesson
from ptx_desktop.app.teaching.progress import keep_progress
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.table.view import TableView
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.wording.language import _


class ProfileTips:
    def __init__(
        self, view: TableView, settings: Settings, request: Callable[[Request], object], game: Callable[[], PlayGame]
    ) -> None:
        """`game` gives the way back from a lesson."""
        self._view, self._settings, self._request, self._game = view, settings, request, game
        self._unrecorded: set[str] = set()  # seen, but the profile could not be written

    def wants_tips(self) -> bool:
        return self._settings.tips

    def tips_seen(self) -> frozenset[str]:
        return load_progress().tips | self._unrecorded

    def note_seen(self, tip: str) -> None:
        if not keep_progress(self._view, "tips", tip):
            self._unrecorded.add(tip)

    def switch_tips_off(self) -> None:
        self._settings.tips = False
        self._request(SaveSettings())
        self._view.table.notify(_("Tips are off. Settings can switch them on again."))

    def read_rule(self, rule: str) -> None:
        self._request(ReadRule(rule))

    def take_lesson(self, name: str) -> None:
        self._request(TakeLesson(lesson_named(name), self._game()))
