"""The files that a set-up depends on: lists of dependencies, and what its commands name. Blocking."""

import fnmatch
import hashlib
import json
import os
import posixpath
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from sandbox.workspace import Selection
from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import ancestors, is_a, join, name_of, parent_of
from sandbox.workspace.files.packages import is_packages
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.store.selection import compile_patterns

_REQUIREMENTS = re.compile(r"(.*/)?[^/]*(requirements|constraints)([^/]*|/[^/]+)\.(txt|in)", re.IGNORECASE)
_MANIFESTS = re.compile(
    r""" pyproject\.toml | setup\.(py|cfg) | Pipfile | environment\.ya?ml | pylock(\..+)?\.toml | uv\.toml
    | package\.json | npm-shrinkwrap\.json | pnpm-workspace\.yaml | deno\.jsonc? | \.(npmrc|yarnrc(\.yml)?)
    | .+\.lockb? | .+[.-]lock\.(json|ya?ml) | .+\.lockfile | go\.(mod|sum|work) | Cargo\.toml
    | Gemfile | .+\.gemspec | composer\.json | pom\.xml | (build|settings)\.gradle(\.kts)?
    | .+\.versions\.toml | rust-toolchain.* | mix\.exs | pubspec\.yaml | .+\.(cs|fs)proj
    | cpanfile | DESCRIPTION | \.(python|node|ruby)-version | \.nvmrc | \.tool-versions """,
    re.VERBOSE,
)
_RULES = {"make": ("Makefile", "makefile", "GNUmakefile"), "just": ("justfile", "Justfile")}
_BUILT = frozenset(("build", "dist", "out", "target", "vendor", "__pycache__"))
_DEEPEST_MANIFEST = 4
_WORD = re.compile(r"""[^\s'"`;&|<>()=,]+""")
_COPYING = re.compile(r"(?:^|[\s;&|(])(cp|rsync|tar)\s([^;&|\n]*)")
_UNPACKING = re.compile(r"\s*[a-zA-Z]*x|(.*\s)?(-[a-zA-Z]*x|--extract)")
_TARGET_FIRST = re.compile(r"(^|\s)(-[a-zA-Z]*t\b|--target-directory)")
_INCLUDE = re.compile(r"^[ \t]*(?:-r|-c|--requirement|--constraint)[ =]*(\S+)", re.MULTILINE)
_LONGEST_LIST = 1024 * 1024


def fingerprints(
    folder: Path, commands: Sequence[str], selection: Selection, *, every: bool
) -> dict[str, str]:
    if not (commands or every):
        return {}
    excluded = compile_patterns(selection.exclude, folder)
    text = "\n".join(commands)
    words = _paths_in(text)
    words |= {name for tool, names in _RULES.items() if tool in words for name in names}
    copied = {"."} if every else _paths_in(" ".join(_sources(text)))
    with suppress(OSError), Tree(folder) as tree:
        found = {word for word in words if _is_file(tree, word)}
        globs = [word for word in words if "*" in word]
        for path in islice(_files(tree, copied), limits.INBOUND.entries):
            is_listed = _MANIFESTS.fullmatch(name_of(path)) or _REQUIREMENTS.fullmatch(path)
            is_named = any(f"/{path}".endswith(f"/{word}") for word in words if word in path)  # after a cd
            if (
                is_listed
                or is_named
                or _lies_in(path, copied)
                or any(fnmatch.fnmatch(path, g) for g in globs)
            ):
                found.add(path)
        found = _with_includes(tree, found)
        return {path: fingerprint(tree, path) for path in sorted(found) if not excluded.match_file(path)}
    return {}  # copying the folder says what is wrong with it


def fingerprint(tree: Tree, path: str) -> str:
    with suppress(OSError):
        if (entry := tree.look(path)) and entry.kind == "file":
            digest = hashlib.sha256()
            for chunk in tree.chunks(path, entry.size):
                digest.update(chunk)
            return digest.hexdigest()
    return ""


def _is_file(tree: Tree, path: str) -> bool:
    try:
        return is_a("file", tree.look(path))
    except (OSError, ValueError):  # a word that can be no path in the folder
        return False


def _paths_in(text: str) -> set[str]:
    words = (re.sub(r"^(/workspace(/|$)|-[rc](?=[\w./]+\.))", "./", word) for word in _WORD.findall(text))
    return set(map(posixpath.normpath, words))


def _sources(text: str) -> Iterator[str]:
    """What the commands copy, and not where to: `cp /etc/app.ini .` does not depend on all of the folder."""
    for tool, operands in _COPYING.findall(text):
        if tool == "tar":
            yield "" if _UNPACKING.match(operands) else operands
        elif tool == "cp" and _TARGET_FIRST.search(operands):
            yield operands
        else:
            yield from operands.split()[:-1]


def _lies_in(path: str, folders: set[str]) -> bool:
    return any((above or ".") in folders for above in ancestors(path))


def _files(tree: Tree, wholly: set[str]) -> Iterator[str]:
    """Those nearest the top first. It passes over what was installed or built, except in `wholly`."""
    on_the_way = wholly | {above for path in wholly for above in ancestors(path)}
    folders = deque([""])
    while folders:
        folder = folders.popleft()
        with suppress(OSError):
            with os.scandir(tree.folder(folder)) as listing:
                found = {each.name: each.is_dir(follow_symlinks=False) for each in listing}
            if folder and is_packages(name_of(folder), found):
                continue
            for name, is_folder in sorted(found.items()):
                path = join(folder, name)
                is_usual = name[0] != "." and name not in _BUILT and path.count("/") < _DEEPEST_MANIFEST
                if not is_folder:
                    yield path
                elif name not in (".git", "__pycache__") and (
                    is_usual or path in on_the_way or _lies_in(path, wholly)
                ):
                    folders.append(path)


def _with_includes(tree: Tree, paths: set[str]) -> set[str]:
    """A requirements file can name others, and a link stands for the file in the folder that it leads to."""
    found, pending = set(), list(paths)
    while pending:
        if (path := pending.pop()) in found:
            continue
        with suppress(OSError, ValueError):
            entry, named = tree.look(path), []
            if entry and entry.kind == "link":
                named = [entry.content]
            elif path.endswith((".txt", ".in")):
                content = b"".join(tree.chunks(path, _LONGEST_LIST))
                # pip obeys a byte order mark, and PowerShell's `pip freeze >` writes UTF-16.
                named = _INCLUDE.findall(content.decode(json.detect_encoding(content), "replace"))
            found.add(path)
            pending += (posixpath.normpath(posixpath.join(parent_of(path), name)) for name in named)
    return found
