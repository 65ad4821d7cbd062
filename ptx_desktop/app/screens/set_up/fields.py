"""Fields whose values are offered again the next time."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox

Field = QComboBox | QLineEdit | QCheckBox | QSpinBox


def choice(entries: Sequence[tuple[str, object]]) -> QComboBox:
    box = QComboBox()
    for text, value in entries:
        box.addItem(text, value)
    return box


def value_of(field: Field) -> object:
    if isinstance(field, QComboBox):
        return field.currentData()
    if isinstance(field, QSpinBox):
        return field.value()
    return field.isChecked() if isinstance(field, QCheckBox) else field.text()


def fill(fields: Mapping[str, Field], values: Mapping[str, object]) -> None:
    """A value that is missing, or that its field cannot take, changes nothing."""
    for name, field in fields.items():
        value = values.get(name)
        if isinstance(field, QComboBox):
            offered = [field.itemData(index) for index in range(field.count())]
            field.setCurrentIndex(offered.index(value) if value in offered else field.currentIndex())
        elif isinstance(field, QCheckBox) and isinstance(value, bool):
            field.setChecked(value)
        elif isinstance(field, QSpinBox) and isinstance(value, int) and 0 <= value <= field.maximum():
            field.setValue(value)
        elif isinstance(field, QLineEdit) and isinstance(value, str):
            field.setText(value)
