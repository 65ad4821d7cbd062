"""Whether JSON values fit a dataclass's fields. Settings are read before the first frame, too early for pydantic."""

from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin


class Between(NamedTuple):
    """The range of a number, for use in `Annotated`."""

    least: float
    most: float


def fits(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return fits(value, parts[0]) and bool(parts[1].least <= value <= parts[1].most)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    return kind is Any or type(value) is kind or (kind is float and type(value) is int)
