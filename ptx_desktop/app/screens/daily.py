"""The deal of the day: its par, the player's result and streak, and a calendar of earlier days."""

from collections.abc import Mapping
from datetime import date
from typing import Final, Self, cast

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QProgressBar

from ptx_desktop.app.deals import daily_request, deal_of_the_day, is_under_way
from ptx_desktop.app.files import Files
from ptx_desktop.app.pars import Pars
from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.sharing import copy_code, copy_result
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.canvas import CENTRE, Canvas, inset, square
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.results import ResultMark, legend, mark_of
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import button, icon_button, label
from ptx_desktop.match.match import Match
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.daily import daily_results, streak
from ptx_desktop.storage.profile.record import GameRecord, load_record
from ptx_desktop.wording.changes import mode_name
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.record import aids_text
from ptx_desktop.wording.sharing import outcome_text, par_text

_USUAL_ROUNDS: Final = 24  # of a solo game, for the bar that shows how far the par is


class Calendar(QCalendarWidget):
    """Each day that has a result bears its mark."""

    def __init__(self, results: Mapping[date, GameRecord], today: date) -> None:
        super().__init__()
        self._results = results
        self.setAccessibleName(_("Calendar"))
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateEditEnabled(False)
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        heads = QTextCharFormat()
        heads.setForeground(colour("muted"))
        heads.setBackground(colour("popup"))
        self.setHeaderTextFormat(heads)
        for weekday in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekday, heads)

    @property
    def day(self) -> date:
        return cast("date", self.selectedDate().toPython())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate, /) -> None:
        painter.fillRect(rect, colour("popup"))  # over the square that marks a selection
        if day.month() != self.monthShown():
            return
        painter.save()
        canvas, cell, is_to_come = Canvas(painter), inset(QRectF(rect), 2), day > self.maximumDate()
        canvas.box(cell, None if is_to_come else "panel", 8, "text" if day == self.selectedDate() else None, 2)
        number = cell.adjusted(0, 0, 0, -cell.height() * 0.45)
        role = "disabled" if is_to_come else "coach" if day == self.maximumDate() else "text"
        canvas.text(number, str(day.day()), self.fontInfo().pixelSize() + 1, role, role == "coach", CENTRE)
        if result := self._results.get(cast("date", day.toPython())):
            below = cell.adjusted(0, number.height() - 4, 0, -4)
            ResultMark(mark_of(result.won, result.unaided)).paint(canvas, square(below.center(), below.height()))
        painter.restore()


