"""The table: draws the displays and scenes that it is given, and reports what the player does."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer, Signal

from ptx_desktop.controller.commands import CoachCommand
from ptx_desktop.controller.display import Display, Objection, Paragraph, Popup
from ptx_desktop.controller.inputs import CitedRule, Input, ScrollLog
from ptx_desktop.controller.scenes import Scene
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.window_commands import MenuCommand
from ptx_desktop.table import lights
from ptx_desktop.table.arrangement import Arrangement
from ptx_desktop.table.director import Director
from ptx_desktop.table.frame import USUAL_FRAME, Frame
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.table.popups import show_popup
from ptx_desktop.table.raised import raise_card
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.glossary import names_in_play
from ptx_desktop.wording.language import _

_REFUSAL_MS: Final = 9000
_NOTICE_MS: Final = 2500
_READING_MS: Final = 70  # for each character of a longer notice


class ShownRefusal(NamedTuple):
    objection: Objection
    area: QRectF


class Table(QObject):
    entered = Signal(object)  # an Input
    queued = Signal()  # more scenes are waiting to be played
    played = Signal()  # no scene is left, so it needs a display to rest at
    rested = Signal()  # it shows that display, and takes input
    redrawn = Signal()
    taken = Signal()  # a piece, into the hand
    reframing = Signal()
    reframed = Signal()  # everything has moved, though nothing has happened
    refused = Signal(str)
    noticed = Signal(str)

    def __init__(self, appearance: Appearance, speed: float) -> None:
        """It must be shown a display before it is used. A `speed` of 0 turns animation off."""
        super().__init__()
        self.stage = Stage(self)
        self.director = Director(self.stage, self._draw)
        self.director.finished.connect(self.played)
        self.display: Display
        self.refusal: ShownRefusal | None = None
        self.frame = USUAL_FRAME
        self._visible = self.frame.table
        self._last_input_at: QRectF | None = None
        self._coach_words, self._coach_page = "", 0
        self._refusal_timer = QTimer(self, singleShot=True)
        self._refusal_timer.timeout.connect(self.clear_refusal)
        self.restyle(appearance, speed)

    def restyle(self, appearance: Appearance, speed: float) -> None:
        """These apply from the next display on."""
        self.appearance, self.director.speed = appearance, speed
        self.stage.repaint_all()

    def reframe(self, frame: Frame) -> None:
        """Lay the same display out for a window of another shape."""
        if frame == self.frame:
            return
        self.frame = frame
        self.reframing.emit()
        self.stage.land()
        self.stage.overlay("cue")
        self.clear_refusal()
        self._draw(self.display, 0)
        self.stage.put_down(0)
        if not self.playing:
            self.light()
        self.reframed.emit()

    def set_visible(self, rect: QRectF) -> None:
        """Popups are kept within this part of the table."""
        self._visible = rect

    @property
    def arrangement(self) -> Arrangement:
        return self.stage.arrangement

    @property
    def playing(self) -> bool:
        return self.director.playing

    @property
    def travel(self) -> float:
        """How many milliseconds a piece takes to move."""
        return self.director.travel

    @property
    def busy(self) -> bool:
        return self.playing or self.stage.moving

    # Drawing

    def play(self, scenes: Iterable[Scene]) -> None:
        """Show these after any still waiting. Nothing but `skip` leaves one out."""
        self.director.play(scenes)
        if self.playing:
            self.queued.emit()

    def show(self, display: Display, travel: bool = True) -> None:
        """Rest at a display. Losses scroll out of the log quickly, so they are listed over it until the next input."""
        duration = self.travel if travel else 0
        self._draw(display, duration)
        self.stage.put_down(duration)
        self.light()
        if display.losses and not display.summary:
            popup = Popup(_("Losses"), tuple(Paragraph(text, tone="text") for text in display.losses))
            self._show_message(popup, self.over_log, _REFUSAL_MS, "danger")
        self.rested.emit()

    def skip(self) -> None:
        """Jump to the end of all animation."""
        if self.playing:
            self.director.stop()
            self.played.emit()
        self.stage.land()

    def stop(self) -> None:
        """Show nothing more."""
        self.director.stop()

    def _draw(self, display: Display, duration: float, raised: int | None = None) -> None:
        self.display, words = display, display.coach.words if display.coach else ""
        if words != self._coach_words:
            self._coach_words, self._coach_page = words, 0
        self.stage.overlay("lights")
        self.stage.overlay("popup")
        if raised is not None:  # a button that would only skip must not look as if it could be pressed
            display = replace(
                display, enabled=frozenset(one for one in display.enabled if isinstance(one, MenuCommand))
            )
        arrangement = arrange(display, replace(self.appearance, coach_page=self._coach_page), self.frame)
        if raised is not None:
            raise_card(arrangement, display, raised)
        names = names_in_play(display.state.pack, display.names)
        for placed in arrangement.items:
            placed.names = names
        self.stage.show(arrangement, duration)
        self.redrawn.emit()

    def light(self, piece: Spot | None = None) -> None:
        """Light a piece's targets, or with no piece whatever the step is waiting for."""
        if piece is None:
            lit = lights.resting_lights(self.arrangement, self.display)
        else:
            lit = lights.target_lights(self.arrangement, self.display, piece, self.display.offer.lit(piece))
        self.stage.overlay("lights", lit)

    # Input

    def enter(self, given: Input, near: QRectF | None = None) -> None:
        """Report an input. If it is refused, the reason appears beside `near`."""
        self.clear_refusal()
        if given is CoachCommand.TURN_PAGE:
            self._turn_page()
            return
        self._last_input_at = near
        self.entered.emit(given)
        self._last_input_at = None

    def _turn_page(self) -> None:
        self.skip()
        self._coach_page += 1
        self._draw(self.display, 0)
        self.light()
        self.reframed.emit()

    def scroll_log(self, lines: int) -> None:
        if not self.playing:
            self.entered.emit(ScrollLog(lines))

    def press_refusal(self, point: QPointF) -> bool:
        """Any press clears a refusal. Says whether this one was on it, and asked for its rule."""
        refusal = self.refusal
        self.clear_refusal()
        if refusal and refusal.objection.rule and refusal.area.contains(point):
            self.enter(CitedRule(refusal.objection.rule))
            return True
        return False

    # Popups

    def show_popup(self, popup: Popup | None, beside: QRectF | None = None, linked: bool = True) -> None:
        if popup and beside is not None:
            show_popup(self.stage, "popup", popup, beside, self._visible, self.display, self.appearance, linked=linked)
        else:
            self.stage.overlay("popup")

    def refuse(self, objection: Objection) -> None:
        paragraphs = [Paragraph(objection.text, tone="text")]
        if objection.rule:
            paragraphs.append(Paragraph(_("Click here to read the rule."), "book-open-variant"))
        title = objection.title or (_("Not yet") if objection.legal else _("Not allowed"))
        popup = Popup(title, tuple(paragraphs))
        self.refusal = ShownRefusal(objection, self._show_message(popup, self._last_input_at, _REFUSAL_MS, "warning"))
        self.refused.emit(objection.text)

    @property
    def over_log(self) -> QRectF:
        """Where a message hides no piece."""
        return QRectF(self.frame.record.bottomRight(), QSizeF(1, 1))

    def notify(self, text: str, beside: QRectF | None = None) -> None:
        self._show_message(Popup(text), beside, max(_NOTICE_MS, _READING_MS * len(text)))
        self.noticed.emit(text)

    def _show_message(self, popup: Popup, beside: QRectF | None, milliseconds: int, role: str = "accent") -> QRectF:
        """With nothing to stand beside, it hangs under the top bar."""
        beside = beside or QRectF(self.frame.bar.center().x() - 230, 20, 1, 30)
        self.refusal = None
        self._refusal_timer.start(milliseconds)
        return show_popup(self.stage, "refusal", popup, beside, self._visible, self.display, self.appearance, role)

    def clear_refusal(self) -> None:
        self.refusal = None
        self.stage.overlay("refusal")
