"""Composes a card's illustration from what the card is about."""

import random
from collections.abc import Iterator
from typing import Final

from ptx_desktop.look.art import events, lands, lights, skies
from ptx_desktop.look.art.easel import Layer
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.motifs import MOTIF_ABOUT, MOTIFS
from ptx_desktop.look.art.palettes import Hour, Hue
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import Card, Colour

_WEATHER: Final[dict[str, Layer]] = {  # by kind of impact, the worst first
    "nuclear-exchange": skies.embers,
    "disruption": skies.lightning,
    "recession": skies.rain,
}
_USUAL_MOTIFS: Final[dict[Colour, tuple[str, ...]]] = {
    "gold": ("cells", "helix", "laboratory", "neurons", "molecules", "meadow"),
    "green": ("crowd", "village", "forum", "terraces", "savanna", "bridge"),
    "blue": ("grid", "circuit", "servers", "signals", "spires", "metropolis"),
    "orange": ("gears", "works", "blocks", "limb", "colony", "harbour"),
}


def illustration_of(card: Card) -> Illustration:
    """The emblem chooses the place, the colours its light, and the impacts its hour and weather."""
    if card.kind == "plurality":
        return Illustration(("violet", "gold"), "night", skies.stars, lights.eclipse, events.four_ways, card.emblem)
    if not card.colours:  # one that is still being typed in
        return Illustration(("teal", "teal"), "storm", skies.clouds, lights.sun, lands.meadow, card.emblem)
    hues: tuple[Hue, Hue] = (card.colours[0], card.colours[-1])
    emblem = card.emblem or (COLOUR_ICON[card.colours[0]],)
    kinds = [impact.kind for line in card.impacts for impact in line]
    chance = random.Random(" ".join((*card.emblem, *card.colours, *kinds)))
    named = next((MOTIF_ABOUT[word] for word in _subjects(card) if word in MOTIF_ABOUT), None)
    motif = MOTIFS[named or chance.choice(_USUAL_MOTIFS[card.colours[0]])]
    if card.kind != "idea":
        return Illustration(hues, "night", events.shock_wave, lights.eclipse, motif.ground, emblem)
    weather = next((sky for kind, sky in _WEATHER.items() if kind in kinds), None)
    fair_hours: tuple[Hour, ...] = ("dawn", "dawn", "dusk") if "growth" in kinds else ("dusk", "night")
    hour: Hour = "night" if motif.setting.always_night else "storm" if weather else chance.choice(fair_hours)
    return Illustration(
        hues,
        hour,
        weather if weather and motif.setting.has_weather else chance.choice(motif.setting.skies),
        chance.choice(motif.setting.lights),
        motif.ground,
        emblem,
    )


def _subjects(card: Card) -> Iterator[str]:
    """What a card is about, the most telling first."""
    for icon in card.emblem:
        yield icon
        yield from icon.split("-")
    yield from (getattr(impact, "problem", "") for line in card.impacts for impact in line)
