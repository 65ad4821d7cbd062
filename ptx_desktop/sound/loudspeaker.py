"""The window's end of the sound process."""

from contextlib import suppress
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
        import multiprocessing

        from ptx_desktop.sound.device import run

        context = multiprocessing.get_context("spawn")
        with suppress(OSError):
            theirs, ours = context.Pipe(duplex=False)
            with theirs:
                context.Process(target=run, args=(theirs,), name="sound", daemon=True).start()
            while True:
                ours.send(self._orders.get())


@cache
def loudspeaker() -> Loudspeaker:
    """The program's only one."""
    return Loudspeaker()
