"""Where the user's own files live, and taking turns at them with other running copies of the app."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

from ptx_desktop.storage.faults import file_faults

_WAIT_SECONDS: Final = 5  # a lock is held for one write, so a longer wait means a copy that is stuck


def user_folder() -> Path:
    """The folder for settings, autosaves and installed packs; `PTX_HOME` moves it. It may not exist yet."""
    return Path(os.environ.get("PTX_HOME") or user_data_path("ptx-desktop", appauthor=False))


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep out every other thread and process that asks for `name`. The system frees the lock of one that dies."""
    from filelock import FileLock  # brings asyncio, which the start screen must not wait for

    path = user_folder() / "locks" / name
    with file_faults("unwritable", path), FileLock(path, timeout=_WAIT_SECONDS):
        yield
