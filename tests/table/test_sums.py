"""Every number on the table is explained, its parts add up to it, and it is what the engine charges or pays."""

import re
from functools import cache

from PySide6.QtCore import Qt

from ptx_desktop.controller import spots
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.previews import preview
from ptx_desktop.controller.speech import popup_text
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine, money
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.components import COLOURS, ROWS, SPHERES
from ptx_desktop.rules.money import Paid, PatentSold, Pay, Payment, Sell
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.state import TEAM, row_of, sphere_at
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from tests.rules.game import Game
from tests.session.headless import Headless
from tests.table.driver import Typist
from tests.table.proofs import proof
from tests.table.scripted import CUBE, employee, sit, space
from tests.wording.games import matches


def at(match, cursor):
    earlier = match.snapshot()
    if cursor < match.cursor:
        earlier.rewind(earlier.way_back(cursor))
    return earlier


@cache
def tables():
    """Positions from every mode, each with what the table shows of it."""
    hosts = (Headless(at(match, cursor)) for match in matches() for cursor in range(8, match.cursor, 23))
    return [(host.match.state, host.display) for host in hosts if not host.display.sheet]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def totals(display, spot):
    """Adds up each sum in a popup as a reader would."""
    found, total = [], 0
    for line in explain(display, spot).paragraphs:
        if line.icon in ("plus", "minus"):
            total += numbers(line.text)[0] * (1 if line.icon == "plus" else -1)
            if factors := re.search(r"(\d+)\s×\s(\d+)$", line.text):
                assert int(factors[1]) * int(factors[2]) == numbers(line.text)[0]
        elif line.icon == "equal":
            assert int(line.text) == total
            found.append(total)
            total = 0
    return found


def test_the_parts_add_up_to_what_is_drawn(qapp):
    assert len(tables()) > 100
    for state, display in tables()[::3]:
        faces = {item.key: item.face for item in arrange(display, Appearance()).items}
        drawn = {spots.RowCost(row): ("row", row) for row in range(ROWS)}
        drawn |= {spots.WorkCost(sphere): ("work", sphere) for sphere in SPHERES}
        for seat, player in enumerate(state.players):
            drawn[spots.Board(seat)] = ("in-play" if player.exoglobal else "funds", seat)
        if state.options.solo:
            drawn[Region.EXOGLOBAL_DECK] = "exoglobal-count"
        for spot, key in drawn.items():
            assert totals(display, spot) == numbers(faces[key].text), spot
        for colour in COLOURS:
            assert totals(display, spots.PatentSlot(colour)) == [display.figures.patent_values[colour]]
        for sphere in SPHERES:
            assert totals(display, spots.UnsolvedProblems(sphere)) == [faces["unsolved", sphere].count]
        assert totals(display, Region.DECK) == [len(state.deck)]
        assert totals(display, Region.ACTIONS) == [state.actions]
        for line, player in zip(explain(display, Area.POOL).paragraphs[1:], state.players, strict=True):
            whole, board, placed, pool = numbers(line.text)
            assert whole - board - placed == pool == player.pool


def test_each_score_in_the_race_is_the_sum_of_its_items():
    """Partners are each shown their team's."""
    for state, display in tables():
        for outlook in display.figures.outlooks:
            lines = [line.text for line in explain(display, spots.Standing(outlook.ending)).paragraphs]
            own = [
                next((line for line in lines if re.match(rf"{name} has \d+ point", line)), "") for name in display.names
            ]
            for seat, value in enumerate(outlook.values):
                side = TEAM if state.options.team and seat in TEAM else (seat,)
                items = re.findall(r"\+(\d+)", " ".join(own[one] for one in side))
                assert sum(map(int, items)) == numbers(value)[0]


