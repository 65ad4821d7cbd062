"""The sound process. It opens the device once, and runs it only while there is something to hear."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from enum import Enum
from queue import Empty
from threading import Lock
from types import ModuleType
from typing import TYPE_CHECKING, Final, Protocol

from ptx_desktop.jobs.child import Parent
from ptx_desktop.sound.mixer import Mixer
from ptx_desktop.sound.orders import CHANNELS, RATE, Order, Sound, file_of

if TYPE_CHECKING:
    from ptx_desktop.rules.components import Regime

_Stream = Generator["array[float]", int, None]

_PERIOD_MS: Final = 20
_LINGER_SECONDS: Final = 3  # the device runs on through a short silence, since starting it takes time


class Device(Protocol):
    running: bool

    def start(self, stream: _Stream, /) -> None: ...

    def stop(self) -> None: ...

    def close(self) -> None: ...


def run(window: Parent) -> None:
    """Play for as long as the window lasts. With no device, end at once."""
    shun_unused_libraries()
    import miniaudio

    real = miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM}
    with suppress(miniaudio.MiniaudioError), closing(open_device(real)) as device:
        serve(window.receive, device)


def shun_unused_libraries() -> None:
    """miniaudio would load them, for arrays and for internet radio."""
    sys.modules["numpy"] = None  # type: ignore[assignment]
    sys.modules["urllib.request"] = ModuleType("urllib.request")


def open_device(backends: Iterable[Enum]) -> Device:
    """The default one of the first of these that works, in the library's order of preference."""
    import miniaudio

    ordered = sorted(backends, key=lambda backend: backend.value)
    device: Device = miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32, CHANNELS, RATE, _PERIOD_MS, backends=ordered, app_name="Pax Transhumanity"
    )
    return device


def serve(receive: Callable[[float | None], Order], device: Device, linger: float = _LINGER_SECONDS) -> None:
    """`receive` raises `Empty` if no order comes within so many seconds."""
    mixer, lock = Mixer(parts_of), Lock()

    def stream() -> _Stream:
        """The device's own thread runs this."""
        frames = yield array("f")
        while True:
            with lock:
                samples = mixer.mix(frames)
            frames = yield samples

    while True:
        try:
            order = receive(linger if device.running else None)
            with lock:
                mixer.obey(order)
        except Empty:
            if not mixer.sounding:
                device.stop()
        if mixer.sounding and not device.running:
            next(started := stream())
            device.start(started)


def parts_of(source: Sound | Regime) -> Iterator[array[int]]:
    """Decoded as they are played. Python reads the file, since miniaudio cannot open every path on Windows."""
    import miniaudio

    yield from miniaudio.stream_memory(file_of(source).read_bytes(), miniaudio.SampleFormat.SIGNED16, CHANNELS, RATE)
