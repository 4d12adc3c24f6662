"""Plays a lab as a student would, to prove each goal unmet at the start and met by its solution."""

import asyncio
import re
import secrets
import shlex
import time
from collections.abc import Callable
from dataclasses import dataclass

from harness.lab.definition import LabDefinition
from harness.lab.student.goal_checks import GoalResult
from harness.lab.student.machine import StudentMachine
from harness.project.ctf_flags import is_in, new_secret
from harness.project.file import ProjectFile, load
from harness.project.private_files import PRIVATE
from harness.project.schema import Goal
from sandbox import CommandResult

SOLUTION_SECONDS = 120
_SETTLE_SECONDS = 2  # for a solution that starts something in the background
_SHORTEST_ANSWER = 24
_LEAVES_ROOT_OR_WORKSPACE = re.compile(r"\b(runuser|setpriv|su) |^cd /(?!workspace|home)")


@dataclass(frozen=True)
class LabProblem:
    key: str
    """The goal's key whose line is to blame."""
    words: str
    output: str = ""


def file_with_goals(definition: LabDefinition) -> ProjectFile:
    """For the lines that problems point at."""
    file = load(definition.folder)
    assert file
    if not definition.goals:
        raise file.error([], "it has no `goals`, so there is nothing to prove. Add one")
    return file


async def validate_lab(
    definition: LabDefinition,
    on_goal: Callable[[int, LabProblem | None], None],
    on_warning: Callable[[str], None],
) -> None:
    """All solutions run in one terminal, in order, so a goal may build on those before it."""
    async with StudentMachine.open(definition, f"check-{secrets.token_hex(4)}", new_secret()) as machine:
        machine.box.discard()
        warnings = (
            *machine.warnings,
            *_privilege_warnings(definition),
            *await _readable_answers(definition, machine),
        )
        for warning in warnings:
            on_warning(warning)
        free = await machine.which_met(range(len(definition.goals)))
        for index, goal in enumerate(definition.goals):
            if index in free:
                on_goal(
                    index, LabProblem("check", "it passes before the student has done anything. Ask for more")
                )
                continue
            if await machine.met(index):
                on_warning(f"The solutions before {goal.title!r} meet it too, so its own is not proved.")
            on_goal(index, await _solve(machine, index, goal))


async def _solve(machine: StudentMachine, index: int, goal: Goal) -> LabProblem | None:
    if goal.solution is None:
        return LabProblem("title", "this goal has no `solution`. Add the commands that meet it")
    played = await machine.box.run(goal.solution, timeout=SOLUTION_SECONDS, detect_input=True)
    if played.waiting_for_input:
        await machine.box.terminal.interrupt()
    if goal.flag:
        if is_in(machine.flags[index], played.output):
            return None
        return LabProblem(
            "solution", f"it {_ending(played)} and did not print the flag, as it must", played.output
        )
    if (finding := await _settled(machine, goal)).is_met:
        return None
    words = f"it {_ending(played)}, and the check still fails. {_advice(machine, goal)}"
    return LabProblem("solution", words, played.output + finding.output)


async def _settled(machine: StudentMachine, goal: Goal) -> GoalResult:
    deadline = time.monotonic() + _SETTLE_SECONDS
    while not (finding := await machine.checks.run(goal)).is_met and time.monotonic() < deadline:
        await asyncio.sleep(0.2)
    return finding


def _ending(played: CommandResult) -> str:
    if played.waiting_for_input:
        return "waited for input"
    if played.timed_out:
        return f"was stopped after {SOLUTION_SECONDS} s"
    return f"ended with exit code {played.exit_code}"


def _advice(machine: StudentMachine, goal: Goal) -> str:
    account, check = machine.box.account, goal.check or ""
    if account and not account.is_root and ("~/" in check or "$HOME" in check):
        return f"A check runs as root, so write {account.home} for the student's home"
    if machine.checks.use_forks and not goal.target:
        return "Fix one of them. As the student can be root, the check sees only a copy of their files"
    return "Fix one of them"


def _privilege_warnings(definition: LabDefinition) -> list[str]:
    project = definition.project
    if project.user in (None, "root"):
        return []
    services = (name for name, line in project.services.items() if not _LEAVES_ROOT_OR_WORKSPACE.search(line))
    paths = {name: value for name, value in project.env.items() if name.endswith("PATH")}
    variables = (name for name, value in paths.items() if re.search(r"(^|:)(/workspace|/home|[.~])", value))
    return [
        *(
            f"The service {name} runs as root in /workspace, whose files a student can change. "
            f"Start it with `runuser -u {project.user} --`, or move it to a target."
            for name in services
        ),
        *(
            f"{name} names a folder of the student's, and root's programs get it too. "
            f"Have set-up export it in /home/{project.user}/.bashrc."
            for name in variables
        ),
    ]


async def _readable_answers(definition: LabDefinition, machine: StudentMachine) -> list[str]:
    """Copies of the project file under other names, and answer sheets."""
    texts = (text for goal in definition.goals for text in (goal.check, goal.solution) if text)
    lines = (max(map(str.strip, text.splitlines()), key=len) for text in texts)
    if not (patterns := [f"--regexp={line}" for line in lines if len(line) >= _SHORTEST_ANSWER]):
        return []
    found = await machine.box.check(f"grep -rlsF {shlex.join(patterns)} /workspace ~")
    return [
        f"Students can read {path}, which holds a check or a solution. Move it into {PRIVATE}/."
        for path in found.output.splitlines()
    ]
