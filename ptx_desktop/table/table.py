"""The table: keeps the scene in step with a controller, and carries out what the player's hand does."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QObject, QRectF, QTimer, Signal

from ptx_desktop.controller import spots
from ptx_desktop.controller.card_details import card_details
from ptx_desktop.controller.controller import Controller, Outcome
from ptx_desktop.controller.display import Coach, Display, Paragraph, Popup
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.history import recent_losses
from ptx_desktop.controller.intents import Objection
from ptx_desktop.controller.presenter import present
from ptx_desktop.controller.spots import Spot
from ptx_desktop.table import lights
from ptx_desktop.table.arrangement import TABLE, Arrangement
from ptx_desktop.table.director import Director
from ptx_desktop.table.layout.context import Look
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.table.popups import show_popup
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.language import _

_REFUSAL_MS: Final = 9000
_NOTICE_MS: Final = 2500
_OVER_LOG: Final = QRectF(TABLE.right(), TABLE.bottom(), 1, 1)
_UNDER_BAR: Final = QRectF(TABLE.center().x() - 230, 20, 1, 30)


class Table(QObject):
    changed = Signal()  # the match has moved on, or back
    rested = Signal()  # the scene shows the match's position, and takes input
    redrawn = Signal()
    command = Signal(str)  # a button that the window put here, or the menu's
    coach_pressed = Signal(str)
    rule_wanted = Signal(str)
    log_wanted = Signal(int)  # a history entry
    refused = Signal(str)
    noticed = Signal(str)

    def __init__(self, controller: Controller, look: Look, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.controller, self.look = controller, look
        self.visible: Callable[[], QRectF] = lambda: TABLE
        self.stage = Stage(self)
        self.director = Director(self.stage, self._draw)
        self.director.finished.connect(self.refresh)
        self.coach: Coach | None = None
        self._unrecapped = 0  # events since the table last rested
        self.log_offset = 0
        self.refusal: tuple[Objection, QRectF] | None = None
        self._refusal_timer = QTimer(self, singleShot=True)
        self._refusal_timer.timeout.connect(self.clear_refusal)
        self.display: Display
        self.refresh(travel=False)

    @property
    def arrangement(self) -> Arrangement:
        return self.stage.arrangement

    @property
    def busy(self) -> bool:
        return self.director.playing or self.stage.moving

    def refresh(self, travel: bool = True) -> None:
        """Show the controller's position, abandoning any events not yet shown."""
        self.director.stop()
        duration = self.director.travel if travel else 0
        self._draw(present(self.controller, self.log_offset), duration, self.coach)
        self.stage.put_down(duration)
        self.light()
        self._recap()
        self.rested.emit()

    def set_coach(self, coach: Coach | None) -> None:
        """It is shown whenever the table is at rest, until it is replaced."""
        if coach != self.coach:
            self.coach = coach
            if not self.director.playing:
                self.refresh()

    def skip(self) -> None:
        """Jump to the end of all animation."""
        if self.director.playing:
            self.refresh(travel=False)
        self.stage.land()

    def _draw(self, display: Display, duration: float, coach: Coach | None = None) -> None:
        self.display = display
        self.stage.overlay("lights")
        self.stage.overlay("popup")
        self.stage.show(arrange(display, self.look, coach), duration)
        self.redrawn.emit()

    def light(self, piece: Spot | None = None) -> None:
        """Light a piece's targets, or with no piece whatever the step is waiting for."""
        if piece is None:
            lit = lights.resting_lights(self.arrangement, self.display)
        else:
            lit = lights.target_lights(self.arrangement, self.display, piece, self.controller.targets(piece))
        self.stage.overlay("lights", lit)

    # Input

    def handle(self, outcome: Outcome, near: QRectF | None = None) -> None:
        """Show what an input did. A refusal appears beside `near`."""
        self.clear_refusal()
        self.show_outcome(outcome, near)

    def show_outcome(self, outcome: Outcome, near: QRectF | None = None) -> None:
        """The same for a bot's move, which leaves in place any message that the player is reading."""
        if outcome.changed:
            self.log_offset = 0
        if outcome.frames:
            self._unrecapped += len(outcome.frames)
            self.director.play(self.controller, outcome.frames)
        else:
            self.refresh()
        if outcome.objection:
            self._refuse(outcome.objection, near or _UNDER_BAR)
        if outcome.changed:
            self.changed.emit()

    def press(self, command: str) -> None:
        if self.coach and not self.display.sheet and any(command == button.command for button in self.coach.buttons):
            self.coach_pressed.emit(command)
        elif command == "menu" or any(command == entry[0] for entry in (*self.look.tools, *self.look.endgame)):
            self.command.emit(command)
        else:
            self.skip()
            self.handle(self.controller.press(command))

    def scroll_log(self, lines: int) -> None:
        if self.director.playing or (lines > 0 and len(self.display.log) < 2):
            return
        self.log_offset = max(0, self.log_offset + lines)
        self.refresh()

    # Popups

    def popup_for(self, spot: Spot) -> Popup | None:
        """What pointing at a spot with an empty hand shows."""
        if preview := None if self.director.playing else self.controller.preview(None, spot):
            return preview
        return self.details(spot)

    def details(self, spot: Spot) -> Popup | None:
        if isinstance(spot, spots.Card):
            return card_details(self.display, spot.number)
        if isinstance(spot, spots.Syndication | spots.Heat | spots.Ability):
            return card_details(self.display, spot.card)
        return explain(self.display, spot)

    def show_popup(self, popup: Popup | None, beside: QRectF | None = None) -> None:
        if popup and beside is not None:
            show_popup(self.stage, "popup", popup, beside, self.visible(), self.display, self.look)
        else:
            self.stage.overlay("popup")

    def _refuse(self, objection: Objection, near: QRectF) -> None:
        paragraphs = [Paragraph(objection.text, tone="text")]
        if objection.rule:
            paragraphs.append(Paragraph(_("Click here to read the rule."), "book-open-variant"))
        popup = Popup(_("Not yet") if objection.legal else _("Not allowed"), tuple(paragraphs))
        area = show_popup(self.stage, "refusal", popup, near, self.visible(), self.display, self.look, "warning")
        self.refusal = (objection, area)
        self._refusal_timer.start(_REFUSAL_MS)
        self.refused.emit(objection.text)

    def notify(self, text: str) -> None:
        """Say something briefly, under the top bar."""
        self.clear_refusal()
        show_popup(self.stage, "refusal", Popup(text), _UNDER_BAR, self.visible(), self.display, self.look)
        self._refusal_timer.start(_NOTICE_MS)
        self.noticed.emit(text)

    def _recap(self) -> None:
        """Losses scroll out of the log quickly, so they are listed over it until the next input."""
        events, self._unrecapped = self._unrecapped, 0
        if losses := recent_losses(self.controller.match, self.controller.names, events):
            popup = Popup(_("Losses"), tuple(Paragraph(text, tone="text") for text in losses))
            show_popup(self.stage, "refusal", popup, _OVER_LOG, self.visible(), self.display, self.look, "danger")
            self._refusal_timer.start(_REFUSAL_MS)

    def clear_refusal(self) -> None:
        self.refusal = None
        self.stage.overlay("refusal")
