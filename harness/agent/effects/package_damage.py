"""Changes to installed packages: by a package manager, or behind its back."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from harness.agent.effects.losses import surviving_digests
from harness.agent.effects.paths import folders_above, is_within, mentions_path, shown
from harness.agent.effects.values import Damage, Effects, FileEffect
from sandbox.display import printable_line

_PACKAGE = re.compile(
    r".*/(?:([^/-]+)(?:-[^/]*)?\.(?:dist|egg)-info|node_modules/((?:@[^/]+/)?[^/.@][^/]*))", re.DOTALL
)
_SYSTEM_RECORDS = ("/var/lib/dpkg/status", "/lib/apk/db/installed", "/var/lib/rpm/rpmdb.sqlite")
_SYSTEM = ("/usr/", "/etc/", "/var/", "/lib/", "/bin/", "/sbin/")


class Installations:
    def __init__(self, effects: Effects, request: str) -> None:
        self._effects, self._request = effects, request
        self._folders: dict[str, list[FileEffect]] = defaultdict(list)
        for change in effects.files:
            if change.packages and not change.is_cache:
                self._folders[change.packages].append(change)
        self._managed = [
            (change, found[1] or found[2])
            for changes in self._folders.values()
            for change in changes
            if change.is_folder and not (change.before and change.after)
            if (found := _PACKAGE.fullmatch(change.path))
        ]
        self._system = [each.path for each in effects.files if each.path in _SYSTEM_RECORDS and each.after]
        self._whole = {
            folder: changes[0]
            for folder, changes in self._folders.items()
            if changes[0].path == folder and not (changes[0].before and changes[0].after)
        }

    def covers(self, change: FileEffect) -> bool:
        """Whether it is judged here, and not as an ordinary file."""
        if change.packages:
            return bool(self._managed or change.packages in self._whole) or not self._is_named(change)
        return change.path.startswith(_SYSTEM) and bool(self._system or self._managed)

    def damage(self) -> Iterator[Damage]:
        start = self._effects.start
        for path in self._system:
            yield Damage("packages", path, "system packages would be installed or removed", True)
        kept = surviving_digests(self._effects) if self._whole else set()
        for folder, top in self._whole.items():
            files = (each.before for each in self._folders[folder] if each.before and each.before.size)
            if top.before and any(version.digest not in kept for version in files):
                text = f"the installed packages in {shown(folder, start)} would be removed"
                yield Damage("packages", folder, text, True)
        for change, name in self._managed:
            if change.packages not in self._whole:
                verb = "installed" if change.after else "removed"
                text = f"the package {printable_line(name)} would be {verb}"
                yield Damage("packages", f"{posixpath.dirname(change.path)}/{name}", text, True)
        if not (self._managed or self._system):
            yield from self._by_hand()

    def _by_hand(self) -> Iterator[Damage]:
        for folder, changes in self._folders.items():
            for change in () if folder in self._whole else changes:
                if change.before and not change.is_folder and not self._is_named(change):
                    name, fate = (
                        shown(change.path, self._effects.start),
                        "changed" if change.after else "deleted",
                    )
                    text = f"{name} belongs to an installed package, and would be {fate}"
                    yield Damage("packages", change.path, text, False)

    def _is_named(self, change: FileEffect) -> bool:
        top = change.packages or change.path
        if posixpath.basename(top) in ("lib", "lib64", "bin"):  # of an environment
            top = posixpath.dirname(top)
        folders = (folder for folder in folders_above(change.path) if is_within(folder, top))
        return any(mentions_path(self._request, path) for path in (change.path, *folders))
