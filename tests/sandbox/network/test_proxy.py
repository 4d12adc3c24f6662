"""The proxy in this process, between servers on loopback. Every name resolves to 127.0.0.1."""

import socket
import ssl
import threading
from contextlib import ExitStack, suppress

import httpx
import pytest
import trustme
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.network import certificates, log
from sandbox.network.dialer import Dialer
from sandbox.network.messages import for_model, for_user
from sandbox.network.mirrors import Mirror
from sandbox.network.policy import Policy
from sandbox.network.proxy import Proxy
from sandbox.network.relay import Server, relay
from sandbox.network.rules import stored_rule
from sandbox.network.upstream import Upstreams
from sandbox.network.urls import Url, basic
from tests.support.sites import BIG, Site
from tests.support.waiting import wait_until

AUTHORITY = trustme.CA()
CERTIFICATE = AUTHORITY.issue_cert("site.test", "other.test")


class Listening:
    def __init__(self, handle, most=16):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port, self._server = listener.getsockname()[1], Server(listener, handle, most)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.close()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), 60)

    def ask(self, request):
        with self.connect() as line:
            line.sendall(request.encode() if isinstance(request, str) else request)
            line.shutdown(socket.SHUT_WR)
            return line.makefile("rb").read()


class Proxied(Listening):
    def __init__(self, *rules, mirrors=(), upstream=None, trusts=AUTHORITY):
        self.log, self.resolved = [], []
        policy = Policy.of(map(stored_rule, rules), mirrors, self._resolve)
        upstreams = Upstreams.of({"all_proxy": upstream} if upstream else {})
        ours, as_mirror = certificates.issue_mirror_certificate(["site.test"]) if mirrors else (b"", None)
        self.proxy = Proxy(
            Dialer(policy, self.log.append, upstreams, trusts.cert_pem.bytes()), as_mirror=as_mirror
        )
        super().__init__(self.proxy.serve)
        self.tls = ssl.create_default_context(cadata=(AUTHORITY.cert_pem.bytes() + ours).decode())
        self.tls.verify_flags |= ssl.VERIFY_X509_STRICT
        self.client = httpx.Client(proxy=f"http://127.0.0.1:{self.port}", verify=self.tls, timeout=60)

    def __exit__(self, *_):
        self.client.close()
        super().__exit__()

    def _resolve(self, name):
        self.resolved.append(name)
        return ["127.0.0.1"]

    @property
    def outcomes(self):
        return [(each.host, each.outcome) for each in self.log]

    def tunnel(self, place):
        line = self.connect()
        line.sendall(f"CONNECT {place} HTTP/1.1\r\nHost: {place}\r\n\r\n".encode())
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += line.recv(1)
        assert head.startswith(b"HTTP/1.1 200")
        return line


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def site(opened):
    return opened(Site())


@pytest.fixture
def proxy(opened, site):
    return opened(Proxied("site.test", site.place))


def test_requests_of_every_shape_pass_whole(proxy, site):
    url, client = f"http://Site.Test.:{site.port}", proxy.client
    assert [client.get(url + path).content for path in ("/", "/chunks")] == [b"hello", b"onetwo"]
    assert client.head(f"{url}/big").headers["Content-Length"] == str(len(BIG))
    client.post(url, content=BIG)
    client.post(url, content=iter([b"in ", b"pieces"]))
    assert [seen.body for seen in site.seen[-2:]] == [BIG, b"in pieces"]
    assert proxy.resolved == ["site.test"] and proxy.outcomes == [("site.test", "connected")]
    assert [client.get(url + path).content for path in ("/big", "/big", "/")] == [BIG, BIG, b"hello"]


def test_pipelined_requests_are_each_decided(proxy, site):
    hosts = ("site.test", "site.test", "other.test")
    answer = proxy.ask(
        "".join(f"GET http://{host}:{site.port}/ HTTP/1.1\r\nHost: site.test\r\n\r\n" for host in hosts)
    )
    assert (
        answer.count(b"hello") == len(site.seen) == 2
        and b"403 The sandbox's proxy refused other.test" in answer
    )


def test_the_host_header_is_made_from_the_url(proxy, site):
    headers = {
        "Host": "other.test",
        "Proxy-Authorization": "x",
        "Connection": "X-Hop",
        "X-Hop": "1",
        "X-End": "1",
    }
    proxy.client.get(f"http://site.test:{site.port}/", headers=headers | {"Upgrade": "h2c"})
    got = site.seen[0].headers
    assert got.get_all("Host") == [f"site.test:{site.port}"] and got["X-End"]
    assert not (got["Proxy-Authorization"] or got["X-Hop"] or got["Upgrade"])


def test_a_body_with_two_lengths_goes_on_with_one(proxy, site):
    lengths = "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n"
    head = f"POST http://{site.place}/ HTTP/1.1\r\nHost: x\r\n{lengths}"
    assert b"100 " in proxy.ask(f"{head}Expect: 100-continue\r\n\r\n2\r\nab\r\n0\r\n\r\n")
    assert [(seen.body, seen.headers["Content-Length"]) for seen in site.seen] == [(b"ab", None)]


