"""The short form of a position: whatever it leaves out is as at setup. docs/saves.md describes it."""

from typing import Annotated, Any, Final

from pydantic import Field

from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import COLOURS, Card, Pack
from ptx_desktop.rules.setup import PackTooSmallError, new_game, seat_colours
from ptx_desktop.rules.state import Options, State
from ptx_desktop.rules.view import placed_cards
from ptx_desktop.storage.documents import MOVES
from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown, within
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import installed_packs
from ptx_desktop.storage.packs.schema import pack_from_data
from ptx_desktop.storage.saves import position
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.storage.saves.pending import play_out
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import (
    Bot,
    CardName,
    FewKeys,
    Listed,
    Many,
    OptionsShape,
    Owner,
    PlayerShape,
    PositionShape,
    SplayShape,
    TableShape,
    Text,
    VariantShape,
    validated,
    word,
)

_TOPS: Final = {"deck": "deck_top", "exoglobal_deck": "exoglobal_deck_top"}


class SeatedShape(PlayerShape):
    name: Text = ""
    bot: Bot | None = None


class ShortShape(TableShape, VariantShape):
    game: Text = ""
    format: Annotated[int, Field(ge=1)] = 1
    pack: Any = None
    seed: int = 0
    players: Annotated[dict[Owner, SeatedShape], FewKeys] = Field(default_factory=dict)
    choose_spheres: bool = False
    strict: bool = False
    deck_top: Many[CardName] = Field(default_factory=list)
    exoglobal_deck_top: Many[CardName] = Field(default_factory=list)
    moves: Annotated[list[Text], Field(max_length=MOVES, fail_fast=True), Listed] = Field(default_factory=list)


def match_from_short_form(data: dict[str, Any]) -> Match:
    """The match that starts in the position described, with its `moves` played."""
    counts = {key: value for key, value in data.items() if word(key) == "players" and isinstance(value, int)}
    short = validated(ShortShape, {key: value for key, value in data.items() if key not in counts})
    with within("pack"):
        pack = find_pack(short.pack)
    start = _start(short, pack, _options(short, counts))
    people = [short.players.get(player.colour, SeatedShape()) for player in start.players[: start.options.players]]
    seats = tuple(Seat(person.name, person.bot) for person in people)
    match = Match.begin(start, seats, strict=short.strict)
    for index, text in enumerate(short.moves):
        with within("moves", index):
            play_text(match, text)
    return match


def find_pack(pack: object) -> Pack:
    """A pack given as itself, as its data or by the name of an installed one; by default the bundled one."""
    try:
        if isinstance(pack, Pack):
            return pack
        if pack is None or word(pack) == word(bundled_pack().name):
            return bundled_pack()
        if not isinstance(pack, str):
            return pack_from_data(pack)
    except StorageError as error:
        raise StorageError(Fault("bad-pack", causes=error.faults)) from None
    packs = installed_packs()
    for installed in packs:
        if word(pack) in (word(installed.name), word(installed.folder.name)):
            if installed.pack is None:
                raise StorageError(Fault("bad-pack", causes=installed.error.faults if installed.error else ()))
            return installed.pack
    raise StorageError(Fault("unknown-pack", shown(pack), suggestion=near_miss(shown(pack), [p.name for p in packs])))


def _options(short: ShortShape, counts: dict[str, Any]) -> Options:
    """Without a number of players, the colours that are named set it: pink joins at three, black at four (C1)."""
    count = 1 if short.solo else 4 if "black" in short.players else 3 if "pink" in short.players else 2
    variant = {name: getattr(short, name) for name in VariantShape.model_fields}
    return position.options_from(validated(OptionsShape, variant | (counts or {"players": count})))


