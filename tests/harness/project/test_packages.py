"""`packages` and `image build --package`, with real apt and a repository inside the base image."""

import asyncio
import json

import pytest
import pytest_asyncio

from sandbox import Sandbox
from sandbox.setup import Setup, prepare
from tests.support.commands import cli
from tests.support.containers import podman, unique_name
from tests.support.projects import setup_images, write

REPOSITORY = r"""
set -e; mkdir -p /repo/p/{DEBIAN,usr/bin}; cd /repo
printf '#!/bin/sh\necho tiny\n' > p/usr/bin/tiny; chmod +x p/usr/bin/*
printf 'Package: tiny\nVersion: 1\nArchitecture: all\nMaintainer: no\nDescription: tiny\n' >p/DEBIAN/control
dpkg-deb --build p tiny.deb; cp p/DEBIAN/control Packages
printf 'Filename: ./tiny.deb\nSize: %s\nSHA256: %.64s\n' $(wc -c <tiny.deb) "$(sha256sum *.deb)" >>Packages
rm -rf /etc/apt/sources.list.d/*; echo 'deb [trusted=yes] file:/repo ./' > /etc/apt/sources.list
"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def base(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        async with Sandbox.start() as box:
            assert (await box.check(REPOSITORY)).exit_code == 0
            podman("commit", "--quiet", box.container_name, image := f"localhost/{unique_name()}")
    yield image
    podman("rmi", "--ignore", image)


@pytest.fixture
def tag(base):
    podman("tag", base, tag := f"localhost/{unique_name()}")
    yield tag
    podman("rmi", "--ignore", tag)


@pytest.mark.long
async def test_packages_are_installed_once_for_all_later_set_ups(base, folder):
    setup, steps = Setup(base, folder, packages=("tiny",), commands=("tiny > made",)), []
    first = await prepare(setup, steps.append)
    write(folder, {"requirements.txt": "more"})
    second = await prepare(setup, steps.append)
    begun = [step for step, line in steps if step.startswith("Setting") and not line]
    assert begun == ["Setting up: install tiny", *["Setting up (1/1): tiny > made"] * 2]
    kept = setup_images()
    assert len(kept) == 2 and second.image in kept and first.image not in kept and not first.place.exists()


@pytest.mark.long
def test_image_build_adds_a_package_and_keeps_it(tag):
    assert "tiny" in cli("image", "build", "--tag", tag, "--package", "tiny").stderr
    assert "Adding" not in cli("image", "build", "--tag", tag).stderr
    config = json.loads(podman("image", "inspect", "--format={{json .Config}}", tag))
    assert not config.get("Entrypoint") and (config["Cmd"], config["WorkingDir"]) == (["bash"], "/root")
    assert asyncio.run(output_of("tiny", tag)) == "tiny\n"


async def output_of(command, image):
    async with Sandbox.start(image=image) as box:
        return (await box.run(command)).output
