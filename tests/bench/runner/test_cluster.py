"""A real Ray cluster of two nodes on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.bench import bench, bench_command, doing, read_summary, touch_task, verdicts, write_suite
from tests.support.model_server import ModelServer

# `ray start` would swap 127.0.0.1 for the machine's outside address, so Ray's own test cluster is used.
# Each node's processes inherit a mark.
START_NODES = """
import os, sys
from ray.cluster_utils import Cluster

home, cluster = sys.argv[1], Cluster(shutdown_at_exit=False)
node = {"num_cpus": 1, "object_store_memory": 80_000_000, "node_ip_address": "127.0.0.1"}
os.environ["CLUSTER_NODE"] = home + "/head"
cluster.add_node(include_dashboard=False, **node)
os.environ["CLUSTER_NODE"] = home + "/second"
cluster.add_node(**node)
print(cluster.address, flush=True)
sys.stdin.read()
"""


class Cluster:
    def __init__(self, home):
        self.home = home
        # Without this file, Ray probes cloud metadata addresses even with usage statistics off.
        (home / "ray_bootstrap_config.yaml").write_text("{}\n")
        self.environment = os.environ | {
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": "nowhere",  # or it reports that statistics are off
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # makes loopback the machine's own address
            "RAY_TMPDIR": str(home),
            "RAY_AUTH_MODE": "token",
            "HOME": str(home),
            # Rootless podman keeps its images here.
            "XDG_DATA_HOME": os.environ.get("XDG_DATA_HOME", str(Path.home() / ".local/share")),
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.starter = subprocess.Popen(
            [sys.executable, "-c", START_NODES, home], env=self.environment, **pipes
        )

    def kill_node(self, name):
        """Ends the processes that inherited this node's mark, as a power cut would, and returns their ids."""
        mark, found = f"CLUSTER_NODE={self.home / name}".encode(), []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if mark in (process / "environ").read_bytes().split(b"\0"):
                    found.append(int(process.name))
        for pid in found:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        return found


@pytest.fixture
def cluster():
    with tempfile.TemporaryDirectory(prefix="ray", dir="/tmp", ignore_cleanup_errors=True) as home:
        cluster = Cluster(Path(home))
        try:
            cluster.address = cluster.starter.stdout.readline().strip()
            assert cluster.address.startswith("127.0.0.1:")
            yield cluster
        finally:
            for name in ("second", "head"):
                cluster.kill_node(name)
            cluster.starter.kill()
            cluster.starter.communicate()
            remove_sandboxes_under(Path(os.environ["XDG_STATE_HOME"]))


def remove_sandboxes_under(state):
    """A lost node cannot remove its container."""
    for home in state.glob("codriver/sandboxes/*"):
        container = "codriver-" + home.name.rpartition("-")[0]
        subprocess.run(["podman", "rm", "--force", "--ignore", "--time=0", container], capture_output=True)


@pytest.mark.long
def test_a_worker_is_lost_mid_trial_and_no_trial_is_lost_or_counted_twice(cluster, tmp_path):
    tasks = [touch_task(name) for name in "abcd"]
    solve = doing({task["instruction"]: task["solution"] for task in tasks})
    both_busy, node_lost, begun = threading.Event(), threading.Event(), []

    def hold_until_the_loss(request):
        if not any(message["role"] == "tool" for message in request["messages"]):
            begun.append(next(task["id"] for task in tasks if task["instruction"] in str(request)))
        if len(begun) == 2:
            both_busy.set()
        node_lost.wait(200)
        return solve(request)

    with ModelServer(hold_until_the_loss) as server:
        arguments = ("run", "--suite", write_suite(tmp_path, *tasks), "--ray", cluster.address, "--json")
        command, log = bench_command(*arguments, server=server), tmp_path / "stderr"
        with log.open("w") as errors:
            run = subprocess.Popen(
                command, env=cluster.environment, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        try:
            assert both_busy.wait(120), log.read_text()
            assert cluster.kill_node("second")
            node_lost.set()
            stdout, _ = run.communicate(timeout=150)
        finally:
            node_lost.set()
            run.kill()
            print(stderr := log.read_text())
    summary = read_summary(stdout, stderr)
    assert verdicts(summary) == dict.fromkeys("abcd", ("pass", None))
    assert sorted(Counter(begun).values()) == [1, 1, 1, 2]
    assert summary["trials"] == stderr.count("PASS") == 4
    assert "was lost" in stderr


def test_no_cluster_at_the_address_is_one_line():
    with socket.socket() as closed, ModelServer() as server:
        closed.bind(("127.0.0.1", 0))
        done = bench("run", "--ray", f"127.0.0.1:{closed.getsockname()[1]}", server=server)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No Ray cluster answers" in done.stderr
