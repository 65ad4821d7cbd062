"""Unsaved edits, kept on the disk so that they outlive the program.

Each editor writes a file of its own and holds a lock beside it. The system frees the lock when the process ends,
however it ends, so a file whose lock is free has been left behind, and one whose lock is held is still in use.
"""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError, file_faults
from ptx_desktop.storage.files import remove, write_bytes
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.packs.draft import Edits
from ptx_desktop.storage.validation import validated


class DraftFile:
    """One editor's unsaved edits to one pack."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0)

    @classmethod
    def new(cls, pack_folder: Path) -> "DraftFile":
        return cls(_drafts_of(pack_folder) / f"{uuid4().hex}.json")

    def take(self) -> None:
        """Raises `OSError` if another editor has it."""
        if not self._lock.is_locked:
            self._lock.acquire()

    def write(self, edits: Edits) -> None:
        with file_faults("unwritable", self.path):
            self.take()
        write_bytes(self.path, documents.encode(vars(edits)))

    def release(self) -> None:
        """Leave it to be offered another time."""
        self._lock.release()

    def discard(self) -> None:
        """A file that cannot be removed is merely offered again."""
        with suppress(StorageError):
            remove(self.path)
        self.release()
        with suppress(StorageError):
            remove(Path(self._lock.lock_file))


@dataclass(frozen=True)
class LeftDraft:
    """Edits that no editor is working on. Its file is held, so that no other editor offers it as well."""

    file: DraftFile
    edits: Edits
    written: float  # in seconds since the epoch


def take_left_draft(pack_folder: Path) -> LeftDraft | None:
    """The latest one that can be read."""
    for written, path in sorted(_written(_drafts_of(pack_folder)), reverse=True):
        file = DraftFile(path)
        try:
            file.take()
            return LeftDraft(file, validated(Edits, documents.read_table(path), strict=False), written)
        except (OSError, StorageError):
            file.release()
    return None


def has_left_draft(pack_folder: Path) -> bool:
    left = take_left_draft(pack_folder)
    if left:
        left.file.release()
    return left is not None


def discard_left_drafts(pack_folder: Path) -> None:
    for _time, path in _written(_drafts_of(pack_folder)):
        with suppress(OSError):
            file = DraftFile(path)
            file.take()
            file.discard()


def _drafts_of(pack_folder: Path) -> Path:
    return user_folder() / "drafts" / pack_folder.name


def _written(folder: Path) -> list[tuple[float, Path]]:
    found = []
    for path in folder.glob("*.json"):
        with suppress(OSError):  # its editor may have just saved
            found.append((path.stat().st_mtime, path))
    return found
