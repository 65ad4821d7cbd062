"""What must stay the same as the text grows, the coach speaks and the game goes on."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, permutations, product
from typing import get_args

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import FUNDRAISE, TableCommand
from ptx_desktop.look import theme
from ptx_desktop.look.art.regimes import table_brush
from ptx_desktop.look.canvas import image_of, inset
from ptx_desktop.look.faces.card import card_face
from ptx_desktop.look.faces.card_type import EDGE
from ptx_desktop.look.faces.coaching import IdleCoach
from ptx_desktop.look.faces.placard import placard_plan
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import CUBES, SPHERES, Regime
from ptx_desktop.rules.state import Options
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.route import route
from ptx_desktop.wording.language import use_language
from tests.session.headless import Headless
from tests.table.proofs import proof
from tests.table.test_legibility import (
    LAPTOP,
    LONG_ADVICE,
    LONG_PLAN,
    MAXIMIZED_ON_A_LAPTOP,
    each_language,
    fullest_displays,
    fullest_matches,
    laid,
)

REPLAY = (1007, 627)  # on a laptop, beside the full log
HINT = LONG_ADVICE._replace(title="Hint", text=LONG_ADVICE.text[:380], buttons=LONG_ADVICE.buttons[1:], progress="")


@pytest.fixture(autouse=True)
def dark_afterwards(qapp):
    yield
    theme.use_theme("dark")


def placed(table):
    return {item.key: item for item in table.items if not item.hidden}


def easy_game(seed=1):
    return Match.new(bundled_pack(), Options(1, "easy"), seed=seed)


@each_language
@pytest.mark.parametrize("scale", [1, 1.3, 1.6])
def test_a_cards_lines_have_one_size_and_larger_type_costs_no_card_its_emblem(code, scale):
    use_language(code)
    pack, size = bundled_pack(), Frame.filling(*MAXIMIZED_ON_A_LAPTOP).card
    for card in pack.cards:
        face = card_face(pack, card)
        usual, setting = face.setting(size), replace(face, text_scale=scale).setting(size)
        assert {line.size for line in (*setting.impacts, *setting.ability)} <= {setting.size}, face.name
        assert {line.size - setting.size for line in setting.title} <= {0, 1}, face.name
        assert usual.emblem.isEmpty() or not setting.emblem.isEmpty(), face.name
        assert not setting.band or setting.band.top() - setting.rows[-1].bottom() > 1.9, face.name


@each_language
def test_larger_text_cuts_nothing_short_in_a_replay(code):
    use_language(code)
    display = spectators_display(fullest_matches()["four, turn"])
    assert proof(laid(display, REPLAY, 1.3), *REPLAY).cuts == set()


def test_larger_text_reaches_every_board_and_the_patents():
    display = Headless(Match.new(bundled_pack(), Options(4), seed=1)).give(TableCommand.CANCEL)
    usual, large = (placed(laid(display, LAPTOP, scale)) for scale in (1, 1.3))
    for key in (("patents", "gold"), *(key for seat in range(4) for key in (("funds", seat), ("box", seat, "debt")))):
        assert large[key].face.size > 1.15 * usual[key].face.size, key


@pytest.mark.parametrize("scale", [1, 1.3])
@pytest.mark.parametrize("window", [MAXIMIZED_ON_A_LAPTOP, (1920, 1080), (2560, 1080)])
def test_the_viewers_controls_lie_in_one_place_whatever_the_seat_the_holdings_and_the_coach(window, scale):
    places = defaultdict(set)  # by the kind of game
    for display in fullest_displays().values():
        for coach in (None, HINT, LONG_ADVICE):
            table, seat = laid(replace(display, coach=coach), window, scale), display.viewer
            think_tank = table.rect_of(spots.ThinkTank(seat))
            rects = [table.rect_of(spots.FinanceBox(seat, box)) for box in ("capital", "wealth", "debt")]
            rects += [placed(table)[spots.Button(FUNDRAISE), Layer.PRINT].rect, think_tank]
            places[display.state.options.players].add(tuple(rect.getRect() for rect in rects))
            assert think_tank.height() >= 40
    assert [len(found) for found in places.values()] == [1, 1, 1]


@pytest.mark.parametrize("window", [(1024, 768), MAXIMIZED_ON_A_LAPTOP, (2560, 1080)])
def test_the_coachs_words_move_nothing_and_every_holding_stays_in_view(window):
    for name, display in fullest_displays().items():
        silent, *speaking = (laid(replace(display, coach=coach), window) for coach in (None, HINT, LONG_PLAN))
        items = placed(silent)
        for table in speaking:
            assert table.rect_of(spots.Region.COACH) == items["idle-coach"].rect, name
            assert [key for key, item in placed(table).items() if items.get(key, item).rect != item.rect] == [], name
        for seat, player in enumerate(display.state.players):
            chips = [item for item in items.values() if isinstance(item.spot, spots.Chit | spots.Ability)]
            chips = [item for item in chips if item.spot.seat == seat]
            assert len(chips) == len(player.problems) + len(player.abilities.held), name
            for chip in chips:
                assert chip.rect.width() < 72 or chip.rect.width() >= min(0.8 * chip.face.width, 280), name


def test_the_coachs_arrow_crosses_no_cards_words_and_no_chits_name():
    display = fullest_displays()["four, turn"]
    table = laid(display, LAPTOP)
    cards = [table.rect_of(spots.Card(idea.card.number)) for _slot, idea in display.state.ideas()]
    ends = [table.rect_of(spot) for spot in (spots.Area.SPLAY, spots.Area.DISCARD, spots.ThinkTank(display.viewer))]
    cube = table.rect_of(spots.Cube(display.viewer))
    for start, end in (*((cube, card) for card in cards), *product(cards, ends), *permutations(cards[::3], 2)):
        for one, other in pairwise(route(table.frame, start, end)):
            stretch = inset(QRectF(one, other).normalized(), -1)
            assert not any(stretch.intersects(inset(card, EDGE, 0)) for card in cards), (start, end)


@pytest.mark.parametrize("scale", [1, 1.3])
def test_a_long_hint_leaves_the_face_up_card_whole_and_every_cube_count_in_view(scale):
    match = easy_game()
    match.play(engine.legal_moves(match.state)[0])
    display = replace(Headless(match).give(TableCommand.CANCEL), coach=HINT)
    table = laid(display, MAXIMIZED_ON_A_LAPTOP, scale)
    assert placed(table)[spots.Card(display.state.exoglobal_deck[0])].face.lines
    words = proof(table, *MAXIMIZED_ON_A_LAPTOP).words
    zoom = MAXIMIZED_ON_A_LAPTOP[0] / table.frame.width
    for seat in (1, 2, 3):
        rect = placed(table)["in-play", seat].rect
        (count,) = (one.text for one in words if rect.contains(one.area.center() / zoom))
        assert count.startswith(str(CUBES - display.state.players[seat].pool))


@each_language
@pytest.mark.parametrize("window", [MAXIMIZED_ON_A_LAPTOP, (1920, 1080)])
def test_each_name_on_a_placard_is_next_to_its_own_space(code, window):
    use_language(code)
    for sphere in SPHERES:
        plan = placard_plan(bundled_pack(), sphere, Frame.filling(*window).placard(sphere).size(), 21)
        for space in plan.spaces:
            name, place = plan.label(space), plan.rect(space)
            assert max(name.top() - place.bottom(), place.top() - name.bottom()) < 2, space.id
            assert name.left() < place.center().x() < name.right(), space.id


@pytest.mark.parametrize("seed", [1, 3])
def test_the_hidden_spheres_buttons_are_equal_and_under_no_one_card(seed):
    display = Headless(easy_game(seed)).give(TableCommand.CANCEL)
    items = placed(laid(display, LAPTOP))
    buttons = [items[spots.Button(button.command), Layer.SHEET_PRINT].rect for button in display.sheet.buttons]
    assert len(buttons) > 1
    assert all((a.x(), a.size()) == (b.x(), b.size()) for a, b in pairwise(buttons))
    for card in display.sheet.cards:
        assert items["sheet", card].rect.bottom() < items["sheet", "text"].rect.top() < buttons[0].top()


def test_the_unsolved_problems_say_what_they_are():
    table = laid(Headless(easy_game()).give(TableCommand.CANCEL), LAPTOP)
    assert [one.text for one in proof(table, *LAPTOP).words if "unsolved" in one.text] == [
        f"{count} unsolved" for count in (5, 5, 5, 4)
    ]


def average(face):
    image = image_of(face, QSizeF(300, 220))
    return image.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)


@pytest.mark.parametrize("name", theme.THEMES)
def test_the_silent_coach_follows_the_theme_and_no_regimes_light_is_loud(name):
    theme.use_theme(name)
    assert (average(IdleCoach("assembly", "Coach", "Hints", 40, 16)).lightnessF() > 0.5) == (name == "light")
    for regime in get_args(Regime):
        light = table_brush(regime, QRectF(0, 0, 16, 9)).textureImage()
        channels = light.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0).getRgb()[:3]
        assert max(channels) - min(channels) < 50, regime
