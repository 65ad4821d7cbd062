"""Part G."""

import pytest

from tests.rules.box import (
    CLOUD,
    DEFUSAL,
    DEVELOPING,
    DISRUPTION,
    FIRST,
    GAME_END,
    GROWTH,
    RECESSION,
    RESILIENCE,
    SPACE,
    WILD,
    company,
    nuke,
    problem,
)
from tests.rules.game import Game


def test_g_impacts_run_from_the_top_and_an_or_is_asked_when_reached():
    g = Game().launch(problem("aging"), (problem("famine"), problem("slums")), problem("disease"))
    assert (g.me.problems, g.legal()) == (("aging",), {"choose 1", "choose 2"})
    assert g.play("choose 1").me.problems == ("aging", "famine", "disease")


def test_g_the_dead_side_of_an_or_may_be_chosen():
    g = Game()
    g.solved("famine", seat=1)
    assert g.launch((problem("famine"), GROWTH)).play("choose 1").me.problems == ()
    assert (g.asking, g.me.cubes) == ("orientation", 8)


def test_g1_g7_an_empty_pool_gives_nothing():
    g = Game(board="13/0/0")
    g.launch(GROWTH, DEFUSAL, black=1)
    assert (g.asking, g.me.cubes, g.cubes(g.launched)) == ("orientation", 13, (None,))


def test_g1_a_cube_lost_in_a_recession_can_be_grown_again():
    assert Game(board="13/0/0").launch(RECESSION, GROWTH).me.cubes == 14


def test_g2_one_copy_at_a_time_while_any_is_left():
    assert Game().launch(*[problem("aging")] * 3).me.problems == ("aging", "aging")


def test_g2a_a_wild_problem_is_any_unsolved_one_and_is_forced():
    g = Game()
    g.solved("famine", "aging", seat=1)
    assert g.launch(WILD).legal() == {f"solve {name}" for name in g.state.problems if name != "famine"}


@pytest.mark.parametrize(
    ("work", "sites"), [("thinker", {"education", "protectionism"}), ("maker", {"protectionism", "bad-roads"})]
)
def test_g3_a_company_goes_on_a_free_barrier_of_the_icons_sphere_and_side(work, sites):
    g = Game()
    g.found("health", seat=1)
    assert g.launch(company(DEVELOPING, work)).legal() == {f"company {site}" for site in sites}


@pytest.mark.parametrize(("owner", "brash", "after"), [(1, None, 1), (1, "education", 0), (0, "education", 0)])
def test_g3c_g3d_on_a_full_side_only_a_brash_company_over_a_rival_gets_in(owner, brash, after):
    g = Game()
    g.found("protectionism", "health", seat=1)
    g.found("education", seat=owner)
    g.launch(company(DEVELOPING, brash=brash))
    assert (g.asking, g.state.companies) == ("orientation", {"protectionism": 1, "health": 1, "education": after})
    assert len(g.happened("company-started")) == (owner != after)


def test_g4_resilience_is_optional_and_spares_the_card_itself():
    g = Game()
    other = g.idea(black=1, heat=(1,))
    assert g.launch(RESILIENCE, RESILIENCE, white=1, heat=(1,)).legal() == {f"calm {other} black red", "done"}
    assert (g.play("done").asking, g.play("done").cubes(other)) == ("resilience", (1,))


def test_g5_one_colour_serves_every_icon_and_future_shock_is_no_protection():
    g = Game("GY")
    g.splay("YY", (1,), black=1)
    g.give_patents("YB")
    g.launch(DISRUPTION, DISRUPTION).play("orient gold")
    assert (g.patents(), g.why("disrupt", g.seeds[0]), g.why("done")) == ("B", "not-disruptive-colour", "not-now")
    g.play("disrupt", g.seeds[1])
    assert (g.asking, g.colours, g.board(1), g.patents()) == ("turn", "GY", "4/5/0", "YB")


@pytest.mark.parametrize(("colour", "splay"), [("gold", "Y"), ("blue", "YB")])
def test_g5b_the_splay_may_empty_or_have_nothing_to_lose(colour, splay):
    g = Game("Y")
    g.think_tank("YB")
    assert g.launch(DISRUPTION, colours="YB").play("orient", colour).colours == splay


def test_g5_the_regime_changes_as_soon_as_the_card_is_gone():
    g = Game("GGBY")
    assert g.launch(DISRUPTION, WILD, colours="YB").play("orient gold").state.regime == "group-dynamics"


@pytest.mark.parametrize(("heat", "left"), [((0, None, None), 0), ((None, None, 1), 1), ((None, 0, None), 1)])
def test_g6_anyones_cube_on_one_black_square_averts_the_recession(heat, left):
    assert Game().launch(RECESSION, white=1, black=2, heat=heat).me.unemployed[FIRST] == left


def test_g6_a_foreign_employee_is_its_own_colours_loss():
    g = Game()
    g.found("education")
    g.employ("education", CLOUD, seat=1)
    g.launch(RECESSION)
    assert (g.state.to_move, g.legal()) == (1, {"lose-employee education", "lose-employee cloud"})


def test_g7_defusal_is_forced_and_reaches_any_empty_black_square():
    g = Game()
    in_splay, in_market, _ = g.splay("BB", black=1), g.idea(black=1), g.idea(white=1, black=1, heat=(None, 1))
    assert g.launch(DEFUSAL).legal() == {f"cover {in_splay}", f"cover {in_market}"}


def test_g7_no_black_square_no_cube():
    assert Game().launch(DEFUSAL, white=1).me.pool == 5


@pytest.mark.parametrize(("impacts", "left"), [((DEFUSAL, RECESSION), 1), ((RECESSION, DEFUSAL), 0)])
def test_g7_defusing_the_card_itself_averts_only_a_later_recession(impacts, left):
    g = Game().launch(*impacts, black=1).play("orient gold")
    assert (g.cubes(g.launched), g.me.unemployed[FIRST]) == ((0,), left)


def test_g8_each_loses_the_splays_black_squares_less_their_own_cubes_on_them():
    g = Game()
    g.splay("BB", (0, 1, None), white=1, black=2)
    g.solved("earthbound", "earthbound", "famine")
    g.found("debris", "radiation", "privacy", seat=1)
    g.launch(nuke(SPACE), black=2).play("lose-company debris")
    assert (g.asking, g.me.problems, g.companies(1)) == ("orientation", ("famine",), {"radiation", "privacy"})


def test_g8a_shields_are_not_spent():
    g = Game()
    g.splay("BB", (0,), black=1)
    g.solved("earthbound", "famine")
    g.solved("earthbound", "slums", seat=1)
    g.launch(nuke(SPACE), nuke(DEVELOPING))
    assert (g.me.problems, g.rival.problems) == (("earthbound", "famine"), ())


def test_g8_a_lost_company_leaves_its_employee_and_a_lost_problem_can_be_solved_again():
    g = Game()
    g.splay("BB", black=2)
    g.found("education", seat=1)
    g.employ("education", seat=1)
    g.solved("famine", seat=1)
    g.launch(nuke(DEVELOPING), WILD).play("solve famine")
    assert (g.state.companies, g.state.employees, g.me.problems) == ({}, {"education": (1,)}, ("famine",))


def test_g9_the_game_stops_at_the_icon():
    g = Game().launch(GAME_END, problem("famine"), kind="tipping-point", white=1, heat=(0,))
    assert (g.result.ending, g.me.problems, g.colours, g.patents()) == ("tipping-point", (), "YG", "")
    assert (g.legal(), g.why("end")) == (set(), "game-over")
