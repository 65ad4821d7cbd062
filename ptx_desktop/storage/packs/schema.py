"""A pack as plain data: its TOML files merged into one table. Saves embed it and the editor edits it."""

import re
from dataclasses import asdict
from typing import Any, Final

from ptx_desktop.rules.abilities import Several
from ptx_desktop.rules.components import UNEMPLOYMENT, Arrow, Card, FinanceBoard, Pack, Problem, Space, slug
from ptx_desktop.storage.faults import Fault, PackTable, StorageError, refuse_newer_format
from ptx_desktop.storage.packs import checks, entries
from ptx_desktop.storage.packs.entries import FIRST_FORMAT, FORMAT, CheckedEntry, EntryFields
from ptx_desktop.storage.packs.phrases import PackNames, ability_phrase, impact_phrase
from ptx_desktop.storage.packs.words import WORK, spaced

_LANGUAGE: Final = re.compile(r"[a-z]{2,3}([_-][A-Za-z0-9]{2,8}){0,2}")


def pack_from_data(data: object) -> Pack:
    """Check plain data and build its pack, or raise a `StorageError` with every fault."""
    pack, faults = sketch_from_data(data)
    if faults:
        raise StorageError(*faults)
    return pack


def sketch_from_data(data: object) -> tuple[Pack, list[Fault]]:
    """The pack and its faults. With any fault the pack is only fit to be drawn.

    It then has a card for each entry, numbered by position from 1, without its unsound fields.
    """
    refuse_newer_format(data, FORMAT)
    faults: list[Fault] = []
    top = CheckedEntry.read(data, entries.PACK, faults)

    def table(name: PackTable, shape: EntryFields) -> list[CheckedEntry]:
        return [CheckedEntry.read(raw, shape, faults, name, at) for at, raw in enumerate(top.fields.get(name, ()))]

    boards, problems = table("board", entries.BOARD), table("problem", entries.PROBLEM)
    spaces, cards = table("space", entries.SPACE), table("card", entries.CARD)
    checks.check_names(problems, spaces)
    if top.has("board"):
        checks.check_boards(boards, faults)
    if top.has("space"):
        checks.check_placards(spaces, faults)
    names, fill = _names(problems, spaces), top.fields.get("fill", False)
    if top.has("card", "space") and "problem" not in top.failed:
        for card in cards:
            checks.check_card(card, names)
        checks.check_deck(cards, faults, fill=fill)
    else:
        cards = []
    translations = _translations(top.fields.get("translations", {}), faults)
    pack = Pack(
        name=top.fields.get("name", ""),
        cards=tuple(sketch_card(card, at) if faults else Card(**card.arguments()) for at, card in enumerate(cards, 1)),
        spaces=tuple(names.spaces.values()),
        problems=tuple(names.problems.values()),
        boards=tuple(FinanceBoard(**board.arguments()) for board in boards if board.has(*entries.BOARD.required)),
        translations=translations,
        fill=fill,
        borrowed=tuple(top.fields.get("borrowed", ())),
    )
    return pack, sorted(faults, key=lambda fault: (fault.table or "", fault.entry or 0))


def sketch_card(card: CheckedEntry, number: int) -> Card:
    """A checked entry as far as it is sound, under a number that no other card has."""
    fields = {"name": "", **card.arguments(), "number": number}
    if "colours" in card.failed or len(fields.get("colours", ())) != 2:
        fields["colours"] = ()
    return Card(**fields)


def _names(problems: list[CheckedEntry], spaces: list[CheckedEntry]) -> PackNames:
    """Every named problem and space. Unsound fields get stand-ins, so that cards are not blamed for them."""
    made_problems = [Problem(**{"sphere": "space", **p.arguments()}) for p in problems if p.has("name")]
    made_spaces = [
        Space(
            name=fields["name"],
            sphere=fields["sphere"],
            tier=fields.get("tier", "top"),
            kind=fields.get("kind", "barrier"),
            side=fields.get("side", "dual"),
            arrows=tuple(Arrow(work, slug(to)) for work in WORK.synonyms for to in fields.get(f"{work}_to", ())),
        )
        for fields in (space.fields for space in spaces if space.has("name", "sphere"))
    ]
    return PackNames({p.id: p for p in made_problems}, {s.id: s for s in made_spaces})


def _translations(raw: dict[str, object], faults: list[Fault]) -> dict[str, dict[str, str]]:
    translations = {}
    for language, table in raw.items():
        entry = CheckedEntry(Fault("missing", table="translations", label=language), faults, {}, set())
        if not _LANGUAGE.fullmatch(language):
            entry.fault("", "bad-language", language)
        entry.validate("", table, entries.TRANSLATION)
        if texts := {text: other for text, other in entry.fields.get("", {}).items() if other}:
            translations[language] = texts
    return translations


def pack_to_data(pack: Pack) -> dict[str, Any]:
    """Fresh, JSON-able data that `pack_from_data` reads back as `pack`. Empty fields are left out."""
    names = PackNames.of(pack)
    data = {
        "format": _format(pack),
        "name": pack.name,
        "board": [asdict(board) for board in pack.boards],
        "problem": [{"name": p.name, "sphere": spaced(p.sphere), "copies": p.copies} for p in pack.problems],
        "space": [_space_data(space, pack) for space in pack.spaces],
        "card": [_card_data(card, names) for card in pack.cards],
    }
    if pack.fill:
        data["fill"] = True
    if pack.borrowed:
        data["borrowed"] = list(pack.borrowed)
    if pack.translations:
        data["translations"] = {language: dict(texts) for language, texts in pack.translations.items()}
    return data


def _format(pack: Pack) -> int:
    is_new = pack.fill or any(isinstance(card.ability, Several) for card in pack.cards)
    return FORMAT if is_new else FIRST_FORMAT


def _space_data(space: Space, pack: Pack) -> dict[str, Any]:
    data: dict[str, Any] = {
        "name": space.name,
        "sphere": spaced(space.sphere),
        "tier": space.tier,
        "kind": space.kind,
        "side": space.side,
    }
    for arrow in space.arrows:
        target = UNEMPLOYMENT if arrow.to == UNEMPLOYMENT else pack.space[arrow.to].name
        data.setdefault(f"{arrow.work}_to", []).append(target)
    return data


def _card_data(card: Card, names: PackNames) -> dict[str, Any]:
    data = {
        "number": card.number,
        "name": card.name,
        "kind": None if card.kind == "idea" else spaced(card.kind),
        "colours": list(card.colours),
        "surge": card.surge,
        "white_heat": list(card.white_heat),
        "black_heat": list(card.black_heat),
        "impacts": [impact_phrase(entry, names) for entry in card.impacts],
        "ability": ability_phrase(card.ability) if card.ability else None,
        "story": card.story,
        "emblem": list(card.emblem),
        "picture": card.picture,
    }
    return {field: value for field, value in data.items() if value}
