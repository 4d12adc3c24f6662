"""Checks podman, the limits and the image, by starting a real container. Blocking."""

import secrets
from dataclasses import dataclass

from sandbox.container import limit_checks
from sandbox.container.images import DEFAULT_IMAGE, find_image
from sandbox.container.spec import SandboxSpec
from sandbox.errors import SandboxError
from sandbox.lifecycle.lease import SandboxLease
from sandbox.limits import Limits
from sandbox.podman import prerequisites


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str
    cure: str = ""


def findings(image: str | None = None) -> list[Finding]:
    image = image or DEFAULT_IMAGE
    found: dict[str, Finding] = {}
    lease = None
    try:
        lease = SandboxLease()
        found["podman"] = _podman(lease)
        find_image(lease.service, image)
        found["image"] = Finding("image", True, image)
        lease.create(SandboxSpec.new(f"doctor-{secrets.token_hex(4)}", image, False, Limits(), None))
        found["limits"] = _limits(lease)
    except SandboxError as error:
        name = (
            "image" if "podman" in found and ("image" not in found or "no bash" in str(error)) else "podman"
        )
        cause, _, cure = str(error).rpartition(". ")
        found[name] = Finding(name, False, cause, cure.replace("Run `codriver doctor`.", _GENERAL_FIX))
    finally:
        if lease:
            lease.release()
    unchecked = ("not checked", "Fix the other failures first.")
    return [found.get(name) or Finding(name, False, *unchecked) for name in ("podman", "limits", "image")]


_GENERAL_FIX = (
    "Check that runc is installed, and that /etc/subuid has a line for you; `podman info` tells more."
)


def _podman(lease: SandboxLease) -> Finding:
    with lease.service.api("describe itself") as client:
        info = client.info()
    driver = info["store"]["graphDriverName"]
    facts = [
        info["version"]["Version"],
        "rootless" if lease.host.rootless else "as root",
        info["host"]["ociRuntime"]["name"],
        f"cgroup {info['host']['cgroupVersion']}",
        f"{driver} storage" + ("" if driver == "overlay" else " (slow: overlay copies nothing)"),
    ]
    if lease.host.rootless and (package := prerequisites.missing_network_package(info["host"])):
        facts.append(f"no --network until you run `sudo apt install {package}`")
    return Finding("podman", True, ", ".join(facts))


def _limits(lease: SandboxLease) -> Finding:
    limits = lease.spec.limits
    if missing := limit_checks.missing_caps(lease.running.view, limits):
        return Finding(
            "limits",
            False,
            f"this host does not enforce caps on {', '.join(missing)}",
            limit_checks.CGROUP_FIX,
        )
    return Finding("limits", True, limits.describe())
