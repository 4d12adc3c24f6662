"""Finds tests by their function's name, so that a list of tests to run again survives a file's move."""

import re
from collections import defaultdict
from pathlib import Path

_PROJECT = Path(__file__).parents[2]


def node_ids(*names):
    """pytest's id for each `test_name` or `test_name[parameter]`."""
    files = defaultdict(list)
    for file in _PROJECT.glob("tests/**/test_*.py"):
        for function in re.findall(r"^(?:async )?def (test_\w+)", file.read_text(), re.MULTILINE):
            files[function].append(file.relative_to(_PROJECT))
    ids = []
    for name in names:
        found = files[name.partition("[")[0]]
        assert len(found) == 1, f"{len(found)} tests are called {name}. Correct the list that names it."
        ids.append(f"{found[0]}::{name}")
    return ids
