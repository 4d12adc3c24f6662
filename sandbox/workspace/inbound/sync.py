"""Bring what changed in the user's folder into the copy, and keep what the sandbox did."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from sandbox.errors import WorkspaceError
from sandbox.workspace.apply.open_files import files_in_use
from sandbox.workspace.apply.plan import ApplyPlan, Planner
from sandbox.workspace.apply.writer import FolderWriter
from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import Change, Entry, is_a, tree_order
from sandbox.workspace.files.line_diff import MAX_TEXT_SIZE
from sandbox.workspace.files.packages import BYTECODE
from sandbox.workspace.files.sqlite import SIDE_FILES, database_of
from sandbox.workspace.files.tree import CHUNK, OUR_OWN, UNREADABLE, TooLarge, Tree
from sandbox.workspace.git import config, config_sync
from sandbox.workspace.git.external_git_dir import HostFolder
from sandbox.workspace.inbound import translation
from sandbox.workspace.inbound.exclusions import ExclusionFilter
from sandbox.workspace.repositories.safe_files import git_dirs_among
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.blobs import BlobStore

_SCRATCH_NAME = ".codriver-sync"
_COARSEST_CLOCK_NS = 2_000_000_000


@dataclass(frozen=True)
class Synced:
    """A git directory, and a database with its side files, each count as one path."""

    brought: tuple[str, ...] = ()
    merged: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()
    """Both sides changed these, so the copy keeps its own."""
    in_use: tuple[str, ...] = ()
    """A program in the sandbox is writing to these, so they wait."""
    withdrawn: tuple[str, ...] = ()
    """Ignored files that the copy had, until the user changed them."""


def sync(baseline: Baseline, skip_unreadable: bool) -> Synced:
    """The copy must be locked. Unless `skip_unreadable`, raises PermissionError where it cannot be read."""
    enclosing = {path: outer for path, outer in baseline.external_git_dirs.items() if outer.prefix}
    ours = [path for path, entry in baseline.entries.items() if entry == OUR_OWN]
    began, before = time.time_ns(), (baseline.left_out, baseline.external_git_dirs)
    with HostFolder(baseline.folder, enclosing) as host:
        try:
            found = scan(host, baseline, ours)
        except TooLarge as error:
            raise WorkspaceError(f"{baseline.folder} now holds {error}.") from None
        doubtful = [path for path in found | baseline.entries if not _is_same(path, found, baseline)]
        synced = bring_in(doubtful, found, host, baseline, skip_unreadable)
    if doubtful or before != (baseline.left_out, baseline.external_git_dirs):
        baseline.synced_at_ns = began
        baseline.save()
    return synced


def scan(host: HostFolder, baseline: Baseline, ours: Iterable[str]) -> dict[str, Entry]:
    """What belongs in the copy. The baseline learns what does not, and where the git directories are."""
    exclusions = ExclusionFilter(baseline, host)
    found = host.scan(limits.INBOUND, names=exclusions.names_kept, ours=set(ours))
    baseline.left_out = exclusions.left_out()
    baseline.external_git_dirs = {
        path: outer for path, outer in host.external_git_dirs.items() if path in found
    }
    attributes = (
        path for path, entry in found.items() if path.endswith(".gitattributes") and entry.kind == "file"
    )
    with suppress(OSError):
        baseline.has_filters |= any(b"filter=" in b"".join(host.chunks(path, CHUNK)) for path in attributes)
    return found


def bring_in(
    paths: list[str], found: dict[str, Entry], host: Tree, baseline: Baseline, skip_unreadable: bool = True
) -> Synced:
    """Make these paths in the copy what they are in `found`, and note that in the baseline."""
    if not paths:
        return Synced()
    (spool := baseline.state_folder / "incoming").unlink(missing_ok=True)
    with BlobStore(spool, write=True) as store, Tree(baseline.state_folder / "tree") as copy:
        spool.unlink()
        incoming = _read(paths, found, host, baseline, store)
        adapted = translation.adapt(
            {p: entry for p, entry in incoming.items() if entry}, found, baseline, store
        )
        changes = [_change(path, adapted.get(path), found, copy, baseline, store) for path in incoming]
        git_dirs = git_dirs_among(found.keys() | baseline.entries.keys())
        planner = Planner(copy, store, git_dirs, lambda path, entry: _is_new(path, entry, baseline))
        changes = [change for change in changes if change.before != change.after]
        busy = files_in_use(copy, [change.path for change in changes if is_a("file", change.before)])
        in_use = set(map(planner.unit, busy))
        plan, conflicts = _plan(
            planner, [change for change in changes if planner.unit(change.path) not in in_use]
        )
        if not skip_unreadable and any(planner.current(path) == UNREADABLE for path in conflicts):
            raise PermissionError
        units = set(map(planner.unit, conflicts))
        waiting = units | in_use
        settled = {path: entry for path, entry in incoming.items() if planner.unit(path) not in waiting}
        writer = FolderWriter(copy, _SCRATCH_NAME, durable=False)
        writer.clear_scratch(step.path for step in plan.steps)
        writer.execute(plan.steps + planner.read_only_parents(plan.steps), store)
        with baseline.originals() as originals:
            for path, entry in settled.items():
                baseline.note(
                    path,
                    entry and translation.keep_original(path, entry, store, originals),
                    adapted.get(path),
                )
        news = [step for step in plan.steps if _is_news(step)]
        withdrawn = {step.path for step in news if step.path not in found and host.look(step.path)}
        merged = set(map(planner.unit, plan.merged))
        brought = {planner.unit(step.path) for step in news if step.path not in withdrawn} - merged
    return Synced(
        *(tuple(sorted(each, key=tree_order)) for each in (brought, merged, units, in_use, withdrawn))
    )


def _is_same(path: str, found: dict[str, Entry], baseline: Baseline) -> bool:
    """As git does, trust a file's times unless it was written about when we last looked."""
    old, new = baseline.entries.get(path), found.get(path)
    if not (old and new and old.kind == new.kind == "file"):
        return old == new
    stamps = {(entry.mode, entry.size, entry.mtime_ns, entry.ctime_ns) for entry in (old, new)}
    return len(stamps) == 1 and new.ctime_ns < baseline.synced_at_ns - _COARSEST_CLOCK_NS


