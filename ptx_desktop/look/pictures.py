"""The one loader of cards' pictures: upright, and no larger than they are drawn."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter

from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.files import inside, read_bytes, write_bytes
from ptx_desktop.storage.packs import limits

_NEEDED: Final = QSize(856, 464)  # a card's picture at four times its size on the table
WHOLE: Final = QSize(1008, 1008)  # a whole face fits in this, at twice its size in the enlarged view
_FACE_ON_TABLE: Final = QSize(648, 339)
FACE_SUFFIX: Final = ".face.jpg"
_KINDS: Final = (b"png", b"jpeg", b"gif", b"webp", b"bmp")
SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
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


def is_whole_face(picture: str) -> bool:
    """Its name says so, as in `farms.face.jpg`, and so it stays one in a save, a spreadsheet or a copy."""
    return Path(picture).stem.casefold().endswith(".face")


@lru_cache(maxsize=4)
def load_enlarged(file: PictureFile) -> QImage | None:
    """A whole face, sharp enough to be read."""
    with suppress(StorageError):
        return decode_picture(file.path, WHOLE, Qt.AspectRatioMode.KeepAspectRatio)
    return None


@lru_cache(maxsize=_IN_MEMORY)
def load_picture(file: PictureFile) -> QImage | Fault:
    """An installed pack's picture, or why it cannot be drawn. A small copy makes a photograph cheap the next time."""
    with suppress(StorageError):
        small = decode_picture(_small_copy(file))
        if small.text("source") == file.stamp:
            return small
    try:
        if is_whole_face(file.path.name):
            return decode_picture(file.path, _FACE_ON_TABLE, Qt.AspectRatioMode.KeepAspectRatio)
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


def decode_picture(
    path: Path, room: QSize = _NEEDED, fit: Qt.AspectRatioMode = Qt.AspectRatioMode.KeepAspectRatioByExpanding
) -> QImage:
    """No larger than it takes to `fit` the `room`. Raises a `StorageError` for whatever cannot be drawn."""
    content = read_bytes(path, limits.PICTURE_BYTES)
    kind = bytes(QImageReader.imageFormat(str(path)).data())
    if kind not in _KINDS:
        raise StorageError(Fault("not-a-picture", file=str(path)))
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    # Only a JPEG can be decoded straight to a smaller size.
    most = limits.JPEG_MEGAPIXELS if kind == b"jpeg" else limits.PICTURE_MEGAPIXELS
    if size.width() * size.height() > most * 1_000_000:
        raise StorageError(Fault("too-many-pixels", limit=most, file=str(path)))
    # Qt scales first, and turns the picture upright afterwards.
    sideways = reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90
    needed = size.scaled(room.transposed() if sideways else room, fit).expandedTo(QSize(1, 1))
    if needed.width() < size.width():
        reader.setScaledSize(needed)
    image = reader.read()
    if image.isNull() or _cut_short(content, kind):
        raise StorageError(Fault("damaged-picture", file=str(path)))
    return image


def _cut_short(content: bytes, kind: bytes) -> bool:
    """Of these kinds Qt draws as much as there is, and reports nothing."""
    if kind == b"jpeg":
        at = 2  # The segments before the scan are stepped over, since a thumbnail in one has an end mark of its own.
        while content[at : at + 1] == b"\xff" and content[at + 1 : at + 2] != b"\xda":
            padding = content[at + 1 : at + 2] == b"\xff"
            at += 1 if padding else 2 + int.from_bytes(content[at + 2 : at + 4], "big")
        return content.find(b"\xff\xd9", at) < 0
    if kind == b"gif":
        return b"\x00;" not in content[-64:]
    return kind == b"bmp" and len(content) < int.from_bytes(content[2:6], "little")


def _small_copy(file: PictureFile) -> Path:
    return inside(file.path.parent, Path(_SMALL_COPIES, file.path.name))


def encoded(image: QImage, kind: bytes, quality: int = -1) -> bytes:
    """A picture file's contents. A `quality` of -1 is the format's usual one."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())
