"""The slow-moving half of a position: what each seat has scored, and what each idea would add."""

from collections.abc import Hashable, Sequence
from itertools import product
from math import prod
from typing import Final, get_args

from ptx_desktop.analysis.beliefs import beliefs_of
from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.features.numbers import PERCENT, Finale, Prize, Scored, counts, packed
from ptx_desktop.analysis.race import newest_run
from ptx_desktop.analysis.rehearsal import after_steps, completions
from ptx_desktop.analysis.scores import Belief, holdings, points
from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.components import COLOURS, DISKS, Card, Colour, Ending, Regime, Sphere
from ptx_desktop.rules.endings import SINGULARITY_RUN
from ptx_desktop.rules.impacts import Impact, impact_steps
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.nuclear import NuclearExchange, black_squares
from ptx_desktop.rules.impacts.problems import AnyProblem, NamedProblem
from ptx_desktop.rules.regimes import DOMINANT_SPHERE, regime_of
from ptx_desktop.rules.state import TEAM, Idea, SplayCard, State

REGIMES: Final[tuple[Regime, ...]] = get_args(Regime)
_OTHER_ENDINGS: Final[tuple[Ending, ...]] = ("singularity", "plurality")
_WAYS_TO_END: Final = 8  # moves tried in playing out one card's ending
_CLEAR_LEAD: Final = 5  # points; a greater lead is described as this
_AT_THE_END: Final = (Ability.nuclear_shield, Privilege.NO_RIVAL_TYCOON)  # the hooks that bear on a `Finale`
_GOES_ON: Final = packed(Finale())
_TYCOON: Final = packed(Finale(ends=1, chance=PERCENT, lead=_CLEAR_LEAD * PERCENT))


def signature(state: State) -> Hashable:
    """Positions with the same signature may share their `Standings`."""
    return (
        *[(entry.card.number, entry.colour, entry.future_shock) for entry in state.splay],
        *state.companies.items(),
        *[player.problems for player in state.players],
        *[len(player.abilities.using(hook)) for player in state.players for hook in _AT_THE_END],
    )


def finales(state: State, ending: Ending, beliefs: Sequence[Belief]) -> list[Finale]:
    """How this ending would go now for each seat. A tie counts half, since the boards that break it will change."""
    spreads: list[dict[int, float]] = [{} for _ in beliefs]  # each seat's chance of each score
    for seat, (belief, spread) in enumerate(zip(beliefs, spreads, strict=True)):
        for sphere, chance in belief.items():
            score = points(state, seat, ending, sphere)
            spread[score] = spread.get(score, 0.0) + chance
    if state.options.team:
        spreads[: len(TEAM)] = [_added(*spreads[: len(TEAM)])] * len(TEAM)
    means = [sum([score * chance for score, chance in spread.items()]) for spread in spreads]
    found = []
    for seat, spread in enumerate(spreads):
        side = state.options.side_of(seat)
        rivals = spreads[: side[0]] + spreads[side[-1] + 1 :]
        if state.options.team and seat not in TEAM:
            del rivals[0]  # the team is one rival
        tie = 0.0 if state.options.solo and seat < state.options.players else 0.5
        wins = sum(chance * prod(_beats(score, rival, tie) for rival in rivals) for score, chance in spread.items())
        lead = means[seat] - max(means[: side[0]] + means[side[-1] + 1 :])
        found.append(Finale(1, round(PERCENT * wins), round(PERCENT * max(-_CLEAR_LEAD, min(_CLEAR_LEAD, lead)))))
    return found


def _added(one: dict[int, float], other: dict[int, float]) -> dict[int, float]:
    """The chance of each sum of two scores."""
    sums: dict[int, float] = {}
    for (first, chance), (second, other_chance) in product(one.items(), other.items()):
        sums[first + second] = sums.get(first + second, 0.0) + chance * other_chance
    return sums


