"""Why a choice inside an action is the one to make."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.needs import lacks
from ptx_desktop.analysis.rehearsal import between_actions, distinct_answers
from ptx_desktop.analysis.scores import holdings, points
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import sure_loss
from ptx_desktop.analysis.worth import Line, finished, margin, standing
from ptx_desktop.rules import engine, viability
from ptx_desktop.rules.actions.fundraise import DivestEmployee, DivestPatent, DivestSyndication, Fundraiser
from ptx_desktop.rules.actions.research import ClaimThinkTank, PatentTaken, ResearchReward, TakePatent
from ptx_desktop.rules.actions.syndicate import BlackHeat, Surge, SurgeChoice, Surged
from ptx_desktop.rules.components import Colour
from ptx_desktop.rules.impacts import Choose
from ptx_desktop.rules.impacts.company import Closure, LoseCompany, StartCompany
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.impacts.nuclear import LoseProblem, NuclearLoss
from ptx_desktop.rules.impacts.problems import Solve, Solved
from ptx_desktop.rules.impacts.recession import LoseEmployee, Recession, averts_recession
from ptx_desktop.rules.impacts.resilience import Calm
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.money import PatentLost, Pay, Payment, Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.splay import Orient, SyndicationPatented
from ptx_desktop.rules.state import State
from ptx_desktop.rules.viability import UsePatents, UseSplay, UseThinkTank
from ptx_desktop.teaching import effects
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.effects import Effect
from ptx_desktop.teaching.errand_purposes import places_from_debt
from ptx_desktop.teaching.goal_words import your_score
from ptx_desktop.teaching.plain_actions import faces_exchange
from ptx_desktop.teaching.plans import Plan
from ptx_desktop.teaching.situation import has
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, colour_name, the_sphere

_GLANCE: Final = 500  # moves tried, while the window waits


def choice_purposes(effect: Effect, names: Names, plan: Plan | None) -> Iterator[Said]:
    seat, move, before, _after, _events = effect
    if effect.is_for_exoglobal and isinstance(move, StartCompany):
        yield said(_("Its company closes that space to your employees, and this is the space that you need least."))
        return
    if effect.is_for_exoglobal or isinstance(move, LoseEmployee | LoseCompany | LoseProblem):
        yield from _loss_chosen(effect, names)
        return
    match move:
        case Sell(colour) if value := patent_value(before, seat, colour):
            step, claim = engine.question(before), Claim("patent-value", value, colour, before=True)
            if engine.refusal(before, Pay()):
                yield said(_("Your board alone cannot pay, and this patent raises {value}."), claim, value=value)
            else:
                yield said(_("The patent raises {value}, which spares the cubes on your board."), claim, value=value)
            if isinstance(step, Payment) and value > step.price - step.raised:
                yield said(_("You get no change, but its cube comes home."))
        case Sell():
            yield said(_("A patent worth nothing still helps: its cube comes home, where it can pay or be placed."))
        case Pay() if isinstance(step := engine.question(before), Payment) and not step.raised:
            yield said(_("Your board can pay it all, so you keep your patents."))
        case Pay() if isinstance(step := engine.question(before), Payment) and step.raised >= step.price:
            yield said(_("The price is met, so you need sell nothing more."))
        case Pay():
            yield said(_("Your board can pay what is left, so you need sell nothing more."))
        case UseSplay():
            yield said(_("That way you give up nothing."))
        case UsePatents():
            yield said(_("The two patents supply its colours, and their cubes come home."))
        case UseThinkTank():
            yield said(_("Your think tank supplies its colours, and then goes back to the market."))
        case DivestSyndication() if plan and _is_spare(move, plan):
            yield said(_("Your plan can now do without that cube there. On your board it raises money."))
        case DivestEmployee() | DivestPatent() | DivestSyndication():
            yield said(_("That cube does more for you on your board, where it raises money."))
        case TakePatent() | ClaimThinkTank():
            yield from _reward(effect, plan)
        case Surge(card):
            yield said(_("That syndicates {card} too, for no money and no action."), card=effect.name(card))
            yield from effects.holdings_gained(effect) if len(effect.own(Surged)) == 1 else ()
        case Cover(card):
            if engine.refusal(before, Done()):
                yield said(_("The new cube must go on a black square."))
            yield _covering(effect, card)
        case Solve(problem):
            yield from _problem_worth(effect, problem)
        case Choose() if solved := effect.own(Solved):
            yield from _problem_worth(effect, solved[0].problem)
        case Choose():
            yield from effects.prizes_won(effect)
        case StartCompany():
            yield said(_("A company makes work from its space cheaper, and hiring there uses no action."))
        case Orient() | Disrupt():
            if effects.score_change(effect) < 0 and margin(effect.after, seat) > margin(before, seat):
                yield said(_("It costs you points, but your best rival loses more."))
            yield from effects.run_lengthened(effect)
            yield from list(_other_colour(effect)) or effects.score_raised(effect)
            yield from _patents_spared(effect)
            yield from _shock_lost(effect)
            yield from effects.regime_changed(effect)
            yield from _made_viable(effect, plan)
            yield from effects.rivals_set_back(effect, names)
            yield from _colour_shown(effect)
        case Calm() if move.owner == before.players[seat].colour:
            yield said(_("Your cube comes home to your wealth, where it can raise money."))
            yield from _shock_calmed(effect, move.card)
        case Calm() if any(before.players[ally].colour == move.owner for ally in before.options.side_of(seat)):
            yield said(_("Your partner's cube goes home, where it can raise money."))
            yield from _shock_calmed(effect, move.card)
        case Calm():
            yield said(_("At home, that rival's cube cannot score as future shock."))
        case Done():
            yield from _declining(effect)


def _is_spare(move: DivestSyndication, plan: Plan) -> bool:
    """Whether the plan's route takes that cube back in its first action, and never puts one there again."""
    returns = any(move.card in (step.card, step.via) for step in plan.steps[plan.next_step :])
    return plan.status == "open" and any(move in moves for moves in plan.route[:1]) and not returns


