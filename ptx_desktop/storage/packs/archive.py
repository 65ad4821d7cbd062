"""A whole pack as one file: a zip of its TOML files and of the pictures that its cards name."""

import re
import stat
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError, about, file_faults, shown
from ptx_desktop.storage.files import MEGABYTE, read_bytes, rename, write_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.checks import bare_file_name
from ptx_desktop.storage.packs.folder import read_entered, read_pack, scratch_folder, write_pack
from ptx_desktop.storage.packs.library import copy_pictures, picture_path

_PART_OF_A_PACK: Final = re.compile(r"(translations/)?[^./][^/]*\.toml|pictures/[^./][^/]*")
_LEADS_OUT: Final = re.compile(r"^/|[\\:\x00]|(^|/)\.\.(/|$)")
_ENTRY_MARK: Final = b"PK\x01\x02"  # starts each entry in a zip's list
_ENCRYPTED: Final = 1  # a bit of an entry's flags


def export_archive(pack: Pack, pictures_from: Path | None, out: Path) -> Path | None:
    """Returns where a file that was in the way has been kept. It writes nothing that an import would refuse."""
    with _temporary_folder() as folder:
        write_pack(pack, folder)
        files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.toml"))}
        for card in pack.cards:
            if pictures_from and (path := picture_path(pictures_from, card.picture)):
                files[f"pictures/{card.picture}"] = path
        buffer = BytesIO()
        with ZipFile(buffer, "w") as archive:
            for name, path in files.items():
                entry = ZipInfo(name)  # with no date, so that the same pack gives the same file
                entry.external_attr = (stat.S_IFREG | 0o644) << 16
                method = ZIP_DEFLATED if name.endswith(".toml") else ZIP_STORED
                archive.writestr(entry, read_bytes(path, limits.PICTURE_BYTES), method)
                if buffer.tell() > limits.ARCHIVE_BYTES - MEGABYTE:  # which leaves room for the list of entries
                    raise StorageError(replace(_too_large(limits.ARCHIVE_BYTES), file=str(out)))
            with about(out):
                _check_entries(archive.infolist())
    return write_bytes(out, buffer.getvalue(), keep_old=True)


def import_archive(file: Path, folder: Path) -> Pack:
    """Unpack into a folder that is new or empty, all of it or none."""
    with file_faults("unwritable", folder):
        if folder.exists() and any(folder.iterdir()):
            raise StorageError(Fault("folder-in-use", file=str(folder)))
    with unpacked(file) as (pack, source), scratch_folder(folder.absolute().parent) as scratch:
        write_pack(pack, scratch)
        copy_pictures(pack, source, scratch)
        if folder.exists():  # it stays, since a shell may stand in it
            for part in sorted(scratch.iterdir(), key=lambda path: path.name == "pack.toml"):
                rename(part, folder / part.name)
        else:
            rename(scratch, folder)
    return read_pack(folder)


@contextmanager
def unpacked(file: Path) -> Iterator[tuple[Pack, Path]]:
    """The checked pack as it was entered, and a folder that has its pictures until the block ends."""
    with about(file):
        contents = _contents(read_bytes(file, limits.ARCHIVE_BYTES))
    with _temporary_folder() as folder:
        with file_faults("unwritable", file):
            for name, content in contents.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(content)
        try:
            pack = read_entered(folder)
        except StorageError as error:
            faults = (replace(fault, file=fault.file.replace(str(folder), str(file))) for fault in error.faults)
            raise StorageError(*faults) from None
        yield pack, folder


@contextmanager
def _temporary_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="ptx-") as name:
        yield Path(name)


def _contents(zipped: bytes) -> dict[str, bytes]:
    """A pack's files by name. Others, such as a note or what a system adds to a zip, are checked and left out."""
    if zipped.count(_ENTRY_MARK) > 2 * limits.ARCHIVE_ENTRIES:  # merely listing millions would take long
        raise StorageError(Fault("too-many-entries", limit=limits.ARCHIVE_ENTRIES))
    contents, room = {}, limits.ARCHIVE_BYTES
    try:
        with ZipFile(BytesIO(zipped)) as archive:
            _check_entries(archive.infolist())
            for entry in archive.infolist():
                content = _read(archive, entry, room)
                room -= len(content)
                if _PART_OF_A_PACK.fullmatch(entry.filename):
                    bare_file_name(entry.filename.rpartition("/")[2])
                    contents[entry.filename] = content
    except StorageError:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise StorageError(Fault("damaged-archive")) from None
    if "pack.toml" not in contents:
        raise StorageError(Fault("no-pack-in-archive"))
    return contents


def _check_entries(entries: Iterable[ZipInfo]) -> None:
    names: set[str] = set()
    size = 0
    for entry in entries:
        name = entry.orig_filename  # before zipfile tidies it
        if _LEADS_OUT.search(name):
            raise StorageError(Fault("entry-outside", shown(name)))
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise StorageError(Fault("entry-is-link", shown(name)))
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise StorageError(Fault("entry-unreadable", shown(name)))  # zipfile unpacks the other kinds with no limit
        if (folded := unicodedata.normalize("NFC", name).casefold()) in names:
            raise StorageError(Fault("entry-twice", shown(name)))
        names.add(folded)
        size += entry.file_size
        if len(names) > limits.ARCHIVE_ENTRIES:
            raise StorageError(Fault("too-many-entries", limit=limits.ARCHIVE_ENTRIES))
        if size > limits.ARCHIVE_BYTES:
            raise StorageError(_too_large(limits.ARCHIVE_BYTES))


def _read(archive: ZipFile, entry: ZipInfo, room: int) -> bytes:
    """It goes by the bytes that come out. zipfile would stop at the size that the entry claims."""
    claimed, entry.file_size = entry.file_size, limits.ARCHIVE_BYTES + MEGABYTE
    with archive.open(entry) as stream:
        content = stream.read(min(room, limits.PICTURE_BYTES) + 1)
    if len(content) > limits.PICTURE_BYTES:
        raise StorageError(Fault("entry-too-large", shown(entry.filename), limit=limits.PICTURE_BYTES // MEGABYTE))
    if len(content) > room:
        raise StorageError(_too_large(limits.ARCHIVE_BYTES))
    if len(content) != claimed:
        raise StorageError(Fault("damaged-archive"))
    return content


def _too_large(limit: int) -> Fault:
    return Fault("archive-too-large", limit=limit // MEGABYTE)
