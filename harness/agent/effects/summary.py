"""Effects and damage in plain words, of bounded length."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence

from harness.agent.describe import brief, count
from harness.agent.effects.git.values import GitState, Repository
from harness.agent.effects.paths import folders_above, shown
from harness.agent.effects.values import Damage, Effects, FileEffect
from sandbox.display import printable_line

_MOST_DELETED = 10
_MOST = 4


def describe(effects: Effects, cwd: str) -> str:
    """Such as "Deleted a.log. Moved x to y. Committed “Less salt” on main."."""
    parts = [*_files(effects, cwd)]
    repositories = [each for each in effects.repositories if not _was_moved(each, effects)]
    parts += (part for repository in repositories[:_MOST] for part in _git(repository, cwd))
    if effects.processes:
        parts.append(
            f"Left {_some(f'`{printable_line(brief(line, 60))}`' for line in effects.processes)} running"
        )
    shell = effects.shell
    for verb, names in (
        ("Set", [name for name, value in shell.exports.items() if value is not None]),
        ("Unset", [name for name, value in shell.exports.items() if value is None]),
        ("Defined", [*shell.functions, *shell.aliases]),
    ):
        parts += [f"{verb} {_some(map(printable_line, names))}"] if names else []
    if not parts and effects.cwd != effects.start:
        parts.append(f"Went to {shown(effects.cwd, cwd)}")
    return " ".join(f"{part}." for part in parts or ["Changed nothing"])


def list_damage(damage: Sequence[Damage], most: int = 5) -> tuple[str, ...]:
    """A clause for each of the first few, and a count of the rest."""
    texts = list(dict.fromkeys(each.text for each in damage))
    return tuple(texts) if len(texts) <= most + 1 else (*texts[:most], f"and {len(texts) - most:,} more")


def _some(names: Iterable[str], most: int = _MOST) -> str:
    *rest, last = listed = list(names)
    if len(listed) > most:
        rest, last = listed[:most], f"{len(listed) - most:,} more"
    return f"{', '.join(rest)} and {last}" if rest else last


def _files(effects: Effects, cwd: str) -> Iterator[str]:
    files = [each for each in effects.files if each.git != "checked_out" or not effects.repositories]
    by_path = {each.path: each for each in files}
    moves = {old: new for old, new in effects.moves.items() if old in by_path and new in by_path}
    gone = {each.path for each in files if not each.after}
    made = {each.path for each in files if not each.before}
    # A folder is not worth naming when a file in it is, or when it only came or went with a move.
    implied = {folder for path in (*gone, *moves.values()) for folder in folders_above(path)}
    moved = {*moves, *moves.values(), *implied}

    def names(paths: Iterable[str]) -> list[str]:
        return [shown(path, cwd) + "/" * by_path[path].is_folder for path in sorted(paths)]

    deleted = {path for path in gone - moved if not by_path[path].is_cache}
    caches = _tops({path for path in gone if by_path[path].is_cache})
    if len(deleted) > _MOST_DELETED:
        emptied = gone - set(moves) - {folder for path in moves for folder in folders_above(path)}
        deleted = _tops(emptied)
    if deleted := deleted or (set() if moves else caches):
        yield f"Deleted {_some(names(deleted), _MOST_DELETED)}"
    if created := made - moved:
        folders = {folder for path in created for folder in folders_above(path)}
        yield f"Created {_some(names(_tops(created) if len(created) > _MOST else created - folders))}"
    kept = [each for each in files if each.before and each.after and each.path not in moves.values()]
    if edited := [each.path for each in kept if not _is_access_only(each)]:
        yield f"Changed {_some(names(edited))}"
    if restricted := [each.path for each in kept if _is_access_only(each)]:
        yield f"Changed the mode or owner of {_some(names(restricted))}"
    if moves:
        pairs = dict.fromkeys(_widest(old, new, gone, made) for old, new in sorted(moves.items()))
        yield f"Moved {_some(f'{shown(old, cwd)} to {shown(new, cwd)}' for old, new in pairs)}"


def _tops(paths: set[str]) -> set[str]:
    return {path for path in paths if posixpath.dirname(path) not in paths}


def _widest(old: str, new: str, gone: set[str], made: set[str]) -> tuple[str, str]:
    """The folders, if the file moved with its own."""
    while True:
        (source, name), (target, new_name) = posixpath.split(old), posixpath.split(new)
        if name != new_name or source not in gone or target not in made:
            return old, new
        old, new = source, target


def _is_access_only(change: FileEffect) -> bool:
    old, new = change.before, change.after
    return bool(old and new and (old.digest, old.target) == (new.digest, new.target))


def _was_moved(repository: Repository, effects: Effects) -> bool:
    def tips(state: GitState | None) -> set[str] | None:
        return {tip.id for tip in state.refs.values()} if state else None

    mirrored = (tips(repository.after), tips(repository.before))
    return bool(effects.moves) and any(
        None in mirrored and (tips(each.before), tips(each.after)) == mirrored
        for each in effects.repositories
    )


def _git(repository: Repository, cwd: str) -> Iterator[str]:
    old, new = repository.before, repository.after
    if not new:
        yield f"Removed the git repository {shown(repository.path, cwd)}"
        return
    parts = [] if old else [f"Made the git repository {shown(repository.path, cwd)}"]
    if repository.commits:
        subjects = _some((f"“{printable_line(brief(subject, 72))}”" for subject in repository.commits), 2)
        parts.append(f"Committed {subjects}" + (f" on {_short(new.head)}" if new.head else ""))
    if old:
        where = "" if repository.path.endswith("/.git") else f" in {shown(repository.path, cwd)}"
        parts += (part + where for part in _refs(old, new, committed=bool(repository.commits)))
        parts += _work(old, new, quietly=bool(parts))
    yield from parts or [f"Changed the git repository {shown(repository.path, cwd)}"]


def _refs(old: GitState, new: GitState, *, committed: bool) -> Iterator[str]:
    told = {"HEAD", new.head if committed else ""}
    moved = {ref for ref in old.refs.keys() & new.refs.keys() if old.refs[ref].id != new.refs[ref].id}
    for verb, refs in (
        ("Created", new.refs.keys() - old.refs.keys() - told),
        ("Deleted", old.refs.keys() - new.refs.keys() - told),
        ("Moved", moved - told),
    ):
        if refs:
            nouns = (
                f"{'tag' if ref.startswith('refs/tags/') else 'branch'} {_short(ref)}" for ref in sorted(refs)
            )
            yield f"{verb} {_some(nouns)}"
    if old.head != new.head:
        yield f"Switched to {_short(new.head) or 'a commit on no branch'}"


def _work(old: GitState, new: GitState, *, quietly: bool) -> Iterator[str]:
    if more := len(new.stash) - len(old.stash):
        yield "Stashed the changes" if more > 0 else f"Took {count(-more, 'change')} off the stash"
    elif not quietly and (staged := {path for path, _ in old.index.items() ^ new.index.items()}):
        yield f"Changed what is staged of {_some(map(printable_line, sorted(staged)))}"
    if new.in_progress and new.in_progress != old.in_progress:
        yield f"Left a {new.in_progress} unfinished"
    if settings := {name for name, _ in set(old.config) ^ set(new.config)}:
        yield f"Changed git's {_some(map(printable_line, sorted(settings)))}"


def _short(ref: str) -> str:
    return printable_line(ref.split("/", 2)[-1])
