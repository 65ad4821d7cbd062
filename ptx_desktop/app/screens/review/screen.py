"""The review of a finished game: how a player's chances went, the moments that mattered, and what to do next."""

import logging
from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QComboBox, QListWidgetItem, QProgressBar

from ptx_desktop.app.files import reporting
from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.screens.review.chart import BADGE, Chart, paint_badge
from ptx_desktop.app.screens.review.moment import MomentView
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.jobs.pool import SEVERAL, Pool
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.background import Background
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.layouts import Margins, Spacing, Stretch, column, frame, row
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.look.widgets import button, label, literal, sentence_list
from ptx_desktop.match.branch import branch
from ptx_desktop.rules.view import view
from ptx_desktop.session.navigation import PlayGame, Request, ShowReview, TakeLesson, TryAgain
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.teaching.hint_words import describe
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.path import next_step
from ptx_desktop.teaching.review.grades import Grade, Verdict, grades_of, judge, turns
from ptx_desktop.teaching.review.missed_wins import keep_missed_wins
from ptx_desktop.teaching.review.moments import Find, Findings, Mistake, Study, study
from ptx_desktop.teaching.review.standings import standings
from ptx_desktop.teaching.review.weakness import REMEDIES, remember, weakness
from ptx_desktop.teaching.review.words import figure, headline, no_turning_point
from ptx_desktop.wording.challenges import advice_caveat
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import ending_name, seat_names
from ptx_desktop.wording.results import result_headline


def _badge(number: int, moment: Mistake | Find) -> QIcon:
    picture = QPixmap(3 * BADGE, 3 * BADGE)
    picture.setDevicePixelRatio(3)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_badge(Canvas(painter), QRectF(0, 0, BADGE, BADGE), number, moment)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


