"""Plays an action and the best rest of its turn out, and says how two such lines differ."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.needs import funds, lacks, viable_pairs
from ptx_desktop.analysis.rehearsal import Played, Rehearsal, between_actions, inner_question, rehearse
from ptx_desktop.analysis.scores import holdings, lead, score
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.tactics.turns import Threat, sure_threat
from ptx_desktop.bots.answers import rivals_answers
from ptx_desktop.bots.judgement import WORK, best_action
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.components import Ending, Regime, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import winning_advice
from ptx_desktop.teaching.review.grades import Grade

Action = tuple[Move, ...]
# Profiles keep these names.
Kind = Literal[
    "missed-win", "allowed-win", "ending", "sphere", "points", "regime", "ideas", "viability", "work", "money"
]
_MOST_ACTIONS: Final = 8  # free ones included
_MEANS: Final = ("ideas", "viability", "work", "money")
_REAL_MONEY: Final = 2  # a smaller difference in funds explains nothing


class Outcome(NamedTuple):
    """Where a line leaves its seat as the turn ends. None of it rests on a card that the seat had not seen."""

    actions: tuple[Action, ...]
    ending: Ending | None
    threat: Threat | None  # a rival's certain win in its next turn
    points: int  # at a tipping point
    lead: int  # over the best that a rival is known to have
    prizes: int  # companies and problems
    regime: Regime
    sphere: Sphere | None  # its hidden one
    ready: frozenset[int]  # the ideas that it could commercialize
    syndicated: frozenset[int]
    pairs: int  # of colours that it can make viable
    employees: int
    funds: int

    @property
    def commercialized(self) -> set[int]:
        return {first.card for first, *_rest in self.actions if isinstance(first, Commercialize)}


def play_out(seen: State, first: Action) -> Outcome:
    """It stops short where the best action would be on a card not yet seen."""
    actions = [first]
    rehearsal = _rehearsed(seen, actions)
    while _goes_on(rehearsal, actions):
        now = _view_like(seen, rehearsal.after)
        action = (winning_advice(now) or best_action(now)).moves
        further = _rehearsed(seen, [*actions, action])
        if any(card_of(*played) in further.guessed for played in further.played):
            break
        actions, rehearsal = [*actions, action], further
    return _outcome(seen, tuple(actions), rehearsal.after)


def openings(seen: State, actions: Sequence[Action]) -> Iterator[Played]:
    """Each action's first move, with the position that it is made in."""
    for count, action in enumerate(actions):
        yield Played(_rehearsed(seen, actions[:count]).after, action[0])


def continued(match: Match, actions: Sequence[Action]) -> Match:
    """A copy of a match with a line played on, by the real decks. Rivals answer as they did in the rehearsal."""
    match = match.snapshot()
    answer = rivals_answers(match.state.turn)
    for move in (move for action in actions for move in action):
        if isinstance(move, EndTurn) or engine.refusal(match.state, move):
            break
        match.play(move)
        while inner_question(match.state) and (reply := answer(match.state)):
            match.play(reply)
    return match


def _rehearsed(seen: State, actions: Sequence[Action]) -> Rehearsal:
    """Short of ending the turn, since what follows is not the seat's doing."""
    moves = [move for action in actions for move in action if not isinstance(move, EndTurn)]
    return rehearse(seen, moves, rivals_answers(seen.turn))


def _view_like(seen: State, later: State) -> State:
    """The mover's own, or a spectator's."""
    return view(later, seen.turn if seen.players[seen.turn].hidden_sphere else None)


def _goes_on(rehearsal: Rehearsal, actions: list[Action]) -> bool:
    state = rehearsal.after
    has_action = between_actions(state) and state.turn == rehearsal.before.turn and state.actions > 0
    return has_action and actions[-1] != (EndTurn(),) and len(actions) < _MOST_ACTIONS


def _outcome(seen: State, actions: tuple[Action, ...], state: State) -> Outcome:
    seat = seen.turn
    known = {idea.card.number for _slot, idea in seen.ideas()}
    ideas = [idea for _slot, idea in state.ideas() if idea.card.number in known and idea.card.colours]
    threats = () if state.result else sure_threat(_view_like(seen, state), seat, Budget(WORK)).found
    points = [score(state, player, "tipping-point").known for player in range(len(state.players))]
    return Outcome(
        actions,
        state.result.ending if state.result else None,
        next((threat for threat in threats if _is_known(seen, threat, known)), None),
        points[seat],
        lead(state, seat, points),
        sum(holdings(state)[seat].values()),
        state.regime,
        state.players[seat].hidden_sphere,
        frozenset(idea.card.number for idea in ideas if not lacks(state, seat, idea.card)),
        frozenset(idea.card.number for idea in ideas if seat in idea.syndications),
        len(viable_pairs(state, seat).every),
        sum(seat in cubes for cubes in state.employees.values()),
        funds(state, seat),
    )


def _is_known(seen: State, threat: Threat, market: set[int]) -> bool:
    return threat.card is None or threat.card in market or threat.card in seen.exoglobal_deck


def differences(grade: Grade, played: Outcome, better: Outcome) -> list[Kind]:
    """What the better line has and the played one lacks, weightiest first. The first is the kind of mistake."""
    if grade.threw_a_win:
        return ["missed-win"]
    if played.ending or better.ending:
        return ["ending"]
    # Which of two ideas to syndicate is a matter of judgement, but syndicating none is a plain difference.
    more_syndicated = better.syndicated > played.syndicated and not isinstance(grade.moves[0], Syndicate)
    found: dict[Kind, bool] = {
        "allowed-win": played.threat is not None and better.threat is None,
        "sphere": better.sphere not in (None, played.sphere),
        "points": better.points > played.points and better.prizes > played.prizes,
        "regime": better.regime != played.regime and better.lead > played.lead,
        "ideas": bool(better.ready - played.ready or (more_syndicated and better.ready == played.ready)),
        "viability": better.pairs > played.pairs,
        "work": better.employees > played.employees,
        "money": better.funds >= played.funds + _REAL_MONEY,
    }
    # A line that has commercialized more has used its means up, which is no fault.
    spent = _MEANS if played.commercialized - better.commercialized else ()
    return [kind for kind, differs in found.items() if differs and kind not in spent]
