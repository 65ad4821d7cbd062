"""What a card's icons mean: short labels for its face, and sentences that spell them out."""

from itertools import groupby
from typing import Final, NamedTuple

from ptx_desktop.rules.components import Card, Impact, Pack, Shade
from ptx_desktop.wording.abilities import ability_label, ability_sentence
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import colour_name, either, in_sphere, problem_name, space_name

__all__ = [
    "FaceLine",
    "ability_label",
    "ability_sentence",
    "exoglobal_sentence",
    "face_lines",
    "heat_sentences",
    "impact_label",
    "impact_sentence",
    "surge_sentence",
    "viability_sentence",
]

LABEL_LENGTH: Final = 24


class FaceLine(NamedTuple):
    """A printed line: the icon to draw, its words, and the indexes of `card.impacts` that it covers."""

    impact: Impact
    label: str
    sentence: str
    lines: range


def face_lines(pack: Pack, card: Card, edition: str = "june") -> list[FaceLine]:
    """Repeats share a line. An OR too long for one line takes a line for each side, all with the same `lines`."""
    face, start = [], 0
    for options, repeats in groupby(card.impacts):
        lines = range(start, start + len(list(repeats)))
        start = lines.stop
        labels = [impact_label(pack, impact) for impact in options]
        sentence = _line_sentence(pack, options, len(lines), edition)
        if len(either(labels)) <= LABEL_LENGTH:
            labels = [either(labels)]
        labels[1:] = [_("or {impact}").format(impact=label) for label in labels[1:]]
        if len(lines) > 1:
            labels[-1] = _("{impact} × {count}").format(impact=labels[-1], count=len(lines))
        face += [FaceLine(impact, label, sentence, lines) for impact, label in zip(options, labels, strict=False)]
    return face


def _line_sentence(pack: Pack, options: tuple[Impact, ...], count: int, edition: str) -> str:
    sentence = impact_sentence(pack, options[0], edition)
    if len(options) > 1 and all(impact.problem for impact in options):
        sentence = _("Solve one problem of your choice: {problems}.").format(
            problems=either(_problem_and_sphere(pack, impact) for impact in options)
        )
    elif len(options) > 1:
        for impact in options[1:]:
            sentence = _("{first} Or instead: {second}").format(
                first=sentence, second=impact_sentence(pack, impact, edition)
            )
    return (
        sentence if count == 1 else _("{sentence} This happens {count} times.").format(sentence=sentence, count=count)
    )


def _problem_and_sphere(pack: Pack, impact: Impact) -> str:
    assert impact.problem
    return _("{problem} ({in_sphere})").format(
        problem=problem_name(pack, impact.problem), in_sphere=in_sphere(pack.problem[impact.problem].sphere)
    )


def _fields(pack: Pack, impact: Impact) -> dict[str, str]:
    sphere = pack.problem[impact.problem].sphere if impact.problem else impact.sphere
    return {
        "in_sphere": in_sphere(sphere) if sphere else "",
        "problem": problem_name(pack, impact.problem or ""),
        "barrier": space_name(pack, impact.brash or ""),
    }


def impact_label(pack: Pack, impact: Impact) -> str:
    """A few words to go beside the icon, whose colour gives the sphere."""
    if impact.problem:
        return problem_name(pack, impact.problem)
    if impact.brash:
        form = _("Thinker · {barrier}!") if impact.work == "thinker" else _("Maker · {barrier}!")
        return form.format(barrier=space_name(pack, impact.brash))
    return {
        "growth": _("Growth"),
        "wild-problem": _("Any problem"),
        "company": _("Thinker company") if impact.work == "thinker" else _("Maker company"),
        "resilience": _("Social resilience"),
        "disruption": _("Disruption"),
        "recession": _("Recession"),
        "defusal": _("Defusal growth"),
        "nuclear-exchange": _("Nuclear exchange"),
        "game-end": _("The game ends"),
    }[impact.kind]


def impact_sentence(pack: Pack, impact: Impact, edition: str = "june") -> str:
    """What one icon does when you commercialize its card (G)."""
    return " ".join(_impact_forms(impact, edition)).format(**_fields(pack, impact))


