"""Part K. In a Hard game the player is seat 0, and seat 1 acts first."""

import pytest

from tests.rules.box import (
    CLOUD,
    DEFUSAL,
    DEVELOPING,
    DISRUPTION,
    FIRST,
    GAME_END,
    GROWTH,
    PLURALITY,
    RECESSION,
    RESILIENCE,
    SPACE,
    WILD,
    company,
    nuke,
    problem,
    tipping_point,
)
from tests.rules.game import RESEARCH, WORK, Game


def solo(*args, **options):
    return Game(*args, solo="hard", **options)


def busy_second(g, cubes=6):
    """Give seat 2 so many cubes in play that seat 1 acts."""
    g.idea("OO", SPACE, 5, white=cubes, heat=(2,) * cubes)
    return g


def test_k5a_one_exoglobal_acts_with_the_fewest_cubes_in_play_and_the_earlier_colour_on_a_tie():
    g = Game(solo="easy")
    g.idea("YY", held=[1])
    g.splay("BB", (1,), white=1)
    g.draw().draw()
    g.idea("BO")
    g.draw().draw()
    assert [event.seat for event in g.happened("exoglobal-drew")] == [2, 2, 2, 3]
    assert (g.state.to_move, g.state.round) == (0, 5)


def test_k5b_an_empty_deck_is_made_again_from_its_discards():
    g = solo().draw(problem("aging")).play("end")
    assert (g.rival.problems, len(g.happened("exoglobal-reshuffled"))) == (("aging", "aging"), 1)


def test_k5c_k3b_it_syndicates_the_first_card_of_the_same_pair_that_it_does_not_hold():
    g = busy_second(solo())
    near, own = g.idea("BB"), g.idea("BO", held=[1])
    match, dearer, later = g.idea("OB", row=4, held=[0], white=2, black=1), g.idea("BO", row=5), g.idea("BO", CLOUD)
    g.draw()
    assert [g.holders(card) for card in (near, own, match, dearer, later)] == [(), (1,), (0, 1), (), ()]
    assert g.cubes(match) == (1, 1, None)


@pytest.mark.parametrize(("colours", "chosen"), [("YY", 2), ("BO", 0)])
def test_k3a_a_tipping_point_comes_first_if_it_matches(colours, chosen):
    g = solo()
    cards = [g.idea("BO"), g.idea("YY"), g.idea(sphere=SPACE, **tipping_point())]
    g.draw(colours=colours)
    assert [card for card in cards if g.holders(card)] == [cards[chosen]]


def test_k5c_a_card_that_it_lacks_the_cubes_for_is_passed_over():
    g = busy_second(solo(), 14)
    g.splay("BB", (1,) * 13, white=13)
    hot, mild = g.idea("BO", white=2), g.idea("BO", white=1)
    assert (g.draw().holders(hot), g.holders(mild), g.rival.pool) == ((), (1,), 0)


def test_k5d_it_surges_to_every_card_it_can_following_each_chain_first():
    g = solo()
    g.idea("BO", surge="G")
    first, second, chained, _ = g.idea("GG", surge="Y"), g.idea("GB"), g.idea("YY"), g.idea("OO")
    assert [event.card for event in g.draw().happened("surged")] == [first, chained, second]


def test_k5d_transbiology_surges_for_exoglobals_too():
    g = solo("YY")
    _, above = g.idea("BO"), g.idea("OG")
    assert g.draw().holders(above) == (1,)


def test_k3c_k5e_k6f_without_a_match_it_still_takes_every_problem_left_on_both_sides_of_an_or():
    g = solo()
    g.solved("disease")
    assert g.draw((problem("famine"), problem("slums")), problem("disease")).rival.problems == ("famine", "slums")


def test_k6a_the_player_picks_the_site_and_cannot_decline():
    g = solo().draw(company(SPACE, "maker"))
    assert (g.state.to_move, g.legal()) == (0, {"company radiation", "company debris"})
    assert g.play("company debris").companies(1) == {"debris"}


@pytest.mark.parametrize("holder", [None, 0, 1, 2])
def test_k6a_a_brash_company_goes_on_its_barrier_or_nowhere(holder):
    g = solo()
    if holder is not None:
        g.found("education", seat=holder)
    assert (g.draw(company(DEVELOPING, brash="education")).asking, g.state.companies) == ("turn", {"education": 1})


