"""Screens scaled by the system. Qt reads the scale once, so each runs in a process of its own."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
from types import SimpleNamespace
from PySide6.QtWidgets import QApplication
app = QApplication([])
from tests.table.driver import open_table
from tests.table.scripted import CUBE, space
hand = open_table(SimpleNamespace(addWidget=id), {}, size=(1280, 720))
hand.view.set_zoom(1.5)
hand.pick_up(CUBE)
point = hand.move_to(space("debris"))
carried = hand.table.stage.carried
drift = (hand.view.mapFromScene(carried.center()) - point).manhattanLength()
width = hand.view.grab().width()
hand.drop_on(point)
print(width, drift <= 3, *hand.state.employees)
"""


@pytest.mark.parametrize("scale", [1.25, 1.5, 2])
def test_a_drag_lands_and_the_table_is_drawn_at_full_resolution(scale, pytestconfig):
    environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT], env=environment, cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    assert run.stdout.split() == [str(round(1280 * scale)), "True", "debris"], run.stderr
