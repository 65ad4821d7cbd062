"""The three ways for an idea to be viable (F3b)."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise
from typing import Literal

from ptx_desktop.rules import money
from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.components import COLOURS, Card, Colour
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import SplayCard, State
from ptx_desktop.rules.steps import Decision


class UseSplay(Move):
    """Take viability from a pair in the Splay, or from one that an ability grants (F3b)."""

    verb = "use-splay"


@dataclass(frozen=True, slots=True)
class UsePatents(Move):
    """Take viability from two patents, named in the order gold, green, blue, orange (F3b)."""

    verb = "use-patents"
    first: Colour
    second: Colour


class UseThinkTank(Move):
    """Take viability from the think tank (F3b)."""

    verb = "use-think-tank"


@dataclass(frozen=True)
class MadeViable(CardEvent):
    kind = "viable"
    rule = "F3b"
    way: Literal["splay", "ability", "patents", "think-tank"]


Means = UseSplay | UsePatents | UseThinkTank


def locker(entry: SplayCard, seat: int) -> int | None:
    """A rival whose future shock keeps `seat` from using this card; a cube of its own there opens it."""
    if seat not in entry.future_shock:
        for owner in entry.future_shock:
            if owner is not None:
                return owner
    return None


def locked_cards(state: State, seat: int) -> list[Card]:
    """The Splay cards that rivals' future shock closes to `seat`."""
    if state.players[seat].abilities.using(Privilege.PAIRS_UNDER_FUTURE_SHOCK):
        return []
    return [entry.card for entry in state.splay if locker(entry, seat) is not None]


def splay_pairs(state: State, seat: int) -> set[frozenset[Colour]]:
    """The neighbouring colours in the Splay that `seat` may use."""
    ignores_shock = state.players[seat].abilities.using(Privilege.PAIRS_UNDER_FUTURE_SHOCK)
    pairs, older = set(), None
    for entry in state.splay:
        newer = entry.colour if ignores_shock or locker(entry, seat) is None else None
        if older and newer:
            pairs.add(frozenset((older, newer)))
        older = newer
    return pairs


def free_pairs(state: State, seat: int) -> set[frozenset[Colour]]:
    """The pairs that cost `seat` nothing: the Splay's, and those that abilities grant."""
    pairs = splay_pairs(state, seat)
    for held in state.players[seat].abilities.using(Ability.viable_pairs):
        pairs |= held.ability.viable_pairs()
    return pairs


def means(state: State, seat: int, card: Card) -> list[Means]:
    """Every way in which the idea is viable for `seat`, the free one first."""
    if not card.colours:
        return []
    player = state.players[seat]
    found: list[Means] = [UseSplay()] if card.pair in free_pairs(state, seat) else []
    if player.by_hand and not found and player.by_hand.ability.makes_viable(card):
        found.append(UseSplay())
    if sum(player.patents.values()) > 1:
        wild = [
            colour for held in player.abilities.using(Ability.wild_patents) for colour in held.ability.wild_patents()
        ]
        owned = [colour for colour in COLOURS if player.patents[colour]]
        for first, second in combinations_with_replacement(owned, 2):
            if (first != second or player.patents[first] > 1) and any(
                first in (one, *wild) and second in (other, *wild) for one, other in (card.colours, card.colours[::-1])
            ):
                found.append(UsePatents(first, second))
    if player.think_tank and state.pack.card[player.think_tank[-1]].pair == card.pair:
        found.append(UseThinkTank())
    return found


def why_not_viable(state: State, seat: int, card: Card) -> Refusal | None:
    if means(state, seat, card):
        return None
    for older, newer in pairwise(state.splay):
        if {older.colour, newer.colour} == card.pair:
            rival = locker(older, seat)
            return Refusal("pair-locked", "F3b", card=card.number, seat=locker(newer, seat) if rival is None else rival)
    return Refusal("not-viable", "F3b", card=card.number)


def why_not_pay(state: State, seat: int, way: Means, price: int) -> Refusal | None:
    """Patents given up for viability reach wealth, but can no longer be sold."""
    if not isinstance(way, UsePatents):
        return money.why_not_pay(state, seat, price, 0, "F3c")
    forgone = patent_value(state, seat, way.first) + patent_value(state, seat, way.second)
    funds = money.board_money(state.players[seat]) + money.patent_money(state, seat) - forgone
    return Refusal("cannot-afford", "F3c", price, funds) if price > funds else None


@dataclass(frozen=True)
class Viability(Decision):
    """Choose how the idea is viable, among the ways that leave its `price` within reach."""

    name = "viability"
    rule = "F3b"
    answers = (UseSplay, UsePatents, UseThinkTank)
    card: int
    price: int

    def moves(self, state: State) -> list[Move]:
        ways = means(state, self.seat, state.pack.card[self.card])
        return [way for way in ways if why_not_pay(state, self.seat, way, self.price) is None]

    def check(self, state: State, move: Move) -> Refusal | None:
        for way in means(state, self.seat, state.pack.card[self.card]):
            if way == move:
                return why_not_pay(state, self.seat, way, self.price)
        return Refusal("not-this-way", "F3b", card=self.card)

    def apply(self, state: State, move: Move) -> None:
        if isinstance(move, UsePatents):
            state.emit(MadeViable, self.seat, self.card, "patents")
            money.lose_patent(state, self.seat, move.first, "F3b")
            money.lose_patent(state, self.seat, move.second, "F3b")
        elif isinstance(move, UseThinkTank):
            state.spending_think_tank = True
            state.emit(MadeViable, self.seat, self.card, "think-tank")
        elif state.listener:
            in_splay = state.pack.card[self.card].pair in splay_pairs(state, self.seat)
            if in_splay or state.pack.card[self.card].pair in free_pairs(state, self.seat):  # or else by hand
                state.emit(MadeViable, self.seat, self.card, "splay" if in_splay else "ability")
