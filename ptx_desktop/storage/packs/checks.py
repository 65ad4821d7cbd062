"""What a pack's entries must satisfy beyond their types: the rules' demands on components (B)."""

import re
from collections import Counter
from collections.abc import Hashable
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Final

from ptx_desktop.bundled import icon_codes
from ptx_desktop.rules.components import PLAYER_COLOURS, SPHERES, UNEMPLOYMENT, slug
from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.entries import STARTING_CUBES, CheckedEntry
from ptx_desktop.storage.packs.phrases import PackNames, parse_ability, parse_impact, reads_as_impact
from ptx_desktop.storage.packs.words import WORK, spaced

TIPPING_POINTS: Final = 4
_GAME_END: Final = GameEnd()


def check_boards(boards: list[CheckedEntry], faults: list[Fault]) -> None:
    """One board for each colour, each with the starting cubes (C1)."""
    _refuse_repeats(boards, "colour")
    if all(board.has("colour") for board in boards):
        missing = [c for c in PLAYER_COLOURS if all(board.fields["colour"] != c for board in boards)]
        faults += [Fault("missing-board", colour, table="board") for colour in missing]
    for board in boards:
        if board.has("capital", "wealth", "debt"):
            total = board.fields["capital"] + board.fields["wealth"] + board.fields["debt"]
            if total != STARTING_CUBES:
                board.fault("capital", "cube-total", str(total), STARTING_CUBES)


def check_names(problems: list[CheckedEntry], spaces: list[CheckedEntry]) -> None:
    """Moves and impacts name problems and spaces, so each name must mean one thing."""
    taken = set()
    for entry in [*problems, *spaces]:
        if not entry.has("name"):
            continue
        name = entry.fields["name"]
        key = slug(name)
        if (
            key in ("", UNEMPLOYMENT, *SPHERES)
            or "or" in key.split("-")
            or (entry.place.table == "problem" and reads_as_impact(spaced(key)))
        ):
            entry.fault("name", "reserved-name", name)
        elif key in taken:
            entry.fault("name", "repeated", name)
        taken.add(key)


def check_placards(spaces: list[CheckedEntry], faults: list[Fault]) -> None:
    """Tiers have room, and arrows lead down one tier from a side of their own type (B4)."""
    filled: Counter[tuple[str, str]] = Counter()
    for space in spaces:
        if space.has("sphere", "tier"):
            tier = space.fields["sphere"], space.fields["tier"]
            filled[tier] += 1
            if filled[tier] > limits.SPACES_IN_TIER:
                space.fault("tier", "crowded-tier", limit=limits.SPACES_IN_TIER)
            _check_arrows(space, spaces)
    for sphere in SPHERES:
        own = [space for space in spaces if space.fields.get("sphere", sphere) == sphere]
        if not any(space.fields.get("thinker_to") or "thinker_to" in space.failed for space in own):
            faults.append(Fault("no-thinker-arrow", spaced(sphere), table="space"))
        if not any(space.fields.get("maker_to") or "maker_to" in space.failed for space in own):
            faults.append(Fault("no-maker-arrow", spaced(sphere), table="space"))


def _check_arrows(space: CheckedEntry, spaces: list[CheckedEntry]) -> None:
    sphere = space.fields["sphere"]
    targets = [UNEMPLOYMENT]
    if space.fields["tier"] == "top":
        # A space whose own place is at fault gets the benefit of the doubt.
        targets = [
            other.fields["name"]
            for other in spaces
            if other.has("name")
            and other.fields.get("sphere", sphere) == sphere
            and other.fields.get("tier", "middle") == "middle"
        ]
    for work in WORK.synonyms:
        field = f"{work}_to"
        if space.fields.get(field) and space.fields.get("side", work) not in (work, "dual"):
            space.fault(field, "arrow-side", space.fields["side"])
        seen = set()
        for name in space.fields.get(field, ()):
            if slug(name) not in map(slug, targets):
                space.refuse(field, Fault("arrow-target", name, choices=tuple(targets)))
            elif slug(name) in seen:
                space.fault(field, "repeated", name)
            seen.add(slug(name))


