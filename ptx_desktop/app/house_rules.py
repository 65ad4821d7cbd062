"""The house rules of a game, to be read before it and at the table."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from ptx_desktop.look.layouts import Margins, Stretch, column, row
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.look.widgets import button, label
from ptx_desktop.rules.state import Options
from ptx_desktop.wording.changes import house_rule_lines, house_rules, house_rules_title
from ptx_desktop.wording.language import _

_WIDTH: Final = 760


class RuleList(QWidget):
    """Each rule beside its name."""

    def __init__(self) -> None:
        super().__init__()
        self._form = QFormLayout(self, horizontalSpacing=14, verticalSpacing=10)
        self._form.setContentsMargins(0, 0, 0, 0)

    def show_game(self, options: Options) -> None:
        while self._form.rowCount():
            self._form.removeRow(0)
        for name, sentence in house_rules(options):
            parts = label(name, "term", wraps=False), TermLabel(sentence, edition=options.edition)
            for part in parts:
                part.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._form.addRow(*parts)
        self.setAccessibleDescription(" ".join(house_rule_lines(options)))


def show_house_rules(parent: QWidget, options: Options) -> None:
    dialog, rules = QDialog(parent), RuleList()
    rules.show_game(options)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(house_rules_title(options))
    dialog.setAccessibleDescription(rules.accessibleDescription())
    close = button(_("Close"), dialog.accept, primary=True)
    close.setDefault(True)
    foot = row(Stretch(label(_("All else is as in the rulebook's solo game."), "muted")), close)
    heading = label(dialog.windowTitle(), "title")
    dialog.setLayout(column(heading, rules, Stretch(), foot, spacing=14, margins=Margins(22, 16, 22, 16)))
    dialog.resize(_WIDTH, dialog.heightForWidth(_WIDTH))
    dialog.open()
