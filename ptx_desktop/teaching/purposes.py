"""Why a hinted action is worth taking, the weightiest reason first. There is always one."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.forecast import FaceUpDraw, face_up_draw
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import is_won_by_face_up_card
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import DivestSyndication, Fundraise
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Surged
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import Held
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import with_spheres_of
from ptx_desktop.rules.work import worker
from ptx_desktop.teaching import effects
from ptx_desktop.teaching.choices import choice_purposes
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.effects import Effect, action_title
from ptx_desktop.teaching.errand_purposes import (
    debt_lessened,
    errand_purposes,
    is_round_trip,
    outlasts_the_turn,
    surges_out_of_debt,
)
from ptx_desktop.teaching.goal_words import final_scores, span, spread
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.teaching.plans import finale
from ptx_desktop.teaching.step_purposes import step_purposes
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names

_GLANCE: Final = 100  # moves tried, while the window waits


def purposes(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    found = (reason for reason in _purposes(effect, names, advice) if not _is_fleeting(reason, effect, advice))
    first = next(found, None) or _plain_reason(effect, advice)
    yield from _puzzles(effect, names, first, advice) if between_actions(effect.before) else [first]
    if isinstance(effect.move, Orient) and not effect.is_for_exoglobal:
        yield from effects.harm_done(effect, names)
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


def _is_fleeting(reason: Said, effect: Effect, advice: Advice) -> bool:
    """Whether it tells of an ability that the next fundraiser, or Easy's card, takes away before any use."""
    cards = [claim.value.card for claim in reason.claims if isinstance(claim.value, Held)]
    if advice.later[:1] == (Fundraise(),) and any(DivestSyndication(card) in advice.later for card in cards):
        return True
    return not effect.after.actions and not all(outlasts_the_turn(effect, advice, card) for card in cards)


def _plain_reason(effect: Effect, advice: Advice) -> Said:
    if advice.plan and advice.role == "step" and between_actions(effect.before) and effect.stays(advice.plan.card):
        return said(_("It prepares a later step toward {card}."), card=effect.name(advice.plan.card))
    return said(_("Of the choices here, this one leaves you the best chance."))


def _puzzles(effect: Effect, names: Names, reason: Said, advice: Advice) -> Iterator[Said]:
    """The reason, with whatever about the action would puzzle a newcomer."""
    seat, move, before, _after, _events = effect
    owner = worker(before, seat, move.source) if isinstance(move, Research | Commercialize) else None
    if owner is not None and owner != seat:
        yield said(_("Using {name}'s employee in your company saves you one of your own."), name=names[owner])
    if surges_out_of_debt(effect, advice) and reason != debt_lessened():
        yield said(_("The free surge takes a cube out of debt, for a fundraiser to bring home."))
    elif surges := effect.own(Surged):
        yield said(
            ngettext(
                "A surge syndicates that idea too, for free.", "A surge syndicates those too, for free.", len(surges)
            )
        )
    yield reason
    yield from effects.score_lowered(effect) if not advice.wins else ()
    yield from effects.harm_done(effect, names)


def _poverty(effect: Effect) -> Iterator[Said]:
    if effect.after.result:
        return
    had, has = effect.before.players[effect.seat], effect.after.players[effect.seat]
    if had.cubes and not has.cubes:
        yield said(_("This move takes your last cube; a fundraiser can bring some home."), Claim("free-cubes", 0))
    elif had.capital + had.wealth and not has.capital + has.wealth:
        form = _("This move leaves only debt; recover by taking cubes back in a fundraiser.")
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
    serves = advice.role in ("step", "money") or (advice.wins and effect.move != Fundraise())
    if plan := advice.aside or (advice.plan if serves else None):
        yield from [debt_lessened()] if is_round_trip(effect, advice) else ()
        yield from step_purposes(effect, plan)
    elif is_round_trip(effect, advice):
        yield debt_lessened()
        return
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
        yield from errand_purposes(effect, advice)
        yield from effects.work_cheapened(effect)
        yield from effects.cards_drawn(effect)


def _verdict(effect: Effect, advice: Advice) -> Iterator[Said]:
    """The rivals' answers may still change the scores, so those are given only if none is asked."""
    last = with_spheres_of(effect.after, effect.before)
    ending = finale(last, effect.seat)
    assert ending
    ends = Claim("ending", ending.ending)
    if ending.ending == "tycoon" and last.tycoon == effect.seat:
        form = _("It earns your fifth company, which wins the game.")
        if last.options.team:
            form = _("It earns the team's fifth company, which wins the game.")
        yield said(form, ends, Claim("wins", True))
        return
    if effect.asks_rivals and advice.wins:
        yield said(_("It ends the game, and you win."), ends, Claim("wins", True))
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
    elif ending.chance > 0 and advice.instead:
        yield said(_("A win is not certain."))
    elif ending.chance > 0:
        yield said(_("A win is not certain, but playing on offers no more."))


def _win_prepared(effect: Effect, names: Names, advice: Advice) -> Iterator[Said]:
    had, has = (state.players[effect.seat] for state in (effect.before, effect.after))
    known = after_line(effect.before, advice.moves)
    if advice.ties and (has.capital, has.wealth) > (had.capital, had.wealth):
        yield said(_("It leaves more on your board, for the tie-break."))
    if isinstance(effect.move, EndTurn):
        yield said(_("Ending your turn now ends the game, and you win."), Claim("wins", True))
        if (draw := face_up_draw(effect.before)) and (played := _commercialized_by(draw)):
            form = _("{name} will commercialize {card}.")
            yield said(form, name=names[draw.seat], card=effect.name(played))
    elif between_actions(known) and is_won_by_face_up_card(known, Budget(_GLANCE)):
        form = _("When you end your turn, the Exoglobals' card ends the game, and you win.")
        yield said(form, Claim("wins", True), Claim("won-by-card", True))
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


def _commercialized_by(draw: FaceUpDraw) -> int | None:
    return next((one.card for one in reversed(draw.effects) if one.deed == "commercializes" and one.sure), None)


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
