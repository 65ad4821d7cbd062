"""Looks for a seat's moves that lead, within its turn, to a position of some kind. The likeliest are tried first."""

from collections.abc import Callable, Hashable
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.positions import card_of, fingerprint, with_blanks
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise, Fundraiser
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research, ResearchReward
from ptx_desktop.rules.actions.syndicate import BlackHeat, Syndicate
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import EndTurn

Line = tuple[Move, ...]
Test = Callable[[State, Budget], bool | None]  # of a position between actions, or a finished game; None is unknown

_TEST_WORK: Final = 1500  # the most that is spent on one position
# A large budget tests a few positions at length instead, and is content with some that stay unknown even so.
_LONG_TEST_WORK: Final = 15_000
_LONG_TESTS: Final = 5
_ENOUGH_HOPES: Final = 3
# Any pass but the last two may use one part in so many of the work, in all and on one first move.
_PASS_SHARE: Final = 2
_MOVE_SHARE: Final = 10
_SELDOM_MATTER: Final = (Payment, Fundraiser, ResearchReward, BlackHeat)
_PREPARATIONS: Final = (Fundraise, Hire, Rehire, Import, Placate, Syndicate)


class Lines(NamedTuple):
    """Some of the simplest lines, each beginning with another move. `complete` means that there is surely none."""

    lines: tuple[Line, ...]
    complete: bool
    hopeful: tuple[Line, ...] = ()  # with no such line, those whose long test ran out of work


class _Look(NamedTuple):
    """How far one pass goes."""

    actions: float
    every_answer: bool = False  # or just one to a question that seldom matters
    only_opened: bool = False  # its last action is one that the earlier ones made possible
    not_last: tuple[type[Move], ...] = ()
    never: tuple[type[Move], ...] = ()


_LOOKS: Final = (
    _Look(0),  # only the action under way
    _Look(1),
    _Look(2, only_opened=True, not_last=(Import,)),
    _Look(2, not_last=_PREPARATIONS),
    _Look(3, not_last=_PREPARATIONS, never=(Import,)),
    _Look(2, never=(Import,)),
    _Look(1, every_answer=True),
    _Look(2, every_answer=True, only_opened=True, never=(Import, Fundraise)),
    _Look(2, every_answer=True, only_opened=True, not_last=_PREPARATIONS, never=(Import,)),
    _Look(2),
    _Look(float("inf"), every_answer=True),
)


def _aim(state: State, move: Move) -> Hashable:
    """The same for two actions that differ only in which employee does the work."""
    return (move.verb, card_of(state, move)) if isinstance(move, Commercialize | Research) else move


class LineSearch:
    """For the seat whose turn it is. A line must work whatever a rival answers, and holds one such answer."""

    def __init__(self, seen: State, budget: Budget, test: Test) -> None:
        self._root, self._seat, self._budget, self._test = with_blanks(seen), seen.turn, budget, test
        self._tested: dict[Hashable, bool] = {}
        self._failed: set[Hashable] = set()
        self._complete, self._limit = True, budget.limit
        self._path: list[Move] = []
        self._hopeful: list[Line] = []
        self._long_tests = _LONG_TESTS if budget.limit > _LONG_TESTS * _LONG_TEST_WORK else 0
        self._open = {_aim(self._root, move) for move in engine.legal_moves(self._root)}

    def run(self, most: int) -> Lines:
        lines: list[Line] = []
        for look in _LOOKS:
            self._failed.clear()
            is_last, limit = look in _LOOKS[-2:], self._budget.limit
            end = min(limit, self._budget.used + limit // _PASS_SHARE)
            for move in self._moves(self._root, look, look.actions):
                self._limit = limit if is_last else min(end, self._budget.used + limit // _MOVE_SHARE)
                if (line := self._after(self._root, move, look, look.actions)) is not None:
                    lines.append(line)
                if len(lines) == most:
                    break
            if lines:
                return Lines(tuple(lines), complete=False)
            if self._budget.spent:
                break
        return Lines((), self._complete and not self._budget.spent, tuple(self._hopeful))

    def _moves(self, state: State, look: _Look, actions: float) -> list[Move]:
        if between_actions(state) and not actions:
            return []
        moves = [move for move in engine.legal_moves(state) if card_of(state, move) != UNSEEN]
        if between_actions(state):
            left_out: tuple[type[Move], ...] = (EndTurn, *look.never, *(look.not_last if actions == 1 else ()))
            moves = [move for move in moves if not isinstance(move, left_out)]
            if look.only_opened and actions == 1:
                return [move for move in moves if _aim(state, move) not in self._open]
            return moves
        if not look.every_answer and isinstance(step := engine.question(state), _SELDOM_MATTER):
            if isinstance(step, Fundraiser):  # ever more cubes, syndications last
                return [Done(), *moves[-2:-1]]
            return [Done()] if Done() in moves else moves[:1]
        return moves

    def _after(self, state: State, move: Move, look: _Look, actions: float) -> Line | None:
        if self._budget.used >= self._limit or len(self._hopeful) == _ENOUGH_HOPES:
            return None
        self._budget.charge_for(state, move)
        self._path.append(move)
        line = self._line_from(after(state, move), look, actions - 1 if between_actions(state) else actions)
        self._path.pop()
        return None if line is None else (move, *line)

    def _line_from(self, state: State, look: _Look, actions: float) -> Line | None:
        key = fingerprint(state)
        is_on_the_way = look.only_opened and actions  # an earlier pass has tested it, or found that too costly
        if (state.result or (between_actions(state) and not is_on_the_way)) and self._passes(state, key):
            return ()
        if state.result or (key, actions) in self._failed:
            return None
        if state.to_move != self._seat:
            lines = [self._after(state, move, look, actions) for move in engine.legal_moves(state)]
            if None in lines and any(lines) and state.to_move in state.options.side_of(self._seat):
                self._complete = False  # a partner may well give the answer that works
            return None if None in lines else lines[0]
        for move in self._moves(state, look, actions):
            if (line := self._after(state, move, look, actions)) is not None:
                return line
        self._failed.add((key, actions))
        return None

    def _passes(self, state: State, key: Hashable) -> bool:
        if key not in self._tested:
            with self._budget.part(_LONG_TEST_WORK if self._long_tests else _TEST_WORK) as part:
                passes = self._test(state, part)
            self._complete = self._complete and passes is not None
            if self._long_tests and part.used > _TEST_WORK:
                self._long_tests -= 1
                self._hopeful += [tuple(self._path)] if passes is None else []
            self._tested[key] = bool(passes)
        return self._tested[key]
