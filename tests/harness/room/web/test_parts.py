"""Addresses, certificates, messages, the forwarder and what is shipped. None of it needs a room."""

import asyncio
import json
import re
import socket

import aiohttp
import pytest
import segno
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from hypothesis import given
from hypothesis import strategies as st

from harness.cli.flags.web import print_links, web_options
from harness.errors import CodriverError
from harness.room.web import assets, messages
from harness.room.web.options import WebOptions, as_before, parse_ports_url, parse_url
from harness.room.web.origins import Site, host_name
from harness.room.web.port_proxy import Forwarder
from harness.room.web.scheduler import Turns
from tests.support.checkout import ROOT


def options(listen=None, cert=None, key=None, url=None, ports_url=None):
    return web_options(True, listen, cert, key, url, ports_url)


def test_it_is_off_unless_asked_for_and_then_on_loopback(tmp_path):
    assert web_options(False, None, None, None, None, None) is None
    assert web_options(False, "8080", None, None, None, None).listen == ("127.0.0.1", 8080)
    site = Site(options(), tmp_path)
    assert (site.host, site.scheme) == ("127.0.0.1", "http")
    with pytest.raises(CodriverError, match="--web-listen"):
        site.url("lab.example.test")


@pytest.mark.parametrize("listen", ["0.0.0.0:8443", "[::]:8443", "192.0.2.1:8443", "localhost.test:8443"])
def test_beyond_loopback_it_makes_a_certificate_and_keeps_it(tmp_path, listen):
    site = Site(options(listen), tmp_path)
    assert site.url().startswith("https://") and host_name(site.url()[8:-1]) in site.certificate.names
    assert (tmp_path / "web-certificate.pem").stat().st_mode & 0o077 == 0
    assert Site(options(listen), tmp_path).certificate.fingerprint == site.certificate.fingerprint
    assert site.answers_to("192.0.2.7:8443") and not site.answers_to("lab.example.test:8443")
    assert site.url("Lab.example.test") == "https://lab.example.test:8443/"
    assert Site(options(listen), tmp_path).answers_to("lab.example.test:8443")


def test_the_users_certificate_names_the_page_and_a_wrong_one_is_said(tmp_path):
    authority, cert, key = trustme.CA(), tmp_path / "cert.pem", tmp_path / "key.pem"
    leaf = authority.issue_cert("*.wild.test", "room.test")
    cert.write_bytes(leaf.cert_chain_pems[0].bytes().replace(b"\n", b"\r\n"))
    leaf.private_key_pem.write_to_path(key)
    site = Site(options("0.0.0.0:8443", cert, key), tmp_path)
    assert site.url() == "https://room.test:8443/"
    assert site.answers_to("a.wild.test") and not site.answers_to("a.b.wild.test")
    authority.private_key_pem.write_to_path(tmp_path / "other.pem")
    for files, words in (
        ((cert, None), "--web-key"),
        ((cert, tmp_path / "other.pem"), "not a certificate and its key"),
        ((key, key), "not a certificate and its key"),
        ((cert, tmp_path / "gone"), "Cannot read .*gone"),
        ((None, key), "needs its certificate"),
    ):
        with pytest.raises(CodriverError, match=words):
            options(None, *files)


def test_a_proxys_addresses_are_read_as_a_browser_would_name_them():
    assert parse_url(" HTTPS://Example.test:443/Room ") == "https://example.test/Room/"
    assert parse_url("http://localhost:8080") == "http://localhost:8080/"
    assert parse_ports_url("https://p{port}.example.test/") == "https://p{port}.example.test"
    for wrong in (
        "example.test",
        "http://example.test",
        "https://a@b.test",
        "https://a.test/?x",
        "https://a:99999",
    ):
        with pytest.raises(CodriverError, match="--web-url"):
            parse_url(wrong)
    for wrong in ("https://example.test", "https://example.test/{port}", "https://example.test:{port}"):
        with pytest.raises(CodriverError, match="--web-ports-url"):
            parse_ports_url(wrong)


@given(st.text("htps:/[].a1{}#?@% ", max_size=12).map("https://".__add__) | st.text(max_size=20))
def test_any_address_is_refused_or_comes_out_clean(text):
    try:
        url = parse_url(text)
    except CodriverError:
        return
    assert parse_url(url) == url and host_name(url.split("/")[2])


