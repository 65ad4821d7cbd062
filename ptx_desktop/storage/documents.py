"""JSON files read within limits and written whole. Light to import, since the start screen needs it."""

import json
from pathlib import Path
from typing import Any, Final

from ptx_desktop.storage.faults import Fault, StorageError, about
from ptx_desktop.storage.files import MEGABYTE, SizeLimit, read_bytes, write_bytes

# docs/saves.md states the same figures.
BYTES: Final = 16 * MEGABYTE
NESTING: Final = 16
VALUES: Final = 1_000_000
MOVES: Final = 20_000
_JSON_LIMIT: Final = SizeLimit(BYTES, VALUES, marks=b",[{:")


def write_json(path: Path, content: bytes, *, keep_old: bool = False) -> Path | None:
    """`files.write_bytes`, refusing what would be too large to read again."""
    with about(path):
        _JSON_LIMIT.check(content)
    return write_bytes(path, content, keep_old=keep_old)


def encode(value: object, indent: int | None = None) -> bytes:
    """UTF-8 JSON. Half of a surrogate pair, which UTF-8 cannot hold, becomes its JSON escape."""
    return json.dumps(value, ensure_ascii=False, indent=indent).encode(errors="backslashreplace")


def read_table(path: Path) -> dict[str, Any]:
    """The JSON object in a file."""
    with about(path):
        return parse_table(read_bytes(path, BYTES))


def parse_table(content: bytes) -> dict[str, Any]:
    _JSON_LIMIT.check(content)
    try:
        table = json.loads(content)
    except RecursionError:
        raise StorageError(Fault("too-deep", limit=NESTING)) from None
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if text and not text.startswith("{"):
            raise StorageError(Fault("not-a-save")) from None
        if not text.endswith("}") or error.pos >= len(error.doc.rstrip()):
            raise StorageError(Fault("cut-short")) from None
        raise StorageError(Fault("bad-json", str(error.lineno))) from None
    except UnicodeDecodeError as error:
        raise StorageError(Fault("cut-short" if error.end == len(error.object) else "not-a-save")) from None
    except ValueError:  # a number of thousands of digits
        raise StorageError(Fault("not-a-save")) from None
    if not isinstance(table, dict):
        raise StorageError(Fault("not-a-save"))
    return table


def check_depth(data: object) -> None:
    """Refuse data that is nested too deeply, before anything that recurses looks at it."""
    level: list[object] = [data]
    for _ in range(NESTING + 1):
        groups = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if not groups:
            return
        level = [item for group in groups for item in group]
    raise StorageError(Fault("too-deep", limit=NESTING))