def _loss_chosen(effect: Effect, names: Names) -> Iterator[Said]:
    """What the choice does, since it is forced on the seat."""
    match effect.move:
        case Orient(colour):
            yield from _disruption(effect, colour)
            partners = set(effect.before.options.side_of(effect.seat)) - {effect.seat}
            yield from effects.patents_disrupted(effect, names, partners)
        case Disrupt():
            yield said(_("The disruption must discard one card of its colour."))
            yield from _shock_lost(effect)
        case LoseCompany() | LoseProblem() if _is_an_exoglobals_loss(effect):
            yield said(_("The Exoglobal must give one up, and you choose which."))
        case LoseEmployee() | LoseCompany() | LoseProblem():
            yield said(_("You must give one up, and this is the one that you need least."))
            return
    if _leads_by_most(effect):
        yield said(_("Of the choices here, this one leaves you best placed at a tipping point."))
    else:
        yield said(_("Of the choices here, this one leaves you the best chance."))


def _leads_by_most(effect: Effect) -> bool:
    """Whether another answer would leave the side a worse margin, and none a better."""
    seat, move, before, after, _events = effect

    def best_margin(answer: Move) -> int:
        ways = finished(Line((answer,), after_line(before, (answer,))), seat, distinct_answers)
        return max(margin(way.state, seat) for way in ways)

    margins = {answer: best_margin(answer) for answer in engine.legal_moves(before)}
    return not after.result and min(margins.values()) < margins[move] == max(margins.values())


def _is_an_exoglobals_loss(effect: Effect) -> bool:
    step = engine.question(effect.before)
    return isinstance(step, NuclearLoss | Closure) and effect.before.players[step.owner].exoglobal


def _disruption(effect: Effect, colour: Colour) -> Iterator[Said]:
    name = colour_name(colour)
    if any(entry.colour == colour for entry in effect.before.splay):
        yield said(_("A disruption discards a Splay card of this colour."))
    else:
        yield said(_("No Splay card shows {colour}, so none is discarded."), colour=name)
    if any(event.colour == colour for event in effect.own(PatentLost)):
        yield said(_("Any {colour} patent of yours is lost, but its cube comes home to your wealth."), colour=name)
    else:
        yield said(_("You lose no patent."))


def _shock_lost(effect: Effect) -> Iterator[Said]:
    discarded = effect.move.card if isinstance(effect.move, Disrupt) else None
    if any(entry.card.number == discarded and effect.seat in entry.future_shock for entry in effect.before.splay):
        yield said(_("Your future shock on it comes home, as cubes to spend."))


