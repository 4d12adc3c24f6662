"""Which of the user's files stay out of the copy: what git ignores, or else the usual secrets."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import filterfalse

from pathspec import GitIgnoreSpec

from sandbox.workspace.files.entries import ancestors, is_a, join, name_of, parent_of, with_ancestors
from sandbox.workspace.files.packages import is_environment, is_packages, is_part_of_environment
from sandbox.workspace.git import command
from sandbox.workspace.git.external_git_dir import HostFolder, find_external_git_dir
from sandbox.workspace.git.ignores import ignored_names, is_in_a_repository, tracked_paths, tracks_files
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.left_out import LeftOut
from sandbox.workspace.store.selection import compile_patterns

_USUAL_EXCLUSIONS = re.compile(
    r"""(?! .*\.(example|sample|template|dist)$ )
    ( \.env([._-].*)? | .*\.(env|pem|key|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(\.backup)?)
    | id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$).* | (client_secret|service[_-]account).*\.json
    | credentials(\.json)?
    | \.(envrc|netrc|npmrc|pypirc|pgpass|my\.cnf|git-credentials|htpasswd|vault-token|s3cfg|secrets)
    | \.(ssh|gnupg|aws|azure|kube|docker|password-store|venv) | node_modules )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
# Other programs keep keys and tokens beside these.
_GITS_OWN = re.compile(
    r"""[A-Z_]+ | index | sharedindex\.\w+ | config(\.worktree)? | description | packed-refs | shallow
    | refs | logs | objects | hooks | info | branches | remotes | reftable | rr-cache | lfs | annex
    | modules | worktrees | rebase-merge | rebase-apply | sequencer""",
    re.VERBOSE,
)
_HUSKYS_OWN = (".husky/_", ".husky/_/husky.sh", ".husky/_/.gitignore")  # its hooks fail without them


@dataclass(frozen=True)
class _Rules:
    """What holds in one folder."""

    work: str | None = None
    """The top of the work tree that it lies in."""
    is_ignored: bool = False
    is_gits_own: bool = False


