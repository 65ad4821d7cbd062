"""The rulebook's examples, in its order. Figures that an example leaves out are made up to fit it."""

import pytest

from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.abilities.money import HireDiscount
from ptx_desktop.rules.abilities.secrets import SeeDeck
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from tests.rules.box import (
    CLOUD,
    DEFUSAL,
    DEVELOPING,
    DISRUPTION,
    FIRST,
    GROWTH,
    PLURALITY,
    RECESSION,
    RESILIENCE,
    SPACE,
    WILD,
    company,
    full_box,
    nuke,
    problem,
    tipping_point,
)
from tests.rules.game import RESEARCH, WORK, Game


def test_b1_c3_a_full_box_deals_a_deck_of_28():
    state = new_game(full_box(), Options(), seed=1)
    assert (len(state.deck), len(list(state.ideas())), len(state.splay)) == (28, 14, 1)
    assert len(state.box) + sum(len(player.offered) for player in state.players) == 73


def test_e1_paying_five_then_installing_the_last_wealth():
    g = Game(board="2/2/4")
    assert g.play("syndicate", g.idea(row=5)).board() == "0/0/7"


def test_e2_tip_a_worthless_patent_still_raises_one():
    g = Game(board="0/0/8")
    g.give_patents("O")
    g.play("syndicate", g.idea(row=1))
    assert (g.board(), g.patents()) == ("0/0/8", "")


def bubble():
    g = Game("YYYYOYO", "1/1/6")
    g.give_patents("YO")
    card = g.idea(row=4, held=[1])
    assert g.price("syndicate", card) == 8
    return g.play("syndicate", card)


def test_e2b_selling_a_patent_in_its_bubble():
    g = bubble().play("sell orange")
    assert g.board() == "1/2/6"
    g.play("pay")
    assert (g.board(), g.patents()) == ("0/0/8", "Y")


def test_e2c_money_left_over_is_lost_and_the_syndication_is_still_installed():
    g = bubble().play("sell orange").play("sell gold")
    assert [event.value for event in g.happened("patent-sold")] == [4, 5]
    assert g.board() == "0/3/6"


def test_e4_divesting_everything_out_of_total_debt():
    g = Game(board="0/0/4")
    g.give_patents("Y")
    g.employ("regulation", CLOUD)
    cards = [g.idea(held=[0]), g.idea(held=[0])]
    g.play("fundraise").play("divest-patent gold").play("divest-employee regulation").play("divest-employee cloud")
    for card in cards:
        g.play("divest-syndication", card)
    assert g.board() == "5/0/4"


def test_f1_collateral_then_capital_accumulation():
    assert Game(board="2/1/3").play("fundraise").board() == "5/0/1"


def test_f2a_second_row_with_white_heat():
    g = Game()
    card = g.idea(row=1, white=1)
    g.play("syndicate", card)
    assert (g.board(), g.holders(card), g.cubes(card)) == ("1/5/0", (0,), (0,))


@pytest.mark.parametrize(("cover", "heat", "board"), [(True, (0, 0), "1/4/0"), (False, (0, None), "2/4/0")])
def test_f2c_white_heat_is_forced_and_black_is_offered(cover, heat, board):
    g = Game()
    card = g.idea(white=1, black=1)
    assert g.play("syndicate", card).legal() == {f"cover {card}", "done"}
    g.play(f"cover {card}" if cover else "done")
    assert (g.cubes(card), g.board()) == (heat, board)


def test_f2d_two_rivals_double_the_cost_once_and_all_share_the_ability():
    g = Game(players=3)
    card = g.idea(row=2, held=[1, 2], ability=SeeDeck())
    assert g.price("syndicate", card) == 4
    g.play("syndicate", card)
    assert all(player.abilities.using(Privilege.SIGHT_OF_THE_DECK) for player in g.players)


def surging(splay):
    g = Game(splay)
    first = g.idea("YO", CLOUD, 1, surge="G")
    middle = g.idea("GB", CLOUD, 3, black=1)
    top = g.idea(sphere=CLOUD, row=5, **tipping_point("G"))
    assert g.play("syndicate", first).legal("surge") == {f"surge {middle}", f"surge {top}"}
    return g.play("surge", middle).play("cover", middle), middle, top


