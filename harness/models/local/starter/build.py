"""Build llama.cpp for this processor. Ready-made builds read a prompt at half the speed, or far less."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.models.errors import ModelError
from harness.models.local.machine import machine_memory, usable_cores
from harness.models.local.progress import Advance, ProgressReporter
from harness.models.local.starter import files
from harness.models.local.starter.source import get_source
from harness.models.local.starter.toolchain import get_toolchain
from harness.models.shared_server.child_process import child_process, last_lines
from sandbox.paths import data_dir

_FLAGS = [
    "-GUnix Makefiles",
    "-DCMAKE_BUILD_TYPE=Release",
    "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG",  # quicker to build. ggml, which does the sums, gets -O3
    "-DBUILD_SHARED_LIBS=OFF",
    "-DLLAMA_OPENSSL=OFF",
    "-DLLAMA_BUILD_TESTS=OFF",
    "-DLLAMA_BUILD_EXAMPLES=OFF",
    "-DLLAMA_BUILD_APP=OFF",
    "-DLLAMA_USE_PREBUILT_UI=OFF",
    "-DLLAMA_ALL_WARNINGS=OFF",
    "-DGGML_CCACHE=OFF",
]
_MEMORY_PER_JOB = 2 * 10**9
_TARGETS = (files.SERVER, files.QUANTIZER)
_PROGRESS = re.compile(r"\[ *(\d+)(?:%|/ *(\d+))\]")


@contextmanager
def building(scratch: Path, report: ProgressReporter) -> Iterator[None]:
    """The compiler works while the block runs. After the block, the programs are in place."""
    scratch.mkdir(parents=True)
    source, build, log = get_source(scratch, report), scratch / "build", data_dir() / "build.log"
    environment, flags = get_toolchain(scratch / "tools", report)
    (scratch / "fast.cmake").write_text("add_compile_options(-O3)\n")
    flags = [*_FLAGS, f"-DCMAKE_PROJECT_ggml_INCLUDE={scratch / 'fast.cmake'}", *flags]
    with (
        report.step("Preparing its build"),
        child_process(["cmake", "-S", source, "-B", build, *flags], log, environment) as cmake,
    ):
        _check(cmake.wait(), log)
    jobs = max(1, min(usable_cores(), machine_memory() // _MEMORY_PER_JOB))
    with child_process(
        ["cmake", "--build", build, "-j", str(jobs), "--target", *_TARGETS], log, environment
    ) as make:
        yield
        with report.percent_step("Building llama.cpp for this processor (some minutes)") as advance:
            _check(wait_with_progress(make, log, advance), log)
    finished = scratch / "programs"
    finished.mkdir()
    for name in _TARGETS:
        (build / "bin" / name).rename(finished / name)
    shutil.rmtree(files.programs(), ignore_errors=True)
    files.programs().parent.mkdir(exist_ok=True)
    shutil.move(finished, files.programs())
    shutil.rmtree(scratch)
    log.unlink()


def wait_with_progress(process: subprocess.Popen[bytes], log: Path, advance: Advance) -> int:
    """Waits for the exit code, and shows the `[ 40%]` or `[ 12/ 326]` at the start of the log's lines."""
    while process.poll() is None:
        for found in filter(None, map(_PROGRESS.match, last_lines(log, 5))):
            advance(100 * int(found[1]) // int(found[2] or 100))
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.5)
    return process.returncode


def _check(exit_code: int, log: Path) -> None:
    if exit_code:
        tail = "".join(f"  {line}\n" for line in last_lines(log, 15))
        raise ModelError(
            f"llama.cpp did not build. {log} ends with:\n{tail}"
            "Check the free memory and disk, install a current g++ and cmake, and run the pull again. "
            "`codriver model pull starter-1.7b` gets a weaker model that needs no build."
        )
