"""Makes Champion's action one that a learner can follow: it gives no points away, and is never idle."""

from typing import Final, get_args

from ptx_desktop.analysis.needs import workers
from ptx_desktop.analysis.race import has_face_up_card
from ptx_desktop.analysis.rehearsal import after, between_actions, distinct_answers
from ptx_desktop.analysis.routes import Action, replayed
from ptx_desktop.analysis.tactics.positions import after_line, with_blanks
from ptx_desktop.analysis.worth import Line, chance_at_end, finished, margin, own_points, possessions, standing
from ptx_desktop.bots.judgement import Judge
from ptx_desktop.bots.planning import RankedAction
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.syndicate import BlackHeat
from ptx_desktop.rules.components import Work
from ptx_desktop.rules.impacts import Choose
from ptx_desktop.rules.impacts.company import LoseCompany
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.impacts.nuclear import LoseProblem, NuclearExchange, NuclearLoss
from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

MOST_GIVEN_UP: Final = 0.03  # of winning chance, to take up a goal or to cover a square
_Scoring = Solve | Choose | Orient | Disrupt | LoseCompany | LoseProblem  # the choices that bear on the score


def plain_best(seen: State, judge: Judge, threatened: bool, shunned: frozenset[Move]) -> RankedAction:
    """Champion's action, unless it is idle, or gives points away for a reason that the coach could not name."""
    best = judge.best
    if not threatened and _is_idle_hire(seen, best.moves):
        move = best.later[0] if best.later else EndTurn()
        is_open = engine.refusal(seen, move) is None and move not in shunned
        sequel = judge.weigh((move,)) if is_open else best
        best = sequel if sequel.chance and best.chance - sequel.chance <= MOST_GIVEN_UP else best
    best = enriched(seen, judge, best, threatened)
    if threatened or not between_actions(seen) or not is_costly(seen, best.moves):
        return best
    quiet = [judge.weigh((move,)) for move in (Fundraise(), EndTurn()) if engine.refusal(seen, move) is None]
    return next((action for action in quiet if action.chance), best)


def _is_idle_hire(seen: State, moves: Action) -> bool:
    """Whether it takes no action, and hires an employee who has no work to do."""
    hire, seat = moves[0], seen.turn
    if not isinstance(hire, Hire | Rehire) or engine.takes_action(seen, hire):
        return False
    state, sphere = after_line(seen, moves), seen.pack.space[hire.space].sphere
    return all(one.space.id != hire.space for kind in get_args(Work) for one in workers(state, seat, sphere, kind))


def is_costly(seen: State, moves: Action) -> bool:
    """Whether it lowers the side's score by more than its best rival's, and the game goes on."""
    seat, route = seen.turn, None if moves == (EndTurn(),) else replayed(seen, seen.turn, (moves,))
    if not route or route.end.result:
        return False
    return standing(route.end, seat) < standing(seen, seat) and margin(route.end, seat) <= margin(seen, seat)


def enriched(seen: State, judge: Judge, action: RankedAction, threatened: bool) -> RankedAction:
    """With the choices that score most, unless they lose for certain or a threat must be met.

    Where the odds hardly differ, so do those for an Exoglobal, and all keep the most and cover a square that needs it.
    """
    if not threatened and seen.to_move == seen.turn and (moves := with_best_prizes(seen, action.moves)) != action.moves:
        action = richer if (richer := judge.weigh(moves)).chance else action
    if not threatened:
        action = _if_as_good(judge, action, with_best_prizes(seen, action.moves, is_thrifty=True))
    return _if_as_good(judge, action, _with_shield(seen, action.moves))


def _if_as_good(judge: Judge, action: RankedAction, moves: Action) -> RankedAction:
    other = action if moves == action.moves else judge.weigh(moves)
    return other if other.chance and action.chance - other.chance <= MOST_GIVEN_UP else action


def faces_exchange(seen: State, seat: int) -> bool:
    """Whether Easy's face-up card has a nuclear exchange in a sphere where the seat has something to lose."""
    lines = seen.pack.card[seen.exoglobal_deck[0]].impacts if has_face_up_card(seen) else ()
    strikes = (impact.sphere for line in lines for impact in line if isinstance(impact, NuclearExchange))
    return any(NuclearLoss(seat, seat, sphere, 1).at_risk(seen) for sphere in strikes)


def _with_shield(seen: State, moves: Action) -> Action:
    """As far as a black square that it would leave bare in the face of an exchange, which is covered instead."""
    state = with_blanks(seen)
    for index, move in enumerate(moves if faces_exchange(seen, seen.turn) else ()):
        if state.to_move != seen.turn or isinstance(move, EndTurn):
            break
        if isinstance(step := engine.question(state), BlackHeat) and move == Done():
            return (*moves[:index], Cover(step.card))
        state = after(state, move)
    return moves


def with_best_prizes(seen: State, moves: Action, is_thrifty: bool = False) -> Action:
    """The same action with the problems, sides of an OR and colours that lead by most. Its other choices stay.

    Of those that lead alike, a thrifty one leaves the side the most `possessions`.
    """
    seat = seen.to_move
    if seat is None or not any(isinstance(move, _Scoring) for move in moves):
        return moves
    if seat != seen.turn and not seen.players[seen.turn].exoglobal:  # the score rests on a rival's later choices
        return moves

    def choices(state: State, legal: list[Move]) -> list[Move]:
        same = [move for move in moves if move in legal]
        if isinstance(legal[0], _Scoring):
            return list(dict.fromkeys([*same, *distinct_answers(state, legal)]))
        return same[:1] or legal[-1:]

    def merit(line: Line) -> tuple[float, ...]:
        if line.state.result:
            return chance_at_end(line.state, seat), own_points(line.state, seat)
        kept = possessions(line.state, seat) if is_thrifty else ()
        return 0, margin(line.state, seat), standing(line.state, seat), *kept

    first = next(index for index, move in enumerate(moves) if isinstance(move, _Scoring))
    start, end = with_blanks(seen), _end_of(seen, seat, moves)
    if end is None:
        return moves
    for move in moves[:first]:
        while start.to_move != seat:
            start = after(start, engine.legal_moves(start)[0])
        start = after(start, move)
    ways = finished(Line(moves[:first], start), seat, choices)
    alike = (way for way in ways if bool(way.state.result) == bool(end.result))
    return max([Line(moves, end), *alike], key=merit).moves


def _end_of(seen: State, seat: int, moves: Action) -> State | None:
    """Of the action that these moves finish, which may be an Exoglobal's."""
    if seat == seen.turn:
        route = replayed(seen, seat, (moves,))
        return route.end if route else None
    return next(finished(Line((), after_line(seen, moves)), seat, lambda _state, legal: legal[:1])).state
