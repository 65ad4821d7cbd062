"""A challenge's file: its terms, and under `position` the short form of where it starts."""

from hashlib import sha256
from typing import Any, Final

from ptx_desktop.match.challenge import Challenge, standings
from ptx_desktop.match.match import Match
from ptx_desktop.storage.challenges.phrases import phrase_of
from ptx_desktop.storage.challenges.terms import note_challenge, read_terms, terms_to_data
from ptx_desktop.storage.documents import encode
from ptx_desktop.storage.faults import Fault, StorageError, refuse_newer_format, within
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.profile.stars import game_id_prefix
from ptx_desktop.storage.saves.options import options_to_data
from ptx_desktop.storage.saves.position import position_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import KEYS, spelt
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.storage.toml_text import parse_toml

FORMAT: Final = 1
_TELLING: Final = frozenset({"title", "goal", "stars"})
_ID_LETTERS: Final = 12


def is_challenge(data: dict[str, Any]) -> bool:
    return len(data) <= KEYS and not _TELLING.isdisjoint(spelt(data))


def terms_in(data: dict[str, Any]) -> dict[str, Any]:
    table = spelt(data)
    refuse_newer_format(table, FORMAT)
    return {key: value for key, value in table.items() if key not in ("format", "position")}


def match_from_challenge(data: dict[str, Any], challenge_id: str = "") -> Match:
    """A new try at it, or a `StorageError`. Without an id, it is known by its start and its conditions."""
    terms, position = terms_in(data), spelt(data).get("position")
    with within("position"):
        if not isinstance(position, dict):
            raise StorageError(Fault("missing" if position is None else "not-a-table"))
        laid = match_from_short_form(position)
        if len(laid.people) != 1:
            raise StorageError(Fault("one-challenger", field="players"))
        if laid.decided:
            raise StorageError(Fault("challenge-over"))
    match = Match.begin(laid.state, laid.seats, strict=laid.strict)
    challenge = read_terms(challenge_id, terms, References(match.state.pack, match.state.options))
    at_first = standings(challenge, match)
    if missed := next((one for one in (*at_first.goal, *at_first.stars) if one.status == "missed"), None):
        raise StorageError(Fault("out-of-reach", phrase_of(missed.condition)))
    if not challenge_id:
        essence = [challenge.goal, challenge.stars, _position(match)]
        challenge = challenge._replace(id=f"own-{sha256(encode(essence)).hexdigest()[:_ID_LETTERS]}")
    match.id = game_id_prefix(challenge.id) + match.id[:_ID_LETTERS]
    note_challenge(match, challenge)
    return match


def challenge_file(challenge: Challenge, match: Match) -> bytes:
    """It is read back, so what could not be opened is a `StorageError`. Any cards but the bundled ones go with it."""
    import tomlkit  # few games are made into challenges

    data = {"format": FORMAT} | terms_to_data(challenge) | {"position": _without_nulls(_position(match))}
    content = tomlkit.dumps(data).encode(errors="replace")
    match_from_challenge(parse_toml(content))
    return content


def _position(match: Match) -> dict[str, Any]:
    state = match.state
    position = options_to_data(state.options) | position_to_data(state)
    for player, seat in zip(position["players"].values(), match.seats, strict=True):
        player.update(name=seat.name or None, bot=seat.bot)
    return position if state.pack == bundled_pack() else position | {"pack": pack_to_data(state.pack)}


def _without_nulls(data: Any) -> Any:
    """TOML has none: a field is left out, and a gap or a bare square is a word."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    if isinstance(data, list | tuple):
        return ["empty" if item is None else _without_nulls(item) for item in data]
    return data
