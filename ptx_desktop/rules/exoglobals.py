"""The Exoglobals of the solo game (K)."""

import random
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from ptx_desktop.rules import market, splay
from ptx_desktop.rules.actions import syndicate
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.components import CUBES, SPHERES, Card, Sphere
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.events import CardEvent, Event, NoEffect
from ptx_desktop.rules.impacts import ImpactLine, impact_steps
from ptx_desktop.rules.state import Idea, State, row_of, sphere_at
from ptx_desktop.rules.steps import Step, Task

RANDOM_BITS = 48  # of the seed that a position keeps for its next shuffle


@dataclass(frozen=True)
class ExoglobalDrew(CardEvent):
    """It acts because it has only `count` cubes in play."""

    kind = "exoglobal-drew"
    rule = "K5b"
    headline = True
    reveals = True
    count: int


class ExoglobalDrewEarly(ExoglobalDrew):
    kind = "exoglobal-head-start"


class ExoglobalRepeated(CardEvent):
    kind = "exoglobal-repeated"
    rule = "K5b"
    headline = True


class ExoglobalReshuffled(Event):
    kind = "exoglobal-reshuffled"
    rule = "K5b"


class ExoglobalSyndicated(syndicate.Syndicated):
    rule = "K5c"


class ExoglobalSurged(syndicate.Surged):
    rule = "K5d"


@dataclass(frozen=True)
class IconReached(CardEvent):
    """`impact` is the icon's kind, and `line` its place on the card, from 0."""

    kind = "exoglobal-icon"
    rule = "K6"
    line: int
    impact: str


class ExoglobalCommercialized(Commercialized):
    rule = "K6b"


@dataclass(frozen=True)
class IdeaRemoved(CardEvent):
    """The sphere has `count` companies and employees."""

    kind = "exoglobal-removed"
    rule = "K6e"
    sphere: Sphere
    count: int


@dataclass(frozen=True)
class IdeaAdded(CardEvent):
    kind = "exoglobal-added"
    rule = "K6g"
    reveals = True
    sphere: Sphere
    row: int


class NoMatch(NoEffect, CardEvent):
    detail = "no-match"
    rule = "K3c"


class HoldsNothing(NoEffect):
    detail = "holds-nothing"
    rule = "K6b"


@dataclass(frozen=True)
class ColumnEmpty(NoEffect):
    detail = "column-empty"
    rule = "K6e"
    sphere: Sphere


class NoGap(NoEffect):
    detail = "no-gap"
    rule = "K6g"


@dataclass(frozen=True)
class DeckEmpty(NoEffect):
    detail = "deck-empty"
    rule: str


def phasing_exoglobal(state: State) -> int:
    """The one with the fewest cubes in play acts, and the earlier colour on a tie (K5a)."""
    seats = [seat for seat, player in enumerate(state.players) if player.exoglobal]
    return max(seats, key=lambda seat: state.players[seat].pool)


def _first_choice(ideas: list[Idea]) -> Idea | None:
    """Of ideas in market order, a tipping point comes first (K3)."""
    tipping_points = [idea for idea in ideas if idea.card.kind == "tipping-point"]
    return next(iter(tipping_points or ideas), None)


def _can_syndicate(state: State, seat: int, idea: Idea) -> bool:
    player = state.players[seat]
    return seat not in idea.syndications and player.pool > syndicate.white_heat_due(player, idea)


def _restock(state: State, seat: int) -> None:
    """An empty Exoglobal deck is made anew from its discards."""
    if state.exoglobal_deck or not state.exoglobal_discard:
        return
    generator = random.Random(state.random)
    state.exoglobal_deck = tuple(generator.sample(state.exoglobal_discard, len(state.exoglobal_discard)))
    state.exoglobal_discard = ()
    state.random = generator.getrandbits(RANDOM_BITS)
    state.emit(ExoglobalReshuffled, seat)


class ExoglobalTurn(Task):
    """Draw a card (K5b) and play it."""

    name = "exoglobal-turn"
    drew: ClassVar[type[ExoglobalDrew]] = ExoglobalDrew

    def run(self, state: State) -> None:
        state.turn = self.seat
        if state.exoglobal_card is not None:
            state.exoglobal_discard += (state.exoglobal_card,)
            state.exoglobal_card = None
        _restock(state, self.seat)
        if not state.exoglobal_deck:
            state.emit(DeckEmpty, self.seat, "K5b")
            return
        card = state.pack.card[state.exoglobal_deck[0]]
        state.exoglobal_card, state.exoglobal_deck = card.number, state.exoglobal_deck[1:]
        state.emit(self.drew, self.seat, card.number, CUBES - state.players[self.seat].pool)
        _play(state, self.seat, card)


class HeadStart(ExoglobalTurn):
    """A card before the first turn, under that house rule."""

    name = "head-start"
    drew = ExoglobalDrewEarly


