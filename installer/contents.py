"""What goes into the frozen folder, and what is trimmed from it."""

import re
import sys
import sysconfig
from pathlib import Path, PurePosixPath
from typing import Final

from installer.launch import ROOT
from ptx_desktop.wording.language import LANGUAGES

# Optional imports of the dependencies, and parts of Python that would bring system libraries for nothing.
UNUSED_MODULES: Final = [
    *("PySide6.QtNetwork", "babel", "mypy", "pygments", "pytest", "rich", "setuptools"),
    *("_bz2", "_hashlib", "_lzma", "_ssl", "_uuid", "curses", "pydoc", "readline", "sqlite3", "tkinter", "unittest"),
]
_IMPORTED_FROM_C: Final = ["_cffi_backend"]  # by miniaudio, where PyInstaller cannot see it
# Qt's plug-ins that a program of widgets uses, as patterns for each kind. Every other plug-in is left out.
_PLUGINS: Final = {
    "iconengines": "svg",
    "imageformats": "gif|ico|jpeg|svg|webp",
    "platforminputcontexts": "compose|ibus",
    "platforms": "cocoa|offscreen|wayland|windows|xcb",
    "platformthemes": "xdgdesktopportal",
    "styles": "style",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-shell-integration": "xdg-shell",
}
# Libraries that only the other plug-ins link to.
_UNUSED_QT: Final = re.compile(r"Qt6?(EglFS|EglFs|Network|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|WlShell)|opengl32sw")
_SYSTEM_LIBRARY: Final = re.compile(r"(/usr)?/lib(64)?/([\w-]+-linux-\w+/)?lib(?!python|ffi)[^/]+")


def modules() -> list[str]:
    """Every module of the program, since many are imported only when they are used."""
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "ptx_desktop").rglob("*.py"))
    ours = sorted(".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__")
    return [*ours, *_IMPORTED_FROM_C]


def data() -> list[tuple[str, str]]:
    """Each file or folder to carry, with the folder that it goes to."""
    python_folder = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    return [
        (str(ROOT / "resources"), "ptx_desktop/resources"),
        (str(ROOT / "cards"), "ptx_desktop/cards"),
        (str(python_folder / "LICENSE*.txt"), "python-licence"),
    ]


def is_wanted(destination: str, source: str) -> bool:
    """Whether to keep a file that PyInstaller collected.

    Linux's own libraries stay out, because a copy would shadow the one that matches the user's drivers and fonts.
    """
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "ptx_desktop":
        return True
    if path.parent.parent.name == "plugins":
        return path.parent.name in _PLUGINS and bool(re.search(_PLUGINS[path.parent.name], path.name))
    if path.suffix == ".qm":
        return path.stem in [f"qtbase_{language}" for language in LANGUAGES]
    if path.name in ("direct_url.json", "RECORD"):  # pip's notes, which hold the builder's paths
        return False
    return not (_UNUSED_QT.search(destination) or _SYSTEM_LIBRARY.fullmatch(source))