def _shock_calmed(effect: Effect, card: int) -> Iterator[Said]:
    if effect.before.splay_index(card) is not None:
        yield said(_("It then no longer scores as future shock."))


def _reward(effect: Effect, plan: Plan | None) -> Iterator[Said]:
    """What a patent or a think tank does for the goal, or that it is for something else."""
    if not plan or plan.status != "open" or not effect.stays(plan.card):
        yield from _spare_reward(effect)
        return
    move, card, name = effect.move, effect.before.pack.card[plan.card], effect.name(plan.card)
    is_lacking = not viability.means(effect.before, effect.seat, card)
    held = effect.before.players[effect.seat].patents
    is_its_colour = isinstance(move, TakePatent) and card.colours.count(move.colour) > held[move.colour]
    if (is_its_colour or isinstance(move, ClaimThinkTank)) and (made := list(_made_viable(effect, plan))):
        yield from made
    elif is_its_colour and is_lacking:
        yield said(_("That is one of the two colours that {card} needs."), card=name)
    else:
        taken = (event.colour for event in effect.own(PatentTaken))
        if not is_lacking:
            yield said(_("{card} is viable without this."), Claim("viable", True, plan.card, before=True), card=name)
        elif needed := next((colour for colour in taken if card.colours.count(colour) > held[colour]), None):
            form = _("This one is extra; the {colour} patent for {card} comes next.")
            yield said(form, card=name, colour=colour_name(needed))
        elif card.colours:
            yield said(_("This colour does nothing for {card}."), card=name)
        yield from _spare_reward(effect)


def _spare_reward(effect: Effect) -> Iterator[Said]:
    """The turn's next action may take such a patent back."""
    if isinstance(effect.move, TakePatent) and places_from_debt(effect.before, effect.seat):
        yield said(_("A patent takes a cube out of debt. Sell it, make an idea viable with it, or take it back."))
    else:
        yield from effects.holdings_gained(effect)


def _made_viable(effect: Effect, plan: Plan | None) -> Iterator[Said]:
    if not plan or not effect.stays(plan.card):
        return
    seat, card = effect.seat, effect.before.pack.card[plan.card]
    if not viability.means(effect.before, seat, card) and viability.means(effect.after, seat, card):
        claim = Claim("lacks", lacks(effect.after, seat, card), plan.card)
        yield said(
            _("It gets you the colours of {card}, which makes that idea viable."), claim, card=effect.name(plan.card)
        )


def _other_colour(effect: Effect) -> Iterator[Said]:
    seat, move, before, after, _events = effect
    for other in engine.legal_moves(before):
        if not isinstance(other, Orient) or other == move or after.result:
            continue
        instead, hidden = effects.effect_of(before, (other,)).after, before.players[seat].hidden_sphere
        if instead.result:
            yield said(_("Showing {colour} would end the game."), colour=colour_name(other.colour))
        elif between_actions(instead) and not effect.asks_rivals:
            count, best = standing(instead, seat), standing(after, seat)
            if count < best:
                form = _("With this colour {score} is {best}; with {colour} it would be {count}.")
                claims, name = (Claim("other-colour", count, other), Claim("points", best)), colour_name(other.colour)
                fields = {"score": your_score(before), "colour": name, "count": count, "best": best}
                yield Said(form.format(**fields), claims, secret=hidden is not None)
                yield from _other_regime(instead, name) if instead.regime != after.regime else ()
            elif count > best and margin(instead, seat) < margin(after, seat):
                form = _("With {colour} you would score more, but your best rival would gain more still.")
                yield said(form, colour=colour_name(other.colour))
            elif count > best and _loses_for_certain(after_line(before, (other,)), seat):
                yield said(_("With {colour}, a rival would have a sure win."), colour=colour_name(other.colour))


def _patents_spared(effect: Effect) -> Iterator[Said]:
    seat, move, before, after, _events = effect
    side = before.options.side_of(seat)
    if not isinstance(move, Orient) or after.result or effects.patents_killed(effect, side):
        return
    for other in engine.legal_moves(before):
        if isinstance(other, Orient) and effects.patents_killed(effects.effect_of(before, (other,)), side):
            team = _("Disrupting {colour} would cost your team patents.")
            own = _("Disrupting {colour} would cost you patents.")
            yield said(team if len(side) > 1 else own, colour=colour_name(other.colour))


def _loses_for_certain(known: State, seat: int) -> bool:
    return between_actions(known) and bool(sure_loss(known, seat, Budget(_GLANCE)))


