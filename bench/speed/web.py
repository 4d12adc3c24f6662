"""How the web page's server bears a crowd and a frozen guest: `python -m bench.speed.web`.

WebSocket clients that speak the page's protocol stand for browsers. The watchers run in processes of their
own, on the same cores as the room, and the frozen one is stopped with SIGSTOP.
"""

import argparse
import asyncio
import secrets
import signal
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import aiohttp

from bench.speed.crowd import Echo, report_echoes, resident_megabytes, temporary_room
from harness.room.storage.folder import RoomFolder
from harness.room.unix import client
from harness.room.web.options import WebOptions

_TIMEOUT_SECONDS = 300
_PAUSE = 0.06  # between keys, as from a fast typist
_ACK_BYTES = 16 * 1024
_PROMPT = b"%>"
_SET_PROMPT = "PS1=$'%\\x3e'\r"
_READERS = 10  # of the flood. With a crowd, its own buffers would hide one guest's
_MOST_SLOWING, _MOST_GROWTH_MB = 1.2, 2


class Page:
    """What static/connection.js does, with no drawing."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._awaited: tuple[bytes, asyncio.Future[float]] | None = None
        self._tail = b""
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, session: aiohttp.ClientSession, link: str) -> "Page":
        address, token = link.split("/#")
        socket = await session.ws_connect(f"{address}/socket", origin=address)
        await socket.send_json(
            {"type": "hello", "token": token, "key": secrets.token_hex(), "size": [120, 40]}
        )
        page = cls(socket)
        await page.sees(b"")
        return page

    async def type(self, keys: str) -> float:
        now = time.perf_counter()
        await self._socket.send_json({"type": "keys", "data": keys})
        return now

    def sees(self, text: bytes) -> "asyncio.Future[float]":
        """When the text next arrives."""
        self._tail, self._awaited = b"", (text, asyncio.get_running_loop().create_future())
        return asyncio.ensure_future(asyncio.wait_for(self._awaited[1], _TIMEOUT_SECONDS))

    async def _read(self) -> None:
        owed = 0
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self._tail = self._tail[-32:] + message.data
                if self._awaited and not self._awaited[1].done() and self._awaited[0] in self._tail:
                    self._awaited[1].set_result(time.perf_counter())
            if (owed := owed + len(message.data)) >= _ACK_BYTES:
                await self._socket.send_json({"type": "ack", "bytes": owed})
                owed = 0
        if self._awaited and not self._awaited[1].done():
            self._awaited[1].set_exception(ConnectionError("The room hung up on a page."))


class Watchers:
    """Pages in another process. It is told a text to wait for, and answers when the last of them has it."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    async def ask(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"{line}\n".encode())
        await self.answer()

    async def answer(self) -> float:
        assert self.process.stdout
        return float(await self.process.stdout.readline())


async def _watch() -> None:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        links = (await asyncio.to_thread(sys.stdin.readline)).split()
        pages = await asyncio.gather(*(Page.join(session, link) for link in links))
        print(0, flush=True)
        while text := (await asyncio.to_thread(sys.stdin.readline)).strip():
            arrivals = [page.sees(text.encode()) for page in pages]
            print(0, flush=True)
            print(max(await asyncio.gather(*arrivals)), flush=True)  # the clock is the whole machine's


@dataclass
class WebCrowd:
    folder: RoomFolder
    stack: AsyncExitStack
    typist: Page

    async def add(self, name: str, count: int) -> Watchers:
        pipe = asyncio.subprocess.PIPE
        command = (sys.executable, "-m", "bench.speed.web", "--watch")
        process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
        self.stack.push_async_callback(process.wait)
        self.stack.callback(lambda: process.kill() if process.returncode is None else None)
        watchers = Watchers(process)
        await watchers.ask(" ".join(_invite(self.folder, [f"{name}{number}" for number in range(count)])))
        return watchers


def _invite(folder: RoomFolder, names: list[str]) -> list[str]:
    return list(client.request(folder, "invite", guests=names, seconds=600, host=None, way="web"))


@asynccontextmanager
async def _room() -> AsyncIterator[WebCrowd]:
    with temporary_room(WebOptions()) as folder:
        async with aiohttp.ClientSession() as session, AsyncExitStack() as stack:
            typist = await Page.join(session, _invite(folder, ["typist"])[0])
            client.request(folder, "say", text="/grant typist")
            prompt = typist.sees(_PROMPT)
            await typist.type(_SET_PROMPT)
            await prompt
            yield WebCrowd(folder, stack, typist)


