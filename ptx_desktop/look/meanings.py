"""The card that gives a term's meaning and picture. It lies within the window, and never holds on to the pointer."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final, Protocol, cast, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QListWidgetItem, QWidget
from shiboken6 import isValid

from ptx_desktop.look.faces.terms import PICTURE, TermPicture
from ptx_desktop.look.layouts import Margins, Stretch, column, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import button, label, sentence_list
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.progress import mark_done
from ptx_desktop.wording.glossary import Term
from ptx_desktop.wording.language import _

_LINGER_MS: Final = 350
_GAP: Final = 6
_USUAL_TYPE: Final = 15  # in pixels; the card grows with any larger
_LIST_WIDTH: Final = 190


@runtime_checkable
class RuleReader(Protocol):
    """A window that can turn to a rule."""

    def open_rule(self, rule: str) -> None: ...


@runtime_checkable
class HasTerms(Protocol):
    """A widget whose text has links."""

    def terms_on_show(self) -> list[Term]: ...


def open_terms_on_show(window: QWidget) -> bool:
    """The keyboard's way to every link in a window. Says whether there was one."""
    sources = [one for one in window.findChildren(QWidget) if one.isVisible() and one.window() is window]
    terms = [term for source in sources if isinstance(source, HasTerms) for term in source.terms_on_show()]
    if terms:
        source = next(source for source in sources if isinstance(source, HasTerms))
        MeaningCard(source, terms, None, pinned=True)
    return bool(terms)


