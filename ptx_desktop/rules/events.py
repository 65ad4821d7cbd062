"""What happened, as data. Animation and the log both read these. No event holds a secret."""

from typing import Final, Literal, NamedTuple

from ptx_desktop.rules.components import Colour, Sphere

EventKind = Literal[
    # The turn
    "turn-began",  # amount: the round
    "turn-ended",  # amount: actions left unused
    "sphere-hidden",
    "sphere-changed",
    "resigned",
    # Money
    "patent-sold",  # colour; amount: its value
    "paid",  # amount: money raised from the finance board
    "divested",  # what: syndication, heat, future-shock (card), patent (colour) or employee (source)
    "fundraised",  # amount: capital afterwards
    # Actions; amount is the price
    "syndicated",  # card
    "surged",  # card
    "heat-placed",  # card; what: the shade; amount: cubes
    "hired",  # target; source: "unemployment" or none
    "worked",  # other: whose cube; source; target; what: thinker or maker
    "researched",  # sphere; card, unless the column is empty
    "column-slid",  # sphere
    "cards-drawn",  # sphere; amount: how many
    "patent-gained",  # colour; card
    "think-tank-claimed",  # card
    "card-discarded",  # card
    "placated",  # card
    "imported",  # card; source and sphere: from and to; amount: the row
    "commercialized",  # card; sphere
    "viable",  # card; what: splay, ability, patents or think-tank
    "entered-splay",  # card; colour; amount: cubes that became future shock
    "think-tank-returned",  # card; sphere
    # Impacts
    "grew",
    "solved",  # what: the problem
    "company-started",  # target
    "company-lost",  # source; what: brash, nuclear-exchange, recession or relocation
    "tycoon-earned",
    "tycoon-blocked",  # other: who blocks; card: with which ability
    "disrupted",  # colour
    "splay-card-killed",  # card
    "recession",
    "employee-lost",  # source: a space, or a sphere for the unemployed
    "defused",  # card
    "nuclear-exchange",  # sphere; amount: black squares in the Splay
    "problem-lost",  # what: the problem
    "no-effect",  # what: a NoEffect
    "regime-changed",  # what: the regime
    # Abilities; card is the one with the ability
    "protected",  # what: recession, disruption or nuclear-exchange
    "royalty",
    "deck-seen",
    # Splay abilities; card is the one in the Splay
    "splay-turned",  # colour
    "splay-swapped",
    # The Exoglobals
    "exoglobal-drew",  # card; amount: its cubes in play, which is why it acts
    "exoglobal-icon",  # card; what: the kind of impact; amount: its line on the card, from 0
    "exoglobal-removed",  # card; sphere; amount: companies and employees there
    "exoglobal-added",  # card; sphere; amount: the row
    "exoglobal-reshuffled",
    "game-ended",  # what: the ending
]

NoEffect = Literal[
    "pool-empty",
    "problem-gone",
    "no-site",
    "nothing-to-calm",
    "nothing-to-disrupt",
    "recession-averted",
    "no-employee",
    "no-black-square",
    "no-match",
    "holds-nothing",
    "column-empty",
    "no-gap",
    "deck-empty",
]

_REVEALING: Final = frozenset({"cards-drawn", "deck-seen", "exoglobal-drew", "exoglobal-added", "game-ended"})


class Event(NamedTuple):
    """One thing that happened to or by `seat`, under the rule with this reference."""

    kind: EventKind
    rule: str
    seat: int
    card: int | None = None
    amount: int = 0
    what: str | None = None
    source: str | None = None
    target: str | None = None
    sphere: Sphere | None = None
    colour: Colour | None = None
    other: int | None = None

    @property
    def reveals(self) -> bool:
        """Whether something hidden came to light, so that undoing it leaves a player knowing more."""
        return self.kind in _REVEALING
