"""Letter keys on other keyboard layouts."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget, QPlainTextEdit, QSpinBox, QWidget

from ptx_desktop.look import keyboard
from ptx_desktop.look.widgets import add_keys
from tests.look.keys import type_key
from tests.rules.game import Game
from tests.table.scripted import sit

# What each system reports for the keys that a US keyboard marks so: a scan code, or on macOS a virtual key.
CODES = {
    "linux": {"F": 41, "E": 26, "D": 40, "I": 31, "R": 27, "Z": 52, "N": 57, "[": 34},
    "win32": {"F": 0x21, "E": 0x12, "D": 0x20, "I": 0x17, "R": 0x13, "Z": 0x2C, "N": 0x31, "[": 0x1A},
    "darwin": {"F": 0x03, "E": 0x0E, "D": 0x02, "I": 0x22, "R": 0x0F, "Z": 0x06, "N": 0x2D, "[": 0x21},
}


def key_press(platform, place, character, modifiers=Qt.KeyboardModifier.NoModifier):
    code = CODES[platform][place]
    scan_code, virtual_key = (0, code) if platform == "darwin" else (code, 0)
    return QKeyEvent(QEvent.Type.KeyPress, ord(character.upper()), modifiers, scan_code, virtual_key, 0, character)


@pytest.mark.parametrize("platform", CODES)
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        pytest.param("аувшкятх", "FEDIRZNХ", id="russian"),
        pytest.param("φεδιρζν[", "FEDIRZN[", id="greek"),
        pytest.param("fedirwn^", "FEDIRWN^", id="azerty"),
        pytest.param("u.ecp;b/", "U.ECP;B/", id="dvorak"),
        pytest.param("ağenıjzq", "AĞENIJZQ", id="turkish-f"),
    ],
)
def test_only_another_alphabet_is_read_by_place(monkeypatch, platform, typed, meant):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform=platform))
    presses = [key_press(platform, place, character) for place, character in zip(CODES[platform], typed, strict=True)]
    assert "".join(chr(keyboard.latin_key(press)) for press in presses) == meant


def test_f_fundraises_on_a_greek_keyboard(qtbot):
    game = Game()
    hand = sit(qtbot, game)
    QApplication.sendEvent(hand.view, key_press(sys.platform, "F", "φ"))
    assert hand.match.entries[0].move.verb == "fundraise"


@pytest.mark.parametrize("kind", [QComboBox, QLineEdit, QListWidget, QPlainTextEdit, QSpinBox])
def test_a_shortcut_works_on_a_russian_keyboard_whatever_has_the_focus(qtbot, kind):
    window, heard = QWidget(), []
    qtbot.addWidget(window)
    field = kind(window)
    add_keys(window, lambda: heard.append("new"), "Ctrl+N")
    keyboard.LatinShortcuts(window)
    type_key(field, key_press(sys.platform, "N", "т", Qt.KeyboardModifier.ControlModifier))
    assert heard == ["new"]


def test_a_letter_typed_into_a_field_is_text_and_no_shortcut(qtbot):
    window, heard = QWidget(), []
    qtbot.addWidget(window)
    field = QLineEdit(window)
    add_keys(window, lambda: heard.append("new"), "N")
    keyboard.LatinShortcuts(window)
    type_key(field, key_press(sys.platform, "N", "т"))
    assert (field.text(), heard) == ("т", [])
