import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ptx_desktop.look import backdrop
from ptx_desktop.look.theme import colour, use_theme
from tests.look.test_art import AA, least_contrast


@pytest.fixture
def widget(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.resize(400, 225)
    yield widget
    use_theme("dark")


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize(("strength", "text_width"), [("title", 150), ("sky", 400)])
def test_muted_text_can_be_read_where_it_lies(widget, theme, strength, text_width):
    backdrop.Backdrop(widget, strength)
    use_theme(theme)
    behind = widget.grab(QRect(0, 0, text_width, 225)).toImage().convertToFormat(QImage.Format.Format_RGB32)
    assert least_contrast(behind, colour("muted")) >= AA


def test_it_is_painted_again_only_for_a_new_size_or_theme_or_after_being_hidden(widget, monkeypatch):
    painted = []
    monkeypatch.setattr(backdrop, "paint_panorama", lambda _painter, size, dark: painted.append((size.width(), dark)))
    backdrop.Backdrop(widget, "view")
    widget.show()
    for change in (
        widget.update,
        widget.update,
        lambda: widget.resize(300, 225),
        lambda: use_theme("light"),
        widget.hide,
    ):
        change()
        widget.grab()
    assert painted == [(400, True), (300, True), (300, False), (300, False)]
