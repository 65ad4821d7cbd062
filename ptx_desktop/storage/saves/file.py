"""Save files. Play resumes from the saved position; the moves are replayed only so that they can be undone."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import Field

from ptx_desktop.match.match import Entry, Match, Seat
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.rules.state import State
from ptx_desktop.storage import documents
from ptx_desktop.storage.documents import MOVES, encode
from ptx_desktop.storage.faults import Fault, StorageError, about, within
from ptx_desktop.storage.files import read_bytes
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.saves.history import EntryShape, entry_from, entry_to_data, move_from_text
from ptx_desktop.storage.saves.lineage import is_earlier_save
from ptx_desktop.storage.saves.pending import play_out
from ptx_desktop.storage.saves.position import options_from, position_from_data, position_to_data, read_position
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import (
    KEYS,
    Bot,
    FewKeys,
    Number,
    OptionsShape,
    Owner,
    Shape,
    Text,
    validated,
    word,
)
from ptx_desktop.storage.saves.short_form import ShortShape, match_from_short_form
from ptx_desktop.storage.saves.summary import FORMAT, GAME, refuse_newer_format, summary_data
from ptx_desktop.storage.toml_text import parse_toml

_FULL_SAVE_ONLY: Final = frozenset({"summary", "start", "position", "history"})


class SeatShape(Shape):
    name: Text = ""
    bot: Bot | None = None


class ResumedShape(Shape):
    after: Number
    position: Any


class SaveShape(Shape):
    game: Text
    format: Annotated[int, Field(ge=1)]
    id: Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
    summary: Any = None
    options: OptionsShape
    seats: Annotated[dict[Owner, SeatShape], FewKeys] = Field(default_factory=dict)
    seed: int | None = None
    strict: bool = False
    rewinds: Number = 0
    hints: Number = 0
    notes: Annotated[dict[Text, Text], FewKeys] = Field(default_factory=dict)
    position: Any
    start: Any
    resumed: ResumedShape | None = None
    played: Number
    history: Annotated[list[EntryShape], Field(max_length=MOVES, fail_fast=True)]
    pack: Any


class SaveWriter:
    """Makes the bytes of saves. It remembers the last one, so that saving after a move encodes only that move."""

    def __init__(self) -> None:
        self._pack: tuple[Pack, bytes] | None = None
        self._lines: dict[int, tuple[Entry, bytes]] = {}  # by identity, which holding the entry keeps unique

    def write(self, match: Match, path: Path) -> Path | None:
        """Any file at `path` but an earlier save of this game is kept beside it, and its new path is returned."""
        with about(path):
            return documents.write_json(path, self.content(match), keep_old=not is_earlier_save(path, match))

    def overwrite(self, match: Match, path: Path) -> None:
        """For a file that is the caller's own to replace."""
        with about(path):
            documents.write_json(path, self.content(match))

    def content(self, match: Match) -> bytes:
        """JSON with one field or move to a line."""
        if len(match.entries) > MOVES:
            raise StorageError(Fault("too-many-moves", limit=MOVES))
        pack, colours = match.state.pack, [player.colour for player in match.state.players]
        if self._pack is None or self._pack[0] is not pack:
            self._pack = (pack, encode(pack_to_data(pack)))
        self._lines = {
            id(entry): self._lines.get(id(entry)) or (entry, encode(entry_to_data(entry, colours)))
            for entry in match.entries
        }
        moves = b",".join(b"\n  " + self._lines[id(entry)][1] for entry in match.entries)
        fields = {name: encode(value) for name, value in _head(match).items()}
        fields |= {"history": b"[%s\n ]" % moves, "pack": self._pack[1]}
        return b"{\n%s\n}\n" % b",\n".join(b' "%s": %s' % (name.encode(), value) for name, value in fields.items())


