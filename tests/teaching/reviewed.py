"""A short finished game with one plain blunder."""

from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn
from tests.rules.box import CLOUD, DEVELOPING, FIRST, SPACE, company
from tests.rules.game import Game


def blundered(seats=(), finished=True):
    """Each seat has a fifth company within reach. Seat 0 fundraises instead, and seat 1 later wins on points."""
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    game.idea(held=[0], impacts=(company(FIRST),))
    game.employ("regulation")
    game.found("education", "protectionism", "bad-roads", "health", seat=1)
    game.idea(sphere=DEVELOPING, held=[1], impacts=(company(SPACE),))
    game.employ("bad-roads", seat=1)
    game.solved("famine", "slums", seat=1)
    game.me.hidden_sphere, game.rival.hidden_sphere = CLOUD, SPACE
    game.state.actions = 1
    match = Match.begin(game.state, seats)
    match.play(Fundraise())
    match.play(parse_move("divest-employee regulation"))
    for move in (parse_move("done"), EndTurn(), parse_move("hire debris"), *[AgreeStalemate()] * finished):
        assert engine.refusal(match.state, move) is None
        match.play(move)
    return match
