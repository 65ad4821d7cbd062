"""The table while an idea is commercialized: its card stands large over a darkened market, with its story."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QTransform

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Display
from ptx_desktop.look.canvas import inset, text_height, text_width
from ptx_desktop.look.faces.card import CardFace
from ptx_desktop.look.faces.effects import Caption, Dusk
from ptx_desktop.look.theme import colour
from ptx_desktop.rules.components import SPHERES, Card
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.sheets import shut_out_moves
from ptx_desktop.wording.language import _, pack_text

_GROWTH: Final = 2.4
_LEVEL: Final = 0.36  # of the card's middle, as a share of the way down the ideas
_STORY_SIZE: Final = 24
_MOST_STORY_HEIGHT: Final = 90


def ideas_area(frame: Frame) -> QRectF:
    """The market, less its placards and problems."""
    top, bottom = frame.placard(SPHERES[0]).bottom(), frame.problems(SPHERES[0]).top()
    return inset(QRectF(frame.market.x(), top, frame.market.width(), bottom - top), -3, 2)


def raised_rect(frame: Frame) -> QRectF:
    area, rect = ideas_area(frame), QRectF(QPointF(), frame.card * _GROWTH)
    rect.moveCenter(QPointF(area.center().x(), area.y() + area.height() * _LEVEL))
    return rect


def tint_of(card: Card) -> QColor:
    return colour(f"{card.colours[0] if card.colours else 'neutral'}-light")


def raise_card(table: Arrangement, display: Display, number: int) -> None:
    """It does nothing once the card has left the market."""
    found, card = display.state.locate(number), table.piece_of(spots.Card(number))
    if not (found and card and isinstance(card.face, CardFace)):
        return
    area, large, small = ideas_area(table.frame), raised_rect(table.frame), card.rect
    growing = QTransform.fromTranslate(large.x(), large.y()).scale(_GROWTH, _GROWTH).translate(-small.x(), -small.y())
    for index, placed in enumerate(table.items):
        if placed is card:
            table.items[index] = replace(placed, rect=large, face=replace(card.face, mark=None), layer=Layer.RAISED)
        elif placed.rides_on == card.key:
            table.items[index] = replace(placed, rect=growing.mapRect(placed.rect), layer=Layer.RAISED_PIECE)
    printed = found[1].card
    table.put("dusk", area, Dusk(tint_of(printed), large.translated(-area.topLeft())), Layer.DIMMER)
    who = _("{name} commercializes").format(name=display.names[display.state.turn])
    _caption(table, Caption(who, 28, bold=True), large, above=True)
    if printed.story:
        _caption(table, Caption(pack_text(display.state.pack, printed.story), _STORY_SIZE), large, above=False)
    shut_out_moves(table)  # nothing is where it will be, so a press can only skip


def _caption(table: Arrangement, face: Caption, card: QRectF, above: bool) -> None:
    width = min(text_width(face.text, face.size, face.bold) + 4, card.width() + 160)
    height = min(text_height(face.text, width, face.size, face.bold), _MOST_STORY_HEIGHT) + 20
    y = card.top() - height - 16 if above else card.bottom() + 18
    rect = QRectF(card.center().x() - width / 2 - 20, y, width + 40, height)
    table.put(("caption", above), rect, face, Layer.CAPTION)
