"""Abilities that lower a price or bring in money."""

from dataclasses import dataclass
from typing import ClassVar

from ptx_desktop.rules.abilities import Ability, Privilege, Purchase
from ptx_desktop.rules.components import Card, Colour, Sphere, Work
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State


@dataclass(frozen=True)
class Subsidy(Ability):
    """Without a `work` or a `sphere`, it covers any."""

    kind = "subsidy"
    work: Work | None = None
    sphere: Sphere | None = None

    def subsidizes(self, sphere: Sphere, work: Work) -> bool:
        return self.sphere in (None, sphere) and self.work in (None, work)


@dataclass(frozen=True)
class Discount(Ability):
    purchase: ClassVar[Purchase]
    amount: int
    sphere: Sphere | None = None

    def price(self, purchase: Purchase, sphere: Sphere, price: int) -> int:
        applies = purchase == self.purchase and self.sphere in (None, sphere)
        return max(0, price - self.amount) if applies else price


class HireDiscount(Discount):
    kind = "hire-discount"
    purchase = "hire"


class SyndicateDiscount(Discount):
    kind = "syndicate-discount"
    purchase = "syndicate"


class ResearchDiscount(Discount):
    kind = "research-discount"
    purchase = "research"


class CommercializeDiscount(Discount):
    kind = "commercialize-discount"
    purchase = "commercialize"


class NoDoubling(Ability):
    kind = "no-doubling"
    privilege = Privilege.UNDOUBLED_SYNDICATION


@dataclass(frozen=True)
class PatentPremium(Ability):
    kind = "patent-premium"
    colour: Colour
    amount: int

    def patent_value(self, colour: Colour, value: int) -> int:
        return value + self.amount if colour == self.colour else value


@dataclass(frozen=True)
class DebtRelief(Ability):
    kind = "debt-relief"
    amount: int

    def extra_repayment(self) -> int:
        return self.amount


class RoyaltyPaid(CardEvent):
    kind = "royalty"
    rule = "B3c"


@dataclass(frozen=True)
class Royalty(Ability):
    """A rival's idea of this colour lifts one cube a box: out of debt if there is any, else to capital."""

    kind = "royalty"
    stakes = Stakes()
    colour: Colour

    def after_splay_entry(self, state: State, holder: int, own_card: int, seat: int, entered: Card) -> None:
        if seat == holder or self.colour not in entered.colours:
            return
        player = state.players[holder]
        if player.debt:
            player.debt -= 1
            player.wealth += 1
        elif player.wealth:
            player.wealth -= 1
            player.capital += 1
        else:
            return
        state.emit(RoyaltyPaid, holder, own_card)
