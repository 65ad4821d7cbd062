"""Why a move is illegal, as data."""

from typing import Literal, NamedTuple

from ptx_desktop.rules.components import Sphere

Reason = Literal[
    "game-over",
    "not-now",  # the pending step asks for something else
    "no-actions",
    "no-ability",
    "solo-cannot-draw",
    "not-on-your-cards",
    # Money
    "cannot-afford",  # needed; have: all that could be raised, patents included
    "too-few-cubes",  # needed; have
    "sale-needed",  # needed; have: what the finance board alone can raise
    "no-patent",
    "not-yours",
    # The market
    "not-in-market",  # card
    "already-syndicated",  # card
    "surge-not-above",  # card: the one surging
    "surge-wrong-colour",  # card: the one surging
    "not-its-black-square",
    "no-heat",  # card
    "rival-cubes",  # card; seat
    "not-a-gap",
    # Work
    "no-such-space",
    "space-taken",  # space; seat
    "utility-taken",  # space; seat
    "exoglobal-company",  # space
    "nobody-unemployed",  # sphere
    "no-worker",  # space
    "no-arrow",  # space
    "needs-thinker",
    "needs-maker",
    "wrong-sphere",  # sphere: where the work is needed
    # Research
    "not-lowest",  # card: the lowest one
    "tipping-point-not-yours",  # card
    "utility-gives-no-patents",
    "patent-not-on-card",  # card
    "patents-taken",
    "rival-had-cubes",  # card; seat
    # Commercializing
    "plurality",
    "not-syndicated",  # card
    "not-viable",  # card
    "pair-locked",  # card; seat: whose future shock
    "not-this-way",  # card: viable, but not by the means chosen
    # Impacts
    "not-on-card",
    "not-its-colour",
    "problem-gone",
    "company-wrong-sphere",  # sphere
    "company-on-utility",
    "company-not-brash-site",
    "company-wrong-side",  # space
    "company-site-taken",  # space; seat
    "cannot-calm",
    "not-disruptive-colour",
    "no-black-square",
    "not-at-risk",
    "not-your-employee",
    # Splay abilities
    "not-in-splay",
    "newest-in-splay",
    "same-colour",
    # By hand
    "price-change",  # needed: the most
    "no-cube-there",
    "no-room-there",
]


class Refusal(NamedTuple):
    """A reason, the rule's reference, and whichever numbers and names explain it."""

    reason: Reason
    rule: str
    needed: int = 0
    have: int = 0
    card: int | None = None
    seat: int | None = None
    space: str | None = None
    sphere: Sphere | None = None


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse in this position."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
