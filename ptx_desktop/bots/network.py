"""A small neural network that gives each seat's chance of winning, and ranks the moves worth a look.

Every slot of the market goes through the same two layers, once for each seat, and every seat through the next two.
So it has no weight for a particular card, slot or seat, and serves any pack and any number of players.
"""

import os
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Final, NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # read as numpy loads; these matrices are too small to share out

import numpy as np
from numpy.typing import NDArray

from ptx_desktop.analysis.features.moves import Opening
from ptx_desktop.analysis.features.numbers import NUMBER_TYPE, OnTable, Vocabulary
from ptx_desktop.analysis.features.position import Description
from ptx_desktop.bundled import bundled
from ptx_desktop.rules.components import ROWS, SPHERES

Array = NDArray[np.floating]
Weights = dict[str, Array]

WEIGHTS_FILE: Final = bundled("resources") / "evaluator" / "weights.npz"
SLOTS: Final = ROWS * len(SPHERES)
_LOWEST: Final = OnTable._fields.index("lowest")


class Inputs(NamedTuple):
    """Descriptions of positions with the same number of seats. The first two axes are the position and the seat."""

    slots: NDArray[np.int16]
    seats: NDArray[np.int16]

    @staticmethod
    def of(descriptions: Sequence[Description], seats: int) -> "Inputs":
        slots, own = (np.frombuffer(b"".join(table), NUMBER_TYPE) for table in zip(*descriptions, strict=True))
        return Inputs(slots.reshape(len(descriptions), seats, SLOTS, -1), own.reshape(len(descriptions), seats, -1))


class Layers(NamedTuple):
    """What each layer made of some positions."""

    slots: Array  # the inputs, scaled
    slots_alone: Array
    slots_contested: Array
    promise: Array  # for each seat and slot, from 0 to 1: how soon the seat will commercialize that idea
    weighed: Array  # the slots, each by its promise
    summary: Array  # the sum and the most of those, and the seat's own inputs
    seats_alone: Array
    seats_contested: Array
    chances: Array  # of each seat winning, and last of the game dragging on with no winner


def times(rows: Array, matrix: Array) -> Array:
    """A product along the last axis, as one call of the linear algebra library."""
    return (rows.reshape(-1, rows.shape[-1]) @ matrix).reshape(*rows.shape[:-1], -1)


def rivals(rows: Array) -> Array:
    """For each seat, the mean of the other seats' rows."""
    seats = rows.shape[1]
    if seats == 2:
        return rows[:, ::-1]
    mean: Array = (rows.sum(axis=1, keepdims=True) - rows) / np.float32(seats - 1)
    return mean


def side_by_side(*columns: Array) -> Array:
    return np.concatenate(columns, axis=1)


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def _rectified(rows: Array) -> Array:
    return np.maximum(rows, rows.dtype.type(0), out=rows)


class Network(NamedTuple):
    vocabulary: Vocabulary
    weights: Weights

    @staticmethod
    def read(file: Path) -> "Network":
        with np.load(file) as stored:
            vocabulary = Vocabulary(*(tuple(stored[name].tolist()) for name in Vocabulary._fields))
            return Network(vocabulary, {name: stored[name] for name in stored if name not in Vocabulary._fields})

    def as_bytes(self) -> bytes:
        file = BytesIO()
        words = {name: np.array(kinds) for name, kinds in self.vocabulary._asdict().items()}
        np.savez_compressed(file, allow_pickle=False, **words, **self.weights)
        return file.getvalue()

    def judge(self, inputs: Inputs) -> Layers:
        weights = self.weights
        slots = inputs.slots * weights["slot_scale"]
        slots_alone = _rectified(times(slots, weights["slot"]) + weights["slot_bias"])
        slots_contested = self._contested(slots_alone, "slot")
        # Weighing by promise keeps the ideas that nobody is near to from swaying the verdict.
        promise = (1 + np.tanh(times(slots_contested, weights["promise"]) + weights["promise_bias"])[..., 0]) / 2
        weighed = promise[..., None] * slots_contested
        total = (promise[:, :, None, :] @ slots_contested)[:, :, 0]
        summary = np.concatenate([total, weighed.max(axis=2), inputs.seats * weights["seat_scale"]], axis=-1)
        seats_alone = _rectified(times(summary, weights["seat"]) + weights["seat_bias"])
        seats_contested = self._contested(seats_alone, "seat")

        strength = times(seats_contested, weights["strength"]) + times(summary, weights["plain_strength"])
        stalling = times(seats_contested, weights["stalling"]).sum(axis=1) / summary.shape[1] + weights["stalling_bias"]
        chances = softmax(np.concatenate([strength[..., 0], stalling], axis=1))
        return Layers(
            slots, slots_alone, slots_contested, promise, weighed, summary, seats_alone, seats_contested, chances
        )

    def _contested(self, alone: Array, layer: str) -> Array:
        """Sets a seat's rows against its rivals'."""
        rows = times(alone, self.weights[f"{layer}_own"])
        rows += rivals(times(alone, self.weights[f"{layer}_rivals"]))
        rows += self.weights[f"{layer}_contest_bias"]
        return _rectified(rows)

    def move_inputs(self, layers: Layers, seat: int, openings: Sequence[Opening]) -> Array:
        """A row for each opening in the first position judged: its idea, its sphere's best and lowest, and its seat."""
        promise = layers.promise[0]
        promises = np.stack([promise[seat], np.delete(promise, seat, axis=0).max(axis=0)], axis=1)
        slots = np.concatenate([promises, layers.slots_contested[0, seat], layers.slots[0, seat]], axis=1)
        columns = slots.reshape(len(SPHERES), ROWS, -1)
        best, lowest = (
            promise[seat].reshape(-1, ROWS).argmax(axis=1),
            layers.slots[0, seat, :, _LOWEST].reshape(-1, ROWS),
        )
        spheres = np.concatenate([columns[range(len(SPHERES)), best], (lowest[:, None] @ columns)[:, 0]], axis=1)
        # One more row, of zeros, serves the moves that name no idea or no sphere.
        slots, spheres = (np.concatenate([rows, np.zeros_like(rows[:1])]) for rows in (slots, spheres))
        _moves, slot_indices, sphere_indices, numbers = zip(*openings, strict=True)
        own = np.frombuffer(b"".join(numbers), NUMBER_TYPE).reshape(len(openings), -1)
        seats = np.repeat(layers.seats_contested[0, seat : seat + 1], len(openings), axis=0)
        parts = [slots[list(slot_indices)], spheres[list(sphere_indices)], seats, own]
        return np.concatenate(parts, axis=1)

    def move_layer(self, move_inputs: Array) -> Array:
        return _rectified(times(move_inputs, self.weights["move"]) + self.weights["move_bias"])

    def appeal(self, move_layer: Array) -> Array:
        """The log-odds of each move being the best."""
        return times(move_layer, self.weights["appeal"])[..., 0]


@cache
def shipped() -> Network:
    """In double precision, so that every processor rounds a value alike and a seed repeats a game on any of them."""
    vocabulary, weights = Network.read(WEIGHTS_FILE)
    return Network(vocabulary, {name: array.astype(np.float64) for name, array in weights.items()})
