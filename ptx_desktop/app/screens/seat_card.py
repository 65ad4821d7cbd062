"""One seat on the screen that sets up a game."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from ptx_desktop.bots.levels import OPPONENTS
from ptx_desktop.look.art.boards import paint_board
from ptx_desktop.look.art.portraits import Portrait
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.layouts import Margins, Stretch, column, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import label
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.components import PlayerColour
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import bot_name, exoglobal_name, player_colour_name

NAME_LENGTH: Final = 24
_PORTRAIT: Final = 84
_CUBE: Final = 22


def coach_meaning() -> str:
    return _("Coach: shows a plan, and offers to take back a serious mistake. It counts as a hint")


class SeatCard(QWidget):
    """A colour's portrait and role. Unless the game is `solo`, it also asks for who plays, and if with a coach."""

    def __init__(self, colour: PlayerColour, solo: bool) -> None:
        super().__init__()
        self._colour: PlayerColour = colour
        self.portrait = Plate(Portrait(colour), _PORTRAIT, _PORTRAIT)
        self.role = label("", "printed")
        self.name = QLineEdit(self, maxLength=NAME_LENGTH)
        self.name.setAccessibleName(_("Name for {colour}").format(colour=player_colour_name(colour)))
        self.player = QComboBox(self)
        self.player.addItem(_("A person"), "")
        for level in OPPONENTS:
            self.player.addItem(_("Computer: {level}").format(level=bot_name(level)), level)
        self.player.setAccessibleName(_("Who plays {colour}").format(colour=player_colour_name(colour)))
        self.coach = QCheckBox(_("Coach"), self)
        self.coach.setProperty("role", "printed")
        self.coach.setAccessibleName(_("Coach for {colour}").format(colour=player_colour_name(colour)))
        self.coach.setToolTip(coach_meaning())
        for field in (self.name, self.player, self.coach):
            field.setHidden(solo)
        self.player.currentIndexChanged.connect(lambda: self.coach.setHidden(solo or bool(self.seat.bot)))
        head = row(Stretch(self.role), Plate(Cube(colour), _CUBE, _CUBE))
        words = column(head, self.name, row(Stretch(self.player), self.coach), spacing=5)
        self.setLayout(row(self.portrait, Stretch(words), spacing=12, margins=Margins(12, 9, 12, 10)))

    @property
    def seat(self) -> Seat:
        return Seat(" ".join(self.name.text().split()), self.player.currentData() or None)

    def show_role(self, title: str, exoglobal: bool) -> None:
        self.role.setText(exoglobal_name(self._colour) if exoglobal else title)
        self.name.setPlaceholderText(title)
        self.portrait.show_face(Portrait(self._colour, exoglobal))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_board(Canvas(painter), QRectF(self.rect()), self._colour, 12)
