"""A picture for each term of the glossary: a part of the table, with a ring round the thing that is meant."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, get_args

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ptx_desktop.controller.spots import BoxName
from ptx_desktop.controller.values import value
from ptx_desktop.look.canvas import LEGIBLE, Canvas, Face, inset, square
from ptx_desktop.look.faces.board import BoardFace, FinanceBoxFace, Portrait
from ptx_desktop.look.faces.card import CARD, CardFace, card_face, heat_rect, line_rect, syndication_rect
from ptx_desktop.look.faces.card_type import EDGE, SURGE_WIDTH
from ptx_desktop.look.faces.coaching import DragArrow, Spotlight
from ptx_desktop.look.faces.gauges import ActionPips, PairFace, PatentFace, RegimeFace
from ptx_desktop.look.faces.pieces import Cube, Disk
from ptx_desktop.look.faces.placard import PLACARD, placard_face
from ptx_desktop.look.faces.plain import Chip, Panel, Slot, colour_chip
from ptx_desktop.look.faces.splay import CardStrip, SplayStrip, shock_rect
from ptx_desktop.rules.components import Card, Colour, PlayerColour, Regime, Space, Sphere, Work
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording.glossary import term
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import regime_name, sphere_name

PICTURE: Final = QSizeF(292, 152)
_WHOLE: Final = QRectF(QPointF(), PICTURE)
_CARD: Final = QRectF(QPointF(8, 19), CARD)
_PLAYERS: Final[tuple[PlayerColour, ...]] = get_args(PlayerColour)

_Parts = list[tuple[Face, QRectF]]  # from the bottom up


@value
class TermPicture:
    """It fills a rectangle of the shape `PICTURE`."""

    term: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.fitting(PICTURE, rect) as whole, canvas.within(whole):
            canvas.box(whole, "night", 10)
            for face, place in _PICTURES[self.term]():
                with canvas.fitting(place.size(), place) as own:
                    face.paint(canvas, own)


@value
class _Enlarged:
    face: Face
    size: QSizeF  # on the table

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.fitting(self.size, rect) as own:
            self.face.paint(canvas, own)


def _ring(rect: QRectF | None, margin: float = 5) -> _Parts:
    return [(Spotlight(), inset(rect, -5, -margin))] if rect else []


def _row(faces: Sequence[Face], width: float, height: float) -> _Parts:
    left = (PICTURE.width() - (width + 6) * len(faces) + 6) / 2
    top = (PICTURE.height() - height) / 2
    return [(face, QRectF(left + index * (width + 6), top, width, height)) for index, face in enumerate(faces)]


# Cards


def _find(wanted: Callable[[Card], object]) -> Card:
    return next(card for card in bundled_pack().cards if wanted(card))


def _face(wanted: Callable[[Card], object] = lambda card: len(set(card.colours)) == 2) -> CardFace:
    return card_face(bundled_pack(), _find(wanted))


def _kind(kind: str) -> _Parts:
    return [(_face(lambda card: card.kind == kind), _CARD)]


def _impact(kind: str) -> _Parts:
    card = _find(lambda card: card.kind == "idea" and any(line[0].kind == kind for line in card.impacts))
    face, index = card_face(bundled_pack(), card), [line[0].kind for line in card.impacts].index(kind)
    return [(face, _CARD), *_ring(line_rect(face, _CARD, index), 3)]


def _brash() -> _Parts:
    return [(_face(lambda card: any("!" in line.label for line in card_face(bundled_pack(), card).lines)), _CARD)]


def _heat(index: int, covered: bool = False) -> _Parts:
    face = _face(lambda card: card.squares == ("white", "black"))
    return [(replace(face, heat=("red",) if covered else ()), _CARD), *_ring(heat_rect(_CARD, index, 2))]


def _syndication() -> _Parts:
    return [(replace(_face(), syndications=("blue",)), _CARD), *_ring(syndication_rect(_CARD, 0, 1))]


def _ability() -> _Parts:
    face = _face(lambda card: card.ability)
    band = face.setting(CARD).band
    return [(face, _CARD), *_ring(band.translated(_CARD.topLeft()) if band else None)]


def _surge() -> _Parts:
    tab = QRectF(_CARD.right() - EDGE - SURGE_WIDTH - 3, _CARD.y() + 4, SURGE_WIDTH, 19)
    return [(_face(lambda card: card.surge), _CARD), *_ring(tab)]


def _viable() -> _Parts:
    return [(replace(_face(), viable=True), _CARD), *_ring(square(_CARD.bottomLeft() + QPointF(EDGE / 2, -12), 20))]


def _market(ringed: bool = False, moving: bool = False) -> _Parts:
    """Three small cards and a gap."""
    places = [QRectF(QPointF(8 + x * 140, 16 + y * 63), CARD * 0.49) for y in range(2) for x in range(2)]
    faces: list[Face] = [*(card_face(bundled_pack(), card) for card in bundled_pack().cards[:3]), Slot(line="cream")]
    parts: _Parts = [*zip(faces, places, strict=True), *_ring(places[3] if ringed else None)]
    return [*parts, (DragArrow((places[2].center(), places[3].center())), _WHOLE)] if moving else parts


# The Splay


def _strips(colours: Sequence[Colour], wanted: Callable[[Card], object] = bool) -> list[tuple[SplayStrip, QRectF]]:
    pitch, strips = min(31.0, 128 / len(colours)), []
    top = (PICTURE.height() - pitch * len(colours)) / 2
    for index, colour in enumerate(colours):
        card = [card for card in bundled_pack().cards if colour in card.colours and wanted(card)][index]
        face = card_face(bundled_pack(), card)
        strip = SplayStrip(face.name, colour, face.squares, False, face.illustration)
        strips.append((strip, QRectF(14, top + index * pitch, 264, pitch - 1)))
    return strips


def _splay(ringed: int = 0, colours: Sequence[Colour] = ("green", "orange", "blue", "blue")) -> _Parts:
    """With a ring round so many of its newest cards."""
    strips = _strips(colours)
    return [*strips, *_ring(strips[-ringed][1].united(strips[-1][1]) if ringed else None)]


def _future_shock() -> _Parts:
    strips = _strips(("green", "orange", "blue"), lambda card: len(card.squares) == 1)
    place = shock_rect(strips[1][1], 0, 1)
    return [*strips, (Cube("red"), inset(place, 1.5)), *_ring(place)]


def _regime(regime: Regime) -> _Parts:
    return _row([RegimeFace(regime, regime_name(regime), "")], 276, 84)


def _dominant() -> _Parts:
    """Two blue cards, and the sphere of that colour."""
    strips = [(strip, place.translated(0, -20)) for strip, place in _strips(("blue", "green", "blue"))]
    place = QRectF(71, 113, 150, 30)
    return [*strips, (colour_chip(sphere_name("cloud"), "blue"), place), *_ring(place)]


def _patents() -> _Parts:
    shown: tuple[tuple[Colour, int], ...] = (("green", 1), ("blue", 4))
    slots = _row([PatentFace(colour, _("worth {value}").format(value=worth), 18) for colour, worth in shown], 120, 70)
    cube = square(slots[1][1].center() + QPointF(0, 11), 28)
    return [*slots, (Cube("red", rimmed=True), cube), *_ring(cube)]


# A player's board


def _board(*ringed: BoxName, think_tank: bool = False) -> _Parts:
    parts: _Parts = [(BoardFace("blue"), inset(_WHOLE, 2))]
    boxes: tuple[BoxName, ...] = ("capital", "wealth", "debt")
    pitch = 34 if think_tank else 45
    for index, box in enumerate(boxes):
        row = QRectF(12, 10 + index * pitch, 268, pitch - 4)
        parts.append((FinanceBoxFace(term(box).title, box, 90, LEGIBLE + 1), row))
        parts += [(Cube("blue"), square(QPointF(120 + 30 * at, row.center().y()), 24)) for at in range(3 - index)]
        parts += _ring(row if box in ringed else None)
    if think_tank:
        face, row = _face(), QRectF(12, 114, 268, 27)
        label = _("Think tank: {name}").format(name=face.name)
        parts += [(CardStrip(label, face.colours), row), *_ring(row)]
    return parts


def _actions() -> _Parts:
    return _row([Panel("bar")], 160, 90) + _row([_Enlarged(ActionPips(1, 2), QSizeF(46, 24))], 115, 60)


def _money(start: int, end: int) -> _Parts:
    """An arrow from one row of the board to another."""
    return [*_board(), (DragArrow((QPointF(240, 30 + 45 * start), QPointF(240, 30 + 45 * end))), _WHOLE)]


# Placards


def _placard(sphere: Sphere = "first-world") -> _Parts:
    return _row([placard_face(bundled_pack(), sphere)], PLACARD.width() * 0.56, PLACARD.height() * 0.56)


def _space(kind: str, side: str = "", piece: Cube | Disk | None = None, work: Work | None = None) -> _Parts:
    """The part of a placard around such a space. An employee there may be about to `work`."""

    def suits(space: Space) -> bool:
        return space.kind == kind and side in ("", space.side) and (not work or bool(space.targets[work]))

    space = min(filter(suits, bundled_pack().spaces), key=lambda space: space.tier != "top")
    face = placard_face(bundled_pack(), space.sphere)
    spot = face.plan.rect(space)
    shift = QPointF(8, -min(spot.top() - (23 if work else 50), PLACARD.height() - PICTURE.height()))
    parts: _Parts = [(face, QRectF(shift, PLACARD))]
    if work:
        arrow = next(arrow for arrow in space.arrows if arrow.work == work)
        line = face.plan.arrow(space, arrow).translated(shift)
        parts.append((DragArrow((line.p1(), line.p2())), _WHOLE))
    if piece:
        parts.append((piece, square(spot.center() + shift, 36 if isinstance(piece, Disk) else 25)))
    return parts + _ring(None if work else spot.translated(shift))


def _foreign_employee() -> _Parts:
    parts = _space("barrier", piece=Disk("red", "blue"))
    return [*parts, (Cube("blue"), square(parts[1][1].center() - QPointF(0, 3), 20))]


def _unemployed() -> _Parts:
    face, shift = placard_face(bundled_pack(), "first-world"), QPointF(8, PICTURE.height() - PLACARD.height() - 8)
    bar = face.plan.bar("maker").translated(shift)
    cube = square(bar.center(), 22)
    return [(face, QRectF(shift, PLACARD)), (Cube("blue"), cube), *_ring(cube)]


_employee: Final = partial(_space, "barrier", piece=Cube("blue"))

_PICTURES: Final[dict[str, Callable[[], _Parts]]] = {
    **dict.fromkeys(("action", "stalemate"), _actions),
    **dict.fromkeys(("cube", "agent"), lambda: _row([Cube(player) for player in _PLAYERS], 52, 52)),
    "pool": lambda: _row([*[Cube("blue")] * 3, *[Disk("blue")] * 2], 44, 44),
    "tycoon": lambda: _row([Disk("blue")] * 4, 52, 52),
    "exoglobal": lambda: _row([Portrait(player, exoglobal=True) for player in _PLAYERS[1:]], 76, 76),
    "discipline": lambda: _row([PairFace(("gold", "green"), None), PairFace(("blue", "orange"), None)], 110, 44),
    "idea": lambda: [(_face(), _CARD)],
    **{kind: partial(_kind, kind) for kind in ("tipping-point", "plurality")},
    "impact": partial(_impact, "growth"),
    **{
        kind: partial(_impact, kind)
        for kind in ("growth", "problem", "recession", "disruption", "nuclear-exchange", "resilience", "defusal")
    },
    "brash": _brash,
    **dict.fromkeys(("heat", "placate"), partial(_heat, 0, covered=True)),
    "white-heat": partial(_heat, 0),
    "black-heat": partial(_heat, 1),
    **dict.fromkeys(("syndication", "market-cost"), _syndication),
    "ability": _ability,
    "surge": _surge,
    "viable": _viable,
    "market": _market,
    "gap": partial(_market, ringed=True),
    "import": partial(_market, moving=True),
    "splay": _splay,
    "commercialize": partial(_splay, 1),
    "discipline-pair": partial(_splay, 2, ("gold", "blue", "green", "orange")),
    "cutting-edge": partial(_splay, 3),
    "singularity": partial(_splay, colours=("orange",) * 5),
    "future-shock": _future_shock,
    "regime": partial(_regime, "computing"),
    "dominant-sphere": _dominant,
    **{regime: partial(_regime, regime) for regime in get_args(Regime)},
    **dict.fromkeys(("patent", "bubble"), _patents),
    "finance-board": _board,
    **{box: partial(_board, box) for box in get_args(BoxName)},
    "install": partial(_board, "capital"),
    "divest": partial(_board, "wealth"),
    "think-tank": partial(_board, think_tank=True),
    "costly-action": partial(_money, 0, 1),
    "fundraiser": partial(_money, 1, 0),
    "collateral": partial(_money, 2, 1),
    "placard": _placard,
    "sphere": partial(_placard, "space"),
    "hidden-sphere": lambda: _row(
        [_Enlarged(Chip(sphere_name("cloud"), "blue", "on-blue", "eye", bold=True), QSizeF(150, 30))], 225, 45
    ),
    **dict.fromkeys(("barrier", "barrier-cost"), partial(_space, "barrier")),
    "dual-barrier": partial(_space, "barrier", "dual"),
    "utility": partial(_space, "utility"),
    "subsidized": partial(_space, "utility", piece=Cube("blue")),
    "company": partial(_space, "barrier", piece=Disk("blue")),
    **dict.fromkeys(("employee", "hire"), _employee),
    **dict.fromkeys(("maker-work", "work", "expend", "busy-action"), partial(_employee, work="maker")),
    **dict.fromkeys(("thinker-work", "research"), partial(_employee, work="thinker")),
    "foreign-employee": _foreign_employee,
    "unemployed": _unemployed,
}
