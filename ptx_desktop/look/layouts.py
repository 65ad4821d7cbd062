"""Rows and columns of widgets, written in the order in which they stand."""

from typing import Final, NamedTuple, TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

_Box = TypeVar("_Box", bound=QBoxLayout)


class Stretch(NamedTuple):
    """Takes a `share` of the room that is left over. With no `content` it is empty."""

    content: QWidget | QLayout | None = None
    share: int = 1


class Spacing(NamedTuple):
    pixels: int


class Margins(NamedTuple):
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


PAGE_MARGINS: Final = Margins(10, 10, 10, 10)
Part = QWidget | QLayout | Stretch | Spacing


def row(*parts: Part, spacing: int = 8, margins: Margins | None = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def _filled(box: _Box, parts: tuple[Part, ...], spacing: int, margins: Margins | None) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*(margins or Margins()))
    for part in parts:
        content, share = part if isinstance(part, Stretch) else (part, 0)
        if isinstance(content, QWidget):
            box.addWidget(content, share)
        elif isinstance(content, QLayout):
            box.addLayout(content, share)
        elif isinstance(content, Spacing):
            box.addSpacing(content.pixels)
        else:
            box.addStretch(share)
    return box


def frame(layout: QLayout, role: str | None = None) -> QFrame:
    """A layout as a widget. The role "panel" gives it a ground and a border, and "glass" lets a picture through."""
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def scrolling(layout: QLayout) -> QScrollArea:
    """Whatever is behind it shows through."""
    area, content = QScrollArea(widgetResizable=True), frame(layout)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(content)
    for widget in (content, area.viewport()):
        widget.setAutoFillBackground(False)
    return area
