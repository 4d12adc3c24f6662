from sandbox import Limits, Sandbox
from sandbox.podman.host import PodmanHost

SMALL = Limits(memory_mib=128, processes=64, cpus=1, disk_mib=20)


async def test_the_container_is_closed(monkeypatch, folder):
    monkeypatch.setenv("SECRET_KEY", "hunter2")
    monkeypatch.setenv("https_proxy", "http://hunter2@127.0.0.1:9")
    look = (
        f"ls /sys/class/net; grep NoNewPrivs /proc/self/status; env | grep -c hunter2; ls '{folder}' 2>&-; "
        "echo $? $(ulimit -Hf)"
    )
    async with Sandbox.start(limits=SMALL) as box:
        for result in (await box.run(look), await box.check(look), (await box.fork(look)).result):
            assert result.output == "lo\nNoNewPrivs:\t1\n0\n2 20480\n"
        await box.run("pkill sleep; kill -TERM 1; kill -KILL 1; kill -KILL -1")
        assert (await box.run("echo alive")).output == "alive\n"


async def test_caps_that_the_host_drops_are_warned_of(monkeypatch):
    host = PodmanHost.find()
    monkeypatch.setattr(PodmanHost, "find", lambda: PodmanHost(host.podman, host.rootless, frozenset()))
    async with Sandbox.start(limits=SMALL) as box:
        assert "does not enforce the sandbox's caps on memory, processes, CPU" in box.warnings[0]
