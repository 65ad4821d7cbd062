"""Turns orders into samples."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import TYPE_CHECKING, Final, assert_never

from ptx_desktop.sound.orders import CHANNELS, RATE, Ambience, Order, Play, Sound, Volumes

if TYPE_CHECKING:
    from ptx_desktop.rules.components import Regime

MOST_VOICES: Final = 6
FADE_SECONDS: Final = 1.5
FULL_SCALE: Final = 2**15  # sounds are held as 16-bit samples
_SAMPLES_A_SECOND: Final = RATE * CHANNELS
_TOO_SOON: Final = _SAMPLES_A_SECOND // 25  # a sound that is struck twice within this many samples is only louder


class _Voice:
    def __init__(self, source: Sound | Regime, parts: Iterator[array[int]]) -> None:
        self.source, self._parts, self._ready = source, parts, next(parts)
        self.position = 0
        self.fade = 0.0  # of a loop: 0 is silent, and 1 is full

    @property
    def ended(self) -> bool:
        return not self._ready

    def take(self, count: int) -> array[int]:
        """Fewer at the end."""
        while len(self._ready) <= count and (part := next(self._parts, None)):
            self._ready = self._ready + part
        taken, self._ready = self._ready[:count], self._ready[count:]
        self.position += count
        return taken


class Mixer:
    """`load` gives a sound's samples in parts, with the channels interleaved. They come out mixed, from -1 to 1."""

    def __init__(self, load: Callable[[Sound | Regime], Iterator[array[int]]]) -> None:
        self._load = load
        self._volumes = Volumes(1, 1)
        self._effects: list[_Voice] = []
        self._loops: list[_Voice] = []
        self._ambience = Ambience(None)  # its seconds count down

    @property
    def sounding(self) -> bool:
        return bool(self._effects or self._loops)

    def obey(self, order: Order) -> None:
        match order:
            case Play(sound):
                if not any(voice.source is sound and voice.position < _TOO_SOON for voice in self._effects):
                    self._effects = [*self._effects, _Voice(sound, self._load(sound))][-MOST_VOICES:]
            case Ambience(regime):
                self._ambience = order
                if regime and all(loop.source != regime for loop in self._loops):
                    self._loops.append(_Voice(regime, chain.from_iterable(map(self._load, repeat(regime)))))
            case Volumes():
                self._volumes = order
            case _:
                assert_never(order)

    def mix(self, frames: int) -> array[float]:
        count, seconds = frames * CHANNELS, frames / RATE
        mixed = [0.0] * count
        for voice in self._effects:
            _add(mixed, voice.take(count), _gain(self._volumes.effects))
        self._effects = [voice for voice in self._effects if not voice.ended]

        self._ambience = self._ambience._replace(seconds=self._ambience.seconds - seconds)
        wanted = self._ambience.regime if self._ambience.seconds > 0 else None
        for loop in self._loops:
            step = seconds / FADE_SECONDS
            loop.fade = min(1, loop.fade + step) if loop.source == wanted else max(0, loop.fade - step)
            _add(mixed, loop.take(count), loop.fade * _gain(self._volumes.ambience))
        self._loops = [loop for loop in self._loops if loop.fade]
        return array("f", mixed)


def _gain(volume: float) -> float:
    """Squared, so that equal steps of a slider sound about equal."""
    return volume**2


def _add(mixed: list[float], samples: array[int], gain: float) -> None:
    gain /= FULL_SCALE
    mixed[: len(samples)] = [so_far + gain * sample for so_far, sample in zip(mixed, samples, strict=False)]