class DailyScreen(GrowingScreen):
    plain_size = QSize(1280, 720)

    def __init__(self, files: Files, pars: Pars, on_table: Match | None, today: date) -> None:
        super().__init__()
        self._files, self._on_table, self._today = files, on_table, today
        self._pars = pars
        files.saver.flush()
        self.notice, self._results = label("", "muted"), {}
        try:
            self._results = daily_results(load_record())
        except StorageError as error:
            self.notice.setText(_("Your record cannot be read just now.") + "\n" + error_summary(error))
        self.calendar = Calendar(self._results, today)
        self.date, self.month = label("", "term"), label("", "term", wraps=False)
        self.level, self.par, self.result, self.streak = label(""), label(""), label(""), label(self._streak_text())
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedHeight(8)
        self.progress.setAccessibleName(_("How far the par is"))
        self.play = button("", self._play, primary=True)
        self.play.setAutoDefault(True)
        self.copy_result = icon_button(_("Copy result"), "content-copy", self._copy_result)
        self.copy_code = icon_button(_("Copy code"), "content-copy", self._copy_code)
        self._lay_out()
        self.calendar.selectionChanged.connect(self._choose_day)
        self.calendar.currentPageChanged.connect(self._name_month)
        pars.advanced.connect(self._show_par)
        self._show_day()
        self.setFocusProxy(self.play)

    def take_over(self, previous: Self) -> None:
        self.calendar.setSelectedDate(previous.calendar.selectedDate())

    def _lay_out(self) -> None:
        Backdrop(self, "view")
        earlier = icon_button("", "chevron-left", self.calendar.showPreviousMonth)
        self._later = icon_button("", "chevron-right", self.calendar.showNextMonth)
        earlier.setAccessibleName(_("Earlier month"))
        self._later.setAccessibleName(_("Later month"))
        facts = (self.date, self.level, self.par, self.progress, self.result, self.streak)
        copies = row(self.copy_code, self.copy_result, Stretch())
        left = column(Plate(TopicPicture("daily"), 130), *facts, Stretch(), self.notice, copies, self.play, spacing=10)
        right = column(row(earlier, Stretch(), self.month, Stretch(), self._later), Stretch(self.calendar), legend())
        head = row(self.back_button(), Stretch(label(_("Deal of the day"), "title")), spacing=14)
        body = row(Stretch(left), Stretch(right), spacing=26)
        panel = frame(column(head, Stretch(body), spacing=14, margins=Margins(24, 16, 24, 20)), "glass")
        middle = column(Stretch(), Stretch(panel, 9), Stretch())
        self.setLayout(column(scrolling(row(Stretch(), Stretch(middle, 9), Stretch(), margins=PAGE_MARGINS))))

    def _streak_text(self) -> str:
        days = streak(self._results, self._today)
        text = ngettext(
            "Streak: {count} day (longest: {longest}).", "Streak: {count} days (longest: {longest}).", days.now
        )
        rule = _("Finish each deal on its own day, won or lost, to keep it going.")
        return f"{text.format(count=days.now, longest=days.longest)} {rule}"

    def _name_month(self) -> None:
        first = QDate(self.calendar.yearShown(), self.calendar.monthShown(), 1)
        self.month.setText(QLocale().toString(first, "MMMM yyyy"))
        self._later.setEnabled(first.addMonths(1) <= self.calendar.maximumDate())

    def _choose_day(self) -> None:
        self.notice.clear()
        self._show_day()

    def _show_day(self) -> None:
        day = self.calendar.day
        self._deal, result = deal_of_the_day(day), self._results.get(day)
        self.date.setText(QLocale().toString(self.calendar.selectedDate(), QLocale.FormatType.LongFormat))
        self.level.setText(
            _("{level}. Everybody gets the same deal.").format(level=mode_name(self._deal.state.options.mode))
        )
        outcome = result and f"{outcome_text(result.won, result.points)}. {aids_text(result)}"
        self.result.setText(
            _("Your result: {result}").format(result=outcome) if outcome else _("You have no result yet.")
        )
        self.calendar.setAccessibleDescription(self.result.text())
        self.copy_result.setVisible(result is not None)
        if is_under_way(self._files, self._on_table, self._deal.id):
            self.play.setText(_("Continue this deal"))
        else:
            self.play.setText(_("Play it again, outside the calendar") if result else _("Play this deal"))
        self._name_month()
        self._pars.want(day)
        self._show_par()

    def _show_par(self) -> None:
        day = self.calendar.day
        par, has_failed = self._pars.par(day), day in self._pars.failed
        self.progress.setVisible(not (par or has_failed))
        if par or has_failed:
            meaning = _("That is the score to beat: Champion is the strongest computer player.")
            self.par.setText(f"{par_text(par)} {meaning}" if par else _("The par could not be worked out."))
            return
        number = self._pars.game(day).round
        text = _(
            "Par, the score to beat, is being worked out: Champion, the strongest computer player, is in round "
            "{number} of this deal. You can play meanwhile."
        )
        self.par.setText(text.format(number=number))
        self.progress.setMaximum(max(_USUAL_ROUNDS, number + 1))
        self.progress.setValue(number)

    def _play(self) -> None:
        day = self.calendar.day
        self.request(daily_request(self._files, self._on_table, day, has_result=day in self._results))

    def _copy_code(self) -> None:
        self.notice.setText(copy_code(self._deal))

    def _copy_result(self) -> None:
        self.notice.setText(copy_result(self._deal, self._results[self.calendar.day]))
