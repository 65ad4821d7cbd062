"""A position is refused on opening, or else it plays on and every save of it opens."""

import json
import os
from dataclasses import MISSING, fields, replace
from random import Random
from typing import get_args

import pytest

import ptx_desktop as ptx
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.catalogue import ABILITY_TYPES, STEP_TYPES
from ptx_desktop.rules.components import COLOURS, SPHERES
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import load_match, match_from_data, save_match
from ptx_desktop.storage.saves.shapes import LARGEST
from ptx_desktop.storage.toml_text import TOML_LIMIT
from ptx_desktop.wording.report import report_text
from tests.match.games import MODES, data_of, played, step

SCALE = int(os.environ.get("PTX_FUZZ", "1"))
TWO_PATENTS = {"blue": {"patents": ["gold", "blue"]}}


class Author:
    """Writes short forms that are well spelt, and that are as often absurd as not."""

    def __init__(self, seed):
        self.chance, self.pack = Random(seed), bundled_pack()
        options = self.pick(MODES.values())
        self.variant = {"solo": options.solo} if options.solo else {"beginner": options.beginner}
        self.variant["edition"] = self.pick(["june", "february"])
        self.colours = seat_colours(replace(options, solo_colour="blue"))
        endings = [card.number for card in self.pack.cards if card.kind != "idea"]
        self.unplaced = self.chance.sample(self.pack.numbers("idea"), 50) + endings
        self.chance.shuffle(self.unplaced)
        self.unplaced.insert(self.chance.randrange(45, 56), self.unplaced.pop(self.unplaced.index(endings[-1])))
        self.in_market = []

    def pick(self, choices):
        return self.chance.choice(list(choices))

    def some(self, make, most):
        return [make() for _ in range(self.chance.randint(0, most))]

    def sometimes(self, share, **makers):
        return {name: make() for name, make in makers.items() if self.chance.random() < share}

    def owner(self):
        return self.pick(self.colours)

    def person(self):
        return "blue" if "solo" in self.variant else self.owner()

    def number(self):
        return self.pick([0, 0, 1, 1, 2, 3, LARGEST])

    def space(self, kind=None):
        return self.pick(space.id for space in self.pack.spaces if kind in (None, space.kind))

    def with_heat(self):
        card = self.pack.card[self.unplaced.pop()]
        heat = {shade: self.some(self.owner, len(getattr(card, shade))) for shade in ("white_heat", "black_heat")}
        return {"card": card.number, **heat}

    def idea(self):
        idea = self.with_heat() | {"syndications": sorted(set(self.some(self.owner, 2)))}
        self.in_market.append(idea["card"])
        return idea

    def player(self, colour):
        chits = self.sometimes(0.3, problems=lambda: [self.pick(self.pack.problem)])
        if "solo" in self.variant and colour != "blue":
            return chits
        return chits | self.sometimes(
            0.25,
            capital=lambda: self.pick(range(5)),
            wealth=lambda: 0,
            debt=lambda: 0,
            patents=lambda: self.some(lambda: self.pick(COLOURS), 3),
            unemployed=lambda: [self.pick(SPHERES)],
            think_tank=lambda: self.some(self.unplaced.pop, 2),
            resigned=lambda: self.chance.random() < 0.3,
        )

    def step(self):
        name = self.pick(STEP_TYPES)
        given = [field for field in fields(STEP_TYPES[name]) if field.default is MISSING or self.pick([True, False])]
        return {"step": name} | {"player" if f.name == "seat" else f.name: self.value(f) for f in given}

    def value(self, field):
        if field.name in ("seat", "owner", "rival"):
            return self.pick([self.owner(), self.person()])
        if field.name == "card":
            return self.pick([*self.in_market, self.unplaced[0]])
        if field.name in ("space", "source", "target", "brash"):
            return self.space()
        kinds = [field.type, *get_args(field.type)]
        if int in kinds:
            return self.number()
        if bool in kinds:
            return self.pick([True, False])
        return self.pick(word for kind in kinds for word in get_args(kind) if isinstance(word, str))

    def position(self):
        short = self.variant | {"seed": self.chance.randrange(100)}
        short["market"] = {sphere: self.some(self.idea, 3) for sphere in SPHERES if self.pick([True, False])}
        short["players"] = {colour: self.player(colour) for colour in self.colours}
        short |= self.sometimes(0.6, pending=lambda: self.some(self.step, 2))
        return short | self.sometimes(
            0.15,
            round=lambda: LARGEST,
            passes=self.number,
            turn=self.person,
            actions=lambda: self.pick(range(3)),
            used=lambda: [self.pick(ABILITY_TYPES)] * 2000,
            splay=lambda: self.some(self.with_heat, 4),
            employees=lambda: dict(self.some(lambda: (self.space(), self.person()), 4)),
            companies=lambda: dict(self.some(lambda: (self.space("barrier"), self.owner()), 8)),
            deck=lambda: self.some(self.unplaced.pop, 3),
            deck_top=lambda: self.some(self.unplaced.pop, 2),
            exoglobal_deck=lambda: self.some(self.unplaced.pop, 2 if "solo" in self.variant else 0),
            choose_spheres=lambda: True,
            facing=lambda: self.pick(COLOURS),
            tycoon=lambda: self.pick([None, self.owner()]),
        )


