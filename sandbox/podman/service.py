"""A private podman API service, which ends with the process that started it."""

import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from sandbox.errors import SandboxError, SandboxGone
from sandbox.podman.config import isolated_podman
from sandbox.podman.host import PODMAN_CWD, RACE_ATTEMPTS, PodmanHost, last_line, start_error
from sandbox.podman.prerequisites import fix_for

_START_SECONDS = 60
_CALL_SECONDS = 900  # committing gigabytes takes minutes
_PLAIN_FOLDER = re.compile(r"/[A-Za-z0-9_./-]{0,69}")  # a socket's path is short, and conmon wants ASCII

# The kernel closes our end of the pipe however we die, and then `read` returns.
_WRAPPER_SCRIPT = """
folder=$1; shift
(
    trap : TERM
    "$@" system service --time=0 "unix://$folder/api"
    : >"$folder/ended"
) </dev/null >"$folder/log" 2>&1 &
read -r _
trap '' TERM
while kill -TERM 0 && ! [ -e "$folder/ended" ] && kill -0 $!; do sleep 0.01; done
wait
rm -rf "$folder"
"""


class PodmanService:
    """Blocking; call it from a thread."""

    shared: ClassVar["PodmanService | None"] = None
    """The one that all sandboxes of this process use, inside `shared_service`."""

    def __init__(self, host: PodmanHost) -> None:
        self.host = host
        self._wrapper: subprocess.Popen[bytes] | None = None
        self._client: Any = None
        self.folder: Path
        """Private, with a short and plain path. It goes when the service does."""

    def __enter__(self) -> "PodmanService":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def podman(self) -> tuple[str, ...]:
        """The start of a podman command line whose containers get nothing of the host unasked."""
        return isolated_podman(self.host)

    @contextmanager
    def api(self, doing: str) -> Iterator[Any]:
        """podman-py's client, with its errors translated. The first use starts the service."""
        client = self._client or self._start()
        from podman.errors import NotFound, PodmanError

        try:
            yield client
        except NotFound as error:
            raise SandboxGone(f"Could not {doing}: the container is gone. Start a new sandbox.") from error
        except (PodmanError, OSError) as error:  # its HTTP errors are OSErrors too
            cause = last_line(getattr(error, "explanation", None) or str(error))
            raise SandboxError(f"podman could not {doing}: {cause}. {fix_for(cause)}") from error

    def close(self) -> None:
        if self is PodmanService.shared:
            return
        if self._client:
            self._client.close()
        if self._wrapper:
            self._wrapper.communicate()
        self._client = self._wrapper = None

    def _start(self) -> Any:
        podman = self.podman
        usable = _PLAIN_FOLDER.fullmatch(tempfile.gettempdir())
        self.folder = folder = Path(tempfile.mkdtemp(prefix="codriver-", dir=None if usable else "/tmp"))
        self._wrapper = subprocess.Popen(
            ["/bin/sh", "-c", _WRAPPER_SCRIPT, "codriver-service", folder, *podman],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=PODMAN_CWD,
            start_new_session=True,
        )
        from podman import PodmanClient  # slow, so it loads while the service starts

        deadline = time.monotonic() + _START_SECONDS
        while not _listens(folder / "api"):
            if (folder / "ended").exists() or time.monotonic() > deadline:
                complaint = (folder / "log").read_bytes()
                self.close()
                raise start_error(complaint)
            time.sleep(0.005)
        self._client = PodmanClient(base_url=f"unix://{folder}/api", timeout=_CALL_SECONDS)
        self._client.api.trust_env = False  # a proxy in the environment is not for this socket
        self._client.api.hooks["response"].append(_retry_server_errors)
        return self._client


def _retry_server_errors(response: Any, **options: Any) -> Any:
    """A response hook of requests. It repeats only what is safe to repeat: see RACE_ATTEMPTS."""
    for _ in range(RACE_ATTEMPTS - 1):
        if response.status_code != 500 or response.request.method not in ("GET", "DELETE"):
            break
        response.close()
        response = response.connection.send(response.request, **options)
    return response


@contextmanager
def shared_service() -> Iterator[None]:
    """For a process with many sandboxes: one service for all, which also carries their terminals."""
    with PodmanService(PodmanHost.find()) as service:
        with service.api("start"):  # now, before several threads could each start it
            PodmanService.shared = service
        try:
            yield
        finally:
            PodmanService.shared = None


def _listens(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0
