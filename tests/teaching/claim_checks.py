"""Plays a game by the hints, and checks all that each says against what then happens in the true position."""

import re
from collections import Counter
from itertools import groupby, product
from random import Random

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.needs import funds, lacks, workers
from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.tactics.turns import is_won_by_face_up_card, sure_loss, threats
from ptx_desktop.bots.judgement import WORK, compare
from ptx_desktop.bots.levels import choose
from ptx_desktop.rules import engine, prices, viability
from ptx_desktop.rules.actions.syndicate import Surge
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.impacts.company import CompanyLost
from ptx_desktop.rules.impacts.nuclear import ProblemLost
from ptx_desktop.rules.money import Paid, PatentSold
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.scoring import result_of, score_items
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.claims import MOST_WORDS, percent
from ptx_desktop.teaching.hint_words import hint_text, in_brief
from ptx_desktop.teaching.hints import advise, remainder
from ptx_desktop.teaching.plain_actions import MOST_GIVEN_UP, is_costly
from ptx_desktop.teaching.plan_words import plan_text
from ptx_desktop.teaching.plans import follow, pin, prize_of
from ptx_desktop.wording.language import use_language
from ptx_desktop.wording.names import card_name

NAMES = ("Ada", "Bo", "Cy", "Di")
STEP_VERBS = {
    "thinker": ("hire", "rehire"),
    "maker": ("hire", "rehire"),
    "research": ("research",),
    "syndicate": ("syndicate",),
    "import": ("import",),
    "commercialize": ("commercialize",),
}


class Outcome:
    """The true position after some actions of the seat's, with the rivals answering by chance."""

    def __init__(self, state, actions, chance, is_route=False):
        self.before, self.state, self.events, self.seat = state, state.copy(), [], state.to_move
        self.last, self.prices, self.whole = state, [], True
        for moves in actions:
            if is_route:
                self.state.actions = 2
            self.last = self.state.copy()
            self._play(moves, chance)

    def _play(self, moves, chance):
        state, asked, drew = self.state, False, any(event.reveals for event in self.events)
        self.prices.append(engine.price(state, moves[0]))
        for move in (*moves, None):
            while inner_question(state) and state.to_move != self.seat:
                asked = True
                self.events += engine.play(state, chance.choice(engine.legal_moves(state)))
            while drew and inner_question(state) and (move is None or engine.refusal(state, move)):
                engine.play(state, engine.legal_moves(state)[-1])  # a card that was unseen adds a question
            if move is None or move == EndTurn():
                return
            if asked and engine.refusal(state, move):
                self.whole = False
                return
            self.events += engine.play(state, move)


def points(state, seat, hidden):
    ending = state.result.ending if state.result else "tipping-point"
    return sum(item.points for item in score_items(state, seat, ending, hidden))


def rival_points(state, seat):
    return max(side_points(state, side[0]) for side in state.sides() if seat not in side)


def side_points(state, seat, secrets=True):
    side = state.options.side_of(seat)
    return sum(points(state, ally, state.players[ally].hidden_sphere if secrets else None) for ally in side)


def swing(before, after, seat):
    swung = before.copy()
    swung.regime = after.regime
    return side_points(swung, seat, secrets=False) - side_points(before, seat, secrets=False)


def rival_known(state, seat):
    return max(side_points(state, side[0], secrets=False) for side in state.sides() if seat not in side)


def rival_rises(before, after, seat):
    swung = before.copy()
    swung.regime = after.regime
    return rival_known(swung, seat) > rival_known(before, seat)


def rival_loses_more(before, after, seat, secrets):
    own = side_points(before, seat, secrets) - side_points(after, seat, secrets)
    return rival_known(before, seat) - rival_known(after, seat) > own


def winning_share(state, seat):
    """Of all the Hidden Spheres that the Exoglobals might hold."""
    rivals, wins = [index for index, player in enumerate(state.players) if player.exoglobal], []
    for spheres in product(SPHERES, repeat=len(rivals)):
        dealt = state.copy()
        for rival, sphere in zip(rivals, spheres, strict=True):
            dealt.players[rival].hidden_sphere = sphere
        wins.append(seat in result_of(dealt, state.result.ending).winners)
    return sum(wins) / len(wins)


def run(state):
    return len(list(next(groupby(entry.colour for entry in reversed(state.splay)))[1]))


LOSSES = (CompanyLost, ProblemLost)


def solved(before, after, seat):
    return sorted((Counter(after.players[seat].problems) - Counter(before.players[seat].problems)).elements())


def founded(before, after, seat):
    new = [site for site in after.companies_of(seat) if before.companies.get(site) != seat]
    return sorted(after.pack.space[site].sphere for site in new)


