"""git's config files: what is harmless in a new one, and what the user's own ones point at.

A new config is written afresh from values that match strict patterns, so nothing odd in the old one stays.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from sandbox.workspace.git import command
from sandbox.workspace.git.external_git_dir import ExternalGitDir

Settings = dict[str, list[str]]
"""The values of each key, such as `remote.origin.url`."""

MAX_SIZE = 256 * 1024
_MAX_NAMED = 5
_NAME = r"\w[\w./-]*"
_HOST = r"(\w[\w.-]*@)?\w[\w.-]*"
_FLAG = "true|false"
_HARMLESS = {
    "core.repositoryformatversion": "[01]",
    "core.bare": _FLAG,
    "core.filemode": _FLAG,
    "core.ignorecase": _FLAG,
    "core.logallrefupdates": _FLAG,
    "core.precomposeunicode": _FLAG,
    "core.symlinks": _FLAG,
    "extensions.objectformat": "sha1|sha256",
    "extensions.refstorage": "files|reftable",
    "remote.*.url": rf"(https?|ssh|git)://{_HOST}(:\d+)?/[\w./~+-]*|{_HOST}:[\w~][\w./~+-]*",
    "remote.*.fetch": r"\+?refs/[\w./*-]+:refs/[\w./*-]+",
    "branch.*.remote": r"\w[\w.-]*",
    "branch.*.merge": rf"refs/{_NAME}",
}


def parse(config: bytes) -> Settings | None:
    """None if git cannot read it."""
    settings, is_valid = _parse_what_is_valid(config)
    return settings if is_valid else None


def parse_listing(listing: str) -> Settings:
    """The output of `git config --list -z`."""
    settings: Settings = {}
    for setting in command.fields(listing):
        key, has_value, value = setting.partition("\n")
        settings.setdefault(key, []).append(value if has_value else "true")
    return settings


def _parse_what_is_valid(config: bytes) -> tuple[Settings, bool]:
    """The settings before the first line that git cannot read, and whether it read all."""
    if not config:
        return {}, True
    asked = ("config", "--file", "-", "--no-includes", "--list", "-z")
    done = command.run(Path("/"), *asked, stdin=config, env=command.NO_SETTINGS)
    return parse_listing(os.fsdecode(done.stdout)), done.returncode == 0


def _rows(settings: Settings) -> Iterator[tuple[str, str, str, str]]:
    """Section, subsection, key and value of each setting."""
    for name, values in settings.items():
        section, _, rest = name.partition(".")
        subsection, _, key = rest.rpartition(".")
        yield from ((section, subsection, key, value) for value in values)


def keep_harmless(config: bytes) -> tuple[bytes, str]:
    """The config to bring back, and the names of the settings left out of it."""
    sections: dict[str, list[str]] = {}
    settings, is_valid = _parse_what_is_valid(config)
    dropped: dict[str, None] = {} if is_valid else {"what git cannot read": None}
    rows = list(_rows(settings))
    remotes = {row[1] for row in rows if row[2] == "url" and _is_harmless(*row)}
    for section, subsection, key, value in rows:
        remote = subsection if section == "remote" else value if key == "remote" else None
        if _is_harmless(section, subsection, key, value) and (remote is None or remote in remotes):
            header = f'[{section} "{subsection}"]\n' if subsection else f"[{section}]\n"
            sections.setdefault(header, []).append(f"\t{key} = {value}\n")
        else:
            dropped[".".join(filter(None, (section, subsection, key)))[:80]] = None
    names = list(dropped)
    if len(names) > _MAX_NAMED:
        names[_MAX_NAMED:] = [f"{len(names) - _MAX_NAMED} more settings"]
    return "".join(header + "".join(lines) for header, lines in sections.items()).encode(), ", ".join(names)


def _is_harmless(section: str, subsection: str, key: str, value: str) -> bool:
    pattern = _HARMLESS.get(f"{section}.*.{key}" if subsection else f"{section}.{key}")
    return bool(pattern and re.fullmatch(pattern, value) and re.fullmatch(f"({_NAME})?", subsection))


def paths_git_obeys(
    folder: Path, git_dirs: Iterable[str], external_git_dirs: Mapping[str, ExternalGitDir]
) -> Iterator[tuple[str, str]]:
    """Hooks and settings that the user's repositories keep among ordinary files, each with its git dir."""
    places = [(folder / git_dir, git_dir) for git_dir in git_dirs] + [
        (up / ".git", "") for up in folder.parents if os.path.lexists(up / ".git")
    ]
    repositories = [
        (place, place.parent if place.name == ".git" else place, owner) for place, owner in places
    ]
    for path, outer in external_git_dirs.items():
        top = (folder / path).parents[len(Path(outer.prefix).parts)]
        repositories += [(Path(place), top, "") for place in {outer.git_dir, outer.common_dir}]
    for git_dir, work_tree, owner in repositories:
        for place in _obeyed_by(git_dir, work_tree):
            for found in {Path(os.path.normpath(place)), Path(os.path.realpath(place))}:
                if folder in found.parents and git_dir not in found.parents:
                    yield str(found.relative_to(folder)), owner


def _obeyed_by(git_dir: Path, work_tree: Path) -> list[Path]:
    configs, hook_folders, programs = (
        [git_dir / "config", git_dir / "config.worktree", *_global_configs()],
        [git_dir / "hooks"],
        [],
    )
    for config in configs:  # grows as includes are found
        for section, _, key, value in _rows(_parse_what_is_valid(_read(config))[0]):
            path = os.path.expanduser(value)
            if section in ("include", "includeif") and key == "path" and len(configs) < 100:
                configs.append(config.parent / path)
            elif (section, key) == ("core", "worktree"):
                work_tree = git_dir / path
            elif (section, key) == ("core", "hookspath"):
                # husky points git at .husky/_, whose scripts run the ones in .husky.
                hook_folders.append(Path(path.removesuffix("/_")))
            elif (section, key) == ("core", "fsmonitor") and value not in ("true", "false"):
                programs.append(Path(path))
    hooks = [work_tree / path for path in (*hook_folders, *programs)]
    for place in list(hooks):
        with suppress(OSError):
            hooks.extend(hook for hook in place.iterdir() if hook.is_symlink())
    return [*configs, *hooks]


def _global_configs() -> list[Path]:
    """A relative core.hooksPath in one of these holds in every repository."""
    named, home = os.environ.get("GIT_CONFIG_GLOBAL"), Path(os.path.expanduser("~"))
    return [Path(named)] if named else [home / ".gitconfig", user_config_folder() / "config"]


def user_config_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "git")


def _read(config: Path) -> bytes:
    with suppress(OSError):
        if config.is_file():
            with config.open("rb") as file:
                return file.read(MAX_SIZE)
    return b""
