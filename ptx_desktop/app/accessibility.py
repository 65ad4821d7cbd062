"""The table for screen readers.

A painted scene means nothing to them, so unseen widgets stand in for its prompt, moves, position, log and focus.
Qt's own accessible interfaces then serve them, and no Python object is left in Qt's cache at exit.
Nothing is built until a screen reader is listening.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QWidget

from ptx_desktop.controller import speech, spots
from ptx_desktop.controller.commands import ShowMoment
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.previews import preview
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.why import Why, answers
from ptx_desktop.look.faces.plain import Chip
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.session import history
from ptx_desktop.table.table import Table
from ptx_desktop.table.view import TableView
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _

LOG_LINES: Final = 40  # the replay has them all


def listening() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str, urgent: bool = False) -> None:
    event = QAccessibleAnnouncementEvent(widget, text)
    if urgent:
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
    QAccessible.updateAccessibility(event)


def expose(view: TableView, match: Callable[[], Match]) -> None:
    """Let screen readers read and play a table, for as long as it lives. Of its match, only the log is read."""
    name_focus(view)
    _Narrator(view, match)


def name_focus(view: TableView) -> None:
    """Let screen readers follow the table's focus ring."""
    view.setAccessibleName(_("Game table"))
    view.setAccessibleDescription(
        _("Tab visits what you can use, the arrow keys visit everything, and Enter picks up, puts down or presses.")
    )
    _Focus(view)


class _Row(NamedTuple):
    text: str
    press: Callable[[], object] | None = None


class _Said(NamedTuple):
    spot: Spot
    name: str
    description: str


