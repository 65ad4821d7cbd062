"""Why a hinted action is worth taking, the weightiest reason first. There is always one."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from ptx_desktop.analysis.needs import funds, lacks, workers
from ptx_desktop.analysis.prizes import prizes, scores
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import ClaimThinkTank, PatentTaken, Research
from ptx_desktop.rules.actions.syndicate import Surged, Syndicate
from ptx_desktop.rules.components import Sphere, Work
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.state import sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.work import worker
from ptx_desktop.teaching import effects
from ptx_desktop.teaching.choices import choice_purposes
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.effects import Effect, action_title
from ptx_desktop.teaching.goal_words import final_scores, span, spread
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.teaching.plans import Plan, Step, finale
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, colour_name, in_sphere


def purposes(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    found = _purposes(effect, names, advice)
    first = next(found, None) or _plain_reason(effect, advice)
    yield from _puzzles(effect, names, first) if between_actions(effect.before) else [first]
    is_pinned = advice.plan is not None and advice.plan.pinned
    if is_pinned and advice.instead and advice.instead != effect.move and between_actions(effect.before):
        form = _("It serves your pinned goal; the odds favour this instead: {move}.")
        yield said(form, move=action_title(effect.before, names, advice.instead))
    if advice.role == "setback" and between_actions(effect.before):
        yield said(_("It sets your plan back, but is worth that."))
    yield from islice(found, 1)
    if between_actions(effect.before) and not advice.wins:
        yield from _poverty(effect)
    yield from found


def _plain_reason(effect: Effect, advice: Advice) -> Said:
    if advice.plan and advice.role == "step" and between_actions(effect.before) and effect.stays(advice.plan.card):
        return said(_("It prepares a later step toward {card}."), card=effect.name(advice.plan.card))
    return said(_("Of the choices here, this one leaves you the best chance."))


def _puzzles(effect: Effect, names: Names, reason: Said) -> Iterator[Said]:
    """The reason, with whatever about the action would puzzle a newcomer."""
    seat, move, before, _after, _events = effect
    owner = worker(before, seat, move.source) if isinstance(move, Research | Commercialize) else None
    if owner is not None and owner != seat:
        yield said(_("Using {name}'s employee in your company saves you one of your own."), name=names[owner])
    if surges := effect.own(Surged):
        yield said(
            ngettext(
                "A surge syndicates that idea too, for free.", "A surge syndicates those too, for free.", len(surges)
            )
        )
    yield reason
    yield from effects.harm_done(effect, names)


def _poverty(effect: Effect) -> Iterator[Said]:
    if effect.after.result:
        return
    had, has = effect.before.players[effect.seat], effect.after.players[effect.seat]
    if had.cubes and not has.cubes:
        yield said(_("It takes your last cube; a fundraiser can bring some home."), Claim("free-cubes", 0))
    elif had.capital + had.wealth and not has.capital + has.wealth:
        form = _("It leaves only debt; recover by taking cubes back in a fundraiser.")
        yield said(form, Claim("free-cubes", 0))


def _purposes(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    is_inside = not between_actions(effect.before) and not isinstance(effect.move, HideSphere)
    if is_inside and not (advice.wins and isinstance(effect.move, Cover)):
        yield from choice_purposes(effect, names, advice.aside or advice.plan)
    if effect.after.result:
        yield from _verdict(effect, advice)
        return
    if advice.wins:
        yield from _win_prepared(effect, names, advice)
    if advice.threat and advice.answer == "stops":
        yield from _block(effect, names, advice)
    if advice.answer == "accepts" and isinstance(effect.move, EndTurn):
        yield said(_("No move was found that would do better in that ending."))
        return
    if is_inside:
        yield from effects.money_raised(effect)
        return
    if plan := advice.aside or (advice.plan if advice.role in ("step", "money") or advice.wins else None):
        yield from _progress(effect, plan)
    elif isinstance(effect.move, Fundraise) and advice.plan and advice.plan.status == "open" and not advice.threat:
        yield said(_("Your plan can wait: more money first leaves you a better chance."))
    if advice.wins:  # points at a tipping point, or a rival's troubles, are beside the point now
        yield from effects.money_raised(effect)
        yield from effects.work_cheapened(effect)
        return
    yield from effects.prizes_won(effect)
    yield from effects.run_lengthened(effect)
    yield from effects.money_raised(effect)
    yield from effects.regime_changed(effect)
    if not isinstance(effect.move, Fundraise):
        yield from effects.rivals_set_back(effect, names)
    yield from effects.holdings_gained(effect)
    if not plan:
        yield from _errand(effect, advice.then)
        yield from effects.work_cheapened(effect)
        yield from effects.cards_drawn(effect)


def _verdict(effect: Effect, advice: Advice) -> Iterator[Said]:
    """The rivals' answers may still change the scores, so those are given only if none is asked."""
    last = effect.after.copy()
    for player, known in zip(last.players, effect.before.players, strict=True):
        player.hidden_sphere = known.hidden_sphere
    ending = finale(last, effect.seat)
    assert ending
    ends = Claim("ending", ending.ending)
    if ending.ending == "tycoon" and last.tycoon == effect.seat:
        form = _("It earns your fifth company, which wins the game.")
        if last.options.team:
            form = _("It earns the team's fifth company, which wins the game.")
        yield said(form, ends, Claim("wins", True))
        return
    if effect.asks_rivals or ending.ending == "tycoon":
        yield said(_("It ends the game."), ends)
    else:
        own, rival = final_scores(effect.before, effect.seat, ending)
        if last.options.team:
            form = _("It ends the game: your team scores {own}, and its best rival {rival}.")
        else:
            form = _("It ends the game: you score {own}, and your best rival {rival}.")
        claims = ends, Claim("points", spread(own)), Claim("rival-points", spread(rival))
        yield said(form, *claims, secret=own != ending.open_score, own=span(own), rival=span(rival))
    if advice.ties:
        yield said(_("You win a tie, with more capital or wealth."), Claim("wins", True))
    elif advice.wins:
        yield said(_("You win, whatever is hidden."), Claim("wins", True))
    elif ending.chance > 0 and not advice.instead:
        yield said(_("A win is not certain, but playing on offers no more."))


