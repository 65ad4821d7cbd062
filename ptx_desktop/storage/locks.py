"""Taking turns with other running copies of the app."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from ptx_desktop.storage.faults import file_faults
from ptx_desktop.storage.folders import user_folder

_WAIT_SECONDS: Final = 5  # a lock is held for one write, so a longer wait means a copy that is stuck


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep out every other thread and process that asks for `name`. The system frees the lock of one that dies."""
    from filelock import FileLock  # brings asyncio, which the start screen must not wait for

    path = user_folder() / "locks" / name
    with file_faults("unwritable", path), FileLock(path, timeout=_WAIT_SECONDS):
        yield
