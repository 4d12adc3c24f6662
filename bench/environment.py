"""A task's own scripts in a container: set-up, reference solution and grader. The model sees none of them."""

import re
import shlex
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bench.podman import PodmanResult, podman
from bench.tasks.downloads import wheels_of
from bench.tasks.task import SetupFailed, Task
from sandbox.container.spec import WORKSPACE
from sandbox.errors import SandboxError

SCRIPT_SECONDS = 600
# With a longer variable in the environment, Linux starts no program at all.
_MOST_EXPORTED_BYTES = 131_000
_BASH_ERROR = re.compile(r"^bash: (eval: line \d+: |line \d+: .*: command not found)", re.MULTILINE)

# The script comes on stdin, so that a `pgrep -f` in it does not find the script itself.
_RUNNER = 'IFS= read -rd "" _script; exec </dev/null 2>&1; eval "$_script"'

_WHEELS = "/tmp/.codriver-wheels"
# The system may have one of them too, and pip cannot remove what apt installed.
_INSTALL_WHEELS = f"""
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --quiet --disable-pip-version-check --no-cache-dir \\
    --no-index --no-deps --no-compile --ignore-installed {_WHEELS}/*.whl && rm -r {_WHEELS}
"""


@dataclass(frozen=True)
class Grade:
    passed: bool
    output: str
    doubtful: bool = False
    """The grader gave no clean verdict. It may be broken itself, or the agent may have broken it."""


def export_statements(variables: Mapping[str, str]) -> str:
    """Bash to put before a script. On podman's command line, anyone on the machine could read the values."""
    return "".join(f"export {name}={shlex.quote(value)}; " for name, value in variables.items())


class TaskEnvironment:
    def __init__(self, task: Task, container: str) -> None:
        self.task = task
        self.container = container
        self.folder = WORKSPACE if task.workspace or task.project else "/root"
        self.variables: Mapping[str, str] = {}
        self.entry_command = ""
        """What brings a new terminal to `folder` and `variables`, if it does not start with them."""

    async def set_up(self) -> None:
        if self.task.packages:
            await self._install_packages()
        if self.task.setup:
            await self._run_or_fail(self._with_helpers(self.task.setup))

    async def solve(self) -> PodmanResult:
        return await self._run(self._with_helpers(self.task.solution), SCRIPT_SECONDS)

    async def grade(self, answer: str) -> Grade:
        ended = await self._run(self._grader(answer), self.task.verify_timeout)
        if ended.exit_code == 0:
            return Grade(True, "")
        await self._require_podman(ended)
        broke = ended.exit_code is None or bool(_BASH_ERROR.search(ended.output))
        # Without a solution to try, a script that is not there is taken to be the agent's.
        unrunnable = ended.exit_code in (126, 127) and bool(self.task.solution)
        return Grade(False, ended.describe(), doubtful=broke or unrunnable)

    async def first_accepted(self, answers: Sequence[str]) -> str | None:
        """One exec for them all, since starting it takes longer than most graders do."""
        script = "".join(
            f"printf %s {shlex.quote(self._grader(answer))} | bash -c {shlex.quote(_RUNNER)} >/dev/null"
            f" && echo {number} && exit\n"
            for number, answer in enumerate(answers)
        )
        ended = await self._run(script, self.task.verify_timeout * len(answers))
        await self._require_podman(ended)
        return answers[int(ended.output.split()[-1])] if ended.exit_code == 0 else None

    def _grader(self, answer: str) -> str:
        text = answer.replace("\0", "")
        export = "export " if len(text.encode(errors="replace")) < _MOST_EXPORTED_BYTES else ""
        return f"{export}ANSWER={shlex.quote(text)}; {self._with_helpers(self.task.verify)}"

    def _with_helpers(self, script: str) -> str:
        return f"{self.task.helpers}\n{script}" if self.task.helpers else script

    async def _install_packages(self) -> None:
        with tempfile.TemporaryDirectory() as folder:  # one copy, since each costs a start of podman
            for wheel in wheels_of(self.task):
                shutil.copy(wheel, folder)
            ended = await podman("cp", f"{folder}/.", f"{self.container}:{_WHEELS}")
        if ended.exit_code != 0:
            raise SandboxError(f"The packages could not be copied into the container. {ended.describe()}")
        await self._run_or_fail(_INSTALL_WHEELS, folder="/")

    async def _require_podman(self, *endings: PodmanResult) -> None:
        """A failure of podman's own must not pass for the grader's verdict."""
        for ended in endings:
            code = ended.exit_code or 0
            if code < 0 or (code == 125 and ended.output.startswith("Error: ")):
                raise SandboxError(f"podman could not run the grader. {ended.describe()}")
            if code == 255:
                state = await podman("container", "inspect", "--format={{.State.Running}}", self.container)
                if state.output.strip() != "true":
                    raise SandboxError("The container stopped before it could be graded.")

    async def _run_or_fail(self, script: str, folder: str | None = None, user: str | None = None) -> None:
        ended = await self._run(script, SCRIPT_SECONDS, folder, user)
        if ended.exit_code != 0:
            raise SetupFailed(f"The set-up failed. {ended.describe()}")

    async def _run(
        self, script: str, timeout: float, folder: str | None = None, user: str | None = None
    ) -> PodmanResult:
        flags = ["--interactive", f"--workdir={folder or self.folder}", *([f"--user={user}"] if user else [])]
        bash = ["bash", "--noprofile", "--norc", "-c", _RUNNER]
        script = export_statements(self.variables) + script
        return await podman("exec", *flags, self.container, *bash, stdin=script, timeout=timeout)
