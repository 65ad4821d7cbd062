"""Plays a move's events one after another, at a pace that suits who made them."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Display, Moment
from ptx_desktop.controller.presenter import present_frame
from ptx_desktop.table.flourishes import flourish
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.events import event_text, is_headline

TRAVEL_MS: Final = 320
_OWN_STEP_MS: Final = 170  # the player knows what they did, so their pieces follow each other closely
_BOT_HEADLINE_MS: Final = 800
_EXOGLOBAL_STEP_MS: Final = 700
_MS_A_LETTER: Final = 14
_FLOURISH_MS: Final = 1100


class Director(QObject):
    finished = Signal()

    def __init__(self, stage: Stage, draw: Callable[[Display, float], None]) -> None:
        super().__init__(stage)
        self.speed = 1.0  # 0 turns animation off
        self._stage, self._draw = stage, draw
        self._controller: Controller | None = None
        self._queue: deque[Moment] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def travel(self) -> float:
        return TRAVEL_MS / self.speed if self.speed else 0

    def play(self, controller: Controller, frames: Iterable[Moment]) -> None:
        """Show these after any still waiting, and then say `finished`."""
        self._controller = controller
        self._queue.extend(frames if self.speed else ())
        if not self.playing:
            self._next()

    def stop(self) -> None:
        """Drop whatever has not been shown."""
        self._timer.stop()
        self._queue.clear()
        self._stage.overlay("flourish")

    def _next(self) -> None:
        if not self._queue or not self._controller or not self.speed:
            self.stop()
            self.finished.emit()
            return
        controller, frame = self._controller, self._queue.popleft()
        event, state = frame
        self._draw(present_frame(controller, frame, len(self._queue)), self.travel)
        shared = len(controller.match.people) > 1
        marks = flourish(event, state, controller.names, self._stage.arrangement, shared)
        self._stage.overlay("flourish", marks)
        text = event_text(event, state, controller.names)
        if state.players[state.turn].exoglobal and text:
            pause = _EXOGLOBAL_STEP_MS + _MS_A_LETTER * len(text)
        elif state.turn not in controller.match.people and is_headline(event):
            pause = _BOT_HEADLINE_MS
        else:
            pause = _OWN_STEP_MS
        banner = any(mark.key == "banner" for mark in marks)
        self._timer.start(round(max(pause, _FLOURISH_MS * banner) / self.speed))
