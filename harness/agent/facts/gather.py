"""Put the facts together in few words. They name no command, since a small model would copy it."""

import posixpath
import re
import shlex
from dataclasses import dataclass

from harness.agent.facts import names
from harness.agent.facts.excerpts import excerpt, format_notes
from harness.agent.facts.probe import LARGEST_FILE, probe, read_text
from harness.agent.facts.relevance import by_relevance, candidates, one_per_extension
from harness.agent.facts.survey import Survey
from sandbox import Sandbox

_MOST_NAMES = 16
_MOST_FILES = 3
_MOST_GUESSED_FROM = 200
_LONGEST_SEARCHED = 2000
_ROOM_FOR_FILES = 720
_ROOM_FOR_A_FILE = 360
_SHELL_FILES = (".bashrc", ".profile", ".sqliterc", ".bash_history", ".ssh", ".git", "__pycache__")

_GIT = """\
echo "on the branch $(git branch --show-current)."
list() { [ "$2" ] && printf '%s:\\n%s\\n' "$1" "$2"; }
[ "$(git branch | wc -l)" -gt 1 ] && echo Branches: $(git branch --format='%(refname:short)' | head -n 8)
[ -e "$(git rev-parse --git-path MERGE_HEAD)" ] && echo A merge is under way.
list Uncommitted "$(git -c core.fsmonitor=false status -s | head -n 8)"
list 'Latest commits' "$(git log --format='%h %s%d' --decorate-refs=refs/tags -n 4)"
for branch in $(git branch --no-merged HEAD --format='%(refname:short)' | head -n 100); do
  grep -qwF -- "$branch" <<<"$1" && list "Only on $branch" "$(git log --format='%h %s' -n 4 "HEAD..$branch")"
done | head -n 10
list Stashes "$(git stash list -n 3)\""""
_TABLES = """\
sqlite3 -readonly "$1" .schema | tr -s ' \\n' ' ' | sed 's/; /;\\n/g'
sqlite3 -readonly "$1" "select name from sqlite_master where type = 'table' limit 3" | while read -r table; do
  echo "-- $table: $(sqlite3 -readonly "$1" "select * from [$table] limit 2" | paste -sd ' ')"
done"""
_CONTENTS = """file -bL "$1" | cut -d, -f1; { unzip -Z1 "$1" || tar -tf "$1"; } | grep -v '^$' | head -n 5"""


@dataclass(frozen=True)
class Facts:
    text: str
    survey: Survey
    files: tuple[str, ...] = ()
    """Those that the text shows."""
    clues: str = ""
    """The part of the text that is about what files hold."""
    test_command: str = ""
    listing: str = ""
    """The part of the text that is about what files there are."""


