"""Made-up results, for tests of the record."""

import json
from dataclasses import asdict, replace

from ptx_desktop.storage.profile.record import RESULTS, GameRecord

_WIN = GameRecord(
    id="",
    date="2026-03-09T20:15:00+00:00",
    mode="2-players",
    beginner=False,
    people=1,
    levels=["adept"],
    ending="plurality",
    won=True,
    points=4,
    rewinds=0,
    hints=0,
    notes={},
)


def result(number, **changes):
    return replace(_WIN, id=f"{number:032x}", **changes)


def write_record(count, **changes):
    games = [result(number, **changes) for number in range(count)]
    RESULTS.path.parent.mkdir(parents=True, exist_ok=True)
    RESULTS.path.write_bytes(json.dumps({"format": 1, "games": list(map(asdict, games))}, indent=1).encode() + b"\n")
    return games
