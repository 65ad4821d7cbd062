import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ptx_desktop.look import backdrop
from ptx_desktop.look.art.cache import drawn
from ptx_desktop.look.stored_title import read_title, write_title
from ptx_desktop.look.theme import colour, use_theme
from ptx_desktop.storage.folders import user_folder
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


def title_picture(qtbot, width=400):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.resize(width, 225)
    backdrop.Backdrop(widget, "title")
    return widget, widget.grab().toImage()


def test_the_title_is_stored_and_painted_again_only_if_that_does_not_fit(qtbot, widget, monkeypatch):
    monkeypatch.setattr(backdrop, "_SETTLED_MS", 0)
    _kept, painted = title_picture(qtbot)
    qtbot.waitUntil(lambda: any(user_folder().rglob("*.pixels")))
    [stored] = user_folder().rglob("*.pixels")
    paintings = []
    monkeypatch.setattr(backdrop, "paint_panorama", lambda *_arguments: paintings.append(True))
    assert title_picture(qtbot)[1] == painted
    assert not paintings

    title_picture(qtbot, width=300)
    use_theme("light")
    title_picture(qtbot)
    use_theme("dark")
    stored.write_bytes(stored.read_bytes()[:-1])
    title_picture(qtbot)
    assert len(paintings) == 3


def test_one_title_is_kept_and_a_folder_that_cannot_be_written_does_no_harm(qapp):
    small, large = (drawn(QSize(side, side), lambda painter, _size: painter.eraseRect(0, 0, 9, 9)) for side in (4, 8))
    user_folder().mkdir(exist_ok=True)
    (blocked := user_folder() / "thumbnails").touch()
    write_title(small)
    assert read_title(small.size()) is None
    blocked.unlink()
    write_title(small)
    write_title(large)
    assert (read_title(small.size()), read_title(large.size())) == (None, large)
