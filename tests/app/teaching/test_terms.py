"""Terms as links: on the table, in labels and in the rules reference."""

import pytest
from PySide6.QtCore import QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ptx_desktop.app.reference.window import ReferenceWindow
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import TableCommand
from ptx_desktop.look.canvas import CENTRE, LEFT, TOP, Canvas, image_of
from ptx_desktop.look.faces.terms import TermPicture
from ptx_desktop.look.meanings import MeaningCard
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.session.navigation import ShowReplay
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.wording.glossary import mentions
from ptx_desktop.wording.reference import reference
from tests.app.windows import key, main_window, put_on_table, screen_of
from tests.rules import box
from tests.rules.game import Game
from tests.table.driver import Driver
from tests.table.scripted import CUBE, play, sit

CLICK, RIGHT_CLICK = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def card_in(widget):
    return next((card for card in widget.window().findChildren(MeaningCard) if card.isVisible()), None)


def link_point(hand, key, term=None):
    """In the viewport, on a link of the item with this key."""
    QApplication.processEvents()
    item = hand.table.stage.by_key[key]
    link = next(link for link in item.links if term in (None, link.term))
    return hand.view.mapFromScene(item.mapToScene(link.rect.center()))


@pytest.mark.parametrize("align", [TOP, LEFT, CENTRE])
@pytest.mark.parametrize(("width", "height"), [(500, 90), (190, 130), (190, 62)])
def test_a_link_lies_on_its_word_however_the_text_is_set(qapp, align, width, height):
    """The same text with other letters of the same width differs only inside the link."""

    def drawn(number):
        image = QImage(520, 150, QImage.Format.Format_RGB32)
        image.fill(0)
        text = f"🙂 Ana takes the lowest card,\nand then she keeps {number} for later on."
        start = text.index(number)
        with QPainter(image) as painter:
            canvas = Canvas(painter, lambda _text: [(start, start + len(number), "word")])
            canvas.paragraph(QRectF(10, 10, width, height), text, 20, "text", align=align)
        return image, canvas.links[0].rect

    (one, link), (other, _same) = drawn("b–d–p"), drawn("d–p–b")
    assert one != other and link.width() < 70
    for image in (one, other):
        with QPainter(image) as painter:
            painter.fillRect(link.adjusted(-1, -1, 1, 1), Qt.GlobalColor.black)
    assert one == other


def test_every_term_has_a_picture(qapp):
    for topic in reference().glossary:
        assert len(set(image_of(TermPicture(topic.id), QSizeF(73, 38)).constBits().cast("I"))) > 20, topic.id


def test_pointing_shows_a_meaning_and_a_click_leads_on_to_the_rule(qtbot):
    with main_window(qtbot) as window:
        hand = Driver(qtbot, put_on_table(window, sit(qtbot, Game()).match).view)
        point = link_point(hand, "regime", "subsidized")
        hand.move_to(point)
        qtbot.waitUntil(lambda: card_in(window) is not None)
        assert card_in(window).title.text() == "Subsidized" and not hand.popup
        assert window.childAt(card_in(window).geometry().center()) is hand.view.viewport()
        QTest.mouseClick(hand.view.viewport(), CLICK, pos=point)
        assert load_progress().terms == {"subsidized"}
        key(window, "Return")
        assert not card_in(window)
        assert window.findChild(ReferenceWindow).topics.currentItem().text() == "Employees and work"


def test_the_keyboard_reaches_a_popups_terms_and_comes_back(qtbot):
    game = Game()
    idea = game.idea(impacts=(box.GROWTH,))
    with main_window(qtbot) as window:
        hand = Driver(qtbot, put_on_table(window, sit(qtbot, game).match).view)
        window.activateWindow()
        qtbot.waitUntil(hand.view.hasFocus)
        hand.click(spots.Card(idea), mouse_button=RIGHT_CLICK)
        QApplication.processEvents()
        key(window, "T")
        key(window, "Down")
        card = card_in(window)
        assert card.title.text().lower()[:5] in hand.popup.lower()
        assert card.meaning.text() in card.list.currentItem().data(Qt.ItemDataRole.AccessibleTextRole)
        key(window, "E")
        key(window, "Escape")
        assert not card_in(window) and hand.view.hasFocus() and not hand.match.entries


