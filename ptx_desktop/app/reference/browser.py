"""Shows a page of the reference. Its terms are links, though not ones that Tab stops at."""

from PySide6.QtCore import QPointF, QRectF, QUrl
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QTextBrowser

from ptx_desktop.app.reference.icons import key_picture
from ptx_desktop.app.reference.pages import blocks
from ptx_desktop.look.canvas import image_of
from ptx_desktop.look.faces.terms import PICTURE, TermPicture
from ptx_desktop.look.links import Link, line_links, underline
from ptx_desktop.look.term_label import LinkedText
from ptx_desktop.look.theme import colour
from ptx_desktop.wording.glossary import mentions


class Browser(QTextBrowser, LinkedText):
    def __init__(self, edition: str, names: frozenset[str]) -> None:
        super().__init__(openLinks=False)
        self._names = names
        self._watch_links(self.viewport(), edition)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A picture is painted when it first comes into view, and the document keeps it."""
        url = QUrl(name)
        if url.scheme() == "icon":
            return key_picture(url.path())
        return image_of(TermPicture(url.path()), PICTURE, self.devicePixelRatioF())

    def links(self) -> list[Link]:
        """Those in view. Under each heading, a term is a link only once."""
        view = QRectF(self.viewport().rect())
        scroll = QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        links: list[Link] = []
        seen: set[str] = set()
        for block in blocks(self.document()):
            found = [mention for mention in mentions(block.text(), self._names) if mention.term not in seen]
            area = self.document().documentLayout().blockBoundingRect(block).translated(-scroll)
            if block.blockFormat().headingLevel():
                seen = {mention.term for mention in mentions(block.text())}
                continue
            seen.update(mention.term for mention in found)
            if area.intersects(view):
                layout = block.layout()
                lines = list(map(layout.lineAt, range(layout.lineCount())))
                for rect, term_id in line_links(block.text(), found, lines):
                    link = Link(rect.translated(area.topLeft()), term_id)
                    if not self.anchorAt(link.rect.center().toPoint()):
                        links.append(link)
        return links

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            underline(painter, self.links(), colour("text"))
