"""Folders for workspace tests: made by shell scripts, and compared without the code under test."""

import io
import os
import stat
import subprocess
from dataclasses import dataclass
from pathlib import Path

from hypothesis import strategies as st
from rich.console import Console

from sandbox.workspace import Selection, copy_in

_ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "HOME": "/nonexistent",
    "LC_ALL": "C.UTF-8",
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{who}_{what}": "t@example.org" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")},
}
REPOSITORY = "git init -q -b main; echo one > a; git add .; git commit -qm first;"
COMMIT = "echo two > a; git commit -qam second;"
SUBMODULE = (
    f"mkdir ../lib; (cd ../lib; {REPOSITORY}); {REPOSITORY}"
    "git -c protocol.file.allow=always submodule -q add $PWD/../lib deps/lib; git commit -qm lib"
)


def shell(script, folder):
    done = subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=_ENVIRONMENT, capture_output=True, umask=0o22
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def picture(folder):
    """Every path with its type, mode, and bytes or target."""
    found = {}
    for top, folders, files in os.walk(folder):
        for name in folders + files:
            path = Path(top, name)
            mode = path.lstat().st_mode
            content = (
                os.readlink(path) if path.is_symlink() else path.read_bytes() if path.is_file() else None
            )
            found[str(path.relative_to(folder))] = (stat.filemode(mode), content)
    return found | {"": (stat.filemode(folder.stat().st_mode), None)}


def printed(function, changes, **options):
    console = Console(file=io.StringIO(), markup=False, soft_wrap=True)
    function(changes, console, **options)
    return console.file.getvalue()


leaves = st.tuples(st.sampled_from([b"", b"x", b"y"]), st.sampled_from([0o644, 0o755])) | st.sampled_from(
    ["a", "..", "../b"]
)
names = st.sampled_from(["a", "b", "a b", "a.b"])
trees = st.dictionaries(
    names, st.recursive(leaves, lambda inner: st.dictionaries(names, inner), max_leaves=6)
)


def build(folder, tree):
    for name, node in tree.items():
        if isinstance(node, dict):
            (folder / name).mkdir()
            build(folder / name, node)
        elif isinstance(node, str):
            (folder / name).symlink_to(node)
        else:
            (folder / name).write_bytes(node[0])
            (folder / name).chmod(node[1])


@dataclass
class Scene:
    """A user's folder, and a script that plays the sandbox in its copy."""

    root: Path

    def __post_init__(self):
        self.folder = self.root / "folder"
        self.folder.mkdir(parents=True)

    def play(self, before, in_sandbox, within=".", **selection):
        """`within` is the workspace, if that is not the folder itself."""
        self.on_host(before)
        self.original = picture(self.folder)
        self.copy = copy_in(self.folder / within, self.root / "home", selection=Selection(**selection))
        shell(in_sandbox, self.copy.tree)
        return self.copy.collect(self.root / "changes")

    def in_sandbox(self, script):
        return shell(script, self.copy.tree)

    def sync(self):
        self.copy, synced = self.copy.sync()
        return synced

    def collect(self):
        return self.copy.collect(self.root / f"changes-{len(os.listdir(self.root))}")

    def on_host(self, script):
        return shell(script, self.folder)

    def now(self):
        return picture(self.folder)

    def wanted(self):
        return picture(self.copy.tree) | {"": self.original[""]}
