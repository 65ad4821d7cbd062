"""Parts C and D, the beginner game, and the house rules that keep a game finite."""

import pytest

from ptx_desktop.rules import engine
from ptx_desktop.rules.components import SPHERE_OF
from ptx_desktop.rules.setup import PackTooSmallError, new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import AgreeStalemate
from tests.rules.box import CLOUD, EMPTY_BOX, FIRST, RECESSION, SPACE, full_box, nuke, tipping_point
from tests.rules.game import RESEARCH, WORK, Game

BOX = full_box()


def test_c3_tipping_points_lie_anywhere_in_the_lower_sixteen_and_plurality_last():
    depths = set()
    for seed in range(60):
        kinds = [BOX.card[number].kind for number in new_game(BOX, Options(), seed).deck]
        assert (kinds.count("tipping-point"), kinds[-1]) == (4, "plurality")
        depths |= {depth for depth, kind in enumerate(kinds) if kind == "tipping-point"}
    assert depths == set(range(11, 27))


def test_c3a_c4_the_starting_market_and_a_bare_seed_showing_its_left_colour():
    state = new_game(BOX, Options(), 3)
    assert [slot for slot, _ in state.ideas()] == [*range(12), 17, 23]
    (seed,) = state.splay
    assert (seed.colour, seed.future_shock, state.regime) == (seed.card.colours[0], (None,), "globalization")


@pytest.mark.parametrize("colours", ["blue red", "blue pink red", "blue black pink red"])
def test_c1_seats_and_their_nine_cubes(colours):
    state = new_game(BOX, Options(players=len(colours.split())), 1)
    assert [player.colour for player in state.players] == colours.split()
    for player in state.players:
        assert (player.cubes, player.patents[BOX.board[player.colour].patent], player.pool) == (8, 1, 6)


def test_c7_each_player_hides_a_colour_from_two_cards_which_then_leave_play():
    state = new_game(BOX, Options(players=3), 5)
    for seat, player in enumerate(state.players):
        offered, moves = player.offered, engine.legal_moves(state)
        assert (state.to_move, len(offered)) == (seat, 2)
        assert {move.sphere for move in moves} == {SPHERE_OF[c] for card in offered for c in BOX.card[card].colours}
        engine.play(state, moves[-1])
        assert player.hidden_sphere == moves[-1].sphere
        assert set(offered) <= set(state.box)
    assert (engine.question(state).name, state.to_move, state.round) == ("turn", 0, 1)


@pytest.mark.parametrize(
    ("solo", "colour", "seats", "deck"),
    [("easy", "pink", "pink blue black red", 68), ("hard", "black", "black blue pink", 69)],
)
def test_k1_k2_the_solo_setup(solo, colour, seats, deck):
    state = new_game(BOX, Options(1, solo, colour), 2)
    assert ([player.colour for player in state.players], len(state.exoglobal_deck)) == (seats.split(), deck)
    for exoglobal, card in zip(state.players[1:], state.box, strict=True):
        assert (exoglobal.pool, sum(exoglobal.patents.values())) == (15, 0)
        assert exoglobal.hidden_sphere == SPHERE_OF[BOX.card[card].colours[0]]


def test_c3_a_pack_too_small_to_deal_is_refused():
    with pytest.raises(PackTooSmallError) as caught:
        new_game(EMPTY_BOX, Options(), 1)
    assert (caught.value.needed, caught.value.have) == (42, 0)


def test_d_two_actions_then_only_free_ones_until_the_turn_is_ended():
    g = Game()
    g.found("regulation")
    g.play("fundraise").play("fundraise")
    assert g.legal() == {"hire regulation", "end"}
    assert (g.play("end").state.to_move, g.state.actions, g.state.round) == (1, 2, 1)
    assert (g.play("end").state.to_move, g.state.round) == (0, 2)


def test_f4c_a_free_action_cannot_interrupt_another():
    g = Game()
    g.found("regulation")
    assert g.play("syndicate", g.idea(black=1)).why("hire regulation") == "not-now"


