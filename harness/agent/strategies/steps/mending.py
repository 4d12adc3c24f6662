"""For something broken: run it, show the error and the file, ask for the edit, and run it again."""

import ast
import posixpath
import re
import shlex
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass

from harness.agent.describe import head_and_tail
from harness.agent.events import Rehearsed
from harness.agent.run import Run
from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.objections import failure
from harness.agent.strategies.steps.question import code_request, saving
from harness.agent.strategies.steps.rehearsal import Trial, after, rehearse
from harness.agent.strategies.steps.rewriting import LARGEST_SOURCE, language, with_imports
from harness.agent.strategies.steps.scene import look
from sandbox import Sandbox

_COMPLAINT = (
    r"fix|repair|broken|fail|crash|bug|\w*error|traceback|exception|pass(?:es|ing)?\b|dies|blows up|"
    r"get \S+ (?:running|working)|not defined|(?:doesn|won|isn|can)'?t (?:work|run|build|start)"
)
_ONLY_TO_KNOW = r"(?:don'?t|do not|no need to) fix|^(?!.*\b(?:fix|repair)).*\b(?:tell|show) me\b"
_SYSTEM = "You fix bugs with the smallest change."


@dataclass(frozen=True)
class Breakage:
    command: str
    folder: str
    """Where the command does its work."""
    trial: Trial

    @property
    def report(self) -> str:
        return f"{self.trial.output}\n{self.trial.errors}".strip()


async def try_script(box: Sandbox, brief: Brief, writing: str) -> str | None:
    """What is wrong with the script that a command writes."""
    path = shlex.quote(brief.scene.absolute(brief.script or ""))
    is_python = path.rstrip("'").endswith(".py")
    if brief.script_takes_input:
        return failure(
            await after(
                box, brief.scene, writing, f"python3 -m py_compile {path}" if is_python else f"bash -n {path}"
            )
        )
    trial = await after(box, brief.scene, writing, f"{'python3' if is_python else 'bash'} {path}")
    return failure(trial) or (
        "it prints nothing" if brief.says("print|say|output|show") and not trial.output else None
    )


def complains(brief: Brief) -> bool:
    return brief.says(_COMPLAINT)


async def reproduce(run: Run, brief: Brief) -> Breakage | None:
    if brief.step.is_question or brief.says(_ONLY_TO_KNOW) or not complains(brief):
        return None
    checks = [(check, brief.scene.cwd) for check in run.history.settings.verify]
    ways = [(brief.placed(command, folder), folder) for command, folder in _ways_to_run(brief)]
    for command, folder in [*checks, *ways][:3]:
        breakage = Breakage(command, folder, await rehearse(run.box, command))
        if failure(breakage.trial) and _suspects(brief, breakage):
            return breakage
    return None


def _ways_to_run(brief: Brief) -> Iterator[tuple[str, str]]:
    scene = brief.scene
    folders = [path for path in scene.named if scene.is_folder(path)] or [scene.cwd]
    nearby = [path for folder in folders for path in scene.inside(folder)]
    tests = [path for path in nearby if _is_test(path)] if brief.says("test") else []
    named = [path for path in scene.named if path.endswith((".py", ".sh"))]
    makefiles = [path for path in nearby if path.endswith("/Makefile")] if brief.says("make|build") else []
    scripts = [path for path in nearby if path.endswith((".py", ".sh"))]
    for path in dict.fromkeys([*tests, *named, *makefiles, *(scripts if len(scripts) == 1 else [])]):
        folder, name = posixpath.split(path)
        if name == "Makefile":
            yield "make", folder
        elif _is_test(path) and name.endswith(".py"):
            yield f"python3 -m unittest -q {shlex.quote(name)} && python3 {shlex.quote(name)}", folder
        else:
            yield f"{'python3' if name.endswith('.py') else 'bash'} {shlex.quote(name)}", folder


def _is_test(path: str) -> bool:
    return bool(re.search(r"/(?:test[^/]*|[^/]*_test)\.(?:py|sh)$", path))


def _suspects(brief: Brief, breakage: Breakage) -> list[str]:
    """Small sources, never tests: first those that the error names last, then those that the task names."""
    scene = brief.scene
    roots = tuple(path if scene.is_folder(path) else posixpath.dirname(path) for path in scene.named) or (
        scene.cwd,
    )
    sources = [
        path
        for path, size in scene.sizes.items()
        if size
        and size <= LARGEST_SOURCE
        and language(path)
        and not _is_test(path)
        and path.startswith(roots)
    ]
    wants_json = "JSONDecodeError" in breakage.report
    sources = [path for path in sources if path.endswith(".json") == wants_json]
    return sorted(
        sources, key=lambda path: (-breakage.report.rfind(posixpath.basename(path)), path not in scene.named)
    )


