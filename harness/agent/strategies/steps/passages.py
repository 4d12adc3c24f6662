"""The pieces of source that a request, or the report of a failure, points at."""

import posixpath
import re
import shlex
from dataclasses import dataclass

from harness.agent.effects.formats import is_broken
from harness.agent.facts import Facts, names
from harness.agent.facts.excerpts import split_lines
from harness.agent.facts.names import is_source, is_test
from harness.agent.facts.probe import probe, read_text
from harness.agent.facts.relevance import by_relevance, candidates
from harness.agent.facts.survey import Survey
from sandbox import Sandbox

_SHORT_FILE = 500
_MOST_LINES = 50
_MOST_CHARACTERS = 3000
_MOST_PASSAGES = 4
_OPENERS = r"(async |export |pub )*(def|class|function|func|fn|sub) +"
DEFINITION = re.compile(rf"\s*{_OPENERS}(?P<name>\w+)")
# As Python, and as compilers, make, pytest and bash, name a line.
_PLACE = re.compile(r'File "(?P<a>[^"]+)", line (?P<b>\d+)|(?P<c>[\w./-]+)(?::|: line )(?P<d>\d+)')


@dataclass(frozen=True)
class Passage:
    path: str
    start: int
    """The index of its first line."""
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


async def find_passages(box: Sandbox, facts: Facts, report: str = "") -> list[Passage]:
    """The likeliest first, and none from a test."""
    survey = facts.survey
    sources = _sources(facts)
    tests = await failing_tests(box, survey, report)
    called = [name for text in (*(one.text for one in tests), report) for name in _mentioned(text)]
    places = [
        *await _definitions(box, sources, names.identifiers(survey.request), survey.request),
        *reversed(_places(report, sources)),
        *await _definitions(
            box, sources, re.findall(r"\w{4,}", survey.request), survey.request, rarest_first=True
        ),
        *await _definitions(box, sources, called, report, rarest_first=True),
    ]
    named = [path for path in sources if path in survey.named]
    others = await by_relevance(box, [] if places else sources, f"{survey.request} {report}")
    # Shown a whole file, even a short one, the model often blames the wrong function.
    blocks = await _read(box, places[:1], whole_files=False)
    first = [
        *await _broken_files(box, survey, report),
        *(one for one in blocks if DEFINITION.match(one.text)),
    ]
    wider = await _read(box, places + [(path, 0) for path in named + others[:2]])
    return list(dict.fromkeys(first + wider))


async def _broken_files(box: Sandbox, survey: Survey, report: str) -> list[Passage]:
    """The short files of settings or data that the report names, and that do not parse."""
    named = set(map(posixpath.basename, names.file_names(report)))
    readable = dict.fromkeys(candidates(survey, [*survey.folders, survey.cwd]))
    paths = [path for path in readable if posixpath.basename(path) in named and not is_source(path)]
    texts = {path: await read_text(box, path) for path in paths[:_MOST_PASSAGES]}
    return [
        Passage(path, 0, tuple(split_lines(text)))
        for path, text in texts.items()
        if 0 < len(text) <= 2 * _SHORT_FILE and "PRIVATE KEY" not in text and is_broken(path, text)
    ]


async def named_definitions(box: Sandbox, facts: Facts) -> list[Passage]:
    request = facts.survey.request
    return await _read(box, await _definitions(box, _sources(facts), names.identifiers(request), request))


def _sources(facts: Facts) -> list[str]:
    survey = facts.survey
    files = dict.fromkeys([*facts.files, *candidates(survey, [*survey.folders, survey.cwd])])
    return [path for path in files if is_source(path) and not is_test(survey.shown(path))]


async def failing_tests(box: Sandbox, survey: Survey, report: str) -> list[Passage]:
    tests = [path for path in survey.entries if is_test(survey.shown(path))]
    return await _read(box, _places(report, tests)[:1], whole_files=False)


def _places(report: str, paths: list[str]) -> list[tuple[str, int]]:
    places = []
    for found in _PLACE.finditer(report):
        name = posixpath.normpath(found["a"] or found["c"]).lstrip("/")
        line = int((found["b"] or found["d"])[:9]) - 1
        places += [(path, line) for path in paths if path.endswith(f"/{name}")][:1]
    return places


def _mentioned(code: str) -> list[str]:
    """What it calls, and what a test is named after."""
    return re.findall(r"(?<=test_)\w+", code) + re.findall(r"\b[A-Za-z_]\w*(?=\()|(?<=\.)[A-Za-z_]\w*", code)


async def _definitions(
    box: Sandbox, paths: list[str], wanted: list[str], context: str, *, rarest_first: bool = False
) -> list[tuple[str, int]]:
    """Of several with one name, those in a class that `context` mentions count alone, and stand for it."""
    wanted = list(dict.fromkeys(wanted))[:60]
    if not (paths and wanted):
        return []
    pattern = shlex.quote(rf"^class |^\s*{_OPENERS}({'|'.join(wanted)})\b")
    found: dict[str, list[tuple[str, int]]] = {name: [] for name in wanted}
    methods: dict[str, list[tuple[str, int]]] = {}
    mentioned, owner, owners = set(re.findall(r"\w+", context)), ("", ""), set()
    for line in (await probe(box, f"timeout 5 grep -IHZnE {pattern} -- {shlex.join(paths)}")).split("\n"):
        path, _, rest = line.partition("\0")
        number, _, text = rest.partition(":")
        if (definition := DEFINITION.match(text)) and number.isdecimal():
            owner = owner if text[0].isspace() else (path, definition["name"])
            places = found.get(definition["name"], [])
            is_its_method = text[0].isspace() and owner[0] == path and owner[1] in mentioned
            places.append((path, int(number) - 1))
            if is_its_method:
                methods.setdefault(definition["name"], []).append(places[-1])
            owners |= {owner[1]} if is_its_method else set()
    order = sorted(wanted, key=lambda name: (len(found[name]), -len(name))) if rarest_first else wanted
    return [place for name in order if name not in owners for place in methods.get(name, found[name])[:2]]


async def _read(box: Sandbox, places: list[tuple[str, int]], *, whole_files: bool = True) -> list[Passage]:
    passages: list[Passage] = []
    for path, line in dict.fromkeys(places):
        lines = split_lines(await read_text(box, path))
        is_short = whole_files and sum(map(len, lines)) <= (_SHORT_FILE if line else 2 * _SHORT_FILE)
        start, end = (0, len(lines)) if is_short else block_around(lines, min(line, len(lines) - 1))
        passage = Passage(path, start, tuple(lines[start:end]))
        if passage not in passages and 0 < len(passage.text) <= _MOST_CHARACTERS:
            passages.append(passage)
        if len(passages) == _MOST_PASSAGES:
            break
    return passages


def block_around(lines: list[str], line: int) -> tuple[int, int]:
    """The definition that holds the line, by indentation, or as much of it as fits."""
    depth, start = _indent(lines[line]) + 1, None
    for number in range(line, -1, -1):
        if lines[number].strip() and _indent(lines[number]) < depth:
            if DEFINITION.match(lines[number]):
                start = number
                break
            depth = _indent(lines[number]) + lines[number].lstrip().startswith(")")
    if start is None:
        return max(line - 10, 0), min(line + 10, len(lines))
    end = line + 1
    for number in range(line + 1, len(lines)):
        text = lines[number].strip()
        if text and _indent(lines[number]) <= _indent(lines[start]) and text[0] not in ")}":
            break
        end = number + 1 if text else end
    start = max(start, min(line - _MOST_LINES // 2, end - _MOST_LINES))
    return start, min(end, start + _MOST_LINES)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
