"""The screen that sets up a game of any kind."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Final, Self, get_args

from PySide6.QtCore import QRegularExpression, QSize, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.screens.set_up.fields import Field, choice, fill, value_of
from ptx_desktop.app.screens.set_up.house_rules import HouseRules, choices_of
from ptx_desktop.app.screens.set_up.line_up import LineUp
from ptx_desktop.app.screens.set_up.seat_card import NAME_LENGTH, coach_box, colour_choice, entrant
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.look.widgets import button, label
from ptx_desktop.match.seating import new_seed, seated
from ptx_desktop.rules.changes import Rung
from ptx_desktop.rules.components import PLAYER_COLOURS
from ptx_desktop.rules.setup import ideas_needed, seat_colours
from ptx_desktop.rules.state import TEAM, Options
from ptx_desktop.session.navigation import GameKind, PlayGame, SaveSettings, SetUp
from ptx_desktop.storage.deal_code import CodeError, Deal, deal_from
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.library import installed_packs
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.profile.tallies import load_overview, total
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.seating import seating_text
from ptx_desktop.wording.sharing import code_error_text

_FIRST_GAMES: Final = 3  # until so many are finished, a set-up that was never used has the coach on
_PANEL_WIDTH: Final = 820  # enough for every kind of game, so that the tabs stay where they are
_FULLEST: Final = QSize(1300, 700)  # with four seats and the house rules
_SEED_DIGITS: Final = 45  # as many as a code can hold
_LAST_KIND: Final = "kind"  # in the settings, beside each kind's choices


def last_kind(settings: Settings) -> GameKind:
    return next((kind for kind in get_args(GameKind) if kind == settings.new_game.get(_LAST_KIND)), "solo")


def _kinds() -> dict[GameKind, tuple[str, str]]:
    """Each one's name, and a line about it."""
    solo = _("After each of your turns, an Exoglobal plays a card. You must beat every one of them: a tie is a loss.")
    team = _("A house rule: two partners add their points, and must beat every Exoglobal. Either may be a computer.")
    table = _("Two to four seats, each a person at this computer or a computer player. The first seat begins.")
    return {
        "solo": (_("Solo"), solo),
        "team": (_("Team of two"), team),
        "computer": (_("Against the computer"), table),
        "local": (_("With friends"), table),
    }


def _is_newcomer() -> bool:
    with suppress(StorageError):
        return total(load_overview().groups).games < _FIRST_GAMES
    return False