def test_several_players_choose_in_turn_from_the_active_one():
    g = Game(players=3)
    for seat in range(3):
        g.employ(CLOUD, SPACE, seat=seat)
    g.turn(1)
    g.launch(RECESSION)
    for seat in (1, 2, 0):
        assert g.state.to_move == seat
        g.play("lose-employee cloud")


def test_a_player_without_cubes_stays_in_and_may_import_or_use_a_foreign_employee():
    g = Game("BB", "0/0/0")
    g.found("regulation")
    g.employ("regulation", seat=1)
    card = g.idea()
    assert (g.why("import", card, "cloud 0"), g.why(RESEARCH)) == (None, None)
    assert g.why("syndicate", card) == "too-few-cubes"


def test_f4a_one_cube_cannot_pay_for_a_hire():
    assert Game(board="1/0/0").why("hire regulation") == "cannot-afford"


def test_two_idle_rounds_are_a_stalemate_scored_like_plurality_without_the_nuclear_exchanges():
    g = Game()
    g.splay("BB", black=2)
    g.me.hidden_sphere = SPACE
    g.solved("earthbound", "famine")
    g.found("debris")
    assert g.play("end").play("end").play("end").result is None
    assert (g.play("end").result.ending, g.result.points) == ("stalemate", (3, 0))


def test_a_free_hire_starts_the_idle_count_again():
    g = Game()
    g.found("regulation")
    g.play("end").play("end").play("hire regulation")
    assert [g.play("end").result is None for _ in range(5)] == [True] * 4 + [False]


def test_a_stalemate_may_be_agreed_but_never_comes_in_solo():
    assert Game().play("stalemate").result.ending == "stalemate"
    g = Game(solo="hard")
    assert engine.refusal(g.state, AgreeStalemate()).reason == "solo-cannot-draw"
    for _ in range(8):
        assert g.draw().result is None


@pytest.mark.parametrize(("options", "winners"), [({}, (1,)), ({"solo": "hard"}, (1, 2))])
def test_a_leader_who_resigns_loses(options, winners):
    g = Game(**options)
    g.solved("famine")
    assert (g.play("resign").result.ending, g.result.winners) == ("resignation", winners)


def test_a_player_who_resigned_is_never_asked_again_but_still_takes_losses():
    g = Game(players=3)
    g.splay("BB", black=1)
    g.employ(CLOUD, SPACE)
    g.found("debris", "radiation")
    g.play("resign").launch(RECESSION, nuke(SPACE))
    assert (g.asking, sum(g.me.unemployed.values()), len(g.companies())) == ("orientation", 1, 1)
    assert g.play("orient gold").play("end").play("end").state.to_move == 1


def test_a_resignation_does_not_bring_a_stalemate_early():
    g = Game(players=3)
    assert g.play("end").play("end").play("end").play("resign").result is None


def test_c8_a_beginner_needs_no_syndication_and_gets_no_patent_or_heat_from_it():
    g = Game(beginner=True)
    card = g.idea(white=1, black=1, impacts=(RECESSION,))
    g.commercialize(card).play("orient gold")
    assert (g.patents(), g.cubes(card), g.me.unemployed[FIRST]) == ("", (None, None), 0)


def test_c8_anyone_may_commercialize_a_rivals_idea_and_the_rival_gets_the_patent():
    g = Game(beginner=True)
    g.commercialize(g.idea(held=[1])).play("orient green")
    assert (g.patents(0), g.patents(1)) == ("", "G")


def test_c8_viability_syndication_and_the_tipping_point_rule_remain():
    g = Game(beginner=True)
    g.employ("regulation")
    point, above = g.idea(**tipping_point(), white=1, surge="B"), g.idea("BO")
    assert (g.why(RESEARCH), g.why("commercialize", above, WORK)) == ("tipping-point-not-yours", "not-viable")
    g.think_tank("OB")
    assert g.why("commercialize", above, WORK) is None
    g.play("syndicate", point).play("surge", above)
    assert (g.cubes(point), g.why(RESEARCH)) == ((0,), None)
