"""The starter's server. It listens on a unix socket in a private folder, and on no port."""

import os
from contextlib import suppress
from pathlib import Path

import httpx

from harness.models.errors import ModelError
from harness.models.local.machine import usable_cores
from harness.models.local.starter import files
from harness.models.settings import STARTER
from harness.models.shared_server.child_process import Command
from harness.models.shared_server.lease import SOCKET, Lease, ServerCommand

_CONTEXT, _TRAINED_CONTEXT = 8192, 65_536
_URL = "http://starter.localhost"  # only for the Host header, and for messages
_ENVIRONMENT = {
    "XDG_CONFIG_HOME": os.devnull,
    # A mapped file would stay in memory beside its repacked copy. The flag's name differs between builds.
    "LLAMA_ARG_LOAD_MODE": "none",
}


def _command(context: int) -> Command:
    return [
        files.programs() / files.SERVER,
        *("--model", files.weights()),
        *("--alias", STARTER.name),
        *("--chat-template-file", Path(__file__).with_name("smollm3.jinja")),
        *("--host", SOCKET),
        *("--ctx-size", str(context)),
        *("--threads", str(usable_cores())),
        *("--parallel", "1"),
        *("--cache-ram", "1024"),  # MiB of earlier prompts, so that prompts that take turns stay cached
        *("--flash-attn", "off"),  # slower on a CPU
        # Code repeats the names and lines of its prompt, so three tokens at a time can be guessed from there.
        *(
            "--spec-type",
            "ngram-simple",
            "--spec-ngram-simple-size-n",
            "3",
            "--spec-ngram-simple-size-m",
            "3",
        ),
        "--offline",
        "--no-ui",
    ]


def starter_lease(context: int | None = None) -> Lease:
    """`context` counts if it is larger than the usual one, and no other command is using the server."""
    if not files.weights().exists():
        raise ModelError(f"The starter model, {STARTER.label}, is not set up. Run `codriver model pull`.")
    if not files.is_built():
        raise ModelError("The starter's server is not built for this processor. Run `codriver model pull`.")
    # llama.cpp takes flags from LLAMA_* and from a file in XDG_CONFIG_HOME, so it gets neither of the user's.
    environment = {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
    command = _command(min(max(context or 0, _CONTEXT), _TRAINED_CONTEXT))
    server = ServerCommand("The starter's server", command, environment | _ENVIRONMENT, _URL)

    async def is_ready(url: str) -> bool:
        transport = httpx.AsyncHTTPTransport(uds=lease.socket, verify=False)
        with suppress(httpx.HTTPError):
            async with httpx.AsyncClient(transport=transport, trust_env=False) as client:
                return (await client.get(f"{url}/health")).is_success
        return False

    lease = Lease("starter", server, is_ready)
    return lease