class ExclusionFilter:
    """Asks git as it meets repositories, and notes their outer git directories in `host`.

    What was left out once stays out until git tracks it, since a checkout or an apply can take a rule away.
    An ignored file that the copy has stays in only until the user changes it.
    """

    def __init__(self, baseline: Baseline, host: HostFolder) -> None:
        self._baseline, self._folder, self._host = baseline, baseline.folder, host
        self._known: dict[str, set[str]] = defaultdict(set)
        for path in with_ancestors(baseline.entries):
            self._known[parent_of(path)].add(name_of(path))
        self._named = {name for pattern in baseline.selection.include for name in pattern.split("/")}
        self._include = compile_patterns(baseline.selection.include, self._folder)
        self._exclude = compile_patterns(baseline.selection.exclude, self._folder)
        self._ignored: dict[str, set[str]] = {}
        self._tracked: dict[str, set[str]] = {}
        self._rules: dict[str, _Rules] = {}
        self._left_out: dict[str, set[str]] = {}
        self._in_order: dict[str, str] = {}

    def names_kept(self, path: str) -> list[str]:
        rules, names = self._rules_of(path), self._host.names(path)
        left_out = self._left_out[path] = self._excluded_among(path, set(names), rules)
        if left_out:
            self._in_order[path] = "/".join(filter(left_out.__contains__, names))
        return list(filterfalse(left_out.__contains__, names))

    def leaves_out(self, path: str) -> bool:
        """Whether the user has something at or above this path that the copy does not get."""
        for place in (*reversed(list(ancestors(path))), path)[1:]:
            parent = parent_of(place)
            if parent not in self._left_out:
                if not is_a("folder", self._host.look(parent)):
                    return False
                self.names_kept(parent)
            if name_of(place) in self._left_out[parent]:
                return True
        return False

    def left_out(self) -> LeftOut:
        """All met so far."""
        return LeftOut(self._in_order)

    def _excluded_among(self, path: str, names: set[str], rules: _Rules) -> set[str]:
        if rules.is_gits_own:
            out = (
                {name for name in names if not _GITS_OWN.fullmatch(name)}
                if name_of(path) == ".git"
                else set()
            )
        else:
            out = self._ignored_among(path, names, rules)
            out -= self._tracked_among(path, out - self._ignored.get(path, set()), rules)
            if self._include.patterns or ".husky" in path:
                out = {name for name in out if not self._is_wanted(join(path, name))}
            if self._exclude.patterns:
                out |= {name for name in names if self._matches(self._exclude, join(path, name))}
        out -= {name for name in out & self._known[path] if self._is_as_known(join(path, name))}
        return out

    def _ignored_among(self, path: str, names: set[str], rules: _Rules) -> set[str]:
        if rules.is_ignored:
            return set(names)
        ruled = names & self._ignored.get(path, set())
        ruled |= names.intersection(self._baseline.left_out.names_in(path))
        if rules.work is not None:
            return ruled
        return ruled | {name for name in names if self._is_usually_left_out(path, name)}

    def _tracked_among(self, path: str, names: set[str], rules: _Rules) -> set[str]:
        if not names or rules.work is None:
            return set()
        if rules.work not in self._tracked:
            self._tracked[rules.work] = tracked_paths(self._folder, rules.work)
        return {name for name in names if join(path, name) in self._tracked[rules.work]}

    def _is_as_known(self, path: str) -> bool:
        known, now = self._baseline.entries.get(path), self._host.look(path)
        if not (known and now and known.kind == now.kind == "file"):
            return is_a("folder", now) or now == known
        if (now.size, now.mtime_ns, now.ctime_ns) == (known.size, known.mtime_ns, known.ctime_ns):
            return True
        try:
            return self._host.fingerprint(path, now).content == known.content
        except OSError:
            return False

    def _is_usually_left_out(self, path: str, name: str) -> bool:
        def holder(place: str) -> Callable[[str], bool]:
            return lambda inner: os.path.lexists(os.path.join(self._folder, place, inner))

        if _USUAL_EXCLUSIONS.fullmatch(name) or is_part_of_environment(name, holder(path)):
            return True
        place = join(path, name)
        return is_environment(holder(place)) and is_packages(name, self._names_in(place))

    def _is_wanted(self, path: str) -> bool:
        """Whether --include names it, or something in it."""
        if self._matches(self._include, path) or path.endswith(_HUSKYS_OWN):
            return True
        names = self._names_in(path)
        if is_packages(name_of(path), names) and name_of(path) not in self._named:
            return False  # `*.json` does not mean those of node_modules
        return any(self._is_wanted(join(path, name)) for name in names)

    def _names_in(self, path: str) -> set[str]:
        try:
            return set(self._host.names(path)) if is_a("folder", self._host.look(path)) else set()
        except PermissionError:
            return set()

    def _matches(self, patterns: GitIgnoreSpec, path: str) -> bool:
        return patterns.match_file(path) or (
            patterns.match_file(f"{path}/") and is_a("folder", self._host.look(path))
        )

    def _rules_of(self, path: str) -> _Rules:
        if path not in self._rules:
            rules = self._inherited(path) if path else self._enclosing()
            if not rules.is_gits_own and os.path.lexists(self._folder / path / ".git"):
                rules = self._own_repository(path, rules)
            self._rules[path] = rules
        return self._rules[path]

    def _inherited(self, path: str) -> _Rules:
        above = self._rules_of(parent_of(path))
        if above.is_gits_own or name_of(path) == ".git":
            return _Rules(is_gits_own=True)
        return replace(above, is_ignored=bool(self._ignored_among(parent_of(path), {name_of(path)}, above)))

    def _enclosing(self) -> _Rules:
        if os.path.lexists(self._folder / ".git") or not is_in_a_repository(self._folder):
            return _Rules()
        self._ignored |= ignored_names(self._folder, "")
        # With nothing tracked, the repository is no more than a parent's, and says little about secrets.
        return _Rules("" if tracks_files(self._folder) else None)

    def _own_repository(self, path: str, rules: _Rules) -> _Rules:
        work = self._folder / path
        if command.output_or_empty(work, "rev-parse", "--show-toplevel") != str(work):
            return rules
        self._ignored |= ignored_names(self._folder, path)
        if not (work / ".git").is_dir() and (outer := find_external_git_dir(work, self._folder)):
            self._host.external_git_dirs[join(path, ".git")] = outer
        return replace(rules, work=path)
