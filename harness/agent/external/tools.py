"""Execute an external agent's call."""

import posixpath
from collections.abc import Awaitable, Callable
from typing import Protocol

from harness.agent.describe import brief
from harness.agent.external import paging
from harness.agent.external.server import Report
from harness.agent.journal.events import CallFinished
from harness.agent.tools import text_files
from harness.agent.tools.builtin import Tools
from harness.calls import Call
from sandbox import Sandbox
from sandbox.container.spec import WORKSPACE, check_name
from sandbox.display import some_of
from sandbox.errors import CodriverError, SandboxError, SandboxGone
from sandbox.lifecycle import snapshots
from sandbox.results import FileChanges
from sandbox.threads import run_in_thread, run_shielded

MOST_SNAPSHOTS = 20
_MOST_TOKENS = 8000
_MOST_PATHS = 30
_LONGEST_PROGRESS = 200


class SnapshotOwner(Protocol):
    """A sandbox, or the room that holds one."""

    async def save(self, name: str, /) -> object: ...
    async def load(self, name: str, /) -> object: ...


class ExternalTools(Tools):
    def __init__(self, box: Sandbox, snapshot_owner: SnapshotOwner, timeout: float) -> None:
        super().__init__(box, timeout=timeout, most_tokens=_MOST_TOKENS, on_output=self._report_latest_line)
        self._snapshot_owner, self._usual_timeout = snapshot_owner, timeout
        self._report: Report = lambda _: None
        self._line = ""
        self._saved: list[str] = []
        self._replaced: list[str] = []
        """Those that hold what a load replaced, which may be other people's work."""

    @property
    def snapshots_made(self) -> list[str]:
        made = {*self._saved, *self._replaced}
        return [name for name in self._snapshots() if name in made] if made else []

    async def execute(self, call: Call, report: Report) -> CallFinished:
        """`report` gets the latest line of a command's output."""
        arguments, self._report = dict(call.arguments), report
        self._timeout, self._line = float(arguments.pop("timeout", self._usual_timeout)), ""
        try:
            match call.name:
                case "try_in_fork":
                    return await self._try_in_fork(call, **arguments)
                case "read_file":
                    observation = await self._read_lines(**arguments)
                case "show_diff":
                    observation = await self._show_diff(**arguments)
                case "save_snapshot":
                    observation = await self._save(call)
                case "load_snapshot":
                    observation = await self._load(call)
                case "list_snapshots":
                    observation = "\n".join(self._snapshots()) or "There are no snapshots."
                case _:
                    result = await self.perform(call.model_copy(update={"arguments": arguments}))
                    return result.model_copy(update={"call": call})
        except SandboxGone:
            raise
        except CodriverError as error:
            return CallFinished(call=call, failed=True, observation=f"Error: {error}", remark=str(error))
        return CallFinished(call=call, failed=False, observation=observation)

    def require_possible(self, call: Call) -> None:
        """For a snapshot tool. Another's snapshot is never replaced, nor another sandbox's loaded."""
        name, own = check_name(call.arguments["name"], "snapshot"), self._snapshots()
        if call.name == "load_snapshot" and name not in own:
            known = f"It has {some_of(own, _MOST_PATHS)}." if own else "Save one with save_snapshot."
            raise SandboxError(f"This sandbox has no snapshot called {name}. {known}")
        if call.name == "load_snapshot" and len({*self._replaced} & {*own}) >= MOST_SNAPSHOTS:
            raise SandboxError(
                f"{MOST_SNAPSHOTS} snapshots hold what your loads replaced. Ask the user to delete some, "
                f"with `codriver sandbox forget {self._box.name} SNAPSHOT`."
            )
        if call.name == "save_snapshot" and name in own and name not in self._saved:
            raise SandboxError(f"The snapshot {name} exists, and you did not save it. Pick another name.")
        if (
            call.name == "save_snapshot"
            and name not in own
            and len({*self._saved} & {*own}) >= MOST_SNAPSHOTS
        ):
            raise SandboxError(f"You have {MOST_SNAPSHOTS} snapshots. Save under one of their names.")

    def _report_latest_line(self, text: str) -> None:
        self._line = (self._line + text)[-4 * _LONGEST_PROGRESS :]
        if latest := self._line.strip().rpartition("\n")[2]:
            self._report(brief(latest, _LONGEST_PROGRESS))

    async def _read_lines(self, path: str, start_line: str = "1", end_line: str | None = None) -> str:
        text, note = text_files.decoded(path, await self._box.read_file(path))
        end = None if end_line is None else int(end_line)
        return paging.file_page(text, int(start_line), end, _MOST_TOKENS) + note

    async def _show_diff(self, path: str = "") -> str:
        inside = posixpath.relpath(posixpath.join(WORKSPACE, path), WORKSPACE)
        if inside.partition("/")[0] == "..":
            raise SandboxError(f"Only {WORKSPACE} is compared, and {brief(path)} is outside it.")
        async with self._box.pending_changes() as changes:
            return await run_in_thread(
                paging.diff_page, changes, "" if inside == "." else inside, _MOST_TOKENS
            )

    async def _try_in_fork(self, call: Call, command: str) -> CallFinished:
        self._last_command = command
        forked = await self._box.fork(command, timeout=self._timeout)
        result = self._observe(call, forked.result)
        return result.model_copy(update={"observation": f"{result.observation}\n{_effects(forked.changes)}"})

    async def _save(self, call: Call) -> str:
        self.require_possible(call)
        name = call.arguments["name"]
        await run_shielded(self._noting_snapshots(self._snapshot_owner.save, name, self._saved))
        return f"Saved {name}."

    async def _load(self, call: Call) -> str:
        self.require_possible(call)
        name = call.arguments["name"]
        # Half a load would leave no terminal.
        new = await run_shielded(self._noting_snapshots(self._snapshot_owner.load, name, self._replaced))
        replaced = "".join(f" What it replaced is saved as {each}." for each in new)
        return f"Loaded {name}. The shell is new, with that snapshot's folder and exports.{replaced}"

    async def _noting_snapshots(
        self, act: Callable[[str], Awaitable[object]], name: str, noted: list[str]
    ) -> list[str]:
        before = self._snapshots()
        await act(name)
        new = [each for each in self._snapshots() if each not in before]
        noted += new
        return new

    def _snapshots(self) -> list[str]:
        return [each.name for each in snapshots.list_snapshots() if each.spec.name == self._box.name]


def _effects(changes: FileChanges) -> str:
    kinds = (("deleted", changes.deleted), ("changed", changes.changed), ("added", changes.added))
    done = "; ".join(f"{verb} {some_of(paths, _MOST_PATHS)}" for verb, paths in kinds if paths)
    return f"[in the fork it {done or 'changed no file'}. The sandbox is as it was]"
