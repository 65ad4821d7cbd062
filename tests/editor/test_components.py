"""Changing placards, problems and finances."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ptx_desktop.rules.components import Arrow, Problem
from tests.editor.desk import press, push, type_keys, words


def click_space(desk, name):
    page = desk.tab(desk.window.placards)
    at = [space.name for space in desk.window.bench.draft.verdict.pack.spaces].index(name)
    QTest.mouseClick(page.placards, Qt.MouseButton.LeftButton, pos=page.placards.space_rects()[at].center().toPoint())
    return page


def test_cards_follow_a_renamed_problem(desk):
    page = desk.tab(desk.window.problems)
    desk.pick(page.grid, "Famine")
    assert page.users.text() == "Solved by Farms."
    desk.retype(page.form.inputs["name"], "Slums")
    assert "used twice" in page.form.errors["name"].text()
    type_keys(" and Hunger")
    assert [icon.problem for icon in desk.saved().card[1].impacts[0]] == ["slums-and-hunger", "slums"]


def test_adding_a_problem(desk):
    page = desk.tab(desk.window.problems)
    desk.click(page.add_button)
    type_keys("Boredom\tsp\t3")
    assert desk.saved().problem["boredom"] == Problem("Boredom", "space", 3)


def test_deleting_a_problem_in_use_asks_and_then_leads_to_the_card(desk):
    def agree(dialog):
        assert "1 card names “Famine”" in words(dialog)
        push("Delete")(dialog)

    page = desk.tab(desk.window.problems)
    desk.pick(page.grid, "Famine")
    desk.click(page.delete_button, agree)
    assert desk.window.footer.faults_button.text() == "1 fault"
    desk.press("Ctrl+S", push("Go to this fault"))
    assert desk.cards.form.inputs["impacts"].hasFocus()
    assert desk.cards.form.errors["impacts"].isVisible()


def test_cards_and_arrows_follow_a_renamed_space(desk, mine):
    page = click_space(desk, "Regulation")
    desk.retype(page.form.inputs["name"], "Red Tape")
    pack = desk.saved()
    assert pack.card[1].impacts[1][0].brash == "red-tape"
    before = [[arrow.to.replace("regulation", "red-tape") for arrow in space.arrows] for space in mine.pack.spaces]
    assert [[arrow.to for arrow in space.arrows] for space in pack.spaces] == before


def test_a_new_space_with_an_arrow(desk):
    page = click_space(desk, "Regulation")
    desk.click(page.add_button)
    type_keys("Lobbies\tu\tm")
    box = next(box for box in page.arrows["maker"].boxes if box.text() == "Power Grid")
    QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2))
    desk.click(page.move_buttons[-1])
    pack = desk.saved()
    space = pack.space["lobbies"]
    assert (space.kind, space.side, space.arrows) == ("utility", "maker", (Arrow("maker", "power-grid"),))
    assert [s for s in pack.spaces if (s.sphere, s.tier) == ("first-world", "top")][-2] == space


def test_a_deleted_space_takes_its_arrows_along(desk):
    desk.click(click_space(desk, "Power Grid").delete_button)
    assert not [arrow for space in desk.saved().spaces for arrow in space.arrows if arrow.to == "power-grid"]


def test_starting_cubes_must_add_up(desk, mine):
    page, before = desk.tab(desk.window.finances), mine.pack.boards[0]
    desk.retype(page.forms[0].inputs["title"], "Poet\t")
    press("Up")
    desk.look()
    assert "add up to 9" in page.totals[0].text()
    type_keys("\t")
    press("Down")
    type_keys("\t\to")
    board = desk.saved().boards[0]
    assert (board.title, board.capital, board.wealth) == ("Poet", before.capital + 1, before.wealth - 1)
    assert board.patent == "orange"
    assert not page.totals[0].isVisible()
