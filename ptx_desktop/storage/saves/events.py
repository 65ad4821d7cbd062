"""Events to and from plain data. A save has one small set of keys for the fields of every kind of event."""

from dataclasses import MISSING, Field, fields
from typing import Annotated, Any, Final, Literal, get_args, get_origin

import pydantic

from ptx_desktop.rules.catalogue import EVENT_TYPES, IMPACT_TYPES
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT
from ptx_desktop.rules.events import Event
from ptx_desktop.storage.faults import Fault, StorageError, shown
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import Amount, CardNumber, Colour, SeatIndex, Shape, Sphere, Stored, Text

_KEYS: Final = {
    **{name: name for name in ("rule", "card", "sphere", "colour", "source", "target")},
    "seat": "player",
    "owner": "other",
    "rival": "other",
    "place": "source",
    "origin": "source",
    "space": "target",
    "wanted": "target",
}


class _EventShape(Shape):
    kind: Text
    rule: Annotated[str, pydantic.Field(pattern=r"^[A-Za-z0-9]{1,8}$")]
    player: SeatIndex
    card: CardNumber | None = None
    amount: Amount = 0
    what: Text | None = None
    source: Text | None = None
    target: Text | None = None
    sphere: Sphere | None = None
    colour: Colour | None = None
    other: SeatIndex | None = None


def _keyed(kind: type[Event]) -> dict[str, Field[Any]]:
    """A field with no key of its own goes under `amount` if it is a number, and under `what` if not."""
    return {_KEYS.get(field.name, "amount" if field.type is int else "what"): field for field in fields(kind)}


def event_values(event: Event) -> dict[str, Any]:
    """An event's fields under a save's keys, with players still as seats."""
    values = {key: getattr(event, field.name) for key, field in _keyed(type(event)).items()}
    return {"kind": event.kind, "rule": event.rule, "what": event.detail, **values}


def _write(_names: References, event: Event) -> _EventShape:
    return _EventShape.model_construct(**event_values(event))


def _read(names: References, shape: _EventShape) -> Event:
    kind, values = _type_of(shape), {}
    for key, field in _keyed(kind).items():
        if (value := getattr(shape, key)) is not None:
            values[field.name] = _checked(key, field, value, names)
        elif field.default is MISSING:
            raise StorageError(Fault("missing", field=key))
    return kind(**values)


def _type_of(shape: _EventShape) -> type[Event]:
    """Classes that share a kind are told apart by their detail, and then by their rule."""
    of_kind = [kind for kind in EVENT_TYPES if kind.kind == shape.kind]
    if not of_kind:
        raise StorageError(Fault("unknown-word", shown(shape.kind), field="kind"))
    alike = [kind for kind in of_kind if kind.detail in (None, shape.what)]
    if not alike:
        details = tuple(dict.fromkeys(str(kind.detail) for kind in of_kind))
        raise StorageError(Fault("unknown-word", shown(shape.what), field="what", choices=details))
    under_this_rule = [kind for kind in alike if getattr(kind, "rule", None) == shape.rule]
    under_any_rule = [kind for kind in alike if "rule" in _keyed(kind)]
    return (under_this_rule or under_any_rule or alike)[0]


def _checked(key: str, field: Field[Any], value: Any, names: References) -> Any:
    """What a key may hold depends on the field that it stands for."""
    if field.name in ("problem", "wanted"):
        return names.problem(value)
    choices = get_args(field.type) if get_origin(field.type) is Literal else ()
    choices = tuple(IMPACT_TYPES) if field.name == "impact" else choices
    if choices and value not in choices:
        raise StorageError(Fault("unknown-word", shown(value), field=key, choices=choices))
    return names.space(value) if key in ("source", "target") and value not in (UNEMPLOYMENT, *SPHERES) else value


def _without_blanks(shape: _EventShape, write: pydantic.SerializerFunctionWrapHandler) -> dict[str, Any]:
    return {key: value for key, value in write(shape).items() if value}


SavedEvent = Annotated[Event, Stored(Annotated[_EventShape, pydantic.WrapSerializer(_without_blanks)], _read, _write)]
