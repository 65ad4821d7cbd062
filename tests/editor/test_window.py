"""Whole packs: saving, spreadsheets, deleting, and packs that were broken by hand."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea

from ptx_desktop.editor.window import EditorWindow
from ptx_desktop.look.style import apply_style
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.packs.library import copy_pack, installed_packs
from ptx_desktop.storage.saves.file import load_match, save_match
from ptx_desktop.wording import language
from tests.app.windows import idle
from tests.editor.desk import click, press, push, type_keys, words


def listed(faults):
    return [faults.item(row).text() for row in range(faults.count())]


def edit_file(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    ("answer", "open_after", "name"),
    [("Cancel", True, "Farms"), ("Discard the changes", False, "Farms"), ("Save", False, "Barns")],
)
def test_closing_asks_about_changes(desk, mine, answer, open_after, name):
    desk.retype(desk.cards.form.inputs["name"], "Barns")
    desk.press("Ctrl+W", push(answer))
    assert desk.window.isVisible() == open_after
    assert read_pack(mine.folder).card[1].name == name


@pytest.mark.parametrize("keys", ["Up", "F5", "Ctrl+I", "Ctrl+Shift+N"])
def test_every_other_way_out_of_a_pack_asks_too(desk, keys):
    desk.retype(desk.cards.form.inputs["name"], "Barns")
    desk.window.header.pack_choice.setFocus()
    desk.press(keys, push("Cancel"))
    assert desk.window.header.pack_choice.currentText() == "Mine"
    assert desk.cards.form.inputs["name"].text() == "Barns"


def test_faulty_changes_keep_the_window_open(desk):
    desk.retype(desk.cards.form.inputs["name"], "")
    desk.press("Ctrl+W", push("Show the faults"), push("Go to this fault"))
    assert desk.window.isVisible()


def test_a_failed_save_keeps_the_changes(desk, mine):
    edit_file(mine.folder / "cards.toml", "[[card]]", "# A comment, so the file must be backed up.\n[[card]]")
    (mine.folder / "backups").write_text("a file where a folder must go")
    desk.retype(desk.cards.form.inputs["name"], "Barns")
    desk.press("Ctrl+W", push("Save"), push("Close"))
    assert desk.window.isVisible()
    assert desk.window.isWindowModified()


def test_renaming_needs_a_free_name(desk):
    def rename(dialog):
        type_keys(f"{bundled_pack().name.lower()}\n")
        assert "Another pack has this name" in words(dialog)
        type_keys(" two\n")

    desk.do(desk.window.header.rename_action.trigger, rename)
    assert desk.saved().name == f"{bundled_pack().name.lower()} two"


def test_the_editor_opens_on_the_pack_of_the_game(qtbot, mine):
    window = EditorWindow(None, mine.name)
    qtbot.addWidget(window)
    assert window.bench.installed.folder == mine.folder


def test_a_choice_from_the_list_of_emblems_makes_no_third_part(desk):
    field = desk.cards.form.inputs["emblem"]
    desk.retype(field, "leaf + rocket")
    for key in ("Esc", "Down", "Down", "Return"):
        desk.press(key)
    icon, badge = desk.saved().cards[0].emblem
    assert icon == "leaf" and badge != "rocket"


def test_deleting_a_pack_spares_its_saved_games(open_editor, tmp_path):
    installed = copy_pack(bundled_pack(), "Doomed")
    save_match(Match.new(installed.pack, Options(2), 1), tmp_path / "game.ptxsave")
    desk = open_editor(installed.folder)
    desk.do(desk.window.header.delete_action.trigger, push("Cancel"))
    assert installed.folder.exists()
    desk.do(desk.window.header.delete_action.trigger, push("Delete the pack"))
    assert [each.bundled for each in installed_packs()] == [True]
    assert not desk.window.header.delete_action.isEnabled()
    assert load_match(tmp_path / "game.ptxsave").state.pack.name == "Doomed"


def test_a_broken_file_is_shown_with_its_faults_until_it_is_mended(open_editor, mine):
    edit_file(mine.folder / "cards.toml", 'name = "Kites"', "name = Kites")
    desk = open_editor(mine.folder)
    assert desk.window.header.pack_choice.currentText() == "mine (has faults)"
    assert listed(desk.window.broken)[0].startswith("cards.toml, line ")
    edit_file(mine.folder / "cards.toml", "name = Kites", 'name = "Kites"')
    desk.click(desk.window.check_button)
    assert desk.cards.grid.isVisible()


def test_a_card_broken_by_hand_is_mended_in_its_form(open_editor, mine):
    edit_file(mine.folder / "cards.toml", "Famine or", "Fammine or")
    desk = open_editor(mine.folder)
    assert "Fammine" in desk.cards.form.errors["impacts"].text()
    desk.retype(desk.cards.form.inputs["impacts"], "fam\n")
    press("Tab")
    assert desk.saved().card[1].impacts[0][0].problem == "famine"
    assert desk.window.header.pack_choice.currentText() == "Mine"


class Longer:
    """A language whose every text is a third longer."""

    def gettext(self, text):
        return text + (" xx" * len(text))[: len(text) // 3 + 1]

    def pgettext(self, _context, text):
        return self.gettext(text)

    def ngettext(self, _singular, plural, _count):
        return self.gettext(plural)


@pytest.fixture
def styled(qapp):
    before = qapp.styleSheet()
    apply_style(qapp)
    yield
    qapp.setStyleSheet(before)


def test_every_tab_fits_a_small_screen_in_a_longer_language(styled, open_editor, mine, monkeypatch):
    monkeypatch.setattr(language, "_catalogue", Longer())
    desk = open_editor(mine.folder)
    for page in desk.window.pages:
        desk.tab(page)
        QApplication.processEvents()
        assert (desk.window.width(), desk.window.height()) == (1280, 660)
        for area in page.findChildren(QScrollArea):
            assert area.widget().width() <= area.viewport().width()


def test_a_click_in_any_drop_down_chooses_the_row_under_it(desk):
    def choose(choice, row):
        click(choice)
        view = choice.view()
        desk.qtbot.waitUntil(view.isVisible)
        assert view.currentIndex().row() == choice.currentIndex()
        place = view.visualRect(view.model().index(row, 0)).center()
        popup = view.window()
        place = view.viewport().mapTo(popup, place)
        QTest.mouseMove(popup.windowHandle(), place - QPoint(12, 0))  # Qt ignores a click before the pointer has moved
        QTest.mouseMove(popup.windowHandle(), place)
        QTest.mouseClick(popup.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        desk.look()
        assert choice.currentIndex() == row

    choose(desk.window.header.pack_choice, 0)
    choose(desk.window.header.pack_choice, 1)
    for page in desk.window.pages:
        for choice in desk.tab(page).findChildren(QComboBox):
            choose(choice, (choice.currentIndex() + 1) % choice.count())


def test_a_new_pack_starts_from_ones_own_and_long_news_moves_nothing(desk):
    desk.click(desk.window.header.new_button, lambda _dialog: type_keys("Second\n"))
    assert desk.window.bench.installed.name == "Second"
    assert not desk.window.bench.draft.verdict.pack.numbers("idea")
    idle(20)  # the new pack's texts take several passes to lay out
    before = desk.window.footer.geometry()
    desk.window.commands.reported.emit("Exported to " + "/folder" * 40)
    idle(20)
    assert desk.window.footer.geometry() == before
