"""The terms in the table's texts. A piece, a button or a choice under the pointer keeps its click."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtWidgets import QGraphicsView

from ptx_desktop.controller.spots import Region
from ptx_desktop.look.faces.coaching import Dimmer
from ptx_desktop.look.links import Link
from ptx_desktop.look.meanings import Pointer
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.hand import Hand
from ptx_desktop.table.item import Item
from ptx_desktop.table.table import Table
from ptx_desktop.wording.glossary import Term, term


class Links:
    def __init__(self, view: QGraphicsView, table: Table, hand: Hand) -> None:
        self._view, self._table, self._hand = view, table, hand
        self._pointer = Pointer(view)
        self.pointed_at: Link | None = None
        self.takes_click = False  # the link that is pointed at does
        table.redrawn.connect(self.point_at)

    def point_at(self, point: QPointF | None = None) -> None:
        """A meaning takes the place of whatever else would be explained there."""
        link = None if point is None else self._link_at(point)
        if link == self.pointed_at:
            return
        self.pointed_at = link
        self.takes_click = bool(link) and point is not None and not self._hand.would_press(point)
        if link and point is not None:
            self._hand.hush()
            self._pointer.rest_on((self._term(link), self._passage(link)), self.takes_click)
        else:
            self._pointer.rest_on(None)
            if point is not None:
                self._hand.show_again()

    def press(self, point: QPointF, right: bool) -> bool:
        """Open the link at a point, and say if there was one. A right click reaches an open popup's links too."""
        link = self._link_at(point)
        self.point_at(None)
        if link and (right or not self._hand.would_press(point)):
            self._pointer.open([self._term(link)], self._passage(link))
            return True
        popup = self._popup()
        if right and popup and popup.links and self._hand.is_reading(point):
            self._pointer.open(list(map(self._term, popup.links)), self._place(popup.sceneBoundingRect()))
            return True
        return False

    def terms_on_show(self) -> list[Term]:
        """A popup's if it has any, or else all the others."""
        popup = self._popup()
        if popup and popup.links:
            return list(map(self._term, popup.links))
        return [self._term(link) for item in self._items() for link in self._uncovered(item)]

    def _items(self) -> Iterator[Item]:
        return (item for item in self._table.stage.items() if isinstance(item, Item) and item.isVisible())

    def _popup(self) -> Item | None:
        return next((item for item in self._items() if item.placed.key == "popup"), None)

    def _link_at(self, point: QPointF) -> Link | None:
        if self._hand.piece or self._hand.pressing or self._table.playing:  # then a click is to skip
            return None
        for item in self._table.stage.items(point):
            if isinstance(item, Item) and item.placed.key != "popup":  # which goes when the pointer moves on
                link = next((link for link in self._uncovered(item) if link.rect.contains(point)), None)
                if link or item.placed.layer == Layer.POPUP:
                    return link
        return None

    def _uncovered(self, item: Item) -> Iterator[Link]:
        """An item's links in the scene's coordinates, but for those under a sheet or blanked by a lesson."""
        if not item.links:
            return
        arrangement = self._table.arrangement
        covers = [
            *(
                zone.rect
                for zone in arrangement.zones
                if zone.spot in (Region.SHEET, Region.VEIL) and item.placed.layer < Layer.VEIL
            ),
            *(
                one.face.prompt
                for one in arrangement.items
                if isinstance(one.face, Dimmer) and item.placed.layer < one.layer
            ),
        ]
        for link in item.links:
            rect = item.mapRectToScene(link.rect)
            if not any(cover.contains(rect.center()) for cover in covers):
                yield Link(rect, link.term)

    def _term(self, link: Link) -> Term:
        return term(link.term, self._table.display.state.options.edition)

    def _passage(self, link: Link) -> QRect:
        """The whole text that a link is in, which its meaning must leave to be read."""
        holder = next(item for item in self._items() if link in self._uncovered(item))
        return self._place(holder.sceneBoundingRect())

    def _place(self, rect: QRectF) -> QRect:
        return self._view.mapFromScene(rect).boundingRect().translated(self._view.viewport().pos())
