"""The moves that take a certain win away from a rival."""

from collections.abc import Hashable
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.positions import card_of, fingerprint, next_turn, with_blanks
from ptx_desktop.analysis.tactics.search import Search
from ptx_desktop.analysis.tactics.turns import rivals, sure_loss
from ptx_desktop.analysis.tactics.ways import Scorer, Way, is_sure
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise, Fundraiser
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.actions.syndicate import BlackHeat, Syndicate
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import EndTurn

Line = tuple[Move, ...]

_CHECK_WORK: Final = 1500  # the most that is spent on whether one position is safe
_SELDOM_MATTER: Final = (Payment, Fundraiser, ResearchReward, BlackHeat)
_DANGER: Final = {False: 0, None: 1, True: 2}  # by whether the rival is then sure to win, which may be unknown


class Blocks(NamedTuple):
    """Lines that begin with different moves, and after which no rival has a certain win as the table stands.

    They are among the simplest that there are. `complete` is true only if there is proved to be none.
    """

    lines: tuple[Line, ...]
    complete: bool


class _Look(NamedTuple):
    """How far one pass goes."""

    actions: float
    every_answer: bool = False  # or just one to a question that seldom matters
    not_last: tuple[type[Move], ...] = ()
    never: tuple[type[Move], ...] = ()


# From the likeliest to everything. Blocks are seldom many, so the order decides whether the work suffices.
_PREPARATIONS: Final = (Fundraise, Hire, Rehire, Import, Placate, Syndicate)
_LOOKS: Final = (
    _Look(1),
    _Look(2, not_last=_PREPARATIONS),
    _Look(3, not_last=_PREPARATIONS, never=(Import,)),
    _Look(2, never=(Import,)),
    _Look(1, every_answer=True),
    _Look(float("inf"), every_answer=True),
)


def blocks(seen: State, budget: Budget, most: int = 12) -> Blocks:
    """For the seat whose turn it is, when `sure_loss` holds. To end the game with some chance is a block too."""
    return _Defence(seen, budget).run(most)


def best_answers(seen: State, budget: Budget) -> list[Move]:
    """For a seat that is asked something in a rival's turn: the answers that best deny it a certain win now."""
    moves, state = engine.legal_moves(seen), with_blanks(seen)
    dangers = []
    for move in moves:
        with budget.part(budget.limit // len(moves)) as part:
            dangers.append(_DANGER[Search(after(state, move), seen.turn, part, only_sure=True).run().sure])
    return [move for move, danger in zip(moves, dangers, strict=True) if danger == min(dangers)]


class _Defence:
    def __init__(self, seen: State, budget: Budget) -> None:
        self._root, self._seat, self._budget = with_blanks(seen), seen.turn, budget
        self._scorer = Scorer(seen, seen.turn)
        self._safe: dict[Hashable, bool] = {}
        self._failed: set[Hashable] = set()
        self._wins: list[Way] = []  # the rival's last certain win, which will usually work again
        self._complete = True

    def run(self, most: int) -> Blocks:
        lines: list[Line] = []
        for look in _LOOKS:
            self._failed.clear()
            for move in self._moves(self._root, look, look.actions):
                if (line := self._after(self._root, move, look, look.actions)) is not None:
                    lines.append(line)
                if len(lines) == most:
                    break
            if lines or self._budget.spent:
                return Blocks(tuple(lines), complete=False)
        return Blocks((), self._complete)

    def _moves(self, state: State, look: _Look, actions: float) -> list[Move]:
        moves = [move for move in engine.legal_moves(state) if card_of(state, move) != UNSEEN]
        if between_actions(state):
            left_out: tuple[type[Move], ...] = (EndTurn, *look.never, *(look.not_last if actions == 1 else ()))
            return [move for move in moves if not isinstance(move, left_out)]
        if not look.every_answer and isinstance(engine.question(state), _SELDOM_MATTER):
            return [Done()] if Done() in moves else moves[:1]
        return moves

    def _after(self, state: State, move: Move, look: _Look, actions: float) -> Line | None:
        if self._budget.spent:
            return None
        self._budget.charge()
        line = self._escape(after(state, move), look, actions - 1 if between_actions(state) else actions)
        return None if line is None else (move, *line)

    def _escape(self, state: State, look: _Look, actions: float) -> Line | None:
        if state.result:
            return None if self._scorer.way(state, None).loses else ()
        key = fingerprint(state)
        if (key, actions) in self._failed:
            return None
        if between_actions(state) and self._is_safe(state, key):
            return ()
        if state.to_move != self._seat:
            lines = [self._after(state, move, look, actions) for move in engine.legal_moves(state)]
            return None if None in lines else lines[0]
        if actions or not between_actions(state):
            for move in self._moves(state, look, actions):
                if (line := self._after(state, move, look, actions)) is not None:
                    return line
        self._failed.add((key, actions))
        return None

    def _is_safe(self, state: State, key: Hashable) -> bool:
        if key not in self._safe:
            with self._budget.part(_CHECK_WORK) as part:
                lost = self._is_lost(state, part)
            self._complete = self._complete and lost is not None
            self._safe[key] = lost is False
        return self._safe[key]

    def _is_lost(self, state: State, budget: Budget) -> bool | None:
        if state.options.solo:
            return sure_loss(state, self._seat, budget)
        if self._wins and is_sure([way for way in self._wins if self._still_works(state, way, budget)]):
            return True
        lost: bool | None = False
        for rival in rivals(state, self._seat):
            tactics = Search(next_turn(state, rival), rival, budget, only_sure=True).run()
            if tactics.sure:
                self._wins = list(tactics.ways)
                return True
            lost = None if tactics.sure is None else lost
        return lost

    def _still_works(self, state: State, way: Way, budget: Budget) -> bool:
        """Whether the same moves win as before, with nobody else asked anything."""
        position = next_turn(state, way.seat)
        for move in way.moves:
            if position.to_move != way.seat or engine.refusal(position, move) or card_of(position, move) == UNSEEN:
                return False
            budget.charge()
            engine.apply(position, move)
        if not position.result:
            return False
        again = Scorer(state, way.seat).way(position, way.card)
        return again.possible == way.possible and again.wins >= way.wins
