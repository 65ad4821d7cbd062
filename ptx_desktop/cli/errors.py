"""Each kind of bad input as one line."""

from concurrent.futures import BrokenExecutor

from ptx_desktop.cli.output import InputError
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
        case BrokenExecutor():
            return _("A process that was doing the work could not start, or was ended from outside.")
    raise error
