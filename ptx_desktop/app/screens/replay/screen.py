"""The replay: the table at any moment of a game, a timeline and the full log."""

from collections.abc import Callable
from typing import Final, Self

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from ptx_desktop.app.accessibility import name_focus
from ptx_desktop.app.house_rules import show_house_rules
from ptx_desktop.app.picture import appearance_for
from ptx_desktop.app.screens.replay.log import LogList
from ptx_desktop.app.screens.replay.timeline import Timeline
from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.controller.inputs import Input, OpenLog
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.keyboard import latin_key
from ptx_desktop.look.layouts import Margins, Spacing, Stretch, column, row
from ptx_desktop.look.widgets import icon, icon_button, label
from ptx_desktop.match.branch import branch, obstacle
from ptx_desktop.session.moments import Moments
from ptx_desktop.session.navigation import PlayGame, ReadRule, ShowReplay
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.table.reading_view import ReadingView
from ptx_desktop.table.table import Table
from ptx_desktop.wording.language import _

_HEADLINE_MS: Final = 1200
_DETAIL_MS: Final = 600
_LOG_WIDTH: Final = 290


class ReplayScreen(Screen):
    def __init__(self, request: ShowReplay, settings: Settings) -> None:
        super().__init__()
        match, entry = request.match, request.entry
        self._settings = settings
        self.back = self.back_button()
        self.moments, self.index, self._branches = Moments(match), 0, request.kept
        self.table = Table(appearance_for(match, settings.text_scale), settings.animation_speed)
        self.table.director.reduce_motion = settings.reduce_motion
        self.view = ReadingView(self.table)
        name_focus(self.view)
        self.timeline = Timeline(self.moments, settings.text_scale)
        self.log = LogList(self.moments, settings.text_scale)
        self.note = label("", "muted")
        self.play_on = icon_button(_("Play on from here"), "source-branch", self._branch)
        self.log_switch = icon_button(_("Full log"), "text", self._switch_log)
        self.buttons: dict[str, QPushButton] = {}
        self._timer = QTimer(self, singleShot=True)
        self._lay_out()

        self._timer.timeout.connect(self._advance)
        self.table.entered.connect(self._entered)
        self.timeline.valueChanged.connect(self._chosen)
        self.log.currentRowChanged.connect(self._chosen)
        self.log.rule_wanted.connect(self._show_rule)
        self.setFocusProxy(self.log)
        self.go_to(0 if entry is None else self.moments.after_entry(entry))

    def _lay_out(self) -> None:
        Backdrop(self, "sky")
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.note.setStyleSheet(f"font-size: {self.log.text_size}px;")
        self.log_switch.setCheckable(True)
        self.log_switch.setChecked(True)
        title = label(_("Replay"), "title", wraps=False)
        head = row(self.back, title, Stretch(self.note), self.play_on, self.log_switch, spacing=12)
        if not self._branches:
            self.play_on.hide()
        self.play_on.setToolTip(_("Start a copy of the game after this move. The copy counts one rewind."))

        for name, picture, text, action in (
            ("first", "page-first", _("To the start (Home)"), lambda: self.jump(0)),
            ("turn-back", "chevron-double-left", _("Previous turn (Page Up)"), lambda: self._turn(-1)),
            ("back", "chevron-left", _("Step back (Left)"), lambda: self._step(-1)),
            ("play", "play", _("Play or pause (Space)"), self._play_or_pause),
            ("forward", "chevron-right", _("Step forward (Right)"), lambda: self._step(1)),
            ("turn-forward", "chevron-double-right", _("Next turn (Page Down)"), lambda: self._turn(1)),
            ("last", "page-last", _("To the end (End)"), lambda: self.jump(self.moments.last)),
        ):
            self.buttons[name] = control = icon_button("", picture, action, primary=name == "play")
            control.setIconSize(QSize(22, 22))
            control.setStyleSheet("QPushButton { padding: 6px 8px; }")
            control.setToolTip(text)
            control.setAccessibleName(text)
        foot = row(*self.buttons.values(), Spacing(6), Stretch(self.timeline), spacing=6)
        self.log.setFixedWidth(round(_LOG_WIDTH * self._settings.text_scale**0.5))
        self.setLayout(column(head, Stretch(row(Stretch(self.view), self.log)), foot, margins=Margins(10, 8, 10, 6)))

    def take_over(self, previous: Self) -> None:
        self.go_to(previous.index)

    # Moving through the game

    def go_to(self, index: int) -> None:
        """Pieces travel to a neighbouring moment, and are simply there at any other."""
        index = min(max(index, 0), self.moments.last)
        travel, self.index = abs(index - self.index) == 1 and self.isVisible(), index
        self.table.show(self.moments.display(index), travel)
        self.timeline.setValue(index)
        self.log.follow(index)
        self._explain()

    def jump(self, index: int) -> None:
        """The player's own choice of a moment, which pauses."""
        if self.running:
            self._pause()
        self.go_to(index)

    def _chosen(self, index: int) -> None:
        if index != self.index:
            self.jump(index)

    def _step(self, step: int) -> None:
        self.jump(self.index + step)

    def _turn(self, step: int) -> None:
        self.jump(self.moments.turn_from(self.index, step))

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def _play_or_pause(self) -> None:
        if self.running:
            self._pause()
        elif self.index == self.moments.last:
            self.go_to(0)
            self._linger()
        else:
            self._advance()

    def _advance(self) -> None:
        self.go_to(self.index + 1)
        self._linger()

    def _linger(self) -> None:
        if self.index == self.moments.last:
            self._pause()
            return
        pause = _HEADLINE_MS if self.moments.all[self.index].line.headline else _DETAIL_MS
        self._timer.start(round(pause / (self._settings.animation_speed or 1)))
        self.buttons["play"].setIcon(icon("pause", "on-accent"))

    def _pause(self) -> None:
        self._timer.stop()
        self.buttons["play"].setIcon(icon("play", "on-accent"))

    # Everything else

    def _entered(self, given: Input) -> None:
        """The table offers only its menu button, its house rules and its log."""
        if given is WindowCommand.HOUSE_RULES:
            show_house_rules(self, self.moments.match.state.options)
        elif isinstance(given, WindowCommand):
            self.request(given)
        elif isinstance(given, OpenLog):
            self.jump(self.moments.after_entry(given.entry))

    def _explain(self) -> None:
        match = self.moments.match
        reason = obstacle(match, self.moments.all[self.index].cursor)
        self.play_on.setEnabled(reason is None)
        if reason == "unknown-position" and self.index:
            note = _("The save lacks this position, so a later one is shown.")
        elif reason == "strict" and self._branches:
            note = _("This game allows no going back until it is over.")
        elif match.state.result:
            note = _("The game is over, so Hidden Spheres are shown.")
        else:
            note = _("Hidden Spheres stay hidden until the game is over.")
        self.note.setText(note)

    def _branch(self) -> None:
        copy = branch(self.moments.match, self.moments.all[self.index].cursor)
        self._pause()
        self.request(PlayGame(copy, notice=_("This is a copy. The original is in Your games."), is_copy=True))

    def _show_rule(self, rule: str) -> None:
        self._pause()
        if rule:
            self.request(ReadRule(rule))

    def _switch_log(self) -> None:
        self.log.setVisible(self.log_switch.isChecked())
        self.setFocusProxy(self.log if self.log_switch.isChecked() else self.timeline)
        if not self.log_switch.hasFocus():
            self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = Qt.Key, self.view
        actions: dict[tuple[int, ...], Callable[[], None]] = {
            (key.Key_Left, key.Key_Up): lambda: self._step(-1),
            (key.Key_Right, key.Key_Down): lambda: self._step(1),
            (key.Key_PageUp,): lambda: self._turn(-1),
            (key.Key_PageDown,): lambda: self._turn(1),
            (key.Key_Home,): lambda: self.jump(0),
            (key.Key_End,): lambda: self.jump(self.moments.last),
            (key.Key_Space,): self._play_or_pause,
            (key.Key_R,): lambda: self._show_rule(self.moments.all[self.index].line.rule),
            (key.Key_Plus, key.Key_Equal): lambda: view.zoom_by(1),
            (key.Key_Minus,): lambda: view.zoom_by(-1),
        }
        if action := next((action for keys, action in actions.items() if latin_key(event) in keys), None):
            action()
        else:
            super().keyPressEvent(event)
