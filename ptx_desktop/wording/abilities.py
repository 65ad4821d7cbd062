"""Abilities in words, made from their data."""

import ptx_desktop.wording.concepts  # noqa: F401
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.components import Pack
from ptx_desktop.wording.forms import ability_forms, placeholders
from ptx_desktop.wording.language import pgettext
from ptx_desktop.wording.names import sphere_name


def ability_label(ability: Ability) -> str:
    """For the card's face: at most 34 characters."""
    words = placeholders(ability)
    if sphere := getattr(ability, "sphere", None):
        is_long = sphere == "developing-world"
        words["sphere"] = pgettext("short, on a card's face", "Developing World") if is_long else sphere_name(sphere)
    return ability_forms(ability).label.format_map(words)


def ability_sentence(ability: Ability, pack: Pack | None = None) -> str:
    """Exactly what the ability does for whoever holds it. The pack translates a free text."""
    return ability_forms(ability).sentence.format_map(placeholders(ability, pack))
