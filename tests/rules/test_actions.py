"""Part F."""

import pytest

from ptx_desktop.rules.abilities.market import AlwaysSurge
from ptx_desktop.rules.abilities.money import HireDiscount, SyndicateDiscount
from tests.rules.box import CLOUD, DEVELOPING, DISRUPTION, FIRST, PLURALITY, tipping_point
from tests.rules.game import RESEARCH, WORK, Game


@pytest.mark.parametrize(("before", "after"), [("1/0/4", "3/0/3"), ("4/1/2", "8/0/0"), ("0/2/3", "3/0/3")])
def test_f1b_a_divested_cube_is_not_collateral(before, after):
    g = Game(board=before)
    g.employ(CLOUD)
    assert g.play("fundraise").play("divest-employee cloud").board() == after


def test_f1a_heat_stays_behind_and_still_blocks_a_rival_without_doubling():
    g = Game()
    card = g.idea(row=2, held=[0], white=1, heat=(0,))
    g.employ("regulation", seat=1)
    g.play("fundraise").play("divest-syndication", card).play("end")
    assert (g.cubes(card), g.why("import", card, "cloud 0"), g.price("syndicate", card)) == ((0,), "rival-cubes", 2)
    assert g.play(RESEARCH).why("think-tank") == "rival-had-cubes"


def test_f2a_the_row_sets_the_cost_even_above_gaps():
    g = Game()
    assert g.price("syndicate", g.idea(row=4)) == 4
    assert g.price("syndicate", g.idea(sphere=CLOUD, held=[1])) == 0


def test_f2b_every_empty_white_square_is_filled():
    g = Game()
    card = g.idea(white=3, heat=(None, 1, None))
    assert g.play("syndicate", card).cubes(card) == (0, 1, 0)


def test_f2c_any_number_of_black_squares_may_be_covered_but_only_now():
    g = Game()
    card = g.idea(black=3)
    g.play("syndicate", card).play("cover", card).play("cover", card).play("done")
    assert (g.cubes(card).count(0), g.why("cover", card)) == (2, "not-now")
    assert g.why("syndicate", card) == "already-syndicated"


def test_f2f_a_surge_needs_a_higher_card_of_its_colour_and_the_cubes_for_it():
    g = Game(board="0/1/2")
    below, source, wrong = g.idea("GG"), g.idea("BB", surge="G"), g.idea("BO")
    mine, hot, rivals = g.idea("GG", held=[0]), g.idea("GG", white=2), g.idea("YG", held=[1], white=1)
    elsewhere = g.idea("GG", CLOUD, 5)
    g.play("syndicate", source)
    assert [g.why("surge", card) for card in (below, elsewhere, wrong, mine, hot)] == [
        "surge-not-above",
        "surge-not-above",
        "surge-wrong-colour",
        "already-syndicated",
        "too-few-cubes",
    ]
    g.play("surge", rivals)
    assert (g.board(), g.state.actions, g.cubes(rivals)) == ("0/0/0", 1, (0,))


def test_f2g_a_chain_uses_the_last_cards_arrows_after_its_heat():
    g = Game()
    first, second = g.idea("YY", surge="G"), g.idea("GG", surge="B", black=1)
    _, blue = g.idea("GG"), g.idea("BB")
    assert g.play("syndicate", first).play("surge", second).asking == "black-heat"
    assert g.play("done").legal() == {f"surge {blue}", "done"}
    assert g.play("done").holders(blue) == ()


def test_h3b_transbiology_adds_to_a_printed_surge_and_still_gives_one_target():
    g = Game("YY")
    source = g.idea("YG", surge="B")
    gold, green, blue, _ = (g.idea(colours) for colours in ("YY", "GG", "BB", "OO"))
    assert g.play("syndicate", source).legal("surge") == {f"surge {card}" for card in (gold, green, blue)}
    assert g.play("surge", gold).asking == "turn"


def test_f2_a_new_ability_helps_the_surge_but_not_the_price_just_paid():
    g = Game()
    assert g.play("syndicate", g.idea(sphere=CLOUD, row=2, ability=SyndicateDiscount(2))).board() == "1/6/0"
    source, target = g.idea(ability=AlwaysSurge(colour="blue")), g.idea("BB")
    assert g.play("syndicate", source).legal("surge") == {f"surge {target}"}


