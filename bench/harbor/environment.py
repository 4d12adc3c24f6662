"""A Harbor task's container: its start-up, its solution and its tests."""

import asyncio
import json
import shlex
import time
from pathlib import Path

from bench.environment import SCRIPT_SECONDS, Grade, TaskEnvironment, export_statements
from bench.harbor.image import config_of, require_root
from bench.podman import PodmanResult, podman
from bench.tasks.task import HarborFolder, Healthcheck, SetupFailed, Task
from sandbox.errors import SandboxError

_REWARDS = "/logs/verifier/reward.json /logs/verifier/reward.txt"
_LOGS = "/logs/agent /logs/verifier /logs/artifacts"
_ENTRY = "/logs/.enter"

# Harbor gives the entrypoint this command. One that never gets to it, such as a supervisor, has 10 s.
_START_ENTRYPOINT = """
up=/logs/agent/.up log=/logs/agent/entrypoint.log
{entrypoint} sh -c ": > $up; exec sleep infinity" >$log 2>&1 &
for _ in {{1..100}}; do
    rm $up 2>/dev/null && exit
    kill -0 $! 2>/dev/null || {{ echo "The image's ENTRYPOINT ended."; cat $log; exit 1; }}
    sleep 0.1
done
"""


class HarborEnvironment(TaskEnvironment):
    def __init__(self, task: Task, harbor: HarborFolder, container: str) -> None:
        super().__init__(task, container)
        self.variables = harbor.variables
        self.entry_command = f". {_ENTRY}"
        self._harbor = harbor
        self._verifier_user = harbor.verifier_user

    async def set_up(self) -> None:
        harbor, image = self._harbor, await config_of(self.container)
        if harbor.agent_user is None:
            require_root(image.user, "The image's USER")
        self._verifier_user = harbor.verifier_user or image.user
        self.folder = harbor.workdir or image.workdir or "/"
        # In a file, since a value may be too long to type, and what is typed into a room is recorded.
        entry = f"cd {shlex.quote(self.folder)}; rm {_ENTRY}; {export_statements(self.variables)}"
        script = f"mkdir -p {_LOGS} {shlex.quote(self.folder)} && chmod 777 {_LOGS}"
        await self._run_or_fail(f"{script} && printf %s {shlex.quote(entry)} > {_ENTRY}", folder="/")
        if image.entrypoint:
            script = _START_ENTRYPOINT.format(entrypoint=shlex.join(image.entrypoint))
            await self._run_or_fail(script, folder=image.workdir or "/", user=image.user)
        environment = Path(harbor.path) / "environment"
        if environment.is_dir() and not (environment / "Dockerfile").exists():
            await self._copy_in("environment", self.folder)
        if harbor.healthcheck:
            await self._wait_until_healthy(harbor.healthcheck, image.user)

    async def solve(self) -> PodmanResult:
        await self._copy_in("solution", "/solution")
        variables = {"DEBIAN_FRONTEND": "noninteractive"} | self._harbor.solution_variables
        script = f"chmod +x {self.task.solution}; {export_statements(variables)}{self.task.solution}"
        return await self._run(script, self._harbor.agent_seconds or SCRIPT_SECONDS)

    async def grade(self, answer: str) -> Grade:
        await self._copy_in("tests", "/tests")
        script = f"rm -rf {_REWARDS}; mkdir -pm 777 /logs/verifier; chmod -R a+rX /tests"
        await self._run(f"{script}; chmod a+x {self.task.verify}", 60, folder="/")
        script = export_statements(self._harbor.verifier_variables) + self.task.verify
        ended = await self._run(script, self.task.verify_timeout, user=self._verifier_user)
        reward = await self._run(f"for f in {_REWARDS}; do [ -f $f ] && exec cat $f; done", 60, folder="/")
        passed = full_reward(reward.output)
        if passed is None:
            await self._require_podman(ended, reward)
            return Grade(
                False, f"The tests left no reward in /logs/verifier. {ended.describe()}", doubtful=True
            )
        return Grade(passed, "" if passed else f"Reward {reward.output.strip()}. {ended.describe()}")

    async def _wait_until_healthy(self, check: Healthcheck, user: str) -> None:
        grace_ends, failures = time.monotonic() + check.start_period_sec, 0
        while True:
            in_grace = time.monotonic() < grace_ends
            ended = await self._run(check.command, check.timeout_sec, user=user)
            if ended.exit_code == 0:
                return
            failures += not in_grace
            if not in_grace and failures >= check.retries:
                raise SetupFailed(f"The health check failed. {ended.describe()}")
            await asyncio.sleep(check.start_interval_sec if in_grace else check.interval_sec)

    async def _copy_in(self, part: str, target: str) -> None:
        ended = await podman("cp", f"{self._harbor.path}/{part}/.", f"{self.container}:{target}")
        if ended.exit_code != 0:
            raise SandboxError(f"{part}/ could not be copied into the container. {ended.describe()}")


def full_reward(text: str) -> bool | None:
    """Whether a reward file, a number or an object of numbers, gives full marks. None if it is neither."""
    try:
        reward = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(reward, dict):
        scores = [reward["reward"]] if "reward" in reward else list(reward.values())
    else:
        scores = [reward]
    if not scores or not all(isinstance(score, int | float) for score in scores):
        return None
    return all(score >= 1 for score in scores)
