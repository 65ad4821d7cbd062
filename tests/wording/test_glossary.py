import re
from dataclasses import replace

import pytest

from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.path import FIRST_GAME, PATH
from ptx_desktop.teaching.vocabulary import EVERYDAY, TAUGHT
from ptx_desktop.wording import language
from ptx_desktop.wording.glossary import mentions, names_in_play, term, terms_in
from ptx_desktop.wording.reference import reference

# A meaning uses the words of the lessons before the first game, and no later ones.
FIRST_WORDS = {term for lesson in PATH[: PATH.index(FIRST_GAME)] for term in TAUGHT[lesson].split()}


def ids(text, names=()):
    return [found.id for found in terms_in(text, names)]


def test_each_term_is_found_once_in_any_form_and_the_longest_wins():
    text = "Syndicating gives PATENTS; a patent scores in no Hidden Sphere. Important: I have no idea."
    assert ids(text) == ["syndication", "patent", "hidden-sphere"]
    assert [text[start:end] for start, end, _term in mentions(text)] == ["Syndicating", "PATENTS", "Hidden Sphere"]


def test_spanish_verbs_are_found(monkeypatch):
    monkeypatch.setattr(language, "_language", "es")
    text = "No importa: sindícala, comercialízala y finánciate antes de que Ana investigue los puntos críticos."
    assert ids(text) == ["syndication", "commercialize", "fundraiser", "research", "tipping-point"]


def test_nothing_in_a_name_or_an_authors_text_is_a_term():
    pack = bundled_pack()
    card = replace(pack.cards[0], name="Heat (and) Debt*", ability=FreeText(text="Gain wealth."))
    names = names_in_play(replace(pack, cards=(card,)), ["Tycoon", "Res", ""])
    assert ids("Tycoon takes Heat (and) Debt*. Gain wealth. Research heat.", names) == ["research", "heat"]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_form_leads_to_its_own_term_and_every_meaning_is_one_plain_line(code, monkeypatch):
    monkeypatch.setattr(language, "_language", code)
    for topic in reference().glossary:
        for form in topic.forms:
            assert ids(form.replace("*", "e")) == [topic.id], form
        assert not topic.forms or ids(topic.title) == [topic.id]
        assert len(topic.body.split()) <= 30 and not set("\n*[") & set(topic.body), topic.id
        assert set(ids(topic.body)) - {topic.id} <= EVERYDAY | FIRST_WORDS, topic.id
        assert not re.search(r"\bregi[oó]n", topic.body), topic.id  # the lessons say sphere


def test_a_meaning_follows_the_edition():
    assert "solved problem" in term("nuclear-exchange").meaning
    assert "solved problem" not in term("nuclear-exchange", "february").meaning
