"""An ability in an owner's own words, applied on the table."""

import json
from dataclasses import replace

import pytest

import ptx_desktop as ptx
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Begin, Play
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import abilities, engine
from ptx_desktop.rules.by_hand import ByHand, ChangePrice, CountViable, FreeAction, MoveCube
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.phrases import parse_ability
from tests.session.headless import Headless
from tests.table.driver import Driver, Typist, open_table


def holding_words():
    """Every idea has the ability, and the player's think tank is one of them."""
    pack, ability = bundled_pack(), parse_ability("hire discount 1; text: Once a turn, something good.")
    cards = tuple(replace(card, ability=ability) if card.kind == "idea" else card for card in pack.cards)
    match = Match.begin(new_game(replace(pack, cards=cards), Options(2), 1241))
    for _seat in range(2):
        match.play(engine.legal_moves(match.state)[0])
    state = match.state
    state.players[0].think_tank, state.box = state.box[:1], state.box[1:]
    abilities.refresh(state, 0)
    return Match.begin(state, (Seat(), Seat(bot="novice")))


@pytest.mark.parametrize("way", [Driver, Typist])
def test_each_adjustment_is_made_logged_saved_and_undone(qtbot, tmp_path, way):
    driver = open_table(qtbot, holding_words(), driver=way)
    card = next(idea.card for _slot, idea in driver.state.ideas() if idea.card.white_heat)
    number, start = card.number, driver.state
    for presses in (
        (Begin(ChangePrice), Play(ChangePrice("down", 2))),
        (Play(FreeAction()),),
        (Begin(CountViable), spots.Card(number)),
        (Begin(MoveCube), Begin(MoveCube, "pool"), spots.Card(number), Play(MoveCube("pool", f"white-{number}"))),
    ):
        for press in (Begin(ByHand), *presses):
            driver.click(press) if isinstance(press, spots.Card) else driver.press(press)
    made = ["hand-price down 2", "hand-free", f"hand-viable {number}", f"hand-cube pool white-{number}"]
    assert [move_text(entry.move) for entry in driver.match.played] == made
    assert driver.table.display.log[0].text == f"By hand, Blogger moves a cube: Pool → white square on {card.name}."

    ptx.save(driver.match, path := tmp_path / "game.ptxsave")
    assert (ptx.load(path), json.loads(path.read_text())["format"]) == (driver.match, 2)
    for _move in made:
        driver.press("undo")
    assert driver.state == start


def test_a_hint_says_what_it_leaves_out():
    host = Headless(holding_words())
    host.give(PlayCommand.HINT)
    assert "may allow by hand" in host.let_the_coach_finish().note
