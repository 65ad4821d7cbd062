"""The slow-moving half of a position: what each seat has scored, and what each idea would add."""

from collections.abc import Hashable
from itertools import takewhile
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.endings import finishes, next_card_alike_ends, next_company_wins
from ptx_desktop.analysis.needs import ViablePairs, fundraised, viable_pairs
from ptx_desktop.analysis.rehearsal import impact_ways
from ptx_desktop.analysis.scores import Belief, holdings, win_chances
from ptx_desktop.bots.tuned.weights import Weights, impact_worths
from ptx_desktop.rules.components import COLOURS, SPHERES, Card, Colour, Ending, Sphere
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.problems import AnyProblem, NamedProblem
from ptx_desktop.rules.prices import barrier_cost, patent_value
from ptx_desktop.rules.regimes import DOMINANT_SPHERE, regime_of
from ptx_desktop.rules.state import SplayCard, State

_TOWARD_TYCOON: Final = (0.0, 0.0, 0.1, 0.4, 1.0, 1.0)  # by companies owned
_TOWARD_SINGULARITY: Final = (0.0, 0.0, 0.15, 0.7, 1.0)  # by the length of the Splay's last run
# What these take, in moves tried.
_STANDINGS_WORK: Final = 6
_SCORING_WORK: Final = 5
_PLAYING_OUT_WORK: Final = 3
_LINES_A_MOVE: Final = 3  # lines of impacts weighed
_MOST_WAYS_TO_END: Final = 16  # moves tried in playing out one ending


class Gain(NamedTuple):
    """What commercializing an idea would bring, or for the plurality card researching it."""

    worth: float
    win: float  # the chance of winning if it ends the game, and otherwise 0


class _Estimate(NamedTuple):
    """What can be said of an idea without regard to abilities."""

    worth: float
    founds: bool  # whether it offers a company that has a site
    unweighed: list[int]  # the lines whose impacts have no weight, and are left out of `worth`


def signature(state: State) -> Hashable:
    """Positions with the same signature may share their `Standings`."""
    return (
        *[(entry.card.number, entry.colour, entry.future_shock) for entry in state.splay],
        *state.companies.items(),
        *[player.problems for player in state.players],
    )


def ability_cards(state: State, seat: int) -> tuple[int, ...]:
    return tuple([held.card for held in state.players[seat].abilities.held])


