from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtTest import QTest

from ptx_desktop.app.reference.icons import key_picture
from ptx_desktop.app.reference.pages import blocks, contents, set_page
from ptx_desktop.app.reference.window import ReferenceWindow
from ptx_desktop.controller.inputs import CitedRule
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.session.navigation import ReadRule
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording.reference import reference, section_for
from tests.app.teaching.seating import sit_down
from tests.app.windows import main_window
from tests.match.games import played


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as opened:
        yield opened


def heading(viewer):
    return viewer.page.document().firstBlock().text()


def styles(document):
    return [(block, run) for block in blocks(document) for run in block.textFormats()]


def show_reference(window, rule=None):
    window.request(ReadRule(rule) if rule else WindowCommand.RULES)
    return window.findChild(ReferenceWindow)


def test_the_table_opens_a_rule_in_one_window_that_leaves_the_game_playable(qtbot, window):
    driver = sit_down(qtbot, window, played(moves=2))
    driver.press("rules")
    driver.table.enter(CitedRule("F2a"))
    (viewer,) = window.findChildren(ReferenceWindow)
    assert (viewer.isVisible(), viewer.isModal(), heading(viewer)) == (True, False, "Syndicate")
    assert "(F2a)" in viewer.page.extraSelections()[0].cursor.selectedText()


def test_a_link_is_followed_by_mouse_and_back_returns(qtbot, window):
    viewer = show_reference(window, "D")
    block, run = next(pair for pair in styles(viewer.page.document()) if pair[1].format.anchorHref() == "rule:F4")
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + run.start + 1)
    viewer.page.setTextCursor(cursor)
    QTest.mouseClick(viewer.page.viewport(), Qt.MouseButton.LeftButton, pos=viewer.page.cursorRect(cursor).center())
    assert heading(viewer) == "Hire"
    QTest.mouseClick(viewer.back, Qt.MouseButton.LeftButton)
    assert (heading(viewer), viewer.back.isEnabled()) == ("Your turn", False)


def test_search_and_links_by_keyboard_alone(qtbot, window):
    viewer = show_reference(window)
    qtbot.waitUntil(viewer.query.hasFocus)
    QTest.keyClicks(viewer.query, "HEAT")
    assert heading(viewer) == "Heat"
    QTest.keyClick(viewer.query, Qt.Key.Key_Down)
    assert viewer.topics.currentRow() == 1
    assert {mark.cursor.selectedText().lower() for mark in viewer.page.extraSelections()} == {"heat"}
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(viewer.focusWidget(), key)
    assert (heading(viewer), viewer.query.text()) == ("Heat and future shock", "")
    QTest.keyClick(viewer.page, Qt.Key.Key_Escape)
    assert not viewer.isVisible()


@pytest.mark.parametrize("query", ["<b>(zzz", "[ *", "\\"])
def test_any_query_is_just_text(window, query):
    viewer = show_reference(window)
    viewer.query.setText(query)
    assert viewer.topics.count() or query in viewer.page.toPlainText()


def test_it_follows_the_edition_in_play(qtbot, window):
    assert "costs no money" in show_reference(window, "H3d").page.toPlainText()
    sit_down(qtbot, window, played("3-players", 3))
    assert "Research takes no action" in show_reference(window, "H3d").page.toPlainText()
    assert len(window.findChildren(ReferenceWindow)) == 1


def test_every_page_is_set_with_live_links_and_every_icon_has_its_own_picture(qtbot):
    pictures = []
    for page in contents("june", bundled_pack()):
        document = QTextDocument()
        set_page(document, page, "june")
        assert document.firstBlock().text() == page.title
        assert "**" not in document.toPlainText()
        for _block, run in styles(document):
            assert not run.format.isAnchor() or section_for(run.format.anchorHref().removeprefix("rule:"))
            pictures += [run.format.toImageFormat().name()] * run.format.isImageFormat()
    icons = [topic.id for topic in reference().icons]
    assert pictures == [*(f"icon:{name}" for name in icons), *(f"term:{topic.id}" for topic in reference().glossary)]
    images = [key_picture(name) for name in (*icons, "no such icon")]
    assert all(images.count(image) == 1 for image in images)


def test_a_packs_own_words_stay_text(qtbot):
    words, pack = "<img src=x> *bold* [link](rule:D) (F2)", bundled_pack()
    pack = replace(pack, cards=(replace(pack.cards[0], ability=FreeText(text=words)), *pack.cards[1:]))
    document = QTextDocument()
    set_page(document, next(page for page in contents("june", pack) if page.topics[0].kind == "ability"), "june")
    assert words in document.toPlainText()
    assert {run.format.anchorHref() for _block, run in styles(document)} == {"", "rule:B3c"}
