"""A position to and from plain data in the game's own words. docs/saves.md describes the schema."""

from collections.abc import Callable
from typing import Any, Final, get_args

from ptx_desktop.rules import abilities
from ptx_desktop.rules.components import CUBES, ROWS, SPHERES, Card, Pack, PlayerColour
from ptx_desktop.rules.invariants import cubes_in_play, violations
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.rules.state import COLUMN, Cubes, Idea, Options, Player, Result, ScoreItem, SplayCard, State
from ptx_desktop.storage.faults import Fault, Reason, StorageError, within
from ptx_desktop.storage.saves.pending import check_stack, play_out, step_from_data, step_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import (
    IdeaShape,
    OptionsShape,
    PlayerShape,
    PositionShape,
    ResultShape,
    SplayShape,
    validated,
)

PILES: Final = ("deck", "discard", "box", "exoglobal_deck", "exoglobal_discard")
_PLAIN: Final = ("round", "actions", "acted", "passes", "facing", "spending_think_tank", "random")
_IMPOSSIBLE: Final[dict[str, Reason]] = {reason: reason for reason in get_args(Reason)}


def position_to_data(state: State) -> dict[str, Any]:
    """Fresh, JSON-able data that `position_from_data` reads back as `state`. It holds every secret."""
    colours = [player.colour for player in state.players]

    def covered(card: Card, cubes: Cubes) -> dict[str, Any]:
        owners = [None if seat is None else colours[seat] for seat in cubes]
        heat = {"white_heat": owners[: len(card.white_heat)], "black_heat": owners[len(card.white_heat) :]}
        return {"card": card.number} | {shade: squares for shade, squares in heat.items() if any(squares)}

    def slot(idea: Idea | None) -> object:
        if idea is None:
            return None
        data = covered(idea.card, idea.heat)
        if idea.syndications:
            data["syndications"] = [colours[seat] for seat in idea.syndications]
        return data if len(data) > 1 else idea.card.number

    return {
        **{name: getattr(state, name) for name in _PLAIN},
        "turn": colours[state.turn],
        "used": list(state.used),
        "tycoon": None if state.tycoon is None else colours[state.tycoon],
        "players": {player.colour: _player_data(player) for player in state.players},
        "market": {sphere: [slot(state.market[index]) for index in COLUMN[sphere]] for sphere in SPHERES},
        "splay": [covered(entry.card, entry.future_shock) | {"colour": entry.colour} for entry in state.splay],
        "employees": {space: [colours[seat] for seat in seats] for space, seats in sorted(state.employees.items())},
        "companies": {space: colours[seat] for space, seat in sorted(state.companies.items())},
        **{pile: list(getattr(state, pile)) for pile in PILES},
        "exoglobal_card": state.exoglobal_card,
        "pending": [step_to_data(step, state) for step in reversed(state.pending)],
        "result": state.result and _result_data(state.result, colours),
    }


def _player_data(player: Player) -> dict[str, Any]:
    return {
        "capital": player.capital,
        "wealth": player.wealth,
        "debt": player.debt,
        "pool": player.pool,
        "patents": {colour: count for colour, count in player.patents.items() if count},
        "unemployed": {sphere: count for sphere, count in player.unemployed.items() if count},
        "think_tank": list(player.think_tank),
        "problems": list(player.problems),
        "hidden_sphere": player.hidden_sphere,
        "offered": list(player.offered),
        "resigned": player.resigned,
    }


def _result_data(result: Result, colours: list[PlayerColour]) -> dict[str, Any]:
    return {
        "ending": result.ending,
        "winners": [colours[seat] for seat in result.winners],
        "items": {colours[seat]: [item._asdict() for item in items] for seat, items in enumerate(result.items)},
        "tie_break": result.tie_break,
    }


def options_from(shape: OptionsShape) -> Options:
    options = Options(shape.players, shape.solo, shape.solo_colour, shape.beginner, shape.edition)
    try:
        seat_colours(options)
    except ValueError:
        raise StorageError(Fault("bad-options")) from None
    return options


def position_from_data(data: object, pack: Pack, options: Options) -> State:
    """Check plain data and build its position, or raise a `StorageError` for the first fault."""
    state = read_position(data, pack, options)
    play_out(state)
    return state


def read_position(data: object, pack: Pack, options: Options) -> State:
    """`position_from_data` short of trying the pending steps, which a position reached by play does not need."""
    state = build(validated(PositionShape, data), References(pack, seat_colours(options)), options)
    check(state)
    return state


