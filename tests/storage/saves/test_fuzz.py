"""Whatever is done to a file or a move, it is refused in one line or else can be played."""

import json
import os
from copy import deepcopy
from random import Random

import pytest

from ptx_desktop.rules.catalogue import MOVE_TYPES, STEP_TYPES
from ptx_desktop.rules.invariants import violations
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import load_match, match_from_data
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.storage.saves.position import position_to_data
from ptx_desktop.storage.saves.summary import read_summary
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.report import report_text
from tests.match.games import FIXTURES, played, step

SCALE = int(os.environ.get("PTX_FUZZ", "1"))
WORDS = ["blue", "red", "gold", "cloud", "white", "bioethics", "unemployment", "aging", "", "gap", "\ud800", "٣", "\n"]
VALUES = [None, True, 0, 1, 2, 7, 116, -1, 10**30, 1.5, [], {}, [[]], [None], {"card": 1}, *WORDS, *STEP_TYPES]
SAVES = sorted((FIXTURES / "saves-1").glob("*-mid-decision.ptxsave"))


def places(data):
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(value, dict | list) and key not in ("pack", "box", "deck", "exoglobal_deck"):
            yield from places(value)


def damage(data, chance):
    everywhere = list(places(data))
    holder, key = chance.choice(everywhere)
    other, other_key = chance.choice(everywhere)
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = deepcopy(chance.choice([other[other_key], chance.choice(VALUES)]))


def outcome(read, chance):
    try:
        match = read()
    except StorageError as error:
        assert len(error_summary(error).encode().splitlines()) == 1
        return "refused"
    report_text(match, None)
    for _ in range(8):
        assert not violations(match.state)
        if not match.state.result:
            step(match, chance)
    return "opened"


def test_damaged_saves(monkeypatch):
    monkeypatch.setattr(
        "ptx_desktop.storage.saves.file.embedded_pack", lambda _data: bundled_pack()
    )  # slow; fuzzed apart
    chance, outcomes = Random(1), set()
    for _ in range(100 * SCALE):
        data = json.loads(chance.choice(SAVES).read_bytes())
        damage(data[chance.choice(["position", "history"])] if chance.random() < 0.6 else data, chance)
        if chance.random() < 0.5 and isinstance(data.get("position"), dict):
            data["position"]["round"] = 99
        outcomes.add(outcome(lambda data=data: match_from_data(data), chance))
    assert outcomes == {"refused", "opened"}


def test_damaged_positions_and_steps():
    chance, outcomes = Random(2), set()
    starts = [
        position_to_data(state) | {"solo": state.options.solo, "solo_colour": state.options.solo_colour}
        for state in (load_match(path).state for path in SAVES)
    ]
    for _ in range(300 * SCALE):
        data = deepcopy(chance.choice(starts))
        if chance.random() < 0.2:
            data["pending"].insert(chance.randrange(3), deepcopy(chance.choice(chance.choice(starts)["pending"])))
        else:
            damage(chance.choice([data, data["pending"]]), chance)
        outcomes.add(outcome(lambda data=data: match_from_data(data), chance))
    assert outcomes == {"refused", "opened"}


def test_damaged_bytes(tmp_path):
    chance, path, outcomes = Random(3), tmp_path / "game.ptxsave", set()
    for _ in range(40 * SCALE):
        content = bytearray(SAVES[0].read_bytes())
        content[chance.randrange(chance.choice([900, len(content)]))] = chance.randrange(256)
        path.write_bytes(content)
        outcomes.add(outcome(lambda: load_match(path), chance))
        try:
            read_summary(path)
        except StorageError as error:
            assert error.fault.file == str(path)
    assert "refused" in outcomes


@pytest.mark.parametrize("moves", [0, 25, 60])
def test_any_text_is_played_or_refused(moves):
    chance, match = Random(moves), played(moves=moves)
    words = [*WORDS, *["0", "1", "5", "6", "116", "9999", "-1"], *match.state.pack.space]
    words += [str(idea.card.number) for _, idea in match.state.ideas()]
    for _ in range(600 * SCALE):
        text = " ".join([chance.choice([*MOVE_TYPES, *WORDS]), *chance.choices(words, k=chance.randrange(4))])
        trial = match.snapshot()
        try:
            play_text(trial, text)
        except StorageError as error:
            assert len(error_summary(error).encode().splitlines()) == 1
            assert trial.state is match.state
        else:
            assert not violations(trial.state)
