"""Reading, checking and writing card packs."""

from typing import Final

ARCHIVE_SUFFIX: Final = ".ptxpack"  # of a whole pack as one file
