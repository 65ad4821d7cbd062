"""The short sounds. Pieces are wood, paper and coin. Good news rises in D major, and bad news falls."""

from collections.abc import Callable
from typing import Final, NamedTuple

from installer.sounds.instruments import (
    Track,
    Wave,
    at_level,
    bell,
    coin,
    drum,
    marimba,
    strings,
    struck,
    swell,
    wood,
)
from ptx_desktop.sound.orders import Sound


def _run(track: Track, at: float, notes: str, step: float, play: Callable[[str], Wave], gain: float = 1) -> None:
    """Notes in turn, from left to right."""
    names = notes.split()
    for index, note in enumerate(names):
        track.add(at + index * step, play(note), gain, pan=(index + 0.5) / len(names) - 0.5)


def _pick_up(track: Track) -> None:
    track.add(0, wood(880, 0.06))
    track.add(0, track.whoosh(0.09, 1500, 3200, 0.3), 0.15)


def _place(track: Track) -> None:
    track.add(0, wood(430, 0.12))
    track.add(0, drum(190, 130, 0.1), 0.5)
    track.add(0, track.noise(0.03, 1800, 1.5) * struck(0.03, 0.0005), 0.6)
    track.add(0.045, wood(470, 0.06), 0.2)


def _card(track: Track) -> None:
    track.add(0, track.whoosh(0.19, 1100, 3400, 0.6))
    track.add(0.16, track.noise(0.07, 600, 1.5) * struck(0.07, 0.001), 1.6)


def _pay(track: Track) -> None:
    for at, frequency, gain in ((0, 2350, 0.8), (0.055, 2790, 1), (0.125, 2490, 0.5)):
        track.add(at, coin(frequency), gain, pan=4 * at - 0.25)


def _refuse(track: Track) -> None:
    track.add(0, marimba("A3", 0.22))
    track.add(0.11, marimba("F3", 0.3))


def _take_back(track: Track) -> None:
    track.add(0, track.whoosh(0.16, 2000, 600, 0.3))
    track.add(0.12, wood(620, 0.07), 0.6)


def _your_turn(track: Track) -> None:
    _run(track, 0, "A4 E5", 0.14, lambda note: bell(note, 1.0))


def _commercialize(track: Track) -> None:
    track.add(0, track.whoosh(0.6, 400, 3600, 0.7), 0.3)
    _run(track, 0, "D3 A3 F#4", 0, lambda note: strings(note, 1.5, 0.3), 0.5)
    _run(track, 0.02, "D4 A4 D5 E5 F#5 A5", 0.075, marimba, 0.5)
    _run(track, 0.47, "D6 A5 F#5", 0.012, bell, 0.4)


def _impact(track: Track) -> None:
    track.add(0, track.whoosh(0.25, 900, 3000), 0.15)
    track.add(0, marimba("B4", 0.3), 0.6)
    track.add(0.07, marimba("F#5", 0.45))


def _splay(track: Track) -> None:
    track.add(0, track.whoosh(0.55, 2800, 700), 0.5, pan=0.2)
    track.add(0.5, wood(330, 0.14), 0.9, pan=0.4)
    _run(track, 0.5, "D3 A3 D4", 0.015, lambda note: marimba(note, 0.9), 0.5)


def _regime(track: Track) -> None:
    track.add(0, drum(110, 73, 1.4), 0.5)
    _run(track, 0, "G3 D4 A4 B4", 0.08, lambda note: strings(note, 1.9, 0.35), 0.5)
    track.add(0.1, track.whoosh(1.5, 300, 2400), 0.15)
    _run(track, 0.6, "F#5 B5", 0.22, bell, 0.2)


def _company(track: Track) -> None:
    for index, frequency in enumerate((290, 370, 440)):
        track.add(0.11 * index, wood(frequency, 0.13))
    track.add(0.34, drum(150, 98, 0.45), 0.6)
    _run(track, 0.34, "G3 D4 G4 B4", 0, lambda note: strings(note, 0.8, 0.08), 0.4)


def _solved(track: Track) -> None:
    track.add(0, wood(1100, 0.05), 0.5)
    _run(track, 0.05, "F#5 A5 B5 D6 F#6", 0.085, lambda note: bell(note, 0.9), 0.6)
    track.add(0.1, strings("D5", 1.0, 0.4), 0.2)


def _disruption(track: Track) -> None:
    for at in track.random.uniform(0, 0.32, 16):
        crack = track.noise(0.04, track.random.uniform(1200, 3600), 0.6) * struck(0.04, 0.0006)
        track.add(at, crack, 1.4, pan=track.random.uniform(-0.7, 0.7))
    _run(track, 0.02, "E4 Bb4", 0, lambda note: strings(note, 0.7, 0.08, bend=-7), 0.5)


