"""The player's hand: dragging, click-then-click and pointing, in the scene's coordinates."""

from typing import Final

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import END_TURN, Play, ShowMoment
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.inputs import Drop, OpenLog, Tap
from ptx_desktop.controller.previews import preview
from ptx_desktop.controller.spots import Area, Spot
from ptx_desktop.look.canvas import inset, square
from ptx_desktop.look.faces.plain import Glow, Panel
from ptx_desktop.table import aim
from ptx_desktop.table.arrangement import Bounded, Layer, Placed, Zone, bounded
from ptx_desktop.table.held import held_prompt
from ptx_desktop.table.layout.coach import step_lights
from ptx_desktop.table.lights import glow
from ptx_desktop.table.table import Table
from ptx_desktop.wording.language import _

_LINGER_MS: Final = 550  # how long the pointer rests on something before it is explained
_POINTER_SIDE: Final = 40  # a refusal stands this clear of the pointer
_Pressable = spots.Button | spots.LogRow | spots.Whys


class Hand(QObject):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table, self._stage = table, table.stage
        self.piece: Placed | None = None  # dragged, or selected by a click or a key
        self.dragging = False
        self._targets: dict[Spot, Zone] = {}  # where it may go
        self._reaches: list[Bounded] = []  # of those
        self._pressed: Placed | Spot | None = None
        self._press_point = QPointF()
        self.only_skipped = False  # which is all that the last press did
        self._over: Spot | None = None
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._explain)
        self.reading: Spot | None = None  # what the popup on show explains
        self._read_for: int | None = None
        table.redrawn.connect(self._forget)
        table.rested.connect(self._read_again)
        self._kept: Placed | None = None
        self._told_of_boxes = False
        table.reframing.connect(self._keep)
        table.reframed.connect(self._take_again)

    def _keep(self) -> None:
        """A dragged piece goes home when the table changes shape, but a selected one stays selected."""
        self._kept = None if self.dragging else self.piece

    def _take_again(self) -> None:
        kept, self._kept = self._kept, None
        if kept and (piece := next((one for one in self._table.arrangement.pieces() if one.key == kept.key), None)):
            self._select(piece)

    def _read_again(self) -> None:
        """An enlarged card stays open when its checklist is turned to another seat."""
        seat, self._read_for = self._read_for, self._table.display.checklist_for
        if seat != self._read_for and self.reading:
            self.read(self.reading)
        else:
            self.reading = None

    def read(self, spot: Spot | None) -> None:
        """Explain a spot at once, if it is on the table."""
        if spot and self._table.arrangement.rect_of(spot):
            self._over = spot
            self._explain()

    def _forget(self) -> None:
        """Whatever was in hand belonged to a table that is gone."""
        if self.dragging:
            self._stage.put_down(self._table.travel)
        self.piece = self._pressed = self._over = None
        self.dragging = False
        self._targets, self._reaches = {}, []
        self._stage.overlay("hand")
        self._stage.overlay("hover")

    def release_piece(self) -> bool:
        """Put back whatever is in hand, and say if there was anything."""
        held, self.reading = self.piece is not None, None
        self._forget()
        self._table.show_popup(None)
        if not self._table.playing:
            self._table.light()
        return held

    @property
    def pressing(self) -> bool:
        """Whether the button went down on something, and has not come up."""
        return self._pressed is not None

    @property
    def pointing(self) -> bool:
        return self._over is not None

    @property
    def previewed(self) -> Spot | None:
        """The legal target whose preview is on show."""
        return self._over if self._over in self._targets else None

    @property
    def cursor(self) -> Qt.CursorShape:
        over = self._over
        if self.dragging:
            return Qt.CursorShape.ClosedHandCursor
        if isinstance(over, _Pressable) or over in self._table.display.taps or over in self._targets:
            return Qt.CursorShape.PointingHandCursor
        movable = over in self._table.display.offer.pieces and self._table.arrangement.modal_from is None
        return Qt.CursorShape.OpenHandCursor if movable else Qt.CursorShape.ArrowCursor

    def _take(self, piece: Placed) -> None:
        assert piece.spot
        targets = set(self._table.display.offer.targets(piece.spot))
        self.piece, self._over = piece, None
        self._targets = {zone.spot: zone for zone in self._table.arrangement.zones if zone.spot in targets}
        self._reaches = [bounded(zone.reach, zone) for zone in self._targets.values()]
        self._table.light(piece.spot)
        self._table.taken.emit()

    def _under(self, point: QPointF) -> Placed | Spot | None:
        """The piece or pressable place at a point."""
        arrangement = self._table.arrangement
        zone = arrangement.pressable_at(point)
        if zone and isinstance(zone.spot, spots.Arrow):
            return zone.spot
        return arrangement.piece_at(point, self._table.display.waiting) or (zone.spot if zone else None)

    def would_press(self, point: QPointF) -> bool:
        """Whether a click there would take a piece, press a button, make a choice or open a refusal's rule.

        A line of the log or the recap yields to a term in it.
        """
        if (refusal := self._table.refusal) and refusal.area.contains(point):
            return bool(refusal.objection.rule)
        spot = _spot(self._under(point))
        if isinstance(spot, spots.LogRow) or (isinstance(spot, spots.Button) and isinstance(spot.command, ShowMoment)):
            return False
        return isinstance(spot, spots.Piece | _Pressable) or spot in self._table.display.taps

    def is_reading(self, point: QPointF) -> bool:
        """Whether the popup on show is about what lies there."""
        return self.reading is not None and self.reading == self._pointed_at(point)

    def hush(self) -> None:
        """Explain nothing until the pointer moves on."""
        self._linger.stop()
        self.reading = None
        self._table.show_popup(None)

    def _pointed_at(self, point: QPointF) -> Spot | None:
        """Beside a sheet nothing can be pressed, but whatever is in view can still be explained."""
        zone = self._table.arrangement.zone_at(point)
        if spot := _spot(self._under(point)):
            return self._tap_meant(spot)
        return zone.spot if zone and not isinstance(zone.spot, spots.Button) else None

    def press(self, point: QPointF) -> None:
        table = self._table
        if table.press_refusal(point):
            return
        seen, was_playing = self._under(point), table.playing
        if table.busy:
            # The press means what the player saw, if that is still there, and otherwise only skips.
            table.skip()
            now = self._under(point)
            if _spot(now) != _spot(seen):
                now = table.arrangement.piece_of(seen.spot) if isinstance(seen, Placed) and seen.spot else None
            seen = now if table.arrangement.modal_from is None or isinstance(now, Spot) else None
        self._pressed, self._press_point = seen, point
        self.only_skipped = was_playing and seen is None
        self._linger.stop()

    def move(self, point: QPointF, far: bool, in_view: bool) -> None:
        """`far` is whether the pointer has gone further from its press than a click would."""
        if far and not self.dragging and isinstance(self._pressed, Placed):
            self._lift(self._pressed)
        if self.dragging:
            self._stage.carry(point)
        if not in_view:
            self.point_at(None)
        elif self.piece:
            self.point_at(self._target_at(point))
        else:
            self.point_at(self._pointed_at(point))

    def _lift(self, piece: Placed) -> None:
        self._take(piece)
        self.dragging = True
        self._stage.overlay("hand")
        self._table.show_popup(None)
        # A piece that was pressed while it travelled is taken by its middle.
        on_piece = inset(piece.rect, -3).contains(self._press_point)
        self._stage.lift(piece.key, self._press_point if on_piece else piece.rect.center())

    def _target_at(self, point: QPointF) -> Spot | None:
        assert self.piece
        arrangement = self._table.arrangement
        token = self._stage.carried if self.dragging and isinstance(self.piece.spot, spots.Token) else None
        return aim.legal_target(arrangement, self._reaches, point, token) or aim.place_at(arrangement, point)

    def show_again(self) -> None:
        """Popups keep their size and stay in view, so they are laid anew when the table is zoomed or panned."""
        spot, self._over = self._over, None
        self.point_at(spot)

    def point_at(self, spot: Spot | None, explained: bool = True) -> None:
        """Previews come at once. Explanations and objections, if wanted, wait until the pointer rests."""
        if spot == self._over:
            return
        self._over, self.reading = spot, None
        self._table.show_popup(None)
        if isinstance(spot, spots.PlanStep):
            self._stage.overlay("hover", step_lights(self._table.arrangement, self._table.display, spot))
        else:
            self._stage.overlay("hover", [ring] if spot and (ring := self._hover_ring(spot)) else [])
        chosen_by_click = not self.piece and (spot in self._table.display.taps or plays_a_move(spot))
        if self.previewed or chosen_by_click:
            self._explain()
        elif explained:
            self._linger.start()
        else:
            self._linger.stop()

    def _hover_ring(self, spot: Spot) -> Placed | None:
        arrangement = self._table.arrangement
        if self.piece and self.piece.spot and spot in self._table.display.offer.lit(self.piece.spot):
            return glow(arrangement, spot, strong=True)
        if isinstance(spot, spots.Button) and (rect := arrangement.rect_of(spot)):
            return Placed("hover", rect, Panel(None, "text", radius=9, width=2), Layer.FOCUS)
        return None

    def _explain(self) -> None:
        self._linger.stop()
        table, spot = self._table, self._over
        if spot is None or table.refusal or (self._pressed and not self.dragging):
            return
        rect = table.arrangement.rect_of(spot)
        if isinstance(spot, spots.Syndication | spots.Heat):
            rect = table.arrangement.rect_of(spots.Card(spot.card))
        elif isinstance(spot, spots.Cube):
            rect = table.arrangement.rect_of(spots.Board(spot.seat))
        elif isinstance(spot, spots.SplayEnd):
            rect = table.arrangement.rect_of(Area.SPLAY)  # so that neither slot's preview hides the other
        if self.piece and self.piece.spot:
            if spot != self._home or spot in self._targets:
                table.show_popup(preview(table.display, self.piece.spot, spot), self._clear_of_hand(rect), linked=False)
        else:
            self.reading = spot
            outcome = preview(table.display, None, spot)  # it has no links, so a right click still explains the spot
            table.show_popup(outcome or explain(table.display, spot), rect, linked=not outcome)

    def _clear_of_hand(self, rect: QRectF | None) -> QRectF | None:
        """A preview stays out from under a card in the hand."""
        if rect and self.dragging and self.piece:
            carried = self._stage.carried
            return QRectF(rect.united(carried).x(), rect.y(), rect.united(carried).width(), rect.height())
        return rect

    @property
    def _home(self) -> Spot | None:
        return aim.place_at(self._table.arrangement, self.piece.rect.center()) if self.piece else None

    def release(self, point: QPointF) -> None:
        pressed, self._pressed = self._pressed, None
        if self.dragging:
            # It lands on what was last shown under it, wherever the release claims to be.
            self.drop(self._over, square(point, _POINTER_SIDE))
        elif pressed and _spot(self._under(point)) == _spot(pressed):
            self._click(pressed, point)
        elif not pressed:
            self.release_piece()

    def _click(self, thing: Placed | Spot, point: QPointF) -> None:
        table, spot = self._table, _spot(thing)
        assert spot
        if self.piece and not isinstance(spot, _Pressable):
            target = aim.legal_target(table.arrangement, self._reaches, point)
            token_onto_card = isinstance(spot, spots.Card) and isinstance(self.piece.spot, spots.Token)
            takes_another = not target and spot in table.display.offer.pieces and not token_onto_card
            if spot != self.piece.spot and not takes_another:
                self.drop(target or aim.place_at(table.arrangement, point), square(point, _POINTER_SIDE))
                return
        place = aim.place_at(table.arrangement, point)
        if place in table.display.taps and not isinstance(spot, spots.Arrow | spots.Button):
            thing = place or thing
        self.activate(thing)

    def activate(self, thing: Placed | Spot) -> None:
        """Press a button, choose a lit place, or take a piece in hand or put it back."""
        table, spot = self._table, _spot(thing)
        assert spot
        spot = self._tap_meant(spot)
        same = self.piece is not None and self.piece.spot == spot
        self.release_piece()
        if isinstance(spot, spots.Button):
            table.enter(spot.command)
        elif isinstance(spot, spots.LogRow):
            table.enter(OpenLog(spot.entry))
        elif isinstance(spot, spots.Whys):
            self._over = spot
            self._explain()
        elif table.arrangement.modal_from is not None:
            return
        elif spot in table.display.taps:
            table.enter(Tap(spot))
        elif isinstance(spot, spots.Piece) and table.display.waiting and spot not in table.display.offer.pieces:
            # In the middle of a step, a click on something else is a try at putting the step's piece there.
            first, *others = table.display.waiting
            tried = Drop(first, spot) if isinstance(spot, spots.Card) and not others else Drop(spot, None)
            table.enter(tried, table.arrangement.rect_of(spot))
        elif isinstance(spot, spots.Piece) and not same:
            piece = thing if isinstance(thing, Placed) else table.arrangement.piece_of(spot)
            if piece:
                self._select(piece)

    def _select(self, piece: Placed) -> None:
        self._take(piece)
        ring = Placed("hand", inset(piece.rect, -Glow.SPREAD), Glow(6, strong=True, role="text"), Layer.LABEL)
        self._stage.overlay("hand", [ring, *held_prompt(self._table, piece.spot, by_keys=False)])

    def _tap_meant(self, spot: Spot) -> Spot:
        """A card that hides a lit think tank stands for it."""
        arrangement = self._table.arrangement
        if isinstance(spot, spots.Card) and (rect := arrangement.rect_of(spot)):
            for tap in self._table.display.taps:
                if isinstance(tap, spots.ThinkTank) and arrangement.rect_of(tap) == rect:
                    return tap
        return spot

    def drop(self, target: Spot | None, near: QRectF) -> None:
        """A piece let go where it came from, or a click on nothing, is no attempt at a move."""
        table = self._table
        assert self.piece and self.piece.spot
        if target not in self._targets and (target == self._home or (target is None and not self.dragging)):
            self.release_piece()
            return
        piece, self.dragging = self.piece.spot, False
        needs_telling = not self._told_of_boxes and target in self._targets and self._holds_a_lower_cube()
        table.enter(Drop(piece, target), near)
        if needs_telling and not table.refusal:
            self._told_of_boxes = True
            table.notify(_("Whichever cube you drag, your highest ones are used first."), table.over_log)

    def _holds_a_lower_cube(self) -> bool:
        piece, pieces = self.piece, self._table.arrangement.pieces()
        if piece is None or not isinstance(piece.spot, spots.Cube):
            return False
        return any(other.spot == piece.spot and other.rect.bottom() <= piece.rect.top() for other in pieces)

    def inspect(self, point: QPointF) -> None:
        """Explain at once whatever is at a point."""
        if self.release_piece():
            return
        zone = self._table.arrangement.zone_at(point)
        self._over = self.reading = spot = self._pointed_at(point)
        self._linger.stop()
        if spot:
            self._table.show_popup(explain(self._table.display, spot), zone.rect if zone else square(point, 20))


def plays_a_move(spot: Spot | None) -> bool:
    """Whether it is a button with a move to preview."""
    return isinstance(spot, spots.Button) and isinstance(spot.command, Play) and spot.command != END_TURN


def _spot(thing: Placed | Spot | None) -> Spot | None:
    return thing.spot if isinstance(thing, Placed) else thing
