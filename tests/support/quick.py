"""Which tests are quick: those without the marker `integration`.

A test gets that marker if it, a fixture of its, or a helper that either calls, names one of STARTERS.
No name shows what the product itself starts. The guard fails such a test until it is marked by hand.
"""

import inspect
import os
import subprocess
import threading
from functools import cache
from types import CodeType
from unittest.mock import patch

import pytest

STARTERS = {
    *("Sandbox", "podman", "libtmux", "sync_playwright"),
    *("subprocess", "fork", "executable", "CODRIVER", "cli"),  # any other program, or a command of ours
    *("own_installation", "installed_program", "link_programs"),  # a model server
}
QUICK_PROGRAMS = {"bash", "sh", "git", "apt-config", "system-packages"}
"""What the product may start in a quick test."""


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = (each.func for same in item._fixtureinfo.name2fixturedefs.values() for each in same[-1:])
        is_slow = item.get_closest_marker("model") or item.get_closest_marker("long")
        if is_slow or any(map(names_a_starter, (item.function, *fixtures))):
            item.add_marker("integration")


@cache
def names_a_starter(function):
    seen, waiting = set(), [function]
    while waiting:
        found = inspect.unwrap(waiting.pop())
        found = getattr(getattr(found, "hypothesis", None), "inner_test", found)
        if id(found) in seen or not str(getattr(found, "__module__", "")).startswith("tests."):
            continue
        seen.add(id(found))
        if inspect.isclass(found):
            waiting += [*found.__bases__, *vars(found).values()]
        elif inspect.isfunction(found):
            names = set(_names(found.__code__))
            if names & STARTERS:
                return True
            waiting += filter(callable, map(found.__globals__.get, names))
    return False


def _names(code):
    yield from code.co_names
    for nested in code.co_consts:
        if isinstance(nested, CodeType):
            yield from _names(nested)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if item.get_closest_marker("integration"):
        return (yield)
    refused, start = [], subprocess.Popen.__init__
    earlier = set(threading.enumerate()) - {threading.current_thread()}  # still cleaning up after other tests

    def guarded(self, args, *more, **options):
        words = [args] if isinstance(args, str | os.PathLike) else list(args)
        is_slow = os.path.basename(words[0]) not in QUICK_PROGRAMS or "podman" in words
        if is_slow and threading.current_thread() not in earlier:
            refused.append(" ".join(map(str, words))[:100])
            raise PermissionError("A quick test may not start this program")
        start(self, args, *more, **options)

    try:
        with patch.object(subprocess.Popen, "__init__", guarded):
            return (yield)
    finally:
        if refused:  # even if the code under test caught the refusal
            pytest.fail(f"A quick test ran `{refused[0]}`. Add @pytest.mark.integration.", pytrace=False)


# Not the teardown, which also ends what a module's other tests shared.
pytest_runtest_setup = pytest_runtest_call
