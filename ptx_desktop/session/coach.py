"""The coach has one panel. This decides who speaks in it."""

from typing import NamedTuple, Protocol

from ptx_desktop.controller.commands import Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach
from ptx_desktop.session.navigation import Request


class Voice(Protocol):
    def panel(self, controller: Controller) -> Coach | None:
        """What it has to say in this position. It is asked only when no voice before it is speaking."""

    def press(self, command: Command, controller: Controller) -> Request | None:
        """Answer a button of its panel, and say where that leads, if anywhere."""


class Speaker(NamedTuple):
    voice: Voice
    panel: Coach

    def offers(self, command: object) -> bool:
        return any(button.command == command for button in self.panel.buttons)


def speaker(controller: Controller, lesson: Voice | None, hint: Voice | None, tip: Voice | None) -> Speaker | None:
    """A lesson comes before a hint, which the player asked for, and that before a tip, which waits beneath it."""
    for voice in (lesson, hint, tip):
        if voice and (panel := voice.panel(controller)):
            return Speaker(voice, panel)
    return None
