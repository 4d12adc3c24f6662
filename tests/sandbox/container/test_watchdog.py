"""Each hog runs only in a container whose cap was read back first."""

import pytest

from sandbox import Limits, Sandbox
from tests.support.waiting import eventually

SMALL = Limits(memory_mib=128, processes=64, cpus=1, disk_mib=20)
FORK_BOMB = ":(){ :|:& };:"
MEMORY_HOG = "python3 -c 'x = bytearray(400 * 2**20)'"
FILL = "i=0; while ((i++ < 2000)); do head -c 1M /dev/zero > {}/fill$i; done"


@pytest.fixture
async def small(own_state_and_config, folder):
    async with Sandbox.start(workspace=folder, limits=SMALL) as box:
        yield box


@pytest.fixture
def capped(small):
    assert small.warnings == (), "this host cannot hold a hog in"
    return small


async def test_a_fork_bomb_is_named_and_ended(capped):
    assert (await capped.fork(f"{FORK_BOMB}; sleep 20")).result.trouble == "processes"
    assert (await capped.run(f"{FORK_BOMB}; sleep 20")).trouble == "processes"
    await assert_calm(capped)


async def test_too_many_jobs_are_named_and_ended(small):
    """Bounded, so it is safe where the host has no cap and only the watch stops it."""
    assert (await small.run("for i in {1..200}; do sleep 100 & done; wait")).trouble == "processes"
    await assert_calm(small)


async def assert_calm(box):
    await box.run("wait")  # bash reports the jobs that were killed
    after = await box.run("pgrep -cr RSDT")
    assert int(after.output) < 12 and after.trouble is None


async def test_a_memory_hog_is_named(capped):
    for result in (await capped.run(MEMORY_HOG), (await capped.fork(MEMORY_HOG)).result):
        assert (result.exit_code, result.trouble) == (137, "memory")
    assert (await capped.run("true")).trouble is None


async def test_a_memory_hog_leaves_no_file_where_codriver_was_started(tmp_path, monkeypatch):
    here = tmp_path / "here"
    here.mkdir()
    monkeypatch.chdir(here)
    async with Sandbox.start(limits=SMALL) as box:
        assert box.warnings == (), "this host cannot hold a hog in"
        results = await box.run(MEMORY_HOG), await box.check(MEMORY_HOG), (await box.fork(MEMORY_HOG)).result
    assert [result.exit_code for result in results] == [137] * 3
    assert list(here.iterdir()) == []


async def test_filling_the_disk_is_stopped_and_can_be_cleaned_up(small):
    unnamed = 'python3 -c "import tempfile, time; files = [tempfile.TemporaryFile() for _ in range(4)]; '
    unnamed += '[file.write(bytes(2**23)) for file in files]; time.sleep(100)"'
    fillers = (
        "yes > /tmp/fill",
        FILL.format("/tmp"),
        FILL.format("/workspace"),
        unnamed,
        "truncate -s 1T fill",
    )
    for filler in fillers:
        result = await small.run(filler, timeout=60)
        assert (result.trouble, result.timed_out) == ("disk", False), filler
        assert result.exit_code != 0
        cleaned = await small.run("rm -f /tmp/fill* /workspace/fill*; head -c 5M /dev/zero > ok")
        assert (cleaned.exit_code, cleaned.trouble) == (0, None), filler
    assert (await small.fork(FILL.format("/workspace"))).result.trouble == "disk"


async def test_a_background_job_that_fills_the_disk_is_killed_while_no_command_runs(small):
    await small.run("sleep 1000 & spared=$!")
    await small.run(f"setsid -f bash -c 'sleep 0.5; {FILL.format('/tmp')}; : > /tmp/done'")
    inside = small._lease.running.view
    busy = inside.tasks()
    await eventually(lambda: inside.tasks() <= busy - 2)
    result = await small.run("kill -0 $spared && ! test -e /tmp/done")
    assert (result.exit_code, result.trouble) == (0, "disk")