def _impact_forms(impact: Impact, edition: str) -> list[str]:
    match impact.kind:
        case "growth":
            return [_("Gain a new cube: it goes from your pool to your wealth.")]
        case "problem":
            return [_("Solve {problem}, a problem {in_sphere}: take its chit if one is left.")]
        case "wild-problem":
            return [_("Solve any one unsolved problem, in any sphere.")]
        case "company":
            site = (
                _("Start a company on a thinker or dual barrier {in_sphere} that has no company yet.")
                if impact.work == "thinker"
                else _("Start a company on a maker or dual barrier {in_sphere} that has no company yet.")
            )
            return [site, _("It is brash: it may replace a rival's company at {barrier}.")] if impact.brash else [site]
        case "resilience":
            return [_("You may send anyone's heat or future shock on another card back to its owner's wealth.")]
        case "disruption":
            return [
                _(
                    "Pick the colour that this card will show. All patents of that colour go back to their owners' "
                    "wealth, and you discard a Splay card that shows it."
                )
            ]
        case "recession":
            return [_("Everyone, you too, loses an employee, unless a cube covers a black square on this card.")]
        case "defusal":
            return [_("Put a cube from your pool on an empty black square, in the market or the Splay.")]
        case "nuclear-exchange" if edition == "february":
            return [
                _("Everyone loses a company {in_sphere} for each black square in the Splay without their cube on it.")
            ]
        case "nuclear-exchange":
            return [
                _(
                    "Everyone loses a company or solved problem {in_sphere} for each black square in the Splay "
                    "without their cube on it."
                )
            ]
        case "game-end":
            return [_("The game ends at once and is scored. This card does not enter the Splay.")]


def exoglobal_sentence(pack: Pack, impact: Impact) -> str:
    """What one icon does when an Exoglobal draws its card (K6)."""
    commercialize = _("The Exoglobal commercializes an idea that it has syndicated, ignoring that idea's impacts.")
    company = (
        _("The Exoglobal starts a company at {barrier}, replacing anyone else's there.")
        if impact.brash
        else _("The Exoglobal starts a thinker company {in_sphere}. You pick the barrier.")
        if impact.work == "thinker"
        else _("The Exoglobal starts a maker company {in_sphere}. You pick the barrier.")
    )
    return {
        "growth": commercialize,
        "defusal": commercialize,
        "company": company,
        "problem": _("The Exoglobal solves {problem}, if a chit is left."),
        "wild-problem": _("The bottom card of the Exoglobal deck fills the first gap in the market."),
        "resilience": _("The sphere with the most companies and employees loses its lowest idea."),
        "disruption": _("You pick one of this card's colours. Its patents go home, and a Splay card showing it goes."),
        "recession": _("You lose an employee. The Exoglobals lose nothing."),
        "nuclear-exchange": _("A nuclear exchange strikes everyone {in_sphere}."),
        "game-end": _("This icon does nothing on a card that an Exoglobal draws."),
    }[impact.kind].format(**_fields(pack, impact))


def heat_sentences(pack: Pack, card: Card) -> list[tuple[Shade, str]]:
    """One for each heat square, in the order of `card.squares`."""
    meaning = {
        "white": _(
            "White heat: whoever syndicates this idea must cover the square with an extra cube, if it is empty."
        ),
        "black": _(
            "Black heat: you may cover the square as you syndicate. In the Splay it makes nuclear exchanges worse "
            "for everyone but the player who covers it."
        ),
    }
    return [
        (shade, _("{name}. {meaning}").format(name=pack_text(pack, name), meaning=meaning[shade]))
        if name
        else (shade, meaning[shade])
        for shade, name in zip(card.squares, card.white_heat + card.black_heat, strict=True)
    ]


def surge_sentence(card: Card) -> str:
    """Empty for a card without a surge arrow."""
    if card.surge is None:
        return ""
    return _(
        "Surge: as you syndicate this idea, you may also syndicate one higher {colour} idea in its column, "
        "for no money and no action."
    ).format(colour=colour_name(card.surge))


def viability_sentence(card: Card) -> str:
    if not card.colours:
        return _("This card cannot be commercialized. Researching it ends the game.")
    form = (
        _("To be viable it needs {first} twice: as neighbours in the Splay, as two patents, or on your think tank.")
        if len(card.pair) == 1
        else _(
            "To be viable it needs {first} and {second}: as neighbours in the Splay, as two patents, "
            "or on your think tank."
        )
    )
    return form.format(first=colour_name(card.colours[0]), second=colour_name(card.colours[1]))