def _other_regime(instead: State, colour: str) -> Iterator[Said]:
    if instead.regime == "paradigm-shift":
        yield said(_("Three {colour} in a row are a Paradigm Shift: only future shock scores."), colour=colour)
    elif dominant := DOMINANT_SPHERE.get(instead.regime):
        yield said(_("With {colour}, {the_sphere} would be dominant."), colour=colour, the_sphere=the_sphere(dominant))
    else:
        yield said(_("With {colour}, no sphere would be dominant."), colour=colour)


def _decides_regime(effect: Effect) -> bool:
    others = (move for move in engine.legal_moves(effect.before) if move != effect.move)
    return any(effects.effect_of(effect.before, (move,)).after.regime != effect.after.regime for move in others)


def _colour_shown(effect: Effect) -> Iterator[Said]:
    seat, _move, before, after, _events = effect
    if after.result:
        return
    dominant = DOMINANT_SPHERE.get(after.regime)
    if dominant and after.regime == before.regime and holdings(after)[seat][dominant] and _decides_regime(effect):
        form = _("This choice keeps {the_sphere} dominant, and you score there.")
        yield said(form, Claim("regime", after.regime), the_sphere=the_sphere(dominant))
    opened = viability.splay_pairs(after, seat) - viability.splay_pairs(before, seat)
    ideas = [idea for _slot, idea in before.ideas() if seat in idea.syndications or not idea.syndications]
    cards = [idea.card for idea in ideas if idea.card.pair in opened and effect.stays(idea.card.number)]
    for card in [card for card in cards if not viability.means(before, seat, card)][:1]:
        form = _("The new pair in the Splay makes {card} viable.")
        yield said(form, Claim("viable", True, card.number), card=effect.name(card.number))
    for event in effect.own(SyndicationPatented) if isinstance(effect.move, Orient) else ():
        form = _("Your cube on the commercialized idea becomes one {colour} patent.")
        yield said(form, Claim("patents", after.players[seat].patents), colour=colour_name(event.colour))


def _covering(effect: Effect, card: int) -> Said:
    found = effect.before.locate(card)
    if found and has(found[1].card, Recession) and not averts_recession(found[1]):
        return said(_("Your cube there stops this card's recession."))
    if faces_exchange(effect.before, effect.seat):
        return said(_("The Exoglobals' next card has a nuclear exchange. In the Splay, your cube there shields you."))
    return said(_("In the Splay, your cube there scores as future shock, and shields you in a nuclear exchange."))


def _problem_worth(effect: Effect, problem: str) -> Iterator[Said]:
    seat, last = effect.seat, effect.after
    if problem not in last.players[seat].problems:
        return
    ending, hidden = last.result.ending if last.result else "tipping-point", effect.before.players[seat].hidden_sphere
    without, kept = last.copy(), list(last.players[seat].problems)
    kept.remove(problem)
    without.players[seat].problems = tuple(kept)
    if count := points(last, seat, ending, hidden) - points(without, seat, ending, hidden):
        form = ngettext("It is then worth {count} point.", "It is then worth {count} points.", count)
        if not last.result:
            form = ngettext(
                "At a tipping point it is worth {count} point.", "At a tipping point it is worth {count} points.", count
            )
        yield said(form, Claim("item-points", count, problem), secret=hidden is not None, count=count)
    elif not last.result:
        form = _("It scores nothing yet, but will when {the_sphere} is dominant.")
        yield said(form, the_sphere=the_sphere(last.pack.problem[problem].sphere))


def _declining(effect: Effect) -> Iterator[Said]:
    step = engine.question(effect.before)
    if isinstance(step, BlackHeat):
        yield said(_("Covering a black square takes a cube, which is better kept for your next actions."))
        if faces_exchange(effect.before, effect.seat):
            yield said(_("But beware the Exoglobals' nuclear exchange, once it is in the Splay."))
        else:
            yield said(_("But in the Splay, a bare square can cost you in a nuclear exchange."))
    elif isinstance(step, SurgeChoice):
        yield said(_("A surge takes a cube, which is better kept for your next actions."))
    elif isinstance(step, ResearchReward):
        yield said(_("Each patent takes a cube, which is better kept for your next actions."))
    elif isinstance(step, Fundraiser):
        yield said(_("Your other cubes are more useful where they are."))
