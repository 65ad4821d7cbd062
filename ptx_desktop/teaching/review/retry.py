"""A player's tries at one position of a reviewed game."""

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.review.grades import PlayedAction, action_at
from ptx_desktop.teaching.review.moments import Mistake
from ptx_desktop.wording.names import seat_names


class Tries:
    """Its `match` begins at that position, and shares nothing with the game. It is replaced on starting again."""

    def __init__(self, game: Match, mistake: Mistake) -> None:
        self.mistake, self.seat = mistake, mistake.grade.seat
        position = game.entries[mistake.grade.cursor].before
        assert position
        # Any other person becomes a computer player, so that the table never waits for them.
        seats = tuple(
            Seat(name, "novice") if index in game.people and index != self.seat else Seat(name, seat.bot)
            for index, (name, seat) in enumerate(zip(seat_names(game), game.seats, strict=True))
        )
        own = seats[self.seat]._replace(bot=None)
        self._start = Match.begin(position, (*seats[: self.seat], own, *seats[self.seat + 1 :]))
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
