"""A change to a small program is asked as the whole new file. The model can edit code, and cannot aim sed."""

import ast
import difflib
import posixpath
import re
import shlex
import sys

from harness.agent.strategies.steps.brief import ADDS_CODE, Brief
from harness.agent.strategies.steps.question import Question, code_request, saving
from harness.agent.strategies.steps.scene import look
from sandbox import Sandbox

LARGEST_SOURCE = 1500
_SYSTEM = "You edit code with the smallest change that does exactly what is asked."
_LANGUAGES = {".py": "python", ".sh": "bash", ".json": "json", "Makefile": "make"}
_ON_THE_FILE_ITSELF = r"cop|mov|back|zip|compress|archiv|chmod|link|install|commit|stage|push|build"
_LEAST_KEPT = 0.5


def language(path: str) -> str | None:
    return _LANGUAGES.get(posixpath.splitext(path)[1] or posixpath.basename(path))


async def rewrite_question(box: Sandbox, brief: Brief) -> Question | None:
    sources = [path for path in brief.files if language(path)]
    if len(sources) != 1 or brief.may_only_show or brief.new_names or brief.is_about_git:
        return None
    if brief.says(ADDS_CODE):
        return None  # new code is appended, which risks none of the old
    (path,) = sources
    if re.match(_ON_THE_FILE_ITSELF, brief.step.verb) or (brief.scene.sizes[path] or 0) > LARGEST_SOURCE:
        return None
    source = await look(box, f"cat {shlex.quote(path)}")
    name, fence = posixpath.basename(path), f"```{language(path)}\n"
    if not source.strip() or "```" in source:
        return None

    def to_command(reply: str) -> str | None:
        if not is_edit(path, source, reply):
            return None
        return saving(
            brief.scene.shown(path, brief.base), with_imports(reply) if path.endswith(".py") else reply
        )

    ask = f"{name}:\n{fence}{source.rstrip()}\n```\n\n{brief.step.text}"
    return Question(
        code_request(_SYSTEM, ask, f"Here is the new {name}:\n{fence}", len(source) // 2 + 100), to_command
    )


def with_imports(source: str) -> str:
    """The model uses a standard module, and forgets to import it."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return source
    used = {
        node.value.id
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
    }
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    bound |= {(node.asname or node.name).partition(".")[0] for node in nodes if isinstance(node, ast.alias)}
    bound |= {getattr(node, field, "") for node in nodes for field in ("arg", "name")}
    missing = "".join(f"import {name}\n" for name in sorted((used - bound) & sys.stdlib_module_names))
    return re.sub(r'\A(?:#.*\n|"""(?s:.*?)"""\n|from __future__.*\n)*', rf"\g<0>{missing}", source)


def is_edit(path: str, before: str, after: str) -> bool:
    """Whether `after` is still the same program, and not the very same text."""
    kept = sum(
        block.size for block in difflib.SequenceMatcher(None, before, after, False).get_matching_blocks()
    )
    if before.strip() == after.strip() or kept < _LEAST_KEPT * len(before):
        return False
    try:
        ast.parse(after if path.endswith(".py") else "")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
