"""Every kind of move, step, event, ability and impact, by the name that files use for it."""

from dataclasses import fields
from typing import Any, Final, TypeVar

from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.discovery import defined_in
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.steps import Step

Printed = TypeVar("Printed", bound=Ability | Impact)


def _named(base: Any, name: str) -> dict[str, Any]:
    """A class without a name of its own is only a base for others."""
    return {vars(kind)[name]: kind for kind in defined_in("ptx_desktop.rules", base) if name in vars(kind)}


MOVE_TYPES: Final[dict[str, type[Move]]] = _named(Move, "verb")
STEP_TYPES: Final[dict[str, type[Step]]] = _named(Step, "name")
ABILITY_TYPES: Final[dict[str, type[Ability]]] = _named(Ability, "kind")
IMPACT_TYPES: Final[dict[str, type[Impact]]] = _named(Impact, "kind")
EVENT_TYPES: Final = [
    event
    for event in defined_in("ptx_desktop.rules", Event)
    if hasattr(event, "kind") and (hasattr(event, "rule") or "rule" in event.__match_args__)
]

# The parameters that an ability or an impact may have, each with a value for examples.
_EXAMPLES: Final = {
    "amount": 1,
    "colour": "gold",
    "colours": ("gold", "green"),
    "sphere": "cloud",
    "work": "maker",
    "text": "…",
    "problem": "",
    "brash": None,
}


def example(kind: type[Printed]) -> Printed:
    """An ability or impact of this kind, with its parameters filled in."""
    return kind(**{field.name: _EXAMPLES[field.name] for field in fields(kind)})
