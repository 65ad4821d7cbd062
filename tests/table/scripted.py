"""Scripted positions on the table, built with the rule tests' own cards."""

from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.notation import parse_move
from tests.table.driver import open_table

CUBE = Spot("cube", seat=0)
PILE = Spot("pile", seat=0)
THINKER_BAR = Spot("unemployment", "first-world", part="thinker")
MAKER_BAR = Spot("unemployment", "first-world", part="maker")


def space(name):
    return Spot("space", name)


def employee(place, seat=0):
    return Spot("employee", place, seat)


def patent(colour, seat=0):
    return Spot("patent", colour, seat)


def sit(qtbot, game, strict=False, **options):
    """A driver at the table of a `tests.rules.game.Game`, whose own ways of looking then follow the play."""
    for player, sphere in zip(game.players, SPHERES, strict=False):
        player.hidden_sphere = player.hidden_sphere or sphere
    driver = open_table(qtbot, Match.begin(game.state, strict=strict), **options)

    def follow():
        game.state, game.players = driver.state, driver.state.players
        game.me, game.rival = game.players[:2]

    driver.table.changed.connect(follow)
    return driver


def play(driver, *moves):
    for move in moves:
        driver.play(parse_move(move))
