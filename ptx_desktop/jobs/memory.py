"""Has glibc give freed memory back to the system. With any other C library these do nothing."""

import ctypes
import sys
from typing import Final

_LIBC: Final = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_MMAP_THRESHOLD: Final = -3  # from malloc.h


def give_back_now() -> None:
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)


def give_back_at_once(least_bytes: int) -> None:
    """From now on, each block of this size, as soon as it is freed."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, least_bytes)
