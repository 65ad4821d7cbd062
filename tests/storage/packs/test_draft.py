"""A pack being edited."""

from dataclasses import replace

import pytest

from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.folder import bundled_folder, bundled_pack, read_pack
from ptx_desktop.storage.packs.library import copy_pack
from tests.storage.packs.samples import SMALL, contents, reasons, small_folder


@pytest.fixture
def draft():
    return Draft(copy_pack(replace(bundled_pack(), translations={}), "Mine").folder)


def test_fields_lose_nothing_of_a_pack(tmp_path):
    assert Draft(bundled_folder()).sound_pack() == bundled_pack()
    assert Draft(small_folder(tmp_path)).sound_pack() == SMALL


@pytest.mark.parametrize("name", ["Rust, Rot + Ruin", "Salt and Sand x2", "=Ñandú/9", "None", "7"])
def test_every_card_follows_an_awkward_name_and_back(draft, name):
    for part in ("problem", "space"):
        at = next(at for at in range(len(draft.tables[part])) if draft.cards_naming(part, at))
        old, users = draft.entry(part, at)["name"], [card.number for card in draft.cards_naming(part, at)]
        for length in range(len(name) + 1):
            draft.set(part, at, "name", name[:length])
        assert not draft.verdict.faults
        assert [card.number for card in draft.cards_naming(part, at)] == users
        draft.set(part, at, "name", old)
    assert draft.sound_pack().cards == bundled_pack().cards


def test_a_refused_name_takes_effect_once_it_is_free(draft):
    taken = draft.entry("problem", 1)["name"]
    draft.set("problem", 0, "name", taken)
    assert [(fault.entry, fault.reason) for fault in draft.verdict.faults] == [(0, "repeated")]
    draft.set("problem", 1, "name", "Ennui")
    assert [problem.name for problem in draft.sound_pack().problems[:2]] == [taken, "Ennui"]


def test_comments_are_backed_up(tmp_path):
    draft = Draft(small_folder(tmp_path))
    draft.rename_pack("Other")
    draft.save()
    assert (draft.folder / "backups/1/pack.toml").read_text("utf-8").startswith("#")


def test_a_blank_card_is_no_change_and_no_fault(draft):
    assert draft.add_card() == draft.add_card()
    assert not draft.changed
    assert not draft.verdict.faults


def test_a_run_of_keys_is_one_undo_step(draft):
    for name in ("A", "Ab", "Abc"):
        draft.set("card", 0, "name", name)
    draft.undo()
    assert not draft.changed
    draft.redo()
    assert draft.sound_pack().cards[0].name == "Abc"


def test_any_tier_and_side_leave_only_sound_arrows(draft):
    for at in range(6):
        for field, value in [("tier", "top"), ("side", "maker"), ("tier", "middle"), ("side", "thinker")]:
            draft.set("space", at, field, value)
            assert not [fault for fault in draft.verdict.faults if fault.reason.startswith("arrow")]


def test_a_faulty_draft_is_not_written(draft):
    before = contents(draft.folder)
    draft.set("card", 0, "left", "")
    assert reasons(draft.save) == ["two-colours"]
    assert contents(draft.folder) == before


def test_only_changes_made_elsewhere_are_backed_up(draft):
    draft.set("card", 0, "name", "First")
    draft.save()
    assert not (draft.folder / "backups").exists()
    cards = draft.folder / "cards.toml"
    cards.write_text(cards.read_text("utf-8").replace('"First"', '"By hand"'), "utf-8")
    draft.set("card", 0, "name", "Second")
    draft.save()
    assert read_pack(draft.folder).cards[0].name == "Second"
    assert "By hand" in (draft.folder / "backups/1/cards.toml").read_text("utf-8")


@pytest.mark.parametrize("line", ['impact = ["growth"]', 'surge = "pink"', "picture = 3", 'kind = ["idea"]'])
def test_a_card_that_fields_cannot_hold_is_not_opened(draft, line):
    with (draft.folder / "cards.toml").open("a") as cards:
        cards.write(f'\n[[card]]\nnumber = 500\nname = "Odd"\ncolours = ["gold", "gold"]\n{line}\n')
    assert len(reasons(Draft, draft.folder)) == 1
