"""What a seat's advice leaves to its partner's plan."""

from ptx_desktop.analysis.routes import Route
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.worth import Worth, worth
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.work import worker
from ptx_desktop.teaching.plans import Plan, goal_of


def spoiling_moves(seen: State, partners: Plan | None) -> frozenset[Move]:
    """The legal moves that research an idea which that plan needs, or move an employee that it does."""
    return frozenset(move for move in engine.legal_moves(seen) if _spoils(seen, move, partners))


def is_in_the_way(route: Route, seat: int, partners: Plan | None) -> bool:
    """Whether it takes what that plan needs, or counts on the same problem or regime. The sooner ending comes first."""
    if not partners or (route.end.result and not (partners.finale and len(partners.route) <= len(route.legs))):
        return False
    before = route.legs[-1].before
    gains = worth(before, route.end, seat)
    return (
        any(route.end.slot_of(card) is None or route.reaches(card) for card in partners.cards)
        or any(_spoils(leg.before, leg.moves[0], partners) for leg in route.legs)
        or shares_a_regime(gains, partners)
        or shares_a_problem(before, gains, partners)
    )


def gives_way(seen: State, plan: Plan, route: Route, partners: Plan | None) -> bool:
    """Whether a plan must be dropped because it takes the partner's goal. An ending is left to whoever is nearer."""
    if not partners or partners.status != "open" or partners.card not in plan.cards:
        return False
    is_at_hand = plan.card == partners.card and route.actions <= seen.actions
    if plan.finale:
        return not is_at_hand and partners.finale is not None and len(partners.route) < len(route.legs)
    return not (is_at_hand and seen.acted)


def shares_a_problem(seen: State, gains: Worth, partners: Plan) -> bool:
    """Whether a problem has too few chits for both."""
    theirs = partners.worth.problems if partners.status == "open" else ()
    return any(one in theirs and (*gains.problems, *theirs).count(one) > seen.problems[one] for one in gains.problems)


def shares_a_regime(gains: Worth, partners: Plan) -> bool:
    theirs = partners.worth
    return partners.status == "open" and gains.regime == theirs.regime and min(gains.swing, theirs.swing) > 0


def _spoils(state: State, move: Move, partners: Plan | None) -> bool:
    if not (partners and (goal := goal_of(partners)) and isinstance(move, Research | Commercialize)):
        return False
    if isinstance(move, Research) and card_of(state, move) in {goal, *partners.cards}:
        return True
    is_needed = any(getattr(moves[0], "source", None) == move.source for moves in partners.route)
    return is_needed and worker(state, state.turn, move.source) == partners.seat
