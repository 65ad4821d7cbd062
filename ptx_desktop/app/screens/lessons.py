"""The screens that list the lessons and the puzzles."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from ptx_desktop.app.screens.screen import BackdropScreen
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.session.course import next_lesson
from ptx_desktop.session.navigation import Request, TakeLesson
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.teaching.first_game import FIRST_GAME
from ptx_desktop.teaching.lessons import Lesson, lessons, puzzles
from ptx_desktop.wording.language import _


class CourseScreen(BackdropScreen):
    """Columns of things to start, each with a line about it and a tick once it is done."""

    helix_across = 0.92

    def __init__(self, title: str, lead: str) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(16)
        self._foot = QHBoxLayout()
        self._foot.addWidget(button(_("Back"), self.left.emit))
        self._foot.addStretch()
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

    def add_link(self, text: str, command: WindowCommand) -> None:
        self._foot.insertWidget(self._foot.count() - 1, button(text, partial(self.request, command)))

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

    def add_entry(self, name: str, title: str, about: str, request: Request, *, done: bool, due: bool) -> None:
        """The entry that is `due` is the one to do next."""
        self.buttons[name] = start = button(
            _("Again") if done else _("Start"), partial(self.request, request), primary=due
        )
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


class LessonsScreen(CourseScreen):
    def __init__(self) -> None:
        lead = _("The first four lessons are all that you need for a game. Tips offer the others when they come up.")
        super().__init__(_("Learn to play"), lead)
        done = load_progress().lessons
        due = next_lesson(done)

        def add(lesson: Lesson, title: str) -> None:
            about = _(lesson.summary)
            self.add_entry(lesson.id, title, about, TakeLesson(lesson), done=lesson.id in done, due=lesson is due)

        self.add_column(_("Start here"))
        for number, lesson in enumerate((lesson for lesson in lessons() if lesson.basic), 1):
            add(lesson, f"{number}. {_(lesson.title)}")
        self.add_entry(
            FIRST_GAME,
            _("Your first game"),
            _("A whole game against Novice, on a friendly deal and with every tip switched on."),
            WindowCommand.FIRST_GAME,
            done=FIRST_GAME in done,
            due=due is None and FIRST_GAME not in done,
        )
        self.add_column(_("When you want more"))
        for lesson in lessons():
            if not lesson.basic:
                add(lesson, _(lesson.title))
        self.add_link(_("Puzzles"), WindowCommand.PUZZLES)


class PuzzlesScreen(CourseScreen):
    def __init__(self) -> None:
        solved = load_progress().puzzles
        unsolved = [puzzle for puzzle in puzzles() if puzzle.id not in solved]
        lead = _("Win this turn. You have solved {count} of {total}.")
        super().__init__(_("Puzzles"), lead.format(count=len(puzzles()) - len(unsolved), total=len(puzzles())))
        due = unsolved[0] if unsolved else None
        headings = {0: _("Easier"), len(puzzles()) // 2: _("Harder")}
        for index, puzzle in enumerate(puzzles()):
            if index in headings:
                self.add_column(headings[index])
            title, about = f"{index + 1}. {_(puzzle.title)}", _(puzzle.summary)
            self.add_entry(puzzle.id, title, about, TakeLesson(puzzle), done=puzzle not in unsolved, due=puzzle is due)
        self.add_link(_("Lessons"), WindowCommand.LESSONS)