def _head(match: Match) -> dict[str, Any]:
    state = match.state
    resumed = None
    if match.resumed:
        after = sum(entry.before is None for entry in match.entries[: match.cursor])
        known = match.entries[after].before if after < match.cursor else state
        assert known
        resumed = {"after": after, "position": position_to_data(known)}
    return {
        "game": GAME,
        "format": FORMAT,
        "id": match.id,
        "summary": summary_data(match),
        "options": asdict(state.options),
        "seats": {player.colour: seat._asdict() for player, seat in zip(state.players, match.seats, strict=True)},
        "seed": match.seed,
        "strict": match.strict,
        "rewinds": match.rewinds,
        "hints": match.hints,
        "notes": match.notes,
        "position": position_to_data(state),
        "start": position_to_data(match.start),
        "resumed": resumed,
        "played": match.cursor,
    }


def save_match(match: Match, path: Path) -> Path | None:
    """Write one save, as `SaveWriter.write` does."""
    return SaveWriter().write(match, path)


def load_match(path: Path) -> Match:
    """Open a save or a hand-written position (JSON, or TOML if the name says so), or raise a `StorageError`."""
    path = Path(path)
    with about(path):
        content = read_bytes(path, documents.BYTES)
        toml = path.suffix.lower() == ".toml" and not content.startswith(b"{")  # a save may bear any name
        data = parse_toml(content, "") if toml else documents.parse_table(content)
        refuse_newer_format(data)
        telling = (_FULL_SAVE_ONLY | ShortShape.model_fields.keys()) - {"game", "format"}
        if len(data) > KEYS or not any(str(word(key)).replace("-", "_") in telling for key in data):
            raise StorageError(Fault("not-a-save"))
        return match_from_data(data)


def match_from_data(data: object) -> Match:
    """The match in a full save or in the short form of a position, or a `StorageError`."""
    if not isinstance(data, dict) or word(data.get("game", GAME)) != word(GAME):
        raise StorageError(Fault("not-a-save"))
    refuse_newer_format(data)
    if isinstance(history := data.get("history"), list) and len(history) > MOVES:
        raise StorageError(Fault("too-many-moves", limit=MOVES))
    documents.check_size(data)
    return match_from_short_form(data) if _FULL_SAVE_ONLY.isdisjoint(data) else _full(validated(SaveShape, data))


def _full(save: SaveShape) -> Match:
    try:
        pack = pack_from_data(save.pack)
    except StorageError as error:
        raise StorageError(Fault("bad-pack", causes=error.faults)) from None
    options = options_from(save.options)
    names = References(pack, seat_colours(options))
    if save.played > len(save.history):
        raise StorageError(Fault("too-high", str(save.played), field="played", limit=len(save.history)))
    with within("position"):
        state = read_position(save.position, pack, options)
    with within("start"):
        start = position_from_data(save.start, pack, options)
    seats = [Seat()] * len(names.colours)
    with within("seats"):
        for colour, seat in save.seats.items():
            seats[names.seat(colour)] = Seat(seat.name, seat.bot)
    match = Match(tuple(seats), start, start, save.seed, save.strict, [], 0, save.rewinds, save.hints, save.id)
    match.notes = dict(save.notes)

    if save.resumed and save.resumed.after <= save.played:
        with within("resumed", "position"):
            known = position_from_data(save.resumed.position, pack, options)
        _resume(match, known, save.history[: save.resumed.after], names)
    _replay(match, save.history[match.cursor : save.played])
    # Saves of earlier versions list fewer abilities as `used`.
    if match.cursor < save.played or replace(match.state, used=state.used) != state:
        with within("position"):
            play_out(state)
        _resume(match, state, save.history[: save.played], names)
    state = match.state
    _replay(match, save.history[save.played :])
    match.state, match.cursor = state, save.played
    return match


def _resume(match: Match, state: State, history: list[EntryShape], names: References) -> None:
    """Go on from `state`, keeping the moves before it to be read."""
    match.entries = []
    for index, shape in enumerate(history):
        with within("history", index):
            match.entries.append(entry_from(shape, names))
    match.state, match.cursor = state, len(history)
    if not history:
        match.start = state


def _replay(match: Match, history: list[EntryShape]) -> None:
    """Play recorded moves for as long as they are legal."""
    for shape in history:
        try:
            match.play(move_from_text(shape.move), shape.automatic)
        except (StorageError, IllegalMoveError):
            return
