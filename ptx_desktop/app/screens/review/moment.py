"""One moment of a review: the table, and three passages, each with its own picture of it."""

from functools import partial
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from ptx_desktop.app.screens.review.magnifier import Magnifier
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.look.widgets import button, literal
from ptx_desktop.match.branch import branch
from ptx_desktop.match.match import Match
from ptx_desktop.teaching.review.lines import continued
from ptx_desktop.teaching.review.moments import Find, Mistake
from ptx_desktop.teaching.review.words import passages
from ptx_desktop.wording.glossary import names_in_play
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names

WORSE, BETTER, OUTCOME = range(3)
_SPACING: Final = 14


class MomentView(QWidget):
    """Without a moment it shows the final position."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.revealed: set[int] = set()  # the cursors of the mistakes whose answers are on show
        self._match, self._names = match, seat_names(match)
        self._moment: Mistake | Find | None = None
        self.picture = Magnifier()
        tip = _("Show this on the table")
        self.tabs = [button("", partial(self._show_part, part), tip=tip) for part in (WORSE, BETTER, OUTCOME)]
        self.texts = [TermLabel(edition=match.state.options.edition) for _tab in self.tabs]
        for text in self.texts:
            text.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        group = QButtonGroup(self)
        for tab in self.tabs:
            tab.setCheckable(True)
            group.addButton(tab)
        parts = (Stretch(column(tab, text, Stretch())) for tab, text in zip(self.tabs, self.texts, strict=True))
        self._words = frame(row(*parts, spacing=_SPACING, margins=Margins(12, 10, 12, 6)), "glass")
        self.setLayout(column(Stretch(self.picture), self._words))

    def show_moment(self, moment: Mistake | Find | None) -> None:
        """It opens at the move that was played."""
        self._moment = moment
        self._words.setVisible(moment is not None)
        if moment is None:
            self.picture.show_table(self._match)
            return
        self.tabs[BETTER if isinstance(moment, Find) else WORSE].click()

    def _write(self, moment: Mistake | Find) -> None:
        """A better move is withheld until it is asked for or tried, so that there is something to find."""
        said = passages(moment, self._names)
        texts = [passage.text for passage in said]
        if moment.grade.cursor not in self.revealed:
            texts[BETTER:] = _("Can you find it? Press Try again, or press the button above to see it."), ""
        unlinked = names_in_play(self._match.state.pack, self._names)
        width = self.width() // len(said) - 2 * _SPACING
        for tab, label, passage, text in zip(self.tabs, self.texts, said, texts, strict=True):
            tab.setText(literal(passage.heading))
            # Room is kept for the whole text, so that the buttons stay where they are when it is revealed.
            whole = label.fontMetrics().boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, passage.text)
            label.setMinimumHeight(whole.height())
            label.say(text, unlinked)

    def _show_part(self, part: int) -> None:
        moment = self._moment
        assert moment
        if part != WORSE:
            self.revealed.add(moment.grade.cursor)
        self._write(moment)
        if isinstance(moment, Find):
            worse, better = moment.tempting, moment.outcome
        else:
            worse, better = moment.grade.moves, moment.better
        before = branch(self._match, moment.grade.cursor)
        if part == OUTCOME:
            self.picture.show_table(continued(before, better.actions))
        else:
            self.picture.show_table(before, (worse if part == WORSE else better.actions[0])[0])
