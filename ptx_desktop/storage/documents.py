"""JSON files read within limits and written whole. Light to import, since the start screen needs it."""

import json
import os
from pathlib import Path
from typing import Any, Final

from ptx_desktop.storage import files
from ptx_desktop.storage.errors import SaveError, about
from ptx_desktop.storage.faults import PackError
from ptx_desktop.storage.packs.limits import MEGABYTE

# docs/saves.md states the same figures.
BYTES: Final = 16 * MEGABYTE
NESTING: Final = 16
VALUES: Final = 1_000_000
MOVES: Final = 20_000


def read_bytes(path: Path) -> bytes:
    try:
        return files.read_bytes(path, BYTES)
    except PackError as error:
        fault = error.faults[0]
        if fault.reason == "missing-file":
            raise SaveError("not-a-file" if path.exists() else "missing-file", file=str(path)) from None
        reason: Any = "too-large" if fault.reason == "too-large" else "unreadable"
        raise SaveError(reason, value=fault.value, limit=fault.limit, file=str(path)) from None


def write_bytes(path: Path, content: bytes) -> None:
    """Write a temporary file, flush it to the disk and rename it, so that a failure leaves what was there."""
    if len(content) > BYTES:
        raise SaveError("too-large", limit=BYTES // MEGABYTE, file=str(path))
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):  # noqa: PTH110, PTH113 - these never raise
        raise SaveError("not-a-file", file=str(path))
    try:
        files.write_bytes(Path(target), content)
    except PackError as error:
        raise SaveError("unwritable", value=error.faults[0].value, file=str(path)) from None


def encode(value: object, indent: int | None = None) -> bytes:
    """UTF-8 JSON. Half of a surrogate pair, which UTF-8 cannot hold, becomes its JSON escape."""
    return json.dumps(value, ensure_ascii=False, indent=indent).encode(errors="backslashreplace")


def read_table(path: Path) -> dict[str, Any]:
    """The JSON object in a file."""
    with about(path):
        return parse_table(read_bytes(path))


def parse_table(content: bytes) -> dict[str, Any]:
    try:
        table = json.loads(content)
    except RecursionError:
        raise SaveError("too-deep", limit=NESTING) from None
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if text and not text.startswith("{"):
            raise SaveError("not-a-save") from None
        if not text.endswith("}") or error.pos >= len(error.doc.rstrip()):
            raise SaveError("cut-short") from None
        raise SaveError("bad-json", value=str(error.lineno)) from None
    except UnicodeDecodeError as error:
        raise SaveError("cut-short" if error.end == len(error.object) else "not-a-save") from None
    except ValueError:  # a number of thousands of digits
        raise SaveError("not-a-save") from None
    if not isinstance(table, dict):
        raise SaveError("not-a-save")
    return table


def check_size(data: object) -> None:
    """Refuse data that is nested too deeply or holds too much, before anything slower looks at it."""
    level: list[object] = [data]
    count = 0
    for _ in range(NESTING + 1):
        groups = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if not groups:
            return
        count += sum(map(len, groups))
        if count > VALUES:
            raise SaveError("too-many-values", limit=VALUES)
        level = [item for group in groups for item in group]
    raise SaveError("too-deep", limit=NESTING)
