"""The slow-moving half of a position: what each seat has scored, and what each idea would add."""

from typing import Final

from ptx_desktop.bots.odds import Belief, Scores, chance_of_best, holdings
from ptx_desktop.bots.weights import Weights
from ptx_desktop.rules.components import COLOURS, DISKS, SPHERES, Card, Colour, Impact, Sphere
from ptx_desktop.rules.endings import SINGULARITY_RUN
from ptx_desktop.rules.losses import black_squares
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.regimes import DOMINANT_SPHERE, regime_of
from ptx_desktop.rules.state import State
from ptx_desktop.rules.viability import splay_pairs

Pair = frozenset[Colour]
Gain = tuple[float, float, bool]  # worth; the chance of winning if it ends the game, else 0; whether as a tycoon

_TOWARD_TYCOON: Final = (0.0, 0.0, 0.1, 0.4, 1.0, 1.0)  # by companies owned
_TOWARD_SINGULARITY: Final = (0.0, 0.0, 0.15, 0.7, 1.0)  # by the length of the Splay's last run


def signature(state: State) -> tuple[object, ...]:
    """Positions with the same signature may share their `Standings`."""
    return (
        *[(entry.card.number, entry.colour, entry.future_shock) for entry in state.splay],
        *state.companies.items(),
        *[player.problems for player in state.players],
    )


