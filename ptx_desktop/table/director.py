"""Plays scenes one after another, at a pace that suits who made them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from ptx_desktop.controller.display import Display, Scene
from ptx_desktop.table.flourishes import flourish
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.events import event_text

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
        self._queue: deque[Iterator[Scene]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def travel(self) -> float:
        return TRAVEL_MS / self.speed if self.speed else 0

    def play(self, scenes: Iterable[Scene]) -> None:
        """Show these after any still waiting, and then say `finished`."""
        self._queue.append(iter(scenes))
        if not self.playing:
            self._next()

    def stop(self) -> None:
        """Drop whatever has not been shown."""
        self._timer.stop()
        self._queue.clear()
        self._stage.overlay("flourish")

    def _next(self) -> None:
        self._timer.start(_OWN_STEP_MS)  # first, so that a scene that cannot be drawn holds up no other
        while self._queue and self.speed:
            if scene := next(self._queue[0], None):
                self._timer.start(round(self._show(scene) / self.speed))
                return
            self._queue.popleft()
        self.stop()
        self.finished.emit()

    def _show(self, scene: Scene) -> int:
        """Draw a scene, and return how long it stays."""
        display, event, state = scene.display, scene.event, scene.display.state
        self._draw(display, self.travel)
        marks = flourish(event, state, display.names, self._stage.arrangement, display.shared)
        self._stage.overlay("flourish", marks)
        text = event_text(event, state, display.names)
        if state.players[state.turn].exoglobal and text:
            pause = _EXOGLOBAL_STEP_MS + _MS_A_LETTER * len(text)
        elif not scene.by_person and event.headline:
            pause = _BOT_HEADLINE_MS
        else:
            pause = _OWN_STEP_MS
        return max(pause, _FLOURISH_MS) if any(mark.key == "banner" for mark in marks) else pause
