"""Gives ordinary widgets the table's look."""

from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from ptx_desktop.bundled import bundled
from ptx_desktop.look.art.palettes import mix
from ptx_desktop.look.canvas import font_family
from ptx_desktop.look.theme import THEMES, colour, use_theme

_SHEET = Template("""
QWidget { font-size: ${size}px; }
QLabel[role="title"] { font-size: ${title}px; font-weight: 600; }
QLabel[role="heading"] { font-weight: 600; color: $muted; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="error"] { color: $danger; }
QLabel[role="printed"] { font-size: ${large}px; font-weight: 600; color: $cream; }
QFrame[role="panel"] { background: $panel; border: 1px solid $line; border-radius: 12px; }
QFrame[role="glass"] { background: $glass; border: 1px solid $line; border-radius: 16px; }
QFrame[role="meaning"] { background: $popup; border: 2px solid $accent; border-radius: 12px; }
QLabel[role="term"] { font-size: ${large}px; font-weight: 600; }
QDialog { background: qlineargradient(x1: 0, y1: 0, x2: 0.3, y2: 1, stop: 0 $dawn, stop: 0.6 $panel); }
QMessageBox QLabel { margin: 6px 4px; }
QPushButton, QToolButton {
    background: $raised_lit; color: $text; border: 2px solid transparent; border-radius: 9px;
    padding: 6px 14px; font-weight: 600; outline: none;
}
QPushButton[quiet="true"] { background: $glass; }
QPushButton:hover, QToolButton:hover { background: $raised_hover; }
QPushButton:pressed, QToolButton:pressed { background: $raised; }
QFileDialog QToolButton { padding: 3px; background: $muted; }
QPushButton:checked { border-color: $accent; color: $accent; }
QPushButton[primary="true"] { background: $accent_lit; color: $on_accent; }
QPushButton[primary="true"]:hover { background: $accent_hover; }
QPushButton[primary="true"]:pressed { background: $accent; }
QPushButton:focus, QToolButton:focus { border-color: $text; }
QPushButton:disabled, QToolButton:disabled { background: transparent; border-color: $raised; color: $disabled; }
QLineEdit, QPlainTextEdit, QTextBrowser, QAbstractItemView {
    background: $popup; border: 1px solid $line; border-radius: 8px; padding: 4px;
    selection-background-color: $accent; selection-color: $on_accent;
}
QLineEdit:focus, QPlainTextEdit:focus, QTextBrowser:focus, QAbstractItemView:focus { border-color: $accent; }
QComboBox, QSpinBox { min-height: ${control}px; }
QComboBox {
    background: $raised_lit; border: 1px solid transparent; border-radius: 8px; padding: 0 8px; combobox-popup: 0;
}
QComboBox:hover { border-color: $line; }
QComboBox:focus { border-color: $accent; }
QComboBox:disabled { background: transparent; border-color: $raised; }
QComboBox::drop-down { border: none; width: 26px; }
QComboBox::down-arrow { image: url("$icons/chevron.svg"); width: 14px; height: 14px; }
QSpinBox { background: $popup; border: 1px solid $line; border-radius: 8px; padding: 0 4px; }
QSpinBox:focus { border-color: $accent; }
QSpinBox::up-button, QSpinBox::down-button { border: none; width: 24px; }
QSpinBox::up-arrow { image: url("$icons/chevron-up.svg"); width: 12px; height: 12px; }
QSpinBox::down-arrow { image: url("$icons/chevron.svg"); width: 12px; height: 12px; }
QLineEdit:disabled, QSpinBox:disabled, QComboBox:disabled { color: $muted; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $line; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 8px; }
QScrollBar::handle:vertical { min-height: 30px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QHeaderView { border: none; padding: 0; }
QTabWidget::pane { border: none; }
QTabBar { outline: none; }
QTabBar::tab { color: $muted; font-weight: 600; padding: 7px 16px; border-bottom: 3px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-color: $accent; }
QTabBar::tab:selected:focus { background: $raised; }
.QSlider:horizontal { min-height: 24px; }
.QSlider::groove:horizontal { height: 6px; background: $line; border-radius: 3px; }
.QSlider::sub-page:horizontal { background: $accent; border-radius: 3px; }
.QSlider::handle:horizontal {
    width: 14px; margin: -7px 0; background: $accent; border: 3px solid $panel; border-radius: 10px;
}
.QSlider::handle:horizontal:focus { border-color: $text; }
.QSlider::handle:horizontal:disabled, .QSlider::sub-page:horizontal:disabled { background: $disabled; }
QProgressBar { background: $raised; border: none; border-radius: 4px; }
QProgressBar::chunk { background: $accent; border-radius: 4px; }
QCheckBox::indicator { width: 14px; height: 14px; border: 2px solid $muted; border-radius: 4px; }
QCheckBox::indicator:checked { background: $tick; border-color: $tick; image: url("$icons/tick.svg"); }
QCheckBox:focus { color: $accent; }
QCheckBox[role="printed"] { color: $cream; }
QCheckBox[role="printed"]:focus { color: $cream; text-decoration: underline; }
QCheckBox[role="printed"]::indicator { border-color: $cream; }
QMenu { background: $panel; border: 1px solid $line; padding: 6px; }
QMenu::item { padding: 7px 26px 7px 16px; border-radius: 6px; }
QMenu::item:selected { background: $raised; }
QMenu::item:disabled { color: $disabled; }
QMenu::separator { height: 1px; background: $line; margin: 5px 8px; }
QToolTip { background: $popup; color: $text; border: 1px solid $line; }
""")
_GROWN_SHEET = Template("""
QWidget { font-size: ${size}px; }
QLabel[role="title"] { font-size: ${title}px; }
QLabel[role="printed"] { font-size: ${large}px; }
QFrame[role="glass"] { padding: ${margin}px; }
QPushButton { padding: ${above}px ${beside}px; }
QComboBox { min-height: ${control}px; }
QCheckBox::indicator { width: ${beside}px; height: ${beside}px; }
""")
_SIZES = {"size": 15, "large": 17, "title": 26, "control": 28}
_GLASS_OPACITY = 0.95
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


