"""The rules reference: sections, glossary, icon key and abilities, in the current language."""

import re
import tomllib
from functools import cache
from string import Template
from typing import Literal, NamedTuple

from ptx_desktop.bundled import bundled
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.changes import CHANGES, LADDER, TEAM_AID, TRUCE
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.words import folded
from ptx_desktop.wording.abilities import ability_label, ability_sentence
from ptx_desktop.wording.changes import change_name, change_sentence, house_rule_labels, mode_name, rung_name
from ptx_desktop.wording.language import _, language
from ptx_desktop.wording.names import card_name, listed

TopicKind = Literal["section", "term", "icon", "ability"]


class Topic(NamedTuple):
    """Something to look up. `title` is plain text and `body` Markdown; `id` is unique within its kind.

    A section's `rules` are the references that it covers. Any other topic's lead to the section that says more.
    """

    kind: TopicKind
    id: str
    title: str
    body: str
    rules: tuple[str, ...]
    forms: tuple[str, ...] = ()  # of a term, as texts spell it


class Reference(NamedTuple):
    sections: tuple[Topic, ...]  # in reading order
    glossary: tuple[Topic, ...]  # in alphabetical order
    icons: tuple[Topic, ...]
    not_terms: tuple[str, ...]  # phrases that only seem to hold a term


class _Relevance(NamedTuple):
    """How well a topic answers a search. An earlier field outweighs the later ones."""

    is_the_title: bool
    words_in_title: int
    mentions: int


def reference(edition: str = "june") -> Reference:
    """In the current language if it has been translated, else in English."""
    return _load(language(), edition)


@cache
def _load(code: str, edition: str) -> Reference:
    folder = bundled("resources") / "reference"
    path = folder / f"{code}.toml"
    data = tomllib.loads((path if path.is_file() else folder / "en.toml").read_text(encoding="utf-8"))

    passages = data["edition"][edition] | _house_rules()

    def topics(kind: TopicKind) -> tuple[Topic, ...]:
        return tuple(
            Topic(
                kind,
                entry["id"],
                entry["title"],
                Template(entry["body"]).substitute(passages).strip(),
                tuple(entry["rules"]),
                tuple(entry.get("forms", ())),
            )
            for entry in data[kind]
        )

    glossary = sorted(topics("term"), key=lambda term: folded(term.title))
    return Reference(topics("section"), tuple(glossary), topics("icon"), tuple(data["not_terms"]))


def _house_rules() -> dict[str, object]:
    """Taken from the rules' own data, so that a retuned level cannot leave its page behind."""
    rungs = {step: Options(1, rung.solo, changes=rung.changes) for step, rung in LADDER.items()}
    levels = (
        f"- **{rung_name(step)}:** {mode_name(f'solo-{options.solo}')} + {', '.join(house_rule_labels(options))}"
        for step, options in rungs.items()
    )
    return {
        "changes": "\n".join(f"- **{change_name(name)}:** {change_sentence(name, 2)}" for name in CHANGES),
        "ladder": "\n".join(levels),
        "truce": TRUCE,
        "grant": TEAM_AID["hard"].grant,
        "goodwill": TEAM_AID["easy"].goodwill,
    }


def ability_topics(pack: Pack) -> tuple[Topic, ...]:
    """Each different ability in a pack, with the cards that have it, in alphabetical order."""
    holders: dict[Ability, list[int]] = {}
    for card in pack.cards:
        for ability in card.abilities:
            holders.setdefault(ability, []).append(card.number)
    topics = []
    for ability, cards in holders.items():
        found = _("Found on {cards}.").format(cards=listed(card_name(pack, card) for card in cards))
        body = f"{_literal(ability_sentence(ability, pack))}\n\n{_literal(found)}"
        topics.append(Topic("ability", f"{ability.kind}-{cards[0]}", ability_label(ability), body, ("B3c",)))
    return tuple(sorted(topics, key=lambda topic: folded(topic.title)))


def section_for(rule: str, edition: str = "june") -> Topic | None:
    """The section on a reference such as F2a, or failing that on F2. None if it is no rule."""
    parts = re.fullmatch(r"([a-z]\d?)((?<=\d)[a-z])?", rule.strip().casefold())
    if parts is None:
        return None
    covering = {rule.casefold(): section for section in reference(edition).sections for rule in section.rules}
    return covering.get(parts[0]) or covering.get(parts[1])


def search(query: str, edition: str = "june", pack: Pack | None = None) -> list[Topic]:
    """The topics that have every word, whatever its case and accents, best first. A pack adds its abilities."""
    words = folded(query).split()
    if not words:
        return []
    book = reference(edition)
    relevance = {}
    for topic in (*book.sections, *book.glossary, *book.icons, *(ability_topics(pack) if pack else ())):
        title, body = folded(topic.title), folded(topic.body)
        if all(word in title or word in body for word in words):
            in_title = [word for word in words if word in title]
            relevance[topic] = _Relevance(title.split() == words, len(in_title), sum(map(body.count, words)))
    found = sorted(relevance, key=relevance.__getitem__, reverse=True)
    # A lone letter is more likely the start of a word than a part of the rules.
    cited = section_for(query, edition) if len(query.strip()) > 1 else None
    return [cited, *(topic for topic in found if topic != cited)] if cited else found


def _literal(text: str) -> str:
    """Markdown that shows a pack's own text just as it was typed."""
    return re.sub(r"[\\`*_\[\]<>&#|~]", r"\\\g<0>", " ".join(text.split()))
