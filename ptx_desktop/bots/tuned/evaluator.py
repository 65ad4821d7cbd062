"""Each seat's chance of winning a position, from a sum of worths."""

from collections.abc import Hashable
from dataclasses import replace
from math import exp
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.scores import Belief, win_chances
from ptx_desktop.bots.beliefs import beliefs
from ptx_desktop.bots.evaluator import Breadth
from ptx_desktop.bots.tuned.openings import openings
from ptx_desktop.bots.tuned.prospects import NearEnding, Prospects
from ptx_desktop.bots.tuned.standings import Standings, signature
from ptx_desktop.bots.tuned.weights import TUNED, Weights
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State

_FULL_DECK: Final = 28
_LATE_WITHOUT_DECK: Final = 0.6  # how late the game is, from 0 to 1, once the deck is gone
_LATE_BY_ENDING_CARD: Final = 0.3  # and how much later for each card in the market that ends it
_IMMINENT: Final = 0.95  # the chance of an ending that its seat can reach before anyone else acts
_PATIENCE: Final = 36  # turns, after which a bot wants the game over
_RESTLESSNESS: Final = 0.02  # for each turn beyond
_MOST_RESTLESSNESS: Final = 0.9
_JUDGING_WORK: Final = 4  # judging a position takes about as long as trying this many moves


class TunedEvaluator:
    """An `Evaluator`. Unless it `watches_rivals`, their prospects stay as they were at `look_from`.

    Unless `patient`, it grows restless in a long game, and would rather risk an ending than go on.
    """

    def __init__(
        self,
        state: State,
        seat: int | None,
        budget: Budget,
        *,
        weights: Weights = TUNED,
        watches_rivals: bool = False,
        patient: bool = False,
    ) -> None:
        self._seat, self._budget, self._watches_rivals = seat, budget, watches_rivals
        self._beliefs = beliefs(state, weights.evidence)
        self._lateness = _lateness(state)
        self._restlessness = 0.0 if patient else _restlessness(state)
        self._weights = replace(
            weights,
            novelty=weights.novelty + self._restlessness,
            work=weights.work * (1 - self._restlessness),
            ability=weights.ability * (1 - self._restlessness),
        )
        self._known_standings: dict[Hashable, Standings] = {}
        self._guessed: frozenset[int] = frozenset()
        self._deck = len(state.deck)
        self._fixed_worths: dict[int, float] = {}  # for the seats whose prospects are not followed

    def look_from(self, state: State, guessed: frozenset[int]) -> None:
        self._guessed, self._deck = guessed, len(state.deck)
        self._budget.charge(_JUDGING_WORK)
        if state.options.solo:
            # An Exoglobal has no economy, and is taken to keep pace with the player's.
            worth = self._prospects(state, 0).worth
            self._fixed_worths = {seat: worth for seat, player in enumerate(state.players) if player.exoglobal}
        elif not self._watches_rivals:
            rivals = [seat for seat in range(len(state.players)) if seat != self._seat]
            self._fixed_worths = {seat: self._prospects(state, seat).worth for seat in rivals}

    def chances(self, state: State) -> list[float]:
        self._budget.charge(_JUDGING_WORK)
        if state.result:  # by what is believed, and not by the spheres that it was scored with
            return win_chances(state, state.result.ending, self._beliefs_in(state))
        return self._chances(state, bonus=0.0, patience=1.0)

    def value(self, state: State) -> float:
        """The seat's own chance, with a taste for new cards and, in a long game, for an end."""
        assert self._seat is not None
        if state.result:
            return self.chances(state)[self._seat]
        self._budget.charge(_JUDGING_WORK)
        novelty = self._weights.novelty * (self._deck - len(state.deck))
        return self._chances(state, bonus=novelty, patience=1 - self._restlessness)[self._seat]

    def danger(self, state: State) -> float:
        rivals = [seat for seat, player in enumerate(state.players) if seat != self._seat and not player.exoglobal]
        endings = [ending for seat in rivals for ending in self._prospects(state, seat).endings]
        return max((ending.chance for ending in endings if ending.steps < ACTIONS_PER_TURN), default=0.0)

    def openings(self, state: State, breadth: Breadth) -> list[Move]:
        self._budget.charge(3 * _JUDGING_WORK)
        return openings(state, self._prospects(state, state.turn), self._weights, self._guessed, breadth)

    def _prospects(self, state: State, seat: int) -> Prospects:
        return Prospects(state, seat, self._standings(state), self._weights, self._guessed)

    def _standings(self, state: State) -> Standings:
        key = (signature(state), self._hidden(state))
        standings = self._known_standings.get(key)
        if standings is None:
            standings = Standings(state, self._weights, self._beliefs_in(state), self._lateness, self._budget)
            self._known_standings[key] = standings
        return standings

    def _hidden(self, state: State) -> Sphere | None:
        return None if self._seat is None else state.players[self._seat].hidden_sphere

    def _beliefs_in(self, state: State) -> list[Belief]:
        hidden = self._hidden(state)
        return [{hidden: 1.0} if hidden and seat == self._seat else guess for seat, guess in enumerate(self._beliefs)]

    def _chances(self, state: State, bonus: float, patience: float) -> list[float]:
        weights, standings = self._weights, self._standings(state)
        odds, endings = [], {}
        for seat, player in enumerate(state.players):
            strength = standings.scored[seat]
            if seat in self._fixed_worths:
                strength += self._fixed_worths[seat]
            else:
                prospects = Prospects(state, seat, standings, weights, self._guessed)
                strength += prospects.worth
                if prospects.endings and not player.resigned:
                    endings[seat] = prospects.endings
            if seat == state.turn:
                strength += weights.tempo * state.actions
            if seat == self._seat:
                strength += bonus
            odds.append(0.0 if player.resigned else exp(weights.sharpness * strength))
        total = sum(odds) / patience
        chances = [share / total for share in odds]
        return self._with_endings(state, chances, endings) if endings else chances

    def _with_endings(self, state: State, chances: list[float], endings: dict[int, list[NearEnding]]) -> list[float]:
        """Blend in the endings that seats would like and are near to. Whoever acts sooner has the last word."""
        seats = state.seats_from_active()
        if not state.actions:
            seats.append(seats.pop(0))
        actions = state.actions or ACTIONS_PER_TURN
        for seat in reversed(seats):
            now = best = chances[seat]
            for ending in endings.get(seat, ()):
                if seat == seats[0] and ending.steps < actions:
                    likelihood = _IMMINENT
                elif ending.steps < ACTIONS_PER_TURN:
                    likelihood = self._weights.threat * (1 + ending.share) / 2
                else:
                    likelihood = self._weights.distant_threat * ending.share
                best = max(best, now + likelihood * (ending.chance - now))
            if best > now:
                chances = [other * (1 - best) / (1 - now) for other in chances]
                chances[seat] = best
        return chances


def _lateness(state: State) -> float:
    ending_cards = sum(idea.card.kind != "idea" for _slot, idea in state.ideas())
    return min(1.0, (1 - len(state.deck) / _FULL_DECK) * _LATE_WITHOUT_DECK + _LATE_BY_ENDING_CARD * ending_cards)


def _restlessness(state: State) -> float:
    turns_a_round = 2 if state.options.solo else len(state.players)
    return min(_MOST_RESTLESSNESS, _RESTLESSNESS * max(0, state.round * turns_a_round - _PATIENCE))
