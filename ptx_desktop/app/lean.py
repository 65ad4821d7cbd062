"""Settings of the window's process that make it start sooner and stay smaller. The app works without any of them."""

import builtins
import gc
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Final

from ptx_desktop.jobs.memory import give_back_at_once

# Loading makes many objects that all last, and at Python's usual 700 they would be searched for garbage over and over.
_OBJECTS_BETWEEN_COLLECTIONS: Final = 50_000
_PICTURE_BYTES: Final = 64 * 1024


def make_lean() -> None:
    """Call it before anything loads Qt."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # or it searches every installed package for them
    if find_spec("_sha2") or find_spec("_sha256"):  # Python's own serves us, where OpenSSL's would hold 3 MiB
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    give_back_at_once(_PICTURE_BYTES)  # or an animation's pictures would leave the window 10 MiB larger
    # For its `__feature__` switches, PySide would read the source of every later import, and keep it in memory.
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import
