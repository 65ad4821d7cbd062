"""Who plays the seats that no person plays: bots in a game, and a script in a lesson."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from random import Random
from zlib import crc32

from ptx_desktop.bots.answers import forced_move
from ptx_desktop.bots.levels import choose
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.session.host import Thinker
from ptx_desktop.teaching.puzzles.rival import rival_move

_log = logging.getLogger(__name__)


def bot_seed(match: Match) -> int:
    """It depends on the deal and the moment, so that the same game goes the same way."""
    return crc32(f"{match.seed}:{match.cursor}".encode())


class Bots:
    """Finds each bot's moves. Whatever goes wrong, it finds another for as long as one is left untried."""

    def __init__(self, thinker: Thinker, ready: Callable[[], None]) -> None:
        """`ready` is called when a move that took thought can be collected."""
        self._thinker, self._ready = thinker, ready
        self._thinking = False
        self._found: Move | None = None
        self._unplayable: list[Move] = []

    def forget(self) -> None:
        """The position has changed."""
        self._thinker.cancel()
        self._thinking, self._found, self._unplayable = False, None, []

    def reject(self, move: Move) -> None:
        """Playing this move raised an error."""
        self._unplayable.append(move)
        self._thinking, self._found = False, None

    def is_stuck(self, state: State) -> bool:
        return bool(self._unplayable) and not self._untried(state)

    def move(self, match: Match) -> Move | None:
        """The move of the bot that must decide, or None until it has one."""
        state = match.state
        if self._found or self._thinking or self.is_stuck(state):
            return self._found
        if not self._unplayable and (move := self._without_thought(state)):
            return move
        assert state.to_move is not None
        seed = bot_seed(match)
        by_chance = partial(Random(seed).choice, self._untried(state))
        level = match.seats[state.to_move].bot
        job: Callable[[], Move] = by_chance
        if level and not self._unplayable:
            partners_a_person = state.options.team and bool(match.people)
            job = partial(choose, level, view(state, state.to_move), seed, partners_a_person)
        self._thinking = True
        self._thinker.submit(job, self._answered, partial(self._failed, job, by_chance))
        return None

    def _without_thought(self, state: State) -> Move | None:
        return forced_move(state)

    def _untried(self, state: State) -> list[Move]:
        return [move for move in engine.legal_moves(state) if move not in self._unplayable]

    def _answered(self, move: Move) -> None:
        self._found = move
        self._ready()

    def _failed(self, job: Callable[[], Move], by_chance: Callable[[], Move], error: BaseException) -> None:
        """If only its process failed, the bot thinks in this one: the window stalls, but the bot plays as well."""
        _log.error("A bot's thinking failed", exc_info=error)
        try:
            move = job() if isinstance(error, BrokenExecutor) else by_chance()
        except Exception:
            _log.exception("A bot failed, and moves at random")
            move = by_chance()
        self._answered(move)


class Script(Bots):
    """A lesson's rival, which never needs to think."""

    def _without_thought(self, state: State) -> Move | None:
        return rival_move(state)
