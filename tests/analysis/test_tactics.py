from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random

import pytest

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.forecast import draws, face_up_draw
from ptx_desktop.analysis.tactics.lines import Lines, LineSearch
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.trimming import trimmed
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win, threats, ways_to_end
from ptx_desktop.bots.vigilance import BLOCK_WORK
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.endings import end_game
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import deal_unseen, view
from tests.analysis.brute_force import BruteForce
from tests.analysis.real_positions import samples
from tests.analysis.tense_positions import tense_position
from tests.rules.box import (
    CLOUD,
    DEVELOPING,
    FIRST,
    GROWTH,
    PLURALITY,
    RECESSION,
    SPACE,
    company,
    problem,
    tipping_point,
)
from tests.rules.game import Game

FOUR = ("privacy", "bandwidth", "censorship", "cybercrime")


def plenty():
    return Budget(50_000)


def ways(game):
    found = ways_to_end(view(game.state, game.state.turn), plenty())
    assert found.complete
    return found.ways


def verbs(moves):
    return [move.verb for move in moves]


def about_to_win(seat, **options):
    """The seat has four companies, a maker, and a viable idea that starts a fifth."""
    game = Game(**options)
    game.found(*FOUR, seat=seat)
    game.card = game.idea(held=[seat], impacts=[company(SPACE)])
    game.employ("regulation", seat=seat)
    return game


@cache
def end_of_a_game():
    """The last positions of the first game that its last mover won."""
    ends = ([sample for sample in samples(seed, "novice") if sample.whole().acted][-6:] for seed in count(7, step=7))
    return next(late for late in ends if sure_win(late[-1].seen(), plenty()).sure)


def agreeing(positions, cap):
    """Those that brute force could finish, with their answers."""
    answers = []
    for seen in positions:
        if (expected := BruteForce(seen, cap).answer()) is not None:
            found = ways_to_end(seen, plenty())
            assert found.complete
            assert {(way.ending, way.card, way.wins, way.shares) for way in found.ways} == expected
            assert sure_win(seen, plenty()).sure == found.sure
            answers.append(expected)
    return answers


def test_it_agrees_with_brute_force_near_every_ending():
    answers = agreeing(map(tense_position, range(40)), cap=600)
    assert any(answers)


def test_it_agrees_with_brute_force_in_a_real_game():
    assert any(agreeing([sample.seen() for sample in end_of_a_game()], cap=600))


def test_a_quiet_position_takes_no_work():
    game, budget = Game(), plenty()
    game.idea(held=[0], impacts=[company(SPACE)])
    game.employ("regulation")
    assert ways_to_end(view(game.state, 0), budget) == ((), True)
    assert sure_loss(view(game.state, 0), 0, budget) is False
    assert budget.used == 0


def test_out_of_work_is_unknown_and_never_no():
    seen = view(about_to_win(0).state, 0)
    assert {sure_win(seen, Budget(work)).sure for work in range(12)} == {None, True}
    seen = view(about_to_win(1).state, 0)
    assert {sure_loss(seen, 0, Budget(work)) for work in range(12)} == {None, True}
    assert blocks(seen, Budget(3)) == Lines((), complete=False)


def test_a_gamble_says_under_which_hidden_spheres_it_wins():
    game = Game("YYB")
    game.me.hidden_sphere = SPACE
    game.solved("famine", "slums", "disease", "global-warming", seat=1)
    game.employ("regulation")
    game.state.actions = 1
    game.idea(held=[0], **tipping_point("Y", CLOUD))
    (way,) = ways(game)
    assert (way.ending, way.certain, way.loses) == ("tipping-point", False, False)
    assert way.wins == {(SPACE, FIRST), (SPACE, CLOUD), (SPACE, SPACE)}


def test_an_ending_that_can_only_lose_is_found_too():
    game = Game("GYYYY")
    game.splay("YY", (1,), white=1)
    del game.state.splay[1]
    game.idea("YY", held=[0])
    game.employ("regulation")
    assert [(way.ending, way.loses) for way in ways(game)] == [("singularity", True)]


def test_a_last_hire_then_februarys_free_research():
    game = Game("YBB", "9/0/0", edition="february")
    game.found("privacy")
    game.idea(**PLURALITY)
    game.state.actions = 1
    (way,) = ways(game)
    assert way.certain
    assert verbs(way.moves) == ["hire", "research"]


def test_ending_the_turn_wins_by_stalemate():
    game = Game()
    game.solved("aging")
    game.state.passes = 3
    assert sure_win(view(game.state, 0), plenty()).ways[0].moves == (EndTurn(),)
    game.state.passes = 2
    assert not ways(game)
    assert not threats(view(game.state, 0), 0, plenty()).found
    game.solved("famine", "slums", "disease", seat=1)
    assert [threat.ending for threat in threats(view(game.state, 0), 0, plenty()).found] == ["stalemate"]


