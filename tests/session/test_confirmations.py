"""A question comes before a move that may be regretted, and never before a certain win or an advised move."""

import pytest

from ptx_desktop.controller.commands import Play, TableCommand
from ptx_desktop.controller.confirmations import confirmation
from ptx_desktop.controller.controller import Controller
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.money import Sell
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.turn import EndTurn, Resign
from ptx_desktop.rules.view import view
from ptx_desktop.session.seats import brief
from ptx_desktop.wording.prompts import prompt_text
from tests.rules.box import CLOUD, FIRST, GROWTH, SPACE, company, tipping_point
from tests.rules.game import RESEARCH, WORK, Game
from tests.session.headless import Headless

NAMES = ("Ana", "Ben")


def before_a_singularity(heat):
    game = Game("YYYY")
    card = game.idea("YY", held=[0], white=1, heat=(heat,))
    game.employ("regulation")
    return confirmation(view(game.state, 0), NAMES, (parse_move(f"commercialize {card} {WORK}"),))


def default_of(sheet):
    (button,) = (button for button in sheet.buttons if button.primary)
    return button.command


def test_a_certain_win_is_not_asked_about():
    assert before_a_singularity(heat=0) is None


def test_enter_neither_loses_nor_resigns():
    losing = before_a_singularity(heat=1)
    assert (losing.title, default_of(losing)) == ("End the game and lose?", TableCommand.CANCEL)
    assert default_of(confirmation(view(Game().state, 0), NAMES, (Resign(),))) is TableCommand.CANCEL


@pytest.mark.parametrize("is_advised", [False, True])
def test_a_sale_at_a_loss_is_asked_about_unless_it_was_advised(is_advised):
    game = Game("YYG", board="0/0/2")
    move = parse_move(f"syndicate {game.idea(row=1)}")
    game.give_patents("Y")
    briefing = brief(Match.begin(game.state, (Seat(), Seat(bot="novice"))))
    controller = Controller(briefing, advised=lambda: (move,) if is_advised else ())
    controller.receive(Play(move))
    assert (controller.sheet and controller.sheet.title) == (None if is_advised else "Sell at a loss?")


@pytest.mark.parametrize(
    ("board", "offered"), [("2/0/0", False), ("1/0/0", False), ("0/0/3", False), ("2/0/1", True), ("0/1/0", True)]
)
def test_the_prompt_offers_a_fundraiser_only_where_it_would_raise_something(board, offered):
    game = Game(board=board)
    game.idea(row=5)
    assert ("undraise to" in prompt_text(game.state, NAMES)) == offered


@pytest.mark.parametrize("action", ["syndicate {card}", RESEARCH], ids=["paid at once", "payment still open"])
def test_a_second_sale_after_one_made_unasked_is_asked_about(action):
    game = Game("YYG", board="0/0/2")
    card = game.idea(row=1)
    game.found("regulation")
    game.employ("regulation")
    game.give_patents("YY")
    host = Headless(Match.begin(game.state))
    host.make(parse_move(action.format(card=card)))
    assert host.give(Play(Sell("gold"))).sheet.title == "Sell another patent?"
    assert host.give(TableCommand.CANCEL).state.players[0].patents["gold"] == 1
    assert host.give(Play(Sell("gold")), TableCommand.CONFIRM).state.players[0].patents["gold"] == 0


def test_the_last_question_gives_the_points_after_the_card_that_ends_the_game():
    game = Game("YYG", solo="easy")
    game.me.hidden_sphere = SPACE
    game.solved("aging")
    game.idea(held=[1], **tipping_point("Y", CLOUD))
    for seat in (2, 3):
        game.idea(sphere=SPACE, held=[seat], white=1, heat=(seat,))
    game.exoglobal_card(company(FIRST), GROWTH)
    sheet = confirmation(view(game.state, 0), (*NAMES, "Cy", "Di"), (EndTurn(),))
    assert "will then be: Ana 2, Ben 2+," in sheet.text
