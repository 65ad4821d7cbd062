"""Shows a preview, an explanation or a refusal beside the thing that it is about."""

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.display import Display, Popup
from ptx_desktop.look.faces.popup import PopupFace
from ptx_desktop.table.arrangement import TABLE, TOP, Layer, Placed
from ptx_desktop.table.layout.context import Appearance, Context
from ptx_desktop.table.stage import Overlay, Stage
from ptx_desktop.wording.language import pack_text

_MARGIN = 14


def show_popup(
    stage: Stage,
    group: Overlay,
    popup: Popup,
    beside: QRectF,
    visible: QRectF,
    display: Display,
    appearance: Appearance,
    line: str = "accent",
) -> QRectF:
    """It keeps its size on the screen however far the table is zoomed. Returns the area that it covers."""
    context, pack = Context(display, appearance), display.state.pack
    card = None if popup.card is None else context.card_face(popup.card)
    story = "" if popup.card is None else pack_text(pack, pack.card[popup.card].story)
    face = PopupFace(popup.title, popup.paragraphs, card, story, line, context.text_size(18))
    room = visible.adjusted(6, 6, -6, -6)
    scale = min(1.0, max(visible.width() / TABLE.width(), visible.height() / TABLE.height()))
    scale = min(scale, room.height() / face.size.height())
    area = QRectF(QPointF(), face.size * scale)
    area.moveTop(beside.center().y() - area.height() / 2 if card else beside.top())
    area.moveLeft(beside.right() + _MARGIN)
    if area.right() > room.right():
        area.moveRight(beside.left() - _MARGIN)
    if beside.bottom() < TOP:  # the top bar's things are explained below it
        area.moveTopLeft(beside.bottomLeft() + QPointF(0, _MARGIN))
    area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
    area.moveTop(max(room.top(), min(area.top(), room.bottom() - area.height())))
    rect = QRectF(QPointF(), face.size)
    rect.moveCenter(area.center())
    stage.overlay(group, [Placed(group, rect, face, Layer.POPUP)], scale)
    return area