def test_k7_an_exoglobal_tycoon_ends_the_game_at_that_icon():
    g = solo()
    g.found("propellant", "space-law", "radiation", "debris", seat=1)
    g.draw(company(CLOUD), problem("famine"))
    assert (g.result.ending, g.result.winners, g.rival.problems) == ("tycoon", (1,), ())


def test_k4b_its_companies_are_closed_but_a_cube_caught_inside_works_subsidized():
    g = solo()
    g.found("regulation", "bioethics", seat=1)
    g.employ("bioethics")
    assert g.why("hire regulation") == g.why("research first-world bioethics regulation") == "exoglobal-company"
    assert g.play("research first-world bioethics public-labs").board() == "3/5/0"


@pytest.mark.parametrize("icon", [GROWTH, DEFUSAL], ids=["growth", "defusal"])
def test_k6b_it_commercializes_its_first_card_left_colour_up_without_impacts(icon):
    g = busy_second(solo())
    card = g.idea("GB", held=[0, 1, 2], white=1, heat=(1,), impacts=(problem("famine"),))
    later = g.idea("YY", CLOUD, held=[1])
    g.draw(icon)
    assert (g.colours, g.state.regime, g.cubes(card), g.holders(later)) == ("YGG", "group-dynamics", (1,), (1,))
    assert (g.patents(0), g.patents(1), g.rival.problems, g.rival.pool) == ("G", "", (), 13)


def test_k6b_each_icon_commercializes_one_card_while_it_holds_any():
    g = busy_second(solo())
    g.idea("BB", held=[1])
    g.idea("OG", held=[1])
    g.idea("YY", held=[2])
    assert g.draw(GROWTH, DEFUSAL, GROWTH).colours == "YGBO"


def test_k6b_its_commercialization_can_be_a_singularity():
    g = solo("BBBB")
    g.idea("BO", white=1)
    g.draw(GROWTH, problem("famine"))
    assert (g.result.ending, g.result.points, g.rival.problems) == ("singularity", (0, 1, 0), ())


def test_k6b_k6h_its_tipping_point_strikes_and_ends_the_game_but_solves_nothing():
    g = busy_second(solo())
    g.splay("BB", black=1)
    g.solved("aging")
    g.idea("GG", held=[1])
    g.idea(sphere=CLOUD, held=[1], **tipping_point())
    g.draw(GROWTH)
    assert (g.result.ending, g.colours, g.me.problems, g.rival.problems) == ("tipping-point", "YGB", (), ())


def test_k6c_a_drawn_recession_always_costs_the_player_and_nobody_else():
    g = solo()
    g.employ("regulation")
    g.found("debris", seat=1)
    g.draw(RECESSION, black=1)
    assert (g.state.employees, g.me.pool, g.companies(1)) == ({}, 7, {"debris"})


def test_k5_in_the_players_recession_each_exoglobal_loses_a_company_of_the_players_choice():
    g = solo()
    g.found("debris", "privacy", seat=1)
    g.found("education", seat=2)
    assert g.launch(RECESSION).state.to_move == 0
    assert (g.play("lose-company privacy").state.companies, g.me.unemployed[FIRST]) == ({"debris": 1}, 0)


def test_k6d_the_player_picks_the_colour_and_the_victim_and_nothing_is_added():
    g = solo("BGBG")
    g.give_patents("BO")
    assert g.draw(DISRUPTION).legal() == {"orient blue", "orient orange"}
    g.play("orient blue").play("disrupt", g.seeds[2])
    assert (g.colours, g.patents(), g.state.regime) == ("BGG", "O", "group-dynamics")
    assert g.launch(colours="BG").asking == "orientation"


def test_k6d_its_disruption_can_be_a_singularity():
    assert solo("GGBGGG").draw(DISRUPTION).play("orient blue").result.ending == "singularity"


