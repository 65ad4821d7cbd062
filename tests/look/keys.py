"""Key presses with a system's own codes, which QTest cannot send."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication


def type_key(widget, press):
    """As Qt does, first ask whether the key is wanted as text."""
    codes = press.nativeScanCode(), press.nativeVirtualKey(), 0
    question = QKeyEvent(QEvent.Type.ShortcutOverride, press.key(), press.modifiers(), *codes, press.text())
    QApplication.sendEvent(widget, question)
    QApplication.sendEvent(widget, press)
