"""The games that the evaluator trains on: every mode, and packs that it has never seen."""

from dataclasses import replace
from random import Random
from typing import Final

from ptx_desktop.rules.components import PLAYER_COLOURS, Pack
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options, State

# Two seats teach the most for the time that they take.
_MODES: Final = {Options(2): 54, Options(3): 4, Options(4): 7, Options(1, "hard"): 30, Options(1, "easy"): 5}
_FEBRUARY: Final = 0.2
_BEGINNER: Final = 0.05
_SHUFFLED: Final = 0.3


def shuffled(pack: Pack, generator: Random) -> Pack:
    """The same pack with its abilities and its impacts dealt out anew among the ideas."""
    ideas = [card for card in pack.cards if card.kind == "idea"]
    abilities = generator.sample([card.ability for card in ideas], len(ideas))
    impacts = generator.sample([card.impacts for card in ideas], len(ideas))
    changed = [
        replace(card, ability=ability, impacts=lines)
        for card, ability, lines in zip(ideas, abilities, impacts, strict=True)
    ]
    return replace(pack, cards=(*changed, *(card for card in pack.cards if card.kind != "idea")))


def deal(pack: Pack, generator: Random) -> State:
    (mode,) = generator.choices(list(_MODES), list(_MODES.values()))
    options = replace(
        mode,
        solo_colour=generator.choice(PLAYER_COLOURS),
        edition="february" if generator.random() < _FEBRUARY else "june",
        beginner=generator.random() < _BEGINNER,
    )
    cards = shuffled(pack, generator) if generator.random() < _SHUFFLED else pack
    return new_game(cards, options, generator.getrandbits(64))
