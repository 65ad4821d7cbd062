"""The one loader of cards' pictures: upright, and no larger than they are drawn."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter

from ptx_desktop.storage.faults import Fault, StorageError, file_faults
from ptx_desktop.storage.files import inside, too_large, write_bytes
from ptx_desktop.storage.packs import limits

_NEEDED: Final = QSize(856, 464)  # a card's picture at four times its size on the table
_SUFFIXES: Final = {b"png": ".png", b"jpeg": ".jpg", b"gif": ".gif", b"webp": ".webp", b"bmp": ".bmp"}
_IN_MEMORY: Final = 128  # a whole box
_SMALL_COPIES: Final = ".small"
_SMALL_COPY_QUALITY: Final = 92


class PictureFile(NamedTuple):
    """A file as it is at one moment, so that a picture that has been replaced is loaded again."""

    path: Path
    stamp: str

    @classmethod
    def at(cls, path: Path) -> "PictureFile":
        with suppress(OSError):
            status = path.stat()
            return cls(path, f"{status.st_size} {status.st_mtime_ns}")
        return cls(path, "")


@lru_cache(maxsize=_IN_MEMORY)
def load_picture(file: PictureFile) -> QImage | Fault:
    """An installed pack's picture, or why it cannot be drawn. A small copy makes a photograph cheap the next time."""
    with suppress(StorageError):
        small = decode_picture(_small_copy(file))
        if small.text("source") == file.stamp:
            return small
    try:
        image = decode_picture(file.path)
    except StorageError as error:
        return error.fault
    if image.width() >= _NEEDED.width() and image.height() >= _NEEDED.height():
        image.setText("source", file.stamp)
        with suppress(StorageError):  # a folder that cannot be written costs only time
            kind = b"png" if image.hasAlphaChannel() else b"jpeg"
            write_bytes(_small_copy(file), encoded(image, kind, _SMALL_COPY_QUALITY))
            return decode_picture(_small_copy(file))  # so that it looks the same every time
    return image


def decode_picture(path: Path) -> QImage:
    """Raises a `StorageError` for whatever cannot be drawn."""
    with file_faults("unreadable", path):
        if path.stat().st_size > limits.PICTURE_BYTES:
            raise StorageError(too_large(limits.PICTURE_BYTES, path))
    picture_suffix(path)
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    # Only a JPEG can be decoded straight to a smaller size.
    most = limits.JPEG_MEGAPIXELS if reader.format() == b"jpeg" else limits.PICTURE_MEGAPIXELS
    if size.width() * size.height() > most * 1_000_000:
        raise StorageError(Fault("too-many-pixels", limit=most, file=str(path)))
    # Qt scales first, and turns the picture upright afterwards.
    sideways = reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90
    needed = size.scaled(_NEEDED.transposed() if sideways else _NEEDED, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    if 0 < needed.width() < size.width():
        reader.setScaledSize(needed)
    image = reader.read()
    if image.isNull():
        raise StorageError(Fault("damaged-picture", file=str(path)))
    return image


def picture_suffix(path: Path) -> str:
    """The ending that suits a picture's contents, whatever it is called. Raises `StorageError` if it is none."""
    suffix = _SUFFIXES.get(bytes(QImageReader.imageFormat(str(path)).data()))
    if suffix is None:
        raise StorageError(Fault("not-a-picture", file=str(path)))
    return suffix


def _small_copy(file: PictureFile) -> Path:
    return inside(file.path.parent, Path(_SMALL_COPIES, file.path.name))


def encoded(image: QImage, kind: bytes, quality: int = -1) -> bytes:
    """A picture file's contents. A `quality` of -1 is the format's usual one."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())
