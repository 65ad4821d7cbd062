"""A game in progress, with its history."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from uuid import uuid4

from ptx_desktop.rules import engine
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options, State


@contextmanager
def naming(*moves: Move) -> Iterator[None]:
    """An error inside names the moves that were being played, so that a report can replay them."""
    try:
        yield
    except Exception as fault:
        fault.add_note(f"While playing: {', '.join(map(move_text, moves))}")
        raise


class Seat(NamedTuple):
    """Who sits in a seat. Without a `name` it goes by its finance board's title; `bot` is a bot's level."""

    name: str = ""
    bot: str | None = None


class Frame(NamedTuple):
    """An event, and the position just after it."""

    event: Event
    state: State


class Entry(NamedTuple):
    """A move made. An `automatic` one was not a step of a person's own: a bot's, or part of the gesture before.

    `before` is the position it was played in, or None for a move from a save that no longer replays.
    """

    seat: int
    move: Move
    events: tuple[Event, ...]
    automatic: bool
    before: State | None

    @property
    def reveals(self) -> bool:
        """Whether something hidden came to light."""
        return any(event.reveals for event in self.events)

    def frames(self) -> list[Frame]:
        """The move an event at a time, for showing it. Each frame costs a copy of the position."""
        assert self.before
        state = self.before.copy()
        frames: list[Frame] = []
        engine.apply(state, self.move, lambda event: frames.append(Frame(event, state.copy())))
        return frames


class Rewind(NamedTuple):
    """A way back to the position before entry number `cursor`, and what makes it more than a change of mind."""

    cursor: int
    reveals: bool  # past something that came to light
    other_seat: int | None  # into this other person's turn

    @property
    def sensitive(self) -> bool:
        return self.reveals or self.other_seat is not None


@dataclass
class Match:
    """Positions held here are never changed in place, so they may be shared freely."""

    seats: tuple[Seat, ...]  # one for each player, Exoglobals included
    start: State
    state: State
    seed: int | None = None
    strict: bool = False  # forbids sensitive rewinds
    entries: list[Entry] = field(default_factory=list)  # undone ones follow `cursor`
    cursor: int = 0
    rewinds: int = 0  # sensitive ones made
    hints: int = 0
    id: str = field(default_factory=lambda: uuid4().hex)
    notes: dict[str, str] = field(default_factory=dict)  # saved with the game, for whoever needs them

    @classmethod
    def begin(
        cls, start: State, seats: tuple[Seat, ...] = (), seed: int | None = None, strict: bool = False
    ) -> "Match":
        """A match from any position. Seats not given are unnamed people, or Exoglobals."""
        others = [Seat()] * (len(start.players) - len(seats))
        return cls((*seats, *others), start, start, seed, strict)

    @classmethod
    def new(
        cls, pack: Pack, options: Options, seed: int, seats: tuple[Seat, ...] = (), strict: bool = False
    ) -> "Match":
        return cls.begin(new_game(pack, options, seed), seats, seed, strict)

    @property
    def played(self) -> list[Entry]:
        return self.entries[: self.cursor]

    @property
    def resumed(self) -> bool:
        """Whether play went on from a saved position, so that the moves before it can be read but not undone."""
        return bool(self.entries) and self.entries[0].before is None

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        players = self.state.players
        return [index for index, seat in enumerate(self.seats) if not (seat.bot or players[index].exoglobal)]

    @property
    def shared(self) -> bool:
        """Whether the people at the screen have secrets from each other, as partners have not."""
        return len(self.people) > 1 and not self.state.options.team

    def confidant(self, seat: int) -> int | None:
        """The seat, if what it knows may be left on show."""
        return seat if self.people and not self.shared else None

    @property
    def decided(self) -> bool:
        """Whether the game is over for the people in it: it has ended, or only bots have not resigned."""
        resigned = [self.state.players[seat].resigned for seat in self.people]
        return self.state.result is not None or (bool(resigned) and all(resigned))

    def play(self, move: Move, automatic: bool = False) -> Entry:
        """Play a move, dropping any undone ones, or raise `IllegalMoveError` and change nothing."""
        entry = self._advance(move, automatic)
        del self.entries[self.cursor :]
        return entry

    def count_hint(self) -> None:
        self.hints += 1

    def snapshot(self) -> "Match":
        """A copy that later moves leave alone, for another thread to read."""
        return replace(self, entries=self.entries.copy(), notes=self.notes.copy())

    def way_back(self, index: int) -> Rewind | None:
        """What going back to before an entry would involve, or None if that position is not known."""
        undone = self.entries[index : self.cursor]
        if not undone or undone[0].before is None:
            return None
        people = self.people
        asker = self.state.to_move if self.state.to_move in people else undone[0].seat
        others = [entry.seat for entry in undone if entry.seat in people and entry.seat != asker]
        reveals = any(entry.reveals for entry in undone)
        return Rewind(index, reveals, others[0] if others else None)

    def last_step(self) -> Rewind | None:
        """Undo: back over a person's latest own step, and the automatic ones after it."""
        for index in reversed(range(self.cursor)):
            if not self.entries[index].automatic:
                return self.way_back(index)
        return None

    def allows(self, rewind: Rewind) -> bool:
        return not (self.strict and rewind.sensitive)

    def rewind(self, rewind: Rewind) -> None:
        before = self.entries[rewind.cursor].before
        if before is None or not self.allows(rewind):
            raise ValueError(rewind)
        self.state, self.cursor = before, rewind.cursor
        if rewind.sensitive:
            self.rewinds += 1

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.entries)

    def redo(self) -> list[Entry]:
        """Play again the next undone step, and the automatic ones after it."""
        redone: list[Entry] = []
        for undone in self.entries[self.cursor :]:
            if redone and not undone.automatic:
                break
            redone.append(self._advance(undone.move, undone.automatic))
        return redone

    def _advance(self, move: Move, automatic: bool) -> Entry:
        """Play a move, and put its entry in place of the next undone one."""
        before, seat = self.state, self.state.to_move
        if refusal := engine.refusal(before, move):
            raise IllegalMoveError(refusal)
        assert seat is not None
        state = before.copy()
        events: list[Event] = []
        with naming(move):
            engine.apply(state, move, events.append)
        entry = Entry(seat, move, tuple(events), automatic, before)
        self.entries[self.cursor : self.cursor + 1] = [entry]
        self.state = state
        self.cursor += 1
        return entry
