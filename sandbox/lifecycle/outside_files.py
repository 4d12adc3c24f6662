"""The files that were made or changed outside the workspace, stored so that they outlive the container."""

import os
import re
import secrets
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.container.git_setup import OUR_FILES
from sandbox.container.provision import untouched_files
from sandbox.container.spec import WORKSPACE
from sandbox.errors import SandboxError
from sandbox.workspace.apply.plan import Planner
from sandbox.workspace.apply.writer import FolderWriter
from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import Change, Entry, ancestors, is_a, is_under, join, name_of, parent_of
from sandbox.workspace.files.os_errors import translate_os_errors
from sandbox.workspace.files.packages import is_packages, is_part_of_environment
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.git.config_sync import REPOSITORY_MOUNT
from sandbox.workspace.store.blobs import BlobStore
from sandbox.workspace.store.json_files import reading_record, save_record

_RECORD = "outside.json"
_PACKAGE_LIST = re.compile(r"var/lib/dpkg/info/[^/]+\.list")
# What programs note for themselves, and what installing a package writes beside the package's own files.
_BOOKKEEPING = re.compile(
    r"""(.*/)? (__pycache__/[^/]+\.pyc | \.(\w+_history|lesshst|viminfo|wget-hsts))
    | (var/(cache|lib/(apt|dpkg|ucf|systemd)|log/apt) | etc/alternatives | tmp/pytest-of-[^/]+) / .*
    | var/log/(dpkg|alternatives)\.log | etc/ld\.so\.cache""",
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True)
class OutsideFiles:
    place: Path
    contents: str
    entries: dict[str, Entry]
    """By their path in the container, without its first slash."""
    fetched: frozenset[str]

    @classmethod
    def find(cls, place: Path) -> "OutsideFiles | None":
        if not (place / _RECORD).exists():
            return None
        with reading_record(place / _RECORD) as record:
            entries = {path: Entry.from_json(row) for path, row in record["entries"]}
            return cls(place, record["contents"], entries, frozenset(record["fetched"]))

    @property
    def unfetched(self) -> list[str]:
        return [f"/{path}" for path in self.entries if path not in self.fetched]

    def fetch(self, into: Path, only: Iterable[str] | None = None) -> list[Path]:
        """Write them under a folder, each at its whole path. Nothing that is there is replaced."""
        paths = self._chosen(only)
        folders = {folder for path in paths for folder in ancestors(path) if folder}
        changes = [Change(folder, None, Entry("folder", 0o755)) for folder in folders]
        changes += [Change(path, None, self.entries[path]) for path in paths]
        with translate_os_errors(f"write to {into}"):
            into.mkdir(parents=True, exist_ok=True)
            with Tree(into.resolve()) as folder, BlobStore(self.place / self.contents) as store:
                plan = Planner(folder, store, (), lambda *_: False).forward(changes)
                if plan.conflicts:
                    taken = into / next(iter(plan.conflicts.values()))
                    raise SandboxError(f"Nothing was fetched: {taken} exists. Name another folder with --to.")
                FolderWriter(folder, f".codriver-{secrets.token_hex(8)}").execute(plan.steps, store)
            replace(self, fetched=self.fetched.union(paths)).save()
        return [into / path for path in paths]

    def save(self) -> None:
        entries = [(path, entry.to_json()) for path, entry in self.entries.items()]
        record = {"contents": self.contents, "entries": entries, "fetched": sorted(self.fetched)}
        save_record(self.place / _RECORD, record)

    def knows(self, paths: Iterable[str]) -> bool:
        return not self._unknown(paths)

    def _chosen(self, only: Iterable[str] | None) -> list[str]:
        if unknown := self._unknown(only := list(only or ["/"])):
            raise SandboxError(
                f"No file was kept at {unknown[0]!r}. Name it by its whole path in the sandbox."
            )
        roots = set(map(_relative, only))
        return [path for path in self.entries if is_under(path, roots)]

    def _unknown(self, paths: Iterable[str]) -> list[str]:
        known = {place for path in self.entries for place in (path, *ancestors(path))}
        return [path for path in paths if _relative(path) not in known]


