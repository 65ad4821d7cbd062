"""The process that bots think in."""

import multiprocessing
import operator
import os
import subprocess
import sys
import threading
import time

import pytest

from ptx_desktop.bots.levels import choose
from ptx_desktop.jobs.worker import Thinker
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.jobs.jobs import die_in_a_child, touch_and_hang

NEVER = 60  # seconds after which a wait has hung


def until(condition):
    deadline = time.monotonic() + NEVER
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def workers():
    return [child for child in multiprocessing.active_children() if child.name == "ptx-thinker"]


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def ask(thinker, *job):
    thinker.submit(*job)
    return until(thinker.poll)


def test_one_process_starts_when_needed_serves_every_job_and_ends_on_closing(thinker):
    others = workers()
    assert (thinker.poll(), thinker.busy) == (None, False)
    process = ask(thinker, os.getpid).value
    assert process == ask(thinker, os.getpid).value != os.getpid()
    assert (thinker.poll(), thinker.busy) == (None, False)
    assert len(workers()) == len(others) + 1
    thinker.close()
    assert process not in [worker.pid for worker in workers()]


def test_a_bot_chooses_the_same_there_as_here(thinker):
    seen = view(new_game(bundled_pack(), Options(), 1), 0)
    assert ask(thinker, choose, "adept", seen, 7).value == choose("adept", seen, 7)


def test_a_cancelled_job_neither_answers_nor_delays_the_next(thinker, tmp_path):
    thinker.submit(touch_and_hang, tmp_path / "begun")
    until((tmp_path / "begun").exists)
    assert thinker.busy
    thinker.cancel()
    assert (thinker.poll(), thinker.busy) == (None, False)
    for number in range(5):
        thinker.submit(abs, number)
    assert ask(thinker, abs, -9).value == 9


def test_errors_come_back_as_answers(thinker):
    assert isinstance(ask(thinker, operator.truediv, 1, 0).error, ZeroDivisionError)
    assert isinstance(ask(thinker, abs, threading.Lock()).error, TypeError)
    assert ask(thinker, abs, -1).value == 1


def test_a_killed_process_is_replaced(thinker):
    first = ask(thinker, os.getpid).value
    (process,) = [worker for worker in workers() if worker.pid == first]
    process.kill()
    assert ask(thinker, os.getpid).value not in (first, os.getpid(), None)


def test_a_job_that_kills_every_process_is_still_answered(thinker):
    assert ask(thinker, die_in_a_child, os.getpid()).value == "survived"


def test_the_process_does_not_outlive_a_program_that_crashes(tmp_path):
    script = f"""
import os, pathlib, time
from ptx_desktop.jobs.worker import Thinker
from tests.jobs.jobs import touch_and_hang
begun = pathlib.Path({str(tmp_path / "begun")!r})
thinker = Thinker()
thinker.submit(touch_and_hang, begun)
while not begun.exists():
    time.sleep(0.01)
os._exit(3)
"""
    # The worker inherits the output pipe, so this returns only once it too has gone.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=NEVER).returncode == 3
