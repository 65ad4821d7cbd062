"""Moves as text: a verb and its words, such as `import 33 cloud 5`."""

from dataclasses import MISSING, astuple, fields
from typing import Any, Final, Literal, get_args, get_origin

from ptx_desktop.rules import catalogue
from ptx_desktop.rules.moves import Move

_LONGEST_NUMBER: Final = 6


class MalformedMoveError(ValueError):
    """Text that is no move in any position. `usage` is the verb's right form, if the verb is known."""

    def __init__(self, text: str, usage: str | None) -> None:
        super().__init__(text, usage)
        self.text = text
        self.usage = usage


def move_text(move: Move) -> str:
    return " ".join([move.verb, *(str(value) for value in astuple(move) if value is not None)])


def usage(kind: type[Move]) -> str:
    """The form of one verb, such as `placate CARD white|black`."""
    words = [kind.verb]
    for field in fields(kind):
        word = "|".join(get_args(field.type)) if get_origin(field.type) is Literal else field.name.upper()
        words.append(word if field.default is MISSING else f"[{word}]")
    return " ".join(words)


def parse_move(text: str) -> Move:
    """Read a move, whatever its letter case and spacing."""
    verb, *words = text.casefold().split() or [""]
    kind = catalogue.MOVE_TYPES.get(verb)
    if kind is None:
        raise MalformedMoveError(text, None)
    expected = fields(kind)
    values = [_value(word, field.type) for word, field in zip(words, expected, strict=False)]
    required = [field for field in expected if field.default is MISSING]
    if None in values or not len(required) <= len(words) <= len(expected):
        raise MalformedMoveError(text, usage(kind))
    return kind(*values)


def _value(word: str, annotation: object) -> Any:
    if annotation is str:
        return word
    if get_origin(annotation) is Literal:
        return word if word in get_args(annotation) else None
    digits = word.removeprefix("#")
    return int(digits) if digits.isdecimal() and len(digits) <= _LONGEST_NUMBER else None
