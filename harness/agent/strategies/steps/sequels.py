"""Objections that take another look in a fork, once the command has run there."""

import re
import shlex
from collections.abc import Iterator, Sequence

from harness.agent.strategies.steps import mending
from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.rehearsal import Trial, after
from sandbox import Sandbox

_EXCEPTION = r"\b(?:except|but|not|without|leav\w+|other than|apart from|delet\w+|message)\b|n't\b|!"


async def object_to_sequel(box: Sandbox, brief: Brief, trial: Trial, checks: Sequence[str]) -> str | None:
    """Git must be as the step asks, a new script must work, and the checks must pass."""
    for objection, telltale in _git_faults(brief, trial):
        if (await after(box, brief.scene, trial.command, brief.placed(telltale))).output:
            return objection
    if brief.script and (problem := await mending.try_script(box, brief, trial.command)):
        return f"{brief.script}: {problem}"
    for check in checks:
        if (await after(box, brief.scene, trial.command, check)).result.exit_code != 0:
            return f"`{check}` would fail"
    return None


def _git_faults(brief: Brief, trial: Trial) -> Iterator[tuple[str, str]]:
    """Each with a command that prints something if the fault is there."""
    if trial.moved_refs and brief.says("conflict|merg|rebas"):
        yield "it commits conflict markers", "git grep -lI '^<<<<<<< ' HEAD"
    clause = re.sub(r'"[^"]*"', "", brief.step.clause)
    if brief.base != brief.scene.repository or re.search(_EXCEPTION, clause.partition(", but")[0]):
        return
    for path in brief.scene.named:
        name = brief.scene.shown(path, brief.base)
        if name == path or name in (".", ".gitignore") or name not in clause:
            continue
        if brief.step.verb == "commit":
            yield f"it leaves {name} uncommitted", f"git status -s -- {shlex.quote(name)}"
        if re.search(rf"(?i)\bignore (?:the )?'?{re.escape(name)}(?![\w/]|\.\w)", clause):
            yield (
                f"git does not ignore {name}",
                f"git check-ignore -q --no-index {shlex.quote(name)} || echo no",
            )