def build(shape: PositionShape, names: References, options: Options) -> State:
    """The position that a shape describes, possible or not. Pools and unsolved problems are worked out."""
    pack = names.pack
    state = State(pack, options, [], [None] * (ROWS * len(SPHERES)), [], {}, {}, {}, [], used=tuple(shape.used))
    for name in _PLAIN:
        setattr(state, name, getattr(shape, name))
    with within("players"):
        for colour in shape.players:
            names.seat(colour)
        for seat, colour in enumerate(names.colours):
            with within(colour):
                if colour not in shape.players:
                    raise StorageError(Fault("missing"))
                state.players.append(_player(shape.players[colour], colour, seat >= options.players, names))
    _lay_cards(state, shape, names)
    with within("employees"):
        for space, owners in shape.employees.items():
            if owners:
                state.employees[names.space(space)] = tuple(sorted(map(names.seat, owners)))
    with within("companies"):
        state.companies = {names.space(space): names.seat(owner) for space, owner in shape.companies.items()}
    with within("turn"):
        state.turn = names.seat(shape.turn) if shape.turn else 0
    with within("tycoon"):
        state.tycoon = names.seat(shape.tycoon) if shape.tycoon else None
    for index, step in enumerate(shape.pending):
        with within("pending", index):
            state.pending.insert(0, step_from_data(step, names, state.turn))
    with within("result"):
        state.result = _result(shape.result, names) if shape.result else None

    solved = [problem for player in state.players for problem in player.problems]
    state.problems = {problem.id: problem.copies - solved.count(problem.id) for problem in pack.problems}
    state.regime = regime_of([entry.colour for entry in state.splay])
    for seat, player in enumerate(state.players):
        pool = shape.players[player.colour].pool
        player.pool = CUBES - player.cubes - cubes_in_play(state, seat) if pool is None else pool
        player.abilities = abilities.live(state, seat)
    return state


def _player(shape: PlayerShape, colour: PlayerColour, exoglobal: bool, names: References) -> Player:
    player = Player(
        colour,
        exoglobal,
        shape.capital,
        shape.wealth,
        shape.debt,
        think_tank=names.numbers(shape.think_tank),
        problems=tuple(map(names.problem, shape.problems)),
        hidden_sphere=shape.hidden_sphere,
        offered=names.numbers(shape.offered),
        resigned=shape.resigned,
    )
    player.patents.update(shape.patents)
    player.unemployed.update(shape.unemployed)
    return player


def _lay_cards(state: State, shape: PositionShape, names: References) -> None:
    for sphere, column in shape.market.items():
        for row, idea in enumerate(column):
            with within("market", sphere, row):
                if idea:
                    card, seats = names.card(idea.card), tuple(map(names.seat, idea.syndications))
                    state.market[COLUMN[sphere][row]] = Idea(card, seats, _cubes(card, idea, names))
    for index, entry in enumerate(shape.splay):
        with within("splay", index):
            if entry.card is None:
                raise StorageError(Fault("missing", field="card"))
            card = names.card(entry.card)
            if not card.colours:
                raise StorageError(Fault("card-out-of-place", str(card.number)))
            if entry.colour not in (None, *card.colours):
                raise StorageError(Fault("colour-not-on-card", str(card.number), choices=card.colours))
            state.splay.append(SplayCard(card, entry.colour or card.colours[0], _cubes(card, entry, names)))
    for pile in PILES:
        with within(pile):
            setattr(state, pile, names.numbers(getattr(shape, pile)))
    with within("exoglobal_card"):
        state.exoglobal_card = None if shape.exoglobal_card is None else names.card(shape.exoglobal_card).number


def _cubes(card: Card, shape: IdeaShape | SplayShape, names: References) -> Cubes:
    cubes: list[int | None] = []
    for shade in ("white_heat", "black_heat"):
        owners, squares = getattr(shape, shade), len(getattr(card, shade))
        if len(owners) > squares:
            raise StorageError(Fault("heat-without-square", str(card.number), field=shade, limit=squares))
        cubes += [owner and names.seat(owner) for owner in owners] + [None] * (squares - len(owners))
    return tuple(cubes)


def _result(shape: ResultShape, names: References) -> Result:
    items: list[tuple[ScoreItem, ...]] = [()] * len(names.colours)
    subjects: dict[str, Callable[[str], str]] = {
        "company": names.space,
        "problem": names.problem,
        "future-shock": lambda what: str(names.card(what).number),
        "fifth-company": lambda _what: "",
    }
    for colour, scored in shape.items.items():
        items[names.seat(colour)] = tuple(
            ScoreItem(item.kind, subjects[item.kind](item.what), item.points, item.dominant, item.hidden)
            for item in scored
        )
    if not shape.winners:
        raise StorageError(Fault("missing", field="winners"))
    return Result(shape.ending, tuple(sorted(set(map(names.seat, shape.winners)))), tuple(items), shape.tie_break)


def check(state: State) -> None:
    """Refuse a position whose pieces could not lie as they do. `play_out` judges what its steps would do."""
    check_stack(state)
    resting = state.copy()
    resting.result = Result("stalemate", (), ())  # so that the steps, still untried, are not asked for their moves
    for kind, subject in violations(resting):
        raise StorageError(Fault(_IMPOSSIBLE[kind], subject))
    for seat, player in enumerate(state.players):
        holdings = (player.cubes, player.think_tank, player.offered, player.resigned, *player.patents.values())
        employed = any(player.unemployed.values()) or any(seat in seats for seats in state.employees.values())
        if player.exoglobal and (any(holdings) or employed):
            raise StorageError(Fault("exoglobal-holds", player.colour))
    drawn = () if state.exoglobal_card is None else (state.exoglobal_card,)
    for number in state.exoglobal_deck + state.exoglobal_discard + drawn:
        if state.pack.card[number].kind != "idea" or not state.options.solo:
            raise StorageError(Fault("card-out-of-place", str(number)))
    for number in (number for player in state.players for number in player.think_tank):
        if state.pack.card[number].kind == "plurality":
            raise StorageError(Fault("card-out-of-place", str(number)))
