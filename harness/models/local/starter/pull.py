"""Set the starter up: download it, build its server, convert it and quantise it."""

import shutil
from contextlib import nullcontext
from pathlib import Path

from harness.models.errors import ModelError
from harness.models.local import huggingface
from harness.models.local.disk import require_free_space
from harness.models.local.machine import usable_cores
from harness.models.local.ollama.convert import read_json
from harness.models.local.progress import ProgressReporter
from harness.models.local.starter import files
from harness.models.local.starter.build import building, wait_with_progress
from harness.models.local.starter.toolchain import missing_packages
from harness.models.settings import STARTER, keyless_environment
from harness.models.shared_server.child_process import child_process, last_lines
from sandbox.paths import data_dir

_SPACE_TO_BUILD, _SPACE_FOR_TOOLS = 400 * 10**6, 1500 * 10**6


def pull_starter(scratch: Path, report: ProgressReporter, *, force: bool) -> bool:
    """Whether there was anything to do. Each finished stage is kept, so that a second call goes on."""
    needs_build, needs_weights = force or not files.is_built(), force or not files.weights().exists()
    work = data_dir() / "downloads" / STARTER.name
    download, unquantised = work / "repository", work / "16-bit.gguf"
    wanted = huggingface.list_files(STARTER.repository) if needs_weights and not unquantised.exists() else []
    space = _SPACE_TO_BUILD + _SPACE_FOR_TOOLS * bool(missing_packages()) if needs_build else 0
    # At the peak, the download lies beside a 16-bit copy of it. The quantised file takes its place.
    space += 2 * sum(file.size for file in wanted) - sum(path.stat().st_size for path in download.glob("*"))
    require_free_space(space + (unquantised.stat().st_size // 3 if unquantised.exists() else 0))
    with building(scratch / "llama.cpp", report) if needs_build else nullcontext():
        if wanted:
            huggingface.download(STARTER.repository, wanted, download, report)
    if needs_weights:
        scratch.mkdir(exist_ok=True)
        if not unquantised.exists():
            _convert(download, scratch / unquantised.name, report).rename(unquantised)
        shutil.rmtree(download, ignore_errors=True)
        _install(_quantise(unquantised, scratch / files.weights().name, report))
    shutil.rmtree(work, ignore_errors=True)
    return needs_build or needs_weights


def _convert(folder: Path, target: Path, report: ProgressReporter) -> Path:
    from harness.models.local.starter.smollm3 import write_gguf  # numpy is slow to import

    with report.step("Converting the model"):
        try:
            config, tokenizer = read_json(folder / "config.json"), read_json(folder / "tokenizer.json")
            write_gguf(folder, config, tokenizer, target)
        except ModelError as error:
            hint = f"Delete {folder}, check HF_ENDPOINT, and run the pull again."
            raise ModelError(f"The download is not SmolLM3 ({error}). {hint}") from None
    return target


def _quantise(source: Path, target: Path, report: ProgressReporter) -> Path:
    program, log = files.programs() / files.QUANTIZER, target.with_suffix(".log")
    command = (program, source, target, files.QUANTIZATION, str(usable_cores()))
    with (
        report.percent_step(f"Quantising it to {files.QUANTIZATION} (some minutes)") as advance,
        child_process(command, log, keyless_environment()) as process,
    ):
        if exit_code := wait_with_progress(process, log, advance):
            cause = "; ".join([f"exit code {exit_code}", *last_lines(log, 2)])
            hint = f"Check the free memory and disk, and run the pull again. If it recurs, delete {source}."
            raise ModelError(f"Can't quantise the model ({cause}). {hint}")
    return target


def _install(quantised: Path) -> None:
    weights = files.weights()
    weights.parent.mkdir(exist_ok=True)
    quantised.replace(weights)
    for earlier in set(weights.parent.glob(f"{STARTER.name}-*.gguf")) - {weights}:
        earlier.unlink()
