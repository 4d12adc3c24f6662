"""The effects of a script on a scratch folder, read as a fork's are. It takes a tenth of a fork's time."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.agent.effects import Effects
from harness.agent.effects.collect import read_changes
from sandbox.container.file_changes import compare
from sandbox.container.rootfs import DiskRootfs, LiveFilesystem

_GIT = {
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_EDITOR": ":",
    **{f"GIT_{who}_NAME": "Ann" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_EMAIL": "ann@localhost" for who in ("AUTHOR", "COMMITTER")},
}
_PRELUDE = f'set -e; umask 022; py() {{ {sys.executable} -IS "$@"; }}\n'

REPOSITORY = """git init -qb main; seq -f 'line%g' 10 >a.txt; echo '{"n": 1}' >c.json
git add .; git commit -qm one
git checkout -qb side; echo other words >a.txt; echo '{' >c.json; echo s >s.txt
git add .; git commit -qm side
git checkout -q main; echo salt >b.txt; git add .; git commit -qm two; git tag v1
"""


def bash(script, folder, **variables):
    environment = os.environ | _GIT | variables
    done = subprocess.run(["bash", "-c", _PRELUDE + script], cwd=folder, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def effects_of(tmp_path, set_up, *scripts):
    """Each script runs on its own copy of what `set_up` made. The folder stands for /workspace."""
    before = Path(tempfile.mkdtemp(dir=tmp_path))
    (before / "workspace").mkdir()
    (before / "tmp").mkdir()
    bash(set_up, before / "workspace")
    found = []
    for number, script in enumerate(scripts):
        after = f"{before}-{number}"
        bash(
            f"cp -a . {after}; cd {after}/workspace\n{script}",
            before,
            GIT_COMMITTER_DATE=f"@{2**31 + number} +0000",
        )
        old, new = DiskRootfs(str(before)), DiskRootfs(after)
        found.append(
            Effects("/workspace", *read_changes(old, new, compare(old, LiveFilesystem(new, (), False, None))))
        )
    return found
