"""Seeded random games in every mode, kept as digests, so that a change of behaviour shows.

python -m tests.rules.recorded_games           checks all of them
python -m tests.rules.recorded_games record    after a deliberate change to a rule, the bundled cards or the log
"""

import json
import sys
import tempfile
from hashlib import sha256
from itertools import product
from pathlib import Path
from random import Random

import ptx_desktop as ptx
from ptx_desktop.wording.report import log_lines

DIGESTS = Path(__file__).parents[1] / "fixtures" / "recorded-games.txt"
GAMES = 300
TABLES = [{"players": 2}, {"players": 3}, {"players": 4}, {"solo": "easy"}, {"solo": "hard"}]
MODES = [
    {**table, "edition": edition, "beginner": beginner}
    for beginner, edition, table in product((False, True), ("june", "february"), TABLES)
]
# An even draw would spend its time importing and passing.
LIKING = {
    "commercialize": 100,
    "research": 10,
    "fundraise": 3,
    "done": 3,
    "pay": 3,
    "hire": 2,
    "import": 0.1,
    "end": 0.1,
}
LONGEST_GAME = 3000


def digest_of(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:10]


def summary(number):
    """One game's line: digests of the moves offered, the saved history, the log and the result."""
    chance, offered = Random(number), []
    game = ptx.new_game(seed=number, **MODES[number % len(MODES)])
    while (moves := ptx.legal_moves(game)) and len(offered) < LONGEST_GAME:
        offered.append(moves)
        verbs = list(dict.fromkeys(move.split()[0] for move in moves))
        (verb,) = chance.choices(verbs, [LIKING.get(verb, 1) for verb in verbs])
        ptx.play(game, chance.choice([move for move in moves if move.split()[0] == verb]))
    with tempfile.TemporaryDirectory() as folder:
        ptx.save(game, Path(folder, "game.ptxsave"))
        saved = json.loads(Path(folder, "game.ptxsave").read_bytes())
    result = saved["position"]["result"]
    parts = {"offered": offered, "history": saved["history"], "log": log_lines(game), "result": result}
    digests = " ".join(f"{name}={digest_of(part)}" for name, part in parts.items())
    return f"{number} {result['ending'] if result else 'unfinished'} moves={len(offered)} {digests}"


def recorded():
    return DIGESTS.read_text("utf-8").splitlines()


def main():
    lines = map(summary, range(GAMES))
    if sys.argv[1:] == ["record"]:
        DIGESTS.write_text("\n".join(lines) + "\n", "utf-8")
        return 0
    changed = [f"was {old}\nnow {new}" for old, new in zip(recorded(), lines, strict=True) if old != new]
    print(*changed, f"{GAMES - len(changed)} of {GAMES} games are as recorded", sep="\n")
    return 1 if changed else 0


if __name__ == "__main__":
    raise SystemExit(main())
