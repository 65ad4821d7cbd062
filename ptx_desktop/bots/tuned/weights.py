"""What the bots think things are worth. `tests/benchmarks/tuning.py` tunes `Weights` by self-play."""

from dataclasses import dataclass, replace
from typing import Final

from ptx_desktop.bots.beliefs import EVIDENCE
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.disruption import Disruption
from ptx_desktop.rules.impacts.growth import DefusalGrowth, Growth
from ptx_desktop.rules.impacts.recession import Recession
from ptx_desktop.rules.impacts.resilience import SocialResilience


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
    evidence: float = EVIDENCE  # how strongly each item suggests its owner's Hidden Sphere
    sharpness: float = 0.55  # log-odds of winning for each unit of lead


TUNED: Final = Weights()
# The weights that play well are too sure of themselves to be read as chances, so hints and reviews use these.
CALIBRATED: Final = replace(TUNED, sharpness=0.28, distant_threat=0.4)
# For a bot that is stuck: what it has is worth little, and new cards much.
FRUGAL: Final = replace(TUNED, work=0.0, ability=0.0, patent=0.0, best=0.3, novelty=0.3, poverty=0.05)
# Novice likes any problem or company much the same, and sees no further worth in them or in future shock.
NAIVE: Final = replace(
    TUNED,
    evidence=0.0,
    steering=0.0,
    dominant=0.0,
    dominant_late=0.0,
    focus=0.0,
    hidden=0.1,
    company=0.0,
    tycoon=0.0,
    future_shock=0.0,
    future_shock_late=0.0,
    next_best=0.1,
    threat=0.2,
    distant_threat=0.1,
    poverty=0.005,
)

_USUAL_ABILITY: Final = 0.5  # the worth of any ability that is not listed
_MOST_AMOUNT: Final = 3  # a larger discount or shield is seldom of use
_ONE_SPHERE: Final = 0.6  # the share left to an ability that works in one sphere only
_ABILITY_WORTH: Final = {
    "subsidy": 1.0,
    "research-discount": 0.4,
    "commercialize-discount": 0.6,
    "no-doubling": 0.3,
    "patent-premium": 0.2,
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
    "turn-splay": 1.2,
    "swap-splay": 1.0,
    "see-deck": 0.2,
    "change-hidden-sphere": 0.6,
    "recession-proof": 0.3,
    "keep-patents": 0.2,
    "block-tycoon": 0.3,
    "text": 0.0,
}


def impact_worths(weights: Weights, future_shock: float) -> dict[type[Impact], float]:
    """The impacts that are worth the same in any position, given the worth of a cube in the Splay."""
    return {
        Growth: weights.cube + weights.money + weights.funds,
        DefusalGrowth: future_shock,
        SocialResilience: weights.cube / 2,
        Recession: -weights.cube / 2,
        Disruption: 0.0,
    }


def ability_worth(ability: Ability) -> float:
    """A rough worth of holding an ability, in `Weights.ability`, beyond what it does to the prices of the moment."""
    parameters = vars(ability)
    worth = _ABILITY_WORTH.get(ability.kind, _USUAL_ABILITY) * min(int(parameters.get("amount", 1)), _MOST_AMOUNT)
    return worth * _ONE_SPHERE if parameters.get("sphere") else worth
