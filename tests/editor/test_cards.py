"""Browsing cards and entering them."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ptx_desktop.controller import spots
from ptx_desktop.controller.card_details import card_popup
from ptx_desktop.editor.bars import modes_sentence
from ptx_desktop.editor.completion import ability_suggestions, impact_suggestions
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities import FreeText, live
from ptx_desktop.rules.abilities.money import HireDiscount
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.disruption import Disruption
from ptx_desktop.rules.impacts.growth import Growth
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.impacts.recession import Recession
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.packs.library import installed_packs, picture_path
from ptx_desktop.storage.packs.phrases import PackNames, abilities, ability_phrase, impact_phrases, parse_ability
from tests.editor.desk import click, file_named, press, push, type_keys, typing
from tests.session.headless import Headless
from tests.table.driver import open_table


def names(desk):
    return [tile.name for tile in desk.cards.grid.tiles]


def test_a_pack_made_from_the_keyboard_is_played(open_editor, qtbot):
    desk = open_editor()
    desk.press("Ctrl+Shift+N", typing("Attic\n"))
    desk.press("Ctrl+N")
    type_keys("Sky Farms\tgo\tgr\tfam\n or slu\n + mak spa\t\tDrift\tb\thire d 2\tLettuce, aloft.\tsprout\t")
    desk.press("Ctrl+Return")

    pack = next(installed.pack for installed in installed_packs() if installed.name == "Attic")
    made = pack.cards[-1]
    problems = tuple(NamedProblem(problem) for problem in ("famine", "slums"))
    assert replace(made, number=1) == Card(
        1,
        "Sky Farms",
        colours=("gold", "green"),
        surge="blue",
        black_heat=("Drift",),
        impacts=(problems, (Company("space", "maker"),)),
        ability=HireDiscount(2),
        story="Lettuce, aloft.",
        emblem=("sprout",),
    )
    assert desk.cards.form.inputs["name"].hasFocus()
    assert not desk.cards.form.inputs["name"].text()
    assert not desk.window.isWindowModified()

    cube = spots.Cube(0)
    for seed in range(200):
        match = Match.new(pack, Options(2), seed)
        for _seat in range(2):
            match.play(engine.legal_moves(match.state)[0])
        if spots.Card(made.number) in Headless(match).display.offer.targets(cube):
            break
    open_table(qtbot, match).drag(cube, spots.Card(made.number))
    assert [held.ability.kind for held in live(match.state, 0).held] == ["hire-discount"]


def test_an_owner_starts_with_no_ideas(open_editor):
    desk = open_editor()
    desk.click(desk.window.footer.start_button, typing("My box\n"))
    for name in ("One", "Two"):
        type_keys(f"{name}\tb\to\tgro\t2")
        desk.press("Ctrl+Return")
    pack = desk.saved()
    assert [(pack.card[n].name, pack.card[n].squares) for n in pack.numbers("idea")] == [
        ("One", ("white", "white")),
        ("Two", ("white", "white")),
    ]
    assert desk.window.footer.modes.text() == "Entered: 2 of 111 ideas, 0 of 4 tipping points."
    wanted = []
    desk.window.play_wanted.connect(wanted.append)
    desk.press("Ctrl+P")
    assert [len(read_pack(folder).cards) for folder in wanted] == [116]


def test_a_new_card_is_not_blamed_for_colours_until_they_are_passed(desk):
    desk.press("Ctrl+N")
    type_keys("Half")
    desk.look()
    assert not desk.cards.form.errors["colours"].isVisible()
    desk.press("Ctrl+Return")
    assert desk.cards.form.errors["colours"].isVisible()


def test_only_the_modes_that_lack_ideas_are_named():
    assert modes_sentence(45) == "45 ideas: too few for four players (46), hard solo (54) and easy solo (55)."
    assert modes_sentence(55) == "55 ideas: enough for every mode."


def test_the_bundled_pack_is_searched_and_filtered_but_not_changed(open_editor):
    desk, pack = open_editor(), bundled_pack()
    assert names(desk) == [card.name for card in pack.cards]
    wanted = pack.cards[40]
    type_keys(wanted.name.upper())
    assert wanted.name in names(desk)
    assert len(names(desk)) < 5
    desk.pick(desk.cards.grid, wanted.name)
    shown = [label.text() for label in desk.cards.large.findChildren(QLabel) if label.isVisible()]
    assert shown == [wanted.story, *(paragraph.text for paragraph in card_popup(pack, wanted).paragraphs)]
    assert desk.cards.large.story.text() == wanted.story

    desk.retype(desk.cards.filters.search, "\tbl\tgr\twi")
    assert names(desk) == [c.name for c in pack.cards if "blue" in c.colours and c.ability and (Growth(),) in c.impacts]
    desk.press("Ctrl+N")
    assert not desk.cards.form.isVisible()
    assert len(desk.window.bench.draft.tables["card"]) == len(pack.cards)


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("name", "", "must be filled in"),
        ("impacts", "growth + Famin3\t", "Did you mean “Famine”?"),
        ("white_heat", "7", "has room for 4"),
        ("ability", "hire discount 40\t", "the most is 9"),
        ("number", "1", "used twice"),
    ],
)
def test_a_fault_shows_beside_its_field_and_holds_up_the_next_card(desk, field, text, cause):
    form = desk.cards.form
    desk.pick(desk.cards.grid, "Kites")
    desk.retype(form.inputs[field], text)
    assert [key for key, error in form.errors.items() if error.isVisible()] == [field]
    assert cause in form.errors[field].text()
    assert [tile.faulty for tile in desk.cards.grid.tiles][:2] == [False, True]
    desk.press("Ctrl+Return")
    assert form.inputs[field].hasFocus()
    assert len(names(desk)) == 7


def test_the_preview_follows_the_keys_and_text_stays_text(desk):
    desk.retype(desk.cards.form.inputs["name"], "<b>R&D</b>")
    desk.retype(desk.cards.form.inputs["ability"], "tex\n<i>Peek</i> at a rival.")
    assert desk.cards.large.face.face.name == "<b>R&D</b>"
    assert "by hand" in desk.cards.large.face.face.ability
    assert desk.cards.not_enforced.isVisible()
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in desk.window.findChildren(QLabel))
    assert desk.saved().card[1].ability == FreeText(text="<i>Peek</i> at a rival.")


def test_a_finished_phrase_is_never_completed_into_another():
    pack = bundled_pack()
    for phrase in impact_phrases(PackNames.of(pack)):
        assert impact_suggestions(pack, phrase.upper())[0].phrase == phrase
    for ability in abilities():
        assert parse_ability(ability_suggestions(ability_phrase(ability))[0].phrase) == ability


def test_the_arrow_keys_list_and_choose_phrases(desk):
    desk.pick(desk.cards.grid, "Kites")
    desk.retype(desk.cards.form.inputs["impacts"], "rece\n")
    for keys in ("Down", "Down", "Return"):
        press(keys)
    assert desk.saved().card[2].impacts == ((Recession(),), (Disruption(),))


def test_a_suggestion_is_taken_by_a_click_or_by_saving(desk):
    desk.pick(desk.cards.grid, "Kites")
    field = desk.cards.form.inputs["impacts"]
    desk.retype(field, "nuc")
    assert not desk.cards.form.errors["impacts"].isVisible()
    place = field.list.viewport().mapTo(desk.window, field.list.visualItemRect(field.list.item(2)).center())
    QTest.mouseClick(desk.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    type_keys(" + disr")
    desk.press("Ctrl+Return")
    assert desk.saved().card[2].impacts == ((NuclearExchange("cloud"),), (Disruption(),))


def test_duplicating_deleting_and_undoing(desk):
    desk.click(desk.cards.duplicate_button)
    type_keys("More Farms")
    desk.pick(desk.cards.grid, "Kites")
    desk.click(desk.cards.delete_button)
    pack = desk.saved()
    assert pack.numbers("idea") == [1, 3]
    assert pack.card[3] == replace(pack.card[1], number=3, name="More Farms")
    desk.click(desk.window.header.undo_button)
    assert desk.cards.form.inputs["name"].text() == "Kites"
    assert desk.saved().numbers("idea") == [1, 2, 3]


def test_picking_an_emblem(desk):
    def choose(dialog):
        type_keys("rocket")
        desk.pick(dialog.pickers[0].grid, "rocket-launch")
        click(dialog.pickers[1].search)
        type_keys("leaf\n")

    desk.click(desk.cards.emblem_button, choose)
    assert desk.saved().card[1].emblem == ("rocket-launch", "leaf")


def test_a_picture_is_copied_into_the_pack(desk, mine, tmp_path):
    image = QImage(40, 20, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    image.save(str(tmp_path / "Scan.png"))

    def behind_the_words(dialog):
        dialog.whole_face.click()
        push("Use this")(dialog)

    plain = desk.cards.large.face.grab().toImage()
    desk.click(desk.cards.picture_button, file_named(tmp_path / "Scan.png"), behind_the_words)
    (tmp_path / "Scan.png").unlink()
    desk.qtbot.waitUntil(lambda: desk.cards.large.face.grab().toImage() != plain)
    assert picture_path(mine.folder, desk.saved().card[1].picture)


def test_a_picture_put_in_by_hand_that_cannot_be_drawn_says_why(desk, mine):
    (mine.folder / "pictures").mkdir()
    (mine.folder / "pictures" / "notes.png").write_text("no picture")
    desk.retype(desk.cards.form.inputs["picture"], "notes.png")
    desk.qtbot.waitUntil(lambda: "is not a PNG" in desk.cards.picture_note.text())


def test_a_damaged_picture_is_refused(desk, tmp_path):
    def read(dialog):
        assert "is damaged" in dialog.list.item(0).text()
        push("Close")(dialog)

    (tmp_path / "cut.png").write_bytes(b"\x89PNG\r\n\x1a\n and no more")
    desk.click(desk.cards.picture_button, file_named(tmp_path / "cut.png"), read)
    assert not desk.window.isWindowModified()


def test_letters_typed_for_one_cards_colours_do_not_run_into_the_next(desk, qapp, request):
    usual = qapp.keyboardInputInterval()
    request.addfinalizer(lambda: qapp.setKeyboardInputInterval(usual))
    qapp.setKeyboardInputInterval(60_000)  # as if the typist were very quick
    desk.press("Ctrl+N")
    for keys in ("One\tb\to\tgro\t", "Two\tb\tgr\tgro\t"):
        type_keys(keys)
        desk.press("Ctrl+Return")
    assert [card.colours for card in desk.saved().cards[-2:]] == [("blue", "orange"), ("blue", "green")]


@pytest.mark.parametrize(("typed", "parts"), [("Peek + draw", 1), ("hire discount 2 + Peek + draw", 2)])
def test_one_click_keeps_an_ability_in_own_words_and_the_face_shows_them(desk, typed, parts):
    desk.retype(desk.cards.form.inputs["ability"], typed)
    desk.click(desk.cards.own_words_button)
    assert "Peek + draw" in desk.cards.large.face.face.ability
    assert desk.saved().card[1].abilities[parts - 1 :] == (FreeText(text="Peek + draw"),)
