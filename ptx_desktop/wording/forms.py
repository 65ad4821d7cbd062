"""What each concept's module in `concepts` supplies, for the classes of its namesake in `rules`.

Words that are always the same go in one of the tables here, marked with `N_`. Where they depend on the case, the
module registers a function instead.
"""

from dataclasses import dataclass, fields
from functools import singledispatch
from typing import Any, Final, NamedTuple

from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.components import SPHERES, Pack
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import (
    Names,
    card_name,
    colour_name,
    in_sphere,
    pair_name,
    problem_name,
    space_name,
    the_sphere,
    work_name,
)


def placeholders(thing: Any, pack: Pack | None = None) -> dict[str, object]:
    """The fields of a move, step, event, ability or impact in words. Cards, places and problems need the pack."""
    words: dict[str, object] = {}
    for field in fields(thing):
        name, value = field.name, getattr(thing, field.name)
        match name:
            case _ if value is None:
                continue
            case "sphere":
                words |= {"the_sphere": the_sphere(value), "in_sphere": in_sphere(value)}
            case "colour" | "first" | "second":
                words[name] = colour_name(value)
            case "colours":
                words["pair"] = pair_name(value)
            case "work":
                words[name] = work_name(value)
            case "price":
                words |= {name: value, "for_price": _("for {price}").format(price=value) if value else _("for free")}
            case "place" | "origin" if value in SPHERES:
                words |= {name: the_sphere(value), "in_sphere": in_sphere(value)} | words
            case "place" | "space" | "source" | "target" | "brash" if pack:
                words[name] = space_name(pack, value)
            case "problem" | "wanted" if pack:
                words["problem"] = problem_name(pack, value)
            case "card" if pack:
                words[name] = card_name(pack, value)
                words["pair"] = pair_name(pack.card[value].colours) if value in pack.card else ""
            case "text" if pack:
                words[name] = pack_text(pack, value)
            case _:
                words[name] = value
    return words


@dataclass(frozen=True)
class Say:
    """Fills a form with the `placeholders` of `thing` and with `name`, which is that of the seat concerned."""

    thing: Event | Move | Decision
    state: State
    names: Names
    seat: int

    def __call__(self, form: str, **more: object) -> str:
        return form.format_map({**placeholders(self.thing, self.state.pack), "name": self.names[self.seat], **more})

    @property
    def step(self) -> object:
        """What the game is waiting for, if anything."""
        return self.state.pending[-1] if self.state.pending else None

    @property
    def for_exoglobal(self) -> bool:
        return self.state.players[self.seat].exoglobal


class Question(NamedTuple):
    """`prompt` says what to drag where, `reminder` refuses any other move, and `decline` is the title of `Done`."""

    prompt: str
    reminder: str
    decline: str = ""


class AbilityForms(NamedTuple):
    """A `label` for the card's face, of at most 34 characters, and exactly what it does for its holder.

    The label stands on a rival's board too, so it never says "you".
    """

    label: str
    sentence: str


class ImpactForms(NamedTuple):
    """An icon's name in the icon set, a few words to go beside it, and what it does."""

    icon: str
    label: str
    sentence: str  # for whoever commercializes its card (G)
    for_exoglobal: str  # when an Exoglobal draws its card (K6)
    when_drawn: str  # the log's line as that happens
    family: str = ""  # the name of all icons of its kind, where that is not the label


LOG_LINES: Final[dict[type[Event], str | None]] = {}
TITLES: Final[dict[type[Move], str]] = {}
QUESTIONS: Final[dict[type[Decision], Question]] = {}
ABILITIES: Final[dict[type[Ability], AbilityForms]] = {}
IMPACTS: Final[dict[type[Impact], ImpactForms]] = {}


@singledispatch
def log_line(event: Event, say: Say) -> str | None:
    """A sentence in the present tense, or None for what the log leaves out."""
    form = LOG_LINES[type(event)]
    return say(_(form)) if form else None


@singledispatch
def title(move: Move, say: Say) -> str:
    """A short imperative. The move need not be legal."""
    return say(_(TITLES[type(move)]))


@singledispatch
def question(step: Decision, say: Say) -> Question:
    """Addressed to the chooser, and giving away no secret."""
    return Question(*(say(_(form)) for form in QUESTIONS[type(step)] if form))


@singledispatch
def ability_forms(ability: Ability) -> AbilityForms:
    return AbilityForms(*map(_, ABILITIES[type(ability)]))


@singledispatch
def impact_forms(impact: Impact, edition: str) -> ImpactForms:
    icon, *forms = IMPACTS[type(impact)]
    return ImpactForms(icon, *(_(form) for form in forms if form))


def impact_words(pack: Pack, impact: Impact, edition: str = "june") -> ImpactForms:
    """An impact's forms, with those that describe its card filled in."""
    forms, words = impact_forms(impact, edition), placeholders(impact, pack)
    if sphere := impact.sphere_in(pack):
        words["in_sphere"] = in_sphere(sphere)
    return forms._replace(
        label=forms.label.format_map(words),
        sentence=forms.sentence.format_map(words),
        for_exoglobal=forms.for_exoglobal.format_map(words),
    )
