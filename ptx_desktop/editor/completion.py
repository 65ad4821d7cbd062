"""A line of text that offers to finish the phrase being typed."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from ptx_desktop.bundled import icon_codes
from ptx_desktop.look.widgets import icon, list_icon
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.packs.phrases import PackNames, abilities, ability_phrase, impact_phrases, parse_impact
from ptx_desktop.storage.packs.words import plain
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.cards import impact_icon, impact_label
from ptx_desktop.wording.language import _, language

# What ends a phrase. The comma before "brash" does not, even while that word is half typed.
BETWEEN_IMPACTS: Final = r"[+;]|\bor\s|,(?!\s*(?:b|br|bra|bras|brash.*)?$)"
BETWEEN_ABILITIES: Final = r"^(?:(?!text\s*:).)*[;+](?!\s*\d)"  # what follows "text:" is all one phrase
BETWEEN_ICONS: Final = r"[+;,/]"
_MOST: Final = 250
_MOST_ICONS: Final = 40
_ROWS: Final = 8
_STEPS: Final[dict[int, int]] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -_ROWS,
    Qt.Key.Key_PageDown: _ROWS,
}


class Suggestion(NamedTuple):
    """A pack's phrases are the same in every language; `meaning` is in the player's, and is searched too."""

    phrase: str
    meaning: str = ""
    icon: str = ""


class _Rank(NamedTuple):
    """Reasons to list a suggestion later, the weightiest first."""

    inexact: bool
    starts_otherwise: bool
    only_by_meaning: bool
    brash: bool  # the rarer kind of company


def matching(typed: str, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Those in which each typed word starts a word: "mak spa" finds "maker company in space". Best first."""
    key = plain(typed)
    words = [f" {word}" for word in key.split()]
    ranks = {}
    for suggestion in suggestions:
        phrase = plain(suggestion.phrase)
        text = f" {phrase} {plain(suggestion.meaning)}"
        if all(word in text for word in words):
            ranks[suggestion] = _Rank(
                inexact=phrase != key,
                starts_otherwise=not phrase.startswith(key),
                only_by_meaning=not all(word in f" {phrase}" for word in words),
                brash="brash" in phrase,
            )
    return sorted(ranks, key=lambda suggestion: ranks[suggestion])


def impact_suggestions(pack: Pack, typed: str) -> list[Suggestion]:
    names = PackNames.of(pack)
    icons = {phrase: parse_impact(phrase, names)[0] for phrase in impact_phrases(names)}
    return matching(typed, [Suggestion(p, impact_label(pack, i), impact_icon(i.kind)) for p, i in icons.items()])


def ability_suggestions(typed: str) -> list[Suggestion]:
    if ":" in typed:
        return []
    return matching(typed, _abilities(language()))


@cache
def _abilities(_language: str) -> list[Suggestion]:
    enforced = [Suggestion(ability_phrase(ability), ability_label(ability)) for ability in abilities()]
    return [*enforced, Suggestion("text: ", _("In your own words, applied by hand"))]


def icon_suggestions(typed: str) -> list[Suggestion]:
    return matching(typed, _icons())[:_MOST_ICONS]


@cache
def _icons() -> list[Suggestion]:
    return [Suggestion(name, icon=name) for name in sorted(icon_codes(), key=lambda name: (name.count("-"), name))]


