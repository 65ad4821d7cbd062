"""Plays scenes one after another, at a pace that suits who made them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from ptx_desktop.controller import spots
from ptx_desktop.controller.beats import STEP_MS
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.scenes import Motion, Scene
from ptx_desktop.look.faces.plain import Chip
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.lights import cue_lights
from ptx_desktop.table.motions.captions import captions
from ptx_desktop.table.motions.ending import ENDING_MOTIONS
from ptx_desktop.table.motions.events import EVENT_MOTIONS, GREAT_TRAVEL_MS
from ptx_desktop.table.motions.setting import Setting
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.language import _

TRAVEL_MS: Final = 320
MOTIONS: Final = EVENT_MOTIONS | ENDING_MOTIONS

# A question sends the card back to its slot, so that it hides no answer. Its next impact raises it again.
_RAISING: Final = (Motion.RISE, Motion.IMPACT, Motion.FOUND, Motion.SOLVE, Motion.QUAKE, Motion.SLUMP, Motion.BLAST)
_AWAITED: Final = (*_RAISING, Motion.DAWN)


class Director(QObject):
    finished = Signal()
    sounded = Signal(object)  # a Sound

    def __init__(self, stage: Stage, draw: Callable[[Display, float, int | None], None]) -> None:
        """`draw` takes a display, the time that its pieces travel, and the card to raise, if any."""
        super().__init__(stage)
        self.speed = 1.0  # 0 turns animation off
        self.reduce_motion = False  # if so, or if the system asks for it, scenes keep their words, pauses and sounds
        self._stage, self._draw = stage, draw
        self._queue: deque[Iterator[Scene]] = deque()
        self._raised: int | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def pause(self) -> int:
        """How many milliseconds the scene on show stays."""
        return self._timer.interval()

    @property
    def _moves(self) -> bool:
        return bool(self.speed) and not self.reduce_motion and not system_reduces_motion()

    @property
    def travel(self) -> float:
        return TRAVEL_MS / self.speed if self._moves else 0

    def play(self, scenes: Iterable[Scene]) -> None:
        """Show these after any still waiting, and then say `finished`."""
        self._queue.append(iter(scenes))
        if not self.playing:
            self.advance()

    def stop(self) -> None:
        """Drop whatever has not been shown."""
        self._timer.stop()
        self._queue.clear()
        self._raised = None
        self._stage.overlay("cue")

    def advance(self) -> None:
        """Go on to the next scene."""
        self._timer.start(STEP_MS)  # first, so that a scene that cannot be drawn holds up no other
        while self._queue and self.speed:
            if scene := next(self._queue[0], None):
                self._show(scene)
                self._timer.start(round(scene.pause / self.speed))
                return
            self._queue.popleft()
        self.stop()
        self.finished.emit()

    def _show(self, scene: Scene) -> None:
        stage, cue, before = self._stage, scene.cue, self._stage.arrangement
        if cue.sound:
            self.sounded.emit(cue.sound)
        travel = self.travel
        if self._moves and cue.motion in (*_RAISING, Motion.SLIDE):
            travel = GREAT_TRAVEL_MS / self.speed
            self._raised = _card_to_raise(scene)
        self._draw(scene.display, travel, self._raised)
        stage.overlay("cue", [*cue_lights(stage.arrangement, cue), *_skip_notice(scene, stage.arrangement)])
        setting = Setting(scene, stage.arrangement, before)
        stage.perform(captions(setting), self.speed)
        if cue.motion and self._moves:
            stage.perform(MOTIONS[cue.motion](setting), self.speed)


def _skip_notice(scene: Scene, table: Arrangement) -> Iterator[Placed]:
    """During a great moment, the Splay's empty end says what a click will do, since a choice may be awaited there."""
    end = next((item.rect for item in table.items if item.key == "splay-end"), None)
    if end and scene.cue.motion in _AWAITED:
        notice = Chip(_("Click anywhere to skip ahead"), "popup", "text", "fast-forward", line="line", radius=9)
        yield Placed("skip", end, notice, Layer.CAPTION)


def _card_to_raise(scene: Scene) -> int | None:
    """None where it would hide another card that its impact is aimed at."""
    card = scene.display.active_card
    aimed_at = [spot.number for spot in scene.cue.rings if isinstance(spot, spots.Card)]
    return card if scene.cue.motion in _RAISING and aimed_at in ([], [card]) else None


def system_reduces_motion() -> bool:
    """Only a recent Qt can tell."""
    if not hasattr(Qt, "MotionPreference"):
        return False
    hints = QGuiApplication.styleHints()  # PySide disowns the next object as soon as this one has no name
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