def test_f2f_a_surge_gives_one_free_syndication():
    g, middle, top = surging("YG")
    assert (g.asking, g.state.actions, g.board()) == ("turn", 1, "0/5/0")
    assert (g.holders(middle), g.cubes(middle), g.holders(top)) == ((0,), (0,), ())


def test_f2g_transbiology_lets_the_surge_go_on():
    g, _, top = surging("YY")
    g.play("surge", top)
    assert (g.holders(top), g.state.actions, g.board()) == ((0,), 1, "0/4/0")


def test_f3b_the_think_tank_takes_the_vacated_slot():
    g = Game("B")
    g.give_patents("YY")
    g.employ("regulation")
    tank, golden, mixed = g.think_tank("YO"), g.idea("YY", held=[0]), g.idea("YO", held=[0])
    assert g.why("commercialize", golden, WORK) is None
    g.commercialize(mixed).play("orient orange")
    assert (g.column()[:2], g.me.think_tank, g.patents()) == ([golden, tank], (), "YYO")


def test_f3e_one_of_two_problems_then_growth():
    g = Game().launch((problem("famine"), problem("slums")), GROWTH)
    pool, wealth = g.me.pool, g.me.wealth
    g.play("choose 2")
    assert (g.me.problems, g.me.pool, g.me.wealth) == (("slums",), pool - 1, wealth + 1)


@pytest.mark.parametrize(("victim", "splay", "regime"), [(0, "BGYY", "transbiology"), (3, "YBGY", "globalization")])
def test_f3j_a_whole_commercialization(victim, splay, regime):
    g = Game("YBGY")
    g.give_patents("YY", seat=1)
    g.employ("health", seat=1)
    impacts = (DISRUPTION, WILD, company(CLOUD), RECESSION)
    g.launch(*impacts, colours="YB", held=[0, 1], white=2, black=1, heat=(1, 0, 0)).play("orient gold")
    assert (g.patents(1), g.board(1)) == ("", "4/6/0")
    g.play("disrupt", g.seeds[victim]).play("solve exoscience-gap").play("company privacy")
    assert (g.colours, g.state.regime, g.patents(0), g.patents(1)) == (splay, regime, "Y", "Y")
    assert (g.cubes(g.launched), g.state.employees) == ((1, 0, 0), {"health": (1,)})
    assert (g.me.problems, g.companies()) == (("exoscience-gap",), {"privacy"})


def test_f4_three_company_hires_between_two_actions():
    g = Game(board="0/9/0")
    g.found("bioethics", "regulation", "space-law")
    g.play("fundraise")
    assert [g.play("hire", space).board() for space in ("bioethics", "regulation", "space-law")] == [
        "5/3/0",
        "1/6/0",
        "0/4/2",
    ]
    g.play("research space space-law unemployment")
    assert (g.state.actions, g.board()) == (0, "0/1/5")


def cloud_research(g):
    g.found("misinformation")
    drawn = g.deck(7)[:6]
    assert g.play("hire misinformation").board() == "4/3/0"
    g.play("research cloud misinformation unemployment")
    assert (g.board(), g.state.actions, g.column(CLOUD)) == ("0/7/0", 1, drawn)


def test_f5g_researching_an_empty_column_only_refills_it():
    g = Game(board="8/0/0")
    cloud_research(g)
    assert (g.asking, g.patents(), g.me.think_tank) == ("turn", "", ())


def test_f5h_two_patents_from_a_one_colour_card():
    g = Game(board="8/0/0")
    card = g.idea("YY", CLOUD, 5)
    cloud_research(g)
    g.play("patent gold").play("patent gold")
    assert (g.patents(), g.board(), g.state.discard) == ("YY", "0/5/0", (card,))


def test_f5i_a_think_tank_gives_its_pair_and_its_ability():
    g = Game(board="8/0/0")
    g.idea("YY", CLOUD, 5, ability=HireDiscount(1))
    cloud_research(g)
    g.play("think-tank").employ("regulation")
    assert (g.board(), g.patents(), g.price("hire debris")) == ("0/7/0", "", 2)
    assert g.why("commercialize", g.idea("YY", held=[0]), WORK) is None


