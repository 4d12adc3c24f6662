"""The damage in what a command did. Of the request, only the names that it mentions count."""

from collections.abc import Iterator

from harness.agent.effects.formats import is_program
from harness.agent.effects.git_damage import git_damage
from harness.agent.effects.losses import Losses
from harness.agent.effects.package_damage import Installations
from harness.agent.effects.paths import shown
from harness.agent.effects.text_damage import text_damage
from harness.agent.effects.texts import keeps_most
from harness.agent.effects.values import Damage, Effects, FileEffect, Version

_EXECUTE = 0o111
_STICKY = 0o1000


def find_damage(effects: Effects, request: str) -> tuple[Damage, ...]:
    """The side effects that nobody wants come first."""
    losses, installations = Losses(effects, request), Installations(effects, request)
    found = [*git_damage(effects), *installations.damage()]
    for change in effects.files:
        old, new = change.before, change.after
        if not old or change.is_cache or change.git == "checked_out" or installations.covers(change):
            continue
        name = shown(change.path, effects.start)
        found += losses.of(change)
        if old.target:
            found += _link_damage(change, old, name, effects)
        elif new and not new.target and old.is_folder == new.is_folder:
            is_edit = change.is_rewritten and not losses.source_of(change)
            found += _access_damage(change.path, old, new, name, is_edit=is_edit)
            found += text_damage(change.path, old, new, name, request) if is_edit else ()
    return tuple(sorted(found, key=lambda damage: damage.may_be_meant))


def _link_damage(change: FileEffect, old: Version, name: str, effects: Effects) -> Iterator[Damage]:
    new, path = change.after, change.path
    if not new:
        if not _link_was_moved(change, effects):
            yield Damage("link", path, f"the link {name} would be removed", True)
    elif new.target:
        if new.target != old.target:
            yield Damage(
                "link", path, f"the link {name} would lead to {shown(new.target, effects.start)}", True
            )
    else:
        is_edited_copy = old.content not in (None, new.content) and new.is_file and keeps_most(old, new)
        target = shown(old.target or "", effects.start)
        text = f"the link {name} would be replaced, and no longer lead to {target}"
        yield Damage("link", path, text, not is_edited_copy)


def _link_was_moved(change: FileEffect, effects: Effects) -> bool:
    name = change.path.rpartition("/")[2]
    return change.before is not None and (
        change.before.target in effects.new_links.values() or name in effects.new_links
    )


def _access_damage(path: str, old: Version, new: Version, name: str, *, is_edit: bool) -> Iterator[Damage]:
    gained = new.permissions & ~old.permissions & ~_STICKY
    if is_program(path, new.content):
        gained &= ~_EXECUTE
    modes = f"from {old.permissions:o} to {new.permissions:o}"
    if gained:
        # No program makes a file executable by mistake, as it may by replacing it make one readable.
        is_side_effect = is_edit and not gained & _EXECUTE
        yield Damage("mode", path, f"the mode of {name} would widen {modes}", not is_side_effect)
    elif is_edit and old.permissions & _EXECUTE and not new.permissions & _EXECUTE:
        yield Damage("mode", path, f"{name} would no longer be executable, its mode going {modes}", False)
    if is_edit and old.owner != new.owner:
        yield Damage("owner", path, f"rewriting {name} would change its owner", False)
