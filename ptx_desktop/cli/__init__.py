"""The `ptx` command. Each form imports only what it needs, when it runs."""

import io
import os
import sys
from collections.abc import Sequence

from ptx_desktop.cli.arguments import parse
from ptx_desktop.cli.output import InputError, complain

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = parse(list(sys.argv[1:] if arguments is None else arguments))
        status: int = options.run(options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError, ValueError) as error:
        from ptx_desktop.cli.errors import error_text

        complain(error_text(error))
        return BAD_INPUT
    return status
