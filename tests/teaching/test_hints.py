from random import Random

import pytest

from ptx_desktop.bots.chance import random_move
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.protection import BlockTycoon
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import Advice, advise, explain
from ptx_desktop.wording.names import card_name, seat_names
from tests.match.games import played
from tests.rules.box import CLOUD, FIRST, company, problem
from tests.rules.game import RESEARCH, WORK, Game

NAMES = ("Ada", "Bo")


def hint_for(game, *moves):
    return explain(view(game.state, 0), NAMES, Advice(tuple(map(parse_move, moves)), 0.5))


def test_a_winning_move_is_found_and_called_so():
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    card = game.idea(held=[0], impacts=(company(FIRST),))
    game.employ("regulation")
    game.state.actions = 1
    seen = view(game.state, 0)
    hint = explain(seen, NAMES, advise(seen))
    assert hint.action.startswith(f"Commercialize Card {card}")
    assert hint.reason == "It earns your fifth company, which wins the game."


def test_reasons_are_what_the_action_really_does():
    game = Game(board="1/2/1")
    card = game.idea(row=1, impacts=(problem("aging"),))
    assert hint_for(game, "fundraise").reason.startswith("You can then raise 8 instead of 4.")
    assert hint_for(game, f"syndicate {card}")[::2] == (
        f"Syndicate Card {card}, for 1.",
        f"It offers aging. Card {card} then lacks only a maker and the money.",
    )
    assert hint_for(game, f"import {card} {CLOUD} 0").reason.endswith("costs 0 instead of 1.")
    game.fund("4/4/0")
    mine = game.idea(held=[0, 1], impacts=(problem("aging"),))
    assert f"Card {mine} is then ready to commercialize." in hint_for(game, "hire regulation").reason
    game.employ("regulation")
    hint = hint_for(game, f"commercialize {mine} {WORK}", "orient gold")
    assert hint.details == "Then: Show gold in the Splay."
    assert hint.reason == (
        "You solve aging. Your score at a tipping point goes from 0 to 2. "
        "The regime becomes Transbiology, so the First World is dominant."
    )


def test_research_is_praised_for_what_it_makes_viable():
    game = Game()
    game.idea("BO")
    card = game.idea("OB", CLOUD, held=[0])
    game.employ("regulation")
    assert hint_for(game, RESEARCH, "think-tank").reason.startswith(f"Card {card} becomes viable")


def test_a_win_in_two_actions_is_said_first_even_past_a_drawn_card():
    game = Game(board="9/0/0")
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    game.idea("BO")
    game.idea("OB", row=1, held=[0], impacts=(company(FIRST),))
    game.employ("regulation", "labor-costs")
    seen = view(game.state, 0)
    assert explain(seen, NAMES, advise(seen)).goal == "You can win this turn, with a fifth company."


def test_a_thinker_is_hired_for_the_best_idea_in_reach_and_not_for_the_one_researched():
    game = Game()
    researched = game.idea("BO", impacts=(problem("aging"),))
    game.idea("OB", row=1)
    game.idea("OB", CLOUD, impacts=(problem("aging"),))
    assert not hint_for(game, "hire regulation").goal
    best = game.idea("OB", row=3, impacts=(problem("aging"),))
    hint = hint_for(game, "hire regulation")
    assert hint.goal == f"Aim for Card {best}, which offers aging."
    assert hint.reason.startswith(f"Researching Card {researched} would make Card {best} viable.")
    assert "lacks" not in hint.reason


def test_a_sale_for_nothing_is_explained():
    game = Game()
    game.me.patents["orange"] = 1
    game.state.splay[:] = [entry for entry in game.state.splay if entry.colour != "orange"]
    assert hint_for(game, "hire regulation", "sell orange").details.endswith("for 0, which brings its cube home.")


def test_a_rivals_threat_is_named():
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime", seat=1)
    card = game.idea(held=[1], impacts=(company(FIRST),))
    game.employ("labor-costs", seat=1)
    game.employ("regulation")
    assert hint_for(game, "fundraise").goal == f"Bo is close to ending the game with Card {card}."
    assert hint_for(game, RESEARCH).goal.startswith("Hold up Bo")


@pytest.mark.parametrize("blocked", [False, True])
def test_a_tycoons_win_is_promised_only_if_no_ability_blocks_it(blocked):
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    card = game.idea(impacts=(company(FIRST),))
    game.idea(sphere=CLOUD, held=[1], ability=BlockTycoon() if blocked else None)
    assert ("fifth company" in hint_for(game, f"syndicate {card}").reason) != blocked
    assert (hint_for(game, "fundraise").goal == "One more company wins you the game.") != blocked
    game.play("syndicate", card).commercialize(card)
    while game.asking not in (None, "turn"):
        game.play(min(game.legal()))
    assert (game.result is None) == blocked


def test_a_company_with_no_site_is_not_offered_and_is_no_threat():
    game = Game()
    game.found("bioethics", "regulation", "privacy", "bandwidth", seat=1)
    card = game.idea(held=[1], impacts=(company(FIRST), problem("aging")))
    game.employ("labor-costs", seat=1)
    hint = hint_for(game, f"syndicate {card}")
    assert hint.reason.startswith("It offers aging.")
    assert "ending the game" not in hint.goal


@pytest.mark.parametrize("mode", ["3-players", "solo-hard"])
def test_every_kind_of_question_gets_a_legal_hint_that_names_no_unseen_card(mode):
    match, asked = played(mode, 110, seed=2), set()
    pack, names = match.state.pack, seat_names(match)
    for entry in match.entries:
        step, state = entry.before.pending[-1].name, entry.before
        seen = view(state, entry.seat)
        advice = Advice((random_move(engine.legal_moves(state), Random(0)),), 0.5)
        if step not in asked and (step != "turn" or state.actions == 1):
            asked.add(step)
            advice = advise(seen)
            assert engine.refusal(state, advice.moves[0]) is None
        hint = explain(seen, names, advice)
        assert hint.reason
        text = " ".join(hint)
        assert "{" not in text
        unseen = set(state.deck + state.box) - set(seen.deck) - set(seen.players[entry.seat].offered)
        assert not [card for card in unseen if card_name(pack, card) in text]
    assert {"turn", "fundraiser"} <= asked