def test_a_win_that_a_rivals_answer_spoils_is_none():
    game = Game(board="1/0/0")
    game.found(*FOUR)
    game.employ("censorship", "debris", "bioethics", seat=1)
    game.employ("power-grid")
    game.idea(sphere=CLOUD, held=[0], impacts=[company(SPACE)])
    assert sure_win(view(game.state, 0), plenty()).sure
    game.commercialize(game.idea(held=[0], impacts=[RECESSION]), work="power-grid unemployment")
    assert game.asking == "recession"
    assert not ways(game)


@dataclass(frozen=True)
class SuddenEnd(Impact):
    def play(self, state, seat, card):
        end_game(state, seat, "plurality")


class FreeSyndication(Ability):
    frees = (Syndicate,)

    def is_free(self, state, move):
        return True


def test_an_impact_that_declares_nothing_is_played():
    game = Game()
    game.solved("aging")
    card = game.idea(impacts=[SuddenEnd()])
    game.employ("regulation")
    assert [(way.card, way.certain) for way in ways(game)] == [(card, True)]


def test_an_ability_that_declares_nothing_is_allowed_for():
    game = Game()
    game.found(*FOUR)
    game.idea(impacts=[company(SPACE)])
    game.employ("regulation")
    game.state.actions = 1
    assert not ways(game)
    game.think_tank("BO", ability=FreeSyndication())
    assert verbs(ways(game)[0].moves)[:2] == ["syndicate", "commercialize"]


def test_a_card_not_yet_drawn_is_not_counted_on():
    game = Game(board="9/0/0", beginner=True)
    game.found(*FOUR)
    game.employ("regulation", "public-labs")
    game.state.deck = (game._card(impacts=[company(SPACE)]).number,)
    assert ways_to_end(game.state, plenty()).sure
    assert not ways(game)


def test_every_deal_that_fits_the_view_gets_the_same_answer_and_a_certain_win_wins_in_each():
    wins = 0
    for sample in end_of_a_game():
        seat = sample.whole().turn
        seen = view(sample.whole(), seat)
        found = ways_to_end(seen, plenty())
        for seed in range(3):
            state = deal_unseen(seen, Random(seed))
            assert ways_to_end(view(state, seat), plenty()) == found
            for way in found.ways:
                ended = state
                for move in way.moves:
                    ended = after(ended, move)
                assert (ended.result.winners == (seat,)) >= way.certain
                wins += way.certain
    assert wins


def test_a_rival_is_sure_if_each_of_its_spheres_has_a_winning_line():
    game = Game("YYBG")
    game.me.hidden_sphere = CLOUD
    game.fund("6/0/0")
    game.idea(held=[1], **tipping_point("Y"))
    game.employ("regulation", seat=1)
    game.fund("2/0/0", seat=1)
    threat = threats(view(game.state, 0), 0, plenty()).found[0]
    assert (threat.sure, threat.certain, threat.chance) == (True, False, 0.25)
    assert sure_loss(view(game.state, 0), 0, plenty())


def test_a_block_may_take_both_actions():
    game = about_to_win(1, board="9/0/0")
    seen = view(game.state, 0)
    lines = blocks(seen, plenty()).lines
    assert lines
    for line in lines:
        assert [verb for verb in verbs(line) if verb in ("hire", "research")] == ["hire", "research"]
        assert sure_loss(after_line(seen, line), 0, plenty()) is False
    game.state.actions = 1
    assert blocks(view(game.state, 0), plenty()) == ((), True, ())


def test_a_line_whose_test_runs_out_of_work_is_only_hopeful():
    game = about_to_win(1)
    game.state.actions = 1

    def unknown_after_a_hire(state, budget):
        if not state.employees.get("education"):
            return False
        budget.charge(budget.limit)
        return None

    lines, complete, hopeful = LineSearch(view(game.state, 0), Budget(BLOCK_WORK), unknown_after_a_hire).run(most=3)
    assert (lines, complete, [move_text(line[0]) for line in hopeful]) == ((), False, ["hire education"])


def test_a_win_that_asks_the_loser_something_is_blocked_with_little_work():
    game = Game(board="9/0/0")
    game.found(*FOUR, seat=1)
    game.idea(held=[1], impacts=[RECESSION, company(SPACE)])
    game.employ("regulation", seat=1)
    game.employ("education", "radiation")
    seen, budget = view(game.state, 0), plenty()
    assert sure_loss(seen, 0, plenty())
    lines = blocks(seen, budget).lines
    assert lines and all(sure_loss(after_line(seen, line), 0, plenty()) is False for line in lines)
    assert budget.used < 400  # since the win is not sought afresh after each move


