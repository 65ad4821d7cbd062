"""The one reader, which has a limit, and the one writer, which writes a file whole or not at all.

Every function here raises a `StorageError` that names the file, and waits a moment for a file that is in use.
"""

import os
import shutil
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from ptx_desktop.storage.faults import Fault, StorageError, about, file_faults

T = TypeVar("T")
MEGABYTE: Final = 1024 * 1024
# Windows denies access to a file that a virus scanner, a sync client or another thread has open, usually for some
# milliseconds. These are the seconds between tries. Elsewhere a denial lasts, so waiting would gain nothing.
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5) if sys.platform == "win32" else ()


class SizeLimit(NamedTuple):
    """How large a text may be for its parser to be done in about a second at worst.

    A parser's time goes on values more than on bytes. Each needs one of the `marks`, which take no time to count.
    """

    size: int
    values: int
    marks: bytes

    def check(self, content: bytes) -> None:
        if len(content) > self.size:
            raise StorageError(Fault("too-large", limit=self.size // MEGABYTE))
        if len(content) > self.values and sum(map(content.count, self.marks)) > self.values:
            raise StorageError(Fault("too-many-values", limit=self.values))


def _patiently(action: Callable[[], T]) -> T:
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def too_large(limit: int, path: Path) -> Fault:
    """The fault of a file that holds more than `limit` bytes."""
    return Fault("too-large", limit=limit // MEGABYTE, file=str(path))


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of a regular file of at most `limit` bytes."""
    with file_faults("unreadable", path):
        if not _patiently(path.is_file):
            raise StorageError(Fault("not-a-file" if path.exists() else "missing-file", file=str(path)))
        content = _patiently(lambda: _first_bytes(path, limit + 1))
    if len(content) > limit:
        raise StorageError(too_large(limit, path))
    return content


def _first_bytes(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def write_bytes(path: Path, content: bytes, *, keep_old: bool = False) -> Path | None:
    """Put `content` at `path`, or where a link there leads. A failure leaves what was there.

    With `keep_old`, a file that holds anything else is first set aside, and its new path is returned.
    """
    target = Path(os.path.realpath(path))
    draft = target.parent / f".draft-{os.urandom(16).hex()}"
    with about(path), file_faults("unwritable", path):
        if target.exists() and not target.is_file():
            raise StorageError(Fault("not-a-file"))
        target.parent.mkdir(parents=True, exist_ok=True)
        kept = None
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if keep_old and _holds_something_else(target, content):
                kept = set_aside(target, "old")
            rename(draft, target)
        except BaseException:
            with suppress(StorageError):
                remove(draft)
            if kept:
                rename(kept, target)
            raise
    return kept


def _holds_something_else(path: Path, content: bytes) -> bool:
    try:
        return read_bytes(path, len(content)) not in (content, b"")
    except StorageError as error:
        return error.fault.reason != "missing-file"


def set_aside(path: Path, label: str) -> Path:
    """Rename a file to the first free name such as `cards.LABEL-1.csv`, and return that."""
    with about(path), file_faults("unwritable", path):
        names = (path.with_name(f"{path.stem}.{label}-{number}{path.suffix}") for number in count(1))
        aside = next(filter(_claim, names))
        try:
            rename(path, aside)
        except StorageError:
            remove(aside)
            raise
    return aside


def _claim(path: Path) -> bool:
    """Take a name if it is free, in one step, so that two running copies cannot both take it."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def rename(source: Path, target: Path) -> None:
    """Move a file or folder in one step, replacing any file at `target`."""
    with file_faults("unwritable", target):
        _patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    """Delete a file or a whole folder, if it is there, even if it is read-only. Of a link, only the link goes."""
    with file_faults("unwritable", path):
        if path.is_dir() and not path.is_symlink():
            for item in (path, *path.rglob("*")):
                _make_writable(item)
            _patiently(lambda: shutil.rmtree(path))
        else:
            _make_writable(path)
            _patiently(lambda: path.unlink(missing_ok=True))


def _make_writable(path: Path) -> None:
    """Windows deletes nothing that is read-only. If this fails and matters, the deletion will say so."""
    with suppress(OSError):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode | stat.S_IWRITE)


def inside(folder: Path, name: str | Path) -> Path:
    """The path of `name` in `folder`, refused if a link leads it elsewhere."""
    path = folder / name
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise StorageError(Fault("outside-folder", file=str(path)))
    return path