def _lit(role: str, top: float, bottom: float) -> str:
    """A surface lit from above: its colour with these shares of white."""
    first, last = (mix(colour(role), colour("white"), share).name() for share in (top, bottom))
    return f"qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 {first}, stop: 1 {last})"


def grown_sheet(text_size: int, growth: float) -> str:
    """For a screen whose text and controls are so many times their usual size."""
    sizes = {name: size * text_size / _SIZES["size"] for name, size in _SIZES.items()}
    sizes |= {"margin": 10, "above": 6, "beside": 14}
    return _GROWN_SHEET.substitute({name: round(size * growth) for name, size in sizes.items()})


def apply_style(app: QApplication, theme: str = "dark", text_scale: float = 1.0) -> None:
    use_theme(theme)
    palette = QPalette(colour("raised"), colour("table"))
    for role, name in _ROLES.items():
        palette.setColor(role, colour(name))
        if name == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, role, colour("disabled"))
    app.setPalette(palette)
    app.setFont(QFont(font_family()))
    values = {role.replace("-", "_"): value for role, value in THEMES[theme].items()}
    values |= {name: str(round(size * text_scale)) for name, size in _SIZES.items()}
    values["glass"] = colour("panel", _GLASS_OPACITY).name(QColor.NameFormat.HexArgb)
    values["dawn"] = mix(colour("panel"), colour("thinker"), 0.18).name()
    for name in ("raised", "accent"):
        values |= {f"{name}_lit": _lit(name, 0.07, 0), f"{name}_hover": _lit(name, 0.17, 0.1)}
    app.setStyleSheet(_SHEET.substitute(values, icons=(bundled("resources") / "icons").as_posix()))
