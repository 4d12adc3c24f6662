"""The containers that run beside a sandbox."""

import os
import signal
import subprocess
import sys

import pytest

from sandbox import Sandbox, SandboxError
from sandbox.container.images import DEFAULT_IMAGE
from sandbox.container.spec import TargetSpec
from sandbox.lifecycle.inventory import list_sandboxes
from sandbox.lifecycle.manage import remove_sandbox
from tests.support.containers import assert_nothing_left, containers_of, podman

SHOP = TargetSpec("shop", DEFAULT_IMAGE)
SERVE = """
echo {word} >/srv/index.html
for place in '80' '81 --bind 127.0.0.1'; do
    setsid python3 -m http.server -d /srv $place &>/dev/null </dev/null &
    until curl -s localhost:${{place%% *}}; do sleep 0.05; done
done
"""


async def said(box, command):
    return (await box.run(command)).output.strip()


HOLDER = """
import asyncio, sys
from sandbox import Sandbox
async def hold():
    async with Sandbox.attach(sys.argv[1]):
        print(flush=True)
        await asyncio.sleep(600)
asyncio.run(hold())
"""


async def test_a_target_is_reached_by_name_and_lasts_as_long_as_its_sandbox(name):
    async with Sandbox.start(name=name, user="student", targets=[SHOP]) as box:
        await box.run_as_root(SERVE.format(word="open"), target="shop")
        assert await said(box, "curl -s shop") == "open"
        scan = await said(box, "nmap -n -p 80,81 shop")
        assert "80/tcp open" in scan and "81/tcp closed" in scan
        assert (await box.run("ping -c 1 shop")).exit_code == 0
        assert "sandbox" in await said(box, "cat /etc/hostname") and not await said(box, "ls /srv")
        for target in (None, "shop"):
            _, routes = await box.run_as_root("ip -4 route", target=target)
            assert [route.split()[0] for route in routes.splitlines()] == [b"10.77.0.0/24"]
        assert [each.spec.name for each in list_sandboxes() if name in each.spec.name] == [name]
        await box.save("then")
        await box.load("then", force=True)
        assert await said(box, "curl -s shop") == "open"
        box.keep()

    with subprocess.Popen([sys.executable, "-c", HOLDER, name], stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        os.kill(holder.pid, signal.SIGKILL)
    async with Sandbox.attach(name) as box:
        assert await said(box, "curl -s shop") == "open"

    podman("kill", *containers_of(name))  # as a reboot does
    async with Sandbox.attach(name) as box:
        assert (await box.run("ping -c 1 shop")).exit_code == 0
        assert await box.run_as_root("cat /srv/index.html", target="shop") == (0, b"open\n")
    podman("rm", "--force", f"codriver-{name}")
    remove_sandbox(name)
    await assert_nothing_left(name)


async def test_a_target_that_does_not_start_leaves_nothing(name):
    with pytest.raises(SandboxError, match=r"The target bank does not start\. There is no local image"):
        async with Sandbox.start(name=name, targets=[SHOP, TargetSpec("bank", "localhost/no-such-image")]):
            pass
    await assert_nothing_left(name)
