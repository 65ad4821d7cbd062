"""Keeps recent examples, and fits the network to samples of them with Adam."""

from typing import Final

import numpy as np

from ptx_desktop.bots.network import Network, Weights
from ptx_desktop.jobs.training.gradients import Choices, fit_appeal, fit_chances
from ptx_desktop.jobs.training.memory import History, Memory, Positions
from ptx_desktop.jobs.training.selfplay import Choice

_MEMORY: Final = {2: 400_000, 3: 200_000, 4: 60_000}  # positions, by the number of seats
_CHOICES_KEPT: Final = 20_000
_OPENINGS_KEPT: Final = 10  # of each choice
_BATCH: Final = 320
_RETARGETED: Final = 64  # positions, at each step
_REHEARSALS: Final = 4  # how often each position is learned from, on average
_CHOICES_A_BATCH: Final = 64
_MOMENTUM: Final = 0.9
_VARIANCE_MOMENTUM: Final = 0.995
_LEAST_DEVIATION: Final = 1e-8
_WEIGHT_DECAY: Final = 0.02
_SMOOTHING: Final = 0.005  # how far the network that plays moves toward the one that learns, at each step


class Learner:
    def __init__(self, network: Network, seed: int) -> None:
        self._fitted, self._smoothed = _copy(network), _copy(network)
        self._generator = np.random.default_rng(seed)
        self._positions = {seats: Positions(capacity) for seats, capacity in _MEMORY.items()}
        self._choices = Memory(_CHOICES_KEPT)
        self._means: Weights = {name: np.zeros_like(array) for name, array in network.weights.items()}
        self._variances: Weights = {name: np.zeros_like(array) for name, array in network.weights.items()}
        self._steps = 0
        self._owed = 0.0  # the steps that the examples added so far call for

    def network(self) -> Network:
        """A running mean of the weights being fitted. It is steadier than they are, and plays better."""
        return _copy(self._smoothed)

    def add(self, views: list[History], choices: list[Choice]) -> None:
        """What one game gave."""
        for history in views:
            self._positions[history.promise.shape[1]].add_history(history, self._smoothed)
        self._owed += len(views[0].promise) * _REHEARSALS / _BATCH
        for choice in choices:
            self._add_choice(choice)

    def _add_choice(self, choice: Choice) -> None:
        inputs, shares = choice.inputs[:_OPENINGS_KEPT], choice.shares[:_OPENINGS_KEPT]
        padded = Choices(
            np.zeros((1, _OPENINGS_KEPT, inputs.shape[1]), np.float32),
            *np.zeros((2, 1, _OPENINGS_KEPT), np.float32),
        )
        padded.inputs[0, : len(shares)] = inputs
        padded.offered[0, : len(shares)] = 1
        padded.shares[0, : len(shares)] = shares / shares.sum()
        self._choices.add(padded)

    def learn(self, rate: float) -> list[tuple[float, float]]:
        """Take the steps owed, and return the losses of each, for the chances and for the openings."""
        losses = []
        added = np.array([memory.added for memory in self._positions.values()])
        while self._owed >= 1:
            self._owed -= 1
            memory = list(self._positions.values())[self._generator.choice(len(added), p=added / added.sum())]
            memory.retarget(int(self._generator.integers(len(memory))), _RETARGETED, self._smoothed)
            judging = fit_chances(self._fitted, memory.examples(_BATCH, self._generator))
            ranking = fit_appeal(self._fitted, Choices(*self._choices.sample(_CHOICES_A_BATCH, self._generator)))
            self._step(judging.gradients | ranking.gradients, rate)
            losses.append((judging.loss, ranking.loss))
        return losses

    def _step(self, gradients: Weights, rate: float) -> None:
        self._steps += 1
        # The running means start at zero, and are scaled up until they have filled.
        filled = (1 - _VARIANCE_MOMENTUM**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for name, gradient in gradients.items():
            mean, variance, weights = self._means[name], self._variances[name], self._fitted.weights[name]
            mean += (1 - _MOMENTUM) * (gradient - mean)
            variance += (1 - _VARIANCE_MOMENTUM) * (gradient**2 - variance)
            weights -= rate * (filled * mean / (np.sqrt(variance) + _LEAST_DEVIATION) + _WEIGHT_DECAY * weights)
            self._smoothed.weights[name] += _SMOOTHING * (weights - self._smoothed.weights[name])


def _copy(network: Network) -> Network:
    return Network(network.vocabulary, {name: array.copy() for name, array in network.weights.items()})
