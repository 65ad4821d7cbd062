"""The process pool."""

import operator
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing
from itertools import count, islice
from pathlib import Path

import pytest

from ptx_desktop.bots.levels import choose
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.jobs.jobs import NEVER, touch_and_hang


def until(condition):
    deadline = time.monotonic() + NEVER
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def pool():
    with closing(Pool()) as pool:
        yield pool


def ask(pool, *job):
    return pool.submit(*job).result(NEVER)


def run_program(tmp_path, text):
    """Its processes inherit the output pipe, so this returns only once they too have gone."""
    script = tmp_path / "program.py"
    script.write_text(text, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=NEVER, env=environment)


def test_one_process_serves_every_job_and_ends_on_closing(pool, children):
    assert ask(pool, os.getpid) == ask(pool, os.getpid) != os.getpid()
    assert len(children()) == 1
    pool.close()
    assert not children()


def test_a_bot_chooses_the_same_there_as_here(pool):
    seen = view(new_game(bundled_pack(), Options(), 1), 0)
    assert ask(pool, choose, "adept", seen, 7) == choose("adept", seen, 7)


def test_closing_ends_a_running_job_and_delays_no_later_one(pool, tmp_path, children):
    for _ in range(5):
        pool.submit(touch_and_hang, tmp_path / "begun")
    until((tmp_path / "begun").exists)
    (process,) = children()
    pool.close()
    assert ask(pool, abs, -9) == 9
    assert process not in children()


def test_errors_come_back(pool):
    with pytest.raises(ZeroDivisionError) as raised:
        ask(pool, operator.truediv, 1, 0)
    assert "Traceback" in str(raised.value.__cause__)
    with pytest.raises(TypeError, match="pickle"):
        ask(pool, threading.Lock)
    with pytest.raises(TypeError, match="pickle"):
        ask(pool, abs, threading.Lock())
    assert ask(pool, abs, -1) == 1


def test_what_a_job_prints_or_reads_does_not_disturb_its_answer(pool):
    assert ask(pool, os.write, 1, b"\n") == 1
    assert ask(pool, os.read, 0, 1) == b""
    assert ask(pool, bytes, bytes(range(256)) * 1000) == bytes(range(256)) * 1000


def test_a_process_that_dies_while_idle_fails_no_job(pool, children):
    ask(pool, abs, -1)
    children()[0].kill()
    until(lambda: not children())
    assert ask(pool, abs, -1) == 1


def test_a_process_that_dies_fails_its_job_and_is_replaced(pool):
    with pytest.raises(BrokenExecutor):
        ask(pool, os._exit, 1)
    assert ask(pool, abs, -1) == 1


def test_a_process_that_cannot_start_fails_its_job(pool, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(tmp_path / "missing"))
        with pytest.raises(BrokenExecutor):
            ask(pool, abs, -1)
    assert ask(pool, abs, -1) == 1


def test_map_answers_in_order_and_reads_only_a_little_ahead():
    numbers = count()
    with closing(Pool(2)) as pool:
        assert list(islice(pool.map(operator.neg, numbers), 200)) == [-number for number in range(200)]
    assert next(numbers) < 300


def test_a_process_that_dies_while_starting_fails_every_job_and_lets_the_program_end(tmp_path):
    program = """
from concurrent.futures import BrokenExecutor
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.jobs import child
child._START = ""
pool = Pool()
jobs = [pool.submit(len, bytes(200_000)) for _ in range(3)]  # each is more than a pipe holds
print([isinstance(job.exception(), BrokenExecutor) for job in jobs])
pool.close()
"""
    done = run_program(tmp_path, program)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, "[True, True, True]", "")


def test_the_process_does_not_outlive_a_program_that_crashes(tmp_path):
    program = """
import os, pathlib, time
from ptx_desktop.jobs.pool import Pool
from tests.jobs.jobs import touch_and_hang
begun = pathlib.Path(__file__).with_name("begun")
Pool().submit(touch_and_hang, begun)
while not begun.exists():
    time.sleep(0.01)
os._exit(3)
"""
    assert run_program(tmp_path, program).returncode == 3
