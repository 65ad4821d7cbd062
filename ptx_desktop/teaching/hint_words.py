"""A hint in its three stages: the goal, the move, and why. Each has at most 30 words."""

from collections.abc import Iterator
from typing import NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import HeatPlaced, Surge, Surged, Syndicate
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.money import PatentSold, Sell
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.viability import MadeViable
from ptx_desktop.rules.work import worker
from ptx_desktop.teaching.claims import Claim, Said, fitted, said
from ptx_desktop.teaching.effects import Effect, action_title, effect_of
from ptx_desktop.teaching.errand_purposes import is_round_trip, lessens_debt, outlasts_the_turn
from ptx_desktop.teaching.goal_words import goal_said
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.teaching.plan_words import answer_text, aside_text, lead_text, step_text
from ptx_desktop.teaching.plans import detour
from ptx_desktop.teaching.purposes import purposes
from ptx_desktop.teaching.warnings import caution, warning_text
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, colour_name, ending_name, listed, space_name


class HintText(NamedTuple):
    goal: str
    move: str
    why: str
    secret: bool  # whether any of it tells of the seat's Hidden Sphere
    claims: tuple[Claim, ...]
    warning: str  # of a danger that is not yet a threat


def hint_text(seen: State, names: Names, advice: Advice) -> HintText:
    """Given a spectator's view, it counts no Hidden Sphere."""
    effect = effect_of(seen, advice.moves)
    goal, move = fitted(_goal(effect, names, advice)), fitted(_move(effect, names, advice.moves), most=5)
    why = fitted(purposes(effect, names, advice))
    secret = goal.secret or why.secret or isinstance(advice.moves[0], HideSphere)
    is_told = advice.wins or advice.threat or (effect.after.result and advice.role != "step")
    warning = Said("")
    if between_actions(seen) and not is_told:
        warning = caution(seen, names, effect.seat, advice.risk, advice.plan)
    claims = goal.claims + move.claims + why.claims + warning.claims
    return HintText(goal.text, move.text, why.text, secret, claims, warning.text)


def in_brief(seen: State, names: Names, advice: Advice) -> str:
    """The point and the move in 30 words together, with the reason if there is room."""
    effect = effect_of(seen, advice.moves)
    point, *more = _goal(effect, names, advice)
    move, why = Said(describe(seen, names, advice.moves)), next(purposes(effect, names, advice))
    urgent = more if advice.threat else []
    if advice.wins or advice.threat or move.text in fitted([point, move]).text:
        return fitted([point, *urgent, move, why], most=4).text
    return fitted([move, why]).text


def describe(seen: State, names: Names, moves: tuple[Move, ...]) -> str:
    """An action in one short sentence."""
    return priced(seen, moves[0], action_title(seen, names, moves[0])).text