async def _echo(typist: Page, watchers: Watchers | None = None) -> Echo:
    if watchers:
        await watchers.ask("Q")
    await asyncio.sleep(_PAUSE)
    echo = typist.sees(b"Q")
    began = await typist.type("Q")
    seen = await echo
    last = await watchers.answer() if watchers else seen
    await asyncio.sleep(_PAUSE)
    await typist.type("\x7f")
    await asyncio.sleep(_PAUSE)
    return (seen - began) * 1000, (last - began) * 1000


async def _flood(
    crowd: WebCrowd, others: Watchers, one: Watchers, megabytes: float, *, freeze: bool
) -> tuple[float, ...]:
    """Seconds until the others see its end, the room's growth by then, and seconds until `one` does too."""
    word = secrets.token_hex(4)
    for watchers in (others, one):
        await watchers.ask(f"{word}-42")
    if freeze:
        one.process.send_signal(signal.SIGSTOP)
    before, size = resident_megabytes(crowd.folder), int(megabytes * 1e6)
    began = await crowd.typist.type(f"base64 /dev/urandom | head -c {size}; echo; echo {word}-$((6*7))\r")
    seconds, growth, thawed = (
        await others.answer() - began,
        resident_megabytes(crowd.folder) - before,
        time.perf_counter(),
    )
    one.process.send_signal(signal.SIGCONT)
    return seconds, growth, max(0, await one.answer() - thawed)


async def _measure_echo(one: WebCrowd, many: WebCrowd, watchers: Watchers, size: int, keys: int) -> bool:
    # In turns, so that both rooms meet the same load.
    pairs = [(await _echo(one.typist), await _echo(many.typist, watchers)) for _ in range(keys)]
    is_quick = report_echoes(pairs, size, target=2)
    small, large = resident_megabytes(one.folder), resident_megabytes(many.folder)
    print(f"{'memory of the room, MB':32}{small:10.1f}{large:12.1f}{large / small:8.2f}")
    return is_quick


async def _measure_flood(crowd: WebCrowd, megabytes: float, rounds: int) -> bool:
    others, one = await crowd.add("reader", _READERS), await crowd.add("frozen", 1)
    await _flood(crowd, others, one, megabytes, freeze=False)  # fills the scrollback
    pairs = [
        [await _flood(crowd, others, one, megabytes, freeze=freeze) for freeze in (False, True)]
        for _ in range(rounds)
    ]
    base, frozen = (
        [statistics.median(column) for column in zip(*runs, strict=True)] for runs in zip(*pairs, strict=True)
    )
    ratio, heading = frozen[0] / base[0], f"a flood of {megabytes:g} MB, medians"
    print(f"\n{heading:36}{'all read':>10}{'one frozen':>12}{'ratio':>8}  target")
    print(
        f"{'until the others see its end, s':36}{base[0]:10.2f}{frozen[0]:12.2f}{ratio:8.2f}"
        f"  at most {_MOST_SLOWING}"
    )
    print(f"{'growth of the room, MB':36}{base[1]:10.1f}{frozen[1]:12.1f}{'':8}  under {_MOST_GROWTH_MB}")
    print(f"{'until the frozen one catches up, ms':36}{'':10}{frozen[2] * 1000:12.1f}")
    return bool(ratio <= _MOST_SLOWING and frozen[1] < _MOST_GROWTH_MB)


async def measure(size: int, keys: int, megabytes: float, rounds: int) -> bool:
    async with _room() as one, _room() as many:
        watchers = await many.add("guest", size - 1)
        echoes = await _measure_echo(one, many, watchers, size, keys)
        return await _measure_flood(one, megabytes, rounds) and echoes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=200)
    parser.add_argument("--keys", type=int, default=60)
    parser.add_argument("--megabytes", type=float, default=20, help="of each flood")
    parser.add_argument("--rounds", type=int, default=5, help="of floods")
    parser.add_argument("--watch", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.watch:
        asyncio.run(_watch())
    elif options.guests < 2:
        parser.error("--guests must be at least 2")
    else:
        sys.exit(not asyncio.run(measure(options.guests, options.keys, options.megabytes, options.rounds)))


if __name__ == "__main__":
    main()
