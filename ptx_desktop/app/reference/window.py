"""The rules reference, in a window that can stay open beside the game."""

import re
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Qt, QUrl
from PySide6.QtGui import QIcon, QKeyEvent, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QListWidgetItem,
    QTextEdit,
    QWidget,
)

from ptx_desktop.app.reference.browser import Browser
from ptx_desktop.app.reference.pages import Page, contents, set_page
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.keyboard import LatinShortcuts
from ptx_desktop.look.layouts import Margins, Spacing, Stretch, column, row
from ptx_desktop.look.meanings import open_terms_on_show
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import add_keys, button, icon, label, sentence_list
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.state import State
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording.glossary import names_in_play
from ptx_desktop.wording.language import _, language, ngettext
from ptx_desktop.wording.reference import search, section_for

_KIND_ICON: Final = {
    "section": "book-open-variant",
    "term": "alphabetical-variant",
    "icon": "shape",
    "ability": "star-four-points",
}
_LIST_KEYS: Final = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_PAGE_KEYS: Final = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_LONGEST_QUERY: Final = 100
_BANNER_HEIGHT: Final = 76


class _Bookmark(NamedTuple):
    query: str
    topic: int
    scroll: int


def show_reference(parent: QWidget, state: State | None, rule: str | None) -> "ReferenceWindow":
    """Open the reference for a game's edition and cards, at a rule such as F2a if one is given."""
    edition, pack = (state.options.edition, state.pack) if state else ("june", bundled_pack())
    viewer = parent.findChild(ReferenceWindow)
    if viewer and viewer.book != (edition, pack, language()):
        viewer.setParent(None)
        viewer.deleteLater()
        viewer = None
    viewer = viewer or ReferenceWindow(parent, edition, pack)
    viewer.show()
    viewer.raise_()
    viewer.activateWindow()
    if rule:
        viewer.open_rule(rule)
    else:
        viewer.start_search()
    return viewer


