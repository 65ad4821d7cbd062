"""Setting up a game (C, K1)."""

import random
from typing import Final

from ptx_desktop.rules.changes import Changes
from ptx_desktop.rules.components import (
    CUBES,
    PLAYER_COLOURS,
    ROWS,
    SPHERE_OF,
    SPHERES,
    Pack,
    PlayerColour,
)
from ptx_desktop.rules.engine import settle
from ptx_desktop.rules.exoglobals import RANDOM_BITS, HeadStart
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.state import COLUMN, TEAM, Idea, Options, Player, SplayCard, State
from ptx_desktop.rules.turn import BeginTurn

IDEAS_IN_PLAY: Final = 38
LOWER_IDEAS: Final = 12  # the half of the deck that the tipping points are shuffled into (C3b)
SMALLEST_EXOGLOBAL_DECK: Final = 12
EXOGLOBALS: Final = {"easy": 3, "hard": 2}
_SEATS: Final[dict[int, tuple[PlayerColour, ...]]] = {
    2: ("blue", "red"),
    3: ("blue", "pink", "red"),
    4: PLAYER_COLOURS,
}
_STARTING_SLOTS: Final = (
    *COLUMN["first-world"],
    *COLUMN["developing-world"],
    COLUMN["cloud"][-1],
    COLUMN["space"][-1],
)
DECK_IDEAS: Final = IDEAS_IN_PLAY - len(_STARTING_SLOTS) - 1  # one more begins the Splay


class PackTooSmallError(ValueError):
    """The pack has fewer ideas than this mode deals."""

    def __init__(self, needed: int, have: int) -> None:
        super().__init__(needed, have)
        self.needed = needed
        self.have = have


def seat_colours(options: Options) -> tuple[PlayerColour, ...]:
    """The colours in turn order (C1); against the Exoglobals the players', then theirs (K2)."""
    chosen = tuple(colour for colour in PLAYER_COLOURS if colour in options.colours)
    if options.colours and not 1 < len(chosen) == len(options.colours) == options.players:
        raise ValueError(options)
    if options.solo and options.players == (len(TEAM) if options.team else 1):
        first = chosen or (options.solo_colour,)
        colours = (*first, *(colour for colour in PLAYER_COLOURS if colour not in first))
        return colours[: options.players + (1 if options.changes.monopoly else EXOGLOBALS[options.solo])]
    if options.solo or options.team or options.changes.in_force() or options.players not in _SEATS:
        raise ValueError(options)
    return chosen or _SEATS[options.players]


def ideas_needed(options: Options) -> int:
    exoglobal = len(seat_colours(options)) - options.players + SMALLEST_EXOGLOBAL_DECK if options.solo else 0
    return IDEAS_IN_PLAY + 2 * options.players + exoglobal


def new_game(pack: Pack, options: Options, seed: int) -> State:
    """Deal a game. The same pack, options and seed always give the same deal."""
    colours = seat_colours(options)
    ideas = pack.numbers("idea")
    if len(ideas) < ideas_needed(options):
        raise PackTooSmallError(ideas_needed(options), len(ideas))
    generator = random.Random(seed)
    generator.shuffle(ideas)
    if not set(ideas).isdisjoint(pack.borrowed):
        ideas = _own_first(ideas, pack, generator)
    dealt, spare = ideas[:IDEAS_IN_PLAY], ideas[IDEAS_IN_PLAY:]

    market: list[Idea | None] = [None] * (ROWS * len(SPHERES))
    for slot in _STARTING_SLOTS:
        market[slot] = Idea.bare(pack.card[dealt.pop()])
    lower = dealt[-LOWER_IDEAS:] + pack.numbers("tipping-point")
    generator.shuffle(lower)
    first, *deck = dealt[:-LOWER_IDEAS] + lower + pack.numbers("plurality")
    seed_card = Idea.bare(pack.card[first])

    players, box = [], []
    for seat, colour in enumerate(colours):
        if seat < options.players:
            players.append(_seated(pack, colour, (spare.pop(), spare.pop()), options.house_rules))
        else:
            box.append(spare.pop())
            players.append(Player(colour, exoglobal=True, hidden_sphere=SPHERE_OF[pack.card[box[-1]].colours[0]]))

    state = State(
        pack,
        options,
        players,
        market,
        splay=[SplayCard(seed_card.card, seed_card.card.colours[0], seed_card.heat)],
        employees={},
        companies={},
        problems={problem.id: problem.copies for problem in pack.problems},
        pending=[],
        deck=tuple(deck),
        box=tuple(box if options.solo else spare),
        exoglobal_deck=tuple(spare) if options.solo else (),
        random=generator.getrandbits(RANDOM_BITS),
    )
    head_start = [HeadStart(seat) for seat in range(options.players, len(players))] * options.changes.head_start
    state.then(*map(HiddenSphereChoice, range(options.players)), *head_start, BeginTurn(0))
    settle(state)
    return state


def _own_first(ideas: list[int], pack: Pack, generator: random.Random) -> list[int]:
    """A house rule: in the order that deals the owner's ideas to the market, and then to the top of the deck."""
    ideas = sorted(ideas, key=lambda number: number in pack.borrowed)
    market, (*deck, splay) = ideas[: len(_STARTING_SLOTS)], ideas[len(_STARTING_SLOTS) : IDEAS_IN_PLAY]
    generator.shuffle(market)
    return [splay, *deck, *market, *ideas[IDEAS_IN_PLAY:]]


def _seated(pack: Pack, colour: PlayerColour, offered: tuple[int, int], changes: Changes) -> Player:
    board = pack.board[colour]
    player = Player(colour, capital=board.capital, wealth=board.wealth, debt=board.debt, offered=offered)
    player.patents[board.patent] = 1
    player.capital -= min(changes.austerity, player.capital)
    player.capital += min(changes.grant, CUBES - player.cubes - 1)
    player.pool = CUBES - player.cubes - 1
    return player


def is_dealt_from(state: State, seed: int | None) -> bool:
    """Whether a position is just what `new_game` makes of its cards and options with this seed."""
    try:
        return seed is not None and state == new_game(state.pack, state.options, seed)
    except PackTooSmallError:
        return False