def price_charged(outcome):
    """By the event, which the cubes moved and the patents sold must cover."""
    price = next(event.price for event in outcome.events if hasattr(event, "price"))
    paid = sum(event.money for event in outcome.events if isinstance(event, Paid))
    sold = sum(event.value for event in outcome.events if isinstance(event, PatentSold))
    assert paid == max(0, price - sold)
    return price


def item_points(state, seat, problem, hidden):
    ending = state.result.ending if state.result else "tipping-point"
    return next((item.points for item in score_items(state, seat, ending, hidden) if item.what == problem), 0)


def measured(claim, outcome, hidden):
    """`hidden` is the seat's Hidden Sphere, if the words could see it."""
    before, about, seat = outcome.before, claim.about, outcome.seat
    state = before if claim.before else outcome.state
    me, card = state.players[seat], state.pack.card
    secrets = isinstance(claim.value, range) or hidden is not None
    return {
        "price": lambda: price_charged(outcome),
        "takes-action": lambda: state.actions < before.actions,
        "losses": lambda: sum(isinstance(one, LOSSES) and one.seat == about for one in outcome.events),
        "solves": lambda: solved(before, state, seat),
        "companies": lambda: founded(before, state, seat),
        "new-cubes": lambda: sum(event.kind in ("grew", "defused") for event in outcome.events if event.seat == seat),
        "ending": lambda: state.result and state.result.ending,
        "safe": lambda: sure_loss(view(state, seat), seat, Budget(WORK)) is False,
        "risk": lambda: percent(sum(one.chance for one in threats(view(state, seat), seat, Budget(WORK)).found)),
        "won-by-card": lambda: is_won_by_face_up_card(view(state, seat), Budget(WORK)),
        "funds": lambda: funds(state, seat),
        "free-cubes": lambda: me.capital + me.wealth,
        "points": lambda: side_points(state, seat, secrets),
        "heat": lambda: sum(event.count for event in outcome.events if event.kind == "heat-placed"),
        "patents-sold": lambda: tuple(event.colour for event in outcome.events if isinstance(event, PatentSold)),
        "rival-points": lambda: rival_points(state, seat),
        "future-shock": lambda: state.splay[-1].future_shock.count(seat),
        "regime": lambda: state.regime,
        "run": lambda: run(state),
        "patents": lambda: me.patents,
        "patent-value": lambda: next(event.value for event in outcome.events if isinstance(event, PatentSold)),
        "lacks": lambda: lacks(state, seat, card[about]),
        "rival-lacks": lambda: claim.value in lacks(state, about[0], card[about[1]]) and claim.value,
        "rival-lacks-only": lambda: lacks(state, about[0], card[about[1]]),
        "viable": lambda: bool(viability.means(state, seat, card[about])),
        "other-colour": lambda: side_points(Outcome(before, [(about,)], Random(0)).state, seat, secrets),
        "in-market": lambda: state.slot_of(about) is not None,
        "can-work": lambda: workers(state, seat, about, claim.value) and claim.value,
        "ability": lambda: claim.value in me.abilities.held and claim.value,
        "barrier-cost": lambda: prices.barrier_cost(state, about),
        "syndication-cost": lambda: prices.syndication_cost(state, seat, *state.find(about)),
        "item-points": lambda: item_points(state, seat, about, hidden),
        "goal-points": lambda: side_points(state, seat, secrets) - side_points(outcome.last, seat, secrets),
        "goal-swing": lambda: swing(outcome.last, state, seat),
        "goal-rival-rises": lambda: rival_rises(outcome.last, state, seat),
        "goal-rival-loses-more": lambda: rival_loses_more(outcome.last, state, seat, secrets),
        "rival-loses-more": lambda: rival_loses_more(before, state, seat, secrets),
        "goal-run": lambda: run(state),
        "goal-company-count": lambda: sum(len(state.companies_of(ally)) for ally in state.options.side_of(seat)),
        "goal-future-shock": lambda: state.splay[-1].future_shock.count(seat),
        "goal-chance": lambda: percent(winning_share(state, seat)),
        "goal-score": lambda: side_points(state, seat),
        "goal-rival-score": lambda: rival_points(state, seat),
        "goal-solves": lambda: solved(outcome.last, state, seat),
        "goal-companies": lambda: founded(outcome.last, state, seat),
        "goal-price": lambda: sum(filter(None, outcome.prices)),
        "next-price": lambda: next(price for price in outcome.prices if price is not None),
    }[claim.measure]()


def holds(claim, found):
    if isinstance(claim.value, range):
        return found in claim.value
    return found == (sorted(claim.value) if isinstance(found, list) and isinstance(claim.value, tuple) else claim.value)


def numbers_claimed(claims):
    ends = [(one.value[0], one.value[-1]) if isinstance(one.value, range) else (one.value,) for one in claims]
    return {abs(value) for values in ends for value in values if isinstance(value, int)}


