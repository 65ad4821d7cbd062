"""Works out the pars of the daily deals, whatever screen is on show."""

import logging
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from ptx_desktop.app.deals import deal_of_the_day
from ptx_desktop.jobs.par import after_round
from ptx_desktop.look.background import Background
from ptx_desktop.rules.state import SOLO_SEAT, State
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.daily import Par, keep_par, known_par


class Pars(QObject):
    """Champion plays a round at a time of the day that was last wanted. Another day's game waits where it stood."""

    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Background(self)
        self._games: dict[date, State] = {}
        self._wanted: date | None = None
        self.failed: set[date] = set()

    def par(self, day: date) -> Par | None:
        if (game := self._games.get(day)) and game.result:
            return Par(SOLO_SEAT in game.result.winners, game.result.points[SOLO_SEAT])
        return known_par(day)

    def game(self, day: date) -> State:
        """As far as Champion has played it."""
        if day not in self._games:
            self._games[day] = deal_of_the_day(day).start
        return self._games[day]

    def want(self, day: date) -> None:
        if not self.par(day):
            self._wanted = day
            self.failed.discard(day)
            self._play_on()

    def _play_on(self) -> None:
        if self._worker.busy:
            return
        if day := self._wanted:
            job = partial(after_round, self.game(day))
            self._worker.submit(job, partial(self._played, day), partial(self._failed, day))
        else:
            self._worker.close()

    def _played(self, day: date, game: State) -> None:
        self._games[day] = game
        if game.result and (par := self.par(day)):
            with suppress(StorageError):  # it is worked out again next time
                keep_par(day, par)
        self._go_on(day, is_done=game.result is not None)

    def _failed(self, day: date, error: BaseException) -> None:
        logging.getLogger(__name__).error("The par could not be worked out", exc_info=error)
        self.failed.add(day)
        self._go_on(day, is_done=True)

    def _go_on(self, day: date, is_done: bool) -> None:
        if is_done and day == self._wanted:
            self._wanted = None
        self._play_on()
        self.advanced.emit()