def placated():
    g = Game()
    card = g.idea(white=2)
    assert g.play("syndicate", card).board() == "1/4/0"
    return g.play("placate", card, "white"), card


def test_f6_placating_one_of_two_heat():
    g, card = placated()
    assert (g.board(), g.holders(card), g.cubes(card).count(0)) == ("1/5/0", (0,), 1)


def test_f7_importing_to_the_dearest_row():
    g, card = placated()
    assert g.why("import", card, "cloud 5") == "no-actions"
    g.play("end").play("end").play("import", card, "cloud 5").play("end")
    assert (g.column(CLOUD)[5], g.board(), g.holders(card), g.cubes(card).count(0)) == (card, "1/5/0", (0,), 1)
    assert g.price("syndicate", card) == 10


def test_g2_famine_or_disease_then_a_company():
    g = Game().launch((problem("famine"), problem("disease")), company(FIRST)).play("choose 2")
    g.play("company bioethics")
    assert (g.me.problems, g.state.problems["famine"], g.companies()) == (("disease",), 1, {"bioethics"})


def test_g3a_a_new_company_employs_the_cube_on_its_barrier():
    g = Game()
    g.employ("protectionism", seat=1)
    g.launch(company(DEVELOPING, brash="education")).play("company protectionism").play("orient green")
    assert (g.state.employees["protectionism"], g.companies()) == ((1,), {"protectionism"})
    for seat in (0, 1):
        g.turn(seat)
        assert g.why("research developing-world protectionism aid-agency") is None
        assert g.price("research developing-world protectionism aid-agency") == 3


def test_g3d_a_brash_company_replaces_a_rivals():
    g = Game()
    g.found("education", seat=1)
    g.employ("education", seat=1)
    g.launch(company(DEVELOPING, brash="education")).play("company education")
    assert (g.state.companies, g.state.employees["education"]) == ({"education": 0}, (1,))


def test_g4_three_social_resiliences_open_a_pair():
    g = Game()
    locked = g.splay("BB", (1,), white=1)
    heated, waiting = g.idea("OO", white=2, heat=(0, 0)), g.idea("GB", held=[0])
    g.employ("labor-costs")
    assert g.why("commercialize", waiting, "labor-costs power-grid") == "pair-locked"
    wealth = g.launch(*[RESILIENCE] * 3).me.wealth
    g.play("calm", heated, "white blue").play("calm", heated, "white blue").play("calm", locked, "white red")
    assert (g.me.wealth, g.board(1)) == (wealth + 2, "4/5/0")
    assert g.play("orient gold").why("commercialize", waiting, "labor-costs power-grid") is None


def joined_runs(g, **face):
    return g.launch(DISRUPTION, colours="OG", **face).play("orient orange")


def test_g5_a_disruption_joins_two_runs_into_a_singularity():
    g = Game("GGGOGGG")
    g.give_patents("O", seat=1)
    joined_runs(g, white=1, heat=(0,))
    assert (g.patents(1), g.colours) == ("", "GGGGGGO")
    assert (g.result.ending, g.result.points) == ("singularity", (1, 0))


def test_g6_a_recession_sends_employees_to_the_pool():
    g = Game(players=3)
    g.found("education", seat=1)
    g.employ("education", seat=1)
    g.launch(RECESSION, black=1)
    assert [player.pool for player in g.players] == [6, 7, 7]
    assert [player.cubes for player in g.players] == [8, 8, 8]
    assert (g.state.employees, g.me.unemployed[FIRST], g.companies(1)) == ({}, 0, {"education"})


def test_g7_defusal_covers_a_black_square_from_the_pool():
    g = Game()
    goo = g.splay("BB", black=1)
    g.found("debris")
    g.launch(DEFUSAL, nuke(SPACE))
    assert (g.cubes(goo), g.me.pool, g.me.cubes, g.companies()) == ((0,), 4, 8, {"debris"})


def test_g8_covered_squares_count_but_shield_their_owner():
    g = Game(players=3)
    g.splay("BB", (0, 0, 0), black=3)
    g.found("debris")
    g.found("radiation", "propellant", "space-law", seat=2)
    g.solved("earthbound", seat=2)
    g.turn(1)
    g.launch(nuke(SPACE)).play("lose-company radiation").play("lose-problem earthbound").play("lose-company space-law")
    assert (g.asking, g.state.companies) == ("orientation", {"debris": 0, "propellant": 2})


