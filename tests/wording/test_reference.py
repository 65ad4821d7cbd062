import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest

import ptx_desktop
from ptx_desktop.bundled import bundled
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.catalogue import IMPACT_TYPES
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording import language
from ptx_desktop.wording.reference import ability_topics, reference, search, section_for

EDITIONS = ("june", "february")
LANGUAGES = sorted(path.stem for path in (bundled("resources") / "reference").glob("*.toml"))
RULE = r"[A-K](?:\d[a-z]?)?"


def topics(edition="june"):
    book = reference(edition)
    return [*book.sections, *book.glossary, *book.icons]


def assert_covered(rule):
    """Its own numbered rule must be listed, not just the part that it is in."""
    section = section_for(rule)
    assert section and {rule, rule[:2]} & set(section.rules), rule


def test_every_rule_that_the_engine_cites_has_a_section():
    cited = {
        node.value
        for path in (Path(ptx_desktop.__file__).parent / "rules").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and re.fullmatch(RULE, node.value)
    }
    assert {"D", "F2a", "K6g"} <= cited
    for rule in cited:
        assert_covered(rule)


def test_every_rule_that_the_reference_cites_has_a_section():
    for topic in topics():
        for rule in (*topic.rules, *re.findall(rf"\(({RULE})\)", topic.body)):
            assert_covered(rule)


def test_no_rule_is_in_two_sections_and_no_id_is_repeated():
    rules = [rule for section in reference().sections for rule in section.rules]
    assert len(set(rules)) == len(rules)
    assert len({(topic.kind, topic.id) for topic in topics()}) == len(topics())


@pytest.mark.parametrize(
    ("rule", "section"), [("F2a", "syndicate"), ("F2b", "heat"), (" f3B ", "viability"), ("G", "impacts")]
)
def test_the_narrowest_section_is_found(rule, section):
    assert section_for(rule).id == section


@pytest.mark.parametrize("text", ["", "Z1", "F9", "Do", "F2aa"])
def test_what_is_no_rule_has_no_section(text):
    assert section_for(text) is None


def test_the_editions_differ_where_their_rules_do():
    pairs = zip(*(reference(edition).sections for edition in EDITIONS), strict=True)
    differing = {june.id for june, february in pairs if june != february}
    assert differing == {"turn", "nuclear-exchange", "regimes", "scoring", "solo", "editions"}


def test_the_icon_key_has_every_impact():
    assert {icon.id for icon in reference().icons} >= set(IMPACT_TYPES)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("code", [*LANGUAGES, "untranslated"])
def test_every_language_has_the_same_topics(code, edition, monkeypatch):
    english = {(topic.kind, topic.id, topic.rules) for topic in topics(edition)}
    monkeypatch.setattr(language, "_language", code)
    assert {(topic.kind, topic.id, topic.rules) for topic in topics(edition)} == english
    assert all(topic.title and topic.body and "$" not in topic.body for topic in topics(edition))


def test_search_ignores_case_accents_and_word_order_and_puts_titles_first():
    found = search("future shock")
    assert found[0].title == "Future shock"
    assert search("  FUTÚRE  Shöck ") == found
    assert set(search("shock future")) == set(found)


def test_search_takes_a_rule_reference():
    assert search("f5h")[0].id == "research"


@pytest.mark.parametrize("query", ["", "  ", "xyzzy", "patent xyzzy", "[(*"])
def test_search_may_find_nothing(query):
    assert search(query) == []


def test_a_packs_abilities_are_listed_with_their_cards_and_can_be_searched():
    pack = bundled_pack()
    listed = " ".join(topic.body for topic in ability_topics(pack)).replace("\\", "")
    assert all(card.name in listed for card in pack.cards if card.ability)
    assert {topic.kind for topic in search("royalty", pack=pack)} == {"ability"}


def test_a_packs_text_is_not_markdown():
    card = replace(bundled_pack().cards[0], name="<b>", ability=FreeText(text="![x](y)\n\n# *z*"))
    (topic,) = ability_topics(replace(bundled_pack(), cards=(card,)))
    assert topic.body == "Its holder applies this by hand: !\\[x\\](y) \\# \\*z\\*\n\nFound on \\<b\\>."
