"""Shows each tip once, at the moment when it applies."""

from collections.abc import Set
from typing import Protocol

from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.commands import CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Button, Coach
from ptx_desktop.controller.pointing import spots_named
from ptx_desktop.teaching.situation import Situation
from ptx_desktop.teaching.tips import Tip, due_tips
from ptx_desktop.wording.language import _


class TipReader(Protocol):
    """The player's profile, and where a tip's buttons lead."""

    def wants_tips(self) -> bool: ...

    def tips_seen(self) -> Set[str]: ...

    def note_seen(self, tip: str) -> None: ...

    def switch_tips_off(self) -> None: ...

    def read_rule(self, rule: str) -> None: ...

    def take_lesson(self, name: str) -> None: ...


class Tipster:
    """A position gets one tip, and after it only urgent ones. A tip goes when the player moves."""

    def __init__(self, reader: TipReader) -> None:
        self._reader = reader
        self.forget()

    def forget(self) -> None:
        """The position has changed."""
        self._considered = False
        self._shown: tuple[Tip, Coach] | None = None

    def panel(self, controller: Controller) -> Coach | None:
        if not self._reader.wants_tips():
            return None
        if not self._considered and controller.deciding and not controller.sheet:
            self._considered = True
            self._show_next(controller.briefing, only_urgent=False)
        return self._shown[1] if self._shown else None

    def press(self, command: Command, controller: Controller) -> None:
        assert self._shown
        tip, _panel = self._shown
        if command is CoachCommand.TIP_CLOSE:
            self._show_next(controller.briefing, only_urgent=True)
        elif command is CoachCommand.TIP_OFF:
            self._shown = None
            self._reader.switch_tips_off()
        elif command is CoachCommand.TIP_RULE:
            self._reader.read_rule(tip.rule)
        elif command is CoachCommand.TIP_LESSON and tip.lesson:
            self._reader.take_lesson(tip.lesson)

    def _show_next(self, briefing: Briefing, only_urgent: bool) -> None:
        self._shown = None
        for tip, advice in due_tips(Situation(briefing.seen, briefing.seat, briefing.names), self._reader.tips_seen()):
            if tip.urgent or not only_urgent:
                self._shown = tip, Coach(_("Tip"), advice.text, _buttons(tip), spots_named(advice.point, briefing.seat))
                self._reader.note_seen(tip.id)
                return


def _buttons(tip: Tip) -> tuple[Button, ...]:
    return (
        Button(CoachCommand.TIP_OFF, _("Tips off")),
        *([Button(CoachCommand.TIP_RULE, _("Rule {rule}").format(rule=tip.rule))] if tip.rule else []),
        *([Button(CoachCommand.TIP_LESSON, _("Lesson"))] if tip.lesson else []),
        Button(CoachCommand.TIP_CLOSE, _("Got it"), primary=True),
    )