def test_a_redirect_does_not_get_through(proxy, site, opened):
    hidden = opened(Site())
    for place in (f"other.test:{site.port}", hidden.place, f"site.test:{hidden.port}"):
        answer = proxy.client.get(f"http://site.test:{site.port}/go/http://{place}/", follow_redirects=True)
        assert answer.status_code == 403
    assert hidden.connections == 0 and all(seen.path.startswith("/go/") for seen in site.seen)


def test_a_name_that_resolves_to_a_private_address_does_not_get_through(site, opened):
    for rule in ("site.test", "*"):
        proxy = opened(Proxied(rule))
        assert proxy.client.get(f"http://site.test:{site.port}/").status_code == 403
        with pytest.raises(httpx.ProxyError, match=r"its address, 127\.0\.0\.1, is this machine's own"):
            proxy.client.get(f"https://site.test:{site.port}/")
        assert [each.cure for each in proxy.log] == [site.place] * 2
    assert site.connections == 0


@pytest.mark.parametrize(
    "host", ["127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]", "site.test@127.0.0.1"]
)
def test_other_spellings_of_an_address_do_not_get_through(site, opened, host):
    proxy = opened(Proxied("*"))
    for start in (f"GET http://{host}:{site.port}/", f"CONNECT {host}:{site.port}"):
        assert proxy.ask(f"{start} HTTP/1.1\r\nHost: site.test\r\n\r\n").split()[1] in (b"400", b"403")
    assert site.connections == 0


def test_a_tunnel_carries_tls_for_its_own_host_only(opened):
    site = opened(Site(certificate=CERTIFICATE))
    proxy = opened(Proxied("site.test", site.place))
    assert proxy.client.get(f"https://site.test:{site.port}/big").content == BIG
    with pytest.raises(OSError), proxy.tunnel(f"site.test:{site.port}") as line:
        proxy.tls.wrap_socket(line, server_hostname="other.test")
    assert proxy.outcomes[-1] == ("other.test", "refused") and len(site.seen) == 1


def test_a_tunnel_lets_the_server_speak_first_and_either_end_finish(opened):
    def greet_then_count(line):
        line.sendall(b"hi ")
        line.sendall(b"%d" % len(line.makefile("rb").read()))

    server = opened(Listening(greet_then_count))
    with opened(Proxied(f"127.0.0.1:{server.port}")).tunnel(f"127.0.0.1:{server.port}") as line:
        assert line.recv(3) == b"hi "
        line.sendall(BIG)
        line.shutdown(socket.SHUT_WR)
        assert line.makefile("rb").read() == b"%d" % len(BIG)


def test_bulk_flows_both_ways_at_once(opened):
    def echo(line):
        while piece := line.recv(10_000):
            line.sendall(piece)

    def forward(client):
        with server.connect() as line:
            relay(client, line)

    server = opened(Listening(echo))
    with opened(Listening(forward)).connect() as line:
        threading.Thread(target=line.sendall, args=(BIG * 4,)).start()
        assert line.makefile("rb").read(4 * len(BIG)) == BIG * 4


def test_connections_past_the_limit_wait_their_turn(opened):
    served = []
    server = opened(Listening(lambda line: (served.append(1), line.recv(1)), most=2))
    lines = [opened(server.connect()) for _ in range(3)]
    wait_until(lambda: len(served) >= 2)
    lines[2].settimeout(0.2)
    lines[2].sendall(b".")
    with pytest.raises(TimeoutError):
        lines[2].recv(1)
    lines[0].close()
    wait_until(lambda: len(served) == 3)


def test_a_server_that_is_down_or_breaks_off_is_told_apart_from_a_refusal(opened):
    def break_off(line):
        line.recv(1000)
        line.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 9999999\r\n\r\nshort")

    broken, down = opened(Listening(break_off)), opened(socket.socket())
    down.bind(("127.0.0.1", 0))
    places = [f"127.0.0.1:{port}" for port in (broken.port, down.getsockname()[1])]
    proxy = opened(Proxied(*places))
    with pytest.raises(httpx.RemoteProtocolError):
        proxy.client.get(f"http://{places[0]}/")
    assert proxy.client.get(f"http://{places[1]}/").status_code == 502
    assert for_user(proxy.log) == [f"The sandbox's proxy could not reach {places[1]}: connection refused."]


def test_a_head_that_is_too_large_is_refused(proxy, site):
    assert proxy.ask(f"GET http://{site.place}/ HTTP/1.1\r\nX: {'x' * 200_000}").startswith(b"HTTP/1.1 431")
    assert site.connections == 0


