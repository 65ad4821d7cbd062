"""A whole game in words, for the command line."""

from ptx_desktop.match.challenge import standings
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import COLOURS, SPHERES, UNEMPLOYMENT, Card, Sphere
from ptx_desktop.rules.money import board_money
from ptx_desktop.rules.prices import barrier_cost, patent_value
from ptx_desktop.rules.state import COLUMN, UNSEEN, Cubes, Idea, State, row_of
from ptx_desktop.rules.view import view
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.cards import impact_label
from ptx_desktop.wording.challenges import briefing_text, stars_text, words_of
from ptx_desktop.wording.changes import house_rule_lines, house_rules_title
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import (
    Names,
    card_name,
    colour_name,
    either,
    listed,
    pair_name,
    player_colour_name,
    problem_name,
    regime_effect,
    regime_name,
    seat_names,
    space_name,
    sphere_name,
)
from ptx_desktop.wording.prompts import prompt_text
from ptx_desktop.wording.results import ending_sentence, item_text, result_headline, team_sum_text, tie_break_text

_INDENT = "  "


def report_text(match: Match, seat: int | None) -> str:
    """Position, log and result, as a spectator knows them, with whatever `seat` knows besides."""
    names = seat_names(match)
    parts = [position_text(match.state, names, seat)]
    if log := log_lines(match):
        parts.append(_section(_("Log"), log))
    if match.state.result:
        parts.append(_section(_("Result"), _result(match.state, names)))
    if challenge := challenge_of(match):
        earned = [stars_text(standings(challenge, match).earned)] if match.state.result else []
        lines = filter(None, briefing_text(challenge, match).splitlines())
        parts.append(_section(words_of(challenge).title, [*lines, *earned]))
    return "\n\n".join(parts)


def log_lines(match: Match) -> list[str]:
    """What has been played, with detail indented under each headline."""
    names = seat_names(match)
    return [
        text if event.headline else _INDENT + text
        for entry in match.played
        for event in entry.events
        if (text := event_text(event, match.state, names))
    ]


def position_text(state: State, names: Names, seat: int | None) -> str:
    state, rules = view(state, seat), house_rule_lines(state.options)
    return "\n\n".join(
        [
            "\n".join(_heading(state, names)),
            *([_section(house_rules_title(state.options), rules)] if rules else []),
            *(_player(state, names, index) for index in range(len(state.players))),
            *(_section(sphere_name(sphere), _sphere(state, names, sphere)) for sphere in SPHERES),
            _section(_("Splay, oldest first"), _splay(state, names)),
            _section(_("Supply"), _supply(state)),
        ]
    )


def _section(title: str, lines: list[str]) -> str:
    return "\n".join([title, *(_INDENT + line for line in lines)])


def _line(form: str, items: list[str]) -> list[str]:
    """A line that lists `items`, or no line if there are none."""
    return [form.format(items=", ".join(items))] if items else []


def _times(item: str, count: int) -> str:
    return item if count == 1 else f"{item} × {count}"


def _card(state: State, number: int) -> str:
    """A card's name, its number as typed moves need it, and its colours."""
    colours = state.pack.card[number].colours
    title = f"{card_name(state.pack, number)} #{number}"
    return f"{title} ({pair_name(colours)})" if colours else title


def _heading(state: State, names: Names) -> list[str]:
    lines = [
        _("Round {round}. Regime: {regime}. {effect}").format(
            round=state.round,
            regime=regime_name(state.regime),
            effect=regime_effect(state.regime, state.options.edition),
        )
    ]
    if state.options.beginner:
        lines.append(_("This is a beginner game."))
    if state.options.edition == "february":
        lines.append(_("The February 2019 rules apply."))
    if state.to_move is not None:
        lines.append(
            _("{name} must decide. {prompt}").format(name=names[state.to_move], prompt=prompt_text(state, names))
        )
    return lines


def _player(state: State, names: Names, seat: int) -> str:
    pack, player = state.pack, state.players[seat]
    lines = [_("Has resigned.")] if player.resigned else []
    if not player.exoglobal:
        lines.append(
            _("Capital {capital}, wealth {wealth}, debt {debt}: the board can raise {money}.").format(
                capital=player.capital, wealth=player.wealth, debt=player.debt, money=board_money(player)
            )
        )
    companies = state.companies_of(seat)
    spares = _("Cubes in the pool: {cubes}. Disks left: {disks}.")
    if len(state.options.side_of(seat)) > 1:
        spares = _("Cubes in the pool: {cubes}. Disks left to the team: {disks}.")
    lines += [
        spares.format(cubes=player.pool, disks=state.disks_left(seat)),
        *_line(_("Patents: {items}."), [_times(colour_name(c), count) for c, count in player.patents.items() if count]),
        *_line(_("Companies: {items}."), [space_name(pack, space) for space in companies]),
        *_line(_("Solved: {items}."), [problem_name(pack, problem) for problem in player.problems]),
        *_line(_("Think tank, top first: {items}."), [_card(state, card) for card in reversed(player.think_tank)]),
        *_line(_("Abilities: {items}."), [ability_label(held.ability) for held in player.abilities.held]),
        *_line(_("Cards to choose a Hidden Sphere from: {items}."), [_card(state, card) for card in player.offered]),
    ]
    if player.hidden_sphere:
        lines.append(_("Hidden Sphere: {sphere}.").format(sphere=sphere_name(player.hidden_sphere)))
    return _section(f"{names[seat]} ({player_colour_name(player.colour)})", lines)


