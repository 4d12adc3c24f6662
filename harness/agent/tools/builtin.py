"""Carry out a call in the sandbox, and put what happened into words for the model."""

from collections.abc import Callable

from harness.agent.describe import count, head_and_tail
from harness.agent.journal.events import CallFinished
from harness.agent.tools import text_files
from harness.agent.tools.exit_codes import answered_no
from harness.calls import Call
from harness.models.requests.tokens import estimate_text
from sandbox import Sandbox
from sandbox.capabilities import explain_refusal
from sandbox.errors import FileError, InputRefused, SandboxError, SandboxGone
from sandbox.network.messages import explain_no_route, for_model
from sandbox.results import CommandResult

_STOPPED_BY = {
    "interrupt": "was interrupted",
    "kill": "had to be killed",
    "new_shell": "had to be killed along with its shell",
}
_TROUBLES = {
    "memory": "It ran into the sandbox's memory limit.",
    "processes": "It ran into the sandbox's limit on processes.",
    "disk": "It was stopped at the sandbox's disk limit. Delete what it wrote.",
}


class Tools:
    def __init__(
        self, box: Sandbox, *, timeout: float, most_tokens: int, on_output: Callable[[str], None] | None
    ) -> None:
        self._box = box
        self._timeout = timeout
        self._most_tokens = most_tokens
        self._on_output = on_output
        self._last_command = ""
        self._connections = box.connections()

    async def perform(self, call: Call) -> CallFinished:
        try:
            match call.name:
                case "run_shell":
                    return self._observe(call, await self._run_shell(**call.arguments))
                case "send_input":
                    return self._observe(call, await self._send_input(**call.arguments))
                case "read_file":
                    observation = await self._read_file(**call.arguments)
                case "write_file":
                    observation = await self._write_file(**call.arguments)
                case _:
                    observation = await self._edit_file(**call.arguments)
        except (FileError, InputRefused, _Refused) as error:
            return CallFinished(
                call=call,
                failed=True,
                observation=f"Error: {error}",
                waiting_for_input=isinstance(error, InputRefused),
                remark=str(error),
            )
        return CallFinished(call=call, failed=False, observation=observation)

    async def late_end(self) -> CallFinished | None:
        """The end of a program that was left waiting, if a person answered it or it gave up."""
        if self._box.terminal.waiting_for_input:
            return None
        try:
            result = await self._box.send_input(
                "", timeout=self._timeout
            )  # with nobody waiting, types nothing
        except SandboxError:
            return None  # it ended with an earlier shell
        return self._observe(Call(name="send_input", arguments={"text": ""}, id="late-end"), result)

    async def _run_shell(self, command: str) -> CommandResult:
        if "\0" in command:
            raise _Refused("A command cannot hold a NUL character. Write it as \\0 for printf.")
        self._last_command = command
        return await self._box.run(
            command, timeout=self._timeout, detect_input=True, on_output=self._on_output
        )

    async def _send_input(self, text: str) -> CommandResult:
        if not self._box.terminal.waiting_for_input:
            raise _Refused(
                "No program is waiting for input any more. Use run_shell, and pipe any answers in."
            )
        return await self._box.send_input(text, timeout=self._timeout, on_output=self._on_output)

    async def _read_file(self, path: str) -> str:
        text = text_files.shown(path, await self._box.read_file(path))
        if (shown := self._bounded(text)) == text:
            return text or "[the file is empty]"
        lines = count(len(text.splitlines()), "line")
        return f"{shown}\n[{lines} in all; `sed -n` shows any part]"

    async def _write_file(self, path: str, content: str) -> str:
        try:
            before = await self._box.read_file(path)
        except FileError:
            before = b""  # it is new, or the write will say what is wrong
        written = text_files.rewritten(path, before, content)
        await self._box.write_file(path, written)
        wrote = f"Wrote {count(len(written), 'byte')} to {path}."
        if written == content.encode():
            return wrote
        return f"{wrote} It keeps its encoding and line ends. For plain UTF-8 with LF, remove it first."

    async def _edit_file(self, path: str, old: str, new: str) -> str:
        await self._box.write_file(path, text_files.edited(path, await self._box.read_file(path), old, new))
        return f"Edited {path}."

    def _observe(self, call: Call, result: CommandResult) -> CallFinished:
        if result.trouble == "container_gone":
            raise SandboxGone("The container has stopped or was removed. Start the task again.")
        remark = self._remark(result)
        said_no = answered_no(self._last_command, result)
        ending = "" if result.exit_code is None else f"[exit code {result.exit_code}]"
        parts = (
            self._bounded(result.output.rstrip("\n")),
            ending,
            remark,
            for_model(self._connections.read()),
        )
        return CallFinished(
            call=call,
            failed=result.timed_out or not (result.exit_code == 0 or result.waiting_for_input or said_no),
            observation="\n".join(part for part in parts if part),
            output=result.output,
            exit_code=result.exit_code,
            waiting_for_input=result.waiting_for_input,
            remark=remark,
        )

    def _bounded(self, text: str) -> str:
        limit = 4 * self._most_tokens
        while estimate_text(shown := head_and_tail(text, limit)) > self._most_tokens and limit > 100:
            limit = limit * 3 // 4
        return shown

    def _remark(self, result: CommandResult) -> str:
        remarks = []
        if result.waiting_for_input:
            remarks.append("It is waiting for input. Answer with send_input; run_shell would interrupt it.")
        if result.timed_out:
            how = _STOPPED_BY[result.stopped_by or "interrupt"]
            remarks.append(
                f"It timed out after {self._timeout:g} s and {how}. Put long jobs in the background."
            )
        if result.trouble:
            remarks.append(_TROUBLES[result.trouble])
        if refusal := explain_refusal(result.output, self._box.capabilities):
            remarks.append(refusal)
        if result.exit_code and not self._box.network:
            remarks.append(explain_no_route(result.output, has_proxy=self._box.reaches_hosts))
        if result.shell_replaced:
            remarks.append("The shell ended. A new one has the same folder and exports.")
        return " ".join(filter(None, remarks))


class _Refused(Exception):
    """The call cannot be carried out. The message is for the model."""
