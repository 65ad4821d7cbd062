"""Finds the game's terms in a text. The terms themselves are kept in the rules reference."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.components import Pack
from ptx_desktop.wording.language import language, pack_text
from ptx_desktop.wording.reference import reference


class Term(NamedTuple):
    id: str
    title: str
    meaning: str
    rule: str


class Mention(NamedTuple):
    start: int
    end: int
    term: str  # its id


def term(term_id: str, edition: str = "june") -> Term:
    topic = next(topic for topic in reference(edition).glossary if topic.id == term_id)
    return Term(topic.id, topic.title, topic.body, topic.rules[0])


def terms_in(text: str, names: Iterable[str] = (), edition: str = "june") -> list[Term]:
    """Each term that a text uses outside these names, in order."""
    return [term(mention.term, edition) for mention in mentions(text, names)]


def mentions(text: str, names: Iterable[str] = ()) -> tuple[Mention, ...]:
    """The first use of each term outside these names. Of "hidden sphere" and "sphere", the longer is meant."""
    return _mentions(text, frozenset(names), language())


def names_in_play(pack: Pack, players: Iterable[str] = ()) -> frozenset[str]:
    """The words of players and of a pack's author, in which nothing is a term."""
    return _names(pack, tuple(players), language())


@lru_cache(maxsize=4)
def _names(pack: Pack, players: tuple[str, ...], _code: str) -> frozenset[str]:
    texts = [named.name for named in pack.spaces] + [named.name for named in pack.problems]
    texts += [board.title for board in pack.boards]
    for card in pack.cards:
        texts += [card.name, card.story, *card.white_heat, *card.black_heat]
        texts += [ability.text for ability in card.abilities if isinstance(ability, FreeText)]
    return frozenset({*players, *(pack_text(pack, text) for text in texts)})


@cache
def _forms(_code: str) -> tuple[re.Pattern[str], list[str | None]]:
    """A pattern with a group for each form, and the term of each group."""
    book = reference()
    forms: dict[str, str | None] = {form: topic.id for topic in book.glossary for form in topic.forms}
    forms |= dict.fromkeys(book.not_terms)
    longest_first = sorted(forms, key=len, reverse=True)
    # An empty group after each form, rather than one around it, lets the search pass a form by at its first letter.
    choices = "|".join(re.escape(form).replace(r"\*", r"\w*") + "()" for form in longest_first)
    return re.compile(rf"\b(?:{choices})\b", re.IGNORECASE), [forms[form] for form in longest_first]


@lru_cache(maxsize=1024)
def _mentions(text: str, names: frozenset[str], code: str) -> tuple[Mention, ...]:
    for name in sorted((name for name in names if name and name in text), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "#" * len(name), text)
    pattern, ids = _forms(code)
    first: dict[str, Mention] = {}
    for found in pattern.finditer(text):
        if found.lastindex and (term_id := ids[found.lastindex - 1]):
            first.setdefault(term_id, Mention(found.start(), found.end(), term_id))
    return tuple(first.values())
