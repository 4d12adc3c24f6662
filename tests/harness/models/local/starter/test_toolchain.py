import pytest

from harness.models.local.starter import toolchain


@pytest.mark.parametrize(
    ("present", "missing"),
    [("cmake make gcc clang++", []), ("make cc c++", ["cmake"]), ("cmake make cc", ["gcc", "gxx"])],
)
def test_only_the_tools_that_are_missing_come_from_conda_forge(present, missing, tmp_path, monkeypatch):
    for name in present.split():
        (tmp_path / name).touch(0o755)
    monkeypatch.setattr(toolchain.os, "environ", {"PATH": str(tmp_path)})
    assert [spec.split()[0] for spec in toolchain.missing_packages()] == missing