def _win_prepared(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    had, has = (state.players[effect.seat] for state in (effect.before, effect.after))
    if advice.ties and (has.capital, has.wealth) > (had.capital, had.wealth):
        yield said(_("It leaves more on your board, for the tie-break."))
    if isinstance(effect.move, EndTurn):
        yield said(_("Ending your turn now ends the game, and you win."), Claim("wins", True))
    elif advice.plan and isinstance(effect.move, Commercialize) and effect.move.card == advice.plan.card:
        yield said(_("It ends the game."))
        yield said(_("You win, whatever is hidden."), Claim("wins", True))
    elif advice.plan and advice.plan.finale and between_actions(effect.before):
        form = _("It prepares {card}, which wins the game later in this turn.")
        yield said(form, Claim("wins", True), card=effect.name(advice.plan.card))
    elif advice.then and between_actions(effect.before):
        form = _("It prepares your next move toward the win: {move}.")
        claims = Claim("wins", True), Claim("next-hint", advice.then)
        yield said(form, *claims, move=action_title(effect.after, names, advice.then))
    else:
        yield said(_("It keeps your win in this turn certain."), Claim("wins", True))


def _block(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    threat = advice.threat
    assert threat
    if not advice.stops and advice.then:
        form = _("It lets you stop {name} with your next move: {move}.")
        move = action_title(effect.after, names, advice.then)
        yield said(form, Claim("next-hint", advice.then), name=names[threat.seat], move=move)
        return
    if not advice.stops:
        yield said(_("It prepares a way to stop {name} later in this turn."), name=names[threat.seat])
        return
    how = [] if threat.card is None else list(effects.set_back(effect, names, threat.seat, threat.card))
    yield from how[:1] or [*effects.score_raised(effect), *effects.regime_changed(effect)][:1]
    safe = () if effect.asks_rivals else (Claim("safe", True),)
    form = _("{name} then has no sure win.") if threat.sure else _("The next card then does not end the game.")
    yield said(form, *safe, name=names[threat.seat])


def _progress(effect: Effect, plan: Plan) -> Iterator[Said]:
    seat, move, before, after, _events = effect
    if not effect.stays(plan.card) or not plan.route:
        return
    card, name, step = before.pack.card[plan.card], effect.name(plan.card), plan.steps[plan.next_step]
    old, new = ((), ()) if card.kind == "plurality" else (lacks(before, seat, card), lacks(after, seat, card))
    gained, left = set(old) - set(new), Claim("lacks", new, plan.card)
    wanted = Counter(card.colours) - Counter(before.players[seat].patents)
    useful = [event.colour for event in effect.own(PatentTaken) if event.colour in wanted]

    def supplies(number: int | None) -> bool:
        other = before.pack.card[number or plan.card]
        return other != card and (other.pair == card.pair or not other.pair.isdisjoint(wanted))

    if isinstance(move, Fundraise):
        yield _bill(effect, plan)
        yield from effects.money_raised(effect)
        if any(moves[0] == Fundraise() for moves in plan.route[1:]):
            yield said(_("It will take another fundraiser too."))
        return
    if step.kind == "thinker" and isinstance(move, Hire | Rehire) and (research := _research_from(plan, move.space)):
        form = _("That employee is a thinker, who can research {other} for the colours that {card} needs.")
        if not supplies(research.card):
            form = _("That employee is a thinker, who can do the research that {card} needs.")
        other = effect.name(research.card or plan.card)
        yield said(form, Claim("can-work", "thinker", research.sphere), card=name, other=other)
    elif isinstance(move, Research) and card.kind == "plurality":
        yield said(_("{card} can be researched once it is the lowest in its column."), card=name)
    elif isinstance(move, Research) and "viability" in new and useful:
        form = _("It gives you one {colour} patent, the first of the two that {card} needs.")
        if any(ClaimThinkTank() in moves for moves in plan.route[1:]):
            form = _("It gives you one {colour} patent. Two patents, or a think tank, would make {card} viable.")
        yield said(form, left, card=name, colour=colour_name(useful[0]))
    elif isinstance(move, Research) and "viability" in new:
        later = [step.card for step in plan.steps[plan.next_step + 1 :] if step.kind == "research" and step.card]
        form = _("It clears the way to researching {other}, for the colours that {card} needs.")
        lowest = after.lowest(move.sphere)
        if not (later and lowest and lowest.card.number == later[0] and supplies(later[0])):
            form = _("It clears the way to a later research, for {card}.")
        if any(isinstance(moves[0], Research) and moves[0].sphere == move.sphere for moves in plan.route[1:]):
            yield said(form, left, card=name, other=effect.name(later[0]) if later else "")
    elif isinstance(move, Syndicate) and not gained:
        yield from effects.holdings_gained(effect)  # it is the ability that serves the goal
    if "syndication" in gained and step.via:
        yield said(
            _("One action gives you a claim to {other} as well as {card}."), card=name, other=effect.name(step.via)
        )
    elif "syndication" in gained:
        yield said(_("You can commercialize {card} only with your cube on it."), left, card=name)
    if "viability" in gained and isinstance(move, Syndicate):
        yield said(_("It gives you an ability that makes {card} viable."), left, card=name)
    elif "viability" in gained:
        yield said(_("It gets you the colours of {card}, which makes that idea viable."), left, card=name)
    if "maker" in gained:
        sphere = sphere_at(after.find(plan.card)[0])
        if isinstance(move, Import):
            form = _("It brings {card} to your maker {in_sphere}.")
        elif isinstance(move, Hire | Rehire) and before.pack.space[move.space].sphere != sphere:
            form = _("An ability lets that employee work {in_sphere} too, to commercialize {card}.")
        elif isinstance(move, Syndicate):
            form = _("Its ability lets an employee of yours work {in_sphere}, to commercialize {card}.")
        else:
            form = _("You then have a maker {in_sphere}, to commercialize {card}.")
        yield said(form, left, card=name, in_sphere=in_sphere(sphere))
    if old and not new:
        yield said(_("{card} is then ready."), left, card=name)
    elif not gained and step.kind != "thinker" and not isinstance(move, Research) and not plan.finale:
        yield said(_("It prepares a later step toward {card}."), card=name)


def _research_from(plan: Plan, space: str) -> Step | None:
    """The step that the employee hired there will take."""
    researches = [moves[0] for moves in plan.route if isinstance(moves[0], Research)]
    if not (own := next((move for move in researches if move.source == space), None)):
        return None
    steps = [step for step in plan.steps[plan.next_step :] if (step.kind, step.sphere) == ("research", own.sphere)]
    earlier = [move for move in researches if move.sphere == own.sphere].index(own)
    return next(iter(steps[earlier:]), Step("research", sphere=own.sphere))


def _bill(effect: Effect, plan: Plan) -> Said:
    price = plan.next_price
    if price > funds(effect.before, effect.seat):
        return said(_("The next step costs {price}."), Claim("next-price", price, plan), price=price)
    if (total := sum(plan.prices)) > funds(effect.before, effect.seat):
        return said(
            _("The steps left cost about {price}, depending on the spaces that you use."),
            Claim("goal-price", total, plan),
            price=total,
        )
    return said(_("The steps left use up cubes or patents as well as money, so you would run short."))


def _errand(effect: Effect, then: Move | None) -> Iterator[Said]:
    """What a move that serves no goal is for."""
    seat, move, before, after, _events = effect
    match move:
        case EndTurn() if before.actions:
            yield said(_("No action that you can take now would improve your chances."))
        case EndTurn():
            yield said(_("You have used both of your actions."))
        case HideSphere(sphere):
            yield _sphere_offers(effect, sphere)
        case Syndicate(number):
            for card in (number, *(event.card for event in effect.own(Surged))):
                yield from _claim_staked(effect, card)
        case Hire(space) | Rehire(space):
            yield from _new_work(effect, space, then)
        case Import(number):
            yield from _new_place(effect, number)
        case Placate():
            yield said(_("The cube comes home to your wealth, where it can raise money again."))
        case Fundraise() if funds(after, seat) <= funds(before, seat):
            yield said(_("It brings your cubes back to capital, where they can be used again."))


def _sphere_offers(effect: Effect, sphere: Sphere) -> Said:
    seen = effect.before
    cards = [list(chain(*prizes(seen, effect.seat, idea.card))) for _slot, idea in seen.ideas()]
    choices = [move.sphere for move in engine.legal_moves(seen) if isinstance(move, HideSphere)]
    offers = {one: sum(any(prize.spheres == {one} for prize in card) for card in cards) for one in (sphere, *choices)}
    if len(offers) > 1 and all(count < offers[sphere] for other, count in offers.items() if other != sphere):
        return said(
            _("More ideas in the market bring a company or a problem there than in your other choices."), secret=True
        )
    if offers[sphere] > 1:
        form = _("Several ideas in the market bring a company or a problem there, and it leaves you the best chance.")
        return said(form, secret=True)
    return said(_("Of the spheres on your cards, this one leaves you the best chance."), secret=True)


def _claim_staked(effect: Effect, card: int) -> Iterator[Said]:
    idea, name = effect.after.find(card)[1], effect.name(card)
    if idea.card.kind == "tipping-point":
        yield said(_("{card} can end the game, and your cube gives you a claim to it."), card=name)
    elif scores(effect.after, effect.seat, idea.card):
        yield said(_("{card} offers a company or a problem, for later."), card=name)
    if set(idea.syndications).difference(effect.after.options.side_of(effect.seat)):
        yield said(_("If a rival commercializes {card}, your cube may become a patent."), card=name)
    if effect.seat in idea.heat:
        yield said(_("Your heat on {card} can score as future shock."), card=name)


def _new_work(effect: Effect, space: str, then: Move | None) -> Iterator[Said]:
    sphere = effect.after.pack.space[space].sphere
    forms: dict[Work, str] = {
        "maker": _("That employee is a maker, who can commercialize an idea {in_sphere}."),
        "thinker": _("That employee is a thinker, who can research {in_sphere}."),
    }
    if isinstance(then, Research) and then.source == space:
        del forms["maker"]
    for kind, form in forms.items():
        if any(worker.space.id == space for worker in workers(effect.after, effect.seat, sphere, kind)):
            yield said(form, Claim("can-work", kind, sphere), in_sphere=in_sphere(sphere))
            return


def _new_place(effect: Effect, number: int) -> Iterator[Said]:
    seat, _move, before, after, _events = effect
    (slot, idea), name = after.find(number), effect.name(number)
    sphere = sphere_at(slot)
    old, new = (syndication_cost(state, seat, *state.find(number)) for state in (before, after))
    if after.lowest(sphere) == idea and workers(after, seat, sphere, "thinker"):
        form = _("{card} becomes the lowest idea there, which your thinker can research.")
        yield said(form, Claim("can-work", "thinker", sphere), card=name)
    if idea.card.colours and workers(after, seat, sphere, "maker"):
        yield said(_("It brings {card} to your maker."), Claim("can-work", "maker", sphere), card=name)
    if new != old and seat not in idea.syndications:
        cheaper, dearer = _("Syndicating {card} then costs less."), _("Syndicating {card} then costs everyone more.")
        yield said(cheaper if new < old else dearer, Claim("syndication-cost", new, number), card=name)
    lowest, was = (state.lowest(sphere_at(before.find(number)[0])) for state in (after, before))
    if lowest and lowest != was:
        yield said(
            _("In its old column, {card} is then the next to be researched."), card=effect.name(lowest.card.number)
        )
