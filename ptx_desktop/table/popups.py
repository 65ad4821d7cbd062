"""Shows a preview, an explanation or a refusal beside the thing that it is about."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Display, Popup
from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.popup import PopupFace
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.layout.context import Appearance, Context
from ptx_desktop.table.stage import Overlay, Stage
from ptx_desktop.wording.glossary import mentions, names_in_play
from ptx_desktop.wording.language import _, pack_text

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
    linked: bool = True,
) -> QRectF:
    """It keeps its size on the screen however far the table is zoomed. Returns the area that it covers."""
    frame, pack = stage.arrangement.frame, display.state.pack
    context = Context(display, appearance, Arrangement(frame))
    face = PopupFace(popup.title, popup.paragraphs, line=line, text_size=context.text_size(18))
    if popup.card is not None:
        face = replace(face, card=context.card_copy(popup.card), story=pack_text(pack, pack.card[popup.card].story))
    names = names_in_play(pack, display.names) if linked else None
    if group == "popup" and names and any(mentions(paragraph.text, names) for paragraph in popup.paragraphs):
        face = replace(face, footnote=_("Underlined words: right click or T"))  # the pointer cannot reach them
    room = inset(visible, _INSET)
    if face.card:  # it may be as tall as the table, and the top bar has the step's buttons
        room.setTop(max(room.top(), frame.bar.bottom() + _INSET))
    scale = min(1.0, max(visible.width() / frame.width, visible.height() / frame.height))
    widest = max(room.right() - beside.right(), beside.left() - room.left()) - _MARGIN - 1
    face = replace(face, widest=widest / scale).fitted(frame.height - frame.bar.height() - 2 * _INSET)
    scale = min(scale, room.height() / face.size.height())
    area = QRectF(QPointF(), face.size * scale)
    area.moveTop(beside.center().y() - area.height() / 2 if face.card else beside.top())
    area.moveLeft(beside.right() + _MARGIN)
    hides_splay = face.card and area.right() > frame.progress.left() + _MARGIN
    if area.right() > room.right() or (hides_splay and beside.left() - area.width() > frame.seats.right()):
        area.moveRight(beside.left() - _MARGIN)
    if beside.bottom() <= frame.bar.bottom():  # the top bar's things are explained below it
        area.moveTopLeft(beside.bottomLeft() + QPointF(0, _MARGIN))
    area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
    area.moveTop(max(room.top(), min(area.top(), room.bottom() - area.height())))
    if (forecast := display.figures.forecast) and popup.card == forecast.card:
        marked = filter(None, (stage.arrangement.rect_of(spots.Card(card)) for card in forecast.marks))
        area = _clear_of(area, [beside, *marked], room)
    elif group == "refusal" and any(map(area.intersects, needed := _needed(stage.arrangement, display))):
        area = _clear_of(area, [beside, *needed], room)
    elif face.card and area.intersects(beside):
        area = _clear_of(area, [beside], room)
    rect = QRectF(QPointF(), face.size)
    rect.moveCenter(area.center())
    stage.overlay(group, [Placed(group, rect, face, Layer.POPUP, names=names)], scale)
    return area


def _needed(table: Arrangement, display: Display) -> list[QRectF]:
    """What the coach points at and its words, and during a choice the tray and the scores to choose by."""
    coached = [item.rect for item in table.items if item.layer in (Layer.SPOTLIGHT, Layer.COACH)]
    is_choosing = display.taps or display.waiting or display.tray.buttons
    regions = (spots.Region.TRAY, spots.Region.STANDINGS) if is_choosing else ()
    return [*coached, *(table.areas[region] for region in regions if region in table.areas)]


def _clear_of(area: QRectF, subjects: list[QRectF], room: QRectF) -> QRectF:
    """The place that hides least of what a popup speaks of, and of those the nearest."""
    lefts = [area.left(), *(min(one.right() + _MARGIN, room.right() - area.width()) for one in subjects)]
    lefts += (max(one.left() - _MARGIN - area.width(), room.left()) for one in subjects)
    tops = [area.top(), room.top(), room.bottom() - area.height()]
    tops += (min(one.bottom() + _MARGIN, room.bottom() - area.height()) for one in subjects)
    tops += (max(one.top() - _MARGIN - area.height(), room.top()) for one in subjects)

    def cost(place: QRectF) -> tuple[float, float]:
        hidden = sum(part.width() * part.height() for part in map(place.intersected, subjects))
        return hidden, (place.topLeft() - area.topLeft()).manhattanLength()

    return min((QRectF(QPointF(left, top), area.size()) for left in lefts for top in tops), key=cost)
