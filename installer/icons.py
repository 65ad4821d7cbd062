"""The app's icon as the bitmaps that systems ask for."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from installer.product import ICON


def write_icon(path: Path, side: int) -> Path:
    """The file's extension chooses the format: .png, .ico or .icns."""
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(side, side))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(path)):
        raise OSError(f"The icon could not be written to {path}")
    return path
