"""What is on disk around a request: the files, those of them that it names, and their repository."""

import posixpath
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from harness.agent.facts import names
from harness.agent.facts.probe import probe
from sandbox import Sandbox

_MOST_ENTRIES = 2000
_MOST_ROOTS = 8
_DEEPEST = 5
_KERNEL = ("/proc", "/sys", "/dev")
_NOT_THE_USERS = (".git", "__pycache__", ".pytest_cache", "node_modules", ".venv", "site-packages")
_PRINT = r"-printf '%Y %s %p\0%l\0'"


class ListedFile(NamedTuple):
    is_folder: bool
    size: int
    link: str


@dataclass(frozen=True)
class Survey:
    request: str
    cwd: str
    home: str
    entries: dict[str, ListedFile]
    """By absolute path, the shallow ones first."""
    drafts: Mapping[str, str] = field(default_factory=dict)
    """The digests of the files that the last task made. A correction may write over them."""

    def absolute(self, name: str) -> str:
        name = self.home + name[1:] if name == "~" or name.startswith("~/") else name
        return posixpath.normpath(posixpath.join(self.cwd, name))

    def shown(self, path: str) -> str:
        """The path as one would type it."""
        return "." if path == self.cwd else path.removeprefix(self.cwd.rstrip("/") + "/")

    def inside(self, folder: str) -> list[str]:
        return [path for path in self.entries if path.startswith(folder.rstrip("/") + "/") and path != "/"]

    def is_folder(self, path: str) -> bool:
        return path in self.entries and self.entries[path].is_folder

    @cached_property
    def named(self) -> list[str]:
        """The files and folders that the request mentions, by their path or else by their name."""
        by_path = [path for path in self.entries if path != self.cwd and self._is_mentioned(path)]
        taken = {posixpath.basename(path) for path in by_path}
        by_name = [
            path
            for path in self.entries
            if (name := posixpath.basename(path)) not in taken
            # A plain word such as "test" is the name of many a folder deep in a project.
            and ("." in name or f"{path}/.git" in self.entries or posixpath.dirname(path) in by_path)
            and name != ".git"
            and names.mentions(self.request, name)
        ]
        return by_path + by_name

    def _is_mentioned(self, path: str) -> bool:
        ways = {path, self.shown(path), re.sub(f"^{re.escape(self.home)}(?=/)", "~", path)}
        return any(len(way) > 1 and names.mentions(self.request, way) for way in ways)

    @cached_property
    def folders(self) -> list[str]:
        """Those that the request is about."""
        return [path for path in self.named if self.is_folder(path)] or [self.cwd]

    @cached_property
    def repository(self) -> str | None:
        """The one that holds what the request names, or else the only one around."""
        roots = [posixpath.dirname(path) for path in self.entries if path.endswith("/.git")]
        for path in [*self.named, self.cwd]:
            if holders := [root for root in roots if f"{path}/".startswith(f"{root}/")]:
                return max(holders, key=len)
        return roots[0] if len(roots) == 1 else None


async def take_survey(box: Sandbox, request: str) -> Survey:
    shell = await box.shell_state()
    empty = Survey(request, shell.cwd, shell.exports.get("HOME", "/root"), {})
    mentioned = [empty.absolute(path) for path in names.absolute_paths(request)]
    roots = [root for root in dict.fromkeys([empty.cwd, *mentioned]) if not root.startswith(_KERNEL)]
    roots = roots[:_MOST_ROOTS]
    script = [_listing(root, _MOST_ENTRIES // len(roots)) for root in roots]
    script += [_search(empty.cwd, names.file_names(request)), _repository_above(empty.cwd)]
    fields = iter((await probe(box, "\n".join(script))).split("\0"))
    entries = {}
    for listed, link in zip(fields, fields, strict=False):
        if found := re.fullmatch(r"(\S) (\d+) (/.*)", listed):
            entries[found[3]] = ListedFile(found[1] == "d", int(found[2]), link)
    by_depth = sorted(entries.items(), key=lambda pair: (pair[0].count("/"), pair[0]))
    return Survey(request, empty.cwd, empty.home, dict(by_depth))


def _listing(root: str, most: int) -> str:
    """Shallow levels first, so that a huge folder cannot crowd out its neighbours."""
    unopened = f"\\( {_any_name(_NOT_THE_USERS)} \\) -prune -printf '%d ' {_PRINT} -o -printf '%d ' {_PRINT}"
    level = f'find -H {shlex.quote(root)} -maxdepth $d -xdev {unopened} | sed -zn "N; s/^$d //p"'
    return f"for d in {{0..{_DEEPEST}}}; do {level}; done | head -z -n {2 * most}"


def _search(root: str, files: list[str]) -> str:
    """For a named file that lies deeper than the listing goes."""
    wanted = _any_name(tuple(map(posixpath.basename, files))) or "-false"
    spared = _any_name(_NOT_THE_USERS)
    find = f"find {shlex.quote(root)} -xdev \\( {spared} \\) -prune -o \\( {wanted} \\) {_PRINT}"
    return f"timeout 3 {find} | head -z -n 100"


def _repository_above(folder: str) -> str:
    top = f"git -C {shlex.quote(folder)} rev-parse --show-toplevel"
    return f'top=$({top}) && find "$top/.git" -maxdepth 0 {_PRINT}'


def _any_name(wanted: tuple[str, ...]) -> str:
    return " -o ".join(f"-name {shlex.quote(name)}" for name in wanted)
