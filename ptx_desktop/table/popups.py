"""Shows a preview, an explanation or a refusal beside the thing that it is about."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.display import Display, Popup
from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.popup import PopupFace
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.layout.context import Appearance, Context
from ptx_desktop.table.stage import Overlay, Stage
from ptx_desktop.wording.language import pack_text

_MARGIN = 14
_INSET = 6  # from the edges of the view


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
    frame, pack = stage.arrangement.frame, display.state.pack
    context = Context(display, appearance, Arrangement(frame))
    face = PopupFace(popup.title, popup.paragraphs, line=line, text_size=context.text_size(18))
    if popup.card is not None:
        face = replace(face, card=context.card_copy(popup.card), story=pack_text(pack, pack.card[popup.card].story))
    face = face.fitted(frame.height - 2 * _INSET)
    room = inset(visible, _INSET)
    scale = min(1.0, max(visible.width() / frame.width, visible.height() / frame.height))
    scale = min(scale, room.height() / face.size.height())
    area = QRectF(QPointF(), face.size * scale)
    area.moveTop(beside.center().y() - area.height() / 2 if face.card else beside.top())
    area.moveLeft(beside.right() + _MARGIN)
    if area.right() > room.right():
        area.moveRight(beside.left() - _MARGIN)
    if beside.bottom() <= frame.bar.bottom():  # the top bar's things are explained below it
        area.moveTopLeft(beside.bottomLeft() + QPointF(0, _MARGIN))
    area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
    area.moveTop(max(room.top(), min(area.top(), room.bottom() - area.height())))
    rect = QRectF(QPointF(), face.size)
    rect.moveCenter(area.center())
    stage.overlay(group, [Placed(group, rect, face, Layer.POPUP)], scale)
    return area
