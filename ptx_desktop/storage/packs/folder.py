"""A pack as a folder of TOML files.

A pack is several files, so a write first gathers them in a `.pending` folder that appears in one rename,
and only then moves them into place. Reading prefers a pending file. So wherever a write is cut short, the
folder reads as the old pack or as the new one.
"""

import shutil
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Final
from uuid import uuid4

from ptx_desktop.bundled import bundled
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError, file_faults, near_miss, shown
from ptx_desktop.storage.files import inside, read_bytes, too_large, write_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data, refuse_newer_format
from ptx_desktop.storage.toml_text import format_toml, parse_toml

_KEYS: Final = {
    "pack.toml": ("format", "name", "board", "problem"),
    "placards.toml": ("space",),
    "cards.toml": ("card",),
}
_PENDING: Final = ".pending"


def bundled_folder() -> Path:
    return bundled("cards") / "standard"


@cache
def bundled_pack() -> Pack:
    """The pack that ships with the program."""
    return read_pack(bundled_folder())


def holds_pack(folder: Path) -> bool:
    """Whether there is a pack in `folder`, sound or not."""
    with file_faults("unreadable", folder):
        return _current(folder, "pack.toml").exists()


def read_pack(folder: Path) -> Pack:
    """Read and check a pack, or raise a `StorageError` with every fault."""
    data = read_data(folder)
    try:
        return pack_from_data(data)
    except StorageError as error:
        raise StorageError(*(replace(f, file=str(folder / _file_of(f))) for f in error.faults)) from None


def read_data(folder: Path) -> dict[str, Any]:
    """A pack's files merged into one table, unchecked, so that a faulty pack can be mended."""
    if not holds_pack(folder):
        raise StorageError(Fault("no-pack", file=str(folder)))
    data: dict[str, Any] = {}
    faults: list[Fault] = []
    size = 0
    for name in [*_KEYS, *_translation_files(folder)]:
        file = str(folder / name)
        try:
            content = read_bytes(_current(folder, name), limits.TEXT_BYTES)
            size += len(content)
            if size > limits.TEXT_BYTES:
                faults.append(too_large(limits.TEXT_BYTES, folder))
                break
            table = parse_toml(content, file)
            if name == "pack.toml":
                refuse_newer_format(table)
        except StorageError as error:
            faults += [replace(fault, file=file) for fault in error.faults]
            if faults[0].reason == "newer-format":
                break
            continue
        if name in _KEYS:
            strays = [shown(key) for key in table if key not in _KEYS[name]][: limits.FAULTS]
            faults += [Fault("unknown-field", key, near_miss(key, _KEYS[name]), file=file) for key in strays]
            data |= table
        else:
            data.setdefault("translations", {})[Path(name).stem] = table
    if faults:
        raise StorageError(*faults)
    return data


def write_pack(pack: Pack, folder: Path, *, backup: bool = True) -> None:
    """Write a pack, all of it or none, leaving the folder's other files alone.

    With `backup`, the files that it replaces are first copied to a new numbered folder in `backups`.
    """
    pack_from_data(pack_to_data(pack))
    files = _files(pack)
    if sum(map(len, files.values())) > limits.TEXT_BYTES:
        raise StorageError(too_large(limits.TEXT_BYTES, folder))
    with file_faults("unwritable", folder):
        folder.mkdir(parents=True, exist_ok=True)
        _settle(folder)
        files = dict.fromkeys(_translation_files(folder), b"") | files  # an empty file is one to remove
        # A file that already says the same is left alone, so that it keeps its comments.
        present = _present_files(folder)
        changed = {name: content for name, content in files.items() if content != present.get(name)}
        replaced = [name for name in changed if inside(folder, name).is_file()]
        if backup:
            _back_up(folder, replaced)
        draft = folder / f".draft-{uuid4().hex}"
        try:
            draft.mkdir()
            for name, content in changed.items():
                write_bytes(draft / name, content)
            draft.rename(folder / _PENDING)
        except StorageError as error:
            raise StorageError(*(replace(fault, file=str(folder)) for fault in error.faults)) from None
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        _settle(folder)


def _files(pack: Pack) -> dict[str, bytes]:
    data = pack_to_data(pack)
    files = {name: format_toml({key: data[key] for key in keys}) for name, keys in _KEYS.items()}
    return files | {f"translations/{code}.toml": format_toml(t) for code, t in pack.translations.items()}


def _present_files(folder: Path) -> dict[str, bytes]:
    try:
        return _files(read_pack(folder))
    except StorageError:
        return {}


def written_by_hand(folder: Path) -> bool:
    """Whether the pack's files are faulty, or have comments or a layout that writing them again would lose."""
    try:
        files = _files(read_pack(folder))
        return any(read_bytes(_current(folder, name), limits.TEXT_BYTES) != files[name] for name in files)
    except StorageError:
        return True


def _back_up(folder: Path, names: list[str]) -> None:
    backups = inside(folder, "backups")
    fresh = next(backups / str(number) for number in count(1) if not (backups / str(number)).exists())
    for name in names:
        (fresh / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / name, fresh / name)


def _settle(folder: Path) -> None:
    """Move a finished write's files into place."""
    pending = inside(folder, _PENDING)
    if not pending.exists():
        return
    for name in [*_KEYS, *_translation_files(folder)]:
        source, target = inside(folder, Path(_PENDING, name)), inside(folder, name)
        if source.exists():
            target.parent.mkdir(exist_ok=True)
            source.replace(target)
            if not target.stat().st_size:
                target.unlink()
    shutil.rmtree(pending)


def _current(folder: Path, name: str) -> Path:
    pending = inside(folder, Path(_PENDING, name))
    return pending if pending.exists() else inside(folder, name)


def _translation_files(folder: Path) -> list[str]:
    with file_faults("unreadable", folder):
        places = [inside(folder, Path(base, "translations")) for base in ("", _PENDING)]
        names = {path.name for place in places for path in place.glob("[!.]*.toml")}
    return [f"translations/{name}" for name in sorted(names)]


def _file_of(fault: Fault) -> str:
    if fault.table == "translations":
        return f"translations/{fault.label}.toml"
    return next((name for name, keys in _KEYS.items() if (fault.table or fault.field) in keys), "")
