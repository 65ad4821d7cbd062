"""The level of a game against the Exoglobals, and the rule changes that make it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Final

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QSpinBox

from ptx_desktop.app.house_rules import RuleList, show_house_rules
from ptx_desktop.app.screens.set_up.fields import choice, fill, value_of
from ptx_desktop.look.layouts import Margins, Stretch, column, frame
from ptx_desktop.look.widgets import button, label
from ptx_desktop.rules.changes import BY_THE_BOOK, CHANGES, LADDER, MOST, Changes, Difficulty, Rung
from ptx_desktop.rules.state import Options
from ptx_desktop.wording.changes import change_name, change_sentence, rung_name
from ptx_desktop.wording.language import _, pgettext

_WIDTH: Final = 400
_Level = tuple[Difficulty, Changes | None]  # None stands for any mix that has no name


def _levels(team: bool) -> dict[_Level, str]:
    """From the easiest. The ladder is tuned for one player."""
    easy = _("Easy: their next card face up") if team else _("Easy: three Exoglobals, their next card face up")
    hard = _("Hard: their deck face down") if team else _("Hard: two Exoglobals, their deck face down")
    below, above = _("{name}: below Easy (house rules)"), _("{name}: Hard + {step} (house rules)")
    rungs = {} if team else LADDER
    return {
        **{rung: below.format(name=rung_name(step)) for step, rung in rungs.items() if step < 0},
        ("easy", BY_THE_BOOK): easy,
        ("hard", BY_THE_BOOK): hard,
        **{rung: above.format(name=rung_name(step), step=step) for step, rung in rungs.items() if step > 0},
        ("easy", None): _("Your own mix of house rules, on Easy"),
        ("hard", None): _("Your own mix of house rules, on Hard"),
    }


class HouseRules(QFrame):
    """Its `level` stands elsewhere on the screen. Choosing one sets the changes, and altering those names the level."""

    changed = Signal()

    def __init__(self, team: bool) -> None:
        super().__init__()
        levels = _levels(team)
        self._levels = list(levels)
        self.level = choice([(text, None) for text in levels.values()])
        self.fields = {name: _field(name) for name in CHANGES}
        self._sentences = {name: label("") for name in CHANGES}
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(12)
        for line, (name, field) in enumerate(self.fields.items()):
            grid.addWidget(field, line, 0)
            grid.addWidget(self._sentences[name], line, 1)
            (field.valueChanged if isinstance(field, QSpinBox) else field.toggled).connect(self._name_level)
        self.team_rules = RuleList()
        self._options = Options(1, "easy")
        self.read_all = button(_("Read them with the team's rules"), lambda: show_house_rules(self, self._options))
        note = label(_("None of these is in the rulebook. Mix them as you like."), "muted")
        self._mixer = frame(column(note, grid, self.read_all))
        self.read_all.setVisible(team)
        parts = (label(_("House rules"), "term"), self.team_rules, self._mixer, Stretch())
        self.setLayout(column(*parts, margins=Margins(18, 16, 18, 16)))
        self.setProperty("role", "glass")
        self.grow(1)
        self.level.setCurrentIndex(self._levels.index(("easy", BY_THE_BOOK)))
        self.level.currentIndexChanged.connect(self._take_level)
        self._describe()

    def grow(self, growth: float) -> None:
        self.setMinimumWidth(round(_WIDTH * growth))

    @property
    def rules(self) -> Rung:
        values: dict[str, Any] = {name: value_of(field) for name, field in self.fields.items()}
        return Rung(self._levels[self.level.currentIndex()][0], Changes(**values))

    def show_game(self, options: Options) -> None:
        """The book's own levels need no panel. A team has house rules at any level."""
        is_mixed = self._levels[self.level.currentIndex()][1] != BY_THE_BOOK
        self._options = options
        self.team_rules.show_game(options)
        self.team_rules.setVisible(options.team and not is_mixed)
        self._mixer.setVisible(is_mixed)
        self.setVisible(options.team or (bool(options.solo) and is_mixed))

    def choices(self) -> dict[str, object]:
        return choices_of(self.rules)

    def recall(self, choices: Mapping[str, object]) -> None:
        self.level.setCurrentIndex(self._levels.index(("hard" if choices.get("level") == "hard" else "easy", None)))
        self._set(asdict(BY_THE_BOOK) | dict(choices))
        self._show_level(self.rules)

    def _take_level(self) -> None:
        if changes := self._levels[self.level.currentIndex()][1]:
            self._set(asdict(changes))
        self._describe()

    def _set(self, values: Mapping[str, object]) -> None:
        for name, field in self.fields.items():
            with QSignalBlocker(field):
                fill({name: field}, values)

    def _name_level(self) -> None:
        """The panel stays while it is being used, even if every change is off."""
        solo, changes = self.rules
        self._show_level((solo, None if changes == BY_THE_BOOK else changes))

    def _show_level(self, level: _Level) -> None:
        with QSignalBlocker(self.level):
            self.level.setCurrentIndex(self._levels.index(level if level in self._levels else (level[0], None)))
        self._describe()

    def _describe(self) -> None:
        in_force = self.rules.changes.in_force()
        for name, sentence in self._sentences.items():
            sentence.setText(f"{change_name(name)}: {change_sentence(name, in_force.get(name, 1))}")
            sentence.setProperty("role", None if name in in_force else "muted")
            sentence.style().polish(sentence)
            self.fields[name].setAccessibleDescription(sentence.text())
        self.changed.emit()


def choices_of(rules: Rung) -> dict[str, object]:
    """As they are remembered."""
    return {"level": rules.solo, **asdict(rules.changes)}


def _field(change: str) -> QSpinBox | QCheckBox:
    field = QSpinBox(maximum=MOST[change]) if change in MOST else QCheckBox()
    if isinstance(field, QSpinBox):
        field.setSpecialValueText(pgettext("house rule", "Off"))
    field.setAccessibleName(change_name(change))
    return field
