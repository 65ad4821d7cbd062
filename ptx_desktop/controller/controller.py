"""The one place where input becomes moves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ptx_desktop.controller import defaults, gestures, intents, previews, sheets, spots
from ptx_desktop.controller.display import Paragraph, Popup, Sheet
from ptx_desktop.controller.gestures import Drags, Line, Taps
from ptx_desktop.controller.intents import Objection
from ptx_desktop.controller.spots import Area, Spot
from ptx_desktop.controller.tray import PLAY, play_command
from ptx_desktop.match.match import Frame, Match, Rewind
from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.impacts import Resilience
from ptx_desktop.rules.setup import HiddenSphereChoice
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import IDLE_ROUNDS, Turn
from ptx_desktop.rules.view import view
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names

Secret = Literal["peek", "change-sphere", "see-deck"]


@dataclass
class Outcome:
    """What an input did: frames to show, whether the match changed, or an objection."""

    frames: list[Frame] = field(default_factory=list)
    changed: bool = False
    objection: Objection | None = None


class Controller:
    """Holds a match, and whatever a player has begun on the table but not yet made into a move."""

    def __init__(self, match: Match, end_turn_automatically: bool = False) -> None:
        self.match = match
        self.end_turn_automatically = end_turn_automatically
        # A lesson may turn down a legal move, or a command such as "end" or "undo".
        self.gate: Callable[[Line | str], Objection | None] = lambda _attempt: None
        self.reset()

    def reset(self) -> None:
        """Forget anything begun, and list what can be done in the match's position."""
        self.question: tuple[Sheet, Callable[[], Outcome]] | None = None
        self.secret: Secret | None = None
        self.curtain_lifted = len(self.match.people) < 2
        self.summary_open = True
        self._offer(gestures.legal_lines(self.state) if self.asking else [], drafting=False)

    def _offer(self, lines: list[Line], drafting: bool) -> None:
        self.lines, self.drafting = lines, drafting
        self.revisions = defaults.revisions(self.match) if self.asking and not drafting else []
        self.taps: Taps = gestures.taps_for(self.state, lines, drafting)
        self.drags: Drags = gestures.drags_for(self.state, lines)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.match)

    @property
    def asking(self) -> bool:
        """Whether a person must decide."""
        return self.state.to_move in self.match.people

    @property
    def between_actions(self) -> bool:
        return self.asking and isinstance(engine.question(self.state), Turn)

    def viewer(self, state: State) -> int:
        """Whose prices the table shows: the person deciding, or else the one whose turn comes soonest."""
        people = self.match.people
        seats = [state.to_move, *state.seats_from_active()]
        return next((seat for seat in seats if seat is not None and seat in people), 0)

    def seen(self, state: State) -> State:
        """A lone player's secrets are always on show; at a shared screen, only during a peek."""
        shown = len(self.match.people) == 1 or (self.secret == "peek" and self.curtain_lifted)
        return view(state, self.viewer(state) if shown else None)

    @property
    def sheet(self) -> Sheet | None:
        if self.question:
            return self.question[0]
        setup = self.asking and isinstance(engine.question(self.state), HiddenSphereChoice)
        if not setup and not self.secret:
            return None
        seat = self.viewer(self.state)
        if not self.curtain_lifted:
            return sheets.curtain(seat, self.names[seat], setup)
        if self.secret == "peek":
            return sheets.sphere_peek(self.state, seat)
        return (sheets.deck_peek if self.secret == "see-deck" else sheets.sphere_choice)(self.state, seat)

    # Dragging

    def pieces(self) -> list[Spot]:
        """Every piece that has somewhere to go."""
        return list(dict.fromkeys([*self.drags, *self._resales()]))

    def targets(self, piece: Spot) -> list[Spot]:
        return [*self.drags.get(piece, ()), *([Area.PRICE] if piece in self._resales() else [])]

    def preview(self, piece: Spot | None, target: Spot) -> Popup | None:
        """What a drop would do, or with no piece a click; for an illegal drop, why not."""
        if piece is None:
            chosen = self.taps.get(target) or self._pressed_lines(target)
            return previews.preview(self.state, self.names, chosen) if chosen else None
        if lines := self.drags.get(piece, {}).get(target):
            return previews.preview(self.state, self.names, lines)
        if target == Area.PRICE and (revision := self._resales().get(piece)):
            return previews.preview(revision.position, self.names, [(revision.move,)], self.state)
        return Popup(_("Not here"), (Paragraph(self._objection(piece, target).text, "cancel", "warning"),))

    def drop(self, piece: Spot, target: Spot | None) -> Outcome:
        if target and (lines := self.drags.get(piece, {}).get(target)):
            return self._choose(lines)
        if target == Area.PRICE and (revision := self._resales().get(piece)):
            return self._revise(revision)
        return Outcome(objection=self._objection(piece, target))

    def tap(self, spot: Spot) -> Outcome:
        return self._choose(self.taps[spot])

    def _resales(self) -> dict[Spot, defaults.Revision]:
        """The patents that could still be sold toward the price just paid."""
        return {
            spots.Patent(revision.move.colour, seat): revision
            for revision in self.revisions
            if isinstance(revision.move, m.Sell) and (seat := revision.position.to_move) is not None
        }

    def _pressed_lines(self, spot: Spot) -> list[Line]:
        if not isinstance(spot, spots.Button) or not spot.command.startswith(PLAY):
            return []
        public = [line for line in self.lines if len(line) == 1 and not isinstance(line[0], m.HideSphere | m.EndTurn)]
        return [line for line in public if play_command(line[0]) == spot.command]

    def _objection(self, piece: Spot, target: Spot | None) -> Objection:
        if self.state.to_move is not None and not self.asking:
            return Objection(_("{name} is still thinking.").format(name=self.names[self.state.to_move]))
        if self.drafting:
            return Objection(_("Choose one of the lit places, or press Esc to cancel."))
        return intents.objection(self.state, self.names, piece, target)

    # Buttons and keys

    def enabled(self) -> frozenset[str]:
        """Which of the standing buttons work now."""
        step = self.match.last_step()
        free = self.between_actions and not self.drafting
        live = {
            "undo": self.drafting or (step is not None and self.match.allows(step)),
            "redo": self.match.can_redo,
            "end": free,
            play_command(m.Fundraise()): free and (m.Fundraise(),) in self.lines,
            "peek": self.asking and self.state.players[self.viewer(self.state)].hidden_sphere is not None,
            "resign": free,
            "stalemate": free and len(self.match.people) == len(self.state.players),
            "summary": self.state.result is not None,
        }
        return frozenset(command for command, works in live.items() if works)

    def press(self, command: str) -> Outcome:
        """Carry out a button's command. One that does not apply now does nothing."""
        if command.startswith(PLAY):
            return self._press_move(command)
        if objection := self.gate(command):
            return Outcome(objection=objection)
        match command:
            case "cancel":
                return self._cancel()
            case "confirm" if self.question:
                return self.question[1]()
            case "lift-curtain":
                self.curtain_lifted = True
            case "undo" if self.drafting or self.question:
                self.reset()
            case "undo":
                return self.go_back(self.match.last_step())
            case "redo" if self.match.can_redo:
                return self._done([frame for entry in self.match.redo() for frame in entry.frames()])
            case "end" if "end" in self.enabled():
                return self._end_turn()
            case "resign" if command in self.enabled():
                return self._ask(sheets.resignation(self.names[self.state.turn]), lambda: self._play((m.Resign(),)))
            case "stalemate" if command in self.enabled():
                return self._ask(sheets.stalemate(), lambda: self._play((m.AgreeStalemate(),)))
            case "turn-splay" | "swap-splay":
                kind = m.TurnSplayCard if command == "turn-splay" else m.SwapSplayCards
                self._offer([line for line in self.lines if isinstance(line[0], kind)], drafting=True)
            case "peek" | "change-sphere" | "see-deck" if "peek" in self.enabled():
                self.secret = command
            case "summary":
                self.summary_open = not self.summary_open
        return Outcome()

    def _press_move(self, command: str) -> Outcome:
        for line in self.lines:
            if len(line) == 1 and play_command(line[0]) == command:
                return self._choose([line])
        for revision in self.revisions:
            if play_command(revision.move) == command:
                return self._revise(revision)
        return Outcome()

    def _cancel(self) -> Outcome:
        """Close whatever is open, or else abandon the action under way."""
        if self.state.result and not self.question:
            self.summary_open = False
        elif self.question or self.secret or self.drafting:
            self.reset()
        elif self.asking and not self.between_actions:
            for index in reversed(range(self.match.cursor)):
                entry = self.match.entries[index]
                if entry.before and isinstance(engine.question(entry.before), Turn):
                    own = entry.seat in self.match.people and not isinstance(entry.move, m.EndTurn)
                    return self.go_back(self.match.way_back(index)) if own else Outcome()
        return Outcome()

    def _end_turn(self) -> Outcome:
        state = self.state
        playing = sum(not player.resigned for player in state.players)
        if not (state.options.solo or state.acted) and state.passes + 1 >= IDLE_ROUNDS * playing:
            return self._ask(
                sheets.game_ending("stalemate", self.seen(state), self.names), lambda: self._play((m.EndTurn(),))
            )
        if state.actions:
            return self._ask(sheets.unused_actions(state.actions), lambda: self._play((m.EndTurn(),)))
        return self._play((m.EndTurn(),))

    def go_back(self, rewind: Rewind | None, then: Line = ()) -> Outcome:
        """Rewind, after asking if that is more than a change of mind, and perhaps play otherwise."""
        if rewind is None:
            return Outcome()
        if not self.match.allows(rewind):
            return Outcome(objection=Objection(_("In this game, nobody goes back past a revealed card or a turn.")))

        def go() -> Outcome:
            self.match.rewind(rewind)
            return self._play(then) if then else self._done([])

        return self._ask(sheets.sensitive_rewind(rewind, self.names), go) if rewind.sensitive else go()

    # Playing

    def play_for_bot(self, move: m.Move) -> Outcome:
        return self._done(self.match.play(move, automatic=True).frames())

    def _revise(self, revision: defaults.Revision) -> Outcome:
        if objection := self.gate((revision.move,)):
            return Outcome(objection=objection)
        return self.go_back(revision.rewind, (revision.move,))

    def _choose(self, lines: list[Line]) -> Outcome:
        if len(lines) > 1:
            self._offer(lines, drafting=True)
            return Outcome()
        line = lines[0]
        if objection := self.gate(line):
            self.reset()
            return Outcome(objection=objection)
        if not isinstance(line[0], m.HideSphere) and not self.state.players[self.state.turn].exoglobal:
            after, events = defaults.rehearse(self.state, line)
            ending = defaults.certain_ending(after)
            if ending and not defaults.certain_ending(self.state):
                return self._ask(
                    sheets.game_ending(ending, self.seen(self.state), self.names), lambda: self._play(line)
                )
            # A sale with no alternative is made unasked, so one that wastes money is confirmed first.
            sold, price = sum(e.amount for e in events if e.kind == "patent-sold"), engine.price(self.state, line[0])
            if price is not None and sold > price:
                return self._ask(sheets.wasteful_sale(sold, price), lambda: self._play(line))
        return self._play(line)

    def _ask(self, sheet: Sheet, then: Callable[[], Outcome]) -> Outcome:
        """Anyone may read a question, so it ends a private look."""
        self.question, self.secret = (sheet, then), None
        return Outcome()

    def _play(self, line: Line) -> Outcome:
        before = engine.question(self.state)
        frames = self.match.play(line[0]).frames()
        for move in line[1:]:
            frames += self.match.play(move, automatic=True).frames()
        # Declining one social resilience declines the rest, which would ask the very same question.
        while isinstance(before, Resilience) and line == (m.Done(),) and engine.question(self.state) == before:
            frames += self.match.play(m.Done(), automatic=True).frames()
        while self.asking and (answer := defaults.default_answer(self.state, self.match.strict)):
            frames += self.match.play(answer, automatic=True).frames()
        if self.end_turn_automatically and self._nothing_left():
            frames += self.match.play(m.EndTurn(), automatic=True).frames()
        return self._done(frames)

    def _nothing_left(self) -> bool:
        """A turn is not over while its last price could still be paid another way."""
        spent = self.between_actions and engine.legal_moves(self.state) == [m.EndTurn()]
        return spent and not defaults.revisions(self.match)

    def _done(self, frames: list[Frame]) -> Outcome:
        self.reset()
        return Outcome(frames, changed=True)
