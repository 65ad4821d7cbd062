"""Turns a player's input into orders for the game, knowing only what that player may know."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, assert_never

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller import gestures, intents, sheets
from ptx_desktop.controller.briefing import AbandonAction, Briefing, GoBack, MakeMoves, Order, Revision
from ptx_desktop.controller.by_hand import next_choice
from ptx_desktop.controller.commands import END_TURN, FUNDRAISE, Begin, Command, Play, ReadFor, TableCommand
from ptx_desktop.controller.confirmations import confirmation, needless_sale
from ptx_desktop.controller.display import Objection, Sheet
from ptx_desktop.controller.gestures import Line, with_sale
from ptx_desktop.controller.inputs import Drop, Tap
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.window_commands import GameCommand, PlayCommand, WindowCommand
from ptx_desktop.match.match import naming
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.by_hand import ByHand, cards_in_words
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice, HideSphere
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.rules.view import view

Reply = Order | Objection | None  # None if the input changed at most what is shown
Gate = Callable[[Line], Objection | None]  # a lesson's way of turning down a legal move
Guard = Callable[[Line], Sheet | None]  # what the session would ask before these moves, if anything
Advised = Callable[[], Line]  # the moves that a hint or a lesson is showing, which need no confirming
PrivateLook = Literal[TableCommand.PEEK, TableCommand.CHANGE_SPHERE, TableCommand.SEE_DECK]

ALWAYS_ENABLED: Final = frozenset[Command](
    {WindowCommand.MENU, WindowCommand.RULES, WindowCommand.MUTE, GameCommand.REPLAY}
)


class OpenQuestion(NamedTuple):
    sheet: Sheet
    if_confirmed: Order


class Controller:
    """One position, and whatever the player has begun in it but not yet made into a move."""

    def __init__(
        self,
        briefing: Briefing,
        gate: Gate | None = None,
        guard: Guard = lambda _line: None,
        advised: Advised = lambda: (),
    ) -> None:
        self.briefing, self._gate, self._guard, self._advised = briefing, gate, guard, advised
        self.checklist_for: int | None = None  # a rival whose checklist the ideas show
        self.shared = briefing.shared
        self._public = view(briefing.seen, None)
        self._whole_offer = Offer.of(
            self._public, gestures.lines_for(self._public, briefing.moves), revisions=briefing.revisions
        )
        self.summary_open = not briefing.practice
        self.put_away()

    def put_away(self) -> None:
        """Close any question or private look, and forget any gesture begun."""
        self.offer = self._whole_offer
        self.question: OpenQuestion | None = None
        self._look: PrivateLook | None = None
        self._menu: Sheet | None = None
        self.curtain_lifted = not self.shared

    def ask(self, sheet: Sheet, if_confirmed: Order) -> None:
        """Anyone may read a question, so it ends a private look."""
        self.question, self._look = OpenQuestion(sheet, if_confirmed), None

    @property
    def deciding(self) -> bool:
        """Whether a person at this screen must decide."""
        return bool(self.briefing.moves)

    @property
    def free_to_act(self) -> bool:
        return self.deciding and between_actions(self._public) and not self.offer.narrowed

    @property
    def choosing_sphere(self) -> bool:
        return self.deciding and isinstance(engine.question(self._public), HiddenSphereChoice)

    @property
    def checklist_seats(self) -> list[int]:
        """Whose checklists can be read, from the viewer round the table. An Exoglobal has none."""
        players, viewer = self._public.players, self.briefing.seat
        seats = [*range(viewer + 1, len(players)), *range(viewer)]
        rivals = [seat for seat in seats if not (players[seat].exoglobal or players[seat].resigned)]
        return [viewer, *rivals] if rivals and not self._public.result else []

    def read_for(self, seat: int | None = None) -> int | None:
        """Turn to a seat's checklist, or with none to the next one's. Naming a rival twice returns to the viewer's."""
        seats = self.checklist_seats
        if not seats or seat not in (None, *seats):
            return None
        shown = seats[0] if self.checklist_for is None else self.checklist_for
        if seat is None:
            seat = seats[(seats.index(shown) + 1) % len(seats)]
        elif seat == shown:
            seat = seats[0]
        self.checklist_for = None if seat == seats[0] else seat
        return seat

    @property
    def shown(self) -> State:
        """A lone player's or a team's secrets are always on show; at a shared screen, only during a peek."""
        peeking = self._look is TableCommand.PEEK and self.curtain_lifted
        return self.briefing.seen if (self.briefing.people and not self.shared) or peeking else self._public

    @property
    def sheet(self) -> Sheet | None:
        if self.question:
            return self.question.sheet
        if self._menu:
            return self._menu
        if not self.choosing_sphere and self._look is None:
            return None
        briefing = self.briefing
        if not self.curtain_lifted:
            return sheets.curtain(briefing.seat, briefing.names[briefing.seat], may_cancel=not self.choosing_sphere)
        match self._look:
            case TableCommand.PEEK:
                return sheets.sphere_peek(briefing)
            case TableCommand.SEE_DECK:
                return sheets.deck_peek(briefing)
            case TableCommand.CHANGE_SPHERE | None:
                return sheets.sphere_choice(briefing)
            case _:
                assert_never(self._look)

    def enabled(self) -> frozenset[Command]:
        """Which of the standing buttons and the window's commands work now."""
        briefing, free = self.briefing, self.free_to_act
        coachable = bool(briefing.people) and not (briefing.practice or briefing.seen.result)
        works: dict[Command, bool] = {
            PlayCommand.UNDO: self.offer.narrowed or briefing.can_undo,
            PlayCommand.HINT: briefing.seen.result is None,
            PlayCommand.COACH: coachable,
            PlayCommand.CHOOSE_GOAL: coachable,
            PlayCommand.NEXT_CHECKLIST: bool(self.checklist_seats),
            **{ReadFor(seat): True for seat in self.checklist_seats},
            PlayCommand.REDO: briefing.can_redo,
            PlayCommand.RESIGN: free,
            PlayCommand.STALEMATE: free and len(briefing.people) == len(briefing.names),
            END_TURN: free,
            FUNDRAISE: free and Fundraise() in briefing.moves,
            TableCommand.PEEK: self.deciding and briefing.seen.players[briefing.seat].hidden_sphere is not None,
            TableCommand.SUMMARY: briefing.seen.result is not None and not self.summary_open,
        }
        return frozenset([*ALWAYS_ENABLED, *(command for command in works if works[command])])

    def receive(self, given: Drop | Tap | Play | Begin | TableCommand) -> Reply:
        """Input that does not apply now does nothing."""
        match given:
            case Drop(piece, target):
                if lines := self.offer.dropped(piece, target):
                    whole = [with_sale(self._public, line, piece) for line in lines]
                    return self._choose(lines if self._gate else whole)  # a lesson asks for each move by itself
                if revision := self.offer.resale(piece, target):
                    return self._revise(revision)
                return intents.objection(self._public, self.briefing.names, self.offer, piece, target)
            case Tap(spot):
                return self._choose(self.offer.taps[spot]) if spot in self.offer.taps else None
            case Play(move):
                return self._play(move)
            case Begin(kind) if issubclass(kind, ByHand):
                self._begin_by_hand(given)
                return None
            case Begin(kind):
                self._narrow([line for line in self.offer.lines if isinstance(line[0], kind)])
                return None
            case TableCommand():
                return self._carry_out(given)
            case _:
                assert_never(given)

    def _carry_out(self, command: TableCommand) -> Reply:
        match command:
            case TableCommand.CANCEL:
                return self._cancel()
            case TableCommand.CONFIRM:
                return self.question.if_confirmed if self.question else None
            case TableCommand.LIFT_CURTAIN:
                self.curtain_lifted = True
            case TableCommand.PEEK | TableCommand.CHANGE_SPHERE | TableCommand.SEE_DECK:
                if TableCommand.PEEK in self.enabled():
                    self._look = command
            case TableCommand.SUMMARY:
                self.summary_open = not self.summary_open
            case _:
                assert_never(command)
        return None

    def _cancel(self) -> Reply:
        """Close whatever is open, or else abandon the action under way."""
        if self.question or self._look or self._menu or self.offer.narrowed:
            self.put_away()
        elif self._public.result:
            self.summary_open = False
        elif self.deciding and not self.free_to_act:
            return AbandonAction()
        return None

    def _play(self, move: Move) -> Reply:
        if isinstance(move, Done) and Pay() in self.offer.moves:  # the key that finishes a step finishes a payment
            move = Pay()
        # These have no gesture, and giving up is not among the legal moves that bots are offered.
        secret = isinstance(move, HideSphere) and move in self.briefing.moves
        giving_up = isinstance(move, Resign | AgreeStalemate) and self.free_to_act
        is_by_hand = isinstance(move, ByHand) and self.deciding and not engine.refusal(self._public, move)
        if secret or giving_up or is_by_hand or move in self.offer.moves:
            return self._choose([(move,)])
        if isinstance(move, EndTurn | Fundraise | Done) and self.deciding and not (self.free_to_act or self.sheet):
            return intents.unfinished(self._public, self.briefing.names, self.offer)
        revision = next((revision for revision in self.offer.revisions if revision.move == move), None)
        return self._revise(revision) if revision else None

    def _begin_by_hand(self, begun: Begin) -> None:
        if self.free_to_act and cards_in_words(self._public, self.briefing.seat):
            self.put_away()
            if isinstance(choice := next_choice(self._public, begun), Sheet):
                self._menu = choice
            else:
                self._narrow([(move,) for move in choice])

    def _revise(self, revision: Revision) -> Reply:
        order = GoBack(revision.rewind, (revision.move,))
        if objection := self._turned_down((revision.move,)):
            return objection
        if sheet := needless_sale(revision.position, revision.move):
            self.ask(sheet, order)
            return None
        return order

    def _narrow(self, lines: list[Line]) -> None:
        if lines:
            self.offer = Offer.of(self._public, lines, narrowed=True)

    def _choose(self, lines: list[Line]) -> Reply:
        if len(lines) > 1:
            self._narrow(lines)
            return None
        (line,) = lines
        if objection := self._turned_down(line):
            self.put_away()
            return objection
        with naming(*line):
            seen = self._public if self.shared else self.briefing.seen
            is_advised = self._advised()[: len(line)] == line
            sheet = self._guard(line) or (None if is_advised else confirmation(seen, self.briefing.names, line))
        if sheet:
            self.ask(sheet, MakeMoves(line))
            return None
        return MakeMoves(line)

    def _turned_down(self, line: Line) -> Objection | None:
        return self._gate(line) if self._gate else None
