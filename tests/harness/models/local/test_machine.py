import pytest

from harness.models.local import machine


def fake_machine(root, monkeypatch, **texts):
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    monkeypatch.setattr(machine, "_ROOT", root)


@pytest.mark.parametrize(
    ("cgroup", "limits", "cores"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000"}, 3),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "250000 100000"}, 2),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("1:cpu,cpuacct:/a", {"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "100000"}, 2),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 3),
    ],
)
def test_threads_are_the_physical_cores_within_affinity_and_quota(
    cgroup, limits, cores, tmp_path, monkeypatch
):
    texts = {f"sys/fs/cgroup/{name}": text for name, text in limits.items()} | {"proc/self/cgroup": cgroup}
    for n in range(8):
        texts[f"sys/devices/system/cpu/cpu{n}/topology/thread_siblings_list"] = f"{n % 4},{n % 4 + 4}"
    fake_machine(tmp_path, monkeypatch, **texts)
    monkeypatch.setattr(machine.os, "sched_getaffinity", lambda _pid: {0, 1, 2, 4, 5})
    assert machine.usable_cores() == cores


def test_a_build_is_tied_to_the_instructions_and_not_to_the_kernels_flags(tmp_path, monkeypatch):
    def id_with(flags):
        fake_machine(tmp_path, monkeypatch, **{"proc/cpuinfo": f"processor\t: 0\nflags\t\t: {flags}\n"})
        return machine.processor_id()

    assert id_with("sse2 avx2") == id_with("avx2 md_clear sse2") != id_with("sse2 avx2 avx512f")
