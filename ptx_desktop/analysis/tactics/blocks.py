"""The moves that take a certain win away from a rival."""

from collections.abc import Hashable
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, inner_question
from ptx_desktop.analysis.tactics.lines import Lines, LineSearch
from ptx_desktop.analysis.tactics.positions import card_of, next_turn, with_blanks
from ptx_desktop.analysis.tactics.search import Search
from ptx_desktop.analysis.tactics.turns import rivals, sure_loss
from ptx_desktop.analysis.tactics.ways import Scorer, Way, is_sure
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import UNSEEN, State

_DANGER: Final = {False: 0, None: 1, True: 2}  # by whether the rival is then sure to win, which may be unknown
_WINS_KEPT: Final = 8


def blocks(seen: State, budget: Budget, most: int = 12) -> Lines:
    """For the seat whose turn it is: lines after which no rival has a certain win as the table stands.

    To end the game with some chance of winning is a block too.
    """
    return LineSearch(seen, budget, _Watch(seen).is_safe).run(most)


def best_answers(seen: State, budget: Budget) -> list[Move]:
    """For a seat that is asked something in a rival's turn: the answers that best deny it a certain win now."""
    moves, state = engine.legal_moves(seen), with_blanks(seen)
    dangers = []
    for move in moves:
        with budget.part(budget.limit // len(moves)) as part:
            dangers.append(_DANGER[Search(after(state, move), seen.turn, part, only_sure=True).run().sure])
    return [move for move, danger in zip(moves, dangers, strict=True) if danger == min(dangers)]


class _Watch:
    """Remembers the rivals' last few certain wins. One of them will usually work again, and spare a search."""

    def __init__(self, seen: State) -> None:
        self._seat, self._scorer = seen.turn, Scorer(seen, seen.turn)
        self._wins: list[tuple[Way, ...]] = []  # the latest to work is first
        self._scorers: dict[Hashable, Scorer] = {}

    def is_safe(self, state: State, budget: Budget) -> bool | None:
        if state.result:
            return not self._scorer.way(state, None).loses
        if state.options.solo:
            lost = sure_loss(state, self._seat, budget)
            return None if lost is None else not lost
        turns = {rival: next_turn(state, rival) for rival in rivals(state, self._seat)}
        for ways in self._wins:
            if is_sure([way for way in ways if self._still_works(turns[way.seat], way, budget)]):
                self._remember(ways)
                return False
        complete = True
        for rival, turn in turns.items():
            tactics = Search(turn, rival, budget, only_sure=True).run()
            if tactics.sure:
                self._remember(tactics.ways)
                return False
            complete = complete and tactics.complete
        return True if complete else None

    def _remember(self, ways: tuple[Way, ...]) -> None:
        self._wins = [ways, *(others for others in self._wins if others is not ways)][:_WINS_KEPT]

    def _still_works(self, turn: State, way: Way, budget: Budget) -> bool:
        """Whether the same moves win as before. Once another seat is asked something, the rest is searched."""
        position = turn.copy()
        for move in way.moves:
            if position.to_move != way.seat and inner_question(position):
                return bool(Search(position, way.seat, budget, only_sure=True).run().sure)
            if position.to_move != way.seat or engine.refusal(position, move) or card_of(position, move) == UNSEEN:
                return False
            budget.charge()
            engine.apply(position, move)
        if not position.result:
            return False
        key = (way.seat, *(player.hidden_sphere for player in turn.players))
        if key not in self._scorers:
            self._scorers[key] = Scorer(turn, way.seat)
        again = self._scorers[key].way(position, way.card)
        return again.possible == way.possible and again.wins >= way.wins
