"""What podman needs and Debian only recommends: installed by the script, and named when it is missing."""

import shutil
import subprocess

import pytest

from sandbox.podman.prerequisites import fix_for, missing_network_package
from tests.support.rootless import PROJECT

RECOMMENDED = {"passt", "nftables", "dbus-user-session"}


def installed_on(folder, *, user, podman, systemd):
    """The packages that the script asks apt for, on a machine with no programs but these."""
    programs = {
        "id": f"echo {user}",
        "sudo": 'exec "$@"',
        "apt-get": 'echo "$@"',
        "apt-cache": f"echo '  Candidate: {podman}+ds1-3'",
        "systemd-notify": f"exit {int(not systemd)}",
        "dpkg-query": "exit 1",
    }
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    for name in ("bash", "env"):
        (folder / name).symlink_to(shutil.which(name))
    said = subprocess.check_output(
        [PROJECT / "scripts/system-packages"], env={"PATH": str(folder)}, text=True
    )
    return set(said.splitlines()[-1].split())


@pytest.mark.parametrize(
    ("user", "podman", "systemd", "wanted"),
    [
        (1000, "5.8.6", True, {"passt", "dbus-user-session"}),
        (1000, "4.3.1", True, {"dbus-user-session"}),
        (1000, "5.8.6", False, {"passt"}),
        (0, "5.8.6", True, {"nftables"}),
        (0, "4.3.1", True, set()),
    ],
)
def test_the_script_installs_what_this_podman_needs(tmp_path, user, podman, systemd, wanted):
    packages = installed_on(tmp_path, user=user, podman=podman, systemd=systemd)
    assert {"podman", "uidmap"} <= packages and packages & RECOMMENDED == wanted


@pytest.mark.parametrize(
    ("complaint", "package"),
    [
        ('could not find pasta, the network namespace can\'t be configured: exec: "pasta"', "passt"),
        ("could not find slirp4netns, the network namespace can't be configured", "slirp4netns"),
        ('exec: "newuidmap": executable file not found in $PATH', "uidmap"),
        ('netavark: nftables error: unable to execute "nft": No such file or directory', "nftables"),
        ("crun: sd-bus call: Interactive authentication required.: Permission denied", "dbus-user-session"),
    ],
)
def test_a_complaint_about_a_missing_package_names_it(complaint, package):
    assert f"apt install {package}`" in fix_for(complaint)


def test_a_warning_about_the_session_does_not_explain_another_error():
    assert "doctor" in fix_for("there is no systemd user session available\nError: no space left on device")


def test_the_doctor_asks_for_the_network_program_that_podman_would_use():
    has_slirp = {"slirp4netns": {"executable": "/usr/bin/slirp4netns"}, "pasta": {"executable": ""}}
    assert missing_network_package(has_slirp | {"rootlessNetworkCmd": "pasta"}) == "passt"
    assert missing_network_package(has_slirp) is None
    assert missing_network_package({"slirp4netns": {"executable": ""}}) == "slirp4netns"