async def gather(box: Sandbox, survey: Survey, *, with_git: bool = True, with_tests: bool = False) -> Facts:
    request = survey.request
    listing = _joined([_listing(survey, folder) for folder in _listed(survey)])
    parts = [listing]
    if survey.repository and with_git:
        start = f"set -- {shlex.quote(request[:_LONGEST_SEARCHED])}; cd {shlex.quote(survey.repository)}"
        state = await probe(box, f"{start} && {{\n{_GIT}\n}} | cut -c1-100")
        name = "This" if survey.repository == survey.cwd else shlex.quote(survey.shown(survey.repository))
        parts.append(f"{name} is a git repository, {state}")
    test_command, tests = await _tests(box, survey) if with_tests else ("", "")
    files = [path for path in survey.named if not survey.is_folder(path)]
    uses = "" if files else await _uses(box, survey)
    if not (files or uses or tests):
        paths = candidates(survey, survey.folders)
        # Among the hundreds of files of a folder such as /usr, some share words with any request.
        is_crowded = (
            len(paths) > _MOST_GUESSED_FROM and survey.folders != [survey.cwd] and not survey.repository
        )
        ranked = [] if is_crowded else await by_relevance(box, paths, request)
        most = int(survey.repository == survey.cwd) if survey.repository else 2
        files = (ranked if len(ranked) <= most else one_per_extension(ranked))[:most]
    files = files[:_MOST_FILES]
    room = min(_ROOM_FOR_A_FILE, _ROOM_FOR_FILES // max(len(files), 1))
    clues = _joined([uses, *[await _view(box, survey, path, room) for path in files]])
    return Facts(_joined([*parts, clues, tests]), survey, tuple(files), clues, test_command, listing)


def _joined(parts: list[str]) -> str:
    return "\n".join(part.rstrip() for part in parts if part)


def _listed(survey: Survey) -> list[str]:
    """The working directory too, unless all that the request names is elsewhere."""
    is_here = not survey.named or not set(survey.named).isdisjoint(survey.inside(survey.cwd))
    folders = [survey.cwd] * is_here + [path for path in survey.named if survey.is_folder(path)][:2]
    covered = {path for folder in folders for path in _shown_in(survey, folder)[1]}
    return [folder for folder in dict.fromkeys(folders) if folder not in covered]


def _shown_in(survey: Survey, folder: str) -> tuple[list[str], list[str]]:
    """The paths that a listing of the folder has, and the subfolders that it covers whole."""
    paths = [path for path in survey.inside(folder) if posixpath.basename(path) not in _SHELL_FILES]
    if f"{folder}/HEAD" in paths and f"{folder}/refs" in paths:
        return [], []  # the insides of a bare repository only mislead
    leaves = sorted(set(paths) - set(map(posixpath.dirname, paths)))
    if len(leaves) <= _MOST_NAMES:
        return leaves, paths
    return [path for path in paths if posixpath.dirname(path) == folder], []


def _listing(survey: Survey, folder: str) -> str:
    paths, _ = _shown_in(survey, folder)
    shown = [
        shlex.quote(posixpath.relpath(path, folder))
        + (f" -> {link}" if (link := survey.entries[path].link) else "/" * survey.is_folder(path))
        for path in paths[:_MOST_NAMES]
    ]
    more = f"  (and {len(paths) - _MOST_NAMES} more)" if len(paths) > _MOST_NAMES else ""
    if folder == survey.cwd:
        return f"The current folder, {folder}, has: {'  '.join(shown) or 'nothing'}{more}"
    return f"The folder {shlex.quote(survey.shown(folder))} has: {'  '.join(shown)}{more}" if shown else ""


async def _tests(box: Sandbox, survey: Survey) -> tuple[str, str]:
    """The command for Python's tests, and a text with it and the test files that the request may mean."""
    paths = [
        path for path in candidates(survey, survey.folders) if re.search(r"/test[^/]*\.py$|_test\.py$", path)
    ]
    if not paths:
        return "", ""
    search_path = shlex.quote((await box.shell_state()).exports.get("PATH", ""))
    finding = "import importlib.util as u; print(bool(u.find_spec('pytest')))"
    has_pytest = (await probe(box, f'PATH={search_path}:$PATH python3 -c "{finding}"')).strip() == "True"
    words = set(names.words(survey.request)) - {"test", "tests"}
    meant = [path for path in paths if words.intersection(re.split(r"[_.]", posixpath.basename(path)))]
    shown = "  ".join(survey.shown(path) for path in (meant or paths * (len(paths) < 3))[:3])
    command = _test_command(survey, posixpath.dirname((meant or paths)[0]), has_pytest)
    return command, f"Tests run with: {command}" + (f"\nTest files: {shown}" if shown else "")


def _test_command(survey: Survey, folder: str, has_pytest: bool) -> str:
    """Tests import from their project's folder."""
    root = re.sub(r"/tests?(/.*)?$", "", f"./{survey.shown(folder)}").removeprefix("./")
    command = "python3 -m pytest -q" if has_pytest else "python3 -m unittest"
    if not has_pytest and survey.absolute(root) != folder:
        command += f" discover -s {shlex.quote(posixpath.relpath(folder, survey.absolute(root)))}"
    is_here = root == "." or (has_pytest and survey.repository == survey.cwd)
    return command if is_here else f"cd {shlex.quote(root)} && {command}"


async def _uses(box: Sandbox, survey: Survey) -> str:
    """Where the request's identifiers occur."""
    paths = [survey.shown(path) for path in candidates(survey, survey.folders)]
    taken = {posixpath.basename(path) for path in survey.named}
    wanted = [name for name in names.identifiers(survey.request) if name not in taken]
    for name in wanted[:4] if paths else ():
        search = f"cd {shlex.quote(survey.cwd)} && timeout 3 grep -IHnwF -e {name} -- {shlex.join(paths)}"
        if lines := (await probe(box, f"{search} | head -n 200 | cut -c1-120 | tr -s ' '")).splitlines():
            lines.sort(key=lambda line: not re.search(rf"(def|class|function|func|fn) {name}\b", line))
            firsts = {line.partition(":")[0]: line for line in reversed(lines)}
            first_of_each = [line for line in lines if firsts[line.partition(":")[0]] is line]
            shown = lines if len(lines) <= 4 else first_of_each[:5]
            return "\n".join([f"{name} occurs in:", *shown, *["[...]"] * (len(shown) < len(lines))])
    return ""


async def _view(box: Sandbox, survey: Survey, path: str, room: int) -> str:
    name, text = shlex.quote(survey.shown(path)), await read_text(box, path)
    if not text or "PRIVATE KEY" in text:
        return ""
    if "\0" in text[:8000]:
        is_database = text.startswith("SQLite format")
        shown = await probe(box, f"set -- {shlex.quote(path)}\n{_TABLES if is_database else _CONTENTS}")
        heading = "an SQLite database:\n" if is_database else ""
        return f"{name} is {heading}{shown[: 2 * room]}"
    notes = format_notes(text if survey.entries[path].size <= LARGEST_FILE else text[: text.rfind("\n") + 1])
    if path.endswith(".json") and len(text) > room:
        text = " ".join(text.split())
    shown, is_whole = excerpt(text, survey.request, room)
    remark = f" ({', '.join(notes)})" if notes else ""
    return f"{'' if is_whole else 'Part of '}{name}{remark}:\n```\n{shown}\n```"
