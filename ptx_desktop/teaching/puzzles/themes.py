"""The thought behind a solution, found by playing it."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple, get_args

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import companies
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.positions import card_of, next_turn, with_blanks
from ptx_desktop.analysis.tactics.turns import Threat, sure_threat
from ptx_desktop.rules.abilities.rearranging import SwapSplayCards, TurnSplayCard
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.viability import means
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.puzzles.solutions import WORK

# The most striking first.
Theme = Literal[
    "turn", "swap", "sphere", "take", "disruption", "regime", "viable", "surge", "company", "placate", "remove",
    "research", "commercialize", "import", "fundraise", "hire", "syndicate", "direct",
]  # fmt: skip
_OF_MOVES: Final[tuple[tuple[type[Move], Theme], ...]] = (
    (TurnSplayCard, "turn"),
    (SwapSplayCards, "swap"),
    (HideSphere, "sphere"),
    (Disrupt, "disruption"),
    (Surge, "surge"),
    (Placate, "placate"),
    (Research, "research"),
    (Commercialize, "commercialize"),
    (Import, "import"),
    (Fundraise, "fundraise"),
    (Hire, "hire"),
    (Rehire, "hire"),
    (Syndicate, "syndicate"),
)


class Action(NamedTuple):
    before: State
    moves: list[Move]
    after: State

    @property
    def card(self) -> int | None:
        return card_of(self.before, self.moves[0])


class Key(NamedTuple):
    """The most striking thing that a solution does."""

    theme: Theme
    action: Action


def actions_of(start: State, line: Sequence[Move]) -> list[Action]:
    actions: list[Action] = []
    state = start
    for move in line:
        if between_actions(state):
            actions.append(Action(state, [], state))
        state = after(state, move)
        actions[-1] = Action(actions[-1].before, [*actions[-1].moves, move], state)
    return actions


def threat_in(start: State) -> Threat:
    return sure_threat(view(start, start.turn), start.turn, Budget(WORK)).found[0]


def key_to_win(actions: list[Action]) -> Key:
    """The action that ends the game is the key only if it is the only one, or rearranges the Splay."""
    *earlier, last = actions
    keys = [Key(theme, action) for action in earlier for theme in _themes(action, needed=last.card)]
    keys += [Key(theme, last) for theme in _themes(last) if theme in ("turn", "swap")]
    return _most_striking(keys, last)


def key_to_stop(actions: list[Action], threat: Threat) -> Key:
    keys = [Key(theme, action) for action in actions for theme in _themes(action, dangerous=threat.card)]
    if threat.ending != "tipping-point":  # the regime scores nowhere else
        keys = [key for key in keys if key.theme != "regime"]
    return _most_striking([key for key in keys if key.theme != "company"], actions[-1])


def _most_striking(keys: list[Key], last: Action) -> Key:
    return min(keys, key=lambda key: get_args(Theme).index(key.theme), default=Key("direct", last))


def _themes(action: Action, needed: int | None = None, dangerous: int | None = None) -> Iterator[Theme]:
    before, moves, state = action
    seat, first = before.turn, moves[0]
    yield from (theme for kind, theme in _OF_MOVES if any(isinstance(move, kind) for move in moves))
    if dangerous is not None and action.card == dangerous and isinstance(first, Commercialize | Research):
        yield "take" if isinstance(first, Commercialize) else "remove"
    if state.regime != before.regime and isinstance(first, Commercialize):
        yield "regime"
    if companies(state)[seat] > companies(before)[seat]:
        yield "company"
    if needed is not None and action.card is not None and action.card != needed:
        card = state.pack.card[needed]
        if means(state, seat, card) and not means(before, seat, card):
            yield "viable"


def route_of(threat: Threat, start: State) -> list[Action]:
    return actions_of(next_turn(with_blanks(view(start, start.turn)), threat.seat), threat.moves)
