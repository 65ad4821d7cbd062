"""Giving a pack a problem or barrier that a spreadsheet names. Each raises `StorageError` if it cannot be added."""

from dataclasses import replace

from ptx_desktop.rules.components import UNEMPLOYMENT, Arrow, Pack, Problem, Space, Sphere
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data


def with_problem(pack: Pack, name: str, sphere: Sphere) -> Pack:
    return pack_from_data(pack_to_data(replace(pack, problems=(*pack.problems, Problem(name, sphere)))))


def with_barrier(pack: Pack, name: str, sphere: Sphere) -> Pack:
    """A dual one, so that any company may be brash on it, in the middle tier or else above that tier's last space."""
    middle = [space for space in pack.spaces if (space.sphere, space.tier) == (sphere, "middle")]
    is_full = len(middle) >= limits.SPACES_IN_TIER
    to = middle[-1].id if is_full else UNEMPLOYMENT
    arrows = (Arrow("thinker", to), Arrow("maker", to))
    barrier = Space(name, sphere, "top" if is_full else "middle", "barrier", "dual", arrows)
    return pack_from_data(pack_to_data(replace(pack, spaces=(*pack.spaces, barrier))))
