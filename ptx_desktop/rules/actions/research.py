"""Research (F5)."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Final

from ptx_desktop.rules import abilities, market, money, work
from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import ROWS, Colour, Sphere
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.impacts import impact_steps
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import Notes, work_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, Idea, State
from ptx_desktop.rules.steps import Decision, Task


@dataclass(frozen=True, slots=True)
class Research(Move):
    """Research a sphere (F5). `card` is given only where an ability reaches past the lowest idea."""

    verb = "research"
    sphere: Sphere
    source: str
    target: str
    card: int | None = None


@dataclass(frozen=True, slots=True)
class TakePatent(Move):
    """Take a patent from research (F5h)."""

    verb = "patent"
    colour: Colour


class ClaimThinkTank(Move):
    """Claim the researched idea as a think tank (F5i)."""

    verb = "think-tank"


@dataclass(frozen=True)
class Researched(Event):
    kind = "researched"
    rule = "F5"
    headline = True
    sphere: Sphere
    price: int
    card: int | None = None  # none in an empty column


@dataclass(frozen=True)
class ColumnSlid(Event):
    kind = "column-slid"
    rule = "F5f"
    sphere: Sphere


@dataclass(frozen=True)
class CardsDrawn(Event):
    kind = "cards-drawn"
    rule = "F5g"
    reveals = True
    sphere: Sphere
    count: int


class PatentTaken(money.PatentGained):
    rule = "F5h"


class ThinkTankClaimed(CardEvent):
    kind = "think-tank-claimed"
    rule = "F5i"


@dataclass(frozen=True)
class CardDiscarded(CardEvent):
    kind = "card-discarded"
    rule: str


_research: Final = cache(Research)


def researched_idea(state: State, move: Research) -> Idea | None:
    """The column's lowest idea (F5e), unless the move names another."""
    return state.lowest(move.sphere) if move.card is None else state.find(move.card)[1]


def _higher_cards(state: State, seat: int, sphere: Sphere) -> list[int]:
    """The ideas above the lowest that an ability lets `seat` research."""
    if not state.players[seat].abilities.using(Privilege.RESEARCH_IN_ANY_ROW):
        return []
    return [idea.card.number for slot in COLUMN[sphere] if (idea := state.market[slot])][1:]


def _why_not_take(state: State, seat: int, move: Research) -> Refusal | None:
    idea = researched_idea(state, move)
    if idea and idea.card.kind == "tipping-point" and seat not in idea.syndications:
        return Refusal("tipping-point-not-yours", "F5d", card=idea.card.number)
    return None


def _regime_frees(state: State) -> bool:
    """In the February edition, computing makes research take no action instead of no money (H3d)."""
    return state.regime == "computing" and state.options.edition == "february"


class ResearchAction(Action[Research]):
    moves = (Research,)
    exact = True

    def candidates(self, state: State, seat: int) -> list[Research]:
        moves, funds = [], None
        for source in work.staffed(state, seat):
            for target in work.targets(state, seat, source, "thinker"):
                if not work.is_clear(state, seat, source, target):
                    continue
                funds = money.Purse(state, seat).funds if funds is None else funds
                for sphere in work.reach(state, seat, source):
                    if work_cost(state, seat, sphere, "thinker", source) > funds:
                        continue
                    for card in (None, *_higher_cards(state, seat, sphere)):
                        move = _research(sphere, source.id, target, card)
                        if not _why_not_take(state, seat, move):
                            moves.append(move)
        return moves

    def check(self, state: State, seat: int, move: Research) -> Refusal | None:
        if move.card is not None and move.card not in _higher_cards(state, seat, move.sphere):
            lowest = state.lowest(move.sphere)
            return Refusal("not-lowest", "F5e", card=lowest.card.number if lowest else None)
        if refusal := work.why_not_work(state, seat, move.sphere, "thinker", move.source, move.target):
            return refusal
        price = self.price(state, seat, move)
        return _why_not_take(state, seat, move) or money.why_not_pay(state, seat, price, 0, "F5b")

    def price(self, state: State, seat: int, move: Research, notes: Notes = None) -> int:
        return work_cost(state, seat, move.sphere, "thinker", state.pack.space[move.source], notes)

    def may_be_free(self, state: State, seat: int) -> bool:
        return _regime_frees(state) or super().may_be_free(state, seat)

    def is_free(self, state: State, seat: int, move: Research) -> bool:
        return _regime_frees(state) or super().is_free(state, seat, move)

    def perform(self, state: State, seat: int, move: Research) -> None:
        price, idea = self.price(state, seat, move), researched_idea(state, move)
        card = idea.card.number if idea else None
        state.then(
            money.Payment(seat, price),
            work.Expend(seat, "thinker", move.source, move.target),
            Refresh(seat, move.sphere, move.source, card),
        )
        state.emit(Researched, seat, move.sphere, price, card)