class PhraseEdit(QLineEdit):
    """Enter takes the marked suggestion, Tab takes it and moves on, and Down lists them all.

    The list lies over the window as its child. A popup window would grab the keyboard, and keys typed
    quickly after Tab would still reach this field.
    """

    _offered: Sequence[Suggestion] = ()

    def __init__(
        self,
        suggest: Callable[[str], list[Suggestion]],
        separator: str = "",
        explain: bool = False,
        most: int | None = None,
    ) -> None:
        """Once the line has the `most` phrases that it takes, a choice from the whole list replaces the last."""
        super().__init__()
        self._most = most
        self._suggest, self._separator, self._explain = suggest, separator, explain
        self._adding = False  # whether a suggestion goes after the last phrase, rather than in its place
        self.list = QListWidget(self)
        self.list.hide()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setUniformItemSizes(True)
        self.list.setAccessibleName(_("Suggestions"))
        self.list.itemClicked.connect(self._take)
        self.textEdited.connect(self._typed)
        listing = self.addAction(icon("chevron-down", "disabled"), QLineEdit.ActionPosition.TrailingPosition)
        listing.setText(_("Show the choices"))
        listing.triggered.connect(lambda: self.list.hide() if self.list.isVisible() else self._offer_all())

    def _start(self) -> int:
        """Where the last phrase begins."""
        marks = re.finditer(self._separator, self.text(), re.IGNORECASE) if self._separator else ()
        return max((mark.end() for mark in marks), default=0)

    def _typed(self) -> None:
        typed = self.text()[self._start() :]
        at_end = self.cursorPosition() >= len(self.text())
        self._offer(self._suggest(typed) if at_end and plain(typed) else [])
        self._adding = False
        self.list.setCurrentRow(0)

    def _offer_all(self) -> None:
        """Every choice: to add to the line if it takes several phrases, or else to replace it."""
        self.setFocus()
        self.end(False)
        self._offer(self._suggest(""))
        full = len(re.split(self._separator, self.text())) == self._most
        self._adding = bool(self._separator and self.text()[self._start() :].strip()) and not full

    def _offer(self, suggestions: list[Suggestion]) -> None:
        self._offered = suggestions[:_MOST]
        self.list.clear()
        if not self._offered:
            self.list.hide()
            return
        explain = self._explain or language() != "en"
        icons = {name: list_icon(name) for name in {each.icon for each in self._offered} if name}
        texts = [
            f"{phrase}   ·   {meaning}" if meaning and explain else phrase for phrase, meaning, _icon in self._offered
        ]
        height = self.fontMetrics().height() + 8
        for text, suggestion in zip(texts, self._offered, strict=True):
            item = QListWidgetItem(icons.get(suggestion.icon, QIcon()), text, self.list)
            item.setSizeHint(QSize(0, height))
        self._place(max(map(self.fontMetrics().horizontalAdvance, texts)) + 60, height * min(len(texts), _ROWS) + 12)

    def _place(self, width: int, height: int) -> None:
        """Below the field if there is room, and growing leftwards so that the preview stays in view."""
        window = self.window()
        field = QRect(self.mapTo(window, QPoint()), self.size())
        width = min(max(width, field.width()), field.right())
        top = field.bottom() + 2 if field.bottom() + height < window.height() else field.top() - height - 1
        if self.list.parent() is not window:
            self.list.setParent(window)
        self.list.setGeometry(field.right() + 1 - width, top, width, height)
        self.list.show()
        self.list.raise_()

    def _take(self) -> None:
        self.list.hide()
        if self.list.currentRow() >= 0:
            head = f"{self.text().rstrip()} +" if self._adding else self.text()[: self._start()].rstrip()
            phrase = self._offered[self.list.currentRow()].phrase
            self.setText(f"{head} {phrase}" if head else phrase)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and self._takes_key(event):
            return True
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide) and self._offered:
            self.list.hide()
        return super().event(event)

    def _takes_key(self, event: QKeyEvent) -> bool:
        key, listing = event.key(), bool(self._offered) and self.list.isVisible()
        enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.type() == QEvent.Type.ShortcutOverride:
            if listing and enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self._take()  # before the card is saved
            return False
        if event.type() != QEvent.Type.KeyPress or not (listing or key == Qt.Key.Key_Down):
            return False
        if not listing:
            self._offer_all()
        elif step := _STEPS.get(key):
            self.list.setCurrentRow(max(0, min(self.list.currentRow() + step, len(self._offered) - 1)))
        elif key == Qt.Key.Key_Escape:
            self.list.hide()
        elif enter or key == Qt.Key.Key_Tab:
            self._take()
            return enter
        else:
            return False
        return True
