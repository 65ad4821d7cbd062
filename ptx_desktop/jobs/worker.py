"""What a process of the pool does."""

from typing import Any, NamedTuple

from ptx_desktop.jobs.child import Parent
from ptx_desktop.jobs.memory import give_back_now


class Outcome(NamedTuple):
    answer: Any = None
    error: Exception | None = None
    trace: str = ""  # of the error, since a traceback cannot be pickled


def work(parent: Parent) -> None:
    while True:
        try:
            parent.send(Outcome(parent.receive()()))
        except Exception as error:
            from traceback import format_exc

            parent.send(Outcome(error=error, trace=format_exc()))
        give_back_now()
