"""What the bots think things are worth. `tests/benchmarks/tuning.py` tunes `Weights` by self-play."""

from dataclasses import dataclass
from typing import Final

from ptx_desktop.rules.components import Ability, AbilityKind


@dataclass(frozen=True, slots=True)
class Weights:
    """Worths are in units of about one solved problem. A share is what is left of an idea's worth."""

    # Things that score.
    item: float = 0.6  # any company or problem
    hidden: float = 0.83  # more in the Hidden Sphere
    dominant: float = 0.18  # more in the Dominant Sphere
    dominant_late: float = 0.7  # and more again as the end nears
    focus: float = 0.11  # each item of a seat's fullest sphere
    company: float = 0.37  # more for a company, which cheapens work
    tycoon: float = 1.4  # four companies, with less for two or three
    future_shock: float = 0.5
    future_shock_late: float = 1.0  # more as a run of one colour grows
    # Means.
    cube: float = 0.21  # any cube that is out of the pool and can come home
    heat: float = 0.11  # less for one that is tied up as heat
    money: float = 0.021  # each unit that the finance board can raise now
    funds: float = 0.062  # each capital cube that a fundraiser would leave
    poverty: float = 0.031  # less, by the square of how far that falls short of six
    patent: float = 0.14
    resale: float = 0.019  # each unit that a patent would fetch
    think_tank: float = 0.19
    pair: float = 0.077  # each pair that is viable for nothing
    work: float = 0.086  # each of the first few steps that employees can still take
    ability: float = 0.2
    tempo: float = 0.18  # an action in hand
    # Ideas within reach.
    idea: float = 0.59  # any commercialization, besides its impacts
    tipping_point: float = 1.3
    steering: float = 0.31  # the share of a change of regime that is counted in advance
    best: float = 0.69  # the share counted of the best idea
    next_best: float = 0.48  # each further idea, against the one before
    unsyndicated: float = 0.5
    unstaffed: float = 0.65  # no maker in its sphere
    elsewhere: float = 0.67  # a maker in another sphere, with a gap to import to
    short: float = 0.86  # needs a fundraiser
    broke: float = 0.48  # needs more than one, and less again the more it needs
    researchable: float = 0.36  # one research would make it viable
    unresearched: float = 0.27  # a hire and a research would
    unviable: float = 0.13
    novelty: float = 0.08  # each new card drawn into the market
    # Chances.
    threat: float = 0.7  # that a seat which could end the game next turn gets to
    distant_threat: float = 0.6  # the same from further off, before the shares above
    tell: float = 0.6  # how strongly each item suggests its owner's Hidden Sphere
    sharpness: float = 0.55  # log-odds of winning for each unit of lead


TUNED: Final = Weights()

_ABILITY_WORTH: Final[dict[AbilityKind, float]] = {
    "subsidy": 1.0,
    "hire-discount": 0.5,
    "syndicate-discount": 0.5,
    "research-discount": 0.4,
    "commercialize-discount": 0.6,
    "no-doubling": 0.3,
    "patent-premium": 0.2,
    "viable-pair": 0.5,
    "ignore-future-shock": 0.8,
    "wild-patents": 0.7,
    "either-work": 0.6,
    "utility-patents": 0.6,
    "remote-work": 1.0,
    "free-hire": 1.4,
    "free-placate": 0.8,
    "free-import": 1.5,
    "hostile-import": 0.3,
    "surge": 0.7,
    "research-any-row": 1.0,
    "ignore-white-heat": 0.5,
    "debt-relief": 0.5,
    "royalty": 0.5,
    "turn-splay": 1.2,
    "swap-splay": 1.0,
    "see-deck": 0.2,
    "change-hidden-sphere": 0.6,
    "nuclear-shield": 0.5,
    "recession-proof": 0.3,
    "keep-patents": 0.2,
    "block-tycoon": 0.3,
    "text": 0.0,
}


def ability_worth(ability: Ability) -> float:
    """A rough worth of holding an ability, in `Weights.ability`, beyond what it does to the prices of the moment."""
    worth = _ABILITY_WORTH[ability.kind] * min(ability.amount or 1, 3)
    return worth * 0.6 if ability.sphere else worth
