"""Allowed hosts and published ports of real sandboxes. All servers are on loopback."""

import asyncio
import io
import os
import socket
import subprocess
import zipfile

import aiohttp
import httpx
import pytest
import trustme

from harness.agent.journal import storage as journal
from harness.agent.journal.storage import Journal
from sandbox import Sandbox, SandboxError
from sandbox.network.urls import basic
from tests.support.commands import cli, cli_json
from tests.support.containers import assert_nothing_left, clear_state, podman, processes_naming, unique_name
from tests.support.runs import codriver, play
from tests.support.scripted import shell
from tests.support.sites import BIG, Site
from tests.support.waiting import eventually, wait_until

on_shared_loop = pytest.mark.asyncio(loop_scope="module")

# Says "inside" to a request, and echoes one short message of a WebSocket.
SERVER = r"""
import base64, hashlib, socket, sys
listener = socket.create_server((sys.argv[1], int(sys.argv[2])), family=2 if "." in sys.argv[1] else 10)
while line := listener.accept()[0]:
    head = line.recv(9999)
    if key := head.partition(b"Sec-WebSocket-Key: ")[2][:24]:
        accept = base64.b64encode(hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
        line.sendall(b"HTTP/1.1 101 \r\nUpgrade: websocket\r\nConnection: upgrade\r\n")
        line.sendall(b"Sec-WebSocket-Accept: " + accept + b"\r\n\r\n")
        frame = line.recv(99)
        line.sendall(bytes([0x81, len(frame) - 6, *(b ^ frame[2 + n % 4] for n, b in enumerate(frame[6:]))]))
    else:
        line.sendall(b"HTTP/1.0 200 OK\r\n\r\ninside")
    line.close()
"""


async def serve(box, port, address="127.0.0.1"):
    await box.write_file("/tmp/server.py", SERVER.encode())
    await box.run(f"(python /tmp/server.py {address} {port} &)")
    await eventually(lambda: port in box.listening_ports())


def page(published):
    return httpx.get(published.url, trust_env=False, timeout=60).text


def gateways(name):
    return processes_naming(f"codriver-{name}.gateway")


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def box(shared_box):
    return shared_box[0]


@on_shared_loop
async def test_a_closed_sandbox_has_no_gateway_until_a_host_is_allowed(box, site):
    assert not gateways(box.name) and not box.reaches_hosts
    assert (await box.run("env | grep -ci proxy")).output.strip() == "0"
    assert "has no network" in (await play(box, shell("curl no.test"), "DONE: no", strategy="tools")).heard(1)
    assert await box.allow(site.place) == site.place and box.reaches_hosts
    box.terminal.type(f"curl -s {site.place}/typed\r".encode())
    await eventually(lambda: site.seen)
    await box.terminal.until_free()
    assert (await box.run(f"curl -s {site.place}/big | wc -c")).output.strip() == str(len(BIG))
    assert (await box.check(f"curl -s {site.place}")).output == "hello"


@on_shared_loop
async def test_a_program_that_ignores_the_proxy_reaches_nothing_and_nor_does_a_fork(box, site):
    await box.allow(site.place)
    assert (await box.run(f"curl -s --noproxy '*' {site.place}")).exit_code == 7
    assert (await box.run("ls /sys/class/net; ip route")).output.split() == ["lo"]
    assert (
        await box.fork(f"env | grep -ci proxy; curl -s -x 127.0.0.1:61080 {site.place}")
    ).result.output == "0\n"
    assert not any("proxy" in name.lower() for name in (await box.shell_state()).exports)
    assert site.connections == 0


@on_shared_loop
async def test_a_run_journals_each_connection_and_tells_of_refusals_once(box, site):
    await box.allow(site.place)
    fetch = shell(f"curl -sL {site.place}/go/http://no.test/ >/dev/null; curl -s http://no.test/ >/dev/null")
    with Journal.create() as log:
        played = await play(box, fetch, "DONE: tried", journal=log, strategy="tools")
    stored = [entry.event for entry in journal.read(log.folder).entries if entry.event.type == "connected"]
    assert [(each.host, each.outcome) for each in stored] == [
        ("127.0.0.1", "connected"),
        *[("no.test", "refused")] * 2,
    ]
    assert played.heard().count("refused no.test:80") == 1 and "Only the user can allow" in played.heard()
    assert cli("runs", "show", "last").stdout.count("not an allowed host. To open it: /allow no.test\n") == 1
    assert cli("runs", "export", "last", "--format", "atif").stdout


