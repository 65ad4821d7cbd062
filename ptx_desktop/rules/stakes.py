"""What impacts and abilities declare about themselves, so that a search for the game's end can pass them over."""

from collections.abc import Iterable
from typing import NamedTuple


class Stakes(NamedTuple):
    """The most that something does toward ending the game.

    To declare any is also to promise that it gives no action and no syndication, brings no card to the market, and
    scores the same whatever money and employees there are. What declares none is searched in full.
    """

    ends: bool = False  # by itself
    companies: int = 0  # started
    discards: int = 0  # from the Splay
    rearrangements: int = 0  # Splay cards turned, or swapped with a neighbour

    def plus(self, other: "Stakes") -> "Stakes":
        return Stakes(
            self.ends or other.ends,
            self.companies + other.companies,
            self.discards + other.discards,
            self.rearrangements + other.rearrangements,
        )

    @staticmethod
    def most(choices: "Iterable[Stakes]") -> "Stakes":
        """The most that any one of these does, in each respect."""
        return Stakes._make(map(max, zip(Stakes(), *choices, strict=True)))
