"""The packs that are installed: the bundled one, and a folder each in the user's own folder."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple
from uuid import uuid4

from ptx_desktop.rules.components import Pack, slug
from ptx_desktop.storage.faults import Fault, StorageError, about, file_faults
from ptx_desktop.storage.files import inside, read_bytes, remove, rename, write_bytes
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.checks import bare_file_name, is_device_name
from ptx_desktop.storage.packs.folder import bundled_folder, bundled_pack, read_pack, scratch_folder, write_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data

_STEM_LENGTH: Final = 40


@dataclass(frozen=True)
class InstalledPack:
    """A pack's folder, with either the pack or the reason why it cannot be read."""

    folder: Path
    pack: Pack | None
    error: StorageError | None = None
    bundled: bool = False

    @property
    def name(self) -> str:
        return self.pack.name if self.pack else self.folder.name


class _Likeness(NamedTuple):
    """Of an installed pack to a game's. An earlier field outweighs the later ones."""

    same_name: bool
    same_cards: int
    same_folder: bool


def packs_folder() -> Path:
    return user_folder() / "packs"


def installed_packs() -> list[InstalledPack]:
    """The bundled pack, then the user's by name, broken ones included."""
    own = [_installed(folder) for folder in packs_folder().glob("[!.]*") if folder.is_dir()]
    own.sort(key=lambda installed: (installed.name.casefold(), installed.folder))
    return [InstalledPack(bundled_folder(), bundled_pack(), bundled=True), *own]


def _installed(folder: Path) -> InstalledPack:
    try:
        return InstalledPack(folder, read_pack(folder))
    except StorageError as error:
        return InstalledPack(folder, None, error)


def copy_pack(pack: Pack, name: str, pictures_from: Path | None = None) -> InstalledPack:
    """Install `pack` under a new name in a new folder, with its pictures from the pack folder given."""
    copy = pack_from_data(pack_to_data(replace(pack, name=name)))
    with scratch_folder(packs_folder()) as scratch, file_faults("unwritable", packs_folder()):
        write_pack(copy, scratch)
        if pictures_from:
            copy_pictures(copy, pictures_from, scratch)
        places = (packs_folder() / stem for stem in _stems(copy.name, "pack"))
        folder = next(place for place in places if not place.exists())
        rename(scratch, folder)
    return InstalledPack(folder, copy)


def copy_pictures(pack: Pack, source: Path, target: Path) -> None:
    """From one pack's folder to another's, those that the cards name."""
    for picture in {card.picture for card in pack.cards}:
        if path := picture_path(source, picture):
            write_bytes(target / "pictures" / picture, read_bytes(path, limits.PICTURE_BYTES))


def delete_pack(folder: Path) -> None:
    """Remove one of the user's packs. Of a linked folder, only the link goes."""
    _refuse_unless_own(folder)
    hidden = packs_folder() / f".deleted-{uuid4().hex}"
    with about(folder):
        rename(folder, hidden)  # so that a failure never leaves half a pack in the list
        remove(hidden)


def store_picture(folder: Path, name: str, suffix: str, content: bytes) -> str:
    """Put a picture into one of the user's packs, and give the name for `Card.picture`."""
    _refuse_unless_own(folder)
    with file_faults("unwritable", folder):
        places = (inside(folder, Path("pictures", stem + suffix)) for stem in _stems(name, "picture"))
        place = next(p for p in places if not p.exists() or (p.is_file() and p.read_bytes() == content))
    write_bytes(place, content)
    return place.name


def picture_path(folder: Path, picture: str) -> Path | None:
    """Where a card's picture is; None if it has none, or the file is missing or not the pack's."""
    try:
        path = inside(folder, Path("pictures", bare_file_name(picture)))
        return path if path.is_file() else None
    except (StorageError, OSError):
        return None


def picture_paths(pack: Pack) -> dict[int, Path]:
    """The pictures of a game's cards, by number, as far as they are on this machine.

    A save holds only their names, and the pack may since have been renamed or edited. So they come from the packs
    that have its name, or the folder that its name gave, or cards with the same names and pictures; the likest first.
    """
    pictured = _pictured(pack)
    if not pictured:
        return {}

    def likeness(installed: InstalledPack) -> _Likeness:
        return _Likeness(
            same_name=installed.name == pack.name,
            same_cards=len(pictured & _pictured(installed.pack)) if installed.pack else 0,
            same_folder=installed.folder.name == next(_stems(pack.name, "pack")),
        )

    likely = [installed for installed in installed_packs() if any(likeness(installed))]
    paths: dict[int, Path] = {}
    for installed in sorted(likely, key=likeness):
        paths |= {card.number: path for card in pack.cards if (path := picture_path(installed.folder, card.picture))}
    return paths


def _pictured(pack: Pack) -> set[tuple[str, str]]:
    return {(card.name, card.picture) for card in pack.cards if card.picture}


def _refuse_unless_own(folder: Path) -> None:
    if folder.name.startswith(".") or not folder.is_dir() or folder.parent.resolve() != packs_folder().resolve():
        raise StorageError(Fault("not-installed", file=str(folder)))


def _stems(name: str, fallback: str) -> Iterator[str]:
    """File names for `name` that are safe on every system, in order of preference."""
    stem = slug(name)[:_STEM_LENGTH].rstrip("-") or fallback
    if is_device_name(stem):
        stem = f"{stem}-{fallback}"
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"