@on_shared_loop
async def test_a_published_port_carries_requests_and_websockets(box, site):
    published = await box.publish("0:8000")
    with pytest.raises(httpx.TransportError):
        page(published)
    await serve(box, 8000)
    assert page(published) == "inside" and await box.publish(8000) == published and published in box.published
    async with aiohttp.ClientSession() as session, session.ws_connect(published.url) as line:
        await line.send_str("ping")
        assert await line.receive_str() == "ping"
    listening = subprocess.check_output(["ss", "-Hltn", f"sport = {published.host_port}"], text=True)
    assert listening.split()[3::5] == [f"127.0.0.1:{published.host_port}"]
    await box.allow(site.place)  # 127.0.0.1 now goes by the proxy, and is still the sandbox's own
    assert (await box.run("curl -s 127.0.0.1:8000 localhost:8000")).output == "insideinside"
    assert 61080 not in box.listening_ports()


@on_shared_loop
async def test_a_taken_port_gives_way_unless_it_was_named(box, site):
    await serve(box, site.port, "::1")
    with pytest.raises(SandboxError, match=f"port {site.port}: Address already in use"):
        await box.publish(f"{site.port}:{site.port}")
    assert page(await box.publish(site.port)) == "inside"


async def test_grants_last_across_load_and_attach_and_end_with_the_sandbox(site):
    name = unique_name()
    try:
        async with Sandbox.start(name=name, publish=["0:8000"]) as box:
            await box.allow(site.place)
            [published] = box.published
            await box.save("before")
            await box.load("before", force=True)
            await serve(box, 8000)
            assert page(published) == "inside"
            box.shelve()
        with socket.create_server(("127.0.0.1", published.host_port)):
            async with Sandbox.attach(name) as box:
                assert any(f"port {published.host_port} is taken now" in line for line in box.warnings)
                assert (await box.run(f"curl -s {site.place}")).output == "hello"
                box.discard()
    finally:
        await asyncio.to_thread(clear_state)
    await assert_nothing_left(name)


async def test_a_start_that_cannot_publish_leaves_nothing(site):
    name = unique_name()
    with pytest.raises(SandboxError, match="Name another"):
        async with Sandbox.start(name=name, publish=[f"{site.port}:80"]):
            pass
    await assert_nothing_left(name)


def wheel():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("tiny.py", "print('installed')")
        archive.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n")
        archive.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("tiny-1.dist-info/RECORD", "")
    return content.getvalue()


def test_from_the_command_line_pip_uses_the_hosts_mirror_and_never_sees_its_password(tmp_path, monkeypatch):
    name, authority, file = unique_name(), trustme.CA(), "/files/tiny-1-py3-none-any.whl"
    authority.cert_pem.write_to_path(tmp_path / "firm.pem")
    with Site(
        {file: wheel()}, certificate=authority.issue_cert("127.0.0.1"), login=basic(b"me", b"s3cret")
    ) as index:
        index.pages["/simple/tiny/"] = f'<a href="https://{index.place}{file}">tiny</a>'.encode()
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.delenv("PIP_EXTRA_INDEX_URL", raising=False)
        monkeypatch.setenv("PIP_INDEX_URL", f"https://me:s3cret@{index.place}/simple")
        monkeypatch.setenv("PIP_CERT", str(tmp_path / "firm.pem"))
        try:
            cli("sandbox", "up", name)
            assert index.place in cli("sandbox", "allow", name, index.place).stdout
            host_port = cli("sandbox", "publish", name, "0:8000").stdout.rpartition(":")[2].strip()
            script = "pip install -q tiny && python -m tiny; curl -s no.test; env; cat /dev/codriver/*"
            done = codriver("sandbox", "exec", name, "--", "bash", "-c", script)
            assert done.stdout.startswith("installed\n") and "s3cret" not in done.stdout
            assert f"To open it: codriver sandbox allow {name} no.test" in done.stderr
            [row] = [line for line in cli("sandbox", "list").stdout.splitlines() if name in line]
            assert {index.place, f"{host_port}:8000"} <= set(row.split())
            assert cli_json("sandbox", "connections", name)["connections"][-1]["host"] == "no.test"
            podman("kill", f"codriver-{name}")
            wait_until(lambda: not gateways(name))
        finally:
            clear_state()
