"""Small values, of which the table has over a hundred kinds."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

_Value = TypeVar("_Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(kind: type[_Value]) -> type[_Value]:
    """A dataclass that only mypy keeps frozen. That takes half as long to make, so a game opens sooner."""
    return dataclass(kind, unsafe_hash=True)