class ReferenceWindow(QDialog):
    def __init__(self, parent: QWidget, edition: str, pack: Pack) -> None:
        super().__init__(parent)
        self.book = (edition, pack, language())
        self._edition, self._pack = edition, pack
        self._contents = contents(edition, pack)
        self._listed: list[Page] = []
        self._trail: list[_Bookmark] = []  # where links were followed from
        self.setWindowTitle(_("Rules"))

        self.query = QLineEdit(placeholderText=_("Search, or type a rule such as F2a"), maxLength=_LONGEST_QUERY)
        self.query.setAccessibleName(_("Search the rules"))
        self.query.setClearButtonEnabled(True)
        self.query.installEventFilter(self)
        self.topics = sentence_list(_("Contents"))
        self.topics.setStyleSheet("QListWidget::item { padding: 4px 2px; }")
        self.page = Browser(edition, names_in_play(pack))
        self.page.setAccessibleName(_("Rules"))
        self.banner = Plate(TopicPicture(""), _BANNER_HEIGHT)
        self.status = label("", "muted")
        self.back = button(_("Back"), self._go_back)
        self.back.setIcon(icon("arrow-left"))
        self._lay_out()

        self.query.textChanged.connect(self._list)
        self.query.returnPressed.connect(self.page.setFocus)
        self.topics.currentRowChanged.connect(self._show)
        self.topics.itemActivated.connect(lambda: self.page.setFocus())
        self.page.anchorClicked.connect(self._follow)
        add_keys(self, self.start_search, "Ctrl+F")
        add_keys(self, self._go_back, "Alt+Left")
        add_keys(self, lambda: open_terms_on_show(self), "T")
        LatinShortcuts(self)
        self.ensurePolished()
        self._list("")

    def _lay_out(self) -> None:
        Backdrop(self, "sky")
        close = button(_("Close"), self.close)
        self.back.setEnabled(False)
        edition = _("June 2019 rules") if self._edition == "june" else _("February 2019 rules")
        bar = row(self.back, Spacing(8), Stretch(label(edition, "muted")), close)
        left, right = column(self.query, self.topics, self.status), column(bar, self.banner, self.page)
        self.setLayout(row(Stretch(left, 3), Stretch(right, 7), spacing=10, margins=Margins(14, 14, 14, 14)))
        QWidget.setTabOrder(self.topics, self.page)
        QWidget.setTabOrder(self.page, self.back)
        QWidget.setTabOrder(self.back, close)
        room = self.screen().availableSize()
        self.resize(min(1040, room.width() - 60), min(760, room.height() - 70))

    def start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def open_glossary(self) -> None:
        self.query.clear()
        self.topics.setCurrentRow([page.topics[0].kind for page in self._listed].index("term"))
        self.page.setFocus()

    def open_rule(self, rule: str) -> None:
        """Turn to the section on a rule, and to the place in it that cites the rule."""
        section = section_for(rule, self._edition)
        if section is None:
            self.query.setText(rule)
            return
        self.query.clear()
        self.topics.setCurrentRow(self._listed.index(Page(section.title, (section,))))
        self.page.setFocus()
        self.page.verticalScrollBar().setValue(0)
        self._mark(rf"(?<=[( ]){re.escape(rule.strip())}(?=[,)])", whole_paragraph=True)

    def _list(self, query: str) -> None:
        searching = bool(query.strip())
        found = [Page(topic.title, (topic,)) for topic in search(query, self._edition, self._pack)]
        self.topics.setCurrentRow(-1)
        self.topics.clear()
        self._listed = found if searching else self._contents
        for page in self._listed:
            QListWidgetItem(page.title, self.topics)
        self._draw_icons()
        self.status.setVisible(searching)
        self.status.setText(ngettext("{count} result", "{count} results", len(found)).format(count=len(found)))
        if self._listed:
            self.topics.setCurrentRow(0)
        else:
            self.page.setExtraSelections([])
            self.page.setCurrentCharFormat(QTextCharFormat())
            self.page.setPlainText(_("Nothing matches “{query}”. Try fewer or shorter words.").format(query=query))

    def _draw_icons(self) -> None:
        icons = {kind: icon(name, "muted") for kind, name in _KIND_ICON.items()}
        for kind, name in _KIND_ICON.items():
            icons[kind].addPixmap(icon(name, "on-accent").pixmap(96), QIcon.Mode.Selected)
        for index, page in enumerate(self._listed):
            self.topics.item(index).setIcon(icons[page.topics[0].kind])

    def _show(self, index: int) -> None:
        if index >= 0:
            self.banner.show_face(TopicPicture(self._listed[index].topics[0].id))
            set_page(self.page.document(), self._listed[index], self._edition)
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.verticalScrollBar().setValue(0)
            self._mark("|".join(re.escape(word) for word in self.query.text().split() if len(word) > 1))

    def _mark(self, pattern: str, whole_paragraph: bool = False) -> None:
        """Highlight every match, and bring the first into view."""
        document, marks = self.page.document(), []
        expression, cursor = QRegularExpression(pattern), QTextCursor(document)
        while pattern and not (cursor := document.find(expression, cursor, QTextDocument.FindFlag(0))).isNull():
            mark = QTextEdit.ExtraSelection()
            place = QTextCursor(cursor)
            if whole_paragraph:
                place.movePosition(QTextCursor.MoveOperation.StartOfBlock)
                place.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = place
            mark.format.setBackground(colour("hazard", 0.28))
            marks.append(mark)
        self.page.setExtraSelections(marks)
        if marks:
            first, room = self.page.cursorRect(marks[0].cursor), self.page.viewport().height()
            if first.bottom() > room:
                self.page.verticalScrollBar().setValue(first.top() - room // 3)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "rule":
            scroll = self.page.verticalScrollBar().value()
            self._trail.append(_Bookmark(self.query.text(), self.topics.currentRow(), scroll))
            self.back.setEnabled(True)
            self.open_rule(link.path())

    def _go_back(self) -> None:
        if self._trail:
            query, topic, scroll = self._trail.pop()
            self.query.setText(query)
            self.topics.setCurrentRow(topic)
            self.page.verticalScrollBar().setValue(scroll)
            self.page.setFocus()
            self.back.setEnabled(bool(self._trail))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While typing, the arrow keys walk the list and the page keys scroll the page."""
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.key() in (*_LIST_KEYS, *_PAGE_KEYS)
        ):
            QApplication.sendEvent(self.topics if event.key() in _LIST_KEYS else self.page, event)
            return True
        return super().eventFilter(watched, event)

    def changeEvent(self, event: QEvent) -> None:
        """Links, tables and icons carry the theme's colours, so a new theme sets the page again."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._listed:
            self.back.setIcon(icon("arrow-left"))
            self._draw_icons()
            self._show(self.topics.currentRow())
