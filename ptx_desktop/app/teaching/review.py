"""The review of a finished game: how the chances went, and the moves that cost most."""

import logging
from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QListWidget, QProgressBar, QVBoxLayout, QWidget

from ptx_desktop.app.picture import table_image
from ptx_desktop.app.teaching.chart import Chart
from ptx_desktop.app.widgets import button, label
from ptx_desktop.match.branch import branch
from ptx_desktop.match.match import Match
from ptx_desktop.table.canvas import Canvas
from ptx_desktop.teaching.hints import describe, explain
from ptx_desktop.teaching.review import Grade, Reviewer, costliest, grades_of, judged_view, turns
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import seat_names
from ptx_desktop.wording.results import result_headline

if TYPE_CHECKING:
    from ptx_desktop.app.window import MainWindow

_POLL_MS: Final = 10
_PICTURE: Final = (1920, 1080)


def show_review(window: "MainWindow") -> None:
    session = window.session
    if session is None:
        return
    if session.match.state.result is None:
        session.table.notify(_("A game can be reviewed once it is over."))
        return
    screen = ReviewScreen(session.match.snapshot())
    screen.left.connect(partial(window.show_screen, session.view))
    screen.branched.connect(lambda match: window.play(match, kept=session.kept))
    session.closed.connect(screen.stop)
    window.show_screen(screen)


class Picture(QWidget):
    """An image at the largest size that fits, or an empty frame."""

    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.setMinimumSize(320, 180)

    def show_image(self, image: QImage | None) -> None:
        self.image = image
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.width() * _PICTURE[1] // _PICTURE[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        size = QSizeF(*_PICTURE).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRectF((self.width() - size.width()) / 2, 0, size.width(), size.height())
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            if self.image:
                pixels = (size * self.devicePixelRatioF()).toSize()
                canvas.clip(frame, 12)
                painter.drawImage(frame, self.image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
            canvas.box(frame, None if self.image else "panel", 12, "line", 1)


class ReviewScreen(QWidget):
    left = Signal()
    branched = Signal(object)  # a copy of the game, to play on

    def __init__(self, match: Match) -> None:
        """It grades the people's moves, or in a game between bots everyone's."""
        super().__init__()
        self._match, self._names = match, seat_names(match)
        self._seats = match.people or list(range(match.state.options.players))
        self._reviewer = Reviewer(turns(match, self._seats))
        self.verdicts = self._reviewer.verdicts
        self.costly: list[Grade] = []
        self.destroyed.connect(self._reviewer.close)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

        self.chart = Chart(self._names, [player.colour for player in match.state.players], self._reviewer.total)
        self.progress = QProgressBar(maximum=self._reviewer.total, textVisible=False)
        self.progress.setFixedHeight(8)
        self.status = label(_("Going over the game…"), "heading")
        self.player = QComboBox()
        self.player.setAccessibleName(_("Whose moves"))
        self.player.addItems([self._names[seat] for seat in self._seats])
        self.moves = QListWidget()
        self.moves.setWordWrap(True)
        self.moves.setAccessibleName(_("The moves that cost most"))
        self.moves.setStyleSheet("QListWidget::item { padding: 8px 6px; }")
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.picture = Picture()
        self.moment = label("", "heading")
        self.played, self.better, self.reason = label(""), label(""), label("", "muted")
        self.play_on = button(_("Play on from here"), self._branch, primary=True)
        self.play_on.setToolTip(_("Starts a copy just before this move. The finished game is kept."))
        self.play_on.setEnabled(False)
        self.back = button(_("Back to the table"), self.left.emit)
        self._lay_out()

        self.player.hide()
        self.player.currentIndexChanged.connect(self._list_moves)
        self.moves.currentRowChanged.connect(self._show_move)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.left.emit)
        self.setFocusProxy(self.moves)
        self._timer.start()

    def _lay_out(self) -> None:
        title, headline = label(_("Review"), "title"), label(result_headline(self._match.state, self._names), "muted")
        title.setWordWrap(False)
        head = QHBoxLayout()
        head.addWidget(title)
        head.addSpacing(12)
        head.addWidget(headline, 1)
        head.addWidget(self.back)
        whose = QHBoxLayout()
        whose.addWidget(self.status, 1)
        whose.addWidget(self.player)
        left = QVBoxLayout()
        left.addWidget(label(_("Chance of winning, as an onlooker would estimate it"), "heading"))
        left.addWidget(self.chart, 3)
        left.addLayout(whose)
        left.addWidget(self.progress)
        left.addWidget(self.moves, 2)
        right = QVBoxLayout()
        right.addWidget(self.moment)
        right.addWidget(self.picture, 1)
        for text in (self.played, self.better, self.reason):
            right.addWidget(text)
        right.addStretch()
        right.addWidget(self.play_on, alignment=Qt.AlignmentFlag.AlignRight)
        body = QHBoxLayout()
        body.setSpacing(20)
        for column, share in ((left, 2), (right, 3)):
            column.setSpacing(8)
            body.addLayout(column, share)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(22, 14, 22, 18)
        whole.addLayout(head)
        whole.addLayout(body, 1)

    @property
    def thinking(self) -> bool:
        return self._timer.isActive()

    def stop(self) -> None:
        self._timer.stop()
        self._reviewer.close()
        self.progress.hide()

    def _collect(self) -> None:
        try:
            self._reviewer.poll()
        except Exception:
            logging.getLogger(__name__).exception("A review failed")
            self.stop()
            self.status.setText(_("This game could not be reviewed."))
            return
        if len(self.verdicts) != self.progress.value():
            self.progress.setValue(len(self.verdicts))
            self.chart.plot(self.verdicts)
        if self._reviewer.done:
            self.stop()
            self.player.setVisible(len(self._seats) > 1)
            self._list_moves()

    def _list_moves(self) -> None:
        grades = grades_of(self.verdicts)
        self.moves.clear()
        self.costly = costliest(grades, self._seats[self.player.currentIndex()])
        for number, grade in enumerate(self.costly, 1):
            action = move_title(judged_view(self._match, grade.cursor), grade.moves[0], self._names)
            cost = _("Round {round}: cost {loss}%").format(round=grade.round, loss=round(100 * grade.loss))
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
        self.chart.mark([costly.cursor for costly in self.costly], grade.cursor if grade else None)
        if grade is None:
            self.picture.show_image(None)
            for text in (self.moment, self.played, self.better, self.reason):
                text.clear()
            return
        seen, names = judged_view(self._match, grade.cursor), self._names
        moment = _("Round {round}, just before {name}'s move")
        self.moment.setText(moment.format(round=grade.round, name=names[grade.seat]))
        self.played.setText(_("Played: {action}").format(action=describe(seen, names, grade.moves)))
        self.better.setText(_("Better: {action}").format(action=describe(seen, names, grade.best.moves)))
        self.reason.setText(explain(seen, names, grade.best).reason)
        self.picture.show_image(table_image(branch(self._match, grade.cursor), *_PICTURE))

    def _branch(self) -> None:
        self.branched.emit(branch(self._match, self.costly[self.moves.currentRow()].cursor))
