"""Every choice says what it will really do, and one that gains nothing is never the highlighted one."""

from collections import Counter
from random import Random

import pytest

from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.controller.inputs import Drop, Tap
from ptx_desktop.controller.previews import preview
from ptx_desktop.controller.spots import Area
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.research import Research, ResearchReward
from ptx_desktop.rules.events import NoEffect
from ptx_desktop.rules.impacts import Choose, ImpactLine
from ptx_desktop.rules.impacts.resilience import SocialResilience
from ptx_desktop.rules.money import Pay, Payment
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.state import Options
from ptx_desktop.session.playing import finish_for_tycoon, play_line
from ptx_desktop.storage.challenges.campaign import solved_challenge
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import match_from_data
from tests.rules import box
from tests.rules.box import FIRST, company
from tests.rules.game import WORK, Game
from tests.session.games import positions
from tests.session.headless import Headless


def questions():
    """Some of each kind of question in real games, and every OR again with some problems gone."""
    counts, chance = Counter(), Random(0)
    for state in positions():
        if step := inner_question(state):
            counts[type(step)] += 1
            if counts[type(step)] <= 25:
                yield state
            for _ in range(4 if isinstance(step, ImpactLine) else 0):
                emptied = state.copy()
                emptied.problems = {problem: chance.randrange(2) for problem in state.problems}
                yield emptied


def gains_nothing(state, move):
    after = state.copy()
    events = engine.play(after, move)
    if isinstance(move, Done):
        board = [(player.capital, player.debt) for player in (state.players[state.turn], after.players[state.turn])]
        return board[0] == board[1] or after.result is not None
    return isinstance(move, Choose) and bool(events) and isinstance(events[0], NoEffect)


def test_every_answer_can_be_given_and_none_that_gains_nothing_is_highlighted():
    kinds, in_vain = set(), 0
    for state in questions():
        display = Headless(Match.begin(state)).display
        kinds.add(type(inner_question(state)))
        buttons = {button.command: button for button in display.tray.buttons}
        tapped = {line[0] for lines in display.offer.taps.values() for line in lines}
        dragged = {line[0] for targets in display.offer.drags.values() for lines in targets.values() for line in lines}
        assert display.waiting == set(display.offer.drags)
        for move in engine.legal_moves(state):
            assert Play(move) in buttons or move in dragged, move
            if gains_nothing(state, move):
                button = buttons[Play(move)]
                assert not button.primary and move not in tapped, button
                assert any(words in button.label for words in ("nothing", "no effect", "Skip:", "no more", "no change"))
                in_vain += isinstance(move, Choose)
    assert len(kinds) >= 10
    assert in_vain


def test_a_problem_that_is_gone_is_not_offered_as_one_to_solve():
    game = Game()
    game.employ("power-grid")
    idea = game.idea(held=[0], impacts=((box.problem("famine"), box.problem("aging")),))
    game.solved(*["aging"] * game.state.problems["aging"])
    host = Headless(Match.begin(game.state))
    display = host.give(Drop(spots.Card(idea), Area.SPLAY))
    (button,) = display.tray.buttons
    assert (button.label, button.primary) == ("Take nothing: aging is gone", False)
    assert "famine" in display.prompt.text and "aging" not in display.prompt.text
    assert list(display.taps) == [spots.Chit("famine")]
    assert preview(display, None, spots.Button(button.command)).paragraphs[0].tone == "warning"


def researching(patents):
    position = {"seed": 3, "splay": ["blue", "gold"], "employees": {"Bioethics": "blue"}}
    players = {"blue": {"capital": 5, "wealth": 2, "patents": patents}, "red": {"bot": "novice"}}
    host = Headless(match_from_data(position | {"players": players}))
    host.make(parse_move("research first-world bioethics regulation"))
    assert isinstance(host.match.entries[0].move, Research)
    return host


def test_after_research_the_think_tank_takes_a_click():
    host = researching([])
    card = host.display.tray.card
    assert not any(button.primary for button in host.display.tray.buttons)
    host.give(Tap(spots.ThinkTank(0)))
    assert host.match.state.players[0].think_tank == (card,)


def test_paying_otherwise_after_seeing_the_draw_counts_as_a_rewind():
    host, sale = researching(["blue", "orange"]), Drop(spots.Patent("blue", 0), Area.PRICE)
    assert isinstance(engine.question(host.match.state), Payment)
    assert host.match.state.market == host.match.start.market
    host.make(Pay())
    host.give(sale)
    assert isinstance(engine.question(host.match.state), ResearchReward)
    assert (len(host.refusals), host.match.rewinds) == (1, 0)
    host.confirmed(PlayCommand.UNDO)
    host.give(sale)
    assert (host.match.state.players[0].patents["blue"], host.match.rewinds) == (0, 1)


def test_no_answer_given_for_the_player_can_be_changed_past_a_revealed_card():
    revisable, chance = 0, Random(0)
    for position in [state for state in positions() if between_actions(state) and state.actions][::8]:
        state = position.copy()
        state.players[state.turn].patents["blue"] += 1
        moves = engine.legal_moves(state)
        for move in (chance.choice(moves), *[move for move in moves if isinstance(move, Research)][:1]):
            host = Headless(Match.begin(state))
            host.make(move)
            for revision in host.display.offer.revisions:
                revisable += 1
                assert not any(entry.reveals for entry in host.match.played[revision.rewind.cursor :])
    assert revisable


@pytest.mark.parametrize("seed", range(8))
def test_the_left_hidden_sphere_button_has_a_colour_of_the_left_card(seed):
    sheet = Headless(Match.new(bundled_pack(), Options(1, "easy"), seed)).display.sheet
    assert sheet.buttons[0].colour in bundled_pack().card[sheet.cards[0]].colours


def test_the_key_that_finishes_a_step_finishes_a_payment():
    game = Headless(match_from_data({"solo": "hard", "employees": {"open-source": "blue"}}))
    game.make(next(move for move in engine.legal_moves(game.match.state) if isinstance(move, Research)))
    assert isinstance(engine.question(game.match.state), Payment)
    game.give(Play(Done()))
    assert isinstance(engine.question(game.match.state), ResearchReward)


def test_a_tycoon_is_asked_nothing_more():
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    card = game.idea(held=[0], impacts=(company(FIRST), SocialResilience()))
    game.idea(white=1, heat=(1,))
    game.employ("regulation")
    match = Match.begin(game.state)
    play_line(match, (parse_move(f"commercialize {card} {WORK}"),))
    assert (match.state.result.ending, match.state.result.winners) == ("tycoon", (0,))


def test_a_tycoon_is_still_asked_where_a_star_could_turn_on_it():
    end = solved_challenge("moneylender")  # one star is for a problem, which the last card might solve
    asked = next(index for index, entry in enumerate(end.played) if entry.before.tycoon is not None)
    match = solved_challenge("moneylender", asked)
    finish_for_tycoon(match)
    assert match.cursor == asked
