"""Why a puzzle's line wins, blocks or fails. Each sentence states what the engine was seen to do."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.scores import score
from ptx_desktop.analysis.tactics.positions import card_of, next_turn, with_blanks
from ptx_desktop.analysis.tactics.turns import Threat, ways_to_end
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Surge, slots_above
from ptx_desktop.rules.components import Colour
from ptx_desktop.rules.endings import SINGULARITY_RUN
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.view import view
from ptx_desktop.rules.work import routes_by_sphere
from ptx_desktop.teaching.puzzles.setbacks import Setback, setback_of
from ptx_desktop.teaching.puzzles.themes import Action, route_of
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import (
    Names,
    card_name,
    colour_name,
    ending_name,
    in_sphere,
    pair_name,
    regime_name,
    space_name,
)

_WORK: Final = 2_000  # in looking for the endings that a rival has left


def steps_text(actions: list[Action], names: Names) -> str:
    """Each action, and any surge or disruption in it."""

    def titles(action: Action) -> Iterator[str]:
        state = action.before
        for index, move in enumerate(action.moves):
            if not index or isinstance(move, Surge):
                yield move_title(state, move, names)
            state = after(state, move)
        for entry in action.before.splay:  # a disruption with one victim asks for no move
            if state.splay_index(entry.card.number) is None:
                yield move_title(action.before, Disrupt(entry.card.number), names)

    return "; ".join(title for action in actions for title in titles(action))


def outcome_text(end: State, seat: int, names: Names, rival: int | None = None) -> str:
    """How a finished game scores, told to `seat`. A tie is explained if it bears on the `rival`, or else on `seat`."""
    assert end.result
    seen, ending = end.copy(), end.result.ending
    if ending == "tycoon":
        if end.tycoon == seat:
            return _("That is your fifth company, which wins outright.")
        return _("That is {name}'s fifth company, which wins outright.").format(name=names[end.result.winners[0]])
    for other, player in enumerate(seen.players):
        if other != seat and seat in end.result.winners:  # a win must hold whatever they had hidden
            player.hidden_sphere = None
    scores = [score(seen, other, ending) for other in range(len(names))]
    ranges = [str(low) if low == high else _("from {low} to {high}").format(low=low, high=high) for low, high in scores]
    points = _by_seat(seat, names, ranges)
    if ending == "singularity":
        form = _("Five alike in a row make a singularity, which scores future shock: {points}.")
    elif ending == "tipping-point" and end.regime == "paradigm-shift":
        form = _("In {regime} a tipping point scores future shock: {points}.")
    elif ending == "tipping-point":
        form = _("In {regime} the tipping point scores: {points}.")
    else:
        form = _("{ending} scores: {points}.")
    sentences = [form.format(points=points, regime=regime_name(end.regime), ending=ending_name(ending))]
    if any(low != high for low, high in scores):
        sentences.append(_("Ranges allow for any Hidden Sphere that a rival might have."))
    lead = max(low for low, _high in scores)
    level = [other for other, (_low, high) in enumerate(scores) if high >= lead]
    if len(level) > 1 and (seat if rival is None else rival) in level and not end.options.solo:
        sentences.append(_tie(end, seat, names, level))
    return " ".join(sentences)


def _by_seat(seat: int, names: Names, values: list[str]) -> str:
    """A seat with an empty value is left out."""
    return ", ".join(
        _("you {value}").format(value=value) if other == seat else f"{names[other]} {value}"
        for other, value in enumerate(values)
        if value
    )


def _tie(end: State, seat: int, names: Names, level: list[int]) -> str:
    capitals = [end.players[other].capital for other in level]
    by_wealth = len(set(capitals)) < len(capitals) and end.options.edition == "june"
    value = _("{capital} and {wealth}") if by_wealth else "{capital}"
    cubes = [
        value.format(capital=player.capital, wealth=player.wealth) if other in level else ""
        for other, player in enumerate(end.players)
    ]
    form = _("Ties go by capital, then wealth: {cubes}.") if by_wealth else _("Ties go by capital: {cubes}.")
    return form.format(cubes=_by_seat(seat, names, cubes))


def block_text(threat: Threat, start: State, end: State, names: Names) -> str:
    """What goes wrong with the threat in `end`, which the search has found to be safe."""
    seat, name = start.turn, names[threat.seat]
    if end.result:
        return outcome_text(end, seat, names)
    route = route_of(threat, start)
    setback = setback_of(threat, route, end, seat) if route else None
    sentences = list(_setback_sentences(setback, seat, names)) if setback else []
    if setback and setback.state.result:
        return " ".join([*sentences, _("So {name} is no longer sure to win.").format(name=name)])
    left = ways_to_end(next_turn(with_blanks(view(end, seat)), threat.seat), Budget(_WORK))
    if left.ways:
        form = _("{name} can still end the game, but has no sure win.")
    elif left.complete:
        form = _("{name} has no other way to end the game next turn.")
    else:
        form = _("{name} has no other sure win.")
    return " ".join([*sentences, form.format(name=name)])


def _setback_sentences(setback: Setback, seat: int, names: Names) -> Iterator[str]:
    state, rise = setback.state, setback.rise
    name = names[setback.action.before.turn]
    if setback.refusal:
        is_for_money = setback.refusal.reason in ("cannot-afford", "too-few-cubes", "not-viable", "pair-locked")
        if rise and is_for_money:
            form = _("“{step}” now costs {name} {new}, not {old}.")
            yield form.format(step=move_title(rise.state, rise.move, names), name=name, new=rise.new, old=rise.old)
        yield _refused(setback, seat, names)
    elif state.result:
        yield _("Suppose that {name} goes ahead.").format(name=name)
        card = setback.action.card
        if card is not None and (index := state.splay_index(card)) is not None:
            is_new = setback.action.before.splay_index(card) is None
            if is_new and seat in state.splay[index].future_shock:
                yield _("Your heat on {card} becomes future shock.").format(card=card_name(state.pack, card))
        rival = setback.action.before.turn
        had, left = setback.start.players[rival].capital, state.players[rival].capital
        if state.result.tie_break and left < had:
            yield _("That takes {name}'s capital from {had} to {left}.").format(name=name, had=had, left=left)
        yield outcome_text(state, seat, names, rival)
    elif (before := setback.action.after).result and before.result.ending == "singularity":
        colour = singular_colour(before)
        longest = max((length for shown, length in _runs(state) if shown == colour), default=0)
        form = _("Those moves now make a {colour} run of only {count} in the Splay, and a singularity takes {needed}.")
        yield form.format(colour=colour_name(colour), count=longest, needed=SINGULARITY_RUN)
    elif before.tycoon is not None:
        yield _("Those moves no longer give {name} a fifth company.").format(name=name)
    else:
        yield _("Those moves no longer end the game.")


def singular_colour(end: State) -> Colour:
    return max(_runs(end), key=lambda run: run[1])[0]


def _runs(state: State) -> list[tuple[Colour, int]]:
    return [(colour, len(list(run))) for colour, run in groupby(entry.colour for entry in state.splay)]


def _refused(setback: Setback, seat: int, names: Names) -> str:
    state, action, move, refusal = setback.state, setback.action, setback.move, setback.refusal
    assert move and refusal
    pack, rival = state.pack, action.before.turn
    number = card_of(action.before, move) or action.card
    fields: dict[str, object] = {"name": names[rival], "step": move_title(action.before, move, names)}
    fields |= {"needed": refusal.needed, "have": refusal.have}
    if number is not None:
        fields |= {"card": card_name(pack, number), "pair": pair_name(pack.card[number].colours)}
    if refusal.space:
        fields["space"] = space_name(pack, refusal.space)
    slot = None if number is None else state.slot_of(number)
    if slot is not None:
        fields["in_sphere"] = in_sphere(sphere_at(slot))
    is_first = not state.acted
    has_maker = slot is not None and sphere_at(slot) in routes_by_sphere(state, rival, "maker")
    spent_patents = sum(state.players[rival].patents.values()) < sum(action.before.players[rival].patents.values())
    match refusal.reason:
        case "cannot-afford" if is_first:
            form = _("“{step}” now costs {name} {needed}, and {name} can raise only {have}.")
        case "cannot-afford":
            form = _("By the step “{step}”, which costs {needed}, {name} could raise only {have}.")
        case "too-few-cubes":
            form = _("The step “{step}” takes more cubes than {name} would have left.")
        case "not-viable" | "pair-locked" if setback.rise and spent_patents:
            form = _("To pay that, {name} must sell a patent, and without it {card} is not viable.")
        case "not-viable":
            form = _("{card} needs {pair}, and {name} would no longer have that pair.")
        case "pair-locked":
            form = _("{card} needs {pair}, and future shock locks {name} out of each such pair left in the Splay.")
        case "space-taken" if isinstance(move, Commercialize | Research):
            form = _("{name}'s worker had to move on to {space}. That barrier holds one employee, and is now taken.")
        case "space-taken":
            form = _("{name} had to hire at {space}. That barrier holds one employee, and is now taken.")
        case "wrong-sphere" if isinstance(move, Commercialize) and not has_maker and not action.after.actions:
            form = _("{card} now lies {in_sphere}, where {name} would have no maker, and the plan spares no action.")
        case "wrong-sphere" if isinstance(move, Commercialize) and not has_maker:
            form = _("{card} now lies {in_sphere}, where {name} would have no maker to work on it.")
        case "not-in-market":
            form = _("{card} has left the market.")
        case "rival-cubes" if refusal.seat == seat and not has_maker:
            form = _(
                "Nobody can import a card with a rival's cube on it, and yours is now on {card}."
                " So it stays {in_sphere}, where {name} has no maker."
            )
        case "rival-cubes" if refusal.seat == seat:
            form = _("Nobody can import a card with a rival's cube on it, and yours is now on {card}.")
        case "not-a-gap":
            form = _("The step “{step}” needs a gap in that column, and none is left.")
        case _ if isinstance(move, Surge) and slot not in slots_above(state.find(action.card or 0)[0]):
            fields["source"] = card_name(pack, action.card or 0)
            form = _("A surge only climbs its own column, and {card} no longer lies above {source}.")
        case "no-ability" if (source := _lost_ability(action.before, state)) is not None:
            fields["source"] = card_name(pack, source)
            form = _("{name} needed the ability of {source}, which has left the market.")
        case "patent-not-on-card" if action.card is not None:
            form = _("{name} needed the patents from {card}, and that research would now take another card.")
        case _:
            form = _("{name} can no longer take the step “{step}”.")
    return form.format(**fields)


def _lost_ability(before: State, now: State) -> int | None:
    held = (idea.card for _slot, idea in before.ideas() if before.turn in idea.syndications)
    return next((card.number for card in held if card.ability and now.slot_of(card.number) is None), None)
