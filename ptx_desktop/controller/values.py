"""Small values, of which the table has over a hundred kinds."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

_Value = TypeVar("_Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(kind: type[_Value]) -> type[_Value]:
    """A frozen dataclass to mypy. It compiles one method where that compiles six, so a game opens sooner."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # or one would be made from its signature
    made: Any = dataclass(kind, eq=False, repr=False)
    names = [one.name for one in fields(made)]
    parts: Any = attrgetter(*names) if names else type
    made.__eq__ = lambda self, other: type(other) is type(self) and parts(self) == parts(other)
    made.__hash__ = lambda self: hash(parts(self))
    made.__repr__ = lambda self: f"{kind.__name__}({', '.join(repr(getattr(self, name)) for name in names)})"
    return kind
