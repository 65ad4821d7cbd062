"""Conditions as a file spells them: "win by singularity", "at most 5 rounds", "no patents used"."""

import re
from collections.abc import Collection
from typing import Final, assert_never, get_args

from ptx_desktop.match.challenge import MEASURES, Condition
from ptx_desktop.rules.components import Regime, slug
from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown
from ptx_desktop.storage.saves.references import References

ENDINGS: Final = ("tipping-point", "singularity", "plurality", "tycoon")
REGIMES: Final[tuple[Regime, ...]] = get_args(Regime)
MOST: Final = 999
_BOUND: Final = re.compile(r"(?:at (least|most) (\d{1,3})|no) (\D+)")
_SINGULARS: Final = {"company": "companies", "research": "researches", "loss": "losses", "patent-used": "patents-used"}


def read_condition(names: References, text: str) -> Condition:
    """Or a `StorageError`."""
    phrase = " ".join(text.casefold().split())
    verb, _space, rest = phrase.partition(" ")
    if phrase == "win":
        return Condition("win")
    if phrase.startswith("win by "):
        return Condition("win", _one_of(ENDINGS, phrase.removeprefix("win by ")))
    if phrase.startswith("end in "):
        return Condition("regime", _one_of(REGIMES, phrase.removeprefix("end in ")))
    if verb == "solve" and rest:
        return Condition("solve", names.problem(rest))
    if verb == "commercialize" and rest:
        return Condition("commercialize", str(names.card(rest).number))
    if bound := _BOUND.fullmatch(phrase):
        side, count, noun = bound.groups()
        plural = _SINGULARS.get(slug(noun), f"{slug(noun)}s")
        measure = plural if plural in MEASURES else _one_of(MEASURES, noun)
        return Condition("at-least" if side == "least" else "at-most", measure, int(count or 0))
    raise StorageError(Fault("bad-condition", shown(text)))


def _one_of(words: Collection[str], text: str) -> str:
    if slug(text) in words:
        return slug(text)
    choices = tuple(map(_spaced, words))
    raise StorageError(Fault("unknown-word", shown(text), near_miss(shown(text), choices), choices))


def _spaced(word: str) -> str:
    return word.replace("-", " ")


def phrase_of(condition: Condition) -> str:
    """What `read_condition` reads back."""
    subject = _spaced(condition.subject)
    match condition.kind:
        case "win":
            return f"win by {subject}" if subject else "win"
        case "regime":
            return f"end in {subject}"
        case "solve" | "commercialize":
            return f"{condition.kind} {subject}"
        case "at-least" | "at-most":
            return f"{_spaced(condition.kind)} {condition.amount} {subject}"
        case _:
            assert_never(condition.kind)
