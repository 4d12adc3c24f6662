"""Runs Python as the unprivileged user that `.ci/rootless-setup` makes.

python -m tests.support.rootless -m pytest tests/sandbox/forks/test_fork.py
"""

import os
import pwd
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

USER = "codriver-rootless"
PROJECT = Path(__file__).parents[2]
_SWITCH = ["setpriv", "--reuid", USER, "--regid", USER, "--init-groups"]


def run_rootless(*arguments, **options):
    """Takes Python's arguments, and the options of subprocess.run."""
    if os.geteuid() != 0:
        return subprocess.run([sys.executable, *arguments], cwd=PROJECT, **options)
    try:
        home = pwd.getpwnam(USER).pw_dir
    except KeyError:
        raise AssertionError(f"There is no user {USER}. Run .ci/rootless-setup.") from None
    with tempfile.TemporaryDirectory() as stage:
        os.chmod(stage, 0o755)
        project = _within_reach(PROJECT, Path(stage, "project"))
        packages = _within_reach(Path(sysconfig.get_path("purelib")), Path(stage, "packages"))
        python = os.path.realpath(sys.executable)
        environment = {
            "HOME": home,
            "USER": USER,
            "LANG": "C.UTF-8",
            "PATH": f"{Path(shutil.which('podman')).parent}:/usr/sbin:/usr/bin:/sbin:/bin",
            "PYTHONPATH": f"{project}:{packages}",
            "PYTEST_ADDOPTS": "-p no:cacheprovider",
            "HYPOTHESIS_STORAGE_DIRECTORY": f"{home}/.hypothesis",
        }
        command = [*_SWITCH, python if _is_readable(python) else "/usr/bin/python3", *arguments]
        return subprocess.run(command, cwd=project, env=environment, **options)


def _is_readable(path):
    return subprocess.run([*_SWITCH, "test", "-r", path]).returncode == 0


def _within_reach(folder, copy):
    """Root's folders keep their permissions; the user gets a copy instead."""
    if _is_readable(folder):
        return folder
    shutil.copytree(folder, copy, symlinks=True, ignore=shutil.ignore_patterns(".*", "ray"))
    subprocess.run(["chmod", "-R", "a+rX", copy], check=True)
    return copy


if __name__ == "__main__":
    sys.exit(run_rootless(*sys.argv[1:]).returncode)
