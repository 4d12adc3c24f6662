"""Which tests are quick: those without the marker `integration`.

A test gets that marker if it, a fixture of its, or a helper that either calls, names one of STARTERS.
No name shows what the product itself starts. The guard fails such a test until it is marked by hand.
"""

import inspect
import os
import sys
from functools import cache
from types import CodeType

import pytest

STARTERS = {
    *("Sandbox", "podman", "libtmux", "sync_playwright"),
    *("CODRIVER", "cli", "executable", "fork"),  # a command of ours, or another Python
    *("own_installation", "installed_program", "link_programs"),  # a model server
}
QUICK_PROGRAMS = {"bash", "sh", "git", "diff", "chmod", "rm", "apt-config", "system-packages"}

_refused = None
"""While a quick test runs, the programs that it was kept from starting."""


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
    global _refused
    _refused = refused = None if item.get_closest_marker("integration") else []
    try:
        return (yield)
    finally:
        _refused = None
        if refused:  # even if the code under test caught the refusal
            pytest.fail(f"A quick test ran `{refused[0]}`. Add @pytest.mark.integration.", pytrace=False)


# Not the teardown, which also ends what a module's other tests shared.
pytest_runtest_setup = pytest_runtest_call


def _guard(event, arguments):
    if event != "subprocess.Popen" or _refused is None:
        return
    if os.path.basename(os.fsdecode(arguments[0])) not in QUICK_PROGRAMS or "podman" in arguments[1]:
        _refused.append(" ".join(map(os.fsdecode, arguments[1]))[:100])
        pytest.fail("refused")


sys.addaudithook(_guard)
