import json
from typing import get_args

import pytest

from ptx_desktop.storage.faults import Fault, FaultReason, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.wording.faults import error_summary, fault_cause, fault_text
from tests.storage.packs.samples import SMALL, faults_of, reasons


@pytest.fixture
def data():
    return pack_to_data(SMALL)


def test_packs_survive_json():
    for pack in (SMALL, bundled_pack()):
        assert pack_from_data(json.loads(json.dumps(pack_to_data(pack)))) == pack


@pytest.mark.parametrize(
    ("table", "entry", "field", "value", "reason"),
    [
        ("board", 0, "capital", 4, "cube-total"),
        ("board", 1, "debt", -1, "too-low"),
        ("board", 1, "debt", True, "not-a-number"),
        ("board", 1, "patent", "red", "unknown-word"),
        ("problem", 0, "sphere", "moon", "unknown-word"),
        ("problem", 0, "copies", 99, "too-high"),
        ("problem", 2, "name", "Growth", "reserved-name"),
        ("problem", 2, "name", "Sink or Swim", "reserved-name"),
        ("problem", 2, "name", "FAMINE", "repeated"),
        ("space", 0, "name", "Famine", "repeated"),
        ("space", 0, "name", "First World", "reserved-name"),
        ("space", 0, "name", "Unemployment", "reserved-name"),
        ("space", 0, "name", "?!", "reserved-name"),
        ("space", 0, "thinker_to", ["Regulation"], "arrow-target"),
        ("space", 1, "thinker_to", ["Regulation"], "arrow-target"),
        ("space", 1, "thinker_to", ["unemployment"], "arrow-target"),
        ("space", 1, "thinker_to", ["Aid Agency", "aid agency"], "repeated"),
        ("space", 1, "maker_to", ["Aid Agency"], "arrow-side"),
        ("space", 2, "tier", "bottom", "unknown-word"),
        ("card", 1, "number", 1, "repeated"),
        ("card", 0, "name", "  ", "missing"),
        ("card", 0, "name", 7, "not-text"),
        ("card", 0, "name", "x" * 101, "too-long"),
        ("card", 0, "story", "bell\a", "control-character"),
        ("card", 0, "color", ["gold"], "unknown-field"),
        ("card", 0, "colours", ["gold"], "two-colours"),
        ("card", 0, "colours", "gold", "not-a-list"),
        ("card", 0, "black_heat", ["", "", ""], "too-much-heat"),
        ("card", 0, "impacts", ["growth"] * 9, "too-many"),
        ("card", 0, "impacts", ["growth or game end"], "idea-ends-game"),
        ("card", 0, "emblem", ["head-kog"], "unknown-icon"),
        ("card", 0, "picture", "../pack.toml", "bad-file-name"),
        ("card", 0, "picture", "C:cat.png", "bad-file-name"),
        ("card", 0, "picture", "NUL.png", "bad-file-name"),
        ("card", 3, "impacts", ["game end", "growth"], "game-end-last"),
        ("card", 3, "kind", "tiping point", "unknown-word"),
        ("card", 7, "surge", "gold", "not-on-plurality"),
        ("card", 7, "impacts", ["growth", "game end"], "not-on-plurality"),
    ],
)
def test_one_slip_gives_one_fault_at_its_field(data, table, entry, field, value, reason):
    data[table][entry][field] = value
    (fault,) = faults_of(pack_from_data, data)
    assert (fault.table, fault.entry, fault.field, fault.reason) == (table, entry, field, reason)


def test_all_faults_come_at_once_with_near_misses(data):
    data["card"][1] |= {"number": 1, "surge": "bleu", "impacts": ["Famin", "groth"]}
    data["board"][0]["debt"] = 0
    found = [(fault.reason, fault.suggestion) for fault in faults_of(pack_from_data, data)]
    assert found == [
        ("cube-total", ""),
        ("unknown-word", "blue"),
        ("unknown-impact", "Famine"),
        ("unknown-impact", "growth"),
        ("repeated", ""),
    ]


def test_a_box_must_be_complete(data):
    del data["board"][3], data["space"][5], data["card"][6:]
    assert set(reasons(pack_from_data, data)) == {
        "missing-board",
        "no-thinker-arrow",
        "no-maker-arrow",
        "tipping-point-count",
        "plurality-count",
    }


def test_a_tier_holds_five_spaces(data):
    data["space"] += [data["space"][0] | {"name": f"Extra {n}"} for n in range(5)]
    assert reasons(pack_from_data, data) == ["crowded-tier"]


def test_a_pack_needs_no_ideas(data):
    del data["card"][:3]
    assert pack_from_data(data).numbers("idea") == []


def test_a_blank_field_counts_as_left_out(data):
    data["card"][0] |= {"surge": "", "ability": None}
    card = pack_from_data(data).cards[0]
    assert (card.surge, card.ability) == (None, None)


def test_a_number_may_be_in_quotation_marks(data):
    data["card"][0]["number"] = "1"
    assert pack_from_data(data) == SMALL


def test_a_newer_format_is_the_only_fault():
    assert reasons(pack_from_data, {"format": 3, "novelty": 1}) == ["newer-format"]


def test_a_language_cannot_be_a_path(data):
    data["translations"]["../es"] = {"Famine": "Hambruna"}
    assert reasons(pack_from_data, data) == ["bad-language"]


def test_limits_on_cards_and_faults(data):
    assert reasons(pack_from_data, data | {"card": [{}] * (limits.CARDS + 1)}) == ["too-many"]
    assert reasons(pack_from_data, data | {"card": [{}] * limits.CARDS})[-1] == "too-many-faults"


def test_each_reason_has_a_sentence_of_its_own():
    assert len({fault_cause(Fault(reason)) for reason in get_args(FaultReason)}) == len(get_args(FaultReason))


def test_a_sentence_names_the_place_and_keeps_the_users_text(data):
    data["card"][0] |= {"name": "{0} <b>", "impacts": ["{Famin}"]}
    (fault,) = faults_of(pack_from_data, data)
    assert fault_text(fault) == (
        "card “{0} <b>”, field “impacts”: “{Famin}” is neither an impact nor one of this pack’s problems. "
        "Did you mean “Famine”?"
    )
    assert error_summary(StorageError(*[fault] * 3)) == f"{fault_text(fault)} There are 2 more faults."
