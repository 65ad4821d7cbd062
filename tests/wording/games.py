"""Seeded random games in every mode, played once and shared by the wording tests."""

import random
import re
from functools import cache

from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine, regimes
from ptx_desktop.rules.abilities.money import HireDiscount, Subsidy
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.changes import Changes
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Idea, Options, SplayCard
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.rules import box
from tests.rules.game import WORK, Game

MODES = (
    Options(players=2),
    Options(players=3, edition="february"),
    Options(players=4),
    Options(players=2, beginner=True),
    Options(players=1, solo="easy"),
    Options(players=1, solo="hard", solo_colour="pink", edition="february"),
    Options(players=1, solo="hard", beginner=True),
    Options(players=2, solo="hard", team=True, changes=Changes(head_start=1, double_play=2, lobby=1, goodwill=2)),
)
NAMES = ("Ann", "Bo", "Cy", "Di")
AWKWARD_NAMES = ("{name}", "<b>Bo</b> & {0}", "100% {", "$x }} \\n")
_LONGEST_GAME = 260
# Left to itself, random play would spend its time importing and passing.
_WEIGHTS = {Commercialize: 300, Research: 30, Hire: 8, Syndicate: 12, Fundraise: 10, Done: 8, Pay: 4}
_RAW_ID = re.compile(r"[{}_]|\bNone\b|  |\b(?:first-world|developing-world|group-dynamics|paradigm-shift|future-shock)")


def _head_start(options, seed):
    """More cubes and a longer Splay, so that a short game reaches most impacts."""
    state = new_game(bundled_pack(), options, seed)
    for player in state.players[: options.players]:
        more = 4 - options.house_rules.grant
        player.capital, player.pool = player.capital + more, player.pool - more
    pile = "exoglobal_deck" if options.solo else "box"
    spare = getattr(state, pile)
    setattr(state, pile, spare[8:])
    for card in map(state.pack.card.get, spare[:8]):
        state.splay.append(SplayCard(card, card.colours[0], Idea.bare(card).heat))
    regimes.update(state, 0)
    return state


def play(options, seed, names=()):
    generator = random.Random(seed)
    match = Match.begin(_head_start(options, seed), tuple(map(Seat, names)))
    while not match.state.result and match.cursor < _LONGEST_GAME:
        moves = engine.legal_moves(match.state)
        kinds = list(dict.fromkeys(map(type, moves)))
        (kind,) = generator.choices(kinds, [_WEIGHTS.get(kind, 1) for kind in kinds])
        match.play(generator.choice([move for move in moves if type(move) is kind]))
    return match


@cache
def matches():
    return tuple(play(options, seed) for options in MODES for seed in range(2))


def names_of(state):
    return NAMES[: len(state.players)]


@cache
def positions():
    """Every position that asks a follow-up question, and a share of the plain turns and payments."""
    states = [entry.before for match in matches() for entry in match.played]
    common = ("turn", "fundraiser", "payment")
    return tuple(state for index, state in enumerate(states) if state.pending[-1].name not in common or index % 11 == 0)


@cache
def rare_positions():
    """Questions and prices that random play may not reach."""
    games = [Game().launch(box.WILD), Game().launch((box.GROWTH, box.company(box.CLOUD)))]
    games.append(Game().launch((box.problem("famine"), box.problem("slums"))))
    games.append(Game(solo="hard").draw(box.DISRUPTION))
    games.append(Game(splay="YGY", solo="hard").draw(box.DISRUPTION, colours="YY"))

    for ability in ("turn-splay", "swap-splay", "change-hidden-sphere"):
        games.append(game := Game())
        game.splay("BO")
        game.think_tank(ability=ABILITY_TYPES[ability]())
    games.append(game := Game())
    game.give_patents("YG")
    game.think_tank("YG")
    game.employ("regulation")
    game.play("commercialize", game.idea(held=[0]), WORK)

    for splay in ("YG", "OGO", "BGB"):
        games.append(game := Game(splay))
        game.found("regulation")
        game.employ("regulation", "universities", "health", "censorship", box.FIRST)
        game.idea(splay[:2], held=[0], white=1, heat=(0,), ability=HireDiscount(1))
        game.idea(held=[1])
    games[-3].think_tank(ability=Subsidy())

    for impact in (box.RECESSION, box.nuke(box.CLOUD)):
        games.append(game := Game(solo="hard"))
        game.splay("BO", black=1)
        game.found("privacy", "bandwidth", seat=1)
        game.launch(impact)
    for impact in (box.nuke(box.CLOUD), box.DEFUSAL, box.RESILIENCE):
        games.append(game := Game())
        game.splay("BO", black=1)
        game.idea("OO", box.SPACE, black=2, heat=(1, None))
        game.found("privacy")
        game.solved("consciousness")
        game.launch(impact)
    return tuple(game.state for game in games)


def assert_plain(text):
    """A real sentence or title, with no placeholder or id left in it."""
    assert text and text == text.strip(), text
    assert not _RAW_ID.search(text), text
    assert not _ids().search(text), text


@cache
def _ids():
    """The rule tests' box uses ids as names, so those prove nothing."""
    pack = bundled_pack()
    ids = {*pack.space, *pack.problem} - {*box.EMPTY_BOX.space, *box.EMPTY_BOX.problem}
    return re.compile("|".join(name for name in ids if "-" in name))
