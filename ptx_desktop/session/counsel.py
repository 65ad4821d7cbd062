"""Fetches advice from the worker, and keeps it for as long as it is being followed."""

import logging
from collections.abc import Callable
from functools import partial

from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import State
from ptx_desktop.session.host import Thinker
from ptx_desktop.teaching.hints import Advice, advise, remainder
from ptx_desktop.teaching.plans import Plan


class Counsel:
    """It has one job at a time. One for a past position is left to finish, since stopping it would end the process."""

    def __init__(self, thinker: Thinker, learned: Callable[[], None]) -> None:
        """`learned` is called whenever the worker has answered for the present position, or failed to."""
        self._thinker, self._learned = thinker, learned
        self._busy = False
        self._cursor = 0
        self.forget()

    def forget(self) -> None:
        self.advice: Advice | None = None
        self.failed = False
        self._wanted: Callable[[], Advice] | None = None

    def follow(self, match: Match) -> None:
        """The position has changed."""
        made = tuple(entry.move for entry in match.played[self._cursor :])
        rest = remainder(self.advice, made) if self.advice and made else None
        self.forget()
        self.advice, self._cursor = rest, match.cursor

    def ask(self, seen: State, plan: Plan | None, partners: Plan | None) -> None:
        """Asking again in the same position costs nothing."""
        if not (self.advice or self._wanted or self.failed):
            self._wanted = partial(advise, seen, plan, partners)
            self._submit()

    def _submit(self) -> None:
        if (job := self._wanted) and not self._busy:
            self._busy = True
            self._thinker.submit(job, partial(self._answered, job), partial(self._gave_up, job))

    def _answered(self, job: Callable[[], Advice], advice: Advice | None) -> None:
        self._busy = False
        if job is self._wanted:
            self.advice, self.failed, self._wanted = advice, advice is None, None
            self._learned()
        else:
            self._submit()

    def _gave_up(self, job: Callable[[], Advice], error: BaseException) -> None:
        logging.getLogger(__name__).error("A hint failed", exc_info=error)
        self._answered(job, None)
