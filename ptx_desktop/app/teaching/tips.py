"""Shows each tip on the table once, at the moment when it applies."""

from PySide6.QtCore import QObject, QTimer

from ptx_desktop.app.navigation import PlayGame, SaveSettings, TakeLesson
from ptx_desktop.app.session import Session
from ptx_desktop.app.teaching.pointing import spots_named
from ptx_desktop.controller.display import Button, Coach
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.first_game import is_first_game
from ptx_desktop.teaching.situation import Advice, Situation
from ptx_desktop.teaching.tips import Tip, due_tips
from ptx_desktop.wording.language import _


class Tipster(QObject):
    """A position gets one tip, and after it only urgent ones. A tip goes when the player moves."""

    def __init__(self, session: Session, settings: Settings) -> None:
        """The table owns the tipster, which therefore ends with the game."""
        super().__init__(session.table)
        self._session, self._settings = session, settings
        self._unrecorded: set[str] = set()  # seen, but the profile could not be written
        self._considered: State | None = None
        self._tip: Tip | None = None
        self._panel: Coach | None = None
        self._ended = False
        session.table.rested.connect(self._consider)
        session.table.rested.connect(self._note_the_end)
        session.table.coach_pressed.connect(self._pressed)
        self._consider()

    def _consider(self) -> None:
        table, controller = self._session.table, self._session.controller
        state, wanted = controller.state, self._settings.tips
        if state is not self._considered or not wanted:
            self._tip = None
        if self._tip is None:
            self._put_away()
        if state is self._considered or not wanted or not controller.asking or controller.sheet or table.coach:
            return
        self._considered = state
        self._offer(only_urgent=False)

    def _offer(self, only_urgent: bool) -> None:
        controller = self._session.controller
        seat = controller.viewer(controller.state)
        now = Situation(view(controller.state, seat), seat, controller.names)
        for tip, advice in due_tips(now, load_progress().tips | self._unrecorded):
            if tip.urgent or not only_urgent:
                self._show(tip, advice, seat)
                return

    def _show(self, tip: Tip, advice: Advice, seat: int) -> None:
        # The lessons are loaded only once they are needed.
        from ptx_desktop.app.teaching.progress import keep_progress

        buttons = (
            Button("tip-off", _("Tips off")),
            *([Button("tip-rule", _("Rule {rule}").format(rule=tip.rule))] if tip.rule else []),
            *([Button("tip-lesson", _("Lesson"))] if tip.lesson else []),
            Button("tip-close", _("Got it"), primary=True),
        )
        self._tip, self._panel = tip, Coach(_("Tip"), advice.text, buttons, spots_named(advice.point, seat))
        self._session.table.set_coach(self._panel)
        if not keep_progress(self._session.view, "tips", tip.id):
            self._unrecorded.add(tip.id)

    def _note_the_end(self) -> None:
        match = self._session.match
        if match.state.result and not self._ended and is_first_game(match):
            from ptx_desktop.app.teaching.progress import finish_first_game

            self._ended = True
            if text := finish_first_game(self._session.view):
                self._session.notify(text)

    def _put_away(self) -> None:
        """A hint that has taken the tip's place is left alone. The tip goes when the hint gives it back."""
        self._tip = None
        if self._panel and self._session.table.coach == self._panel:
            self._session.table.set_coach(None)

    def _pressed(self, command: str) -> None:
        if (tip := self._tip) is None:
            return
        match command:
            case "tip-close":
                self._put_away()
                self._offer(only_urgent=True)
            case "tip-off":
                self._settings.tips = False
                self._session.requested.emit(SaveSettings())
                self._put_away()
                self._session.table.notify(_("Tips are off. Settings can switch them on again."))
            case "tip-rule":
                self._session.table.rule_wanted.emit(tip.rule)
            case "tip-lesson":
                # The table that is handling this click must outlive it.
                QTimer.singleShot(0, self, lambda: self._take_lesson(tip.lesson or ""))

    def _take_lesson(self, name: str) -> None:
        from ptx_desktop.teaching.lessons import lesson_named

        session = self._session
        session.requested.emit(TakeLesson(lesson_named(name), PlayGame(session.match, session.path)))