def _sphere(state: State, names: Names, sphere: Sphere) -> list[str]:
    cost = barrier_cost(state, sphere)
    lines = [_("Work costs {cost} if subsidized, else {double}.").format(cost=cost, double=2 * cost)]
    for space in state.pack.spaces:
        if space.sphere != sphere:
            continue
        held = _line(_("Employees: {items}."), [names[owner] for owner in state.employees.get(space.id, ())])
        if space.id in state.companies:
            held.insert(0, _("Company of {name}.").format(name=names[state.companies[space.id]]))
        if held:
            lines.append(f"{space_name(state.pack, space.id)}: {' '.join(held)}")
    idle = [
        _times(name, p.unemployed[sphere]) for p, name in zip(state.players, names, strict=True) if p.unemployed[sphere]
    ]
    if idle:
        lines.append(f"{space_name(state.pack, UNEMPLOYMENT)}: {', '.join(idle)}.")
    for slot in reversed(COLUMN[sphere]):
        if idea := state.market[slot]:
            lines.append(_("Row {row}: {idea}").format(row=row_of(slot), idea=_idea(state, names, idea)))
    return lines


def _idea(state: State, names: Names, idea: Idea) -> str:
    card = idea.card
    impacts = [either(impact_label(state.pack, impact) for impact in options) for options in card.impacts]
    parts = [f"{_card(state, card.number)}.", *_line(_("Impacts: {items}."), impacts)]
    if card.ability and not state.options.beginner:
        parts.append(_("Ability: {ability}.").format(ability=ability_label(card.ability)))
    if card.surge:
        parts.append(_("Surges to {colour}.").format(colour=colour_name(card.surge)))
    if idea.syndications:
        parts.append(_("Syndicated by {names}.").format(names=listed(names[seat] for seat in idea.syndications)))
    return " ".join(parts + _squares(card, idea.heat, names))


def _squares(card: Card, cubes: Cubes, names: Names) -> list[str]:
    covers = [_("uncovered") if owner is None else names[owner] for owner in cubes]
    white = len(card.white_heat)
    return _line(_("White squares: {items}."), covers[:white]) + _line(_("Black squares: {items}."), covers[white:])


def _splay(state: State, names: Names) -> list[str]:
    return [
        " ".join(
            [
                _("{card} shows {colour}.").format(card=_card(state, card.number), colour=colour_name(colour)),
                *_squares(card, future_shock, names),
            ]
        )
        for card, colour, future_shock in state.splay
    ]


def _supply(state: State) -> list[str]:
    pack = state.pack
    unsolved = [_times(problem_name(pack, problem), count) for problem, count in state.problems.items() if count]
    lines = [
        *_line(_("Patent values: {items}."), [f"{colour_name(c)} {patent_value(state, None, c)}" for c in COLOURS]),
        *_line(_("Unsolved problems: {items}."), unsolved),
        ngettext("The deck has {count} card.", "The deck has {count} cards.", len(state.deck)).format(
            count=len(state.deck)
        ),
        *_line(_("On top of the deck: {items}."), [_card(state, card) for card in state.deck[:1] if card != UNSEEN]),
        *_line(_("Discarded: {items}."), [card_name(pack, card) for card in state.discard]),
    ]
    if state.exoglobal_card is not None:
        lines.append(_("The Exoglobals last drew {card}.").format(card=_card(state, state.exoglobal_card)))
    coming = [_card(state, card) for card in state.exoglobal_deck[:1] if card != UNSEEN]
    return lines + _line(_("On top of the Exoglobal deck: {items}."), coming)


def _result(state: State, names: Names) -> list[str]:
    assert state.result
    lines = [f"{result_headline(state, names)}.", ending_sentence(state, names)]
    if state.options.team:
        lines.append(team_sum_text(state.result.points))
    if tie_break := tie_break_text(state, names):
        lines.append(tie_break)
    for name, points, items in zip(names, state.result.points, state.result.items, strict=True):
        lines.append(
            ngettext("{name}: {count} point", "{name}: {count} points", points).format(name=name, count=points)
        )
        lines += [f"{_INDENT}{item_text(state, item)}: {item.points}" for item in items]
    return lines
