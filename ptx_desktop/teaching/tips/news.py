"""Tips on what has just come up."""

from ptx_desktop.rules import viability
from ptx_desktop.teaching.situation import Situation, TipText, at
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import regime_name


def paradigm_shift(now: Situation) -> TipText | None:
    text = _(
        "The Splay's three newest cards are alike, a Paradigm Shift: a tipping point now scores only future shock, "
        "the cubes in the Splay. Problems and companies count again once another colour joins."
    )
    shifted = now.state.regime == "paradigm-shift"
    return TipText(text, ("regime", "edge", "standing tipping-point")) if shifted else None


def regime(now: Situation) -> TipText | None:
    text = _(
        "The Splay's three newest cards set the regime, which is now {regime}. "
        "It changes a rule for everyone, and what a tipping point would score."
    )
    changed = now.state.regime not in ("globalization", "paradigm-shift")
    return TipText(text.format(regime=regime_name(now.state.regime)), ("regime", "edge")) if changed else None


def future_shock(now: Situation) -> TipText | None:
    shocked = [entry.card for entry in now.state.splay if now.seat in entry.future_shock]
    text = _(
        "Your cube in the Splay is future shock. It scores in a singularity, or at a tipping point in a Paradigm Shift."
    )
    return TipText(text, (*at(*shocked), "standing singularity")) if shocked else None


def ability(now: Situation) -> TipText | None:
    cards = [idea.card for idea in now.ideas if idea.card.ability and now.seat in idea.syndications]
    text = _(
        "The purple strip on a card is an ability. It is yours while you syndicate the card or keep it as a think tank."
    )
    return TipText(text, at(*cards)) if cards else None


def hint(now: Situation) -> TipText | None:
    text = _("Not sure what to do? Hint, at the top, shows a good move and says why.")
    return TipText(text, ("button hint",)) if now.state.round > 1 and not (now.plan or now.has_used_hints) else None


def locked(now: Situation) -> TipText | None:
    locked = viability.locked_cards(now.state, now.seat)
    text = _(
        "A padlock marks a Splay card with another player's cube on it, as future shock. "
        "You cannot use that card to make an idea viable."
    )
    return TipText(text, at(*locked)) if locked else None


def unemployed(now: Situation) -> TipText | None:
    idle = tuple(f"placard {sphere}" for sphere, count in now.state.players[now.seat].unemployed.items() if count)
    text = _(
        "An employee of yours is unemployed, and does no work. It can be hired again, or come home in a fundraiser."
    )
    return TipText(text, idle) if idle else None
