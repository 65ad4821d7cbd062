"""Importing."""

from ptx_desktop.rules.actions.imports import Import, Imported
from ptx_desktop.wording.forms import LOG_LINES, TITLES
from ptx_desktop.wording.language import N_

TITLES[Import] = N_("Import {card} to row {row} {in_sphere}")

LOG_LINES[Imported] = N_("{name} imports {card} from {origin} to row {row} {in_sphere}.")
