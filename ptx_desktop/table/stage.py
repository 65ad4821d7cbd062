"""The scene. It keeps an item for everything on the table, and moves each to where an arrangement wants it."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Final, Literal

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QGraphicsScene

from ptx_desktop.look.art.regimes import table_brush
from ptx_desktop.look.faces.pieces import Disk
from ptx_desktop.look.faces.plain import EmptySlot, LiftShadow
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.effects import Effect, Effects
from ptx_desktop.table.item import Item, shared_picture

# The groups of things that lie over the game, each of which is replaced as a whole.
Overlay = Literal["lights", "cue", "hand", "shadow", "hollow", "hover", "focus", "popup", "refusal"]

_EASE: Final = QEasingCurve(QEasingCurve.Type.OutCubic)
_CACHE_KIB: Final = 256 * 1024  # a ceiling that holds every item's picture at 4K; Qt's own is too low for 1080p
_FRAME_MS: Final = 16
_DEALING_TIME: Final = 1.5  # a card that enters or leaves takes this many times as long as a piece
_CLEARING_TIME: Final = 0.6  # and a darkening or a caption that leaves, this many
_DEALT_SCALE: Final = 0.3  # of a card at the deck or the discard pile
_HELD_CARD_SCALE: Final = 0.7
_HELD_TOKEN_SCALE: Final = 1.25
_BLEND_BY: Final = 0.6  # the share of its flight by which a card that changes its face or size has done so
_FADING: Final = (Layer.DIMMER, Layer.CAPTION)
_CARDS: Final = (Layer.CARD, Layer.RAISED)
_PIECES: Final = (*_CARDS, Layer.DISK, Layer.CUBE, Layer.RAISED_PIECE)


@dataclass
class Flight:
    start: QRectF
    opacity: float  # at the start
    began: float  # by the stage's clock, in milliseconds
    duration: float
    leaving: bool


class Stage(QGraphicsScene):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        QPixmapCache.setCacheLimit(_CACHE_KIB)
        self.arrangement = Arrangement()
        self.by_key: dict[Hashable, Item] = {}
        self._overlays: dict[Overlay, dict[Hashable, Item]] = defaultdict(dict)
        self._flights: dict[Item, Flight] = {}
        self._held: list[Item] = []  # a lifted piece, then the cubes that ride on it
        self._carried: dict[Item, QPointF] = {}  # those and their shadow, each with its offset from the pointer
        self._effects = Effects(self)
        self._light_is_due = False
        self.clock: Callable[[], float] = lambda: time.monotonic() * 1000  # a recording may step it by hand
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def show(self, arrangement: Arrangement, duration: float = 0) -> None:
        """Make the scene match. Pieces travel for `duration` milliseconds."""
        before, self.arrangement = self.arrangement, arrangement
        if (
            not before.items
            or before.frame != arrangement.frame
            or (before.regime != arrangement.regime and not duration)
        ):
            self._light_table()
        elif before.regime != arrangement.regime:  # on the next frame, when the old light begins to fade over it
            self._light_is_due = True
            self._timer.start()  # afresh, so that this frame is painted first
        old, self.by_key = self.by_key, {}
        wanted = {placed.key: placed for placed in arrangement.items}
        self._seat_held_piece(old, wanted)
        spare: dict[Hashable, list[Item]] = defaultdict(list)
        for key in [key for key in old if key not in wanted]:
            spare[old[key].placed.family].append(old.pop(key))
        shifted = _shifted_panels(before, arrangement)
        for key, placed in wanted.items():
            item = old.get(key)
            if item is None and placed.family is not None and spare[placed.family]:
                item = _nearest(spare[placed.family], placed.rect.center())
                spare[placed.family].remove(item)
            if item is None:
                self.by_key[key] = self._enter(placed, duration)
            else:  # a panel does not travel, and so nor does what stays on it
                stays = any(was.contains(item.placed.rect) and now.contains(placed.rect) for was, now in shifted)
                self.by_key[key] = self._redirect(item, placed, 0 if stays else duration)
        for items in spare.values():
            for item in items:
                self._leave(item, duration)

    def _light_table(self) -> None:
        whole, self._light_is_due = self.arrangement.frame.table, False
        self.setSceneRect(whole)
        self.setBackgroundBrush(table_brush(self.arrangement.regime, whole))

    def _seat_held_piece(self, old: dict[Hashable, Item], wanted: dict[Hashable, Placed]) -> None:
        """The token that the player dropped is the one that takes its family's new place, whichever the rules moved."""
        if not self._held or (held := self._held[0]).placed.family is None or not held.placed.spot:
            return
        arrivals = [
            placed
            for key, placed in wanted.items()
            if placed.family == held.placed.family and key not in old and placed.spot != held.placed.spot
        ]
        if arrivals:
            place = min(arrivals, key=lambda placed: (placed.rect.center() - held.area.center()).manhattanLength())
            old[place.key] = old.pop(held.placed.key)
            self._let_go()

    def _redirect(self, item: Item, placed: Placed, duration: float) -> Item:
        """Send an item to its new place. A held one stays in the hand, unless it is a card that has been moved."""
        before, item.placed = item.placed, placed
        if item in self._held:
            if item is self._held[0] and placed.family is None and placed.rect != before.rect:
                self.put_down(duration)
        elif placed.rect == before.rect and placed.hidden == before.hidden and before.key == placed.key:
            item.update_face()
            if placed.layer != before.layer:
                item.setZValue(placed.layer)
        else:
            unseen = before.hidden and placed.hidden
            # Only pieces travel. Lines of text that did so would cross each other.
            self._fly(item, duration if placed.layer in _PIECES and not unseen else 0)
        return item

    def _enter(self, placed: Placed, duration: float) -> Item:
        item = Item(placed)
        if duration and placed.layer == Layer.CARD:
            item.set_rect(_shrunk(placed.rect, self.arrangement.deck))
            item.setOpacity(0)
            self._fly(item, duration * _DEALING_TIME)
        elif duration and placed.layer in _FADING:
            item.setOpacity(0)
            self._fly(item, duration)
        self.addItem(item)  # last, so that nothing is repainted beneath one that is not yet to be seen
        return item

    def _leave(self, item: Item, duration: float) -> None:
        if self._held and item is self._held[0]:
            self.put_down(duration)
        if duration and item.placed.layer in _CARDS and not item.placed.hidden:
            # An Exoglobal's card or a think tank fades where it lies.
            end = (
                item.area.center() if item.area.x() < self.arrangement.frame.seats.right() else self.arrangement.discard
            )
            item.placed = replace(item.placed, rect=_shrunk(item.area, end), hidden=True)
            self._fly(item, duration * _DEALING_TIME, leaving=True)
        elif duration and item.placed.layer in _FADING:
            item.placed = replace(item.placed, hidden=True)
            self._fly(item, duration * _CLEARING_TIME, leaving=True)
        else:
            self._held = [other for other in self._held if other is not item]
            self._flights.pop(item, None)
            self.removeItem(item)

    def _fly(self, item: Item, duration: float, leaving: bool = False) -> None:
        if not duration:
            self._flights.pop(item, None)
            item.settle()
            return
        if item.placed.layer in _CARDS and item.area.size() != item.placed.rect.size():
            item.stretch()
        if type(item.face) is type(item.placed.face):
            item.update_face()
        opacity = item.opacity() if item.isVisible() else 0
        self._flights[item] = Flight(item.area, opacity, self.clock(), duration, leaving)
        item.setOpacity(opacity)
        item.setVisible(True)
        layer = item.placed.layer
        item.setZValue(layer + Layer.MOVING if Layer.CARD <= layer < Layer.DIMMER else layer)
        self._keep_ticking()

    def perform(self, effects: Iterable[Effect], speed: float) -> None:
        self._effects.start(effects, self.by_key, self.clock(), speed)
        self._keep_ticking()

    def _keep_ticking(self) -> None:
        if self.moving and not self._timer.isActive():
            self._timer.start()

    @property
    def moving(self) -> bool:
        return bool(self._flights or self._effects or self._light_is_due)

    def land(self) -> None:
        """End every flight and effect now."""
        self._advance(math.inf)

    def tick(self) -> None:
        self._advance(self.clock())

    def _advance(self, now: float) -> None:
        for item, flight in list(self._flights.items()):
            share = (now - flight.began) / flight.duration
            if share >= 1:
                del self._flights[item]
                item.settle()
                if flight.leaving:
                    self.removeItem(item)
                continue
            way, start, end = _EASE.valueForProgress(share), flight.start, item.placed.rect
            size = start.size() * (1 - way) + end.size() * way if start.size() != end.size() else end.size()
            item.blend = min(1, share / _BLEND_BY)
            item.set_rect(QRectF(start.topLeft() * (1 - way) + end.topLeft() * way, size))
            item.setOpacity(1 - share**2 if item.placed.hidden else max(flight.opacity, way))
        self._hold_lights()
        self._effects.advance(now)
        if self._light_is_due:  # after the effects, which copy the old light while it is still kept
            self._light_table()
        if not self.moving:
            self._timer.stop()

    # The piece in the player's hand

    def lift(self, key: Hashable, grip: QPointF) -> None:
        """A token grows as it rises. A card shrinks toward the `grip`, so that it does not hide what it is aimed at."""
        self.land()
        piece = self.by_key[key]
        self._held = [piece, *(item for item in self.by_key.values() if item.placed.rides_on == key)]
        face = LiftShadow(piece.area.height() / 2 if isinstance(piece.face, Disk) else 6)
        self.overlay("shadow", [Placed("shadow", piece.area.adjusted(-2, 3, 10, 15), face, Layer.PANEL)])
        if piece.placed.layer == Layer.CARD:
            self.overlay("hollow", [Placed("hollow", piece.area, EmptySlot(), Layer.PANEL)])
        lifted = [*self._held, *self._overlays["shadow"].values()]
        self._carried = {item: item.pos() - grip for item in lifted}
        for item in lifted:
            item.setZValue(Layer.HAND + item.placed.layer)
            item.setTransformOriginPoint(grip - item.pos())
            item.setScale(_HELD_CARD_SCALE if piece.placed.layer == Layer.CARD else _HELD_TOKEN_SCALE)

    @property
    def carried(self) -> QRectF:
        """Where the lifted piece appears."""
        return self._held[0].sceneBoundingRect()

    def carry(self, grip: QPointF) -> None:
        for item, offset in self._carried.items():
            item.setPos(grip + offset)

    def put_down(self, duration: float) -> None:
        """Send the lifted piece to its place, old or new."""
        for item in self._let_go():
            self._fly(item, duration)

    def _let_go(self) -> list[Item]:
        held, self._held, self._carried = self._held, [], {}
        self.overlay("shadow")
        self.overlay("hollow")
        for item in held:
            shown = item.mapRectToScene(QRectF(QPointF(), item.area.size()))
            item.setScale(1)
            item.set_rect(shown)
        return held

    # Glows, popups and whatever else lies over the game

    def overlay(self, group: Overlay, items: Iterable[Placed] = (), scale: float = 1) -> None:
        """Replace a group's items at once."""
        old, self._overlays[group] = self._overlays[group], {}
        for placed in items:
            item = old.pop(placed.key, None)
            if item is None:
                self.addItem(item := Item(placed))
            elif item.placed != placed:
                item.placed = placed
                item.settle()
            item.setScale(scale)
            self._overlays[group][placed.key] = item
        for item in old.values():
            self.removeItem(item)
        if group == "lights":
            self._hold_lights()

    def _hold_lights(self) -> None:
        """A ring waits for its piece to land, or it would be an empty outline."""
        awaited = {item.placed.spot for item in self._flights}
        for light in self._overlays["lights"].values():
            light.setVisible(light.placed.spot not in awaited)

    def repaint_all(self) -> None:
        """After a change of theme."""
        shared_picture.cache_clear()
        if self.arrangement.items:
            self._light_table()
        for item in self.items():
            if isinstance(item, Item):
                item.repaint()
        self.update()


def _shifted_panels(before: Arrangement, after: Arrangement) -> list[tuple[QRectF, QRectF]]:
    """The old and new places of the panels that have moved or changed size. The Splay's cards slide as it grows."""
    old, new = (
        {placed.key: placed.rect for placed in table.items if placed.layer == Layer.PANEL and placed.key != "progress"}
        for table in (before, after)
    )
    return [(old[key], rect) for key, rect in new.items() if old.get(key, rect) != rect]


def _nearest(items: list[Item], point: QPointF) -> Item:
    return min(items, key=lambda item: (item.placed.rect.center() - point).manhattanLength())


def _shrunk(rect: QRectF, centre: QPointF) -> QRectF:
    result = QRectF(QPointF(), QSizeF(rect.size()) * _DEALT_SCALE)
    result.moveCenter(centre)
    return result
