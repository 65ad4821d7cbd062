"""After a failure here, `python -m installer.translations` lists what is left to translate."""

import ast
import re
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import ptx_desktop
from installer.translations import TRANSLATED, catalogue_path, compiled, read_catalogue, texts, untranslated
from ptx_desktop.bundled import bundled
from ptx_desktop.cli import main
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import save_match
from ptx_desktop.teaching.lessons import lesson_pack, translatable_texts
from ptx_desktop.wording.language import _, closest_language, ngettext, pack_text, use_language
from ptx_desktop.wording.names import board_title, either, listed, regime_effect
from ptx_desktop.wording.reference import reference
from ptx_desktop.wording.report import report_text
from ptx_desktop.wording.results import scoring_sentence
from tests.wording.games import play

each_language = pytest.mark.parametrize("code", TRANSLATED)
catalogue = cache(read_catalogue)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def marks(text):
    """What a translation must keep: placeholders with their formats, and references to rules."""
    fields = {(name, spec, conversion) for _text, name, spec, conversion in Formatter().parse(text) if name is not None}
    return fields, sorted(re.findall(r"%(?:\(\w+\))?[sr]\b|\$\w+|\b[A-K]\d[a-z]?\b|\([A-K]\)", text))


def own_texts(pack):
    cards = (
        (card.name, card.story, *card.white_heat, *card.black_heat, getattr(card.ability, "text", None))
        for card in pack.cards
    )
    names = (part.name for part in (*pack.spaces, *pack.problems))
    return {*names, *(board.title for board in pack.boards), *(text for card in cards for text in card)} - {"", None}


@each_language
def test_the_catalogue_has_just_the_programs_texts(code):
    wanted = {(message.context, forms(message.id)) for message in texts()}
    assert {(message.context, forms(message.id)) for message in catalogue(code) if message.id} == wanted


def test_no_text_hides_in_an_f_string():
    """Before Python 3.12, the extractor cannot see into one."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in Path(ptx_desktop.__file__).parent.rglob("*.py")
        for string in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
        if any(isinstance(argument, ast.Constant) for argument in call.args)
    ]
    assert hidden == []


@each_language
def test_every_text_is_translated(code):
    assert [message.id for message in untranslated(catalogue(code))] == []


@each_language
def test_the_compiled_catalogue_is_fresh(code):
    assert catalogue_path(code).with_suffix(".mo").read_bytes() == compiled(catalogue(code))


@each_language
def test_translations_keep_their_placeholders_and_rules(code):
    wrong = [
        translated
        for message in catalogue(code)
        for index, translated in enumerate(forms(message.string))
        if message.id and translated and marks(translated) != marks(forms(message.id)[min(index, 1)])
    ]
    assert wrong == []


@each_language
def test_every_text_of_the_bundled_cards_is_translated(code):
    pack = bundled_pack()
    assert set(pack.translations[code]) == {pack.name} | own_texts(pack) | own_texts(lesson_pack())


@each_language
def test_lists_of_saves_call_the_boards_what_the_table_does(code):
    use_language(code)
    titles = [*(board.title for board in bundled_pack().boards), "Pirate"]
    assert [board_title(title) for title in titles] == [pack_text(bundled_pack(), title) for title in titles]


@each_language
def test_lessons_call_cards_and_spaces_what_the_table_does(code):
    use_language(code)
    pack = lesson_pack()
    names = [part.name for part in (*pack.cards, *pack.spaces, *pack.problems)]
    missing = [
        (name, _(text))
        for text in translatable_texts()
        for name in names
        if name in text and pack_text(pack, name) not in _(text)
    ]
    assert missing == []


@each_language
def test_the_reference_is_translated_with_the_same_rules_and_editions(code):
    def passages(language):
        data = tomllib.loads((bundled("resources") / "reference" / f"{language}.toml").read_text(encoding="utf-8"))
        found = {(kind, entry["id"]): entry["body"] for kind in ("section", "term", "icon") for entry in data[kind]}
        return found | {(name, key): text for name, table in data["edition"].items() for key, text in table.items()}

    english, translated = passages("en"), passages(code)
    assert {key: marks(text) for key, text in translated.items()} == {key: marks(text) for key, text in english.items()}
    assert [key for key, text in english.items() if text and text == translated[key]] == []


def test_spanish_follows_the_edition():
    use_language("es")
    for edition, research, plurality in (("june", "es gratis", "o 2 si"), ("february", "no gasta acción", "compañías")):
        state = play(Options(2, edition=edition), 0).entries[0].before
        state.regime = "globalization"
        regimes = next(section for section in reference(edition).sections if section.id == "regimes")
        assert research in regime_effect("computing", edition)
        assert plurality in scoring_sentence(state, "plurality")
        assert ("Investigar no gasta acción" in regimes.body) == (edition == "february")


def test_a_save_is_the_same_in_either_language(tmp_path):
    saves, reports = [], []
    for code in ("en", "es"):
        use_language(code)
        match = play(Options(1, "easy"), 1)
        reports.append(report_text(match, 0))
        match.id = "0" * len(match.id)
        save_match(match, tmp_path / code)
        saves.append(re.sub(rb'"saved": "[^"]+"', b"", (tmp_path / code).read_bytes()))
    assert saves[0] == saves[1]
    assert "Exoglobal Rosa" in reports[1] and "Pink Exoglobal" in reports[0]


def test_spanish_plurals_and_conjunctions():
    use_language("es")
    points = [ngettext("point", "points", count) for count in range(3)]
    assert points == ["puntos", "punto", "puntos"]
    assert [listed(["Ana", last]) for last in ("Inés", "Hilda", "Hierro", "Eva")] == [
        *("Ana e Inés", "Ana e Hilda", "Ana y Hierro", "Ana y Eva")
    ]
    assert (either(["verde", "oro"]), either(["oro", "verde"])) == ("verde u oro", "oro o verde")


@pytest.mark.parametrize(
    ("locales", "code"),
    [(["es-419"], "es"), (["gl_ES", "es_ES.UTF-8"], "es"), (["en-GB", "es"], "en"), (["et", "C"], "en"), ([], "en")],
)
def test_the_first_language_that_the_program_has_is_chosen(locales, code):
    assert closest_language(locales) == code


def test_the_command_line_follows_the_system_unless_told(monkeypatch, capsys):
    def said(*arguments):
        main(arguments)
        return "".join(capsys.readouterr())

    assert "Fichas de problema" in said("pack", "check", "--lang", "ES")
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    assert "Fichas de problema" in said("pack", "check")
    assert "Problem chits" in said("pack", "check", "--lang", "en")
    assert "faltan estos argumentos: SAVE" in said("show")
