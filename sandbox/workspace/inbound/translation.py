"""The few files that the copy has in another form than the user's folder does."""

import tempfile
from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from sandbox.workspace.files import git_index, sqlite
from sandbox.workspace.files.entries import Entry, is_a, join, name_of, parent_of
from sandbox.workspace.files.line_diff import MAX_TEXT_SIZE, is_text
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.git import config, config_sync
from sandbox.workspace.repositories.skip_worktree import SkipWorktreeFiles
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.blobs import BlobStore


def is_config(path: str, paths: Container[str]) -> bool:
    return name_of(path) in ("config", "config.worktree") and join(parent_of(path), "HEAD") in paths


def needs_adapting(path: str, paths: Container[str], baseline: Baseline) -> bool:
    database = sqlite.database_of(path)
    has_log = any(database + ending in paths for ending in sqlite.LOGS)
    return has_log or _is_reflog(path) or is_config(path, paths) or SkipWorktreeFiles.concern(baseline, path)


def may_be_kept(path: str, entry: Entry) -> bool:
    """Whether the file is worth holding in memory while it is read, for `is_kept` to decide."""
    most = git_index.MAX_SIZE if name_of(path) == "index" else MAX_TEXT_SIZE
    return entry.size <= most and "/.git/objects/" not in f"/{path}"


def is_kept(content: bytes, entry: Entry) -> bool:
    """Whether its bytes belong among the baseline's originals."""
    return is_text(content) or entry.content.startswith(git_index.PREFIX)


def keep_original(path: str, entry: Entry, store: BlobStore, originals: BlobStore) -> Entry:
    """The entry as a baseline has it. `store` is where its bytes are now, if anywhere."""
    if entry.stored and may_be_kept(path, entry) and is_kept(store.read(entry), entry):
        return originals.add_stored(store, entry)
    return replace(entry, stored=None)


def adapt(
    incoming: dict[str, Entry], paths: Container[str], baseline: Baseline, store: BlobStore
) -> dict[str, Entry | None]:
    """What the copy gets for each incoming entry. `store` has their bytes, and gets those made here."""
    adapted: dict[str, Entry | None] = {}
    for path, entry in incoming.items():
        if entry.kind != "file":
            adapted[path] = None if entry.kind == "other" else entry
        elif is_config(path, paths) and entry.size <= config.MAX_SIZE:
            adapted[path] = store.add_in_memory(config_for_the_copy(path, store.read(entry), baseline), entry)
        elif _is_reflog(path) and entry.size <= git_index.MAX_SIZE:
            adapted[path] = store.add_in_memory(config_sync.without_passwords(store.read(entry)), entry)
        elif SkipWorktreeFiles.concern(baseline, path):
            adapted[path] = store.add_in_memory(
                SkipWorktreeFiles(baseline, path).marked(store.read(entry)), entry
            )
        else:
            adapted[path] = entry
    for database in {sqlite.database_of(path) for path in incoming if path.endswith(sqlite.LOGS)}:
        adapted |= _checkpointed(database, incoming, store, baseline.state_folder)
    return {path: entry and replace(entry, set_id=0, owner=None) for path, entry in adapted.items()}


def config_for_the_copy(path: str, content: bytes, baseline: Baseline) -> bytes:
    return config_sync.for_the_copy(content, baseline.external_git_dirs.get(parent_of(path)))


def _is_reflog(path: str) -> bool:
    """`git pull` notes its whole command line there."""
    return "/logs/" in "/" + f"/{path}".partition("/.git/")[2]


def _checkpointed(
    database: str, incoming: dict[str, Entry], store: BlobStore, state_folder: Path
) -> dict[str, Entry | None]:
    """A database in use goes in as one file. Otherwise merely reading it would rewrite it."""
    entry = incoming.get(database)
    if entry is None or entry.kind != "file" or not next(store.chunks(entry), b"").startswith(sqlite.HEADER):
        return {}
    with tempfile.TemporaryDirectory(dir=state_folder) as scratch:
        for ending in ("", *sqlite.LOGS):
            if is_a("file", part := incoming.get(database + ending)) and part:
                with open(f"{scratch}/db{ending}", "wb") as file:
                    file.writelines(store.chunks(part))
        sqlite.checkpoint(Path(scratch, "db"))
        with Tree(scratch) as tree:
            whole = store.add_file(tree, "db", replace(entry, size=Path(scratch, "db").stat().st_size))
    return {database: whole} | {
        path: None for end in sqlite.SIDE_FILES if (path := database + end) in incoming
    }
