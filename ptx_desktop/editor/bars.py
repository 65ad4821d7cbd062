"""The rows above and below the editor's pages. Each shows the workbench as it is when asked to `refresh`."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QCheckBox, QFrame, QMenu, QProgressBar, QPushButton, QWidget

from ptx_desktop.editor.commands import PackCommands
from ptx_desktop.editor.form import Choice
from ptx_desktop.editor.sharing import Sharing
from ptx_desktop.editor.workbench import Workbench
from ptx_desktop.look.layouts import PAGE_MARGINS, Spacing, Stretch, row
from ptx_desktop.look.widgets import button, icon, label, time_text
from ptx_desktop.rules.setup import ideas_needed
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.fill import entered
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.verdict import PackVerdict
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.language import _, ngettext, pack_text
from ptx_desktop.wording.names import listed


class Header(QWidget):
    """The choice of pack, and its commands."""

    def __init__(
        self,
        bench: Workbench,
        commands: PackCommands,
        sharing: Sharing,
        undo: Callable[[], None],
        redo: Callable[[], None],
    ) -> None:
        super().__init__()
        self._bench, self._commands = bench, commands
        self.pack_choice = Choice({})
        self.pack_choice.setMinimumContentsLength(10)
        self.pack_choice.setMaximumWidth(self.fontMetrics().height() * 15)
        self.pack_choice.setAccessibleName(_("Pack"))
        self.pack_choice.activated.connect(self._pack_chosen)
        self.new_button = button(_("New pack…"), commands.start_box)
        self.copy_button = button(_("Make my own copy…"), commands.copy, tip=_("Ctrl+Shift+N"))
        self.menu = QMenu(self)
        self.import_action = self._action(_("Import a spreadsheet…"), commands.import_sheet, "Ctrl+I")
        self.export_action = self._action(_("Export a spreadsheet…"), commands.export_sheet)
        # On Linux a text field takes Ctrl+E for itself.
        self.export_action.setShortcuts(QKeySequence.listFromString("Ctrl+Shift+S; Ctrl+E"))
        self.menu.addSeparator()
        self._action(_("Import a pack file…"), sharing.choose_pack, "Ctrl+Shift+I")
        self.share_action = self._action(_("Export the pack as one file…"), sharing.export_pack, "Ctrl+Shift+E")
        self.menu.addSeparator()
        self.rename_action = self._action(_("Rename the pack…"), commands.rename)
        self.folder_action = self._action(_("Open the pack’s folder"), commands.open_folder)
        self._action(_("Read the pack’s files again"), commands.reload, "F5")
        self.delete_action = self._action(_("Delete the pack…"), commands.delete)
        more = QPushButton(_("More"))
        more.setMenu(self.menu)
        self._read_only = label(_("The bundled pack cannot be changed. Your own copy can."), "muted")
        self._read_only.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.undo_button = button(_("Undo"), undo)
        self.redo_button = button(_("Redo"), redo)
        self.save_button = button(_("Save"), commands.save, primary=True, tip=_("Ctrl+S"))
        title = label(_("Cards and packs"), "title", wraps=False)
        packs = (Stretch(self.pack_choice), self.new_button, self.copy_button, more)
        edits = (self.undo_button, self.redo_button, self.save_button)
        self.setLayout(row(title, Spacing(12), *packs, Stretch(share=0), *edits, Stretch(self._read_only)))
        bench.listed.connect(self._list_packs)

    def _action(self, text: str, act: Callable[[], object], keys: str = "") -> QAction:
        action = self.menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        return action

    def _list_packs(self) -> None:
        self.pack_choice.clear()
        for installed in self._bench.packs:
            name = pack_text(installed.pack, installed.name) if installed.pack else ""
            self.pack_choice.addItem(name or _("{name} (has faults)").format(name=installed.name))
        self.pack_choice.setCurrentIndex(self._bench.at)

    def _pack_chosen(self, at: int) -> None:
        folder = self._bench.packs[at].folder
        if at != self._bench.at and self._commands.settle():
            self._bench.open(folder)
        self.pack_choice.setCurrentIndex(self._bench.at)

    def refresh(self) -> None:
        bench, draft = self._bench, self._bench.draft
        for widget in (self.undo_button, self.redo_button, self.save_button):
            widget.setVisible(bench.editable)
        self.undo_button.setEnabled(draft is not None and draft.can_undo)
        self.redo_button.setEnabled(draft is not None and draft.can_redo)
        self.save_button.setEnabled(bench.editable)
        self._read_only.setVisible(bench.installed.bundled)
        for control in (self.copy_button, self.import_action, self.export_action, self.share_action):
            control.setEnabled(draft is not None)
        self.rename_action.setEnabled(bench.editable)
        self.folder_action.setEnabled(not bench.installed.bundled)
        self.delete_action.setEnabled(not bench.installed.bundled)
        if draft and bench.installed.pack:
            self.pack_choice.setItemText(bench.at, pack_text(bench.installed.pack, draft.name))


class LeftChanges(QFrame):
    """Changes that an earlier run left unsaved."""

    def __init__(self, bench: Workbench, commands: PackCommands) -> None:
        super().__init__()
        self._bench = bench
        self.setProperty("role", "panel")
        self._text = label("")
        self.restore_button = button(_("Restore the changes"), commands.restore, primary=True)
        self.discard_button = button(_("Discard the changes"), bench.discard_left)
        self.setLayout(row(Stretch(self._text), self.restore_button, self.discard_button, margins=PAGE_MARGINS))

    def refresh(self) -> None:
        left = self._bench.left
        self.setVisible(left is not None)
        if left:
            when = time_text(left.written)
            self._text.setText(_("This pack has changes from {when} that were never saved.").format(when=when))
            for choice in (self.restore_button, self.discard_button):
                choice.setAccessibleDescription(self._text.text())


class Footer(QWidget):
    """How much of the box is entered, what the pack can play, whether it is saved, and its faults."""

    def __init__(self, bench: Workbench, commands: PackCommands) -> None:
        super().__init__()
        self._bench = bench
        self._news = ""
        self._news_verdict: PackVerdict | None = None  # of the draft as it was when the news came
        self.modes = label("", "muted")
        self.progress = QProgressBar(textVisible=False, maximum=len(bundled_pack().cards))
        self.progress.setFixedSize(90, 8)
        self.progress.setAccessibleName(_("Cards entered"))
        self.fill = QCheckBox(_("Fill with bundled cards"))
        self.fill.clicked.connect(self._set_fill)
        self.status = label("", "muted")
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.faults_button = button("", commands.show_faults, tip=_("F8"))
        self.faults_button.setIcon(icon("exclamation-thick", "white", "barrier-line"))
        self.play_button = button(_("Play"), commands.play, primary=True, tip=_("Ctrl+P"))
        self.test_button = button(_("Test this pack"), commands.test, tip=_("Ctrl+T"))
        self.start_button = button(_("Enter the cards in my box…"), commands.start_box, primary=True)
        buttons = (self.test_button, self.play_button, self.start_button)
        texts = (Stretch(self.modes, 3), Stretch(self.status, 2))
        layout = row(self.fill, self.progress, *texts, self.faults_button, *buttons)
        layout.addStrut(max(self.faults_button.sizeHint().height(), 2 * self.status.fontMetrics().lineSpacing() + 2))
        self.setLayout(layout)
        commands.reported.connect(self._show_news)
        bench.opened.connect(lambda: self._show_news(""))

    def _set_fill(self, fill: bool) -> None:
        if self._bench.draft:
            self._bench.draft.set_fill(fill)

    def _show_news(self, news: str) -> None:
        """It stays until the next change."""
        self._news, self._news_verdict = news, self._bench.draft.verdict if self._bench.draft else None
        self.refresh()

    def refresh(self) -> None:
        draft = self._bench.draft
        if draft and draft.verdict is not self._news_verdict:
            self._news = ""
        self._show_box()
        # News keeps to two lines, since a third would move every button above it.
        news = f"{self._state()} · {self._news}" if self._news and self._bench.unsaved else self._news
        short = self.status.fontMetrics().elidedText(news, Qt.TextElideMode.ElideMiddle, self.status.width() * 3 // 2)
        self.status.setText(short or self._state())
        self.status.setToolTip("" if short == news else f"<p>{escape(news)}</p>")
        self.status.setAccessibleDescription(news)
        count = len(draft.verdict.faults) if draft else 0
        self.faults_button.setVisible(count > 0)
        self.faults_button.setText(ngettext("{count} fault", "{count} faults", count).format(count=count))

    def _show_box(self) -> None:
        draft, sentences = self._bench.draft, []
        for widget in (self.fill, self.progress, self.test_button, self.play_button):
            widget.setVisible(self._bench.editable)
        self.start_button.setVisible(self._bench.installed.bundled)
        if draft and self._bench.editable:
            box, own = bundled_pack(), entered(draft.verdict.pack, bundled_pack())
            self.fill.setChecked(draft.fill)
            self.progress.setValue(min(own.total(), len(box.cards)))
            text = _("Entered: {ideas} of {all_ideas} ideas, {points} of {all_points} tipping points.")
            ideas, points = len(box.numbers("idea")), len(box.numbers("tipping-point"))
            sentences.append(
                text.format(ideas=own["idea"], all_ideas=ideas, points=own["tipping-point"], all_points=points)
            )
        if draft and not draft.fill:
            sentences.append(modes_sentence(len(draft.verdict.pack.numbers("idea"))))
        self.modes.setText(" ".join(sentences))

    def _state(self) -> str:
        if error := self._bench.keeping_error:
            return _("Unsaved changes, of which no draft is kept. {cause}").format(cause=fault_cause(error.fault))
        if self._bench.unsaved:
            return _("Unsaved changes")
        return _("Saved") if self._bench.editable else ""


def modes_sentence(ideas: int) -> str:
    modes = {
        _("two players"): Options(2),
        _("three players"): Options(3),
        _("four players"): Options(4),
        _("hard solo"): Options(1, "hard"),
        _("easy solo"): Options(1, "easy"),
    }
    short = [
        _("{mode} ({needed})").format(mode=mode, needed=ideas_needed(options))
        for mode, options in modes.items()
        if ideas < ideas_needed(options)
    ]
    if not short:
        return ngettext("{count} idea: enough for every mode.", "{count} ideas: enough for every mode.", ideas).format(
            count=ideas
        )
    form = ngettext("{count} idea: too few for {modes}.", "{count} ideas: too few for {modes}.", ideas)
    return form.format(count=ideas, modes=listed(short))
