"""The private network of a sandbox and its targets. Blocking.

It is a bridge in the sandbox's own network namespace, with a veth pair to each target. Nothing of it
lies in the host's namespace, so there is no way out to close with a firewall rule.
"""

import os
import shlex
import shutil
from collections.abc import Mapping

from sandbox.container.procfs import ContainerView
from sandbox.container.spec import BRIDGE, HOSTNAME, SandboxSpec
from sandbox.errors import SandboxError
from sandbox.podman.host import PodmanHost, last_line

_FIX = "Install iproute2 and util-linux, and see that the kernel has the modules bridge and veth."


def connect(
    host: PodmanHost, spec: SandboxSpec, sandbox: ContainerView, targets: Mapping[str, ContainerView]
) -> None:
    """Adds what is missing, and leaves a link that stands, with its connections, alone."""
    present, addresses = _interfaces(sandbox), spec.neighbours
    steps = []
    if BRIDGE not in present:
        steps.append(_ip(sandbox, f"link add {BRIDGE} type bridge", *_bring_up(BRIDGE, addresses[HOSTNAME])))
    for name, target in targets.items():
        port, theirs = f"{BRIDGE}p{list(addresses).index(name)}", _interfaces(target)
        if port in present and BRIDGE in theirs:
            continue
        # The kernel takes its time over the links of a container that is gone.
        steps += [f"{_ip(sandbox, f'link delete {port}')} || :"] if port in present else []
        steps += [f"{_ip(target, f'link delete {BRIDGE}')} || :"] if BRIDGE in theirs else []
        pair = f"link add {port} master {BRIDGE} type veth peer name {BRIDGE} netns {target.pid}"
        steps += [_ip(sandbox, pair, *_bring_up(port)), _ip(target, *_bring_up(BRIDGE, addresses[name]))]
    if steps:
        for view in (sandbox, *targets.values()):
            view.require_alive()  # or its process id could be another's by now
        done = host.run_as_root("sh", "-ec", "\n".join(steps))
        if done.returncode:
            raise SandboxError(f"Could not join the sandbox to its targets: {last_line(done.stderr)}. {_FIX}")


def _interfaces(view: ContainerView) -> set[str]:
    return {line.partition(":")[0].strip() for line in view.own("net/dev").splitlines()[2:]}


def _bring_up(link: str, address: str | None = None) -> list[str]:
    addressed = [f"address replace {address}/24 dev {link}"] if address else []
    return [*addressed, f"link set {link} up"]


def _ip(view: ContainerView, *commands: str) -> str:
    """The host's own `ip`, in the container's network namespace and no other."""
    program = shutil.which("ip", path=f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin")
    if not program:
        raise SandboxError("Targets need the program `ip` on this machine. Install iproute2.")
    batch = ["nsenter", f"--target={view.pid}", "--net", program, "-batch", "-"]
    return f"printf '%s\\n' {shlex.join(commands)} | {shlex.join(batch)}"
