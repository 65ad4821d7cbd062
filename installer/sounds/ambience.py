"""A quiet loop for each regime: slow chords, air, and something small that belongs to its age."""

from collections.abc import Callable
from typing import Final, NamedTuple

from installer.sounds.instruments import Track, Wave, at_level, bell, drum, marimba, sine, strings, swell, wood
from ptx_desktop.rules.components import Regime

_SECONDS: Final = 24
_DECIBELS: Final = -28
_ECHO: Final = 0.8


def _scatter(track: Track, notes: str, count: int, play: Callable[[str], Wave], gain: float) -> None:
    """Notes picked at random, at loosely even times."""
    random = track.random
    for index in range(count):
        at = (index + random.uniform(0, 0.7)) * _SECONDS / count
        track.add(at, play(str(random.choice(notes.split()))), gain * random.uniform(0.5, 1), random.uniform(-0.8, 0.8))


def _harbour(track: Track) -> None:
    """Waves, and a far buoy."""
    for index in range(4):
        track.add(6 * index, track.whoosh(7, 350, 1100, 0.35), 0.4, pan=0.5 * (-1) ** index)
    _scatter(track, "A4 D5", 3, lambda note: bell(note, 3), 0.2)


def _body(track: Track) -> None:
    """A slow pulse, and bubbles."""
    for beat in range(16):
        track.add(1.5 * beat, drum(85, 58, 0.4), 0.5)
        track.add(1.5 * beat + 0.3, drum(75, 55, 0.35), 0.3)
    _scatter(track, "B4 D5 F#5", 9, lambda note: strings(note, 0.16, 0.3, bend=5), 0.2)


def _crowd(track: Track) -> None:
    """A murmur, and players who answer each other."""
    for at in track.random.uniform(0, _SECONDS, 40):
        voice = track.noise(0.9, track.random.uniform(350, 900), 0.3) * swell(0.9)
        track.add(at, voice, 0.16, track.random.uniform(-1, 1))
    _scatter(track, "G4 A4 B4 D5 E5", 16, marimba, 0.35)


def _machine_room(track: Track) -> None:
    """Runs of soft blips."""
    for start in range(0, _SECONDS, 4):
        pan = track.random.uniform(-0.8, 0.8)
        for step in range(track.random.integers(3, 8)):
            blip = sine(track.random.choice((659, 880, 988, 1319)), 0.07) * swell(0.07, 0.2)
            track.add(start + step / 6, blip, 0.12 * 0.85**step, pan)


def _shipyard(track: Track) -> None:
    """An engine, and distant hammers."""
    turning = 0.6 + 0.4 * sine(2, _SECONDS)
    track.add(0, track.noise(_SECONDS, 130, 0.6) * turning, 0.3)
    for beat in range(32):
        if beat % 8 < 3:
            track.add(0.75 * beat, wood((294, 440, 392)[beat % 8], 0.5), 0.2, pan=0.6 * (-1) ** (beat // 8))


def _dawn(track: Track) -> None:
    """Glass that keeps climbing."""
    for start in range(0, _SECONDS, 6):
        for step, note in enumerate(("D5", "E5", "G#5", "A5", "C#6", "E6")):
            if track.random.random() < 0.8:
                track.add(start + 0.5 * step, bell(note, 2.5), 0.13, pan=step / 4 - 0.6)


class _Loop(NamedTuple):
    chords: tuple[str, ...]
    air: float  # the frequency around which it hisses
    detail: Callable[[Track], None]


LOOPS: Final[dict[Regime, _Loop]] = {
    "globalization": _Loop(("D3 A3 E4", "G2 D3 B3", "A2 E3 D4"), 400, _harbour),
    "transbiology": _Loop(("B2 F#3 D4", "G2 D3 F#4", "B2 A3 E4"), 250, _body),
    "group-dynamics": _Loop(("G3 B3 D4", "D3 A3 F#4", "E3 B3 G4"), 500, _crowd),
    "computing": _Loop(("E3 B3 F#4", "E3 A3 D4", "F#3 B3 E4"), 800, _machine_room),
    "assembly": _Loop(("D2 D3 A3", "A2 E3 A3", "G2 D3 A3"), 200, _shipyard),
    "paradigm-shift": _Loop(("D3 A3 F#4 C#5", "E3 B3 G#4", "A3 E4 B4"), 1100, _dawn),
}


def ambience(regime: Regime) -> Wave:
    loop, track = LOOPS[regime], Track(regime, _SECONDS, loop=True)
    each = _SECONDS / len(loop.chords)
    for index, chord in enumerate(loop.chords):
        for voice, note in enumerate(chord.split()):
            track.add(each * index + 0.4 * voice, strings(note, 1.9 * each, 0.5), 0.3, pan=0.4 * (-1) ** voice)
    for pan in (-1, 1):
        breath = 0.7 + 0.3 * pan * sine(2 / _SECONDS, _SECONDS)
        track.add(0, track.noise(_SECONDS, loop.air, 1.2) * breath, 0.035, pan)
    loop.detail(track)
    return at_level(track.in_room(_ECHO), _DECIBELS)