@dataclass(frozen=True)
class Refresh(Task):
    """Take `card` out of the column, slide the rest down and draw new ones (F5e-F5g)."""

    name = "refresh"
    sphere: Sphere
    source: str
    card: int | None = None

    def run(self, state: State) -> None:
        if self.card is not None:
            idea = state.find(self.card)[1]
            market.clear(state, self.card, "F5e")
            if idea.card.kind == "plurality":
                state.discard += (self.card,)
                state.emit(CardDiscarded, self.seat, self.card, "I4")
                state.then(*impact_steps(self.seat, idea.card))
                return
            patents = work.earns_patents(state, self.seat, self.source)
            state.then(ResearchReward(self.seat, self.card, patents, idea.rival_of(self.seat)))
        slots = COLUMN[self.sphere]
        column = list(filter(None, state.market[slots.start : slots.stop]))
        state.market[slots.start : slots.stop] = [*column, *[None] * (ROWS - len(column))]
        state.emit(ColumnSlid, self.seat, self.sphere)
        drawn, state.deck = state.deck[: ROWS - len(column)], state.deck[ROWS - len(column) :]
        for slot, number in zip(slots[len(column) :], drawn, strict=False):
            state.market[slot] = Idea.bare(state.pack.card[number])
        if drawn:
            state.emit(CardsDrawn, self.seat, self.sphere, len(drawn))


@dataclass(frozen=True)
class ResearchReward(Decision):
    """Take the researched `card` as patents (F5h) or as a think tank (F5i), or let it go.

    `rival` is a seat that had a cube on it, and `taken` the patent already taken from it.
    """

    name = "research-reward"
    rule = "F5h"
    answers = (TakePatent, ClaimThinkTank, Done)
    card: int
    patents: bool = True
    rival: int | None = None
    taken: Colour | None = None

    def moves(self, state: State) -> list[Move]:
        colours = dict.fromkeys(state.pack.card[self.card].colours)
        moves: list[Move] = [*map(TakePatent, colours), ClaimThinkTank(), Done()]
        return [move for move in moves if self.check(state, move) is None]

    def check(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, TakePatent):
            if not self.patents:
                return Refusal("utility-gives-no-patents", "F5h")
            edges_used = 1 if self.taken == move.colour else 0
            if state.pack.card[self.card].colours.count(move.colour) <= edges_used:
                return Refusal("patent-not-on-card", "F5h", card=self.card)
            return money.why_not_pay(state, self.seat, 0, 1, "F5h")
        if isinstance(move, ClaimThinkTank):
            if self.rival is not None:
                return Refusal("rival-had-cubes", "F5i", card=self.card, seat=self.rival)
            if self.taken:
                return Refusal("patents-taken", "F5i")
        return None

    def apply(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if isinstance(move, ClaimThinkTank):
            player.think_tank += (self.card,)
            state.emit(ThinkTankClaimed, self.seat, self.card)
            abilities.refresh(state, self.seat)
            return
        if isinstance(move, TakePatent):
            money.install(player)
            player.patents[move.colour] += 1
            if not self.taken:
                state.then(replace(self, taken=move.colour))
            state.emit(PatentTaken, self.seat, self.card, move.colour)
            if not self.taken:
                return
        state.discard += (self.card,)
        state.emit(CardDiscarded, self.seat, self.card, "F5e")
