"""Letter commands on keyboards that write another alphabet."""

import sys
from typing import Final

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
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


class LatinShortcuts(QObject):
    """Makes a window's actions answer to keys of another alphabet, whichever widget has the focus.

    Qt finds them itself only if a Latin layout is installed too.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Before each key press Qt asks who wants it as text. If the question reaches the window, nobody does."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if latin_key(event) != event.key() and self._obey(QKeyCombination(event.modifiers(), Qt.Key(latin_key(event)))):
            event.accept()  # so that Qt does not find it again
            return True
        return False

    def _obey(self, combination: QKeyCombination) -> bool:
        for action in self._window.actions():
            if action.isEnabled() and QKeySequence(combination) in action.shortcuts():
                action.trigger()
                return True
        return False
