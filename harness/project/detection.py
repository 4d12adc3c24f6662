"""How a project is probably installed, tested and served. Its files are read, and never run."""

import json
import re
import shlex
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

_LARGEST_FILE = 1024 * 1024
_FOR_TESTS = ("test", "tests", "testing", "dev")
_REQUIREMENTS = (
    *("requirements.txt", "requirements/base.txt"),
    *(
        form.format(kind)
        for kind in _FOR_TESTS
        for form in (
            "requirements-{}.txt",
            "requirements_{}.txt",
            "{}-requirements.txt",
            "requirements/{}.txt",
        )
    ),
)
_NPM_LOCKS = {
    "pnpm-lock.yaml": ("pnpm", "npm install --global pnpm@9", "pnpm install --frozen-lockfile"),
    "yarn.lock": ("yarn", "npm install --global yarn", "yarn install --frozen-lockfile"),
    "package-lock.json": ("npm", "npm ci"),
    "npm-shrinkwrap.json": ("npm", "npm ci"),
}
_NODE_SERVERS = {"vite": 5173, "next": 3000, "nuxt": 3000, "astro": 4321, "react-scripts": 3000, "ng": 4200}


@dataclass
class Guess:
    packages: list[str] = field(default_factory=list)
    setup: list[str] = field(default_factory=list)
    services: dict[str, str] = field(default_factory=dict)
    publish: list[str] = field(default_factory=list)
    verify: list[str] = field(default_factory=list)

    def serve(self, command: str, port: int) -> None:
        self.services["front" if self.services else "web"] = command
        self.publish.append(str(port))


def guess(folder: Path) -> Guess:
    guessed = Guess()
    for learn in (_python, _node, _compiled, _makefile):
        learn(folder, guessed)
    return guessed


def _python(folder: Path, guessed: Guess) -> None:
    config = _parsed(folder / "pyproject.toml", tomllib.loads)
    files = [name for name in _REQUIREMENTS if (folder / name).is_file()]
    is_package = (folder / "setup.py").is_file() or "project" in config or "build-system" in config
    if not (is_package or files or config or any(folder.glob("*.py"))):
        return
    offered = _table(config, "project", "optional-dependencies")
    extras = _first_for_tests(offered)
    optional = [each for name in extras for each in _texts(offered[name])]
    groups = _table(config, "dependency-groups")
    wanted = [each for name in _first_for_tests(groups) for each in _group(groups, name)]
    guessed.setup += [f"pip install -r {name}" for name in files]
    if (folder / "uv.lock").is_file():
        guessed.setup += _from_uv_lock(_first_for_tests(groups), extras)
        files, wanted = [*files, "uv.lock"], []
    elif is_package and _is_installable(folder, config):
        guessed.setup.append(shlex.join(["pip", "install", "-e", f".[{extras[0]}]" if extras else "."]))
    else:
        wanted += [*_texts(_table(config, "project").get("dependencies")), *optional]
    if (folder / "manage.py").is_file():
        guessed.serve("python manage.py runserver 8000", 8000)
        guessed.verify.append("python manage.py test")
    elif any(any(folder.glob(tests)) for tests in ("test_*.py", "test*/**/*test*.py", "*/test*/test*.py")):
        named = " ".join([*wanted, *optional, *(_text(folder / name) for name in files)])
        wanted += [] if re.search(r"\bpytest\b", named) else ["pytest"]
        guessed.verify.append("python -m pytest -q")
    if wanted:
        guessed.setup.append(shlex.join(["pip", "install", *wanted]))
    _python_server(folder, guessed)


def _from_uv_lock(groups: list[str], extras: list[str]) -> list[str]:
    """By way of pip: a lock names its own download addresses, and would pass a mirror by."""
    chosen = "".join([*(f" --group {name}" for name in groups), *(f" --extra {name}" for name in extras)])
    export = f"uv export --quiet --frozen --no-hashes --no-default-groups{chosen}"
    return ["pip install uv", f"{export} -o /tmp/locked.txt", "pip install -r /tmp/locked.txt"]


def _is_installable(folder: Path, config: dict[str, Any]) -> bool:
    """An application often lists its dependencies in pyproject.toml, and is no package."""
    if _table(config, "tool", "poetry").get("package-mode") is False:
        return False
    return "build-system" in config or (folder / "setup.py").is_file()


