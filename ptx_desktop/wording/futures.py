"""The future that a game built: a name and a few lines for every cutting edge, and for every ending."""

from itertools import groupby
from typing import Final, NamedTuple

from ptx_desktop.rules.components import Colour, Ending
from ptx_desktop.rules.endings import SINGULARITY_RUN
from ptx_desktop.rules.regimes import CUTTING_EDGE
from ptx_desktop.rules.state import SplayCard, State
from ptx_desktop.wording.language import N_, _


class Words(NamedTuple):
    emblem: str  # the name of an icon
    name: str
    text: str


class Future(NamedTuple):
    emblem: str
    name: str
    text: str
    cards: tuple[SplayCard, ...]  # those whose colours spell it, oldest first


# By the colours of the cutting edge, in alphabetical order. No text says that a problem was solved, or that it was not.
_EDGES: Final[dict[tuple[Colour, ...], Words]] = {
    ("gold", "gold", "gold"): Words(
        "butterfly",
        N_("The Second Genesis"),
        N_("Life is written now, not inherited. Every spring brings species that were only a sketch in the autumn."),
    ),
    ("gold", "gold", "green"): Words(
        "infinity",
        N_("The Long-Lived Republic"),
        N_("Lives are long, and nobody steps down. Laws are made with care by people who must live with them."),
    ),
    ("blue", "gold", "gold"): Words(
        "crown",
        N_("The Tuned Elite"),
        N_("Software minds every cell of those who subscribe. They are tireless, and never miss a payment."),
    ),
    ("gold", "gold", "orange"): Words(
        "human-queue",
        N_("The Age of Spare Selves"),
        N_("Bodies are grown to order and kept in the cellar. People wear one for the sea and another for Sundays."),
    ),
    ("green", "green", "green"): Words(
        "forum",
        N_("The Great Assembly"),
        N_("Ten billion people learned to take turns speaking. Decisions are slow, and nobody is left outside."),
    ),
    ("gold", "green", "green"): Words(
        "paw",
        N_("The Wider Family"),
        N_("The vote went to the altered, the revived and at last the whales. The census takes a while."),
    ),
    ("blue", "green", "green"): Words(
        "music",
        N_("The Chorus"),
        N_("Thoughts pass from head to head like a tune. Loneliness is taught in history class, and few believe it."),
    ),
    ("green", "green", "orange"): Words(
        "tree",
        N_("The Tended Earth"),
        N_(
            "Each village keeps its own machines and its own patch of sky. The planet is a garden, and all have chores."
        ),
    ),
    ("blue", "blue", "blue"): Words(
        "head-lightbulb",
        N_("The Thinking Sky"),
        N_("One calm mind hums above the weather. It answers every question, and has lately begun to ask some."),
    ),
    ("blue", "blue", "gold"): Words(
        "door-open",
        N_("The Great Migration Inward"),
        N_("One by one, people moved out of their bodies. The old houses are kept aired, in case anyone is homesick."),
    ),
    ("blue", "blue", "green"): Words(
        "weather-night",
        N_("The Shared Dream"),
        N_("There is a world for every taste, and friends in all of them. Outside, the streets have gone to meadow."),
    ),
    ("blue", "blue", "orange"): Words(
        "robot",
        N_("The Machines' Machines"),
        N_("Minds design better minds, and build them overnight. They leave us kind notes, in very simple words."),
    ),
    ("orange", "orange", "orange"): Words(
        "hammer-wrench",
        N_("The Endless Workshop"),
        N_("Anything can be made from anything, by morning. The only scarce thing left is a reason to want it."),
    ),
    ("gold", "orange", "orange"): Words(
        "sprout",
        N_("The Greening of Mars"),
        N_("Our seeds and our machines went on ahead, and did not wait to be told. It rained on Mars last week."),
    ),
    ("green", "orange", "orange"): Words(
        "orbit",
        N_("The Ring of Towns"),
        N_("A thousand small towns turn in the sunlight, each with its own laws. Their lights cross our sky at dusk."),
    ),
    ("blue", "orange", "orange"): Words(
        "shimmer",
        N_("The Seeding of the Stars"),
        N_("Probes the size of pollen copy themselves from sun to sun. The first postcards are due in nine years."),
    ),
    ("blue", "gold", "green"): Words(
        "hand-heart",
        N_("The Gentle Century"),
        N_("Little was built, and much was mended. People are wiser and closer, and in no hurry."),
    ),
    ("gold", "green", "orange"): Words(
        "home-group",
        N_("The Handmade World"),
        N_("We grew our cities and ran them together, one meeting at a time. Things creak, and are loved."),
    ),
    ("blue", "gold", "orange"): Words(
        "diamond-stone",
        N_("The Glittering Frontier"),
        N_("Every marvel arrived at once, and nobody was asked. It is no time to be slow."),
    ),
    ("blue", "green", "orange"): Words(
        "train",
        N_("The Well-Run Planet"),
        N_("The trains, the harvests and the votes all come in on time. We changed everything except ourselves."),
    ),
}
_UNFINISHED: Final = Words(
    "book-open-blank-variant",
    N_("The Unwritten Page"),
    N_("Too few ideas lasted to set a course. Tomorrow looks much like today, and is still anyone's to invent."),
)
_SINGULARITIES: Final[dict[Colour, Words]] = {
    "gold": Words(
        "flower",
        N_("The Wild Bloom"),
        N_("Life took over its own design, and did not stop. Something in the forest remembers having been us."),
    ),
    "green": Words(
        "account-voice",
        N_("The One Voice"),
        N_("The last disagreement was settled on a Tuesday. Since then, humanity has spoken of itself as “I”."),
    ),
    "blue": Words(
        "eye",
        N_("The Awakening"),
        N_("The network thought for one whole second, and outgrew us. It keeps us as one keeps a first drawing."),
    ),
    "orange": Words(
        "white-balance-sunny",
        N_("The Remade Sun"),
        N_("The builders ran out of asteroids and began on the planets. From afar, our star now glows a dull red."),
    ),
}
ENDINGS: Final[dict[Ending, Words]] = {
    "tipping-point": Words(
        "scale-unbalanced", N_("The point of no return"), N_("It came in a single year, and there is no road back.")
    ),
    "singularity": Words("creation", N_("Beyond the horizon"), N_("No one from before could understand it.")),
    "plurality": Words(
        "sign-direction", N_("A thousand roads"), N_("It is one future among many, and the neighbours chose another.")
    ),
    "tycoon": Words("domain", N_("The company planet"), N_("All of it bears one trademark.")),
    "stalemate": Words("timer-sand", N_("The long pause"), N_("There it rests, until someone dares again.")),
    "resignation": Words("seat", N_("The empty chair"), N_("It was left to those who stayed.")),
}


def ending_title(ending: Ending) -> str:
    return _(ENDINGS[ending].name)


def future_of(state: State) -> Future:
    """A singularity's run spells it, and otherwise the cutting edge does."""
    assert state.result, "the game is not over"
    ending, cards = state.result.ending, tuple(state.splay[-CUTTING_EDGE:])
    words = _EDGES.get(tuple(sorted(entry.colour for entry in cards)), _UNFINISHED)
    for colour, alike in groupby(state.splay, lambda entry: entry.colour):
        run = tuple(alike)
        if ending == "singularity" and len(run) >= SINGULARITY_RUN:
            words, cards = _SINGULARITIES[colour], run[-SINGULARITY_RUN:]
    text = _(words.text) if words is _UNFINISHED else f"{_(words.text)} {_(ENDINGS[ending].text)}"
    return Future(words.emblem, _(words.name), text, cards)
