"""What the system gives the app, and what the app hands on."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QMessageBox, QWidget

from ptx_desktop.app import application
from ptx_desktop.look.widgets import ask, show_message
from tests.app.windows import answer


def test_qt_is_given_the_arguments_and_a_file_open_event_is_passed_on():
    """On macOS Qt drops the file-open events that only repeat its arguments."""
    script = """
import json
from PySide6.QtGui import QFileOpenEvent
from ptx_desktop.app.application import Application
app, opened = Application(), []
app.file_opened.connect(lambda path: opened.append(path.name))
app.sendEvent(app, QFileOpenEvent("clicked.ptxsave"))
print(json.dumps([app.arguments()[-1], opened]))
"""
    done = subprocess.run([sys.executable, "-c", script, "typed.ptxsave"], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == ["typed.ptxsave", ["clicked.ptxsave"]]


OURS = {"LD_LIBRARY_PATH": "/app/_internal", "QT_PLUGIN_PATH": "/app/plugins", "QML2_IMPORT_PATH": "/app/qml"}
AFRESH = {"PYINSTALLER_RESET_ENVIRONMENT": "1"}


@pytest.mark.parametrize(
    ("frozen", "before", "after"),
    [
        (True, OURS, AFRESH),
        (True, OURS | {"LD_LIBRARY_PATH_ORIG": "/opt/lib"}, AFRESH | {"LD_LIBRARY_PATH": "/opt/lib"}),
        (False, OURS, OURS),
    ],
)
def test_other_programs_do_not_get_the_frozen_builds_libraries(monkeypatch, frozen, before, after):
    monkeypatch.setattr(application, "sys", SimpleNamespace(platform="linux", frozen=frozen))
    monkeypatch.setattr(os, "environ", dict(before))
    application.restore_environment()
    restored = os.environ
    monkeypatch.undo()
    assert restored == after


def test_no_message_depends_on_its_title(qtbot):
    """macOS does not show it."""
    parent = QWidget()
    qtbot.addWidget(parent)
    asked = answer("Delete")
    assert ask(parent, "Delete <b>it</b>?", "This cannot be undone.", "Delete")
    assert asked == ["Delete <b>it</b>?\n\nThis cannot be undone."]
    show_message(parent, "It could not be saved", "The disk is full.")
    (box,) = (box for box in parent.findChildren(QMessageBox) if box.isVisible())
    assert box.text() == "It could not be saved\n\nThe disk is full."
    box.close()
