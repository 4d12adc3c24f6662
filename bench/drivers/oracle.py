"""`--model oracle`: a task's reference solution takes the agent's place."""

import time

from bench.environment import TaskEnvironment
from bench.plan import AgentResult
from bench.results.records import Timing
from bench.tasks.task import TaskRefused
from harness.agent.journal.events import CallFinished
from harness.calls import Call


async def attempt(task_env: TaskEnvironment) -> AgentResult:
    if not task_env.task.solution:
        raise TaskRefused("It has no solution for the oracle to play. Give it one.")
    began = time.monotonic()
    ended = await task_env.solve()
    call = Call(name="run_shell", arguments={"command": task_env.task.solution}, layer="oracle")
    event = CallFinished(
        call=call, failed=ended.exit_code != 0, observation="", output=ended.output, exit_code=ended.exit_code
    )
    return AgentResult(
        stopped_by="time_budget" if ended.exit_code is None else None,
        answer=ended.output.strip(),
        steps=1,
        timing=Timing(total=time.monotonic() - began),
        events=(event.model_dump(mode="json"),),
    )
