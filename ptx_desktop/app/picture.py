"""Pictures: those of a game's cards, and the whole table as one."""

import os
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem

from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.pointing import pointers
from ptx_desktop.look.pictures import encoded, is_whole_face
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.moves import Move
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.storage.packs.library import picture_paths
from ptx_desktop.storage.profile.settings import load_settings
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.language import _, ngettext


def table_image(
    match: Match,
    width: int,
    height: int,
    move: Move | None = None,
    warn: bool = True,
    reader: int | None = None,
    frame: Frame | None = None,
) -> QImage:
    """The table as the `reader`'s seat sees it, or else a spectator. A `move` is pointed out.

    One that will be shown smaller than it is drawn is given the `frame` of that size, for its larger text.
    """
    display = spectators_display(match, warn, reader)
    if move:
        drag, spotlight = pointers(match.state, move)
        display = replace(display, coach=Coach("", "", spotlight=spotlight, drag=drag))
    stage = Stage()
    frame = frame or replace(Frame.filling(width, height), magnify=1)
    stage.show(arrange(display, appearance_for(match), frame))
    for item in stage.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        stage.render(painter, QRectF(image.rect()), frame.table, Qt.AspectRatioMode.IgnoreAspectRatio)
    return image


def table_png(match: Match, width: int, height: int, warn: bool) -> bytes:
    return encoded(table_image(match, width, height, warn=warn), b"png")


def draw_picture(match: Match, out: Path, width: int, height: int) -> Path | None:
    """Write a PNG, and say where any other file at `out` was kept. It needs no display."""
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])
    return write_bytes(out, table_png(match, width, height, load_settings().warn_of_wins), keep_old=True)


def appearance_for(match: Match, text_scale: float = 1.0, whole_faces: bool = True) -> Appearance:
    """With each picture that is on this machine. Without `whole_faces`, such cards show their readable faces."""
    paths = picture_paths(match.state.pack).items()
    return Appearance(text_scale, {n: str(path) for n, path in paths if whole_faces or not is_whole_face(path.name)})


def photographs_notice(pack: Pack) -> str:
    """What to say on opening a game with whole faces."""
    if any(is_whole_face(path.name) for path in picture_paths(pack).values()):
        return _("Point at a card to see its photograph large. V turns photographs off and on.")
    return ""


def missing_pictures_notice(pack: Pack) -> str:
    """What to say on opening a game whose pictures are not all on this machine; nothing if they are."""
    found = picture_paths(pack)
    count = len([card for card in pack.cards if card.picture and card.number not in found])
    if not count:
        return ""
    return ngettext(
        "{count} picture of the pack “{name}” is not on this computer, so its card shows an emblem.",
        "{count} pictures of the pack “{name}” are not on this computer, so their cards show emblems.",
        count,
    ).format(count=count, name=pack.name)
