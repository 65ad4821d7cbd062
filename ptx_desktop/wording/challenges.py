"""A challenge's conditions and story, and the campaign's chapters."""

from typing import Final, assert_never, cast

from ptx_desktop.match.challenge import Challenge, Condition, Words
from ptx_desktop.rules.components import Ending, Pack, Regime, Sphere
from ptx_desktop.wording.language import N_, _, language, ngettext
from ptx_desktop.wording.names import card_name, ending_name, problem_name, regime_name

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
    "syndications": N_("Syndications"),
    "surges": N_("Surges"),
    "hires": N_("Hires"),
    "researches": N_("Researches"),
    "imports": N_("Imports"),
    "fundraisers": N_("Fundraisers"),
    "money-spent": N_("Money from your board"),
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


def measure_name(measure: str) -> str:
    return _(_MEASURES[measure])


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
        case "at-most":
            form = _("{measure}: at most {count}") if count else _("{measure}: none")
            return form.format(measure=measure_name(subject), count=count)
        case "at-least":
            return _("{measure}: at least {count}").format(measure=measure_name(subject), count=count)
        case _:
            assert_never(kind)


def star_texts(pack: Pack, challenge: Challenge) -> list[str]:
    """What earns each of the three."""
    goal = " · ".join(condition_text(pack, condition) for condition in challenge.goal)
    return [goal, *(condition_text(pack, condition) for condition in challenge.stars)]


def stars_text(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)