@pytest.mark.parametrize(
    ("older", "newer", "reason"),
    [
        ((None, None), (None, None), None),
        ((0, None), (None, None), None),
        ((0, 1), (1, 0), None),
        ((None, None), (1, None), "pair-locked"),
        ((0, None), (1, None), "pair-locked"),
    ],
)
def test_f3b_each_card_of_a_pair_must_be_free_or_carry_your_future_shock(older, newer, reason):
    g = Game("")
    g.splay("YY", older, white=2)
    g.splay("GG", newer, white=2)
    g.employ("regulation")
    assert g.why("commercialize", g.idea("GY", held=[0]), WORK) == reason


@pytest.mark.parametrize(
    ("splay", "patents", "tank", "viable"),
    [
        ("YY", "", "BB", True),
        ("B", "YY", "BB", True),
        ("B", "", "YY", True),
        ("YGY", "", "BB", False),
        ("Y", "YG", "YG", False),
    ],
)
def test_f3b_a_one_colour_idea_needs_two_of_that_colour_from_one_source(splay, patents, tank, viable):
    g = Game(splay)
    g.give_patents(patents)
    g.think_tank(tank)
    g.employ("regulation")
    assert g.why("commercialize", g.idea("YY", held=[0]), WORK) == (None if viable else "not-viable")


def test_f3b_the_source_of_viability_is_a_choice():
    g = Game()
    g.give_patents("YG")
    g.think_tank("GY")
    g.employ("regulation")
    g.play("commercialize", g.idea(held=[0]), WORK)
    assert g.legal() == {"use-splay", "use-patents gold green", "use-think-tank"}


def test_f3b_viability_is_not_checked_again_after_the_impacts():
    assert Game().launch(DISRUPTION).play("orient green").colours == "YG"


@pytest.mark.parametrize(("board", "reason"), [("0/1/0", "cannot-afford"), ("0/2/0", None)])
def test_f3b_patents_used_for_viability_pay_as_wealth_but_are_not_sold(board, reason):
    g = Game("YYBGO", board)
    g.give_patents("YG")
    g.employ("regulation")
    card = g.idea(held=[0])
    assert g.why("commercialize", card, WORK) == reason
    if reason is None:
        assert g.play("commercialize", card, WORK).board() == "0/0/4"


def test_f3b_a_spent_think_tank_returns_bare_and_uncovers_the_one_beneath():
    g = Game("O")
    under, top = g.think_tank("BB", ability=HireDiscount(1)), g.think_tank("YG", white=1)
    assert g.launch(row=3).price("hire debris") == 3
    g.play("orient gold")
    assert (g.column()[3], g.holders(top), g.cubes(top)) == (top, (), (None,))
    assert (g.me.think_tank, g.price("hire debris")) == ((under,), 2)


def test_f3a_only_syndication_and_viability_are_needed():
    g = Game()
    g.employ("regulation")
    assert g.why("commercialize", g.idea(held=[0], white=2), WORK) is None
    assert g.why("commercialize", g.idea(held=[1], white=1, heat=(0,)), WORK) == "not-syndicated"


@pytest.mark.parametrize(
    ("work", "patents", "board"), [(WORK, "G", "4/4/0"), ("power-grid unemployment", "", "4/5/0")], ids=str
)
def test_f3h_all_syndications_become_patents_unless_a_utility_did_the_work(work, patents, board):
    g = Game()
    g.commercialize(g.idea(held=[0, 1]), work).play("orient green")
    assert (g.patents(0), g.patents(1), g.board(1)) == (patents, patents, board)


def test_f3h_a_regimes_subsidy_does_not_forfeit_the_patent():
    g = Game()
    g.commercialize(g.idea(sphere=DEVELOPING, held=[0]), "health unemployment").play("orient gold")
    assert g.patents() == "Y"


def test_f3_f7_nothing_slides_or_refills_after_a_commercialization_or_an_import():
    g = Game()
    g.deck(6)
    first, second, third = g.idea(held=[0]), g.idea(), g.idea()
    g.commercialize(first).play("orient gold").play("import", second, "first-world 5")
    assert g.column() == [None, None, third, None, None, second]


def test_f4_hiring_into_any_free_space():
    g = Game()
    g.employ("regulation", "universities", seat=1)
    g.employ("public-labs")
    g.found("bioethics", seat=1)
    spaces = ("regulation", "public-labs", "unemployment", "universities", "bioethics", "debris")
    assert [g.why("hire", space) for space in spaces] == [
        "space-taken",
        "utility-taken",
        "no-such-space",
        *[None] * 3,
    ]
    assert (g.play("hire bioethics").state.actions, g.board()) == (1, "0/7/0")


def test_f4_the_unemployed_are_rehired_in_their_own_sphere_at_full_price():
    g = Game()
    g.employ(FIRST)
    assert g.why("rehire debris") == "nobody-unemployed"
    assert (g.play("rehire bioethics").board(), g.me.unemployed[FIRST]) == ("1/7/0", 0)


