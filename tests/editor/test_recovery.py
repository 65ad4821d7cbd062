"""Unsaved edits outlive the program, and two editors lose none of each other's."""

import subprocess
import sys
from pathlib import Path

import pytest

from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.folder import read_pack
from ptx_desktop.storage.packs.library import delete_pack
from ptx_desktop.storage.packs.recovery import DraftFile, has_left_draft
from tests.editor.desk import push

TYPIST = """
import sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from ptx_desktop.editor.window import EditorWindow

app = QApplication([])
window = EditorWindow()
window.bench.open(Path(sys.argv[1]))
QTest.keyClicks(window.cards.form.inputs["name"], "Sky ")
QTest.keyClicks(window.cards.form.inputs["impacts"], "groth + ")
app.exec()
"""


def drafts(home):
    return list(home.glob("drafts/*/*.json"))


def leave_behind(folder, name):
    draft, file = Draft(folder), DraftFile.new(folder)
    draft.set("card", 0, "name", name)
    file.write(draft.edits())
    file.release()


def test_edits_with_faults_are_offered_back_after_a_kill(open_editor, mine, home, qtbot):
    typist = subprocess.Popen([sys.executable, "-c", TYPIST, mine.folder], cwd=Path(__file__).parents[2])
    try:
        qtbot.waitUntil(lambda: bool(drafts(home)), timeout=60_000)
        assert not has_left_draft(mine.folder)
    finally:
        typist.kill()
        typist.wait()
    qtbot.waitUntil(lambda: has_left_draft(mine.folder))  # Windows frees a lock a moment after its process ends
    desk = open_editor()
    desk.press("Space")
    assert desk.cards.form.inputs["name"].text() == "Sky Farms"
    assert "groth" in desk.cards.form.errors["impacts"].text()
    assert not desk.window.offer.isVisible()
    desk.retype(desk.cards.form.inputs["impacts"], "")
    assert desk.saved().card[1].name == "Sky Farms"
    assert not list(home.glob("drafts/*/*"))


def test_an_offer_stays_until_it_is_answered(open_editor, mine, home):
    leave_behind(mine.folder, "Barns")
    open_editor().press("Ctrl+W")
    desk = open_editor()
    assert not open_editor(mine.folder).window.offer.isVisible()
    desk.click(desk.window.offer.discard_button)
    assert (desk.cards.form.inputs["name"].text(), drafts(home)) == ("Farms", [])


def test_discarded_changes_are_not_offered(desk, home):
    desk.retype(desk.cards.form.inputs["name"], "Barns")
    desk.qtbot.waitUntil(lambda: bool(drafts(home)))
    desk.press("Ctrl+W", push("Discard the changes"))
    assert not drafts(home)


def test_a_deleted_pack_takes_its_drafts_along(open_editor, mine, home):
    leave_behind(mine.folder, "Barns")
    leave_behind(mine.folder, "Byres")
    desk = open_editor()
    desk.do(desk.window.header.delete_action.trigger, push("Delete the pack"))
    assert not drafts(home)


@pytest.mark.parametrize("content", ["", "{}", '{"name": "A", "base": "", "tables": {"card": [3]}}'])
def test_a_damaged_draft_is_left_alone(mine, home, content):
    leave_behind(mine.folder, "Barns")
    drafts(home)[0].write_text(content)
    assert not has_left_draft(mine.folder)
    assert drafts(home)


def test_a_draft_that_cannot_be_kept_says_so(desk, home):
    (home / "drafts").write_text("a file where the folder would go")
    desk.retype(desk.cards.form.inputs["name"], "Barns")
    desk.qtbot.waitUntil(lambda: "no draft is kept" in desk.window.footer.status.text())


def test_saving_over_another_editors_save_asks_and_keeps_it(open_editor, mine):
    leave_behind(mine.folder, "Barns")
    other = Draft(mine.folder)
    other.set("card", 0, "name", "Theirs")
    other.save()
    desk = open_editor()
    desk.click(desk.window.offer.restore_button)
    desk.press("Ctrl+S", push("Cancel"))
    assert read_pack(mine.folder).card[1].name == "Theirs"
    desk.press("Ctrl+S", push("Save mine"))
    assert read_pack(mine.folder).card[1].name == "Barns"
    assert "Theirs" in (mine.folder / "backups/1/cards.toml").read_text("utf-8")


def test_a_pack_deleted_elsewhere_can_still_be_saved(desk, mine):
    desk.retype(desk.cards.form.inputs["name"], "Barns")
    delete_pack(mine.folder)
    desk.press("Ctrl+S", push("Save mine"))
    assert read_pack(mine.folder).card[1].name == "Barns"