def _goal(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    seen, move, result = effect.before, effect.move, effect.after.result
    if advice.wins and advice.ending == "tycoon":
        yield said(_("You can win this turn, with a fifth company."), Claim("wins", True))
    elif advice.wins and advice.ending:
        yield said(_("You can win this turn ({ending})."), Claim("wins", True), ending=ending_name(advice.ending))
        if advice.ties:
            yield said(_("The points may be level, but your finance board then wins the tie."))
    elif advice.threat:
        yield Said(warning_text(seen, names, advice.threat))
        yield Said(answer_text(advice.answer))
    elif isinstance(move, HideSphere):
        yield said(_("Choose the sphere in which your companies and problems will score an extra point."))
    elif seen.to_move != seen.turn or (seen.options.solo and effect.is_for_exoglobal):
        yield said(_("This choice falls to you. Take what suits you best."))
    elif result and advice.role != "step":
        yield said(_("End the game now ({ending})."), ending=ending_name(result.ending))
    elif between_actions(seen):
        yield from _planned(effect, names, advice)
    elif (served := advice.plan) and served.status == "open" and advice.role in ("step", "money"):
        yield _goal_in_action(effect, served.card)
    else:
        yield said(_("Make the most of this action."))


def _goal_in_action(effect: Effect, card: int) -> Said:
    is_last = effect.after.slot_of(card) is None
    form = _("Make the most of {card}.") if is_last else _("Finish this action, on the way to {card}.")
    return said(form, card=card_name(effect.before.pack, card))


def _planned(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    """The plan's own title and its line for this action."""
    seen, plan = effect.before, advice.plan
    if advice.aside:
        yield goal_said(seen, advice.aside)
        return
    if not plan or not (plan.status == "open" or (plan.status == "blocked" and plan.pinned)):
        yield Said(aside_text(seen, plan) if plan and plan.status == "aside" else _errand(effect, advice))
        return
    yield goal_said(seen, plan)
    if not (lead := detour(seen, plan)):
        yield said(_("Next: {step}"), step=step_text(seen, plan, plan.steps[plan.next_step]))
    elif lead.role == "money":
        yield said(_("First raise the money for it."))
    elif isinstance(lead.moves[0], EndTurn):
        yield said(_("Go on with it next turn."))
    else:
        yield Said(lead_text(seen, names, plan, lead))


def _errand(effect: Effect, advice: Advice) -> str:
    """What an action that is no step of a plan is for."""
    match effect.move:
        case Syndicate() | Hire() if is_round_trip(effect, advice):
            return _("Get a cube out of debt.")
        case EndTurn():
            return _("Nothing more is worth doing this turn.")
        case Fundraise():
            return _("Build up your money.")
        case Syndicate(card) if not outlasts_the_turn(effect, advice, card):
            return _("Put a cube on an idea before it leaves the market.")
        case Syndicate() if lessens_debt(effect):
            return _("Get a cube out of debt, onto an idea that may pay later.")
        case Syndicate():
            return _("Put a cube on an idea that may pay later.")
        case Hire() | Rehire():
            return _("Get an employee ready for later.")
        case Research():
            return _("Change the market by research.")
        case Commercialize():
            return _("Use an idea that is ready now.")
        case Import():
            return _("Move an idea to where it suits you.")
        case Placate():
            return _("Bring a cube home.")
    return _("Use your ability.")


def _move(effect: Effect, names: Names, moves: tuple[Move, ...]) -> Iterator[Said]:
    seen, move = effect.before, effect.move
    yield priced(seen, move, action_title(seen, names, move))
    if isinstance(move, Research | Commercialize):
        owner, is_last = worker(seen, effect.seat, move.source), move.target == UNEMPLOYMENT
        if owner is None or owner == effect.seat:
            form = _("Use the employee at {source}.") if is_last else _("Move the employee from {source} to {target}.")
        elif is_last:
            form = _("Use {name}'s employee at {source}: in your company, anyone's will do.")
        else:
            form = _("Move {name}'s employee from {source} to {target}: in your company, anyone's will do.")
        places = {"source": space_name(seen.pack, move.source), "target": space_name(seen.pack, move.target)}
        yield Said(form.format(name=names[owner or 0], **places))
    sold = effect.own(PatentSold)
    if isinstance(move, Syndicate | Hire) and sold and not seen.players[effect.seat].cubes:
        form = _("Your board has no cube, so drag your {colour} patent there, which sells it.")
        yield said(form, colour=colour_name(sold[0].colour))
        if more := [colour_name(sale.colour) for sale in sold[1:]]:
            yield said(_("Then sell more as you pay: {colours}."), colours=listed(more))
        sold = []
    if isinstance(move, Syndicate) and (surges := effect.own(Surged)):
        yield said(_("Then surge to {cards}."), cards=listed(effect.name(surge.card) for surge in surges))
    if between_actions(seen) and sold:
        yield sale_said(effect, moves)
    is_last_surge = isinstance(move, Surge) and len(effect.own(Surged)) == 1
    if (isinstance(move, Syndicate) or is_last_surge) and (
        heat := sum(event.count for event in effect.own(HeatPlaced))
    ):
        form = ngettext("Heat takes {count} more cube.", "Heat takes {count} more cubes.", heat)
        yield said(form, Claim("heat", heat), count=heat)
    if between_actions(seen) and any(event.way == "patents" for event in effect.own(MadeViable)):
        yield said(_("Two patents make it viable."))
    if between_actions(seen) and not isinstance(move, EndTurn) and not engine.takes_action(seen, move):
        yield said(_("This uses no action."), Claim("takes-action", False))


def sale_said(effect: Effect, moves: tuple[Move, ...]) -> Said:
    """For an action that sells patents. With no other way to pay, the rules make the sale unasked."""
    sold, price = effect.own(PatentSold), engine.price(effect.before, effect.move) or 0
    colours = tuple(sale.colour for sale in sold)
    form = ngettext("Sell one {colours} patent as you pay.", "Sell patents as you pay: {colours}.", len(sold))
    if not any(isinstance(move, Sell) for move in moves):
        form = ngettext("Paying uses up one {colours} patent.", "Paying uses up patents: {colours}.", len(sold))
    elif len(sold) == 1 and not sold[0].value:
        form = _("Sell one {colours} patent as you pay: it raises nothing, but its cube comes home.")
    elif len(sold) == 1 and sold[0].value > price:
        form = _("Sell one {colours} patent as you pay, and get no change.")
    return said(form, Claim("patents-sold", colours), colours=listed(map(colour_name, colours)))


def priced(seen: State, move: Move, title: str) -> Said:
    price = engine.price(seen, move)
    if price is None:
        return said(_("{action}."), action=title)
    form = _("{action}, for {price}.") if price else _("{action}, for free.")
    return said(form, Claim("price", price), action=title, price=price)
