"""A pack that borrows what it lacks."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import Card, Problem
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.deal_code import Deal, code_of, deal_from
from ptx_desktop.storage.packs.fill import emptied, entered, filled
from ptx_desktop.storage.packs.folder import bundled_pack, read_entered, read_pack, write_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.saves.file import load_match, save_match

THREE = Path(__file__).parents[2] / "fixtures" / "pack-2"
BOX = bundled_pack()
MODES = [Options(2), Options(3), Options(4), Options(1, "easy"), Options(1, "hard"), Options(2, "easy", team=True)]


def with_ideas(count):
    cards = tuple(Card(number, f"Mine {number}", colours=("gold", "blue")) for number in range(1, count + 1))
    return filled(replace(emptied(BOX), cards=cards), BOX)


def test_a_few_cards_make_a_whole_box():
    pack = read_pack(THREE)
    assert [len(pack.numbers(kind)) for kind in ("idea", "tipping-point", "plurality")] == [111, 4, 1]
    assert len(pack.card) == len({card.name for card in pack.cards}) == 116
    assert (pack.spaces, pack.problems, pack.boards) == (BOX.spaces, BOX.problems, BOX.boards)
    assert entered(pack, BOX) == {"idea": len(read_entered(THREE).cards)}


@pytest.mark.parametrize("options", MODES)
def test_own_cards_are_in_the_first_market(options):
    pack = with_ideas(3)
    for seed in range(10):
        assert {1, 2, 3} <= {idea.card.number for idea in new_game(pack, options, seed).market if idea}


def test_those_beyond_the_market_are_on_top_of_the_deck():
    state = new_game(with_ideas(20), Options(2), 5)
    market = [idea.card.number for idea in state.market if idea]
    assert sorted([*market, *state.deck[: 20 - len(market)]]) == list(range(1, 21))


def test_an_own_tipping_point_replaces_the_one_of_its_colour():
    own = replace(BOX.card[114], number=1, name="Mine")
    pack = filled(replace(emptied(BOX), cards=(own,)), BOX)
    assert pack.numbers("tipping-point") == [1, 112, 113, 115]


@pytest.mark.parametrize("problems", [(), (Problem("Rust", "space"), Problem("Thirst", "developing-world"))])
def test_borrowed_cards_name_only_what_the_pack_has(problems):
    spaces = tuple(replace(space, kind="utility") if space.tier == "top" else space for space in BOX.spaces)
    pack = filled(replace(emptied(BOX), problems=problems, spaces=spaces), BOX)
    assert pack_from_data(pack_to_data(pack)) == pack


def test_borrowed_cards_go_into_a_save_but_not_into_the_pack(tmp_path):
    folder = shutil.copytree(THREE, tmp_path / "three")
    match = Match.new(read_pack(folder), Options(2), 1)
    save_match(match, tmp_path / "game.ptxsave")
    assert load_match(tmp_path / "game.ptxsave").state == match.state
    write_pack(match.state.pack, folder)
    assert read_entered(folder).cards == read_entered(THREE).cards


def test_a_deal_s_code_tells_borrowed_cards_from_the_same_ones_owned():
    deal = Deal(filled(emptied(BOX), BOX), Options(2), 1)
    assert deal_from(code_of(deal), [BOX, deal.pack]) == deal


def test_a_pack_that_uses_nothing_new_stays_in_the_first_format():
    two_abilities = replace(read_pack(THREE), fill=False, borrowed=())
    assert [pack_to_data(pack)["format"] for pack in (BOX, emptied(BOX), two_abilities)] == [1, 2, 2]
