"""A bash beside the terminal, on pipes, that runs our own snippets."""

import asyncio

from sandbox.errors import SandboxError
from sandbox.terminal.execs import CLOSED, Exec, ExecTarget
from sandbox.terminal.protocol import new_nonce, script, to_bytes

MAX_REPLY_BYTES = 128 * 1024 * 1024


class SideShell:
    """A bash beside the terminal that runs our snippets, one at a time. It restarts when lost."""

    def __init__(self, target: ExecTarget, role: str) -> None:
        self._target = target
        self._role = role
        self._exec: Exec | None = None
        self._turn = asyncio.Lock()
        self._asking: set[asyncio.Task[tuple[int, bytes]]] = set()
        self._reply = bytearray()
        self._heard = asyncio.Event()
        self._closed = False

    async def ask(self, snippet: str, *, timeout: float) -> tuple[int, bytes]:
        """Exit code and standard output. A caller who cancels leaves the exchange to finish."""
        task = asyncio.create_task(self._ask(snippet, timeout))
        self._asking.add(task)
        task.add_done_callback(self._forget)
        await asyncio.wait([task])
        if task.cancelled():
            raise SandboxError(CLOSED)
        return task.result()

    def _forget(self, task: asyncio.Task[tuple[int, bytes]]) -> None:
        self._asking.discard(task)
        if not task.cancelled():
            task.exception()

    async def _ask(self, snippet: str, timeout: float) -> tuple[int, bytes]:
        try:
            async with asyncio.timeout(timeout), self._turn:
                try:
                    return await self._exchange(snippet)
                except BaseException:
                    await self._drop(patience=0)
                    raise
        except TimeoutError:
            message = f"The container did not answer within {timeout:g} s. It may be overloaded; try again."
            raise SandboxError(message) from None

    async def _exchange(self, snippet: str) -> tuple[int, bytes]:
        if self._closed:
            raise SandboxError(CLOSED)
        if self._exec is None or self._exec.ended:
            await self._drop(patience=0)
            self._exec = await self._target.start(self._role, script("side"))
            self._exec.listen(self._hear, self._heard.set)
            snippet = f"end_sessions '{self._role} *' all\n{snippet}"  # a predecessor that got stuck
        nonce = new_nonce().encode()
        request = b"printf %s\n%s\nprintf %s%%03d $?" % (nonce + b"A", to_bytes(snippet), nonce + b"Z")
        self._reply.clear()
        self._exec.write(b"%d\n%s" % (len(request), request))
        searched = 0
        while (end := self._reply.find(nonce + b"Z", searched)) < 0 or len(self._reply) < end + 20:
            if len(self._reply) > MAX_REPLY_BYTES:
                raise SandboxError(
                    f"The container's answer is over {MAX_REPLY_BYTES >> 20} MB. Ask for less."
                )
            if self._exec.ended:
                raise SandboxError("A shell of codriver's in the container was ended. Try again.")
            searched = max(0, len(self._reply) - 20)
            self._heard.clear()
            await self._heard.wait()
        status = self._reply[end + 17 : end + 20]
        answer = bytes(self._reply[self._reply.find(nonce + b"A") + 17 : end])
        self._reply.clear()
        return (int(status) if status.isdigit() else 255), answer

    def _hear(self, chunk: bytes) -> None:
        if self._turn.locked():
            self._reply += chunk
            self._heard.set()

    async def _drop(self, *, patience: float) -> None:
        lost, self._exec = self._exec, None
        self._reply.clear()
        if lost is not None:
            await lost.close(patience=patience)

    @property
    def is_running(self) -> bool:
        return self._exec is not None and not self._exec.ended

    async def close(self) -> None:
        self._closed = True
        for task in self._asking:
            task.cancel()
        await asyncio.gather(*self._asking, return_exceptions=True)
        await self._drop(patience=2)