def test_f4c_each_company_hire_is_paid_apart_and_the_company_may_be_filled_again():
    g = Game("YYY", "6/0/0")
    g.found("regulation")
    g.give_patents("Y")
    assert g.play("hire regulation").play("sell gold").board() == "5/1/0"
    assert (g.play(RESEARCH).play("rehire regulation").board(), g.state.actions) == ("0/6/0", 1)


def researching(**options):
    g = Game(**options)
    g.employ("regulation", "public-labs")
    return g


@pytest.mark.parametrize("cards", [0, 2, 9])
def test_f5e_f5g_the_lowest_idea_goes_and_the_deck_fills_from_the_bottom_while_it_lasts(cards):
    g = researching()
    lowest, upper, deck = g.idea(row=2), g.idea(row=4), g.deck(cards)
    g.play(RESEARCH)
    assert (g.asking, g.column()) == ("research-reward", [upper, *deck, *[None] * 5][:6])
    assert (g.play("done").state.discard, g.state.deck, g.result) == ((lowest,), tuple(deck[5:]), None)


def test_f5_an_empty_column_and_an_empty_deck_may_still_be_researched_at_full_price():
    assert researching().play(RESEARCH).board() == "0/8/0"


@pytest.mark.parametrize(("held", "reason"), [([], "tipping-point-not-yours"), ([1, 0], None)])
def test_f5d_a_tipping_point_blocks_its_column_unless_you_have_syndicated_it(held, reason):
    g = researching()
    g.idea(held=held, white=1, heat=(0,), **tipping_point())
    above = g.idea()
    assert (g.why(RESEARCH), g.why(RESEARCH, above)) == (reason, "not-lowest")


def test_f5h_patents_match_the_card_and_may_use_cubes_just_divested():
    g = researching(splay="BB", board="0/0/0")
    g.idea("YG", held=[0, 1], white=1, heat=(0,))
    assert g.play(RESEARCH).legal() == {"patent gold", "patent green", "done"}
    assert g.play("patent green").legal() == {"patent gold", "done"}
    assert (g.play("patent gold").patents(), g.board(), g.board(1)) == ("YG", "0/0/0", "4/5/0")


def test_f5h_one_patent_rules_out_the_think_tank():
    g = researching()
    g.idea()
    assert g.play(RESEARCH).play("patent gold").why("think-tank") == "patents-taken"


def test_f5i_utility_work_gives_no_patents_but_may_claim_a_think_tank():
    g = researching()
    old, card = g.think_tank(), g.idea(held=[0])
    assert g.play("research first-world public-labs unemployment").legal() == {"think-tank", "done"}
    assert (g.play("think-tank").me.think_tank, g.me.cubes) == ((old, card), 9)


def test_f5i_a_tipping_point_may_be_a_think_tank_and_return_to_the_market():
    g = researching()
    point = g.idea(held=[0], **tipping_point())
    g.play(RESEARCH).play("think-tank")
    assert g.why("commercialize", point, WORK) == "not-in-market"
    g.launch(colours="YY")
    assert (g.column()[0], g.result) == (point, None)


def test_f6_only_your_own_heat_in_the_market_is_placated():
    g = Game()
    shocked, card = g.splay("BB", (0,), white=1), g.idea(white=1, black=1, heat=(1, 0))
    assert (g.why("placate", shocked, "white"), g.why("placate", card, "white")) == ("not-in-market", "no-heat")
    assert (g.play("placate", card, "black").board(), g.state.actions) == ("4/5/0", 1)


def test_f7_an_import_needs_a_gap_brings_no_surge_and_changes_the_cards_sphere():
    g = researching()
    card, _ = g.idea(held=[0], surge="G"), g.idea(sphere=CLOUD, row=3)
    assert g.why("import", card, "cloud 3") == "not-a-gap"
    assert g.why("import", g.idea(**tipping_point()), "cloud 1") is None
    assert (g.play("import", card, "cloud 0").asking, g.why("commercialize", card, WORK)) == ("turn", "wrong-sphere")
    g.employ("cybercrime")
    assert g.price("commercialize", card, "cybercrime unemployment") == 8


def test_i4_plurality_may_be_imported_and_syndicated_but_not_surged_to_or_commercialized():
    g = researching(splay="YY")
    below, card = g.idea(), g.idea(**PLURALITY)
    assert g.why("import", card, "cloud 0") is None
    assert g.play("syndicate", below).asking == "turn"
    g.play("syndicate", card).play("end").play("end")
    assert g.why("commercialize", card, WORK) == "plurality"
