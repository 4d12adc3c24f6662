"""The tests that are named to run again, rootless or on podman 5, exist."""

import subprocess
import sys

from tests.sandbox.test_podman5 import AS_A_USER, AS_BOTH, AS_ROOT, LONG_AS_A_USER, LONG_AS_ROOT
from tests.sandbox.test_rootless import AGAIN
from tests.support.node_ids import node_ids
from tests.support.rootless import PROJECT


def test_each_named_test_exists():
    tests = node_ids(*AGAIN, *AS_BOTH, *AS_ROOT, *AS_A_USER, *LONG_AS_ROOT, *LONG_AS_A_USER)
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", *tests]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + done.stdout
