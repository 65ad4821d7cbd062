from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from typing import get_args

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from ptx_desktop.bundled import icon_codes
from ptx_desktop.look.art import cache, skies
from ptx_desktop.look.art.boards import Row, paint_board, paint_tray
from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.illustration import emblem_rect
from ptx_desktop.look.art.motifs import MOTIF_ABOUT, MOTIFS
from ptx_desktop.look.art.palettes import luminance
from ptx_desktop.look.art.places import paint_place
from ptx_desktop.look.art.portraits import Portrait
from ptx_desktop.look.art.regimes import regime_illustration, table_brush
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.faces.pieces import Cube, Disk
from ptx_desktop.look.theme import use_theme
from ptx_desktop.rules.components import COLOURS, PLAYER_COLOURS, SPHERES, Card, Regime
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.lessons import lessons, puzzles

pytestmark = pytest.mark.usefixtures("qapp")
AA = 4.5
NEAR_WHITE = QColor("#f1f4f9")
CARD = QRectF(0, 0, 160, 80)


def picture(paint, rect=CARD, scale=1):
    image = QImage((rect.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint(Canvas(painter), rect)
    return image


def pixels(image):
    return bytes(image.constBits())


def least_contrast(image, text=NEAR_WHITE):
    ink = luminance(text) + 0.05
    grounds = [luminance(QColor.fromRgb(rgb)) + 0.05 for rgb in set(memoryview(pixels(image)).cast("I"))]
    return min(max(ink, ground) / min(ink, ground) for ground in grounds)


def calm_part(illustration, rect, focus=None):
    """The picture, with its light and whatever is below and right of that blacked out."""
    image = picture(lambda canvas, rect: illustration.paint(canvas, rect, focus=focus), rect)
    light = (emblem_rect(rect) if focus is None else focus).toAlignedRect()
    if not light.isEmpty():
        room_below = light.bottom() < rect.height() * 0.85
        with QPainter(image) as painter:
            covered = light if room_below else QRect(light.topLeft(), image.size())
            painter.fillRect(covered.adjusted(-1, -1, 1, 1), Qt.GlobalColor.black)
    return image


def test_text_can_be_read_on_every_card_wherever_its_light_stands():
    shapes = [(CARD, None), (QRectF(0, 0, 70, 70), None), (CARD, QRectF(118, 18, 34, 34)), (CARD, QRectF())]
    contrasts = {
        (card.name, index): least_contrast(calm_part(illustration_of(card), *shapes[index]))
        for card in bundled_pack().cards
        for index in (0, 1 + card.number % 3)
    }
    assert {name: contrast for name, contrast in contrasts.items() if contrast < AA} == {}


def test_an_owners_card_gets_a_readable_picture_whatever_its_emblem():
    chance = Random(1)
    subjects = [motif.about.split()[0] for motif in MOTIFS.values()]
    emblems = [(), ("no-such-icon",), *((name,) for name in [*subjects, *chance.sample(sorted(icon_codes()), 10)])]
    for emblem in emblems:
        impacts = chance.choice(bundled_pack().cards).impacts
        card = Card(1, "Mine", colours=tuple(chance.choices(COLOURS, k=2)), emblem=emblem, impacts=impacts)
        assert least_contrast(calm_part(illustration_of(card), QRectF(0, 0, 150, 50))) >= AA, card


def test_a_picture_follows_what_the_card_is_about_and_not_its_number_or_name():
    card = next(card for card in bundled_pack().cards if card.name == "Whale Translation")
    assert illustration_of(card).ground is MOTIFS["sea"].ground
    assert illustration_of(replace(card, number=999, name="Other")) == illustration_of(card)
    assert illustration_of(replace(card, emblem=("pine-tree",))).ground is MOTIFS["forest"].ground


def test_an_idea_with_no_colours_yet_does_not_look_like_the_plurality_card():
    assert illustration_of(Card(1, "New")).ground is not illustration_of(Card(1, "New", "plurality")).ground


def test_impacts_set_the_weather_and_the_place_of_a_card_with_no_emblem():
    cards = {card.name: illustration_of(card) for card in bundled_pack().cards}
    weathers = [cards[name].sky for name in ("Stratospheric Veil", "Driverless Freight", "Global Policing")]
    assert weathers == [skies.embers, skies.lightning, skies.rain]
    rice = next(card for card in bundled_pack().cards if card.name == "Perennial Rice")
    assert illustration_of(replace(rice, emblem=())).ground is MOTIFS["fields"].ground


def test_no_subject_calls_for_two_motifs():
    assert len(MOTIF_ABOUT) == sum(len(motif.about.split()) for motif in MOTIFS.values())


def test_the_box_does_not_repeat_itself_and_only_its_last_cards_look_like_events():
    cards = bundled_pack().cards
    assert len({illustration_of(card) for card in cards}) == len(cards)
    assert max(Counter(illustration_of(card).ground for card in cards).values()) <= 6
    lights = {
        kind: {illustration_of(card).light for card in cards if (card.kind == "idea") is kind} for kind in (True, False)
    }
    assert not lights[True] & lights[False]


def test_a_picture_is_the_same_when_painted_again_and_memory_is_bounded():
    first, *others = map(illustration_of, bundled_pack().cards[:14])
    before = picture(first.paint)
    for other in others:
        picture(other.paint, scale=3)
        assert 0 < cache.kept_bytes() <= cache.BUDGET_BYTES
    assert picture(first.paint) == before


def test_a_kept_picture_is_not_drawn_twice():
    sizes = []

    def draw(painter, size):
        sizes.append(size.width())

    for scale in (1, 1, 2):
        picture(lambda canvas, rect: cache.paint_kept(canvas, rect, 0, draw, draw), scale=scale)
    assert sizes == [162, 322]


def test_the_emblem_can_be_left_out_and_stays_in_its_square():
    illustration = illustration_of(bundled_pack().cards[0])
    whole, bare = picture(illustration.paint), picture(lambda *where: illustration.paint(*where, emblem=False))
    left = QRect(0, 0, int(emblem_rect(CARD).left()), 80)
    assert whole != bare
    assert whole.copy(left) == bare.copy(left)


def test_text_can_be_read_on_banners_places_and_boards():
    for regime in get_args(Regime):
        assert least_contrast(calm_part(regime_illustration(regime), QRectF(0, 0, 280, 60))) >= AA, regime
    for paint, names in ((paint_place, SPHERES), (paint_board, PLAYER_COLOURS), (paint_tray, get_args(Row))):
        for name in names:
            assert least_contrast(picture(lambda *where: paint(*where, name))) >= AA, name  # noqa: B023


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_regime_lights_the_table_differently_and_keeps_to_the_theme(theme):
    use_theme(theme)
    try:
        rect, tables = QRectF(0, 0, 240, 135), set()
        for regime in get_args(Regime):
            table = picture(
                lambda canvas, rect, regime=regime: canvas.painter.fillRect(rect, table_brush(regime, rect)), rect
            )
            average = table.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
            assert luminance(average) < 0.06 if theme == "dark" else luminance(average) > 0.45, regime
            tables.add(table.pixel(0, 0))
        assert len(tables) == len(get_args(Regime))
    finally:
        use_theme("dark")


def test_every_portrait_piece_and_lesson_has_a_picture_of_its_own():
    faces = [
        kind(player, variant)
        for kind, player, variant in product((Portrait, Cube, Disk), PLAYER_COLOURS, (False, True))
    ]
    faces += [TopicPicture(lesson.id) for lesson in (*lessons(), *puzzles())]
    assert len({pixels(picture(face.paint, QRectF(0, 0, 40, 40))) for face in faces}) == len(faces)