def has_shifted(old, plan):
    told = old.change.was if old.change and old.change.was else old.worth
    return prize_of(told) != plan.prize and plan.status == "open" and not plan.finale


class Follower:
    """The first seat follows the hints, and so does its partner. With `strays`, they sometimes pin an idea or play a
    move of their own, as a learner would.
    """

    def __init__(self, options, seed, rival="novice", strays=False):
        self.state, self.seed, self.rival, self.strays = new_game(bundled_pack(), options, seed), seed, rival, strays
        self.chance, self.counts, self.faults = Random(seed), Counter(), []
        self.names, self.side = NAMES[: len(self.state.players)], options.side_of(0)
        self.plans = dict.fromkeys(self.side)
        self.advice = self.promised = self.foretold = None

    def play(self, rounds):
        state = self.state
        while not state.result and state.round <= rounds:
            seat = state.to_move
            seen = view(state, seat)
            move = self._own_move(seen) if seat in self.side else choose(self.rival, seen, self.chance.getrandbits(30))
            self.advice = self.advice and remainder(self.advice, (move,)) if seat in self.side else None
            engine.play(state, move)
            self.advice = self.advice if state.to_move == seat else None
            self.plans = {ally: plan and follow(view(state, ally), plan) for ally, plan in self.plans.items()}
            has_passed = (state.round, state.turn) != self.promised and not state.players[state.turn].exoglobal
            if self.promised and (state.result or has_passed):
                self._expect(state.result and state.result.winners == self.side, "the promised win did not come")
                self.promised = None
        return self

    def _own_move(self, seen):
        seat, plans, may_stray = seen.to_move, self.plans, self.strays and not (self.promised or self.foretold)
        if may_stray and between_actions(seen) and self.chance.random() < 0.05:
            plans[seat] = pin(seen, seat, self.chance.choice([idea.card.number for _slot, idea in seen.ideas()]))
        if not self.advice:
            old, partners = plans[seat], next((plans[ally] for ally in self.side if ally != seat), None)
            self.advice = advise(seen, old, partners)
            new = plans[seat] = self.advice.plan
            self.counts["new goals"] += bool(old and new and old.status == "open" and old.card != new.card)
            self.counts["hints"] += 1
            if self.foretold:
                self.counts["hints foretold"] += 1
                self._expect(self.advice.moves[0] == self.foretold, f"the last hint foretold {self.foretold}")
                self.foretold = None
            self._check_choice(seen)
            self._check_plan(seen, old, partners)
        self._check_words(seen)
        if may_stray and not self.foretold and self.chance.random() < 0.1:
            return choose("novice", seen, self.chance.getrandbits(30))
        if self.advice.wins and not self.promised:
            self.promised = (seen.round, seen.turn)
            self.counts["wins promised"] += 1
        return self.advice.moves[0]

    def _check_choice(self, seen):
        advice, plan = self.advice, self.advice.plan
        if not between_actions(seen) or advice.moves == (EndTurn(),):
            return
        self.counts[f"actions: {advice.role}"] += 1
        if advice.role == "step":
            step, move = plan.steps[plan.next_step], advice.moves[0]
            self._expect(move.verb in STEP_VERBS[step.kind], f"{move} is not the next step, {step}")
            self._expect(not step.via or Surge(step.card) in advice.moves, "the surge is not made")
        if not (advice.wins or advice.threat or (plan and plan.pinned)):
            self._expect(not is_costly(seen, advice.moves), "it gives points away")
        if not advice.wins and not advice.instead and self.chance.random() < 0.25:
            played, best = compare(seen, advice.moves, advice.moves)
            is_near = best.chance - played.chance <= MOST_GIVEN_UP
            self._expect(is_near or is_costly(seen, best.moves), "it gives up too much")
            self.counts["reviewed"] += 1

    def _check_plan(self, seen, old, partners):
        """The plan's first open line is the hinted action, its title is what that brings, and a change is told."""
        advice, plan, move = self.advice, self.advice.plan, self.advice.moves[0]
        if not plan or not between_actions(seen):
            return
        words, hint = plan_text(seen, self.names, plan), hint_text(seen, self.names, advice)
        line = next(step.text for step in words.steps if not step.done)
        card = card_of(seen, move)
        verb = {"rehire": "hire", "turn-splay": "turn", "swap-splay": "swap", "hide": "hidden"}.get(
            move.verb, move.verb
        )
        self._expect(verb.split("-")[0] in line.lower(), f"the plan says {line}, the hint {hint.move}")
        self._expect(not card or card_name(seen.pack, card) in line, f"the plan says {line}, the hint {hint.move}")
        if plan.status == "open" and not (plan.pinned or advice.wins or advice.threat):
            is_no_detour = move.verb in ("fundraise", "end") or not engine.takes_action(seen, move)
            self._expect(advice.moves == plan.route[0] or is_no_detour, f"a detour: {line}")
        if words.has_goal and plan.status == "open":
            raising = [moves[0].verb == "fundraise" for moves in plan.route]
            counts = re.findall(r"Fundraise(?: (\d) times)?, then", " ".join(step.text for step in words.steps))
            listed = sum(int(count or 1) for count in counts) + (move.verb == "fundraise" and raising[0])
            self._expect(listed == sum(raising), f"{sum(raising)} fundraisers, but the plan lists {listed}")
        if advice.wins or advice.threat:
            self._expect(words.goal.split(".")[0][:20] in hint.goal, f"the plan says {words.goal}, not {hint.goal}")
        elif old and old.status != "past" and (old.card != plan.card or has_shifted(old, plan)):
            self._expect(words.change, f"no word of the change to {words.goal}")
        if partners and partners.status == "open" and not (plan.pinned or plan.finale or advice.wins):
            way = replayed(seen, seen.turn, plan.route) if plan.card == partners.card else None
            is_ready = way and way.actions <= seen.actions  # and so the team has it sooner
            self._expect(is_ready or partners.card not in plan.cards, f"the partner's goal: {words.goal}")
            is_taken = move.verb == "research" and card == partners.card
            self._expect(advice.threat or not is_taken, f"it researches the partner's goal: {hint.move}")
        if move.verb == "commercialize" and card == plan.card and plan.status == "open":
            self._expect(plan.route == (advice.moves,), f"the title is of another action: {words.goal}")
        if move.verb == "syndicate" and any(isinstance(later, Surge) for later in advice.moves):
            self._expect("surge" in hint.move and "surge" in hint.why, f"no word of the surge: {hint[:3]}")
        if hasattr(move, "source") and seen.turn not in seen.employees[move.source]:
            self._expect("your company" in hint.move and "in your company" in hint.why, f"whose? {hint[:3]}")

    def _check_words(self, seen):
        self.counts["positions"] += 1
        outcome = Outcome(self.state, [self.advice.moves], self.chance)
        seat, plan = seen.to_move, self.plans[seen.to_move]
        for shown in (seen,) if seen.options.team else (seen, view(self.state, None)):  # partners have no secrets
            hint, hidden = hint_text(shown, self.names, self.advice), shown.players[seat].hidden_sphere
            text = " ".join((hint.warning, *hint[:3]))
            self._expect(shown is seen or not hint.secret or not seen.players[seat].hidden_sphere, f"secret: {text}")
            self._check_text(shown, text, hint.claims)
            for claim in hint.claims:
                self._check_claim(claim, outcome, hidden, text)
        for language in ("es", "en"):
            use_language(language)
            stages = (*hint_text(seen, self.names, self.advice)[:3], in_brief(seen, self.names, self.advice))
            for stage in stages:
                self._expect(0 < len(stage.split()) <= MOST_WORDS and not re.search("[…{]", stage), f"unfit: {stage}")
            if plan:
                self._expect("{" not in str(plan_text(seen, self.names, plan)), "a plan with a gap")

    def _check_text(self, seen, text, claims):
        pack, state = seen.pack, self.state
        unseen = set(state.deck + state.box + state.exoglobal_deck) - set(seen.deck + seen.exoglobal_deck)
        self._expect(not [card for card in unseen if card_name(pack, card) in text], f"an unseen card: {text}")
        bare = re.sub(r"[“«].*?[”»]|(step|row) \d|(?<=\d) of 5", "", text)
        for card in pack.cards:
            bare = bare.replace(card.name, "")
        self._expect(set(map(int, re.findall(r"\d+", bare))) <= numbers_claimed(claims), f"an unclaimed number: {text}")

    def _check_claim(self, claim, outcome, hidden, text):
        if claim.measure == "wins":
            self._expect(self.advice.wins or outcome.state.result.winners == self.side, f"no win: {text}")
            return
        if claim.measure == "next-hint":
            self.foretold = claim.value
            return
        if claim.measure.startswith(("goal", "next")):
            if not claim.about.route:  # a pinned idea with no way to it
                return
            outcome = Outcome(self.state, claim.about.route, self.chance, is_route=True)
        if outcome.whole:
            self.counts["claims"] += 1
            found = measured(claim, outcome, hidden)
            self._expect(holds(claim, found), f"{claim.measure} is {found}, not {claim.value}: {text}")

    def _expect(self, condition, fault):
        if not condition:
            moves = " ".join(map(move_text, self.advice.moves)) if self.advice else ""
            self.faults.append(f"seed {self.seed}, round {self.state.round} ({moves}): {fault}")
