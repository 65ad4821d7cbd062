"""A player's tries at one position of a reviewed game."""

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.puzzles.missed import alone_at
from ptx_desktop.teaching.review.grades import PlayedAction, action_at
from ptx_desktop.teaching.review.moments import Mistake


class Tries:
    """Its `match` begins at that position, and shares nothing with the game. It is replaced on starting again."""

    def __init__(self, game: Match, mistake: Mistake) -> None:
        self.mistake, self.seat = mistake, mistake.grade.seat
        self._start = alone_at(game, mistake.grade.cursor)
        self.match = self._start.snapshot()
        self.clued = False
        self.led = False  # through the answer

    def start_again(self, led: bool = False) -> None:
        self.match, self.led = self._start.snapshot(), led

    @property
    def made(self) -> tuple[Move, ...]:
        """The player's own moves."""
        return tuple(entry.move for entry in self.match.played if entry.seat == self.seat)

    def finished_action(self) -> PlayedAction | None:
        match = self.match
        if self.made and (self.made[0] == EndTurn() or match.state.result or between_actions(match.state)):
            return action_at(match, 0, view(match.start, self.seat))
        return None
