"""The screen that lists the puzzles."""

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
from ptx_desktop.session.navigation import TakeLesson
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.teaching.lessons import Lesson, puzzles
from ptx_desktop.wording.language import _

_PANEL_WIDTH: Final = 1250


class PuzzlesScreen(GrowingScreen):
    """Two columns of puzzles, each with a line about it and a tick once it is solved."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        solved = load_progress().puzzles
        self._unsolved = [puzzle for puzzle in puzzles() if puzzle.id not in solved]
        Backdrop(self, "view")
        lead = _("Win this turn. You have solved {count} of {total}.")
        lead = lead.format(count=len(puzzles()) - len(self._unsolved), total=len(puzzles()))
        head = column(label(_("Puzzles"), "title"), label(lead, "muted"))
        lessons = button(_("Lessons"), partial(self.request, WindowCommand.LESSONS))
        foot = row(button(_("Back"), self.left.emit), lessons, Stretch())
        columns, half = row(spacing=28), len(puzzles()) // 2
        for heading, group in ((_("Easier"), puzzles()[:half]), (_("Harder"), puzzles()[half:])):
            columns.addWidget(frame(self._listed(heading, group)), 1, Qt.AlignmentFlag.AlignTop)
        self._panel = panel = frame(column(head, columns, foot, spacing=12, margins=Margins(26, 16, 26, 18)), "glass")
        panel.setMaximumWidth(_PANEL_WIDTH)
        page = row(Stretch(), Stretch(column(Stretch(), panel, Stretch()), 30), Stretch(share=2), margins=PAGE_MARGINS)
        self.setLayout(column(scrolling(page)))
        if self._unsolved:
            self.setFocusProxy(self.buttons[self._unsolved[0].id])

    def grow(self, growth: float) -> None:
        super().grow(growth)
        self._panel.setMaximumWidth(round(_PANEL_WIDTH * growth))

    def _listed(self, heading: str, group: tuple[Lesson, ...]) -> QGridLayout:
        rows = QGridLayout()
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setHorizontalSpacing(14)
        rows.setVerticalSpacing(9)
        rows.setColumnStretch(1, 1)
        rows.addWidget(label(heading, "heading"), 0, 0, 1, 2)
        for line, puzzle in enumerate(group, 1):
            title = label(f"{puzzles().index(puzzle) + 1}. {_(puzzle.title)}")
            title.setStyleSheet("font-weight: 600;")
            rows.addWidget(Plate(TopicPicture(puzzle.id), height=60, width=96), line, 0)
            rows.addLayout(column(Stretch(), title, label(_(puzzle.summary), "muted"), Stretch(), spacing=0), line, 1)
            rows.addWidget(self._button(puzzle, title.text()), line, 2)
        return rows

    def _button(self, puzzle: Lesson, title: str) -> QPushButton:
        done, due = puzzle not in self._unsolved, puzzle in self._unsolved[:1]
        start = button(_("Again") if done else _("Start"), partial(self.request, TakeLesson(puzzle)), primary=due)
        start.setIcon(icon("check-circle", "accent") if done else icon("play", "on-accent" if due else "text"))
        start.setIconSize(QSize(20, 20))
        start.setAccessibleName(_("{title}, done").format(title=title) if done else title)
        start.setAutoDefault(True)
        self.buttons[puzzle.id] = start
        return start
