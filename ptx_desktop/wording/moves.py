"""Moves as short imperatives, for previews, hints, the keyboard and screen readers."""

from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.companies import Closure, CompanySite
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT, Impact, Pack
from ptx_desktop.rules.impacts import ImpactLine
from ptx_desktop.rules.losses import NuclearLoss
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.splay import Orientation
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Step
from ptx_desktop.wording.cards import impact_label
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import (
    Names,
    card_name,
    colour_name,
    in_sphere,
    player_colour_name,
    problem_name,
    space_name,
    the_sphere,
)


def move_title(state: State, move: m.Move, names: Names) -> str:
    """What the move does, in a few words. It need not be legal."""
    step = state.pending[-1] if state.pending else None
    return _form(step, move).format(**_fields(state, step, move, names))


def move_description(state: State, move: m.Move, names: Names) -> str:
    """The title, with the employee's route if there is one: no two legal moves share it."""
    title = move_title(state, move, names)
    if not isinstance(move, m.Research | m.Commercialize):
        return title
    form = (
        _("{title}, moving the employee at {source} to unemployment")
        if move.target == UNEMPLOYMENT
        else _("{title}, moving the employee at {source} to {target}")
    )
    return form.format(
        title=title, source=space_name(state.pack, move.source), target=space_name(state.pack, move.target)
    )


def _fields(state: State, step: Step | None, move: m.Move, names: Names) -> dict[str, object]:
    """Each of the move's own fields in words, and what the pending step adds."""
    pack = state.pack
    fields: dict[str, object] = {}
    if (card := getattr(move, "card", None)) is not None:
        fields["card"] = card_name(pack, card)
    if (sphere := getattr(move, "sphere", None) or getattr(move, "place", None)) in SPHERES:
        fields |= {"the_sphere": the_sphere(sphere), "in_sphere": in_sphere(sphere)}
    if (space := getattr(move, "space", getattr(move, "place", None))) is not None:
        fields["space"] = space_name(pack, space)
    if colour := getattr(move, "colour", None):
        fields |= {"colour": colour_name(colour), "value": patent_value(state, state.to_move, colour)}
    if isinstance(step, CompanySite | Closure | NuclearLoss):
        fields["name"] = names[step.owner]
    match move:
        case m.Solve(problem) | m.LoseProblem(problem):
            fields["problem"] = problem_name(pack, problem)
        case m.Import():
            fields["row"] = move.row
        case m.UsePatents(first, second):
            fields |= {"first": colour_name(first), "second": colour_name(second)}
        case m.Calm():
            seated = {player.colour: name for player, name in zip(state.players, names, strict=True)}
            fields["name"] = seated.get(move.owner, player_colour_name(move.owner))
        case m.Pay() if isinstance(step, Payment):
            fields["price"] = step.price - step.raised
        case m.Choose(option):
            fields["choice"] = _choice(pack, step, option)
    return fields


def _choice(pack: Pack, step: Step | None, option: int) -> str:
    options: tuple[Impact, ...] = pack.card[step.card].impacts[step.line] if isinstance(step, ImpactLine) else ()
    if not 1 <= option <= len(options):
        return _("Choose option {number}").format(number=option)
    impact = options[option - 1]
    if impact.problem:
        return _("Solve {problem}").format(problem=problem_name(pack, impact.problem))
    if impact.sphere:
        return _("Choose: {impact} {in_sphere}").format(
            impact=impact_label(pack, impact), in_sphere=in_sphere(impact.sphere)
        )
    return _("Choose: {impact}").format(impact=impact_label(pack, impact))


def _done(step: Step | None) -> str:
    if isinstance(step, ResearchReward):
        return _("Take no more patents") if step.taken else _("Discard the idea and take nothing")
    return {
        "fundraiser": _("Finish the fundraiser"),
        "black-heat": _("Leave the black heat uncovered"),
        "surge": _("Do not surge"),
        "resilience": _("Send no cube home"),
    }.get(step.name if step else "", _("Done"))


def _form(step: Step | None, move: m.Move) -> str:
    for_exoglobal = isinstance(step, CompanySite | Closure | NuclearLoss) and step.owner != step.seat
    match move:
        case m.HideSphere():
            return _("Make {the_sphere} your Hidden Sphere")
        case m.Fundraise():
            return _("Fundraise")
        case m.Syndicate():
            return _("Syndicate {card}")
        case m.Commercialize():
            return _("Commercialize {card}")
        case m.Hire():
            return _("Hire at {space}")
        case m.Rehire():
            return _("Hire your unemployed cube at {space}")
        case m.Research():
            return _("Research {the_sphere}") if move.card is None else _("Research {card} {in_sphere}")
        case m.Placate():
            return _("Placate white heat on {card}") if move.shade == "white" else _("Placate black heat on {card}")
        case m.Import():
            return _("Import {card} to row {row} {in_sphere}")
        case m.TurnSplayCard():
            return _("Turn {card} to its other colour")
        case m.SwapSplayCards():
            return _("Swap {card} with the next newer card")
        case m.EndTurn():
            return _("End the turn")
        case m.Done():
            return _done(step)
        case m.DivestSyndication():
            return _("Take back your syndication on {card}")
        case m.DivestEmployee() if move.place in SPHERES:
            return _("Take back an unemployed cube {in_sphere}")
        case m.DivestEmployee():
            return _("Take back your employee at {space}")
        case m.DivestPatent():
            return _("Take back an orange patent") if move.colour == "orange" else _("Take back a {colour} patent")
        case m.Sell() if move.colour == "orange":
            return _("Sell an orange patent for {value}")
        case m.Sell():
            return _("Sell a {colour} patent for {value}")
        case m.Pay() if isinstance(step, Payment) and step.price > step.raised:
            return _("Pay {price} from your finance board")
        case m.Pay():
            return _("Finish paying")
        case m.UseSplay():
            return _("Make it viable for free")
        case m.UsePatents() if move.first == move.second:
            return _("Make it viable with two {first} patents")
        case m.UsePatents():
            return _("Make it viable with your {first} and {second} patents")
        case m.UseThinkTank():
            return _("Make it viable with your think tank")
        case m.Cover():
            return _("Cover a black square on {card}")
        case m.Surge():
            return _("Surge to {card}")
        case m.TakePatent():
            return _("Take an orange patent") if move.colour == "orange" else _("Take a {colour} patent")
        case m.ClaimThinkTank():
            return _("Keep it as your think tank")
        case m.Choose():
            return "{choice}"
        case m.Solve():
            return _("Solve {problem}")
        case m.StartCompany():
            return _("Start {name}'s company at {space}") if for_exoglobal else _("Start a company at {space}")
        case m.Calm() if move.shade == "white":
            return _("Send {name}'s cube home from a white square of {card}")
        case m.Calm():
            return _("Send {name}'s cube home from a black square of {card}")
        case m.Orient() if isinstance(step, Orientation) and step.disruption:
            return _("Disrupt {colour}")
        case m.Orient():
            return _("Show {colour} in the Splay")
        case m.Disrupt():
            return _("Discard {card} from the Splay")
        case m.LoseEmployee() if move.place in SPHERES:
            return _("Lose an unemployed cube {in_sphere}")
        case m.LoseEmployee():
            return _("Lose your employee at {space}")
        case m.LoseCompany():
            return _("Close {name}'s company at {space}") if for_exoglobal else _("Close your company at {space}")
        case m.LoseProblem():
            return _("Take {problem} from {name}") if for_exoglobal else _("Give up {problem}")
        case m.Resign():
            return _("Resign")
        case m.AgreeStalemate():
            return _("Agree to a stalemate")
