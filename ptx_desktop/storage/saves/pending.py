"""Pending steps as data, and whether a stack of them can be played out."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Annotated, Any, Final, get_type_hints

from pydantic import TypeAdapter

from ptx_desktop.rules import engine
from ptx_desktop.rules.catalogue import STEP_TYPES
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Step
from ptx_desktop.rules.turn import BeginTurn, Turn
from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown, within
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import LARGEST, CardName, Owner, Word, validated, word

_SEATS: Final = ("seat", "owner", "rival")
_SPACES: Final = ("space", "source", "target", "brash")
_TRIAL_MOVES: Final = 300


def key_of(field: str) -> str:
    """What a position calls a field of a step."""
    return "player" if field == "seat" else field


def step_to_data(step: Step, state: State) -> dict[str, Any]:
    data: dict[str, Any] = {"step": step.name}
    for field in fields(step):
        value = getattr(step, field.name)
        data[key_of(field.name)] = state.players[value].colour if field.name in _SEATS and value is not None else value
    return data


def step_from_data(data: dict[str, Any], names: References, turn: int) -> Step:
    """A step without a `player` belongs to the seat whose turn it is."""
    given = {shown(word(key)).replace("-", "_"): value for key, value in data.items()}
    name = shown(word(given.pop("step", "")))
    kind = STEP_TYPES.get(name)
    if kind is None:
        raise StorageError(Fault("unknown-step", name, suggestion=near_miss(name, STEP_TYPES)))
    given.setdefault("player", names.colours[turn])
    keys = {key_of(field.name): field for field in fields(kind)}
    for key in given.keys() - keys.keys():
        raise StorageError(Fault("unknown-field", key, suggestion=near_miss(key, keys)))
    values = {}
    for key, field in keys.items():
        with within(key):
            if key not in given and field.default is MISSING:
                raise StorageError(Fault("missing"))
            if key in given and not (given[key] is None and field.default is None):
                values[field.name] = _resolved(field.name, validated(_shape(name, field.name), given[key]), names)
    return kind(**values)


@cache
def _shape(step: str, field: str) -> TypeAdapter[Any]:
    if field in _SEATS:
        return TypeAdapter(Owner)
    if field == "card":
        return TypeAdapter(CardName)
    annotation: Any = get_type_hints(STEP_TYPES[step])[field]
    return TypeAdapter(Annotated[annotation, Word])


def _resolved(field: str, value: Any, names: References) -> Any:
    if field in _SEATS:
        return names.seat(value)
    if field == "card":
        return names.card(value).number
    if field in _SPACES and (field, value) != ("target", UNEMPLOYMENT):
        return names.space(value)
    if isinstance(value, int) and not 0 <= value <= LARGEST:
        raise StorageError(Fault("bad-value", shown(value)))
    return value


def check_stack(state: State) -> None:
    """A game in progress rests on exactly one turn, of someone still playing; a finished one on nothing."""
    turns = [step for step in state.pending if isinstance(step, Turn | BeginTurn)]
    if state.result:
        sound = not state.pending
    elif not turns or turns != state.pending[:1]:
        sound = False
    else:
        player = state.players[turns[0].seat]
        sound = not (player.exoglobal or player.resigned) and (turns[0].name != "turn" or turns[0].seat == state.turn)
    if not sound:
        raise StorageError(Fault("bad-pending", field="pending"))
    choosing = [step.seat for step in state.pending if isinstance(step, HiddenSphereChoice)]
    for seat, player in enumerate(state.players):
        ideas = [card for card in player.offered if state.pack.card[card].kind == "idea"]
        choice = (choosing.count(seat), len(player.offered), len(ideas), player.hidden_sphere is None)
        if choice not in ((0, 0, 0, False), (1, 2, 2, True)):
            raise StorageError(Fault("hidden-sphere", player.colour))


def play_out(state: State) -> None:
    """Do the steps that take no choice, then try the rest on copies as far as the next free choice of action.

    The rules trust their own steps, so one that they would never have made, such as syndicating a card that is
    not in the market, shows as an exception or a broken invariant. Here is where that must happen, not in play.
    """
    try:
        engine.settle(state)
        sound = _can_be_played(state)
    except (AssertionError, LookupError, TypeError, ValueError):
        sound = False
    if not sound:
        raise StorageError(Fault("bad-pending", field="pending"))


def _can_be_played(start: State) -> bool:
    """Every branch while the budget lasts, nearest first; after that, one line from each open branch."""
    states, budget = [start], _TRIAL_MOVES
    for state in states:
        if violations(state):
            return False
        if len(state.pending) <= 1:
            if not state.result and (state.facing or state.spending_think_tank or state.tycoon is not None):
                return False
            continue
        moves = engine.legal_moves(state)
        for move in moves if budget > 0 else moves[-1:]:
            states.append(state.copy())
            engine.apply(states[-1], move)
            budget -= 1
        if budget < -_TRIAL_MOVES * 10:
            break
    return True
