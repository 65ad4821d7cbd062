"""The short form of a position: whatever it leaves out is as at setup. docs/saves.md describes it."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.components import COLOURS, Card, Pack
from ptx_desktop.rules.exoglobals import HeadStart
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.setup import PackTooSmallError, new_game
from ptx_desktop.rules.state import Idea, Options, SplayCard, State, sphere_at
from ptx_desktop.rules.steps import Step
from ptx_desktop.rules.turn import BeginTurn, Turn
from ptx_desktop.rules.view import placed_cards
from ptx_desktop.storage.documents import MOVES
from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown, within
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import installed_packs
from ptx_desktop.storage.packs.schema import pack_from_data
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.storage.saves.laid_cards import SplayCardShape, as_table, splay_card
from ptx_desktop.storage.saves.options import VariantShape, options_from_data
from ptx_desktop.storage.saves.position import PILES, PlayerShape, TableShape, lay_out
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import (
    BotLevel,
    CardNumber,
    Keyed,
    Listed,
    Many,
    SeatIndex,
    Stored,
    Text,
    spelt,
    word,
)
from ptx_desktop.storage.saves.soundness import play_out
from ptx_desktop.storage.validation import validated


def _bare_colour(entry: object) -> object:
    """A bare colour in the Splay is no card's name."""
    table = as_table(entry)
    if isinstance(table, dict) and word(table.get("card")) in COLOURS and table.get("colour") is None:
        return table | {"card": None, "colour": table["card"]}
    return table


class _SeatedShape(PlayerShape):
    name: Text = ""
    bot: BotLevel | None = None


class ShortShape(TableShape, VariantShape):
    game: Text = ""
    format: Annotated[int, Field(ge=1)] = 1
    pack: Any = None
    seed: int = 0
    players: Keyed[SeatIndex, _SeatedShape] = Field(default_factory=dict)
    splay: Annotated[Any, Stored(Many[Annotated[SplayCardShape, BeforeValidator(_bare_colour)]])] = ()
    choose_spheres: bool = False
    strict: bool = False
    deck_top: Many[CardNumber] = ()
    exoglobal_deck_top: Many[CardNumber] = ()
    moves: Annotated[tuple[Text, ...], Field(max_length=MOVES, fail_fast=True), Listed] = ()


def match_from_short_form(data: dict[str, Any]) -> Match:
    """The match that starts in the position described, with its `moves` played."""
    table = spelt(data)
    with within("pack"):
        pack = _find_pack(table.get("pack"))
    names = References(pack, _options(table))
    if isinstance(table.get("players"), int):
        del table["players"]
    short = validated(ShortShape, table, names)
    people = [short.players.get(seat, _SeatedShape()) for seat in range(len(names.colours))]
    seats = tuple(Seat(one.name, one.bot if seat < names.options.players else None) for seat, one in enumerate(people))
    match = Match.begin(_start(short, names), seats, strict=short.strict)
    for index, text in enumerate(short.moves):
        with within("moves", index):
            play_text(match, text)
    return match


def _find_pack(pack: object) -> Pack:
    """A pack given as itself, as its data or by the name of an installed one; by default the bundled one."""
    if isinstance(pack, Pack):
        return pack
    if pack is None or word(pack) == word(bundled_pack().name):
        return bundled_pack()
    if not isinstance(pack, str):
        return embedded_pack(pack)
    packs = installed_packs()
    for installed in packs:
        if word(pack) in (word(installed.name), word(installed.folder.name)):
            if installed.pack is None:
                raise StorageError(Fault("bad-pack", causes=installed.error.faults if installed.error else ()))
            return installed.pack
    raise StorageError(Fault("unknown-pack", shown(pack), near_miss(shown(pack), [p.name for p in packs])))


def embedded_pack(data: object) -> Pack:
    """The pack whose data a game holds."""
    try:
        return pack_from_data(data)
    except StorageError as error:
        raise StorageError(Fault("bad-pack", causes=error.faults)) from None


def _options(table: dict[str, Any]) -> Options:
    """Without a number of players, the colours that are named set it: pink joins at three, black at four (C1)."""
    players = table.get("players")
    colours = set(map(word, players)) if isinstance(players, dict) else set()
    variant = {name: table[name] for name in VariantShape.model_fields if name in table}
    if isinstance(players, int):
        variant["players"] = players
    elif not (table.get("solo") or table.get("colours")) and colours & {"pink", "black"}:
        variant["players"] = 4 if "black" in colours else 3
    return options_from_data(variant)


