"""How long it takes to refuse an oversized file, in processor time, beside opening an ordinary save.

    python -m tests.benchmarks.oversized

The status is 1 if any takes over a second. Files "at the limit" are shown for comparison, and do not count: they are
not oversized, but the costliest that still reach a parser.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from ptx_desktop.storage.documents import BYTES, VALUES
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_folder, bundled_pack, read_pack
from ptx_desktop.storage.packs.limits import TEXT_BYTES
from ptx_desktop.storage.packs.sheet import import_cards
from ptx_desktop.storage.profile.record import load_record
from ptx_desktop.storage.profile.settings import load_settings
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.storage.toml_text import TOML_LIMIT
from tests.match.games import FIXTURES

LIMIT_SECONDS = 1
KEYS = 1_100_000
NEARLY = TOML_LIMIT.values - 10_000  # leaves room for a pack's other files


def lines(form, count):
    return b"".join(form % number for number in range(count))


def read_sheet(path):
    import_cards(path, bundled_pack())


def read_its_pack(path):
    read_pack(path.parent)


def cases():
    """A title, the file's name, its content and what reads it."""
    toml = {
        "a million keys": lines(b"k%d=1\n", KEYS),
        "2 MB of keys": lines(b"%x=1\n", 250_000),
        "2 MB of one list": b"deck=[" + b"1," * 1_000_000 + b"]",
        "keys at the limit": lines(b"k%d=1\n", NEARLY // 2),
        "tables at the limit": lines(b"[k%d]\n", NEARLY // 2),
        "dotted keys at the limit": lines(b"k%d.b.c.d.e.f.g=1\n", NEARLY // 8),
        "a list at the limit": b"deck=[" + b"1," * NEARLY + b"]",
        "2 MB of one text": b'pack="' + b"a" * 1_900_000 + b'"',
    }
    for title, content in toml.items():
        yield f"Position: {title}", "position.toml", content, load_match
        yield f"Pack: {title}", "pack/cards.toml", content, read_its_pack
    json = {
        "over 16 MB": b" " * (BYTES + 1),
        "a million keys": b"{" + lines(b'\n "k%d":1,', KEYS) + b'"end":1}',
        "five million lists": b'{"deck":[' + b"[]," * 5_000_000 + b"0]}",
    }
    for title, content in json.items():
        yield f"Save: {title}", "game.ptxsave", content, load_match
        yield f"Settings: {title}", "settings.json", content, lambda _path: load_settings()
        yield f"Record: {title}", "record.json", content, lambda _path: load_record()
    yield (
        "Save: keys at the limit",
        "game.ptxsave",
        b"{" + lines(b'"k%d":1,', VALUES // 2 - 9) + b'"end":1}',
        load_match,
    )
    yield "Save: lists at the limit", "game.ptxsave", b'{"deck":[' + b"[[[]]]," * (VALUES // 5) + b"0]}", load_match
    sheets = {
        "over 2 MB": b"a" * (TEXT_BYTES + 1),
        "2 MB of rows": b"name,colours\n" + b"a,b\n" * 500_000,
        "2 MB of columns": b"name,colours" + b",a" * 1_000_000,
        "2 MB of blank lines": b"name,colours" + b"\n" * 2_000_000,
    }
    for title, content in sheets.items():
        yield f"Sheet: {title}", "cards.csv", content, read_sheet


def timed(read, path):
    """The seconds taken, and the reason given. The profile gives none, and sets the file aside."""
    began = time.process_time()
    try:
        read(path)
        reason = ""
    except StorageError as error:
        reason = error.fault.reason
    return time.process_time() - began, reason


def main():
    ordinary = FIXTURES / "saves-1" / "4-players-finished.ptxsave"
    load_match(ordinary)
    baseline, _ = timed(load_match, ordinary)
    print(f"{'Opening a finished game':<40}{baseline:>6.2f} s")
    slowest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PTX_HOME"] = folder
        shutil.copytree(bundled_folder(), Path(folder, "pack"))
        for title, name, content, read in cases():
            path = Path(folder, name)
            path.write_bytes(content)
            seconds, reason = timed(read, path)
            if not title.endswith("at the limit"):
                slowest = max(slowest, seconds)
            print(f"{title:<40}{seconds:>6.2f} s {seconds / baseline:>6.1f}x  {reason}")
    return 1 if slowest > LIMIT_SECONDS else 0


if __name__ == "__main__":
    sys.exit(main())
