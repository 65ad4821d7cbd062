"""Plays scenes one after another, at a pace that suits who made them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from ptx_desktop.controller.beats import STEP_MS
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.scenes import Scene
from ptx_desktop.table.lights import cue_lights
from ptx_desktop.table.stage import Stage

TRAVEL_MS: Final = 320


class Director(QObject):
    finished = Signal()
    sounded = Signal(object)  # a Sound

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
        self._stage.overlay("cue")

    def _next(self) -> None:
        self._timer.start(STEP_MS)  # first, so that a scene that cannot be drawn holds up no other
        while self._queue and self.speed:
            if scene := next(self._queue[0], None):
                self._draw(scene.display, self.travel)
                self._stage.overlay("cue", cue_lights(self._stage.arrangement, scene.cue))
                if scene.cue.sound:
                    self.sounded.emit(scene.cue.sound)
                self._timer.start(round(scene.pause / self.speed))
                return
            self._queue.popleft()
        self.stop()
        self.finished.emit()