class ReviewScreen(GrowingScreen):
    def __init__(self, asked: ShowReview) -> None:
        """It grades the people's moves, or in a game between bots everyone's."""
        super().__init__()
        self._asked, self._match, self._names = asked, asked.match, seat_names(asked.match)
        self._seats = self._match.people or list(range(self._match.state.options.players))
        self._turns = turns(self._match, self._seats)
        self._standings = {seat: standings(self._match, self._turns, seat) for seat in self._seats}
        self.findings = asked.findings or Findings()
        self._judges = Background(self, Pool(SEVERAL))
        self._remedy: Request = WindowCommand.PUZZLES
        self.chart, self.moment = Chart(self._is_team), MomentView(self._match)
        self.progress = QProgressBar(maximum=len(self._turns) + len(self._seats), textVisible=False)
        self.progress.setFixedHeight(8)
        self.status = label("", "heading")
        self.player = QComboBox()
        self.player.setAccessibleName(_("Whose moves"))
        self.player.addItems([self._names[seat] for seat in self._seats])
        self.moves = sentence_list(_("Turning points"))
        self.moves.setIconSize(QSize(BADGE, BADGE))
        self.moves.setStyleSheet("QListWidget { outline: none; } QListWidget::item { padding: 5px 4px; }")
        self.caption = label("")
        self.habit = TermLabel(edition=self._match.state.options.edition)
        self.practise = button("", lambda: self.request(self._remedy))
        self.try_again = button(_("Try again"), self._try_again, True, _("Play this position until you find the move."))
        tip = _("Starts a copy just before this move. The finished game is kept.")
        self.play_on = button(_("Play on from here"), self._branch, tip=tip)
        if challenge_of(asked.match):
            self.onward = button(_("Campaign"), partial(self.request, WindowCommand.CAMPAIGN))
        else:
            self.onward = button(next_step().label, partial(self.request, WindowCommand.NEXT_STEP))
        self.back = button(_("Back to the table"), self.left.emit)
        self._lay_out()

        for widget in (self.habit, self.practise):
            widget.hide()
        self.player.setVisible(len(self._seats) > 1)
        self._show_moment(-1)
        self.player.currentIndexChanged.connect(self._show_findings)
        self.moves.currentRowChanged.connect(self._show_moment)
        self.chart.chosen.connect(self.moves.setCurrentRow)
        self.chart.visited.connect(self._visit)
        self.setFocusProxy(self.moves)

    def _lay_out(self) -> None:
        Backdrop(self, "sky")
        result = label(result_headline(self._match.state, self._names), "muted")
        if challenge := challenge_of(self._match):
            result.setText(f"{result.text()} · {advice_caveat(challenge)}")
        head = row(label(_("Review"), "title", wraps=False), Spacing(12), Stretch(result), self.player, self.back)
        assert self._match.state.result
        note = _("It assumes good play, so it can be high while you trail. Points are as this ending scores: {ending}.")
        summary = column(
            label(_("Your team's chance of winning") if self._is_team else _("Your chance of winning"), "heading"),
            label(note.format(ending=ending_name(self._match.state.result.ending)), "muted"),
            Stretch(self.chart, 5),
            self.caption,
            self.status,
            self.progress,
            Stretch(self.moves, 4),
            self.habit,
            self.practise,
            margins=Margins(12, 10, 12, 12),
        )
        foot = row(self.try_again, self.play_on, Stretch(), self.onward)
        body = row(Stretch(frame(summary, "glass"), 3), Stretch(column(Stretch(self.moment), foot), 7), spacing=14)
        self.setLayout(column(head, Stretch(body), margins=Margins(18, 10, 18, 14)))

    def take_over(self, previous: Self) -> None:
        self.findings = previous.findings

    # Thinking

    def showEvent(self, event: QShowEvent) -> None:
        """The work begins only now, so that what was taken over is not judged again."""
        if not event.spontaneous() and not self._judges.busy:
            self.moment.revealed = self.findings.revealed
            for turn in self._turns[len(self.findings.verdicts) :]:
                self._judges.submit(partial(judge, turn), self._add_verdict, self._give_up)
            self._study_when_judged()
            place, current = self.findings.player, self.findings.moment
            self.player.setCurrentIndex(place)
            self._show_findings()
            self.moves.setCurrentRow(current)

    def _add_verdict(self, verdict: Verdict) -> None:
        self.findings.verdicts.append(verdict)
        self._study_when_judged()
        self._show_findings()

    def _study_when_judged(self) -> None:
        if len(self.findings.verdicts) == len(self._turns):
            for seat in self._seats[len(self.findings.studies) :]:
                job = partial(study, self._turns, list(self.findings.verdicts), seat)
                self._judges.submit(job, self._add_study, self._give_up)

    def _add_study(self, found: Study) -> None:
        self.findings.studies.append(found)
        if self._asked.kept and self._turns:
            with reporting(self, _("Your progress could not be saved")):
                remember(self._match, found)
                keep_missed_wins(self._match, found)
        if not self._judges.busy:
            self._judges.close()
        if found.seat == self._seat:
            self._show_findings()

    def _give_up(self, error: BaseException) -> None:
        logging.getLogger(__name__).error("A review failed", exc_info=error)
        self._judges.close()
        self.progress.hide()
        self.status.setText(_("This game could not be reviewed."))

    # What is shown

    @property
    def _is_team(self) -> bool:
        return self._match.state.options.team

    @property
    def _seat(self) -> int:
        return self._seats[self.player.currentIndex()]

    @property
    def _study(self) -> Study | None:
        return next((found for found in self.findings.studies if found.seat == self._seat), None)

    @property
    def moments(self) -> list[Mistake | Find]:
        return self._study.moments if self._study else []

    def _show_findings(self) -> None:
        verdicts, found, seat = self.findings.verdicts, self._study, self._seat
        self.findings.player = self.player.currentIndex()
        grades = [grade for grade in grades_of(verdicts) if grade.seat in self._match.state.options.side_of(seat)]
        self.chart.plot(grades, self._standings[seat], verdicts[-1].chances[seat] if found and verdicts else None)
        self.progress.setValue(len(verdicts) + len(self.findings.studies))
        self.progress.setVisible(found is None)
        self.moves.clear()
        self.moves.setVisible(not found or bool(found.moments))
        if found and not found.moments:
            self._show_moment(-1)
            self.chart.setFocus()
        if found:
            self._list_moments(found, grades)
        elif waiting := self._turns[len(verdicts) :]:
            text = _("Going over round {round} of {rounds}…")
            self.status.setText(text.format(round=waiting[0].seen.round, rounds=self._match.state.round))
        else:
            self.status.setText(_("Picking out the moves that mattered…"))
        self._show_habit()

    def _list_moments(self, found: Study, grades: list[Grade]) -> None:
        result = self._match.state.result
        has_won = result is not None and found.seat in result.winners
        status = _("Turning points") if found.turning_points else no_turning_point(grades, found.seat, has_won)
        self.status.setText(f"{self._names[found.seat]} · {status}" if self._is_team else status)
        for number, moment in enumerate(found.moments, 1):
            action = describe(moment.seen, self._names, moment.grade.moves)
            self.moves.addItem(QListWidgetItem(_badge(number, moment), f"{headline(moment)}\n{action}"))
        self.moves.setCurrentRow(0)

    def _show_habit(self) -> None:
        weak = weakness(self._match, self._seat) if self._study else None
        for widget in (self.habit, self.practise):
            widget.setVisible(weak is not None)
        if not weak:
            return
        habit, name = REMEDIES[weak.kind]
        text = _("{habit}: a turning point in {count} of your last {games} reviewed games.")
        self.habit.setText(text.format(habit=_(habit), count=weak.games, games=weak.out_of))
        if name:
            self._remedy = TakeLesson(lesson := lesson_named(name))
            self.practise.setText(literal(_("Lesson: {title}").format(title=_(lesson.title))))
        else:
            self._remedy = WindowCommand.PUZZLES
            self.practise.setText(_("Practise with puzzles"))

    @property
    def _current(self) -> Mistake | Find:
        return self.moments[self.moves.currentRow()]

    def _show_moment(self, index: int) -> None:
        moment = self.moments[index] if 0 <= index < len(self.moments) else None
        if moment:
            self.findings.moment = index
        self.play_on.setVisible(moment is not None)
        self.try_again.setVisible(isinstance(moment, Mistake))
        self.chart.mark(self.moments, index)
        self.moment.show_moment(moment)
        self.caption.setText(_("Click the graph, or use the arrow keys on it, to see any of your moves."))

    def _visit(self, grade: Grade) -> None:
        """Show any action on the table, as it was about to be played."""
        self.moves.setCurrentRow(-1)
        before = branch(self._match, grade.cursor)
        self.moment.picture.show_table(before, grade.moves[0])
        action = describe(view(before.state, grade.seat), self._names, grade.moves)
        if self._is_team:
            action = f"{self._names[grade.seat]} · {action}"
        then = self.chart.standings[self.chart.grades.index(grade)]
        text = _("Round {round}, with the score {own} to {rival}: {action} Your chance of winning was then {chance}%.")
        self.caption.setText(text.format(**then._asdict(), action=action, chance=figure(grade.chance)))
        self.chart.setAccessibleDescription(self.caption.text())

    def _try_again(self) -> None:
        assert isinstance(self._current, Mistake)
        self.findings.revealed.add(self._current.grade.cursor)
        self.request(TryAgain(self._current, replace(self._asked, findings=self.findings)))

    def _branch(self) -> None:
        self.request(PlayGame(branch(self._match, self._current.grade.cursor), kept=self._asked.kept))
