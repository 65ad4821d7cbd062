"""The training loop: processes play batches of games with the latest network, and this one learns from them."""

import gc
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from random import Random
from typing import Final, NamedTuple

from ptx_desktop.analysis.scores import shares
from ptx_desktop.bots.network import Network
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.jobs.training import selfplay
from ptx_desktop.jobs.training.deals import deal
from ptx_desktop.jobs.training.learner import Learner
from ptx_desktop.jobs.training.memory import History
from ptx_desktop.rules.state import SOLO_SEAT, Options
from ptx_desktop.storage.packs.folder import bundled_pack

_GAMES_A_BATCH: Final = 5
_WARM_UP: Final = 400  # games played before any learning, lest the first few be learned by heart
_LAST_RATE: Final = 0.1  # of the first


class Course(NamedTuple):
    """A run of training. The `rate` of learning falls evenly as the games go by."""

    games: int
    seed: int
    rate: float


class Record(NamedTuple):
    """What one game gave."""

    options: Options
    rounds: int
    first_seat_share: float | None  # None if it was stopped
    views: list[History]
    choices: list[selfplay.Choice]


class Progress(NamedTuple):
    games: int  # played in all
    network: Network
    records: list[Record]  # of the last batch
    losses: list[tuple[float, float]]


def train(network: Network, course: Course, played: int, processes: int) -> Iterator[Progress]:
    """Go on from game number `played`. The same arguments give the same weights on the same kind of processor."""
    learner, pool = Learner(network, course.seed + played), Pool(processes)
    batches = deque(
        range(first, min(first + _GAMES_A_BATCH, course.games)) for first in range(played, course.games, _GAMES_A_BATCH)
    )
    under_way: deque[tuple[range, Future[list[Record]]]] = deque()
    try:
        while batches or under_way:
            while batches and len(under_way) <= processes:
                batch = batches.popleft()
                under_way.append((batch, pool.submit(_play, learner.network(), course, batch)))
            batch, job = under_way.popleft()
            records = job.result()
            rate = course.rate * max(_LAST_RATE, 1 - batch.start / course.games)
            for record in records:
                learner.add(record.views, record.choices)
            losses = learner.learn(rate) if batch.stop - played >= _WARM_UP else []
            yield Progress(batch.stop, learner.network(), records, losses)
    finally:
        pool.close()


def _play(network: Network, course: Course, numbers: range) -> list[Record]:
    gc.disable()  # a game's caches make each collection slow, and hold no circles to speak of
    records = [_record(network, course, Random(f"{course.seed} {number}")) for number in numbers]
    gc.collect()
    return records


def _record(network: Network, course: Course, generator: Random) -> Record:
    state = deal(bundled_pack(), generator)
    pupils = [selfplay.Pupil(seat, network, generator) for seat in range(state.options.players)]
    game = selfplay.play(state, pupils, generator)
    viewers = [
        selfplay.Pupil(None, network, generator) if seat is None else pupils[seat]
        for seat in selfplay.viewers(game, generator)
    ]
    views = [selfplay.history(game, viewer.describe) for viewer in viewers]
    share = shares(game.last.result)[SOLO_SEAT] if game.last.result else None
    return Record(state.options, game.last.round, share, views, game.choices)
