"""Two people against the Exoglobals at one screen."""

from pathlib import Path

from ptx_desktop.bots.levels import choose
from ptx_desktop.controller.commands import END_TURN
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.spots import Button
from ptx_desktop.controller.window_commands import PlayCommand, WindowCommand
from ptx_desktop.match.coaching import note_pin, set_coached
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.view import view
from ptx_desktop.storage.saves.file import load_match, match_from_data
from ptx_desktop.wording.results import scoring_sentence
from tests.session.headless import Headless

TEAM = {"solo": "hard", "team": True, "changes": {"lobby": 1}}


def test_partners_meet_no_curtain_and_see_both_spheres_but_no_exoglobals():
    game = Headless(match_from_data(TEAM | {"choose_spheres": True}))
    for _partner in range(2):
        assert game.display.sheet.title == "Choose your Hidden Sphere"
        game.make(engine.legal_moves(game.match.state)[0])
    game.confirmed(END_TURN)
    for display in (game.display, game.scenes[-1].display):
        assert [bool(player.hidden_sphere) for player in display.state.players] == [True, True, False, False]
    game.give(PlayCommand.HINT)
    assert "may look" not in game.let_the_coach_finish().title


def test_a_persons_computer_partner_does_not_end_the_game_on_a_chance():
    match = load_match(Path(__file__).parents[1] / "fixtures" / "tactics" / "partner-may-gamble.ptxsave")
    assert any(isinstance(choose("novice", view(match.state, 1), seed), Commercialize) for seed in range(8))
    for match.seed in range(8):
        assert not isinstance(Headless(match).bots.jobs[0](), Commercialize)


def test_the_table_adds_the_teams_points_and_names_its_house_rules():
    players = {"blue": {"problems": "slums"}, "black": {"problems": "famine"}}
    for player in players.values():
        player["hidden_sphere"] = "space"
    display = Headless(match_from_data(TEAM | {"players": players})).display
    plurality = display.figures.outlooks[-1]
    assert (plurality.values, plurality.verdict) == (("2", "2", "1", "1"), "The team would win")
    rules = explain(display, Button(WindowCommand.HOUSE_RULES)).paragraphs
    assert [line.text.split(":")[0] for line in rules] == ["Team", "Disks", "Cubes", "Truce", "Lobby", "Grant"]


def test_the_table_stays_with_a_partner_until_the_others_turn_begins():
    game, answered = Headless(match_from_data(TEAM | {"seed": 3})), set()
    while game.match.state.round <= game.match.state.options.truce + 2 and not game.match.state.result:
        partner, game.scenes = game.match.state.turn, []
        game.confirmed(END_TURN)
        while game.match.state.players[game.match.state.turn].exoglobal and not game.match.state.result:
            game.make(engine.legal_moves(game.match.state)[0])
        during = [scene.display for scene in game.scenes if scene.display.state.turn != 1 - partner]
        assert {display.viewer for display in during} == {partner}
        answered |= {partner for display in during if display.state.turn != partner}
    assert answered == {0, 1}


def test_a_tycoons_ending_says_that_goodwill_does_not_count():
    state = match_from_data({"solo": "easy", "team": True}).state
    assert scoring_sentence(state, "tycoon").endswith("The points for Goodwill do not count here.")


def test_a_plan_names_the_partners_goal():
    match = match_from_data(TEAM | {"seed": 3})
    goal = match.state.lowest("space").card
    set_coached(match, 0)
    note_pin(match, 1, goal.number)
    coach = Headless(match).let_the_coach_finish()
    assert coach.partner == f"Colonel's goal: {goal.name}."
    assert coach.partner in coach.words