class Standings:
    """Everything that follows from the Splay, the companies and the problems. `late` runs from 0 to 1."""

    def __init__(self, state: State, w: Weights, guesses: list[Belief], late: float) -> None:
        self._state, self._w, self._guesses = state, w, guesses
        seats = range(len(state.players))
        self._colours = colours = [entry.colour for entry in state.splay]
        self._run = 0
        while self._run < min(len(colours), SINGULARITY_RUN - 1) and colours[-1 - self._run] == colours[-1]:
            self._run += 1
        self._dominant = DOMINANT_SPHERE.get(state.regime)
        self._dominance = w.dominant + w.dominant_late * late
        self._held = holdings(state)
        owners = list(state.companies.values())
        self._companies = [owners.count(seat) for seat in seats]
        cubes = [owner for entry in state.splay for owner in entry.future_shock]
        self._shock = [cubes.count(seat) for seat in seats]
        self._shock_worth = w.future_shock + w.future_shock_late * _TOWARD_SINGULARITY[self._run]
        self._pairs: dict[tuple[int, bool], set[Pair]] = {}
        self._steering: dict[tuple[int, Colour], float] = {}
        self.gains: list[dict[int, Gain]] = [{} for _ in seats]  # filled by `gain`
        self.resale = {colour: patent_value(state, None, colour) for colour in COLOURS}
        self.bare = [sum([b not in state.companies for b in state.pack.barriers[sphere]]) for sphere in SPHERES]
        self.scored = [self._scored(seat) for seat in seats]

    def pairs(self, state: State, seat: int) -> set[Pair]:
        """The Splay's pairs that are open to `seat`."""
        key = seat, "ignore-future-shock" in state.players[seat].abilities
        if key not in self._pairs:
            self._pairs[key] = splay_pairs(state, seat)
        return self._pairs[key]

    def gain(self, seat: int, card: Card) -> Gain:
        """What commercializing the card would bring, or for the plurality card researching it."""
        gain: Gain
        if card.kind != "idea":
            gain = self._w.tipping_point, self._ending_chance(seat, card), False
        else:
            worth = self._w.idea + max([self._steer(seat, colour) for colour in card.colours])
            for line in card.impacts:
                worth += max([self._impact(seat, impact) for impact in line])
            icons = (impact for line in card.impacts for impact in line)
            if self._companies[seat] == DISKS and any(i.kind == "company" and self._site(seat, i) for i in icons):
                gain = worth, 1.0, True
            elif self._run == SINGULARITY_RUN - 1 and self._colours[-1] in card.colours:
                gain = worth, self._shock_chance(seat, len(card.squares)), False
            else:
                gain = worth, 0.0, False
        self.gains[seat][card.number] = gain
        return gain

    def _scored(self, seat: int) -> float:
        w, held, companies = self._w, self._held[seat], self._companies[seat]
        worth = w.company * companies + w.tycoon * _TOWARD_TYCOON[companies] + self._shock_worth * self._shock[seat]
        for sphere, count in held.items():
            if count:
                worth += count * self._item(seat, sphere)
        return worth + w.focus * max(held.values())

    def _item(self, seat: int, sphere: Sphere) -> float:
        worth = self._w.item + self._w.hidden * self._guesses[seat].get(sphere, 0.0)
        return worth + self._dominance if sphere == self._dominant else worth

    def _impact(self, seat: int, impact: Impact) -> float:
        state, w = self._state, self._w
        match impact.kind:
            case "growth":
                return w.cube + w.money + w.funds
            case "problem":
                assert impact.problem
                return self._item(seat, state.pack.problem[impact.problem].sphere) * (
                    state.problems[impact.problem] > 0
                )
            case "wild-problem":
                return max((self._item(seat, sphere) for sphere in self._unsolved()), default=0.0)
            case "company" if self._site(seat, impact):
                assert impact.sphere
                owned = self._companies[seat]
                worth = self._item(seat, impact.sphere) + w.company
                if state.companies.get(impact.brash or "", seat) != seat:
                    worth += worth / (len(state.players) - 1)
                return worth + w.tycoon * (_TOWARD_TYCOON[owned + 1] - _TOWARD_TYCOON[owned])
            case "defusal":
                return self._shock_worth
            case "resilience":
                return w.cube / 2
            case "recession":
                return -w.cube / 2
            case "nuclear-exchange":
                assert impact.sphere
                losses = [self._nuclear_loss(owner, impact.sphere) for owner in range(len(state.players))]
                mine = losses.pop(seat)
                return (sum(losses) / len(losses) - mine) * self._item(seat, impact.sphere)
        return 0.0

    def _site(self, seat: int, impact: Impact) -> bool:
        assert impact.sphere
        pack, companies = self._state.pack, self._state.companies
        return companies.get(impact.brash or "", seat) != seat or any(
            barrier not in companies and pack.space[barrier].side in (impact.work, "dual")
            for barrier in pack.barriers[impact.sphere]
        )

    def _unsolved(self) -> set[Sphere]:
        return {problem.sphere for problem in self._state.pack.problems if self._state.problems[problem.id]}

    def _steer(self, seat: int, colour: Colour) -> float:
        """What showing this colour next would do to the seat's lead in the Dominant Sphere."""
        if (seat, colour) not in self._steering:
            dominant = DOMINANT_SPHERE.get(regime_of([*self._colours, colour]))
            change = self._lead(seat, dominant) - self._lead(seat, self._dominant)
            self._steering[seat, colour] = self._w.steering * self._dominance * change
        return self._steering[seat, colour]

    def _lead(self, seat: int, sphere: Sphere | None) -> int:
        if sphere is None:
            return 0
        counts = [held[sphere] for held in self._held]
        return counts.pop(seat) - max(counts)

    def _nuclear_loss(self, seat: int, sphere: Sphere) -> int:
        squares = black_squares(self._state)
        return min(len(squares) - squares.count(seat), self._held[seat][sphere])

    def _shock_chance(self, seat: int, extra: int) -> float:
        return chance_of_best([[(n + extra * (s == seat), 1.0)] for s, n in enumerate(self._shock)], seat)

    def _ending_chance(self, seat: int, card: Card) -> float:
        """The chance of winning by a tipping point or plurality now, after its nuclear exchanges."""
        state = self._state
        if card.kind == "tipping-point" and state.regime == "paradigm-shift":
            return self._shock_chance(seat, 0)
        icons = [impact for line in card.impacts for impact in line]
        wild = self._unsolved() if any(impact.kind == "wild-problem" for impact in icons) else set()
        scores: list[Scores] = []
        for owner, player in enumerate(state.players):
            held, guess = self._held[owner].copy(), self._guesses[owner]
            for impact in icons:
                if impact.kind == "nuclear-exchange" and impact.sphere:
                    held[impact.sphere] -= self._nuclear_loss(owner, impact.sphere)
            if card.kind == "plurality" and state.options.edition == "june":
                solved = [state.pack.problem[problem].sphere for problem in player.problems]
                held = {sphere: min(count, solved.count(sphere)) for sphere, count in held.items()}
                public = float(sum(held.values()))
            else:
                public = 2.0 * held[self._dominant] if self._dominant else 0.0
            public += player.exoglobal / 2
            picks = wild if owner == seat else ()
            possible = []
            for hidden, share in guess.items():
                bonus = max((2 * (pick == self._dominant) + (pick == hidden) for pick in picks), default=0)
                possible.append((public + held[hidden] + bonus, share))
            scores.append(possible)
        return chance_of_best(scores, seat)
