"""The chips for abilities and problems. Each has signs of its own, which tell it apart when its words have no room."""

from typing import Final

from ptx_desktop.look.faces.plain import Chip, Sign
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import COLOUR_OF, Colour, Problem

_ABILITY_ICON: Final = {
    "text": "hand-back-right",
    "free-placate": "bullhorn",
    "free-import": "ferry",
    "hostile-import": "pirate",
    "surge": "arrow-up-bold",
    "research-any-row": "magnify",
    "ignore-white-heat": "fire-off",
    "subsidy": "bank",
    "hire-discount": "account-cash",
    "syndicate-discount": "sale",
    "research-discount": "flask",
    "commercialize-discount": "factory",
    "no-doubling": "equal-box",
    "patent-premium": "cash-plus",
    "debt-relief": "piggy-bank",
    "royalty": "crown",
    "nuclear-shield": "radioactive-off",
    "recession-proof": "umbrella",
    "keep-patents": "safe",
    "block-tycoon": "domain-off",
    "turn-splay": "rotate-right",
    "swap-splay": "swap-vertical-bold",
    "see-deck": "binoculars",
    "change-hidden-sphere": "eye-refresh",
    "viable-pair": "link-variant",
    "ignore-future-shock": "lock-open-variant",
    "wild-patents": "cards-playing",
    "either-work": "arrow-decision",
    "utility-patents": "certificate",
    "remote-work": "access-point",
    "free-hire": "account-plus",
}
_PROBLEM_ICON: Final = {
    "aging": "timer-sand",
    "hate-groups": "emoticon-angry",
    "social-immobility": "ladder",
    "famine": "barley",
    "slums": "home-group",
    "disease": "virus",
    "global-warming": "thermometer",
    "poverty": "hand-coin",
    "artificial-consciousness": "robot",
    "collective-identity": "share-variant",
    "disenfranchisement": "vote",
    "exoscience-gap": "telescope",
    "earthbound": "rocket-launch",
}


def ability_chip(kind: str, colours: list[Colour], label: str, size: int) -> Chip:
    """Its signs are its kind's, and then those of the colours or the sphere that it names."""
    icon = _ABILITY_ICON.get(kind, "star-four-points")
    signs = (Sign(icon, "on-ability-band"), *(Sign(COLOUR_ICON[one], f"{one}-light") for one in colours))
    return Chip(label, "ability-band", "on-ability-band", icon, size, signs=signs)


def problem_chip(problem: Problem, name: str, size: int) -> Chip:
    """An owner's own problem is told by its initial."""
    colour, initial = COLOUR_OF[problem.sphere], problem.id[:1]
    icon = _PROBLEM_ICON.get(problem.id, f"alpha-{initial}-box" if "a" <= initial <= "z" else "puzzle")
    signs = (Sign(icon, f"on-{colour}"), Sign(COLOUR_ICON[colour], f"on-{colour}"))
    return Chip(name, colour, f"on-{colour}", COLOUR_ICON[colour], size, radius=4, signs=signs)
