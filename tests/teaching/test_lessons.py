import re
from itertools import pairwise
from pathlib import Path

import pytest

from ptx_desktop.analysis.race import contenders
from ptx_desktop.rules import engine
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import lesson_pack, lessons, puzzles, read_lessons, translatable_texts
from tests.teaching.following import at, follow

LONGEST = 170  # letters: four lines of the coach's panel


def test_every_text_is_at_most_two_short_sentences():
    texts = list(translatable_texts())
    assert {step.text for lesson in lessons() for step in lesson.steps} < set(texts)
    assert not [text for text in texts if len(re.findall(r"[.!?](?:\s|$)", text)) > 2 or len(text) > LONGEST]


def test_every_lesson_ends_in_a_task():
    for lesson in (*lessons(), *puzzles()):
        task = lesson.steps[-1]
        assert task.goal and task.clue, lesson.id
    for lesson in lessons():
        for task in (step for step in lesson.steps if step.goal):
            attempt = follow(Attempt(lesson), lambda attempt, task=task: attempt.step is task)
            assert task.clue and task.wrong and not task.goal.met(attempt.match.state), task.text


def test_the_outcome_of_a_move_is_seen_before_the_table_is_set_anew():
    for lesson in lessons():
        assert not [step.text for step, following in pairwise(lesson.steps) if step.moves and following.position]


def test_lesson_cards_keep_the_names_whose_translations_they_borrow():
    assert {card.name for card in lesson_pack().cards} <= {card.name for card in bundled_pack().cards}


@pytest.mark.parametrize(
    ("words", "board"),
    [
        ("your highest ones are used first", (0, 6, 1)),
        ("raise only 3", (0, 3, 3)),
        ("your debt stayed", (3, 0, 3)),
        ("can raise 14", (7, 0, 0)),
    ],
)
def test_the_money_lesson_quotes_the_board_as_it_is(words, board):
    player = at("money", words).match.state.players[0]
    assert (player.capital, player.wealth, player.debt) == board


@pytest.mark.parametrize(
    ("name", "words", "ending", "points"),
    [
        ("research", "7 points to 3", "tipping-point", (7, 3)),
        ("endings", "Your two cubes", "singularity", (2, 0)),
        ("endings", "each problem scores 1", "plurality", (4, 2)),
    ],
)
def test_lessons_quote_their_results(name, words, ending, points):
    result = at(name, words).match.state.result
    assert (result.ending, result.points) == (ending, points)


@pytest.mark.parametrize(
    ("name", "words", "price"),
    [
        ("first-idea", "First back the idea", 2),
        ("first-idea", "costs 3 here", 3),
        ("money", "price of 2", 2),
        ("money", "from 1 to 2", 2),
        ("work", "Hiring costs 3", 3),
        ("work", "Solid arrows", 3),
        ("patents", "for 4 anyway", 4),
    ],
)
def test_lessons_quote_their_prices(name, words, price):
    attempt = at(name, words)
    assert engine.price(attempt.match.state, attempt.wanted()[0]) == price


def test_a_task_takes_any_solution_and_runs_out_with_its_turns():
    attempt = at("work", "On your own")
    for text in ["hire power-grid", "pay", "syndicate 17", "pay", "end", "end"]:
        if (move := parse_move(text)) in engine.legal_moves(attempt.match.state):
            assert attempt.objection([move]) is None
            attempt.match.play(move)
    assert not attempt.failed
    second_turn = attempt.match.snapshot()
    attempt.match.play(EndTurn())
    attempt.match.play(EndTurn())
    assert attempt.failed

    attempt.match.rewind(attempt.match.way_back(second_turn.cursor))
    for text in ["commercialize 17 power-grid unemployment", "company regulation", "orient gold"]:
        assert attempt.step
        attempt.match.play(parse_move(text))
        attempt.catch_up()
    assert attempt.step is None


def test_the_documented_lesson_can_be_finished(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
    (tmp_path / "12-hiring.toml").write_text(manual.split("```toml\n")[1].split("```")[0], "utf-8")
    (lesson,) = read_lessons(tmp_path)
    assert follow(Attempt(lesson), lambda attempt: attempt.step is None).match.state.players[0].problems == ("slums",)


def test_a_misspelt_field_is_refused(tmp_path):
    head = 'title = "a"\nsummary = "b"\nclosing = "c"\npositions = {}\n'
    (tmp_path / "1-x.toml").write_text(head + '[[steps]]\ntext = "d"\nmove = ["end"]\n')
    with pytest.raises(ValueError, match=r"steps\.0\.move"):
        read_lessons(tmp_path)


def test_the_lead_that_the_research_lesson_speaks_of_outlasts_its_syndication():
    for words in ("That gives you 5", "the first of four ways"):
        assert contenders(view(at("research", words).match.state, 0), "tipping-point").possible == {0}


def test_the_nuclear_exchange_of_the_research_lesson_takes_what_it_says():
    before, then = (at("research", words).match.state for words in ("That gives you 5", "cost the Doctor"))
    assert set(before.players[1].problems) - set(then.players[1].problems) == {"aging"}
    assert (then.players[0].problems, then.companies) == (before.players[0].problems, before.companies)


def test_the_opening_lessons_name_all_that_a_first_game_turns_on():
    text = " ".join(step.text for lesson in lessons() if lesson.basic for step in lesson.steps)
    needed = "tipping point, singularity, tycoon, plurality, heat, future shock, patent, subsidy, nuclear exchange"
    assert [term for term in needed.split(", ") if term not in text] == []
