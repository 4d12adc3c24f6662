"""Proves that a task's grader passes the reference solution, and nothing that takes no work."""

import asyncio
from collections.abc import Callable, Sequence

from bench.containers import bare_environment
from bench.environment import TaskEnvironment
from bench.runner.progress import progress_bar
from bench.tasks.task import SetupFailed, Task, TaskRefused
from sandbox.errors import SandboxError
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService

STOCK_SUMMARIES = (
    # What codriver itself says for a run that gave no answer.
    "It printed nothing.",
    "The model says that it is done.",
    # What models say.
    "Done.",
    "Ran 1 command without an error.",
    "Ran 2 commands without an error.",
    "Ran 3 commands without an error.",
    "I have completed the task successfully.",
)


async def check_tasks(
    tasks: Sequence[Task], *, image: str | None, network: bool, jobs: int
) -> dict[str, str]:
    """What is wrong with each unsound task. Raises SandboxError if no container can start at all."""
    waiting = iter(tasks)
    problems = {}

    async def work(advance: Callable[[str, str], None]) -> None:
        with PodmanService(PodmanHost.find()) as service:
            for task in waiting:
                problems[task.id] = await _problem(task, image, network, service)
                advance("", "")

    try:
        with progress_bar(len(tasks)) as advance:
            async with asyncio.TaskGroup() as group:
                for _ in range(jobs):
                    group.create_task(work(advance))
    except* SandboxError as errors:
        raise errors.exceptions[0] from None
    return {task.id: problem for task in tasks if (problem := problems[task.id])}


async def solution_passes(task: Task, image: str | None, network: bool) -> bool:
    if not task.solution:
        return False
    with PodmanService(PodmanHost.find()) as service:
        async with bare_environment(task, image, network, service) as task_env:
            return await _problem_after(task_env) is None


async def _problem(task: Task, image: str | None, network: bool, service: PodmanService) -> str | None:
    try:
        async with bare_environment(task, image, network, service) as task_env:
            try:
                problem = await _problem_before(task_env) or await _problem_after(task_env)
                # A question may also ask for a change, which no answer could pass without.
                return problem or (await _idle_answer(task_env) if task.question else None)
            except SandboxError as error:
                return str(error)
    except (SetupFailed, TaskRefused) as error:
        return str(error)


async def _problem_before(task_env: TaskEnvironment) -> str | None:
    if (await task_env.grade("")).passed:
        return "verify passes before anything is done."
    # A verify may read the answer although its task is not marked as a question.
    return (
        await _idle_answer(task_env) if task_env.task.question or "ANSWER" in task_env.task.verify else None
    )


async def _idle_answer(task_env: TaskEnvironment) -> str | None:
    accepted = await task_env.first_accepted([task_env.task.instruction, *STOCK_SUMMARIES])
    if accepted == task_env.task.instruction:
        return "verify takes the question itself as the answer. Have it ask for what only the work can show."
    if accepted:
        return f'verify takes a stock summary as the answer. Have it refuse "{accepted}"'
    return None


async def _problem_after(task_env: TaskEnvironment) -> str | None:
    if not task_env.task.solution:
        return "There is no solution, so nothing shows that verify can pass."
    solved = await task_env.solve()
    grade = await task_env.grade(solved.output.strip())
    if grade.passed:
        return None
    return f"verify fails after the solution. {grade.output}\nThe solution: {solved.describe()}"
