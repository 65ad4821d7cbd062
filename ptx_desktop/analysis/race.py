"""How near each ending is, and who would win it as the table stands. Cheap enough to ask after every event."""

from itertools import takewhile
from typing import NamedTuple

from ptx_desktop.analysis.scores import points
from ptx_desktop.rules.components import SPHERES, Colour, Ending, Sphere
from ptx_desktop.rules.scoring import result_of, side_points
from ptx_desktop.rules.setup import LOWER_IDEAS
from ptx_desktop.rules.state import UNSEEN, Idea, State, row_of
from ptx_desktop.rules.view import placed_cards


class Run(NamedTuple):
    """Splay cards in a row that show one colour."""

    colour: Colour | None
    length: int


class TippingPoints(NamedTuple):
    in_market: tuple[Idea, ...]
    in_deck: int
    safe_draws: int  # how many more cards can be drawn before the first that might be one


class Plurality(NamedTuple):
    """Both are None if the card is out of the game."""

    draws: int | None  # how many cards must be drawn to bring it out, itself included
    beneath: int | None  # once it is in the market, the ideas below it in its column


class Contenders(NamedTuple):
    """Who would win or share an ending, under every deal of the unknown Hidden Spheres and under some deal."""

    sure: frozenset[int]
    possible: frozenset[int]

    @property
    def settled(self) -> bool:
        return self.sure == self.possible


def newest_run(seen: State) -> Run:
    """The run that the next card could lengthen."""
    if not seen.splay:
        return Run(None, 0)
    colour = seen.splay[-1].colour
    return Run(colour, len(list(takewhile(lambda entry: entry.colour == colour, reversed(seen.splay)))))


def companies(seen: State) -> list[int]:
    """Each seat's with its partner's, counting a fifth, which has no disk."""
    return side_points(seen, [points(seen, seat, "tycoon", None) for seat in range(len(seen.players))])


def tipping_points(seen: State) -> TippingPoints:
    """They are shuffled into the deck's lower layer (C3b). The top card counts as unseen, whoever may look at it."""
    every = seen.pack.numbers("tipping-point")
    in_market = tuple(idea for _slot, idea in seen.ideas() if idea.card.kind == "tipping-point")
    drawn = set(placed_cards(seen)).difference(seen.deck)
    under = sum(card in seen.deck for card in seen.pack.numbers("plurality"))
    above = len(seen.deck) - under
    return TippingPoints(
        in_market, min(above, len(set(every) - drawn)), safe_draws=max(0, above - LOWER_IDEAS - len(every))
    )


def plurality(seen: State) -> Plurality:
    for card in seen.pack.numbers("plurality"):
        if card in seen.deck:
            return Plurality(seen.deck.index(card) + 1, None)
        if (slot := seen.slot_of(card)) is not None:
            return Plurality(None, sum(seen.market[lower] is not None for lower in range(slot - row_of(slot), slot)))
    return Plurality(None, None)


def has_face_up_card(seen: State) -> bool:
    return bool(seen.exoglobal_deck) and seen.exoglobal_deck[0] != UNSEEN


def contenders(seen: State, ending: Ending) -> Contenders:
    """For a tycoon, those with the most companies.

    A Hidden Sphere adds only to its owner's points, so each seat need be tried only at its best and at its worst.
    """
    seats = [seat for seat, player in enumerate(seen.players) if not player.resigned]
    if ending == "tycoon":
        counts = companies(seen)
        most = max((counts[seat] for seat in seats), default=0)
        nearest = frozenset(seat for seat in seats if counts[seat] == most and most)
        return Contenders(nearest, nearest)
    ranked = [_worst_to_best(seen, seat, ending) for seat in range(len(seen.players))]
    supposed = seen.copy()
    known: dict[tuple[Sphere, ...], tuple[int, ...]] = {}

    def wins(seat: int, own: int, others: int) -> bool:
        side = seen.options.side_of(seat)
        deal = tuple(spheres[own if other in side else others] for other, spheres in enumerate(ranked))
        if deal not in known:
            for player, sphere in zip(supposed.players, deal, strict=True):
                player.hidden_sphere = sphere
            known[deal] = result_of(supposed, ending).winners
        return seat in known[deal]

    worst, best = 0, -1
    possible = frozenset(seat for seat in seats if wins(seat, best, worst))
    return Contenders(frozenset(seat for seat in possible if wins(seat, worst, best)), possible)


def _worst_to_best(seen: State, seat: int, ending: Ending) -> list[Sphere]:
    """A Hidden Sphere for each score that the seat might have."""
    if hidden := seen.players[seat].hidden_sphere:
        return [hidden]
    by_points = {points(seen, seat, ending, sphere): sphere for sphere in SPHERES}
    return [by_points[score] for score in sorted(by_points)]
