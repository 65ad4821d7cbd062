"""The Exoglobals of the solo game (K)."""

import random
from dataclasses import dataclass

from ptx_desktop.rules import losses, market, splay
from ptx_desktop.rules.actions import syndicate
from ptx_desktop.rules.companies import start_company
from ptx_desktop.rules.components import CUBES, ROWS, SPHERES, Sphere
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.impacts import ImpactLine, impact_steps, solve
from ptx_desktop.rules.state import Idea, State, sphere_at
from ptx_desktop.rules.steps import Step, Task

RANDOM_BITS = 48


def phasing_exoglobal(state: State) -> int:
    """The one with the fewest cubes in play acts, and the earlier colour on a tie (K5a)."""
    seats = [seat for seat, player in enumerate(state.players) if player.exoglobal]
    return max(seats, key=lambda seat: state.players[seat].pool)


def _first_choice(ideas: list[Idea]) -> Idea | None:
    """Of ideas in market order, a tipping point comes first (K3)."""
    return min(ideas, key=lambda idea: idea.card.kind != "tipping-point", default=None)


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
    state.emit("exoglobal-reshuffled", "K5b", seat)


@dataclass(frozen=True)
class ExoglobalTurn(Task):
    """Draw a card (K5b), syndicate its match (K5c), then play every icon on it, OR or not (K5e)."""

    name = "exoglobal-turn"

    def run(self, state: State) -> None:
        state.turn = self.seat
        if state.exoglobal_card is not None:
            state.exoglobal_discard += (state.exoglobal_card,)
            state.exoglobal_card = None
        _restock(state, self.seat)
        if not state.exoglobal_deck:
            state.emit("no-effect", "K5b", self.seat, what="deck-empty")
            return
        card = state.pack.card[state.exoglobal_deck[0]]
        state.exoglobal_card, state.exoglobal_deck = card.number, state.exoglobal_deck[1:]
        state.emit("exoglobal-drew", "K5b", self.seat, card.number, CUBES - state.players[self.seat].pool)
        matches = [idea for _, idea in state.ideas() if idea.card.pair == card.pair]
        if match := _first_choice([idea for idea in matches if _can_syndicate(state, self.seat, idea)]):
            syndicate.place(state, self.seat, match.card.number, 0)
            _surge(state, self.seat, match.card.number)
        else:
            state.emit("no-effect", "K3c", self.seat, card.number, what="no-match")
        state.then(
            *(
                ExoglobalIcon(self.seat, card.number, line, option)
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
            syndicate.place(state, seat, idea.card.number, None)
            _surge(state, seat, idea.card.number)


@dataclass(frozen=True)
class ExoglobalIcon(Task):
    """One icon of the drawn card, with its meaning for the Exoglobals (K6)."""

    name = "exoglobal-icon"
    card: int
    line: int
    option: int = 0

    def run(self, state: State) -> None:
        seat, impact = self.seat, state.pack.card[self.card].impacts[self.line][self.option]
        state.emit("exoglobal-icon", "K6", seat, self.card, self.line, impact.kind)
        match impact.kind:
            case "company":
                state.then(EndgameCheck(seat))
                start_company(state, seat, impact)
            case "growth" | "defusal":
                _commercialize(state, seat)
            case "recession":
                losses.recession(state, seat, [0])
            case "disruption":
                orientation = splay.Orientation(0, self.card, disruption=True)
                state.then(orientation, splay.PatentKill(seat), EndgameCheck(seat))
            case "resilience":
                _remove_idea(state, seat)
            case "problem":
                assert impact.problem
                solve(state, seat, impact.problem)
            case "wild-problem":
                _add_idea(state, seat)
            case "nuclear-exchange":
                assert impact.sphere
                losses.nuclear_exchange(state, seat, impact.sphere)


def _commercialize(state: State, seat: int) -> None:
    """An idea that it holds enters the Splay left colour up, without its impacts (K6b).

    A tipping point still brings its nuclear exchange and ends the game (K6h).
    """
    idea = _first_choice([idea for _, idea in state.ideas() if seat in idea.syndications])
    if idea is None:
        state.emit("no-effect", "K6b", seat, what="holds-nothing")
        return
    card = idea.card
    state.emit("commercialized", "K6b", seat, card.number, sphere=sphere_at(state.find(card.number)[0]))
    steps: list[Step] = [EndgameCheck(seat)]
    if card.kind == "tipping-point":
        steps = [
            ImpactLine(seat, card.number, line)
            for line, options in enumerate(card.impacts)
            if len(options) == 1 and options[0].kind in ("nuclear-exchange", "game-end")
        ]
    else:
        splay.enter(state, seat, card.number, card.colours[0], None)
    state.then(*steps)


def _crowd(state: State, sphere: Sphere) -> int:
    """Everyone's companies and employees in a sphere."""
    spaces = [space.id for space in state.pack.spaces if space.sphere == sphere]
    placed = sum((space in state.companies) + len(state.employees.get(space, ())) for space in spaces)
    return placed + sum(player.unemployed[sphere] for player in state.players)


def _remove_idea(state: State, seat: int) -> None:
    """The most crowded sphere, the leftmost on a tie, loses its lowest idea (K6e)."""
    sphere = max(SPHERES, key=lambda sphere: _crowd(state, sphere))
    idea = state.lowest(sphere)
    if idea is None:
        state.emit("no-effect", "K6e", seat, what="column-empty", sphere=sphere)
        return
    market.clear(state, idea.card.number, "K6e")
    state.discard += (idea.card.number,)
    state.emit("exoglobal-removed", "K6e", seat, idea.card.number, _crowd(state, sphere), sphere=sphere)
    if idea.card.kind == "plurality":
        state.then(*impact_steps(seat, idea.card))


def _add_idea(state: State, seat: int) -> None:
    """The bottom card of the Exoglobal deck fills the first gap (K6g)."""
    gaps = state.gaps()
    if gaps:
        _restock(state, seat)
    if not gaps or not state.exoglobal_deck:
        state.emit("no-effect", "K6g", seat, what="deck-empty" if gaps else "no-gap")
        return
    card, state.exoglobal_deck = state.exoglobal_deck[-1], state.exoglobal_deck[:-1]
    state.market[gaps[0]] = Idea.bare(state.pack.card[card])
    state.emit("exoglobal-added", "K6g", seat, card, gaps[0] % ROWS, sphere=sphere_at(gaps[0]))