def test_the_final_points_add_up(qapp):
    ended = [match for match in matches() if match.state.result]
    assert ended
    for match in ended:
        display = Headless(match.snapshot()).display
        table = arrange(display, Appearance())
        for seat, points in enumerate(match.state.result.points):
            assert table.pressable_at(table.rect_of(spots.FinalPoints(seat)).center()).spot == spots.FinalPoints(seat)
            assert totals(display, spots.FinalPoints(seat)) == [points]


def test_the_numbers_shown_are_what_the_engine_charges_and_pays():
    payments = 0
    for state, display in tables():
        seat = state.to_move
        assert totals(display, spots.Board(seat)) == [money.Purse(state, seat).funds]
        for move in engine.legal_moves(state):
            if isinstance(move, Sell):
                sold = next(event for event in engine.play(state.copy(), move) if isinstance(event, PatentSold))
                assert totals(display, spots.PatentSlot(move.colour)) == [sold.value]
            elif isinstance(move, Pay):
                paid = sum(event.money for event in engine.play(state.copy(), move) if isinstance(event, Paid))
                assert totals(display, Area.PRICE) == numbers(display.tray.price) == [paid]
                payments += isinstance(engine.question(state), Payment)
            elif move == Done() and isinstance(engine.question(state), Fundraiser) and display.tray.price:
                assert totals(display, Area.PRICE) == [engine.play(state.copy(), move)[0].capital]
            elif isinstance(move, Syndicate):
                row, price = spots.RowCost(row_of(state.slot_of(move.card))), engine.price(state, move)
                apart = f"{state.pack.card[move.card].name} costs {price}."
                assert totals(display, row) == [price] or apart in str(explain(display, row))
            elif isinstance(move, Research | Commercialize):
                sphere = move.sphere if isinstance(move, Research) else sphere_at(state.slot_of(move.card))
                if sphere == state.pack.space[move.source].sphere:
                    shown, price = totals(display, spots.WorkCost(sphere)), engine.price(state, move)
                    assert shown[0] <= price <= shown[-1]
                    assert f" for {price}, moving" in str(explain(display, space(move.source)))
    assert payments


def test_no_number_is_drawn_without_an_explanation_that_has_it(qapp):
    """The prompt and the log are sentences, which say what their numbers are."""
    for _state, display in tables()[::30]:
        table = arrange(display, Appearance())
        for words in proof(table, table.frame.width, table.frame.height).words:
            zone = table.zone_at(point := words.area.center())
            spot, shown = zone and zone.spot, set(numbers(words.text))
            if not shown or isinstance(spot, spots.LogRow) or table.areas[Region.PROMPT].contains(point):
                continue
            popup = spot and (preview(display, None, spot) or explain(display, spot))
            assert popup, words.text
            in_words = {5} if isinstance(spot, spots.Standing) else set()  # "five in a row", "a fifth company"
            counts_lines = re.search(r"[+…]\d+$|^\d+ more$", words.text) and table.log.contains(point)
            assert counts_lines or shown <= in_words | set(numbers(popup_text(popup))), (words.text, spot)


def test_a_placards_dearest_price_can_really_be_charged():
    game = Game()
    dearest = Headless(Match.begin(game.state.copy())).display.figures.work["first-world"].most
    game.employ("regulation")
    assert dearest == game.price("research first-world regulation unemployment")


def test_why_answers_a_click_and_the_keyboard_and_leaves_play_alone(qtbot):
    game = Game()
    game.found("regulation")
    hand = sit(qtbot, game)
    hand.drag(CUBE, space("regulation"))
    why = next(zone.spot for zone in hand.table.arrangement.zones if isinstance(zone.spot, spots.Whys))
    assert hand.table.arrangement.log.contains(hand.table.arrangement.rect_of(why))
    assert not hand.popup
    hand.click(why)
    assert hand.popup.endswith("takes no action. (F4c)")
    Typist(qtbot, hand.view).click(why)
    assert hand.popup.endswith("takes no action. (F4c)")
    hand.key(Qt.Key.Key_Escape)
    hand.drag(employee("regulation"), space("bioethics"))
    assert "An employee goes one step, to " in hand.refusal
