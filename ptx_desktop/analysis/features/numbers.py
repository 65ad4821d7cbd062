"""The numbers that describe a position, group by group. A change to any group calls for new weights."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from ptx_desktop.rules.by_hand import ByHand
from ptx_desktop.rules.catalogue import ABILITY_TYPES, IMPACT_TYPES, MOVE_TYPES

NUMBER_TYPE: Final = "h"  # two bytes, in the spelling of `array` and of numpy
PERCENT: Final = 100


@lru_cache(maxsize=2**12)
def packed(numbers: tuple[int, ...]) -> bytes:
    """Groups are kept as bytes, since joining those is the quickest way to make a table of them."""
    return array(NUMBER_TYPE, numbers).tobytes()


def counts(kinds: Sequence[str], found: Sequence[str]) -> bytes:
    """How many of each kind were found."""
    return packed(tuple(map(found.count, kinds)))


class Vocabulary(NamedTuple):
    """The kinds that an evaluator was trained on. One that was added later counts only through what it changes."""

    abilities: tuple[str, ...]
    impacts: tuple[str, ...]
    verbs: tuple[str, ...]

    @staticmethod
    def of_the_rules() -> "Vocabulary":
        verbs = sorted(verb for verb, kind in MOVE_TYPES.items() if not issubclass(kind, ByHand))  # no bot makes those
        return Vocabulary(tuple(sorted(ABILITY_TYPES)), tuple(sorted(IMPACT_TYPES)), tuple(verbs))


class OnTable(NamedTuple):
    """A slot of the market, as it concerns one seat. A gap has only its row."""

    row: int
    unseen: int = 0  # it holds a card that a search has drawn by guesswork
    seen: int = 0
    lowest: int = 0
    ideas_below: int = 0
    tipping_point: int = 0
    plurality: int = 0
    one_colour: int = 0
    has_ability: int = 0
    claimed: int = 0
    rival_syndications: int = 0
    own_heat: int = 0
    rival_heat: int = 0
    white_heat_due: int = 0
    empty_squares: int = 0
    syndication_price: int = 0
    surges: int = 0  # the higher ideas that syndicating it could surge to


class Prize(NamedTuple):
    """What commercializing an idea would do for a seat."""

    items: int = 0  # companies and problems
    founds: int = 0
    displaces: int = 0
    in_hidden_sphere: int = 0  # the items to be expected there, in percent
    in_dominant_sphere: int = 0
    held_beside: int = 0  # what the seat already has in their sphere
    steered_chance: int = 0  # what the better of its colours would add to the seat's chance at a tipping point
    steered_lead: int = 0
    run: int = 0  # the cards alike that it would follow in the Splay
    own_at_risk: int = 0  # from its nuclear exchanges
    rivals_at_risk: int = 0


class Finale(NamedTuple):
    """The end of the game, as it would go for a seat."""

    ends: int = 0
    chance: int = 0  # in percent
    lead: int = 0  # the points to be expected over the best rival's, in percent


class Viable(NamedTuple):
    """How near a pair of colours is to being viable for a seat."""

    now: int = 0
    for_nothing: int = 0
    after_research: int = 0  # that the seat has a thinker for
    after_hire_and_research: int = 0
    patents_held: int = 0


class Reach(NamedTuple):
    """What stands between a seat and an idea: actions that must come first, and money."""

    exoglobal: int = 0
    ready: int = 0
    within_one: int = 0
    within_two: int = 0
    within_three: int = 0
    this_turn: int = 0
    next_turn: int = 0  # the seat has actions enough in one turn, but others move first
    has_worker: int = 0
    by_import: int = 0
    price: int = 0
    short_now: int = 0
    short_after_fundraiser: int = 0
    can_research: int = 0  # in its column


class Tempo(NamedTuple):
    """When a seat acts next, and with what."""

    exoglobal: int
    acts_now: int
    acts_next: int
    actions_now: int
    funds: int
    cubes: int


class Means(NamedTuple):
    """A seat's economy."""

    capital: int
    wealth: int
    debt: int
    pool: int
    capital_after_fundraiser: int
    poverty: int  # how far that falls short of comfort
    patents: int
    patent_colours: int
    patent_money: int
    think_tanks: int
    unemployed: int
    top_employees: int
    middle_employees: int
    maker_spheres: int
    thinker_spheres: int
    cheapest_maker: int
    cheapest_thinker: int
    empty_companies: int
    research_draws: int  # the most cards that one of its thinkers could turn up
    syndications: int
    heat: int
    free_pairs: int
    viable_pairs: int
    abilities: int
    turns_to_wait: int
    cheapest_start: int  # a hire and its work


class Scored(NamedTuple):
    """What a seat has to show."""

    companies: int
    three_companies: int
    four_companies: int
    problems: int
    future_shock: int
    black_squares_against: int
    most_in_a_sphere: int
    in_dominant_sphere: int
    in_hidden_sphere: int  # in percent
    sphere_known: int
    best_lead: int  # at a tipping point, over the four spheres that could be dominant
    worst_lead: int
    mean_chance: int
    lead_with_none_dominant: int
    unsolved_in_hidden_sphere: int  # in percent, as is the next
    barriers_in_hidden_sphere: int


class Table(NamedTuple):
    """What is the same for every seat."""

    seats: int
    easy: int
    hard: int
    beginner: int
    february: int
    deck: int
    deck_is_low: int  # so that a tipping point may come next
    deck_is_empty: int
    passes: int
    splay: int
    run: int
    unsolved: int


class Deed(NamedTuple):
    """The first move of an action, apart from its verb, its idea and its `Workforce`."""

    takes_action: int
    to_row: int = 0
    to_lowest_gap: int = 0
    within_column: int = 0
    top_tier: int = 0
    utility: int = 0
    thinks: int = 0
    makes: int = 0
    own_company: int = 0
    rival_company: int = 0
    clear_exits: int = 0
    stays_employed: int = 0
    lands_on_maker: int = 0


class Workforce(NamedTuple):
    """A seat's means in the sphere that a move acts in."""

    has_maker: int = 0
    maker_price: int = 0
    has_thinker: int = 0
    thinker_price: int = 0
    barriers: int = 0
    hire_price: int = 0
    gaps: int = 0
