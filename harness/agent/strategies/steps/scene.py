"""What is on disk around a task: the files, which of them it names, and the repository it is about."""

import posixpath
import re
import shlex
from dataclasses import dataclass
from functools import cached_property

from harness.agent.strategies.steps.clauses import QUOTED
from sandbox import Sandbox

DATABASES = (".db", ".sqlite", ".sqlite3")

_MOST_ENTRIES = 1500
_LOOK_SECONDS = 10
_SYSTEM_FOLDERS = ("/proc", "/sys", "/dev")

_ABSOLUTE = re.compile(r"""(?<=["'`])(?:/|~/)[^"'`\n]+(?=["'`])|(?<![\w/:.~*])(?:/|~/)[\w.@+-][\w.@+/-]*""")
_SPACED_PATH = re.compile(r"(?<!\S)/[\w.-]+/[\w/-]+(?= (?:\w+ )?[\w-]+\.[a-z]\w*)")
FILE_NAME = re.compile(r"(?<![\w@*.~/-])(?:~?/)?(?:[\w.+-]+/)*\w[\w.+-]*\.[A-Za-z]\w{0,6}(?![\w@(/-])")
_NEW_SPACED_NAME = re.compile(r"\b(?:folder|directory|called|named) (?:~/)?([A-Z]\w+(?: [A-Z0-9]\w+)+)")
_NEW_QUOTED_NAME = re.compile(r"""\b(?:folder|directory|called|named) ["'](\w[\w .-]*)["']""")
_PERSON = re.compile(r"\b(?:from|as|to|by|name|is) ([A-Z][a-z]+(?: [A-Z][a-z]+)+)\b")
_FILE_TYPES = set(
    """txt md log out csv tsv json jsonl yaml yml toml ini conf cfg env py sh js html css xml sql db sqlite
    sqlite3 zip tar gz tgz bz2 xz bak old orig list lst patch diff sha256 md5 c h dat""".split()
)
_GIT_WORDS = re.compile(
    r"\b(?:git|repo|repository|(?:un)?commit\w*|blame|"
    r"who (?:last )?(?:changed|edited|modified|touched|set|added|wrote|introduced|removed|deleted)|"
    r"branch\w*|merge\w*|stash\w*|tag(?:s|ged)?|push\w*|pull|rebase|revert|"
    r"(?:un)?stag(?:e|ed|ing)|(?:un)?track(?:ed|ing)?|cherry.pick|check ?out|remote|origin|gitignore)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Scene:
    cwd: str
    home: str
    sizes: dict[str, int | None]
    """Absolute path to size. A folder has None."""
    task: str
    links: frozenset[str] = frozenset()
    """The paths that are symbolic links."""

    def is_folder(self, path: str) -> bool:
        return self.sizes.get(path, 0) is None

    def inside(self, folder: str) -> list[str]:
        prefix = folder.rstrip("/") + "/"
        return [path for path in self.sizes if path.startswith(prefix) and not path.endswith("/.git")]

    def children(self, folder: str) -> list[str]:
        return [path for path in self.inside(folder) if posixpath.dirname(path) == folder]

    def absolute(self, name: str, base: str | None = None) -> str:
        name = re.sub(r"^(?:~|\$HOME)(?=/|$)", lambda _: self.home, name)
        return posixpath.normpath(posixpath.join(base or self.cwd, name))

    def shown(self, path: str, base: str | None = None) -> str:
        """The path as one would type it in `base`."""
        base = base or self.cwd
        return "." if path == base else path.removeprefix(base.rstrip("/") + "/")

    @cached_property
    def named(self) -> list[str]:
        """The existing files and folders that the task names."""
        return self.named_in(self.task)

    def named_in(self, text: str) -> list[str]:
        by_path = [path for path in self.sizes if self._is_said(path, text)]
        # "my notes.txt" names neither "my" nor "notes.txt".
        for spaced in (name for path in by_path if " " in (name := posixpath.basename(path))):
            text = text.replace(spaced, spaced.replace(" ", "_"))
        by_path = [path for path in by_path if " " in posixpath.basename(path) or self._is_said(path, text)]
        taken = {posixpath.basename(path) for path in by_path}
        folders = tuple(f"{path}/" for path in by_path if self.is_folder(path))
        by_name = [
            path
            for path in self.sizes
            if (name := posixpath.basename(path)) not in taken
            and ("." in name[1:] or path.startswith(folders) or f"{path}/.git" in self.sizes)
            and name != ".git"
            and _says(text, name)
        ]
        return by_path + by_name

    def _is_said(self, path: str, text: str) -> bool:
        names = {path, self.shown(path), f"./{self.shown(path)}", f"~/{self.shown(path, self.home)}"} - {"."}
        return any(_says(text, name) for name in names)

    @cached_property
    def spaced_names(self) -> list[str]:
        """Names with a space in them, on disk or asked for, longest first."""
        names = {posixpath.basename(path) for path in self.sizes} | set(_NEW_SPACED_NAME.findall(self.task))
        names.update(_NEW_QUOTED_NAME.findall(self.task))
        names.update(_PERSON.findall(self.task) if is_about_git(self.task) else ())
        return sorted((name for name in names if " " in name), key=len, reverse=True)

    def with_quotes(self, text: str) -> str:
        """The model copies names as it sees them."""
        for name in self.spaced_names:
            bare = rf"""(?<!\S)(~/)?([\w./-]*{re.escape(name)}(?:/[\w./-]*\w)?)(?!["'\w])"""
            text = re.sub(f"{QUOTED}|{bare}", _in_quotes, text)
        return text

    def new_names(self, text: str) -> list[str]:
        """The file names in the text that are not on disk, as written."""
        known = {posixpath.basename(path) for path in self.sizes}
        return [
            name
            for name in dict.fromkeys(FILE_NAME.findall(text))
            if name.rpartition(".")[2].lower() in _FILE_TYPES
            and self.absolute(name) not in self.sizes
            and ("/" in name or not any(one == name or one.endswith(f" {name}") for one in known))
            and not re.search(rf"\b(?:like|e\.g\.|such as|example),? \W?{re.escape(name)}", text)
        ]

    @cached_property
    def repository(self) -> str | None:
        """The one repository that a task about git can mean."""
        roots = [posixpath.dirname(path) for path in self.sizes if path.endswith("/.git")]
        meant = [root for root in roots if any(f"{path}/".startswith(f"{root}/") for path in self.named)]
        here = [root for root in meant if root.startswith(self.cwd)]
        choices = here or meant or roots
        return choices[0] if len(choices) == 1 and is_about_git(self.task) else None


def _in_quotes(found: re.Match[str]) -> str:
    return f'{found[1] or ""}"{found[2]}"' if found[2] else found[0]


def is_about_git(text: str) -> bool:
    return bool(_GIT_WORDS.search(text))


def _says(text: str, name: str) -> bool:
    if name.lower() not in text.lower() or name.lower() in ("a", "i", "in", "it", "to", "the"):
        return False
    return bool(re.search(rf"(?<![\w./~-]){re.escape(name)}(?![\w-]|\.\w|/\w)", text, re.IGNORECASE))


async def survey(box: Sandbox, task: str) -> Scene:
    shell = await box.shell_state()
    empty = Scene(shell.cwd, shell.exports.get("HOME", "/root"), {}, task)
    roots = [empty.cwd, *(empty.absolute(path.rstrip(".")) for path in _ABSOLUTE.findall(task))]
    # "/tmp/my notes.txt" is read as /tmp/my, so its folder is looked at too.
    roots += [posixpath.dirname(empty.absolute(path)) for path in _SPACED_PATH.findall(task)]
    roots = [root for root in dict.fromkeys(roots) if not root.startswith(_SYSTEM_FOLDERS)][:12]
    # Shallow levels first, so that a huge folder cannot crowd out its neighbours.
    listings = (
        f"for d in 0 1 2 3 4; do find {shlex.quote(root)} -mindepth $d -maxdepth $d -xdev "
        r"! -path '*/.git/*' ! -path '*/__pycache__*' ! -path '*/node_modules/*' -printf '%y%Y %s %p\0'; "
        f"done | head -z -n {_MOST_ENTRIES // len(roots)}"
        for root in roots
    )
    sizes: dict[str, int | None] = {}
    links = set()
    for entry in (await look(box, "\n".join(listings))).split("\0"):
        if found := re.fullmatch(r"(\w)(\w) (\d+) (/.*)", entry):
            own_type, final_type, size, path = found.groups()
            sizes[path] = None if final_type == "d" else int(size)
            if own_type == "l":
                links.add(path)
    return Scene(empty.cwd, empty.home, dict(sorted(sizes.items())), task, frozenset(links))


async def look(box: Sandbox, script: str) -> str:
    """Run a read-only script of ours beside the terminal, where nobody sees it."""
    quiet = f"export GIT_OPTIONAL_LOCKS=0 GIT_PAGER=cat\n{{\n{script}\n}} 2>/dev/null </dev/null"
    _, output = await box.terminal.helper(quiet, timeout=_LOOK_SECONDS)
    return output.decode(errors="replace")
