"""The sequence of play (D, K5)."""

from dataclasses import dataclass
from typing import Any, Final

from ptx_desktop.rules import abilities
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.actions.commercialize import CommercializeAction
from ptx_desktop.rules.actions.fundraise import FundraiseAction
from ptx_desktop.rules.actions.hire import HireAction
from ptx_desktop.rules.actions.imports import ImportAction
from ptx_desktop.rules.actions.placate import PlacateAction
from ptx_desktop.rules.actions.research import ResearchAction
from ptx_desktop.rules.actions.special import ChangeSphereAction, SwapSplayAction, TurnSplayAction
from ptx_desktop.rules.actions.syndicate import SyndicateAction
from ptx_desktop.rules.endings import end_game
from ptx_desktop.rules.exoglobals import ExoglobalTurn, phasing_exoglobal
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.rules.steps import Decision, Task

IDLE_ROUNDS: Final = 2  # house rule: so many rounds in which nobody acts are a stalemate

_END_TURN: Final = m.EndTurn()
_HIRE: Final = HireAction()
ACTIONS: Final[dict[type[m.Move], Action[Any]]] = {
    m.Fundraise: FundraiseAction(),
    m.Syndicate: SyndicateAction(),
    m.Commercialize: CommercializeAction(),
    m.Hire: _HIRE,
    m.Rehire: _HIRE,
    m.Research: ResearchAction(),
    m.Placate: PlacateAction(),
    m.Import: ImportAction(),
    m.TurnSplayCard: TurnSplayAction(),
    m.SwapSplayCards: SwapSplayAction(),
    m.HideSphere: ChangeSphereAction(),
}
_EACH_ACTION: Final = tuple(dict.fromkeys(ACTIONS.values()))


@dataclass(frozen=True)
class BeginTurn(Task):
    """Hand the turn to `seat`, in a new round if the table has gone round."""

    name = "begin-turn"
    new_round: bool = False

    def run(self, state: State) -> None:
        state.round += self.new_round
        state.turn = self.seat
        state.actions = ACTIONS_PER_TURN
        state.used = ()
        state.acted = False
        state.facing = None
        state.then(Turn(self.seat))
        state.emit("turn-began", "D", self.seat, amount=state.round)


@dataclass(frozen=True)
class Turn(Decision):
    """Take up to two actions and any free ones, then end the turn (F)."""

    name = "turn"
    rule = "D"
    answers = (*ACTIONS, m.EndTurn, m.Resign, m.AgreeStalemate)

    def settle(self, state: State) -> bool:
        """Only the player ends a turn, even when nothing else is left."""
        return False

    def moves(self, state: State) -> list[m.Move]:
        moves: list[m.Move] = []
        for action in _EACH_ACTION:
            moves += action.legal(state, self.seat)
        moves.append(_END_TURN)
        return moves

    def check(self, state: State, move: m.Move) -> Refusal | None:
        if isinstance(move, m.AgreeStalemate) and state.options.solo:
            return Refusal("solo-cannot-draw", "K7")
        action = ACTIONS.get(type(move))
        return action.refusal(state, self.seat, move) if action else None

    def apply(self, state: State, move: m.Move) -> None:
        if action := ACTIONS.get(type(move)):
            state.then(self)
            state.acted = True
            state.actions -= not action.is_free(state, self.seat, move)
            action.perform(state, self.seat, move)
        elif isinstance(move, m.AgreeStalemate):
            end_game(state, self.seat, "stalemate")
        elif isinstance(move, m.Resign):
            state.players[self.seat].resigned = True
            state.acted = True  # not a pass: those who stay get their full idle rounds
            abilities.refresh(state, self.seat)
            state.emit("resigned", "I1", self.seat)
            self._pass_on(state)
        else:
            state.emit("turn-ended", "D", self.seat, amount=state.actions)
            self._pass_on(state)

    def _pass_on(self, state: State) -> None:
        playing = [seat for seat, player in enumerate(state.players) if not (player.resigned or player.exoglobal)]
        state.passes = 0 if state.acted else state.passes + 1
        if len(playing) < (1 if state.options.solo else 2):
            end_game(state, self.seat, "resignation")
        elif state.options.solo:
            state.then(ExoglobalTurn(phasing_exoglobal(state)), BeginTurn(self.seat, new_round=True))
        elif state.passes >= IDLE_ROUNDS * len(playing):
            end_game(state, self.seat, "stalemate")
        else:
            following = next((seat for seat in playing if seat > self.seat), playing[0])
            state.then(BeginTurn(following, new_round=following < self.seat))
