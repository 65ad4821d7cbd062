"""Remembers the faces made from a pack, which are asked for again at every move."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, cast

from ptx_desktop.rules.components import Pack
from ptx_desktop.wording.language import language

F = TypeVar("F")


class _Printing(NamedTuple):
    pack: Pack
    language: str
    faces: dict[Hashable, object]


_latest: _Printing | None = None


def printed(pack: Pack, key: Hashable, make: Callable[[], F]) -> F:
    """Only the latest pack and language are kept. A pack is known by identity, since hashing one is slow."""
    global _latest
    if _latest is None or _latest.pack is not pack or _latest.language != language():
        _latest = _Printing(pack, language(), {})
    if key not in _latest.faces:
        _latest.faces[key] = make()
    return cast(F, _latest.faces[key])
