"""The scripts behind the published figures still run."""

from dataclasses import asdict

from ptx_desktop.bots.weights import TUNED
from tests.benchmarks import balance, strength, tuning


def test_strength(capsys):
    strength.main(["random-easy", "--games", "2"])
    assert "of 2 (" in capsys.readouterr().out


def test_balance(capsys):
    balance.main(["--players", "2", "--games", "1"])
    assert "won by whoever commercialized it" in capsys.readouterr().out


def test_tuning_prints_weights_that_it_can_read_back(capsys, monkeypatch):
    monkeypatch.setattr(tuning, "ROUNDS", 1)
    tuning.main(["tune", "--pairs", "1"])
    tuning.main(["duel", "--pairs", "1", *capsys.readouterr().out.split()[1:]])
    assert capsys.readouterr().out.startswith("50.0% of 2 games")


def test_tuning_keeps_shares_below_one():
    pushed = tuning.moved(TUNED, dict.fromkeys(asdict(TUNED), 1), 5.0)
    assert all(getattr(TUNED, name) < getattr(pushed, name) < 1 for name in tuning.SHARES)
