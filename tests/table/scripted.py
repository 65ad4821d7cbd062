"""Scripted positions on the table, built with the rule tests' own cards."""

from ptx_desktop.controller import spots
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.notation import parse_move
from tests.table.driver import open_table

CUBE = spots.Cube(0)
PILE = spots.Pile(0)
THINKER_BAR = spots.Unemployment("first-world", "thinker")
MAKER_BAR = spots.Unemployment("first-world", "maker")


def space(name):
    return spots.Space(name)


def employee(place, seat=0):
    return spots.Employee(place, seat)


def patent(colour, seat=0):
    return spots.Patent(colour, seat)


def sit(qtbot, game, strict=False, seats=(), **options):
    """A driver at the table of a `tests.rules.game.Game`, whose own ways of looking then follow the play."""
    for player, sphere in zip(game.players, SPHERES, strict=False):
        player.hidden_sphere = player.hidden_sphere or sphere
    driver = open_table(qtbot, Match.begin(game.state, seats, strict=strict), **options)

    def follow():
        game.state, game.players = driver.state, driver.state.players
        game.me, game.rival = game.players[:2]

    driver.screen.changed.connect(follow)
    return driver


def play(driver, *moves):
    for move in moves:
        driver.play(parse_move(move))
