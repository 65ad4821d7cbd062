"""The fullest tables, in windows of every shape: nothing is too small, too faint, cut short or in another's way."""

from dataclasses import replace
from functools import cache
from itertools import combinations, count
from statistics import median

import pytest
from PySide6.QtCore import QRectF, QSizeF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Button, CoachCommand, TableCommand
from ptx_desktop.controller.display import Alarm, Coach, Step
from ptx_desktop.controller.spots import Region
from ptx_desktop.look import theme
from ptx_desktop.look.canvas import text_height
from ptx_desktop.look.faces.card import card_face
from ptx_desktop.look.faces.placard import placard_plan
from ptx_desktop.look.faces.plain import Text
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import match_from_data
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.wording.language import LANGUAGES, use_language
from tests.session.headless import Headless
from tests.table.crowded import crowded
from tests.table.proofs import least_contrast, proof
from tests.wording.games import MODES, NAMES, play

LAPTOP = (1366, 768)
MAXIMIZED_ON_A_LAPTOP = (1366, 705)
WINDOWS = [
    (960, 540),
    (1024, 768),
    (1280, 1024),
    MAXIMIZED_ON_A_LAPTOP,
    LAPTOP,
    (2280, 1080),
    (2560, 1080),
    (3840, 1080),
]
LONG_ADVICE = Coach(
    "Un título de lección muy largo",
    "Resuelve Encierro terrestre, que vale 3 puntos en tu Esfera Oculta, antes de que lo haga un rival. " * 7,
    (Button(CoachCommand.LEAVE, "Salir de la lección"), Button(CoachCommand.NEXT, "Siguiente", primary=True)),
    progress="10 / 12",
)
LONG_PLAN = Coach(
    "Plan de Wilhelmina",
    "Resuelve Encierro terrestre y funda una empresa con Criptografía cuántica: 3 puntos, secretos aparte.",
    (Button(CoachCommand.UNPIN, "Soltar objetivo"), Button(CoachCommand.MORE, "Pista", primary=True)),
    steps=tuple(Step(f"Contrata a un pensador en el Mundo en Desarrollo {n}.", n < 2, ()) for n in range(6)),
    note="Nuevo objetivo: Criptografía cuántica ha salido del mercado.",
    gloss="Investigar: Usar un empleado para tomar la carta más baja de una columna y reponerla.",
)
each_language = pytest.mark.parametrize("code", LANGUAGES)


@pytest.fixture(autouse=True)
def dark_afterwards(qapp):
    yield
    theme.use_theme("dark")


@cache
def fullest_matches():
    wild = crowded() | {"pending": [{"step": "wild-problem"}]}
    for player in wild["players"].values():
        player.pop("problems", None)
    matches = {"crowded": match_from_data(crowded()), "every chit in the tray": match_from_data(wild)}
    for name, options in (("four", MODES[2]), ("solo", MODES[4]), ("team", MODES[7])):
        game = play(options, 1, NAMES[: options.players])
        for step in ("research-reward", "turn"):
            last = max(index for index, entry in enumerate(game.played) if entry.before.pending[-1].name == step)
            matches[f"{name}, {step}"] = match = Match.begin(game.played[0].before, game.seats)
            for entry in game.played[:last]:
                match.play(entry.move)
    return matches


def fullest_displays():
    displays = {name: Headless(match).give(TableCommand.CANCEL) for name, match in fullest_matches().items()}
    card = next(idea.card.number for _slot, idea in displays["crowded"].state.ideas())
    alarm = Alarm(1, card, "Wilhelmina can win next turn, with Quantum Cryptography", "Wilhelmina wins", sure=True)
    return {name: replace(display, alarm=alarm, sheet=None) for name, display in displays.items()}


def laid(display, window, text_scale=1.0):
    return arrange(display, Appearance(text_scale), Frame.filling(*window))


@pytest.mark.parametrize("window", [LAPTOP, MAXIMIZED_ON_A_LAPTOP])
@each_language
def test_no_text_is_under_eleven_pixels_on_a_laptop(code, window):
    use_language(code)
    for name, display in fullest_displays().items():
        words = proof(laid(replace(display, coach=LONG_ADVICE), window, text_scale=0.9), *window).words
        assert len(words) > 150
        assert [one.text for one in words if one.pixels < 11] == [], name


@pytest.mark.parametrize(("code", "name"), [("en", "dark"), ("es", "light")])
def test_all_text_meets_wcag_aa_against_every_pixel_under_it(code, name):
    use_language(code)
    theme.use_theme(name)
    for display in fullest_displays().values():
        ground, words, _cuts = proof(laid(display, LAPTOP), *LAPTOP)
        contrasts = {one.text: least_contrast(ground, one) for one in words if one.role != "disabled"}
        assert {text: round(value, 1) for text, value in contrasts.items() if value < 4.5} == {}


@each_language
def test_every_card_is_whole_and_readable_and_keeps_its_words_off_its_emblem(code):
    use_language(code)
    pack, frame = bundled_pack(), Frame.filling(*MAXIMIZED_ON_A_LAPTOP)
    sheet = Arrangement(Frame(3000, 1500))
    for index, card in enumerate(pack.cards):
        face, (row, column) = card_face(pack, card), divmod(index, 10)
        sheet.put(card.number, QRectF(300 * column, 120 * row, frame.card.width(), frame.card.height()), face)
        for size, scale in ((frame.card, 1), (frame.card, 1.3), (QSizeF(276, 150), 1.3)):
            setting = replace(face, text_scale=scale).setting(size)
            taken = [*setting.rows, *filter(None, [setting.band])]
            assert not any(setting.emblem.intersects(rect) for rect in taken), face.name
    ground, words, cuts = proof(sheet, 2070, 1035)
    assert not cuts
    assert [one.text for one in words if least_contrast(ground, one) < 4.5] == []