def _start(short: ShortShape, names: References) -> State:
    state = _deal(short, names)
    named = _named_cards(short)
    spares = [card for card in (*state.box[::-1], *state.exoglobal_deck[::-1]) if card not in named]
    splay = []
    for index, entry in enumerate(short.splay):
        with within("splay", index):
            if entry.card is None:
                entry.card = _plainest(entry, [names.card(card) for card in spares]).number
                spares.remove(entry.card)
                named.add(entry.card)
            splay.append(splay_card(names, entry))
    _take_out(state, short, named, spares)
    if "splay" in short.model_fields_set:
        short.splay = splay
    short.pending = _pending(short, state)
    lay_out(state, short, short.players)
    state.deck = short.deck_top + state.deck
    state.exoglobal_deck = short.exoglobal_deck_top + state.exoglobal_deck
    placed = set(placed_cards(state))
    state.box += tuple(number for number in state.pack.card if number not in placed)
    play_out(state, names)
    return state


def _deal(short: ShortShape, names: References) -> State:
    try:
        state = new_game(names.pack, names.options, short.seed)
    except PackTooSmallError as error:
        raise StorageError(Fault("pack-too-small", str(error.have), field="pack", limit=error.needed)) from None
    if short.choose_spheres:
        return state
    state.pending = [step for step in state.pending if not isinstance(step, HeadStart)]  # it is past
    while isinstance(engine.question(state), HiddenSphereChoice):
        engine.apply(state, engine.legal_moves(state)[0])
    return state


def _pending(short: ShortShape, dealt: State) -> list[Step]:
    """The steps that are given, on top of the turn unless they include one."""
    if short.choose_spheres and not short.result:
        first_turn, *choices = dealt.pending
        return [replace(first_turn, seat=short.turn), *choices, *short.pending]
    if short.result or any(isinstance(step, Turn | BeginTurn) for step in short.pending):
        return short.pending
    return [Turn(short.turn), *short.pending]


def _named_cards(short: ShortShape) -> set[int]:
    """Every card that the short form places."""
    cards = [short.exoglobal_card, *short.deck_top, *short.exoglobal_deck_top]
    cards += [card for pile in PILES for card in getattr(short, pile)]
    cards += [entry.card for entry in short.splay]
    cards += [idea.card.number for column in short.market.values() for idea in column if idea]
    cards += [card for player in short.players.values() for card in player.think_tank + player.offered]
    cards += [step.card for step in short.pending if isinstance(step, ResearchReward)]
    return {card for card in cards if card is not None}


def _plainest(entry: SplayCardShape, spares: list[Card]) -> Card:
    """A card for a place in the Splay of which only the colour matters: the one with the fewest squares."""
    if entry.colour is None:
        raise StorageError(Fault("missing", field="colour"))
    fitting = [
        card
        for card in spares
        if entry.colour in card.colours
        and len(card.white_heat) >= len(entry.white_heat)
        and len(card.black_heat) >= len(entry.black_heat)
    ]
    if not fitting:
        raise StorageError(Fault("no-spare-card", entry.colour))
    return min(fitting, key=lambda card: (len(card.black_heat), len(card.white_heat), card.number))


def _take_out(state: State, short: ShortShape, named: set[int], spares: list[int]) -> None:
    """Take the named cards out of the deal. A spare idea fills each hole, so the rest lies as it was dealt."""
    gone = set(named)

    def remaining(*dealt: int) -> list[Card]:
        cards = []
        for number in dealt:
            if number not in named:
                cards.append(state.pack.card[number])
            elif spares and state.pack.card[number].kind == "idea":
                gone.add(spares[0])
                cards.append(state.pack.card[spares.pop(0)])
        return cards

    for player in state.players:
        player.offered = tuple(card.number for card in remaining(*player.offered))
    if "splay" not in short.model_fields_set:
        cards = remaining(*(entry.card.number for entry in state.splay))
        state.splay = [SplayCard(card, card.colours[0], Idea.bare(card).heat) for card in cards]
    for slot, idea in list(state.ideas()):
        if sphere_at(slot) not in short.market:
            state.market[slot] = next(map(Idea.bare, remaining(idea.card.number)), None)
    if "deck" not in short.model_fields_set:
        state.deck = tuple(card.number for card in remaining(*state.deck))
    state.exoglobal_deck = tuple(card for card in state.exoglobal_deck if card not in gone)
    state.box = tuple(card for card in state.box if card not in gone)
