"""Small versioned JSON files in the user's folder, which two running copies can share and damage cannot wipe out."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from ptx_desktop.storage import documents, files
from ptx_desktop.storage.faults import StorageError, file_faults
from ptx_desktop.storage.folders import locked, user_folder

FORMAT: Final = 1
JsonTable = dict[str, Any]
Version = tuple[int, ...]  # a file's size and time, or nothing if it is missing
DAMAGE: Final = r"[\x00-\x08\ufffd]+"  # what a bad stretch of a disk reads as
_UNTOLD: Final = ".untold"  # of a file that holds a damaged one's path until the player has been told


def whole_start(text: str) -> JsonTable:
    """The JSON object that `text` begins with, as far as its values are whole before a cut or a fault."""
    from pydantic_core import from_json  # the start screen must not wait for it

    sound = re.split(DAMAGE, text, maxsplit=1)[0]
    try:
        table = from_json(sound.rstrip("0123456789.-"), allow_partial=True)  # a number at a cut may have lost digits
    except ValueError:
        return {}
    return table if isinstance(table, dict) else {}


def _salvage_keys(text: str) -> JsonTable:
    """Each key is written on a line that begins with one space, so reading can start again at the next key."""
    first, *others = re.split(r'\n(?= ")', text)
    table = whole_start(first)
    for piece in others:
        table |= whole_start("{" + piece)
    return table


@dataclass(frozen=True)
class Store:
    """One file, named without its suffix.

    `mend` gives a table without the parts that are wrong; keys that it does not know are not wrong. `salvage` finds
    what it can in text that is no longer JSON.
    """

    name: str
    mend: Callable[[JsonTable], JsonTable]
    salvage: Callable[[str], JsonTable] = _salvage_keys

    @property
    def path(self) -> Path:
        return user_folder() / f"{self.name}.json"

    def version(self) -> Version:
        with file_faults("unreadable", self.path), suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_size, status.st_mtime_ns
        return ()

    def read_or_empty(self) -> JsonTable:
        """For what can be done without while the file cannot be read."""
        try:
            return self.read()
        except StorageError:
            return {}

    def read(self) -> JsonTable:
        """All that is usable in the file. One that cannot be read just now is a `StorageError`, and is left alone."""
        table, damaged = self._read()
        if damaged:
            with suppress(StorageError):
                self.update(lambda _table: {})
        return table

    def update(self, changes: Callable[[JsonTable], Mapping[str, Any]]) -> None:
        """Change some keys of the file as it is now, or raise a `StorageError`. A damaged file is kept beside it."""
        with locked(Path(self.name).parts[0]):
            table, damaged = self._read()
            changed = {**table, **changes(table)}
            if not damaged and changed == table:
                return
            content = documents.encode({"format": FORMAT, **changed}, indent=1) + b"\n"
            if not damaged:
                documents.write_json(self.path, content)
                return
            # The usable part is on the disk before the damaged file moves, so a full disk loses nothing.
            mended = self.path.with_suffix(".mended")
            documents.write_json(mended, content)
            kept = files.set_aside(self.path, "damaged")
            files.rename(mended, self.path)
            files.write_bytes(user_folder() / f"{kept.stem}{_UNTOLD}", str(kept).encode(errors="replace"))

    def append(self, key: str, item: JsonTable, *, sound_at: Version, unless_it_holds: str) -> Version:
        """Add to the list that ends the file, without parsing what is there, and give the file's new version.

        Gives nothing and does nothing if the file is no longer at `sound_at`, or is laid out another way.
        """
        opening, closing = b'\n "%s": [' % key.encode(), b"\n ]\n}\n"
        with locked(self.name):
            if not sound_at or self.version() != sound_at:
                return ()
            content = files.read_bytes(self.path, documents.BYTES)
            ends_with_the_list = content.endswith(closing) and content.startswith(opening, content.rfind(b'\n "'))
            if not ends_with_the_list or unless_it_holds.encode() in content:
                return ()
            addition = documents.encode({key: [item]}, indent=1).partition(opening)[2]
            documents.write_json(self.path, b"%s,%s\n" % (content.removesuffix(closing), addition))
            return self.version()

    def _read(self) -> tuple[JsonTable, bool]:
        """The usable part of the file, and whether that is less than all of it."""
        try:
            content = files.read_bytes(self.path, documents.BYTES)
        except StorageError as error:
            if error.fault.reason not in ("missing-file", "too-large"):
                raise
            return {}, error.fault.reason == "too-large"
        try:
            table = documents.parse_table(content)
            documents.check_depth(table)
        except StorageError as error:
            return {} if error.fault.reason == "too-many-values" else self._salvaged(content), True
        mended = self.mend(table)
        return mended, mended != table

    def _salvaged(self, content: bytes) -> JsonTable:
        table = self.salvage(content.decode("utf-8-sig", errors="replace"))
        try:
            documents.check_depth(table)
        except StorageError:
            return {}
        return self.mend(table)


def take_untold_damage() -> list[Path]:
    """Where damaged files have been kept since this was last asked, in this run or an earlier one."""
    kept = []
    with suppress(OSError, StorageError):
        for marker in sorted(user_folder().glob(f"*{_UNTOLD}")):
            kept.append(Path(files.read_bytes(marker, documents.BYTES).decode(errors="replace")))
            files.remove(marker)
    return kept
