"""Part E, and what the regimes do to prices (H)."""

import pytest

from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.regimes import regime_of
from tests.rules.box import CLOUD, COLOUR, DEVELOPING, FIRST
from tests.rules.game import RESEARCH, WORK, Game


def test_e1_a_capital_cube_may_move_twice():
    g = Game(board="2/0/0")
    assert g.why("syndicate", g.idea(row=5)) == "cannot-afford"
    assert g.play("syndicate", g.idea(row=4)).board() == "0/0/1"


def test_e2_a_patent_adds_its_value_and_one_more_to_what_can_be_paid():
    g = Game(board="1/0/0")
    g.give_patents("Y")
    assert g.why("syndicate", g.idea(row=5)) == "cannot-afford"
    assert (g.play("syndicate", g.idea(row=4)).board(), g.patents()) == ("0/0/1", "")


def test_e2_paying_is_refused_until_enough_is_sold():
    g = Game(board="0/0/3")
    g.give_patents("YG")
    assert g.play("syndicate", g.idea(row=2)).why("pay") == "sale-needed"
    assert g.play("sell green").play("pay").board() == "0/0/3"


def test_e2_a_sale_may_supply_the_cube_to_install_but_not_when_the_price_is_zero():
    g = Game(board="0/0/0")
    g.give_patents("Y")
    assert g.why("syndicate", g.idea(row=0)) == "too-few-cubes"
    assert g.why("syndicate", g.idea(row=1)) is None


def test_e2_nothing_is_sold_for_a_free_price():
    g = Game()
    g.give_patents("Y")
    assert (g.play("syndicate", g.idea()).asking, g.patents()) == ("turn", "Y")


def test_e2c_any_number_of_patents_may_be_sold_and_no_cube_shifts_for_the_excess():
    g = Game()
    g.give_patents("YYG")
    assert g.play("syndicate", g.idea(row=1)).play("sell gold").play("sell gold").play("sell green").board() == "3/7/0"


@pytest.mark.parametrize(("splay", "value"), [("G", 0), ("YYGBO", 2), ("YGY", 4), ("YYY", 6), ("YGGG", 2), ("YGG", 1)])
def test_e2a_e2b_the_value_of_a_gold_patent(splay, value):
    assert patent_value(Game(splay).state, 0, "gold") == value


def test_e2a_future_shock_does_not_lower_a_patents_value():
    g = Game("G")
    g.splay("YG", (1,), white=1)
    assert [patent_value(g.state, 0, colour) for colour in ("gold", "green")] == [1, 1]


def test_e3a_cubes_are_installed_from_the_top_down_and_never_from_the_pool():
    g = Game(board="1/1/2")
    assert g.why("syndicate", g.idea(sphere=CLOUD, white=4)) == "too-few-cubes"
    assert g.play("syndicate", g.idea(white=2)).board() == "0/0/1"


def test_glossary_anyones_disk_or_cube_covers_a_barrier_once():
    g = Game()
    g.employ("regulation")
    g.employ("bioethics", "universities", seat=1)
    g.found("bioethics", seat=1)
    assert g.price(RESEARCH) == 2
    g.found("labor-costs", seat=1)
    assert g.price(RESEARCH) == 0


def test_glossary_subsidy_comes_from_the_space_left_not_the_one_entered():
    g = Game()
    g.employ("bioethics", "universities")
    assert g.price("research first-world bioethics public-labs") == 4
    assert g.price("research first-world universities regulation") == 2
    g.found("bioethics", seat=1)
    assert g.price("research first-world bioethics public-labs") == 2


def test_glossary_subsidies_do_not_stack():
    g = Game()
    g.employ("aid-agency")
    assert g.price("research developing-world aid-agency unemployment") == 4


def test_e5a_e5b_the_arrow_sets_the_work_and_it_stays_in_its_sphere():
    g = Game()
    g.employ("protectionism", DEVELOPING)
    card = g.idea(sphere=DEVELOPING, held=[0])
    assert g.legal("research") == {"research developing-world protectionism aid-agency"}
    assert g.legal("commercialize") == {f"commercialize {card} protectionism bad-roads"}
    assert g.why("research developing-world protectionism bad-roads") == "needs-thinker"
    assert g.why("commercialize", card, "protectionism aid-agency") == "needs-maker"
    assert g.why("research cloud protectionism aid-agency") == "wrong-sphere"
    assert g.why("research developing-world protectionism unemployment") == "no-arrow"


