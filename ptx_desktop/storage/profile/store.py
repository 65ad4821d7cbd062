"""Small versioned JSON files in the user's folder, which can never stop the app from starting."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.files import set_aside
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
            with suppress(StorageError):
                set_aside(self.path, "damaged")
                self._write(table)
        return table

    def update(self, changes: Callable[[Table], Mapping[str, Any]]) -> None:
        """Change some keys of the file as it is now, so that the others survive. A failure is a `StorageError`."""
        table, damaged = self._read()
        if damaged:
            set_aside(self.path, "damaged")
        self._write({**table, **changes(table)})

    def _read(self) -> tuple[Table, bool]:
        try:
            table = documents.read_table(self.path)
            documents.check_size(table)
        except StorageError as error:
            return {}, error.fault.reason != "missing-file"
        mended = self.mend(table)
        return mended, mended != table

    def _write(self, table: Table) -> None:
        documents.write_json(self.path, documents.encode({"format": FORMAT, **table}, indent=1) + b"\n")
