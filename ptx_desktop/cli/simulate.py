"""`ptx simulate`."""

from argparse import Namespace
from dataclasses import fields
from typing import Any, Final

from tqdm import tqdm

from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.cli.new import variant_of
from ptx_desktop.cli.output import InputError, say, say_json, say_kept
from ptx_desktop.jobs.simulation.game import PlayedGame
from ptx_desktop.jobs.simulation.plan import Plan
from ptx_desktop.jobs.simulation.report import Report
from ptx_desktop.jobs.simulation.run import simulate
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import ending_name

_MOST_JOBS: Final = 60  # Windows can wait on only a few more processes than this at once


def run(options: Namespace) -> int:
    """The status is 1 if `--check` found a broken invariant."""
    given = {field.name: getattr(options, field.name) for field in fields(Plan) if field.name in options}
    plan = Plan(**given, changes=variant_of(options, options.seats, LEVELS).changes)
    _check(plan)
    with tqdm(total=plan.games, unit=_("game"), disable=None, leave=False) as bar:

        def after_game(played: PlayedGame) -> None:
            if played.kept:
                bar.clear()
                say_kept(played.kept)
            bar.update()

        report = simulate(plan, after_game)
    if options.json:
        say_json(report.as_json())
    else:
        say("\n".join(_lines(report, plan.check)))
    return 1 if report.violations else 0


def _check(plan: Plan) -> None:
    for option, value in (("games", plan.games), ("jobs", plan.jobs), ("rounds", plan.rounds)):
        if value is not None and value < 1:
            raise InputError(_("--{option} must be at least 1, not {value}.").format(option=option, value=value))
    if plan.jobs > _MOST_JOBS:
        raise InputError(_("--jobs can be at most {most}, not {value}.").format(most=_MOST_JOBS, value=plan.jobs))


def _lines(report: Report, checked: bool) -> list[str]:
    data: dict[str, Any] = report.as_json()
    endings: dict[Any, int] = {ending.replace("_", "-"): count for ending, count in data["endings"].items()}
    lines = [
        _("Games: {games}. Ended by the rules: {finished}. Median length in rounds: {rounds_median:g}.").format(**data),
        _("Decisions: {decisions}. Seconds of play: {seconds:.1f}.").format(**data),
        _("Endings:"),
        *(f"  {ending_name(ending):<16}{count:>8}" for ending, count in endings.items()),
        _("Wins, with the share of games and its 95% confidence interval:"),
        *(
            f"  {level:<16}{wins:>8.1f}{wins / report.games:>6.0%}  ({low:.0%} – {high:.0%})"
            for level, wins, (low, high) in zip(data["seats"], data["wins"], data["win_intervals"], strict=True)
        ),
    ]
    if checked:
        lines.append(_("Broken invariants: {violations}.").format(**data))
    return lines
