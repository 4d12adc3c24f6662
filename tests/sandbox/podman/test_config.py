"""podman's configuration lets nothing of the host in. Each test points podman at files of its own."""

import json
import os
import sys
from pathlib import Path

import pytest

from sandbox import Sandbox
from sandbox.container.spec import LABEL
from sandbox.errors import SandboxError
from sandbox.podman.host import CGROUPS, PodmanHost
from tests.support.containers import containers_of, podman
from tests.support.rootless import run_rootless
from tests.support.runs import codriver

# On cgroup v1, podman shares the cgroup namespace whatever its configuration says.
NAMESPACES = ("ipc", "net", "pid", "uts", *(["cgroup"] if (CGROUPS / "cgroup.controllers").exists() else []))
LOOK = (
    "cat /mnt/*/secret /etc/hosts 2>&-; env; ls /dev/leak* 2>&-; "
    f"readlink /proc/self/ns/{{{','.join(NAMESPACES)}}}"
)
LEAKY = """
[containers]
Volumes = ["{secrets}:/mnt/volume"]
mounts = ["type=bind,source={secrets},destination=/mnt/mount"]
devices = ["/dev/zero:/dev/leak-device"]
env = ["WRITTEN=leak-env", "PASSED"]
env_host = true
http_proxy = true
base_hosts_file = "{secrets}/hosts"
cgroupns = "host"
ipcns = "host"
netns = "host"
pidns = "host"
utsns = "host"
"""
# A precreate hook edits the container's OCI configuration, as those of GPU makers do.
HOOK = "import json, sys; config = json.load(sys.stdin); {edit}; json.dump(config, sys.stdout)"


@pytest.fixture
def secrets(tmp_path):
    folder = tmp_path / "secrets"
    folder.mkdir()
    (folder / "secret").write_text("leak-file\n")
    (folder / "hosts").write_text("127.0.0.9 leak-hosts\n")
    return folder


