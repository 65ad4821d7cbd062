"""The packs that are installed: the bundled one, and a folder each in the user's own folder."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Final
from uuid import uuid4

from ptx_desktop.rules.components import Pack, slug
from ptx_desktop.storage.faults import Fault, StorageError, file_faults
from ptx_desktop.storage.files import inside, read_bytes, write_bytes
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.checks import bare_file_name, is_device_name
from ptx_desktop.storage.packs.folder import bundled_folder, bundled_pack, read_pack, write_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.words import PhraseError

_PICTURE_SIGNATURES: Final = {
    ".png": rb"\x89PNG",
    ".jpg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8",
    ".webp": rb"RIFF....WEBP",
    ".bmp": rb"BM",
}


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
    draft = packs_folder() / f".draft-{uuid4().hex}"
    with file_faults("unwritable", packs_folder()):
        try:
            write_pack(copy, draft)
            for picture in {card.picture for card in copy.cards}:
                if pictures_from and (source := picture_path(pictures_from, picture)):
                    write_bytes(draft / "pictures" / picture, read_bytes(source, limits.PICTURE_BYTES))
            places = (packs_folder() / stem for stem in _stems(copy.name, "pack"))
            folder = draft.rename(next(place for place in places if not place.exists()))
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return InstalledPack(folder, copy)


def delete_pack(folder: Path) -> None:
    """Remove one of the user's packs. Of a linked folder, only the link goes."""
    _refuse_unless_own(folder)
    with file_faults("unwritable", folder):
        if folder.is_symlink():
            folder.unlink()
        else:
            shutil.rmtree(folder.rename(packs_folder() / f".deleted-{uuid4().hex}"))


def store_picture(folder: Path, source: Path) -> str:
    """Copy a picture into one of the user's packs, and give the name for `Card.picture`."""
    _refuse_unless_own(folder)
    content = read_bytes(source, limits.PICTURE_BYTES)
    suffix = next((s for s, mark in _PICTURE_SIGNATURES.items() if re.match(mark, content, re.DOTALL)), None)
    if suffix is None:
        raise StorageError(Fault("not-a-picture", file=str(source)))
    with file_faults("unwritable", folder):
        places = (inside(folder, Path("pictures", stem + suffix)) for stem in _stems(source.stem, "picture"))
        place = next(p for p in places if not p.exists() or (p.is_file() and p.read_bytes() == content))
    write_bytes(place, content)
    return place.name


def picture_path(folder: Path, picture: str) -> Path | None:
    """Where a card's picture is; None if it has none, or the file is missing, too large or not the pack's."""
    try:
        path = inside(folder, Path("pictures", bare_file_name(picture)))
        return path if path.is_file() and path.stat().st_size <= limits.PICTURE_BYTES else None
    except (StorageError, PhraseError, OSError):
        return None


def _refuse_unless_own(folder: Path) -> None:
    if folder.name.startswith(".") or not folder.is_dir() or folder.parent.resolve() != packs_folder().resolve():
        raise StorageError(Fault("not-installed", file=str(folder)))


def _stems(name: str, fallback: str) -> Iterator[str]:
    """File names for `name` that are safe on every system, in order of preference."""
    stem = slug(name)[:40].rstrip("-") or fallback
    if is_device_name(stem):
        stem = f"{stem}-{fallback}"
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"
