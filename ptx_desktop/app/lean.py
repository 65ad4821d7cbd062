"""Settings of the window's process that make it start sooner and stay smaller. The app works without any of them."""

import builtins
import ctypes
import gc
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Final

# Loading makes many objects that all last, and at Python's usual 700 they would be searched for garbage over and over.
_OBJECTS_BETWEEN_COLLECTIONS: Final = 50_000
_M_MMAP_THRESHOLD: Final = -3  # from glibc's malloc.h
_PICTURE_BYTES: Final = 64 * 1024


def make_lean() -> None:
    """Call it before anything loads Qt."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # or it searches every installed package for them
    if find_spec("_sha2") or find_spec("_sha256"):  # Python's own serves us, where OpenSSL's would hold 3 MiB
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _PICTURE_BYTES)  # or the memory of an animation's pictures is never given back
    # For its `__feature__` switches, PySide would read the source of every later import, and keep it in memory.
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import