async def mend(run: Run, brief: Brief, breakage: Breakage, tried: set[str]) -> str | None:
    if command := await _with_its_folder(run, brief, breakage, tried):
        return command
    path = _suspects(brief, breakage)[0]
    source = await look(run.box, f"cat {shlex.quote(path)}")
    async for mended in _versions(run, brief, breakage, path, source):
        command = saving(brief.scene.shown(path), mended)
        if not command or mended.strip() == source.strip() or command in tried:
            continue
        tried.add(command)
        again = await after(run.box, brief.scene, command, breakage.command)
        objection = None if _only_lacks_arguments(again, breakage) else failure(again)
        run.emit(Rehearsed(command=command, objection=objection))
        if objection is None:
            return command if failure(again) else f"{command}\n{breakage.command}"
    return None


async def _with_its_folder(run: Run, brief: Brief, breakage: Breakage, tried: set[str]) -> str | None:
    """The program may be sound, and only lack the folder that it writes to."""
    missing = re.search(r"No such file or directory: '([^'\n]+)/[^'/\n]+'", breakage.report)
    if not missing:
        return None
    folder = brief.scene.shown(posixpath.join(breakage.folder, missing[1]))
    command = f"mkdir -p -- {shlex.quote(folder)} && {breakage.command}"
    if command in tried or failure(await rehearse(run.box, command)):
        return None
    run.emit(Rehearsed(command=command, objection=None))
    return command


def _only_lacks_arguments(again: Trial, breakage: Breakage) -> bool:
    """It got past its error, and stopped because the harness ran it with no arguments."""
    return "IndexError" not in breakage.report and bool(
        re.search(r"argv\[.*\n(?:.*\n)?IndexError", again.errors)
    )


async def _versions(run: Run, brief: Brief, breakage: Breakage, path: str, source: str) -> AsyncIterator[str]:
    yield _certain_fix(path, source, breakage.report)
    name, fence = posixpath.basename(path), f"```{language(path)}\n"
    error = head_and_tail("\n".join(_telling_lines(breakage.report)), 600)
    ask = f"{name}:\n{fence}{source.rstrip()}\n```\nRunning it gives:\n{error}\n\n{brief.step.text}"
    if text := await _code(run, ask, f"Here is the fixed {name}:\n{fence}", len(source)):
        yield text
    for head, tail in _functions_to_redo(path, source, breakage.report):
        for temperature in (0, 0.7):
            ask = f"Complete the Python function. It must not fail this test:\n{error}"
            if body := await _code(run, ask, f"```python\n{head}", 300, temperature):
                yield head + re.split(r"\n(?=\S)", body)[0].rstrip() + "\n" + tail


def _certain_fix(path: str, source: str, report: str) -> str:
    if "missing separator" in report:
        return re.sub(r"(?m)^ +", "\t", source)
    if path.endswith(".json"):
        joined = re.sub(r'(?<=["\w}\]])(?=[ \t]*\r?\n\s*["{\[])', ",", source)
        return re.sub(r",(\s*[]}])", r"\1", joined)
    if "\\r" in report or "^M" in report:
        return source.replace("\r\n", "\n")
    if hint := re.search(r"'(\w+)'[^'\n]*\. Did you mean: '(\w+)'", report):
        return re.sub(rf"\b{hint[1]}\b", hint[2], source)
    if "is not defined" in report and path.endswith(".py"):
        return with_imports(source)
    return _quote_expansions(source) if path.endswith(".sh") else source


def _quote_expansions(script: str) -> str:
    """Word splitting is the commonest bug in a shell script. Lines that use quotes are left alone."""
    script = re.sub(r"\bin (?:\$\(|`)ls (\S*\*[^\s)`]*)[)`]", r"in \1", script)
    listing = r"\bfor (\w+) in (?:\$\(|`)ls ([\w./][\w./-]*?)/?[)`](;? *\n? *do)$"
    script = re.sub(listing, r"for \1 in \2/*\3\n  \1=${\1##*/}", script, flags=re.MULTILINE)
    lines = script.splitlines(keepends=True)
    bare_word = re.compile(r"(?<= )[\w./-]*\$\{?\w+\}?[\w./-]*(?=[ ;\n])")
    return "".join(line if re.search("[\"'(]", line) else bare_word.sub(r'"\g<0>"', line) for line in lines)


def _telling_lines(report: str) -> list[str]:
    noise = re.compile(r"^\W*$|^Traceback|^Ran \d|^FAILED|^\s*File \"|^[.FE]+$")
    return [line.strip() for line in report.splitlines() if not noise.match(line)][-8:]


def _functions_to_redo(path: str, source: str, report: str) -> Iterator[tuple[str, str]]:
    """The file around the body of each function that the error names. Hidden, the bug cannot be copied."""
    try:
        tree = ast.parse(source if path.endswith(".py") else "")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    lines = source.splitlines(keepends=True)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    for node in ([node for node in functions if re.search(rf"\b{node.name}\b", report)] or functions)[:2]:
        first = node.body[1] if ast.get_docstring(node) and len(node.body) > 1 else node.body[0]
        if first.lineno > node.lineno:
            yield "".join(lines[: first.lineno - 1]), "".join(lines[node.end_lineno :])


async def _code(run: Run, ask: str, prefill: str, characters: int, temperature: float = 0) -> str | None:
    turn = await run.ask(code_request(_SYSTEM, ask, prefill, characters // 2 + 80, temperature))
    return turn.text if turn.finish == "stop" else None
