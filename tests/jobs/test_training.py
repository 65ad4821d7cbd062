"""The training command learns what it is shown, repeats with its seed, and goes on from a checkpoint."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from ptx_desktop.bots.network import WEIGHTS_FILE, Inputs, Network, shipped
from ptx_desktop.jobs.training import __main__ as command
from ptx_desktop.jobs.training import learner as learning
from ptx_desktop.jobs.training import run, selfplay
from ptx_desktop.jobs.training.deals import deal, shuffled
from ptx_desktop.jobs.training.gradients import Choices, Examples, fit_appeal, fit_chances
from ptx_desktop.jobs.training.learner import Learner
from ptx_desktop.jobs.training.memory import Positions
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack


@cache
def game(options):
    generator, network = Random(1), Network.read(WEIGHTS_FILE)
    pupils = [selfplay.Pupil(seat, network, generator) for seat in range(options.players)]
    played = selfplay.play(new_game(bundled_pack(), options, 1), pupils, generator)
    return played, selfplay.history(played, pupils[0].describe)


def assert_gradients_are_slopes(fit):
    network, generator, step = shipped(), np.random.default_rng(0), 1e-7
    for name, gradient in fit(network).gradients.items():
        direction = generator.standard_normal(gradient.shape)
        moved = [network.weights | {name: network.weights[name] + way * step * direction} for way in (1, -1)]
        above, below = (fit(network._replace(weights=weights)).loss for weights in moved)
        assert (gradient * direction).sum() == pytest.approx((above - below) / (2 * step), rel=5e-3, abs=1e-4), name


@pytest.mark.parametrize("options", [Options(2), Options(1, "hard")])
def test_the_gradients_of_the_chances_are_the_slopes_of_their_loss(options):
    history = game(options)[1]
    seats = history.promise.shape[1]
    wanted = np.random.default_rng(1).dirichlet(np.ones(seats + 1), size=4)
    examples = Examples(Inputs(*(table[8:12] for table in history.inputs)), wanted, history.promise[8:12])
    assert_gradients_are_slopes(lambda network: fit_chances(network, examples))


def test_the_gradients_of_the_appeal_are_the_slopes_of_its_loss():
    inputs, shares = game(Options(2))[0].choices[3]
    choices = Choices(inputs[None], np.ones((1, len(shares))), shares[None] / shares.sum(dtype=np.float64))
    assert_gradients_are_slopes(lambda network: fit_appeal(network, choices))


def test_it_learns_that_a_seat_which_always_wins_will_win(monkeypatch):
    monkeypatch.setattr(learning, "_SMOOTHING", 0.2)
    played, history = game(Options(2))
    history = history._replace(result=[0.0, 1.0], followed=np.arange(len(history.followed))[::-1] > 0)
    learner = Learner(Network.read(WEIGHTS_FILE), seed=0)
    before = learner.network().judge(history.inputs).chances[:, 1].mean()
    for _time in range(12):
        learner.add([history], played.choices)
    learner.learn(rate=0.003)
    assert learner.network().judge(history.inputs).chances[:, 1].mean() > before + 0.02


def test_the_exoglobals_luck_is_taken_out_of_a_target():
    history = game(Options(1, "hard"))[1]
    assert np.abs(history.luck).max() > 0.01
    assert history.luck.sum(axis=1) == pytest.approx(0, abs=1e-5)
    targets = []
    for luck in (history.luck, np.zeros_like(history.luck)):
        memory = Positions(200)
        memory.add_history(history._replace(luck=luck), shipped())
        targets.append(memory.tables[2])
    last = np.flatnonzero(history.luck[:, 0] * history.followed)[-1]
    later_luck = float(np.abs(history.luck[last + 1 :, 0]).sum())
    assert targets[1][last, 0] - targets[0][last, 0] == pytest.approx(history.luck[last, 0], abs=later_luck + 0.005)


def test_it_trains_on_every_mode_and_on_packs_that_it_has_not_seen():
    generator, pack = Random(0), bundled_pack()
    deals = [deal(pack, generator) for _ in range(150)]
    assert {(one.options.players, one.options.solo) for one in deals} == {
        (1, "easy"),
        (1, "hard"),
        *((players, None) for players in (2, 3, 4)),
    }
    assert {(one.options.edition, one.pack is pack) for one in deals} == {
        (edition, bundled) for edition in ("june", "february") for bundled in (True, False)
    }
    assert any(one.options.beginner for one in deals)


def test_a_shuffled_pack_has_the_same_parts_on_other_cards():
    pack = bundled_pack()
    other = shuffled(pack, Random(0))
    for part in ("ability", "impacts"):
        parts = [[repr(getattr(one.card[number], part)) for number in pack.card] for one in (pack, other)]
        assert parts[0] != parts[1]
        assert sorted(parts[0]) == sorted(parts[1])
    for card in pack.cards:
        assert replace(other.card[card.number], ability=card.ability, impacts=card.impacts) == card


def test_a_seed_repeats_the_weights_and_a_second_run_goes_on_from_the_checkpoint(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(run, "_WARM_UP", 0)
    monkeypatch.setattr(learning, "_BATCH", 32)
    for folder, games in (("one", "1"), ("other", "1"), ("other", "2")):
        command.main([str(tmp_path / folder), "--games", games])
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == ["1 games", "1 games", "2 games"]
    start, one, other, resumed = (
        Network.read(file).weights["slot"]
        for file in (WEIGHTS_FILE, tmp_path / "one/1.npz", tmp_path / "other/1.npz", tmp_path / "other/2.npz")
    )
    assert np.array_equal(one, other)
    assert not np.array_equal(start, one)
    assert not np.array_equal(one, resumed)
