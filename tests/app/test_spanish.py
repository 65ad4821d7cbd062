"""The app in Spanish, and that the table has room for its text in every language."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox

from ptx_desktop.app.application import apply_language
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import TableCommand
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look import canvas
from ptx_desktop.look.faces.card import CARD, card_face
from ptx_desktop.look.faces.splay import SplayStrip
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.teaching.lessons import lesson_pack
from ptx_desktop.wording.language import LANGUAGES, language, use_language
from tests.app.windows import main_window, put_on_table
from tests.session.headless import Headless
from tests.wording.games import matches

each_language = pytest.mark.parametrize("code", LANGUAGES)


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    apply_language(qapp, "en")


@pytest.fixture
def cuts(monkeypatch):
    """Every text that the table has had to cut short."""
    found = set()
    monkeypatch.setattr(canvas, "cut_short", lambda text, *_measures: found.add(text) or text)
    return found


def paint(faces):
    """Text is fitted in the table's own units, so the size of the image makes no difference."""
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for face, width, height in faces:
            face.paint(canvas.Canvas(painter), QRectF(0, 0, width, height))


def tables(match):
    """Each question of a game, a share of its plain turns and payments, and its end."""
    for index, entry in enumerate(match.played):
        if entry.before.pending[-1].name not in ("turn", "fundraiser", "payment") or index % 30 == 0:
            yield Match.begin(entry.before, match.seats)
    yield match


def is_squeezed(item):
    """A full table makes room by narrowing holdings, and a Splay in two columns. Pointing names them in full."""
    if isinstance(item.face, SplayStrip):
        return item.rect.height() < 26 or (item.face.squares and item.rect.width() < 200)
    holding = isinstance(item.spot, spots.Chit | spots.Ability) and item.spot.seat is not None
    return item.hidden or (holding and item.rect.width() < 150)


def cancel_button():
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return box.buttons()[0].text().replace("&", "")


def test_qts_own_dialogs_follow_the_language(qapp):
    apply_language(qapp, "es")
    assert (language(), cancel_button(), QLocale().monthName(1)) == ("es", "Cancelar", "enero")
    apply_language(qapp, "en")
    assert (language(), cancel_button(), QLocale().monthName(1)) == ("en", "Cancel", "January")


@pytest.mark.parametrize(
    ("setting", "system", "chosen"),
    [(None, "es_AR", "es"), (None, "fi_FI", "en"), ("en", "es_AR", "en"), ("tlh", "es_AR", "es")],
)
def test_the_system_decides_unless_a_known_language_is_set(qapp, monkeypatch, setting, system, chosen):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    apply_language(qapp, setting)
    assert language() == chosen


def test_switching_language_keeps_the_game(qtbot):
    with main_window(qtbot) as window:
        session = put_on_table(window, Match.new(bundled_pack(), Options(1, "easy"), seed=1))
        state = session.match.state
        window.settings.language = "es"
        window.apply_settings()
        assert window.game_screen is session and session.match.state is state
        assert "Esfera Oculta" in session.table.display.prompt.text
        assert session.table.display.names[0] == "Bloguero"
        window.request(WindowCommand.MAIN_MENU)
        assert "Volver a la partida" in [button.text().strip() for button in window.findChildren(QAbstractButton)]


@each_language
def test_no_card_is_cut_short(code, cuts):
    use_language(code)
    faces = [card_face(pack, card) for pack in (bundled_pack(), lesson_pack()) for card in pack.cards]
    paint((replace(face, viable=True), CARD.width(), CARD.height()) for face in faces)
    assert not cuts, sorted(cuts)


@each_language
def test_nothing_on_the_table_is_cut_short_in_whole_games(code, cuts):
    use_language(code)
    faces = set()
    for match in matches()[::2]:
        for moment in tables(match):
            display = Headless(moment).give(TableCommand.LIFT_CURTAIN)
            items = arrange(display, Appearance()).items
            faces |= {(item.face, item.rect.width(), item.rect.height()) for item in items if not is_squeezed(item)}
            if display.summary:
                told = {chapter.text for chapter in display.summary.chapters}
                assert told <= {getattr(item.face, "text", None) for item in items}
    paint(faces)
    assert not cuts, sorted(cuts)
