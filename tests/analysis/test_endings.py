"""Endings and harms in positions where a count of companies or black squares would mislead."""

import pytest

from ptx_desktop.analysis.endings import certain_ending, ending_by, next_company_wins, open_ideas
from ptx_desktop.analysis.harms import Loss, harms
from ptx_desktop.rules.abilities.protection import BlockTycoon, NuclearShield
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.view import view
from tests.rules.box import CLOUD, DISRUPTION, FIRST, GROWTH, SPACE, company, nuke, tipping_point
from tests.rules.game import WORK, Game

CLOUD_BARRIERS = ("privacy", "bandwidth", "censorship", "cybercrime")


def ending_of(game, card, seat=0):
    return ending_by(view(game.state, 0), seat, game.state.pack.card[card])


def test_a_fifth_company_wins_until_a_rival_blocks_it():
    game = Game()
    game.found(*CLOUD_BARRIERS)
    card = game.idea(held=[0], impacts=[company(FIRST)])
    assert (next_company_wins(game.state, 0), ending_of(game, card)) == (True, "tycoon")
    game.idea(held=[1], ability=BlockTycoon())
    assert (next_company_wins(game.state, 0), ending_of(game, card)) == (False, None)


def test_two_companies_on_one_card_make_a_tycoon_of_a_seat_with_three():
    game = Game()
    game.found(*CLOUD_BARRIERS[:3], seat=1)
    card = game.idea(held=[1], impacts=[company(FIRST), company(SPACE)])
    assert list(open_ideas(view(game.state, 0), 0)) == [(1, card, "tycoon", ("maker",))]
    assert list(open_ideas(view(game.state, 1), 1)) == []


def test_a_disruption_can_join_two_runs_into_a_singularity():
    game = Game("YYYGYY")
    assert ending_of(game, game.idea("GB", impacts=[DISRUPTION])) == "singularity"
    assert ending_of(game, game.idea("GB")) is None


def test_an_exoglobal_shows_the_left_colour_and_ignores_an_ideas_impacts():
    game = Game("YYYY", solo="hard")
    game.found(*CLOUD_BARRIERS, seat=1)
    cards = [game.idea("GY", held=[1], impacts=[company(FIRST)]), game.idea("YG", held=[1])]
    cards.append(game.idea(held=[1], **tipping_point()))
    assert [ending_of(game, card, seat=1) for card in cards] == [None, "singularity", "tipping-point"]


def test_an_ending_is_certain_only_if_no_answer_avoids_it():
    game = Game()
    game.found(*CLOUD_BARRIERS)
    game.employ("regulation")
    cards = [game.idea(held=[0], impacts=[line]) for line in (company(FIRST), (company(FIRST), GROWTH))]
    moves = [parse_move(f"commercialize {card} {WORK}") for card in cards]
    assert [certain_ending(view(game.state, 0), [move]) for move in moves] == ["tycoon", None]


@pytest.mark.parametrize(("solo", "foreseen"), [("easy", "tycoon"), ("hard", None)])
def test_an_exoglobals_win_is_foreseen_only_from_a_face_up_card(solo, foreseen):
    game = Game(solo=solo)
    game.found(*CLOUD_BARRIERS, seat=1)
    game.exoglobal_card(company(FIRST))
    assert certain_ending(view(game.state, 0), [parse_move("end")]) == foreseen


@pytest.mark.parametrize(("edition", "shield", "lost"), [("june", 0, 3), ("june", 1, 2), ("february", 0, 1)])
def test_the_harm_of_a_nuclear_exchange_is_what_it_then_takes(edition, shield, lost):
    game = Game(edition=edition)
    game.splay("BB", black=3)
    game.found("bioethics", seat=1)
    game.solved("aging", "aging", seat=1)
    game.idea(sphere=CLOUD, held=[1], ability=NuclearShield(shield) if shield else None)
    card = game.idea(held=[0], impacts=[nuke(FIRST)])
    assert list(harms(view(game.state, 0), 0, game.state.pack.card[card])) == [(nuke(FIRST), {1: Loss(lost, 0)})]
    game.commercialize(card)
    while game.asking != "turn":
        game.play(min(game.legal()))
    assert len(game.companies(1)) + len(game.rival.problems) == 3 - lost
