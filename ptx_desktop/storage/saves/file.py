"""Save files. Play resumes from the saved position; the moves are replayed only so that they can be undone."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import Field

from ptx_desktop.match.branch import position_at
from ptx_desktop.match.match import Entry, Match, Seat
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.state import State
from ptx_desktop.storage import documents
from ptx_desktop.storage.documents import MOVES, encode
from ptx_desktop.storage.faults import Fault, StorageError, about, within
from ptx_desktop.storage.files import read_bytes
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.saves.history import EntryShape, entry_from, entry_to_data, move_from_text
from ptx_desktop.storage.saves.lineage import is_earlier_save
from ptx_desktop.storage.saves.position import SavedOptions, position_from_data, position_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import KEYS, Bot, Keyed, Number, Owner, Shape, Tally, Text, spelt, word
from ptx_desktop.storage.saves.short_form import ShortShape, embedded_pack, match_from_short_form
from ptx_desktop.storage.saves.soundness import check, play_out
from ptx_desktop.storage.saves.summary import FORMAT, GAME, refuse_newer_format, summary_data
from ptx_desktop.storage.toml_text import parse_toml
from ptx_desktop.storage.validation import validated

_FULL_SAVE_ONLY: Final = frozenset({"summary", "start", "position", "history"})


class SeatShape(Shape):
    name: Text = ""
    bot: Bot | None = None


class ResumedShape(Shape):
    after: Number
    position: Any


class SaveShape(Shape):
    """A field that `Match` has under the same name needs no other code to be read and written."""

    game: Text
    format: Annotated[int, Field(ge=1)]
    id: Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
    summary: Any = None
    options: SavedOptions
    seats: Keyed[Owner, SeatShape] = Field(default_factory=dict)
    seed: int | None = None
    strict: bool = False
    rewinds: Tally = 0
    hints: Tally = 0
    notes: Keyed[Text, Text] = Field(default_factory=dict)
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
        lines = {name: encode(value) for name, value in _head(match).items()}
        lines |= {"history": b"[%s\n ]" % moves, "pack": self._pack[1]}
        return b"{\n%s\n}\n" % b",\n".join(b' "%s": %s' % (name.encode(), value) for name, value in lines.items())


def _head(match: Match) -> dict[str, Any]:
    """A save without its history and pack. It is read back, so that what could not be opened is never written."""
    state = match.state
    seats = zip(state.players, match.seats, strict=True)
    head = SaveShape.of(
        match,
        game=GAME,
        format=FORMAT,
        summary=summary_data(match),
        options=state.options,
        seats={player.colour: SeatShape.of(seat) for player, seat in seats},
        position=position_to_data(state),
        start=position_to_data(match.start),
        resumed=_earliest_known(match) if match.resumed else None,
        played=match.cursor,
        history=[],
        pack=None,
    ).model_dump(warnings=False)
    save = validated(SaveShape, head)
    with within("position"):
        check(position_from_data(save.position, References(state.pack, state.options, save.played)))
    return head


def _earliest_known(match: Match) -> ResumedShape:
    after = sum(entry.before is None for entry in match.played)
    known = position_at(match, after)
    assert known
    return ResumedShape(after=after, position=position_to_data(known))


def save_match(match: Match, path: Path) -> Path | None:
    """Any file at `path` but an earlier save of this game is kept beside it, and its new path is returned."""
    with about(path):
        return documents.write_json(path, SaveWriter().content(match), keep_old=not is_earlier_save(path, match))


def load_match(path: Path) -> Match:
    """Open a save or a hand-written position (JSON, or TOML if the name says so), or raise a `StorageError`."""
    with about(path):
        content = read_bytes(path, documents.BYTES)
        toml = path.suffix.lower() == ".toml" and not content.startswith(b"{")  # a save may bear any name
        data = parse_toml(content) if toml else documents.parse_table(content)
        refuse_newer_format(data)
        telling = (_FULL_SAVE_ONLY | ShortShape.model_fields.keys()) - {"game", "format"}
        if len(data) > KEYS or telling.isdisjoint(spelt(data)):
            raise StorageError(Fault("not-a-save"))
        return match_from_data(data)


def match_from_data(data: object) -> Match:
    """The match in a full save or in the short form of a position, or a `StorageError`."""
    if not isinstance(data, dict) or word(data.get("game", GAME)) != word(GAME):
        raise StorageError(Fault("not-a-save"))
    refuse_newer_format(data)
    if isinstance(history := data.get("history"), list) and len(history) > MOVES:
        raise StorageError(Fault("too-many-moves", limit=MOVES))
    documents.check_depth(data)
    return match_from_short_form(data) if _FULL_SAVE_ONLY.isdisjoint(data) else _full(validated(SaveShape, data))


def _full(save: SaveShape) -> Match:
    names = References(embedded_pack(save.pack), save.options)
    if save.played > len(save.history):
        raise StorageError(Fault("too-high", str(save.played), field="played", limit=len(save.history)))
    at_position = replace(names, moves=save.played)
    with within("position"):
        state = position_from_data(save.position, at_position)
        check(state)  # its steps need no trial if the moves turn out to lead to it
    with within("start"):
        start = _playable(save.start, names)
    alike = {field.name: getattr(save, field.name) for field in fields(Match) if field.name in SaveShape.model_fields}
    alike.update(seats=_seats(save, names), start=start)
    match = Match(state=start, **alike)

    if save.resumed and save.resumed.after <= save.played:
        with within("resumed", "position"):
            known = _playable(save.resumed.position, replace(names, moves=save.resumed.after))
        match = _resumed(match, known, save.history[: save.resumed.after], names)
    _replay(match, save.history[match.cursor : save.played])
    # Saves of earlier versions list fewer abilities as `used`.
    if match.cursor < save.played or replace(match.state, used=state.used) != state:
        with within("position"):
            play_out(state, at_position)
        match = _resumed(match, state, save.history[: save.played], names)
    state = match.state
    _replay(match, save.history[save.played :])
    return replace(match, state=state, cursor=save.played)


def _playable(data: object, names: References) -> State:
    state = position_from_data(data, names)
    play_out(state, names)
    return state


def _seats(save: SaveShape, names: References) -> tuple[Seat, ...]:
    with within("seats"):
        seats = {names.seat(colour): Seat(**dict(seat)) for colour, seat in save.seats.items()}
    return tuple(seats.get(index, Seat()) for index in range(len(names.colours)))


def _resumed(match: Match, state: State, history: list[EntryShape], names: References) -> Match:
    """The match that goes on from `state`, with the moves before it kept to be read."""
    entries = []
    for index, shape in enumerate(history):
        with within("history", index):
            entries.append(entry_from(shape, names))
    return replace(match, start=match.start if history else state, state=state, entries=entries, cursor=len(entries))


def _replay(match: Match, history: list[EntryShape]) -> None:
    """Play recorded moves for as long as they are legal."""
    for shape in history:
        try:
            match.play(move_from_text(shape.move), shape.automatic)
        except (StorageError, IllegalMoveError):
            return
