"""A whole card: its picture between two coloured edges, and its words over the picture."""

import re
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.canvas import LEFT, ONE_LINE, Canvas, condensing, font, inset, square, text_width
from ptx_desktop.look.faces.card_type import EDGE, ICON_WIDTH, SURGE_WIDTH, CardWords, Line, Setting, set_type
from ptx_desktop.look.faces.photograph import face_size, paint_face, paint_photograph
from ptx_desktop.look.faces.pieces import Cube, paint_square
from ptx_desktop.look.faces.printed import printed
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import COLOUR_OF, Card, Colour, Pack, PlayerColour, Shade
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.cards import FaceLine, face_lines
from ptx_desktop.wording.language import pack_text

CARD: Final = QSizeF(276, 113)
_RADIUS: Final = 9
_COMPACT: Final = 0.85  # down to this share of its size a card keeps its type, and gives up room instead
_SYMBOL_HEIGHT: Final = 26  # at the top of each edge
_TICK: Final = 18
_SQUARE_PITCH: Final = 26
_ABILITY_LETTERS: Final = 64  # two lines of the band


def _unit(card: QRectF) -> float:
    """How much larger than usual a card's parts are drawn."""
    share = min(card.width() / CARD.width(), card.height() / CARD.height())
    return 1.0 if _COMPACT <= share < 1 else share


def _on_edge(card: QRectF, x: float, index: int, count: int, foot: float) -> QRectF:
    unit = _unit(card)
    pitch = min(_SQUARE_PITCH * unit, (card.height() - (_SYMBOL_HEIGHT + foot) * unit) / count)
    return square(QPointF(x, card.y() + _SYMBOL_HEIGHT * unit + pitch * (index + 0.5)), pitch - 2 * unit)


def heat_rect(card: QRectF, index: int, count: int) -> QRectF:
    """Where a heat square lies on the left edge. Three of them still leave room for the tick."""
    return _on_edge(card, card.x() + EDGE / 2 * _unit(card), index, count, _TICK + 5 if count < 4 else 2)


def heat_cube_rect(card: QRectF, index: int, count: int) -> QRectF:
    return inset(heat_rect(card, index, count), 1.5 * _unit(card))


def syndication_rect(card: QRectF, index: int, count: int) -> QRectF:
    """Syndications stand on the right edge, as heat does on the left, and so hide no text."""
    return inset(_on_edge(card, card.right() - EDGE / 2 * _unit(card), index, count, 2), 0.5)


def _tick(canvas: Canvas, rect: QRectF) -> None:
    canvas.disc(inset(rect, -1), "white")
    canvas.icon("check-circle", rect.center(), rect.width() + 3, "tick")


def _surge(canvas: Canvas, tab: QRectF, colour: Colour) -> None:
    canvas.box(tab, colour, 5)
    canvas.icon("arrow-up-bold", tab.center() - QPointF(7.5, 0), 18, f"on-{colour}")
    canvas.icon(COLOUR_ICON[colour], tab.center() + QPointF(6.5, 0), 14, f"on-{colour}")


def _partly_struck(canvas: Canvas, line: Line, gone: list[str], ink: str, faint: str) -> None:
    share, x = line.rect.width() / text_width(line.text, line.size), line.rect.x()
    for words in filter(None, re.split(f"({'|'.join(map(re.escape, gone))})", line.text)):
        place = QRectF(x, line.rect.y(), text_width(words, line.size) * share, line.rect.height())
        face = QFont(font(line.size))
        face.setStrikeOut(words in gone)
        canvas.write(place, words, face, faint if words in gone else ink, LEFT.value | ONE_LINE, share)
        x = place.right()


class Mark(NamedTuple):
    """A band across a card that says what is about to happen to it."""

    text: str
    icon: str
    fill: str
    ink: str


