"""Writes the sound files."""

from typing import Final

import soundfile

from installer.sounds.ambience import LOOPS, ambience
from installer.sounds.effects import effect
from ptx_desktop.sound.orders import RATE, Sound, file_of

_COMPRESSION: Final = 0.55  # from 0, the largest file, to 1


def main() -> None:
    made = {file_of(sound): effect(sound) for sound in Sound} | {file_of(regime): ambience(regime) for regime in LOOPS}
    for path, wave in made.items():
        soundfile.write(path, wave, RATE, compression_level=_COMPRESSION)
        print(f"{path.name}: {len(wave) / RATE:.2f} s, {path.stat().st_size / 1024:.0f} KiB")


if __name__ == "__main__":
    main()
