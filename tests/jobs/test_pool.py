"""The process pool."""

import multiprocessing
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


def children():
    return {child.pid: child for child in multiprocessing.active_children()}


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


def test_one_process_serves_every_job_and_ends_on_closing(pool):
    process = ask(pool, os.getpid)
    assert process == ask(pool, os.getpid) != os.getpid()
    assert process in children()
    pool.close()
    until(lambda: process not in children())


def test_a_bot_chooses_the_same_there_as_here(pool):
    seen = view(new_game(bundled_pack(), Options(), 1), 0)
    assert ask(pool, choose, "adept", seen, 7) == choose("adept", seen, 7)


def test_closing_ends_a_running_job_and_delays_no_later_one(pool, tmp_path):
    process = ask(pool, os.getpid)
    for _ in range(5):
        pool.submit(touch_and_hang, tmp_path / "begun")
    until((tmp_path / "begun").exists)
    pool.close()
    assert ask(pool, abs, -9) == 9
    until(lambda: process not in children())


def test_errors_come_back(pool):
    with pytest.raises(ZeroDivisionError):
        ask(pool, operator.truediv, 1, 0)
    with pytest.raises(TypeError, match="pickle"):
        ask(pool, abs, threading.Lock())
    assert ask(pool, abs, -1) == 1


def test_a_process_that_dies_fails_its_job_and_is_replaced(pool):
    with pytest.raises(BrokenExecutor):
        ask(pool, os._exit, 1)
    assert ask(pool, abs, -1) == 1


def test_a_process_that_cannot_start_fails_its_job(pool, monkeypatch):
    def refuse(process):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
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
import os
if __name__ != "__main__":
    os._exit(1)
from concurrent.futures import BrokenExecutor
from ptx_desktop.jobs.pool import Pool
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
if __name__ == "__main__":
    begun = pathlib.Path(__file__).with_name("begun")
    pool = Pool()
    pool.submit(touch_and_hang, begun)
    while not begun.exists():
        time.sleep(0.01)
    os._exit(3)
"""
    assert run_program(tmp_path, program).returncode == 3
