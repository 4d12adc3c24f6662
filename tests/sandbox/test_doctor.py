import os

import pytest

from sandbox import Sandbox, SandboxError
from sandbox.doctor import findings
from sandbox.podman.host import PodmanHost


async def test_a_missing_or_broken_podman_is_named(monkeypatch, tmp_path):
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SandboxError, match=r"podman is not installed.*apt install podman"):
        async with Sandbox.start():
            pass
    (tmp_path / "podman").write_text("#!/bin/sh\necho 'Error: no subuid ranges' >&2; exit 125\n")
    (tmp_path / "podman").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{path}")
    finding = findings()[0]
    assert (finding.name, finding.ok) == ("podman", False)
    assert finding.detail == "podman does not start: no subuid ranges"


@pytest.mark.integration
def test_the_doctor_tells_what_holds():
    capped = {"memory", "pids", "cpu"} <= PodmanHost.find().controllers
    assert {each.name: each.ok for each in findings()} == {"podman": True, "limits": capped, "image": True}
    missing = findings("localhost/no-such-image")[2]
    assert not missing.ok and "podman pull" in missing.cure
