"""A position and its solution, as a lesson of one task."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.teaching.lessons import Goal, Lesson, Step
from ptx_desktop.teaching.puzzles import words
from ptx_desktop.teaching.puzzles.solutions import Kind, is_certain_win, own_moves, stops_the_win
from ptx_desktop.teaching.puzzles.themes import actions_of, key_to_stop, key_to_win, route_of, spoiled_by, threat_in
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names


@dataclass(frozen=True)
class Posed(Lesson):
    """The exact tactics judge it, so any true solution will do, and no lucky one."""

    start: Match = field(kw_only=True, compare=False, repr=False)

    @property
    def seat(self) -> int:
        return self.start.state.turn

    def match(self, position: str) -> Match:
        return self.start.snapshot()

    def is_reached(self, goal: Goal, match: Match) -> bool:
        if goal.win:
            return is_certain_win(match.state, self.seat)
        return match.cursor > 0 and stops_the_win(match.start, [entry.move for entry in match.played], match.state)


def pose(name: str, title: str, kind: Kind, start: Match, line: Sequence[Move]) -> Posed:
    """`line` holds the rivals' answers too."""
    state, names = start.state, seat_names(start)
    actions, threat = actions_of(state, line), threat_in(state) if kind == "stop" else None
    key = key_to_stop(actions, threat) if threat else key_to_win(actions)
    if threat:
        wrong = _("That did not stop the win.")
    else:
        wrong = _("You have not forced a win. Start again, or take moves back with Undo.")
    step = Step(
        words.task(state, names, threat),
        moves=own_moves(state, line),
        exact=True,
        goal=Goal(win=not threat, safe=bool(threat)),
        clue=words.clue(key, actions[-1].after),
        wrong=wrong,
    )
    if threat:
        setback = spoiled_by(threat, actions[-1].after, state.turn)
        closing = words.stop_explained(key, route_of(threat, state), setback, names)
    else:
        closing = words.win_explained(key, actions[-1])
    return Posed(name, title, "", closing, (step,), {}, start=start)
