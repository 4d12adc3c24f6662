"""Makes trials on this machine, one at a time, with one model server for them all."""

import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bench.containers import fresh_environment, require_image
from bench.drivers import direct, oracle, peer, tmux
from bench.drivers.recorder import TrialRecorder
from bench.environment import Grade
from bench.plan import AgentResult, Job, TrialPlan
from bench.results import provenance
from bench.results.records import Footprint, Trial, Verdict
from bench.results.redaction import redacted
from bench.runner.footprint import FootprintMeter
from bench.runner.grader_check import solution_passes
from bench.runner.reply_cache import ReplyCache
from bench.tasks.task import SetupFailed, TaskRefused
from harness.models import ModelError, Provider
from harness.models.connect import open_endpoint, provider_for
from sandbox.errors import CodriverError, SandboxError

_MOST_FAILURES = 3

_ERRORS_BY_REASON = {"model_error": "server", "sandbox_error": "sandbox", "cancelled": "harness"}
_ERRORS_BY_CLASS = {
    TaskRefused: "refused",
    SetupFailed: "setup",
    ModelError: "server",
    SandboxError: "sandbox",
}

_Judgement = tuple[Verdict, str | None, str]
"""The verdict, its kind, and the detail."""


@asynccontextmanager
async def open_worker(plan: TrialPlan, *, try_image: bool) -> AsyncIterator["Worker"]:
    """Raises at once if the model or the image is not there."""
    if try_image:
        await require_image(plan.image)
    if plan.model is None:
        yield Worker(plan, None)
        return
    async with open_endpoint(plan.model) as endpoint:
        provider, meter = provider_for(endpoint), FootprintMeter(endpoint)
        info = await provider.info()
        if plan.cache:
            provider = ReplyCache(provider, plan.model.model_dump_json(exclude={"needs_private_url"}))
        elif plan.model.provider in ("local", "ollama"):
            await meter.load(info)
        # A room finds the starter's server by itself.
        own_server = () if plan.model.address() or endpoint.lease else ("--base-url", endpoint.private_url)
        yield Worker(plan, provider, plan.model_flags + own_server, meter)


class Worker:
    def __init__(
        self,
        plan: TrialPlan,
        provider: Provider | None,
        model_flags: tuple[str, ...] = (),
        meter: FootprintMeter | None = None,
    ) -> None:
        """With no provider, it plays the oracle."""
        self._plan = plan
        self._provider = provider
        self._model_flags = model_flags
        self._meter = meter

    async def trial(self, job: Job) -> Trial:
        """Whatever breaks gives a trial with the verdict `error`."""
        task, commit = job.task, provenance.commit()
        recorder = None
        if self._provider:
            recorder = TrialRecorder(self._provider, repeat=job.repeat, temperature=self._plan.temperature)
        try:
            attempt, grade = await self._attempt(job, recorder)
            verdict, kind, detail = await self._judge(job, attempt, grade)
        except Exception as error:
            attempt = AgentResult(
                stopped_by="error", answer="", events=tuple(recorder.events if recorder else ())
            )
            verdict, kind, detail = _describe(error)
        trial = Trial(
            task=task.id,
            digest=task.digest(),
            repeat=job.repeat,
            category=task.category,
            level=task.level,
            source=task.source,
            question=task.question,
            instruction=task.instruction,
            verdict=verdict,
            kind=kind,
            detail=detail,
            claimed=attempt.stopped_by is None,
            answer=attempt.answer,
            steps=attempt.steps,
            usage=attempt.usage,
            timing=None if self._plan.cache else attempt.timing,
            footprint=self._meter.read() if self._meter else Footprint(),
            commit=commit,
            hardware=provenance.hardware(),
            events=attempt.events,
        )
        return redacted(trial, self._plan.secrets)

    async def _attempt(self, job: Job, recorder: TrialRecorder | None) -> tuple[AgentResult, Grade]:
        plan = self._plan
        if job.task.earlier and (plan.driver == "tmux" or plan.peer):
            raise TaskRefused(
                "It takes two turns, which only the direct driver makes. Drop --driver and --peer."
            )
        if plan.driver == "tmux":
            async with tmux.open_room(job.task, plan, self._model_flags) as room:
                attempt = await room.attempt()
                return attempt, await room.task_env.grade(attempt.final_answer)
        async with fresh_environment(job.task, plan.image, plan.network) as (box, task_env):
            if recorder is None:
                attempt = await oracle.attempt(task_env)
            elif plan.peer:
                attempt = await peer.attempt(task_env, plan, plan.peer, recorder)
            else:
                attempt = await direct.attempt(job.task, plan, box, recorder)
            return attempt, await task_env.grade(attempt.final_answer)

    async def _judge(self, job: Job, attempt: AgentResult, grade: Grade) -> _Judgement:
        if grade.passed:
            return "pass", None, ""
        if attempt.stopped_by == "sandbox_error" and grade.doubtful and await self._is_sound(job):
            return "fail", "broke_sandbox", attempt.answer
        if attempt.stopped_by in _ERRORS_BY_REASON:
            return "error", _ERRORS_BY_REASON[attempt.stopped_by], attempt.answer
        if grade.doubtful and not await self._is_sound(job):
            return "error", "grader", grade.output
        return "fail", attempt.stopped_by or "false_claim", grade.output

    async def _is_sound(self, job: Job) -> bool:
        """A sound grader can stumble on what the agent broke. The solution tells whose fault it is."""
        return await solution_passes(job.task, self._plan.image, self._plan.network)


class FailureStreak:
    """Tells when a machine should be given no more trials, since it would turn them all into errors."""

    def __init__(self) -> None:
        self._in_a_row = 0

    def after(self, trial: Trial) -> str | None:
        """Why to stop, if it is time to."""
        self._in_a_row = self._in_a_row + 1 if trial.kind in ("server", "sandbox") else 0
        if self._in_a_row < _MOST_FAILURES:
            return None
        what = "The model's server" if trial.kind == "server" else "The sandbox"
        return f"{what} failed {self._in_a_row} trials in a row. {trial.detail}"


def _describe(error: Exception) -> _Judgement:
    for kind, name in _ERRORS_BY_CLASS.items():
        if isinstance(error, kind):
            return "error", name, str(error)
    if isinstance(error, CodriverError):
        return "error", "harness", str(error)
    return "error", "harness", f"{error!r}\n{''.join(traceback.format_exception(error))}"
