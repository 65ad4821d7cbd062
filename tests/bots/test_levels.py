"""Every level plays legally, repeats itself, and knows only what its seat may know."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.bots.answers import forced_move
from ptx_desktop.bots.levels import LEVELS, choose
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.abilities.rearranging import SwapSplay, TurnSplay
from ptx_desktop.rules.actions.fundraise import DivestSyndication, Fundraise
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn, Resign
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.bots.positions import positions
from tests.rules.game import Game


def with_other_secrets(state, generator):
    """The same position to the seat to move, but with other cards in the deck and other Hidden Spheres."""
    other = state.copy()
    kept = 1 if state.players[state.to_move].abilities.using(Privilege.SIGHT_OF_THE_DECK) else 0
    unseen = [*state.deck[kept:-1], *state.box]
    generator.shuffle(unseen)
    count = len(state.deck[kept:-1])
    other.deck = (*state.deck[:kept], *unseen[:count], *state.deck[kept + count :])
    other.box = tuple(unseen[count:])
    other.random += 1
    for seat, player in enumerate(other.players):
        if seat != state.to_move and player.hidden_sphere:
            player.hidden_sphere = SPHERES[SPHERES.index(player.hidden_sphere) - 1]
    return other


@pytest.mark.parametrize("level", LEVELS)
def test_the_deck_and_a_rivals_hidden_sphere_never_change_a_choice(level):
    for state in positions()[:: 30 if level == "champion" else 6]:
        other = with_other_secrets(state, Random(1))
        assert other.deck != state.deck
        move = choose(level, view(state, state.to_move), 5)
        assert engine.refusal(state, move) is None
        assert choose(level, view(other, other.to_move), 5) == move


@pytest.mark.parametrize("level", LEVELS)
def test_choosing_leaves_the_view_as_it_was(level):
    state = next(state for state in positions() if state.round == 3 and state.actions == 1)
    seen = view(state, state.to_move)
    choose(level, seen, 0)
    assert seen == view(state, state.to_move)


def test_the_window_can_offer_bots_and_hints_without_loading_numpy():
    modules = (
        "ptx_desktop.app.screens.game, ptx_desktop.app.screens.set_up.screen, ptx_desktop.app.screens.review.screen"
    )
    script = f"import sys, {modules}; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_seed_repeats_in_another_process():
    script = "from tests.bots.positions import transcript; print(transcript())"
    games = {
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": hashing})
        for hashing in "12"
    }
    assert len(games) == 1


@pytest.mark.parametrize(
    ("bots", "options"),
    [
        (["novice", "adept"], Options(edition="february")),
        (["novice"] * 4, Options(4, beginner=True)),
        (["adept"], Options(1, "hard", "red")),
        (["novice"], Options(1, "easy")),
    ],
)
def test_bots_finish_every_kind_of_game_by_the_rules(bots, options):
    outcome = play_game(new_game(bundled_pack(), options, 3), bots, 3, rounds=100, check=True)
    assert outcome.violations == 0
    assert outcome.result.ending in ("tipping-point", "singularity", "plurality", "tycoon")


def test_a_bot_finishes_against_a_player_who_only_passes():
    def passer(seen, seed):
        return EndTurn() if engine.question(seen).name == "turn" else engine.legal_moves(seen)[0]

    result = play_game(new_game(bundled_pack(), Options(), 4), [passer, "novice"], 4, rounds=100).result
    assert result.winners == (1,)
    assert result.points[1] > 0


def test_bots_play_on_after_a_resignation():
    def quitter(seen, seed):
        return Resign() if engine.question(seen).name == "turn" else engine.legal_moves(seen)[0]

    state = new_game(bundled_pack(), Options(3), 4)
    assert 0 not in play_game(state, [quitter, "novice", "novice"], 4, rounds=100).result.winners


def test_a_pack_without_abilities_or_problems_is_played_too():
    pack = bundled_pack()
    plain = [
        replace(
            card, ability=None, impacts=tuple(line for line in card.impacts if not isinstance(line[0], NamedProblem))
        )
        for card in pack.cards
    ]
    state = new_game(replace(pack, cards=tuple(plain), problems=()), Options(), 1)
    assert play_game(state, ["novice"] * 2, 1, rounds=6, check=True).violations == 0


def test_only_a_move_without_an_alternative_is_forced():
    game = Game()
    assert forced_move(game.state) is None
    game.state.actions = 0
    assert forced_move(game.state) == EndTurn()
    game.found("bioethics")
    assert forced_move(game.state) is None


@pytest.mark.parametrize("ability", [TurnSplay(), SwapSplay()])
def test_novices_whim_never_rearranges_the_splay_for_nothing(ability):
    game = Game(splay="YG")
    game.think_tank(ability=ability)
    game.splay("BO")
    game.idea("YG")
    verbs = {choose("novice", view(game.state, 0), seed).verb for seed in range(30)}
    assert verbs.isdisjoint({"turn", "swap"})


def test_novice_never_withdraws_a_syndication_with_its_last_action():
    late = [state for state in positions() if between_actions(state) and state.actions == 1]
    asked = [after(state, Fundraise()) for state in late if Fundraise() in engine.legal_moves(state)]
    asked = [
        state for state in asked if DivestSyndication in map(type, engine.legal_moves(state)) and not state.actions
    ]
    assert len(asked) > 3
    for seed, state in enumerate(asked):
        assert not isinstance(choose("novice", view(state, state.turn), seed), DivestSyndication)
