"""Saves the position on the table as a challenge, with a goal, stars and a story of the player's choosing."""

from collections.abc import Iterator
from typing import Final

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.app.accessibility import announce
from ptx_desktop.app.files import Files
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.layouts import Margins, Stretch, column, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import button, label
from ptx_desktop.match.branch import obstacle
from ptx_desktop.match.challenge import MEASURES, Challenge, Condition, Words
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import slug
from ptx_desktop.rules.state import State
from ptx_desktop.storage.challenges.file import challenge_file
from ptx_desktop.storage.challenges.phrases import ENDINGS, MOST, REGIMES
from ptx_desktop.storage.challenges.terms import TITLE_LENGTH
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.wording.challenges import bound_text, condition_text, rivals_text
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _

_STAND_IN: Final = "adept"  # takes any other person's seat


def why_not_now(match: Match) -> str | None:
    """A challenge's file holds the deck, so a strict game makes none, as it makes no other copy."""
    if obstacle(match, match.cursor) == "strict":
        return _("A strict game cannot be saved as a challenge while it goes on.")
    if match.state.to_move not in match.people or not between_actions(match.state):
        return _("A challenge begins in your turn, between actions. Undo, or play on from the replay, to reach one.")
    return None


class _ConditionField(QWidget):
    """A kind of condition, and a number if it takes one."""

    def __init__(self, name: str, state: State, choices: list[Condition | None], chosen: Condition | None) -> None:
        super().__init__()
        self._choices = choices
        self.kind, self.count = QComboBox(), QSpinBox(maximum=MOST, value=chosen.amount if chosen else 0)
        for one in choices:
            if one and one.kind in ("at-least", "at-most"):
                self.kind.addItem(bound_text(one, "…"), True)
            else:
                self.kind.addItem(condition_text(state.pack, one) if one else _("Nothing more"), False)
        self.kind.currentIndexChanged.connect(self._enable)
        self.kind.setCurrentIndex(choices.index(chosen and chosen._replace(amount=0)))
        self.kind.setAccessibleName(name)
        self.count.setAccessibleName(_("{name}: how many").format(name=name))
        self.setLayout(row(Stretch(self.kind), self.count))
        self._enable()

    def _enable(self) -> None:
        self.count.setVisible(self.kind.currentData())

    @property
    def condition(self) -> Condition | None:
        chosen = self._choices[self.kind.currentIndex()]
        return chosen._replace(amount=self.count.value()) if chosen and self.kind.currentData() else chosen


def _conditions(state: State) -> Iterator[Condition]:
    for measure in MEASURES:
        yield from (Condition("at-most", measure), Condition("at-least", measure))
    yield from (Condition("regime", regime) for regime in REGIMES)
    yield from (Condition("solve", problem) for problem, left in state.problems.items() if left)
    ideas = (idea.card for _slot, idea in state.ideas() if idea.card.colours)
    yield from (Condition("commercialize", str(card.number)) for card in ideas)


class ChallengeMaker(QDialog):
    """It stays open until the file is written, so a refusal loses nothing that was typed."""

    def __init__(self, parent: QWidget, match: Match, files: Files) -> None:
        super().__init__(parent)
        state, self._files = match.state, files
        others = [seat for seat in match.people if seat != state.to_move]
        seats = tuple(Seat(bot=_STAND_IN if index in others else seat.bot) for index, seat in enumerate(match.seats))
        self._match = Match.begin(state, seats)
        self.setWindowTitle(_("Save as a challenge"))
        self.title, self.story, self.closing = QLineEdit(maxLength=TITLE_LENGTH), QPlainTextEdit(), QPlainTextEdit()
        wins, rest = [Condition("win", ending) for ending in ("", *ENDINGS)], list(_conditions(state))
        self.fields = {
            name: _ConditionField(name, state, [*choices], chosen)
            for name, choices, chosen in (
                (_("Goal"), wins, wins[0]),
                (_("And also"), [None, *rest], None),
                (_("Second star"), rest, Condition("at-most", "rounds", 6)),
                (_("Third star"), rest, Condition("at-least", "points", 6)),
            )
        }
        form = QFormLayout()
        texts = {_("Title"): self.title, _("Story"): self.story, _("After a win"): self.closing}
        for name, field in (*texts.items(), *self.fields.items()):
            form.addRow(name, field)
        for text in (self.story, self.closing):
            text.setTabChangesFocus(True)
            text.setMaximumHeight(5 * self.fontMetrics().height())
        self.fault = label("", "error")
        self.title.textEdited.connect(self.fault.clear)
        self.save = button(_("Save as…"), self._save, primary=True)
        self.save.setDefault(True)
        about = label(f"{rivals_text(self._match)} " + _("The file holds every hidden card of this game."), "muted")
        buttons = row(Stretch(), button(_("Cancel"), self.reject), self.save)
        head = (Plate(TopicPicture("hard"), 72), label(self.windowTitle(), "title"))
        self.setLayout(column(*head, form, about, self.fault, buttons, margins=Margins(18, 16, 18, 14)))
        self.setMinimumWidth(620)

    def _challenge(self) -> Challenge:
        conditions = tuple(filter(None, (field.condition for field in self.fields.values())))
        words = Words(self.title.text(), self.story.toPlainText(), self.closing.toPlainText())
        return Challenge("", words, conditions[:-2], conditions[-2:], None, {})

    def _save(self) -> None:
        try:
            content = challenge_file(self._challenge(), self._match)
        except StorageError as error:
            self.fault.setText(error_summary(error))
            announce(self, self.fault.text())
            return
        name = f"{slug(self.title.text()) or 'challenge'}.toml"
        path = self._files.pick(self.windowTitle(), _("Challenges") + " (*.toml)", name)
        if path and self._files.write(path, content):
            self.accept()
