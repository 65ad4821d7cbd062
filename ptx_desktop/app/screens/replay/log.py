"""The full log: a line for each moment, with a link to its rule and the cause of any surprise."""

from functools import partial
from typing import Final

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from ptx_desktop.controller.why import answers
from ptx_desktop.look.canvas import CENTRE, Canvas, inset, square, text_height
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.links import Link
from ptx_desktop.look.term_label import LinkWatcher
from ptx_desktop.look.widgets import Index
from ptx_desktop.session.moments import Moment, Moments
from ptx_desktop.wording.glossary import Term, mentions, names_in_play, term
from ptx_desktop.wording.language import _

_INDENT: Final = 30
_PAD: Final = 4


class LogList(QListWidget):
    rule_wanted = Signal(str)

    def __init__(self, moments: Moments, text_scale: float) -> None:
        super().__init__()
        self.moments = moments
        self.text_size, self.link_width = round(13 * text_scale), round(36 * text_scale)
        self.setAccessibleName(_("Full log"))
        self.setItemDelegate(_LinePainter(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.addItems([f"{moment.line.text} {self.answers(moment)}".strip() for moment in moments.all])
        state = moments.match.state
        self.names, self._edition = names_in_play(state.pack, moments.names), state.options.edition
        self.term_links: dict[int, list[Link]] = {}  # of each painted row, from its corner
        LinkWatcher(self.viewport(), self._term_at, self._edition)

    def _term_at(self, point: QPointF) -> Link | None:
        index = self.indexAt(point.toPoint())
        corner = self.visualRect(index).topLeft()
        links = (Link(rect.translated(corner), term_id) for rect, term_id in self.term_links.get(index.row(), ()))
        return next((link for link in links if link.rect.contains(point)), None)

    def terms_on_show(self) -> list[Term]:
        """Those of the current line."""
        return [term(link.term, self._edition) for link in self.term_links.get(self.currentRow(), ())]

    def answers(self, moment: Moment) -> str:
        """Whatever was surprising in a line, and why."""
        return "\n".join(answers(moment.line.text, moment.line.whys, self.moments.names))

    def follow(self, row: int) -> None:
        """Centre a line, unless it was just clicked and so must stay under the pointer."""
        if row != self.currentRow():
            self.setCurrentRow(row)
            self._centre()

    def _centre(self) -> None:
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self._centre()

    def link_rect(self, row: QRectF) -> QRectF:
        return QRectF(row.right() - self.link_width - 2, row.y() + _PAD, self.link_width, self.text_size + 4)

    def _rule_at(self, point: QPoint) -> str:
        index = self.indexAt(point)
        on_link = index.isValid() and inset(self.link_rect(QRectF(self.visualRect(index))), -2).contains(point)
        return self.moments.all[index.row()].line.rule if on_link else ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        rule = self._rule_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if rule else Qt.CursorShape.ArrowCursor)
        self.viewport().setToolTip(_("Read rule {rule}").format(rule=rule) if rule else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        rule = self._rule_at(event.position().toPoint())
        super().mousePressEvent(event)
        if rule and event.button() == Qt.MouseButton.LeftButton:
            self.rule_wanted.emit(rule)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The screen has the keys."""
        event.ignore()


class _LinePainter(QStyledItemDelegate):
    def __init__(self, log: LogList) -> None:
        super().__init__(log)
        self._log = log

    def _text_width(self) -> float:
        return self._log.viewport().width() - _INDENT - self._log.link_width - 2 * _PAD

    def _answers_height(self, moment: Moment) -> float:
        answers = self._log.answers(moment)
        return text_height(answers, self._text_width(), self._log.text_size) if answers else 0

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        moment = self._log.moments.all[index.row()]
        height = text_height(moment.line.text, self._text_width(), self._log.text_size, moment.begins_turn)
        height += self._answers_height(moment)
        return QSize(self._log.viewport().width(), round(height) + 2 * _PAD + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        log, rect = self._log, QRectF(option.rect)
        moment, size = log.moments.all[index.row()], log.text_size
        line, current = moment.line, index.row() == log.currentRow()
        painter.save()
        canvas = Canvas(painter, partial(mentions, names=log.names))
        if current or moment.begins_turn:
            canvas.box(inset(rect, 0, 1), "raised" if current else "panel", 6, "accent" if current else None, 2)
        if line.headline and moment.event:
            cube = Cube(log.moments.match.state.players[line.seat].colour)
            cube.paint(canvas, square(QPointF(rect.x() + 15, rect.y() + _PAD + size * 0.65), 15))
        area = QRectF(rect.x() + _INDENT, rect.y() + _PAD, self._text_width(), rect.height() - 2 * _PAD)
        if below := self._answers_height(moment):
            canvas.paragraph(area.adjusted(0, area.height() - below, 0, 0), log.answers(moment), size, "accent")
            area.setHeight(area.height() - below)
        canvas.paragraph(area, line.text, size, "text" if line.headline or current else "muted", moment.begins_turn)
        canvas.text(log.link_rect(rect), line.rule, size - 1, "accent", align=CENTRE)
        log.term_links[index.row()] = [Link(one.rect.translated(-rect.topLeft()), one.term) for one in canvas.links]
        painter.restore()
