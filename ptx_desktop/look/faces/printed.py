"""Remembers the faces made from a pack, which are asked for again at every move."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from ptx_desktop.rules.components import Pack
from ptx_desktop.wording.language import language

F = TypeVar("F")

_latest: tuple[Pack, str, dict[Hashable, object]] | None = None


def printed(pack: Pack, key: Hashable, make: Callable[[], F]) -> F:
    """Only the latest pack and language are kept. A pack is known by identity, since hashing one is slow."""
    global _latest
    if _latest is None or _latest[0] is not pack or _latest[1] != language():
        _latest = (pack, language(), {})
    faces = _latest[2]
    if key not in faces:
        faces[key] = make()
    return cast(F, faces[key])
