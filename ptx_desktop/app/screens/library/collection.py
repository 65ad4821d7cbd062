"""The ideas that the player has commercialized, as a collection of their pictures."""

from collections import Counter
from collections.abc import Sequence, Set
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.canvas import CENTRE, Canvas, inset, square
from ptx_desktop.look.layouts import Stretch, column
from ptx_desktop.look.results import ResultMark
from ptx_desktop.look.widgets import Index, label
from ptx_desktop.rules.components import Card
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.wording.language import _, ngettext, pack_text

_TILE: Final = QSize(12, 10)  # in units of the text's size
_MARGINS: Final = 28  # the list's frame and its scroll bar


class Collection(QFrame):
    """Of the bundled cards, those found first. The rest show only their names and silhouettes."""

    def __init__(self, record: Sequence[GameRecord], in_challenges: Set[str]) -> None:
        super().__init__()
        pack = bundled_pack()
        self.counts = Counter(name for game in record for name in game.ideas)
        self.counts.update(dict.fromkeys(in_challenges, 0))
        self.trophies = {name for game in record if game.won and game.unaided for name in game.ideas}
        ideas = [card for card in pack.cards if card.kind != "plurality"]
        self.cards = sorted(ideas, key=lambda card: card.name not in self.counts)
        self.list, self.caption = QListWidget(), label("")
        self.list.setAccessibleName(_("Ideas"))
        self.list.setFlow(QListWidget.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setItemDelegate(_Tile(self))
        for card in self.cards:
            item = QListWidgetItem(pack_text(pack, card.name), self.list)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, self._story(card))
        self.list.currentRowChanged.connect(lambda index: self.caption.setText(self._story(self.cards[index])))
        self.list.setCurrentRow(0)
        text = _(
            "You have commercialized {count} of the {all} ideas. A trophy marks those that were in an unaided win."
        )
        self.summary = label(
            text.format(count=sum(card.name in self.counts for card in ideas), all=len(ideas)), "muted"
        )
        self.setLayout(column(self.summary, Stretch(self.list), self.caption))
        self.setFocusProxy(self.list)

    def _story(self, card: Card) -> str:
        if card.name not in self.counts:
            return _("Commercialize this idea, and finish the game or pass the challenge, to see its picture here.")
        count = self.counts[card.name]
        text = ngettext("Commercialized in {count} game.", "Commercialized in {count} games.", count)
        text = text if count else _("Commercialized in a challenge.")
        return f"{text.format(count=count)} {pack_text(bundled_pack(), card.story)}"


class _Tile(QStyledItemDelegate):
    def __init__(self, collection: Collection) -> None:
        super().__init__(collection)
        self._collection = collection

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """The tiles share a row's width."""
        view = self._collection.list
        tile, room = _TILE * view.fontInfo().pixelSize(), view.width() - _MARGINS
        return QSize(room // max(1, round(room / tile.width())), tile.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        collection, size = self._collection, self._collection.list.fontInfo().pixelSize()
        card, tile = collection.cards[index.row()], inset(QRectF(option.rect), 4)
        picture, is_found = inset(tile, 4).adjusted(0, 0, 0, -2.8 * size), card.name in collection.counts
        painter.save()
        canvas = Canvas(painter)
        canvas.box(tile, "panel", 11, "accent" if option.state & QStyle.StateFlag.State_Selected else None, 2)
        if is_found:
            focus = square(picture.center(), picture.height() * 0.72)
            illustration_of(card).paint(canvas, picture, 8, focus=focus, vivid=True)
        else:
            canvas.box(picture, card.colours[0], 8, opacity=0.14)
            canvas.icon(card.emblem[0], picture.center(), picture.height() * 0.6, card.colours[0], 0.5)
        if card.name in collection.trophies:
            badge = square(picture.topRight() + QPointF(-size, size), 1.7 * size)
            canvas.disc(badge, "panel")
            ResultMark("unaided").paint(canvas, inset(badge, 3))
        name = inset(tile, 4, 2).adjusted(0, picture.height() + 4, 0, 0)
        canvas.paragraph(name, index.data(), size, "text" if is_found else "muted", is_found, CENTRE)
        painter.restore()
