"""What a card's icons mean: short labels for its face, and sentences that spell them out."""

from itertools import groupby
from typing import Final, NamedTuple

import ptx_desktop.wording.concepts  # noqa: F401
from ptx_desktop.rules.catalogue import IMPACT_TYPES, example
from ptx_desktop.rules.components import Card, Pack, Shade, Sphere
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.wording.forms import impact_forms, impact_words
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import colour_name, either, in_sphere

LABEL_LENGTH: Final = 24


class FaceLine(NamedTuple):
    """A printed line: the icon to draw, its words, and the indexes of `card.impacts` that it covers."""

    icon: str
    sphere: Sphere | None
    label: str
    sentence: str
    lines: range
    problems: tuple[tuple[str, str], ...]  # those that its label names, each with its name there
    only_problems: bool


def face_lines(pack: Pack, card: Card, edition: str = "june") -> list[FaceLine]:
    """Repeats share a line.

    An OR that is too long for one line, or whose spheres differ, takes a line for each side, all with the same `lines`.
    """
    face, start = [], 0
    for options, repeats in groupby(card.impacts):
        lines = range(start, start + len(list(repeats)))
        start = lines.stop
        labels = [impact_label(pack, impact) for impact in options]
        sides: list[tuple[Impact, ...]] = [(impact,) for impact in options]
        sentence = _line_sentence(pack, options, len(lines), edition)
        one_sphere = len({impact.sphere_in(pack) for impact in options}) == 1
        if one_sphere and len(either(labels)) <= LABEL_LENGTH:
            labels, sides = [either(labels)], [options]
        labels[1:] = [_("or {impact}").format(impact=label) for label in labels[1:]]
        if len(lines) > 1:
            labels[-1] = _("{impact} × {count}").format(impact=labels[-1], count=len(lines))
        for side, label in zip(sides, labels, strict=True):
            problems = tuple((one.problem, impact_label(pack, one)) for one in side if isinstance(one, NamedProblem))
            icon, sphere = impact_icon(side[0].kind), side[0].sphere_in(pack)
            face.append(FaceLine(icon, sphere, label, sentence, lines, problems, len(problems) == len(side)))
    return face


def _line_sentence(pack: Pack, options: tuple[Impact, ...], count: int, edition: str) -> str:
    sentence = impact_words(pack, options[0], edition).sentence
    problems = [_problem_and_sphere(pack, impact) for impact in options if isinstance(impact, NamedProblem)]
    if len(problems) == len(options) > 1:
        sentence = _("Solve one problem of your choice: {problems}.").format(problems=either(problems))
    elif len(options) > 1:
        for impact in options[1:]:
            sentence = _("{first} Or instead: {second}").format(
                first=sentence, second=impact_words(pack, impact, edition).sentence
            )
    return (
        sentence if count == 1 else _("{sentence} This happens {count} times.").format(sentence=sentence, count=count)
    )


def _problem_and_sphere(pack: Pack, impact: NamedProblem) -> str:
    return _("{problem} ({in_sphere})").format(
        problem=impact_label(pack, impact), in_sphere=in_sphere(impact.sphere_in(pack))
    )


def impact_label(pack: Pack, impact: Impact) -> str:
    """A few words to go beside the icon, whose colour gives the sphere."""
    return impact_words(pack, impact).label


def exoglobal_sentence(pack: Pack, impact: Impact) -> str:
    """What one icon does when an Exoglobal draws its card (K6)."""
    return impact_words(pack, impact).for_exoglobal


def impact_icon(kind: str) -> str:
    """The name in the icon set for impacts of this kind."""
    return impact_forms(example(IMPACT_TYPES[kind]), "june").icon


def impact_families() -> dict[str, str]:
    """A name for each kind of impact."""
    forms = {name: impact_forms(example(kind), "june") for name, kind in IMPACT_TYPES.items()}
    return {name: words.family or words.label for name, words in forms.items()}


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