class Standings:
    """Everything that follows from the Splay, the companies and the problems. `lateness` runs from 0 to 1.

    What abilities may bear on is asked of the engine again for each set of them.
    """

    def __init__(self, state: State, weights: Weights, beliefs: list[Belief], lateness: float, budget: Budget) -> None:
        budget.charge(_STANDINGS_WORK)
        self._weights, self._beliefs, self._budget = weights, beliefs, budget
        self._seats = seats = range(len(state.players))
        self._colours = [entry.colour for entry in state.splay]
        run = len(list(takewhile(lambda colour: colour == self._colours[-1], reversed(self._colours))))
        nearness = _TOWARD_SINGULARITY[min(run, len(_TOWARD_SINGULARITY) - 1)]
        self._singular_colour = self._colours[-1] if run > 1 and next_card_alike_ends(state) else None
        self._dominant = DOMINANT_SPHERE.get(state.regime)
        self._dominance = weights.dominant + weights.dominant_late * lateness
        self._shock_worth = weights.future_shock + weights.future_shock_late * nearness
        self._flat_worths = impact_worths(weights, self._shock_worth)
        self._held = holdings(state)
        self._companies = [len(state.companies_of(seat)) for seat in seats]
        self._unsolved = {state.pack.problem[name].sphere for name, copies in state.problems.items() if copies}
        self._steering: dict[tuple[int, Colour], float] = {}
        self._estimates: dict[tuple[int, int], _Estimate] = {}
        self._singularities: dict[tuple[int, int], float] = {}
        self._gains: dict[Hashable, dict[int, Gain]] = {}
        self._pairs: dict[Hashable, ViablePairs] = {}
        self._fundraisers: dict[Hashable, int] = {}
        unstaffed = state.copy()
        unstaffed.employees = {}
        self.barrier_costs = {sphere: barrier_cost(unstaffed, sphere) for sphere in SPHERES}
        self.resale = {colour: patent_value(state, None, colour) for colour in COLOURS}
        self.scored = [self._scored(state, seat) for seat in seats]

    def viable_pairs(self, state: State, seat: int) -> ViablePairs:
        player = state.players[seat]
        key = (seat, ability_cards(state, seat), player.think_tank, *player.patents.values())
        if key not in self._pairs:
            self._pairs[key] = viable_pairs(state, seat)
        return self._pairs[key]

    def capital_after_fundraiser(self, state: State, seat: int) -> int:
        player = state.players[seat]
        key = (player.capital, player.wealth, player.debt, ability_cards(state, seat))
        if key not in self._fundraisers:
            self._fundraisers[key] = fundraised(state, seat).players[seat].capital
        return self._fundraisers[key]

    def known_gains(self, state: State, seat: int) -> dict[int, Gain]:
        """Where to keep each `gain`, by the card's number, for as long as everyone's abilities are these."""
        return self._gains.setdefault((seat, *[ability_cards(state, holder) for holder in self._seats]), {})

    def gain(self, state: State, seat: int, card: Card) -> Gain:
        """For a card in the market of a position with these standings."""
        return self._idea_gain(state, seat, card) if card.kind == "idea" else self._ending_gain(state, seat, card)

    def _scored(self, state: State, seat: int) -> float:
        weights, companies = self._weights, self._companies[seat]
        shock = sum([entry.future_shock.count(seat) for entry in state.splay])
        worth = weights.company * companies + weights.tycoon * _TOWARD_TYCOON[companies] + self._shock_worth * shock
        for sphere, count in self._held[seat].items():
            worth += count * self._item(seat, sphere)
        return worth + weights.focus * max(self._held[seat].values())

    def _item(self, seat: int, sphere: Sphere) -> float:
        """The worth of a company or a problem."""
        worth = self._weights.item + self._weights.hidden * self._beliefs[seat].get(sphere, 0.0)
        return worth + self._dominance if sphere == self._dominant else worth

    def _idea_gain(self, state: State, seat: int, card: Card) -> Gain:
        if (seat, card.number) not in self._estimates:
            self._estimates[seat, card.number] = self._estimate(state, seat, card)
        worth, founds, unweighed = self._estimates[seat, card.number]
        for line in unweighed:
            worth += self._played_out(state, seat, card, line)
        if founds and next_company_wins(state, seat):
            return Gain(worth, 1.0)
        if self._singular_colour in card.colours:
            return Gain(worth, self._singularity_chance(state, seat, card))
        return Gain(worth, 0.0)

    def _estimate(self, state: State, seat: int, card: Card) -> _Estimate:
        self._budget.charge(len(card.impacts) // _LINES_A_MOVE)
        worth = self._weights.idea + max([self._steer(seat, colour) for colour in card.colours])
        founds, unweighed = False, []
        for index, line in enumerate(card.impacts):
            worths = []
            for impact in line:
                if (weighed := self._weigh(state, seat, impact)) is not None:
                    worths.append(weighed)
                    founds = founds or (isinstance(impact, Company) and weighed > 0)
            if worths:
                worth += max(worths)
            else:
                unweighed.append(index)
        return _Estimate(worth, founds, unweighed)

    def _weigh(self, state: State, seat: int, impact: Impact) -> float | None:
        """A quick worth for the common impacts. Any other is played out instead."""
        if (worth := self._flat_worths.get(type(impact))) is not None:
            return worth
        match impact:
            case NamedProblem(problem):
                return self._item(seat, impact.sphere_in(state.pack)) if state.problems[problem] else 0.0
            case AnyProblem():
                return max([self._item(seat, sphere) for sphere in self._unsolved], default=0.0)
            case Company():
                return self._company(state, seat, impact) if impact.site(state, seat).moves(state) else 0.0
            case _:
                return None

    def _company(self, state: State, seat: int, impact: Company) -> float:
        worth = self._item(seat, impact.sphere) + self._weights.company
        displaces_a_rival = state.companies.get(impact.brash or "", seat) != seat
        if displaces_a_rival:
            worth += worth / (len(state.players) - 1)
        owned = self._companies[seat]
        return worth + self._weights.tycoon * (_TOWARD_TYCOON[owned + 1] - _TOWARD_TYCOON[owned])

    def _played_out(self, state: State, seat: int, card: Card, line: int) -> float:
        """What a line of impacts does to the seat's companies and problems, against what it does to a rival's."""
        self._budget.charge(_PLAYING_OUT_WORK)
        held = holdings(next(impact_ways(state, seat, card, line, self._budget, lambda _state: None)))
        worth = 0.0
        for sphere in SPHERES:
            changes = [new[sphere] - old[sphere] for old, new in zip(self._held, held, strict=True)]
            own = changes.pop(seat)
            worth += (own - sum(changes) / len(changes)) * self._item(seat, sphere)
        return worth

    def _steer(self, seat: int, colour: Colour) -> float:
        """What showing this colour next would do to the seat's lead in the Dominant Sphere."""
        if (seat, colour) not in self._steering:
            dominant = DOMINANT_SPHERE.get(regime_of([*self._colours, colour]))
            change = self._lead(seat, dominant) - self._lead(seat, self._dominant)
            self._steering[seat, colour] = self._weights.steering * self._dominance * change
        return self._steering[seat, colour]

    def _lead(self, seat: int, sphere: Sphere | None) -> int:
        if sphere is None:
            return 0
        counts = [held[sphere] for held in self._held]
        return counts.pop(seat) - max(counts)

    def _singularity_chance(self, state: State, seat: int, card: Card) -> float:
        """Supposing that the seat covers every square of the card."""
        key = seat, len(card.squares)
        if key not in self._singularities:
            last = state.copy()
            last.splay.append(SplayCard(card, self._colours[-1], (seat,) * len(card.squares)))
            self._singularities[key] = self._win_chance(last, seat, "singularity")
        return self._singularities[key]

    def _ending_gain(self, state: State, seat: int, card: Card) -> Gain:
        moves = Budget(_MOST_WAYS_TO_END)
        chances = [self._win_chance(last, seat, ending) for ending, last in finishes(state, seat, card, moves)]
        self._budget.charge(_PLAYING_OUT_WORK * moves.used)
        return Gain(self._weights.tipping_point, max(chances, default=0.0))

    def _win_chance(self, last: State, seat: int, ending: Ending) -> float:
        """It empties the finance boards of `last`: they break ties, and will have changed by the time that it comes."""
        self._budget.charge(_SCORING_WORK)
        for player in last.players:
            player.capital = player.wealth = 0
        return win_chances(last, ending, self._beliefs)[seat]
