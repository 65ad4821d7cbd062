"""The sheet of keys and mouse gestures."""

from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QHBoxLayout, QWidget

from ptx_desktop.app.actions import Actions
from ptx_desktop.controller.window_commands import MenuCommand, PlayCommand
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import button, label
from ptx_desktop.wording.language import _, pgettext

KeyRow = tuple[tuple[str, ...], str]  # the keys, any of which will do, and what they do
_LARGEST: Final = QSize(1240, 900)
_WINDOW_LEFT_SHOWING: Final = QSize(30, 40)
_MARGINS: Final = Margins(18, 12, 18, 16)
_SPARE_HEIGHT: Final = 16  # the gap under the title, and enough more that no scroll bar appears


def _keys(*keys: str | QKeySequence) -> tuple[str, ...]:
    return tuple(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def _columns(actions: Actions) -> QHBoxLayout:
    commands: dict[MenuCommand, KeyRow] = {
        command: (_keys(action.shortcut()), action.text().rstrip("…"))
        for command, action in actions.items()
        if action.shortcuts()
    }
    table: list[KeyRow] = [
        (_keys("Tab"), _("Next piece, target or button")),
        (_keys("Shift+Tab"), _("The one before")),
        (("← ↑ → ↓",), _("Go to whatever lies that way")),
        ((pgettext("key", "Enter"),), _("Pick up, put down or press; the space bar does the same")),
        (_keys("Esc"), _("Put the piece back, or abandon the action")),
        (("I",), _("Explain what has the focus")),
        (("F",), _("Fundraise")),
        (("D",), _("Finish or skip the step")),
        (("E",), _("End turn")),
        *(commands.pop(command) for command in (PlayCommand.HINT, PlayCommand.CHOOSE_GOAL, PlayCommand.COACH)),
    ]
    mouse: list[KeyRow] = [
        ((pgettext("mouse gesture", "Drag"),), _("Move a piece")),
        ((_("Click, click"),), _("Pick up, then put down")),
        ((_("Right click"),), _("Explain, or put back")),
        ((_("Ctrl+wheel"),), _("Zoom")),
        ((_("Middle drag"),), _("Pan the zoomed table")),
        ((_("Wheel"),), _("Scroll the log, or pan")),
    ]
    replay: list[KeyRow] = [
        (("← →",), _("Step back or forward")),
        (_keys("PgUp", "PgDown"), _("Previous or next turn")),
        (_keys("Home", "End"), _("To the start or the end")),
        ((pgettext("key", "Space"),), _("Play or pause")),
        (("R",), _("Read the rule for this line")),
        (("+", "−"), _("Zoom")),
    ]
    return row(
        Stretch(_panel(_("At the table"), table)),
        Stretch(_panel(_("Commands"), list(commands.values()))),
        Stretch(column(_panel(_("With the mouse"), mouse), _panel(_("In a replay"), replay))),
    )


def _panel(title: str, rows: list[KeyRow]) -> QFrame:
    grid = QGridLayout()
    grid.setContentsMargins(14, 10, 14, 10)
    grid.setVerticalSpacing(2)
    grid.setHorizontalSpacing(10)
    grid.setColumnStretch(1, 1)
    grid.addWidget(label(title, "heading"), 0, 0, 1, 2)
    for index, (keys, meaning) in enumerate(rows, 1):
        caps = row(*(label(key, "key", wraps=False) for key in keys), Stretch(), spacing=4)
        grid.addLayout(caps, index, 0, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(label(meaning), index, 1)
    grid.setRowStretch(len(rows) + 1, 1)
    return frame(grid, "panel")


class ShortcutSheet(QDialog):
    def __init__(self, parent: QWidget, actions: Actions, text_scale: float) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Keyboard shortcuts"))
        sheet = frame(_columns(actions))
        sheet.setStyleSheet(
            f"QLabel {{ font-size: {round(13.5 * text_scale)}px; }}"
            f'QLabel[role="key"] {{ background: {colour("raised").name()}; border-radius: 5px; padding: 2px 4px; }}'
        )
        room = _LARGEST.boundedTo(parent.size() - _WINDOW_LEFT_SHOWING)
        sheet.ensurePolished()
        sheet_height = sheet.heightForWidth(room.width() - _MARGINS.left - _MARGINS.right)
        self.area = scrolling(column(sheet))
        self.area.setAccessibleName(_("Keyboard shortcuts"))
        close = button(_("Close"), self.accept, primary=True)
        head = row(Stretch(label(_("Keyboard shortcuts"), "title")), close)
        self.setLayout(column(head, self.area, margins=_MARGINS))
        close.setDefault(True)
        self.area.setFocus()
        self.ensurePolished()
        wanted = sheet_height + head.sizeHint().height() + _MARGINS.top + _MARGINS.bottom + _SPARE_HEIGHT
        self.resize(room.width(), min(room.height(), wanted))
