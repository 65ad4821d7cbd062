"""import-linter holds the arrows between packages. It sees a folder as one thing, so single files are checked here."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_files_outside_the_rules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("ptx_desktop", cache_dir=None)
    files = graph.modules - graph.find_descendants("ptx_desktop.rules")
    imports = {file: graph.find_modules_directly_imported_by(file) & files for file in files}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))
