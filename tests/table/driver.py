"""Plays on the table as a person does, with real mouse and key events sent to the viewport."""

from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ptx_desktop.app.screens.game import GameScreen
from ptx_desktop.bots.levels import choose
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.controller.gestures import drags_of
from ptx_desktop.controller.pointing import command_named
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.rules.abilities.rearranging import TurnSplayCard
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.session.navigation import PlayGame
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.file import match_from_data
from ptx_desktop.table.aim import place_at

LEFT = Qt.MouseButton.LeftButton


def button(command):
    """The button of a command, or of its name in a lesson."""
    return spots.Button(command_named(command) if isinstance(command, str) else command)


def overlaid(table, group):
    return [item.placed for item in table.stage._overlays[group].values()]


def open_table(qtbot, position, size=(1366, 768), speed=0, driver=None, **settings):
    """A driver on a bare table, for a match or the short form of a position."""
    match = match_from_data(position) if isinstance(position, dict) else position
    screen = GameScreen(PlayGame(match, kept=False), Settings(animation_speed=speed, **settings), None)
    screen.requested.connect(lambda request: isinstance(request, PlayCommand) and screen.perform(request))
    qtbot.addWidget(screen)
    screen.resize(*size)
    screen.show()
    return (driver or Driver)(qtbot, screen.view)


class Driver:
    """Drags. Its subclasses make the same moves by clicks alone and by keys alone."""

    def __init__(self, qtbot, view):
        self.qtbot, self.view, self.table = qtbot, view, view.table
        self.screen = view.parent()

    @property
    def match(self):
        return self.screen.match

    @property
    def state(self):
        return self.match.state

    @property
    def coach(self):
        return self.table.display.coach

    @property
    def refusal(self):
        return self.table.refusal and self.table.refusal.objection.text

    @property
    def popup(self):
        """The words of the popup on show."""
        faces = [placed.face for placed in overlaid(self.table, "popup")]
        return " ".join(text for face in faces for text in (face.title, *(p.text for p in face.paragraphs)))

    def lit(self):
        return {placed.key[1] for placed in overlaid(self.table, "lights") if placed.key[0] == "glow"}

    def point(self, spot, as_piece=False):
        """A point of the viewport at which this spot, and nothing lying over it, would be hit."""
        self.table.skip()
        arrangement = self.table.arrangement
        pieces = [item for item in arrangement.pieces() if item.spot == spot] if as_piece else []
        rect = pieces[0].rect if pieces else arrangement.rect_of(spot)
        assert rect is not None, f"{spot} is not on the table"
        if self.view.zoom > 1:
            self.view.ensureVisible(rect)
        shares = (0.5, 0.3, 0.12, 0.88)
        points = [
            rect.topLeft() + type(rect.topLeft())(rect.width() * x, rect.height() * y) for y in shares for x in shares
        ]

        def clear(point):
            piece = arrangement.piece_at(point)
            if as_piece:
                return piece and piece.spot == spot
            return place_at(arrangement, point) == spot and (piece is None or piece.spot == spot)

        return self.view.mapFromScene(next(filter(clear, points), points[0]))

    def pick_up(self, piece):
        start = self.point(piece, as_piece=True)
        QTest.mousePress(self.view.viewport(), LEFT, pos=start)
        QTest.mouseMove(self.view.viewport(), start + QPoint(3, 3))

    def move_to(self, target):
        point = self.point(target) if isinstance(target, Spot) else target
        QTest.mouseMove(self.view.viewport(), point)
        return point

    def drop_on(self, target):
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=self.move_to(target))

    def drag(self, piece, target):
        self.pick_up(piece)
        self.drop_on(target)

    def click(self, spot, as_piece=False, mouse_button=LEFT):
        QTest.mouseClick(self.view.viewport(), mouse_button, pos=self.point(spot, as_piece))

    def press(self, command):
        self.click(button(command))

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.view, key, modifier)

    def shows(self, command):
        self.table.skip()
        return any(zone.spot == button(command) for zone in self.table.arrangement.pressable())

    def play(self, move):
        """Make a legal move, with whatever follow-up choice, curtain or confirmation it takes."""
        made = self.match.cursor
        if isinstance(move, HideSphere) and self.shows("change-sphere"):
            self.press("change-sphere")
        if self.shows("lift-curtain"):
            self.press("lift-curtain")
        gesture = next(drags_of(self.state, move), None)
        if isinstance(move, EndTurn):
            self.press("end")
        elif isinstance(move, TurnSplayCard):
            self.press("turn-splay")
            self.click(spots.Card(move.card))
        elif gesture and not isinstance(move, Done):
            self.drag(*gesture)
            self._follow_up(move)
        else:
            self.press(Play(move))
        if self.shows("confirm"):
            self.press("confirm")
        assert self.match.cursor > made, f"{move} was not made: {self.refusal}"
        assert self.match.entries[made].move == move

    def _follow_up(self, move):
        if not self.table.display.offer.narrowed or self.table.display.sheet:
            return
        if self.shows(Play(move)):
            self.press(Play(move))
        else:
            self.drag(*list(drags_of(self.state, move))[-1])

    def play_out(self, seed, levels=("novice",), limit=3000):
        """Play every person's seat to the end, taking each move from one of these bots."""
        generator = Random(seed)
        while not self.state.result and self.match.cursor < limit:
            self.play(choose(generator.choice(levels), view(self.state, self.state.to_move), generator.getrandbits(32)))
            assert_in_step(self.table)


class Clicker(Driver):
    def drag(self, piece, target):
        at_once = piece in self.table.display.taps
        self.click(piece, as_piece=True)
        if not at_once:
            self.click(target)


class Typist(Clicker):
    def focus(self, spot):
        for _ in range(200):
            if self.view.keys.in_use and self.view.keys.focus == spot:
                assert overlaid(self.table, "focus"), "the focus cannot be seen"
                return
            self.key(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {spot}")

    def click(self, spot, as_piece=False):
        self.focus(spot)
        self.key(Qt.Key.Key_Return)


def assert_in_step(table):
    """The scene holds exactly the position's pieces, each at rest in its place."""
    table.skip()
    state, stage = table.parent().parent().match.state, table.stage
    assert table.display.state.market == state.market
    for placed in stage.arrangement.items:
        item = stage.by_key[placed.key]
        assert (item.area.center() - placed.rect.center()).manhattanLength() < 0.01, placed
        assert (item.face, item.isVisible()) == (placed.face, not placed.hidden), placed
    families = [placed.family for placed in stage.arrangement.items]
    for seat, player in enumerate(state.players):
        assert (families.count(("cube", seat)), families.count(("disk", seat))) == (15, 4)
        assert sum(placed.spot == spots.Cube(seat) for placed in stage.arrangement.items) == player.cubes
    assert sum(bool(family) and family[0] == "chit" for family in families) == sum(
        p.copies for p in state.pack.problems
    )
