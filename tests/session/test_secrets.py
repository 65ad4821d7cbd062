"""Positions that differ only in hidden things look the same, and answer input in the same way."""

from dataclasses import replace
from random import Random

from ptx_desktop.controller.commands import Play, TableCommand
from ptx_desktop.controller.inputs import Drop
from ptx_desktop.controller.previews import preview
from ptx_desktop.controller.spots import Area
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.view import deal_unseen, view
from tests.session.games import positions
from tests.session.headless import Headless


def everything_shown(match):
    """The display, each preview and objection, and the question that each move would raise."""
    host = Headless(match)
    display, controller = host.display, host.game.controller
    shown = [display]
    for piece in display.offer.pieces:
        shown += [preview(display, piece, target) for target in (*display.offer.targets(piece)[:3], Area.POOL)]
        shown.append(controller.receive(Drop(piece, None)))
    for move in display.offer.moves:
        shown += [controller.receive(Play(move)), controller.sheet]
        controller.put_away()
    return shown


def twins(state, seat, seats=()):
    """Two matches that `seat` cannot tell apart, or that no spectator can."""
    other = deal_unseen(view(state, seat), Random(1))
    assert other != state
    match = Match.begin(state, seats)
    return match, replace(match, start=other, state=other)


def test_a_lone_player_is_shown_nothing_that_depends_on_what_is_hidden():
    for state in positions()[::23]:
        seats = [Seat(bot=None if player.exoglobal else "novice") for player in state.players]
        seats[state.to_move] = Seat()
        one, other = twins(state, state.to_move, tuple(seats))
        assert everything_shown(one) == everything_shown(other)


def test_a_shared_screen_shows_nothing_that_depends_on_anyones_secret():
    shared = [state for state in positions() if not state.options.solo]
    opening = [state for state in shared if isinstance(state.pending[-1], HiddenSphereChoice)]
    for state in (*opening[:4], *shared[::29]):
        one, other = twins(state, None)
        assert everything_shown(one) == everything_shown(other)


def test_the_controller_is_given_no_secret_of_another_seats():
    state = positions()[40]
    host = Headless(Match.begin(state))
    host.give(TableCommand.PEEK, TableCommand.LIFT_CURTAIN)
    assert host.game.controller.briefing.seen == host.display.state == view(state, state.to_move)
    assert host.give(TableCommand.CANCEL).state == view(state, None)
