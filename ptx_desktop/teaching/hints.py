"""A good action for the seat that must decide, and the plan that goes with it, from that seat's view alone."""

from itertools import chain, takewhile
from typing import NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import Rehearsal, after, between_actions, inner_question, rehearse
from ptx_desktop.analysis.route_search import find_route
from ptx_desktop.analysis.routes import Action, Route, replayed
from ptx_desktop.analysis.scores import side_score
from ptx_desktop.analysis.tactics.positions import after_line, card_of
from ptx_desktop.analysis.tactics.trimming import trimmed
from ptx_desktop.analysis.tactics.turns import Threat, rivals
from ptx_desktop.analysis.tactics.ways import Scorer
from ptx_desktop.bots.answers import rivals_answers
from ptx_desktop.bots.judgement import WORK, known_chance
from ptx_desktop.bots.planning import RankedAction
from ptx_desktop.bots.vigilance import as_action, winning_way
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import with_spheres_of
from ptx_desktop.teaching.course import NOISE as NOISE
from ptx_desktop.teaching.course import choose_course, course_shown
from ptx_desktop.teaching.plain_actions import with_best_prizes
from ptx_desktop.teaching.plans import Answer, Lead, Plan, Role, changed_to, follow, goal_of, led_by, open_position
from ptx_desktop.teaching.steps import step_at
from ptx_desktop.teaching.threats import before_the_end, is_safe_after, risk_raised, threat_to


class Advice(NamedTuple):
    """The seat's moves to the end of one action, its chance of winning after them, and the action to follow."""

    moves: tuple[Move, ...]
    chance: float
    then: Move | None = None
    ending: Ending | None = None  # the one that the rest of the turn brings about
    wins: bool = False  # for certain, by that ending
    threat: Threat | None = None  # as the table stands
    stops: bool = False  # whether these moves take it away
    answer: Answer = "none"  # of the whole turn
    plan: Plan | None = None
    role: Role = "other"
    aside: Plan | None = None  # in a review, which has no plan: the idea that the moves lead to
    instead: Move | None = None  # begins a clearly better action, which the plan has overruled
    ties: bool = False  # whether its win may rest on the tie-break
    later: tuple[Move, ...] = ()  # the rest of the turn that it was judged by, which the next hint may not keep to
    risk: float = 0  # of losing to an unseen Exoglobal card, if these moves raise that


def advise(seen: State, plan: Plan | None = None, partners: Plan | None = None) -> Advice:
    """`seen` is the view of the seat to move, `plan` its last, and `partners` its partner's. Slow and wordless."""
    advice = _advice(seen, plan and plan._replace(partners_goal=goal_of(partners)), partners)
    advice = advice._replace(plan=advice.plan and advice.plan._replace(partners_goal=goal_of(partners)))
    is_named = (advice.threat and not advice.stops) or (advice.wins and not (advice.plan and advice.plan.finale))
    if advice.then and is_named:
        following = _next_hint(seen, advice, partners)
        is_decisive = following and (following.wins or following.stops) and following.moves != (EndTurn(),)
        return advice._replace(then=following.moves[0] if following and is_decisive else None)
    if _places_a_spare_cube(advice) and _goes_on(seen, advice.moves):
        following = _next_hint(seen, advice, partners)  # a reason must fit what that does with the cube
        if following:
            return advice._replace(then=advice.then and following.moves[0], later=following.moves + following.later)
    return advice


def _next_hint(seen: State, advice: Advice, partners: Plan | None) -> Advice | None:
    """The one after this, if it can be known now."""
    later = after_line(seen, advice.moves)
    if later.deck != seen.deck or not between_actions(later) or later.to_move != seen.to_move:
        return None
    later.pack = seen.pack
    return _advice(later, advice.plan, partners)


def _places_a_spare_cube(advice: Advice) -> bool:
    """One that the goal does not need."""
    goal = goal_of(advice.plan)
    claims = any(isinstance(move, Syndicate | Surge) and move.card != goal for move in advice.moves)
    return not advice.wins and (claims or (isinstance(advice.moves[0], Hire | Rehire) and advice.role != "step"))


def _advice(seen: State, plan: Plan | None, partners: Plan | None) -> Advice:
    shown, plan = plan, plan and follow(seen, plan)
    if plan and between_actions(seen) and (win := _plain_win(seen, plan.card, plan)):
        return _leading(seen, win)
    if win := winning_advice(seen):
        if not between_actions(seen):
            return win._replace(plan=plan)
        win = _with_winning_plan(seen, win, plan)
        return _leading(seen, (win.plan and _plain_win(seen, win.plan.card, plan)) or win)
    threat = threat_to(seen)
    threatened = threat is not None
    course = (None if threatened else course_shown(seen, shown)) or choose_course(seen, plan, threatened, partners)
    action, plan, role, instead = course
    if threat and not threat.sure and (last := before_the_end(seen, action, threat)) != action:
        action, role = last, "other"
    risk = 0 if threat else risk_raised(seen, action)
    advice = _with_sequel(seen, action, threat)._replace(plan=plan, role=role, instead=instead, risk=risk)
    return _leading(seen, advice) if between_actions(seen) else advice


def _leading(seen: State, advice: Advice) -> Advice:
    """With its action written into its plan, which shows it as the thing to do next."""
    if not advice.plan or advice.plan.lead:
        return advice
    card = card_of(seen, advice.moves[0])
    lead = Lead(advice.moves, advice.role, card, advice.wins, advice.threat, advice.answer, open_position(seen))
    return advice._replace(plan=advice.plan._replace(lead=lead._replace(risk=advice.risk)))


