"""The ending's page as a picture to keep."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ptx_desktop.app.picture import appearance_for
from ptx_desktop.controller.final_score import final_score
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.pictures import encoded
from ptx_desktop.match.match import Match
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.table.frame import BAR_HEIGHT, Frame
from ptx_desktop.table.layout.page import is_on_page, page_rect
from ptx_desktop.table.layout.whole import arrange

_FRAME: Final = Frame(1920, 1080 + BAR_HEIGHT)
_SCALE: Final = 4 / 3  # to 2560 by 1440 pixels


def ending_png(match: Match) -> bytes:
    """Of a finished game. The game's name stands where the buttons would."""
    display = spectators_display(match)
    summary = final_score(display.state, display.names, practice=False)._replace(buttons=())
    table, page = arrange(replace(display, summary=summary), appearance_for(match), _FRAME), page_rect(_FRAME)
    image = QImage((page.size() * _SCALE).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for placed in sorted(filter(is_on_page, table.items), key=lambda placed: placed.layer):
            painter.resetTransform()
            painter.scale(_SCALE, _SCALE)
            painter.translate(placed.rect.topLeft() - page.topLeft())
            placed.face.paint(Canvas(painter), QRectF(0, 0, placed.rect.width(), placed.rect.height()))
    return encoded(image, b"png")
