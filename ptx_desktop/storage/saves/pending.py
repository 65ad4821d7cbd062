"""Pending steps as data. A step's class declares its fields, and a field's name says what it refers to."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Annotated, Any, Final, get_args, get_type_hints

from pydantic import Field, create_model

from ptx_desktop.rules.catalogue import STEP_TYPES
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.steps import Step
from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import (
    CardNumber,
    Keyed,
    Listed,
    Number,
    SeatIndex,
    Shape,
    SpaceId,
    Stored,
    Text,
    Word,
    spelt,
    word,
)
from ptx_desktop.storage.validation import dumped, validated

SEAT_IN_TURN: Final = -1  # the seat of a step that names no `player`, until it is known whose turn it is
_STEPS: Final = 200


def _target(names: References, name: str) -> str:
    return UNEMPLOYMENT if word(name) == UNEMPLOYMENT else names.space(name)


_REFERENCES: Final[dict[str, Any]] = {
    "owner": SeatIndex,
    "rival": SeatIndex,
    "card": CardNumber,
    "space": SpaceId,
    "source": SpaceId,
    "brash": SpaceId,
    "target": Annotated[str, Stored(Text, _target)],
}


@cache
def _shape(step: type[Step]) -> type[Shape]:
    hints = get_type_hints(step)
    declared: dict[str, Any] = {"player": (SeatIndex, SEAT_IN_TURN)}
    for field in fields(step):
        if field.name != "seat":
            kind = _kind(field.name, hints[field.name])
            default = ... if field.default is MISSING else field.default
            declared[field.name] = (kind | None if default is None else kind, default)
    return create_model(step.__name__, __base__=Shape, **declared)


def _kind(field: str, hint: Any) -> Any:
    if field in _REFERENCES:
        return _REFERENCES[field]
    return Number if int in (hint, *get_args(hint)) else Annotated[hint, Word]


def _read(names: References, data: dict[str, Any]) -> Step:
    given = spelt(data)
    name = shown(word(given.pop("step", "")))
    if name not in STEP_TYPES:
        raise StorageError(Fault("unknown-step", name, near_miss(name, STEP_TYPES)))
    values = dict(validated(_shape(STEP_TYPES[name]), given, names))
    return STEP_TYPES[name](seat=values.pop("player"), **values)


def _write(names: References, step: Step) -> dict[str, Any]:
    shape = _shape(type(step))
    return {"step": step.name, **dumped(shape, shape.of(step, player=step.seat), names)}


_Step = Annotated[Step, Stored(Keyed[Text, Any], _read, _write)]
_Steps = Annotated[tuple[_Step, ...], Field(max_length=_STEPS, fail_fast=True), Listed]
# A file lists the next step first, and the rules keep it last.
Pending = Annotated[
    list[Step], Stored(_Steps, lambda _names, steps: list(steps[::-1]), lambda _names, stack: tuple(stack[::-1]))
]
