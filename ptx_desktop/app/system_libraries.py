"""What Qt needs from a Linux system. Qt aborts when any of it is missing, so look first.

The launcher imports this before anything is installed: it may need only the standard library.
"""

import ctypes
import os
import sys
from collections.abc import Iterable, Mapping
from typing import Final

from ptx_desktop.wording.language import _, ngettext

# Each library that Qt links to, beyond the C and C++ runtimes, with the Debian or Ubuntu package that holds it.
COMMON: Final = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
BY_PLATFORM: Final = {
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb.so.1": "libxcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
}
_DISPLAY_VARIABLES: Final = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}


def missing_library_message(*, window: bool = True) -> str | None:
    """Why Qt cannot start here, or None if it can. Drawing without a `window` needs no display."""
    if sys.platform != "linux":
        return None
    platforms = window_platforms() if window else ["offscreen"]
    if not platforms:
        return _("There is no display to open the window on. Add --help to see the commands that need none.")
    faults = []
    for platform in platforms:
        if not (fault := _fault(platform)):
            return None
        faults.append(fault)
    return faults[-1]


def missing_packages(platforms: Iterable[str]) -> list[str]:
    """The packages to install before Qt can draw, and can open a window on each of these platforms."""
    return _packages(_missing(platforms)) if sys.platform == "linux" else []


def window_platforms() -> list[str]:
    """Qt's platform plug-ins, in the order in which it will try them."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].lower() for entry in chosen.split(";")]
    return [platform for platform, variable in _DISPLAY_VARIABLES.items() if os.environ.get(variable)]


def _fault(platform: str) -> str | None:
    if missing := _missing([platform]):
        return ngettext(
            "The system library {libraries} is missing. On Debian or Ubuntu, install it with: {command}",
            "The system libraries {libraries} are missing. On Debian or Ubuntu, install them with: {command}",
            len(missing),
        ).format(libraries=", ".join(missing), command="sudo apt-get install " + " ".join(_packages(missing)))
    if platform in _DISPLAY_VARIABLES and not _display_answers(platform):
        variable = _DISPLAY_VARIABLES[platform]
        return _("The display cannot be opened ({setting}). Add --help to see the commands that need none.").format(
            setting=f"{variable}={os.environ.get(variable, '')}"
        )
    return None


def _missing(platforms: Iterable[str]) -> dict[str, str]:
    needed = dict(COMMON)
    for platform in platforms:
        needed |= BY_PLATFORM.get(platform, {})
    return {library: package for library, package in needed.items() if not _loads(library)}


def _packages(libraries: Mapping[str, str]) -> list[str]:
    return sorted(set(libraries.values()))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers(platform: str) -> bool:
    """The connection stays open, since an X server resets when its last client leaves and would then refuse Qt."""
    if platform == "wayland":
        wayland = ctypes.CDLL("libwayland-client.so.0")
        wayland.wl_display_connect.restype = ctypes.c_void_p
        return bool(wayland.wl_display_connect(None))
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