class NewGameScreen(GrowingScreen):
    def __init__(self, wanted: SetUp, settings: Settings) -> None:
        super().__init__()
        self._kind, self._settings, self._packs = wanted.kind, settings, installed_packs()
        self.tabs = {kind: button(name, partial(self._turn_to, kind)) for kind, (name, _line) in _kinds().items()}
        self.house_rules, self._line_up = HouseRules(team=wanted.kind == "team"), LineUp()
        self.level, self.seats = self.house_rules.level, self._line_up.seats
        self.colour, self.name, self.coach = colour_choice(), QLineEdit(maxLength=NAME_LENGTH), coach_box()
        self.count = choice([(str(count), count) for count in (2, 3, 4)])
        self.shuffled = QCheckBox(_("Random colour") if wanted.kind == "solo" else _("Random seating"))
        packs = [(pack_text(one.pack, one.name) if one.pack else one.name, str(one.folder)) for one in self._packs]
        self.pack = choice(packs)
        self.edition = choice(
            [(_("June 2019 (English rulebook)"), "june"), (_("February 2019 (Spanish rulebook)"), "february")]
        )
        self.beginner = QCheckBox(_("Beginner game: no need to syndicate, and no abilities"))
        self.strict = QCheckBox(_("No undoing past a revealed card or into another's turn"))
        self.seed = QLineEdit(placeholderText=_("Optional: fixes the deal"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression(f"[0-9]{{0,{_SEED_DIGITS}}}"), self))
        self.code = QLineEdit(placeholderText=_("Or paste a friend's code"))
        self.notice, self.problem = label("", "muted"), label("", "error")
        self.start = button(_("Start the game"), self._start, primary=True)
        self._deal, self._offered = wanted.deal, wanted.pack
        self._lay_out()
        self._begin_with(settings.new_game.get(wanted.kind))
        for box in (self.colour, self.count, self.pack):
            box.currentIndexChanged.connect(self._update)
        for signal in (self.house_rules.changed, self._line_up.changed, self.seed.textChanged):
            signal.connect(self._update)
        for signal in (self.edition.currentIndexChanged, self.beginner.toggled, self.shuffled.toggled):
            signal.connect(self._update)
        self.code.textEdited.connect(self._read_code)
        self._update()
        self.setFocusProxy(self.start)

    def take_over(self, previous: Self) -> None:
        self._recall(previous._choices())
        self.seed.setText(previous.seed.text())
        self.code.setText(previous.code.text())
        self._update()

    def _lay_out(self) -> None:
        Backdrop(self, "view")
        form = QFormLayout()
        form.setVerticalSpacing(7)
        lines: list[tuple[str, tuple[QWidget, ...]]]
        if self._kind == "solo":
            lines = [
                (_("Difficulty"), (self.level,)),
                (_("Your colour"), (self.colour, self.shuffled)),
                (_("Your name"), (self.name, self.coach)),
            ]
        elif self._kind == "team":
            lines = [(_("Difficulty"), (self.level, self.shuffled))]
        else:
            lines = [(_("Players"), (self.count, self.shuffled))]
        above = [field for _name, fields in lines for field in fields]
        for name, (first, *others) in lines:
            first.setAccessibleName(name)
            form.addRow(name, row(Stretch(first), *others))
        form.addRow(self._line_up)
        form.addRow(_("Cards"), self.pack)
        form.addRow(_("Rules"), self.edition)
        form.addRow(_("Seed"), row(Stretch(self.seed), Stretch(self.code)))
        self.seed.setAccessibleName(_("Seed"))
        self.code.setAccessibleName(self.code.placeholderText())
        for kind, tab in self.tabs.items():
            tab.setCheckable(True)
            tab.setChecked(kind == self._kind)
        head = (row(*map(Stretch, self.tabs.values())), TermLabel(_kinds()[self._kind][1], "muted"))
        foot = row(button(_("Back"), self.left.emit), Stretch(column(self.notice, self.problem, spacing=0)), self.start)
        parts = column(*head, form, self.beginner, self.strict, foot, spacing=8, margins=Margins(22, 16, 22, 16))
        self._panel = frame(parts, "glass")
        self._panel.setMinimumWidth(_PANEL_WIDTH)
        self._page = column(row(self._panel, self.house_rules, Stretch()), Stretch(), margins=PAGE_MARGINS)
        self.setLayout(column(scrolling(self._page)))
        seats = [field for seat in self.seats.values() for field in (seat.colour, *seat.fields.values())]
        below = (self.pack, self.edition, self.seed, self.code, self.beginner, self.strict)
        order = [
            *self.tabs.values(),
            *above,
            *self.house_rules.fields.values(),
            self.house_rules.read_all,
            *seats,
            *below,
        ]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The panel's corner follows from the window alone, so that no choice moves it from under the pointer."""
        super().resizeEvent(event)
        spare, least = self.size() - _FULLEST * self._growth, PAGE_MARGINS.left
        self._page.setContentsMargins(max(least, spare.width() // 4), max(least, spare.height() // 2), least, least)

    def grow(self, growth: float) -> None:
        super().grow(growth)
        self._panel.setMinimumWidth(round(_PANEL_WIDTH * growth))
        self.house_rules.grow(growth)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            next((tab for tab in self.tabs.values() if tab.hasFocus()), self.start).click()

    def _turn_to(self, kind: GameKind) -> None:
        """A friend's deal goes along, if that kind of game can play it."""
        self.tabs[kind].setChecked(kind == self._kind)
        if kind != self._kind:
            is_alike = {kind, self._kind} == {"computer", "local"}
            self.request(SetUp(kind, self._deal if is_alike else None, self._offered))

    # What is remembered

    def _fields(self) -> dict[str, Field]:
        """By the names that they are remembered under."""
        own: dict[str, Field] = {
            "colour": self.colour,
            "name": self.name,
            "coach": self.coach,
            "count": self.count,
            "shuffled": self.shuffled,
            "pack": self.pack,
            "edition": self.edition,
            "beginner": self.beginner,
            "strict": self.strict,
        }
        return own | self._line_up.fields()

    def _choices(self) -> dict[str, object]:
        values = {name: value_of(field) for name, field in self._fields().items()}
        return values | self.house_rules.choices() | {"colours": list(self._line_up.picked)}

    def _recall(self, choices: Mapping[str, object]) -> None:
        fill(self._fields(), choices)
        self.house_rules.recall(choices)
        self._line_up.recall(choices)

    def _begin_with(self, remembered: object) -> None:
        """The usual choices, under the last ones, under those of a friend's deal."""
        newcomer = _is_newcomer()
        choices: dict[str, object] = {name: newcomer for name in self._fields() if name.endswith("coach")}
        if self._kind == "computer":
            choices |= {f"{colour}-player": "novice" for colour in PLAYER_COLOURS[1:]}
        choices |= remembered if isinstance(remembered, dict) else {}
        if self._offered:
            choices["pack"] = str(self._offered)
        if self._deal:
            pack, options, seed = self._deal
            folder = next((str(one.folder) for one in self._packs if one.pack == pack), None)
            choices |= {"pack": folder, "count": options.players, "colour": options.solo_colour, "shuffled": False}
            choices |= {"edition": options.edition, "beginner": options.beginner, "colours": list(options.colours)}
            choices |= choices_of(Rung(options.solo or "easy", options.changes))
            self.seed.setText(str(seed))
        self._recall(choices)

    # The game

    @property
    def _options(self) -> Options:
        options = Options(self.count.currentData(), None, "blue", self.beginner.isChecked(), self.edition.currentData())
        solo, changes = self.house_rules.rules
        if self._kind == "solo":
            return replace(options, players=1, solo=solo, solo_colour=self.colour.currentData(), changes=changes)
        if self._kind == "team":
            options = replace(options, players=len(TEAM), solo=solo, team=True, changes=changes)
            options = replace(options, solo_colour=self.colour.currentData())  # which only a code can have set
        picked = self._line_up.picked
        is_usual = len(picked) != options.players or picked == seat_colours(options)[: options.players]
        return options if is_usual else replace(options, colours=picked)

    def _update(self) -> None:
        options, installed = self._options, self._packs[self.pack.currentIndex()]
        pack = installed.pack
        self._line_up.show_game(options, pack)
        self.name.setPlaceholderText(self.seats[options.solo_colour].name.placeholderText())
        self.house_rules.show_game(options)
        problem = error_summary(installed.error) if installed.error else ""
        if pack and (have := len(pack.numbers("idea"))) < ideas_needed(options):
            text = _("This pack is too small for this game. Ideas needed: {needed}. Ideas in the pack: {have}.")
            problem = text.format(needed=ideas_needed(options), have=have)
        self._say(problem, self._remark(options))
        self.start.setEnabled(not problem)

    def _remark(self, options: Options) -> str:
        if deal := self._deal:
            same = (self._packs[self.pack.currentIndex()].pack, self.seed.text()) == (deal.pack, str(deal.seed))
            alike = replace(options, colours=()) == replace(deal.options, colours=())
            if same and alike and seat_colours(options) == seat_colours(deal.options):
                return _("This is the deal of your friend's code.")
        if (pack := self._packs[self.pack.currentIndex()].pack) and pack.borrowed and not options.colours:
            if not any(pack.card[number].kind == "idea" for number in pack.borrowed):
                return _("Every idea is yours. Bundled cards stand in only for the cards that end the game.")
            return _("Bundled cards fill this pack, and yours are dealt first (house rule).")
        return _("These colours are a house rule.") if options.colours and not options.solo else ""

    def _say(self, problem: str, remark: str = "") -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.notice.setText(remark)
        self.notice.setVisible(not problem)

    def _read_code(self, _text: str, complain: bool = False) -> None:
        """A whole code sets the screen up at once. One that is still being typed is not complained of."""
        try:
            deal = deal_from(self.code.text(), [one.pack for one in self._packs if one.pack])
        except CodeError as error:
            if complain or error.reason != "shape":
                self._say(code_error_text(error))
            else:
                self._update()
        else:
            self.request(SetUp(self._kind_for(deal), deal))

    def _kind_for(self, deal: Deal) -> GameKind:
        if deal.options.solo:
            return "team" if deal.options.team else "solo"
        return "local" if self._kind == "local" else "computer"

    def _start(self) -> None:
        if self.code.text().strip():
            self._read_code(self.code.text(), complain=True)
            return
        options, pack, chance = self._options, self._packs[self.pack.currentIndex()].pack, secrets.SystemRandom()
        assert pack
        cards = list(seat_colours(options)[: options.players])
        if self.shuffled.isChecked():
            chance.shuffle(cards)
        entrants = [self.seats[colour].entrant for colour in cards]
        if self._kind == "solo":
            entrants = [entrant(self.name, self.coach)]
            if self.shuffled.isChecked():
                options = replace(options, solo_colour=chance.choice(PLAYER_COLOURS))
        self._settings.new_game |= {self._kind: self._choices(), _LAST_KIND: self._kind}
        self.request(SaveSettings())
        seed = int(self.seed.text() or new_seed())
        match = seated(pack, options, seed, entrants, self.strict.isChecked())
        self.request(PlayGame(match, notice=seating_text(match, cards) if self.shuffled.isChecked() else ""))
