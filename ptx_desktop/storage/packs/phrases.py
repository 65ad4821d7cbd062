"""Impacts and abilities as short phrases, the same in TOML, spreadsheet cells and the editor."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product
from typing import Final, TypeVar

from ptx_desktop.rules.components import (
    ABILITY_PARAMETERS,
    SPHERES,
    Ability,
    AbilityKind,
    Impact,
    ImpactKind,
    Pack,
    Parameters,
    Problem,
    Space,
    Sphere,
    Work,
    slug,
)
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.words import COLOUR, SPHERE, WORK, PhraseError, Words, plain, spaced

T = TypeVar("T", bound=str)
V = TypeVar("V")

# The first spelling is the one that is printed.
_BARE_IMPACTS: Final[dict[ImpactKind, tuple[str, ...]]] = {
    "growth": ("growth", "economic growth"),
    "defusal": ("defusal growth", "defusal", "defuse", "growth defusal"),
    "resilience": ("social resilience", "resilience"),
    "disruption": ("disruption",),
    "recession": ("recession",),
    "wild-problem": ("any problem", "wild problem", "wild", "problem wild", "solve any problem"),
    "game-end": ("game end", "end game", "endgame", "end of game", "game ends", "game over"),
}
_FILLERS: Final = frozenset({"in", "on", "the", "a", "an", "and", "of", "by", "for", "work"})
_EXCHANGE_WORDS: Final = frozenset({"nuclear", "exchange", "nuke"})
_LONGEST: Final = 12  # more words than any company or ability has
_OR: Final = re.compile(r"\bor\b|/", re.IGNORECASE)
_TEXT_ABILITY: Final = re.compile(r"\s*text\s*:(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Names:
    """The problems and spaces, by id, that impacts may name."""

    problems: Mapping[str, Problem] = field(default_factory=dict)
    spaces: Mapping[str, Space] = field(default_factory=dict)

    @classmethod
    def of(cls, pack: Pack) -> "Names":
        return cls(pack.problem, pack.space)

    @cached_property
    def spellings(self) -> list[str]:
        """What a misspelt impact may have meant."""
        return [*impact_phrases(self), *(other for each in _BARE_IMPACTS.values() for other in each[1:])]


def parse_impact(text: str, names: Names) -> tuple[Impact, ...]:
    """One entry of a card's impacts: an icon, or a choice of icons. Raises `PhraseError`."""
    if _id(plain(text)) in names.problems:
        return (_icon(text, names),)
    options = [option.strip() for option in _OR.split(text)]
    if len(options) > limits.OPTIONS:
        raise PhraseError("too-many-options", text, limit=limits.OPTIONS)
    if not all(options):
        raise PhraseError("unknown-impact", text)
    icons = tuple(_icon(option, names) for option in options)
    if len(set(icons)) < len(icons):
        raise PhraseError("repeated", text)
    return icons


def impact_phrase(entry: tuple[Impact, ...], names: Names) -> str:
    """The phrase that `parse_impact` reads back as `entry`."""
    return " or ".join(_icon_phrase(icon, names) for icon in entry)


def impact_phrases(names: Names) -> list[str]:
    """The phrase of every single icon that a card of this pack could have, for completion."""
    icons = [Impact(kind) for kind in _BARE_IMPACTS]
    icons += [Impact("problem", problem=problem) for problem in names.problems]
    for sphere in SPHERES:
        icons.append(Impact("nuclear-exchange", sphere))
        for work in WORK.synonyms:
            plain_company = Impact("company", sphere, work)
            icons.append(plain_company)
            icons += [Impact("company", sphere, work, site) for site in _sites(plain_company, names)]
    return [_icon_phrase(icon, names) for icon in icons]


def reads_as_impact(name: str) -> bool:
    """Whether a problem of this name could not be told from another impact."""
    try:
        parse_impact(name, Names())
    except PhraseError:
        return False
    return True


def _id(key: str) -> str:
    """The slug of text that is already plain."""
    return key.replace(" ", "-")


def _icon(text: str, names: Names) -> Impact:
    key = plain(text)
    for problem in (key, key.removeprefix("solve "), key.removeprefix("problem ")):
        if _id(problem) in names.problems:
            return Impact("problem", problem=_id(problem))
    for kind, spellings in _BARE_IMPACTS.items():
        if key in spellings:
            return Impact(kind)
    words = key.split()
    if "company" in words:
        return _company(text, words, names)
    if _EXCHANGE_WORDS.intersection(words):
        sphere = SPHERE.find(" ".join(w for w in words if w not in _FILLERS | _EXCHANGE_WORDS))
        if sphere is None:
            raise PhraseError("incomplete-exchange", text)
        return Impact("nuclear-exchange", sphere)
    raise PhraseError("unknown-impact", text, near=names.spellings)


def _company(text: str, words: list[str], names: Names) -> Impact:
    """Takes the work and the sphere in either order, then perhaps "brash on" a barrier."""
    head, brash, tail = f" {' '.join(words)} ".partition(" brash ")
    rest = [word for word in head.split() if word not in _FILLERS and word != "company"]
    works, spheres = _take(rest, WORK), _take(rest, SPHERE)
    if rest or len(works) != 1 or len(spheres) != 1:
        raise PhraseError("incomplete-company", text)
    company = Impact("company", spheres[0], works[0])
    if not brash:
        return company
    sites = _sites(company, names)
    typed = re.sub(r"^(on|at) ", "", tail).strip()
    for site in (slug(typed), slug(tail)):
        if site in sites:
            return Impact("company", company.sphere, company.work, site)
    raise PhraseError("unknown-barrier", typed, choices=(names.spaces[site].name for site in sites))


