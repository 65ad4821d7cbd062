"""The actions that might end the game in this turn, going by what cards declare. Any doubt keeps one in."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from ptx_desktop.analysis.needs import has_claim
from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.components import COLOURS, ROWS, Card, Colour
from ptx_desktop.rules.endings import SINGULARITY_RUN
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import ACTIONS_PER_TURN, UNSEEN, State
from ptx_desktop.rules.turn import ACTIONS

# The hooks whose whole effect the search allows for. An ability with any other must declare its stakes.
_ALLOWED_FOR: Final = frozenset(
    {
        *(Ability.is_free, Hire, Rehire, Import, Placate),
        *(Ability.price, Ability.subsidizes, Ability.patent_value, Ability.extra_repayment),
        *(Ability.viable_pairs, Ability.wild_patents, Ability.surge_colours, Ability.excuses_white_heat),
        *(Ability.works_anywhere, Ability.works_either_way, Ability.nuclear_shield),
        *(Privilege.UNDOUBLED_SYNDICATION, Privilege.PAIRS_UNDER_FUTURE_SHOCK, Privilege.PATENTS_FROM_UTILITIES),
        *(Privilege.RESEARCH_IN_ANY_ROW, Privilege.IMPORT_PAST_RIVALS, Privilege.SIGHT_OF_THE_DECK),
        *(Privilege.SAFE_PATENTS, Privilege.SAFE_EMPLOYEES, Privilege.NO_RIVAL_TYCOON),
    }
)


class Goal(NamedTuple):
    """A kind of move, and the card that it is made on or that grants it."""

    kind: type[Move]
    card: Card
    second: bool = False  # it can end the game only after another idea or granted action
    last: bool = True  # false if more might follow from it than it declares


class _Deed(NamedTuple):
    """All that one action may do toward the end."""

    stakes: Stakes
    shown: frozenset[Colour] = frozenset()  # the colours that it can add to the Splay


def goals(state: State) -> list[Goal] | None:
    """For the seat whose turn it is. None if an ability leaves the search no way to tell."""
    seat = state.turn
    researches_freely = ACTIONS[Research].may_be_free(state, seat)
    held = [one.ability for player in state.players for one in player.abilities.held]
    if state.tycoon is not None or not all(map(_is_understood, held)):
        return None
    if not state.actions and not researches_freely:
        return []
    cards = _cards_in_sight(state)
    abilities = [] if state.options.beginner else [(card, ability) for card in cards for ability in card.abilities]
    if not all(_is_understood(ability) for _card, ability in abilities):
        return None
    granted = [
        (Goal(kind, card), _Deed(ability.stakes))
        for card, ability in abilities
        if ability.action and ability.stakes is not None
        for kind in ability.action.moves
    ]
    found = [Goal(Research, card, last=False) for card in cards if card.kind == "plurality"]
    if state.actions:
        # Any change to the Splay may bring the regime that frees research, and so lead on to the plurality card.
        leads_on = bool(found) and _a_regime_frees_research(state)
        found += _paid_goals(state, cards, granted, leads_on)
    return found


def _is_understood(ability: Ability) -> bool:
    """A reaction is allowed for only if it declares that it brings the end no nearer."""
    if _ALLOWED_FOR.issuperset(ability.hooks):
        return True
    others = set(ability.hooks) - _ALLOWED_FOR - {ability.action}
    if others:
        return others == {Ability.after_splay_entry} and ability.stakes == Stakes()
    return ability.stakes is not None


def _cards_in_sight(state: State) -> list[Card]:
    """The market, the seat's think tanks, and the known cards that one research could draw."""
    cards = [idea.card for idea in state.market if idea is not None and idea.card.number != UNSEEN]
    others = state.players[state.turn].think_tank + state.deck[:ROWS]
    return cards + [state.pack.card[number] for number in others if number != UNSEEN]


def _a_regime_frees_research(state: State) -> bool:
    supposed = state.copy()
    supposed.regime = "computing"
    return ACTIONS[Research].may_be_free(supposed, state.turn)


def _paid_goals(state: State, cards: list[Card], granted: list[tuple[Goal, _Deed]], leads_on: bool) -> Iterator[Goal]:
    splay = tuple([entry.colour for entry in state.splay])
    disks = state.disks_left(state.turn)
    first = _any_first_deed(state, granted) if state.actions >= ACTIONS_PER_TURN else None
    for card in cards:
        if card.kind == "plurality":
            continue
        if card.stakes is None or leads_on:
            yield Goal(Commercialize, card, last=False)
        elif (order := _order(splay, disks, first, card.stakes, card.pair)) is not None:
            yield Goal(Commercialize, card, second=order)
    for goal, deed in granted:
        if leads_on:
            yield goal._replace(last=False)
        elif (order := _order(splay, disks, first, *deed)) is not None:
            yield goal._replace(second=order)


def _any_first_deed(state: State, granted: list[tuple[Goal, _Deed]]) -> _Deed:
    """One that does as much as any that the seat might begin its turn with."""
    claimed = [idea.card for idea in state.market if idea is not None and has_claim(state, state.turn, idea)]
    stakes = [card.stakes for card in claimed if card.stakes is not None] + [deed.stakes for _goal, deed in granted]
    shown = frozenset([colour for card in claimed for colour in card.colours])
    return _Deed(Stakes.most(stakes)._replace(ends=False), shown)


@lru_cache(maxsize=4096)
def _order(
    splay: tuple[Colour, ...], disks: int, first: _Deed | None, stakes: Stakes, shown: frozenset[Colour]
) -> bool | None:
    """Whether a deed must come second to end the game, or None if it cannot even then."""
    if _might_end(splay, disks, stakes, [shown]):
        return False
    if first and _might_end(splay, disks, stakes.plus(first.stakes), [first.shown, shown]):
        return True
    return None


def _might_end(splay: tuple[Colour, ...], disks: int, stakes: Stakes, added: list[frozenset[Colour]]) -> bool:
    if stakes.ends or stakes.companies > disks:
        return True
    return any(_might_run(splay, colour, stakes, sum(colour in shown for shown in added)) for colour in COLOURS)


def _might_run(splay: tuple[Colour, ...], colour: Colour, stakes: Stakes, added: int) -> bool:
    """Whether some stretch of the Splay has enough of one colour, and few enough of the others to be rid of."""
    row = [shown == colour for shown in splay] + [True] * added
    wanted = SINGULARITY_RUN - stakes.rearrangements
    places = [place for place, is_alike in enumerate(row) if is_alike]
    if wanted < 1:
        return True
    stretches = zip(places, places[wanted - 1 :], strict=False)
    return any(last - first + 1 - wanted <= stakes.discards + stakes.rearrangements for first, last in stretches)
