"""Jobs answered by a signal."""

import operator
import os
import threading
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest
import shiboken6
from PySide6.QtCore import QObject

from ptx_desktop.jobs.pool import Pool
from ptx_desktop.look.background import Background
from tests.jobs.jobs import NEVER, late, touch_and_hang

PATIENCE = NEVER * 1000


class Listener(QObject):
    def __init__(self, qtbot, pool=None):
        super().__init__()
        self._qtbot = qtbot
        self.heard = []
        self.background = Background(self, pool)

    def submit(self, function, *args):
        self.background.submit(partial(function, *args), self._hear, lambda error: self._hear(type(error)))

    def _hear(self, answer):
        assert threading.current_thread() is threading.main_thread()
        self.heard.append(answer)

    def wait(self):
        self._qtbot.waitUntil(lambda: not self.background.busy, timeout=PATIENCE)
        return self.heard


@pytest.fixture
def listener(qtbot):
    listener = Listener(qtbot, Pool(2))
    yield listener
    listener.background.close()


def test_answers_and_errors_arrive_in_order_and_unchanged(listener):
    listener.submit(late, 0.3, (1, 2))
    listener.submit(operator.truediv, 1, 0)
    listener.submit(late, 0, None)
    assert listener.wait() == [(1, 2), ZeroDivisionError, None]


def test_a_cancelled_job_neither_answers_nor_delays_the_next(listener, qtbot, tmp_path):
    listener.submit(touch_and_hang, tmp_path / "begun")
    listener.submit(abs, -1)
    qtbot.waitUntil((tmp_path / "begun").exists, timeout=PATIENCE)
    listener.background.cancel()
    assert not listener.background.busy
    listener.submit(abs, -9)
    assert listener.wait() == [9]


def test_cancelling_spares_the_jobs_of_another_that_shares_the_process(qtbot, tmp_path, children):
    pool = Pool()
    one, other = Listener(qtbot, pool), Listener(qtbot, pool)
    one.submit(touch_and_hang, tmp_path / "begun")
    other.submit(abs, -1)
    one.submit(touch_and_hang, tmp_path / "begun")
    qtbot.waitUntil((tmp_path / "begun").exists, timeout=PATIENCE)
    one.background.cancel()
    assert (other.wait(), one.heard, len(children())) == ([1], [], 1)
    pool.close()


def test_a_death_is_a_failure(listener):
    listener.submit(os._exit, 1)
    (error,) = listener.wait()
    assert issubclass(error, BrokenExecutor)


def test_the_process_survives_an_idle_cancel_and_ends_with_the_parent_object(qtbot, tmp_path, children):
    listener = Listener(qtbot)
    for _ in range(2):
        listener.submit(os.getpid)
        listener.wait()
        listener.background.cancel()
    first, second = listener.heard
    assert first == second
    listener.submit(touch_and_hang, tmp_path / "begun")
    shiboken6.delete(listener)
    qtbot.waitUntil(lambda: not children(), timeout=PATIENCE)
