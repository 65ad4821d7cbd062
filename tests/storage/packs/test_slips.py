"""The check on a pack's typing."""

from dataclasses import replace

import pytest

from ptx_desktop.jobs.pack_trial import Trial, trial_slips
from ptx_desktop.rules.components import Problem
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.slips import Slip, find_slips
from ptx_desktop.wording.slips import slip_text

BOX = bundled_pack()


def test_the_bundled_cards_have_no_slips():
    assert find_slips(BOX) == []


@pytest.mark.parametrize(
    ("number", "change", "kind"),
    [
        (4, {"name": "Exocrotex"}, "name"),
        (4, {"number": 400}, "number"),
        (4, {"white_heat": ("",)}, "white"),
        (36, {"black_heat": ()}, "black"),
        (45, {"black_heat": ()}, "some-black"),
        (16, {"colours": ("gold", "blue")}, "colours"),
        (25, {"colours": ("gold", "blue")}, "edge"),
        (64, {"impacts": BOX.card[64].impacts[::-1]}, "impacts"),
        (65, {"impacts": BOX.card[65].impacts[:2]}, "impact"),
        (101, {"surge": None}, "surge"),
        (78, {"surge": "green"}, "no-surge"),
        (16, {"ability": None}, "ability"),
        (2, {"name": BOX.card[1].name.upper()}, "same-name"),
        (2, {"impacts": (), "ability": None}, "no-effect"),
    ],
)
def test_one_slip_is_found_in_its_card(number, change, kind):
    wrong = replace(BOX.card[number], **change)
    pack = replace(BOX, cards=tuple(wrong if card.number == number else card for card in BOX.cards))
    (slip,) = find_slips(pack)
    assert (slip.kind, slip.card) == (kind, wrong.number)
    assert wrong.name in slip_text(slip, pack)


def test_a_renamed_copy_and_a_problem_that_no_card_solves():
    copy = replace(BOX.card[1], number=200, name="Copy")
    pack = replace(BOX, cards=(*BOX.cards, copy), problems=(*BOX.problems, Problem("Rust", "space")))
    assert find_slips(pack) == [Slip("same-face", 200, "1"), Slip("unsolved", problem="rust")]


def test_it_takes_half_of_the_games_to_stall():
    done, stalled = Trial(True, ()), [Trial(False, (1, 2)), Trial(False, (2, 3))]
    assert trial_slips(BOX, [done] * 3 + stalled) == []
    assert trial_slips(BOX, [done] * 2 + stalled) == [Slip("unfinished", 2, "2")]