def _python_server(folder: Path, guessed: Guess) -> None:
    for name in ("app", "main", "wsgi", "server", "app/main", "app/__init__"):
        made = re.search(r"^(\w+)\b[^=\n]*= *(Flask|FastAPI)\(", _text(folder / f"{name}.py"), re.MULTILINE)
        if made and not guessed.services:
            app = f"{name.removesuffix('/__init__').replace('/', '.')}:{made[1]}"
            if made[2] == "Flask":
                guessed.serve(f"flask --app {app} run --reload --port 5000", 5000)
            else:
                guessed.serve(f"uvicorn {app} --reload --port 8000", 8000)


def _node(folder: Path, guessed: Guess) -> None:
    if not (folder / "package.json").is_file():
        return
    scripts = _table(_parsed(folder / "package.json", json.loads), "scripts")
    locks = (how for name, how in _NPM_LOCKS.items() if (folder / name).is_file())
    tool, *install = next(locks, ("npm", "npm install --no-package-lock"))
    guessed.packages += ["nodejs", "npm"]
    guessed.setup += install
    if "no test specified" not in str(scripts.get("test", "no test specified")):
        guessed.verify.append(f"{tool} test")
    for name in ("dev", "start"):
        if port := _node_port(folder, str(scripts.get(name, ""))):
            guessed.serve(f"{tool} run {name}", port)
            break


def _node_port(folder: Path, script: str) -> int | None:
    """That of the server which a script starts, if it can be told."""
    if named := re.search(r"(?:--port[ =]|PORT=| -p )([1-9][0-9]{3})\b", script):
        return int(named[1])
    if known := next((port for word, port in _NODE_SERVERS.items() if word in script.split()), None):
        return known
    main = re.search(r"\bnode(?:mon)? (?:--\S+ )*((?:\./)?[\w-]+(?:/[\w-]+)*(?:\.[cm]?js)?)", script)
    code = _text(folder / main[1]) if main else ""
    listens = re.search(r"(?i)(?:\.listen\(|\bport\b[^\n]{0,40}?)\b([1-9][0-9]{3})\b", code)
    return int(listens[1]) if listens and ".listen(" in code else None


def _compiled(folder: Path, guessed: Guess) -> None:
    for name, package, fetch, test in (
        ("go.mod", "golang-go", "go mod download", "go test ./..."),
        ("Cargo.toml", "cargo", "cargo fetch", "cargo test --offline"),
    ):
        if (folder / name).is_file():
            guessed.packages.append(package)
            guessed.setup.append(fetch)
            guessed.verify.append(test)


def _makefile(folder: Path, guessed: Guess) -> None:
    """Last, and only for what is still unknown: its rules often want tools that nothing here installs."""
    text = _text(folder / "Makefile") or _text(folder / "makefile")
    rules = set(re.findall(r"^([\w-]+) *:(?!=)", text, re.MULTILINE))
    if rules and any(
        any(folder.glob(f"{folder_glob}*.c{more}")) for folder_glob in ("", "*/") for more in ("", "c", "pp")
    ):
        guessed.packages.append("build-essential")
    if not guessed.setup:
        guessed.setup += [f"make {rule}" for rule in ("deps", "setup") if rule in rules][:1]
    if not guessed.verify:
        guessed.verify += [f"make {rule}" for rule in ("test", "check") if rule in rules][:1]


def _first_for_tests(table: dict[str, Any]) -> list[str]:
    return [name for name in _FOR_TESTS if name in table][:1]


def _group(groups: dict[str, Any], name: str) -> list[str]:
    """Debian's pip is too old for `--group`, so they are written out."""
    found, names = [], [name]
    for each in names:
        items = groups.get(each) if isinstance(groups.get(each), list) else None
        found += _texts(items)
        included = (str(item.get("include-group")) for item in items or () if isinstance(item, dict))
        names += [other for other in included if other not in names]
    return found


def _texts(items: object) -> list[str]:
    usable = (item for item in items if isinstance(item, str)) if isinstance(items, list) else ()
    return [item for item in usable if item.isprintable() and item[:1].isalnum()]


def _table(table: dict[str, Any], *keys: str) -> dict[str, Any]:
    for key in keys:
        table = inner if isinstance(inner := table.get(key), dict) else {}
    return table


def _parsed(path: Path, parse: Callable[[str], object]) -> dict[str, Any]:
    """A broken file tells nothing. The set-up will show what its own tool says about it."""
    try:
        return found if isinstance(found := parse(_text(path)), dict) else {}
    except (ValueError, RecursionError):
        return {}


def _text(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE)
    except OSError:
        return ""
    return content.decode(json.detect_encoding(content), "replace").replace("\r\n", "\n")
