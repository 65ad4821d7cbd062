"""Part I, and where the February edition differs."""

import pytest

from ptx_desktop.rules.abilities.protection import BlockTycoon
from tests.rules.box import (
    CLOUD,
    DEVELOPING,
    DISRUPTION,
    GAME_END,
    PLURALITY,
    RECESSION,
    SPACE,
    company,
    nuke,
    problem,
)
from tests.rules.game import RESEARCH, Game

FOUR = ("propellant", "space-law", "radiation", "debris")


def with_four(*args, **options):
    g = Game(*args, **options)
    g.found(*FOUR)
    return g


def test_i1d_the_fourth_company_does_not_win():
    g = Game()
    g.found(*FOUR[:3])
    assert g.launch(company(CLOUD)).play("company privacy").play("orient gold").result is None


def test_i1d_the_fifth_company_wins_after_the_rest_of_the_action():
    g = with_four().launch(company(CLOUD), problem("famine"))
    assert g.result is None
    g.play("orient gold")
    assert (g.result.ending, g.result.winners, g.result.points) == ("tycoon", (0,), (5, 0))
    assert (g.me.problems, g.colours) == (("famine",), "YGY")


@pytest.mark.parametrize(("brash", "wins"), [(None, False), ("bioethics", True)])
def test_i1d_a_tycoon_needs_a_site(brash, wins):
    g = with_four()
    g.found("bioethics", "regulation", seat=1)
    assert (g.launch(company("first-world", brash=brash)).play("orient gold").result is not None) == wins


def test_i1d_a_brash_icon_on_your_own_company_is_no_site():
    assert with_four().launch(company(SPACE, brash="radiation")).play("orient gold").result is None


def test_i1d_a_disk_lost_earlier_in_the_action_is_simply_placed():
    g = with_four()
    g.splay("BB", black=1)
    g.launch(nuke(SPACE), company(CLOUD)).play("lose-company debris").play("company privacy").play("orient gold")
    assert g.result is None


def test_i1d_a_tycoon_outranks_a_singularity_and_a_tipping_point():
    assert with_four("YYYY").launch(company(CLOUD), colours="YY").result.ending == "tycoon"
    assert with_four().launch(company(CLOUD), GAME_END, kind="tipping-point").result.ending == "tycoon"


@pytest.mark.parametrize("options", [{}, {"solo": "hard"}])
def test_i1d_a_tycoon_wins_even_if_a_later_icon_takes_its_companies(options):
    g = with_four(**options)
    g.splay("BB", black=4)
    g.found("education", "health", "privacy", "censorship", seat=1)
    g.launch(company(CLOUD), nuke(SPACE)).play("orient gold")
    assert (g.result.ending, g.result.winners, g.result.tie_break) == ("tycoon", (0,), None)


def test_i1d_a_blocked_tycoon_moves_a_disk_and_leaves_its_employee():
    g = with_four()
    g.employ("debris")
    g.think_tank(seat=1, ability=BlockTycoon())
    g.launch(company(CLOUD)).play("lose-company debris").play("company privacy").play("orient gold")
    assert (g.result, g.companies(), g.state.employees) == (None, {*FOUR[:3], "privacy"}, {"debris": (0,)})


@pytest.mark.parametrize(("splay", "ends"), [("YYY", False), ("YYGYY", False), ("YYYY", True)])
def test_i1b_five_alike_in_a_row_whoever_has_future_shock_there(splay, ends):
    g = Game(splay)
    g.launch(colours="YY", white=1, heat=(1,))
    assert (g.result and (g.result.ending, g.result.points)) == (("singularity", (0, 1)) if ends else None)


def test_i1b_a_game_end_icon_comes_before_the_singularity_check():
    g = Game("YYYGYYY")
    g.launch(DISRUPTION, GAME_END, kind="tipping-point").play("orient green")
    assert (g.colours, g.result.ending) == ("YYYYYY", "tipping-point")


