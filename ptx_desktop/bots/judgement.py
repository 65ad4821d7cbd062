"""What hints and reviews say: Champion's own choices and chances, made exact wherever a win or a loss is certain.

Its guesses always fall the same way, so a review finds no fault with a hint.
"""

from random import Random
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions, guessed_cards, inner_question, with_cards_guessed
from ptx_desktop.analysis.scores import for_sides, shares
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.forecast import draws
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.search import Search as ExactSearch
from ptx_desktop.analysis.tactics.turns import sure_loss, threats
from ptx_desktop.analysis.tactics.ways import Scorer
from ptx_desktop.bots.levels import CHAMPION
from ptx_desktop.bots.planning import NEARLY_SURE, Planner, RankedAction
from ptx_desktop.bots.search import NARROW, Search, new_evaluator
from ptx_desktop.bots.vigilance import safest, winning_way
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

WORK: Final = 20_000  # for one exact question; only a turn with many free moves needs a tenth of it
_RESCUE_WORK: Final = 12_000  # to find a block after a move that is only being weighed
_FINISHING_WORK: Final = 300
_FAINT: Final = 0.02  # the most chance that is left in a block which was neither found nor ruled out
_SAFER_TRIED: Final = 4  # other actions, when the best leaves more risk than its estimate allows for
_SEED: Final = 0


class Comparison(NamedTuple):
    played: RankedAction
    best: RankedAction  # the same, if nothing better was found


def chances(view: State) -> tuple[float, ...]:
    """Each seat's chance of winning, from any seat's view or a spectator's. Partners both have the team's."""
    if view.result:
        return tuple(for_sides(view, shares(view.result)))
    if way := winning_way(view, WORK):
        return tuple(float(seat in view.options.side_of(way.seat)) for seat in range(len(view.players)))
    state = with_cards_guessed(view)
    known = [seat for seat, player in enumerate(view.players) if player.hidden_sphere]
    viewer, guessed = (
        new_evaluator(known[0] if known and tuple(known) == view.options.side_of(known[0]) else None),
        guessed_cards(view, state),
    )
    viewer.suspect(guessed)
    if step := inner_question(state):
        mover = new_evaluator(step.seat)
        mover.suspect(guessed)
        state = Search(step.seat, mover, Budget(_FINISHING_WORK)).next_actions(state, NARROW)[0].state
    return tuple(viewer.chances(state))


class Judge:
    """Champion's thinking for a seat to move that has no certain win. `best` may finish an action under way."""

    def __init__(self, view: State, shunned: frozenset[Move] = frozenset()) -> None:
        """It makes a `shunned` move only to end the game or to block a win."""
        self._view, self._planner = view, Planner(view, CHAMPION._replace(shunned=shunned), Random(_SEED))
        ranked = self._planner.ranked()
        best = safest(view, self._planner, ranked, WORK)
        self.best = _corrected(view, best, best.moves)
        if 0 < self.best.chance < best.chance and view.options.solo:
            others = [action.moves for action in ranked if action.moves != best.moves][:_SAFER_TRIED]
            rest = [(EndTurn(),)] if between_actions(view) else []
            self.best = max([self.best, *map(self.weigh, others + rest)], key=lambda one: one.chance)

    def estimate(self, moves: tuple[Move, ...]) -> RankedAction:
        """What `weigh` would say at best. It is quick, since it asks no exact question."""
        return self.best if moves == self.best.moves else self._planner.weigh(moves)

    def weigh(self, moves: tuple[Move, ...], line: tuple[Move, ...] = ()) -> RankedAction:
        """Another action, finished well if its moves stop short. Its `line` has any rivals' answers among them."""
        action = self.estimate(moves)
        return action if action is self.best else _corrected(self._view, action, line or action.moves)


def best_action(view: State) -> RankedAction:
    return Judge(view).best


def compare(view: State, moves: tuple[Move, ...], line: tuple[Move, ...], same_start: bool = False) -> Comparison:
    """An action that was played, against the `best_action` or the best with the same first move."""
    judge = Judge(view)
    played = judge.weigh(moves, line)
    other = judge.weigh(moves[:1]) if same_start and judge.best.moves[0] != moves[0] else judge.best
    return Comparison(played, max(played, other, key=lambda action: action.chance))


def _corrected(seen: State, action: RankedAction, line: tuple[Move, ...]) -> RankedAction:
    """Without a certain win beforehand, one that follows is the gift of a rival's answer, and is not counted on."""
    chance, is_unanswered = _exactly(seen, line)
    if chance == 0:
        return action._replace(chance=0.0)
    if is_unanswered:
        planned = after_line(seen, (*line, *action.later))
        is_unanswered = not planned.result and bool(sure_loss(planned, seen.turn, Budget(WORK)))
    most = _FAINT if is_unanswered else min(NEARLY_SURE, max(_FAINT, most_left(seen, line, action.later)))
    return action._replace(chance=min(action.chance, most))


def most_left(seen: State, line: tuple[Move, ...], later: tuple[Move, ...]) -> float:
    """The chance of outliving the Exoglobals' next card after an action, with or without the rest of its turn.

    It is exact, where an estimate has tried only a few cards.
    """
    whole = _outliving(seen, line + later)
    return max(whole, _outliving(seen, line)) if later and whole < NEARLY_SURE else whole


def _outliving(seen: State, moves: tuple[Move, ...]) -> float:
    if not seen.options.solo or seen.to_move != seen.turn:
        return 1
    if not between_actions(state := after_line(seen, moves)) or state.turn != seen.turn:
        return 1
    return 1 - sum(threat.chance for threat in threats(state, seen.turn, Budget(WORK)).found)


def known_chance(seen: State, line: tuple[Move, ...]) -> float | None:
    """The mover's chance after these moves, if it is 1 or 0 for certain. They may hold the rivals' answers."""
    return _exactly(seen, line)[0]


def _exactly(seen: State, line: tuple[Move, ...]) -> tuple[float | None, bool]:
    """That chance, and whether a rival is left a certain win to which no block is found."""
    seat, state = seen.to_move, after_line(seen, line)
    assert seat is not None
    if isinstance(line[0], EndTurn):
        return _chance_at_turns_end(state), False
    # A spectator's view does not show the mover's Hidden Sphere, and a win that some sphere makes certain must do.
    if ExactSearch(state, seat, Budget(WORK), only_sure=True).run().ways or _wins_by_easys_card(state, seat):
        return 1.0, False
    if state.result:
        return 0.0 if Scorer(seen, seat).way(state, None).loses else None, False
    if state.to_move != state.turn:
        return None, False
    if state.turn != seat:
        return float(seat in state.options.side_of(state.turn)) if winning_way(state, WORK) else None, False
    if not sure_loss(state, seat, Budget(WORK)):
        return None, False
    found = blocks(state, Budget(_RESCUE_WORK), most=1)
    return 0.0 if found.complete else None, not found.lines


def _wins_by_easys_card(state: State, seat: int) -> bool:
    return state.options.solo == "easy" and state.to_move == seat and winning_way(state, WORK) is not None


def _chance_at_turns_end(state: State) -> float | None:
    if state.options.solo:
        coming = list(draws(state, Budget(WORK)))
        if coming and all(draw.way and draw.way.certain for draw in coming):
            return 1.0
    elif (ended := after(state, EndTurn())).result:
        way = Scorer(state, state.turn).way(ended, None)
        return way.chance if way.certain or way.loses else None
    return 0.0 if sure_loss(state, state.turn, Budget(WORK)) else None
