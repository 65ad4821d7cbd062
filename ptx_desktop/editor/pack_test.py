"""“Test this pack”: quick games in the worker, and a list of what looks like a slip."""

from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from ptx_desktop.editor.dialogs import ClosingButtons, lay_out, listing_faults
from ptx_desktop.jobs.pack_trial import Trial, play_trial, trial_modes, trial_slips
from ptx_desktop.look.background import Background
from ptx_desktop.look.layouts import Stretch
from ptx_desktop.look.widgets import add_keys, button, label, sentence_list
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.slips import Slip, SlipKind, find_slips
from ptx_desktop.storage.profile.editing import dismissed_slips, keep_dismissed
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.slips import slip_text

_FIELDS: Final[dict[SlipKind, str]] = {
    "number": "number",
    "colours": "colours",
    "edge": "colours",
    "white": "white_heat",
    "black": "black_heat",
    "some-black": "black_heat",
    "impacts": "impacts",
    "impact": "impacts",
    "no-effect": "impacts",
    "surge": "surge",
    "no-surge": "surge",
    "ability": "ability",
}


def _key(slip: Slip) -> str:
    return "|".join(map(str, slip))


class PackTestDialog(QDialog):
    """It is accepted to go to the marked slip."""

    def __init__(self, parent: QWidget, pack: Pack, folder: Path) -> None:
        super().__init__(parent)
        self._pack, self._modes = pack, trial_modes(pack)
        self._trials: list[Trial] = []
        self._folder, self._dismissed = folder, dismissed_slips(folder)
        self._found: list[Slip] = []
        self._slips: list[Slip] = []  # those on the list
        self.status = label("")
        self.progress = QProgressBar(textVisible=False, maximum=len(self._modes))
        self.progress.setFixedHeight(8)
        self.progress.setAccessibleName(_("Test games"))
        self.list = sentence_list(_("Possible slips"))
        self.list.setAlternatingRowColors(True)
        self.list.itemDoubleClicked.connect(self.accept)
        self._buttons = ClosingButtons(self, _("Go there"))
        self.dismiss = button(_("Dismiss"), self._dismiss)
        self.bring_back = button("", lambda: self._keep(set()))
        self._buttons.insertWidget(0, self.dismiss)
        self._buttons.insertWidget(1, self.bring_back)
        add_keys(self, self.dismiss.click, "Del")
        lay_out(self, _("Test this pack"), self.status, self.progress, Stretch(self.list), self._buttons)
        self.resize(780, 460)
        self._worker = Background(self)
        self.finished.connect(self._worker.close)
        for seed, options in enumerate(self._modes):
            self._worker.submit(partial(play_trial, pack, options, seed), self._played, self._failed)
        self._add(find_slips(pack))

    def _played(self, trial: Trial) -> None:
        self._trials.append(trial)
        self._add([] if self._worker.busy else trial_slips(self._pack, self._trials))

    def _failed(self, error: BaseException) -> None:
        self._worker.close()
        self._add([])
        self.status.setText(_("A test game broke off ({cause}).").format(cause=repr(error)))

    def _dismiss(self) -> None:
        self._keep(self._dismissed | {_key(self._slips[self.list.currentRow()])})

    def _keep(self, dismissed: set[str]) -> None:
        with listing_faults(self, _("That could not be saved")):
            keep_dismissed(self._folder, dismissed)
            self._dismissed = dismissed
        self._add([])
        self.list.setFocus()

    def _add(self, slips: list[Slip]) -> None:
        self._found += slips
        shown = [slip for slip in self._found if _key(slip) not in self._dismissed]
        if shown != self._slips:
            self._slips, marked = shown, max(0, self.list.currentRow())
            self.list.clear()
            self.list.addItems([slip_text(slip, self._pack) for slip in shown])
            self.list.setCurrentRow(min(marked, len(shown) - 1))
        hidden = len(self._found) - len(shown)
        self.dismiss.setEnabled(bool(shown))
        self.bring_back.setText(_("Bring back the dismissed ({count})").format(count=hidden))
        self.bring_back.setVisible(hidden > 0)
        self.progress.setValue(len(self._trials))
        self.progress.setVisible(bool(self._modes))
        self._buttons.accept.setEnabled(bool(self._slips))
        self._buttons.cancel.setText(_("Cancel") if self._worker.busy else _("Close"))
        self.status.setText(f"{self._games()} {self._verdict()}")
        self.list.setAccessibleDescription(self.status.text())

    def _games(self) -> str:
        if not self._modes:
            return _("The pack has too few ideas for a test game.")
        if self._worker.busy:
            return _("Playing game {number} of {total}…").format(number=len(self._trials) + 1, total=len(self._modes))
        finished = sum(trial.finished for trial in self._trials)
        return _("Games played to their end: {finished} of {total}.").format(finished=finished, total=len(self._modes))

    def _verdict(self) -> str:
        if not (count := len(self._slips)):
            return "" if self._worker.busy else _("Nothing looks like a slip.")
        form = ngettext("{count} thing looks like a slip.", "{count} things look like slips.", count)
        return form.format(count=count)

    def place_in(self, draft: Draft) -> Fault:
        """Where the marked slip is, in the form that the editor goes to."""
        slip = self._slips[self.list.currentRow()]
        if slip.card:
            entry = draft.verdict.cards.index(self._pack.card[slip.card])
            return Fault("bad-value", table="card", entry=entry, field=_FIELDS.get(slip.kind, "name"))
        if slip.problem:
            return Fault("bad-value", table="problem", entry=list(self._pack.problem).index(slip.problem), field="name")
        return Fault("bad-value", table="space", entry=0, field="name")
