"""Hints from a challenge's stored solution. The usual ones know nothing of its goal, and could lose it at a stroke."""

from collections.abc import Hashable
from functools import cached_property

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.positions import fingerprint
from ptx_desktop.controller.commands import Button, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.pointing import way_to
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import State
from ptx_desktop.session.host import Host
from ptx_desktop.storage.challenges.campaign import chapter_ended_by, solved_challenge
from ptx_desktop.storage.profile.stars import campaign_files
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description


def has_walkthrough(challenge_id: str) -> bool:
    """A chapter's last challenge is a whole game, with no one way through."""
    return challenge_id in campaign_files() and not chapter_ended_by(challenge_id)


def _place(state: State) -> Hashable:
    """Where the player has sited an Exoglobal's company does not take them off the path."""
    plain = state.copy()
    plain.companies = {space: seat for space, seat in state.companies.items() if not state.players[seat].exoglobal}
    return state.round, fingerprint(plain)


class Walkthrough:
    """It speaks only in a position that the solution passes through."""

    def __init__(self, challenge_id: str, match: Match, host: Host) -> None:
        self._id, self._match, self._host = challenge_id, match, host
        self._is_open = False

    @cached_property
    def _path(self) -> dict[Hashable, Line]:
        """In each of the challenger's positions, what is left of the action."""
        if not has_walkthrough(self._id):
            return {}
        solved = solved_challenge(self._id)
        path: dict[Hashable, Line] = {}
        rest: Line = ()
        for entry in reversed(solved.played):
            assert entry.before
            rest = (entry.move, *rest) if entry.seat in solved.people else ()
            if rest:
                path[_place(entry.before)] = rest
            if between_actions(entry.before):
                rest = ()
        return path

    def _next_moves(self) -> Line:
        state = self._match.state
        moves = self._path.get(_place(state), ())
        return moves if moves and not engine.refusal(state, moves[0]) else ()

    @property
    def shown_moves(self) -> Line:
        return self._next_moves() if self._is_open else ()

    def ask(self, controller: Controller) -> bool:
        """Give a hint, if there is one for this position."""
        if not (controller.deciding and (moves := self._next_moves())):
            return False
        if not (controller.offer.narrowed and moves[0] in controller.offer.moves):
            controller.put_away()
        if not self._is_open:
            self._is_open = True
            self._match.count_hint()
            note_hint(self._match, moves)
            self._host.keep()
        return True

    def follow(self) -> None:
        """The position has changed. A hint stays open until its action is finished."""
        self._is_open = bool(self.shown_moves) and not between_actions(self._match.state)

    def panel(self, controller: Controller) -> Coach | None:
        if not (moves := self.shown_moves):
            return None
        seen, names = controller.briefing.seen, controller.briefing.names
        marks, drag = way_to(seen, controller.offer, [moves[0]], along_arrow=True)
        text = _("This is the next move of a three-star solution. Hints follow it for as long as you do.")
        close = Button(TableCommand.CANCEL, _("Close"))
        return Coach(_("Hint"), text, (close,), marks, drag, move=move_description(seen, moves[0], names))

    def press(self, command: Command, controller: Controller) -> None:
        if controller.offer.narrowed:
            controller.put_away()  # the prompt says that Esc cancels the choice
        else:
            self._is_open = False
