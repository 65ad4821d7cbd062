"""Save files. Play resumes from the saved position; the moves are replayed only so that they can be undone."""

from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

from pydantic import Field

from ptx_desktop.match.branch import position_at
from ptx_desktop.match.match import Entry, Match, Seat
from ptx_desktop.rules.by_hand import ByHand
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.setup import is_dealt_from
from ptx_desktop.rules.state import State
from ptx_desktop.storage import documents
from ptx_desktop.storage.challenges.file import is_challenge, match_from_challenge
from ptx_desktop.storage.documents import MOVES, encode
from ptx_desktop.storage.faults import Fault, StorageError, about, refuse_newer_format, within
from ptx_desktop.storage.files import read_bytes
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.saves.history import SavedEntry, read_history
from ptx_desktop.storage.saves.options import SavedOptions
from ptx_desktop.storage.saves.position import position_from_data, position_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import KEYS, BotLevel, CappedCount, Keyed, Number, Owner, Shape, Text, spelt, word
from ptx_desktop.storage.saves.short_form import ShortShape, embedded_pack, match_from_short_form
from ptx_desktop.storage.saves.soundness import check, play_out
from ptx_desktop.storage.saves.summary import BOOK_FORMAT, FORMAT, GAME, summary_data
from ptx_desktop.storage.toml_text import parse_toml
from ptx_desktop.storage.validation import dumped, validated

_FULL_SAVE_ONLY: Final = frozenset({"summary", "start", "position", "history"})
_CHANGED_BY_PLAY: Final = frozenset(
    {"id", "summary", "rewinds", "hints", "notes", "position", "resumed", "played", "history"}
)


class SeatShape(Shape):
    name: Text = ""
    bot: BotLevel | None = None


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
    rewinds: CappedCount = 0
    hints: CappedCount = 0
    notes: Keyed[Text, Text] = Field(default_factory=dict)
    position: Any
    start: Any
    resumed: ResumedShape | None = None
    played: Number
    history: Annotated[list[Keyed[Text, Any]], Field(max_length=MOVES, fail_fast=True)]
    pack: Any


class _Encoded(NamedTuple):
    source: object  # holding it keeps its `id` from being used again
    text: bytes


class SaveWriter:
    """Makes the bytes of saves. It remembers the last one, so that saving after a move encodes only that move."""

    def __init__(self) -> None:
        self._encoded: dict[int, _Encoded] = {}  # the pack and each entry, by `id`

    def content(self, match: Match) -> bytes:
        """JSON with one field or move to a line."""
        if len(match.entries) > MOVES:
            raise StorageError(Fault("too-many-moves", limit=MOVES))
        pack = match.state.pack
        names, earlier = References(pack, match.state.options), self._encoded
        self._encoded = {
            id(entry): earlier.get(id(entry)) or _Encoded(entry, encode(dumped(SavedEntry, entry, names)))
            for entry in match.entries
        }
        self._encoded[id(pack)] = earlier.get(id(pack)) or _Encoded(pack, encode(pack_to_data(pack)))
        moves = b",".join(b"\n  " + self._encoded[id(entry)].text for entry in match.entries)
        lines = {name: encode(value) for name, value in _head(match).items()}
        lines |= {"history": b"[%s\n ]" % moves, "pack": self._encoded[id(pack)].text}
        return b"{\n%s\n}\n" % b",\n".join(b' "%s": %s' % (name.encode(), value) for name, value in lines.items())


