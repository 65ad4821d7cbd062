"""The single words of a pack (colours, spheres, kinds), however people spell them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final, Generic, Literal, TypeVar

from ptx_desktop.rules.components import PLAYER_COLOURS, Colour, PlayerColour, Sphere, Work, slug
from ptx_desktop.storage.faults import Fault, StorageError

T = TypeVar("T", bound=str)


@lru_cache(maxsize=1 << 15)  # room for every icon name, which the editor searches at each key
def plain(text: str) -> str:
    """Text without its letter case and punctuation, for comparing."""
    return spaced(slug(unicodedata.normalize("NFC", text)))


def folded(text: str) -> str:
    """Text without its letter case and accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def spaced(value: str) -> str:
    """How a pack spells one of the rules' values: first-world is "first world"."""
    return value.replace("-", " ")


@dataclass(frozen=True)
class Words(Generic[T]):
    """A closed set of values, each with its other spellings."""

    synonyms: Mapping[T, tuple[str, ...]]

    @cached_property
    def meanings(self) -> dict[str, T]:
        """The value of each plain spelling."""
        return {word: value for value, others in self.synonyms.items() for word in (spaced(value), *others)}

    def find(self, text: str) -> T | None:
        return self.meanings.get(plain(text))

    def parse(self, text: str) -> T:
        value = self.find(text)
        if value is None:
            raise StorageError(Fault("unknown-word", text, choices=tuple(map(spaced, self.synonyms))))
        return value


SPHERE: Final = Words[Sphere](
    {
        "first-world": ("1st world", "firstworld", "first", "fw"),
        "developing-world": ("developingworld", "developing", "dw"),
        "cloud": (),
        "space": (),
    }
)
# A lone G is green, since gold goes by Y.
COLOUR: Final = Words[Colour](
    {
        "gold": ("yellow", "y", "transbiology", "first world"),
        "green": ("g", "group dynamics", "developing world"),
        "blue": ("b", "computing", "cloud"),
        "orange": ("o", "assembly", "space"),
    }
)
WORK: Final = Words[Work]({"thinker": ("thinkers",), "maker": ("makers",)})
PLAYER_COLOUR: Final = Words[PlayerColour](dict.fromkeys(PLAYER_COLOURS, ()))
TIER: Final = Words[Literal["top", "middle"]]({"top": (), "middle": ()})
SPACE_KIND: Final = Words[Literal["barrier", "utility"]]({"barrier": (), "utility": ()})
SIDE: Final = Words[Literal["thinker", "dual", "maker"]]({"thinker": (), "dual": ("both",), "maker": ()})
CARD_KIND: Final = Words[Literal["idea", "tipping-point", "plurality"]](
    {
        "idea": ("ideas",),
        "tipping-point": ("tippingpoint", "tipping points", "tipping", "tp"),
        "plurality": (),
    }
)