class ExoglobalRepeat(Task):
    """Play the drawn card once more, under the house rule of double play."""

    name = "exoglobal-repeat"

    def run(self, state: State) -> None:
        if state.exoglobal_card is not None:
            state.turn = self.seat
            state.emit(ExoglobalRepeated, self.seat, state.exoglobal_card)
            _play(state, self.seat, state.pack.card[state.exoglobal_card])


def reply(state: State) -> list[Step]:
    """What the Exoglobals do after a player's turn."""
    if state.in_truce:
        return []
    seat = phasing_exoglobal(state)
    return (
        [ExoglobalTurn(seat), ExoglobalRepeat(seat)]
        if state.options.changes.doubles(state.round)
        else [ExoglobalTurn(seat)]
    )


def _play(state: State, seat: int, card: Card) -> None:
    """Syndicate the card's match (K5c), then play every icon on it, OR or not (K5e)."""
    matches = [idea for _, idea in state.ideas() if idea.card.pair == card.pair]
    if match := _first_choice([idea for idea in matches if _can_syndicate(state, seat, idea)]):
        syndicate.place(state, seat, match.card.number, partial(ExoglobalSyndicated, price=0))
        _surge(state, seat, match.card.number)
    else:
        state.emit(NoMatch, seat, card.number)
    state.then(
        *(
            ExoglobalIcon(seat, card.number, line, option)
            for line, options in enumerate(card.impacts)
            for option in range(len(options))
        )
    )


def _surge(state: State, seat: int, card: int) -> None:
    """Surge to every idea that can be reached, bottom up, following each chain at once (K5d)."""
    slot, source = state.find(card)
    colours = syndicate.surge_colours(state, seat, source.card)
    for above in syndicate.slots_above(slot):
        idea = state.market[above]
        if idea and not colours.isdisjoint(idea.card.colours) and _can_syndicate(state, seat, idea):
            syndicate.place(state, seat, idea.card.number, ExoglobalSurged)
            _surge(state, seat, idea.card.number)


@dataclass(frozen=True)
class ExoglobalIcon(Task):
    """One icon of the drawn card, with its meaning for the Exoglobals (K6)."""

    name = "exoglobal-icon"
    card: int
    line: int
    option: int = 0

    def run(self, state: State) -> None:
        card = state.pack.card[self.card]
        impact = card.impacts[self.line][self.option]
        state.emit(IconReached, self.seat, self.card, self.line, impact.kind)
        impact.play_for_exoglobal(state, self.seat, card)


def commercialize(state: State, seat: int) -> None:
    """An idea that it holds enters the Splay left colour up, without its impacts (K6b).

    A tipping point still brings its nuclear exchange and ends the game (K6h).
    """
    idea = _first_choice([idea for _, idea in state.ideas() if seat in idea.syndications])
    if idea is None:
        state.emit(HoldsNothing, seat)
        return
    card = idea.card
    state.emit(ExoglobalCommercialized, seat, card.number, sphere_at(state.find(card.number)[0]), price=0)
    steps: list[Step] = [EndgameCheck(seat)]
    if card.kind == "tipping-point":
        steps = [
            ImpactLine(seat, card.number, line)
            for line, options in enumerate(card.impacts)
            if len(options) == 1 and options[0].unavoidable
        ]
    else:
        splay.enter(state, seat, card.number, card.colours[0], None)
    state.then(*steps)


def _crowd(state: State, sphere: Sphere) -> int:
    """Everyone's companies and employees in a sphere."""
    spaces = [space.id for space in state.pack.spaces if space.sphere == sphere]
    companies = len(state.companies.keys() & spaces)
    employed = sum(len(state.employees.get(space, ())) for space in spaces)
    return companies + employed + sum(player.unemployed[sphere] for player in state.players)


def remove_idea(state: State, seat: int) -> None:
    """The most crowded sphere, the leftmost on a tie, loses its lowest idea (K6e)."""
    sphere = max(SPHERES, key=lambda sphere: _crowd(state, sphere))
    idea = state.lowest(sphere)
    if idea is None:
        state.emit(ColumnEmpty, seat, sphere)
        return
    market.clear(state, idea.card.number, "K6e")
    state.discard += (idea.card.number,)
    state.emit(IdeaRemoved, seat, idea.card.number, sphere, _crowd(state, sphere))
    if idea.card.kind == "plurality":
        state.then(*impact_steps(seat, idea.card))


def add_idea(state: State, seat: int) -> None:
    """The bottom card of the Exoglobal deck fills the first gap (K6g)."""
    gaps = state.gaps()
    if not gaps:
        state.emit(NoGap, seat)
        return
    _restock(state, seat)
    if not state.exoglobal_deck:
        state.emit(DeckEmpty, seat, "K6g")
        return
    card, state.exoglobal_deck = state.exoglobal_deck[-1], state.exoglobal_deck[:-1]
    state.market[gaps[0]] = Idea.bare(state.pack.card[card])
    state.emit(IdeaAdded, seat, card, sphere_at(gaps[0]), row_of(gaps[0]))
