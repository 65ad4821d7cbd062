"""Hints from a challenge's stored solution. The usual ones know nothing of its goal, and could lose it at a stroke."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.positions import card_of, fingerprint
from ptx_desktop.controller.commands import Button, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.pointing import from_patent_sold, way_to
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.money import PatentSold
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.session.host import Host
from ptx_desktop.storage.challenges.campaign import chapter_ended_by, solved_challenge
from ptx_desktop.storage.profile.stars import campaign_files
from ptx_desktop.teaching.effects import effect_of
from ptx_desktop.teaching.hint_words import priced, sale_said
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description, move_title
from ptx_desktop.wording.names import Names, card_name, listed, regime_effect, regime_name


class _Point(NamedTuple):
    entry: int  # of the solution
    moves: Line  # what is left of the action


def _has_one_way(challenge_id: str) -> bool:
    """Only the campaign has solutions, and a chapter's last challenge is a whole game."""
    return challenge_id in campaign_files() and not chapter_ended_by(challenge_id)


def _place(state: State) -> Hashable:
    """Where the player has sited an Exoglobal's company does not take them off the path."""
    plain = state.copy()
    plain.companies = {space: seat for space, seat in state.companies.items() if not state.players[seat].exoglobal}
    return state.round, fingerprint(plain)


class Walkthrough:
    """It gives the solution's next move. Off its path it gives an outline, and then makes way for the usual hint."""

    def __init__(self, challenge_id: str, match: Match, host: Host) -> None:
        self._id, self._match, self._host = challenge_id, match, host
        self._is_open = self._has_outlined = False

    @cached_property
    def _solved(self) -> Match:
        return solved_challenge(self._id)

    @cached_property
    def _path(self) -> dict[Hashable, _Point]:
        """By each of the challenger's positions."""
        solved = self._solved
        path: dict[Hashable, _Point] = {}
        rest: Line = ()
        for index, entry in reversed(list(enumerate(solved.played))):
            assert entry.before
            rest = (entry.move, *rest) if entry.seat in solved.people else ()
            if rest:
                path[_place(entry.before)] = _Point(index, rest)
            if between_actions(entry.before):
                rest = ()
        return path

    def _next_moves(self) -> Line:
        state = self._match.state
        point = self._path.get(_place(state))
        return point.moves if point and not engine.refusal(state, point.moves[0]) else ()

    @property
    def shown_moves(self) -> Line:
        return self._next_moves() if self._is_open else ()

    def ask(self, controller: Controller) -> bool:
        """Give a hint, or say that the usual one must."""
        if not (controller.deciding and _has_one_way(self._id)):
            return False
        moves = self._next_moves()
        if not moves and (self._has_outlined or not controller.free_to_act):
            self._is_open = False
            return False
        if not (moves and controller.offer.narrowed and moves[0] in controller.offer.moves):
            controller.put_away()
        if not self._is_open:
            self._is_open, self._has_outlined = True, not moves
            self._match.count_hint()
            if moves:
                note_hint(self._match, moves)
            self._host.keep()
        return True

    def follow(self) -> None:
        """The position has changed. A hint stays open until its action is finished."""
        self._is_open = bool(self.shown_moves) and not between_actions(self._match.state)
        self._has_outlined = False

    def panel(self, controller: Controller) -> Coach | None:
        if not self._is_open:
            return None
        seen, names = controller.briefing.seen, controller.briefing.names
        close = Button(TableCommand.CANCEL, _("Close"))
        if not (moves := self.shown_moves):
            suggest = Button(PlayCommand.HINT, _("Suggest a move"), primary=True)
            return Coach(_("Hint"), self._outline(names), (close, suggest))
        marks, drag = way_to(seen, controller.offer, [moves[0]], along_arrow=True)
        text = _("This is the next move of a three-star solution. Hints follow it for as long as you do.")
        move, reason = priced(seen, moves[0], move_description(seen, moves[0], names)).text, self._reason(names)
        if between_actions(seen) and (effect := effect_of(seen, moves)).own(PatentSold):
            reason = f"{sale_said(effect, moves).text} {reason}".strip()
        return Coach(_("Hint"), text, (close,), marks, from_patent_sold(drag, moves), move=move, reason=reason)

    def _reason(self, names: Names) -> str:
        """The regime that a colour brings, or the work that an action prepares. Other moves speak for themselves."""
        solved = self._solved
        entry, *later = solved.played[self._path[_place(self._match.state)].entry :]
        assert entry.before
        if isinstance(entry.move, Orient) and later and (then := later[0].before):
            effect = regime_effect(then.regime, then.options.edition)
            return _("The regime is then {regime}. {effect}").format(regime=regime_name(then.regime), effect=effect)
        if isinstance(entry.move, EndTurn) and entry.before.actions:
            return _("The solution needs nothing more in this turn.")
        if between_actions(entry.before) and not isinstance(entry.move, Commercialize | EndTurn):
            for one in later:
                if one.before and one.seat in solved.people and isinstance(one.move, Commercialize | Research):
                    return _("It leads up to: {step}.").format(step=move_title(one.before, one.move, names))
        return ""

    def _outline(self, names: Names) -> str:
        solved = self._solved
        own = (entry for entry in solved.played if entry.seat in solved.people)
        played_on = (card_of(one.before, one.move) for one in own if one.before and between_actions(one.before))
        cards = listed(card_name(solved.state.pack, card) for card in dict.fromkeys(played_on) if card is not None)
        text = _("One way to three stars uses these cards, in this order: {cards}.").format(cards=cards)
        return "\n".join((text, *self._parting(names), _("Undo leads back to it, and Hint then follows it.")))

    def _parting(self, names: Names) -> list[str]:
        """What the solution did in the last position that this game shared with it."""
        places = (self._path.get(_place(one.before)) for one in reversed(self._match.played) if one.before)
        entry = next((self._solved.played[point.entry] for point in places if point), None)
        if not (entry and entry.before):
            return []
        form = _("You left that way in round {round}, before this move: {move}.")
        return [form.format(round=entry.before.round, move=move_title(entry.before, entry.move, names))]

    def press(self, command: Command, controller: Controller) -> None:
        if controller.offer.narrowed:
            controller.put_away()  # the prompt says that Esc cancels the choice
        else:
            self._is_open = False
