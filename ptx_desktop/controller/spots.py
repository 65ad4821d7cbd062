"""Names for the things on the table, shared by the controller and the scene."""

from typing import Final, Literal, NamedTuple

SpotKind = Literal[
    # Pieces. `seat` is the owner.
    "cube",  # any cube on a finance board
    "syndication",  # key: the card
    "heat",  # key: the card, in the market or the Splay; part: the shade
    "employee",  # key: the space
    "unemployed",  # key: the sphere
    "patent",  # key: the colour
    "pool-cube",
    "company",  # key: the space
    "new-disk",
    "chit",  # key: the problem; unsolved if it has no seat
    "card",  # key: its number. A card is also a place for cubes
    # Places
    "space",  # key: its id
    "unemployment",  # key: the sphere; part: the thinker or maker half
    "arrow",  # key: the space it leaves; part: where it leads
    "gap",  # key: the market slot
    "splay",
    "splay-end",  # key: the colour to show
    "patent-slot",  # key: the colour
    "board",
    "think-tank",
    "pile",
    "price",
    "discard",
    "pool",
    # Things to press or to point at
    "button",  # key: its command
    "figure",  # key: which number or panel; part: of what
    "log",  # key: the history entry
]

PIECES: Final = frozenset(
    {
        "cube",
        "syndication",
        "heat",
        "employee",
        "unemployed",
        "patent",
        "pool-cube",
        "company",
        "new-disk",
        "chit",
        "card",
    }
)


class Spot(NamedTuple):
    """A piece or a place. Pieces that the rules cannot tell apart share one spot."""

    kind: SpotKind
    key: str | int = ""
    seat: int | None = None
    part: str = ""


SPLAY: Final = Spot("splay")
PRICE: Final = Spot("price")
DISCARD: Final = Spot("discard")
POOL: Final = Spot("pool")


def card(number: int) -> Spot:
    return Spot("card", number)


def board(seat: int) -> Spot:
    return Spot("board", seat=seat)


def button(command: str) -> Spot:
    return Spot("button", command)
