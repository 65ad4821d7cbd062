"""From orders to samples, and from samples to a device."""

import subprocess
import sys
import threading
import time
from array import array
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

import miniaudio
import pytest

from ptx_desktop.sound.device import parts_of, serve
from ptx_desktop.sound.mixer import FADE_SECONDS, FULL_SCALE, MOST_VOICES, Mixer
from ptx_desktop.sound.orders import CHANNELS, RATE, Ambience, Play, Sound, Volumes, file_of

BLOCK = RATE // 50
LOOPS = {"assembly": array("f", [0.125, 0.125, 0.25, 0.25, 0.5, 0.5] * 500), "computing": array("f", [-0.5] * 3000)}


@pytest.fixture
def mixer():
    def parts(source):
        samples = array("h", (round(sample * FULL_SCALE) for sample in LOOPS.get(source, effect)))
        return (samples[start : start + 1024] for start in range(0, len(samples), 1024))

    effect = [0.125] * (RATE // 10 * CHANNELS)
    return Mixer(parts)


def run(mixer, seconds):
    return [sample for _ in range(round(seconds * RATE / BLOCK)) for sample in mixer.mix(BLOCK)]


def test_sounds_add_up_at_their_volume_and_end(mixer):
    for order in (Volumes(0.5, 1), Play(Sound.PLACE), Play(Sound.PAY)):
        mixer.obey(order)
    assert set(run(mixer, 0.1)) == {2 * 0.125 * 0.5**2}
    assert not mixer.sounding
    assert set(run(mixer, 0.1)) == {0}


def test_a_burst_of_sounds_cannot_pile_up(mixer):
    for _ in range(20):
        mixer.obey(Play(Sound.PLACE))
    assert max(mixer.mix(BLOCK)) == 0.125
    for sound in Sound:
        mixer.obey(Play(sound))
    assert max(mixer.mix(BLOCK)) == 0.125 * MOST_VOICES


def test_an_ambience_fades_in_loops_without_a_gap_and_stops_unless_it_is_renewed(mixer):
    mixer.obey(Ambience("assembly", 3))
    assert max(mixer.mix(BLOCK)) < 0.01
    run(mixer, FADE_SECONDS)
    left = run(mixer, 1)[::2]
    assert set(left) == {0.125, 0.25, 0.5}
    assert left[3:] == left[:-3]
    mixer.obey(Ambience("assembly", 1))
    assert max(run(mixer, 0.9)[-6:]) == 0.5
    run(mixer, FADE_SECONDS + 0.2)
    assert not mixer.sounding


def test_one_regime_fades_into_the_next(mixer):
    mixer.obey(Ambience("assembly", 60))
    run(mixer, 2)
    mixer.obey(Ambience("computing", 60))
    assert min(mixer.mix(BLOCK)) > 0.1
    assert set(run(mixer, 2)[-600:]) == {-0.5}


def test_a_sound_that_is_decoded_as_it_plays_is_heard_whole():
    whole = miniaudio.decode(file_of(Sound.WINNER).read_bytes(), nchannels=CHANNELS, sample_rate=RATE).samples
    mixer, heard = Mixer(parts_of), []
    mixer.obey(Play(Sound.WINNER))
    while mixer.sounding:
        heard += mixer.mix(BLOCK)
    assert [sample * FULL_SCALE for sample in heard[: len(whole)]] == whole.tolist()
    assert len(heard) - len(whole) < BLOCK * CHANNELS


def eventually(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_a_device_runs_only_while_there_is_something_to_hear():
    """The library's null device calls for samples as a real one does."""
    fed = []

    class Device(miniaudio.PlaybackDevice):
        def start(self, stream):
            def noting():
                frames = yield
                while True:
                    samples = stream.send(frames)
                    fed.extend(samples)
                    frames = yield samples

            next(noted := noting())
            super().start(noted)

    orders = SimpleQueue()

    def receive(timeout):
        if not (order := orders.get(timeout=timeout)):
            raise EOFError
        return order

    def serve_to_the_end(device):
        with suppress(EOFError):
            serve(receive, device, 0.05)

    with Device(miniaudio.SampleFormat.FLOAT32, CHANNELS, RATE, 20, backends=[miniaudio.Backend.NULL]) as device:
        server = threading.Thread(target=serve_to_the_end, args=(device,), daemon=True)
        server.start()
        for _ in range(2):
            fed.clear()
            orders.put(Play(Sound.PLACE))
            eventually(lambda: fed and not device.running)
            assert max(fed) > 0.1
        orders.put(None)
        server.join(20)
        assert not server.is_alive()


def test_the_window_prints_nothing_and_loads_no_sound_library_whether_or_not_there_is_a_device():
    script = """
import subprocess, sys, time
children, start = [], subprocess.Popen
subprocess.Popen = lambda *args, **kwargs: children.append(start(*args, **kwargs)) or children[-1]
from ptx_desktop.sound.loudspeaker import loudspeaker
from ptx_desktop.sound.orders import Play, Sound, Volumes
loudspeaker().send(Volumes(0, 0))
while not children:
    time.sleep(0.001)
deadline = time.monotonic() + 5  # with a device it lives on
while children[0].poll() is None and time.monotonic() < deadline:
    time.sleep(0.01)
for sound in Sound:
    loudspeaker().send(Play(sound))
    time.sleep(0.005)
assert children[0].returncode in (0, None) and len(children) == 1
assert not {"numpy", "miniaudio"} & set(sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")
