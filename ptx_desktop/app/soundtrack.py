"""What an open game sounds like."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from ptx_desktop.controller.beats import greatest_sound
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import Regime
from ptx_desktop.sound.loudspeaker import loudspeaker
from ptx_desktop.sound.orders import Ambience, Play, Sound, Volumes
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.table.table import Table

AMBIENCE_SECONDS: Final = 60  # after the last sign of play, so that an idle table ends up using no processor

_COMING_AND_GOING: Final = frozenset({QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate, QEvent.Type.Hide})


class Soundtrack(QObject):
    """A game is heard only while its screen shows, and its ambience only from the first touch, in the active window."""

    def __init__(self, screen: QWidget, table: Table, settings: Settings, match: Callable[[], Match]) -> None:
        super().__init__(screen)
        self._screen, self._table, self._settings, self._match = screen, table, settings, match
        self._cursor = match().cursor
        self._asked = self._who_is_asked()
        self._regime: Regime | None = None  # whose ambience was last asked for
        self._volumes: Volumes | None = None  # as last sent; until then this game has not needed the device
        table.director.sounded.connect(self._play)
        table.taken.connect(self._taken)
        table.refused.connect(self._refused)
        table.rested.connect(self._rested)
        screen.installEventFilter(self)

    def apply_settings(self) -> None:
        """A new volume is tried out at once."""
        if self._volumes:
            self._send_volumes()
            self._renew_ambience()
        self._play(Sound.PLACE)

    def follow_match(self) -> None:
        """Undoing has no scenes to carry its sound, and with animation off no move has."""
        match, before = self._match(), self._cursor
        self._cursor = match.cursor
        if match.cursor < before:
            self._asked = self._who_is_asked()
            self._play(Sound.TAKE_BACK)
        elif not self._table.director.speed:
            events = (event for entry in match.entries[before : match.cursor] for event in entry.events)
            if sound := greatest_sound(events):
                self._play(sound)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _COMING_AND_GOING and self._volumes:
            self._renew_ambience(leaving=event.type() != QEvent.Type.WindowActivate)
        return False

    def _taken(self) -> None:
        self._play(Sound.PICK_UP)

    def _refused(self) -> None:
        self._play(Sound.REFUSE)

    def _rested(self) -> None:
        asked = self._who_is_asked()
        if asked and asked != self._asked:
            self._asked = asked
            self._play(Sound.YOUR_TURN)
        elif self._volumes:
            self._renew_ambience()

    def _who_is_asked(self) -> tuple[int, int, int] | None:
        """The round, the turn and the person who must decide in it, if one must."""
        match = self._match()
        seat = match.state.to_move
        return (match.state.round, match.state.turn, seat) if seat is not None and seat in match.people else None

    def _play(self, sound: Sound) -> None:
        settings = self._settings
        if settings.muted or not (settings.effects_volume or settings.ambience_volume) or not self._screen.isVisible():
            return
        self._send_volumes()
        if settings.effects_volume:
            loudspeaker().send(Play(sound))
        self._renew_ambience()

    def _send_volumes(self) -> None:
        settings = self._settings
        volumes = Volumes(0, 0) if settings.muted else Volumes(settings.effects_volume, settings.ambience_volume)
        if volumes != self._volumes:
            self._volumes = volumes
            loudspeaker().send(volumes)

    def _renew_ambience(self, leaving: bool = False) -> None:
        """The active window may be the settings, where its volume is being tried."""
        present = not leaving and self._screen.isVisible() and QApplication.activeWindow() is not None
        if present and self._settings.ambience_volume and not self._settings.muted:
            display = self._table.display
            if display.prompt.tone != "past":
                self._regime = display.state.regime
            loudspeaker().send(Ambience(self._regime, AMBIENCE_SECONDS))
        elif self._regime:
            self._regime = None
            loudspeaker().send(Ambience(None))
