import errno
import json
import os
import pickle
from random import Random

import pytest

from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import Options
from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import load_match, match_from_data, save_match
from ptx_desktop.storage.saves.position import position_from_data, position_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.soundness import play_out
from ptx_desktop.storage.saves.summary import read_summary
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.report import log_lines, report_text
from tests.match.games import FIXTURES, MODES, data_of, played, step


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.ptxsave"


def refusal(path):
    with pytest.raises(StorageError) as caught:
        load_match(path)
    text = error_summary(caught.value)
    assert text.startswith(str(path)) and "\n" not in text
    return caught.value


@pytest.mark.parametrize("mode", MODES)
def test_random_play_with_undo_redo_and_reloading(mode, path):
    match, chance = played(mode, 0), Random(mode)
    for turn in range(250):
        roll = chance.random()
        if roll < 0.06 and (way := match.last_step()):
            match.rewind(way)
        elif roll < 0.3 and match.can_redo:
            match.redo()
        elif not match.state.result:
            step(match, chance)
        state, names = match.state, References(match.state.pack, match.state.options)
        if turn % 10 == 0 or (len(state.pending) > 2 and roll < 0.5):
            assert position_from_data(position_to_data(state), names) == state
            play_out(state.copy(), names)
        if chance.random() < 0.01 or turn == 249:
            save_match(match, path)
            before, match = match, load_match(path)
            assert match == before


def test_undone_moves_can_be_redone_after_reloading(path):
    match = played()
    end = match.state
    match.rewind(match.way_back(10))
    save_match(match, path)
    loaded = load_match(path)
    assert loaded.cursor == 10
    while loaded.can_redo:
        loaded.redo()
    assert loaded.state == end


@pytest.mark.parametrize("name", ["<b>Ada</b> & {0}", "עדה 🎲", 'a"\\\n\x00', "\ud83d", " ", "../x"])
def test_everything_about_the_seats_survives(name, path):
    match = played(seats=(Seat(name), Seat(bot="master")))
    match.strict, match.rewinds, match.hints, match.notes = True, 2, 3, {"deal of the day": "2026-01-02"}
    save_match(match, path)
    assert load_match(path) == match
    assert read_summary(path).seats[0].name == name


@pytest.mark.parametrize("mode", ["2-players", "solo-easy", "solo-hard"])
def test_a_save_whose_moves_no_longer_replay_resumes_from_its_position(mode):
    match = played(mode, 400)
    data = data_of(match)
    data["history"][3]["move"] = "syndicate 9999"
    loaded = match_from_data(data)
    assert loaded.resumed and not match.resumed
    assert loaded.state == match.state
    assert [entry.events for entry in loaded.entries] == [entry.events for entry in match.entries]
    assert loaded.last_step() is None


def test_moves_made_after_resuming_can_be_undone_even_after_another_save():
    match = played()
    data = data_of(match)
    data["position"]["round"] += 5
    loaded, chance = match_from_data(data), Random(2)
    resumed_at = loaded.state
    assert resumed_at.round == match.state.round + 5 and log_lines(loaded) == log_lines(match)
    for _ in range(4):
        step(loaded, chance)
    again = match_from_data(data_of(loaded))
    assert again == loaded
    while way := again.last_step():
        again.rewind(way)
    assert again.state == resumed_at
    assert match_from_data(data_of(again)) == again


def test_undone_moves_that_are_no_longer_legal_are_dropped():
    match = played()
    match.rewind(match.way_back(10))
    data = data_of(match)
    data["history"][12]["move"] = "surge 9999"
    loaded = match_from_data(data)
    assert (loaded.cursor, len(loaded.entries), loaded.resumed) == (10, 12, False)


def test_a_file_that_an_editor_has_saved_again_opens(path):
    match = played()
    text = json.dumps(data_of(match), indent=4, sort_keys=True).replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert load_match(path) == match


