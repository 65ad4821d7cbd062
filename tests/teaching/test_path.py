"""Where a player stands on the path."""

import shutil
from pathlib import Path

import pytest

from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.profile.outcomes import Outcome, load_outcomes
from ptx_desktop.storage.profile.record import load_record
from ptx_desktop.teaching.first_game import coached_game, game_for
from ptx_desktop.teaching.lessons import lessons
from ptx_desktop.teaching.path import GAMES, PATH, place_on_path, step_after, step_named

LOST, SOLO_LOST = Outcome("a", "2-players", won=False), Outcome("b", "solo-easy", won=False)
EASY_WON, HARD_WON = Outcome("c", "solo-easy", won=True), Outcome("d", "solo-hard", won=True)
RELEASED_BASICS = ("first-idea", "money", "work", "research")


def test_the_path_holds_every_lesson_in_order_with_the_basic_ones_before_the_first_game():
    assert [name for name in PATH if name not in GAMES] == [lesson.id for lesson in lessons()]
    assert tuple(lesson.id for lesson in lessons() if lesson.basic) == PATH[: PATH.index("first-game")]
    assert [step_named(lesson.id).title for lesson in lessons()] == [lesson.title for lesson in lessons()]


def test_doing_what_is_due_walks_the_whole_path():
    assert [place_on_path(set(PATH[:count]), []).due for count in range(len(PATH) + 1)] == [*PATH, "daily"]


@pytest.mark.parametrize(
    ("ticked", "games", "due"),
    [
        (RELEASED_BASICS, [], "cards"),
        ((*RELEASED_BASICS, "first-game"), [LOST], "heat"),
        (("first-idea",), [LOST], "money"),
        ((), [LOST._replace(resigned=True)] * 9, "first-idea"),
        ((), [LOST], "first-solo"),
        (("money",), [LOST], "heat"),
        (("money",), [LOST] * 5, "exoglobals"),
        (("money",), [SOLO_LOST] * 5, "opening"),
        ((), [SOLO_LOST] * 5, "easy"),
        ((), [EASY_WON], "hard"),
        ((), [HARD_WON], "daily"),
        ((), [HARD_WON._replace(beginner=True)], "first-solo"),
        (("money", "first-solo"), [EASY_WON._replace(id="first-solo-1")], "opening"),
    ],
)
def test_nobody_is_sent_back_over_what_they_have_played(ticked, games, due):
    assert place_on_path(set(ticked), games).due == due


@pytest.mark.parametrize(
    ("ticked", "offered"),
    [
        (("first-game", "first-solo", "heat"), "imports"),
        (("first-game", "exoglobals"), "first-solo"),
        (PATH[:6], "first-game"),
        (("first-solo", *PATH[7:13]), "opening"),
    ],
)
def test_after_a_lesson_comes_the_next_undone_step_of_its_stage(ticked, offered):
    assert step_after(ticked[-1], place_on_path(set(ticked), [])).name == offered


def test_only_the_first_two_games_are_coached():
    assert [coached_game(game_for(name)) for name in PATH if name in GAMES] == ["first-game", "first-solo", None, None]


def test_the_reading_before_the_first_game_takes_under_seven_minutes():
    basics = [lesson for lesson in lessons() if lesson.basic]
    texts = [text for lesson in basics for text in (*(step.text for step in lesson.steps), lesson.closing)]
    assert len(" ".join(texts).split()) < 7 * 200


def test_the_glance_at_the_record_agrees_with_it_and_bears_damage():
    user_folder().mkdir(parents=True, exist_ok=True)
    record = shutil.copy(min((Path(__file__).parents[1] / "fixtures").rglob("record.json")), user_folder())
    assert [(game.id, game.won) for game in load_outcomes()] == [(game.id, game.won) for game in load_record()] != []
    for damaged in ('{"games": [1]}', '{"games": 3}', "{", "{}"):
        Path(record).write_text(damaged)
        assert load_outcomes() == []
