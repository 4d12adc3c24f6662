"""The tools of a build: this machine's, and conda-forge's for those that it lacks."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from harness.models.local.conda_forge import install_packages
from harness.models.local.progress import ProgressReporter
from harness.models.settings import keyless_environment

_COMPILER = ("gcc 14.*", "gxx 14.*")
# conda-forge's libraries go with its prefix. ggml has a thread pool of its own in place of OpenMP.
_STANDALONE = ["-DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++ -static-libgcc", "-DGGML_OPENMP=OFF"]


class Toolchain(NamedTuple):
    environment: dict[str, str]
    cmake_flags: list[str]


def missing_packages() -> list[str]:
    tools = [name for name in ("cmake", "make") if not shutil.which(name)]
    has_compiler = _has("CC", "cc", "gcc", "clang") and _has("CXX", "c++", "g++", "clang++")
    return tools if has_compiler else [*tools, *_COMPILER]


def get_toolchain(prefix: Path, report: ProgressReporter) -> Toolchain:
    """What it builds runs without the prefix."""
    # Under `make demo`, these would hand that make's flags to the build.
    environment = {
        name: value
        for name, value in keyless_environment().items()
        if name not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")
    }
    if not (packages := missing_packages()):
        return Toolchain(environment, [])
    hint = "Check the network, or install cmake, make and g++ yourself."
    install_packages("build tools", packages, prefix, report, hint)
    environment["PATH"] = f"{prefix / 'bin'}{os.pathsep}{environment.get('PATH', os.defpath)}"
    if _COMPILER[0] not in packages:
        return Toolchain(environment, [])
    compilers = {"CC": str(prefix / "bin" / "gcc"), "CXX": str(prefix / "bin" / "g++")}
    return Toolchain(environment | compilers, _STANDALONE)


def _has(variable: str, *usual: str) -> bool:
    return any(map(shutil.which, os.environ.get(variable, "").split()[:1] or usual))
