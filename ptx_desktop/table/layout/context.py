"""What every region of the layout works with."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Button, Command
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.spots import Spot
from ptx_desktop.look.canvas import LEGIBLE, square
from ptx_desktop.look.faces.card import CardFace, Mark, card_face
from ptx_desktop.look.faces.holdings import problem_chip
from ptx_desktop.look.faces.pieces import Cube, Disk
from ptx_desktop.look.faces.plain import Chip, button_face, colour_chip
from ptx_desktop.look.faces.printed import printed
from ptx_desktop.rules.state import State
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.frame import Frame
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import problem_name

HEADING: Final = 24  # the height of a panel's heading
PAD: Final = 10  # between a panel's sides and what is in it
_MOST_MAGNIFIED: Final = 1.25


@dataclass(frozen=True)
class Appearance:
    """The player's choices about how the table looks."""

    text_scale: float = 1.0
    pictures: Mapping[int, str] = field(default_factory=dict)  # by card number
    coach_page: int = 0  # how often the coach's words have been turned


@dataclass
class Context:
    display: Display
    appearance: Appearance
    table: Arrangement = field(default_factory=Arrangement)
    counts: Counter[Hashable] = field(default_factory=Counter)

    @property
    def state(self) -> State:
        return self.display.state

    @property
    def frame(self) -> Frame:
        return self.table.frame

    @property
    def live(self) -> bool:
        """Whether this is a game being played, and no picture or replay of one."""
        return self.display.main_button is not None

    @property
    def text_scale(self) -> float:
        return self.appearance.text_scale * min(self.frame.magnify, _MOST_MAGNIFIED)

    def text_size(self, size: int) -> int:
        return max(LEGIBLE, round(size * self.text_scale))

    def _token(self, place: Hashable, family: Hashable, placed: Placed) -> Placed:
        """Tokens are keyed by their place and their order there, so that those which stay put keep their items."""
        self.counts[family, place] += 1
        placed.key, placed.family = (family, place, self.counts[family, place]), family
        self.table.items.append(placed)
        return placed

    def cube(
        self, seat: int, rect: QRectF, spot: Spot | None, place: Hashable = None, on_card: int | None = None
    ) -> Placed:
        colour = self.state.players[seat].colour
        face = Cube(colour, rimmed=isinstance(spot, spots.Syndication | spots.Patent | spots.Employee))
        placed = Placed(None, rect, face, Layer.CUBE, spot)
        placed.rides_on = None if on_card is None else spots.Card(on_card)
        return self._token(place or spot, ("cube", seat), placed)

    def disk(self, seat: int, rect: QRectF, spot: Spot | None, staff: int | None = None) -> Placed:
        players = self.state.players
        face = Disk(players[seat].colour, None if staff is None else players[staff].colour)
        return self._token(spot, ("disk", seat), Placed(None, rect, face, Layer.DISK, spot))

    def chit_face(self, problem: str, size: int = LEGIBLE) -> Chip:
        pack = self.state.pack
        return printed(
            pack,
            ("chit", problem, size),
            lambda: problem_chip(pack.problem[problem], problem_name(pack, problem), size),
        )

    def chit(self, problem: str, rect: QRectF, spot: Spot | None, size: int = LEGIBLE) -> Placed:
        return self._token(spot, ("chit", problem), Placed(None, rect, self.chit_face(problem, size), Layer.DISK, spot))

    def printed_card(self, number: int) -> CardFace:
        pack = self.state.pack
        return card_face(pack, pack.card[number], self.appearance.pictures.get(number, ""))

    def card_face(self, number: int) -> CardFace:
        state, display, face = self.state, self.display, self.printed_card(number)
        problems = (problem for line in face.lines for problem, _name in line.problems)
        is_firing = number == display.active_card and display.active_line is not None
        just_solved = state.players[state.turn].problems[-1:] if is_firing else ()
        return replace(
            face,
            ability=face.ability if display.figures.abilities_count else "",
            viable=number in display.figures.viable,
            active_line=display.active_line if number == display.active_card else None,
            spent=frozenset(one for one in problems if not state.problems[one] and one not in just_solved),
            mark=self._mark(number),
            text_scale=self.text_scale,
        )

    def card_copy(self, number: int) -> CardFace:
        """A picture of a card as it lies, with the cubes that are on it."""
        state, colours = self.state, [player.colour for player in self.state.players]
        idea = next((idea for _slot, idea in state.ideas() if idea.card.number == number), None)
        shock = next((entry.future_shock for entry in state.splay if entry.card.number == number), ())
        return replace(
            self.card_face(number),
            text_scale=1,
            syndications=tuple(colours[seat] for seat in idea.syndications) if idea else (),
            heat=tuple(None if seat is None else colours[seat] for seat in (idea.heat if idea else shock)),
        )

    def _mark(self, card: int) -> Mark | None:
        display = self.display
        alarm, forecast = display.alarm, display.figures.forecast
        if alarm and alarm.card == card:
            return Mark(alarm.mark, "alert", *(("barrier-line", "white") if alarm.sure else ("hazard", "ink")))
        if (rival := display.figures.threats.get(card)) is not None:
            return Mark(_("Open to {name}").format(name=display.names[rival]), "alert", "barrier-line", "white")
        if forecast and card in forecast.marks and card != display.active_card:
            return Mark(forecast.marks[card], "robot", "hazard", "ink")
        return None

    def card(self, number: int, rect: QRectF) -> Placed:
        return self.table.put(spots.Card(number), rect, self.card_face(number), Layer.CARD, spots.Card(number))

    def button(
        self, command: Command, rect: QRectF, face: Chip, layer: Layer = Layer.PRINT, enabled: bool = True
    ) -> None:
        self.table.put((spots.Button(command), layer), rect, face, layer, spots.Button(command) if enabled else None)

    def standing_button(
        self,
        command: Command,
        rect: QRectF,
        label: str,
        primary: bool = False,
        icon: str | None = None,
        size: int = LEGIBLE,
    ) -> None:
        enabled = command in self.display.enabled
        self.button(
            command, rect, button_face(label, enabled, primary, icon, size if icon else size + 1), enabled=enabled
        )


def face_of(button: Button, size: int = LEGIBLE) -> Chip:
    if button.colour:
        return colour_chip(button.label, button.colour, size, radius=9)
    return button_face(button.label, primary=button.primary, size=size)


def cube_row(area: QRectF, count: int, side: float, gap: float = 4) -> Iterator[QRectF]:
    """Places for cubes in a row, which overlap when there are too many."""
    pitch = min(side + gap, (area.width() - side) / max(1, count - 1))
    for index in range(count):
        yield square(QPointF(area.x() + side / 2 + index * pitch, area.center().y()), side)


def flow(widths: Iterable[float], corner: QPointF, width: float, height: float, gap: float = 4) -> list[QRectF]:
    """Places for chips of these widths, wrapping as words do."""
    rects, x, y = [], 0.0, 0.0
    for wanted in widths:
        wanted = min(wanted, width)
        if x and x + wanted > width:
            x, y = 0, y + height + gap
        rects.append(QRectF(corner.x() + x, corner.y() + y, wanted, height))
        x += wanted + gap
    return rects


def share(area: QRectF, count: int, gap: float = 8) -> list[QRectF]:
    """Equal parts of an area, side by side."""
    width = (area.width() - gap * (count - 1)) / max(1, count)
    return [QRectF(area.x() + index * (width + gap), area.y(), width, area.height()) for index in range(count)]