def holdings(splay, **options):
    """Seat 0 hides the Cloud, where it has two things; it has two more in the Developing World, and one cube."""
    g = Game("", **options)
    g.splay("YY", (0,), white=1)
    for letter in "G" + splay:
        g.splay(letter * 2)
    g.me.hidden_sphere = CLOUD
    g.found("privacy", "education")
    g.solved("consciousness", "famine")
    return g


@pytest.mark.parametrize(("splay", "points"), [("BB", 6), ("OG", 6), ("OO", 2), ("O", 2), ("OOO", 1)])
def test_i2_tipping_point_scoring_follows_the_regime_before_the_card(splay, points):
    assert holdings(splay).launch(GAME_END, kind="tipping-point").result.points == (points, 0)


def plurality(g, **place):
    g.idea(**PLURALITY, **place)
    g.employ("regulation")
    return g.play(RESEARCH)


@pytest.mark.parametrize(("splay", "february"), [("BB", 6), ("OG", 6), ("O", 2), ("OOO", 2)])
def test_i4_plurality_scores_problems_in_june_and_spheres_in_february(splay, february):
    assert plurality(holdings(splay)).result.points == (3, 0)
    assert plurality(holdings(splay, edition="february")).result.points == (february, 0)


def test_i4_researching_plurality_divests_it_and_strikes_every_sphere_without_a_refill():
    g = Game()
    g.splay("BB", black=1)
    g.solved("aging", "famine", "consciousness", "earthbound", "earthbound", seat=1)
    above = g.idea(row=4)
    plurality(g, held=[1])
    assert [event.problem for event in g.happened("problem-lost")] == ["aging", "famine", "consciousness", "earthbound"]
    assert (g.board(1), g.column()[4], g.result.points) == ("4/5/0", above, (0, 1))


def test_i1c_plurality_does_nothing_on_reaching_the_market():
    g = Game()
    card = g.idea(sphere=CLOUD, **PLURALITY)
    g.state.market[g.state.slot_of(card)] = None
    g.state.deck = (card,)
    g.employ("regulation")
    assert (g.play(RESEARCH).column()[0], g.result) == (card, None)


@pytest.mark.parametrize(
    ("edition", "rival", "winners", "tie_break"),
    [
        ("june", "1/0/0", (1,), "capital"),
        ("june", "0/7/0", (0,), "wealth"),
        ("june", "0/8/3", (0, 1), "shared"),
        ("february", "1/0/0", (1,), "capital"),
        ("february", "0/7/0", (0, 1), "shared"),
    ],
)
def test_i5_ties_use_the_boards_after_paying_and_february_stops_at_capital(edition, rival, winners, tie_break):
    g = Game(edition=edition)
    g.fund(rival, seat=1)
    assert (plurality(g).board(), g.result.winners, g.result.tie_break) == ("0/8/0", winners, tie_break)


def test_h3d_february_research_in_computing_is_paid_for_but_takes_no_action():
    g = Game("BB", edition="february")
    g.employ("regulation", "public-labs")
    g.state.actions = 0
    g.play(RESEARCH).play("research first-world public-labs unemployment")
    assert (g.board(), g.state.actions) == ("0/5/3", 0)


def test_h3d_february_research_takes_an_action_in_other_regimes():
    g = Game(edition="february")
    g.employ("regulation")
    assert g.play(RESEARCH).state.actions == 1


@pytest.mark.parametrize(("edition", "problems"), [("june", ()), ("february", ("famine",))])
def test_g8_february_nuclear_exchanges_spare_problems(edition, problems):
    g = Game(edition=edition)
    g.splay("BB", black=2)
    g.found("education")
    g.solved("famine")
    assert (g.launch(nuke(DEVELOPING)).companies(), g.me.problems) == (set(), problems)


@pytest.mark.parametrize(("edition", "left"), [("june", set()), ("february", {"debris"})])
def test_k5_february_exoglobals_lose_nothing_in_a_recession(edition, left):
    g = Game(solo="hard", edition=edition)
    g.found("debris", seat=1)
    assert g.launch(RECESSION).companies(1) == left
