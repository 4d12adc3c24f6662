"""A set-up runs once, what it wrote is there at each start and is no change, and it leaves no litter."""

import asyncio
import re
import subprocess

import pytest

from harness.project.schema import Project
from harness.sandbox_source import SandboxSource
from sandbox import Sandbox
from sandbox.errors import SandboxError
from sandbox.paths import state_dir
from sandbox.setup import Setup, prepare
from sandbox.setup.cache import CacheSlot
from sandbox.workspace import Selection
from tests.support.containers import assert_nothing_left, podman
from tests.support.projects import setup_images, write

IMAGE = "localhost/codriver"
INSTALL = """
mkdir -p node_modules/dep data web/app.egg-info /opt/tool
echo $RANDOM$RANDOM | tee node_modules/dep/index.js web/app.egg-info/PKG-INFO data/seed > /opt/tool/stamp
echo tidied >> notes.$(echo md)  # an input, though no command names it
git config --global set.up yes
test "$TOKEN" = "very-secret '" -a "$https_proxy" != http://mine
"""


async def test_what_it_wrote_is_there_at_each_start_and_is_no_change(folder, tmp_path):
    write(folder, {"package.json": "{}", "web/app.py": "1", "notes.md": "mine\n"})
    subprocess.run(["git", "init", "-q", folder], check=True)
    secrets = {"TOKEN": "very-secret '", "https_proxy": "http://mine"}
    setup, steps = Setup(IMAGE, folder, commands=(INSTALL,), secrets=secrets), []
    first, second = await asyncio.gather(prepare(setup, steps.append), prepare(setup, steps.append))
    assert first == second and sum("(1/1)" in step for step, line in steps if not line) == 1
    assert not re.search("very-secret|TOKEN", podman("image", "inspect", first.image))

    write(folder, {"web/app.py": "2"})
    assert CacheSlot.of(setup).find(setup, key := setup.key()) == first
    async with Sandbox.start(workspace=folder, prepared=first) as box:
        seen = await box.run("cat node_modules/dep/* web/*.egg-info/* data/seed /opt/tool/stamp | uniq -c")
        assert seen.output.split()[::2] == ["4"]
        seen = await box.run("cat web/app.py notes.md; git config set.up; git status -s -uall")
        assert seen.output.startswith("2mine\ntidied\nyes\n") and "node_modules" not in seen.output
        await box.run("echo more > node_modules/dep/more.js")
        untouched = await box.collect_changes(tmp_path / "none")
        assert not untouched.changes(with_held=True) and not untouched.held

        await box.run("echo work > data/report")
        write(folder, {"notes.md": "edited meanwhile\n"})
        assert (await box.sync()).brought == ("notes.md",)
        work = await box.store_and_discard(tmp_path / "work")
    assert work.files is None
    work.changes.apply()
    assert [path.name for path in (folder / "data").iterdir()] == ["report"]
    assert not (folder / "node_modules").exists()

    # The kept notes.md was made from the one before the edit.
    assert setup.key() == key and CacheSlot.of(setup).find(setup, key) is None


async def test_a_failed_or_interrupted_set_up_leaves_nothing(folder):
    commands = ("true", "echo no wheel $T\n(exit 3)\necho after")
    failing = Setup(IMAGE, folder, commands=commands, secrets={"T": "very-secret"})
    with pytest.raises(SandboxError, match=r"(?s)\(2/2\).*code 3.*    no wheel \[env:T]\nNothing was kept"):
        await prepare(failing)
    began = asyncio.Event()
    slow = Setup(IMAGE, folder, commands=("echo begun; sleep 600",))
    setting_up = asyncio.create_task(prepare(slow, lambda progress: progress.line and began.set()))
    await began.wait()
    setting_up.cancel()
    await asyncio.wait([setting_up])
    assert setup_images() == [] and list(state_dir().glob("setups/*")) == []
    await assert_nothing_left(f"setup-{CacheSlot.of(slow).folder.name}")


FILES = """requirements.txt requirements/dev.txt pins.txt deps.txt uv.lock web/package-lock.json
web/package.json web/prepare.sh scripts/seed.py Makefile conf/site.ini app.py web/src/index.js README.md
secret/package.json web/node_modules/dep/package.json build/package.json""".split()
COMMANDS = (
    "pip install -r deps.txt -e .[test] ./web",
    "python /workspace/scripts/seed.py && cp -r conf /etc/app",
    "cd web && sh ./prepare.sh",
    "cp /etc/app.ini . && tar -xf /opt/assets.tar -C web",
)


@pytest.mark.parametrize("changed", FILES)
def test_only_an_input_calls_for_a_new_set_up(tmp_path, changed):
    write(tmp_path, dict.fromkeys(FILES, "") | {"requirements/dev.txt": "\ufeff-r ../pins.txt\r\n-r dev.txt"})
    setup = Setup(IMAGE, tmp_path, commands=COMMANDS, selection=Selection(exclude=("secret",)))
    before = setup.key()
    write(tmp_path, {changed: "new"})
    assert (setup.key() != before) == (changed in FILES[: FILES.index("app.py")] and changed != "Makefile")


def test_make_a_lab_and_a_named_secret_add_inputs(tmp_path):
    def keys(token):
        given = [{"commands": (line,)} for line in ("make deps", "login $TOKEN", "true")]
        given.append({"commands": ("true",), "all_inputs": True})
        return [Setup(IMAGE, tmp_path, secrets={"TOKEN": token}, **each).key() for each in given]

    before = keys("old")
    write(tmp_path, {"Makefile": "deps:"})
    assert [old != new for old, new in zip(before, keys("new"), strict=True)] == [True, True, False, True]


async def test_a_start_checks_the_cache_once_and_the_next_start_checks_it_again(folder, monkeypatch):
    checks = []

    async def check(setup, _):
        checks.append(setup.commands)
        return len(checks)

    monkeypatch.setattr("harness.sandbox_source.prepare", check)
    source = SandboxSource(workspace=folder, project=Project(version=1, setup=("true",)))
    await source.prepare_ahead(print)
    assert (await source.prepare(), await source.prepare()) == ({"": 1}, {"": 2})