def _read(
    paths: list[str], found: dict[str, Entry], host: Tree, baseline: Baseline, store: BlobStore
) -> dict[str, Entry | None]:
    """Those that really changed, with their bytes in the store. A database comes with all its files."""

    def read(path: str) -> Entry | None:
        entry = found.get(path)
        try:
            return store.add_file(host, path, entry) if entry and entry.kind == "file" else entry
        except PermissionError:
            return UNREADABLE
        except FileNotFoundError:
            return None

    incoming = {}
    for path in paths:
        old, new = baseline.entries.get(path), found.get(path)
        with suppress(PermissionError, FileNotFoundError):
            if old and new and old.kind == new.kind == "file" and host.fingerprint(path, new) == old:
                if old.size == new.size:  # an index can hold the same and differ in size
                    baseline.entries[path] = replace(old, mtime_ns=new.mtime_ns, ctime_ns=new.ctime_ns)
                continue
        incoming[path] = read(path)
    for database in set(map(database_of, incoming)):
        parts = [part for end in SIDE_FILES if (part := database + end) in found or part in baseline.entries]
        if parts and database in found:
            incoming |= {part: read(part) for part in (database, *parts) if part not in incoming}
    return incoming


def _change(
    path: str, after: Entry | None, found: dict[str, Entry], copy: Tree, baseline: Baseline, store: BlobStore
) -> Change:
    before = baseline.in_copy(path)
    if before is None or before.kind != "file":
        return Change(path, None if is_a("other", before) else before, after)
    original = baseline.original(path, MAX_TEXT_SIZE)
    if original is None or not (after and after.kind == "file"):
        return Change(path, replace(before, stored=None), after)
    if translation.is_config(path, found) and (now := copy.look(path)) and now.kind == "file":
        # Setting by setting, since both sides add theirs at the end, where lines would clash.
        old = config.parse(translation.config_for_the_copy(path, original, baseline))
        new = config.parse(b"".join(copy.chunks(path, config.MAX_SIZE)))
        if old is not None and new is not None:
            merged = config_sync.edited(store.read(after), config_sync.differences(old, new))
            return Change(path, copy.fingerprint(path, now), store.add_in_memory(merged, after))
    return Change(path, before if path in baseline.adapted else store.add_bytes(original, before), after)


def _plan(planner: Planner, changes: list[Change]) -> tuple[ApplyPlan, set[str]]:
    """The steps for all that can be brought in, and the paths that cannot."""
    conflicts: set[str] = set()
    while (plan := planner.forward(changes)).conflicts:
        steps = {step.path: step for step in plan.steps}
        # A folder that the user removed stays for what the sandbox put in it, and counts as the sandbox's.
        staying = {path for path, cause in plan.conflicts.items() if cause != path and not steps[path].after}
        conflicts |= plan.conflicts.keys() - staying
        units = set(map(planner.unit, conflicts))
        changes = [c for c in changes if c.path not in staying and planner.unit(c.path) not in units]
    return plan, conflicts


def _is_new(path: str, entry: Entry, baseline: Baseline) -> bool:
    known = baseline.entries.get(path)
    return known is None or known.mtime_ns != entry.mtime_ns


def _is_news(step: Change) -> bool:
    is_file = not is_a("folder", step.before or step.after) and not BYTECODE.fullmatch(step.path)
    return is_file and step.before != step.after
