"""What hints and reviews need: chances of winning, and actions in order of merit."""

from functools import partial
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import guessed_cards, inner_question, with_cards_guessed
from ptx_desktop.analysis.scores import shares
from ptx_desktop.bots.evaluator import NARROW, USUAL, WIDE, EvaluatorFactory
from ptx_desktop.bots.search import Search, ValuedLine
from ptx_desktop.bots.tuned.evaluator import TunedEvaluator
from ptx_desktop.bots.tuned.weights import CALIBRATED
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State

_CHANCES_WORK: Final = 800
_RANKING_WORK: Final = 6000
_GRADING_WORK: Final = 2200
_ALTERNATIVES: Final = 6  # the actions that one played is compared with
_JUDGE: Final[EvaluatorFactory] = partial(TunedEvaluator, weights=CALIBRATED, watches_rivals=True, patient=True)


class RankedAction(NamedTuple):
    """The mover's moves to the end of one action, the best rest of its turn, and its chance of winning after both."""

    moves: tuple[Move, ...]
    later: tuple[Move, ...]
    chance: float


class Comparison(NamedTuple):
    played: RankedAction
    best: RankedAction  # the same, if nothing better was found


def chances(view: State, seed: int) -> tuple[float, ...]:
    """Each seat's chance of winning, from any seat's view or a spectator's. They add up to 1."""
    if view.result:
        return tuple(shares(view.result))
    dealt, budget = with_cards_guessed(view, seed), Budget(_CHANCES_WORK)
    search = Search.begin(view, dealt, _JUDGE, budget)
    state = search.next_actions(dealt, NARROW)[0].state if inner_question(dealt) else dealt
    state = search.play_turn(state, USUAL)
    known = [seat for seat, player in enumerate(view.players) if player.hidden_sphere]
    viewer = _JUDGE(view, known[0] if len(known) == 1 else None, budget)
    viewer.look_from(state, guessed_cards(view, dealt))
    return tuple(viewer.chances(state))


def best_action(view: State, seed: int) -> RankedAction:
    """For the seat to move; in the middle of an action, the best way to finish it. Ending the turn counts as one."""
    state = with_cards_guessed(view, seed)
    search = Search.begin(view, state, _JUDGE, Budget(_RANKING_WORK))
    actions = [_followed(search, line) for line in search.next_actions(state, WIDE)]
    return max(actions, key=lambda action: action.chance)


def compare(view: State, seed: int, moves: tuple[Move, ...]) -> Comparison:
    """An action that was played, against the most promising few. If its moves stop short it is finished well."""
    state = with_cards_guessed(view, seed)
    search = Search.begin(view, state, _JUDGE, Budget(_GRADING_WORK))
    played = _followed(search, search.replay(state, moves))
    lines = search.next_actions(state, WIDE)[:_ALTERNATIVES]
    others = [_followed(search, line) for line in lines if line.moves != played.moves]
    return Comparison(played, max([played, *others], key=lambda action: action.chance))


def _followed(search: Search, action: ValuedLine) -> RankedAction:
    turn = search.to_turn_end(action, USUAL)
    return RankedAction(action.moves, turn.moves[len(action.moves) :], turn.value)
