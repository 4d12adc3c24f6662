from pathlib import Path

import pytest

from sandbox import SandboxError
from sandbox.threads import finish


async def test_a_full_host_disk_is_one_line():
    with pytest.raises(SandboxError, match="No space left on device"):
        await finish(Path("/dev/full").write_text, "mark")
