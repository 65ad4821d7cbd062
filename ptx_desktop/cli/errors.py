"""Each kind of bad input as one line."""

from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.cli.output import InputError
from ptx_desktop.jobs.simulation.plan import MOST_JOBS, PlanError
from ptx_desktop.rules.setup import PackTooSmallError
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _


def error_text(error: Exception) -> str:
    """An error that is not the input's fault is raised again, so that it is seen for the bug that it is."""
    match error:
        case InputError():
            return str(error)
        case StorageError() | OSError():
            return error_summary(error)
        case PackTooSmallError():
            return error_summary(StorageError(Fault("pack-too-small", str(error.have), limit=error.needed)))
        case PlanError():
            return _plan_text(error)
    raise error


def _plan_text(error: PlanError) -> str:
    return {
        "unknown-level": _("--seats: “{value}” is not one of the bots, which are: {levels}."),
        "seat-count": _("--seats: a game takes two to four seats, not {value}. For one seat, add --solo."),
        "solo-seat-count": _("--seats: a solo game takes one seat, not {value}."),
        "too-small": _("--{option} must be at least 1, not {value}."),
        "too-many-jobs": _("--jobs can be at most {most}, not {value}."),
    }[error.reason].format(value=error.value, option=error.option, levels=", ".join(LEVELS), most=MOST_JOBS)
