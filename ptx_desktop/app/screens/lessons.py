"""The screens that list the lessons and the puzzles."""

from functools import partial
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton

from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.session.course import Exit, next_lesson
from ptx_desktop.session.navigation import Request, TakeLesson
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.teaching.first_game import FIRST_GAME
from ptx_desktop.teaching.lessons import Lesson, lessons, puzzles
from ptx_desktop.wording.language import _

_PANEL_WIDTH: Final = 1250


class CourseScreen(GrowingScreen):
    """Columns of things to start, each with a line about it and a tick once it is done."""

    def __init__(self, title: str, lead: str, link: Exit) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self._columns = row(spacing=28)
        Backdrop(self, "view")
        foot = row(
            button(_("Back"), self.left.emit), button(link.label, partial(self.request, link.request)), Stretch()
        )
        head = column(label(title, "title"), label(lead, "muted"))
        panel = frame(column(head, self._columns, foot, spacing=12, margins=Margins(26, 16, 26, 18)), "glass")
        panel.setMaximumWidth(_PANEL_WIDTH)
        self._panel = panel
        page = row(Stretch(), Stretch(column(Stretch(), panel, Stretch()), 30), Stretch(share=2), margins=PAGE_MARGINS)
        self.setLayout(column(scrolling(page)))

    def grow(self, growth: float) -> None:
        super().grow(growth)
        self._panel.setMaximumWidth(round(_PANEL_WIDTH * growth))

    def add_column(self, heading: str) -> None:
        self._rows = QGridLayout()
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setHorizontalSpacing(14)
        self._rows.setVerticalSpacing(9)
        self._rows.setColumnStretch(1, 1)
        self._rows.addWidget(label(heading, "heading"), 0, 0, 1, 2)
        self._columns.addWidget(frame(self._rows), 1, Qt.AlignmentFlag.AlignTop)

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
        line = self._rows.rowCount()
        self._rows.addWidget(Plate(TopicPicture(name), height=60, width=96), line, 0)
        self._rows.addLayout(column(Stretch(), heading, label(about, "muted"), Stretch(), spacing=0), line, 1)
        self._rows.addWidget(start, line, 2)
        if due:
            self.setFocusProxy(start)


class LessonsScreen(CourseScreen):
    def __init__(self) -> None:
        lead = _("The first four lessons are all that you need for a game. Tips offer the others when they come up.")
        super().__init__(_("Learn to play"), lead, Exit(_("Puzzles"), WindowCommand.PUZZLES))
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


class PuzzlesScreen(CourseScreen):
    def __init__(self) -> None:
        solved = load_progress().puzzles
        unsolved = [puzzle for puzzle in puzzles() if puzzle.id not in solved]
        lead = _("Win this turn. You have solved {count} of {total}.")
        lead = lead.format(count=len(puzzles()) - len(unsolved), total=len(puzzles()))
        super().__init__(_("Puzzles"), lead, Exit(_("Lessons"), WindowCommand.LESSONS))
        due = unsolved[0] if unsolved else None
        headings = {0: _("Easier"), len(puzzles()) // 2: _("Harder")}
        for index, puzzle in enumerate(puzzles()):
            if index in headings:
                self.add_column(headings[index])
            title, about = f"{index + 1}. {_(puzzle.title)}", _(puzzle.summary)
            self.add_entry(puzzle.id, title, about, TakeLesson(puzzle), done=puzzle not in unsolved, due=puzzle is due)