@pytest.fixture
def configure(tmp_path, monkeypatch):
    def configure(text):
        (tmp_path / "containers.conf").write_text(text)
        monkeypatch.setenv("CONTAINERS_CONF", str(tmp_path / "containers.conf"))

    return configure


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    """A rootless podman looks for its files here, and keeps its store where it was."""
    monkeypatch.setenv("XDG_DATA_HOME", os.environ.get("XDG_DATA_HOME") or str(Path.home() / ".local/share"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    (tmp_path / ".config/containers/containers.conf.d").mkdir(parents=True)
    return tmp_path / ".config/containers"


def plain_podman(*arguments):
    """Its own limits can lie above the host's."""
    return podman("run", "--ulimit=nofile=1024:1024", "--ulimit=nproc=2560:2560", *arguments)


def plain_look(*options):
    return plain_podman("--rm", *options, "localhost/codriver", "bash", "-c", LOOK)


def leaks(seen):
    hosts = {os.readlink(f"/proc/self/ns/{kind}"): kind for kind in NAMESPACES}
    words = ("file", "device", "env", "passed", "host-env", "proxy", "hosts")
    assert "uts:[" in seen, seen
    return {word for word in words if f"leak-{word}" in seen} | {
        hosts[each] for each in hosts if each in seen
    }


async def looks(box):
    results = await box.run(LOOK), await box.check(LOOK), (await box.fork(LOOK)).result
    return [result.output for result in results]


@pytest.mark.parametrize("network", [False, True], ids=["closed", "open"])
async def test_containers_conf_lets_nothing_in(configure, secrets, folder, monkeypatch, network):
    configure(LEAKY.format(secrets=secrets))
    monkeypatch.setenv("PASSED", "leak-passed")
    monkeypatch.setenv("ANY", "leak-host-env")
    monkeypatch.setenv("ftp_proxy", "http://leak-proxy@127.0.0.1:9")
    # A rootless container cannot share IPC on a host with no /dev/mqueue.
    assert leaks(plain_look("--ipc=private")) >= {"file", "device", "env", "passed", "proxy", "hosts", "net"}
    async with Sandbox.start(workspace=folder, network=network) as box:
        assert [leaks(seen) for seen in await looks(box)] == [set()] * 3


async def test_engine_settings_and_harmless_ones_still_hold(configure, tmp_path):
    log, conmon = tmp_path / "log", tmp_path / "my cönmon"
    real = podman("info", "--format={{.Host.Conmon.Path}}")
    conmon.write_text(f'#!/bin/sh\necho "$*" >> {log}\nexec {real} "$@"\n')
    conmon.chmod(0o755)
    configure(
        f'[containers]\numask = "0027"\n[engine]\nconmon_path = ["{conmon}"]\n'
        '[engine.runtimes]\n"my.own" = ["/bin/false"]\n'
        '[network]\ndefault_subnet_pools = [{base = "10.89.0.0/16", size = 24}]\n'
    )
    async with Sandbox.start() as box:
        assert (await box.fork("grep Umask /proc/1/status")).result.output == "Umask:\t0027\n"
    assert f"-n {box.container_name} " in log.read_text()
    assert f"-n {box.container_name}.fork-" in log.read_text()


async def test_the_files_in_a_users_home_are_read_and_let_nothing_in(own_home, secrets):
    if not PodmanHost.find().rootless:  # root has no such files
        return assert_passes_rootless("users_home")
    (own_home / "mounts.conf").write_text(f"{secrets}:/mnt/subscription\n")
    (own_home / "containers.conf").write_text('[containers]\numask = "0077"\nenv = ["A=leak-env"]\n')
    (own_home / "containers.conf.d/later.conf").write_text('[containers]\numask = "0027"\n')
    assert leaks(plain_look("--network=none")) >= {"file", "env"}
    async with Sandbox.start() as box:
        assert [leaks(seen) for seen in await looks(box)] == [set()] * 3
        assert (await box.run("grep Umask /proc/1/status")).output == "Umask:\t0027\n"
    return None


async def test_a_broken_file_is_named(monkeypatch, tmp_path):
    (tmp_path / "broken.conf").write_text("[containers\n")
    monkeypatch.setenv("CONTAINERS_CONF_OVERRIDE", str(tmp_path / "broken.conf"))
    with pytest.raises(SandboxError, match=r"broken\.conf"):
        async with Sandbox.start():
            pass


@pytest.fixture
def add_hook(configure, tmp_path):
    hooks = tmp_path / "hooks"
    hooks.mkdir()
    configure(f'[engine]\nhooks_dir = ["{hooks}"]\n')

    def add_hook(edit):
        command = {"path": sys.executable, "args": [sys.executable, "-c", HOOK.format(edit=edit)]}
        hook = {"version": "1.0.0", "hook": command, "when": {"always": True}, "stages": ["precreate"]}
        (hooks / "hook.json").write_text(json.dumps(hook))

    return add_hook


async def test_what_a_hook_lets_in_is_refused(add_hook, secrets, name):
    mount = {"destination": "/mnt/hook", "type": "bind", "source": str(secrets), "options": ["rbind"]}
    device = {"path": "/dev/net/tun", "type": "c", "major": 10, "minor": 200}
    async with Sandbox.start() as box:
        add_hook(f"config['mounts'].append({mount})")
        with pytest.raises(SandboxError, match="the mount /mnt/hook"):
            await box.fork("true")
    add_hook(
        f"config['mounts'].append({mount}); linux = config['linux']; linux['devices'] = [{device}]; "
        "linux['namespaces'].remove({'type': 'uts'}); del config['hostname']"
    )
    with pytest.raises(SandboxError, match=r"the uts namespace, .*/mnt/hook, .*/dev/net/tun.*hooks_dir"):
        async with Sandbox.start(name=name):
            pass
    assert containers_of(name) == []


@pytest.mark.long
async def test_an_older_sandbox_with_a_host_mount_is_refused_until_it_is_renewed(secrets, tmp_path, name):
    async with Sandbox.start(name=name) as box:
        box.keep()
    [made] = json.loads(podman("container", "inspect", box.container_name))
    podman("rm", "--force", "--time=0", box.container_name)
    (tmp_path / "empty").mkdir()
    plain_podman(
        *("--detach", f"--name={box.container_name}", f"--label={LABEL}={made['Config']['Labels'][LABEL]}"),
        *(f"--volume={secrets}:/mnt/old", f"--volume={tmp_path / 'empty'}:/run/secrets", "--stop-signal=9"),
        *("--network=none", "--security-opt=no-new-privileges", "localhost/codriver", "sleep", "inf"),
    )
    podman("exec", box.container_name, "touch", "/root/work")
    with pytest.raises(SandboxError, match=r"asked for: the mount /mnt/old\. ") as refusal:
        async with Sandbox.attach(name):
            pass
    for command in str(refusal.value).split("`")[1].split(" && "):
        assert codriver(*command.split()[1:]).returncode == 0
    async with Sandbox.attach(name) as box:
        assert (await box.run("ls -A /mnt/old 2>&-; ls /root")).output == "work\n"


def test_rootless():
    assert_passes_rootless("(containers_conf and closed) or engine_settings or a_hook")


def assert_passes_rootless(tests):
    arguments = (
        "-m",
        "pytest",
        "-q",
        "--tb=short",
        "tests/sandbox/podman/test_config.py",
        "-k",
        tests,
    )
    done = run_rootless(*arguments, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