@pytest.mark.parametrize(("unemployed", "sphere"), [(2, CLOUD), (3, SPACE)])
def test_k6e_the_most_crowded_sphere_loses_its_lowest_card_and_the_leftmost_on_a_tie(unemployed, sphere):
    g = solo()
    g.found("privacy", seat=2)
    g.employ("privacy", *[SPACE] * unemployed)
    g.deck(3)
    lowest = {where: g.idea(sphere=where, row=1, held=[0], **tipping_point()) for where in (CLOUD, SPACE)}
    above = g.idea(sphere=sphere, row=3)
    g.draw(RESILIENCE)
    assert (g.state.discard, g.board(), g.result) == ((lowest[sphere],), "4/5/0", None)
    assert g.column(sphere) == [None, None, None, above, None, None]


def test_k6e_an_empty_column_loses_nothing():
    g = solo()
    g.idea(sphere=CLOUD)
    assert g.draw(RESILIENCE).state.discard == ()


def test_k6e_removing_plurality_ends_the_game():
    g = solo()
    g.idea(**PLURALITY)
    assert (g.draw(RESILIENCE).result.ending, len(g.happened("nuclear-exchange"))) == ("plurality", 4)


def test_k6g_the_bottom_exoglobal_card_fills_the_first_gap():
    g = solo()
    g.idea()
    deck = g.deck(2)
    _, middle, bottom = g.exoglobal_card(WILD), g.exoglobal_card(), g.exoglobal_card()
    g.play("end")
    assert (g.column()[1], g.state.exoglobal_deck, g.state.deck, g.rival.problems) == (bottom, (middle,), (*deck,), ())


def test_k6g_no_gap_no_draw():
    g = solo()
    for sphere in (FIRST, DEVELOPING, CLOUD, SPACE) * 6:
        g.idea(sphere=sphere)
    _, bottom = g.exoglobal_card(WILD), g.exoglobal_card()
    assert g.play("end").state.exoglobal_deck == (bottom,)


def test_k6g_an_empty_deck_is_made_again_for_the_wild_icon_too():
    g = solo()
    first = g.exoglobal_card()
    g.exoglobal_card(WILD)
    assert g.play("end").play("end").column()[0] == first


def test_k6h_in_a_nuclear_exchange_it_loses_companies_first_and_the_player_picks():
    g = solo()
    g.splay("BB", black=2)
    g.found("debris", seat=1)
    g.solved("earthbound", "exoscience-gap", seat=1)
    g.solved("earthbound")
    g.draw(nuke(SPACE))
    assert (g.companies(1), g.state.to_move) == (set(), 0)
    assert (g.play("lose-problem earthbound").rival.problems, g.me.problems) == (("exoscience-gap",), ())


def test_k5_its_cubes_are_a_rivals_cubes():
    g = solo("Y")
    shocked = g.splay("GG", (2,), white=1)
    card, mine = g.idea(row=2, held=[1]), g.idea(row=3, held=[0])
    g.employ("regulation", "public-labs")
    assert (g.price("syndicate", card), g.why("import", card, "cloud 0")) == (4, "rival-cubes")
    assert g.why("commercialize", mine, WORK) == "pair-locked"
    assert g.play("research first-world public-labs unemployment").me.think_tank == ()
    g.think_tank("BB")
    g.launch(RESILIENCE, colours="BB").play("calm", shocked, "white pink")
    assert [player.pool for player in g.players[1:]] == [15, 15]


@pytest.mark.parametrize(("points", "winners"), [((2, 1, 1), (0,)), ((1, 1, 0), (1,)), ((0, 1, 1), (1, 2))])
def test_k7_the_player_must_beat_each_exoglobal(points, winners):
    g = solo()
    chits = iter(["famine", "slums", "disease", "global-warming"])
    for seat, count in enumerate(points):
        g.solved(*(next(chits) for _ in range(count)), seat=seat)
    g.idea(**PLURALITY)
    g.employ("regulation")
    assert (g.play(RESEARCH).result.points, g.result.winners) == (points, winners)


def test_k7_each_exoglobal_scores_its_own_hidden_sphere():
    g = solo()
    for seat, sphere in ((1, SPACE), (2, CLOUD)):
        g.players[seat].hidden_sphere = sphere
        g.solved("earthbound", seat=seat)
    assert g.launch(GAME_END, kind="tipping-point").result.points == (0, 1, 0)


def test_c8_in_solo_only_the_player_is_excused_from_syndicating():
    g = solo(beginner=True)
    card = g.idea()
    assert g.draw(GROWTH).commercialize(card).play("orient gold").colours == "YGY"