class Pointer(QObject):
    """Shows the meaning of the link on which the pointer rests, and opens the one that is clicked."""

    def __init__(self, source: QWidget) -> None:
        super().__init__(source)
        self._source = source
        self._link: tuple[Term, QRect] | None = None
        self._footnote = ""
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._show)

    def rest_on(self, link: tuple[Term, QRect] | None, clickable: bool = True) -> None:
        """A link's place is in the source's coordinates. One that is not `clickable` lies on something that is."""
        if link == self._link:
            return
        self._link = link
        self._footnote = _("Click for more") if clickable else _("Right click for more")
        self._linger.stop()
        for card in self._source.window().findChildren(MeaningCard, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if not card.pinned:
                card.dismiss()
        if link:
            self._linger.start()

    def _show(self) -> None:
        if self._link and self._source.isVisible() and not MeaningCard.open_in(self._source.window()):
            term, place = self._link
            MeaningCard(self._source, [term], place, pinned=False, footnote=self._footnote)

    def open(self, terms: Sequence[Term], place: QRect) -> None:
        self.rest_on(None)
        MeaningCard(self._source, terms, place, pinned=True)


class MeaningCard(QFrame):
    """Until it is `pinned`, clicks go through it. Then it has the keyboard, and any click outside it closes it too."""

    def __init__(
        self, source: QWidget, terms: Iterable[Term], beside: QRect | None, pinned: bool, footnote: str = ""
    ) -> None:
        window = source.window()
        for other in window.findChildren(MeaningCard):
            other.dismiss()
        super().__init__(window)
        self._terms, self.pinned = list(dict.fromkeys(terms)), pinned
        self._beside = beside and QRect(source.mapTo(window, beside.topLeft()), beside.size())
        self._had_focus, self._dismissed = window.focusWidget(), False
        self.setProperty("role", "meaning")
        self.setAccessibleName(_("Game terms"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not pinned)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.list = sentence_list(_("Game terms"))
        for term in self._terms:
            item = QListWidgetItem(term.title, self.list)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{term.title}. {term.meaning}")
        self.title, self.meaning = label("", "term"), label("")
        self.rule, self.close_button = button("", self._read_rule), button(_("Close"), self.dismiss)
        self._lay_out(footnote)
        self.list.currentRowChanged.connect(self._show)
        self.list.itemActivated.connect(self._read_rule)
        self.list.setCurrentRow(0)
        self.show()
        self._place()
        if pinned:
            self._stops[0].setFocus()
            window.windowHandle().installEventFilter(self)
            cast("QApplication", QApplication.instance()).focusChanged.connect(self._focus_changed)

    @staticmethod
    def open_in(window: QWidget) -> "MeaningCard | None":
        return next((card for card in window.findChildren(MeaningCard) if card.pinned and card.isVisible()), None)

    @property
    def term(self) -> Term:
        return self._terms[self.list.currentRow()]

    def _lay_out(self, footnote: str) -> None:
        self.ensurePolished()
        growth, several = max(1.0, self.fontInfo().pixelSize() / _USUAL_TYPE), len(self._terms) > 1
        self.picture = Plate(TermPicture(self._terms[0].id), round(PICTURE.height()), round(PICTURE.width()))
        self.picture.grow(growth)
        note = label(footnote, "muted")
        page = column(
            self.picture,
            self.title,
            self.meaning,
            Stretch(),
            note,
            row(Stretch(self.rule), self.close_button),
            spacing=5,
        )
        self.setLayout(whole := row(self.list, page, spacing=10, margins=Margins(12, 12, 12, 10)))
        # The longest meaning sets the height, so that the list stays put as it is walked.
        heights = []
        for term in self._terms:
            self.meaning.setText(term.meaning)
            heights.append(self.meaning.heightForWidth(self.picture.width()))
        self.meaning.setFixedSize(self.picture.width(), max(heights))
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.title.setWordWrap(False)
        note.setWordWrap(False)
        self.list.setFixedWidth(round(_LIST_WIDTH * growth))
        self.list.setVisible(several)
        note.setVisible(not self.pinned)
        for one in (self.rule, self.close_button):
            one.setVisible(self.pinned)
            one.setAutoDefault(True)
        self._stops: list[QWidget] = [*([self.list] if several else []), self.rule, self.close_button]
        whole.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def _show(self) -> None:
        term = self.term
        self.picture.show_face(TermPicture(term.id))
        self.title.setText(term.title)
        self.meaning.setText(term.meaning)
        self.rule.setText(_("Read rule {rule}").format(rule=term.rule))
        self.rule.setAccessibleDescription(f"{term.title}. {term.meaning}")
        if self.pinned:
            with suppress(StorageError):  # the coach would only explain it once more
                mark_done("terms", term.id)

    def _place(self) -> None:
        """Under its link if there is room, else over it, else beside it. With no link, in the middle."""
        room, place = self.window().rect().adjusted(_GAP, _GAP, -_GAP, -_GAP), self.rect()
        place.moveCenter(room.center())
        if self._beside:
            place.moveTopLeft(self._beside.bottomLeft() + QPoint(0, _GAP))
            if place.bottom() > room.bottom():
                place.moveBottom(self._beside.top() - _GAP)
            if place.top() < room.top():
                place.moveTopLeft(self._beside.topRight() + QPoint(_GAP, 0))
                if place.right() > room.right():
                    place.moveRight(self._beside.left() - _GAP)
        x, y = min(place.left(), room.right() - place.width()), min(place.top(), room.bottom() - place.height())
        self.move(max(room.left(), x), max(room.top(), y))

    def _read_rule(self) -> None:
        window, rule = self.window(), self.term.rule
        self.dismiss()
        if isinstance(window, RuleReader):
            window.open_rule(rule)

    def dismiss(self) -> None:
        if self._dismissed:
            return
        self._dismissed = True
        if (
            self._had_focus
            and isValid(self._had_focus)
            and self.isAncestorOf(self.window().focusWidget() or self.window())
        ):
            self._had_focus.setFocus()
        self.hide()
        self.deleteLater()

    def _focus_changed(self, _old: QWidget | None, new: QWidget | None) -> None:
        """As when another screen is shown."""
        if new and new.window() is self.window() and not self.isAncestorOf(new):
            self.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed_outside = (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonPress
            and not self.rect().contains(self.mapFromGlobal(event.globalPosition().toPoint()))
        )
        if pressed_outside or event.type() in (QEvent.Type.Hide, QEvent.Type.Resize):
            self.dismiss()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays within the card."""
        now = next((index for index, stop in enumerate(self._stops) if stop.hasFocus()), 0)
        self._stops[(now + (1 if forward else -1)) % len(self._stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key reaches the screen behind it."""
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
