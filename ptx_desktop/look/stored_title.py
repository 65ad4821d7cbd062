"""The start screen's picture, kept on the disk as bare pixels, since painting it is an eighth of the start."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from ptx_desktop.look.theme import is_dark
from ptx_desktop.storage.folders import user_folder

_SUFFIX: Final = ".pixels"


def _path(size: QSize) -> Path:
    """In the theme in use. The name changes with the program, so an older look is never shown."""
    code = (Path(sys.executable), *Path(__file__).parent.rglob("*.py"))  # a frozen build has only the first
    changed = max(path.stat().st_mtime_ns for path in code)
    name = f"title-{size.width()}x{size.height()}-{'dark' if is_dark() else 'light'}-{changed}"
    return user_folder() / "thumbnails" / f"{name}{_SUFFIX}"


def read_title(size: QSize) -> QImage | None:
    picture = QImage(size, QImage.Format.Format_RGB32)
    with suppress(OSError), _path(size).open("rb") as file:
        if file.readinto(picture.bits()) == picture.sizeInBytes():
            return picture
    return None


def write_title(picture: QImage) -> None:
    """It replaces any other. One that is missing or cut short is only painted again."""
    with suppress(OSError):
        path = _path(picture.size())
        path.parent.mkdir(parents=True, exist_ok=True)
        for old in path.parent.glob(f"*{_SUFFIX}"):
            old.unlink()
        path.write_bytes(picture.constBits())
