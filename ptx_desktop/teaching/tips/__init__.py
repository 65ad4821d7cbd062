"""Tips explain a rule when it first matters, and leave the choice of move to the hint.

Each reads only the deciding person's view, and uses no Hidden Sphere.
"""

from collections.abc import Callable, Container, Iterator
from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.teaching.situation import Situation, TipText
from ptx_desktop.teaching.tips import choices, dangers, finance, news, steps

TipWords = Callable[[Situation], TipText | None]  # a tip's words, in a situation where it applies
_OPENING_ROUNDS: Final = 4


class Tip(NamedTuple):
    """An `urgent` tip may follow another at once."""

    id: str
    rule: str
    lesson: str | None
    words: TipWords
    urgent: bool = False


def _between_actions(words: TipWords) -> TipWords:
    return lambda now: words(now) if now.acting else None


def _in_the_opening(words: TipWords) -> TipWords:
    """For an action that anyone will have taken by later on."""
    return lambda now: words(now) if now.acting and now.state.round <= _OPENING_ROUNDS else None


def _after_actions(words: TipWords) -> TipWords:
    """For what an action has just done, even if it was the turn's last."""
    return lambda now: words(now) if between_actions(now.state) else None


# The most pressing come first: a question that is open, what has just happened, and then what is to be done next.
TIPS: Final = (
    Tip("black-heat", "G6", "impacts", choices.black_heat),
    Tip("black-square", "F2c", "heat", choices.black_square),
    Tip("surge", "F2f", "heat", choices.surge),
    Tip("reward", "F5i", "patents", choices.reward),
    Tip("spoiled", "F5i", "patents", choices.spoiled),
    Tip("brash", "G3d", None, choices.brash),
    Tip("layoff", "G6", "impacts", choices.layoff),
    Tip("colour", "F3f", "regimes", choices.colour),
    Tip("exoglobals", "K5", "exoglobals", _between_actions(dangers.exoglobals), urgent=True),
    Tip("paradigm-shift", "H2", "regimes", _after_actions(news.paradigm_shift), urgent=True),
    Tip("heat", "F2b", "heat", _after_actions(choices.white_heat), urgent=True),
    Tip("regime", "H2", "regimes", _after_actions(news.regime), urgent=True),
    Tip("future-shock", "I1b", "heat", _after_actions(news.future_shock), urgent=True),
    Tip("ability", "F2d", "imports", _after_actions(news.ability), urgent=True),
    Tip("unemployed", "E5e", None, _after_actions(news.unemployed), urgent=True),
    Tip("four-companies", "I1d", "endings", _between_actions(dangers.four_companies), urgent=True),
    Tip("singularity", "I1b", "endings", _between_actions(dangers.singularity), urgent=True),
    Tip("tipping-point", "I2", "endings", _after_actions(dangers.tipping_point), urgent=True),
    Tip("plurality", "I1c", "endings", _after_actions(dangers.plurality), urgent=True),
    Tip("locked", "F3b", "heat", _between_actions(news.locked), urgent=True),
    Tip("nuclear", "G8", "impacts", _between_actions(dangers.nuclear), urgent=True),
    Tip("leading", "I1a", "endings", _between_actions(dangers.leading)),
    Tip("subsidy", "F3c", "work", _between_actions(finance.subsidy)),
    Tip("debt", "F1b", "money", _between_actions(finance.debt)),
    Tip("low-funds", "F1", "money", _in_the_opening(finance.low_funds), urgent=True),
    Tip("ready", "F3", None, _between_actions(steps.commercializing)),
    Tip("no-maker", "F3d", "work", _in_the_opening(steps.maker)),
    Tip("unsyndicated", "F3a", None, _in_the_opening(steps.syndication)),
    Tip("research", "F5", "research", _in_the_opening(steps.research)),
    Tip("nothing-viable", "F3b", "research", _between_actions(steps.viability)),
    Tip("import", "F7", "imports", _between_actions(steps.importing)),
    Tip("sale", "E2", "patents", finance.sale, urgent=True),
    Tip("hint", "", None, _between_actions(news.hint)),
)


def due_tips(now: Situation, seen: Container[str]) -> Iterator[tuple[Tip, TipText]]:
    """The tips that apply and have not been seen, the most pressing first."""
    for tip in TIPS:
        if tip.id not in seen and (words := tip.words(now)):
            yield tip, words
