"""Reading files within a limit, and writing them whole or not at all."""

import os
from pathlib import Path
from uuid import uuid4

from ptx_desktop.storage.faults import Fault, PackError, file_faults
from ptx_desktop.storage.packs import limits


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of a regular file of at most `limit` bytes."""
    with file_faults("unreadable", path):
        if not path.is_file():
            raise PackError([Fault("missing-file", file=str(path))])
        with path.open("rb") as file:
            content = file.read(limit + 1)
    if len(content) > limit:
        raise PackError([Fault("too-large", limit=limit // limits.MEGABYTE, file=str(path))])
    return content


def write_bytes(path: Path, content: bytes) -> None:
    """Put `content` at `path`; a failure leaves what was there."""
    draft = path.parent / f".draft-{uuid4().hex}"
    with file_faults("unwritable", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def inside(folder: Path, name: str | Path) -> Path:
    """The path of `name` in `folder`, refused if a link leads it elsewhere."""
    path = folder / name
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise PackError([Fault("outside-folder", file=str(path))])
    return path
