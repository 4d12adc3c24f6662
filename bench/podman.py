"""Runs podman with a time limit, and keeps only the end of its output."""

import asyncio
import os
from contextlib import suppress
from dataclasses import dataclass

from sandbox.podman.host import PodmanHost

_KEPT_BYTES = 1_000_000


@dataclass(frozen=True)
class PodmanResult:
    exit_code: int | None
    """None if the time ran out."""
    output: str

    def describe(self) -> str:
        how = "It ran out of time." if self.exit_code is None else f"Exit code {self.exit_code}."
        return f"{how}\n{self.output[-2000:]}".strip()


async def image_exists(image: str) -> bool:
    return (await podman("image", "exists", "--", image)).exit_code == 0


async def podman(*arguments: str, stdin: str = "", timeout: float = 600) -> PodmanResult:
    process = await asyncio.create_subprocess_exec(
        *PodmanHost.find().podman,
        *arguments,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=os.environ | {"PODMAN_IGNORE_CGROUPSV1_WARNING": "1"},
        start_new_session=True,  # or a ctrl-c would end a grader, and fail the trial
    )
    assert process.stdin and process.stdout
    process.stdin.write(stdin.encode(errors="replace"))
    process.stdin.close()
    kept, exit_code = b"", None
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while piece := await process.stdout.read(65536):
                    kept = (kept + piece)[-_KEPT_BYTES:]
                exit_code = await process.wait()
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.stdout.read()
            await process.wait()
    return PodmanResult(exit_code, kept.decode(errors="replace"))
