"""The window's end of the sound process."""

from contextlib import closing, suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread

from ptx_desktop.sound.orders import Order


class Loudspeaker:
    """The first order starts the process. If that finds no device, or dies, the rest are dropped in silence."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._courier = Thread(target=self._deliver, name="sound", daemon=True)

    def send(self, order: Order) -> None:
        """Never waits."""
        if self._courier.ident is None:
            self._courier.start()
        if self._courier.is_alive():
            self._orders.put(order)

    def _deliver(self) -> None:
        from ptx_desktop.jobs.child import Child
        from ptx_desktop.sound.device import run

        # ALSA and JACK complain, from C, where there is no device.
        with suppress(OSError), closing(Child(run, quiet=True)) as child:
            while True:
                child.send(self._orders.get())


@cache
def loudspeaker() -> Loudspeaker:
    """The program's only one."""
    return Loudspeaker()
