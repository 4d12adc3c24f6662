from pathlib import Path

import pytest

from sandbox import SandboxError
from sandbox.threads import run_in_thread


async def test_a_full_host_disk_is_one_line():
    with pytest.raises(SandboxError, match="No space left on device"):
        await run_in_thread(Path("/dev/full").write_text, "mark")
