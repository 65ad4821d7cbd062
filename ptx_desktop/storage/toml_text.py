"""One TOML file, read within limits."""

import re
import tomllib
from itertools import accumulate
from typing import Any, Final

from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.files import MEGABYTE, SizeLimit

NESTING: Final = 8
_CAUSE_LENGTH: Final = 100  # the parser's message may quote a key of any length
# The parser is written in Python, so each line, escape and part of a dotted key costs it as much as a value.
TOML_LIMIT: Final = SizeLimit(2 * MEGABYTE, 150_000, marks=b",[{=.\\\n")

_STRING_OR_COMMENT: Final = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?|'
    r"'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_LONG_DOTTED_KEY: Final = re.compile(rf"(?:\.[^.=,\n]*+){{{NESTING}}}")


def parse_toml(content: bytes) -> dict[str, Any]:
    """The table in a file."""
    TOML_LIMIT.check(content)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise StorageError(Fault("not-utf8", row=content.count(b"\n", 0, error.start) + 1)) from None
    if _too_deep(text):
        raise StorageError(Fault("too-deep", limit=NESTING))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        row = int(line[1]) if (line := re.match(r"line (\d+)", place)) else None
        raise StorageError(Fault("bad-toml", cause[:_CAUSE_LENGTH], row=row)) from None


def _too_deep(text: str) -> bool:
    """Asked before parsing, because the parser's cost grows with the square of a dotted key's length."""
    bare = _STRING_OR_COMMENT.sub("", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    return any(depth > NESTING for depth in depths) or bool(_LONG_DOTTED_KEY.search(bare))
