"""What the proxy and a published port cost: python -m bench.speed.network [--megabytes N] [--requests N]

One server listens both on the host's loopback and on the sandbox's. So each pair has the same client and the
same server, and differs only in whether the gateway stands between them.
"""

import argparse
import asyncio
import multiprocessing
import socket
import statistics
import threading
from collections import defaultdict
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bench.speed.timing import Timings, print_ratios, timed
from sandbox import Sandbox
from sandbox.lifecycle.access import running_container
from sandbox.network.namespace import Namespace

ROUNDS = 7
TARGET = 1.5
_INSIDE_PORT = 8000
_MEGABYTE = bytes(1_000_000)


class _Handler(BaseHTTPRequestHandler):
    """/N is N megabytes, and /0 a short page."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        pieces = [_MEGABYTE] * int(self.path[1:]) or [b"hello"]
        self.send_response(200)
        self.send_header("Content-Length", str(sum(map(len, pieces))))
        self.end_headers()
        for piece in pieces:
            self.wfile.write(piece)

    def log_message(self, *_: object) -> None:
        pass


def _serve(*listeners: socket.socket) -> None:
    for listener in listeners:
        server = ThreadingHTTPServer(("", 0), _Handler, bind_and_activate=False)
        server.socket = listener
        threading.Thread(target=server.serve_forever).start()
    threading.Event().wait()


async def _download(box: Sandbox, options: str, port: int, megabytes: int) -> float:
    """By curl's own clock, which leaves out the terminal."""
    report = "--write-out '%{size_download} %{time_total}'"
    done = await box.run(f"curl -s -o /dev/null {report} {options} http://127.0.0.1:{port}/{megabytes}")
    size, seconds = done.output.split()
    if int(size) != megabytes * len(_MEGABYTE):
        raise SystemExit(f"The download had {size} bytes.")
    return float(seconds)


def _request(port: int, count: int, *, reconnect: bool) -> None:
    connection = HTTPConnection("127.0.0.1", port)
    for _ in range(count):
        connection.request("GET", "/0")
        if connection.getresponse().read() != b"hello":
            raise SystemExit("A request got the wrong page.")
        if reconnect:
            connection.close()
    connection.close()


async def _measure(box: Sandbox, port: int, megabytes: int, requests: int) -> dict[str, Timings]:
    downloads: Timings = defaultdict(list)
    fresh: Timings = defaultdict(list)
    kept: Timings = defaultdict(list)
    for _ in range(ROUNDS):
        downloads["direct"].append(await _download(box, "--noproxy '*'", _INSIDE_PORT, megabytes))
        downloads["through the proxy"].append(await _download(box, "", port, megabytes))
        downloads["through a tunnel"].append(await _download(box, "--proxytunnel", port, megabytes))
        for timings in (fresh, kept):
            for name, target in (("direct", port), ("published", box.published[0].host_port)):
                with timed(timings, name):
                    _request(target, requests, reconnect=timings is fresh)
    return {
        f"a download of {megabytes} MB": downloads,
        f"{requests} requests, each on a new connection": fresh,
        f"{requests} requests on one connection": kept,
    }


async def _run(megabytes: int, requests: int) -> dict[str, Timings]:
    with socket.create_server(("127.0.0.1", 0)) as outer:
        port = outer.getsockname()[1]
        async with Sandbox.start(allow=[f"127.0.0.1:{port}"], publish=[f"0:{_INSIDE_PORT}"]) as box:
            with running_container(box.name) as (_, inside), Namespace(inside) as namespace:
                inner = namespace.listen(_INSIDE_PORT)
            server = multiprocessing.get_context("spawn").Process(target=_serve, args=(outer, inner))
            server.start()
            try:
                _request(port, 1, reconnect=True)  # until it is up
                return await _measure(box, port, megabytes, requests)
            finally:
                server.kill()
                inner.close()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--megabytes", type=int, default=200)
    parser.add_argument("--requests", type=int, default=1000)
    sizes = parser.parse_args()
    over = []
    print(f"median of {ROUNDS}, taken in turns")
    for title, timings in asyncio.run(_run(sizes.megabytes, sizes.requests)).items():
        print(title)
        print_ratios(timings, "direct")
        if max(map(statistics.median, timings.values())) > TARGET * statistics.median(timings["direct"]):
            over.append(title)
    if over:
        raise SystemExit(f"Over the target of {TARGET:g}x: {'; '.join(over)}.")


if __name__ == "__main__":
    main()
