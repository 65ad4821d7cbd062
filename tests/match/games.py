"""Seeded games for the tests of saves."""

import json
from pathlib import Path
from random import Random

from ptx_desktop.bots.chance import random_move
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import SaveWriter

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
MODES = {
    "2-players": Options(2),
    "3-players": Options(3, edition="february"),
    "4-players": Options(4),
    "beginner": Options(2, beginner=True),
    "solo-easy": Options(1, "easy"),
    "solo-hard": Options(1, "hard", "red"),
}


def step(match, chance):
    match.play(random_move(engine.legal_moves(match.state), chance))


def played(mode="2-players", moves=30, seed=1, seats=()):
    match, chance = Match.new(bundled_pack(), MODES[mode], seed, seats), Random(seed)
    while match.cursor < moves and not match.state.result:
        step(match, chance)
    return match


def data_of(match):
    return json.loads(SaveWriter().content(match))
