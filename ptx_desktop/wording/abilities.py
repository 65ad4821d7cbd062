"""Abilities in words, made from their data."""

from typing import Final

import ptx_desktop.wording.concepts  # noqa: F401
from ptx_desktop.rules.abilities import Ability, FreeText
from ptx_desktop.rules.components import COLOUR_OF, Colour, Pack
from ptx_desktop.wording.forms import ability_forms, placeholders
from ptx_desktop.wording.language import _, pgettext
from ptx_desktop.wording.names import sphere_name

_LONGEST_LABEL: Final = 34
_SHORTEST_LABEL: Final = 24


def ability_label(ability: Ability, pack: Pack | None = None, longest: int = _LONGEST_LABEL) -> str:
    """For the card's face. Of several that do not fit, it names the first, and of own words it gives the start."""
    if len(ability.parts) > 1:
        labels = [ability_label(part, pack, longest) for part in ability.parts]
        if (room := longest - sum(len(f"{label} · ") for label in labels[:-1])) >= _SHORTEST_LABEL:
            labels[-1] = ability_label(ability.parts[-1], pack, room)  # own words come last
        whole = " · ".join(labels)
        return whole if len(whole) <= longest else _("{ability}, and more").format(ability=labels[0])
    words = placeholders(ability, pack)
    if isinstance(ability, FreeText):
        text, room = " ".join(str(words["text"]).split()), longest - len(ability_forms(ability).label.format(text=""))
        words["text"] = text if len(text) <= room else f"{text[: room - 1].rstrip()}…"
    if sphere := getattr(ability, "sphere", None):
        is_long = sphere == "developing-world"
        words["sphere"] = pgettext("short, on a card's face", "Developing World") if is_long else sphere_name(sphere)
    return ability_forms(ability).label.format_map(words)


def ability_signs(ability: Ability) -> tuple[str, list[Colour]]:
    """What tells it apart without words: its kind, and the colours of whatever it names. One by hand has no kind."""
    colours = [getattr(ability, "colour", None), *getattr(ability, "colours", ())]
    if sphere := getattr(ability, "sphere", None):
        colours.append(COLOUR_OF[sphere])
    return getattr(ability, "kind", FreeText.kind), [colour for colour in colours if colour]


def ability_sentence(ability: Ability, pack: Pack | None = None) -> str:
    """Exactly what the ability does for whoever holds it. The pack translates a free text."""
    return " ".join(ability_forms(part).sentence.format_map(placeholders(part, pack)) for part in ability.parts)
