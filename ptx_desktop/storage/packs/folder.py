"""A pack as a folder of TOML files.

A pack is several files, so a write first gathers them in a `.pending` folder that appears in one rename,
and only then moves them into place. Reading prefers a pending file. So wherever a write is cut short, the
folder reads as the old pack or as the new one.
"""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Final
from uuid import uuid4

from ptx_desktop.bundled import bundled
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError, about, file_faults, near_miss, refuse_newer_format, shown
from ptx_desktop.storage.files import inside, read_bytes, remove, rename, write_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.entries import FORMAT
from ptx_desktop.storage.packs.fill import filled, with_components, without_borrowed
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.toml_text import TOML_LIMIT, parse_toml

_KEYS: Final = {
    "pack.toml": ("format", "name", "fill", "board", "problem"),
    "placards.toml": ("space",),
    "cards.toml": ("card",),
}
_PENDING: Final = ".pending"


def bundled_folder() -> Path:
    return bundled("cards") / "standard"


@cache
def bundled_pack() -> Pack:
    """The pack that ships with the program."""
    return read_entered(bundled_folder())


def holds_pack(folder: Path) -> bool:
    """Whether there is a pack in `folder`, sound or not."""
    with file_faults("unreadable", folder):
        return _current(folder, "pack.toml").exists()


def read_pack(folder: Path) -> Pack:
    """A pack as it is played, or a `StorageError` with every fault."""
    pack = read_entered(folder)
    return filled(pack, bundled_pack()) if pack.fill else pack


def read_entered(folder: Path) -> Pack:
    """A pack without the cards that it would borrow, or a `StorageError` with every fault."""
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
    text = b""  # of all the files so far, which share one limit
    for name in [*_KEYS, *_translation_files(folder)]:
        file = str(folder / name)
        try:
            if data.get("fill") is True and not _current(folder, name).exists():
                continue
            content = _read(folder, name)
            text += content
            TOML_LIMIT.check(text)
            table = parse_toml(content)
            if name == "pack.toml":
                refuse_newer_format(table, FORMAT)
        except StorageError as error:
            if error.fault.reason in ("too-large", "too-many-values"):
                raise StorageError(*faults, replace(error.fault, file=error.fault.file or str(folder))) from None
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
    return with_components(data, bundled_pack()) if data.get("fill") is True else data


def write_pack(pack: Pack, folder: Path, *, back_up_all: bool = True) -> Path | None:
    """Write a pack, all of it or none, leaving the folder's other files alone.

    The files that it replaces are first copied to a new folder in `backups`, which is returned. Without
    `back_up_all`, only those are copied that have faults, comments or a layout of their own.
    """
    pack = without_borrowed(pack)
    pack_from_data(pack_to_data(pack))
    with about(folder), file_faults("unwritable", folder):
        folder.mkdir(parents=True, exist_ok=True)
        _settle(folder)
        new, old = _tables(pack), _present_tables(folder)
        # A file that already says the same is left alone, so that it keeps its comments. An empty one is removed.
        changed = {name: b"" for name in _translation_files(folder) if name not in new}
        changed |= {name: _toml(table) for name, table in new.items() if table != old.get(name)}
        TOML_LIMIT.check(b"".join(changed[name] if name in changed else _read(folder, name) for name in new))
        replaced = [name for name in changed if inside(folder, name).is_file()]
        if not back_up_all:
            replaced = [name for name in replaced if name not in old or _read(folder, name) != _toml(old[name])]
        backup = _back_up(folder, replaced) if replaced else None
        with scratch_folder(folder) as scratch:
            for name, content in changed.items():
                write_bytes(scratch / name, content)
            rename(scratch, folder / _PENDING)
        _settle(folder)
    return backup


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder to fill and then rename. If that fails, it is removed."""
    scratch = parent / f".draft-{uuid4().hex}"
    with file_faults("unwritable", parent):
        scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        with suppress(StorageError):
            remove(scratch)


def _tables(pack: Pack) -> dict[str, Mapping[str, Any]]:
    """What each of a pack's files says."""
    data = pack_to_data(pack)
    own = {name: {key: data[key] for key in keys if key in data} for name, keys in _KEYS.items()}
    return own | {f"translations/{code}.toml": texts for code, texts in pack.translations.items()}


def _present_tables(folder: Path) -> dict[str, Mapping[str, Any]]:
    try:
        return {name: table for name, table in _tables(read_entered(folder)).items() if (folder / name).exists()}
    except StorageError:
        return {}


def _toml(table: Mapping[str, Any]) -> bytes:
    import tomlkit  # every game reads a pack, and few write one

    return tomlkit.dumps(table).encode()


def _read(folder: Path, name: str) -> bytes:
    return read_bytes(_current(folder, name), TOML_LIMIT.size)


def _back_up(folder: Path, names: list[str]) -> Path:
    backups = inside(folder, "backups")
    fresh = next(backups / str(number) for number in count(1) if not (backups / str(number)).exists())
    for name in names:
        (fresh / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / name, fresh / name)
    return fresh


def _settle(folder: Path) -> None:
    """Move a finished write's files into place."""
    pending = inside(folder, _PENDING)
    if not pending.is_dir():
        return
    for name in [*_KEYS, *_translation_files(folder)]:
        source, target = inside(folder, Path(_PENDING, name)), inside(folder, name)
        if source.exists():
            target.parent.mkdir(exist_ok=True)
            rename(source, target)
            if not target.stat().st_size:
                remove(target)
    remove(pending)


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
