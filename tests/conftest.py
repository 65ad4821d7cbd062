import gc
import os
from contextlib import suppress

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from ptx_desktop.jobs.child import Child
from ptx_desktop.sound.loudspeaker import loudspeaker
from ptx_desktop.wording.language import use_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the bots would set it, but a test may load numpy first


def pytest_collection_finish():
    """The program and the tests are never garbage, so the collector is spared walking them."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real user's settings, saves, packs and language."""
    folder = tmp_path / "ptx-home"
    monkeypatch.setenv("PTX_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    yield folder
    use_language("en")


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The orders that would have gone to the sound process. No test makes a noise."""
    orders = []
    monkeypatch.setattr(loudspeaker(), "send", orders.append)
    return orders


@pytest.fixture
def children(monkeypatch):
    """Lists the processes that have been started during the test, and are still running."""
    started, start = [], Child.__init__

    def noting(child, *args, **kwargs):
        start(child, *args, **kwargs)
        started.append(child.process)

    monkeypatch.setattr(Child, "__init__", noting)
    return lambda: [process for process in started if process.poll() is None]


@pytest.fixture
def symlink():
    """Makes a link, or skips the test. Windows refuses most users, and Wine makes none without saying so."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target, target_is_directory=target.is_dir())
        if not link.is_symlink():
            pytest.skip("symbolic links cannot be made here")

    return make


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_teardown():
    """Qt deletes a closed widget only from a running event loop, so each test's tables would stay in memory."""
    yield
    if QCoreApplication.instance():
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
