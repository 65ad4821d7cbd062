import errno
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from threading import Event

import pytest

from ptx_desktop.rules.moves import AgreeStalemate
from ptx_desktop.storage import documents
from ptx_desktop.storage.saves.autosave import (
    Autosaver,
    autosave_folder,
    delete_autosave,
    list_autosaves,
    load_autosave,
)
from ptx_desktop.storage.saves.file import load_match
from tests.match.games import played, step


@pytest.fixture
def saver():
    saver = Autosaver()
    yield saver
    saver.close()


def keep(saver, match):
    saver.autosave(match)
    assert saver.flush()


def advanced(match, seed=0):
    match = match.snapshot()
    step(match, Random(seed))
    return match


def listed():
    return [load_autosave(summary.path) for summary in list_autosaves()]


def test_each_game_has_its_own_file_and_the_newest_is_first(saver):
    assert list_autosaves() == []
    first, second = played(), played("solo-easy", 5)
    for match in (first, advanced(first), second):
        keep(saver, match)
    assert listed() == [second, advanced(first)]
    assert [(summary.mode, summary.moves) for summary in list_autosaves(1)] == [("solo-easy", 5)]
    delete_autosave(saver.path_of(first))
    assert listed() == [second]


def test_finished_games_can_be_left_out(saver):
    going, over = played(), played(moves=2)
    over.play(AgreeStalemate())
    keep(saver, going)
    keep(saver, over)
    assert [summary.ending for summary in list_autosaves()] == ["stalemate", None]
    assert [summary.id for summary in list_autosaves(1, unfinished=True)] == [going.id]


def test_moves_made_while_the_disk_is_busy_are_written_as_one(saver, monkeypatch):
    busy, free, writes, write = Event(), Event(), [], documents.write_json

    def slow(path, content):
        busy.set()
        free.wait()
        writes.append(write(path, content))

    monkeypatch.setattr(documents, "write_json", slow)
    match, chance = played(), Random(0)
    saver.autosave(match)
    busy.wait()
    for _ in range(10):
        step(match, chance)
        saver.autosave(match)
    saved = match.snapshot()
    step(match, chance)
    free.set()
    saver.flush()
    assert len(writes) == 2 and listed() == [saved]


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes().replace(b'"capital": ', b'"capital": 1', 1) + b" "),
        lambda path: path.write_bytes(path.read_bytes().replace(b'"deck": [', b'"deck": [1, 1, ', 1)),
    ],
)
def test_the_previous_autosave_stands_in_for_a_damaged_one(harm, saver):
    match = played()
    keep(saver, match)
    keep(saver, advanced(match))
    harm(saver.path_of(match))
    assert listed() == [match]


def test_a_game_continued_in_a_later_run_still_has_one_autosave(saver):
    match, earlier = played(), Autosaver()
    keep(earlier, match)
    keep(earlier, match := advanced(match))
    earlier.close()
    keep(saver, advanced(match))
    assert listed() == [advanced(match)]
    assert len(list(autosave_folder().iterdir())) == 2
    saver.path_of(match).unlink()
    assert listed() == [match]


def test_two_copies_playing_one_game_keep_both_lines(saver):
    match, other = played(moves=2), Autosaver()
    mine, theirs = advanced(match, 1), advanced(match, 2)
    assert mine != theirs
    keep(other, match)
    keep(other, theirs)
    keep(saver, mine)
    keep(other, theirs := advanced(theirs))
    other.close()
    assert listed() == [theirs, mine]


def test_opening_an_older_save_does_not_discard_the_later_moves(saver):
    older, earlier = played(), Autosaver()
    keep(earlier, later := advanced(older))
    earlier.close()
    keep(saver, older)
    assert listed() == [older, later]


def test_a_full_disk_is_reported_once_and_nothing_is_lost(saver, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    match = played()
    keep(saver, match)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _ in range(2):
            saver.autosave(advanced(match))
            assert not saver.flush()
    (failure,) = saver.poll()
    assert (failure.error.fault.value, failure.explicit) == (os.strerror(errno.ENOSPC), False)
    assert listed() == [match]
    assert saver.close()
    assert [outcome.error for outcome in saver.poll()] == [None]
    assert listed() == [advanced(match)]


def test_an_explicit_save_reports_how_it_went(tmp_path):
    outcomes, match = [], played()
    saver = Autosaver(outcomes.append)
    saver.save(match, tmp_path / "game.ptxsave")
    saver.save(match, tmp_path / "game.ptxsave" / "inside a file")
    saver.close()
    assert [(o.explicit, o.error and o.error.fault.reason) for o in outcomes] == [(True, None), (True, "unwritable")]
    assert load_match(outcomes[0].path) == match


def test_the_start_screen_does_not_wait_for_pydantic(saver):
    keep(saver, played())
    program = """
import sys
import ptx_desktop.cli
from ptx_desktop.storage.saves.autosave import Autosaver, list_autosaves
from ptx_desktop.storage.profile import progress
from ptx_desktop.storage.profile import record
from ptx_desktop.storage.profile import settings
Autosaver(), settings.load_settings(), progress.load_progress(), record.load_record()
print(len(list_autosaves()), "pydantic" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["1", "False"]