def _start(short: ShortShape, pack: Pack, options: Options) -> State:
    try:
        dealt = new_game(pack, options, short.seed)
    except PackTooSmallError as error:
        raise StorageError(Fault("pack-too-small", str(error.have), field="pack", limit=error.needed)) from None
    while not short.choose_spheres and dealt.pending[-1].name == "hidden-sphere":
        engine.apply(dealt, engine.legal_moves(dealt)[0])
    names = References(pack, seat_colours(options))
    shape = validated(PositionShape, position.position_to_data(dealt))
    named = _named_cards(short, names)
    spares = [card for card in (*dealt.box[::-1], *dealt.exoglobal_deck[::-1]) if card not in named]
    for index, entry in enumerate(short.splay):
        if entry.card is None:
            with within("splay", index):
                entry.card = _plainest(entry, [pack.card[card] for card in spares]).number
            spares.remove(entry.card)
            named.add(entry.card)
    _take_out(shape, short, named, spares, pack)
    _overlay(shape, short, names)

    state = position.build(shape, names, options)
    placed = set(placed_cards(state))
    state.box += tuple(number for number in pack.card if number not in placed)
    position.check(state)
    play_out(state)
    return state


def _named_cards(short: ShortShape, names: References) -> set[int]:
    """Every card that the short form places. A bare colour in the Splay is no card's name."""
    for entry in short.splay:
        if entry.colour is None and word(entry.card) in COLOURS:
            entry.card, entry.colour = None, next(colour for colour in COLOURS if colour == word(entry.card))
    places: dict[str, list[Any]] = {pile: getattr(short, pile) for pile in (*position.PILES, *_TOPS.values())}
    places["exoglobal_card"] = [short.exoglobal_card]
    places["splay"] = [entry.card for entry in short.splay]
    for sphere, column in short.market.items():
        places[f"market.{sphere}"] = [idea.card for idea in column if idea]
    for colour, player in short.players.items():
        places[f"players.{colour}"] = player.think_tank + player.offered
    researched = [step.get("card") for step in short.pending if word(step.get("step")) == "research-reward"]
    places["pending"] = [card for card in researched if isinstance(card, int | str)]
    named: set[int] = set()
    for place, cards in places.items():
        with within(place):
            named.update(names.numbers(card for card in cards if card is not None))
    return named


def _plainest(entry: SplayShape, spares: list[Card]) -> Card:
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


def _take_out(shape: PositionShape, short: ShortShape, named: set[int], spares: list[int], pack: Pack) -> None:
    """Take the named cards out of the deal. A spare idea fills each hole, so the rest lies as it was dealt."""
    gone = set(named)

    def kept(card: Any) -> list[Any]:
        if card not in named:
            return [card]
        if not spares or pack.card[card].kind != "idea":
            return []
        gone.add(spares[0])
        return [spares.pop(0)]

    for player in shape.players.values():
        player.offered = [card for dealt in player.offered for card in kept(dealt)]
    if not short.given("splay"):
        shape.splay = [SplayShape(card=card) for entry in shape.splay for card in kept(entry.card)]
    for sphere in [sphere for sphere in shape.market if sphere not in short.market]:
        shape.market[sphere] = [
            next((idea.model_copy(update={"card": card}) for card in kept(idea.card)), None) if idea else None
            for idea in shape.market[sphere]
        ]
    if not short.given("deck"):
        shape.deck = [card for dealt in shape.deck for card in kept(dealt)]
    shape.exoglobal_deck = [card for card in shape.exoglobal_deck if card not in gone]
    shape.box = [card for card in shape.box if card not in gone]


def _overlay(shape: PositionShape, short: ShortShape, names: References) -> None:
    """Put what the short form gives in place of what was dealt."""
    for name in short.model_fields_set & TableShape.model_fields.keys() - {"market", "pending"}:
        setattr(shape, name, getattr(short, name))
    shape.market.update(short.market)
    for pile, top in _TOPS.items():
        setattr(shape, pile, getattr(short, top) + getattr(shape, pile))
    for player in shape.players.values():
        player.pool = None
    for colour, given in short.players.items():
        with within("players"):
            names.seat(colour)
        for name in given.model_fields_set & PlayerShape.model_fields.keys():
            setattr(shape.players[colour], name, getattr(given, name))
    if short.result:
        shape.pending = []
    elif short.choose_spheres:
        shape.pending[-1]["player"] = shape.turn
    elif not any(word(step.get("step")) in ("turn", "begin-turn") for step in short.pending):
        shape.pending = [{"step": "turn"}]
    else:
        shape.pending = []
    shape.pending = short.pending + shape.pending
