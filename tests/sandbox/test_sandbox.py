import subprocess
import sys

import pytest

from sandbox import Limits, Sandbox, SandboxError
from sandbox.paths import state_dir
from tests.support.containers import (
    assert_nothing_left,
    podman,
)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"image": "localhost/no-such-image"}, "no local image"),
        ({"image": "Not an image!"}, "no local image"),
        ({"image": "../../info"}, "no local image"),
        ({"image": ""}, "no local image"),
        ({"name": ""}, "cannot name"),
        ({"name": "../up"}, "cannot name"),
        ({"name": "ok\n"}, "cannot name"),
        ({"name": "x" * 49}, "cannot name"),
        ({"workspace": "/no/such/folder"}, "does not exist"),
    ],
)
async def test_bad_input_gets_one_line(options, complaint):
    with pytest.raises(SandboxError, match=complaint) as caught:
        async with Sandbox.start(**options):
            pass
    assert "\n" not in str(caught.value)
    assert list(state_dir().glob("sandboxes/*")) == []


@pytest.mark.parametrize("limits", [{"memory_mib": 0}, {"cpus": float("nan")}, {"disk_mib": -1}])
def test_impossible_limits_are_refused(limits):
    with pytest.raises(SandboxError, match="cannot be"):
        Limits(**limits)


async def test_an_image_without_bash_is_named(name, tmp_path):
    (tmp_path / "readme").write_text("no shell here")
    subprocess.run(["tar", "-cf", "image.tar", "readme"], cwd=tmp_path, check=True)
    podman("import", str(tmp_path / "image.tar"), f"localhost/{name}")
    try:
        with pytest.raises(SandboxError, match="has no bash"):
            async with Sandbox.start(name=name, image=f"localhost/{name}"):
                pass
        await assert_nothing_left(name)
    finally:
        podman("rmi", f"localhost/{name}")


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys; from sandbox import Sandbox; print({'podman', 'requests'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_a_relative_temporary_folder_is_no_obstacle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", ".")  # what TMPDIR=. gives
    async with Sandbox.start() as box:
        assert (await box.fork("echo alive")).result.output == "alive\n"
