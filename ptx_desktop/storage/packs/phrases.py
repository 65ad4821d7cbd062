"""Impacts and abilities as short phrases, the same in TOML, spreadsheet cells and the editor."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property
from itertools import product
from typing import Any, Final, TypeVar

from ptx_desktop.rules.abilities import Ability, FreeText, Several
from ptx_desktop.rules.catalogue import ABILITY_TYPES, IMPACT_TYPES, Printed, example
from ptx_desktop.rules.components import COLOURS, SPHERES, Pack, Problem, Space, slug
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.words import COLOUR, SPHERE, WORK, Words, plain, spaced

T = TypeVar("T", bound=str)

_SPELT_IMPACTS: Final = [kind for kind in IMPACT_TYPES.values() if kind.spellings]
# The parameters in the order in which they are written, each with the values that completion offers.
_PARAMETERS: Final[dict[str, Iterable[object]]] = {
    "colour": COLOURS,
    "colours": list(product(COLOURS, repeat=2)),
    "work": WORK.synonyms,
    "amount": (1, 2, 3),
    "sphere": SPHERES,
}
_FILLERS: Final = frozenset({"in", "on", "the", "a", "an", "and", "of", "by", "for", "work"})
_LONGEST: Final = 12  # more words than any company or ability has
_OR: Final = re.compile(r"\bor\b|/", re.IGNORECASE)
_OWN_WORDS: Final = re.compile(r"[;+]\s*(text\s*:.*)", re.IGNORECASE | re.DOTALL)
_TEXT_ABILITY: Final = re.compile(r"\s*text\s*:(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class PackNames:
    """The problems and spaces, by id, that impacts may name."""

    problems: Mapping[str, Problem] = field(default_factory=dict)
    spaces: Mapping[str, Space] = field(default_factory=dict)

    @classmethod
    def of(cls, pack: Pack) -> "PackNames":
        return cls(pack.problem, pack.space)

    @cached_property
    def spellings(self) -> list[str]:
        """What a misspelt impact may have meant."""
        others = [other for kind in _SPELT_IMPACTS if not fields(kind) for other in kind.spellings[1:]]
        return [*impact_phrases(self), *others]


def parse_impact(text: str, names: PackNames) -> tuple[Impact, ...]:
    """One entry of a card's impacts: an icon, or a choice of icons. Raises `StorageError`."""
    if _id(plain(text)) in names.problems:
        return (_icon(text, names),)
    options = [option.strip() for option in _OR.split(text)]
    if len(options) > limits.OPTIONS:
        raise StorageError(Fault("too-many-options", text, limit=limits.OPTIONS))
    if not all(options):
        raise StorageError(Fault("unknown-impact", text))
    icons = tuple(_icon(option, names) for option in options)
    if len(set(icons)) < len(icons):
        raise StorageError(Fault("repeated", text))
    return icons


def impact_phrase(entry: tuple[Impact, ...], names: PackNames) -> str:
    """The phrase that `parse_impact` reads back as `entry`."""
    return " or ".join(_icon_phrase(icon, names) for icon in entry)


def impact_phrases(names: PackNames) -> list[str]:
    """The phrase of every single icon that a card of this pack could have, for completion."""
    icons: list[Impact] = [icon for kind in _SPELT_IMPACTS for icon in _variants(kind)]
    icons += map(NamedProblem, names.problems)
    for sphere, work in product(SPHERES, WORK.synonyms):
        icons += [Company(sphere, work, site) for site in (None, *_sites(Company(sphere, work), names))]
    return [_icon_phrase(icon, names) for icon in icons]


def reads_as_impact(name: str) -> bool:
    """Whether a problem of this name could not be told from another impact."""
    try:
        parse_impact(name, PackNames())
    except StorageError:
        return False
    return True


def _id(key: str) -> str:
    """The slug of text that is already plain."""
    return key.replace(" ", "-")


def _icon(text: str, names: PackNames) -> Impact:
    key = plain(text)
    for problem in (key, key.removeprefix("solve "), key.removeprefix("problem ")):
        if _id(problem) in names.problems:
            return NamedProblem(_id(problem))
    for kind in _SPELT_IMPACTS:
        if key in kind.spellings and not fields(kind):
            return kind()
    words = key.split()
    if "company" in words:
        return _company(text, words, names)
    for kind in _SPELT_IMPACTS:
        if fields(kind) and any(f" {spelling} " in f" {key} " for spelling in kind.spellings):
            own_words = " ".join(kind.spellings).split()
            parameters = _parameters(kind, [word for word in words if word not in own_words], text)
            if parameters is None:
                raise StorageError(Fault("incomplete-exchange", text, choices=(_icon_phrase(example(kind), names),)))
            return kind(**parameters)
    raise StorageError(Fault("unknown-impact", text, near=names.spellings))


def _company(text: str, words: list[str], names: PackNames) -> Impact:
    """Takes the work and the sphere in either order, then perhaps "brash on" a barrier."""
    head, brash, tail = f" {' '.join(words)} ".partition(" brash ")
    rest = [word for word in head.split() if word not in _FILLERS and word != "company"]
    works, spheres = _take(rest, WORK), _take(rest, SPHERE)
    if rest or len(works) != 1 or len(spheres) != 1:
        raise StorageError(Fault("incomplete-company", text))
    company = Company(spheres[0], works[0])
    if not brash:
        return company
    sites = _sites(company, names)
    typed = re.sub(r"^(on|at) ", "", tail).strip()
    for site in (slug(typed), slug(tail)):
        if site in sites:
            return replace(company, brash=site)
    raise StorageError(Fault("unknown-barrier", typed, choices=tuple(names.spaces[site].name for site in sites)))


