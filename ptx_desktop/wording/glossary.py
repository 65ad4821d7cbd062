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


class _Form(NamedTuple):
    text: str  # in which a star stands for any letters
    stem: str  # all before a star, in lower case
    term: str | None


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
def _forms(_code: str) -> list[_Form]:
    """The longest first."""
    book = reference()
    forms: dict[str, str | None] = {form: topic.id for topic in book.glossary for form in topic.forms}
    forms |= dict.fromkeys(book.not_terms)
    return [_Form(form, form.partition("*")[0].lower(), forms[form]) for form in sorted(forms, key=len, reverse=True)]


@cache
def _pattern(form: str) -> re.Pattern[str]:
    return re.compile(r"\b" + re.escape(form).replace(r"\*", r"\w*") + r"\b", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _mentions(text: str, names: frozenset[str], code: str) -> tuple[Mention, ...]:
    for name in sorted((name for name in names if name and name in text), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "#" * len(name), text)
    lower = text.lower()
    forms = (form for form in _forms(code) if form.stem in lower)  # compiling them all would delay the first table
    uses = [(use.span(), form.term) for form in forms for use in _pattern(form.text).finditer(text)]
    first: dict[str, Mention] = {}
    taken = 0
    for (start, end), term_id in sorted(uses, key=lambda use: use[0][0]):
        if start >= taken:
            taken = end
            if term_id:
                first.setdefault(term_id, Mention(start, end, term_id))
    return tuple(first.values())
