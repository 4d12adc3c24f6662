import asyncio


async def test_a_check_is_out_of_the_shells_reach(box):
    await box.run("cd /tmp; export PATH=/tmp:$PATH A=1; echo 'exit 0' | tee ~/.bashrc ~/.profile > /tmp/grep")
    await box.run("chmod +x /tmp/grep")
    result = await box.check('echo "$PWD $A $#"; cat; echo oops >&2; grep -q two notes.txt')
    assert (result.exit_code, result.output) == (1, "/workspace  0\noops\n")
    assert (await box.check("sleep 1000 & ps auxww; exit 125")).exit_code == 125
    flood = await box.check("seq 1000000")
    assert flood.cut_bytes and flood.output.startswith("1\n") and flood.output.endswith("\n1000000\n")


async def test_a_check_is_really_stopped(box):
    late = await box.check("echo so far; sleep 1001 & sleep 1001", timeout=1)
    assert (late.timed_out, late.exit_code, late.output) == (True, 137, "so far\n")
    task = asyncio.create_task(box.check("sleep 1001"))
    while (await box.run("pgrep -xf 'sleep 1001'")).exit_code:
        await asyncio.sleep(0.02)
    task.cancel()
    await asyncio.wait([task])
    assert (await box.run("pgrep -xf 'sleep 1001'")).exit_code == 1