def _head(match: Match) -> dict[str, Any]:
    """A save without its history and pack. It is read back, so that what could not be opened is never written."""
    state = match.state
    seats = zip(state.players, match.seats, strict=True)
    head = SaveShape.of(
        match,
        game=GAME,
        format=BOOK_FORMAT if state.options.by_the_book and not _has_moves_by_hand(match) else FORMAT,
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


def _has_moves_by_hand(match: Match) -> bool:
    begins_adjusted = any(player.by_hand for player in match.start.players)
    return begins_adjusted or any(isinstance(entry.move, ByHand) for entry in match.entries)


def _earliest_known(match: Match) -> ResumedShape:
    after = len([entry for entry in match.played if entry.before is None])
    known = position_at(match, after)
    assert known
    return ResumedShape(after=after, position=position_to_data(known))


def save_match(match: Match, path: Path) -> Path | None:
    """Any file at `path` but an earlier save of this game is kept beside it, and its new path is returned."""
    with about(path):
        return documents.write_json(path, SaveWriter().content(match), keep_old=not is_earlier_save(path, match))


def is_earlier_save(path: Path, match: Match) -> bool:
    """Whether the file is a save of this game that holds nothing which the match lacks.

    Opening a position or dealing from a seed makes a new id each time, so a save that differs only in its id counts.
    """
    try:
        save = documents.read_table(path)
        as_far = len(save["history"]) == len(match.entries) and save["played"] == match.cursor
        if not ((save["id"] == match.id or as_far) and _leads_to(save, match)):
            return False
        own = _head(match) | {"pack": pack_to_data(match.state.pack)}
        same_setup = all(save[name] == own[name] for name in save.keys() - _CHANGED_BY_PLAY)
        return same_setup and save["notes"].items() <= match.notes.items()
    except (StorageError, AttributeError, LookupError, TypeError):  # it is some other kind of file
        return False


def _leads_to(save: dict[str, Any], match: Match) -> bool:
    """Moves that could be redone count, and so does a position that was edited by hand."""
    moves = [entry["move"] for entry in save["history"]]
    if moves != [move_text(entry.move) for entry in match.entries[: len(moves)]]:
        return False
    if save["hints"] > match.hints or save["rewinds"] > match.rewinds:
        return False
    if save["played"] == len(match.entries) > match.cursor:
        return True  # the match has undone its way back from there, and no longer holds that position
    position = match.state if save["played"] == match.cursor else match.entries[save["played"]].before
    if position is None:
        return False
    current = position_to_data(position)
    return bool(save["position"] | {"used": current["used"]} == current)  # earlier versions list fewer as `used`


def load_match(path: Path) -> Match:
    """Open a save, a challenge or a position (JSON, or TOML if the name says so), or raise a `StorageError`."""
    with about(path):
        content = read_bytes(path, documents.BYTES)
        toml = path.suffix.lower() == ".toml" and not content.startswith(b"{")  # a save may bear any name
        data = parse_toml(content) if toml else documents.parse_table(content)
        if is_challenge(data):
            documents.check_depth(data)
            return match_from_challenge(data)
        refuse_newer_format(data, FORMAT)
        telling = (_FULL_SAVE_ONLY | ShortShape.model_fields.keys()) - {"game", "format"}
        if len(data) > KEYS or telling.isdisjoint(spelt(data)):
            raise StorageError(Fault("not-a-save"))
        return match_from_data(data)


def match_from_data(data: object) -> Match:
    """The match in a full save or in the short form of a position, or a `StorageError`."""
    if not isinstance(data, dict) or word(data.get("game", GAME)) != word(GAME):
        raise StorageError(Fault("not-a-save"))
    refuse_newer_format(data, FORMAT)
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
        start = position_from_data(save.start, names)
        if not is_dealt_from(start, save.seed):  # the rules' own deal needs no trial
            play_out(start, names)
    alike = {field.name: getattr(save, field.name) for field in fields(Match) if field.name in SaveShape.model_fields}
    alike.update(seats=_seats(save, names), start=start)
    match = Match(state=start, **alike)

    # Replaying makes the events afresh, so those in the file are read only for moves that no longer replay.
    moves = read_history([entry | {"events": []} for entry in save.history], names)
    if save.resumed and save.resumed.after <= save.played:
        with within("resumed", "position"):
            at_resuming = replace(names, moves=save.resumed.after)
            known = position_from_data(save.resumed.position, at_resuming)
            play_out(known, at_resuming)
        match = _resumed(match, known, read_history(save.history[: save.resumed.after], names))
    _replay(match, moves[match.cursor : save.played])
    # Saves of earlier versions list fewer abilities as `used`.
    if match.cursor < save.played or replace(match.state, used=state.used) != state:
        with within("position"):
            play_out(state, at_position)
        match = _resumed(match, state, read_history(save.history[: save.played], names))
    state = match.state
    _replay(match, moves[save.played :])
    return replace(match, state=state, cursor=save.played)


def _seats(save: SaveShape, names: References) -> tuple[Seat, ...]:
    with within("seats"):
        seats = {names.seat(colour): Seat(**dict(seat)) for colour, seat in save.seats.items()}
    return tuple(seats.get(index, Seat()) for index in range(len(names.colours)))


def _resumed(match: Match, state: State, entries: list[Entry]) -> Match:
    """The match that goes on from `state`, with the moves before it kept to be read."""
    return replace(match, start=match.start if entries else state, state=state, entries=entries, cursor=len(entries))


def _replay(match: Match, entries: list[Entry]) -> None:
    """Play recorded moves for as long as they are legal."""
    with suppress(IllegalMoveError):
        for entry in entries:
            match.play(entry.move, entry.automatic)
