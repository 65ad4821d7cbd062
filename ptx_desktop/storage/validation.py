"""The one way in which plain data, from JSON or TOML, is checked against a type: by pydantic, with our faults."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, TypeVar, overload

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from ptx_desktop.storage.faults import Fault, FaultReason, StorageError, near_miss, shown

T = TypeVar("T")
_REASONS: Final[dict[str, FaultReason]] = {
    "missing": "missing",
    "dict_type": "not-a-table",
    "model_type": "not-a-table",
    "list_type": "not-a-list",
    "tuple_type": "not-a-list",
    "string_type": "not-text",
    "string_unicode": "not-text",
    "int_type": "not-a-number",
    "bool_type": "not-true-or-false",
    "greater_than_equal": "too-low",
    "less_than_equal": "too-high",
    "string_too_long": "too-long",
    "too_long": "too-many",
    "literal_error": "unknown-word",
}
_adapter: Final[Callable[[Any], TypeAdapter[Any]]] = cache(TypeAdapter)


@overload
def validated(kind: type[T], data: object, context: object = None, *, strict: bool = True) -> T: ...
@overload
def validated(kind: object, data: object, context: object = None, *, strict: bool = True) -> Any: ...
def validated(kind: object, data: object, context: object = None, *, strict: bool = True) -> Any:
    """`data` as a value of this kind, or a `StorageError`. A validator may raise one, and is given `context`.

    Unless `strict`, a table may stand for a dataclass and a list for a tuple, as in the files that only we write.
    """
    try:
        return _adapter(kind).validate_python(data, strict=strict, context=context)
    except ValidationError as invalid:
        raise StorageError(*(fault for details in invalid.errors() for fault in _faults(details))) from None


def is_valid(kind: object, data: object) -> bool:
    """Whether data from a file that only we write can be read as this kind."""
    try:
        validated(kind, data, strict=False)
    except StorageError:
        return False
    return True


def dumped(kind: Any, value: object, context: object = None) -> Any:
    """The plain data that `validated` reads back as `value`."""
    return _adapter(kind).dump_python(value, mode="json", context=context)


def _faults(details: ErrorDetails) -> tuple[Fault, ...]:
    facts = details.get("ctx", {})
    error = facts.get("error")
    if not isinstance(error, StorageError):
        choices = tuple(facts.get("expected", "").split("'")[1::2])  # pydantic gives them as "'a', 'b' or 'c'"
        limit = next((facts[key] for key in ("ge", "le", "max_length") if key in facts), 0)
        value = shown(details["input"])
        reason = _REASONS.get(details["type"], "bad-value")
        error = StorageError(Fault(reason, value, near_miss(value, choices), choices, limit))
    place = (part if isinstance(part, int) else shown(part) for part in details["loc"] if part != "[key]")
    return error.inside(*place).faults
