"""Read the sandbox beside its terminal, where nobody sees it and nothing changes."""

import shlex

from sandbox import Sandbox
from sandbox.errors import SandboxError

LARGEST_FILE = 1_000_000
_SECONDS = 10


async def probe(box: Sandbox, script: str) -> str:
    """Empty if it takes too long: a task can be done without a fact."""
    quiet = f"export GIT_OPTIONAL_LOCKS=0 GIT_PAGER=cat\n{{\n{script}\n}} 2>/dev/null </dev/null"
    try:
        _, output = await box.terminal.helper(quiet, timeout=_SECONDS)
    except SandboxError:
        box.require_alive()
        return ""
    return output.decode(errors="replace")


async def read_text(box: Sandbox, path: str) -> str:
    name = shlex.quote(path)
    return await probe(box, f"[ -f {name} ] && head -c {LARGEST_FILE} {name}")
