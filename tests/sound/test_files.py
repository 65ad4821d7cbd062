"""The sounds as they are decoded: soft, clean, distinct, and what their script makes."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from installer.sounds.effects import effect
from ptx_desktop.rules.components import Regime
from ptx_desktop.sound.device import parts_of
from ptx_desktop.sound.mixer import FULL_SCALE
from ptx_desktop.sound.orders import CHANNELS, RATE, Sound, file_of

REGIMES = get_args(Regime)
ROUTINE = (Sound.PICK_UP, Sound.PLACE, Sound.CARD, Sound.PAY, Sound.REFUSE, Sound.TAKE_BACK)


def wave_of(source):
    return np.concatenate(list(parts_of(source)), dtype=float).reshape(-1, CHANNELS) / FULL_SCALE


def decibels(amplitude):
    return 20 * np.log10(np.maximum(amplitude, 1e-9))


def loudness(wave):
    return decibels(np.sqrt((wave**2).mean()))


def test_the_folder_holds_each_sound_and_is_small():
    files = {file_of(source) for source in (*Sound, *REGIMES)}
    assert files == set(file_of(Sound.PAY).parent.iterdir())
    assert sum(file.stat().st_size for file in files) < 1_500_000


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_soft_and_has_no_click_at_either_end(sound):
    wave = wave_of(sound)
    assert len(wave) / RATE < (0.5 if sound in ROUTINE else 3)
    assert -22 < decibels(abs(wave).max()) < -6
    assert decibels(abs(wave[[0, -1]]).max()) < -40
    power = abs(np.fft.rfft(wave.mean(axis=1))) ** 2
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 8000].sum() < 0.01 * power.sum()


@pytest.mark.parametrize("regime", REGIMES)
def test_an_ambience_is_quiet_and_steady_and_its_seam_is_as_smooth_as_the_rest(regime):
    wave = wave_of(regime)
    seconds = [loudness(second) for second in np.split(wave, len(wave) // RATE)]
    assert -40 < min(seconds) <= max(seconds) < -27
    roughness = abs(np.diff(np.roll(wave, 100, axis=0), 2, axis=0)).max(axis=1)
    assert roughness[95:105].max() <= roughness[200:].max()


def test_no_two_sounds_have_the_same_spectrogram():
    def spectrogram(sound):
        """Over the first 1.5 seconds, in thirds of an octave."""
        wave = np.pad(wave_of(sound).mean(axis=1), (0, 2 * RATE))[: 30 * 1600].reshape(30, 1600)
        edges = np.unique(np.geomspace(3, 400, 22).astype(int))
        bands = np.sqrt(np.add.reduceat(abs(np.fft.rfft(wave)) ** 2, edges, axis=1)).ravel()
        return bands / np.linalg.norm(bands)

    pictures = {sound: spectrogram(sound) for sound in Sound}
    assert not [(a, b) for a, b in combinations(Sound, 2) if pictures[a] @ pictures[b] > 0.85]


@pytest.mark.parametrize("sound", [Sound.PLACE, Sound.YOUR_TURN, Sound.RECESSION])
def test_the_script_makes_the_sound_that_ships(sound):
    made = effect(sound)
    assert loudness(wave_of(sound) - made) < loudness(made) - 15
