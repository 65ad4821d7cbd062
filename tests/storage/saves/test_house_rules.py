import json

import pytest

import ptx_desktop as ptx
from ptx_desktop.rules.changes import LADDER, Changes
from ptx_desktop.rules.state import TEAM, Options
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.saves.file import load_match, match_from_data
from ptx_desktop.storage.saves.summary import read_summary
from ptx_desktop.wording.faults import error_summary
from tests.match.games import FIXTURES, data_of


def test_a_game_by_the_book_is_written_as_format_1_was():
    released = json.loads((FIXTURES / "saves-1" / "solo-easy-finished.ptxsave").read_text("utf-8"))
    data = data_of(ptx.new_game(solo="easy", ladder=0, changes={"lobby": 0}))
    assert (data["format"], data["options"]) == (1, released["options"])


@pytest.mark.parametrize("options", [{"ladder": 1}, {"team": True}, {"changes": {"shelter": True}}])
def test_any_house_rule_makes_a_save_that_earlier_versions_refuse(options):
    match = ptx.new_game(solo="hard", seed=1, **options)
    data = data_of(match)
    assert data["format"] == 2 and "ladder" not in data["options"]
    assert match_from_data(data) == match


def test_saves_of_format_2_open():
    changes = Changes(head_start=1, double_play=1, lobby=2, shelter=True, austerity=1, grant=2, goodwill=1)
    match = load_match(FIXTURES / "saves-2" / "changes-mid-decision.ptxsave")
    assert match.state.options == Options(1, "easy", changes=changes)
    assert not match.resumed and "exoglobal-repeat" in [step.name for step in match.state.pending]
    path = FIXTURES / "saves-2" / "team-finished.ptxsave"
    match = load_match(path)
    assert (match.state.result.winners, read_summary(path).mode, match.resumed) == (TEAM, "team-custom", False)


def test_the_short_form_takes_a_rung_with_changes_over_it_and_its_head_start_is_past():
    state = match_from_data({"solo": "hard", "ladder": 5, "changes": {"Lobby": 0, "grant": 1}}).state
    assert state.options.changes.in_force() | {"lobby": 0} == LADDER[5].changes.in_force() | {"lobby": 0, "grant": 1}
    assert (state.exoglobal_card, [step.name for step in state.pending]) == (None, ["turn"])


def test_the_short_form_takes_a_team_in_its_own_colours():
    state = match_from_data({"solo": "easy", "team": True, "colours": ["red", "pink"], "turn": "red"}).state
    assert ([player.colour for player in state.players], state.to_move) == (["pink", "red", "blue", "black"], 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"solo": "easy", "ladder": 1}, "to be hard"),
        ({"solo": "hard", "ladder": 6}, "ladder"),
        ({"changes": {"lobby": 1}}, "need the Exoglobals"),
        ({"team": True}, "need the Exoglobals"),
        ({"solo": "hard", "team": True, "players": 3}, "a team two"),
        ({"solo": "hard", "team": True, "colours": ["red", "red"]}, "a different colour"),
        ({"solo": "hard", "changes": {"loby": 1}}, "Did you mean “lobby”"),
        ({"solo": "hard", "changes": {"lobby": 10}}, "changes.lobby"),
        ({"solo": "hard", "changes": {"shelter": 2}}, "changes.shelter"),
        ({"solo": "hard", "changes": ["shelter"]}, "changes"),
    ],
)
def test_faulty_house_rules_are_refused_with_their_cause(options, cause):
    with pytest.raises(StorageError) as caught:
        match_from_data(options)
    assert cause in error_summary(caught.value)
