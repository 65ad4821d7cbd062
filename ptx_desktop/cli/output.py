"""What a command prints."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Final, TextIO

_PIPE_CLOSED: Final = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class InputError(Exception):
    """Bad input, already in words."""


def prepare_streams() -> None:
    """Give a program started without a console somewhere to write, and write files and pipes in UTF-8."""
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def _write(stream: TextIO, text: str) -> None:
    """Once the reader, such as `head`, has had enough, the rest is thrown away."""
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        if error.errno not in _PIPE_CLOSED:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _printable(text: str) -> str:
    """Names come from files, and must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "�", text)


def say(text: str) -> None:
    _write(sys.stdout, _printable(text))


def say_json(data: Mapping[str, object]) -> None:
    _write(sys.stdout, json.dumps(data, indent=2))


def say_kept(kept: Path | None) -> None:
    """Say where a file went that was in the way, if one was. Standard output stays as scripts expect it."""
    if kept:
        from ptx_desktop.wording.faults import kept_text

        complain(kept_text(kept))


def complain(text: str) -> None:
    _write(sys.stderr, "ptx: " + _printable(" ".join(text.splitlines())))