@pytest.mark.parametrize("seed", range(3))
def test_the_forecast_of_easys_card_is_what_then_happens(seed):
    for sample in samples(4 + 7 * seed, "random")[:6]:
        state = sample.whole()
        if engine.refusal(state, EndTurn()):
            continue
        (draw,) = draws(view(state, 0), plenty())
        events = engine.play(state, EndTurn())
        assert draw.card == state.exoglobal_card
        assert list(map(type, draw.events[: len(events)])) == list(map(type, events))


def test_easys_card_foretells_a_change_of_regime():
    game = Game(splay="YG", solo="easy", board="9/0/0")
    game.exoglobal_card(GROWTH)
    assert face_up_draw(view(game.state, 0)).regime is None
    game.idea("GG", held=[1])
    game.players[1].pool = 15  # so that it is the one to act
    foretold = face_up_draw(view(game.state, 0)).regime
    engine.apply(game.state, EndTurn())
    assert foretold == game.state.regime == "group-dynamics"


def test_a_run_that_easys_card_would_finish_is_lengthened_for_a_win():
    game = Game(splay="YOO", solo="easy", board="9/0/0")
    game.splay("OO", (0,), white=1)
    game.exoglobal_card(GROWTH, colours="BB")
    game.idea("OO", sphere=SPACE, held=[1])
    game.idea("YO", held=[0])
    game.employ("regulation")
    game.players[1].pool = 15  # so that it is the one to act
    (way,) = sure_win(view(game.state, 0), plenty()).ways
    assert verbs(way.moves)[0] == "commercialize"
    assert list(map(move_text, way.moves[-2:])) == ["orient orange", "end"]


def test_easys_card_is_a_threat_that_can_be_blocked_or_a_win():
    game = Game(solo="easy", board="9/0/0")
    game.idea(held=[1], **tipping_point("Y"))
    game.players[1].pool = 15  # so that it is the one to act
    game.exoglobal_card(GROWTH)
    game.solved("famine", seat=1)
    seen = view(game.state, 0)
    (threat,) = threats(seen, 0, plenty()).found
    assert (threat.seat, threat.ending, threat.certain, threat.moves) == (1, "tipping-point", True, ())
    game.employ("regulation")
    game.players[1].pool = 15
    assert ["syndicate", "research"] in [verbs(line)[:2] for line in blocks(view(game.state, 0), plenty()).lines]
    game.me.hidden_sphere = SPACE
    game.solved("earthbound", "earthbound")
    assert list(map(move_text, sure_win(view(game.state, 0), plenty()).ways[0].moves)) == ["end"]


def test_getting_ahead_before_easys_card_ends_the_game_is_a_win():
    game = Game("YYB", "9/0/0", solo="easy")
    game.me.hidden_sphere = SPACE
    game.idea(sphere=CLOUD, held=[1], **tipping_point("G"))
    game.idea("YB", held=[0], impacts=[problem("earthbound")])
    game.exoglobal_card(GROWTH)
    game.players[1].pool = 15
    (way,) = sure_win(view(game.state, 0), plenty()).ways
    assert [verb for verb in verbs(way.moves) if verb != "orient"] == ["hire", "commercialize", "end"]
    for move in way.moves:
        engine.play(game.state, move)
    assert game.result.winners == (0,)


def test_on_hard_every_unseen_card_has_its_chance():
    game = Game(solo="hard")
    game.found(*FOUR, seat=1)
    fifth = game.exoglobal_card(company(DEVELOPING))
    others = [game.exoglobal_card(GROWTH), *game.deck(2)]
    seen = view(game.state, 0)
    assert {draw.card: (draw.chance, draw.way is None) for draw in draws(seen, plenty())} == {
        fifth: (0.25, False),
        **dict.fromkeys(others, (0.25, True)),
    }
    assert [(threat.card, threat.certain, threat.chance) for threat in threats(seen, 0, plenty()).found] == [
        (fifth, False, 0.25)
    ]
    assert sure_loss(seen, 0, plenty()) is False


def test_a_spare_action_is_trimmed_from_a_win_even_if_a_rival_is_asked_something_in_it():
    game = Game(splay="YYG", board="12/0/0")
    game.splay("YY", (None,), black=1)
    game.solved("aging", "aging")
    game.found("debris", "radiation", seat=1)
    game.idea(held=[0], **tipping_point("Y", SPACE))
    game.employ("regulation")
    seen = view(game.state, 0)
    way = sure_win(seen, plenty()).ways[0]
    assert "lose-company" in verbs(way.moves)
    padded = way._replace(moves=(Fundraise(), Done(), *way.moves))
    assert trimmed(seen, padded, plenty()) == trimmed(seen, way, plenty()) == way
