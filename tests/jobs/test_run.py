from dataclasses import replace

import pytest

from ptx_desktop.jobs.simulation.plan import Plan
from ptx_desktop.jobs.simulation.report import interval
from ptx_desktop.jobs.simulation.run import simulate
from ptx_desktop.storage.packs.folder import bundled_pack, write_pack
from ptx_desktop.storage.saves.file import load_match

RANDOM = Plan(("random", "random"), games=4, seed=1)


def figures(plan):
    return {key: value for key, value in simulate(plan).as_json().items() if key != "seconds"}


def test_the_totals_agree():
    told = []
    report = simulate(replace(RANDOM, games=2, check=True), told.append).as_json()
    assert len(told) == 2 and sum(game.decisions for game in told) == report["decisions"]
    assert report["games"] == report["finished"] == sum(report["endings"].values()) == sum(report["wins"]) == 2
    assert set(report["endings"]) == {"tipping_point", "singularity", "plurality", "tycoon", "stalemate"}
    assert report["violations"] == 0
    assert report["decisions"] > report["rounds_median"] > 1
    assert report["seconds"] > 0


def test_a_seed_gives_the_same_games_in_any_number_of_processes():
    plan = replace(RANDOM, rounds=15)
    assert figures(plan) == figures(replace(plan, jobs=2)) != figures(replace(plan, seed=2))


def test_a_game_stopped_early_is_unfinished_and_has_no_winner():
    report = simulate(replace(RANDOM, rounds=2))
    assert (report.finished, report.wins, report.rounds_median) == (0, [0, 0], 2)


def test_rotation_credits_the_bot_and_not_the_seat():
    report = simulate(Plan(("novice", "random"), games=2, seed=1, rotate=True))
    assert (report.wins, report.wins_by_seat) == ([2, 0], [1, 1])


def test_a_solo_player_takes_the_colours_in_turn():
    plan = Plan(("random",), solo="hard", rotate=True)
    assert [plan.options(game).solo_colour for game in range(5)] == ["blue", "black", "pink", "red", "blue"]
    assert len(simulate(replace(plan, rounds=3)).wins) == 1


def test_saved_games_open_with_their_bots_options_and_pack(tmp_path):
    write_pack(replace(bundled_pack(), name="Mine"), tmp_path / "pack")
    plan = Plan(("novice", "random"), 2, rotate=True, rounds=2, beginner=True, edition="february")
    simulate(replace(plan, pack=tmp_path / "pack", save_dir=tmp_path / "new" / "saves"))
    first, second = map(load_match, sorted((tmp_path / "new" / "saves").iterdir()))
    assert [seat.bot for seat in first.seats + second.seats] == ["novice", "random", "random", "novice"]
    assert (first.state.round, first.state.pack.name, first.state.options) == (3, "Mine", plan.options(0))
    assert first.entries


def test_wilson_intervals():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
