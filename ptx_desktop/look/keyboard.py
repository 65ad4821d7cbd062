"""Letter commands on keyboards that write another alphabet."""

import sys
from typing import Final

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_LAST_LATIN: Final = 0x24F  # of Unicode's Latin Extended-B
_FIRST_NAMED_KEY: Final = Qt.Key.Key_Escape  # below it, a key's code is its character's

# Each run of letters on a US keyboard, by the code of its first key.
_PC_RUNS: Final = {0x10: "QWERTYUIOP", 0x1E: "ASDFGHJKL", 0x2C: "ZXCVBNM"}
_MAC_RUNS: Final = {0x00: "ASDFHGZXCV", 0x0B: "BQWERYT", 0x1F: "OU", 0x22: "IP", 0x25: "LJ", 0x28: "K", 0x2D: "NM"}
_XKB_OFFSET: Final = 8  # X11 and Wayland add it to the PC's scan codes


def latin_key(event: QKeyEvent) -> int:
    """The key pressed, or for a character of another alphabet the letter that a US keyboard has in its place.

    A Latin layout such as AZERTY or Dvorak keeps its own letters.
    """
    if not _LAST_LATIN < event.key() < _FIRST_NAMED_KEY:
        return event.key()
    if sys.platform == "darwin":  # it has no scan codes, but its virtual keys are places
        runs, code = _MAC_RUNS, event.nativeVirtualKey()
    elif sys.platform == "win32":
        runs, code = _PC_RUNS, event.nativeScanCode()
    else:
        runs, code = _PC_RUNS, event.nativeScanCode() - _XKB_OFFSET
    letters = {place: letter for first, run in runs.items() for place, letter in enumerate(run, first)}
    return ord(letters[code]) if code in letters else event.key()


def obey_latin_shortcut(window: QWidget, event: QKeyEvent) -> bool:
    """Carry out the window's action or shortcut for a key of another alphabet, and say whether there was one.

    Qt finds these itself only if a Latin layout is installed too. Call this for the keys that reach the window unused.
    """
    if latin_key(event) == event.key():
        return False
    keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(latin_key(event))))
    for action in window.actions():
        if action.isEnabled() and keys in action.shortcuts():
            action.trigger()
            return True
    for shortcut in window.findChildren(QShortcut, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if shortcut.isEnabled() and keys == shortcut.key():
            shortcut.activated.emit()
            return True
    return False
