"""How the game ended, and who won and why."""

from collections.abc import Sequence
from typing import assert_never

from ptx_desktop.rules.components import Card, Ending
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.state import TEAM, Result, ScoreItem, State
from ptx_desktop.wording.changes import change_name
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, in_sphere, listed, problem_name, space_name


def _result(state: State) -> Result:
    assert state.result, "the game is not over"
    return state.result


def result_headline(state: State, names: Names) -> str:
    winners = _result(state).winners
    if len(winners) == 1:
        form = _("{names} wins")
    else:
        form = _("{names} win together") if winners == state.options.side_of(winners[0]) else _("{names} share the win")
    return form.format(names=listed(names[seat] for seat in winners))


def ending_sentence(state: State, names: Names) -> str:
    """Who ended the game and how, and what scores under that ending."""
    ending = _result(state).ending
    card = last_card(state)
    cause = {
        "tipping-point": _("{name} ended the game by commercializing {card}, a tipping point.")
        if card
        else _("{name} ended the game by commercializing a tipping point."),
        "singularity": _("{name} ended the game with five Splay cards in a row of one colour: a singularity."),
        "plurality": _("{name} ended the game by taking the plurality card out of the market."),
        "tycoon": _("{name} ended the game by starting the team's fifth company.")
        if len(state.options.side_of(state.turn)) > 1
        else _("{name} ended the game by starting a fifth company."),
        "stalemate": _("Play came to a standstill."),
        "resignation": _("{name} ended the game by resigning, and cannot win."),
    }[ending].format(name=names[state.turn], card=card and card_name(state.pack, card.number))
    return f"{cause} {scoring_sentence(state, ending)}"


def last_card(state: State) -> Card | None:
    """The card that ended the game, where the position leaves no doubt."""
    ending = _result(state).ending
    if ending == "plurality":
        cards = [state.pack.card[number] for number in state.pack.numbers("plurality")]
    else:
        cards = [
            idea.card
            for _slot, idea in state.ideas()
            if idea.card.kind == ending and (state.turn in idea.syndications or state.options.beginner)
        ]
    return cards[0] if len(cards) == 1 else None


def scoring_sentence(state: State, ending: Ending) -> str:
    """What would score if the game ended this way in the present regime (I2-I4)."""
    extras = [change_name(name) for name in state.options.house_rules.in_force() if name in ("lobby", "goodwill")]
    if extras:
        added = (
            _("The points for {changes} do not count here.")
            if ending == "tycoon"
            else _("By house rule, the points for {changes} are added.")
        )
        return " ".join([_book_scoring(state, ending), added.format(changes=listed(extras))])
    return _book_scoring(state, ending)


def _book_scoring(state: State, ending: Ending) -> str:
    if ending == "tycoon":
        return _("Only companies count, and the fifth wins outright.")
    if ending == "singularity":
        return _("Each future shock cube in the Splay scores 1, and nothing else counts.")
    if ending == "tipping-point" and state.regime == "paradigm-shift":
        return _("In a paradigm shift each future shock cube in the Splay scores 1, and nothing else counts.")
    if ending != "tipping-point" and state.options.edition == "june":
        return _("Each solved problem scores 1, or 2 in its owner's Hidden Sphere.")
    if dominant := DOMINANT_SPHERE.get(state.regime):
        return _(
            "Each company and solved problem scores 2 {in_sphere}, the Dominant Sphere, and 1 in its owner's "
            "Hidden Sphere; 3 if that is both."
        ).format(in_sphere=in_sphere(dominant))
    return _(
        "No sphere is dominant, so only companies and solved problems in their owner's Hidden Sphere score, 1 each."
    )


def item_text(state: State, item: ScoreItem) -> str:
    """What scored and why, without its points."""
    match item.kind:
        case "company":
            what = _("Company at {space}").format(space=space_name(state.pack, item.what))
        case "problem":
            what = _("Solved {problem}").format(problem=problem_name(state.pack, item.what))
        case "future-shock":
            what = _("Future shock on {card}").format(card=card_name(state.pack, int(item.what)))
        case "fifth-company":
            what = _("The fifth company")
        case "house-rule":
            what = _("{change} (house rule)").format(change=change_name(item.what))
        case _:
            assert_never(item.kind)
    if item.dominant and item.hidden:
        return _("{item} (Dominant and Hidden Sphere)").format(item=what)
    if item.dominant:
        return _("{item} (Dominant Sphere)").format(item=what)
    return _("{item} (Hidden Sphere)").format(item=what) if item.hidden else what


def team_points_text(points: int) -> str:
    return ngettext("The team has {count} point.", "The team has {count} points.", points).format(count=points)


def team_sum_text(points: Sequence[int]) -> str:
    """`points` are every seat's own."""
    own = [points[seat] for seat in TEAM]
    return _("Team: {terms} = {total}").format(terms=" + ".join(map(str, own)), total=sum(own))


def tie_break_text(state: State, names: Names) -> str | None:
    """How a tie was settled (I5)."""
    result = _result(state)
    if result.tie_break is None:
        return None
    if state.options.team and result.tie_break == "exoglobal":
        return _("A tie goes to the Exoglobals.")
    winner = state.players[result.winners[0]]
    if result.tie_break == "shared" and state.options.solo:
        form = _("{names} are level on points, and Exoglobals share a tie.")
    elif result.tie_break == "shared" and state.options.edition == "february":
        form = _("{names} are level on points and capital, so they share the win.")
    else:
        form = {
            "capital": _("The points are level. {names} wins with the most capital: {capital}."),
            "wealth": _("Points and capital are level. {names} wins with the most wealth: {wealth}."),
            "shared": _("{names} are level on points, capital and wealth, so they share the win."),
            "exoglobal": _("{player} is level with {names}, and a tie goes to the Exoglobals."),
        }[result.tie_break]
    winners = listed(names[seat] for seat in result.winners)
    return form.format(names=winners, player=names[0], capital=winner.capital, wealth=winner.wealth)