def test_the_text_size_setting_reaches_the_cards():
    """All but the few that are too full of words."""
    display = fullest_displays()["four, turn"]
    names = {idea.card.name for _slot, idea in display.state.ideas()}
    sizes = [
        median(one.pixels for one in proof(laid(display, LAPTOP, scale), *LAPTOP).words if one.text in names)
        for scale in (1, 1.3)
    ]
    assert sizes[1] > 1.15 * sizes[0]


@pytest.mark.parametrize("window", WINDOWS)
@each_language
def test_a_placards_names_touch_neither_each_other_nor_a_space(code, window):
    use_language(code)
    for sphere in SPHERES:
        for size in (16, 21):
            plan = placard_plan(bundled_pack(), sphere, Frame.filling(*window).placard(sphere).size(), size)
            labels = [plan.label(space).adjusted(-4, 0, 4, 0) for space in plan.spaces]
            others = [*(plan.rect(space) for space in plan.spaces), plan.bar("thinker"), plan.bar("maker")]
            assert not any(a.intersects(b.adjusted(0, 0.1, 0, -0.1)) for a, b in combinations(labels, 2))
            assert not any(label.intersects(other.adjusted(0, 0.1, 0, -0.1)) for label in labels for other in others)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("text_scale", [1, 1.3])
def test_the_table_fills_its_window_and_keeps_its_log_and_its_coach_clear(window, text_scale):
    use_language("es")
    for name, display in fullest_displays().items():
        table = laid(replace(display, coach=LONG_ADVICE), window, text_scale)
        whole = table.frame.table
        assert whole.width() / whole.height() == pytest.approx(window[0] / window[1], rel=0.002)
        items = [item for item in table.items if not item.hidden]
        assert len({item.key for item in items}) == len(items)
        assert [item.key for item in items if not whole.contains(item.rect)] == [], name
        assert table.log.height() >= 44, name
        assert not display.log or {("log", 0), "recap-title"} & {item.key for item in items}, name
        coach = table.rect_of(Region.COACH)
        assert coach.bottomLeft() == table.frame.coach_column.bottomLeft()
        assert [item.key for item in items if item.layer < Layer.COACH and item.rect.intersects(coach)] == [], name
        for group in ([item for item in items if item.layer == layer] for layer in (Layer.PANEL, Layer.CARD)):
            assert [(a.key, b.key) for a, b in combinations(group, 2) if a.rect.intersects(b.rect)] == [], name


@pytest.mark.parametrize("text_scale", [1, 1.3])
@pytest.mark.parametrize("coach", [LONG_ADVICE, LONG_PLAN])
def test_long_advice_is_whole_on_its_pages_beside_four_full_boards(text_scale, coach):
    use_language("es")
    display, said = replace(fullest_displays()["crowded"], coach=coach), []
    for page in count():
        table = arrange(display, Appearance(text_scale, coach_page=page), Frame.filling(*MAXIMIZED_ON_A_LAPTOP))
        pager = table.piece_of(spots.Button(CoachCommand.TURN_PAGE))
        for item in table.items:
            if item.layer == Layer.COACH_PRINT and isinstance(words := item.face, Text) and item.key != "coach-title":
                assert text_height(words.text, item.rect.width() / 0.86, words.size, words.bold) <= item.rect.height()
                assert item.rect.bottom() <= pager.rect.top()
                said += words.text.split()
        if pager.face.icon == "chevron-up":
            break
    steps = (step.text for step in coach.steps if not step.done)
    assert said == " ".join((coach.text, *steps, coach.note, coach.gloss)).split()


@pytest.mark.parametrize("text_scale", [1, 1.3])
def test_a_warning_and_the_next_step_are_on_the_first_page_of_a_long_plan(text_scale):
    use_language("es")
    coach = LONG_PLAN._replace(warning="Cuidado: con una compañía más, Wilhelmina gana la partida.")
    display = replace(fullest_displays()["crowded"], coach=coach)
    table = arrange(display, Appearance(text_scale), Frame.filling(*MAXIMIZED_ON_A_LAPTOP))
    shown = [item.face.text for item in table.items if item.layer == Layer.COACH_PRINT and isinstance(item.face, Text)]
    assert table.piece_of(spots.Button(CoachCommand.TURN_PAGE))
    assert coach.warning in shown and coach.steps[2].text in shown


def test_beneath_a_long_tip_the_plans_next_step_outlasts_its_goal():
    step = Step("Hire a maker.", False, ())
    tip = Coach("Tip", LONG_ADVICE.text[:300], LONG_ADVICE.buttons, aim=LONG_PLAN.text, steps=(step,))
    table = laid(replace(fullest_displays()["solo, turn"], coach=tip), LAPTOP)
    assert table.rect_of(spots.PlanStep(0))
    assert not table.rect_of(spots.Button(CoachCommand.TURN_PAGE))