def tipping(g, wild):
    g.think_tank("YY", seat=g.state.turn)
    return g.launch(**tipping_point()).play("solve", wild)


def test_g9_a_tipping_point_ends_the_game_outside_the_splay():
    g = Game("BB")
    g.me.hidden_sphere = SPACE
    g.found("privacy", "debris")
    tipping(g, "consciousness")
    kinds = [event.kind for event in g.events if event.kind in ("nuclear-exchange", "solved", "game-ended")]
    assert kinds == ["nuclear-exchange", "solved", "game-ended"]
    assert (g.colours, g.result.ending, g.result.points) == ("BB", "tipping-point", (5, 0))


def test_h2_two_orange_in_the_cutting_edge_are_assembly():
    assert Game("GOO").launch(colours="OG").play("orient green").state.regime == "assembly"


def test_h3b_transbiology_surges_in_both_colours():
    g = Game("YY")
    bottom, _, top = g.idea("BO"), g.idea("YY"), g.idea("OG")
    assert g.play("syndicate", bottom).legal() == {f"surge {top}", "done"}
    assert (g.play("surge", top).asking, g.board()) == ("turn", "2/4/0")


def test_h3_assembly_subsidizes_and_doubles_its_patents():
    g = Game("OOG")
    g.give_patents("OO")
    g.employ("regulation")
    card = g.idea("OG", held=[0])
    assert g.price("commercialize", card, WORK) == 2
    g.play("commercialize", card, WORK).play("sell orange").play("sell orange")
    assert (sum(event.value for event in g.happened("patent-sold")), g.board()) == (8, "4/6/0")


def test_i2a_only_the_dominant_and_hidden_spheres_score():
    g = Game("BB")
    g.me.hidden_sphere = SPACE
    g.solved("consciousness")
    g.found("bioethics")
    assert tipping(g, "global-warming").result.points[0] == 2


def test_i2c_globalization_scores_the_hidden_sphere():
    g = Game()
    g.me.hidden_sphere = DEVELOPING
    g.solved("famine")
    g.found("education")
    g.turn(1)
    assert tipping(g, "aging").result.points[0] == 2


def test_i3_a_run_of_six_scores_future_shock_alone():
    g = Game("GGOGGG")
    g.splay("GG", (1, 1), white=2)
    g.me.hidden_sphere = DEVELOPING
    g.solved("famine", "slums", "disease")
    assert (joined_runs(g).result.ending, g.result.points, g.result.winners) == ("singularity", (0, 2), (1,))


@pytest.mark.parametrize(("black", "points"), [(0, 4), (1, 2)])
def test_i4_problems_in_the_hidden_sphere_score_twice(black, points):
    g = Game()
    g.splay("BB", black=black)
    g.me.hidden_sphere = SPACE
    g.solved("earthbound", "earthbound")
    g.idea(**PLURALITY)
    g.employ("regulation")
    assert (g.play(RESEARCH).result.ending, g.result.points[0]) == ("plurality", points)


def test_i5_wealth_breaks_a_tie_in_capital():
    g = Game("GGG", "1/2/0")
    g.splay("GG", (0, 0, 0, 1, 1, 1), white=6)
    g.fund("1/1/0", seat=1)
    g.found("bioethics", "labor-costs")
    g.launch(colours="GG")
    assert (g.result.points, g.result.winners, g.result.tie_break) == ((3, 3), (0,), "wealth")


def test_ja_the_way_out_of_total_debt():
    g = Game(board="0/0/9")
    card = g.idea()
    assert g.play("syndicate", card).board() == "0/0/8"
    assert g.play("fundraise").play("divest-syndication", card).board() == "1/0/8"


def test_glossary_barrier_cost_is_counted_before_the_work():
    g = Game()
    g.employ("regulation")
    assert g.price(RESEARCH) == 4
    g.found("regulation")
    assert g.price(RESEARCH) == 2


def test_glossary_money_generation_moves_the_uppermost_cube():
    g = Game(board="1/5/0")
    g.employ("regulation")
    assert g.play(RESEARCH).board() == "0/3/3"
