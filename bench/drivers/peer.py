"""Runs mini-swe-agent on a task, in a process and an environment of its own.

Its prompts, parser, loop and way of running commands are its own. Its requests come back here over a pipe,
so that it gets the same model, server and token counts as codriver, and needs no key and no network.
"""

import asyncio
import json
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from bench.drivers.recorder import TrialRecorder
from bench.environment import TaskEnvironment
from bench.plan import AgentResult, Peer, TrialPlan
from harness.agent.journal import events as ev
from harness.calls import Call, Fault
from harness.models import Message, ModelError, Request, Turn
from harness.models.settings import keyless_environment
from sandbox.errors import CodriverError

_SCRIPT = Path(__file__).with_name("peer_process.py")
_ENDINGS = {"Submitted": None, "LimitsExceeded": "step_budget", "RepeatedFormatError": "format_errors"}


def find_peer(environment: Path, reply_tokens: int) -> Peer:
    python = environment.absolute() / "bin" / "python"
    ask = "from importlib.metadata import version; print(version('mini-swe-agent'))"
    try:
        version = subprocess.check_output([python, "-I", "-c", ask], text=True, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        hint = f"python3 -m venv {environment} && {environment}/bin/pip install mini-swe-agent==2.4.6"
        raise CodriverError(f"mini-swe-agent is not installed in {environment}. Run: {hint}") from None
    return Peer(python=python, version=version.strip(), reply_tokens=reply_tokens)


async def attempt(
    task_env: TaskEnvironment, plan: TrialPlan, peer: Peer, recorder: TrialRecorder
) -> AgentResult:
    settings = plan.settings_for(task_env.task)
    job = {"task": task_env.task.instruction, "container": task_env.container, "folder": task_env.folder}
    key = plan.model and plan.model.key_env
    environment = {name: value for name, value in keyless_environment().items() if name != key}
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as log:
        quiet = {"MSWEA_GLOBAL_CONFIG_DIR": home, "MSWEA_SILENT_STARTUP": "1", "LITELLM_MODE": "PRODUCTION"}
        process = await asyncio.create_subprocess_exec(
            *(peer.python, "-I", _SCRIPT),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            env=environment | quiet | {"LITELLM_LOCAL_MODEL_COST_MAP": "True"},
            limit=2**26,
            start_new_session=True,
        )
        talk = _Conversation(process, recorder, peer.reply_tokens, settings.max_tokens)
        try:
            await talk.receive()  # its imports take seconds, which are not the task's
            recorder.start_clock()
            talk.send(job | {"steps": settings.max_steps, "variables": dict(task_env.variables)})
            async with asyncio.timeout(settings.timeout):
                stopped_by, answer = await talk.serve()
            return recorder.attempt(stopped_by, answer, talk.steps)
        except TimeoutError:
            return recorder.attempt("time_budget", "", talk.steps)
        except ModelError as error:
            stopped_by = "context_overflow" if recorder.overflowed else "model_error"
            return recorder.attempt(stopped_by, str(error), talk.steps)
        except EOFError:
            log.seek(0)
            stderr_lines = log.read().decode(errors="replace").strip().splitlines() or ["no message"]
            raise CodriverError(f"mini-swe-agent crashed: {stderr_lines[-1]}") from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


class _Conversation:
    def __init__(
        self,
        process: asyncio.subprocess.Process,
        recorder: TrialRecorder,
        reply_tokens: int,
        max_tokens: int | None,
    ) -> None:
        self.steps = 0
        self._process = process
        self._recorder = recorder
        self._reply_tokens = reply_tokens
        self._max_tokens = max_tokens

    def send(self, message: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps(message).encode() + b"\n")

    async def receive(self) -> Any:
        assert self._process.stdout
        if not (line := await self._process.stdout.readline()):
            raise EOFError
        return json.loads(line)

    async def serve(self) -> tuple[str | None, str]:
        """Why it stopped, and its answer: what it submitted, or else its last words."""
        said = ""
        while True:
            match await self.receive():
                case {"ask": messages}:
                    usage = self._recorder.usage
                    if self._max_tokens and usage.prompt_tokens + usage.completion_tokens >= self._max_tokens:
                        return "token_budget", ""
                    said = await self._ask(messages)
                case {"rejected": problem}:
                    fault = Fault(kind="broken_envelope", problem=problem, raw="")
                    self._recorder.on_event(ev.Proposed(turn=Turn(), faults=(fault,)))
                case {"ran": command, "exit_code": code, "output": output}:
                    call = Call(name="run_shell", arguments={"command": command}, layer="peer")
                    self._recorder.on_event(
                        ev.CallFinished(
                            call=call, failed=code != 0, observation="", output=output, exit_code=code
                        )
                    )
                case {"ended": ending, "submission": submission}:
                    stopped_by = _ENDINGS.get(ending, ending)
                    return stopped_by, "" if stopped_by else submission.strip() or said

    async def _ask(self, messages: list[dict[str, str]]) -> str:
        self.steps += 1
        history = tuple(Message.model_validate(message) for message in messages)
        turn = await self._recorder.complete(Request(messages=history, max_tokens=self._reply_tokens))
        self._recorder.on_event(ev.Proposed(turn=turn))
        self.send({"text": turn.text, "finish": "length" if turn.finish == "length" else "stop"})
        return turn.text
