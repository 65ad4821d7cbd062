"""Widgets of running text, in which the game's terms are links."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ptx_desktop.look.links import Link, link_rects, underline
from ptx_desktop.look.meanings import Pointer
from ptx_desktop.wording.glossary import Term, mentions, term


class LinkWatcher(QObject):
    """Makes a widget's links answer the pointer. Every event still reaches the widget."""

    def __init__(self, widget: QWidget, link_at: Callable[[QPointF], Link | None], edition: str) -> None:
        super().__init__(widget)
        self._widget, self._link_at, self._edition = widget, link_at, edition
        self._pointer = Pointer(widget)
        widget.setMouseTracking(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.Wheel):
            self._pointer.rest_on(None)
        elif isinstance(event, QMouseEvent):
            link = self._link_at(event.position())
            found = (term(link.term, self._edition), self._passage(link)) if link else None
            if event.type() == QEvent.Type.MouseMove:
                self._pointer.rest_on(None if event.buttons() else found)
                if found:
                    self._widget.setCursor(Qt.CursorShape.WhatsThisCursor)
                elif self._widget.cursor().shape() == Qt.CursorShape.WhatsThisCursor:
                    self._widget.unsetCursor()
            elif event.type() == QEvent.Type.MouseButtonPress:
                self._pointer.rest_on(None)
                if found:
                    self._pointer.open([found[0]], found[1])
        return False

    def _passage(self, link: Link) -> QRect:
        """What a meaning must leave to be read: the whole of a label, or else the link."""
        return self._widget.rect() if isinstance(self._widget, QLabel) else link.rect.toRect()


class LinkedText:
    """For a widget that can list the links in its text. It makes them answer the pointer and the keyboard."""

    def links(self) -> list[Link]:
        raise NotImplementedError

    def _watch_links(self, surface: QWidget, edition: str) -> None:
        self._edition = edition
        LinkWatcher(surface, self._link_at, edition)

    def _link_at(self, point: QPointF) -> Link | None:
        return next((link for link in self.links() if link.rect.contains(point)), None)

    def terms_on_show(self) -> list[Term]:
        return [term(link.term, self._edition) for link in self.links()]


class TermLabel(QLabel, LinkedText):
    """Plain, wrapped text. Nothing within one of `names` is a term."""

    def __init__(
        self, text: str = "", role: str | None = None, names: Iterable[str] = (), edition: str = "june"
    ) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", role)
        self._names = frozenset(names)
        self._watch_links(self, edition)

    def say(self, text: str, names: Iterable[str] | None = None) -> None:
        if names is not None:
            self._names = frozenset(names)
        self.setText(text)

    def links(self) -> list[Link]:
        terms = mentions(self.text(), self._names)
        return link_rects(QRectF(self.contentsRect()), self.text(), terms, self.font(), self.alignment())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            underline(painter, self.links(), self.palette().color(self.foregroundRole()))
