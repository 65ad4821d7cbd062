"""One seat on the screen that sets up a game."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from ptx_desktop.app.screens.set_up.fields import Field, choice
from ptx_desktop.bots.levels import OPPONENTS
from ptx_desktop.look.art.boards import paint_board
from ptx_desktop.look.art.portraits import Portrait
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.layouts import Margins, Stretch, column, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import label
from ptx_desktop.match.match import Seat
from ptx_desktop.match.seating import Entrant
from ptx_desktop.rules.components import PLAYER_COLOURS, PlayerColour
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import bot_name, exoglobal_name, player_colour_name

NAME_LENGTH: Final = 24
_PORTRAIT: Final = 72
_CUBE: Final = 22


def coach_box() -> QCheckBox:
    box = QCheckBox(_("Coach"))
    box.setToolTip(_("Coach: shows a plan, and offers to take back a serious mistake. It counts as a hint"))
    return box


def colour_choice() -> QComboBox:
    return choice([(player_colour_name(colour).capitalize(), colour) for colour in PLAYER_COLOURS])


def entrant(name: QLineEdit, coach: QCheckBox, bot: str = "") -> Entrant:
    return Entrant(Seat(" ".join(name.text().split()), bot or None), coach.isChecked())


class SeatCard(QWidget):
    """A colour's portrait and role. It may also ask who plays, and if with a coach."""

    def __init__(self, colour: PlayerColour) -> None:
        super().__init__()
        self._colour: PlayerColour = colour
        self.portrait, self.role = Plate(Portrait(colour), _PORTRAIT, _PORTRAIT), label("", "printed")
        self.colour, self.name, self.coach = colour_choice(), QLineEdit(maxLength=NAME_LENGTH), coach_box()
        bots = [(_("Computer: {level}").format(level=bot_name(level)), level) for level in OPPONENTS]
        self.player = choice([(_("A person"), ""), *bots])
        self.fields: dict[str, Field] = {"name": self.name, "player": self.player, "coach": self.coach}
        self.colour.setCurrentIndex(PLAYER_COLOURS.index(colour))
        self.coach.setProperty("role", "printed")
        for field, name in (
            (self.colour, _("Colour of the seat that is now {colour}")),
            (self.name, _("Name for {colour}")),
            (self.player, _("Who plays {colour}")),
            (self.coach, _("Coach for {colour}")),
        ):
            field.setAccessibleName(name.format(colour=player_colour_name(colour)))
        head = row(Stretch(self.role), self.colour, Plate(Cube(colour), _CUBE, _CUBE))
        words = column(head, self.name, row(Stretch(self.player), self.coach), spacing=4)
        self.setLayout(row(self.portrait, Stretch(words), spacing=10, margins=Margins(10, 7, 10, 8)))
        self.player.currentIndexChanged.connect(self._offer_coach)

    @property
    def entrant(self) -> Entrant:
        return entrant(self.name, self.coach, self.player.currentData())

    def show_role(self, title: str, exoglobal: bool, asks: bool) -> None:
        self.role.setText(exoglobal_name(self._colour) if exoglobal else title)
        self.name.setPlaceholderText(title)
        self.portrait.show_face(Portrait(self._colour, exoglobal))
        for field in (self.colour, self.name, self.player):
            field.setVisible(asks)
        self._offer_coach()

    def _offer_coach(self) -> None:
        policy = self.coach.sizePolicy()
        policy.setRetainSizeWhenHidden(not self.player.isHidden())  # so that choosing a computer moves nothing
        self.coach.setSizePolicy(policy)
        self.coach.setHidden(self.player.isHidden() or bool(self.player.currentData()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_board(Canvas(painter), QRectF(self.rect()), self._colour, 12)