def assert_reloads(match):
    """Both by replaying its moves and, as after a corrected rule, from its position and its events."""
    data = data_of(match)
    assert match_from_data(data) == match
    if data["history"]:
        data["history"][0]["move"] = "surge 9999"
        resumed = match_from_data(data)
        assert resumed.state == match.state
        assert [entry.events for entry in resumed.entries] == [entry.events for entry in match.entries]


def test_a_generated_position_is_refused_or_plays_on_and_reloads(monkeypatch):
    monkeypatch.setattr("ptx_desktop.storage.saves.file.embedded_pack", lambda _data: bundled_pack())  # it is slow
    count, opened = 80 * SCALE, 0
    for seed in range(count):
        author = Author(seed)
        short = author.position()
        try:
            match = match_from_data(short)
        except StorageError:
            continue
        opened += 1
        try:
            for moves in (author.pick(range(3)), 25):
                while match.cursor < moves and not match.state.result:
                    step(match, author.chance)
                    assert not violations(match.state)
                assert_reloads(match)
            report_text(match, None)
        except Exception as error:
            error.add_note(f"Seed {seed}: {json.dumps(short)}")
            raise
    assert count / 5 < opened < count * 4 / 5


@pytest.mark.parametrize(
    ("short", "reason"),
    [
        ({"round": LARGEST + 1}, "too-high"),
        ({"round": LARGEST, "pending": {"step": "begin-turn", "new_round": True}}, "bad-pending"),
        ({"players": TWO_PATENTS, "pending": {"step": "payment", "price": 1, "raised": LARGEST}}, "bad-pending"),
        ({"pending": {"step": "exoglobal-turn", "player": "red"}}, "bad-pending"),
        ({"solo": "easy", "pending": {"step": "exoglobal-turn", "player": "blue"}}, "bad-pending"),
        ({"solo": "hard", "market": {"cloud": {"card": 116, "syndications": "black"}}}, "card-out-of-place"),
    ],
)
def test_a_position_that_could_not_go_on_is_refused(short, reason):
    with pytest.raises(StorageError) as caught:
        match_from_data(short)
    assert caught.value.fault.reason == reason


def test_counts_at_their_limits_play_on_and_reload():
    match = match_from_data({"solo": "easy", "round": LARGEST, "passes": LARGEST, "moves": ["end"]})
    assert (match.state.round, match.state.passes) == (LARGEST + 1, LARGEST + 1)
    assert_reloads(match)
    reloaded = match_from_data(data_of(replace(match, hints=LARGEST + 1, rewinds=LARGEST + 1)))
    assert (reloaded.hints, reloaded.rewinds) == (LARGEST, LARGEST)


def test_a_person_may_syndicate_the_plurality_card():
    assert_reloads(match_from_data({"market": {"cloud": 116}, "moves": "syndicate 116"}))


def test_a_deal_from_a_seed_that_is_no_number_reloads():
    assert_reloads(ptx.new_game(seed="my birthday"))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda match: replace(match, id="no spaces"),
        lambda match: replace(match, seats=(Seat(bot="oracle"), Seat())),
        lambda match: replace(match, state=replace(match.state, deck=())),
        lambda match: replace(match, notes={"commas": "," * documents.VALUES}),
    ],
)
def test_a_save_that_would_be_refused_is_not_written(spoil, tmp_path):
    match, path = played(moves=5), tmp_path / "game.ptxsave"
    save_match(match, path)
    with pytest.raises(StorageError):
        save_match(spoil(match), path)
    assert load_match(path) == match


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.toml", b"k=1\n" * 1_000_001, "too-large"),
        ("a.toml", b"k=1\n" * TOML_LIMIT.values, "too-many-values"),
        ("a.json", b"{" + b'"k":1,' * documents.VALUES, "too-many-values"),
    ],
    ids=["toml-size", "toml-values", "json-values"],
)
def test_an_oversized_file_never_reaches_its_parser(name, content, reason, tmp_path, monkeypatch):
    monkeypatch.delattr("tomllib.loads")
    monkeypatch.delattr("json.loads")
    (tmp_path / name).write_bytes(content)
    with pytest.raises(StorageError) as caught:
        load_match(tmp_path / name)
    assert caught.value.fault.reason == reason
