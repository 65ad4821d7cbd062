"""Abilities (B3c): the hooks that one can override, and who holds which. Each module here defines some."""

from dataclasses import dataclass
from functools import cached_property
from inspect import isfunction
from typing import TYPE_CHECKING, Any, ClassVar, Final, Literal

from ptx_desktop.rules.components import Card, Colour, Sphere, Work
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import NO_ABILITIES, Abilities, Held, State, in_order

if TYPE_CHECKING:
    from ptx_desktop.rules.actions.base import Action

Purchase = Literal["hire", "syndicate", "research", "commercialize"]


class Privilege:
    """Exceptions to single rules, the same whichever ability grants them. An Enum's members are too slow to read."""

    UNDOUBLED_SYNDICATION: Final = "undoubled-syndication"  # F2a
    PAIRS_UNDER_FUTURE_SHOCK: Final = "pairs-under-future-shock"  # F3b
    PATENTS_FROM_UTILITIES: Final = "patents-from-utilities"  # F3h, F5h
    RESEARCH_IN_ANY_ROW: Final = "research-in-any-row"  # F5e
    IMPORT_PAST_RIVALS: Final = "import-past-rivals"  # F7a
    SIGHT_OF_THE_DECK: Final = "sight-of-the-deck"
    SAFE_PATENTS: Final = "safe-patents"  # G5a
    SAFE_EMPLOYEES: Final = "safe-employees"  # G6
    NO_RIVAL_TYCOON: Final = "no-rival-tycoon"  # I1d


@dataclass(frozen=True)
class Ability:
    """A subclass's fields are its parameters, and a pack spells it as its `kind` followed by those.

    The methods are hooks. The rules ask only the abilities that override one, in the order of their cards' numbers.
    """

    kind: ClassVar[str]
    privilege: ClassVar[str | None] = None
    action: ClassVar["type[Action[Any]] | None"] = None  # one more that its holder may take
    frees: ClassVar[tuple[type[Move], ...]] = ()  # the kinds of move that `is_free` is asked about
    once_a_turn: ClassVar[bool] = False  # a turn's first such move puts `kind` in `State.used`
    stakes: ClassVar[Stakes | None] = None  # of its `action`, or of a hook that changes the position

    def is_free(self, state: State, move: Any) -> bool:
        """Whether a move takes none of the turn's actions."""
        return False

    def price(self, purchase: Purchase, sphere: Sphere, price: int) -> int:
        """The price, given what it is after any doubling."""
        return price

    def subsidizes(self, sphere: Sphere, work: Work) -> bool:
        return False

    def patent_value(self, colour: Colour, value: int) -> int:
        """What a patent sells for, given what it fetches after any bubble."""
        return value

    def extra_repayment(self) -> int:
        """How many more cubes a fundraiser lifts out of debt."""
        return 0

    def viable_pairs(self) -> set[frozenset[Colour]]:
        return set()

    def makes_viable(self, card: Card) -> bool:
        """Whether this one idea is viable, whatever its pair."""
        return False

    def wild_patents(self) -> set[Colour]:
        """The patents that count as any colour for viability."""
        return set()

    def surge_colours(self) -> set[Colour]:
        return set()

    def excuses_white_heat(self, card: Card) -> bool:
        return False

    def works_anywhere(self, sphere: Sphere) -> bool:
        """Whether an employee in this sphere can serve every column."""
        return False

    def works_either_way(self, sphere: Sphere) -> bool:
        """Whether any arrow in this sphere gives either type of work."""
        return False

    def nuclear_shield(self) -> int:
        """How many fewer pieces a nuclear exchange takes."""
        return 0

    def after_splay_entry(self, state: State, holder: int, own_card: int, seat: int, entered: Card) -> None:
        """React to `seat` putting a card into the Splay."""

    @property
    def parts(self) -> "tuple[Ability, ...]":
        """The abilities that its holder has by it."""
        return (self,)

    @cached_property
    def hooks(self) -> list[object]:
        """All that the rules may look this ability up by."""
        methods = [hook for name, hook in vars(Ability).items() if isfunction(hook) and not name.startswith("_")]
        overridden = [hook for hook in methods if getattr(type(self), hook.__name__) is not hook]
        return [*overridden, *self.frees, *filter(None, (self.privilege, self.action))]


@dataclass(frozen=True)
class FreeText(Ability):
    """An owner's own words, which are never enforced. Their holder may apply them by hand."""

    kind = "text"
    text: str


@dataclass(frozen=True)
class Several(Ability):
    """One card's abilities, if it has more than one. Each is held by itself, so no rule ever meets this."""

    each: tuple[Ability, ...]

    @property
    def parts(self) -> tuple[Ability, ...]:
        return self.each


class DeckSeen(CardEvent):
    kind = "deck-seen"
    rule = "B3c"
    reveals = True


@dataclass(frozen=True)
class Protected(CardEvent):
    """The ability on `card` spared its holder a loss."""

    kind = "protected"
    rule: str
    cause: Literal["recession", "disruption", "nuclear-exchange"]


def live(state: State, seat: int) -> Abilities:
    """Abilities come from syndications (F2d) and the top think tank (F5i), but not in C8 or to Exoglobals."""
    player = state.players[seat]
    if state.options.beginner or player.exoglobal or player.resigned:
        return NO_ABILITIES
    cards = [idea.card for idea in state.market if idea is not None and seat in idea.syndications]
    if player.think_tank:
        cards.append(state.pack.card[player.think_tank[-1]])
    held = [Held(card.number, ability) for card in cards for ability in card.abilities]
    if player.by_hand:
        held.append(player.by_hand)
    return player.abilities if in_order(held) == player.abilities.held else Abilities.of(held)


def refresh(state: State, seat: int) -> None:
    """Call after any change to a seat's syndications or think tank."""
    player = state.players[seat]
    could_see = player.abilities.using(Privilege.SIGHT_OF_THE_DECK)
    player.abilities = live(state, seat)
    if not could_see and state.deck and (sight := player.abilities.using(Privilege.SIGHT_OF_THE_DECK)):
        state.emit(DeckSeen, seat, sight[0].card)
