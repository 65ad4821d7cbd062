"""Shows each tip once, at the moment when it applies."""

from collections.abc import Callable

from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.commands import Button, CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.pointing import spots_named
from ptx_desktop.session.host import Host
from ptx_desktop.session.navigation import PlayGame, ReadRule, Request, SaveSettings, TakeLesson
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.plans import Plan
from ptx_desktop.teaching.situation import Situation
from ptx_desktop.teaching.tips import Tip, due_tips
from ptx_desktop.wording.language import _


class Tipster:
    """A position gets one tip, and after it only urgent ones. A tip goes when the player moves."""

    def __init__(self, settings: Settings, host: Host, way_back: Callable[[], PlayGame]) -> None:
        """`way_back` leads from a lesson to this game."""
        self._settings, self._host, self._way_back = settings, host, way_back
        self._unrecorded: set[str] = set()  # seen, but the profile could not be written
        self.plan: Plan | None = None  # the one on show, whose next step decides which rule matters
        self.has_used_hints = False
        self.forget()

    def forget(self) -> None:
        """The position has changed."""
        self._considered = False
        self._shown: Tip | None = None

    def panel(self, controller: Controller) -> Coach | None:
        if not self._settings.tips:
            return None
        if not self._considered and controller.deciding and not controller.sheet:
            self._considered = True
            self._show_next(controller.briefing, only_urgent=False)
        return _panel(self._shown, self._situation(controller.briefing)) if self._shown else None

    def press(self, command: Command, controller: Controller) -> Request | None:
        assert self._shown
        tip = self._shown
        if command is CoachCommand.TIP_CLOSE:
            self._show_next(controller.briefing, only_urgent=True)
        elif command is CoachCommand.TIP_OFF:
            self._shown = None
            self._settings.tips = False
            self._host.notify(_("Tips are off. Settings can switch them on again."))
            return SaveSettings()
        elif command is CoachCommand.TIP_RULE:
            return ReadRule(tip.rule)
        elif command is CoachCommand.TIP_LESSON and tip.lesson:
            return TakeLesson(lesson_named(tip.lesson), self._way_back())
        return None

    def _show_next(self, briefing: Briefing, only_urgent: bool) -> None:
        self._shown = None
        seen = load_progress().tips | self._unrecorded
        for tip, _words in due_tips(self._situation(briefing), seen):
            if tip.urgent or not only_urgent:
                self._shown = tip
                if not self._host.mark_done("tips", tip.id):
                    self._unrecorded.add(tip.id)
                return

    def _situation(self, briefing: Briefing) -> Situation:
        return Situation(briefing.seen, briefing.seat, briefing.names, self.plan, self.has_used_hints)


def _panel(tip: Tip, now: Situation) -> Coach | None:
    """Worded each time, since the language may have changed."""
    words = tip.words(now)
    if words is None:
        return None
    return Coach(_("Tip"), words.text, _buttons(tip), spots_named(words.point, now.seat))


def _buttons(tip: Tip) -> tuple[Button, ...]:
    return (
        Button(CoachCommand.TIP_OFF, _("Tips off")),
        *([Button(CoachCommand.TIP_RULE, _("The rule"))] if tip.rule else []),
        *([Button(CoachCommand.TIP_LESSON, _("Lesson"))] if tip.lesson else []),
        Button(CoachCommand.TIP_CLOSE, _("Got it"), primary=True),
    )
