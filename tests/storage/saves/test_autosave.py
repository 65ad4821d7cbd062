import errno
import os
import shutil
from pathlib import Path
from random import Random
from threading import Event

import pytest

from ptx_desktop.rules.turn import AgreeStalemate
from ptx_desktop.storage import documents
from ptx_desktop.storage.saver import Saver
from ptx_desktop.storage.saves.autosave import (
    autosave_folder,
    delete_autosave,
    is_autosave,
    list_autosaves,
    load_autosave,
)
from ptx_desktop.storage.saves.file import load_match, save_match
from tests.match.games import FIXTURES, played, step


@pytest.fixture
def reports():
    return []


@pytest.fixture
def saver(reports):
    saver = Saver(reports.append)
    yield saver
    saver.close()


def another_copy():
    return Saver(lambda _report: None)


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
        writes.append(path)
        write(path, content)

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
    assert sum(map(is_autosave, writes)) == 2 and listed() == [saved]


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
    match, earlier = played(), another_copy()
    keep(earlier, match)
    keep(earlier, match := advanced(match))
    earlier.close()
    keep(saver, advanced(match))
    assert listed() == [advanced(match)]
    assert len(list(autosave_folder().iterdir())) == 2
    saver.path_of(match).unlink()
    assert listed() == [match]


def test_two_copies_playing_one_game_keep_both_lines(saver):
    match, other = played(moves=2), another_copy()
    mine, theirs = advanced(match, 1), advanced(match, 2)
    assert mine != theirs
    keep(other, match)
    keep(other, theirs)
    keep(saver, mine)
    keep(other, theirs := advanced(theirs))
    other.close()
    assert listed() == [theirs, mine]


def test_opening_an_older_save_does_not_discard_the_later_moves(saver):
    older, earlier = played(), another_copy()
    keep(earlier, later := advanced(older))
    earlier.close()
    keep(saver, older)
    assert listed() == [older, later]


def test_a_full_disk_is_reported_and_nothing_is_lost(saver, reports, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    match = played()
    keep(saver, match)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        saver.autosave(advanced(match))
        assert not saver.flush()
    assert reports[-1].error.fault.value == os.strerror(errno.ENOSPC)
    assert listed() == [match]
    assert saver.flush()
    assert reports[-1] == (None, None)
    assert listed() == [advanced(match)]


def test_an_explicit_save_reports_how_it_went(saver, reports, tmp_path):
    match = played()
    saver.save(match, tmp_path / "game.ptxsave")
    saver.save(match, tmp_path / "game.ptxsave" / "inside a file")
    saver.flush()
    assert [saved.error and saved.error.fault.reason for saved in reports] == [None, "unwritable"]
    assert load_match(reports[0].path) == match


def test_saving_keeps_what_another_copy_saved_later(saver, reports, tmp_path):
    path, other = tmp_path / "game.ptxsave", another_copy()
    save_match(played(moves=2), path)
    mine, theirs = advanced(saver.open(path), 1), advanced(advanced(other.open(path), 2))
    other.save(theirs, path)
    other.close()
    saver.save(mine, path)
    saver.flush()
    assert (load_match(path), load_match(reports[-1].kept)) == (mine, theirs)


def test_saving_over_ones_own_save_leaves_no_copy_even_after_an_undo(saver, tmp_path):
    path = tmp_path / "saves" / "game.ptxsave"
    save_match(played(moves=3), path)
    match = saver.open(path)
    for seed in (2, 3):
        match.rewind(match.last_step())
        step(match, Random(seed))
        saver.save(match, path)
    saver.flush()
    assert list(path.parent.iterdir()) == [path] and load_match(path) == match


def test_moves_that_can_be_redone_outlive_playing_on_from_an_earlier_save(saver, tmp_path):
    match, chance = played(moves=2), Random(0)
    save_match(match, tmp_path / "early.ptxsave")
    for _ in range(30):
        step(match, chance)
    match.rewind(match.way_back(2))
    keep(saver, match)
    keep(saver, advanced(saver.open(tmp_path / "early.ptxsave"), 5))
    assert [(game.cursor, len(game.entries)) for game in listed()] == [(3, 3), (2, 32)]


def test_dropping_the_undone_moves_of_the_opened_autosave_leaves_one_game(saver):
    match = played()
    match.rewind(match.way_back(2))
    keep(saver, match)
    keep(saver, moved := advanced(saver.open(saver.path_of(match)), 5))
    assert listed() == [moved]


def test_a_game_that_ends_and_is_taken_back_has_one_autosave_throughout(saver):
    match = played(moves=2)
    keep(saver, match)
    for _ in range(2):
        match.play(AgreeStalemate())
        keep(saver, match)
        assert (listed(), list_autosaves(unfinished=True)) == ([match], [])
        match.rewind(match.last_step())
        keep(saver, match)
        assert [game.id for game in list_autosaves(unfinished=True)] == [match.id]
        assert len(list(autosave_folder().iterdir())) == 2


def test_finished_autosaves_of_the_first_version_are_listed_and_open_by_their_old_names():
    old = autosave_folder() / "game.0123456789ab.ptxsave"
    old.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "saves-1" / "solo-easy-finished.ptxsave", old)
    match = load_match(old)
    assert list_autosaves(unfinished=True) == []
    assert listed() == [match] == [load_autosave(old)]