def _recession(track: Track) -> None:
    _run(track, 0, "A4 F4 D4 Bb3", 0.19, lambda note: marimba(note, 0.8), 0.7)
    _run(track, 0.3, "D3 F3", 0, lambda note: strings(note, 1.2, 0.35, bend=-2), 0.45)


def _nuclear(track: Track) -> None:
    track.add(0, strings("Eb5", 0.45, 0.6, bend=-5), 0.12)
    track.add(0.32, drum(120, 44, 1.7), 0.9)
    for pan in (-0.7, 0.7):
        track.add(0.3, track.whoosh(1.9, 520, 90, 0.06), 0.9, pan)
    _run(track, 0.5, "D3 Eb3", 0, lambda note: strings(note, 1.7, 0.3), 0.16)


def _loss(track: Track) -> None:
    for at, frequency, gain in ((0, 520, 1), (0.1, 410, 0.7), (0.17, 340, 0.5), (0.22, 300, 0.3)):
        track.add(at, wood(frequency), gain)
    track.add(0, strings("D4", 0.45, 0.1, bend=-3), 0.2)


def _ending(track: Track) -> None:
    track.add(0, drum(90, 55, 1.8), 0.6)
    _run(track, 0, "A2 E3", 0.01, lambda note: bell(note, 2.4), 0.7)
    _run(track, 0.1, "A3 D4 E4", 0.1, lambda note: strings(note, 2.0), 0.3)
    track.add(0, track.noise(2.0, 2500) * swell(2.0, 0.3), 0.03)


def _point(track: Track) -> None:
    track.add(0, marimba("D6", 0.2))


def _winner(track: Track) -> None:
    _run(track, 0, "A4 D5 F#5", 0.15, lambda note: bell(note, 0.9), 0.6)
    track.add(0.45, drum(110, 73, 0.9), 0.5)
    _run(track, 0.45, "A5 D6 F#5", 0.01, lambda note: bell(note, 2.0), 0.45)
    _run(track, 0.4, "D3 A3 D4 F#4 A4", 0, lambda note: strings(note, 2.1, 0.12), 0.35)
    _run(track, 1.0, "E6 F#6 A6", 0.16, bell, 0.1)


class _Recipe(NamedTuple):
    play: Callable[[Track], None]
    seconds: float
    decibels: float
    echo: float = 0.05


_RECIPES: Final = {
    Sound.PICK_UP: _Recipe(_pick_up, 0.13, -31),
    Sound.PLACE: _Recipe(_place, 0.2, -26),
    Sound.CARD: _Recipe(_card, 0.3, -30),
    Sound.PAY: _Recipe(_pay, 0.42, -30, 0.1),
    Sound.REFUSE: _Recipe(_refuse, 0.42, -22),
    Sound.TAKE_BACK: _Recipe(_take_back, 0.25, -29),
    Sound.YOUR_TURN: _Recipe(_your_turn, 1.0, -22, 0.3),
    Sound.COMMERCIALIZE: _Recipe(_commercialize, 1.9, -18, 0.45),
    Sound.IMPACT: _Recipe(_impact, 0.55, -23, 0.3),
    Sound.SPLAY: _Recipe(_splay, 1.3, -20, 0.3),
    Sound.REGIME: _Recipe(_regime, 2.4, -19, 0.5),
    Sound.COMPANY: _Recipe(_company, 1.35, -19, 0.3),
    Sound.SOLVED: _Recipe(_solved, 1.45, -21, 0.5),
    Sound.DISRUPTION: _Recipe(_disruption, 0.95, -22, 0.3),
    Sound.RECESSION: _Recipe(_recession, 1.7, -20, 0.35),
    Sound.NUCLEAR: _Recipe(_nuclear, 2.4, -17, 0.4),
    Sound.LOSS: _Recipe(_loss, 0.5, -25, 0.15),
    Sound.ENDING: _Recipe(_ending, 2.5, -19, 0.5),
    Sound.POINT: _Recipe(_point, 0.22, -28, 0.1),
    Sound.WINNER: _Recipe(_winner, 2.9, -18, 0.5),
}


def effect(sound: Sound) -> Wave:
    recipe = _RECIPES[sound]
    track = Track(sound.value, recipe.seconds)
    recipe.play(track)
    return at_level(track.in_room(recipe.echo), recipe.decibels)
