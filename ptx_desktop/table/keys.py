"""Playing by keyboard: a focus ring that visits whatever can be used."""

from typing import Final

from PySide6.QtCore import QObject, QPointF, Qt, Signal

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import DONE, END_TURN, FUNDRAISE, Play, TableCommand
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.spots import Region, Spot
from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.plain import FocusRing
from ptx_desktop.table import aim
from ptx_desktop.table.arrangement import Layer, Placed
from ptx_desktop.table.hand import Hand, plays_a_move
from ptx_desktop.table.held import held_prompt
from ptx_desktop.table.table import Table

_DIRECTIONS: Final[dict[int, QPointF]] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_COMMANDS: Final[dict[int, Play]] = {
    Qt.Key.Key_E: END_TURN,
    Qt.Key.Key_F: FUNDRAISE,
    Qt.Key.Key_D: DONE,
}
_ACTIVATE: Final = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_LOOKING: Final = (*_DIRECTIONS, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_I)
_ACTING: Final = (*_COMMANDS, *_ACTIVATE, Qt.Key.Key_Escape)


class Keys(QObject):
    focus_moved = Signal()

    def __init__(self, table: Table, hand: Hand) -> None:
        super().__init__(hand)
        self._table, self._stage, self._hand = table, table.stage, hand
        self.focus: Spot | None = None
        self._pressed: Spot | None = None
        self.in_use = False  # the ring shows only while the keyboard is being used
        self._table.rested.connect(self._refocus)
        self._table.reframed.connect(self._refocus)
        self._table.redrawn.connect(lambda: self._stage.overlay("focus"))

    def stops(self) -> list[Spot]:
        """What Tab visits: a held piece's targets, or else everything that can be moved, chosen or pressed."""
        table, piece = self._table, self._hand.piece
        if piece and piece.spot:
            return table.display.offer.lit(piece.spot)
        buttons: list[Spot] = [
            zone.spot for zone in reversed(table.arrangement.pressable()) if isinstance(zone.spot, spots.Button)
        ]
        if table.arrangement.modal_from is not None:
            return buttons
        offered = (*table.display.tray.buttons, table.display.main_button)
        highlighted = [spots.Button(button.command) for button in offered if button and button.primary]
        first = [spot for spot in buttons if spot in highlighted]
        pieces = sorted(table.display.offer.pieces, key=lambda spot: isinstance(spot, spots.Card))
        whys = [zone.spot for zone in table.arrangement.zones if isinstance(zone.spot, spots.Whys)]
        return list(dict.fromkeys([*first, *table.display.taps, *pieces, *buttons, *whys]))

    def _readable(self) -> list[Spot]:
        """What the arrow keys visit: those, and with an empty hand everything that can be explained."""
        zones = () if self._hand.piece else self._table.arrangement.pressable()
        silent = (Region.VEIL, Region.SHEET)
        others = [zone.spot for zone in zones if not isinstance(zone.spot, spots.Pile) and zone.spot not in silent]
        return [*self.stops(), *others]

    def key(self, key: int, repeated: bool = False) -> bool:
        """Act on a key, and say whether it is one of the table's. One that is held down only moves the focus."""
        table = self._table
        if key not in (*_LOOKING, *_ACTING):
            return False
        if repeated and key in _ACTING:
            return True
        skipped, shown = table.playing, table.display.state
        shut_out = skipped and table.arrangement.modal_from is not None  # as while a card has risen
        table.skip()
        same_turn = (shown.round, shown.turn) == (table.display.state.round, table.display.state.turn)
        had_refusal = table.refusal is not None
        table.clear_refusal()
        if key == Qt.Key.Key_Escape:
            if self._hand.piece:
                self.focus = self._hand.piece.spot
            if not (self._hand.release_piece() or skipped or had_refusal):
                table.enter(TableCommand.CANCEL)
            self._refocus()
        elif self._hand.pressing or shut_out or (skipped and key in _ACTIVATE):
            pass
        elif key in _COMMANDS:
            if same_turn and table.arrangement.modal_from is None:
                self.in_use |= key == Qt.Key.Key_F  # so that Confirm is ringed, and the next Enter presses it
                table.enter(_COMMANDS[key])
        else:
            self._navigate(key)
        return True

    def _navigate(self, key: int) -> None:
        arrangement, stops = self._table.arrangement, self.stops()
        started, self.in_use = self.in_use, True
        rect = arrangement.rect_of(self.focus) if self.focus and started else None
        if rect is None or self.focus is None:
            self._refocus()
            # Enter answers a question at once, but makes no choice whose button the player has not seen ringed.
            choice = plays_a_move(self.focus)
            if key in _ACTIVATE and arrangement.modal_from is not None and self.focus and not choice:
                self._hand.activate(self.focus)
        elif key in _DIRECTIONS:
            self._set(aim.neighbour(arrangement, self._readable(), rect, _DIRECTIONS[key]) or self.focus)
        elif key == Qt.Key.Key_I:
            self._hand.reading = self.focus
            self._table.show_popup(explain(self._table.display, self.focus), rect)
        elif key in _ACTIVATE and self._hand.previewed not in (None, self.focus):
            self._set(self.focus)  # the pointer has brought up another target's preview
        elif key in _ACTIVATE and self._hand.piece:
            self._hand.drop(self.focus, rect)
            self._refocus()
        elif key in _ACTIVATE:
            # A move's button may come back with another meaning, as Confirm does as Skip.
            is_move = isinstance(self.focus, spots.Button) and isinstance(self.focus.command, Play)
            self._pressed = None if is_move else self.focus
            self._hand.activate(self.focus)
            if self._hand.piece and not self.stops():
                self._hand.drop(Region.PROMPT, rect)  # no piece goes there, so the refusal says what it is for
            self._refocus()
        elif stops:
            step = 1 if key == Qt.Key.Key_Tab else -1
            index = stops.index(self.focus) + step if self.focus in stops else 0
            self._set(stops[index % len(stops)])

    def put_away(self) -> None:
        """The mouse has taken over."""
        self.in_use = False
        self._stage.overlay("focus")

    def return_to(self, spot: Spot | None) -> None:
        if self.in_use and spot != self.focus and spot in self._readable():
            self._set(spot, explained=False)

    def _refocus(self) -> None:
        if self.in_use and not self._table.playing:
            stops = self.stops()
            modal = self._table.arrangement.modal_from is not None
            # A button keeps the focus only if the player pressed it, as when undoing step after step.
            stale_button = isinstance(self.focus, spots.Button) and self.focus != self._pressed
            being_read = self.focus is not None and self.focus == self._hand.reading
            stays = (self.focus in stops or being_read) and not modal and not stale_button
            self._set(self.focus if stays else next(iter(stops), None), explained=False)

    def _set(self, spot: Spot | None, explained: bool = True) -> None:
        """A place that the player did not go to is not `explained`, since that would cover what has just happened."""
        self.focus = spot
        rect = self._table.arrangement.rect_of(spot) if spot else None
        whole = self._table.arrangement.frame.table
        ring = [Placed("focus", inset(rect, -6).intersected(whole), FocusRing(), Layer.FOCUS)] if rect else []
        held = self._hand.piece.spot if self._hand.piece else None
        self._stage.overlay("focus", [*ring, *held_prompt(self._table, held, by_keys=True)])
        self._hand.point_at(spot, explained)
        self.focus_moved.emit()
