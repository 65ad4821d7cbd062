"""The finance board: raising money, installing and divesting (E1-E4)."""

from dataclasses import dataclass
from typing import Final

from ptx_desktop.rules.components import COLOURS, Colour
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import Player, State
from ptx_desktop.rules.steps import Decision


@dataclass(frozen=True, slots=True)
class Sell(Move):
    """Sell a patent toward the price being paid (E2)."""

    verb = "sell"
    colour: Colour


class Pay(Move):
    """Pay the rest of the price from the finance board (E1)."""

    verb = "pay"


@dataclass(frozen=True)
class PatentSold(Event):
    kind = "patent-sold"
    rule = "E2"
    colour: Colour
    value: int


@dataclass(frozen=True)
class Paid(Event):
    """`money` was raised from the finance board."""

    kind = "paid"
    rule = "E1"
    money: int


@dataclass(frozen=True)
class PatentGained(CardEvent):
    kind = "patent-gained"
    colour: Colour


@dataclass(frozen=True)
class PatentLost(Event):
    kind = "divested"
    detail = "patent"
    rule: str
    colour: Colour


_PAY: Final = Pay()
_SALES: Final = tuple(map(Sell, COLOURS))


def board_money(player: Player) -> int:
    """A capital cube can move down twice and a wealth cube once (E1)."""
    return 2 * player.capital + player.wealth


def patent_money(state: State, seat: int) -> int:
    """Each patent fetches its value, and one more because its cube lands in wealth (E2)."""
    money = 0
    for colour, count in state.players[seat].patents.items():
        if count:
            money += count * (patent_value(state, seat, colour) + 1)
    return money


class Purse:
    """What a seat has to pay with, added up once so that many prices can be tried against it."""

    __slots__ = ("cubes", "funds", "patents")

    def __init__(self, state: State, seat: int) -> None:
        player = state.players[seat]
        self.cubes = player.cubes
        self.patents = sum(player.patents.values())
        self.funds = board_money(player) + (patent_money(state, seat) if self.patents else 0)

    def cubes_after(self, price: int) -> int:
        """The most cubes left to install once `price` is paid, or -1 if it cannot be."""
        if price > self.funds:
            return -1
        # A sale brings a cube home, but there is no sale without a price.
        return self.cubes + self.patents if price else self.cubes


def why_not_pay(state: State, seat: int, price: int, cubes: int, rule: str) -> Refusal | None:
    """An action may begin only if its price can be met and `cubes` cubes then installed."""
    purse = Purse(state, seat)
    have = purse.cubes_after(price)
    if have < 0:
        return Refusal("cannot-afford", rule, price, purse.funds)
    return Refusal("too-few-cubes", "E3" if cubes == 1 else "F2b", cubes, have) if cubes > have else None


def shift(player: Player, money: int) -> None:
    """Raise money, always with the uppermost cube (E1)."""
    from_capital = min(money, player.capital)
    from_wealth = money - from_capital
    player.capital -= from_capital
    player.wealth += from_capital - from_wealth
    player.debt += from_wealth


def install(player: Player) -> None:
    """Take a cube off the board, from the highest box that has one (E3a). Exoglobals use their pool."""
    if player.exoglobal:
        player.pool -= 1
    elif player.capital:
        player.capital -= 1
    elif player.wealth:
        player.wealth -= 1
    else:
        player.debt -= 1


def divest(player: Player) -> None:
    """A cube comes home to wealth (E4), or to an Exoglobal's pool."""
    if player.exoglobal:
        player.pool += 1
    else:
        player.wealth += 1


def divest_patent(player: Player, colour: Colour) -> None:
    player.patents[colour] -= 1
    divest(player)


def lose_patent(state: State, seat: int, colour: Colour, rule: str) -> None:
    divest_patent(state.players[seat], colour)
    state.emit(PatentLost, seat, rule, colour)


@dataclass(frozen=True)
class Payment(Decision):
    """Sell any patents (E2), then raise the rest (E1), keeping `cubes` on the board to install."""

    name = "payment"
    rule = "E2"
    answers = (Sell, Pay)
    price: int
    cubes: int = 0
    raised: int = 0

    def moves(self, state: State) -> list[Move]:
        patents = state.players[self.seat].patents
        moves: list[Move] = [] if self.check(state, _PAY) else [_PAY]
        for sale in _SALES:
            if patents[sale.colour] and not self.check(state, sale):
                moves.append(sale)
        return moves

    def check(self, state: State, move: Move) -> Refusal | None:
        player = state.players[self.seat]
        if isinstance(move, Sell):
            return None if self.price and player.patents[move.colour] else Refusal("no-patent", "E2")
        if self.price - self.raised > board_money(player):
            return Refusal("sale-needed", "E2", self.price - self.raised, board_money(player))
        if self.cubes > player.cubes:
            return Refusal("too-few-cubes", "E3", self.cubes, player.cubes)
        return None

    def apply(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if isinstance(move, Sell):
            value = patent_value(state, self.seat, move.colour)
            divest_patent(player, move.colour)
            state.then(Payment(self.seat, self.price, self.cubes, self.raised + value))
            state.emit(PatentSold, self.seat, move.colour, value)
        elif self.price > self.raised:
            shift(player, self.price - self.raised)
            state.emit(Paid, self.seat, self.price - self.raised)