def _beats(score: int, rival: dict[int, float], tie: float) -> float:
    return sum([chance for other, chance in rival.items() if other < score]) + tie * rival.get(score, 0.0)


class Standings:
    """All that follows from the Splay, the companies and the problems, as far as `viewer` knows."""

    def __init__(self, state: State, viewer: int | None) -> None:
        self._beliefs = beliefs_of(state, viewer)
        self._held = holdings(state)
        self._dominant = DOMINANT_SPHERE.get(state.regime)
        self._black_squares = black_squares(state)
        self._unsolved = [state.pack.problem[name].sphere for name, copies in state.problems.items() if copies]
        colours = [entry.colour for entry in state.splay]
        self._last_colour, self.run = newest_run(state)
        self.unsolved = len(self._unsolved)
        self._regime = state.regime
        self._steered = {colour: regime_of([*colours, colour]) for colour in COLOURS}
        self._tipping = {regime: finales(_under(state, regime), "tipping-point", self._beliefs) for regime in REGIMES}
        seats = range(len(state.players))
        self._companies = [DISKS - state.disks_left(seat) for seat in seats]
        self._prizes: dict[tuple[int, int], tuple[bytes, bool]] = {}
        self._finales: dict[Hashable, bytes] = {}
        endings = [self._tipping[state.regime], *[finales(state, ending, self._beliefs) for ending in _OTHER_ENDINGS]]
        regime = counts(REGIMES, [state.regime])
        self.scored = [
            b"".join([packed(self._scored(state, seat)), *[packed(ending[seat]) for ending in endings], regime])
            for seat in seats
        ]

    def outcome(self, state: State, seat: int, idea: Idea) -> bytes:
        """An idea's `Prize` and `Finale`."""
        card = idea.card
        known = self._prizes.get((seat, card.number))
        if known is None:
            prize = self._prize(state, seat, card)
            known = self._prizes[seat, card.number] = packed(prize), bool(prize.founds)
        prize_numbers, founds = known
        if card.kind != "idea":
            return prize_numbers + self._played_out(state, seat, card)
        if founds and self._companies[seat] == DISKS and not _tycoon_is_blocked(state, seat):
            return prize_numbers + _TYCOON
        if self.run + 1 >= SINGULARITY_RUN and self._last_colour in _showable(state, seat, card):
            return prize_numbers + self._singularity(state, seat, idea)
        return prize_numbers + _GOES_ON

    def _scored(self, state: State, seat: int) -> Scored:
        held, belief, barriers = self._held[seat], self._beliefs[seat], state.pack.barriers
        dominated = [self._tipping[regime][seat] for regime in DOMINANT_SPHERE]
        return Scored(
            companies=self._companies[seat],
            three_companies=self._companies[seat] >= DISKS - 1,
            four_companies=self._companies[seat] >= DISKS,
            problems=len(state.players[seat].problems),
            future_shock=points(state, seat, "singularity", None),
            black_squares_against=self._exposure(seat),
            most_in_a_sphere=max(held.values()),
            in_dominant_sphere=held[self._dominant] if self._dominant else 0,
            in_hidden_sphere=round(PERCENT * sum([held[sphere] * chance for sphere, chance in belief.items()])),
            sphere_known=len(belief) == 1,
            best_lead=max([finale.lead for finale in dominated]),
            worst_lead=min([finale.lead for finale in dominated]),
            mean_chance=sum([finale.chance for finale in dominated]) // len(dominated),
            lead_with_none_dominant=self._tipping["globalization"][seat].lead,
            unsolved_in_hidden_sphere=round(PERCENT * sum([belief.get(sphere, 0.0) for sphere in self._unsolved])),
            barriers_in_hidden_sphere=round(PERCENT * sum([belief[one] * len(barriers[one]) for one in belief])),
        )

    def _exposure(self, seat: int) -> int:
        return len(self._black_squares) - self._black_squares.count(seat)

    def _prize(self, state: State, seat: int, card: Card) -> Prize:
        belief = self._beliefs[seat]
        items = founds = displaces = dominant = beside = 0
        hidden = 0.0
        at_risk = [0] * len(self._held)
        for line in () if state.players[seat].exoglobal else card.impacts:  # K6b
            offered: list[Sphere] = []
            for impact in line:
                spheres = self._spheres_offered(state, seat, impact)
                offered += spheres
                if spheres and isinstance(impact, Company):
                    founds = 1
                    displaces = state.companies.get(impact.brash or "", seat) != seat
                if isinstance(impact, NuclearExchange):
                    for victim, held in enumerate(self._held):
                        at_risk[victim] += min(held[impact.sphere], self._exposure(victim))
            if offered:
                items += 1
                hidden += max([belief.get(sphere, 0.0) for sphere in offered])
                dominant += self._dominant in offered
                beside = max(beside, *[self._held[seat][sphere] for sphere in offered])
        colours, now = _showable(state, seat, card), self._tipping[self._regime][seat]
        steered = max([self._tipping[self._steered[colour]][seat] for colour in colours], default=now)
        return Prize(
            items=items,
            founds=founds,
            displaces=displaces,
            in_hidden_sphere=round(PERCENT * hidden),
            in_dominant_sphere=dominant,
            held_beside=beside,
            steered_chance=steered.chance - now.chance,
            steered_lead=steered.lead - now.lead,
            run=self.run if self._last_colour in colours else 0,
            own_at_risk=at_risk.pop(seat),
            rivals_at_risk=max(at_risk),
        )

    def _spheres_offered(self, state: State, seat: int, impact: Impact) -> list[Sphere]:
        """Where an impact would bring a company or a problem. Playing it out would take ten times as long."""
        if isinstance(impact, NamedProblem):
            return [impact.sphere_in(state.pack)] if state.problems[impact.problem] else []
        if isinstance(impact, Company):
            return [impact.sphere] if impact.site(state, seat).moves(state) else []
        return list(dict.fromkeys(self._unsolved)) if isinstance(impact, AnyProblem) else []

    def _singularity(self, state: State, seat: int, idea: Idea) -> bytes:
        """Supposing that the seat, if it has yet to syndicate the idea, covers all that is uncovered."""
        cubes = idea.heat if seat in idea.syndications else tuple([seat if c is None else c for c in idea.heat])
        key = ("singularity", seat, cubes)
        if key not in self._finales:
            assert self._last_colour
            last = state.copy()
            last.splay.append(SplayCard(idea.card, self._last_colour, cubes))
            self._finales[key] = packed(finales(last, "singularity", self._beliefs)[seat])
        return self._finales[key]

    def _played_out(self, state: State, seat: int, card: Card) -> bytes:
        key = (seat, card.number)
        if key not in self._finales:
            begun = after_steps(state, seat, impact_steps(seat, card))
            ways = completions(begun, Budget(_WAYS_TO_END), _what_scores)
            ends = [finales(last, last.result.ending, self._beliefs)[seat] for last in ways if last.result]
            self._finales[key] = packed(max(ends, default=Finale()))
        return self._finales[key]


def _under(state: State, regime: Regime) -> State:
    supposed = state.copy()
    supposed.regime = regime
    return supposed


def _showable(state: State, seat: int, card: Card) -> tuple[Colour, ...]:
    """The colours that a card could show in the Splay. An Exoglobal shows the left one (K6b)."""
    if card.kind != "idea":
        return ()
    return card.colours[:1] if state.players[seat].exoglobal else card.colours


def _tycoon_is_blocked(state: State, seat: int) -> bool:
    side = state.options.side_of(seat)
    rivals = state.players[: side[0]] + state.players[side[-1] + 1 :]
    return any(rival.abilities.using(Privilege.NO_RIVAL_TYCOON) for rival in rivals)


def _what_scores(state: State) -> Hashable:
    return tuple([tuple(held.values()) for held in holdings(state)])
