"""Each seat's chance of winning a position, as one seat can judge it."""

from dataclasses import replace
from math import exp
from typing import Final

from ptx_desktop.bots.odds import beliefs, final_chances
from ptx_desktop.bots.prospects import Prospects
from ptx_desktop.bots.standings import Standings, signature
from ptx_desktop.bots.weights import Weights
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State

_FULL_DECK: Final = 28
_IMMINENT: Final = 0.95  # the chance of an ending that its seat can reach before anyone else acts
_PATIENCE: Final = 36  # turns, after which a bot wants the game over
_RESTLESSNESS: Final = 0.02  # for each turn beyond


class Evaluator:
    """Judges for `seat`, and reads no Hidden Sphere but that seat's. A spectator's `seat` is None.

    Only a `wary` one follows what rivals could do next; otherwise they stay as they were at `look_from`.
    Unless `patient`, it grows restless in a long game, and would rather risk an ending than go on.
    `work` counts the outlooks that it has worked out, which is how searches measure their effort.
    """

    def __init__(self, state: State, seat: int | None, weights: Weights, wary: bool, patient: bool = False) -> None:
        self.seat, self.weights, self.wary = seat, weights, wary
        self.work = 0
        self.unknown: frozenset[int] = frozenset()
        self.guesses = beliefs(state, weights.tell)
        in_sight = sum(idea.card.kind != "idea" for idea in state.market if idea)
        self._late = min(1.0, (1 - len(state.deck) / _FULL_DECK) * 0.6 + 0.3 * in_sight)
        people = sum(not player.exoglobal for player in state.players)
        self._restless = 0.0 if patient else min(0.9, _RESTLESSNESS * max(0, state.round * max(people, 2) - _PATIENCE))
        if self._restless:
            calm = 1 - self._restless
            self.weights = replace(
                weights,
                novelty=weights.novelty + self._restless,
                work=weights.work * calm,
                ability=weights.ability * calm,
            )
        self._standings: dict[tuple[object, ...], Standings] = {}
        self._deck = len(state.deck)
        self._means: list[float] = []

    def look_from(self, state: State, unknown: frozenset[int]) -> None:
        """Begin a search here. The `unknown` cards were dealt by guesswork."""
        self.unknown, self._deck = unknown, len(state.deck)
        # An Exoglobal has no economy, and is taken to keep pace with the player's.
        self._means = [
            self.prospects(state, 0 if player.exoglobal else seat).worth
            if player.exoglobal or not (self.wary or seat == self.seat)
            else 0.0
            for seat, player in enumerate(state.players)
        ]

    def prospects(self, state: State, seat: int) -> Prospects:
        return Prospects(state, seat, self.standings(state), self.weights, self.unknown)

    def standings(self, state: State) -> Standings:
        key = (signature(state), self._hidden(state))
        standings = self._standings.get(key)
        if standings is None:
            standings = Standings(state.copy(), self.weights, self._knowing(state), self._late)
            self._standings[key] = standings
        return standings

    def value(self, state: State) -> float:
        """What a search maximizes: its own chance, with a taste for new cards and, in a long game, for an end."""
        assert self.seat is not None
        if state.result:
            return self.chances(state)[self.seat]
        novelty = self.weights.novelty * (self._deck - len(state.deck))
        return self._chances(state, novelty, 1 - self._restless)[self.seat]

    def chances(self, state: State) -> list[float]:
        return final_chances(state, self._knowing(state)) if state.result else self._chances(state, 0.0, 1.0)

    def _hidden(self, state: State) -> Sphere | None:
        return None if self.seat is None else state.players[self.seat].hidden_sphere

    def _knowing(self, state: State) -> list[dict[Sphere, float]]:
        hidden = self._hidden(state)
        return [{hidden: 1.0} if hidden and seat == self.seat else guess for seat, guess in enumerate(self.guesses)]

    def _chances(self, state: State, bonus: float, patience: float) -> list[float]:
        w, standings = self.weights, self.standings(state)
        odds, threats = [], {}
        for seat, player in enumerate(state.players):
            strength = standings.scored[seat]
            if player.exoglobal or not (self.wary or seat == self.seat):
                strength += self._means[seat]
            else:
                prospects = Prospects(state, seat, standings, w, self.unknown)
                self.work += 1
                strength += prospects.worth
                if prospects.endings and not player.resigned:
                    threats[seat] = prospects.endings
            if seat == state.turn:
                strength += w.tempo * state.actions
            if seat == self.seat:
                strength += bonus
            odds.append(0.0 if player.resigned else exp(w.sharpness * strength))
        total = sum(odds) / patience
        chances = [share / total for share in odds]
        return self._with_threats(state, chances, threats) if threats else chances

    def _with_threats(
        self, state: State, chances: list[float], threats: dict[int, list[tuple[float, float, int]]]
    ) -> list[float]:
        """Blend in the endings that seats would like and are near to. Whoever acts sooner has the last word."""
        w, count = self.weights, len(state.players)
        first = state.turn if state.actions else (state.turn + 1) % count
        actions = state.actions or ACTIONS_PER_TURN
        for offset in reversed(range(count)):
            seat = (first + offset) % count
            now = best = chances[seat]
            for chance, share, steps in threats.get(seat, ()):
                if offset == 0 and steps < actions:
                    likelihood = _IMMINENT
                elif steps < ACTIONS_PER_TURN:
                    likelihood = w.threat * (1 + share) / 2
                else:
                    likelihood = w.distant_threat * share
                best = max(best, now + likelihood * (chance - now))
            if best > now:
                chances = [other * (1 - best) / (1 - now) for other in chances]
                chances[seat] = best
        return chances
