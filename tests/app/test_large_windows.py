"""Screens in a window of 3840 by 2160 pixels."""

import pytest
from PySide6.QtWidgets import QLabel

from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.style import apply_style
from ptx_desktop.session.navigation import SetUp
from tests.app.windows import idle, main_window, screen_of


@pytest.fixture(autouse=True)
def styled(qapp):
    sheet, palette, font = qapp.styleSheet(), qapp.palette(), qapp.font()
    apply_style(qapp)
    yield
    qapp.setStyleSheet(sheet)
    qapp.setPalette(palette)
    qapp.setFont(font)


@pytest.mark.parametrize(
    ("command", "growth"), [(SetUp("local"), 2.5), (WindowCommand.LESSONS, 2.5), (WindowCommand.LIBRARY, 2.5)]
)
def test_a_screen_grows_in_a_huge_window_and_shrinks_again(qtbot, command, growth):
    with main_window(qtbot) as window:
        window.request(command)
        screen, sizes = screen_of(window), []
        for size in ((1280, 720), (3840, 2160), (1280, 720)):
            window.resize(*size)
            idle(20)
            texts = [label.fontInfo().pixelSize() for label in screen.findChildren(QLabel) if label.isVisible()]
            sizes.append([*texts, *(plate.height() for plate in screen.findChildren(Plate))])
        assert sizes[0]
        assert sizes[1:] == [[round(growth * size) for size in sizes[0]], sizes[0]]
        assert window.size().toTuple() == (1280, 720)
