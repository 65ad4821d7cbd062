"""Each kind of bad input as one line."""

from concurrent.futures import BrokenExecutor
from typing import assert_never

from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.cli.output import InputError
from ptx_desktop.jobs.simulation.plan import MOST_JOBS, PlanError
from ptx_desktop.rules.setup import PackTooSmallError
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _


def error_text(error: Exception) -> str:
    """Any other error is raised again, so that it is seen for the bug that it is."""
    match error:
        case InputError():
            return str(error)
        case StorageError() | OSError():
            return error_summary(error)
        case PackTooSmallError():
            return error_summary(StorageError(Fault("pack-too-small", str(error.have), limit=error.needed)))
        case PlanError():
            return _plan_text(error)
        case BrokenExecutor():
            return _("A process that was doing the work could not start, or was ended from outside.")
    raise error


def _plan_text(error: PlanError) -> str:
    match error.reason:
        case "unknown-level":
            text = _("--seats: “{value}” is not one of the bots, which are: {levels}.")
        case "seat-count":
            text = _("--seats: a game takes two to four seats, not {value}. For one seat, add --solo.")
        case "solo-seat-count":
            text = _("--seats: a solo game takes one seat, not {value}.")
        case "too-small":
            text = _("--{option} must be at least 1, not {value}.")
        case "too-many-jobs":
            text = _("--jobs can be at most {most}, not {value}.")
        case unknown:
            assert_never(unknown)
    return text.format(value=error.value, option=error.option, levels=", ".join(LEVELS), most=MOST_JOBS)
