"""The direct driver: calls the loop."""

from bench.drivers.recorder import TrialRecorder
from bench.plan import AgentResult, TrialPlan
from bench.tasks.task import Task
from harness.agent.memory import Memory
from harness.agent.task import run_task
from sandbox import Sandbox
from sandbox.errors import CodriverError, SandboxError


async def attempt(task: Task, plan: TrialPlan, box: Sandbox, recorder: TrialRecorder) -> AgentResult:
    settings, memory = plan.settings_for(task), Memory()
    try:
        if task.earlier:
            unchecked = settings.model_copy(update={"verify": ()})
            await run_task(task.earlier, box, recorder, settings=unchecked, on_event=memory.hear)
        settings = settings.model_copy(update={"earlier": memory.tasks})
        recorder.start_clock()
        outcome = await run_task(
            task.instruction, box, recorder, settings=settings, on_event=recorder.on_event
        )
    except CodriverError as error:
        if isinstance(error, SandboxError) or not recorder.overflowed:
            raise
        return recorder.attempt("context_overflow", str(error))
    attempt = AgentResult.of(outcome, recorder.timing(), recorder.events)
    if recorder.overflowed and attempt.stopped_by == "model_error":
        return attempt.model_copy(update={"stopped_by": "context_overflow"})
    return attempt
