"""Matching photographs to cards."""

import pytest

from ptx_desktop.rules.components import Card
from ptx_desktop.storage.packs.photos import files_in, match_by_name, match_in_order

CARDS = [Card(7, "Vertical Farms"), Card(2, "Sails"), Card(3, "3D Printing"), Card(12, "Women's Café", picture="a.png")]


@pytest.mark.parametrize(
    ("stems", "number"),
    [
        (["7", "007", "card-07", "Scan 7", "#7", "Scan (7)", "7 (2)", "07_front", "card_0007", "7 Verticl Farms"], 7),
        (["vertical_farms", "VerticalFarms", "Vertical Farms (2)", "2 - Vertical Farms", "vertical farms copy"], 7),
        (["3d printing", "003 3D-Printing"], 3),
        (["WOMENS CAFÉ", "Women’s Cafe", "women's cafe\u0301"], 12),
        (["IMG_0007", "DSC00007", "PXL_20260102_7", "2026-01-07", "Solar Sails", "7 back", "99", "", "²"], None),
    ],
)
def test_a_file_finds_its_card(stems, number):
    assert [match_by_name([stem], CARDS).get(0) for stem in stems] == [number] * len(stems)


def test_a_card_takes_one_file():
    assert match_by_name(["7 (1)", "7", "Sails"], CARDS) == {1: 7, 2: 2}


def test_in_order_is_as_people_count(tmp_path):
    for name in ("scan 10.jpg", "Scan 9.jpg", "._scan 9.jpg"):
        (tmp_path / name).touch()
    assert [path.name for path in files_in(tmp_path)] == ["Scan 9.jpg", "scan 10.jpg"]
    assert match_in_order(9, CARDS) == {0: 2, 1: 3, 2: 7}
