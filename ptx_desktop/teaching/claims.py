"""Sentences of advice, each with what it claims as data, so that a test can check it against the game."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

MOST_WORDS: Final = 30  # in each stage of a hint

Measure = Literal[
    # Of the hinted action
    "price",
    "takes-action",
    "wins",  # in this turn, by following the hints
    "next-hint",  # its first move
    "solves",
    "companies",
    "new-cubes",
    "heat",  # cubes put on it
    "patents-sold",
    "losses",  # a seat's, of companies and problems
    # Of the position after it, or before
    "ending",
    "safe",  # no rival has a sure win
    "risk",  # in percent, of losing to the next Exoglobal card
    "won-by-card",  # Easy's, if the turn ends now
    "funds",
    "free-cubes",  # on the board, and out of debt
    "points",  # with a partner's, at a tipping point or in the ending that has come
    "rival-points",  # the best rival's
    "rival-loses-more",  # of known points, than the seat's side loses
    "future-shock",
    "regime",
    "run",  # of one colour, at the Splay's end
    "patents",
    "patent-value",
    "lacks",
    "rival-lacks",
    "rival-lacks-only",
    "viable",
    "in-market",
    "can-work",
    "ability",
    "barrier-cost",
    "syndication-cost",
    "item-points",
    "other-colour",  # the points after this choice instead
    # Of the plan's route, played with nobody else moving
    "goal-points",
    "goal-swing",  # those of them that the change of regime alone brings
    "goal-rival-rises",  # the best rival's known score, by that change alone
    "goal-rival-loses-more",
    "goal-run",
    "goal-company-count",
    "goal-future-shock",
    "goal-score",
    "goal-chance",  # in percent, of winning its ending
    "goal-rival-score",
    "goal-solves",
    "goal-companies",
    "goal-price",
    "next-price",
]


class Claim(NamedTuple):
    """A `value` that is a range holds the true one."""

    measure: Measure
    value: object
    about: object = None  # a card, a sphere or whatever else the measure takes
    before: bool = False


class Said(NamedTuple):
    text: str
    claims: tuple[Claim, ...] = ()
    secret: bool = False  # it counts the seat's Hidden Sphere


def said(form: str, *claims: Claim, secret: bool = False, **fields: object) -> Said:
    return Said(form.format(**fields), claims, secret)


def fitted(sentences: Iterable[Said], most: int = 3) -> Said:
    """The first sentence, and as many more as there is room for. Only a pack's very long names can cut one short."""
    kept: list[Said] = []
    for sentence in sentences:
        words = sum(len(one.text.split()) for one in (*kept, sentence))
        if not kept or (words <= MOST_WORDS and all(sentence.text != one.text for one in kept)):
            kept.append(sentence)
        if len(kept) == most:
            break
    every = " ".join(one.text for one in kept).split()
    text = " ".join(every[:MOST_WORDS]) + ("…" if len(every) > MOST_WORDS else "")
    return Said(text, tuple(claim for one in kept for claim in one.claims), any(one.secret for one in kept))


def percent(chance: float) -> int:
    """An estimate is never called certain."""
    return min(99, round(100 * chance))
