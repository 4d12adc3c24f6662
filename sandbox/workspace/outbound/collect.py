"""Compare the copy with its baseline, and store all that differs: what may come back, and what is held."""

import secrets
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from sandbox.errors import WorkspaceError
from sandbox.workspace.apply.plan import mode_is_incidental
from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import Change, Entry, HeldBack, ancestors, in_tree_order, is_a, join
from sandbox.workspace.files.sqlite import SIDE_FILES, database_of, is_database
from sandbox.workspace.files.tree import UNREADABLE, TooLarge, Tree
from sandbox.workspace.outbound.held_back import ChangeFilter
from sandbox.workspace.outbound.translation import OutboundTranslator
from sandbox.workspace.repositories.history import MAX_REFS_SIZE, describe_history
from sandbox.workspace.repositories.safe_files import Repositories
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.blobs import BlobStore
from sandbox.workspace.store.records import ApplyJournal, Manifest, locked


def collect(state_folder: Path, into: Path, skip_unreadable: bool) -> None:
    """Unless `skip_unreadable`, raises PermissionError at anything that cannot be read."""
    into.mkdir(mode=0o700, parents=True, exist_ok=True)
    with locked(into), locked(state_folder, wait=True), Tree(state_folder / "tree") as copy:
        if ApplyJournal.load(into):
            raise WorkspaceError(f"{into} holds the backup of applied changes. Collect into another folder.")
        baseline = Baseline.load(state_folder)
        now = _read(copy, set(baseline.installed) - baseline.entries.keys())
        if not skip_unreadable and UNREADABLE in now.values():
            raise PermissionError
        manifest = Manifest(baseline.folder, baseline.copied_at_ns, secrets.token_hex(8), [], [], [])
        try:
            with BlobStore(manifest.contents(into), write=True) as store:
                manifest = _filled(manifest, baseline, now, copy, store)
                store.sync()  # the sandbox may go next
        except BaseException:
            manifest.contents(into).unlink(missing_ok=True)
            raise
        manifest.save(into)


def _filled(
    manifest: Manifest, baseline: Baseline, now: dict[str, Entry], copy: Tree, store: BlobStore
) -> Manifest:
    repositories, outbound = Repositories(baseline, now), OutboundTranslator(baseline, copy, store)
    now |= _with_the_users_modes(baseline, now)
    with ExitStack() as opened:
        host = None
        with suppress(OSError):
            host = opened.enter_context(baseline.open_folder())
        screen = ChangeFilter(baseline, now, repositories, host)
        passed, objected = screen.sort(outbound.translate(_differences(baseline, now)))

    def stored(change: Change) -> Change:
        return _stored(change, baseline, copy, store)

    passed = [
        outbound.new_config(change) if repositories.is_new_config(change) else change for change in passed
    ]
    changes = [stored(change) for change in in_tree_order(passed + outbound.settings)]
    held: list[HeldBack] = [
        replace(each, changes=tuple(map(stored, each.changes))) for each in objected + outbound.held
    ]
    with_sides = {database_of(change.path) for change in changes if change.path.endswith(SIDE_FILES)}
    histories = [
        replace(
            describe_history(git_dir, paths, baseline, now, copy),
            obstacle=outbound.obstacles.get(git_dir, ""),
        )
        for git_dir, paths in repositories.histories(changes).items()
    ]
    return replace(
        manifest,
        changes=changes,
        held=held,
        histories=histories,
        external_git_dirs=baseline.external_git_dirs,
        adapted=outbound.adapted,
        databases={path: baseline.in_copy(path) for path in with_sides if is_database(copy, path)},
    )


def _read(copy: Tree, skipped: set[str]) -> dict[str, Entry]:
    def names_kept(folder: str) -> list[str]:
        return [name for name in copy.names(folder) if join(folder, name) not in skipped]

    try:
        now = copy.scan(limits.OUTBOUND, names=names_kept if skipped else None)
    except TooLarge as error:
        raise WorkspaceError(
            f"The sandbox's workspace holds {error}, which is too much to bring back. Delete some there."
        ) from None
    for path, entry in now.items():
        if entry.kind == "file":
            try:
                now[path] = copy.fingerprint(path, entry)
            except PermissionError:
                now[path] = UNREADABLE
    return now


def _with_the_users_modes(baseline: Baseline, now: dict[str, Entry]) -> dict[str, Entry]:
    return {
        path: replace(entry, mode=old.mode)
        for path, entry in now.items()
        if (old := baseline.entries.get(path)) and old.mode != entry.mode and old.kind == entry.kind
        if (inner := f"/{path}".partition("/.git/")[2]) and mode_is_incidental(inner)
    }


def _differences(baseline: Baseline, now: dict[str, Entry]) -> list[Change]:
    """From the user's side of each path that the sandbox touched."""
    paths = baseline.entries.keys() | now.keys()
    touched = {path for path in paths if baseline.in_copy(path) != now.get(path)}
    touched |= {path for path, entry in now.items() if entry.set_id}
    if made := baseline.adapted.keys() - baseline.entries.keys():  # by a set-up, so the user lacks them
        touched |= {folder for path in touched if path in now for folder in ancestors(path) if folder in made}
    # A database that went in as one file comes back in place of all of them.
    touched |= {
        part
        for path in touched
        for end in ("", *SIDE_FILES)
        if (part := database_of(path) + end) in baseline.adapted
    }
    return in_tree_order(Change(path, baseline.entries.get(path), now.get(path)) for path in touched)


def _stored(change: Change, baseline: Baseline, copy: Tree, store: BlobStore) -> Change:
    """With the new bytes, and the old ones where they serve the diff or a merge."""
    before, after = change.before, change.after
    if after and after.kind == "file" and not after.stored:
        after = store.add_file(copy, change.path, after)
    if before and before.kind == "file":
        original = (
            baseline.original(change.path, MAX_REFS_SIZE) if is_a("file", after) or before.stored else None
        )
        before = replace(before, stored=None) if original is None else store.add_bytes(original, before)
    return Change(change.path, before, after)
