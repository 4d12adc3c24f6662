import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.folders import Scene

NOBODY = 65534


@pytest.fixture
def scene(tmp_path):
    return Scene(tmp_path)


@pytest.fixture
def ordinary_scene():
    """The test runs as a user whom permissions really stop."""
    root, is_root = Path(tempfile.mkdtemp()), os.geteuid() == 0
    if is_root:
        os.chown(root, NOBODY, NOBODY)
        os.setresgid(NOBODY, NOBODY, 0)
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield Scene(root)
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
            os.setresgid(0, 0, 0)
        subprocess.run(["chmod", "-R", "u+rwx", root], check=True)
        subprocess.run(["rm", "-rf", root], check=True)
