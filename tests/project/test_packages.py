"""`packages` and `image build --package`, with real apt and a repository inside the base image."""

import json

import pytest

from sandbox import Sandbox
from sandbox.setup import Setup, prepare
from tests.support.containers import podman, unique_name
from tests.support.projects import setup_images, write
from tests.support.runs import codriver

REPOSITORY = r"""
set -e; mkdir -p /repo/p/{DEBIAN,usr/bin}; cd /repo
printf '#!/bin/sh\necho tiny\n' > p/usr/bin/tiny; chmod +x p/usr/bin/*
printf 'Package: tiny\nVersion: 1\nArchitecture: all\nMaintainer: no\nDescription: tiny\n' >p/DEBIAN/control
dpkg-deb --build p tiny.deb; cp p/DEBIAN/control Packages
printf 'Filename: ./tiny.deb\nSize: %s\nSHA256: %.64s\n' $(wc -c <tiny.deb) "$(sha256sum *.deb)" >>Packages
rm -rf /etc/apt/sources.list.d/*; echo 'deb [trusted=yes] file:/repo ./' > /etc/apt/sources.list
"""


@pytest.fixture
async def base():
    async with Sandbox.start() as box:
        assert (await box.check(REPOSITORY)).exit_code == 0
        podman("commit", "--quiet", box.container_name, image := f"localhost/{unique_name()}")
    yield image
    podman("rmi", "--ignore", image)


async def test_packages_are_installed_once_for_all_later_set_ups(base, folder):
    setup, steps = Setup(base, folder, packages=("tiny",), commands=("tiny > made",)), []
    await prepare(setup, steps.append)
    write(folder, {"requirements.txt": "more"})
    await prepare(setup, steps.append)
    begun = [step for step, line in steps if step.startswith("Setting") and not line]
    assert begun == ["Setting up: install tiny", *["Setting up (1/1): tiny > made"] * 2]
    assert len(setup_images()) == 2


async def test_image_build_adds_a_package_and_keeps_it(base):
    assert "tiny" in codriver("image", "build", "--tag", base, "--package", "tiny").stderr
    assert "Adding" not in codriver("image", "build", "--tag", base).stderr
    config = json.loads(podman("image", "inspect", "--format={{json .Config}}", base))
    assert not config.get("Entrypoint") and (config["Cmd"], config["WorkingDir"]) == (["bash"], "/root")
    async with Sandbox.start(image=base) as box:
        assert (await box.run("tiny")).output == "tiny\n"
