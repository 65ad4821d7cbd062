"""`ptx review`."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any

from tqdm import tqdm

from ptx_desktop.cli.output import say, say_json
from ptx_desktop.jobs.pool import SEVERAL, Pool
from ptx_desktop.match.match import Match
from ptx_desktop.rules.notation import move_text
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.teaching.review.grades import Grade, Verdict, grades_of, judge, turns
from ptx_desktop.teaching.review.lines import Action, Outcome
from ptx_desktop.teaching.review.moments import Find, Mistake, Study, study
from ptx_desktop.teaching.review.words import headline, no_turning_point, passages
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import seat_names


def run(options: Namespace) -> int:
    match = load_match(options.save)
    to_judge = turns(match)
    with closing(Pool(SEVERAL)) as pool:
        verdicts = list(tqdm(pool.map(judge, to_judge), total=len(to_judge), unit=_("turn"), disable=None, leave=False))
        seats = sorted({grade.seat for grade in grades_of(verdicts)})
        studies = list(pool.map(partial(study, to_judge, verdicts), seats))
    if options.json:
        say_json(_data(match, verdicts, studies))
    else:
        say("\n".join(_lines(match, grades_of(verdicts), studies)))
    return 0


def _data(match: Match, verdicts: list[Verdict], studies: list[Study]) -> dict[str, Any]:
    return {
        "finished": match.state.result is not None,
        "moves": [
            {
                "index": grade.cursor,
                "round": grade.round,
                "seat": grade.seat,
                "played": _texts(grade.moves),
                "best": _texts(grade.best.moves if grade.loss else grade.moves),
                "loss": grade.loss,
                "mistake": grade.is_mistake,
            }
            for grade in grades_of(verdicts)
        ],
        "chances": [
            {"index": verdict.cursor, "round": verdict.round, "seats": [round(share, 4) for share in verdict.chances]}
            for verdict in verdicts
        ],
        "turning_points": [
            {**_moment(mistake, mistake.better), "kind": mistake.kind}
            for one in studies
            for mistake in one.turning_points
        ],
        "best_moves": [
            {
                **_moment(one.find, one.find.outcome),
                "tempting": _texts(one.find.tempting),
                "gain": round(one.find.gain, 4),
            }
            for one in studies
            if one.find
        ],
    }


def _moment(moment: Mistake | Find, outcome: Outcome) -> dict[str, Any]:
    grade = moment.grade
    return {"index": grade.cursor, "round": grade.round, "seat": grade.seat, "line": list(map(_texts, outcome.actions))}


def _texts(moves: Action) -> list[str]:
    return [move_text(move) for move in moves]


def _lines(match: Match, grades: list[Grade], studies: list[Study]) -> Iterator[str]:
    if not grades:
        yield _("This game has no moves to review.")
    elif not match.state.result:
        yield _("The game is not over, so its moves are judged by what a spectator knows.")
    names, result = seat_names(match), match.state.result
    for one in studies:
        seat = one.seat
        losses = [grade.loss for grade in grades if grade.seat == seat]
        yield ngettext(
            "{name}: {count} action, which gave up {loss:.1f}% of the chance of winning.",
            "{name}: {count} actions, which gave up {loss:.1f}% of the chance of winning on average.",
            len(losses),
        ).format(name=names[seat], count=len(losses), loss=100 * sum(losses) / len(losses))
        if not one.turning_points:
            yield "  " + no_turning_point(grades, seat, has_won=result is not None and seat in result.winners)
        for moment in one.moments:
            yield "  " + headline(moment)
            yield from (f"    {heading}. {text}" for heading, text in passages(moment, names))