def test_a_file_cut_anywhere_is_refused(path):
    save_match(played(), path)
    whole = path.read_bytes()
    reasons = set()
    for length in [0, *range(1, len(whole) - 2, 997)]:
        path.write_bytes(whole[:length])
        reasons.add(refusal(path).fault.reason)
    assert reasons == {"cut-short"}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\xff\xfe..", "not-a-save"),
        (b"[1]", "not-a-save"),
        (b"{}", "not-a-save"),
        (b'{"theme": "dark", "format": 1}', "not-a-save"),
        (b'{"game": "Chess", "seed": 1}', "not-a-save"),
        (b'{"seed": 1,\n oops}', "bad-json"),
        (b'{"format": 3, "all": "new"}', "newer-format"),
        (b'{"seed": ' + b"9" * 10_000 + b"}", "not-a-save"),
        (b'{"deck": ' + b"[" * 20 + b"]" * 20 + b"}", "too-deep"),
        (b'{"deck": ' + b"[" * 200_000, "too-deep"),
        (b'{"deck": [' + b"0," * documents.VALUES + b"0]}", "too-many-values"),
        (b"{" + b'"a":0,' * (documents.VALUES // 2) + b'"a":0}', "too-many-values"),
        (b'{"history": [' + b"0," * documents.MOVES + b"0]}", "too-many-moves"),
        (b" " * (documents.BYTES + 1), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused(content, reason, path):
    path.write_bytes(content)
    assert refusal(path).fault.reason == reason


def test_a_missing_file_and_a_folder_are_refused(path):
    assert refusal(path).fault.reason == "missing-file"
    assert refusal(path.parent).fault.reason == "not-a-file"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda save: save["position"]["players"]["red"].update(pool=15), "cubes"),
        (lambda save: save["position"]["deck"].pop(), "card"),
        (lambda save: save["position"]["players"].pop("red"), "missing"),
        (lambda save: save["position"].update(pending=[]), "bad-pending"),
        (lambda save: save["position"]["pending"].insert(0, {"step": "enter-splay"}), "missing"),
        (lambda save: save["options"].update(players=1), "bad-options"),
        (lambda save: save["pack"].pop("card"), "bad-pack"),
        (lambda save: save.update(id="../../outside"), "bad-value"),
        (lambda save: save.update(played=999), "too-high"),
    ],
)
def test_an_impossible_save_is_refused(change, reason, path):
    data = data_of(played())
    change(data)
    path.write_text(json.dumps(data))
    assert refusal(path).fault.reason == reason


@pytest.mark.parametrize(("call", "code"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.open", errno.EROFS)])
def test_a_full_disk_or_read_only_folder_leaves_the_old_file_whole(call, code, path, monkeypatch):
    def fail(*_arguments):
        raise OSError(code, os.strerror(code))

    old, new = played(moves=5), played()
    save_match(old, path)
    with monkeypatch.context() as patch, pytest.raises(StorageError) as caught:
        patch.setattr(call, fail)
        save_match(new, path)
    assert error_summary(caught.value) == f"{path}: This cannot be written ({os.strerror(code)})."
    assert load_match(path) == old
    assert list(path.parent.iterdir()) == [path]


def test_an_error_can_cross_to_another_process(tmp_path):
    with pytest.raises(StorageError) as caught:
        save_match(played(moves=0), tmp_path)
    assert error_summary(pickle.loads(pickle.dumps(caught.value))) == error_summary(caught.value)


@pytest.mark.parametrize("stage", ["mid-decision", "finished"])
@pytest.mark.parametrize("mode", MODES)
def test_saves_of_format_1_open(mode, stage):
    path = FIXTURES / "saves-1" / f"{mode}-{stage}.ptxsave"
    match, summary = load_match(path), read_summary(path)
    assert match.state.options == MODES[mode]
    assert (summary.round, summary.moves, summary.id) == (match.state.round, match.cursor, match.id)
    assert "Ada" in report_text(match, None)
    if stage == "finished":
        assert match.state.result.points == tuple(seat.points for seat in summary.seats)
    else:
        assert len(match.state.pending) > 2 and not summary.finished
        match.play(engine.legal_moves(match.state)[0])


def test_a_start_is_spared_its_trial_only_if_its_seed_deals_it():
    match = Match.new(bundled_pack(), Options(2), seed=3)
    match.play(engine.legal_moves(match.state)[0])
    data = data_of(match)
    assert match_from_data(data).start == match.start
    data["start"]["pending"] = []
    with pytest.raises(StorageError) as refused:
        match_from_data(data)
    assert refused.value.fault.reason == "bad-pending"
