"""Warns the person whose turn it is that a rival is sure to win in its next one."""

import logging
from dataclasses import replace
from functools import cached_property, partial
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.turns import Threats, sure_threat
from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.display import Alarm, Display
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.session.host import Host, Thinker
from ptx_desktop.teaching.warnings import warning_text
from ptx_desktop.wording.language import _

_GLANCE: Final = 150  # moves tried while the window waits, which settle most positions
_WORK: Final = 20_000


def look_ahead(seen: State, work: int = _WORK) -> Threats:
    """For the seat whose turn it is. An action under way may change everything, so it gets no warning."""
    if not between_actions(seen):
        return Threats((), complete=True)
    return sure_threat(seen, seen.turn, Budget(work))


def warned(display: Display, threats: Threats) -> Display:
    """The warning leads the prompt, so that a screen reader says it too."""
    if not threats.found:
        return display
    threat = threats.found[0]
    warning = warning_text(display.state, display.names, threat)
    alarm = Alarm(threat.seat, threat.card, warning, _("{name} can win").format(name=display.names[threat.seat]), True)
    text = f"{warning} {display.prompt.text}"
    return replace(display, prompt=display.prompt._replace(text=text), alarm=alarm)


class Lookout:
    """At a shared screen it knows no Hidden Sphere, since a warning that rested on one would give it away."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._threats: Threats | None = None

    @cached_property
    def _thinker(self) -> Thinker:
        """Many games never need one."""
        return self._host.thinker()

    def forget(self) -> None:
        """The position has changed."""
        if self._threats and not self._threats.complete:
            self._thinker.cancel()
        self._threats = None

    def warn(self, display: Display, briefing: Briefing) -> Display:
        if briefing.practice or not briefing.moves:
            return display
        if self._threats is None:
            seen = briefing.seen if len(briefing.people) == 1 else view(briefing.seen, None)
            self._threats = look_ahead(seen, _GLANCE)
            if not self._threats.complete:
                self._thinker.submit(partial(look_ahead, seen), self._answered, self._failed)
        return warned(display, self._threats)

    def _answered(self, threats: Threats) -> None:
        self._threats = threats
        if threats.found:
            self._host.play()

    def _failed(self, error: BaseException) -> None:
        logging.getLogger(__name__).error("The search for a rival's win failed", exc_info=error)
