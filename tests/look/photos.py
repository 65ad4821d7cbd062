"""Picture files as cameras write them."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter


def picture_bytes(width, height, kind="JPEG"):
    """Red in the top left quarter, and blue elsewhere."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.blue)
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2, height // 2, Qt.GlobalColor.red)
    buffer = QBuffer()
    image.save(buffer, kind)
    return bytes(buffer.data().data())


def oriented(jpeg, orientation):
    """With an EXIF block that holds only this orientation."""
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def with_thumbnail(jpeg):
    block = b"Exif\0\0GPS 52N 13E" + picture_bytes(8, 8)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(block) + 2) + block + jpeg[2:]


def grey_jpeg(width, height):
    """Of any size, without the memory to hold it: each block of 8 by 8 pixels is two bits of zero."""

    def segment(marker, body):
        return bytes([0xFF, marker]) + struct.pack(">H", len(body) + 2) + body

    one_code = bytes([1, *[0] * 15, 0])
    return b"".join(
        [
            b"\xff\xd8",
            segment(0xDB, bytes([0, *[1] * 64])),
            segment(0xC0, struct.pack(">BHHB", 8, height, width, 1) + b"\x01\x11\x00"),
            segment(0xC4, b"\x00" + one_code + b"\x10" + one_code),
            segment(0xDA, b"\x01\x01\x00\x00\x3f\x00"),
            bytes(width * height // 256 + 1),
            b"\xff\xd9",
        ]
    )
