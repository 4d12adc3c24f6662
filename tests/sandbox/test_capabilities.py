"""Added capabilities, and the network tools that want them. All is aimed at the sandbox's own loopback."""

import json
from dataclasses import replace

import pytest

from sandbox import Sandbox, SandboxError
from sandbox.capabilities import explain_refusal, normalize_capabilities
from sandbox.container.limit_checks import check_container
from sandbox.container.spec import SandboxSpec
from tests.support.runs import codriver, codriver_json, play
from tests.support.scripted import shell

RAW_SOCKET = "python3 -c 'import socket; socket.socket(socket.AF_INET, socket.SOCK_RAW, 1)'"
LISTEN = "nc -lk 127.0.0.1 8000 >/dev/null 2>&1 </dev/null & until nc -z 127.0.0.1 8000; do sleep 0.1; done"
PING = "ping -c1 127.0.0.1"
SCAN = "nmap -n -p8000 127.0.0.1"
CAPTURE = "tcpdump -n -c1 -i lo icmp"
# As Kali ships nmap.
WITH_FILE_CAPABILITIES = "cp /usr/bin/nmap /opt/nmap; setcap cap_net_raw,cap_net_admin+eip /opt/nmap"


async def test_network_tools_run_inside_the_closed_network():
    async with Sandbox.start(capabilities=["net_raw", "CAP_NET_ADMIN"]) as box:
        assert not any("capability" in warning for warning in box.warnings)
        assert (
            "8000/tcp open" in (await box.run(f"{LISTEN}; {WITH_FILE_CAPABILITIES}; /opt/{SCAN} -sS")).output
        )
        assert "ICMP echo" in (await box.run(f"ping -qi0.2 127.0.0.1 & {CAPTURE}")).output
        assert "8000/tcp closed" in (await box.fork(f"{SCAN} -sS")).result.output
        assert (await box.check(RAW_SOCKET)).exit_code == 0
        assert (await box.run("ip route")).output == ""


async def test_a_tool_that_lacks_a_capability_says_which(box):
    async def told(command):
        return explain_refusal((await box.run(command)).output, box.capabilities)

    for command in (SCAN, CAPTURE, RAW_SOCKET):
        assert "`--cap NET_RAW`" in await told(command), command
    assert "`--cap NET_ADMIN`" in await told("ip address add 127.0.0.2 dev lo")
    assert "`--cap SYS_NICE`" in await told("nice -n -5 true")
    assert "`--cap MKNOD`" in await told("mknod /tmp/null c 1 3")
    assert "`setcap -r /opt/nmap`" in await told(f"{WITH_FILE_CAPABILITIES}; /opt/nmap -V")
    assert "8000/tcp open" in (await box.run(f"setcap -r /opt/nmap; {LISTEN}; /opt/{SCAN} -sT")).output
    assert (await box.run(PING)).exit_code == 0
    assert await told("su nobody -s /bin/bash -c 'chmod 0 /etc/passwd; kill 1'") == ""


async def test_the_model_is_told_of_a_missing_capability(box):
    played = await play(box, shell(CAPTURE), "DONE: no", max_nudges=0)
    assert "--cap NET_RAW" in played.heard(1)


async def test_the_user_is_told_when_no_attempt_worked_for_want_of_a_capability(box):
    played = await play(box, CAPTURE, task="capture one packet on lo with tcpdump", strategy="steps")
    assert played.outcome.status == "stopped" and "--cap NET_RAW" in played.outcome.summary


@pytest.mark.long
async def test_a_shelved_or_loaded_sandbox_keeps_its_capabilities(name):
    assert codriver("sandbox", "up", name, "--cap", "NET_RAW", "--cap", "net_admin").returncode == 0
    async with Sandbox.attach(name) as box:
        await box.save("saved")
        await box.load("saved")
        assert (await box.run(RAW_SOCKET)).exit_code == 0
        box.shelve()
    async with Sandbox.attach(name) as box:
        assert (await box.run(f"{RAW_SOCKET} && ip route add blackhole 127.9.0.0/16")).exit_code == 0
    async with Sandbox.attach(name) as box:  # a route of its own making is no leak
        box.discard()
    assert codriver("sandbox", "load", name, "saved").returncode == 0
    [listed] = [each for each in codriver_json("sandbox", "list")[1]["sandboxes"] if each["name"] == name]
    assert listed["capabilities"] == ["NET_ADMIN", "NET_RAW"]
    async with Sandbox.attach(name) as box:
        assert (await box.run(RAW_SOCKET)).exit_code == 0


async def test_a_capability_that_reaches_the_host_is_warned_of(name):
    async with Sandbox.start(name=name, capabilities=["SYS_ADMIN", "NET_RAW"]) as box:
        assert (await box.run("mount -t tmpfs scratch /mnt")).exit_code == 0
        box.keep()
    async with Sandbox.attach(name) as box:  # a mount of its own making is no leak
        assert any("capability SYS_ADMIN, commands may act on this machine" in each for each in box.warnings)


async def test_a_capability_that_was_asked_for_and_not_given_is_warned_of(box):
    asked = replace(box._lease.spec, capabilities=("CHOWN", "NET_RAW"))
    assert any(
        "withholds the capability NET_RAW," in each
        for each in check_container(box._lease.running.view, asked)
    )


@pytest.mark.parametrize("wrong", ["ALL", "", "NET_RAW,NET_ADMIN", "--privileged", "13"])
def test_only_a_capabilitys_name_is_taken(wrong):
    with pytest.raises(SandboxError, match="not a Linux capability"):
        normalize_capabilities(["NET_RAW", wrong])


def test_a_wrong_cap_flag_is_refused_before_anything_starts():
    done = codriver("run", "scan", "--cap", "NETRAW")
    assert done.returncode == 2 and "Did you mean NET_RAW?" in done.stderr
    done = codriver("run", "scan", "--sandbox", "up", "--cap", "NET_RAW")
    assert done.returncode == 2 and "capabilities" in done.stderr


def test_a_spec_from_before_capabilities_opens():
    limits = {"memory_mib": 2048, "processes": 512, "cpus": 2.0, "disk_mib": 4096}
    stored = {"version": 1, "name": "a", "image": "i", "network": False, "workspace": None, "home": "/h"}
    assert SandboxSpec.from_json(json.dumps(stored | {"limits": limits})).capabilities == ()
