"""A position's numbers say what its cards do, hold no secret, and do not depend on what was described before."""

from dataclasses import replace
from random import Random

import pytest

from ptx_desktop.analysis.features.numbers import Vocabulary
from ptx_desktop.analysis.features.position import Describer
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.jobs.training.deals import shuffled
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.storage.packs.folder import bundled_pack

MODES = [Options(2), Options(3, edition="february"), Options(2, beginner=True), Options(1, "hard")]


def game(options, pack):
    states = []
    bots = ["novice"] * options.players
    play_game(new_game(pack, options, 2), bots, 2, rounds=9, watcher=lambda state, _: states.append(state.copy()))
    return list(filter(between_actions, states))


def describer():
    return Describer(Vocabulary.of_the_rules(), viewer=0)


@pytest.mark.parametrize("options", MODES)
def test_neither_what_was_described_before_nor_what_is_hidden_changes_a_description(options):
    remembering = describer()
    for state in game(options, shuffled(bundled_pack(), Random(1))):
        guessed = deal_unseen(view(state, 0), Random(1))
        assert remembering.describe(state) == describer().describe(guessed)


def test_a_card_is_described_by_what_it_does_and_not_by_its_number():
    pack = bundled_pack()
    renumbered = replace(pack, cards=tuple(replace(card, number=card.number + 300, name="") for card in pack.cards))
    for state, twin in zip(game(Options(2), pack), game(Options(2), renumbered), strict=True):
        assert state.market != twin.market
        assert describer().describe(state) == describer().describe(twin)
