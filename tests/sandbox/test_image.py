"""Building the default image, and what its Containerfile sets up."""

import socket

import pytest

from sandbox import Sandbox, SandboxError, image
from tests.support.commands import cli
from tests.support.containers import podman

WHEEL = r"""
mkdir -p w/tiny-1.dist-info; cd w; echo 'print("installed")' > tiny.py
printf 'Metadata-Version: 2.1\nName: tiny\nVersion: 1\n' > tiny-1.dist-info/METADATA
printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n' > tiny-1.dist-info/WHEEL
touch tiny-1.dist-info/RECORD; zip -qr ../tiny-1-py3-none-any.whl .; cd ..
"""


async def test_pip_installs_into_the_systems_python(box):
    result = await box.run(f"{WHEEL} pip install -q --no-index tiny*.whl && python -c 'import tiny'")
    assert result.output == "installed\n"


async def test_sqlite_answers_on_the_terminal_as_it_does_in_a_fork(box):
    query = """sqlite3 :memory: "select 1, printf('%.400c', 'x')" """
    assert (await box.run(query)).output == (await box.fork(query)).result.output == f"1|{'x' * 400}\n"


async def test_the_image_keeps_none_of_the_hosts_settings(box):
    look = "apt-config dump | grep -i -e Check-Valid-Until -e Check-Date; cat /etc/resolv.conf"
    assert (await box.run(look)).output == ""


@pytest.fixture
def tags(name):
    tags = f"localhost/{name}-base", f"localhost/{name}"
    yield tags
    podman("rmi", "--ignore", *reversed(tags))


async def test_nmap_starts_though_the_base_gave_it_file_capabilities(tags):
    like_kali, built = tags
    async with Sandbox.start() as box:
        await box.run("setcap cap_net_raw,cap_net_admin,cap_net_bind_service+eip /usr/bin/nmap")
        assert (await box.run("nmap -V")).exit_code == 126
        podman("commit", "--quiet", box.container_name, like_kali)
    image.build(like_kali, print, tag=built)
    async with Sandbox.start(image=built) as box:
        assert (await box.run("nmap -V")).exit_code == 0


@pytest.mark.long
def test_the_build_falls_back_to_debian_and_is_not_repeated(name, monkeypatch):
    """Needs the Debian base, which `codriver image build --base debian` leaves."""
    podman("image", "exists", image.DEBIAN)
    tag, said = f"localhost/{name}", []
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(image, "KALI", f"127.0.0.1:{closed.getsockname()[1]}/kali")
        with pytest.raises(SandboxError, match="cannot name"):
            image.build(None, said.append, tag="No Good")
        image.build(None, said.append, tag=tag)
    try:
        assert "the base will be Debian" in said[1] and said[-1].startswith(f"Built {tag} (")
        monkeypatch.setenv("CODRIVER_BASE", "debian")
        assert "is up to date" in cli("image", "build", "--tag", tag).stderr
    finally:
        podman("rmi", "--no-prune", tag)


async def test_the_image_has_the_everyday_tools(box):
    tools = "python python3 git jq sqlite3 make zip unzip xz bzip2 file ps less vim nano tree bc patch gawk"
    tools += " pip nmap tcpdump ping nc"
    result = await box.run(
        f"hash {tools} && chown -R 1000 . && git init -q && git add . && git commit -qm x "
        "&& echo $USER $(echo é | wc -m)"
    )
    assert result.output == "root 2\n"
