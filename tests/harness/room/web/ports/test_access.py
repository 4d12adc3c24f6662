import aiohttp
import pytest
import pytest_asyncio
from yarl import URL

pytestmark = pytest.mark.asyncio(loop_scope="module")
# Answers with the request's headers, and tries to set one of our cookies and one of its own.
MIRROR = """
import http.server as h
class Mirror(h.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Set-Cookie", "codriver-port-1=stolen")
        self.send_header("Set-Cookie", "basket=full")
        self.end_headers()
        self.wfile.write(f"{self.path}\\n{self.headers}".encode())
        if self.path == "/stream":
            self.rfile.read()
server = h.ThreadingHTTPServer(("127.0.0.1", 8000), Mirror)
print("serving", flush=True)
server.serve_forever()
"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def mirror(room):
    await room.box.upload("/tmp/mirror.py", MIRROR.encode())
    await room.box.run("(python3 /tmp/mirror.py 2>/dev/null &) | head -1")


@pytest.mark.parametrize("proxied", [False, True])
async def test_a_published_port_takes_a_ticket_once_and_never_sees_our_cookies(mirror, serve, proxied):
    served = await serve(ports_url="http://p{port}.example.test" if proxied else None)
    guest = await served.join()
    assert "not published" in (await guest.api("POST", "/api/ports/9"))[1]
    ticket = URL((await guest.api("POST", "/api/ports/8000?path=//other.test/a?b"))[1])

    def get(path, **headers):
        address = served.address if proxied else str(ticket.origin())
        return served.http.get(
            address + path, headers={"Host": ticket.authority, **headers}, allow_redirects=False
        )

    async def status(path, **headers):
        async with get(path, **headers) as answer:
            return answer.status

    async with get(ticket.path_qs) as entered:
        [cookie] = entered.cookies.values()
        assert cookie["httponly"] and entered.headers["Location"] == "/other.test/a?b"
    ours = f"{cookie.key}={cookie.value}"
    async with get("/socket?a=%2F", Cookie=f"basket=empty; {ours}; codriver-port-2=other") as answer:
        mirrored = await answer.text()
        assert answer.headers.getall("Set-Cookie") == ["basket=full"]
    assert mirrored.startswith("/socket?a=") and "Cookie: basket=empty\n" in mirrored
    assert "Host: localhost:8000\n" in mirrored and "codriver" not in mirrored
    assert await status(ticket.path_qs) == await status("/") == await status("/", Cookie=f"{ours}x") == 403
    assert await status("/", Cookie=ours, Origin="http://127.0.0.1:1") == 403
    assert await status("/", Cookie=ours, **{"Service-Worker": "script"}) == 403
    assert await served.status("/api/diff", Cookie=ours, **{"Codriver-Session": cookie.value}) == 403

    async with get("/stream", Cookie=ours) as stream:
        await guest.send("say", text="/quit")
        with pytest.raises(aiohttp.ClientPayloadError):
            await stream.read()
    assert await status("/", Cookie=ours) == 403