def test_a_killed_room_keeps_what_is_not_asked_for_anew():
    stored = WebOptions(listen=("::", 8443), cert="a", key="b").model_dump(mode="json")
    assert as_before(None, stored) == as_before(WebOptions(), stored) == WebOptions(**stored)
    assert as_before(WebOptions(cert="c"), stored) == WebOptions(listen=("::", 8443), cert="c")
    assert as_before(None, None) is None


_VALUES = st.recursive(st.none() | st.integers() | st.floats() | st.text(max_size=14), st.lists, max_leaves=3)
_FIELDS = st.dictionaries(
    st.sampled_from(["token", "key", "size", "data", "text", "bytes", "x"]), _VALUES, max_size=3
)


@given(st.sampled_from(["hello", "keys", "paste", "say", "resize", "ack", "ping", "x"]), _FIELDS)
def test_a_message_is_taken_as_it_was_sent_or_not_at_all(kind, fields):
    sent = {"type": kind, **fields}
    taken = messages.parse(json.dumps(sent))
    assert taken is None or taken.model_dump(mode="json", exclude_unset=True) == sent


def test_links_are_bare_lines_in_a_pipe_and_have_a_qr_code_on_a_terminal(capsys, monkeypatch):
    link = "https://room.test:8443/#bob-0123456789abcdef01234567"
    print_links(["bob"], [link])
    assert capsys.readouterr().out == f"{link}\n"
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    print_links(["bob"], [link])
    printed = capsys.readouterr().out
    rows = re.findall("231m(.*)\x1b", printed)
    modules = [[int(cell in half) for cell in row] for row in rows for half in ("▀█", "▄█")]
    code = [list(row) for row in segno.make_qr(link, error="l").matrix]
    assert [row[3:-3] for row in modules[3:-4]] == code and printed.endswith(f"\n{link}\n")


async def test_the_forwarder_carries_bodies_redirects_and_websockets():
    async def inside(request):
        if request.method == "POST":
            headers = {"Location": "http://localhost:8000/done", "Clear-Site-Data": '"*"'}
            return web.Response(status=303, headers=headers, body=await request.read())
        echo = web.WebSocketResponse(protocols=["hmr"])
        await echo.prepare(request)
        await echo.send_str(f"{request.headers['Origin']} {await echo.receive_str()}")
        return echo

    def serving(handler):
        app = web.Application()
        app.router.add_route("*", "/", handler)
        return Server(app)

    async def outside(request):
        return await forwarder.forward(request, 8000, port)

    forwarder = Forwarder()
    async with serving(inside) as sandbox, serving(outside) as front, aiohttp.ClientSession() as http:
        port, url = sandbox.port, front.make_url("/")
        async with http.post(url, data=bytes(300_000), allow_redirects=False) as answer:
            assert (answer.status, answer.headers["Location"], await answer.read()) == (
                303,
                "/done",
                bytes(300_000),
            )
            assert "Clear-Site-Data" not in answer.headers
        async with http.ws_connect(url, protocols=["hmr"], origin="https://room.test") as echo:
            await echo.send_str("hello")
            assert (echo.protocol, await echo.receive_str()) == ("hmr", "http://localhost:8000 hello")
        with socket.socket() as silent:
            silent.bind(("127.0.0.1", 0))
            port = silent.getsockname()[1]
            async with http.get(url) as answer:
                assert answer.status == 502 and "port 8000" in await answer.text()
    await forwarder.close()


async def test_a_crowd_is_woken_one_at_a_time_and_after_an_echo_but_not_starved():
    turns, crowd = Turns(), [asyncio.Event() for _ in range(3)]
    turns.hold()
    for one in crowd:
        turns.wake(one)
    await asyncio.sleep(0)
    assert not any(one.is_set() for one in crowd)
    turns.release()
    await asyncio.sleep(0)
    assert [one.is_set() for one in crowd] == [True, False, False]
    while not crowd[-1].is_set():  # keys without an echo keep coming
        turns.hold()
        await asyncio.sleep(0)


def test_the_shipped_xterm_is_the_pinned_release_with_its_licence():
    pinned = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    shipped = {
        f"@xterm/{one.name}": (one / "VERSION").read_text().strip()
        for one in (assets.STATIC / "vendor").iterdir()
        if (one / "LICENSE").exists()
    }
    assert shipped == {name: version for name, version in pinned.items() if name.startswith("@xterm/")}
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
