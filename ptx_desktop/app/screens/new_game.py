"""The screen that sets up a game."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Final, Literal, Self

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QLineEdit,
)

from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.screens.seat_card import NAME_LENGTH, SeatCard, coach_meaning
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.look.widgets import button, label
from ptx_desktop.match.coaching import set_coached
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import PLAYER_COLOURS, PlayerColour
from ptx_desktop.rules.setup import ideas_needed, seat_colours
from ptx_desktop.rules.state import Options
from ptx_desktop.session.navigation import PlayGame, SaveSettings
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.library import InstalledPack, installed_packs
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.profile.tallies import load_overview, total
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import player_colour_name

SEED_DIGITS: Final = 9
_FIRST_GAMES: Final = 3  # until so many are finished, a set-up that was never used has the coach on
_PANEL_WIDTH: Final = 740

GameKind = Literal["solo", "computer", "local"]  # the last two differ only in who is seated at first
Field = QComboBox | QLineEdit | QCheckBox


def kind_of(match: Match) -> GameKind:
    if match.state.options.solo:
        return "solo"
    return "computer" if any(seat.bot for seat in match.seats) else "local"


def _is_newcomer() -> bool:
    with suppress(StorageError):
        return total(load_overview().groups).games < _FIRST_GAMES
    return False


def _value(field: Field) -> object:
    if isinstance(field, QComboBox):
        return field.currentData()
    return field.isChecked() if isinstance(field, QCheckBox) else field.text()


def _choice(entries: Sequence[tuple[str, object]]) -> QComboBox:
    box = QComboBox()
    for text, value in entries:
        box.addItem(text, value)
    return box


class NewGameScreen(GrowingScreen):
    def __init__(self, kind: GameKind, settings: Settings) -> None:
        super().__init__()
        self._kind, self._settings, self._packs = kind, settings, installed_packs()
        self.level = _choice(
            [
                (_("Easy: three Exoglobals, their next card face up"), "easy"),
                (_("Hard: two Exoglobals, their deck face down"), "hard"),
            ]
        )
        self.colour = _choice([(player_colour_name(colour).capitalize(), colour) for colour in PLAYER_COLOURS])
        self.name = QLineEdit(maxLength=NAME_LENGTH)
        self.count = _choice([(str(count), count) for count in (2, 3, 4)])
        self.seats = {colour: SeatCard(colour, kind == "solo") for colour in PLAYER_COLOURS}
        self.pack = _choice(
            [(pack_text(one.pack, one.name) if one.pack else one.name, str(one.folder)) for one in self._packs]
        )
        self.edition = _choice(
            [(_("June 2019 (English rulebook)"), "june"), (_("February 2019 (Spanish rulebook)"), "february")]
        )
        self.beginner = QCheckBox(_("Beginner game: no need to syndicate, and no abilities"))
        self.strict = QCheckBox(_("No undoing past a revealed card or into another's turn"))
        self.coach = QCheckBox(_("Coach"))
        self.coach.setToolTip(coach_meaning())
        newcomer = _is_newcomer()
        for box in (self.coach, *(seat.coach for seat in self.seats.values())):
            box.setChecked(newcomer)
        self.seed = QLineEdit(placeholderText=_("Optional: the same number gives the same deal"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression(f"[0-9]{{0,{SEED_DIGITS}}}"), self))
        self.problem = label("", "error")
        self.start = button(_("Start the game"), self._start, primary=True)
        if kind == "computer":
            for seat in list(self.seats.values())[1:]:
                seat.player.setCurrentIndex(1)
        self._lay_out()
        self._recall(settings.new_game.get(kind))
        for choice in (self.level, self.colour, self.count, self.pack):
            choice.currentIndexChanged.connect(self._update)
        self._update()
        self.setFocusProxy(self.start)

    def take_over(self, previous: Self) -> None:
        self._recall(previous._choices())
        self.seed.setText(previous.seed.text())

    def _lay_out(self) -> None:
        Backdrop(self, "view")
        self._line_up = QGridLayout()
        self._line_up.setSpacing(10)
        for place in range(2):
            self._line_up.setColumnStretch(place, 1)
        form = QFormLayout()
        form.setVerticalSpacing(7)
        if self._kind == "solo":
            title = _("Solo against the Exoglobals")
            note = _(
                "After each of your turns, an Exoglobal plays a card. You must beat every one of them: a tie is a loss."
            )
            form.addRow(_("Difficulty"), self.level)
            form.addRow(_("Your colour"), self.colour)
            self.name.setAccessibleName(_("Your name"))
            form.addRow(_("Your name"), row(Stretch(self.name), self.coach))
        else:
            title = _("Against the computer") if self._kind == "computer" else _("Local game")
            note = _("Two to four seats, each a person at this computer or a computer player. Blue goes first.")
            form.addRow(_("Players"), self.count)
        form.addRow(self._line_up)
        form.addRow(_("Cards"), self.pack)
        form.addRow(_("Rules"), self.edition)
        form.addRow(_("Seed"), self.seed)
        buttons = row(button(_("Back"), self.left.emit), Stretch(), self.start)
        parts = (
            label(title, "title"),
            TermLabel(note, "muted"),
            form,
            self.beginner,
            self.strict,
            self.problem,
            buttons,
        )
        panel = frame(column(*parts, spacing=8, margins=Margins(26, 16, 26, 18)), "glass")
        panel.setMinimumWidth(_PANEL_WIDTH)
        self._panel = panel
        for index, seat in enumerate(self.seats.values()):
            self._line_up.addWidget(seat, *divmod(index, 2))
        page = row(Stretch(), column(Stretch(), panel, Stretch()), Stretch(share=7), margins=PAGE_MARGINS)
        self.setLayout(column(scrolling(page)))
        seat_fields = [field for seat in self.seats.values() for field in (seat.name, seat.player, seat.coach)]
        own_fields = [self.level, self.colour, self.name, self.coach]
        leading = own_fields if self._kind == "solo" else [self.count, *seat_fields]
        for before, after in pairwise([*leading, self.pack]):
            self.setTabOrder(before, after)

    def grow(self, growth: float) -> None:
        super().grow(growth)
        self._panel.setMinimumWidth(round(_PANEL_WIDTH * growth))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.start.click()
        else:
            super().keyPressEvent(event)

    def _fields(self) -> dict[str, Field]:
        """By the names that they are remembered under."""
        fields: dict[str, Field] = {
            "level": self.level,
            "colour": self.colour,
            "name": self.name,
            "count": self.count,
            "pack": self.pack,
            "edition": self.edition,
            "beginner": self.beginner,
            "strict": self.strict,
            "coach": self.coach,
        }
        for colour, seat in self.seats.items():
            fields |= {f"{colour}-name": seat.name, f"{colour}-player": seat.player, f"{colour}-coach": seat.coach}
        return fields

    def _choices(self) -> dict[str, object]:
        """What to offer again next time."""
        return {name: _value(field) for name, field in self._fields().items()}

    def _recall(self, remembered: object) -> None:
        for name, field in self._fields().items():
            value = remembered.get(name) if isinstance(remembered, Mapping) else None
            if isinstance(field, QComboBox):
                values = [field.itemData(index) for index in range(field.count())]
                field.setCurrentIndex(values.index(value) if value in values else field.currentIndex())
            elif isinstance(field, QCheckBox):
                field.setChecked(value if isinstance(value, bool) else field.isChecked())
            elif isinstance(value, str):
                field.setText(value)

    @property
    def _installed(self) -> InstalledPack:
        return self._packs[self.pack.currentIndex()]

    @property
    def _options(self) -> Options:
        solo = self.level.currentData() if self._kind == "solo" else None
        colour: PlayerColour = self.colour.currentData() if solo else "blue"
        return Options(
            1 if solo else self.count.currentData(), solo, colour, self.beginner.isChecked(), self.edition.currentData()
        )

    def _update(self) -> None:
        options, pack, error = self._options, self._installed.pack, self._installed.error
        titles = {board.colour: pack_text(pack, board.title) for board in pack.boards} if pack else {}
        self.name.setPlaceholderText(titles.get(options.solo_colour, ""))
        seated = seat_colours(options)
        for index, colour in enumerate([*seated, *(colour for colour in self.seats if colour not in seated)]):
            seat = self.seats[colour]
            self._line_up.removeWidget(seat)
            self._line_up.addWidget(seat, *divmod(index, 2))
            seat.setVisible(colour in seated)
            seat.show_role(titles.get(colour, ""), bool(options.solo) and colour != options.solo_colour)
        problem = error_summary(error) if error else ""
        if pack and (have := len(pack.numbers("idea"))) < ideas_needed(options):
            text = _("This pack is too small for this game. Ideas needed: {needed}. Ideas in the pack: {have}.")
            problem = text.format(needed=ideas_needed(options), have=have)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.start.setEnabled(not problem)

    def _start(self) -> None:
        options, pack = self._options, self._installed.pack
        assert pack
        if options.solo:
            seats: tuple[Seat, ...] = (Seat(" ".join(self.name.text().split())),)
        else:
            seats = tuple(self.seats[colour].seat for colour in seat_colours(options))
        seed = int(self.seed.text() or secrets.randbelow(10**SEED_DIGITS))
        self._settings.new_game[self._kind] = self._choices()
        self.request(SaveSettings())
        match = Match.new(pack, options, seed, seats, self.strict.isChecked())
        for seat in match.people:
            box = self.coach if options.solo else self.seats[match.state.players[seat].colour].coach
            set_coached(match, seat, box.isChecked())
        self.request(PlayGame(match))
