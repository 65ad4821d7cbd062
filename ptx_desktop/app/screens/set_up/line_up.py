"""The seats of a game that is being set up."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from ptx_desktop.app.screens.set_up.fields import Field, fill, value_of
from ptx_desktop.app.screens.set_up.seat_card import SeatCard
from ptx_desktop.rules.components import PLAYER_COLOURS, Pack, PlayerColour
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.rules.state import Options
from ptx_desktop.wording.language import pack_text


class LineUp(QWidget):
    """A card for each colour. Whoever picks another colour moves to its card, and swaps with anyone who was there."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seats = {colour: SeatCard(colour) for colour in PLAYER_COLOURS}
        self.picked: tuple[PlayerColour, ...] = ()  # the players' colours, if anyone has picked one
        self._playing: tuple[PlayerColour, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setSpacing(10)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for index, (colour, seat) in enumerate(self.seats.items()):
            self._grid.addWidget(seat, *divmod(index, 2))
            self._grid.setColumnStretch(index % 2, 1)
            seat.colour.activated.connect(partial(self._move, colour))

    def fields(self) -> dict[str, Field]:
        return {f"{colour}-{name}": field for colour, seat in self.seats.items() for name, field in seat.fields.items()}

    def recall(self, choices: Mapping[str, object]) -> None:
        colours = choices.get("colours")
        self.picked = tuple(colour for colour in PLAYER_COLOURS if isinstance(colours, list) and colour in colours)

    def show_game(self, options: Options, pack: Pack | None) -> None:
        titles = {board.colour: pack_text(pack, board.title) for board in pack.boards} if pack else {}
        seated = seat_colours(options)
        self._playing = seated[: options.players]
        for index, colour in enumerate([*seated, *(colour for colour in self.seats if colour not in seated)]):
            seat, plays = self.seats[colour], colour in self._playing
            self._grid.removeWidget(seat)
            self._grid.addWidget(seat, *divmod(index, 2))
            seat.setVisible(colour in seated)
            seat.show_role(titles.get(colour, ""), exoglobal=not plays, asks=plays and options.players > 1)

    def _move(self, colour: PlayerColour, _index: int) -> None:
        wanted: PlayerColour = self.seats[colour].colour.currentData()
        old, new = self.seats[colour], self.seats[wanted]
        leaving, arriving = ({name: value_of(field) for name, field in seat.fields.items()} for seat in (new, old))
        fill(old.fields, leaving)
        fill(new.fields, arriving)
        old.colour.setCurrentIndex(PLAYER_COLOURS.index(colour))
        playing = {*self._playing} if wanted in self._playing else {*self._playing} ^ {colour, wanted}
        self.picked = tuple(colour for colour in PLAYER_COLOURS if colour in playing)
        self.changed.emit()
        new.colour.setFocus()
