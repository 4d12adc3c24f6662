"""Say what happened to a repository in terms of branches and commits."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from sandbox.workspace.files.entries import Entry, is_a, join, parent_of
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.git.commits import MOST_COMMITS, Commits
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.records import GitHistory

OBJECT_ID = re.compile(r"[0-9a-f]{40}(?:[0-9a-f]{24})?")
MAX_REFS_SIZE = 8 * 1024 * 1024
_MAX_REFS = 200
_KINDS = {"refs/heads/": "branch ", "refs/tags/": "tag ", "refs/remotes/": "remote branch ", "refs/": ""}

Refs = dict[str, str]


def packed_refs(content: bytes) -> Refs:
    rows = re.findall(rf"^({OBJECT_ID.pattern}) (refs/.+)$", content.decode(errors="replace"), re.MULTILINE)
    return {name: target for target, name in rows}


def describe_history(
    git_dir: str, paths: list[str], baseline: Baseline, now: dict[str, Entry], copy: Tree
) -> GitHistory:
    if git_dir and not is_a("folder", now.get(git_dir)):
        return GitHistory(git_dir, paths, ["the repository is deleted, with all its history"])

    def read_new(path: str) -> bytes:
        with suppress(OSError):
            return b"".join(copy.chunks(path, MAX_REFS_SIZE))
        return b""

    old = _refs(git_dir, baseline.entries, lambda path: baseline.original(path, MAX_REFS_SIZE) or b"")
    new = _refs(git_dir, now, read_new)
    moved = [name for name in old.keys() | new.keys() if old.get(name) != new.get(name)]
    moved.sort(key=lambda name: (name in new, name == "HEAD", name))  # deletions first
    lines = [] if old else ["a new repository"]
    builds_on: list[str] = []
    if moved:
        store = _object_store(git_dir, baseline, now)
        objects = baseline.state_folder / "tree" / store if store else baseline.state_folder / "nowhere"
        sha256 = any(len(target) == 64 and OBJECT_ID.fullmatch(target) for target in new.values())
        with Commits.open(objects, read_new(join(parent_of(store), "shallow")), sha256=sha256) as commits:
            lines += _describe_refs(moved, old, new, commits)
            builds_on = sorted(commits.built_on) if old else []
    lost = (path for path in paths if path.startswith(join(git_dir, "objects/")))
    if count := sum(is_a("file", baseline.entries.get(path)) for path in lost):
        lines.append(f"files of stored history removed or repacked: {count:,}")
    staged = join(git_dir, "index") in paths
    lines = lines or ["staged files changed" if staged else "only git's own records changed"]
    idle = (
        _idle_branches(git_dir, [*moved, new.get("HEAD", "").removeprefix("ref: ")], baseline) if old else []
    )
    return GitHistory(git_dir, paths, lines, idle_branches=idle, builds_on=builds_on)


def _refs(git_dir: str, entries: dict[str, Entry], read: Callable[[str], bytes]) -> Refs:
    head, folder = join(git_dir, "HEAD"), join(git_dir, "refs/")
    refs = packed_refs(read(join(git_dir, "packed-refs")))
    for path, entry in entries.items():
        if entry.kind == "file" and (path == head or path.startswith(folder)):
            refs[path[len(git_dir) :].lstrip("/")] = read(path)[:200].decode(errors="replace").strip()
    return refs


def _object_store(git_dir: str, baseline: Baseline, now: dict[str, Entry]) -> str:
    """Empty if git could be led out of the copy there, or be kept waiting."""
    is_worktree = parent_of(git_dir).endswith("worktrees") and join(git_dir, "commondir") in now
    store = join(parent_of(parent_of(git_dir)) if is_worktree else git_dir, "objects")
    inside = {path: entry for path, entry in now.items() if path.startswith(f"{store}/")}
    alternates = f"{store}/info/alternates"
    is_plain = all(entry.kind in ("file", "folder") for entry in inside.values())
    is_ours = inside.get(alternates) == baseline.entries.get(alternates)
    return store if is_a("folder", now.get(store)) and is_plain and is_ours else ""


def _describe_refs(moved: list[str], old: Refs, new: Refs, commits: Commits) -> Iterator[str]:
    known = set(filter(OBJECT_ID.fullmatch, old.values()))
    for name in moved[:_MAX_REFS]:
        if name not in new:
            yield f"{_label(name)}: deleted (was {old[name][:7]})"
        elif OBJECT_ID.fullmatch(new[name]):
            yield from _describe_move(_label(name), old.get(name, ""), new[name], known, commits)
            known.add(new[name])
        elif name == "HEAD" and old:
            yield f"now on {_label(new[name].removeprefix('ref: '))}"
    if len(moved) > _MAX_REFS:
        yield f"and {len(moved) - _MAX_REFS:,} more branches or tags"


def _describe_move(label: str, old: str, new: str, known: Iterable[str], commits: Commits) -> Iterator[str]:
    made = commits.new(new, known)
    count = "commits that git cannot list"
    if made is not None:
        count = f"{len(made)}{'+' * (len(made) == MOST_COMMITS)} new commit{'s' * (len(made) != 1)}"
    if not OBJECT_ID.fullmatch(old):
        yield f"{label}: created at {new[:7]}" if made == [] else f"{label}: created, with {count}"
    elif commits.leads_to(old, new):
        yield f"{label}: moved ahead to {new[:7]}" if made == [] else f"{label}: {count}"
    else:
        yield f"{label}: moved from {old[:7]} to {new[:7]}, which may leave commits behind; {count}"
    for commit in made or ():
        yield f"  {commit.id[:7]} {commit.subject[:100]} (by {commit.author[:100]})"
        yield from (f"    {file}" for file in commit.files)


def _idle_branches(git_dir: str, refs: list[str], baseline: Baseline) -> list[str]:
    heads = re.compile(rf"{re.escape(join(git_dir, ''))}(worktrees/[^/]+/)?HEAD")
    texts = (baseline.original(path, 1000) or b"" for path in filter(heads.fullmatch, baseline.entries))
    checked_out = {text.decode(errors="replace").removeprefix("ref: ").strip() for text in texts}
    return sorted({ref for ref in refs if ref.startswith("refs/heads/")} - checked_out)


def _label(ref: str) -> str:
    for prefix, kind in _KINDS.items():
        if ref.startswith(prefix):
            return kind + ref.removeprefix(prefix)
    return ref