def test_a_right_click_opens_a_link_and_the_open_card_takes_no_click_from_a_piece(qtbot):
    game = Game()
    idea = game.idea(held=[])
    hand = sit(qtbot, game)
    hand.drag(CUBE, spots.Card(idea))
    row = next(key for key, item in hand.table.stage.by_key.items() if "syndicates" in getattr(item.face, "text", ""))
    point = link_point(hand, row, "syndication")
    QTest.mouseClick(hand.view.viewport(), RIGHT_CLICK, pos=point)
    assert card_in(hand.view).title.text() == "Syndication"
    cube = hand.view.viewport().mapTo(hand.screen, hand.point(CUBE, as_piece=True))
    QTest.mouseClick(hand.screen.windowHandle(), CLICK, pos=cube)
    assert not card_in(hand.view) and hand.view.hand.piece.spot == CUBE


def test_a_labels_terms_open_and_its_names_stay_text(qtbot):
    text = "<b>Debt</b> takes heat."
    label = TermLabel(text, names=["<b>Debt</b>"])
    qtbot.addWidget(label)
    label.resize(600, 500)
    label.show()
    (link,) = label.links()
    QTest.mouseClick(label, CLICK, pos=QPoint(590, 5))
    assert not card_in(label) and len(mentions(text)) == 2
    QTest.mouseClick(label, CLICK, pos=link.rect.center().toPoint())
    assert card_in(label).title.text() == "Heat"


def test_with_no_term_on_show_the_key_opens_the_glossary_whose_own_terms_are_links(qtbot):
    with main_window(qtbot) as window:
        key(window, "T")
        viewer = window.findChild(ReferenceWindow)
        assert viewer.topics.currentItem().text() == "Glossary"
        viewer.open_rule("F6")
        link = next(link for link in viewer.page.links() if link.term == "wealth")
        assert viewer.page.cursorForPosition(link.rect.center().toPoint()).block().text().startswith("Take one")
        QTest.mouseClick(viewer.page.viewport(), CLICK, pos=link.rect.center().toPoint())
        QTest.mouseClick(card_in(viewer).rule, CLICK)
        assert viewer.topics.currentItem().text() == "Money"


def test_a_right_click_opens_a_term_of_the_full_log(qtbot):
    game = Game()
    idea = game.idea(held=[])
    hand = sit(qtbot, game)
    hand.drag(CUBE, spots.Card(idea))
    with main_window(qtbot) as window:
        window.request(ShowReplay(hand.match, 0, False))
        QApplication.processEvents()
        log = screen_of(window).log
        row, link = next((row, links[0]) for row, links in log.term_links.items() if links)
        point = log.visualItemRect(log.item(row)).topLeft() + link.rect.center().toPoint()
        QTest.mouseClick(log.viewport(), CLICK, pos=point)
        assert card_in(window).term.id == link.term


def test_a_click_on_a_term_in_the_log_opens_its_meaning_and_not_the_moment(qtbot):
    with main_window(qtbot) as window:
        hand = Driver(qtbot, put_on_table(window, sit(qtbot, Game()).match).view)
        for moves, panel in ((("fundraise",), "log"), (("end",), "recap")):
            play(hand, *moves)
            hand.screen.perform(TableCommand.LIFT_CURTAIN)
            QApplication.processEvents()
            line = next(key for key, item in hand.table.stage.by_key.items() if item.links and key[0] == panel)
            QTest.mouseClick(hand.view.viewport(), CLICK, pos=link_point(hand, line))
            assert card_in(window).title.text().startswith("Fundrais")
            assert screen_of(window) is hand.screen and not hand.screen.game.looking_back
            key(window, "Escape")