def test_e5c_an_occupied_target_blocks_the_arrow():
    g = Game()
    g.employ("bioethics")
    g.employ("regulation", "public-labs", seat=1)
    assert g.why("research first-world bioethics regulation") == "space-taken"
    assert g.why("research first-world bioethics public-labs") is None
    g.employ("public-labs")
    assert g.why("research first-world bioethics public-labs") == "utility-taken"


def test_e5_a_worker_may_arrive_in_a_rivals_company():
    g = Game()
    g.employ("bioethics")
    g.found("regulation", seat=1)
    assert g.play("research first-world bioethics regulation").state.employees == {"regulation": (0,)}


@pytest.mark.parametrize("spender", [0, 1])
def test_e5d_either_owner_spends_a_foreign_employee_and_keeps_the_result(spender):
    g = Game(players=3)
    g.found("regulation")
    g.employ("regulation", seat=1)
    card = g.idea()
    g.turn(2)
    assert g.why(RESEARCH) == "no-worker"
    g.turn(spender)
    g.play(RESEARCH).play("think-tank")
    assert (g.board(spender), g.board(1 - spender), g.players[spender].think_tank) == ("2/6/0", "4/4/0", (card,))
    assert (g.me.unemployed[FIRST], g.rival.unemployed[FIRST]) == (0, 1)


def test_e5d_a_foreign_employee_needs_its_own_colours_square_in_a_utility():
    g = Game()
    g.found("bioethics")
    g.employ("bioethics", "public-labs", seat=1)
    assert g.why("research first-world bioethics public-labs") == "utility-taken"


def test_f1a_only_its_owner_divests_a_foreign_employee():
    g = Game()
    g.found("regulation")
    g.employ("regulation", seat=1)
    g.give_patents("Y")
    assert g.play("fundraise").legal() == {"divest-patent gold", "done"}


@pytest.mark.parametrize(
    ("splay", "regime"),
    {
        "": "globalization",
        "Y": "globalization",
        "YG": "globalization",
        "YYGB": "globalization",
        "YY": "transbiology",
        "GYG": "group-dynamics",
        "YBB": "computing",
        "OOG": "assembly",
        "YBBB": "paradigm-shift",
    }.items(),
)
def test_h2_the_regime_follows_the_newest_three_cards(splay, regime):
    assert regime_of([COLOUR[letter] for letter in splay]) == regime


def test_h2_a_new_regime_applies_to_the_next_action():
    assert Game().launch().play("orient green").price("hire debris") == 0


@pytest.mark.parametrize(
    ("splay", "prices"),
    [
        ("YG", [4, 4, 3, 3, 3, 6]),
        ("YY", [4, 4, 6, 6, 3, 6]),
        ("GG", [4, 4, 6, 6, 0, 6]),
        ("BB", [0, 4, 0, 6, 3, 6]),
        ("OO", [4, 2, 6, 3, 3, 6]),
        ("OOO", [4, 4, 6, 6, 3, 0]),
    ],
)
def test_h3_each_regime_changes_only_its_own_prices(splay, prices):
    g = Game(splay)
    g.employ("regulation", "health")
    first, developing = g.idea(row=3, held=[1]), g.idea(sphere=DEVELOPING)
    assert [
        g.price(RESEARCH),
        g.price("commercialize", first, WORK),
        g.price("research developing-world health unemployment"),
        g.price("commercialize", developing, "health unemployment"),
        g.price("hire debris"),
        g.price("syndicate", first),
    ] == prices


def test_h3c_h3d_free_of_money_is_not_free_of_an_action():
    assert Game("GG").play("hire debris").state.actions == 1
    g = Game("BB")
    assert g.why(RESEARCH) == "no-worker"
    g.employ("regulation")
    assert (g.play(RESEARCH).state.actions, g.board()) == (1, "4/4/0")


def test_h3f_a_free_syndication_still_takes_cubes():
    g = Game("OOO", "0/0/1")
    assert g.why("syndicate", g.idea(row=5, white=1)) == "too-few-cubes"