def _sites(company: Company, names: PackNames) -> list[str]:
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


def _icon_phrase(icon: Impact, names: PackNames) -> str:
    if isinstance(icon, NamedProblem):
        return _inline(names.problems[icon.problem].name)
    if isinstance(icon, Company):
        brash = f", brash on {_inline(names.spaces[icon.brash].name)}" if icon.brash else ""
        return f"{icon.work} company in {spaced(icon.sphere)}{brash}"
    return _with_parameters(icon.spellings[0], icon)


def _inline(name: str) -> str:
    """A name without the marks that separate impacts; its id stays the same."""
    return " ".join(re.sub(r"[+;,/]", " ", name).split())


def parse_ability(text: str) -> Ability:
    """One phrase, or several between semicolons or plus signs. Own words come last. Raises `StorageError`."""
    try:
        return _ability(text)
    except StorageError:
        if len(phrases := _ability_phrases(text)) < 2:
            raise
    if len(phrases) > limits.ABILITIES:
        raise StorageError(Fault("too-many-abilities", text, limit=limits.ABILITIES))
    parts = tuple(map(_ability, phrases))
    if len(set(parts)) < len(parts):
        raise StorageError(Fault("repeated", text))
    return Several(parts)


def _ability_phrases(text: str) -> list[str]:
    """A plus sign parts two phrases only before a kind, since it may also join colours or sign an amount."""
    own_words = _OWN_WORDS.search(text)
    kinds = "|".join(kind.replace("-", "[- ]") for kind in ABILITY_TYPES)
    phrases = re.split(rf";|\+(?=\s*(?:{kinds})\b)", text[: own_words.start()] if own_words else text, flags=re.I)
    return [phrase.strip() for phrase in (*phrases, own_words[1] if own_words else "") if phrase.strip()]


def _ability(text: str) -> Ability:
    """The kind, then its parameters in any order."""
    if (free := _TEXT_ABILITY.fullmatch(text)) and free[1].strip():
        return FreeText(free[1].strip())
    key = plain(text)
    spelt = [name for name in ABILITY_TYPES if f"{key} ".startswith(f"{spaced(name)} ")]
    if not spelt:
        raise StorageError(Fault("unknown-ability", text, near=list(map(ability_example, ABILITY_TYPES.values()))))
    kind = ABILITY_TYPES[max(spelt, key=len)]
    parameters = _parameters(kind, key.removeprefix(spaced(kind.kind)).split(), text)
    if parameters is None:
        raise StorageError(Fault("ability-parameters", text, choices=(ability_example(kind),)))
    return kind(**parameters)


def ability_phrase(ability: Ability) -> str:
    """The phrase that `parse_ability` reads back as `ability`."""
    return "; ".join(
        f"text: {part.text}" if isinstance(part, FreeText) else _with_parameters(spaced(part.kind), part)
        for part in ability.parts
    )


def ability_example(kind: type[Ability]) -> str:
    """A valid phrase of this kind with every parameter filled in."""
    return ability_phrase(example(kind))


def abilities() -> list[Ability]:
    """Every enforced ability with an amount of up to three, for completion."""
    return [ability for kind in ABILITY_TYPES.values() if kind is not FreeText for ability in _variants(kind)]


def _parameters(kind: type[Ability | Impact], words: list[str], text: str) -> dict[str, Any] | None:
    """The fields of `kind` that the words give in any order, or None unless they give just what it takes."""
    wanted = {field.name: field for field in fields(kind)}
    rest = [word for word in words if word not in _FILLERS]
    found: dict[str, list[Any]] = {}
    if "colour" in wanted:
        found["colour"] = _take(rest, COLOUR)
    if "colours" in wanted:
        pair = tuple(_take(rest, COLOUR))
        found["colours"] = [pair] if len(pair) == 2 else []
    found |= {"sphere": _take(rest, SPHERE), "work": _take(rest, WORK), "amount": rest}
    given = {name: values[0] for name, values in found.items() if values}
    required = {name for name, field in wanted.items() if field.default is MISSING}
    is_repeated = any(len(values) > 1 for values in found.values())
    is_negative = re.search(r"(?<!\w)[-−]\d", text)
    if is_repeated or is_negative or not required <= given.keys() <= wanted.keys() or not all(map(str.isdecimal, rest)):
        return None
    return given | {"amount": _amount(rest[0])} if rest else given


def _amount(digits: str) -> int:
    if int(digits) < 1:
        raise StorageError(Fault("too-low", digits, limit=1))
    if int(digits) > limits.AMOUNT:
        raise StorageError(Fault("too-high", digits, limit=limits.AMOUNT))
    return int(digits)


def _with_parameters(spelling: str, printed: Ability | Impact) -> str:
    words = [spelling]
    for name in _PARAMETERS:
        match name, vars(printed).get(name):
            case _, None:
                continue
            case "colours", pair:
                words += pair
            case "sphere", sphere:
                words += ["in", spaced(sphere)]
            case _, value:
                words.append(str(value))
    return " ".join(words)


def _variants(kind: type[Printed]) -> list[Printed]:
    """One for each setting of the parameters, with and without those that are optional."""
    choices = {
        field.name: [*([] if field.default is MISSING else [None]), *_PARAMETERS[field.name]] for field in fields(kind)
    }
    return [kind(**dict(zip(choices, values, strict=True))) for values in product(*choices.values())]
