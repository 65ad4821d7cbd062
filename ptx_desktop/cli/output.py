"""What a command prints."""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path


class InputError(Exception):
    """Bad input, already in words."""


def _printable(text: str) -> str:
    """Names come from files, and must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "�", text)


def say(text: str) -> None:
    print(_printable(text), flush=True)


def say_json(data: Mapping[str, object]) -> None:
    print(json.dumps(data, indent=2), flush=True)


def say_kept(kept: Path | None) -> None:
    """Say where a file went that was in the way, if one was. Standard output stays as scripts expect it."""
    if kept:
        from ptx_desktop.wording.faults import kept_text

        complain(kept_text(kept))


def complain(text: str) -> None:
    print("ptx:", _printable(" ".join(text.splitlines())), file=sys.stderr)
