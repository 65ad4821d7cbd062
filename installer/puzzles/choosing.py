"""Picks a varied set from the mined positions, and grades it."""

from collections import Counter
from typing import Any, Final, NamedTuple

from installer.puzzles.mining import TRIES, Candidate
from installer.puzzles.proof import faults
from ptx_desktop.rules.notation import move_text, parse_move
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.storage.saves.summary import mode_of
from ptx_desktop.teaching.lessons import puzzles
from ptx_desktop.teaching.puzzles.solutions import shortened
from ptx_desktop.teaching.puzzles.themes import actions_of, key_to_stop, key_to_win, threat_in
from ptx_desktop.wording.names import card_name

EACH: Final = 10  # of every kind and grade
_REPEATS: Final = {"game": 4.0, "theme": 1.0, "plot": 1.5, "ending": 0.4, "mode": 0.25, "edition": 0.1, "card": 3.0}
_BOARD: Final = 3  # a player's board takes about as much reading as this many cards
_PLAIN_THEMES: Final = ("syndicate", "hire", "fundraise", "remove")
_WORKED_OUT: Final = ("box", "pending")  # the short form needs neither


class Choice(NamedTuple):
    entry: dict[str, Any]
    traits: dict[str, object]  # by the names of `_REPEATS`, which says how much it counts against one to repeat each
    surprise: float
    hardness: float


def by_current_rules(entry: dict[str, Any]) -> dict[str, Any]:
    """A puzzle keeps the older edition only if it fails without it."""
    current = entry | {"position": entry["position"] | {"edition": "june"}}
    return entry if any(faults(current)) else current


def _choice(candidate: Candidate) -> Choice:
    position = {name: value for name, value in candidate["position"].items() if value and name not in _WORKED_OUT}
    position |= {pile: candidate["position"][pile] for pile in ("deck", "splay")}
    position["players"] = {
        colour: player if position.get("solo") or colour == position["turn"] else player | {"bot": "novice"}
        for colour, player in position["players"].items()
    }
    match, kind = match_from_short_form(position), candidate["kind"]
    state, line = match.state, shortened(match.state, list(map(parse_move, candidate["line"])), kind)
    actions, threat = actions_of(state, line), threat_in(state) if kind == "stop" else None
    key, result = key_to_stop(actions, threat) if threat else key_to_win(actions), actions[-1].after.result
    ending = threat.ending if threat else result and result.ending
    card = key.action.card or (threat.card if threat else actions[-1].card) or state.splay[-1].card.number
    name = f"{kind}-{candidate['seed']}-{state.round}-{position['turn']}"
    entry: dict[str, Any] = {"id": name, "title": card_name(state.pack, card)}
    entry |= {
        "kind": kind,
        "mode": mode_of(match),
        "card": card,
        "line": list(map(move_text, line)),
        "position": position,
    }
    entry = by_current_rules(entry)
    traits = {"game": candidate["seed"], "theme": key.theme, "plot": (key.theme, ending), "ending": ending}
    traits |= {"mode": entry["mode"], "edition": entry["position"].get("edition"), "card": card}
    surprise = 2 * (1 - candidate["tries"] / TRIES) + 2 / max(1, candidate["starts"]) + candidate["decoy"]
    hardness = surprise + 1.5 * len(actions) + 0.2 * len(line) - 1.5 * (key.theme in _PLAIN_THEMES)
    return Choice(entry, traits, surprise, hardness)


def _varied(choices: list[Choice], count: int, used: Counter[tuple[str, object]]) -> list[Choice]:
    """Each in turn is the most surprising, less what it repeats of those before."""
    left, chosen = list(choices), []
    for _place in range(count):
        best = max(left, key=lambda one: one.surprise - sum(_REPEATS[t[0]] * used[t] for t in one.traits.items()))
        left.remove(best)
        chosen.append(best)
        used.update(best.traits.items())
    return chosen


def choose(candidates: list[Candidate]) -> list[dict[str, Any]]:
    """Entries that fill every grade beside the composed puzzles. Each has a card's name for a title."""
    entries: list[dict[str, Any]] = []
    games: Counter[tuple[str, object]] = Counter()
    choices = {choice.entry["id"]: choice for choice in map(_choice, candidates)}.values()
    for kind in ("stop", "win"):  # the rarer kind has first pick of the games
        composed = Counter(puzzle.grade for puzzle in puzzles() if kind == "win")
        grades = [grade for grade in (1, 2, 3) for _place in range(EACH - composed[grade])]
        chosen = _varied([one for one in choices if one.entry["kind"] == kind], len(grades), games.copy())
        games.update(("game", one.traits["game"]) for one in chosen)
        by_hardness = sorted(chosen, key=lambda choice: choice.hardness)
        entries += [{"grade": grade} | choice.entry for grade, choice in zip(grades, by_hardness, strict=True)]
    return gentlest_first(entries)


def gentlest_first(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The first grade begins with the tables that have least to read, and ends with any under the older rules."""

    def place(entry: dict[str, Any]) -> tuple[str, int, bool, int]:
        state, is_gentle = match_from_short_form(entry["position"]).state, entry["grade"] == 1
        pieces = len(list(state.ideas())) + len(state.splay) + _BOARD * len(state.players)
        return entry["kind"], entry["grade"], is_gentle and state.options.edition == "february", pieces * is_gentle

    return sorted(entries, key=place)
