"""The sequence of play (D, K5)."""

from bisect import bisect
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from ptx_desktop.rules import abilities, by_hand
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.actions.commercialize import CommercializeAction
from ptx_desktop.rules.actions.fundraise import FundraiseAction
from ptx_desktop.rules.actions.hire import HireAction
from ptx_desktop.rules.actions.imports import ImportAction
from ptx_desktop.rules.actions.placate import PlacateAction
from ptx_desktop.rules.actions.research import ResearchAction
from ptx_desktop.rules.actions.syndicate import SyndicateAction
from ptx_desktop.rules.discovery import defined_in
from ptx_desktop.rules.endings import end_game
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import reply
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.rules.steps import Decision, Task

IDLE_ROUNDS: Final = 2  # house rule: so many rounds in which nobody acts are a stalemate

_BOOK_ACTIONS: Final[tuple[Action[Any], ...]] = (
    FundraiseAction(),
    SyndicateAction(),
    CommercializeAction(),
    HireAction(),
    ResearchAction(),
    PlacateAction(),
    ImportAction(),
)
_FREE_BY_THE_BOOK: Final = [action for action in _BOOK_ACTIONS if type(action).is_free is not Action.is_free]
_ABILITIES: Final = defined_in(abilities.__name__, Ability)
_GRANTED_ACTIONS: Final = tuple(ability.action() for ability in _ABILITIES if ability.action)
ACTIONS: Final = {kind: action for action in (*_BOOK_ACTIONS, *_GRANTED_ACTIONS) for kind in action.moves}
_USED_UP_BY: Final = {
    kind: [ability.kind for ability in _ABILITIES if ability.once_a_turn and kind in ability.frees] for kind in ACTIONS
}


class EndTurn(Move):
    verb = "end"


class Resign(Move):
    """Leave the game. Allowed on your own turn, but never listed among the legal moves."""

    verb = "resign"


class AgreeStalemate(Move):
    """End the game by everyone's consent. Allowed between actions, but never listed among the legal moves."""

    verb = "stalemate"


@dataclass(frozen=True)
class TurnBegan(Event):
    kind = "turn-began"
    rule = "D"
    headline = True
    round: int


@dataclass(frozen=True)
class TurnEnded(Event):
    """With `count` actions unused."""

    kind = "turn-ended"
    rule = "D"
    count: int


class Resigned(Event):
    kind = "resigned"
    rule = "I1"
    headline = True


_END_TURN: Final = EndTurn()


@dataclass(frozen=True)
class BeginTurn(Task):
    """Hand the turn to `seat`, in a new round if the table has gone round."""

    name = "begin-turn"
    new_round: bool = False

    def run(self, state: State) -> None:
        if self.new_round:
            state.round += 1
        state.turn = self.seat
        state.actions = ACTIONS_PER_TURN
        state.used = ()
        state.acted = False
        state.facing = None
        state.then(_turn(self.seat))
        state.emit(TurnBegan, self.seat, state.round)


class Turn(Decision):
    """Take up to two actions and any free ones, then end the turn (F)."""

    name = "turn"
    rule = "D"
    answers = (*ACTIONS, EndTurn, Resign, AgreeStalemate, *by_hand.MOVES)

    def settle(self, state: State) -> bool:
        """Only the player ends a turn, even when nothing else is left."""
        return False

    def moves(self, state: State) -> list[Move]:
        moves: list[Move] = []
        hooks = state.players[self.seat].abilities.by_hook
        if state.actions:
            for action in _BOOK_ACTIONS:
                moves += (action.candidates if action.exact else action.legal)(state, self.seat)
        else:
            an_ability_frees = not ACTIONS.keys().isdisjoint(hooks)
            for action in _BOOK_ACTIONS if an_ability_frees else _FREE_BY_THE_BOOK:
                moves += action.legal(state, self.seat)
        for action in _GRANTED_ACTIONS if hooks else ():
            if type(action) in hooks:
                moves += action.legal(state, self.seat)
        moves.append(_END_TURN)
        return moves

    def check(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, AgreeStalemate) and state.options.solo:
            return Refusal("solo-cannot-draw", "K7")
        if action := ACTIONS.get(type(move)):
            return action.refusal(state, self.seat, move)
        return by_hand.refusal(state, self.seat, move) if isinstance(move, by_hand.ByHand) else None

    def apply(self, state: State, move: Move) -> None:
        if action := ACTIONS.get(type(move)):
            state.then(self)
            if state.players[self.seat].by_hand:
                state.then(by_hand.Lapse(self.seat))
            state.acted = True
            if not action.is_free(state, self.seat, move):
                state.actions -= 1
            for once_a_turn in _USED_UP_BY[type(move)]:
                if once_a_turn not in state.used:
                    state.used += (once_a_turn,)
            action.perform(state, self.seat, move)
        elif isinstance(move, by_hand.ByHand):
            state.then(self)
            by_hand.apply(state, self.seat, move)
        elif isinstance(move, AgreeStalemate):
            end_game(state, self.seat, "stalemate")
        elif isinstance(move, Resign):
            state.players[self.seat].resigned = True
            state.acted = True  # not a pass: those who stay get their full idle rounds
            abilities.refresh(state, self.seat)
            state.emit(Resigned, self.seat)
            self._pass_on(state)
        else:
            state.emit(TurnEnded, self.seat, state.actions)
            self._pass_on(state)

    def _pass_on(self, state: State) -> None:
        if state.players[self.seat].by_hand:
            by_hand.lapse(state, self.seat)
        playing = [seat for seat, player in enumerate(state.players) if not (player.resigned or player.exoglobal)]
        state.passes = 0 if state.acted else state.passes + 1
        if len(playing) < (state.options.players if state.options.solo else 2):
            end_game(state, self.seat, "resignation")
        elif state.options.solo:
            following = (self.seat + 1) % len(playing)
            state.then(_begin_turn(following, new_round=following <= self.seat))
            state.then(*reply(state))
        elif state.passes >= IDLE_ROUNDS * len(playing):
            end_game(state, self.seat, "stalemate")
        else:
            following = playing[bisect(playing, self.seat) % len(playing)]
            state.then(_begin_turn(following, new_round=following < self.seat))


# Steps are immutable and slow to make, and these two come round all the time.
_turn: Final = cache(Turn)
_begin_turn: Final = cache(BeginTurn)
