"""Rule changes and the team game. With a team, seats 0 and 1 are the partners and seat 2 acts first."""

import pytest

from ptx_desktop.rules import engine
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.changes import BY_THE_BOOK, LADDER, Changes
from ptx_desktop.rules.exoglobals import ExoglobalDrew
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import TEAM, Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.rules.box import DISRUPTION, FIRST, RECESSION, SPACE, company, nuke, problem
from tests.rules.game import Game


def solo(**changes):
    return Game(solo="hard", changes=Changes(**changes))


def team():
    return Game(solo="hard", team=True)


def dealt(players=1, **changes):
    return new_game(bundled_pack(), Options(players, "hard", team=players > 1, changes=Changes(**changes)), seed=1)


def test_a_head_start_is_played_by_each_exoglobal_in_turn_before_the_first_turn():
    state, events = dealt(head_start=2), []
    while engine.question(state).name != "turn":
        events += engine.play(state, engine.legal_moves(state)[0])
    assert [event.seat for event in events if isinstance(event, ExoglobalDrew)] == [1, 2, 1, 2]
    assert (state.round, state.turn, state.actions) == (1, 0, 2)


def test_double_play_repeats_the_card_in_its_rounds_alone():
    g = solo(double_play=2).draw()
    assert not g.happened("exoglobal-repeated")
    first, second = g.idea("BO"), g.idea("BO")
    g.draw(problem("aging"))
    assert (g.holders(first), g.holders(second), g.rival.problems) == ((1,), (1,), ("aging", "aging"))
    assert len(g.happened("exoglobal-drew")) == 2
    g.draw()
    assert len(g.happened("exoglobal-repeated")) == 1


@pytest.mark.parametrize("ending", ["tipping-point", "singularity", "plurality"])
def test_lobby_and_goodwill_add_points(ending):
    result = result_of(solo(lobby=2, goodwill=3).state, ending)
    assert (result.points, result.winners) == ((3, 2, 2), (0,))
    assert result_of(solo(lobby=3, goodwill=3).state, ending).winners == (1, 2)


def test_no_extra_points_stop_a_tycoon():
    g = solo(lobby=9)
    g.found("bioethics", "education", "privacy", "debris")
    g.launch(company(SPACE)).play("orient gold")
    assert (g.result.winners, g.result.points) == ((0,), (5, 0, 0))


@pytest.mark.parametrize("impact", [RECESSION, nuke(FIRST)])
@pytest.mark.parametrize("shelter", [False, True])
def test_shelter_spares_an_exoglobals_company(impact, shelter):
    g = solo(shelter=shelter)
    g.splay("BB", black=1)
    g.found("bioethics", seat=1)
    assert bool(g.launch(impact).companies(1)) == shelter


def test_a_monopoly_plays_every_card():
    g = solo(monopoly=True)
    g.idea("BO")
    g.draw().draw()
    assert (len(g.players), [event.seat for event in g.happened("exoglobal-drew")]) == (2, [1, 1])


@pytest.mark.parametrize(("changes", "more"), [({"austerity": 2}, -2), ({"grant": 2}, 2), ({"grant": 4}, 3)])
def test_austerity_and_grant_change_each_partners_capital(changes, more):
    """A grant goes only as far as the pool."""
    for usual, changed in zip(dealt(2).players[:2], dealt(2, **changes).players, strict=False):
        assert (changed.capital - usual.capital, changed.pool - usual.pool) == (more, -more)


def test_each_rung_is_known_by_its_rules_and_deals_the_books_market():
    for step, (level, changes) in LADDER.items():
        options = Options(1, level, changes=changes)
        assert (options.ladder, options.mode) == (step, f"solo-ladder{step:+}")
        book = Options(1, level, changes=BY_THE_BOOK)
        assert new_game(bundled_pack(), options, 1).market == new_game(bundled_pack(), book, 1).market
        assert Options(2, level, team=True, changes=changes).mode == "team-custom"


def test_no_exoglobal_plays_in_a_teams_truce():
    g = team()
    g.exoglobal_card()
    while not g.happened("exoglobal-drew"):
        g.play("end")
    assert (g.state.round, g.state.turn) == (g.state.options.truce + 1, 1)


def test_an_exoglobal_answers_each_partner_who_chooses_for_it_and_suffers_its_recession():
    g = team()
    g.state.round = first = g.state.options.truce + 1
    g.employ("regulation")
    g.employ("education", seat=1)
    g.draw(DISRUPTION)
    assert (g.asking, g.state.to_move) == ("orientation", 0)
    g.play("orient blue")
    assert (g.state.to_move, g.state.round) == (1, first)
    g.draw(RECESSION, company(SPACE))
    assert (g.asking, g.state.to_move, set(g.state.employees)) == ("company", 1, {"regulation"})
    g.play(min(g.legal()))
    assert (g.state.to_move, g.state.round) == (0, first + 1)


@pytest.mark.parametrize(
    ("theirs", "winners", "tie_break"),
    [(["slums"], TEAM, None), (["slums", "famine"], (2,), "exoglobal")],
)
def test_partners_add_their_points_and_must_beat_the_best_exoglobal(theirs, winners, tie_break):
    g = team()
    g.solved("aging")
    g.solved("aging", seat=1)
    g.solved(*theirs, seat=2)
    result = result_of(g.state, "plurality")
    assert (result.winners, result.tie_break) == (winners, tie_break)


@pytest.mark.parametrize(("level", "points"), [("easy", 2), ("hard", 1)])
def test_a_teams_aid_comes_on_top_of_any_that_is_chosen(level, points):
    pack = bundled_pack()
    state = new_game(pack, Options(2, level, team=True, changes=Changes(grant=1, goodwill=1)), 1)
    assert result_of(state, "singularity").points == (points, points, 0, 0)
    assert [player.capital - pack.board[player.colour].capital for player in state.players[:2]] == [4, 4]


def test_the_teams_fifth_company_wins_for_both_and_no_partners_ability_blocks_it():
    g = team()
    g.found("bioethics", "education", seat=1)
    g.found("privacy", "debris")
    g.think_tank(seat=1, ability=ABILITY_TYPES["block-tycoon"]())
    assert g.launch(company(SPACE)).play("orient gold").result.winners == TEAM


def test_a_resignation_loses_for_both():
    g = team()
    g.solved("aging", seat=1)
    assert set(g.play("resign").result.winners) == {2, 3}


def test_partners_see_each_others_spheres_and_no_exoglobals():
    state = dealt(2)
    for _seat in TEAM:
        engine.play(state, engine.legal_moves(state)[0])
    for seat, known in ((0, [0, 1]), (1, [0, 1]), (None, [])):
        assert [index for index, one in enumerate(view(state, seat).players) if one.hidden_sphere] == known
