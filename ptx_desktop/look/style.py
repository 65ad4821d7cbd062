"""Gives ordinary widgets the table's look."""

from string import Template

from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QApplication

from ptx_desktop.bundled import bundled
from ptx_desktop.look.canvas import font_family
from ptx_desktop.look.theme import THEMES, colour, use_theme

_SHEET = Template("""
QWidget { font-size: ${size}px; }
QLabel[role="title"] { font-size: ${title}px; font-weight: 600; }
QLabel[role="heading"] { font-weight: 600; color: $muted; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="error"] { color: $danger; }
QFrame[role="panel"] { background: $panel; border: 1px solid $line; border-radius: 12px; }
QPushButton, QToolButton {
    background: $raised; color: $text; border: 2px solid transparent; border-radius: 8px;
    padding: 6px 14px; font-weight: 600; outline: none;
}
QPushButton:hover, QToolButton:hover { border-color: $line; }
QFileDialog QToolButton { padding: 3px; background: $muted; }
QPushButton:checked { border-color: $accent; color: $accent; }
QPushButton[primary="true"] { background: $accent; color: $on_accent; }
QPushButton:focus, QToolButton:focus { border-color: $text; }
QPushButton:disabled, QToolButton:disabled { background: transparent; border-color: $raised; color: $disabled; }
QLineEdit, QPlainTextEdit, QTextBrowser, QAbstractItemView {
    background: $popup; border: 1px solid $line; border-radius: 6px; padding: 4px;
    selection-background-color: $accent; selection-color: $on_accent;
}
QLineEdit:focus, QPlainTextEdit:focus, QTextBrowser:focus, QAbstractItemView:focus { border-color: $accent; }
QComboBox, QSpinBox { min-height: ${control}px; }
QComboBox { background: $raised; border: 1px solid transparent; border-radius: 6px; padding: 0 8px; combobox-popup: 0; }
QComboBox:hover { border-color: $line; }
QComboBox:focus { border-color: $accent; }
QComboBox:disabled { background: transparent; border-color: $raised; }
QComboBox::drop-down { border: none; width: 26px; }
QComboBox::down-arrow { image: url("$icons/chevron.svg"); width: 14px; height: 14px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $line; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 8px; }
QScrollBar::handle:vertical { min-height: 30px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QHeaderView { border: none; padding: 0; }
QCheckBox::indicator { width: 14px; height: 14px; border: 2px solid $muted; border-radius: 4px; }
QCheckBox::indicator:checked { background: $tick; border-color: $tick; image: url("$icons/tick.svg"); }
QCheckBox:focus { color: $accent; }
QMenu { background: $panel; border: 1px solid $line; padding: 6px; }
QMenu::item { padding: 7px 26px 7px 16px; border-radius: 6px; }
QMenu::item:selected { background: $raised; }
QMenu::item:disabled { color: $disabled; }
QMenu::separator { height: 1px; background: $line; margin: 5px 8px; }
QToolTip { background: $popup; color: $text; border: 1px solid $line; }
""")
_ROLES = {
    QPalette.ColorRole.Window: "table",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "popup",
    QPalette.ColorRole.AlternateBase: "panel",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Button: "raised",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on-accent",
    QPalette.ColorRole.Link: "accent",
}


def apply_style(app: QApplication, theme: str = "dark", text_scale: float = 1.0) -> None:
    use_theme(theme)
    app.setStyle("Fusion")
    palette = QPalette(colour("raised"), colour("table"))
    for role, name in _ROLES.items():
        palette.setColor(role, colour(name))
        if name == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, role, colour("disabled"))
    app.setPalette(palette)
    app.setFont(QFont(font_family()))
    sizes = {"size": round(15 * text_scale), "title": round(26 * text_scale), "control": round(28 * text_scale)}
    icons = (bundled("resources") / "icons").as_posix()
    app.setStyleSheet(
        _SHEET.substitute(
            {role.replace("-", "_"): value for role, value in THEMES[theme].items()}, **sizes, icons=icons
        )
    )
