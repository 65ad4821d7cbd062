"""The house rules for games against the Exoglobals: each change in a line, and the names of the levels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ptx_desktop.rules.changes import MOST
from ptx_desktop.wording.language import N_, _, ngettext

if TYPE_CHECKING:  # the start screen names modes, and need not wait for the position's classes
    from ptx_desktop.rules.state import Options

_NAMES: Final = {
    "head_start": N_("Head start"),
    "double_play": N_("Double play"),
    "lobby": N_("Lobby"),
    "shelter": N_("Shelter"),
    "monopoly": N_("Monopoly"),
    "austerity": N_("Austerity"),
    "grant": N_("Grant"),
    "goodwill": N_("Goodwill"),
}
_RUNGS: Final = {
    -1: N_("Gentle"),
    1: N_("Consortium"),
    2: N_("Cartel"),
    3: N_("Oligarchy"),
    4: N_("Empire"),
    5: N_("Hegemony"),
}


def change_name(change: str) -> str:
    return _(_NAMES[change])


def change_sentence(change: str, count: int) -> str:
    """The whole rule, for the change at this value."""
    return {
        "head_start": ngettext(
            "Each Exoglobal plays {count} card before the first turn.",
            "Each Exoglobal plays {count} cards before the first turn.",
            count,
        ),
        "double_play": _("An Exoglobal plays its card twice.")
        if count == 1
        else _("In rounds {count}, {twice}, {thrice} and so on, an Exoglobal plays its card twice."),
        "lobby": ngettext(
            "Each Exoglobal scores {count} extra point.", "Each Exoglobal scores {count} extra points.", count
        ),
        "shelter": _("Exoglobals lose nothing to a recession or a nuclear exchange."),
        "monopoly": _("There is only one Exoglobal, and it plays every card."),
        "austerity": ngettext(
            "You begin with {count} cube fewer in capital.", "You begin with {count} cubes fewer in capital.", count
        ),
        "grant": ngettext(
            "You begin with {count} more cube in capital.", "You begin with {count} more cubes in capital.", count
        ),
        "goodwill": ngettext("You score {count} extra point.", "You score {count} extra points.", count),
    }[change].format(count=count, twice=2 * count, thrice=3 * count)


def house_rules(options: Options) -> list[tuple[str, str]]:
    """The name and the words of each house rule that is on."""
    changes = options.house_rules.in_force()
    sentences = {name: change_sentence(name, value) for name, value in changes.items()}
    if options.team:
        grant = _("Each partner begins with {count} more cubes in capital.")
        if changes["grant"] > MOST["grant"]:
            grant = _("Each partner begins with {count} more cubes in capital, as far as the pool goes.")
        sentences["grant"] = grant.format(count=changes["grant"])
    if options.team and (goodwill := changes.get("goodwill")):
        sentences["goodwill"] = ngettext(
            "Each partner scores {count} extra point, so the team starts on {total}.",
            "Each partner scores {count} extra points, so the team starts on {total}.",
            goodwill,
        ).format(count=goodwill, total=goodwill * options.players)
    rules = [(change_name(name), sentence) for name, sentence in sentences.items()]
    return [*_team_rules(options), *rules] if options.team else rules


def _team_rules(options: Options) -> list[tuple[str, str]]:
    team = _("You add your points, and win if the sum beats each Exoglobal. You see each other's Hidden Sphere.")
    disks = _("You have four company disks between you. The team's fifth company wins, whoever starts it.")
    cubes = _(
        "Money, patents and cubes are not shared. Your partner's cube counts as a rival's: it doubles an idea's price "
        "for you, and as future shock it locks a Splay card. Your recession strikes your partner too."
    )
    truce = _("The Exoglobals sit out {count} rounds. From round {first}, one plays after each partner's turn.")
    return [
        (_("Team"), team),
        (_("Disks"), disks),
        (_("Cubes"), cubes),
        (_("Truce"), truce.format(count=options.truce, first=options.truce + 1)),
    ]


def house_rule_lines(options: Options) -> list[str]:
    return [f"{name}: {sentence}" for name, sentence in house_rules(options)]


def house_rule_labels(options: Options) -> list[str]:
    """The same by name and number alone. A team has too many for that."""
    if options.team:
        return [_("Click for the team's rules")]
    changes = options.house_rules.in_force().items()
    return [f"{change_name(name)} {value}" if name in MOST else change_name(name) for name, value in changes]


def house_rules_title(options: Options) -> str:
    return _("House rules: {level}").format(level=rung_name(options.ladder)) if options.ladder else _("House rules")


def rung_name(step: int) -> str:
    return _(_RUNGS[step])


def mode_name(mode: str) -> str:
    """For an `Options.mode`. One that only a later version knows is given as it is."""
    rungs = {f"solo-ladder{step:+}": _("Solo, {level}").format(level=rung_name(step)) for step in _RUNGS}
    return {
        "solo-easy": _("Solo, Easy"),
        "solo-hard": _("Solo, Hard"),
        **rungs,
        "solo-custom": _("Solo, house rules"),
        "team-easy": _("Team, Easy"),
        "team-hard": _("Team, Hard"),
        "team-custom": _("Team, house rules"),
        "2-players": _("Two players"),
        "3-players": _("Three players"),
        "4-players": _("Four players"),
    }.get(mode, mode)
