from random import Random

import pytest

from ptx_desktop.match.branch import BRANCH_NOTE, branch, obstacle, same_deal
from ptx_desktop.match.coaching import is_coached, set_coached
from ptx_desktop.storage.saves.file import match_from_data
from tests.match.games import data_of, played, step


def test_a_branch_plays_on_and_leaves_the_original_alone():
    match = played(moves=30)
    match.notes["daily"] = "2026-01-01"
    before = match.snapshot()
    copy = branch(match, 12)
    assert (copy.state, copy.played) == (match.entries[12].before, match.entries[:12])
    assert (copy.rewinds, copy.notes, copy.can_redo) == (1, {BRANCH_NOTE: match.id}, False)
    assert copy.id != match.id
    step(copy, Random(9))
    assert match == before
    assert match_from_data(data_of(copy)).state == copy.state


def test_a_strict_game_branches_only_once_it_is_over():
    unfinished, finished = played(moves=30), played("solo-easy", moves=5000)
    unfinished.strict = finished.strict = True
    assert obstacle(unfinished, 29) == obstacle(unfinished, 30) == "strict"
    assert obstacle(finished, finished.cursor) == "game-over"
    assert branch(finished, 5).strict
    with pytest.raises(ValueError, match="strict"):
        branch(unfinished, 10)


def test_only_known_positions_branch():
    match = played(moves=30)
    match.entries[:20] = [entry._replace(before=None) for entry in match.entries[:20]]
    assert {obstacle(match, cursor) for cursor in (-1, 0, 19, 31)} == {"unknown-position"}
    reopened = match_from_data(data_of(branch(match, 20)))
    assert (reopened.state, reopened.cursor) == (match.entries[20].before, 20)


def test_a_copy_coaches_the_same_seats():
    match = played(moves=5)
    set_coached(match, 1)
    for copy in (branch(match, 2), same_deal(match)):
        assert [is_coached(copy, seat) for seat in (0, 1)] == [False, True]
