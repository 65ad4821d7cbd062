"""A game as a row of moments, one for each line of its log, for a replay."""

from typing import NamedTuple

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Display, LogLine, Prompt, Recent
from ptx_desktop.controller.presenter import present_still
from ptx_desktop.match.branch import position_at
from ptx_desktop.match.match import Match
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.exoglobals import ExoglobalDrew
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import TurnBegan
from ptx_desktop.rules.view import view, with_spheres_of
from ptx_desktop.session.history import LOG_LINES
from ptx_desktop.session.whys import whys_at
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names


class Moment(NamedTuple):
    """`cursor` counts the moves up to and with this one. The deal has no `event`."""

    line: LogLine
    cursor: int
    round: int
    event: Event | None = None
    order: int = 0  # of the event within its move

    @property
    def begins_turn(self) -> bool:
        return self.event is None or isinstance(self.event, TurnBegan | ExoglobalDrew)


class Moments:
    """Later moves in the match leave this alone."""

    def __init__(self, match: Match) -> None:
        self.match = match = match.snapshot()
        self.names = seat_names(match)
        number = match.start.round
        self.all = [Moment(LogLine(-1, match.start.turn, _("The table is set."), True, ""), 0, number)]
        for index, entry in enumerate(match.played):
            for order, event in enumerate(entry.events):
                if isinstance(event, TurnBegan):
                    number = event.round
                if text := event_text(event, match.state, self.names):
                    whys = whys_at(match, self.names, index, order)
                    line = LogLine(index, event.seat, text, event.headline, event.rule, whys=whys)
                    self.all.append(Moment(line, index + 1, number, event, order))

    @property
    def last(self) -> int:
        return len(self.all) - 1

    def after_entry(self, entry: int) -> int:
        """The last moment that is no later than a history entry."""
        return max(0, sum(moment.line.entry <= entry for moment in self.all) - 1)

    def turn_from(self, index: int, step: int) -> int:
        """The nearest start of a turn after `index` if `step` is 1, or before it if -1; failing that, that end."""
        end = self.last if step > 0 else 0
        return next((other for other in range(index + step, end, step) if self.all[other].begins_turn), end)

    def _ends_move(self, index: int) -> bool:
        return index in (0, self.last) or self.all[index + 1].cursor != self.all[index].cursor

    def position(self, index: int) -> State | None:
        """The whole position at a moment, secrets and all, or None if the save could not keep it."""
        moment = self.all[index]
        if self._ends_move(index):
            return position_at(self.match, moment.cursor) if index else self.match.start
        entry = self.match.entries[moment.line.entry]
        return entry.frames()[moment.order].state if entry.before else None

    def display(self, index: int) -> Display:
        """A spectator's view, with the Hidden Spheres once the game is over. The next known position fills a gap."""
        match, moment = self.match, self.all[index]
        state = self.position(index) or next((entry.before for entry in match.played if entry.before), match.state)
        seen = view(state, None)
        if match.state.result:
            seen = with_spheres_of(seen, state)
        viewer = next((seat for seat in state.seats_from_active() if not state.players[seat].exoglobal), 0)
        touched = moment.event.card if isinstance(moment.event, CardEvent) else None
        log = tuple(other.line for other in reversed(self.all[max(0, index + 1 - LOG_LINES) : index + 1]))
        recent = Recent(log, changed=frozenset(() if touched is None else (spots.Card(touched),)))
        return present_still(seen, self.names, viewer, Prompt(moment.line.seat, moment.line.text, "narrate"), recent)
