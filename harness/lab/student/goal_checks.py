"""Runs a goal's check where the student can neither see it nor tamper with it.

Under a plain user, that is a shell of root's that stays in the machine, and whose processes /proc hides.
Root can be kept from nothing in their own machine, so under a user who can be root it is a fork.
"""

import base64
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass

from harness.lab.definition import LabDefinition
from harness.project.schema import Goal
from sandbox import Sandbox, SandboxError

CHECK_SECONDS = 10.0
_PREAMBLE = """
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root PYTHONSAFEPATH=1
as_student() {{
    HOME={home} USER={user} setpriv --reuid={user} --regid="$(id -g {user})" --init-groups -- "$@"
}}
export -f as_student
cd /workspace || exit
"""
# Only root can write to /dev, so the student cannot fill it. The outer folder is what keeps them out.
_UNPACK = """
CHECKS=$(mktemp -d /dev/checks.XXXXXX)/files && mkdir "$CHECKS" && export CHECKS || exit
trap 'rm -rf "${{CHECKS%/files}}"' EXIT
printf %s {archive} | base64 -d | tar -xC "$CHECKS" --no-same-owner || exit
"""
# Through a link to /proc/self/cmdline, `grep WORD FILE` finds its own argument. One to a key fools `cmp`.
_REFUSE_LINKS = """
for file in {paths}; do
    [[ -f $file ]] && real=$(realpath -- "$file") && [[ $real != "$(realpath -s -- "$file")" ]] || continue
    if [[ $real == /proc/* ]] || as_student test ! -r "$real"; then
        echo "$file is a link to $real, which no answer may be."
        exit 1
    fi
done
"""


@dataclass(frozen=True)
class GoalResult:
    is_met: bool
    output: str = ""
    """For the lab's author, and never for a student."""


class GoalChecker:
    def __init__(self, box: Sandbox, definition: LabDefinition, *, use_forks: bool) -> None:
        self._box, self._definition = box, definition
        self.use_forks = use_forks

    @classmethod
    async def of(cls, box: Sandbox, definition: LabDefinition) -> "GoalChecker":
        is_root = box.account is None or box.account.can_be_root
        # podman may drop the option that hides root's processes, and a user in root's group is exempt.
        sees_root = is_root or (await box.terminal.helper("[[ -e /proc/1 ]]", timeout=60))[0] == 0
        return cls(box, definition, use_forks=sees_root)

    async def run(self, goal: Goal) -> GoalResult:
        script, late = self._script(goal), f"It was stopped after {CHECK_SECONDS:g} s."
        try:
            if self.use_forks and not goal.target:
                result = (await self._box.fork_as_root(script, timeout=CHECK_SECONDS)).result
                return GoalResult(result.exit_code == 0, late if result.timed_out else result.output)
            status, output = await self._box.run_as_root(script, target=goal.target, timeout=CHECK_SECONDS)
        except SandboxError as error:
            return GoalResult(False, str(error))
        return GoalResult(status == 0, output.decode(errors="replace"))

    async def which_met(self, goals: Mapping[int, Goal]) -> set[int]:
        forked = {index: goal for index, goal in goals.items() if self.use_forks and not goal.target}
        met = await self._in_one_fork(forked) if forked else set()
        return met | {i for i, goal in goals.items() if i not in forked and (await self.run(goal)).is_met}

    async def _in_one_fork(self, goals: Mapping[int, Goal]) -> set[int]:
        """Side by side, so that one that hangs hides no other's answer."""
        jobs = (
            f"{{ (eval {shlex.quote(self._script(goal))}) &>/dev/null && echo {index}; }} &"
            for index, goal in goals.items()
        )
        try:
            forked = await self._box.fork_as_root(f"{' '.join(jobs)} wait", timeout=CHECK_SECONDS)
        except SandboxError:
            return set()
        return {index for index in goals if str(index) in forked.result.output.split()}

    def _script(self, goal: Goal) -> str:
        assert goal.check
        account = self._box.account
        script = _PREAMBLE.format(
            user=account.name if account else "root",
            home=account.home if account else "/root",
        )
        if not goal.target:
            script += _REFUSE_LINKS.format(paths=shlex.join(_paths_in(goal.check)))
        if "CHECKS" in goal.check:
            script += _UNPACK.format(archive=base64.b64encode(self._definition.check_files).decode())
        return f"{script}(eval -- {shlex.quote(goal.check)})"


def _paths_in(check: str) -> list[str]:
    """All that could name a file: each word, and each text in quotes."""
    found = {*re.findall(r"[\w./+@%-]+", check), *re.findall(r"""(?<=["'])[^"']+(?=["'])""", check)}
    return sorted(path for path in found if not path.startswith(("/proc/", "/dev/")))