def _relative(path: str) -> str:
    return os.path.normpath(f"/{path}").lstrip("/")


def store_files(root: str, written: list[str], into: Path) -> str | None:
    """`root` is where the host sees the container's files. Returns why they cannot be stored, if so."""
    with Tree(f"{root}/.") as tree:
        entries = _work_among(tree, written)
        if sum(entry.size for entry in entries.values()) > limits.OUTBOUND.size:
            return f"they are over {limits.describe_size(limits.OUTBOUND.size)}"
        if not entries:
            return None
        into.mkdir(mode=0o700, parents=True, exist_ok=True)
        contents, stored = f"outside-{secrets.token_hex(8)}", {}
        with BlobStore(into / contents, write=True) as store:
            for path, entry in entries.items():
                with suppress(FileNotFoundError):  # a job is still at work
                    kept = store.add_file(tree, path, entry) if entry.kind == "file" else entry
                    stored[path] = replace(kept, mode=kept.mode and kept.mode | 0o400, set_id=0, owner=None)
            store.sync()
    OutsideFiles(into, contents, stored, frozenset()).save()
    for earlier in set(into.glob("outside-*")) - {into / contents}:
        earlier.unlink()
    return None


def _work_among(tree: Tree, written: list[str]) -> dict[str, Entry]:
    """Not what a package manager can bring again."""
    paths = sorted(set(_real_names(tree, [path.lstrip("/") for path in written])))
    skipped = {WORKSPACE[1:], REPOSITORY_MOUNT[1:], *OUR_FILES, *untouched_files(tree)}
    installed = _installed_by_dpkg(tree, paths)
    found = {}
    for path in paths:
        if is_under(path, skipped) or _BOOKKEEPING.fullmatch(path) or not (entry := tree.look(path)):
            continue
        if _is_installed(tree, path, entry):
            skipped.add(path)
        elif (
            entry.kind in ("file", "link")
            and entry.content != WORKSPACE
            and entry.ctime_ns > installed.get(path, 0)
        ):
            found[path] = entry
    return found


def _is_installed(tree: Tree, path: str, entry: Entry) -> bool:
    if is_part_of_environment(name_of(path), lambda name: bool(tree.look(join(parent_of(path), name)))):
        return True
    return entry.kind == "folder" and is_packages(name_of(path), tree.names(path))


def _installed_by_dpkg(tree: Tree, paths: Collection[str]) -> dict[str, int]:
    """Each file of the packages that were installed, with the time after which a change is someone's work."""
    status = tree.look("var/lib/dpkg/status")
    installed = {}
    for path in filter(_PACKAGE_LIST.fullmatch, paths):
        if status and is_a("file", entry := tree.look(path)) and entry:
            for line in os.fsdecode(b"".join(tree.chunks(path, entry.size))).split("\n"):
                # /bin and /lib are links into /usr. A file in /etc may have been edited between two installs.
                settled = entry.ctime_ns + 5_000_000_000 if line.startswith("/etc/") else status.ctime_ns
                installed[line[1:]] = installed[f"usr{line}"] = min(settled, status.ctime_ns)
    return installed


def _real_names(tree: Tree, paths: list[str]) -> Iterator[str]:
    """podman's JSON spoils a name that is not UTF-8, so those are looked up in their folder."""
    yield from (path for path in paths if "\ufffd" not in path)
    folders = {parent_of(path.partition("\ufffd")[0]) for path in paths if "\ufffd" in path}
    pending = [join(folder, name) for folder in folders for name in tree.names(folder) if not name.isascii()]
    while pending:
        yield (path := pending.pop())
        if is_a("folder", tree.look(path)):
            pending += (join(path, name) for name in tree.names(path))
