"""Each invariant notices the damage that it is there for."""

import pytest

from ptx_desktop.rules.abilities.secrets import SeeDeck
from ptx_desktop.rules.components import DISKS
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.state import Abilities, Held
from ptx_desktop.rules.turn import BeginTurn
from ptx_desktop.rules.viability import Viability
from tests.rules.game import Game


def lose_a_cube(game):
    game.me.capital -= 1


def overdraw(game):
    game.me.debt -= 1
    game.me.pool += 1


def add_a_disk(game):
    game.found(*[space.id for space in game.state.pack.spaces if space.kind == "barrier"][: DISKS + 1])


def copy_a_chit(game):
    game.me.problems += (game.state.pack.problems[0].id,)


def lose_a_card(game):
    game.deck(1)
    game.state.deck = ()


def deal_a_card_for_another(game):
    first, _ = game.deck(2)
    game.state.deck = (first, first)


def syndicate_twice(game):
    game.idea(held=[0, 0])


def share_a_barrier(game):
    game.employ("regulation")
    game.employ("regulation", seat=1)


def keep_an_ability(game):
    game.me.abilities = Abilities.of([Held(1, SeeDeck())])


def keep_a_regime(game):
    game.state.regime = "computing"


def stop_at_a_task(game):
    game.state.pending = [BeginTurn(0)]


def ask_without_answers(game):
    game.state.then(Viability(0, game.idea("BO"), 0))


@pytest.mark.parametrize(
    ("damage", "kind"),
    [
        (lose_a_cube, "cubes"),
        (overdraw, "cubes"),
        (add_a_disk, "disks"),
        (copy_a_chit, "chits"),
        (lose_a_card, "card"),
        (deal_a_card_for_another, "card"),
        (syndicate_twice, "syndications"),
        (share_a_barrier, "stacking"),
        (keep_an_ability, "abilities"),
        (keep_a_regime, "regime"),
        (stop_at_a_task, "dead-end"),
        (ask_without_answers, "dead-end"),
    ],
)
def test_damage_is_reported_by_its_kind(damage, kind):
    game = Game()
    assert violations(game.state) == []
    damage(game)
    assert {violation.kind for violation in violations(game.state)} == {kind}
