"""Labelled fields, each with room beneath it for its fault."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from ptx_desktop.look.layouts import Margins, Part, Stretch, column, row, scrolling
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.look.widgets import icon, label, literal
from ptx_desktop.rules.components import COLOUR_OF, COLOURS, SPHERES, Colour
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs.words import spaced
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.names import colour_name, sphere_name


class Choice(QComboBox):
    """One of some values. It lets the wheel scroll the form, unless it has the focus."""

    def __init__(self, options: Mapping[str, str], icons: Mapping[str, QIcon] | None = None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(20)
        for value, text in options.items():
            self.addItem((icons or {}).get(value, QIcon()), text, value)
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)

    def choose(self, value: str) -> None:
        self.setCurrentIndex(self.findData(value))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Forget the letters typed on the last visit, which Qt would join to the next ones if they came soon."""
        marked = self.view().currentIndex()
        self.view().keyboardSearch("")  # this also marks the next row, which a click would then choose
        self.view().setCurrentIndex(marked)
        super().focusInEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def _colour_icon(colour: Colour) -> QIcon:
    return icon(COLOUR_ICON[colour], f"on-{colour}", colour)


def colour_choice(none: str = "") -> Choice:
    """With `none`, the text of a first choice that stands for no colour."""
    options: dict[str, str] = {"": none} if none else {}
    options.update((colour, colour_name(colour)) for colour in COLOURS)
    return Choice(options, {colour: _colour_icon(colour) for colour in COLOURS})


def sphere_choice() -> Choice:
    return Choice(
        {spaced(s): sphere_name(s) for s in SPHERES}, {spaced(s): _colour_icon(COLOUR_OF[s]) for s in SPHERES}
    )


def number(low: int, high: int) -> QSpinBox:
    box = QSpinBox()
    box.setRange(low, high)
    return box


class Ticks(QWidget):
    """Any of up to `most` values."""

    changed = Signal(list)

    def __init__(self, most: int) -> None:
        super().__init__()
        self.boxes = [QCheckBox() for _box in range(most)]
        self._values: list[str] = []
        self.setLayout(column(*self.boxes, spacing=3, margins=Margins(0, 6, 0, 2)))
        for box in self.boxes:
            box.clicked.connect(self._clicked)

    def offer(self, options: Mapping[str, str], ticked: Iterable[str]) -> None:
        self._values = list(options)
        for at, box in enumerate(self.boxes):
            box.setVisible(at < len(options))
        for box, (value, text) in zip(self.boxes, options.items(), strict=False):
            box.setText(literal(text))
            box.setChecked(value in ticked)

    def _clicked(self) -> None:
        self.changed.emit([value for value, box in zip(self._values, self.boxes, strict=False) if box.isChecked()])


class Form(QWidget):
    """Rows of fields. A row's key is the field that faults name; its inputs have the keys that are edited."""

    edited = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.inputs: dict[str, QWidget] = {}
        self.errors: dict[str, QLabel] = {}
        self._first: dict[str, QWidget] = {}
        self._filling = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)

    def add(self, key: str, title: str, inputs: QWidget | Mapping[str, QWidget], *buttons: QWidget) -> None:
        inputs = {key: inputs} if isinstance(inputs, QWidget) else inputs
        caption = label(title, "muted", wraps=False)
        self._first[key] = next(iter(inputs.values()))
        at = self._grid.rowCount()
        if isinstance(self._first[key], Ticks | QPlainTextEdit):
            caption.setContentsMargins(0, 6, 0, 0)
            caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(caption, at, 0)
        self._grid.addLayout(row(*inputs.values(), *buttons), at, 1)
        self.errors[key] = self.add_note("error")
        for field, widget in inputs.items():
            self.inputs[field] = widget
            widget.setAccessibleName(widget.accessibleName() or title)
            self._listen(field, widget)

    def add_note(self, role: str) -> QLabel:
        """A line under the last row, hidden until it has something to say."""
        note = label("", role)
        note.hide()
        self._grid.addWidget(note, self._grid.rowCount(), 1)
        return note

    def _listen(self, field: str, widget: QWidget) -> None:
        report = partial(self._report, field)
        if isinstance(widget, QLineEdit):
            widget.textChanged.connect(report)
        elif isinstance(widget, QPlainTextEdit):
            widget.textChanged.connect(lambda: report(widget.toPlainText()))
        elif isinstance(widget, Choice):
            widget.currentIndexChanged.connect(lambda: report(widget.currentData()))
        elif isinstance(widget, QSpinBox):
            widget.valueChanged.connect(report)
        elif isinstance(widget, Ticks):
            widget.changed.connect(report)

    def _report(self, field: str, value: object) -> None:
        if not self._filling:
            self.edited.emit(field, value)

    def fill(self, values: Mapping[str, Any]) -> None:
        """A field that already shows its value is left alone, so that typing is not disturbed."""
        self._filling = True
        for field, widget in self.inputs.items():
            value = values.get(field, "")
            if isinstance(widget, QLineEdit) and widget.text() != value:
                widget.setText(value)
                widget.setCursorPosition(0)
            elif isinstance(widget, QPlainTextEdit) and widget.toPlainText() != value:
                widget.setPlainText(value)
            elif isinstance(widget, Choice):
                widget.choose(value)
            elif isinstance(widget, QSpinBox) and widget.value() != value:
                widget.setValue(value or 0)
        self._filling = False

    def show_faults(self, faults: list[Fault]) -> None:
        for key, error in self.errors.items():
            text = "\n".join(dict.fromkeys(fault_cause(fault) for fault in faults if fault.field == key))
            show_note(error, text)
            self._first[key].setAccessibleDescription(text)

    def focus(self, key: str) -> None:
        if widget := self._first.get(key):
            widget.setFocus(Qt.FocusReason.TabFocusReason)
            holder = self.parentWidget()
            while holder and not isinstance(holder, QScrollArea):
                holder = holder.parentWidget()
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(widget, 0, 80)


def show_note(note: QLabel, text: str) -> None:
    """Show a note, or hide it if there is nothing to say."""
    note.setText(text)
    note.setVisible(bool(text))


def fields_column(*parts: Part) -> QScrollArea:
    """Tab passes over the area itself, and goes from field to field."""
    area = scrolling(column(*parts, Stretch(), spacing=12, margins=Margins(right=4)))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area
