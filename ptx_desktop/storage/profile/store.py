"""Small versioned JSON files in the user's folder, which can never stop the app from starting."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Final

from ptx_desktop.storage import documents
from ptx_desktop.storage.errors import SaveError
from ptx_desktop.storage.folders import user_folder

FORMAT: Final = 1
Table = dict[str, Any]


@dataclass(frozen=True)
class Store:
    """One file. `mend` gives a table without the parts that are wrong; keys that it does not know are not wrong."""

    name: str
    mend: Callable[[Table], Table]

    @property
    def path(self) -> Path:
        return user_folder() / f"{self.name}.json"

    def read(self) -> Table:
        """All that is usable in the file. A damaged one is set aside, and its usable part takes its place."""
        table, damaged = self._read()
        if damaged:
            with suppress(SaveError):
                self._set_aside()
                self._write(table)
        return table

    def update(self, changes: Callable[[Table], Mapping[str, Any]]) -> None:
        """Change some keys of the file as it is now, so that the others survive. A failure is a `SaveError`."""
        table, damaged = self._read()
        if damaged:
            self._set_aside()
        self._write({**table, **changes(table)})

    def _read(self) -> tuple[Table, bool]:
        try:
            table = documents.read_table(self.path)
            documents.check_size(table)
        except SaveError as error:
            return {}, error.reason != "missing-file"
        mended = self.mend(table)
        return mended, mended != table

    def _write(self, table: Table) -> None:
        documents.write_bytes(self.path, documents.encode({"format": FORMAT, **table}, indent=1) + b"\n")

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"{self.name}.damaged-{number}.json") for number in count(1))
        try:
            self.path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise SaveError("unwritable", value=error.strerror or "", file=str(self.path)) from None
