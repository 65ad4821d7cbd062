"""How each weight of the network should change to fit some examples better."""

from typing import Final, NamedTuple

import numpy as np

from ptx_desktop.bots.network import Array, Inputs, Layers, Network, Weights, rivals, softmax, times

_PROMISE_WEIGHT: Final = 0.1  # of foreseeing who takes each idea, against foreseeing who wins
_LEFT_OUT: Final = -1e9  # the appeal of padding
_TINY: Final = 1e-9


class Examples(NamedTuple):
    """Positions, with what should have been said of them."""

    inputs: Inputs
    chances: Array
    promise: Array  # for each seat and slot, how soon the seat commercialized that idea: 1 for at once, 0 for never


class Choices(NamedTuple):
    """Sets of openings, padded to one length, with the share of appeal that each deserved."""

    inputs: Array
    offered: Array  # 1, or 0 for padding
    shares: Array


class Fit(NamedTuple):
    loss: float  # cross-entropy
    gradients: Weights


def _outer(inputs: Array, errors: Array) -> Array:
    """The gradient of a matrix, summed over every row that went through it."""
    return inputs.reshape(-1, inputs.shape[-1]).T @ errors.reshape(-1, errors.shape[-1])


def _total(errors: Array) -> Array:
    rows = errors.reshape(-1, errors.shape[-1])
    return np.ones(len(rows), np.float32) @ rows


def fit_chances(network: Network, examples: Examples) -> Fit:
    """Foreseeing who takes each idea teaches the slots' layers far sooner than wins alone would."""
    layers = network.judge(examples.inputs)
    count, seats = examples.promise.shape[:2]
    promise, wanted = layers.promise, examples.promise
    surprise = -(wanted * np.log(promise + _TINY) + (1 - wanted) * np.log(1 - promise + _TINY)).sum() / seats
    loss = (_PROMISE_WEIGHT * surprise - (examples.chances * np.log(layers.chances + _TINY)).sum()) / count
    errors = (layers.chances - examples.chances) / np.float32(count)
    promise_errors = (promise - wanted) * np.float32(_PROMISE_WEIGHT / (count * seats))
    return Fit(float(loss), _backward(network.weights, layers, errors, promise_errors))


def _backward(weights: Weights, layers: Layers, errors: Array, promise_errors: Array) -> Weights:
    """The gradients, given those of the log-odds of the chances and of the promise."""
    gradients, promise, seats = {}, layers.promise, layers.promise.shape[1]

    def through(name: str, inputs: Array, errors: Array) -> Array:
        gradients[name] = _outer(inputs, errors)
        if errors.shape[-1] == 1:  # the library is slow at this case
            return errors * weights[name][:, 0]
        return times(errors, weights[name].T)

    def through_contest(layer: str, alone: Array, contested: Array, errors: Array) -> Array:
        errors *= contested > 0
        gradients[f"{layer}_contest_bias"] = _total(errors)
        earlier = through(f"{layer}_own", alone, errors)
        earlier += through(f"{layer}_rivals", alone, np.ascontiguousarray(rivals(errors)))
        earlier *= alone > 0
        gradients[f"{layer}_bias"] = _total(earlier)
        return earlier

    strength = errors[:, :seats, None]
    stalling: Array = np.repeat(errors[:, seats:, None], seats, axis=1) / np.float32(seats)
    gradients["stalling_bias"] = _total(errors[:, seats:])
    at_seats = through("strength", layers.seats_contested, strength)
    at_seats += through("stalling", layers.seats_contested, stalling)
    at_seats = through_contest("seat", layers.seats_alone, layers.seats_contested, at_seats)
    at_summary = through("seat", layers.summary, at_seats) + through("plain_strength", layers.summary, strength)

    width = layers.weighed.shape[-1]
    most = layers.weighed == layers.summary[:, :, None, width : 2 * width]
    at_weighed = at_summary[:, :, None, :width] + most * at_summary[:, :, None, width : 2 * width]
    at_promise = np.einsum("psik,psik->psi", layers.slots_contested, at_weighed) * promise * (1 - promise)
    at_promise = 2 * (at_promise + promise_errors)[..., None]  # half a tanh is the logistic of twice its argument
    gradients["promise_bias"] = _total(at_promise)
    at_weighed *= promise[..., None]
    at_weighed += through("promise", layers.slots_contested, at_promise)
    at_slots = through_contest("slot", layers.slots_alone, layers.slots_contested, at_weighed)
    gradients["slot"] = _outer(layers.slots, at_slots)
    return gradients


def fit_appeal(network: Network, choices: Choices) -> Fit:
    layer = network.move_layer(choices.inputs)
    shares = softmax(network.appeal(layer) + np.float32(_LEFT_OUT) * (1 - choices.offered))
    errors = (shares - choices.shares)[..., None] / np.float32(len(shares))
    earlier = times(errors, network.weights["appeal"].T) * (layer > 0)
    gradients = {"appeal": _outer(layer, errors), "move": _outer(choices.inputs, earlier), "move_bias": _total(earlier)}
    return Fit(float(-(choices.shares * np.log(shares + _TINY)).sum() / len(shares)), gradients)
