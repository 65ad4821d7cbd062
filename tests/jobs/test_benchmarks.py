"""The scripts behind the published figures still run."""

from dataclasses import asdict

import pytest

from ptx_desktop.bots.levels import choose
from ptx_desktop.bots.tuned.weights import TUNED
from tests.benchmarks import balance, strength, tuning


def test_strength(capsys):
    strength.main(["random-easy", "--games", "2"])
    assert "of 2 (" in capsys.readouterr().out


def test_balance(capsys):
    balance.main(["--players", "2", "--games", "1"])
    assert "won by whoever commercialized it" in capsys.readouterr().out


def test_a_pair_of_games_credits_the_winner_in_either_seat(monkeypatch):
    monkeypatch.setattr(tuning, "adept_with", choose)
    assert tuning.pair_of_games("novice", "random", 1) == 2


def test_tuning_follows_the_winner_and_prints_weights_that_it_can_read_back(capsys, monkeypatch):
    winners = []

    def first_wins_both(first, second, deal):
        winners.append(asdict(first))
        return 2

    monkeypatch.setattr(tuning, "pair_of_games", first_wins_both)
    tuning.main(["tune", "--pairs", "1", "--step", str(tuning.PROBE)])
    tuning.main(["duel", "--pairs", "1", *capsys.readouterr().out.split()[1:]])
    tried, read_back = winners
    assert read_back == pytest.approx(tried, rel=0.01)
    assert read_back != pytest.approx(asdict(TUNED), rel=0.01)
    assert capsys.readouterr().out.startswith("100.0% of 2 games")


def test_tuning_keeps_shares_below_one():
    pushed = tuning.moved(TUNED, dict.fromkeys(asdict(TUNED), 1), 5.0)
    assert all(getattr(TUNED, name) < getattr(pushed, name) < 1 for name in tuning.SHARES)
