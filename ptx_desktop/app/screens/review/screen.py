"""The review of a finished game: how the chances went, and the moves that cost most."""

import logging
from functools import partial
from typing import Self

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QProgressBar

from ptx_desktop.app.screens.review.chart import Chart
from ptx_desktop.app.screens.review.magnifier import Magnifier
from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.jobs.pool import SEVERAL
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.background import Background
from ptx_desktop.look.layouts import Margins, Spacing, Stretch, column, row
from ptx_desktop.look.widgets import button, label, sentence_list
from ptx_desktop.match.branch import branch
from ptx_desktop.match.match import Match
from ptx_desktop.session.navigation import PlayGame
from ptx_desktop.teaching.hints import describe, explain
from ptx_desktop.teaching.review import (
    Grade,
    Point,
    Verdict,
    costliest,
    course,
    grades_of,
    judge,
    judged_view,
    turns,
)
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import seat_names
from ptx_desktop.wording.results import result_headline


class ReviewScreen(Screen):
    def __init__(self, match: Match, kept: bool) -> None:
        """It grades the people's moves, or in a game between bots everyone's."""
        super().__init__()
        self._match, self._names, self._kept = match, seat_names(match), kept
        self._seats = match.people or list(range(match.state.options.players))
        self._turns = turns(match, self._seats)
        self.verdicts: list[Verdict] = []
        self.costly: list[Grade] = []
        self._judges = Background(self, SEVERAL)
        self.chart = Chart(self._names, [player.colour for player in match.state.players])
        self.progress = QProgressBar(maximum=len(self._turns), textVisible=False)
        self.progress.setFixedHeight(8)
        self.status = label(_("Going over the game…"), "heading")
        self.player = QComboBox()
        self.player.setAccessibleName(_("Whose moves"))
        self.player.addItems([self._names[seat] for seat in self._seats])
        self.moves = sentence_list(_("The moves that cost most"))
        self.moves.setStyleSheet("QListWidget::item { padding: 8px 6px; }")
        self.picture = Magnifier()
        self.caption = label("", "heading")
        self.played, self.better, self.reason = label(""), label(""), label("", "muted")
        self.play_on = button(_("Play on from here"), self._branch, primary=True)
        self.play_on.setToolTip(_("Starts a copy just before this move. The finished game is kept."))
        self.back = button(_("Back to the table"), self.left.emit)
        self._lay_out()

        self.player.hide()
        self._show_move(-1)
        self.player.currentIndexChanged.connect(self._list_moves)
        self.moves.currentRowChanged.connect(self._show_move)
        self.setFocusProxy(self.moves)

    def _lay_out(self) -> None:
        Backdrop(self, "sky")
        headline = label(result_headline(self._match.state, self._names), "muted")
        head = row(label(_("Review"), "title", wraps=False), Spacing(12), Stretch(headline), self.back)
        left = column(
            label(_("Estimated chance of winning"), "heading"),
            Stretch(self.chart, 3),
            row(Stretch(self.status), self.player),
            self.progress,
            Stretch(self.moves, 2),
        )
        right = column(
            row(Stretch(self.caption), label(_("Click the table to zoom"), "muted", wraps=False)),
            Stretch(self.picture),
            self.played,
            self.better,
            self.reason,
            Stretch(share=0),
            row(Stretch(), self.play_on),
        )
        body = row(Stretch(left), Stretch(right, 2), spacing=20)
        self.setLayout(column(head, Stretch(body), margins=Margins(22, 14, 22, 18)))

    def take_over(self, previous: Self) -> None:
        self.verdicts = list(previous.verdicts)
        self.player.setCurrentIndex(previous.player.currentIndex())

    def showEvent(self, event: QShowEvent) -> None:
        """The work begins only now, so that what was taken over is not judged again."""
        if not event.spontaneous() and not self._judges.busy:
            for turn in self._turns[len(self.verdicts) :]:
                self._judges.submit(partial(judge, turn), self._add_verdict, self._give_up)
            self._show_progress()

    @property
    def _all_judged(self) -> bool:
        return len(self.verdicts) == len(self._turns)

    def _add_verdict(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)
        self._show_progress()

    def _show_progress(self) -> None:
        self.progress.setValue(len(self.verdicts))
        self._plot()
        if self._all_judged:
            self._stop_judging()
            self.player.setVisible(len(self._seats) > 1)
            self._list_moves()

    def _give_up(self, error: BaseException) -> None:
        logging.getLogger(__name__).error("A review failed", exc_info=error)
        self._stop_judging()
        self.status.setText(_("This game could not be reviewed."))

    def _stop_judging(self) -> None:
        self._judges.close()
        self.progress.hide()

    @property
    def _seat(self) -> int:
        return self._seats[self.player.currentIndex()]

    def _plot(self) -> None:
        """The chosen player's actions, and then the result."""
        points = course(self.verdicts, self._seat)
        if self._all_judged:
            points += [Point(last.cursor, last.round, last.chances) for last in self.verdicts[-1:]]
        actions = sum(choice.seen.turn == self._seat for turn in self._turns for choice in turn.choices)
        self.chart.plot(points, actions + 1)

    def _list_moves(self) -> None:
        grades = grades_of(self.verdicts)
        self.moves.clear()
        self._plot()
        self.costly = costliest(grades, self._seat)
        for number, grade in enumerate(self.costly, 1):
            action = move_title(judged_view(self._match, grade.cursor), grade.moves[0], self._names)
            cost = _("Round {round}: from {old}% to {new}%").format(
                round=grade.round, old=round(100 * grade.best.chance), new=round(100 * grade.chance)
            )
            self.moves.addItem(f"{number}. {cost}\n{action}")
        if self.costly:
            self.status.setText(_("The moves that cost most"))
            self.moves.setCurrentRow(0)
        else:
            none = _("No move cost a noticeable chance. Well played!")
            self.status.setText(none if grades else _("This game has no moves to review."))
            self._show_move(-1)

    def _show_move(self, row: int) -> None:
        grade = self.costly[row] if row >= 0 else None
        self.play_on.setEnabled(grade is not None)
        self.chart.mark(self.costly, grade)
        if grade is None:
            self.caption.setText(_("The final position"))
            self.picture.show_table(self._match)
            for text in (self.played, self.better, self.reason):
                text.clear()
            return
        seen, names = judged_view(self._match, grade.cursor), self._names
        moment = _("Round {round}, just before {name}'s move")
        self.caption.setText(moment.format(round=grade.round, name=names[grade.seat]))
        played, better = describe(seen, names, grade.moves), describe(seen, names, grade.best.moves)
        self.played.setText(_("Played ({chance}%): {action}").format(chance=round(100 * grade.chance), action=played))
        self.better.setText(
            _("Better ({chance}%): {action}").format(chance=round(100 * grade.best.chance), action=better)
        )
        hint = explain(seen, names, grade.best)
        self.reason.setText(f"{hint.goal} {hint.reason}".strip())
        self.picture.show_table(branch(self._match, grade.cursor), grade.best.moves[0])

    def _branch(self) -> None:
        cursor = self.costly[self.moves.currentRow()].cursor
        self.request(PlayGame(branch(self._match, cursor), kept=self._kept))
