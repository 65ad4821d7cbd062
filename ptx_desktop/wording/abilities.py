"""Abilities in words, made from their data."""

from typing import Final

import ptx_desktop.wording.concepts  # noqa: F401
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.components import Pack
from ptx_desktop.wording.forms import ability_forms, placeholders
from ptx_desktop.wording.language import _, pgettext
from ptx_desktop.wording.names import sphere_name

_LONGEST_LABEL: Final = 34


def ability_label(ability: Ability) -> str:
    """For the card's face. Of several that do not fit, it names the first."""
    if len(ability.parts) > 1:
        labels = [ability_label(part) for part in ability.parts]
        whole = " · ".join(labels)
        return whole if len(whole) <= _LONGEST_LABEL else _("{ability}, and more").format(ability=labels[0])
    words = placeholders(ability)
    if sphere := getattr(ability, "sphere", None):
        is_long = sphere == "developing-world"
        words["sphere"] = pgettext("short, on a card's face", "Developing World") if is_long else sphere_name(sphere)
    return ability_forms(ability).label.format_map(words)


def ability_sentence(ability: Ability, pack: Pack | None = None) -> str:
    """Exactly what the ability does for whoever holds it. The pack translates a free text."""
    return " ".join(ability_forms(part).sentence.format_map(placeholders(part, pack)) for part in ability.parts)
