"""`ptx review`."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from tqdm import tqdm

from ptx_desktop.cli.output import say, say_json
from ptx_desktop.jobs.pool import SEVERAL, Pool
from ptx_desktop.match.match import Match
from ptx_desktop.rules.notation import move_text
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.teaching.hints import describe
from ptx_desktop.teaching.review import Grade, Verdict, costliest, grades_of, judge, judged_view, turns
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import seat_names


def run(options: Namespace) -> int:
    match = load_match(options.save)
    to_judge = turns(match)
    with closing(Pool(SEVERAL)) as pool:
        verdicts = list(tqdm(pool.map(judge, to_judge), total=len(to_judge), unit=_("turn"), disable=None, leave=False))
    if options.json:
        say_json(_data(match, verdicts))
    else:
        say("\n".join(_lines(match, grades_of(verdicts))))
    return 0


def _data(match: Match, verdicts: list[Verdict]) -> dict[str, Any]:
    return {
        "finished": match.state.result is not None,
        "moves": [
            {
                "index": grade.cursor,
                "round": grade.round,
                "seat": grade.seat,
                "played": [move_text(move) for move in grade.moves],
                "best": [move_text(move) for move in (grade.best.moves if grade.loss else grade.moves)],
                "loss": grade.loss,
            }
            for grade in grades_of(verdicts)
        ],
        "chances": [
            {"index": verdict.cursor, "round": verdict.round, "seats": [round(share, 4) for share in verdict.chances]}
            for verdict in verdicts
        ],
    }


def _lines(match: Match, grades: list[Grade]) -> Iterator[str]:
    if not grades:
        yield _("This game has no moves to review.")
    elif not match.state.result:
        yield _("The game is not over, so its moves are judged by what a spectator knows.")
    names = seat_names(match)
    for seat in sorted({grade.seat for grade in grades}):
        losses = [grade.loss for grade in grades if grade.seat == seat]
        yield ngettext(
            "{name}: {count} action, which gave up {loss:.1f}% of the chance of winning.",
            "{name}: {count} actions, which gave up {loss:.1f}% of the chance of winning on average.",
            len(losses),
        ).format(name=names[seat], count=len(losses), loss=100 * sum(losses) / len(losses))
        for grade in costliest(grades, seat):
            seen = judged_view(match, grade.cursor)
            yield "  " + _("Round {round}: cost {loss}%").format(round=grade.round, loss=round(100 * grade.loss))
            yield "    " + _("Played: {action}").format(action=describe(seen, names, grade.moves))
            yield "    " + _("Better: {action}").format(action=describe(seen, names, grade.best.moves))