@value
class CardFace:
    """It fills any rectangle of roughly the shape `CARD`."""

    name: str
    colours: tuple[Colour, ...]
    squares: tuple[Shade, ...]
    lines: tuple[FaceLine, ...]
    ability: str
    surge: Colour | None
    illustration: Illustration
    picture: str
    ends_game: bool
    viable: bool = False
    active_line: int | None = None
    spent: frozenset[str] = frozenset()  # its problems that nobody can solve any more
    mark: Mark | None = None
    text_scale: float = 1.0
    # Only a copy of a card has its cubes painted on it. On the table they are pieces.
    syndications: tuple[PlayerColour, ...] = ()
    heat: tuple[PlayerColour | None, ...] = ()

    def setting(self, size: QSizeF) -> Setting:
        labels = tuple((line.label, line.sphere is not None) for line in self.lines)
        shape = whole.width() / whole.height() if (whole := face_size(self.picture, CARD)) else 0
        words = CardWords(self.name, bool(self.surge), labels, self.ability, bool(self.mark), shape)
        return set_type(words, size.width(), size.height(), self.text_scale)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.fitting(rect.size() / _unit(rect), rect) as card:
            setting, body = self.setting(card.size()), inset(card, EDGE, 0)
            canvas.box(card.translated(0, 2), "shadow", _RADIUS)
            self._edges(canvas, card)
            if landscape := self._landscape(body):
                self._whole_face(canvas, body, landscape)
            else:
                self._art(canvas, body, setting)
                self._title(canvas, body, setting)
                for line, place in zip(self.lines, setting.impacts, strict=True):
                    self._impact(canvas, line, place)
            if self.ends_game:
                canvas.box(body, None, 0, "hazard", 1.5)  # inside, since a ring around a card is the coach's
            if self.mark:
                canvas.box(card, None, _RADIUS, self.mark.fill, 2.5)
            else:
                canvas.box(card, None, _RADIUS, "white", 1, opacity=0.16)
            if not landscape:
                self._ability(canvas, setting)
            if setting.mark:
                foot = setting.mark.translated(0, card.bottom() - setting.mark.bottom())
                self._mark(canvas, foot if landscape else setting.mark, setting.size)
            for index, shade in enumerate(self.squares):
                paint_square(canvas, heat_rect(card, index, len(self.squares)), shade)
            if self.viable:
                _tick(canvas, square(QPointF(EDGE / 2, card.bottom() - _TICK / 2 - 3), _TICK))
            self._cubes(canvas, card)

    def paint_enlarged(self, canvas: Canvas, rect: QRectF) -> None:
        """A whole face by itself, with its cubes down its edges. `rect` has its `face_size`."""
        paint_face(canvas, rect, self.picture)
        side = min(rect.width(), rect.height()) / 9
        left, right, top = rect.x() + side * 0.6, rect.right() - side * 0.6, rect.y() + rect.height() / 4
        for index, (shade, owner) in enumerate(zip(self.squares, self.heat, strict=False)):
            if owner:
                paint_square(canvas, place := square(QPointF(left, top + index * side * 1.1), side), shade)
                Cube(owner).paint(canvas, inset(place, side / 14))
        for index, player in enumerate(self.syndications):
            Cube(player, rimmed=True).paint(canvas, square(QPointF(right, top + index * side * 1.1), side))
        if self.viable:
            _tick(canvas, square(QPointF(left, rect.bottom() - side * 0.6), side * 0.8))
        if self.mark:
            self._mark(canvas, QRectF(rect.x() + side * 1.2, rect.bottom() - 32, rect.width() - side * 2.4, 26), 18)

    def _landscape(self, body: QRectF) -> QRectF | None:
        """Where a photograph that lies as the slot does takes the place of the words. A portrait one stands by them."""
        size = face_size(self.picture, inset(body, 1).size())
        if not size or size.width() <= size.height():
            return None
        room = QRectF(QPointF(), size)
        room.moveCenter(body.center())
        return room

    def _whole_face(self, canvas: Canvas, body: QRectF, room: QRectF) -> None:
        """The owner's card is upright and uncut."""
        left, right = self.colours or ("neutral", "neutral")
        canvas.wash(body, ((0, f"{left}-deep", 1), (1, f"{right}-deep", 1)), across=True)
        canvas.box(body, "night", 0, opacity=0.45)
        if not room.isEmpty():
            paint_face(canvas, room, self.picture)

    def _cubes(self, canvas: Canvas, card: QRectF) -> None:
        for index, player in enumerate(self.syndications):
            Cube(player, rimmed=True).paint(canvas, syndication_rect(card, index, len(self.syndications)))
        for index, owner in enumerate(self.heat):
            if owner:
                Cube(owner).paint(canvas, heat_cube_rect(card, index, len(self.heat)))

    def _edges(self, canvas: Canvas, card: QRectF) -> None:
        left, right = self.colours or ("neutral", "neutral")
        for colour, x in ((left, 0.0), (right, card.width() - EDGE - _RADIUS)):
            edge = QRectF(x, 0, EDGE + _RADIUS, card.height())
            canvas.box(edge, colour, _RADIUS)
            canvas.wash(edge, ((0, "white", 0.1), (0.3, "white", 0), (0.31, "night", 0), (1, "night", 0.3)), _RADIUS)
        for colour, x in zip(self.colours, (EDGE / 2, card.width() - EDGE / 2), strict=False):
            canvas.icon(COLOUR_ICON[colour], QPointF(x, 14), 19, f"on-{colour}")

    def _art(self, canvas: Canvas, body: QRectF, setting: Setting) -> None:
        if face_size(self.picture, CARD):
            self._whole_face(canvas, body, setting.emblem)
            return
        if not paint_photograph(canvas, body, self.picture):
            self.illustration.paint(canvas, body, focus=setting.emblem)
            return
        # A photograph may be bright or busy anywhere, so each line has a plate of its own.
        for row in setting.rows:
            canvas.box(row.adjusted(body.x() - row.x(), 0, 5, 0).intersected(body), "night", 0, opacity=0.86)

    def _title(self, canvas: Canvas, body: QRectF, setting: Setting) -> None:
        if self.ends_game:
            foot = setting.title[-1].rect.bottom()
            canvas.box(QRectF(body.x(), 0, body.width(), foot), "black", 0)
            canvas.box(QRectF(body.x(), foot, body.width(), 1.5), "hazard", 0)
        for line in setting.title:
            canvas.condensed(line.rect, line.text, line.size, "hazard" if self.ends_game else "cream", bold=True)
        if self.surge:
            _surge(canvas, QRectF(body.right() - SURGE_WIDTH - 3, 4, SURGE_WIDTH, 19), self.surge)

    def _impact(self, canvas: Canvas, line: FaceLine, place: Line) -> None:
        """The sphere's symbol follows the label, so that colour is not the only cue."""
        text, colour = place.rect, COLOUR_OF[line.sphere] if line.sphere else None
        gone = [name for problem, name in line.problems if problem in self.spent]
        spent = line.only_problems and len(gone) == len(line.problems)
        ink, icon_ink = ("cream-muted", "cream-muted") if spent else ("cream", f"{colour}-light" if colour else "cream")
        if self.active_line is not None and self.active_line in line.lines:
            canvas.box(text.adjusted(-ICON_WIDTH - 3, 0, ICON_WIDTH if colour else 4, 0), "hazard", 4)
            ink = icon_ink = "ink"
        middle = text.center().y()
        icon = "puzzle-remove-outline" if spent else line.icon
        canvas.icon(icon, QPointF(text.x() - ICON_WIDTH / 2 - 2, middle), 17, icon_ink)
        if gone and condensing(text_width(place.text, place.size), text.width()):
            _partly_struck(canvas, place, gone, ink, "ink" if ink == "ink" else "cream-muted")
        else:
            canvas.condensed(text, place.text, place.size, ink)
        if colour:
            canvas.icon(COLOUR_ICON[colour], QPointF(text.right() + 9, middle), 14, icon_ink)

    def _ability(self, canvas: Canvas, setting: Setting) -> None:
        if band := setting.band:
            canvas.wash(band, ((0, "ability-band", 1), (1, "ability-band", 0.92)), across=True)
        for line in setting.ability:
            canvas.condensed(line.rect, line.text, line.size, "on-ability-band")

    def _mark(self, canvas: Canvas, band: QRectF, size: int) -> None:
        if self.mark:
            canvas.box(band, self.mark.fill, 0)
            canvas.icon(self.mark.icon, QPointF(band.x() + 13, band.center().y()), 16, self.mark.ink)
            canvas.text(band.adjusted(25, 0, -4, 0), self.mark.text, size, self.mark.ink, bold=True)


def line_rect(face: CardFace, card: QRectF, impact: int) -> QRectF | None:
    """The printed row or rows of one of a card's impacts."""
    unit, found = _unit(card), QRectF()
    setting = face.setting(card.size() / unit)
    for line, row in zip(face.lines, setting.rows[len(setting.title) :], strict=True):
        if impact in line.lines:
            found = found.united(row)
    return None if found.isNull() else QRectF(card.topLeft() + found.topLeft() * unit, found.size() * unit)


def card_face(pack: Pack, card: Card, picture: str = "") -> CardFace:
    """The card as printed. `picture` is the path of its picture file, if it has one."""
    return printed(pack, (card.number, picture), lambda: _card_face(pack, card, picture))


def _card_face(pack: Pack, card: Card, picture: str) -> CardFace:
    return CardFace(
        pack_text(pack, card.name),
        card.colours,
        card.squares,
        tuple(face_lines(pack, card)),
        ability_label(card.ability, pack, _ABILITY_LETTERS) if card.ability else "",
        card.surge,
        illustration_of(card),
        picture,
        card.kind != "idea",
    )
