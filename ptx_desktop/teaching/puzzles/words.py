"""A puzzle's task, clue and explanation. They state only what its solution was seen to do."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics.turns import Threat
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate
from ptx_desktop.rules.state import State
from ptx_desktop.teaching.puzzles.themes import Action, Key, Setback, Theme
from ptx_desktop.teaching.warnings import warning_text
from ptx_desktop.wording.language import N_, _
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, ending_name, regime_name

# For each theme, a clue and then what its action does.
_WORDS: Final[dict[Theme, tuple[str, str]]] = {
    "turn": (N_("An ability can turn a Splay card over."), N_("An ability turns {card} over in the Splay.")),
    "swap": (N_("An ability can reorder the Splay."), N_("An ability moves {card} along the Splay.")),
    "sphere": (N_("Your Hidden Sphere can be changed."), N_("An ability changes your Hidden Sphere.")),
    "take": (N_("What your rival can use, you can use first."), N_("You commercialize {card} yourself.")),
    "disruption": (N_("Look for a disruption."), N_("The disruption on {card} takes a card out of the Splay.")),
    "regime": (N_("Think of another regime."), N_("Commercializing {card} changes the regime to {regime}.")),
    "viable": (N_("The idea that you need is not viable yet."), N_("{card} makes the idea that you need viable.")),
    "surge": (N_("Look at the surges."), N_("Syndicating {card} sets off a surge.")),
    "company": (N_("Start with another company."), N_("{card} starts a company for you.")),
    "placate": (N_("Look at your heat."), N_("You placate your heat on {card}.")),
    "remove": (N_("The dangerous card can leave the market."), N_("Research takes {card} out of the market.")),
    "research": (N_("Research is part of it."), N_("You research {card}.")),
    "commercialize": (N_("Commercialize another idea."), N_("You commercialize {card}.")),
    "import": (N_("An idea need not stay where it is."), N_("An import moves {card}.")),
    "fundraise": (N_("Look at your finance board."), N_("You hold a fundraiser.")),
    "hire": (N_("Think where a new employee could stand."), N_("You hire an employee.")),
    "syndicate": (N_("One more syndication would do."), N_("You syndicate {card}.")),
    "direct": (N_("You need no preparation."), N_("You go straight for {card}.")),
}
_SETBACKS: Final[dict[Setback, str]] = {
    "money": N_("Your rival can no longer pay for that win."),
    "viability": N_("The idea that your rival needed is no longer viable."),
    "work": N_("Your rival can no longer do the work that it needed."),
    "card": N_("The card that your rival needed is gone."),
    "import": N_("Your rival can no longer make the import that it needed."),
    "surge": N_("Your rival's surge no longer reaches the card."),
    "score": N_("That ending is no longer sure to favour your rival."),
    "no-ending": N_("Your rival's moves no longer end the game."),
}


def task(start: State, names: Names, threat: Threat | None) -> str:
    sentences = [warning_text(start, names, threat), _("Stop it this turn.")] if threat else [_("Win this turn.")]
    if start.options.edition == "february":
        sentences.append(_("This game follows the February 2019 rulebook."))
    return " ".join(sentences)


def clue(key: Key, end: State) -> str:
    sentences = [_(_WORDS[key.theme][0])]
    if end.result:
        sentences.append(_("Aim for this ending: {ending}.").format(ending=ending_name(end.result.ending)))
    return " ".join(sentences)


def _deed(key: Key) -> str:
    action = key.action
    if action.card is None and key.theme in ("research", "direct"):
        return _("You research an empty column.") if key.theme == "research" else _("You take no action.")
    card = "" if action.card is None else card_name(action.after.pack, action.card)
    return _(_WORDS[key.theme][1]).format(card=card, regime=regime_name(action.after.regime))


def win_explained(key: Key, last: Action) -> str:
    """It tells of the stored solution, and the player may have found another."""
    end = last.after
    assert end.result
    if key.action is last:
        form = _("One way: {deed} That wins ({ending}).")
    elif last.card is None:
        form = _("One way: {deed} Then you end the turn, and win ({ending}).")
    else:
        form = _("One way: {deed} Then {card} wins ({ending}).")
    card = "" if last.card is None else card_name(end.pack, last.card)
    return form.format(deed=_deed(key), card=card, ending=ending_name(end.result.ending))


def stop_explained(key: Key, route: list[Action], setback: Setback | None, names: Names) -> str:
    """The rival's `route` to its win, the stored answer, and what that does to the route."""
    first = key.action.moves[0]
    is_plain = key.theme in ("hire", "import")  # where it goes is the point
    deed = f"{move_title(key.action.before, first, names)}." if is_plain else _deed(key)
    if setback == "money" and isinstance(first, Syndicate) and any(action.moves[0] == first for action in route):
        outcome = _("That doubles its price, which your rival cannot pay.")
    else:
        outcome = _(_SETBACKS[setback]) if setback else _("No rival is then sure to win.")
    steps = "; ".join(title for action in route for title in _titles(action, names))
    return _("The threat: {route}.\nOne answer: {deed} {outcome}").format(route=steps, deed=deed, outcome=outcome)


def _titles(action: Action, names: Names) -> Iterator[str]:
    """Of the action, and of any surge in it."""
    state = action.before
    for index, move in enumerate(action.moves):
        if not index or isinstance(move, Surge):
            yield move_title(state, move, names)
        state = after(state, move)