def _unseen(widget: QWidget) -> None:
    widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class _Button(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        _unseen(self)
        self.press: Callable[[], object] | None = None
        self.clicked.connect(self._pressed)

    def _pressed(self) -> None:
        if self.press:
            self.press()

    def paintEvent(self, event: QPaintEvent) -> None:
        """It is only heard."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The table has the keys."""
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class _Group(QGroupBox):
    """A named list of lines of text, or of buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        _unseen(self)
        self._rows: list[QWidget] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        """It is only heard."""

    def fill(self, name: str, area: QRect, rows: Sequence[_Row]) -> None:
        """Rows that stay the same keep their widgets, so that a reader keeps its place, and a late press misses."""
        self.setAccessibleName(name)
        self.setGeometry(area)
        kept = 0
        while kept < min(len(rows), len(self._rows)) and self._rows[kept].accessibleName() == rows[kept].text:
            kept += 1
        for widget in self._rows[kept:]:
            if isinstance(widget, _Button):
                widget.press = None
            widget.hide()
            widget.setParent(None)
            widget.deleteLater()
        self._rows[kept:] = [_Button(self) if row.press else QLabel(self) for row in rows[kept:]]
        pitch = max(1, area.height() // max(1, len(rows)))
        for index, (widget, row) in enumerate(zip(self._rows, rows, strict=True)):
            widget.setAccessibleName(row.text)
            widget.setGeometry(0, index * pitch, area.width(), pitch)
            widget.show()
            if isinstance(widget, _Button):
                widget.press = row.press
        self.show()


def _silence(widget: QWidget) -> None:
    widget.hide()
    widget.setAccessibleName("")
    widget.setAccessibleDescription("")


def _button_name(table: Table, spot: spots.Button) -> str:
    placed = table.arrangement.piece_of(spot)
    on_its_face = placed.face.text if placed and isinstance(placed.face, Chip) else ""
    return speech.button_name(table.display, spot.command) or on_its_face


class _Focus(QObject):
    """Gives the real focus to a stand-in for whatever the ring is on. Two take turns, so that each move is news."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._stand_ins: list[_Button] = []
        self._said: _Said | None = None
        view.keys.focus_moved.connect(self._follow)
        view.table.rested.connect(self._fall_silent)

    def _fall_silent(self) -> None:
        """Once the mouse has taken over, the stand-in's words go stale, and may be a secret's."""
        if self._said and not self._view.keys.in_use:
            self._said = None
            for widget in self._stand_ins:
                if widget.hasFocus():
                    self._view.setFocus()
                _silence(widget)

    def _follow(self) -> None:
        view, spot = self._view, self._view.keys.focus
        if not listening() or not (view.hasFocus() or any(widget.hasFocus() for widget in self._stand_ins)):
            return
        said = self._words(spot) if spot else None
        if said == self._said and not view.hasFocus():
            return
        self._said = said
        self._stand_ins = self._stand_ins[::-1] or [_Button(view.viewport()), _Button(view.viewport())]
        new, old = self._stand_ins
        if said is None:
            view.setFocus()
        else:
            new.setAccessibleName(said.name)
            new.setAccessibleDescription(said.description)
            new.setGeometry(view.mapFromScene(view.table.arrangement.rect_of(said.spot) or QRectF()).boundingRect())
            new.press = lambda: view.keys.key(Qt.Key.Key_Return)
            new.show()
            new.setFocus()
        _silence(old)

    def _words(self, spot: Spot) -> _Said:
        """With a piece in hand, the name says what dropping it would do."""
        table, held = self._view.table, self._view.hand.piece
        display = table.display
        outcome, details = preview(display, held.spot if held else None, spot), explain(display, spot)
        if isinstance(spot, spots.Button):
            panel = display.sheet or display.coach
            own = panel is not None and any(button.command == spot.command for button in panel.buttons)
            about = speech.spoken_prompt(display) if own and display.private else speech.popup_text(outcome or details)
            return _Said(spot, _button_name(table, spot), about)
        name = speech.spot_name(display, spot) or (details.title if details else _("Game table"))
        if outcome:
            return _Said(spot, speech.sentences(outcome.title, name), speech.popup_text(outcome._replace(title="")))
        if details and details.title in name:
            details = details._replace(title="")
        return _Said(spot, name, speech.popup_text(details))


class _Narrator(QObject):
    """Keeps the stand-ins in step with the table, and announces what happens."""

    def __init__(self, view: TableView, match: Callable[[], Match]) -> None:
        super().__init__(view)
        self._view, self._table, self._match = view, view.table, match
        self._groups: list[_Group] = []
        self._announced: list[Entry] | None = None  # the moves already announced, or None while nobody listens
        self._prompt = ""
        self._surprises: tuple[Why, ...] = ()
        view.table.queued.connect(self._changed)
        view.table.rested.connect(self._rested)
        view.table.refused.connect(self._say)
        view.table.noticed.connect(self._say)
        view.keys.focus_moved.connect(self._wake)
        self._rested()

    def _wake(self) -> None:
        """A screen reader started in the middle of a game is noticed at the next key."""
        if self._announced is None:
            self._rested()

    def _say(self, text: str) -> None:
        if listening():
            announce(self._view, text, urgent=True)

    def _changed(self) -> None:
        if listening():
            self._announce_moves()
            self._fill()

    def _rested(self) -> None:
        if not listening():
            if self._announced is not None:
                self._announced = None
                for group in self._groups:
                    group.fill("", QRect(), ())
            return
        self._announce_moves()
        self._fill()
        prompt = speech.announcement(self._table.display)
        if prompt != self._prompt:
            announce(self._view, prompt)
        self._prompt = prompt
        display = self._table.display
        if fresh := [why for why in display.recap.surprises if why not in self._surprises]:
            announce(self._view, speech.sentences(*(why.heading(display.names, display.viewer) for why in fresh)))
        self._surprises = display.recap.surprises

    def _announce_moves(self) -> None:
        match = self._match()
        played = match.played
        announced = played if self._announced is None else self._announced
        self._announced = played
        same = min(len(announced), len(played))
        while same and announced[same - 1] is not played[same - 1]:
            same -= 1
        events = (event for entry in played[same:] for event in entry.events)
        news = [_("Taken back.")] if same < len(announced) else []
        news += filter(None, (event_text(event, match.state, self._table.display.names) for event in events))
        if news:
            announce(self._view, " ".join(news))

    def _fill(self) -> None:
        table = self._table
        prompt, recap = speech.prompt_lines(table.display), table.display.recap
        names = table.display.names
        log = history.log(self._match(), names, lines=LOG_LINES)
        heading, *sections = speech.position_sections(table.display)
        contents = [
            (_("Prompt"), list(map(_Row, prompt))),
            (_("Moves"), [] if table.playing else self._moves()),
            (_("How this could end"), list(map(_Row, speech.race_lines(table.display)))),
            (recap.title, [_Row(line.text, partial(table.enter, line.moment)) for line in recap.lines]),
            (
                _("Log, newest first"),
                [_Row(" ".join([line.text, *answers(line.text, line.whys, names)])) for line in log],
            ),
            (_("Position"), list(map(_Row, heading))),
            *((title, list(map(_Row, lines))) for title, *lines in sections),
        ]
        viewport = self._view.viewport()
        self._groups += [_Group(viewport) for _extra in contents[len(self._groups) :]]
        height = viewport.height() // len(contents)
        for index, (group, (name, rows)) in enumerate(zip(self._groups, contents, strict=False)):
            group.fill(name, QRect(0, index * height, viewport.width(), height), rows)

    def _moves(self) -> list[_Row]:
        """Every legal move, and every button on the table that is not one of them."""
        table = self._table
        commands = speech.move_choices(table.display)
        for zone in reversed(table.arrangement.pressable()):
            if isinstance(zone.spot, spots.Button) and not isinstance(zone.spot.command, ShowMoment):
                commands.setdefault(zone.spot.command, _button_name(table, zone.spot))
        return [_Row(text, partial(table.enter, command)) for command, text in commands.items()]