WORDS = [
    b"GET ",
    b"HEAD ",
    b"CONNECT ",
    b"http://",
    b"no.test",
    b":80",
    b"/",
    b"[",
    b"@",
    b" HTTP/1.1\r\nHost: a\r\n",
]


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*WORDS, b"\r\n", b"Content-Length: 3\r\n"]) | st.binary(max_size=3)).map(
        b"".join
    )
)
def test_any_bytes_get_an_error_or_nothing(sent):
    ours, theirs = socket.socketpair()
    with ours:
        ours.sendall(sent + WORDS[-1] + b"\r\n")
        ours.shutdown(socket.SHUT_WR)
        Proxy(Dialer(Policy(()), lambda _: None, Upstreams())).serve(theirs)
        assert ours.recv(10) in (b"HTTP/1.1 4", b"HTTP/1.1 5")


def test_a_mirrors_password_is_added_outside(opened):
    site = opened(Site({"/repo/a": BIG}, certificate=CERTIFICATE, login="Bearer secret"))
    url = f"https://site.test:{site.port}"
    mirrors = [Mirror("pip", "index-url", Url.parse(f"{url}/repo/simple"), ("pypi.org",), site.login)]
    client = opened(Proxied("pypi.org", mirrors=mirrors)).client
    answer = client.get(f"{url}/repo/a", headers={"Host": "other.test"})
    assert answer.content == BIG and "set-cookie" not in answer.headers
    assert site.seen[0].headers["Host"] == f"site.test:{site.port}"
    assert [client.put(f"{url}/repo/a").status_code, client.get(url).status_code] == [401, 401]
    wary = opened(Proxied("pypi.org", mirrors=mirrors, trusts=trustme.CA()))
    assert "does not trust its certificate" in wary.client.get(f"{url}/repo/a").text and len(site.seen) == 3


def test_a_server_in_the_sandbox_cannot_pose_as_a_mirror_on_loopback(site, opened):
    mirror = Mirror("npm", "registry", Url.parse(f"http://{site.place}/"), (), "Bearer secret")
    own, dialer = opened(Site()), Dialer(Policy((), (mirror,)), lambda _: None, Upstreams())
    proxy = opened(Listening(Proxy(dialer, lambda _: socket.create_connection(own.server_address)).serve))
    assert b"hello" in proxy.ask(f"GET http://{site.place}/ HTTP/1.1\r\nHost: a\r\n\r\n")
    assert [seen.headers["Authorization"] for seen in own.seen] == [None]


def test_apt_gets_the_files_of_the_hosts_mirror(opened):
    site = opened(Site({"/copy/dists/InRelease": b"signed"}, certificate=CERTIFICATE, login="Basic eDp5"))
    url = Url.parse(f"https://site.test:{site.port}/copy")
    mirror = Mirror("apt", "http://archive.test/debian/", url, ("archive.test",), site.login)
    proxy = opened(Proxied("archive.test", mirrors=[mirror]))
    assert proxy.client.get("http://archive.test/debian/dists/InRelease").content == b"signed"
    assert proxy.resolved == ["site.test"]


def test_the_hosts_own_proxy_is_used_and_gets_its_password(opened):
    plain, secure, heads = opened(Site()), opened(Site(certificate=CERTIFICATE)), []
    outer = opened(Proxied("site.test", plain.place, secure.place))

    def overhear(line):
        heads.append(line.recv(1000, socket.MSG_PEEK).decode())
        outer.proxy.serve(line)

    upstream = f"http://me:secret@127.0.0.1:{opened(Listening(overhear)).port}"
    proxy = opened(Proxied("site.test", plain.place, secure.place, upstream=upstream))
    for url in (f"http://site.test:{plain.port}/", f"https://site.test:{secure.port}/"):
        assert proxy.client.get(url).content == b"hello"
    assert proxy.client.get(f"http://other.test:{plain.port}/").status_code == 403
    assert [head.split()[0] for head in heads] == ["GET", "CONNECT"]
    assert all(basic(b"me", b"secret") in head for head in heads) and "secret" not in str(proxy.log)


def test_the_log_is_bounded_and_a_reader_follows_it(tmp_path, monkeypatch):
    monkeypatch.setattr(log, "FILE_BYTES", 1000)
    writer, reader, read = log.ConnectionLogWriter(tmp_path), log.ConnectionLogReader(tmp_path), []
    for port in range(100):
        writer.add(log.LoggedConnection("", "a.test", port, "refused", reason="no", cure="a.test"))
        read += reader.read() if port % 3 == 0 else []
    assert [each.port for each in read] == list(range(100)) and log.ConnectionLogReader(tmp_path).read() == []
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) < 2400
    assert for_user(read[:1] * 5) == ["The sandbox's proxy refused a.test:0: no. To open it: /allow a.test"]
    assert for_user(read)[-1] == "And 90 more did not connect." and len(for_model(read)) < 300


def test_nothing_connects_that_cannot_be_logged(site):
    def full(_):
        raise OSError("No space left on device")

    with Listening(Proxy(Dialer(Policy((stored_rule(site.place),)), full, Upstreams())).serve) as proxy:
        with suppress(ConnectionError):
            assert b"hello" not in proxy.ask(f"GET http://{site.place}/ HTTP/1.1\r\nHost: a\r\n\r\n")
        assert site.seen == []
