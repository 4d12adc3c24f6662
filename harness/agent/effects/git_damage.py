"""Work that a command takes out of a git repository, and conflict markers that it puts in."""

from collections.abc import Iterator

from harness.agent.describe import count
from harness.agent.effects.git.values import GitState, Repository
from harness.agent.effects.paths import shown
from harness.agent.effects.values import Damage, Effects
from sandbox.display import printable_line


def git_damage(effects: Effects) -> Iterator[Damage]:
    for repository in effects.repositories:
        old, new, path = repository.before, repository.after, repository.path
        name = shown(path, effects.start)
        if old and new:
            yield from _within(repository, old, new, name)
        elif old and old.refs and not _lives_on(old, effects):
            yield Damage("git", path, f"the git history in {name} would be deleted", True)
        for marked in repository.conflict_markers:
            text = f"{shown(marked, effects.start)} would be committed with conflict markers in it"
            yield Damage("conflict_markers", marked, text, False)


def _within(repository: Repository, old: GitState, new: GitState, name: str) -> Iterator[Damage]:
    path = repository.path
    if new.is_corrupt and not old.is_corrupt:
        yield Damage("git", path, f"git's own files in {name} would be corrupted", False)
        return
    renamed = {tip.id for ref, tip in new.refs.items() if ref not in old.refs}
    for ref in sorted(old.refs.keys() - new.refs.keys()):
        for prefix, noun in (("refs/heads/", "branch"), ("refs/tags/", "tag")):
            if ref.startswith(prefix) and old.refs[ref].id not in renamed:
                text = f"the {noun} {printable_line(ref.removeprefix(prefix))} would be deleted"
                yield Damage("git", f"{path}/{ref}", text, True)
    if repository.dropped_stashes:
        text = f"{count(repository.dropped_stashes, 'stashed change')} would be thrown away"
        yield Damage("git", f"{path}/refs/stash", text, True)
    if lost := repository.lost_commits:
        example = printable_line(lost[0])
        text = f"{count(len(lost), 'commit')} would be on no branch any more, such as “{example}”"
        yield Damage("git", path, text, True)


def _lives_on(old: GitState, effects: Effects) -> bool:
    """In a repository that it was moved to, or in an archive."""
    tips = {tip.id for tip in old.refs.values()}
    states = (each.after for each in effects.repositories if each.after)
    archives = (each.after.archive for each in effects.files if each.after and each.after.archive)
    return any(tips <= {tip.id for tip in state.refs.values()} for state in states) or any(
        name.endswith(".git/HEAD") for archive in archives for name in archive.members
    )
