"""A position and its solution, as a lesson of one task."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.turns import Threat, sure_threat
from ptx_desktop.match.match import Match
from ptx_desktop.rules.events import NoEffect
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.lessons import Goal, Lesson, Step
from ptx_desktop.teaching.puzzles.clues import clues_to_stop, clues_to_win
from ptx_desktop.teaching.puzzles.explanations import block_text, outcome_text, steps_text
from ptx_desktop.teaching.puzzles.solutions import WORK, Kind, is_certain_win, own_moves, stops_the_win
from ptx_desktop.teaching.puzzles.themes import Action, actions_of, route_of, threat_in
from ptx_desktop.teaching.warnings import warning_text
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names


class Verdict(NamedTuple):
    text: str
    answer: str = ""  # the moves made
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Posed(Lesson):
    """The exact tactics judge it, so any true solution will do, and no lucky one."""

    start: Match = field(compare=False, repr=False)
    clues: tuple[str, ...]  # each says more than the last
    threat: Threat | None = None  # to be stopped

    @property
    def seat(self) -> int:
        return self.start.state.turn

    def match(self, position: str) -> Match:
        return self.start.snapshot()

    def is_reached(self, goal: Goal, match: Match) -> bool:
        if goal.win:
            return is_certain_win(match.state, self.seat)
        return match.cursor > 0 and stops_the_win(match.start, [entry.move for entry in match.played], match.state)

    def why_solved(self, match: Match) -> Verdict:
        """It tells of the moves that were made, which need not be the stored ones."""
        names, start = seat_names(match), match.start
        answer = _("Your answer: {steps}.").format(steps=steps_text(_actions(match), names))
        if not self.threat:
            return Verdict(self.closing and _(self.closing), answer, outcome_text(match.state, self.seat, names))
        threat = _("The threat: {steps}.").format(steps=steps_text(route_of(self.threat, start), names))
        return Verdict(threat, answer, block_text(self.threat, start, match.state, names))

    def why_failed(self, match: Match) -> str:
        names, state = seat_names(match), match.state
        if state.result:
            won = self.seat in state.result.winners
            verdict = _("That win was not certain, or not yours alone.") if won else _("The game ended, and you lost.")
            if not won and (last := [one for one in _actions(match) if one.before.turn == state.turn != self.seat]):
                verdict = _("{name} ended the game: {steps}.")
                verdict = verdict.format(name=names[state.turn], steps=steps_text(last, names))
            return f"{verdict} {outcome_text(state, self.seat, names)}"
        if not self.threat:
            events = (event for entry in match.played if entry.seat == self.seat for event in entry.events)
            duds = (
                event_text(one, state, names) for one in events if isinstance(one, NoEffect) and one.seat == self.seat
            )
            return " ".join([_("Your turn has brought no win."), *filter(None, duds)])
        if state.turn == self.seat and state.round == match.start.round:
            for threat in sure_threat(view(state, self.seat), self.seat, Budget(WORK)).found:
                steps = steps_text(route_of(threat, state), names)
                form = _("{name} can still win: {steps}. End the turn to watch it.")
                return form.format(name=names[threat.seat], steps=steps)
        return _("That did not stop the win.")


def _actions(match: Match) -> list[Action]:
    return actions_of(match.start, [entry.move for entry in match.played])


def pose(name: str, title: str, kind: Kind, start: Match, line: Sequence[Move]) -> Posed:
    """`line` holds the rivals' answers too."""
    state, names = start.state, seat_names(start)
    actions, threat = actions_of(state, line), threat_in(state) if kind == "stop" else None
    if threat:
        task = " ".join((warning_text(state, names, threat), _("Stop it this turn.")))
        clues = clues_to_stop(state, actions, threat, names)
    else:
        task, clues = _("Win this turn."), clues_to_win(state, actions)
    step = Step(task, moves=own_moves(state, line), exact=True, goal=Goal(win=not threat, safe=bool(threat)))
    return Posed(name, title, "", "", (step,), {}, start=start, clues=clues, threat=threat)
