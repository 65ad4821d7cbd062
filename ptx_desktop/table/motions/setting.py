"""What a motion has to work with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ptx_desktop.controller import spots
from ptx_desktop.controller.scenes import Motion, Scene
from ptx_desktop.look.theme import colour
from ptx_desktop.table.arrangement import Arrangement, Placed
from ptx_desktop.table.effects import Effect
from ptx_desktop.table.raised import ideas_area


@dataclass(frozen=True)
class Setting:
    """A scene, as it has just been laid out, and the table `before` it."""

    scene: Scene
    table: Arrangement
    before: Arrangement

    @property
    def card(self) -> Placed | None:
        """The one whose icons are being played."""
        number = self.scene.display.active_card
        return None if number is None else self.table.piece_of(spots.Card(number))

    @property
    def target(self) -> QRectF:
        rings, card = self.scene.cue.rings, self.card
        if card and rings[:1] == (card.spot,):
            return card.rect
        return (self.table.rect_of(rings[0]) if rings else None) or ideas_area(self.table.frame)

    @property
    def tint(self) -> QColor:
        banner = self.scene.cue.banner
        return colour(banner.role if banner else "placard-light")


Motions = dict[Motion, Callable[[Setting], Iterator[Effect]]]
