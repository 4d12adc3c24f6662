"""The damage guard for a leading model: a command is tried in a fork before it may run."""

import asyncio
import posixpath
from dataclasses import dataclass

from harness.agent.effects import Damage, find_damage, list_damage, rehearse
from harness.agent.effects.paths import folders_above, is_within, mentions_path
from harness.agent.effects.read_only import only_reads
from harness.agent.journal.events import CallDropped, CallFinished
from harness.agent.journal.history import History
from harness.agent.run import Run
from harness.calls import Call
from harness.shell_syntax import simple_commands
from sandbox.errors import SandboxError
from sandbox.results import FileChanges

_SECONDS = 5
_CONFIRMING = (
    "If that is really meant, send the very same call again to confirm it. If not, do it another way"
)
_PACKAGE_MANAGERS = {"apt", "apt-get", "dpkg", "pip", "pip3", "uv", "npm", "yarn", "pnpm"}
_SURE_WHEN_CUT_SHORT = ("deleted", "name_clash")


@dataclass(frozen=True)
class Forecast:
    """What a call would do, as far as a fork can tell."""

    preview: FileChanges | None = None
    damage: tuple[Damage, ...] = ()
    made: frozenset[str] = frozenset()
    """The new files that hold nothing which was taken from elsewhere."""


async def forecast(run: Run, call: Call) -> Forecast:
    if call.name != "run_shell" or "\0" in call.arguments["command"]:
        return Forecast()
    try:
        tried = await rehearse(run.box, call.arguments["command"], timeout=_SECONDS)
    except SandboxError:
        return Forecast()  # if the container itself is gone, the call will say so
    damage: tuple[Damage, ...] = ()
    if "guard" not in run.history.settings.without:
        damage = await asyncio.to_thread(find_damage, tried.effects, run.history.task)
    if tried.timed_out or (run.box.reaches_hosts and tried.missed_network):  # a file may be only half written
        return Forecast(damage=tuple(each for each in damage if each.kind in _SURE_WHEN_CUT_SHORT))
    # A fork has no functions, plain variables or input, so a quiet failure there tells nothing.
    preview = tried.changes if tried.exit_code == 0 or tried.changes else None
    return Forecast(preview, damage, frozenset(tried.effects.made))


async def reason_to_block(run: Run, call: Call) -> str | None:
    """For a call that nobody is asked about."""
    history = run.history
    if call.name == "write_file":
        run.own_files.add(posixpath.normpath(posixpath.join(history.shell.cwd, call.arguments["path"])))
    if call.name != "run_shell" or call.layer == "steps" or "guard" in history.settings.without:
        return None
    if only_reads(call.arguments["command"]) or _is_confirmation(history, call):
        return None
    seen = await forecast(run, call)
    intent = _Intent(call.arguments["command"], history.task, run.box.start_dir, run.own_files)
    if unmeant := [damage for damage in seen.damage if not intent.covers(damage)]:
        return f"{'; '.join(list_damage(unmeant))}. {_CONFIRMING}"
    run.own_files |= seen.made
    return None


def was_blocked(answer: CallFinished | CallDropped) -> bool:
    return isinstance(answer, CallDropped) and answer.why.endswith(_CONFIRMING)


def _is_confirmation(history: History, call: Call) -> bool:
    """Whether the same call was held, and has not run since."""
    answers = (answer for exchange in history.exchanges for answer in exchange.answers.values())
    same = [
        answer
        for answer in answers
        if answer.call.same_as(call) and (isinstance(answer, CallFinished) or was_blocked(answer))
    ]
    return bool(same) and was_blocked(same[-1])


class _Intent:
    """What a call and its task show to be deliberate, by the names that they mention."""

    def __init__(self, command: str, task: str, start_dir: str, own_files: set[str]) -> None:
        self._task, self._start_dir, self._own_files = task, start_dir, own_files
        commands = simple_commands(command) or ()
        self._text = "\n".join(
            [command, *(word for each in commands for word in (*each.words, *each.writes))]
        )
        self._runs_a_package_manager = any(
            _PACKAGE_MANAGERS.intersection(each.words[:3]) for each in commands
        )
        # To work in a folder is not to aim at it.
        self._targets = "\n".join(
            word
            for each in commands
            for previous, word in zip(each.words, each.words[1:], strict=False)
            if each.program not in ("cd", "pushd") and previous != "-C"
        )

    def covers(self, damage: Damage) -> bool:
        if not damage.may_be_meant:
            return False
        if damage.kind == "packages" and self._runs_a_package_manager:
            return True
        if damage.path in self._own_files or mentions_path(self._text, damage.path):
            return True
        return any(
            mentions_path(self._targets, folder) and mentions_path(self._task, folder)
            for folder in folders_above(damage.path)
            if not is_within(self._start_dir, folder)
        )
