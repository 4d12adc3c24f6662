"""The config of a repository that the user already has: what goes in, and which edits come back."""

import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from sandbox.workspace.git import command
from sandbox.workspace.git.config import Settings, parse, parse_listing, user_config_folder
from sandbox.workspace.git.external_git_dir import ExternalGitDir

REPOSITORY_MOUNT = "/repository"
"""The top of the work tree in a sandbox whose folder is a repository's subfolder."""

_CREDENTIALS = re.compile(r"(?<=://)(?:(?<=http://)|(?<=https://)|(?=[^/@\s]*:[^/@\s]*@))[^/\s]*@")
# Secrets, and what needs the user's keys or files.
_STAYS_OUT = re.compile(
    r"(credential|filter)\..*|core\.excludesfile|.*\.(extraheader|gpgsign|[\w-]*(pass|password|token|secret|apikey))",
    re.DOTALL,
)
_PREFERENCES = re.compile(
    r"(user|author|committer)\.(name|email)|core\.(autocrlf|eol|safecrlf)|init\.defaultbranch"
    r"|(pull|merge)\.(ff|rebase|conflictstyle)|rebase\.auto(stash|squash)"
)
_VARIABLES = {
    f"GIT_{who}_{what}".upper(): f"{who}.{what}"
    for who in ("author", "committer")
    for what in ("name", "email")
}
_BRANCH = re.compile(r"branch\.(?P<name>.+)\.(?P<key>\w+)")
_TRACKING = {"merge": r"refs/\w[\w./-]*", "rebase": "true|false|merges", "description": "(?s).*"}
_LAYOUT = re.compile(r"core\.(worktree|bare|repositoryformatversion|sparsecheckout\w*)|extensions\..*")


def differences(old: Settings, new: Settings) -> Settings:
    """A key with no values was removed."""
    return {key: new.get(key, []) for key in old | new if old.get(key) != new.get(key)}


def edited(config: bytes, edits: Settings) -> bytes:
    """With its comments and its order as they are."""
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "config")).write_bytes(config)
        for key, values in edits.items():
            actions = [("--add", "--", key, value) for value in values]
            first = ("--replace-all", "--", key, values[0]) if values else ("--unset-all", "--", key)
            for action in (first, *actions[1:]):
                command.run(file.parent, "config", "--file", "config", *action, env=command.NO_SETTINGS)
        return file.read_bytes()


def for_the_copy(config: bytes, outer: ExternalGitDir | None) -> bytes:
    """Without passwords and tokens. An outer git directory becomes that of an ordinary repository."""
    old = parse(config) or {}
    new = {
        key: [_CREDENTIALS.sub("", value) for value in values]
        for key, values in old.items()
        if not _STAYS_OUT.fullmatch(key) and not _CREDENTIALS.search(key)
    }
    if outer:
        new.pop("core.worktree", None)
        new |= {"core.bare": ["false"]} if "core.bare" in new else {}
        new |= {"core.worktree": [REPOSITORY_MOUNT]} if outer.prefix else {}
    # git leaves a section's header behind if a comment stands in it, and a header can hold a password too.
    return without_passwords(edited(config, differences(old, new)))


def without_passwords(text: bytes) -> bytes:
    """In its addresses."""
    return os.fsencode(_CREDENTIALS.sub("", os.fsdecode(text)))


def redacted(line: str) -> str:
    """A line of a config, fit to be shown."""
    key, equals, _ = line.partition("=")
    is_secret = equals and (
        _STAYS_OUT.fullmatch(f".{key[1:].strip().lower()}") or key[1:].strip() == "helper"
    )
    return f"{key}= ..." if is_secret and line.startswith(" ") else _CREDENTIALS.sub("...@", line)


def user_settings(folder: Path) -> tuple[bytes, bytes]:
    """A global config with the user's name and habits, and their global ignore list."""
    listed = parse_listing(command.output_or_empty(folder, "config", "--list", "-z"))
    settings = {key: values[-1:] for key, values in listed.items() if _PREFERENCES.fullmatch(key)}
    settings |= {key: [os.environ[name]] for name, key in _VARIABLES.items() if os.environ.get(name)}
    if os.environ.get("EMAIL"):
        settings.setdefault("user.email", [os.environ["EMAIL"]])
    usual = user_config_folder() / "ignore"
    named = command.output_or_empty(folder, "config", "--type=path", "core.excludesFile")
    top = command.output_or_empty(folder, "rev-parse", "--show-toplevel") if named else ""
    try:
        ignore = Path(top or folder, named or usual).read_bytes()
    except OSError:
        ignore = b""
    return edited(b"", settings), ignore


def harmless(edits: Settings, before: Settings) -> Settings:
    """Those that only say what a branch follows, as `git branch -m`, `-d` and `-u` make them."""
    remotes = {key[len("remote.") : -len(".url")] for key in before if re.fullmatch(r"remote\..+\.url", key)}
    known = {(found["key"], *values) for key, values in before.items() if (found := _BRANCH.fullmatch(key))}

    def is_harmless(key: str, values: list[str]) -> bool:
        if key in ("remote", "pushremote"):
            return set(values) <= {".", *remotes}
        return (key, *values) in known or all(re.fullmatch(_TRACKING.get(key, "(?!)"), v) for v in values)

    branches = {key: found for key in edits if (found := _BRANCH.fullmatch(key))}
    refused = {found["name"] for key, found in branches.items() if not is_harmless(found["key"], edits[key])}
    return {key: edits[key] for key, found in branches.items() if found["name"] not in refused}


def changes_layout(edits: Mapping[str, list[str]]) -> bool:
    """Whether the rest of the repository would be out of step without these."""
    return any(_LAYOUT.fullmatch(key) or (key.startswith("remote.") and not edits[key]) for key in edits)