def check_card(card: CheckedEntry, names: PackNames) -> None:
    """Read a card's phrases, and see that its face is one that its kind may have (B3)."""
    card.parse("impacts", partial(parse_impact, names=names))
    card.parse("ability", parse_ability)
    card.parse("emblem", _icon_name)
    card.parse("picture", bare_file_name)
    squares = len(card.fields.get("white_heat", ())) + len(card.fields.get("black_heat", ()))
    if squares > limits.HEAT:
        card.fault("black_heat", "too-much-heat", str(squares), limits.HEAT)
    if "kind" not in card.failed:
        _check_face(card, card.fields.get("kind", "idea"))


def check_deck(cards: list[CheckedEntry], faults: list[Fault], *, fill: bool) -> None:
    """Each card has its own number, and the deck has the cards that end a game (B3), or room to `fill` them in."""
    _refuse_repeats(cards, "number")
    if not any("kind" in card.failed for card in cards):
        kinds = Counter(card.fields.get("kind") for card in cards)
        if fill:
            kinds |= Counter({"tipping-point": TIPPING_POINTS, "plurality": 1})
            if kinds.total() > limits.CARDS:
                faults.append(Fault("too-many-cards", limit=limits.CARDS, table="card"))
        if (found := kinds["tipping-point"]) != TIPPING_POINTS:
            faults.append(Fault("tipping-point-count", str(found), limit=TIPPING_POINTS, table="card"))
        if (found := kinds["plurality"]) != 1:
            faults.append(Fault("plurality-count", str(found), limit=1, table="card"))


def _check_face(card: CheckedEntry, kind: str) -> None:
    impacts = card.fields.get("impacts", [])
    icons = [icon for entry in impacts for icon in entry]
    if kind == "idea":
        if _GAME_END in icons:
            card.fault("impacts", "idea-ends-game")
    elif "impacts" not in card.failed and (impacts[-1:] != [(_GAME_END,)] or icons.count(_GAME_END) > 1):
        card.fault("impacts", "game-end-last")
    if kind == "plurality":
        for field in ("colours", "surge", "ability"):
            if card.fields.get(field):
                card.fault(field, "not-on-plurality")
        if len(icons) > len(impacts) or any(not isinstance(icon, NuclearExchange | GameEnd) for icon in icons):
            card.fault("impacts", "not-on-plurality")
    elif "colours" not in card.failed and len(card.fields.get("colours", ())) != 2:
        card.fault("colours", "two-colours")


def _refuse_repeats(entries: list[CheckedEntry], field: str) -> None:
    seen: set[Hashable] = set()
    for entry in entries:
        if entry.has(field):
            if entry.fields[field] in seen:
                entry.fault(field, "repeated", str(entry.fields[field]))
            seen.add(entry.fields[field])


@cache
def _icons_by_initial() -> dict[str, list[str]]:
    """There are too many icons to compare a misspelling with them all."""
    return {initial: list(names) for initial, names in groupby(sorted(icon_codes()), itemgetter(0))}


def _icon_name(text: str) -> str:
    if slug(text) not in icon_codes():
        raise StorageError(Fault("unknown-icon", text, near=_icons_by_initial().get(slug(text)[:1], ())))
    return slug(text)


def is_device_name(name: str) -> bool:
    """Whether Windows takes this file name for a device, whatever the folder."""
    return bool(re.match(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", name, re.IGNORECASE))


def bare_file_name(text: str) -> str:
    """A file name that cannot lead out of its folder on any system."""
    if re.search(r'[/\\:*?"<>|]|^\.|\.$', text) or is_device_name(text):
        raise StorageError(Fault("bad-file-name", text))
    return text