def winning_advice(seen: State) -> Advice | None:
    """The first action of a certain win in this turn, if there is one."""
    if not (way := winning_way(seen, WORK)):
        return None
    way = trimmed(seen, way, Budget(WORK))
    moves, later, chance = as_action(seen, way.moves, chance=1.0)
    if not later and (richer := with_best_prizes(seen, moves)) != moves and known_chance(seen, richer) == 1:
        moves = richer
    then = later[0] if later and later[0] != EndTurn() and _goes_on(seen, moves) else None
    return Advice(moves, chance, then, way.ending, wins=True, ties=_may_tie(seen, after_line(seen, moves + later)))


def _may_tie(seen: State, end: State) -> bool:
    if not end.result or end.result.ending == "tycoon":
        return False
    known, ending = with_spheres_of(end, seen), end.result.ending
    own = side_score(known, seen.turn, ending).known
    return any(side_score(known, rival, ending).most >= own for rival in rivals(known, seen.turn))


def _with_winning_plan(seen: State, win: Advice, old: Plan | None) -> Advice:
    """The win becomes the plan. One by passing, or by Easy's card, has no steps to show."""
    actions = _winning_actions(seen, win)
    route = replayed(seen, seen.turn, actions) if actions else None
    card = card_of(route.legs[-1].before, actions[-1][0]) if route and route.end.result else None
    if not route or not card or seen.slot_of(card) is None or not route.reaches(card):
        return win
    return _along(seen, win, old, card, route)


def _plain_win(seen: State, card: int, old: Plan | None) -> Advice | None:
    """A route to the card that wins for certain in this turn.

    It is easier to follow than the exact search's first find, and keeps a win that the search runs out of work to
    find again once cards have been drawn.
    """
    if seen.slot_of(card) is None or (old and old.card == card and not old.finale):
        return None
    route = find_route(seen, seen.turn, seen.pack.card[card], old.route if old and old.card == card else ())
    if not route or not (end := after_line(seen, chain(*route.moves))).result:
        return None
    if not Scorer(seen, seen.turn).way(end, card).certain:
        return None
    first, *later = route.moves
    win = Advice(first, 1.0, later[0][0] if later else None, end.result.ending, wins=True, ties=_may_tie(seen, end))
    return _along(seen, win, old, card, route)


def _along(seen: State, win: Advice, old: Plan | None, card: int, route: Route) -> Advice:
    pays = win.moves[0] == Fundraise() and not replayed(seen, seen.turn, route.moves[1:])
    role: Role = "step" if step_at(route, 0) else "money" if pays else "other"
    return win._replace(plan=led_by(changed_to(seen, old, card, route), route), role=role)


def _winning_actions(seen: State, win: Advice) -> tuple[Action, ...]:
    """As far as the end of the game or of the turn. Rivals give their first answer."""
    actions: list[Action] = []
    state = seen
    advice: Advice | None = win
    while advice and advice.moves != (EndTurn(),):
        actions.append(advice.moves if between_actions(state) else actions.pop() + advice.moves)
        state = after_line(state, advice.moves)
        while inner_question(state) and state.to_move != seen.turn:
            state = after(state, engine.legal_moves(state)[0])
        advice = winning_advice(state)
    return tuple(actions)


def with_sequel(seen: State, action: RankedAction) -> Advice:
    """Advice that also tells of the turn's later moves, unless they rest on a card not yet drawn."""
    return _with_sequel(seen, action, threat_to(seen))


def _with_sequel(seen: State, action: RankedAction, threat: Threat | None) -> Advice:
    moves, later, chance = action
    rehearsal, advice = rehearsed(seen, moves), Advice(moves, chance, later=later)
    if threat:
        stops = is_safe_after(seen, moves, threat) is True
        answers: dict[bool | None, Answer] = {
            True: "stops",
            None: "spoils",
            False: "none" if threat.sure else "accepts",
        }
        answer = answers[stops or is_safe_after(seen, moves + later, threat)]
        advice = advice._replace(threat=threat, stops=stops, answer="ends-first" if rehearsal.after.result else answer)
    if not later or isinstance(then := later[0], EndTurn) or not _goes_on(seen, moves):
        return advice
    known = isinstance(then, Commercialize) and seen.slot_of(then.card) is not None
    if engine.refusal(rehearsal.after, then) or (any(event.reveals for event in rehearsal.events) and not known):
        return advice
    result = rehearsed(seen, moves + later).after.result
    return advice._replace(then=then, ending=result.ending if result else None)


def remainder(advice: Advice, made: tuple[Move, ...]) -> Advice | None:
    """What is left of the advice after its first moves have been made, if anything is."""
    rest = advice.moves[len(made) :]
    return advice._replace(moves=rest) if made and rest and advice.moves[: len(made)] == made else None


def rehearsed(seen: State, moves: tuple[Move, ...]) -> Rehearsal:
    """Rivals answer as bots would. The end of the turn is left unplayed: what follows is not the seat's doing."""
    actions = takewhile(lambda move: not isinstance(move, EndTurn), moves)
    return rehearse(seen, actions, rivals_answers(seen.to_move))


def _goes_on(seen: State, moves: tuple[Move, ...]) -> bool:
    """Whether the seat has another action to take in this turn."""
    if isinstance(moves[0], EndTurn) or not (between_actions(seen) or inner_question(seen)):
        return False
    later = rehearsed(seen, moves).after
    return later.actions > 0 and later.to_move == seen.to_move and between_actions(later)
