"""Under rootless podman, the container's other users own files that the host's user cannot read."""

from tests.support.rootless import run_rootless

SCRIPT = """
import asyncio, os, tempfile
from pathlib import Path
from sandbox import Sandbox

async def main(root):
    os.environ["XDG_STATE_HOME"] = str(root / "state")
    (folder := root / "folder").mkdir()
    async with Sandbox.start(workspace=folder) as box:
        await box.run("mkdir d; echo 1 > d/a; chmod 700 d; chmod 600 d/a; chown -R 99:99 d")
        await box.run("echo 2 > b; chmod 0 b")
        changes = await box.collect_changes(root / "changes")
    changes.apply()
    for path in (folder / "d/a", folder / "b"):
        print(path.read_text().strip(), oct(path.stat().st_mode)[-3:], path.stat().st_uid == os.getuid())
    changes.undo()
    print(os.listdir(folder), [held.path for held in changes.held], list(root.glob("state/**/tree")))

with tempfile.TemporaryDirectory() as root:
    asyncio.run(main(Path(root)))
"""


def test_files_of_the_containers_other_users_come_back_as_yours():
    done = run_rootless("-c", SCRIPT, capture_output=True, text=True, timeout=280)
    assert done.stdout.splitlines() == ["1 600 True", "2 400 True", "[] ['b'] []"], done.stderr
