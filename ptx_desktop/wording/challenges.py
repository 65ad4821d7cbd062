"""A challenge's conditions and story, and the campaign's chapters."""

from typing import Final, assert_never, cast

from ptx_desktop.match.challenge import Challenge, Condition, Words
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import Ending, Pack, Regime, Sphere
from ptx_desktop.wording.changes import house_rule_lines
from ptx_desktop.wording.language import N_, _, language, ngettext
from ptx_desktop.wording.names import bot_name, card_name, ending_name, listed, problem_name, regime_name

_MEASURES: Final = {
    "rounds": N_("Rounds"),
    "points": N_("Points"),
    "companies": N_("Companies"),
    "problems": N_("Problems solved"),
    "patents": N_("Patents held"),
    "future-shock": N_("Future shock"),
    "employees": N_("Employees at work"),
    "debt": N_("Cubes in debt"),
    "ideas": N_("Ideas commercialized"),
    "syndications": N_("Syndications (surges aside)"),
    "surges": N_("Surges"),
    "hires": N_("Hires"),
    "researches": N_("Researches"),
    "imports": N_("Imports"),
    "fundraisers": N_("Fundraisers"),
    "money-spent": N_("Money spent (patents aside)"),
    "patents-used": N_("Patents used"),
    "losses": N_("Pieces lost"),
    "rival-ideas": N_("Rivals' ideas in the Splay"),
}
_CHAPTERS: Final[dict[Sphere, tuple[str, str]]] = {
    "developing-world": (N_("The Delta"), N_("2041. A flooded town starts a cooperative.")),
    "first-world": (N_("The Long Afternoon"), N_("2068. The rich stop dying, and send the bill.")),
    "cloud": (N_("The Listener"), N_("2102. The cooperative's ledger asks a question.")),
    "space": (N_("High Water"), N_("2160. The town moves once more, upward.")),
}


def chapter_words(sphere: Sphere) -> Words:
    return Words(*map(_, _CHAPTERS[sphere]))


def words_of(challenge: Challenge) -> Words:
    """In the present language, as far as the challenge has it."""
    translated = challenge.translations.get(language(), challenge.words)
    return Words(*(text or original for text, original in zip(translated, challenge.words, strict=True)))


def bound_text(condition: Condition, count: object) -> str:
    form = _("{measure}: at least {count}") if condition.kind == "at-least" else _("{measure}: at most {count}")
    return form.format(measure=_(_MEASURES[condition.subject]), count=count)


def condition_text(pack: Pack, condition: Condition) -> str:
    kind, subject, count = condition
    match kind:
        case "win" if subject:
            return _("Win: {ending}").format(ending=ending_name(cast(Ending, subject)))
        case "win":
            return _("Win the game")
        case "regime":
            return _("End in {regime}").format(regime=regime_name(cast(Regime, subject)))
        case "solve":
            return _("Solve {problem}").format(problem=problem_name(pack, subject))
        case "commercialize":
            return _("Commercialize {card}").format(card=card_name(pack, int(subject)))
        case "at-most" if subject == "rounds":
            return ngettext("Within {count} round", "Within {count} rounds", count).format(count=count)
        case "at-most" if not count:
            return _("{measure}: none").format(measure=_(_MEASURES[subject]))
        case "at-least" | "at-most":
            return bound_text(condition, count)
        case _:
            assert_never(kind)


def star_texts(pack: Pack, challenge: Challenge, joint: str = " · ") -> list[str]:
    """What earns each of the three."""
    goal = joint.join(condition_text(pack, condition) for condition in challenge.goal)
    return [goal, *(condition_text(pack, condition) for condition in challenge.stars)]


def advice_caveat(challenge: Challenge) -> str:
    """Hints, plans and reviews weigh nothing but the win."""
    besides = [condition for condition in challenge.goal if condition != Condition("win")]
    if not besides:
        return _("I play only to win, not for stars.")
    if all(condition.subject == "rounds" for condition in besides):
        return _("I play only to win, and do not count rounds or stars.")
    return _("I play only to win, and may miss the goal.")


def stars_text(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def best_text(stars: int, unaided: int) -> str:
    if not stars:
        return _("Not passed yet")
    return _("Best: {stars}. Unaided: {unaided}.").format(stars=stars_text(stars), unaided=unaided)


def rivals_text(match: Match) -> str:
    """Who is played against, and under which house rules."""
    options = match.state.options
    if not options.solo:
        levels = [bot_name(seat.bot) for seat in match.seats if seat.bot]
        return _("Against {rivals}.").format(rivals=listed(levels))
    shown = _("Against the Exoglobals, whose next card is face up.")
    return " ".join([shown if options.solo == "easy" else _("Against the Exoglobals."), *house_rule_lines(options)])


def briefing_text(challenge: Challenge, match: Match) -> str:
    stars = "\n".join(f"★ {text}" for text in star_texts(match.state.pack, challenge))
    return "\n\n".join(filter(None, (words_of(challenge).story, stars, rivals_text(match))))
