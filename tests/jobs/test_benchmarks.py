"""The scripts behind the published figures still run."""

from math import exp

import pytest

from tests.benchmarks import balance, calibration, strength


@pytest.mark.parametrize("pack", [[], ["--shuffled"]])
def test_strength(capsys, pack):
    strength.main(["random-easy", "--games", "2", *pack])
    assert "of 2 (" in capsys.readouterr().out


def test_balance(capsys):
    balance.main(["--players", "2", "--games", "1"])
    assert "won by whoever commercialized it" in capsys.readouterr().out


def test_calibration_goes_on_from_its_checkpoint(capsys, tmp_path):
    checkpoint = tmp_path / "games.jsonl"
    for games in "12":
        calibration.main(["random", "--solo", "hard", "--games", games, "--checkpoint", str(checkpoint)])
    first, second = checkpoint.read_text().splitlines()
    assert first != second
    assert "the first seat won 0.0% of 2" in capsys.readouterr().out


def test_calibration_finds_the_correction_that_was_planted():
    def chance(log_odds):
        return 1 / (1 + exp(-log_odds))

    pairs = [(chance(step / 100), chance(1.5 * step / 100 + 0.4)) for step in range(-300, 300)]
    assert calibration.best_fit(pairs) == pytest.approx([1.5, 0.4], abs=0.03)