def _sites(company: Impact, names: Names) -> list[str]:
    return [
        space.id
        for space in names.spaces.values()
        if space.kind == "barrier" and space.sphere == company.sphere and space.side in (company.work, "dual")
    ]


def _take(words: list[str], vocabulary: Words[T]) -> list[T]:
    """Remove from `words` each value of the vocabulary, which may be one word or two. Rambling is left whole."""
    found, at = [], 0
    if len(words) > _LONGEST:
        return []
    while at < len(words):
        for size in (2, 1):
            if value := vocabulary.meanings.get(" ".join(words[at : at + size])):
                found.append(value)
                del words[at : at + size]
                break
        else:
            at += 1
    return found


def _icon_phrase(icon: Impact, names: Names) -> str:
    if icon.problem:
        return _inline(names.problems[icon.problem].name)
    if icon.sphere is None:
        return _BARE_IMPACTS[icon.kind][0]
    if icon.kind == "nuclear-exchange":
        return f"nuclear exchange in {spaced(icon.sphere)}"
    brash = f", brash on {_inline(names.spaces[icon.brash].name)}" if icon.brash else ""
    return f"{icon.work} company in {spaced(icon.sphere)}{brash}"


def _inline(name: str) -> str:
    """A name without the marks that separate impacts; its id stays the same."""
    return " ".join(re.sub(r"[+;,/]", " ", name).split())


def parse_ability(text: str) -> Ability:
    """The kind, then its parameters in any order. Raises `PhraseError`."""
    if (free := _TEXT_ABILITY.fullmatch(text)) and free[1].strip():
        return Ability("text", text=free[1].strip())
    key = plain(text)
    kind = next((kind for kind in ABILITY_PARAMETERS if f"{key} ".startswith(f"{spaced(kind)} ")), None)
    if kind is None:
        raise PhraseError("unknown-ability", text, near=[ability_example(k) for k in ABILITY_PARAMETERS])
    wanted = ABILITY_PARAMETERS[kind]
    rest = [word for word in key.removeprefix(spaced(kind)).split() if word not in _FILLERS]
    colours = _take(rest, COLOUR) if wanted.colours else []
    spheres, works = _take(rest, SPHERE), _take(rest, WORK)
    amounts = [word for word in rest if word.isdecimal()]
    given = {"amount": len(amounts), "sphere": len(spheres), "work": len(works)}
    if (
        len(rest) > len(amounts)
        or len(colours) != wanted.colours
        or not all(given.get(name) for name in wanted.required)
        or any(count > (name in wanted.required + wanted.optional) for name, count in given.items())
        or re.search(r"(?<!\w)[-−]\d", text)
    ):
        raise PhraseError("ability-parameters", text, choices=[ability_example(kind)])
    amount = int(amounts[0]) if amounts else 0
    if amounts and amount < 1:
        raise PhraseError("too-low", amounts[0], limit=1)
    if amount > limits.AMOUNT:
        raise PhraseError("too-high", amounts[0], limit=limits.AMOUNT)
    return Ability(kind, amount, tuple(colours), spheres[0] if spheres else None, works[0] if works else None)


def ability_phrase(ability: Ability) -> str:
    """The phrase that `parse_ability` reads back as `ability`."""
    if ability.kind == "text":
        return f"text: {ability.text}"
    parts = [
        spaced(ability.kind),
        *ability.colours,
        ability.work,
        str(ability.amount) if ability.amount else None,
        f"in {spaced(ability.sphere)}" if ability.sphere else None,
    ]
    return " ".join(filter(None, parts))


@cache
def ability_example(kind: AbilityKind) -> str:
    """A valid phrase of this kind with every parameter filled in."""
    wanted = ABILITY_PARAMETERS[kind]
    fields = wanted.required + wanted.optional
    example = Ability(
        kind,
        amount=int("amount" in fields),
        colours=tuple(COLOUR.synonyms)[: wanted.colours],
        sphere="cloud" if "sphere" in fields else None,
        work="maker" if "work" in fields else None,
        text="…",
    )
    return ability_phrase(example)


def abilities() -> list[Ability]:
    """Every enforced ability with an amount of up to three, for completion."""

    def values(wanted: Parameters, name: str, given: Iterable[V], absent: V) -> list[V]:
        return [*given] if name in wanted.required else [absent, *given] if name in wanted.optional else [absent]

    spheres: list[Sphere | None] = [*SPHERES]
    works: list[Work | None] = [*WORK.synonyms]
    return [
        Ability(kind, amount, colours, sphere, work)
        for kind, wanted in ABILITY_PARAMETERS.items()
        if kind != "text"
        for amount in values(wanted, "amount", (1, 2, 3), 0)
        for colours in product(COLOUR.synonyms, repeat=wanted.colours)
        for work in values(wanted, "work", works, None)
        for sphere in values(wanted, "sphere", spheres, None)
    ]
