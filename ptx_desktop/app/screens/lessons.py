"""The screens that list the lessons and the puzzles, and the ways from one to the next."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from ptx_desktop.app.files import report
from ptx_desktop.app.teaching.tutor import Exit, Tutor
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.progress import Kind, forget, load_progress, mark_done
from ptx_desktop.table.table import Table
from ptx_desktop.teaching.first_game import FIRST_GAME, first_game
from ptx_desktop.teaching.lessons import Lesson, lessons, puzzles
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.window import MainWindow


class CourseScreen(Backdrop):
    """Columns of things to start, each with a line about it and a tick once it is done."""

    def __init__(self, title: str, lead: str, back: Callable[[], object]) -> None:
        super().__init__(across=0.92)
        self.buttons: dict[str, QPushButton] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(16)
        self._foot = QHBoxLayout()
        self._foot.addStretch()
        self.add_button("back", _("Back"), back)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, back)
        page = QWidget()
        column = QVBoxLayout(page)
        column.addStretch()
        column.addWidget(label(title, "title"))
        column.addWidget(label(lead, "muted"))
        column.addSpacing(8)
        column.addLayout(self._grid)
        column.addSpacing(8)
        column.addLayout(self._foot)
        column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(page)
        scroll.setMaximumWidth(1250)
        for widget in (page, scroll.viewport()):
            widget.setAutoFillBackground(False)
        row = QHBoxLayout(self)
        row.addStretch(1)
        row.addWidget(scroll, 16)
        row.addStretch(3)

    def add_button(self, name: str, text: str, go: Callable[[], object]) -> None:
        self.buttons[name] = button(text, go)
        self._foot.insertWidget(self._foot.count() - 1, self.buttons[name])

    def add_column(self, heading: str) -> None:
        panel = QFrame()
        panel.setProperty("role", "panel")
        self._rows = QGridLayout(panel)
        self._rows.setContentsMargins(16, 14, 16, 14)
        self._rows.setHorizontalSpacing(14)
        self._rows.setVerticalSpacing(12)
        self._rows.setColumnStretch(1, 1)
        self._rows.addWidget(label(heading, "heading"), 0, 0, 1, 2)
        column = self._grid.count()
        self._grid.addWidget(panel, 0, column, Qt.AlignmentFlag.AlignTop)
        self._grid.setColumnStretch(column, 1)

    def add_entry(self, name: str, title: str, about: str, go: Callable[[], object], done: bool, due: bool) -> None:
        """The entry that is `due` is the one to do next."""
        self.buttons[name] = start = button(_("Again") if done else _("Start"), go, primary=due)
        start.setIcon(icon("check-circle", "accent") if done else icon("play", "on-accent" if due else "text"))
        start.setIconSize(QSize(20, 20))
        start.setAccessibleName(_("{title}, done").format(title=title) if done else title)
        start.setAutoDefault(True)
        heading = label(title)
        heading.setStyleSheet("font-weight: 600;")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(heading)
        words.addWidget(label(about, "muted"))
        row = self._rows.rowCount()
        self._rows.addWidget(start, row, 0)
        self._rows.addLayout(words, row, 1)
        if due:
            self.setFocusProxy(start)


def show_lessons(window: "MainWindow") -> None:
    done = load_progress().lessons
    lead = _("The first four lessons are all that you need for a game. Tips offer the others when they come up.")
    screen = CourseScreen(_("Learn to play"), lead, window.show_start)
    basic = [lesson for lesson in lessons() if lesson.basic]
    due = next_lesson(done)

    def add(lesson: Lesson, title: str) -> None:
        go = partial(start_lesson, window, lesson)
        screen.add_entry(lesson.id, title, _(lesson.summary), go, lesson.id in done, lesson is due)

    screen.add_column(_("Start here"))
    for number, lesson in enumerate(basic, 1):
        add(lesson, f"{number}. {_(lesson.title)}")
    about = _("A whole game against Novice, on a friendly deal and with every tip switched on.")
    played, go = FIRST_GAME in done, partial(start_first_game, window)
    screen.add_entry(FIRST_GAME, _("Your first game"), about, go, played, due is None and not played)
    screen.add_column(_("When you want more"))
    for lesson in lessons():
        if not lesson.basic:
            add(lesson, _(lesson.title))
    screen.add_button("puzzles", _("Puzzles"), partial(show_puzzles, window))
    window.show_screen(screen)


def next_lesson(done: Container[str]) -> Lesson | None:
    """The later lessons wait until the first game has been played, and after it they come first."""
    return next(
        (lesson for lesson in lessons() if lesson.id not in done and lesson.basic != (FIRST_GAME in done)), None
    )


def finish_first_game(window: "MainWindow", table: Table) -> None:
    done = load_progress().lessons
    if FIRST_GAME in done or not keep_progress(window, "lessons", FIRST_GAME):
        return
    if lesson := next_lesson(done | {FIRST_GAME}):
        text = _("That was your first game! A good next lesson is “{title}”, under Learn to play.")
        table.notify(text.format(title=_(lesson.title)))


def show_puzzles(window: "MainWindow") -> None:
    done = load_progress().puzzles
    lead = _("Win this turn. You have solved {count} of {total}.")
    solved = sum(puzzle.id in done for puzzle in puzzles())
    screen = CourseScreen(_("Puzzles"), lead.format(count=solved, total=len(puzzles())), window.show_start)
    due = next((puzzle for puzzle in puzzles() if puzzle.id not in done), None)
    for index, puzzle in enumerate(puzzles()):
        if index in (0, len(puzzles()) // 2):
            screen.add_column(_("Harder") if index else _("Easier"))
        title, go = f"{index + 1}. {_(puzzle.title)}", partial(start_puzzle, window, puzzle)
        screen.add_entry(puzzle.id, title, _(puzzle.summary), go, puzzle.id in done, puzzle is due)
    screen.add_button("lessons", _("Lessons"), partial(show_lessons, window))
    window.show_screen(screen)


def start_first_lesson(window: "MainWindow") -> None:
    start_lesson(window, lessons()[0])


def start_lesson(window: "MainWindow", lesson: Lesson, leave: Exit | None = None) -> Tutor:
    """With `leave`, the lesson is a detour, and that is the only way out of it."""
    following = _after(lesson, lessons())
    onward = []
    if leave is None and lesson.basic and not (following and following.basic):
        onward = [Exit(_("Play your first game"), partial(start_first_game, window))]
    elif leave is None and following:
        onward = [Exit(_("Next lesson"), partial(start_lesson, window, following))]
    tutor = Tutor(window, lesson, leave or Exit(_("All lessons"), partial(show_lessons, window)), onward)
    tutor.finished.connect(lambda: keep_progress(window, "lessons", lesson.id))
    return tutor


def start_puzzle(window: "MainWindow", puzzle: Lesson) -> Tutor:
    """A puzzle is not ticked when its solution was only followed."""
    following = _after(puzzle, puzzles())
    onward = [Exit(_("Next puzzle"), partial(start_puzzle, window, following))] if following else []
    tutor = Tutor(window, puzzle, Exit(_("All puzzles"), partial(show_puzzles, window)), onward)
    attempt = tutor.attempt
    tutor.finished.connect(lambda: attempt.led or keep_progress(window, "puzzles", puzzle.id))
    return tutor


def start_first_game(window: "MainWindow") -> None:
    try:
        forget("tips")
    except StorageError as error:
        report(window, _("Your progress could not be saved"), error)
    window.settings.tips = True
    window.keep_settings()
    window.play(first_game())


def keep_progress(window: "MainWindow", kind: Kind, name: str) -> bool:
    """Says whether it could be written."""
    try:
        mark_done(kind, name)
    except StorageError as error:
        report(window, _("Your progress could not be saved"), error)
        return False
    return True


def _after(lesson: Lesson, series: Sequence[Lesson]) -> Lesson | None:
    return next(iter(series[series.index(lesson) + 1 :]), None)
