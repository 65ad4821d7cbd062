"""What the sounds are made of. An instrument gives one channel; `Track` sets them in time and in a room."""

from typing import Final
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ptx_desktop.sound.orders import RATE

Wave = NDArray[np.float64]

_SEMITONES: Final = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # from A
_SILENT_AFTER: Final = 7  # time constants, by when a decay has fallen 60 dB
_LEAD_IN: Final = 0.006  # seconds; the codec smears a knock, which would click at the very start of a file
_ROOM_SECONDS: Final = 1.6


def hertz(note: str) -> float:
    """Of a note such as A4, F#5 or Bb2."""
    semitones = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (semitones / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def sine(frequency: float | Wave, seconds: float) -> Wave:
    """The frequency may be given for each sample, to glide."""
    cycles: Wave = np.cumsum(frequency * np.ones_like(times(seconds))) / RATE
    return np.sin(2 * np.pi * cycles)


def struck(seconds: float, attack: float = 0.003) -> Wave:
    """An envelope that rises without a click, and dies away."""
    time = times(seconds)
    rise: Wave = 1 - np.exp(-((time / attack) ** 2))
    return rise * np.exp(-_SILENT_AFTER * time / seconds)


def swell(seconds: float, peak: float = 0.5) -> Wave:
    """An envelope that is loudest at this share of its length."""
    return np.sin(np.interp(times(seconds) / seconds, (0, peak, 1), (0, np.pi / 2, np.pi))) ** 2


def _modes(frequency: float, seconds: float, modes: dict[float, float], attack: float) -> Wave:
    """A struck thing: each overtone's ratio with its strength. The higher ones die sooner."""
    wave = np.zeros_like(times(seconds))
    for ratio, strength in modes.items():
        if frequency * ratio < RATE / 3:
            length = seconds / max(1, ratio) ** 0.7
            part = strength * sine(frequency * ratio, length) * struck(length, attack)
            wave[: len(part)] += part
    return wave


def wood(frequency: float, seconds: float = 0.09) -> Wave:
    return _modes(frequency, seconds, {1: 1, 1.59: 0.5, 2.57: 0.45, 4.2: 0.2, 6.1: 0.08}, 0.0007)


def coin(frequency: float) -> Wave:
    return _modes(frequency, 0.28, {1: 1, 1.007: 0.6, 1.73: 0.4, 2.33: 0.2}, 0.0008)


def marimba(note: str, seconds: float = 0.6) -> Wave:
    return _modes(hertz(note), seconds, {1: 1, 3.98: 0.22, 9.2: 0.03}, 0.003)


def bell(note: str, seconds: float = 1.4) -> Wave:
    return _modes(hertz(note), seconds, {1: 1, 1.003: 0.35, 2: 0.3, 3.01: 0.12, 4.17: 0.05}, 0.004)


def strings(note: str, seconds: float, peak: float = 0.4, bend: float = 0) -> Wave:
    """Three soft voices, a little out of tune with each other. They slide by `bend` semitones."""
    pitch = hertz(note) * 2 ** (bend / 12 * (times(seconds) / seconds) ** 2)
    wave = np.zeros_like(pitch)
    for tuning, strength in ((0.996, 0.3), (1, 1), (1.005, 0.3)):
        for harmonic in range(1, 7):
            wave += strength * sine(pitch * tuning * harmonic, seconds) / harmonic**1.7
    return wave * swell(seconds, peak) / 2


def drum(start: float, end: float, seconds: float) -> Wave:
    """Its pitch falls. The overtones let a laptop's loudspeaker hint at it."""
    pitch = end + (start - end) * np.exp(-10 * times(seconds) / seconds)
    tone = sine(pitch, seconds) + 0.4 * sine(2 * pitch, seconds) + 0.15 * sine(3.1 * pitch, seconds)
    return tone * struck(seconds, 0.006)


class Track:
    """Two channels. Its name seeds its noise. What runs off the end of a `loop` comes round to its start."""

    def __init__(self, name: str, seconds: float, loop: bool = False) -> None:
        self.random = np.random.default_rng(crc32(name.encode()))
        self.seconds, self._loop = seconds, loop
        self._wave = np.zeros((round(seconds * RATE), 2))

    def noise(self, seconds: float, centre: float, octaves: float = 1) -> Wave:
        """A band of noise around a frequency. Its end joins its start."""
        count = round(seconds * RATE)
        distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
        wave = np.fft.irfft(np.fft.rfft(self.random.normal(size=count)) * np.exp(-2 * distance**2), count)
        return np.asarray(wave / wave.std() / 3)

    def whoosh(self, seconds: float, start: float, end: float, peak: float = 0.5) -> Wave:
        """Noise that slides from one frequency to another."""
        share, bands = times(seconds) / seconds, 6
        wave = np.zeros_like(share)
        for band, centre in enumerate(np.geomspace(start, end, bands)):
            wave += self.noise(seconds, centre, 0.7) * np.maximum(0, 1 - abs(share * (bands - 1) - band))
        return wave * swell(seconds, peak)

    def add(self, at: float, wave: Wave, gain: float = 1, pan: float = 0) -> None:
        """`pan` goes from -1, at the left, to 1."""
        angle = (pan + 1) * np.pi / 4
        places = round((at + _LEAD_IN) * RATE) + np.arange(len(wave))
        kept = len(wave) if self._loop else np.count_nonzero(places < len(self._wave))
        self._wave[places[:kept] % len(self._wave)] += np.outer(gain * wave[:kept], (np.cos(angle), np.sin(angle)))

    def in_room(self, echo: float) -> Wave:
        """The finished sound, with this much reverberation."""
        count = len(self._wave)
        size = count if self._loop else count + round(_ROOM_SECONDS * RATE)
        wave = self._wave.copy()
        for channel in (0, 1):
            room = self.noise(_ROOM_SECONDS, 900, 3) * struck(_ROOM_SECONDS, 0.02)
            spectrum = np.fft.rfft(wave[:, channel], size) * np.fft.rfft(room / np.linalg.norm(room), size)
            wave[:, channel] += echo / 2 * np.fft.irfft(spectrum, size)[:count]
        if not self._loop:
            wave *= np.sin(np.minimum(1, np.linspace(4, 0, count)) * np.pi / 2)[:, None] ** 2
        return wave


def at_level(wave: Wave, decibels: float) -> Wave:
    """With its loudest tenth of a second at this level below full scale."""
    window = min(len(wave), RATE // 10)
    energy = np.concatenate(([0], np.cumsum((wave**2).mean(axis=1))))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(wave * 10 ** (decibels / 20) / loudest)
